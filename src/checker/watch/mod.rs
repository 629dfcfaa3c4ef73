//! Watching someone's program: picking a map, following the program through it, and doing so again at every save.

mod request;
mod session;

pub(crate) use request::Request;
pub(crate) use session::{Session, Update};
