// heddle opt
async.func private @fetch(index) -> !async.value<f32>
async.func @twice(%key: index) -> (!async.token, !async.value<f32>) {
  %later = async.call @fetch(%key) : (index) -> !async.value<f32>
  %first = async.execute {
    async.yield
  }
  %done, %doubled = async.execute [%first] (%later as %x: !async.value<f32>) -> !async.value<f32> {
    %sum = arith.addf %x, %x : f32
    async.yield %sum : f32
  }
  %group = async.create_group %key : !async.group
  %rank = async.add_to_group %done, %group : !async.token
  async.await_all %group
  %result = async.runtime.load %doubled : !async.value<f32>
  async.return %result : f32
}
