// heddle opt --split-input-file --verify-diagnostics
// expected-note @below {{first definition}}
func.func private @f()
// expected-error-re @+1 {{@{{[a-z]+}} is defined twice}}
func.func private @f()
// -----
func.func private @fine() // expected-error {{never happens}}
// -----
unannounced
