//! A source as a listing, with its words told apart.

use super::source::Source;
use super::syntax::{Syntax, Tree};
use super::tag::Tag;
use crate::runs::trace::{Hue, Line, Listing};

pub(crate) fn listing(source: &Source) -> Listing {
    let mut hues = vec![Hue::Plain; source.text.len()];
    if let Some(tree) = Tree::parse(&source.text, source.language) {
        for node in tree.root().descendants() {
            if let Some(hue) = hue(node) {
                hues[node.span()].fill(hue);
            }
        }
    }
    let mut start = 0;
    let line = |text: &str| {
        let line = Line::with_hues(text.char_indices().map(|(at, character)| (character, hues[start + at])));
        start += text.len();
        line
    };
    Listing { lines: source.text.split_inclusive('\n').map(line).collect(), is_file: true }
}

fn hue(node: Syntax) -> Option<Hue> {
    let is_word = |text: &str| text.len() > 1 && text.trim_start_matches('#').bytes().all(|it| it.is_ascii_lowercase());
    let hues = [
        (node.is(Tag::Comment), Hue::Comment),
        (node.is(Tag::Text), Hue::Text),
        (node.is_any(&[Tag::Number, Tag::True, Tag::False]), Hue::Number),
        (node.is(Tag::Type) || node.is_token() && is_word(node.text()), Hue::Keyword),
    ];
    hues.into_iter().find_map(|(fits, hue)| fits.then_some(hue))
}
