//! A map is answered rightly alone, and wrongly after another. This finds what the other has left behind.

use std::collections::HashMap;

use super::evidence::Evidence;
use super::fault::{Fault, Found, Kind, Value};
use crate::checker::probe::{Action, Replay};

/// Holds each site's events against those of the run `alone`, up to where the two runs part.
pub(super) fn leftover(evidence: &Evidence, alone: &Replay) -> Option<Fault> {
    let mut usual: HashMap<_, Vec<&Action>> = HashMap::new();
    alone.events.iter().rev().for_each(|event| usual.entry(event.site).or_default().push(&event.action));
    let found = |action: &Action| match *action {
        Action::Take(cell) => Some(Found::Entry(cell)),
        Action::Size(size) => Some(Found::Size(size)),
        Action::Read(cell, value) => Some(Found::Value(cell, Value::Number(value?))),
        _ => None,
    };
    let mut suspect = None;
    for (index, event) in evidence.run.events.iter().enumerate() {
        let other = usual.get_mut(&event.site).and_then(Vec::pop);
        if other == Some(&event.action) {
            continue;
        }
        suspect = found(&event.action).map(|own| (index, own, other.and_then(found))).or(suspect);
        // A value may differ and do no harm, as where a program marks its cells with the number of the case.
        if let (Some((index, own, alone)), Action::Test(_) | Action::Take(_) | Action::Size(_)) =
            (suspect, &event.action)
        {
            let (site, reading) = (evidence.site_of(index), evidence.reading(index));
            let spelled = |found| match (found, reading.as_ref().map(|it| it.value)) {
                (Found::Value(cell, Value::Number(code)), Some(Value::Symbol(_)))
                    if let Ok(byte @ b'!'..=b'~') = u8::try_from(code) =>
                {
                    Found::Value(cell, Value::Symbol(byte.into()))
                }
                _ => found,
            };
            let declared = evidence
                .variables
                .named(&site.name)
                .find(|it| it.scope.is_some())
                .map_or(site.line, |it| it.target.line());
            let step = evidence.run.expansions.iter().find(|it| it.events.end > index).map(|it| it.step);
            return Kind::LeftoverState {
                name: site.name.clone(),
                at: site.line,
                found: spelled(own),
                alone: alone.map(spelled),
            }
            .at(declared, step);
        }
    }
    None
}
