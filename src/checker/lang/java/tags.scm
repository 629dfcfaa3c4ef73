; What the nodes of Java's grammar are. `tag.rs` explains each capture.

[(method_declaration) (constructor_declaration) (lambda_expression)] @function
[(class_declaration) (record_declaration) (enum_declaration) (interface_declaration)] @class
[(block) (constructor_body) (program)] @block
(class_body) @members
[(for_statement) (enhanced_for_statement) (while_statement) (do_statement)] @loop
(while_statement) @while
(if_statement) @if
(ternary_expression) @ternary
(switch_block_statement_group) @case
(break_statement) @break
(continue_statement) @continue
(return_statement) @return
(expression_statement) @simple
[(local_variable_declaration) (field_declaration) (method_declaration) (class_declaration)] @declaration

(identifier) @name
(field_access field: (_) @field)
(method_invocation name: (_) @field)
(assignment_expression) @assignment
(update_expression (_) @written) @update
(variable_declarator name: (identifier) @declared) @declarator
(formal_parameter name: (identifier) @declared)
(enhanced_for_statement name: (identifier) @declared value: (_) @iterated)
"final" @immutable
(method_invocation) @call
(argument_list) @arguments
(field_access) @member
(array_access) @subscript
(method_invocation object: (_) name: (_) @_f arguments: (argument_list . (_) .) (#any-of? @_f "get" "charAt")) @subscript
(array_initializer) @list
(object_creation_expression type: (_) @_t (#match? @_t "^(ArrayList|LinkedList|ArrayDeque)")) @sequence
(binary_expression) @binary
(binary_expression operator: ["<" "<=" ">" ">=" "==" "!="]) @comparison
(binary_expression operator: ["&&" "||"]) @connective
(unary_expression operator: "!") @connective @not
(parenthesized_expression) @connective @brackets
[(decimal_integer_literal) (hex_integer_literal) (decimal_floating_point_literal) (null_literal)] @number
[(string_literal) (character_literal)] @text
(true) @true
(false) @false
[(line_comment) (block_comment)] @comment
[(boolean_type) (void_type)] @type

(method_invocation object: (_) name: (_) @_f
  (#any-of? @_f "add" "addLast" "addFirst" "offer" "offerLast" "offerFirst" "push" "put" "enqueue" "enQueue")) @put
(method_invocation name: (_) @_f (#any-of? @_f "addFirst" "offerFirst" "push")) @at-front
(method_invocation object: (_) name: (_) @_f (#any-of? @_f
  "poll" "pollFirst" "pollLast" "remove" "removeFirst" "removeLast" "pop" "get" "dequeue" "deQueue")) @take
(method_invocation object: (_) name: (_) @_f
  (#any-of? @_f "peek" "peekFirst" "peekLast" "element" "getFirst" "getLast" "front" "top")) @peek
(method_invocation object: (_) name: (_) @_f (#eq? @_f "size")) @size
(expression_statement (method_invocation object: (_) @_stream name: (_) @_f)
  (#any-of? @_f "print" "println" "printf" "write") (#not-match? @_stream "err$")) @print
(method_invocation object: (_) @_owner name: (_) @_f (#eq? @_owner "System") (#eq? @_f "exit")) @exit
(method_invocation object: (_) @searched name: (_) @_f (#any-of? @_f "contains" "indexOf"))
(explicit_constructor_invocation) @constant
[(null_literal) (instanceof_expression) (lambda_expression)] @opaque
[(switch_label) (annotation)] @constant

(object_creation_expression type: (_) @_type arguments: (argument_list . (_) @path .)
  (#match? @_type "(^|\\.)File(InputStream|Reader)?$") (#not-match? @path "^new |FileDescriptor"))
(method_invocation object: (_) @_owner arguments: (argument_list . (_) @path .) (#match? @_owner "(^|\\.)Paths?$"))
(object_creation_expression type: (_) @_type (#match? @_type "Writer|Output|Print")) @output
(package_declaration [(identifier) (scoped_identifier)] @package)
(import_declaration) @import
(program (_ (modifiers "public")) @public)
(method_declaration type: (void_type) name: (_) @_f (#eq? @_f "main")) @main
