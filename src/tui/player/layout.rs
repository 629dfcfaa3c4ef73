//! Where the player's parts go. The forest comes first, and a panel appears when the step size or spare room calls for it.

use ratatui::layout::Rect;

use super::Player;
use super::options::{Panels, Purpose, Visibility};
use super::parts::Layout;
use crate::runs::timeline::{StepSize, Timeline};
use crate::tui::draw;
use crate::tui::forest::{self, Detail};
use crate::tui::keys::Panel;
use crate::tui::panels::queues::CardSize;
use crate::tui::panels::{chart, code, legend, queues};
use crate::tui::ui::Ui;
use crate::view::narration;

impl Panels {
    pub(super) fn toggle(&mut self, panel: Panel, layout: &Layout) {
        let (visibility, area) = match panel {
            Panel::Code => (&mut self.code, layout.code),
            Panel::Queues => (&mut self.queues, layout.queues),
            Panel::Chart => (&mut self.chart, layout.chart),
        };
        *visibility = if area.is_empty() || (panel == Panel::Code && area.height == STRIP_ROWS) {
            Visibility::On
        } else {
            Visibility::Off
        };
    }

    pub(super) fn toggle_all(&mut self, layout: &Layout) {
        let is_bare = [layout.code, layout.queues, layout.chart].iter().all(|area| area.is_empty());
        *self = if is_bare {
            Self { code: Visibility::On, queues: Visibility::On, chart: Visibility::WhenUseful }
        } else {
            Self::NONE
        };
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum LegendPlace {
    Nowhere,
    Above,
    Beside,
}

/// Which panels are called for, unless the viewer has said otherwise.
#[derive(Clone, Copy)]
struct Wanted {
    code: bool,
    /// The line that has just run, where there is no room for more.
    code_strip: bool,
    queues: bool,
    chart: bool,
    card_size: CardSize,
    legend: LegendPlace,
}

const NARROWEST_FOREST: u16 = 24;
/// The columns of an ending that stands beside its forest.
const ASIDE: u16 = legend::COLUMN_WIDTH;
const STRIP_ROWS: u16 = 1;

impl Player {
    pub(super) fn layout(&self, timeline: &Timeline, area: Rect, ui: &Ui) -> Layout {
        let size = timeline.map.size();
        if self.purpose == Purpose::Showcase {
            return Layout { forest: forest::with_margins(size, area), ..Layout::default() };
        }
        if let Some(debugger) = &self.debugger {
            let ending = (self.told() == timeline.end()).then(|| narration::epilogue(timeline, ui.words));
            let longest = if self.is_at_flag() { Some(timeline.trace.commentary.advice.clone()) } else { ending };
            return debugger.layout(timeline, &longest.unwrap_or_default(), self.inspected.is_some(), area);
        }
        let scale_in = |forest| self.controls.viewport(size, forest, timeline.map.hedgehog().unwrap_or_default()).scale;
        let scale = |wanted| scale_in(self.arrange(timeline, wanted, area).forest);
        let in_detail = self.controls.step > StepSize::Second;
        let mut wanted = Wanted {
            code: timeline.trace.commentary.introduction.is_some(),
            code_strip: false,
            queues: in_detail,
            chart: timeline.has_exploding_queue(),
            card_size: CardSize::Small,
            legend: LegendPlace::Nowhere,
        };
        let strip = Wanted { code: false, code_strip: true, queues: true, ..wanted };
        let has_numbers = |wanted| scale(wanted).detail() >= Detail::Numbers;
        if wanted.code && self.panels.code == Visibility::WhenUseful && !has_numbers(wanted) && has_numbers(strip) {
            wanted = strip;
        }
        let (largest, best) = (scale(wanted), scale(wanted).detail());
        // Each of these is taken if the forest can still show all that it could.
        let mut add = |change: &dyn Fn(Wanted) -> Wanted| {
            let smaller = scale(change(wanted));
            let is_free = smaller == largest || (best > Detail::Merged && smaller.detail() >= best);
            wanted = if is_free { change(wanted) } else { wanted };
            is_free
        };
        let has_legend = add(&|wanted| Wanted { legend: LegendPlace::Above, ..wanted })
            || add(&|wanted| Wanted { legend: LegendPlace::Beside, ..wanted });
        add(&|wanted| Wanted { queues: true, ..wanted });
        let has_code =
            (in_detail || area.width >= 120) && add(&|wanted| Wanted { code: true, code_strip: false, ..wanted });
        if in_detail && !has_code && self.panels.code == Visibility::WhenUseful {
            add(&|wanted| Wanted { code_strip: !wanted.code, ..wanted });
        }
        if area.height >= 27 {
            add(&|wanted| Wanted { card_size: CardSize::Large, ..wanted });
        }
        // Only the hedgehog is worth more than the legend, and then only beside sentences that explain each step.
        let is_explained = best == Detail::Hedgehog && in_detail && self.inspected.is_none();
        if !has_legend && !is_explained {
            wanted.legend = LegendPlace::Above;
        }
        let layout = self.arrange(timeline, wanted, area);
        if self.told() < timeline.end() || layout.sentence.is_empty() {
            return layout;
        }
        // An ending is never cut, and the forest keeps its scale if there is any way.
        let epilogue = narration::epilogue(timeline, ui.words);
        let rows = |width| draw::wrapped(&epilogue, width).len() as u16;
        let below = layout.with_sentence_of(rows(layout.sentence.width), self.panels);
        let beside = [ASIDE, ASIDE * 2 / 3].map(|width| layout.with_sentence_beside(width, rows(width - 1)));
        let mut candidates = [Some(below), beside[0], beside[1], below.without_legend_above()].into_iter().flatten();
        candidates.find(|it| scale_in(it.forest) == scale_in(layout.forest)).unwrap_or(below)
    }

    fn arrange(&self, timeline: &Timeline, wanted: Wanted, area: Rect) -> Layout {
        let trace = &timeline.trace;
        let shows =
            |visibility, wanted| visibility == Visibility::On || (visibility == Visibility::WhenUseful && wanted);
        let mut area = draw::inset(area, 1, 0);
        let air = u16::from(area.height >= 32);
        let mut layout = Layout { header: draw::cut_top(&mut area, 1), ..Layout::default() };
        draw::cut_top(&mut area, air);
        if self.purpose != Purpose::Question {
            layout.scrubber = draw::cut_bottom(&mut area, 1);
            let is_wordy = self.controls.step > StepSize::Second || trace.commentary.introduction.is_some();
            let sentence_rows = match (area.width, is_wordy) {
                _ if self.is_silent => 0,
                (..70, true) => 3,
                (..76, _) | (..150, true) => 2,
                _ => 1,
            };
            // A finding is never cut.
            let finding_rows =
                self.flag.map_or(0, |_| draw::wrapped(&trace.commentary.advice, area.width).len() as u16);
            draw::cut_bottom(&mut area, air);
            layout.sentence = draw::cut_bottom(&mut area, finding_rows.max(sentence_rows));
        }
        if wanted.code_strip {
            layout.code = draw::cut_bottom(&mut area, STRIP_ROWS);
        }
        let rows = |card_size| queues::height(timeline, card_size);
        if shows(self.panels.queues, wanted.queues) && area.height >= rows(CardSize::Small) + 6 {
            draw::cut_bottom(&mut area, air);
            let card_size = if area.height >= rows(wanted.card_size) + 8 { wanted.card_size } else { CardSize::Small };
            layout.queues = draw::cut_bottom(&mut area, rows(card_size));
        }
        draw::cut_bottom(&mut area, air);
        match wanted.legend {
            LegendPlace::Nowhere => {}
            // There the numbers of the columns keep its samples apart from the real cells.
            LegendPlace::Above => {
                let rows = legend::height(area.width);
                layout.legend = draw::cut_top(&mut area, rows);
                draw::cut_top(&mut area, air);
            }
            LegendPlace::Beside => {
                layout.legend = draw::inset(draw::cut_right(&mut area, legend::COLUMN_WIDTH), 0, 1);
                // The forest may fill all that is left.
                draw::cut_left(&mut layout.legend, 1);
            }
        }

        let (has_code, has_chart) = (shows(self.panels.code, wanted.code), shows(self.panels.chart, wanted.chart));
        if (has_code || has_chart) && area.width > code::WIDTH + NARROWEST_FOREST {
            let width = code::width_of(&trace.listing).min((area.width / 2).max(code::WIDTH));
            let mut side = draw::cut_right(&mut area, width);
            draw::cut_right(&mut area, 2 * air);
            let code_rows =
                if has_code { trace.listing.lines.len().min(side.height.into()) as u16 + 1 + air } else { 0 };
            let chart_rows =
                if has_chart { side.height.saturating_sub(code_rows).clamp(chart::LEAST_HEIGHT, 9) } else { 0 };
            let code_rows = code_rows.min(side.height.saturating_sub(chart_rows));
            layout.code = if has_code { draw::cut_top(&mut side, code_rows) } else { layout.code };
            layout.chart = draw::cut_top(&mut side, chart_rows);
            draw::cut_top(&mut side, air);
            layout.about = if has_code && side.height >= 8 && !trace.commentary.explanation.is_empty() {
                side
            } else {
                Rect::ZERO
            };
        }
        layout.forest = area;
        layout
    }
}

impl Layout {
    /// The queues have nothing more to show at the end, so the sentence takes their rows first.
    fn with_sentence_of(mut self, rows: u16, panels: Panels) -> Self {
        let top = self.sentence.bottom().saturating_sub(rows).max(self.forest.y + self.forest.height / 2);
        let Some(gain @ 1..) = self.sentence.y.checked_sub(top) else { return self };
        let mut limit = top;
        self.sentence = Rect { y: top, height: self.sentence.height + gain, ..self.sentence };
        if panels.queues == Visibility::On && !self.queues.is_empty() {
            self.queues.y = self.queues.y.saturating_sub(gain);
            limit = self.queues.y;
        } else {
            self.queues = Rect::ZERO;
        }
        for part in [&mut self.forest, &mut self.code, &mut self.chart, &mut self.about, &mut self.legend] {
            part.height = part.height.min(limit.saturating_sub(part.y));
        }
        self
    }

    /// In a column of its own, or under a legend that has one.
    fn with_sentence_beside(mut self, width: u16, rows: u16) -> Option<Self> {
        let has_column = self.legend.x >= self.forest.right() && self.legend.height >= 2 * rows;
        let mut column = if has_column { self.legend } else { draw::cut_right(&mut self.forest, width) };
        self.sentence = draw::cut_bottom(&mut column, rows);
        if has_column {
            self.legend = column
        } else {
            _ = draw::cut_left(&mut self.sentence, 1)
        }
        Some(self).filter(|it| it.sentence.height == rows && it.sentence.width >= width - 1)
    }

    fn without_legend_above(mut self) -> Option<Self> {
        let rows = self.forest.y.checked_sub(self.legend.y).filter(|_| !self.legend.is_empty())?;
        self.forest = Rect { y: self.legend.y, height: self.forest.height + rows, ..self.forest };
        Some(Self { legend: Rect::ZERO, ..self })
    }
}
