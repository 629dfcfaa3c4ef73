//! A search on all cores whose result does not depend on which thread is quicker.

use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};

use rayon::iter::{ParallelBridge, ParallelIterator};

/// The first index below `count` for which `examine` finds something. The indices are begun in their order, since the
/// early ones are the cheap ones. `examine` can also ask whether an earlier find has made its work needless.
pub(crate) fn first_found<T: Send>(
    count: usize,
    examine: impl Fn(usize, &dyn Fn() -> bool) -> Option<T> + Sync,
) -> Option<(usize, T)> {
    let end = AtomicUsize::new(count);
    let try_one = |index| {
        let found = examine(index, &|| index > end.load(SeqCst))?;
        end.fetch_min(index, SeqCst);
        Some((index, found))
    };
    (0..).take_while(|index| *index < end.load(SeqCst)).par_bridge().filter_map(try_one).min_by_key(|(index, _)| *index)
}
