; What the nodes of C's grammar are. C++ adds to these. `tag.rs` explains each capture.

(function_definition) @function
(struct_specifier) @class
(compound_statement) @block
(translation_unit) @block @only-functions-run
(field_declaration_list) @members
[(for_statement) (while_statement) (do_statement)] @loop
(while_statement) @while
(if_statement) @if
(conditional_expression) @ternary
(case_statement) @case
(break_statement) @break
(continue_statement) @continue
(return_statement) @return
(expression_statement) @simple
[(declaration) (field_declaration)] @declaration

(identifier) @name
(field_identifier) @name @field
(assignment_expression) @assignment
(update_expression argument: (_) @written) @update
(pointer_expression operator: "&" argument: (_) @written)
(init_declarator) @declarator
[(array_declarator) (pointer_declarator)] @declarator @dimension
(declaration declarator: (identifier) @declared)
(parameter_declaration declarator: (identifier) @declared)
(field_declaration declarator: (field_identifier) @declared)
(init_declarator declarator: (identifier) @declared)
(array_declarator declarator: [(identifier) (field_identifier)] @declared)
(pointer_declarator declarator: [(identifier) (field_identifier)] @declared)
(preproc_def name: (_) @declared)
["const" "constexpr" "#define"] @immutable
(call_expression) @call
(argument_list) @arguments
(field_expression) @member
(subscript_expression) @subscript
(initializer_list) @list @opaque
(binary_expression) @binary
(binary_expression operator: ["<" "<=" ">" ">=" "==" "!="]) @comparison
(binary_expression operator: ["&&" "||"]) @connective
(unary_expression operator: "!") @connective @not
(parenthesized_expression) @connective @brackets
(number_literal) @number
[(string_literal) (char_literal) (system_lib_string)] @text
(true) @true
(false) @false
(comment) @comment
(primitive_type) @type

(call_expression function: (identifier) @_f (#any-of? @_f "printf" "puts")) @print
(call_expression function: (identifier) @_f (#eq? @_f "exit")) @exit
(declaration) @opaque
[(sizeof_expression) (array_declarator)] @constant
(init_declarator value: (string_literal) @fixed)
(_ (type_qualifier "const") declarator: (init_declarator value: (_) @fixed))
(preproc_if condition: (_) @constant)
(preproc_elif condition: (_) @constant)
(case_statement value: (_) @constant)
(declaration (storage_class_specifier "static")) @constant
(_ (type_qualifier "constexpr")) @constant

(call_expression function: (_) @_f arguments: (argument_list . (_) @path) (#match? @_f "^(std::)?f(re)?open$"))
