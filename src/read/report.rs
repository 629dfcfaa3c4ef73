//! Puts into words why a map was refused, and what was skipped.

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};

use super::{
    Fault, MAX_BYTES, MAX_LINE_BYTES, MAX_MAPS, MAX_STRAY_BYTES, MAX_STRAY_LINES, Notes, ParseMapError, Place, Refusal,
};
use crate::map::{HeaderOrder, MAX_SIDE, Notation, PROBLEMS, Size, Tile};
use crate::text::{Many, Words, inert, shortened};

impl ParseMapError {
    /// The whole report: the cause, the line with a caret, and the fix.
    pub(crate) fn report(&self, source_name: &str, words: Words, colored: bool) -> String {
        let refusal = &*self.0;
        let (cause, fix) = refusal.cause_and_fix(words);
        let name = inert(source_name);
        let title = if refusal.place.is_some() { cause } else { format!("{name}: {cause}") };
        let mut group = Group::with_title(Level::ERROR.with_name(words.error_label()).primary_title(title));
        if let Some(place) = &refusal.place {
            let label =
                if matches!(refusal.fault, Fault::Second { .. }) { words.the_first() } else { words.the_header() };
            group = group.element(snippet(place, refusal.earlier.as_ref(), label).path(name));
        }
        let renderer = if colored { Renderer::styled() } else { Renderer::plain() };
        renderer.term_width(100).render(&[group.element(Level::HELP.with_name(words.help_label()).message(fix))])
    }

    pub(crate) fn in_one_line(&self, words: Words) -> String {
        let (cause, fix) = self.0.cause_and_fix(words);
        let place = self.0.place.as_ref().map(|place| words.at_line(place.line, place.column) + ": ");
        format!("{}{cause} ({fix})", place.unwrap_or_default())
    }
}

impl Refusal {
    fn symbols_fix(&self, words: Words) -> String {
        let names =
            [Words::legend_open, Words::legend_rock, Words::legend_water, Words::legend_hedgehog, Words::legend_den];
        let is_written = |tile: Tile| self.problem.written(&[tile]) == self.problem.drawn([tile].into_iter());
        let tiles = Tile::ALL.into_iter().zip(names).filter(|(tile, _)| self.problem.has(*tile) && is_written(*tile));
        let list: Vec<String> =
            tiles.map(|(tile, name)| format!("`{}` {}", self.problem.written(&[tile]), name(words))).collect();
        words.symbols_fix(&list.join(", "))
    }

    fn cause_and_fix(&self, words: Words) -> (String, String) {
        let words = words.about(self.problem);
        let symbol = |tile| self.problem.symbol(tile);
        match self.fault {
            Fault::Io(ref cause) => (words.unreadable(cause), words.unreadable_fix()),
            Fault::Binary => (words.binary(), words.binary_fix()),
            Fault::Encoding | Fault::UnknownSymbol { symbol: char::REPLACEMENT_CHARACTER, .. } => {
                (words.encoding(), words.encoding_fix())
            }
            Fault::TooManyBytes => (words.too_many_bytes(MAX_BYTES >> 20), words.split_input_fix()),
            Fault::TooManyMaps => (words.too_many_maps(Many(MAX_MAPS as u64)), words.split_input_fix()),
            Fault::LineTooLong => (words.line_too_long(MAX_LINE_BYTES >> 20), words.line_too_long_fix(MAX_SIDE)),
            Fault::TooMuchText => {
                (words.too_much_text(Many(MAX_STRAY_LINES as u64), MAX_STRAY_BYTES >> 20), words.no_map_fix())
            }
            Fault::NoMap => (words.no_map(), words.no_map_fix()),
            Fault::Doubtful => (words.doubtful(), words.size_line_fix()),
            Fault::MovingAi => (words.moving_ai(), words.other_grid_fix()),
            Fault::NumericGrid => {
                let judges = PROBLEMS.iter().filter(|it| it.notation != Notation::Letters);
                let options: Vec<String> = judges.map(|it| format!("`--problem {}`", it.name)).collect();
                (words.numeric_grid(), words.numeric_grid_fix(&options.join(", "), &words.other_grid_fix()))
            }
            Fault::NoCell(ref word) => {
                (words.unknown_symbol(&shortened(&inert(word), 20), self.problem.name), self.symbols_fix(words))
            }
            Fault::BlockedCorner => {
                (words.blocked_corner(self.problem.name), words.blocked_corner_fix(symbol(Tile::Open)))
            }
            Fault::NoRunner => (words.no_hedgehog(), words.other_grid_fix()),
            Fault::SeveralMaps(found) => (words.several_maps(found), words.several_maps_fix()),
            Fault::TooLarge => (words.too_large(MAX_SIDE), words.side_fix(MAX_SIDE)),
            Fault::ZeroSize => (words.zero_size(), words.side_fix(MAX_SIDE)),
            Fault::UnknownSymbol { symbol: found, fits } => {
                let list = self.symbols_fix(words);
                (
                    words.unknown_symbol(&inert(&found.to_string()), self.problem.name),
                    fits.map_or(list, |other| words.other_problem_fix(other.name)),
                )
            }
            Fault::RowInText => (words.row_in_text(), words.row_in_text_fix()),
            Fault::Gap => (words.gap(), words.gap_fix()),
            Fault::EmptyCell => (words.empty_cell(), words.empty_cell_fix()),
            Fault::RowWidth { found, expected } if found < expected && !self.problem.symbols().contains(&b'.') => {
                (words.row_width(found, expected), words.short_digits_fix(expected - found))
            }
            Fault::RowWidth { found, expected } if found < expected => {
                (words.row_width(found, expected), words.short_row_fix(expected - found))
            }
            Fault::RowWidth { found, expected } => {
                (words.row_width(found, expected), words.long_row_fix(found - expected))
            }
            Fault::HeaderWidth { found, expected } => {
                (words.header_width(found, expected), words.header_width_fix(found))
            }
            Fault::Swapped { found: Size { rows, columns } } => match self.problem.header {
                HeaderOrder::RowsFirst => {
                    (words.swapped(rows, columns), words.rows_first_fix(&format!("{rows} {columns}")))
                }
                HeaderOrder::ColumnsFirst => {
                    (words.swapped(rows, columns), words.columns_first_fix(&format!("{columns} {rows}")))
                }
            },
            Fault::MissingRows { found, expected } => {
                (words.row_count(found, expected), words.missing_rows_fix(expected - found))
            }
            Fault::ExtraRows { found, expected } => {
                (words.row_count(found, expected), words.extra_rows_fix(found - expected))
            }
            Fault::Missing(tile) => {
                (if tile == Tile::Den { words.no_den() } else { words.no_hedgehog() }, words.missing_fix(symbol(tile)))
            }
            Fault::Second { tile: Tile::Den, first, second } => {
                (words.second_den(first, second), words.second_fix(symbol(Tile::Den)))
            }
            Fault::Second { tile, first, second } => {
                (words.second_hedgehog(first, second), words.second_fix(symbol(tile)))
            }
            Fault::Count { found, expected } => (words.map_count(found, expected), words.map_count_fix(found)),
        }
    }
}

impl Notes {
    /// One line on all that the reader skipped or assumed, if there was anything.
    pub(crate) fn summary(&self, words: Words) -> Option<String> {
        let examples: Vec<String> = self
            .examples
            .iter()
            .map(|(line, text)| words.skipped_example(*line, &shortened(&inert(text), 24)))
            .collect();
        let more = if self.skipped > examples.len() { ", ..." } else { "" };
        let remarks = [
            (self.skipped > 0).then(|| words.skipped_text(self.skipped, &(examples.join(", ") + more))),
            self.lookalike.map(|(written, meant)| words.took_lookalike(written, meant)),
            self.comment_mark.map(|mark| words.took_comment_mark(mark)),
            self.has_rule_as_row.then(|| words.took_rule_for_row()),
            self.judge.map(|judge| words.took_for_judge(judge)),
            self.has_unmet_count.then(|| words.took_for_no_count()),
            self.line_of_code.map(|line| words.took_from_code(line)),
            self.line_of_rows.map(|line| words.took_words_for_rows(line)),
        ];
        Some(remarks.into_iter().flatten().collect::<Vec<_>>().join("; ")).filter(|line| !line.is_empty())
    }
}

/// The faulty line, below the earlier one if there is one. The lines between were not kept, and are folded away.
fn snippet(
    place: &Place,
    earlier: Option<&Place>,
    earlier_label: String,
) -> Snippet<'static, annotate_snippets::Annotation<'static>> {
    let span = |place: &Place, line: &str, line_start: usize| {
        let offset =
            |column: usize| line_start + line.char_indices().nth(column - 1).map_or(line.len(), |(offset, _)| offset);
        offset(place.column)..offset(place.column + 1)
    };
    let first = earlier.unwrap_or(place);
    let (first_line, line) = (inert(&first.text), inert(&place.text));
    let between = place.line - first.line;
    let above = if between == 0 { String::new() } else { first_line.clone() + &"\n".repeat(between) };
    let mut annotations = vec![AnnotationKind::Primary.span(span(place, &line, above.len()))];
    annotations.extend(
        earlier.map(|earlier| AnnotationKind::Context.span(span(earlier, &first_line, 0)).label(earlier_label)),
    );
    Snippet::source(above + &line).line_start(first.line).annotations(annotations)
}
