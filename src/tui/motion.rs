//! The time between two steps, in which things glide.

use std::time::Duration;

use super::keys::Way;
use super::transport::Speed;
use crate::runs::timeline::{StepSize, Timeline};
use crate::runs::trace::{BySide, Moment};
use crate::view::scene::Share;

/// The time between two pictures.
const FRAME: Duration = Duration::from_millis(30);
const BY_KEY: Duration = Duration::from_millis(120);
/// The time in which a route is drawn back from its goal.
const FINALE: Duration = Duration::from_millis(1200);

/// A step on its way. `M` is a point in the run's time.
#[derive(Clone, Copy, Debug)]
pub(super) struct Glide<M> {
    /// The earlier point and the later one.
    pub ends: [M; 2],
    pub share: Share,
}

impl Glide<Moment> {
    /// Each side's share of the forest's change.
    pub(super) fn shares(self, timeline: &Timeline, size: StepSize) -> BySide<Share> {
        // Within a pop the entry travels first, and the pushed cells travel last.
        let share = if size >= StepSize::Pop { self.share.within(0.15, 0.75) } else { self.share };
        share.by_side(timeline, self.ends)
    }
}

#[derive(Clone, Copy, Debug)]
struct Movement<M> {
    ends: [M; 2],
    way: Way,
    elapsed: Duration,
    length: Duration,
    /// The time that the run's ending takes after the step.
    finale: Duration,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Motion<M> {
    is_on: bool,
    movement: Option<Movement<M>>,
}

/// What brought a step about.
#[derive(Clone, Copy, Debug)]
pub(super) enum Trigger {
    Key(Way),
    Playing(Speed),
}

impl<M: Copy + PartialEq> Motion<M> {
    pub(super) fn new(is_on: bool) -> Self {
        Self { is_on, movement: None }
    }

    /// Begins the step from one point to the next. `end` is where the run has its finale, if it has one.
    pub(super) fn begin(&mut self, [from, to]: [M; 2], end: Option<M>, trigger: Trigger) {
        let (way, length, elapsed) = match trigger {
            // The key's own frame already shows a change.
            Trigger::Key(way) => (way, BY_KEY, FRAME / 2),
            Trigger::Playing(speed) => (Way::On, speed.time_to_glide(), Duration::ZERO),
        };
        let ends = if way == Way::On { [from, to] } else { [to, from] };
        let finale = if Some(to) == end { FINALE } else { Duration::ZERO };
        self.movement = (self.is_on && from != to).then_some(Movement { ends, way, elapsed, length, finale });
        self.advance(Duration::ZERO);
    }

    pub(super) fn finish(&mut self) {
        self.movement = None;
    }

    pub(super) fn advance(&mut self, elapsed: Duration) {
        self.movement = self
            .movement
            .map(|movement| Movement { elapsed: movement.elapsed + elapsed, ..movement })
            .filter(|movement| movement.elapsed < movement.length + movement.finale);
    }

    pub(super) fn glide(&self) -> Option<Glide<M>> {
        let Movement { ends, way, elapsed, length, .. } = self.movement.filter(|it| it.elapsed < it.length)?;
        let share = Share::new(elapsed.div_duration_f64(length));
        Some(Glide { ends, share: if way == Way::On { share } else { share.reversed() } })
    }

    /// The point that the words tell of, when the state is at `now`. They change only once the picture has arrived.
    pub(super) fn told(&self, now: M) -> M {
        let moving = self.movement.filter(|it| it.elapsed < it.length);
        moving.map_or(now, |it| it.ends[usize::from(it.way == Way::Back)])
    }

    /// How far the finale has got. Where none is playing, it is over.
    pub(super) fn finale(&self) -> Share {
        let movement = self.movement.filter(|it| !it.finale.is_zero());
        movement.map_or(Share::ALL, |it| Share::new(it.elapsed.saturating_sub(it.length).div_duration_f64(it.finale)))
    }

    /// When the next picture is due, given when the next step is.
    pub(super) fn wake_in(&self, next_step: Option<Duration>) -> Option<Duration> {
        let next_frame = self.movement.map(|movement| FRAME.min(movement.length + movement.finale - movement.elapsed));
        next_frame.into_iter().chain(next_step).min()
    }
}
