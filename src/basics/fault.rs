//! Faults of Parlor's own: what should never happen, caught so that it spoils as little as it can.

use std::any::Any;
use std::fmt::Display;
use std::panic::{AssertUnwindSafe, catch_unwind};

use futures::FutureExt;

/// A bug, with its cause. Whoever handles one logs it, and members see only an apology.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Fault(String);

impl Fault {
    pub fn new(what: &str, cause: impl Display) -> Fault {
        Fault(format!("{what}: {cause}"))
    }

    fn from_panic(payload: Box<dyn Any + Send>) -> Fault {
        let literal = payload.downcast_ref::<&str>().copied();
        let message = literal.or_else(|| payload.downcast_ref::<String>().map(String::as_str));
        Fault::new("a panic", message.unwrap_or("no message"))
    }
}

/// Turns a panic into a fault. The caller must throw away whatever `work` was changing.
pub fn catch<T>(work: impl FnOnce() -> T) -> Result<T, Fault> {
    catch_unwind(AssertUnwindSafe(work)).map_err(Fault::from_panic)
}

pub fn catch_async<T>(work: impl Future<Output = T>) -> impl Future<Output = Result<T, Fault>> {
    AssertUnwindSafe(work).catch_unwind().map(|outcome| outcome.map_err(Fault::from_panic))
}
