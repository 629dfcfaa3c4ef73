//! Each event is stored as one small number, the code of its form.

use rustc_hash::FxHashMap;

use crate::engine::{Cell, Side};
use crate::map::Direction;
use crate::runs::trace::{LineNumber, QueueId, Reason};

/// What many events have in common. A run of millions of events has a few dozen forms.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Form {
    pub side: Side,
    pub line: Option<LineNumber>,
    pub kind: FormKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum FormKind {
    Loop(QueueId, bool),
    Push(Option<QueueId>),
    Pop(Option<QueueId>),
    Drop(Option<QueueId>),
    /// The cell lies beside the one that its side popped last.
    TurnDownBeside(Direction, Reason),
    TurnDownAt(Cell, Reason),
}

impl Form {
    /// One number that tells it from every other form. Looking that up is several times faster.
    #[inline(always)]
    fn key(self) -> u64 {
        let number = |queue: Option<QueueId>| queue.map_or(0, |queue| queue.0 + 1);
        let (kind, detail, subject) = match self.kind {
            FormKind::Loop(queue, saves_size) => (0, u8::from(saves_size), queue.0),
            FormKind::Push(queue) => (1, 0, number(queue)),
            FormKind::Pop(queue) => (2, 0, number(queue)),
            FormKind::Drop(queue) => (3, 0, number(queue)),
            FormKind::TurnDownBeside(direction, reason) => (4, reason as u8, direction as u32),
            FormKind::TurnDownAt(cell, reason) => (5, reason as u8, cell.index() as u32),
        };
        let line = self.line.map_or(0, |line| line.0);
        u64::from(subject) << 32 | u64::from(line) << 8 | u64::from(detail << 4 | kind << 1 | self.side as u8)
    }
}

#[derive(Clone, Debug, Default)]
pub(super) struct Forms {
    by_code: Vec<Form>,
    codes: FxHashMap<u64, u32>,
}

impl Forms {
    pub(super) fn get(&self, code: u32) -> Form {
        self.by_code[code as usize]
    }

    #[inline(always)]
    pub(super) fn code_of(&mut self, form: Form) -> u32 {
        self.codes.get(&form.key()).copied().unwrap_or_else(|| self.add(form))
    }

    #[cold]
    fn add(&mut self, form: Form) -> u32 {
        let code = self.by_code.len() as u32;
        self.by_code.push(form);
        self.codes.insert(form.key(), code);
        code
    }
}
