//! Takes the program out of a notebook, or out of a Markdown note.

use std::path::Path;

use pulldown_cmark::{CodeBlockKind, Event, Parser, Tag};
use serde_json::Value;

use super::language::Language;
use super::python::PYTHON;
use super::syntax::Tree;
use super::table::{LANGUAGES, language_named};

pub(super) struct Extract {
    pub language: &'static Language,
    pub text: String,
    /// For a notebook of several code cells, the line of `text` on which each begins.
    pub cells: Vec<u32>,
}

#[derive(Debug)]
pub(crate) enum DocumentError {
    /// With the JSON reader's words.
    NoNotebook(String),
    /// How many code blocks in a known language it has, where one is needed.
    Blocks(usize),
}

type Reader = fn(&str) -> Result<Extract, DocumentError>;

/// `None` if the file's name is not a document's.
pub(super) fn reader_for(path: &Path) -> Option<Reader> {
    match path.extension()?.to_str()?.to_ascii_lowercase().as_str() {
        "ipynb" => Some(notebook),
        "md" | "markdown" => Some(note),
        _ => None,
    }
}

/// All of its code cells, in their order.
fn notebook(json: &str) -> Result<Extract, DocumentError> {
    let notebook: Value = serde_json::from_str(json).map_err(|error| DocumentError::NoNotebook(error.to_string()))?;
    let language = notebook["metadata"]["kernelspec"]["language"].as_str().map_or(Some(&PYTHON), language_named);
    let (mut text, mut cells) = (String::new(), Vec::new());
    for cell in notebook["cells"].as_array().into_iter().flatten().filter(|cell| cell["cell_type"] == "code") {
        let pieces = cell["source"].as_array().map_or(std::slice::from_ref(&cell["source"]), Vec::as_slice);
        cells.push(text.lines().count() as u32 + 1);
        // `%time` and `!pip` are for the notebook. A line that goes on with `% 7` or `!= 0` is not.
        let is_magic = |line: &str| {
            let command = line.strip_prefix("%%").or(line.strip_prefix(['%', '!']));
            command.is_some_and(|it| it.starts_with(char::is_alphabetic))
        };
        for line in pieces.iter().filter_map(Value::as_str).collect::<String>().lines() {
            text.extend([if is_magic(line) { "" } else { line }, "\n"]);
        }
    }
    let language = language.filter(|_| !text.trim().is_empty()).ok_or(DocumentError::Blocks(0))?;
    Ok(Extract { language, text, cells: if cells.len() > 1 { cells } else { Vec::new() } })
}

/// Its one code block. Blank lines stand for the text before it, so that each line keeps its number.
fn note(markdown: &str) -> Result<Extract, DocumentError> {
    let (mut blocks, mut events) = (Vec::new(), Parser::new(markdown).into_offset_iter());
    while let Some((event, span)) = events.next() {
        let Event::Start(Tag::CodeBlock(kind)) = event else { continue };
        let (label, fence_lines) = match &kind {
            CodeBlockKind::Fenced(info) => (info.split([' ', ',', ':']).next().unwrap_or(""), 1),
            CodeBlockKind::Indented => ("", 0),
        };
        let mut text = "\n".repeat(markdown[..span.start].matches('\n').count() + fence_lines);
        while let Some((Event::Text(piece), _)) = events.next() {
            text += &piece;
        }
        let language = if label.is_empty() { parsing_as(&text) } else { language_named(label) };
        blocks.extend(language.map(|language| (!label.is_empty(), Extract { language, text, cells: Vec::new() })));
    }
    // Beside a block that names its language, one that does not is a map or an output.
    let has_label = blocks.iter().any(|(is_labelled, _)| *is_labelled);
    blocks.retain(|(is_labelled, _)| *is_labelled == has_label);
    let [(_, block)] = <[_; 1]>::try_from(blocks).map_err(|blocks: Vec<_>| DocumentError::Blocks(blocks.len()))?;
    Ok(block)
}

/// The first language in which the text is a program that prints.
fn parsing_as(text: &str) -> Option<&'static Language> {
    let is_program = |tree: Tree| !tree.root().has_error() && tree.root().has(super::tag::Tag::Print);
    LANGUAGES.into_iter().find(|language| Tree::parse(text, language).is_some_and(is_program))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_notes_code_keeps_its_line_numbers() {
        let found = note("# Mine\r\n\r\n```\r\nS.D\r\n```\r\n\r\n~~~Python3\r\nx = 1\r\nprint(x)\r\n~~~\r\n").unwrap();
        assert_eq!((found.language.name, found.text.lines().position(|it| it == "print(x)")), ("Python", Some(8)));
        assert_eq!(note("```\nint main() { std::cout << 1; }\n```").unwrap().language.name, "C++");
        assert!(matches!(note("```py\na\n```\n```java\nb\n```"), Err(DocumentError::Blocks(2))));
        assert!(matches!(note("Only words."), Err(DocumentError::Blocks(0))));
    }

    #[test]
    fn a_notebooks_cells_are_joined_without_its_magic() {
        let cells = r##"{"cells": [{"cell_type": "markdown", "source": "# x"}, {"cell_type": "code", "source": "!pip x\nimport sys"},
            {"cell_type": "code", "source": ["%%time\n", "print(1)"]}]}"##;
        let found = notebook(cells).unwrap();
        assert_eq!((found.text.as_str(), found.cells), ("\nimport sys\n\nprint(1)\n", vec![1, 3]));
        assert!(matches!(notebook("print(1)"), Err(DocumentError::NoNotebook(_))));
    }
}
