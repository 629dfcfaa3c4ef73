//! How things look on this terminal: the language, the colours it has, and whether it may show more than ASCII.

use ratatui::buffer::Buffer;
use ratatui::style::{Color, Modifier, Style};

use crate::map::Problem;
use crate::text::{Language, Words};
use crate::view::scene::{Ink, Palette, ThemeName};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ColorDepth {
    TrueColor,
    Indexed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Charset {
    Unicode,
    Ascii,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Ui {
    pub words: Words,
    pub palette: Palette,
    /// Whether things glide from one step to the next.
    pub has_motion: bool,
    depth: ColorDepth,
    charset: Charset,
    colors: [Color; Ink::COUNT],
}

impl Ui {
    pub(crate) fn new(words: Words, theme: ThemeName, depth: ColorDepth, charset: Charset) -> Self {
        let palette = Palette { theme, cast: words.problem().cast };
        let mut colors = [Color::Reset; Ink::COUNT];
        // Under NO_COLOR even a reset of the colour would clear bold and reverse, so mono sets none at all.
        for ink in Ink::all().filter(|_| theme != ThemeName::Mono) {
            let [red, green, blue] = palette.rgb(ink);
            colors[ink as usize] = match depth {
                ColorDepth::TrueColor => Color::Rgb(red, green, blue),
                ColorDepth::Indexed => {
                    Color::Indexed(anstyle_lossy::rgb_to_xterm(anstyle::RgbColor(red, green, blue)).0)
                }
            };
        }
        Self { words, palette, has_motion: false, depth, charset, colors }
    }

    pub(crate) fn with_motion(self, has_motion: bool) -> Self {
        Self { has_motion, ..self }
    }

    /// The same look, with the words and colours of `problem`.
    pub(super) fn about(&self, problem: &'static Problem) -> Self {
        Self::new(self.words.about(problem), self.palette.theme, self.depth, self.charset).with_motion(self.has_motion)
    }

    pub(super) fn is_mono(&self) -> bool {
        self.palette.theme == ThemeName::Mono
    }

    /// Whether a character can be used as two square pixels.
    pub(super) fn has_pixels(&self) -> bool {
        !self.is_mono() && self.charset == Charset::Unicode
    }

    pub(super) fn color(&self, ink: Ink) -> Color {
        self.colors[ink as usize]
    }

    /// Writing in `ink` on whatever is there.
    pub(super) fn ink(&self, ink: Ink) -> Style {
        let style = Style::new().fg(self.colors[ink as usize]);
        match ink {
            Ink::Dim | Ink::Rule if self.is_mono() => style.add_modifier(Modifier::DIM),
            Ink::Accent | Ink::Good | Ink::Bad if self.is_mono() => style.add_modifier(Modifier::BOLD),
            _ => style,
        }
    }

    pub(super) fn bold(&self, ink: Ink) -> Style {
        self.ink(ink).add_modifier(Modifier::BOLD)
    }

    /// Writing in `ink` on `paper`. Without colour, the papers that must stand out are reversed.
    pub(super) fn on(&self, ink: Ink, paper: Ink) -> Style {
        use Ink::*;
        let is_waiting = matches!(paper, Waiting | Waiting1 | NewWater | NewWater1);
        let stands_out = is_waiting
            || matches!(paper, Route | FloodedRoute | Den | Wrong | Marker | Highlight | Accent | Good | Text);
        let style = Style::reset().fg(self.colors[ink as usize]).bg(self.colors[paper as usize]);
        if self.is_mono() && stands_out { style.add_modifier(Modifier::REVERSED) } else { style }
    }

    /// Bold black or white on `paper`.
    pub(super) fn badge(&self, paper: Ink) -> Style {
        self.on(self.palette.readable_on(paper), paper).add_modifier(Modifier::BOLD)
    }

    /// The last step of every frame, so that no screen can forget `--ascii`.
    pub(super) fn restrict(&self, buffer: &mut Buffer) {
        // Korean with `--ascii` has to be asked for by name, and then keeps its letters.
        let is_allowed =
            |character: char| self.words.language == Language::Korean && ('가'..='힣').contains(&character);
        for cell in buffer.content.iter_mut().filter(|cell| self.charset == Charset::Ascii && !cell.symbol().is_ascii())
        {
            let character = cell.symbol().chars().next().unwrap_or(' ');
            cell.set_char(if is_allowed(character) { character } else { ascii_for(character) });
        }
    }

    /// Words for the arrow keys where arrows cannot be drawn.
    pub(super) fn is_ascii(&self) -> bool {
        self.charset == Charset::Ascii
    }
}

fn ascii_for(character: char) -> char {
    const STAND_INS: &[(&str, char)] = &[
        ("─", '-'),
        ("━▅▆", '='),
        ("≈", '~'),
        ("░", ':'),
        ("▒", '%'),
        ("│┃‖", '|'),
        ("╭╮╰╯✓", '+'),
        ("█▇", '#'),
        ("▁▂", '_'),
        ("▃▄·…", '.'),
        ("●", 'O'),
        ("◆", '*'),
        ("×✗", 'x'),
        ("→▶", '>'),
        ("←◀", '<'),
        ("↑", '^'),
        ("↓", 'v'),
    ];
    let stand_in = STAND_INS.iter().find(|(characters, _)| characters.contains(character)).map(|(_, ascii)| *ascii);
    stand_in.unwrap_or(if character.is_ascii() { character } else { '?' })
}
