//! Holds a running program to its limits. It counts CPU time, so a busy machine costs a program nothing.

use std::time::{Duration, Instant};

use super::group::ProcessGroup;
use super::limits::Limits;
use super::result::End;

const LOOK_EVERY: Duration = Duration::from_millis(20);
/// A longer gap between two looks is not the program's doing: floodstep was stopped, or the laptop was shut.
const LONGEST_GAP: Duration = Duration::from_millis(200);

pub(super) struct Meter<'a> {
    group: &'a ProcessGroup,
    limits: Limits,
    /// What the group had used before this run. `None` until the first look.
    cpu_before: Option<Duration>,
    pub cpu: Duration,
    /// The most that it was seen to hold.
    pub memory: u64,
    last_look: Instant,
    elapsed: Duration,
    asleep: Duration,
}

impl<'a> Meter<'a> {
    pub(super) fn new(group: &'a ProcessGroup, limits: Limits) -> Self {
        let zero = Duration::ZERO;
        Self {
            group,
            limits,
            cpu_before: Some(zero),
            cpu: zero,
            memory: 0,
            last_look: Instant::now(),
            elapsed: zero,
            asleep: zero,
        }
    }

    /// For a group that has done other work before. A run that ends before the first look is not measured at all.
    pub(super) fn from_now_on(group: &'a ProcessGroup, limits: Limits) -> Self {
        Self { cpu_before: None, ..Self::new(group, limits) }
    }

    /// The limit that the program has run into, if any. It is cheap to ask often.
    pub(super) fn overrun(&mut self) -> Option<End> {
        let gap = Some(self.last_look.elapsed()).filter(|gap| *gap >= LOOK_EVERY)?.min(LONGEST_GAP);
        (self.last_look, self.elapsed) = (Instant::now(), self.elapsed + gap);
        let used = self.group.usage().unwrap_or_default();
        if self.group.has_too_many(used) {
            return Some(End::TooManyTasks);
        }
        self.memory = self.memory.max(used.memory);
        if used.memory > self.limits.memory {
            return Some(End::OutOfMemory);
        }
        let Some(cpu) = used.cpu else { return (self.elapsed > self.limits.wall()).then_some(End::OutOfTime) };
        let cpu = cpu.saturating_sub(*self.cpu_before.get_or_insert(cpu));
        if cpu <= self.cpu && self.group.is_awake() != Some(true) {
            self.asleep += gap;
        } else if !cfg!(target_os = "linux") {
            // Elsewhere sleeping cannot be told from waiting for a core, so only an unbroken stall counts.
            self.asleep = Duration::ZERO;
        }
        self.cpu = self.cpu.max(cpu);
        let overruns =
            [(self.cpu > self.limits.time, End::OutOfTime), (self.asleep > self.limits.sleep(), End::Asleep)];
        overruns.into_iter().find_map(|(is_over, end)| is_over.then_some(end))
    }
}
