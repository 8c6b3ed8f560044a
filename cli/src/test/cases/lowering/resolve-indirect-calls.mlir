// heddle opt --resolve-indirect-calls
func.func private @a()

func.func @f(%unknown: () -> ()) -> (() -> ()) {
  func.call_indirect %unknown() : () -> ()
  %a = func.constant @a : () -> ()
  return %a : () -> ()
}
