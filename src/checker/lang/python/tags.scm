; What the nodes of Python's grammar are. `tag.rs` explains each capture.

[(function_definition) (lambda)] @function
(class_definition) @class
[(block) (module)] @block
[(for_statement) (while_statement)] @loop
(while_statement) @while
[(if_statement) (elif_clause)] @if
(break_statement) @break
(continue_statement) @continue
(return_statement) @return
(expression_statement) @simple

(identifier) @name
(attribute attribute: (_) @field)
(keyword_argument name: (_) @field)
[(pattern_list) (tuple_pattern) (list_pattern)] @pattern
[(assignment) (augmented_assignment)] @assignment @void
(_ left: (identifier) @declared "=")
(_ left: (identifier) @declared "in")
(augmented_assignment left: (identifier) @declared)
(pattern_list (identifier) @declared)
(tuple_pattern (identifier) @declared)
(list_pattern (identifier) @declared)
(parameters (identifier) @declared)
(default_parameter name: (identifier) @declared)
(call) @call
(argument_list) @arguments
(attribute) @member
(subscript subscript: (expression)) @subscript
(call function: (attribute attribute: (_) @_f) arguments: (argument_list . (_) .) (#eq? @_f "get")) @subscript
[(list) (tuple) (set) (expression_list)] @list
[(binary_operator) (boolean_operator) (comparison_operator)] @binary
(comparison_operator) @comparison
[(boolean_operator) (not_operator) (parenthesized_expression)] @connective
(not_operator) @not
(conditional_expression) @ternary
(parenthesized_expression) @brackets
[(integer) (float) (none)] @number
(string) @text
(true) @true
(false) @false
(comment) @comment

(call function: (attribute attribute: (_) @_f)
  (#any-of? @_f "append" "appendleft" "put" "put_nowait" "push" "push_back" "add" "enqueue" "enQueue" "offer")) @put
(call function: (attribute attribute: (_) @_f) (#any-of? @_f "appendleft" "insert")) @at-front
(call function: (attribute attribute: (_) @_f) (#eq? @_f "add")) @mark
(call function: (attribute attribute: (_) @_f) arguments: (argument_list (_) . (_) @item .) (#eq? @_f "insert")) @put
(call function: (_) @_f arguments: (argument_list . (_) @container . (_) @item .) (#match? @_f "heappush$")) @put
(call function: (attribute attribute: (_) @_f)
  (#any-of? @_f "popleft" "pop" "get" "get_nowait" "pop_front" "poll" "remove" "dequeue" "deQueue")) @take
(call function: (_) @_f arguments: (argument_list . (_) @container .) (#match? @_f "heappop$")) @take
(call function: (attribute attribute: (_) @_f) (#any-of? @_f "front" "top" "peek")) @peek
(call function: (identifier) @_f arguments: (argument_list . (_) @container .) (#eq? @_f "len")) @size
(call function: (attribute attribute: (_) @_f) (#any-of? @_f "size" "qsize")) @size
(for_statement right: (_) @iterated)
(assignment left: (identifier) right: [
  (list . [(tuple) (list) (identifier)])
  (list_comprehension body: [(tuple) (list) (identifier)])] @filled)
(assignment left: (identifier) right: (call function: (_) @_f arguments: (argument_list . [
  (list . [(tuple) (list) (identifier)])
  (list_comprehension body: [(tuple) (list) (identifier)])])) @filled (#match? @_f "deque$"))
(call function: (identifier) @_f (#eq? @_f "print")) @print
(call function: (attribute object: (_) @print attribute: (_) @_f) (#eq? @_f "write") (#not-match? @print "err$"))
(call function: (_) @_f (#any-of? @_f "exit" "quit" "sys.exit" "os._exit")) @exit
(comparison_operator operators: ["in" "not in"] (identifier) @searched .)
[(list) (list_comprehension) (tuple)] @sequence
(call function: (identifier) @_f (#any-of? @_f "list" "deque")) @sequence
(call function: (attribute object: (_) @searched attribute: (_) @_f) (#any-of? @_f "index" "count" "remove"))
[(list_splat) (keyword_argument) (slice)] @opaque
[(type) (delete_statement) (interpolation)] @constant

(call function: (_) @_f arguments: (argument_list . (_) @path)
  (#any-of? @_f "open" "io.open" "codecs.open" "Path" "pathlib.Path") (#not-match? @path "stdin\\.f"))
