//! Text in which some words are stressed and some are code.

use super::inert;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Emphasis {
    Plain,
    Strong,
    Code,
}

/// Safe to show as it is.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct RichText {
    characters: Vec<(char, Emphasis)>,
}

const FENCE: &str = "```";

impl RichText {
    pub(crate) fn plain(text: &str) -> Self {
        let lines: Vec<String> = text.lines().map(inert).collect();
        Self { characters: lines.join("\n").chars().map(|character| (character, Emphasis::Plain)).collect() }
    }

    /// Reads `**stress**`, code in backticks, and lines of code between two lines of three backticks. Nothing else is
    /// special, since a lone `*` is water and `a[i][j]` is no link. The error is a mark that is never closed.
    pub(crate) fn parse(text: &str) -> Result<Self, &'static str> {
        let (mut lines, mut is_fenced, mut emphasis) = (Vec::new(), false, Emphasis::Plain);
        for line in text.lines().map(inert) {
            if line.trim_start().starts_with(FENCE) && !line.trim_start()[FENCE.len()..].contains('`') {
                is_fenced = !is_fenced;
            } else if is_fenced {
                lines.push(line.chars().map(|character| (character, Emphasis::Code)).collect());
            } else {
                lines.push(marked_up(&line, &mut emphasis));
            }
        }
        match emphasis {
            _ if is_fenced => Err(FENCE),
            Emphasis::Strong => Err("**"),
            Emphasis::Code => Err("`"),
            Emphasis::Plain => Ok(Self { characters: lines.join(&('\n', Emphasis::Plain)) }),
        }
    }

    /// This text, a space, and another.
    pub(crate) fn then(mut self, next: &Self) -> Self {
        self.characters.push((' ', Emphasis::Plain));
        self.characters.extend(&next.characters);
        self
    }

    /// Each of `lines`, which are this text as it was wrapped, in runs of one emphasis.
    pub(crate) fn runs(&self, lines: &[String]) -> Vec<Vec<(String, Emphasis)>> {
        // Wrapping only drops white space, so each character is the next of its kind.
        let mut rest = self.characters.iter();
        let mut line_runs = |line: &String| {
            let found = line.chars().filter_map(|wanted| rest.find(|(character, _)| *character == wanted));
            let characters: Vec<&(char, Emphasis)> = found.collect();
            let runs = characters.chunk_by(|one, next| one.1 == next.1);
            runs.map(|run| (run.iter().map(|(character, _)| character).collect(), run[0].1)).collect()
        };
        lines.iter().map(&mut line_runs).collect()
    }
}

/// `emphasis` is what holds at the start of the line, and then at its end. Code may stand within stressed words.
fn marked_up(line: &str, emphasis: &mut Emphasis) -> Vec<(char, Emphasis)> {
    let (mut characters, mut rest, mut around_code) = (Vec::new(), line, Emphasis::Plain);
    while let Some(character) = rest.chars().next() {
        let after = &rest[character.len_utf8()..];
        (*emphasis, rest) = match (*emphasis, rest.strip_prefix("**")) {
            (Emphasis::Code, _) if character == '`' => (around_code, after),
            (outer, _) if character == '`' => {
                around_code = outer;
                (Emphasis::Code, after)
            }
            (Emphasis::Plain, Some(after)) => (Emphasis::Strong, after),
            (Emphasis::Strong, Some(after)) => (Emphasis::Plain, after),
            (same, _) => {
                characters.push((character, same));
                (same, after)
            }
        };
    }
    characters
}

impl From<String> for RichText {
    fn from(text: String) -> Self {
        Self::plain(&text)
    }
}

/// The words alone.
impl std::fmt::Display for RichText {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter.write_str(&self.characters.iter().map(|(character, _)| character).collect::<String>())
    }
}

#[cfg(test)]
mod tests {
    use super::Emphasis::{Code, Plain, Strong};
    use super::*;

    fn runs(text: &RichText, lines: &[&str]) -> Vec<(String, Emphasis)> {
        text.runs(&lines.iter().map(ToString::to_string).collect::<Vec<_>>()).concat()
    }

    #[test]
    fn marks_become_emphasis_and_survive_wrapping() {
        let text = RichText::parse("* is **wet `a**b` 물**이다 <i>\n```py\n  `x` **\n```").unwrap();
        assert_eq!(text.to_string(), "* is wet a**b 물이다 <i>\n  `x` **");
        let expected = [
            ("* is ", Plain),
            ("wet", Strong),
            ("a**b", Code),
            (" 물", Strong),
            ("이다 <i>", Plain),
            ("  `x` **", Code),
        ];
        let found = runs(&text, &["* is wet", "a**b 물이다 <i>", "  `x` **"]);
        assert_eq!(found, expected.map(|(text, emphasis)| (text.to_owned(), emphasis)));
    }

    #[test]
    fn an_open_mark_is_named_and_plain_text_has_no_marks() {
        assert_eq!(["**a", "a `b", "```\na"].map(RichText::parse), [Err("**"), Err("`"), Err("```")]);
        let text = RichText::plain("**a** `b`\u{1b}");
        assert_eq!(runs(&text, &[&text.to_string()]), [("**a** `b`␛".to_owned(), Plain)]);
    }
}
