//! The user's surroundings: their language, their terminal, and the two output streams.

use std::env;
use std::io::{self, BufWriter, IsTerminal, Stdout, Write};
use std::path::Path;

use serde::Serialize;
use unicode_width::UnicodeWidthStr;

use super::Stop;
use super::arguments::DisplayOptions;
use crate::scene::ThemeName;
use crate::text::{Language, Words, inert};
use crate::tui::{Charset, ColorDepth, Ui};

pub(super) struct Console {
    pub out: BufWriter<Stdout>,
    pub words: Words,
    /// The theme that was asked for by name.
    pub theme: Option<ThemeName>,
    pub has_motion: bool,
    charset: Charset,
}

fn is_set(variable: &str) -> bool {
    env::var_os(variable).is_some_and(|value| !value.is_empty())
}

pub(super) fn usual_language(is_ascii_only: bool) -> Language {
    let is_korean = || sys_locale::get_locale().is_some_and(|locale| locale.split(['-', '_']).next() == Some("ko"));
    if !is_ascii_only && is_korean() { Language::Korean } else { Language::English }
}

impl Console {
    pub(super) fn new(look: &DisplayOptions) -> Self {
        let language = look.lang.unwrap_or_else(|| usual_language(look.ascii));
        let charset = if look.ascii { Charset::Ascii } else { Charset::Unicode };
        Self {
            out: BufWriter::with_capacity(1 << 16, io::stdout()),
            words: Words::new(language),
            theme: look.theme,
            has_motion: !look.no_motion,
            charset,
        }
    }

    fn screen_theme(&self) -> ThemeName {
        self.theme.unwrap_or(if is_set("NO_COLOR") { ThemeName::Mono } else { ThemeName::Dark })
    }

    pub(super) fn ui(&self) -> Ui {
        // Windows Terminal has true colour, but does not say so in COLORTERM.
        let has_true_color =
            env::var("COLORTERM").is_ok_and(|value| value == "truecolor" || value == "24bit") || is_set("WT_SESSION");
        Ui::new(
            self.words,
            self.screen_theme(),
            if has_true_color { ColorDepth::TrueColor } else { ColorDepth::Indexed },
            self.charset,
        )
        .with_motion(self.has_motion)
    }

    pub(super) fn has_screen(&self) -> bool {
        io::stdout().is_terminal()
    }

    pub(super) fn errors_are_colored(&self) -> bool {
        io::stderr().is_terminal() && self.screen_theme() != ThemeName::Mono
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
        format!("\"{text}\"")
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
