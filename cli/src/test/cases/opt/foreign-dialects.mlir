// heddle opt --allow-unregistered-dialect
#order = affine_map<(i, j) -> (j, i)>
#file = #llvm.di_file<"a.c" in "/src">
#unit1 = #llvm.di_compile_unit<id = distinct[7]<>, file = #file>
"toy.print"() <{map = #order}> {unit = #unit1, text = #toy.greeting<"hi", [1 -> 2]>} : () -> !toy.handle<4 x 2>
"gpu.create_dn_tensor"() : () -> tensor<2x2xf32, #sparse_tensor.encoding<{order = #order}>>
{-#
  dialect_resources: { toy: { weights: "0x040000000102" } },
  external_resources: { tool: { verbose: true } }
#-}
