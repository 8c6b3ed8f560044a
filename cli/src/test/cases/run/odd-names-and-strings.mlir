// heddle run
func.func @"a/b;c[\00 <init>"() {
  vector.print str "100% é\t\"quoted\"\n"
  return
}

func.func @start() {
  func.call @"a/b;c[\00 <init>"() : () -> ()
  return
}

func.func @main() {
  func.call @start() : () -> ()
  return
}
