//! What has been learned of one program's ways, with which any of its logs can be read.

use std::collections::HashSet;

use super::decoder::{Decoder, Observed};
use super::event::{Action, Event};
use super::looks::Looks;
use super::record::records;
use super::replay::{Replay, replay};
use super::roles::Roles;
use super::site::{SiteId, Sites};
use super::times::{TimeGrid, time_grids};
use super::value::spelled;
use crate::checker::lang::{Syntax, Tree};
use crate::engine::{Outcome, Side};
use crate::map::{Map, Tile};
use crate::runs::algorithms::Storage;

/// One run of a probed copy.
pub(crate) struct Recording {
    pub map: Map,
    pub log: String,
    /// What it has logged on the maps before this one.
    pub earlier_log: String,
    pub output: String,
    /// Empty if only its end was kept.
    pub errors: String,
    /// The answer that it gave, if it ended well.
    pub claim: Option<Outcome>,
    /// Whether it was stopped because its log was full or its time was up. That says nothing against the program.
    pub is_cut_short: bool,
}

/// Why the steps of a program cannot be shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Obstacle {
    Language,
    /// It does not build with probes in it.
    Rewriting,
    /// Nothing in it was seen to grow from this side's start.
    NoSearch(Side),
    /// With probes it prints something else.
    Unsteady,
    /// The steps that were seen do not lead to its answer.
    Incoherent,
}

pub(crate) struct Model {
    /// Of the source without probes.
    pub tree: Tree,
    pub sites: Sites,
    pub(super) looks: Looks,
    pub(super) decoder: Decoder,
    pub(super) time_grids: Vec<TimeGrid>,
    pub roles: Roles,
    /// The runs on the calibration maps, with their answers.
    pub calibration: Vec<(Replay, Option<Outcome>)>,
    /// The sites that ran on a calibration map, whether or not their numbers were cells.
    pub has_run: HashSet<SiteId>,
    /// Whether a side moves, by its answers or its marks, and its steps were not made out.
    pub hides_a_side: bool,
}

fn observed(recording: &Recording, sites: &Sites) -> Observed {
    Observed { map: recording.map.clone(), records: records(&recording.log, sites) }
}

impl Model {
    /// From its runs on the calibration maps.
    pub(crate) fn learn(tree: Tree, sites: Sites, looks: Looks, recordings: &[Recording]) -> Self {
        let runs: Vec<Observed> = recordings.iter().map(|recording| observed(recording, &sites)).collect();
        let constants = tree.root().descendants().filter_map(Syntax::integer).collect();
        let decoder = Decoder::learn(&runs, &sites, &constants);
        let events: Vec<_> = runs.iter().map(|run| decoder.events(run, &sites)).collect();
        let by_map: Vec<_> = runs.iter().zip(&events).map(|(run, events)| (&run.map, &events[..])).collect();
        let roles = Roles::learn(&by_map, &sites);
        let replayed = |(it, events): (&Recording, _)| (replay(&it.map, events, it.claim, &sites, &roles), it.claim);
        let calibration: Vec<(Replay, _)> = recordings.iter().zip(events).map(replayed).collect();
        let has_run = runs.iter().flat_map(|run| &run.records).map(|record| record.site).collect();
        let time_grids = time_grids(calibration.iter().map(|(run, _)| run), &sites, &roles);
        Self { tree, sites, looks, time_grids, decoder, roles, calibration, has_run, hides_a_side: false }
    }

    pub(crate) fn replay(&self, recording: &Recording) -> Replay {
        let events = self.decoder.events(&observed(recording, &self.sites), &self.sites);
        replay(&recording.map, events, recording.claim, &self.sites, &self.roles)
    }

    /// An entry that is pushed, as the program holds it.
    pub(crate) fn entry(&self, push: &Event) -> Option<String> {
        spelled(&push.fields, self.looks.leading_ints, &self.tree.grammar.spelling)
    }

    /// The side that takes no step, for all that is known, if the other was seen to.
    pub(crate) fn missing_side(&self) -> Option<Side> {
        let steps = |side| {
            self.roles.sees(side)
                || self.calibration.iter().any(|(run, _)| run.visits_of(side).any(|it| it.parent.is_some()))
        };
        Side::all_of(self.calibration.first()?.0.map.problem())
            .find(|side| !steps(*side))
            .filter(|_| !self.hides_a_side && Side::BOTH.into_iter().any(|side| self.roles.sees(side)))
    }

    /// Whether it writes a side's symbol onto open ground, though no steps could be made of that.
    pub(super) fn draws(&self, side: Side) -> bool {
        self.calibration.iter().any(|(run, _)| {
            let symbol = Some(run.map.problem().symbol(side.source()) as i64);
            let is_drawn = |it: &Event| matches!(it.action, Action::Write(cell, value) if value == symbol && cell.tile(&run.map) == Some(Tile::Open));
            run.events.iter().any(is_drawn)
        })
    }

    /// How the program keeps its entries.
    pub(crate) fn storage(&self) -> Storage {
        match self.calibration.iter().any(|(run, _)| run.is_queue_shared) {
            _ if let Some(side) = self.calibration.first().and_then(|(run, _)| Side::lone(run.map.problem())) => {
                Storage::QueueAlone(side)
            }
            _ if self.roles.has_table => Storage::Table,
            true => Storage::OneQueue,
            false => Storage::TwoQueues,
        }
    }

    /// Why a replay is no fair picture of the program, if it is not.
    pub(crate) fn obstacle(&self, run: &Replay, claim: Option<Outcome>, is_right: bool) -> Option<Obstacle> {
        let leader = Side::leading(run.map.problem());
        let has_set_out = !is_right && run.visits_of(leader).any(|visit| visit.site.is_some());
        if !self.roles.sees(leader) && !has_set_out {
            return Some(Obstacle::NoSearch(leader));
        }
        let is_water_unseen = self.calibration.iter().all(|(run, _)| run.visits_of(Side::Water).next().is_none());
        if run.map.springs().next().is_some() && !self.roles.sees(Side::Water) && is_water_unseen {
            return Some(Obstacle::NoSearch(Side::Water));
        }
        // A right answer must follow from the steps, or they have been misread. A wrong run's are trusted unless that
        // is so on every calibration map with an answer, and then they would only blame the program for our mistake.
        let is_misread = |run: &Replay, claim| {
            let Some(Outcome::Escaped { seconds }) = claim else { return false };
            run.goal.map(|goal| run[goal].second) != Some(seconds) && !(run.expansions.is_empty() && seconds <= 1)
        };
        let goes_through_rock = |run: &Replay| {
            let route = run.goal.into_iter().flat_map(|goal| run.ancestry(&run[goal]));
            route.into_iter().any(|it| it.cell.tile(&run.map) == Some(Tile::Rock))
        };
        let mut escapes =
            self.calibration.iter().filter(|(run, _)| Outcome::of(&run.map) != Outcome::Trapped).peekable();
        let is_always_misread = escapes.peek().is_some()
            && escapes.all(|(run, claim)| {
                *claim == Some(Outcome::of(&run.map)) && (is_misread(run, *claim) || goes_through_rock(run))
            });
        // Marks that a right search makes on rock are those of a list of neighbours, and no steps.
        let marks_rock = |(run, claim): &(Replay, Option<Outcome>)| {
            *claim == Some(Outcome::of(&run.map))
                && run.visits_of(leader).any(|it| !it.is_queued && it.cell.tile(&run.map) == Some(Tile::Rock))
        };
        let is_in_doubt = if is_right { is_misread(run, claim) } else { is_always_misread };
        (is_in_doubt || self.calibration.iter().all(marks_rock)).then_some(Obstacle::Incoherent)
    }
}
