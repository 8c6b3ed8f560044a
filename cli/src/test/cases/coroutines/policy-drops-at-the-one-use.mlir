// heddle opt --async-runtime-policy-based-ref-counting
func.func @f(%unused: !async.token, %member: !async.token, %all: !async.group, %v: !async.value<i8>) -> i8 {
  %rank = async.runtime.add_to_group %member, %all : !async.token
  %failed = async.runtime.is_error %all : !async.group
  %lost = async.runtime.is_error %v : !async.value<i8>
  %x = async.runtime.load %v : <i8>
  return %x : i8
}
