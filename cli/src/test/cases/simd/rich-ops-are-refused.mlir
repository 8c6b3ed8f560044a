// heddle opt --legalize-vectors --split-input-file
func.func @rich(%v: vector<2x2xf32>) -> vector<2x2xf32> {
  %t = vector.transpose %v, [1, 0] : vector<2x2xf32> to vector<2x2xf32>
  return %t : vector<2x2xf32>
}

// -----

func.func @scalable(%v: vector<[4]xf32>) -> vector<[4]xf32> {
  return %v : vector<[4]xf32>
}
