//! Where the player's parts go. The forest comes first, and a panel appears when the step size or spare room calls for it.

use ratatui::layout::Rect;

use super::{Player, Use};
use crate::timeline::{StepSize, Timeline};
use crate::tui::draw;
use crate::tui::forest::{self, Scale};
use crate::tui::keys::Panel;
use crate::tui::panels::queues::Bulk;
use crate::tui::panels::{chart, code, legend, queues};
use crate::tui::ui::Ui;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(in crate::tui) enum Showing {
    #[default]
    WhenUseful,
    On,
    Off,
}

#[derive(Clone, Copy, Debug, Default)]
pub(in crate::tui) struct Panels {
    pub code: Showing,
    pub queues: Showing,
    pub chart: Showing,
}

impl Panels {
    pub(in crate::tui) const NONE: Self = Self { code: Showing::Off, queues: Showing::Off, chart: Showing::Off };

    pub(super) fn toggle(&mut self, panel: Panel, layout: &Layout) {
        let (showing, area) = match panel {
            Panel::Code => (&mut self.code, layout.code),
            Panel::Queues => (&mut self.queues, layout.queues),
            Panel::Chart => (&mut self.chart, layout.chart),
        };
        *showing = if area.is_empty() || (panel == Panel::Code && area.height == STRIP_ROWS) {
            Showing::On
        } else {
            Showing::Off
        };
    }

    pub(super) fn toggle_all(&mut self, layout: &Layout) {
        let is_bare = [layout.code, layout.queues, layout.chart].iter().all(|area| area.is_empty());
        *self = if is_bare {
            Self { code: Showing::On, queues: Showing::On, chart: Showing::WhenUseful }
        } else {
            Self::NONE
        };
    }
}

/// A part that is not shown has an empty area.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Layout {
    pub header: Rect,
    pub forest: Rect,
    pub code: Rect,
    pub chart: Rect,
    /// The algorithm's explanation.
    pub about: Rect,
    pub queues: Rect,
    pub legend: Rect,
    pub sentence: Rect,
    pub scrubber: Rect,
}

/// Which panels are called for, unless the viewer has said otherwise.
#[derive(Clone, Copy)]
struct Wanted {
    code: bool,
    /// The line that has just run, where there is no room for more.
    code_strip: bool,
    queues: bool,
    chart: bool,
    bulk: Bulk,
    is_legend_beside: bool,
}

const NARROWEST_FOREST: u16 = 24;
/// A heading, and one line of code.
const STRIP_ROWS: u16 = 2;

impl Player {
    pub(super) fn layout(&self, timeline: &Timeline, area: Rect, ui: &Ui) -> Layout {
        if self.purpose == Use::Showcase {
            return Layout { forest: forest::with_margins(timeline.map.size(), area), ..Layout::default() };
        }
        let in_detail = self.step > StepSize::Second;
        let is_introduced = timeline.trace.commentary.introduction.is_some();
        let scale = |wanted| Scale::fitting(timeline.map.size(), self.arrange(timeline, wanted, area, ui).forest);
        let mut wanted = Wanted {
            code: in_detail || is_introduced,
            code_strip: false,
            queues: in_detail,
            chart: timeline.has_exploding_queue(),
            bulk: Bulk::Small,
            is_legend_beside: false,
        };
        // On the smallest tiles there is no room for the entries' labels.
        let strip = Wanted { code: false, code_strip: true, ..wanted };
        let has_labels = |wanted| matches!(scale(wanted), Scale::Tiles(2..));
        if in_detail
            && !is_introduced
            && self.panels.code == Showing::WhenUseful
            && !has_labels(wanted)
            && has_labels(strip)
        {
            wanted = strip;
        }
        let beside = Wanted { is_legend_beside: true, ..wanted };
        if scale(wanted).merges_cells() && !scale(beside).merges_cells() {
            wanted = beside;
        }
        // Each of these is taken if the forest stays as large as it was, or large enough.
        let is_roomy = area.width >= 120 && area.height >= 29;
        let mut add = |change: fn(Wanted) -> Wanted, enough: u16| {
            let smaller = scale(change(wanted));
            if smaller == scale(wanted) || matches!(smaller, Scale::Tiles(height) if height >= enough) {
                wanted = change(wanted);
            }
        };
        if is_roomy {
            add(|wanted| Wanted { queues: true, ..wanted }, 3);
            add(|wanted| Wanted { code: true, code_strip: false, ..wanted }, 6);
        }
        add(|wanted| Wanted { bulk: Bulk::Large, ..wanted }, 3);
        self.arrange(timeline, wanted, area, ui)
    }

    fn arrange(&self, timeline: &Timeline, wanted: Wanted, area: Rect, ui: &Ui) -> Layout {
        let trace = &timeline.trace;
        let shows = |showing, wanted| showing == Showing::On || (showing == Showing::WhenUseful && wanted);
        let mut area = draw::inset(area, 1, 0);
        let air = u16::from(area.height >= 32);
        let mut layout = Layout { header: draw::cut_top(&mut area, 1), ..Layout::default() };
        draw::cut_top(&mut area, air);
        if self.purpose != Use::Question {
            layout.scrubber = draw::cut_bottom(&mut area, 1);
            let sentence_rows =
                match (area.width, self.step > StepSize::Second || trace.commentary.introduction.is_some()) {
                    (..70, true) => 3,
                    (..76, _) | (..116, true) => 2,
                    _ => 1,
                };
            // A finding is never cut.
            let finding_rows =
                self.flag.map_or(0, |_| draw::wrapped(&trace.commentary.advice, area.width).len() as u16);
            let sentence_rows = finding_rows.max(sentence_rows);
            draw::cut_bottom(&mut area, air);
            layout.sentence = draw::cut_bottom(&mut area, sentence_rows);
        }
        if wanted.code_strip {
            layout.code = draw::cut_bottom(&mut area, STRIP_ROWS);
        }
        let has_queues =
            shows(self.panels.queues, wanted.queues) && area.height >= queues::height(trace, Bulk::Small) + 6;
        if has_queues {
            draw::cut_bottom(&mut area, air);
            let bulk = if area.height >= queues::height(trace, wanted.bulk) + 8 { wanted.bulk } else { Bulk::Small };
            layout.queues = draw::cut_bottom(&mut area, queues::height(trace, bulk));
        }
        draw::cut_bottom(&mut area, air);
        // Above the forest, the numbers of the columns keep its samples apart from the real cells.
        let legend_rows = legend::height(&self.legend(timeline, ui), area.width);
        if wanted.is_legend_beside {
            layout.legend = draw::inset(draw::cut_right(&mut area, legend::COLUMN_WIDTH), 0, 1);
        } else {
            layout.legend = draw::cut_top(&mut area, legend_rows);
            draw::cut_top(&mut area, air);
        }

        let (has_code, has_chart) = (shows(self.panels.code, wanted.code), shows(self.panels.chart, wanted.chart));
        if (has_code || has_chart) && area.width > code::WIDTH + NARROWEST_FOREST {
            let least = code::WIDTH + 4 * u16::from(area.width >= 120);
            let width = code::width_of(&trace.listing).min(area.width / 2).max(least);
            let mut side = draw::cut_right(&mut area, width);
            draw::cut_right(&mut area, 1 + air);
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
