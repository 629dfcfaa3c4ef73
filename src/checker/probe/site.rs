//! The places in a source that get a probe.

use std::ops::{Index, Range};

use crate::runs::trace::LineNumber;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct SiteId(pub usize);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum SiteKind {
    /// `a[i][j]`
    Read,
    /// `a[i][j] = x`
    Write,
    /// `a[i]`, which may be a hand-made queue or a grid in one row.
    Load,
    /// `a[i] = x`
    Store,
    /// `q.push(x)`, or `q = [x]`
    Put,
    /// `seen.add(x)`
    Mark,
    /// `q.pop()`, or `for x in q`
    Take,
    /// `q.front()`
    Peek,
    /// An argument of a function that calls itself.
    Call,
    /// The end of such a call.
    Return,
    /// `size = len(q)`
    Size,
    /// One operand of a condition.
    Test,
    /// The same in the head of a loop.
    LoopTest,
    Print,
}

/// Which of a site's values a probe sees.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Operand {
    FirstIndex,
    SecondIndex,
    Value,
}

impl Operand {
    pub(crate) const ALL: [Self; 3] = [Self::FirstIndex, Self::SecondIndex, Self::Value];

    /// The number that the probe writes into the log.
    pub(crate) fn probe(self, site: SiteId) -> usize {
        site.0 * Self::ALL.len() + self as usize
    }

    pub(crate) fn of_probe(probe: usize) -> (SiteId, Self) {
        (SiteId(probe / Self::ALL.len()), Self::ALL[probe % Self::ALL.len()])
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Site {
    pub kind: SiteKind,
    pub line: LineNumber,
    /// The variable that it works on. A test and a print have none.
    pub name: String,
    /// Its bytes in the source.
    pub span: Range<usize>,
    /// Whether it is a put that makes its queue anew, as `q = [x]` does.
    pub replaces: bool,
    /// Which operands have a probe.
    pub has: [bool; Operand::ALL.len()],
    /// The head of the innermost loop round it.
    pub loop_line: Option<LineNumber>,
    pub loop_span: Option<Range<usize>>,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Sites(pub Vec<Site>);

impl Sites {
    pub(crate) fn iter(&self) -> impl DoubleEndedIterator<Item = (SiteId, &Site)> {
        self.0.iter().enumerate().map(|(index, site)| (SiteId(index), site))
    }
}

impl Index<SiteId> for Sites {
    type Output = Site;

    fn index(&self, id: SiteId) -> &Site {
        &self.0[id.0]
    }
}
