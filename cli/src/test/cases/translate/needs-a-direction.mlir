// heddle translate
