//! The user's surroundings: their language, their terminal, and the two output streams.

use std::env;
use std::io::{self, BufWriter, IsTerminal, Stdout, Write};
use std::path::Path;

use serde::Serialize;
use unicode_width::UnicodeWidthStr;

use super::Stop;
use super::arguments::DisplayOptions;
use crate::text::{Language, Words, inert};
use crate::tui::{Charset, ColorDepth, Ui};
use crate::view::scene::ThemeName;

pub(super) struct Console {
    pub out: BufWriter<Stdout>,
    pub words: Words,
    /// The theme that was asked for by name.
    pub theme: Option<ThemeName>,
    pub has_motion: bool,
    pub has_mouse: bool,
    charset: Charset,
}

pub(super) fn usual_language(is_ascii_only: bool) -> Language {
    let is_korean = || sys_locale::get_locale().is_some_and(|locale| locale.split(['-', '_']).next() == Some("ko"));
    // Hangul is written as UTF-8, which a terminal set to EUC-KR would garble.
    let has_other_encoding = legacy_locale().is_some_and(|locale| locale.contains('.'));
    if !is_ascii_only && !has_other_encoding && is_korean() { Language::Korean } else { Language::English }
}

fn variable(name: &str) -> String {
    env::var(name).unwrap_or_default()
}

/// The locale, if it is one whose encoding is not UTF-8.
fn legacy_locale() -> Option<String> {
    let locale = ["LC_ALL", "LC_CTYPE", "LANG"].map(variable).into_iter().find(|locale| !locale.is_empty());
    locale.filter(|locale| cfg!(unix) && !locale.to_ascii_lowercase().replace('-', "").contains("utf8"))
}

/// A Windows console has to be told to act on colour codes.
fn understands_escapes() -> bool {
    anstyle_query::windows::enable_ansi_colors().unwrap_or(true)
}

/// A terminal that cannot move its cursor.
fn is_dumb() -> bool {
    variable("TERM") == "dumb"
}

impl Console {
    pub(super) fn new(look: &DisplayOptions) -> Self {
        let is_ascii = look.ascii || legacy_locale().is_some();
        let language = look.lang.unwrap_or_else(|| usual_language(look.ascii));
        let charset = if is_ascii { Charset::Ascii } else { Charset::Unicode };
        Self {
            out: BufWriter::with_capacity(1 << 16, io::stdout()),
            words: Words::new(language),
            theme: look.theme,
            has_motion: !look.no_motion,
            has_mouse: !look.no_mouse,
            charset,
        }
    }

    fn screen_theme(&self) -> ThemeName {
        let has_color = anstyle_query::term_supports_color() && !anstyle_query::no_color();
        self.theme.unwrap_or(if has_color { ThemeName::Dark } else { ThemeName::Mono })
    }

    pub(super) fn ui(&self) -> Ui {
        let depth = if anstyle_query::truecolor() { ColorDepth::TrueColor } else { ColorDepth::Indexed };
        Ui::new(self.words, self.screen_theme(), depth, self.charset).with_motion(self.has_motion)
    }

    pub(super) fn has_screen(&self) -> bool {
        io::stdout().is_terminal() && !is_dumb()
    }

    pub(super) fn errors_are_colored(&self) -> bool {
        io::stderr().is_terminal()
            && anstyle_query::term_supports_color()
            && understands_escapes()
            && self.screen_theme() != ThemeName::Mono
    }

    /// Writes a line on standard error. If that fails, there is nobody left to tell.
    pub(super) fn tell(&self, text: &str) {
        let _ = writeln!(io::stderr(), "{text}");
    }

    pub(super) fn note(&self, text: &str) {
        self.tell(&format!("{}: {text}", self.words.note_label()));
    }

    pub(super) fn error(&self, cause: &str) -> String {
        format!("{}: {cause}", self.words.error_label())
    }

    pub(super) fn refuse(&self, cause: &str) -> Stop {
        Stop::Refused(self.error(cause))
    }

    pub(super) fn refuse_with_help(&self, cause: &str, help: &str) -> Stop {
        self.refuse(&format!("{cause}\n{}: {help}", self.words.help_label()))
    }

    /// Writes a paragraph that fits any terminal.
    pub(super) fn paragraph(&mut self, text: &str) -> io::Result<()> {
        writeln!(
            self.out,
            "{}",
            textwrap::fill(text, textwrap::Options::new(79).word_splitter(textwrap::WordSplitter::NoHyphenation))
        )
    }
}

/// One object on a line of its own.
pub(super) fn write_json(object: &impl Serialize, out: &mut impl Write) -> io::Result<()> {
    // JSON allows some control characters raw, but a terminal would act on them.
    let escaped = |character: char| {
        if character.is_control() { format!("\\u{:04x}", character as u32) } else { character.to_string() }
    };
    writeln!(out, "{}", serde_json::to_string(object)?.chars().map(escaped).collect::<String>())
}

/// A path as one word of a command that the user is to paste.
pub(super) fn shell_word(path: &Path) -> String {
    let text = inert(&path.to_string_lossy());
    // Otherwise it would be read as an option, as standard input or as a command.
    let text = if text.starts_with('-') || !text.contains(['.', '/', '\\']) { format!("./{text}") } else { text };
    if cfg!(windows) {
        // Double quotes are the only ones that both PowerShell and cmd know.
        let is_plain = text.chars().all(|it| it.is_alphanumeric() || "._-/\\:".contains(it));
        if is_plain { text } else { format!("\"{text}\"") }
    } else {
        shlex::try_quote(&text).map_or_else(|_| text.clone(), String::from)
    }
}

/// Pads by what the text takes on screen, which for Korean is not its number of characters.
pub(super) fn padded(text: &str, width: usize) -> String {
    format!("{text}{}", " ".repeat(width.saturating_sub(text.width())))
}

/// A closed pipe must not turn a failing verdict into a pass, as an error of the output would.
pub(super) fn unless_pipe_closed(written: io::Result<()>) -> io::Result<()> {
    written.or_else(|error| if error.kind() == io::ErrorKind::BrokenPipe { Ok(()) } else { Err(error) })
}
