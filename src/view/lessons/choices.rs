//! A question with a few answers to choose from, each with a reply of its own.

use crate::text::{RichText, Words};

#[derive(Clone, Debug)]
pub(crate) struct Choices {
    pub question: RichText,
    pub texts: Vec<RichText>,
    /// One for each text. That of the right one says why it is right.
    pub replies: Vec<RichText>,
    pub right: usize,
    /// The distances in a queue, if the answers are its entries.
    pub queue: Option<Vec<u16>>,
}

impl Choices {
    /// Each has a digit for its key.
    pub(crate) const MOST: usize = 9;

    /// Asks for the entry that no breadth-first search could have in this queue. `None` unless there is exactly one.
    pub(super) fn of_queue(queue: &[u16], why: Option<RichText>, words: Words) -> Option<Self> {
        let without = |index: usize| [&queue[..index], &queue[index + 1..]].concat();
        let is_in_order = |queue: &[u16]| queue.is_sorted() && queue.iter().all(|distance| distance - queue[0] <= 1);
        let mut culprits = (0..queue.len()).filter(|index| is_in_order(&without(*index)));
        let (true, Some(right), None) = ((3..=Self::MOST).contains(&queue.len()), culprits.next(), culprits.next())
        else {
            return None;
        };
        let reply = |index: usize| {
            let rest = without(index).iter().map(u16::to_string).collect::<Vec<_>>().join(" ");
            match (index == right, &why) {
                (true, Some(why)) => RichText::from(words.order_mended(&rest)).then(why),
                (true, None) => words.order_mended(&rest).into(),
                (false, _) => words.order_still_broken(&rest).into(),
            }
        };
        Some(Self {
            question: words.task_order().into(),
            texts: queue.iter().map(|distance| distance.to_string().into()).collect(),
            replies: (0..queue.len()).map(reply).collect(),
            right,
            queue: Some(queue.to_vec()),
        })
    }
}
