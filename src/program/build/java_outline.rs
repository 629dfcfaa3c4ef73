//! What has to be known of a Java file to build and start it.

/// The names that it takes to compile and start a Java file.
#[derive(Debug, Default, PartialEq, Eq)]
pub(super) struct JavaOutline {
    /// With its closing dot, or empty.
    pub package: String,
    pub public_class: Option<String>,
    /// With `$` between a nested class and the one round it.
    pub main_class: Option<String>,
}

impl JavaOutline {
    pub(super) fn of(source: &str) -> Self {
        let code = without_comments_and_strings(source).replace('{', " { ").replace('}', " } ");
        let words: Vec<&str> = code
            .split(|it: char| !it.is_alphanumeric() && !"_$.{}".contains(it))
            .filter(|word| !word.is_empty())
            .collect();
        let mut outline = Self::default();
        // For each open brace, the class that it opens.
        let mut scopes: Vec<Option<&str>> = Vec::new();
        let (mut declared, mut is_public) = (None, false);
        for pair in words.windows(2) {
            match *pair {
                ["package", name] if scopes.is_empty() => outline.package = format!("{name}."),
                ["public", _] => is_public = scopes.is_empty(),
                ["class" | "interface" | "enum" | "record", name] if name != "{" && name != "}" => {
                    declared = Some(name)
                }
                ["{", _] => {
                    if std::mem::take(&mut is_public) {
                        outline.public_class = declared.map(str::to_owned);
                    }
                    scopes.push(declared.take());
                }
                ["}", _] => _ = scopes.pop(),
                ["void", "main"] => {
                    let class = scopes.iter().flatten().copied().collect::<Vec<_>>().join("$");
                    if outline.main_class.is_none() || outline.public_class.as_ref() == Some(&class) {
                        outline.main_class = Some(class).filter(|class| !class.is_empty());
                    }
                }
                _ => {}
            }
        }
        outline
    }
}

fn without_comments_and_strings(mut source: &str) -> String {
    const PAIRS: [(&str, &str); 5] = [("//", "\n"), ("/*", "*/"), ("\"\"\"", "\"\"\""), ("\"", "\""), ("'", "'")];
    let mut code = String::new();
    while let Some(first) = source.chars().next() {
        let Some((opener, closer)) = PAIRS.iter().find(|(opener, _)| source.starts_with(opener)) else {
            code.push(first);
            source = &source[first.len_utf8()..];
            continue;
        };
        let mut rest = source[opener.len()..].chars();
        while !rest.as_str().starts_with(closer)
            && let Some(character) = rest.next()
        {
            if character == '\\' && opener == closer {
                rest.next();
            }
        }
        source = rest.as_str().strip_prefix(closer).unwrap_or("");
        code.push(' ');
    }
    code
}

#[cfg(test)]
mod tests {
    use super::JavaOutline;

    #[test]
    fn the_class_with_main_is_found_wherever_it_is() {
        let source = r#"
            // package old; public class Gone { void main
            package week3.bfs;
            class Point { char open = '{'; String text = "public class Quoted { \" void main"; }
            public final class 탈출 { /* } */ static class Inner { public static void main(String[] args) { } } }
        "#;
        let outline = JavaOutline {
            package: "week3.bfs.".into(),
            public_class: Some("탈출".into()),
            main_class: Some("탈출$Inner".into()),
        };
        assert_eq!(JavaOutline::of(source), outline);
        assert_eq!(JavaOutline::of("class Main { public static void main(String[] a) {} }").public_class, None);
    }
}
