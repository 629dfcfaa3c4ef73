//! Sharing work between two cores.

/// Does two jobs at once, or one after the other if no thread can be had.
pub(crate) fn side_by_side<A, B: Send>(first: impl FnOnce() -> A, second: impl Fn() -> B + Sync) -> (A, B) {
    std::thread::scope(|scope| {
        let thread = std::thread::Builder::new().spawn_scoped(scope, &second).ok();
        (first(), thread.and_then(|thread| thread.join().ok()).unwrap_or_else(&second))
    })
}
