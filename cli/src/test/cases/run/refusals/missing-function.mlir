// heddle run
func.func private @nowhere()

func.func @main() {
  func.call @nowhere() : () -> ()
  return
}
