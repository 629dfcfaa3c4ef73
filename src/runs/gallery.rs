//! The built-in maps.

use crate::map::{Map, Problem};
use crate::read::read_all;
use crate::text::{Phrase, Words};

pub(crate) struct BuiltIn {
    pub name: &'static str,
    /// What the map shows.
    pub blurb: Phrase,
    pub text: &'static str,
    /// The name of its judge, if its symbols do not tell that.
    judge: &'static str,
}

macro_rules! built_in {
    ($($name:literal $blurb:ident $(for $judge:literal)?;)*) => {
        &[$(BuiltIn { name: $name, blurb: Words::$blurb, judge: concat!($($judge)?), text: include_str!(concat!("../../maps/", $name, ".txt")) }),*]
    };
}

/// The first is the one that opens by default.
pub(crate) static GALLERY: &[BuiltIn] = built_in! {
    "two-ways" map_two_ways;
    "beaver-valley" map_beaver_valley;
    "first-steps" map_first_steps;
    "lost-tie" map_lost_tie;
    "photo-finish" map_photo_finish;
    "four-springs" map_four_springs;
    "dry-day" map_dry_day;
    "cut-off" map_cut_off;
    "walled-in" map_walled_in;
    "long-ridge" map_long_ridge;
    "ring-dikes" map_ring_dikes;
    "ripples" map_ripples;
    "hedge-maze" map_hedge_maze;
    "boulder-field" map_boulder_field;
    "small-maze" map_small_maze for "boj2178";
    "false-lead" map_false_lead for "boj2178";
    "labyrinth" map_labyrinth for "cses1193";
    "no-way-out" map_no_way_out for "cses1193";
    "tomato-box" map_tomato_box for "boj7576";
    "odd-one-out" map_odd_one_out for "boj7576";
    "big-harvest" map_big_harvest for "boj7576";
};

impl BuiltIn {
    pub(crate) fn named(name: &str) -> Option<&'static Self> {
        GALLERY.iter().find(|built_in| built_in.name == name)
    }

    pub(crate) fn nearest(name: &str) -> Option<&'static Self> {
        let likeness =
            |built_in: &Self| strsim::jaro_winkler(name, built_in.name) + f64::from(built_in.name.contains(name));
        GALLERY.iter().max_by(|one, other| likeness(one).total_cmp(&likeness(other)))
    }

    /// The one that opens if no map is given.
    pub(crate) fn showpiece(problem: Option<&Problem>) -> &'static Self {
        GALLERY.iter().find(|built_in| built_in.problem() == problem).unwrap_or(&GALLERY[0])
    }

    /// The maps that a judge can be given.
    pub(crate) fn all_for(problem: &'static Problem) -> impl Iterator<Item = (&'static str, Map)> {
        let staged = move |map: Map| map.restaged(problem).filter(|_| map.problem().is_race() == problem.is_race());
        GALLERY.iter().filter_map(move |built_in| Some((built_in.name, staged(built_in.map()?)?)))
    }

    pub(crate) fn problem(&self) -> Option<&'static Problem> {
        Problem::named(self.judge)
    }

    pub(crate) fn map(&self) -> Option<Map> {
        read_all(self.text.as_bytes(), self.problem()).ok()?.maps.pop()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::runs::generate::a_late_start_loses;
    use crate::runs::timeline::Fate::{CutOff, Escapes, WalledIn};
    use crate::runs::timeline::Truth;

    #[test]
    fn each_map_is_plain_and_ends_as_its_blurb_says() {
        let fates = [
            Escapes(11),
            Escapes(18),
            Escapes(3),
            CutOff,
            Escapes(8),
            Escapes(23),
            Escapes(24),
            CutOff,
            WalledIn,
            Escapes(25),
            Escapes(54),
            Escapes(78),
            Escapes(93),
            Escapes(65),
            Escapes(13),
            Escapes(28),
            Escapes(22),
            WalledIn,
            Escapes(6),
            WalledIn,
            Escapes(23),
        ];
        let files = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("maps").read_dir().unwrap().count();
        assert_eq!((GALLERY.len(), files), (fates.len(), fates.len()));
        for (built_in, fate) in GALLERY.iter().zip(fates) {
            let map = built_in.map().unwrap();
            assert_eq!(map.to_string(), built_in.text.replace('\r', ""));
            assert_eq!(Truth::of(&map).fate, fate, "{}", built_in.name);
        }
        assert!(a_late_start_loses(&BuiltIn::named("photo-finish").unwrap().map().unwrap()));
    }

    #[test]
    fn a_misspelt_name_finds_its_map() {
        assert_eq!(
            ["fist-steps", "hedge", "photofinish"].map(|name| BuiltIn::nearest(name).unwrap().name),
            ["first-steps", "hedge-maze", "photo-finish"]
        );
    }
}
