//! One pass over what an owner has to do. A request that must wait is left for a later pass, and holds up no other.

use std::collections::HashMap;
use std::mem::{Discriminant, discriminant};
use std::ops::Range;
use std::time::Duration;

use futures::{Stream, StreamExt, stream};

use crate::basics::time::Moment;
use crate::delivery::retry::{Patience, Tries};
use crate::delivery::tracked::fingerprint;
use crate::delivery::transport::{self, Failure, Request, Sent, Target};
use crate::rooms::Dependencies;

/// What an owner keeps from one pass to the next. A restart begins afresh.
#[derive(Default)]
pub(super) struct Memory {
    failed: HashMap<RequestKey, FailedRequest>,
    last_checked: Moment,
    /// How many passes in a row have ended in an error.
    pub errors: usize,
}

/// The kind of a request and what it is aimed at. Its content may change between attempts.
type RequestKey = (Discriminant<Request>, u64);

#[derive(Default)]
struct FailedRequest {
    tries: Tries,
    /// The wait before the next attempt. It is a range, so that setting the clock back ends the wait.
    rest: Range<Moment>,
    /// The patience of the last attempt. If the request is sent with another, its failures are forgotten.
    patience: Option<Patience>,
    is_still_wanted: bool,
}

pub struct Pass<'a> {
    deps: &'a Dependencies,
    memory: Memory,
    /// Discord's reply to the answer of the command that made this owner. Only its first pass has it.
    pub first_answer: Option<Sent>,
}

impl<'a> Pass<'a> {
    pub(super) fn new(deps: &'a Dependencies, memory: Memory, first_answer: Option<Sent>) -> Pass<'a> {
        let mut pass = Pass { deps, memory, first_answer };
        pass.look_afresh();
        pass
    }

    /// For an owner whose row has changed in this pass, and may no longer want the requests that it did.
    pub fn look_afresh(&mut self) {
        self.memory.failed.values_mut().for_each(|failed| failed.is_still_wanted = false);
    }

    /// At most one attempt. `None` means not yet: the owner is woken when it is time. Ask in every pass
    /// while it is wanted, or its back-off is forgotten.
    pub async fn send(&mut self, request: &Request, patience: Patience) -> Option<Result<Sent, Failure>> {
        let Dependencies { transport: discord, system, .. } = self.deps;
        let key = key(request);
        let earlier = self.memory.failed.remove(&key).filter(|failed| failed.patience == Some(patience));
        let mut failed = earlier.unwrap_or_default();
        if !failed.rest.contains(&system.now()) {
            let failure = match transport::attempt(discord.as_ref(), request).await {
                // Without its id the post could not be noted, and would be sent again at once.
                Ok(Sent { message: None, .. }) if matches!(request, Request::Post { .. }) => Failure::Unsure,
                Ok(sent) => return Some(Ok(sent)),
                Err(failure) => failure,
            };
            match failed.tries.wait_after(failure, patience, discord.is_down(), key.1) {
                Ok(wait) => failed.rest = system.now()..system.now() + wait,
                Err(failure) => return Some(Err(failure)),
            }
        }
        self.memory
            .failed
            .insert(key, FailedRequest { patience: Some(patience), is_still_wanted: true, ..failed });
        None
    }

    /// Whether an earlier attempt at this request may have taken effect.
    pub fn may_have_sent(&self, request: &Request) -> bool {
        self.memory.failed.get(&key(request)).is_some_and(|failed| failed.tries.may_have_worked())
    }

    /// Whether Discord has refused this request, which is still to be tried again.
    pub fn was_refused(&self, request: &Request) -> bool {
        self.memory.failed.get(&key(request)).is_some_and(|failed| failed.tries.was_refused())
    }

    /// When the first request that is waiting may be tried again.
    pub fn next_retry(&self) -> Option<Moment> {
        self.memory.failed.values().filter(|it| it.is_still_wanted).map(|it| it.rest.end).min()
    }

    /// True once in each `span`, for a check that is too costly for every pass.
    pub fn is_time_to_check(&mut self, span: Duration) -> bool {
        let now = self.deps.system.now();
        let last = &mut self.memory.last_checked;
        let is_time = !(*last..*last + span).contains(&now);
        if is_time {
            *last = now;
        }
        is_time
    }

    /// Spreads many requests out, so that they leave room for games under Discord's global limit.
    pub fn spaced<Item>(&self, items: Vec<Item>, spacing: Duration) -> impl Stream<Item = Item> + use<Item> {
        stream::iter(items).then(move |item| async move {
            tokio::time::sleep(spacing).await;
            item
        })
    }

    /// A pass that was cut short by an error has not said what it still wants, so it forgets nothing.
    pub(super) fn into_memory(mut self, was_cut_short: bool) -> Memory {
        self.memory.failed.retain(|_, failed| failed.is_still_wanted || was_cut_short);
        self.memory.errors = if was_cut_short { self.memory.errors + 1 } else { 0 };
        self.memory
    }
}

fn key(request: &Request) -> RequestKey {
    let aim = match request {
        Request::Post { nonce, .. } => *nonce,
        Request::Edit(Target::InChannel(_, message), _) | Request::StartThread { message, .. } => message.0,
        Request::ReopenThread(thread) => thread.0,
        Request::OpenThread { name, .. } => fingerprint(name),
        _ => 0,
    };
    (discriminant(request), aim)
}
