//! The classes of a Java file, and those that it uses from other files of its folder, as an IDE lets it.

use std::collections::BTreeSet;
use std::path::PathBuf;

use crate::checker::lang::{Language, Source, Syntax, Tag, Tree, language_of, own_entries};

/// The names that it takes to compile and start a Java file.
#[derive(Debug, Default, PartialEq, Eq)]
pub(super) struct Classes {
    pub package: Option<String>,
    pub public: Option<String>,
    /// With `$` between a nested class and the one round it.
    pub main: Option<String>,
}

fn name_of(class: Syntax<'_>) -> Option<&str> {
    class.field("name").filter(|_| class.is(Tag::Class)).map(Syntax::text)
}

impl Classes {
    pub(super) fn of(source: &Source) -> Self {
        let Some(tree) = source.tree() else { return Self::default() };
        let public = tree.all(Tag::Public).find_map(name_of).map(str::to_owned);
        let owner = |main: Syntax| {
            let names: Vec<&str> = main.ancestors().filter_map(name_of).collect();
            names.into_iter().rev().collect::<Vec<_>>().join("$")
        };
        let owners = tree.all(Tag::Main).map(owner).filter(|owner| !owner.is_empty());
        let main = owners.min_by_key(|owner| Some(owner) != public.as_ref());
        Self { package: tree.all(Tag::Package).next().map(|name| name.text().to_owned()), public, main }
    }
}

/// The words that some code uses, and the names of the classes that it declares.
fn names_in(code: &str, language: &'static Language) -> (BTreeSet<String>, BTreeSet<String>) {
    let Some(tree) = Tree::parse(code, language) else { return Default::default() };
    let words = tree.root().descendants().filter(|it| it.children().is_empty() && it.enclosing(Tag::Text).is_none());
    let declared = tree.all(Tag::Class).filter_map(name_of).map(str::to_owned).collect();
    (words.map(|word| word.text().to_owned()).collect(), declared)
}

/// Each top-level class of a file by its name, with the file's imports before it.
fn classes_of(source: &Source) -> Vec<(String, String)> {
    let Some(tree) = source.tree() else { return Vec::new() };
    let imports: String = tree.all(Tag::Import).map(Syntax::text).collect();
    let with_imports = |class: Syntax| Some((name_of(class)?.to_owned(), format!("{imports}\n{}\n", class.text())));
    tree.root().children().into_iter().filter_map(with_imports).collect()
}

/// The imports whose last name stands nowhere else. An IDE adds such ones by mistake, from the JDK's closed packages.
pub(super) fn unused_imports(source: &Source) -> Vec<String> {
    let Some(tree) = source.tree() else { return Vec::new() };
    let is_unused = |import: &Syntax| {
        let last = import.descendants().filter(|it| !it.is_token()).last().map_or("", Syntax::text);
        last == "*" || tree.root().descendants().all(|it| it.text() != last || it.enclosing(Tag::Import).is_some())
    };
    tree.all(Tag::Import).filter(is_unused).map(|import| import.text().to_owned()).collect()
}

/// Each class with the name of its file, and the text of a file that has only that class, in `package`. Nothing else
/// of a sibling is built.
pub(super) fn missing_classes(source: &Source, package: Option<&str>) -> Vec<(String, String, String)> {
    let entries = source.home().into_iter().flat_map(|home| own_entries(source, home));
    let is_java = |path: &PathBuf| language_of(path) == Some(source.language) && path.is_file();
    let siblings = entries.filter(is_java).filter_map(|path| Source::read(&path).ok());
    let classes = |it: Source| classes_of(&it).into_iter().map(move |(class, code)| (class, it.file_name(), code));
    let mut offered: Vec<_> = siblings.flat_map(classes).collect();
    // Of several classes of one name, the one in a file of that name is meant, or else that in the most similar file.
    offered.sort_by_cached_key(|(class, file, _)| {
        (*file != format!("{class}.java"), strsim::levenshtein(file, &source.file_name()), file.clone())
    });

    let header = package.map_or(String::new(), |name| format!("package {name};"));
    let ((mut used, mut declared), mut taken) = (names_in(&source.text, source.language), Vec::new());
    while let Some((class, file, code)) = offered.iter().find(|(it, ..)| used.contains(it) && !declared.contains(it)) {
        let (more_used, more_declared) = names_in(code, source.language);
        used.extend(more_used);
        declared.extend(more_declared.into_iter().chain([class.clone()]));
        taken.push((class.clone(), file.clone(), format!("{header}{code}")));
    }
    taken
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_class_with_main_is_found_wherever_it_is() {
        let classes = |text: &str| Classes::of(&Source::new("a.java".into(), text.to_owned()).unwrap());
        let source = r#"
            // package old; public class Gone { void main
            package week3.bfs;
            class Point { char open = '{'; String text = "public class Quoted { \" void main"; }
            public final class 탈출 { /* } */ static class Inner { public static void main(String[] args) { } } }
        "#;
        let [package, public, main] = ["week3.bfs", "탈출", "탈출$Inner"].map(|name| Some(name.to_owned()));
        assert_eq!(classes(source), Classes { package, public, main });
        assert_eq!(classes("class Main { public static void main(String[] a) {} }").public, None);
    }
}
