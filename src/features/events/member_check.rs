//! Asks Discord who on an event's list is still in the server, and under what name.

use std::future::ready;

use futures::{StreamExt, stream};

use super::steps::{EventPass, Step};
use crate::basics::ids::MemberId;
use crate::delivery::transport::Failure;
use crate::events::{MemberCheck, Notice};

const REQUESTS_AT_ONCE: usize = 4;

/// The event must not wait for an answer, so the first failure ends the check, and the rest keep their seats.
pub(super) async fn run(running: &mut EventPass<'_, '_>) -> Step {
    let event = &running.stored.event;
    if event.this_date.member_check != MemberCheck::Due || event.is_over() {
        return Ok(false);
    }
    let transport = running.services.deps.transport.as_ref();
    let server = event.server;

    let mut members: Vec<MemberId> =
        event.people.iter().chain(event.host_sitting_out()).map(|person| person.id).collect();
    let asked = event
        .notices
        .iter()
        .filter(|(_, it)| *it == Notice::DayBefore)
        .flat_map(|(_, it)| it.audience(event));
    members.extend(asked.filter(|member| event.position_of(*member).is_none()));
    let found: Vec<_> = stream::iter(members)
        .map(|member| async move { (member, transport.name_in(member, server).await) })
        .buffered(REQUESTS_AT_ONCE)
        .take_while(|(_, name)| ready(matches!(name, Ok(_) | Err(Failure::MemberGone))))
        .map(|(member, name)| (member, name.ok()))
        .collect()
        .await;
    running.record(|it| it.event.progress().note_members(&found)).await
}
