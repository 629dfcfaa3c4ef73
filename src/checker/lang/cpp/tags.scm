; What C++ adds to C's tags.

(lambda_expression) @function @opaque
(class_specifier) @class
(for_range_loop right: (_) @iterated) @loop
(for_range_loop declarator: (identifier) @declared)
; `vector<int> row(size);` reads like a function.
(compound_statement (declaration declarator: (function_declarator declarator: (identifier) @declared) @declarator))
(reference_declarator) @declarator @reference
(reference_declarator (identifier) @declared)
(structured_binding_declarator) @declarator @pattern
(structured_binding_declarator (identifier) @declared)
(subscript_argument_list) @arguments
(call_expression function: (field_expression field: (_) @_f) arguments: (argument_list . (_) .) (#eq? @_f "at")) @subscript
(binary_expression operator: ">>" right: (_) @written)
(binary_expression operator: ["and" "or"]) @connective
(condition_clause) @connective @brackets
(raw_string_literal) @text

(call_expression function: (field_expression field: (_) @_f) (#any-of? @_f
  "push" "push_back" "push_front" "emplace" "emplace_back" "emplace_front" "add" "put" "enqueue" "enQueue")) @put
(call_expression function: (field_expression field: (_) @_f) (#match? @_f "^emplace")) @emplace
(call_expression function: (field_expression field: (_) @_f) (#any-of? @_f "push_front" "emplace_front")) @at-front
(call_expression function: (field_expression field: (_) @_f)
  (#any-of? @_f "pop" "pop_front" "pop_back" "poll" "get" "dequeue" "deQueue")) @take @void
(call_expression function: (field_expression field: (_) @_f) (#eq? @_f "pop_back")) @take-back
(call_expression function: (field_expression field: (_) @_f) (#any-of? @_f "front" "back" "top" "peek")) @peek
(call_expression function: (field_expression field: (_) @_f) (#eq? @_f "size")) @size
(call_expression function: (field_expression operator: "." field: (_) @_f) (#match? @_f "^(push|emplace|pop)")) @typed
(binary_expression left: (_) @print operator: "<<" (#match? @print "^(std::)?cout$"))
(init_statement) @opaque
[(decltype) (template_argument_list) (static_assert_declaration)] @constant

(declaration type: (_) @_type declarator: (init_declarator value: (argument_list . (_) @path)) (#match? @_type "ifstream$"))
(call_expression function: (_) @_f arguments: (argument_list . (_) @path)
  (#match? @_f "(\\.open|ifstream)$") (#not-match? @_f "out\\."))
