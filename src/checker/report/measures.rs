//! What was counted and timed, in words.

use std::time::Duration;

use crate::checker::judge::{Group, Growth, InCommon, MapTrait, Shape};
use crate::checker::pipeline::Unfinished;
use crate::checker::run::Stage;
use crate::engine::Side;
use crate::map::Tile;
use crate::text::Words;
use crate::view::narration::side;

impl Stage {
    pub(crate) fn describe(self, words: Words) -> String {
        match self {
            Self::Building => words.stage_building(),
            Self::Searching { .. } => words.stage_searching(),
            Self::Shrinking => words.stage_shrinking(),
            Self::Explaining => words.stage_explaining(),
            Self::Grading { .. } => words.stage_grading(),
            Self::Following => words.stage_following(),
            Self::Fixing => words.stage_fixing(),
        }
    }
}

impl MapTrait {
    fn describe(self, words: Words) -> String {
        match self {
            Self::SeveralSprings => words.only_several_springs(),
            Self::NoWater => words.only_no_water(),
            Self::NotSquare => words.only_not_square(),
            Self::LongAnswer => words.only_long_answer(Self::LONG),
            Self::StartOnBorder => words.only_start_on_border(),
        }
    }
}

impl InCommon {
    pub(crate) fn describe(&self, words: Words) -> String {
        let traits: Vec<String> = self.traits.iter().map(|map_trait| map_trait.describe(words)).collect();
        let text = words.fails_only(self.failed, self.tried, &traits.join(&words.and_only()));
        match self.traits.contains(&MapTrait::StartOnBorder) && words.problem().has_exits() {
            true => format!("{text} {} {}", words.kind_start_not_tested(), words.see_lesson("pitfalls")),
            false => text,
        }
    }
}

impl Growth {
    pub(crate) fn describe(&self, words: Words) -> String {
        const SHOWN: usize = 4;
        /// A shorter time is mostly noise.
        const MEASURABLE: Duration = Duration::from_millis(10);
        /// A factor near a BFS's 4 says nothing of the larger maps, on which it has failed.
        const CLEARLY_WORSE: f64 = 6.0;
        let shown = self.times.iter().skip(self.times.len().saturating_sub(SHOWN));
        let list: Vec<String> =
            shown.map(|(side, time)| words.time_on(*side, &format!("{:.2}", time.as_secs_f64()))).collect();
        let mut text = words.time_grows(&list.join(", "));
        // The time on the smallest map is that of starting up.
        if let [(_, start), .., (_, before), (_, last)] = self.times[..]
            && before > start + MEASURABLE
        {
            let factor = last.saturating_sub(start).div_duration_f64(before - start);
            if factor >= CLEARLY_WORSE {
                text = format!("{text} {}", words.time_factor(factor.round() as u64));
            }
        }
        text
    }
}

impl Shape {
    pub(crate) fn describe(self, words: Words) -> String {
        let inside = match self {
            Self::Open | Self::Walled if !words.problem().has(Tile::Start) => words.shape_one_spring(),
            Self::Chase if !words.problem().has(Tile::Start) => words.shape_row_of_springs(),
            Self::Open => words.shape_open(),
            Self::Winding => words.shape_winding(),
            Self::Springs => words.shape_springs(),
            Self::Walled => words.shape_walled(),
            Self::Chase => words.shape_chase(),
            Self::Apart => words.shape_apart(),
        };
        if words.problem().has_exits() { format!("{inside} {}", words.shape_in_a_wall()) } else { inside }
    }
}

impl Group {
    /// Its heading in the table, in two lines.
    pub(crate) fn heading(self, words: Words) -> String {
        use Words as W;
        let headings = [
            W::group_samples,
            W::group_edges,
            W::group_ties,
            W::group_springs,
            W::group_dry,
            W::group_full,
            W::group_all,
        ];
        headings[self as usize](words)
    }
}

impl Unfinished {
    pub(crate) fn describe(&self, words: Words) -> String {
        let rows = self.wrong_on.as_ref().map(|map| map.text_rows().collect::<Vec<_>>().join("/"));
        let done = match (self.missing, rows, self.wrong_time) {
            (Side::Water, None, _) => words.half_hedgehog_right(self.maps),
            (Side::Water, Some(rows), _) => words.half_hedgehog_wrong(&rows),
            (Side::Hedgehog, Some(rows), Some((cell, Some(due), Some(own)))) => {
                words.half_water_wrong(&rows, cell, due, own)
            }
            (Side::Hedgehog, Some(rows), Some((cell, Some(due), None))) => words.half_water_missing(&rows, cell, due),
            (Side::Hedgehog, Some(rows), Some((cell, None, own))) => {
                let tile = self.wrong_on.as_ref().and_then(|map| cell.tile(map)).unwrap_or(Tile::Open);
                words.half_water_astray(&rows, cell, words.problem().symbol(tile), own.unwrap_or(0))
            }
            (Side::Hedgehog, ..) => words.half_water_right(self.maps),
        };
        let missing = &side(self.missing, words);
        format!("{done} {}", if self.is_absent { words.half_absent(missing) } else { words.half_unseen(missing) })
    }
}
