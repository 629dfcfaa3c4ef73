//! Programs that read their map from a file. The copy that is built opens a file of ours in its place.

use tree_sitter::Node;

use super::source::{Dialect, descendants};

/// In the folder that a run starts in.
pub(super) const INPUT_NAME: &str = "floodstep-input.txt";

/// A line that opens an input file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct InputFile {
    pub line: u32,
    /// Whether it stands under a condition, which may well switch it off at the judge.
    pub is_conditional: bool,
}

/// The text with our file's name for every path that it opens to read, and the first line that names a file.
pub(super) fn redirect(text: &str, dialect: Dialect) -> (String, Option<InputFile>) {
    if dialect == Dialect::Kotlin {
        return redirect_kotlin(text);
    }
    let Some(tree) = dialect.parse(text) else { return (text.to_owned(), None) };
    let (mut code, mut copied, mut first) = (String::new(), 0, None);
    for node in descendants(tree.root_node()) {
        let Some(path) = path_to_read(node, text).filter(|path| path.start_byte() >= copied) else { continue };
        let written = &text[path.byte_range()];
        code += &text[copied..path.start_byte()];
        code += &format!("\"{INPUT_NAME}\"{}", "\n".repeat(written.matches('\n').count()));
        copied = path.end_byte();
        if !written.contains("/dev/stdin") {
            let is_conditional = !path.kind().contains("string")
                || std::iter::successors(node.parent(), Node::parent).any(|above| is_condition(above.kind()));
            first = first.or(Some(InputFile { line: node.start_position().row as u32 + 1, is_conditional }));
        }
    }
    (code + &text[copied..], first)
}

/// Kotlin is not parsed, so only a path that is written out is found.
fn redirect_kotlin(text: &str) -> (String, Option<InputFile>) {
    let (mut code, mut first) = (String::new(), None);
    for (line, written) in (1..).zip(text.split_inclusive('\n')) {
        let opening =
            ["FileInputStream(\"", "FileReader(\"", "File(\""].iter().find_map(|it| Some(written.find(it)? + it.len()));
        let path = opening.and_then(|start| Some(start..start + written[start..].find('"')?));
        let is_read =
            !written.trim_start().starts_with("//") && !written.contains("rite") && !written.contains("Output");
        let mut rewritten = written.to_owned();
        if let Some(path) = path.filter(|_| is_read) {
            rewritten.replace_range(path, INPUT_NAME);
            first = first.or(Some(InputFile { line, is_conditional: written.contains("if") }));
        }
        code += &rewritten;
    }
    (code, first)
}

/// The argument that names the file, if `node` opens one for reading.
fn path_to_read<'a>(node: Node<'a>, text: &str) -> Option<Node<'a>> {
    let text_of = |node: Node| &text[node.byte_range()];
    let field = |name| node.child_by_field_name(name);
    let (opener, arguments) = match node.kind() {
        "call" | "call_expression" => (field("function")?, field("arguments")?),
        "object_creation_expression" => (field("type")?, field("arguments")?),
        // `ifstream in("input.txt")`
        "init_declarator" => (node.parent()?.child_by_field_name("type")?, field("value")?),
        "method_invocation" => (field("object")?, field("arguments")?),
        _ => return None,
    };
    let arguments: Vec<Node> = arguments.named_children(&mut arguments.walk()).collect();
    let path = *arguments.first()?;
    let mode = arguments.get(1).map_or("", |mode| text_of(*mode));
    let is_for_writing = mode.split(['"', '\'']).nth(1).is_some_and(|mode| mode.starts_with(['w', 'a', 'x']));
    let name = text_of(opener).rsplit(['.', ':']).next()?;
    let is_stream = path.kind().contains("number") || path.kind() == "integer" || text_of(path).contains("stdin.f");
    let opens = match name {
        "open" | "fopen" | "freopen" => !is_for_writing && !text_of(opener).contains("out."),
        "ifstream" | "readFileSync" | "createReadStream" => true,
        "FileInputStream" | "FileReader" => {
            path.kind() != "object_creation_expression" && !text_of(path).contains("FileDescriptor")
        }
        "File" | "Paths" | "Path" => arguments.len() == 1 && !is_inside_a_writer(node, text),
        _ => false,
    };
    (opens && !is_stream).then_some(path)
}

fn is_condition(kind: &str) -> bool {
    kind.split('_').any(|word| ["if", "ifdef", "conditional", "ternary", "try"].contains(&word))
}

fn is_inside_a_writer(node: Node, text: &str) -> bool {
    let mut makers =
        std::iter::successors(node.parent(), Node::parent).filter_map(|above| above.child_by_field_name("type"));
    makers.any(|maker| ["Writer", "Output", "Print"].iter().any(|word| text[maker.byte_range()].contains(word)))
}

#[cfg(test)]
mod tests {
    use super::*;
    use Dialect::*;

    #[test]
    fn every_way_of_opening_an_input_file_gets_ours() {
        let cases = [
            (Python, "x = 1\nsys.stdin = open('C:/my/3055.txt', 'r')", false),
            (C, "int main() {\nfreopen(\"../in\", \"r\", stdin); }", false),
            (Cpp, "int main() {\nstd::ifstream in(\"in.txt\"); }", false),
            (Cpp, "int main() {\n if (local) freopen(\"in\", \"rt\", stdin); }", true),
            (Java, "class A { void f() {\nSystem.setIn(new FileInputStream(\"res/in.txt\")); } }", false),
            (Java, "class A { void f() {\nnew Scanner(new File(\"in.txt\")); } }", false),
            (Kotlin, "fun main() {\nSystem.setIn(FileInputStream(\"src/in.txt\")) }", false),
            (JavaScript, "\nrequire('fs').readFileSync(linux ? 0 : 'in.txt')", true),
        ];
        for (dialect, text, is_conditional) in cases {
            let (code, found) = redirect(text, dialect);
            assert_eq!(
                (code.matches(INPUT_NAME).count(), found),
                (1, Some(InputFile { line: 2, is_conditional })),
                "{text}"
            );
        }
    }

    #[test]
    fn standard_input_and_output_files_are_no_input_file() {
        for (dialect, text) in [
            (Python, "a = open(0).read()\nb = open('out.txt', 'w')\n# open('in.txt')\nopen(sys.stdin.fileno())"),
            (C, "int main() { freopen(\"out\", \"w\", stdout); }"),
            (Java, "class A { void f() { new PrintWriter(new File(\"out\")); } }"),
        ] {
            assert_eq!(redirect(text, dialect), (text.to_owned(), None));
        }
        assert_eq!(redirect("fs.readFileSync('/dev/stdin')", JavaScript).1, None);
    }
}
