//! Sharing work between cores.

use std::panic::resume_unwind;
use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};
use std::thread;

/// Does two jobs at once, or one after the other if no thread can be had.
pub(crate) fn side_by_side<A, B: Send>(first: impl FnOnce() -> A, second: impl Fn() -> B + Sync) -> (A, B) {
    thread::scope(|scope| {
        let thread = thread::Builder::new().spawn_scoped(scope, &second).ok();
        (first(), thread.and_then(|thread| thread.join().ok()).unwrap_or_else(&second))
    })
}

/// The first index below `count` for which `examine` finds something, on all cores. The result does not depend on which
/// thread is quicker. `examine` is also given a way to ask whether an earlier find has made its work needless.
pub(crate) fn first_found<T: Send>(
    count: usize,
    examine: impl Fn(usize, &dyn Fn() -> bool) -> Option<T> + Sync,
) -> Option<(usize, T)> {
    let (next, end) = (AtomicUsize::new(0), AtomicUsize::new(count));
    let work = || {
        let indices = std::iter::repeat_with(|| next.fetch_add(1, SeqCst));
        let found = indices
            .take_while(|index| *index < end.load(SeqCst))
            .find_map(|index| Some((index, examine(index, &|| index > end.load(SeqCst))?)));
        found.inspect(|(index, _)| _ = end.fetch_min(*index, SeqCst))
    };
    thread::scope(|scope| {
        let helpers = 1..thread::available_parallelism().map_or(1, usize::from);
        let helpers: Vec<_> = helpers.filter_map(|_| thread::Builder::new().spawn_scoped(scope, work).ok()).collect();
        let own = work();
        let others =
            helpers.into_iter().filter_map(|helper| helper.join().unwrap_or_else(|panic| resume_unwind(panic)));
        others.chain(own).min_by_key(|(index, _)| *index)
    })
}
