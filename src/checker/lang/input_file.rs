//! For a program that turns out to read its map from a file, a copy that opens a file of ours in its place.

use super::language::Language;
use super::syntax::{Syntax, Tree};
use super::tag::Tag;
use crate::runs::trace::LineNumber;

/// In the folder that a run starts in.
pub(crate) const INPUT_NAME: &str = "floodstep-input.txt";

/// The text with our file's name for every path that it opens to read, and the first line that names a file.
pub(super) fn redirect(text: &str, language: &'static Language) -> (String, Option<LineNumber>) {
    let Some(tree) = Tree::parse(text, language) else { return redirect_unparsed(text, language.input_openers) };
    let (mut code, mut copied, mut first) = (String::new(), 0, None);
    for path in tree.all(Tag::Path).filter(|path| is_read(*path) && !is_for_own_code(*path, &tree)) {
        let Some(before) = text.get(copied..path.span().start) else { continue };
        code += &format!("{before}\"{INPUT_NAME}\"{}", "\n".repeat(path.text().matches('\n').count()));
        copied = path.span().end;
        // Baekjoon runs a program in `/`, so there `dev/stdin` is standard input too.
        first = first.or((!path.text().contains("dev/stdin")).then(|| path.line()));
    }
    (code + &text[copied..], first)
}

/// The names of the files that it opens to write to.
pub(crate) fn output_paths(tree: &Tree) -> impl Iterator<Item = Syntax<'_>> {
    tree.all(Tag::Path).filter(|path| path.is(Tag::Text) && !is_read(*path) && !is_for_own_code(*path, tree))
}

/// Whether it goes to a function or a class of the program's own, which only has a name like `open`.
fn is_for_own_code(path: Syntax, tree: &Tree) -> bool {
    let callee = path.ancestors().nth(1).and_then(|call| call.children().first().copied()).map_or("", Syntax::text);
    tree.function(callee).is_some()
        || tree.all(Tag::Class).any(|it| it.field("name").is_some_and(|name| name.text() == callee))
}

fn is_read(path: Syntax) -> bool {
    let mode = path.following().and_then(|mode| mode.descendants().find_map(Syntax::quoted));
    !path.is(Tag::Number)
        && path.enclosing(Tag::Output).is_none()
        && mode.is_none_or(|it| !it.starts_with(['w', 'a', 'x']))
}

/// Only a path that is written out is found.
fn redirect_unparsed(text: &str, openers: &[&str]) -> (String, Option<LineNumber>) {
    let (mut code, mut first) = (String::new(), None);
    for (line, written) in (1..).zip(text.split_inclusive('\n')) {
        let opening = openers.iter().find_map(|it| Some(written.find(it)? + it.len()));
        let path = opening.and_then(|start| Some(start..start + written[start..].find('"')?));
        let is_read =
            !written.trim_start().starts_with("//") && !written.contains("rite") && !written.contains("Output");
        let mut rewritten = written.to_owned();
        if let Some(path) = path.filter(|_| is_read) {
            rewritten.replace_range(path, INPUT_NAME);
            first = first.or(Some(LineNumber(line)));
        }
        code += &rewritten;
    }
    (code, first)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::checker::lang::{c::C, cpp::CPP, java::JAVA, javascript::JAVASCRIPT, kotlin::KOTLIN, python::PYTHON};

    #[test]
    fn every_way_of_opening_an_input_file_gets_ours() {
        let cases = [
            (&PYTHON, "x = 1\nsys.stdin = open('C:/my/3055.txt', 'r')"),
            (&C, "int main() {\nfreopen(\"../in\", \"r\", stdin); }"),
            (&CPP, "int main() {\nstd::ifstream in(\"in.txt\"); }"),
            (&CPP, "int main() {\n if (local) freopen(\"in\", \"rt\", stdin); }"),
            (&JAVA, "class A { void f() {\nSystem.setIn(new FileInputStream(\"res/in.txt\")); } }"),
            (&JAVA, "class A { void f() {\nnew Scanner(new File(\"in.txt\")); } }"),
            (&KOTLIN, "fun main() {\nSystem.setIn(FileInputStream(\"src/in.txt\")) }"),
            (&JAVASCRIPT, "\nrequire('fs').readFileSync(linux ? 0 : 'in.txt')"),
        ];
        for (language, text) in cases {
            let (code, found) = redirect(text, language);
            assert_eq!((code.matches(INPUT_NAME).count(), found), (1, Some(LineNumber(2))), "{text}");
        }
    }

    #[test]
    fn standard_input_and_output_files_are_no_input_file() {
        for (language, text) in [
            (&PYTHON, "a = open(0).read()\nb = open('out.txt', 'w')\n# open('in.txt')\nopen(sys.stdin.fileno())"),
            (&PYTHON, "def open(r, c): pass\nopen(1, 2)\nopen(a, b)"),
            (&JAVA, "class Path { Object of() { return new File(this); } } class File {}"),
            (&C, "int main() { freopen(\"out\", \"w\", stdout); }"),
            (&JAVA, "class A { void f() { new PrintWriter(new File(\"out\")); } }"),
        ] {
            assert_eq!(redirect(text, language), (text.to_owned(), None));
        }
        for path in ["'/dev/stdin'", "'dev/stdin'", "'./dev/stdin'"] {
            assert_eq!(redirect(&format!("fs.readFileSync({path})"), &JAVASCRIPT).1, None);
        }
    }
}
