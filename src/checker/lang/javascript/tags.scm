; What the nodes of JavaScript's grammar are. `tag.rs` explains each capture.

[(function_declaration) (function_expression) (arrow_function) (method_definition)] @function
(class_declaration) @class
[(statement_block) (program)] @block
[(for_statement) (for_in_statement) (while_statement) (do_statement)] @loop
(while_statement) @while
(if_statement) @if
(ternary_expression) @ternary
(switch_case) @case
(break_statement) @break
(continue_statement) @continue
(return_statement) @return
(expression_statement) @simple
[(lexical_declaration) (variable_declaration)] @declaration

[(identifier) (shorthand_property_identifier_pattern) (shorthand_property_identifier)] @name
(property_identifier) @name @field
[(array_pattern) (object_pattern)] @pattern
[(assignment_expression) (augmented_assignment_expression)] @assignment
(update_expression argument: (_) @written) @update
(variable_declarator) @declarator
(variable_declarator name: (identifier) @declared)
(assignment_expression left: (identifier) @declared)
(for_in_statement left: (identifier) @declared)
(array_pattern (identifier) @declared)
(shorthand_property_identifier_pattern) @declared
(formal_parameters (identifier) @declared)
"const" @immutable
(call_expression) @call
(arguments) @arguments
(member_expression) @member
(subscript_expression) @subscript
(call_expression function: (member_expression property: (_) @_f) arguments: (arguments . (_) .)
  (#any-of? @_f "get" "at" "charAt")) @subscript
(array) @list @sequence
(binary_expression) @binary
(binary_expression operator: ["<" "<=" ">" ">=" "==" "!=" "===" "!=="]) @comparison
(binary_expression operator: ["&&" "||"]) @connective
(unary_expression operator: "!") @connective @not
(parenthesized_expression) @connective @brackets
(number) @number
[(string) (template_string)] @text
(true) @true
(false) @false
(comment) @comment

(call_expression function: (member_expression property: (_) @_f)
  (#any-of? @_f "push" "unshift" "add" "append" "put" "offer" "push_back" "enqueue" "enQueue")) @put
(call_expression function: (member_expression property: (_) @_f) (#eq? @_f "unshift")) @at-front
(call_expression function: (member_expression property: (_) @_f) (#eq? @_f "add")) @mark
(call_expression function: (member_expression property: (_) @_f)
  (#any-of? @_f "shift" "pop" "popleft" "pop_front" "get" "poll" "remove" "dequeue" "deQueue")) @take
(call_expression function: (member_expression property: (_) @_f) (#any-of? @_f "front" "top" "peek")) @peek
(member_expression property: (_) @_f (#any-of? @_f "length" "size")) @size
(call_expression function: (member_expression property: (_) @_f) (#eq? @_f "size")) @size
(for_in_statement operator: "of" right: (_) @iterated)
(call_expression function: (member_expression property: (_) @_f) arguments: (arguments . (_) @callback .)
  (#eq? @_f "forEach"))
(variable_declarator name: (identifier) value: (array . [(array) (object) (identifier)]) @filled)
(assignment_expression left: (identifier) right: (array . [(array) (object) (identifier)]) @filled)
(call_expression function: (member_expression object: (_) @print property: (_) @_f)
  (#any-of? @_f "log" "write") (#any-of? @print "console" "process.stdout"))
(call_expression function: (_) @_f (#eq? @_f "process.exit")) @exit
(call_expression function: (member_expression object: (identifier) @searched property: (_) @_f)
  (#any-of? @_f "includes" "indexOf" "some" "find" "findIndex"))
(spread_element) @opaque

(call_expression function: (_) @_f arguments: (arguments . (_) @path)
  (#match? @_f "(readFileSync|createReadStream)$") (#not-match? @path "stdin\\.f"))
