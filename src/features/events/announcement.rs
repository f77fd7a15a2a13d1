//! An event's messages: the one that is edited in place, and the notices that follow it.

use serde::{Deserialize, Serialize};

use super::rows::StoredEvent;
use super::steps::{EventPass, Step};
use crate::basics::time::DAY;
use crate::delivery::retry::Patience;
use crate::delivery::tracked::{TrackedMessage, Wanted, fingerprint};
use crate::delivery::transport::{Failure, Request};
use crate::events::{Event, EventPhase, Notice};
use crate::screens::events;
use crate::screens::language::Language;

/// What the channel has been shown of an event.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct EventDelivery {
    pub language: Language,
    #[serde(flatten)]
    pub announcement: TrackedMessage,
    /// Its channel is gone.
    is_closed: bool,
}

impl EventDelivery {
    pub fn new(language: Language, announcement: TrackedMessage) -> EventDelivery {
        EventDelivery { language, announcement, is_closed: false }
    }

    pub fn for_next_edition(&self) -> EventDelivery {
        EventDelivery::new(self.language, TrackedMessage::default())
    }
}

pub fn wanted(language: Language, event: &Event) -> Wanted {
    let screen = events::draw(language, event, 0);
    // A ping changes no text, but must bring an edit, to find out whether the announcement is still there.
    let is_reminded = matches!(event.phase, EventPhase::SignUp { is_reminded: true, .. });
    let has_asked = event.this_date.asks_at.map(|at| at + DAY) != event.starts;
    let mark = fingerprint(&(screen.text(), screen.controls().count(), is_reminded, has_asked));
    Wanted { channel: event.channel, key: fingerprint(&(event.id, event.edition)), screen, mark }
}

/// For an event whose channel is gone.
pub fn abandon(stored: &mut StoredEvent) {
    tracing::info!(channel = %stored.event.channel, "an event's channel is gone, so it has ended");
    stored.event.progress().abandon();
    stored.delivery.is_closed = true;
}

pub(super) async fn update(running: &mut EventPass<'_, '_>) -> Step {
    let StoredEvent { event, delivery, .. } = &running.stored;
    let wanted = wanted(delivery.language, event);
    let is_to_come =
        matches!(event.phase, EventPhase::SignUp { .. } | EventPhase::Starting { .. } | EventPhase::Matches);
    let is_owed =
        |request: &Request| !delivery.is_closed && (is_to_come || !matches!(request, Request::Post { .. }));
    let Some(request) = delivery.announcement.next_request(&wanted).filter(is_owed) else { return Ok(false) };
    let patience = match request {
        Request::Find(_) => Patience::Essential,
        // The last edit must not hold up the next of a series for ever.
        _ if event.is_over() => Patience::Important,
        _ => Patience::Endless,
    };
    let is_edit = matches!(request, Request::Edit(..));
    // A thread archives itself long before a date, and then takes no edit. If this fails, the edit shows why.
    if is_edit && event.thread.is_some() {
        let reopen = Request::ReopenThread(event.channel);
        let Some(_) = running.pass.send(&reopen, Patience::Optional).await else { return Ok(false) };
    }
    let outcome = running.pass.send(&request, patience).await;
    let is_stuck = outcome.map_or(event.this_date.is_stuck || running.pass.was_refused(&request), |_| false);
    let note = |stored: &mut StoredEvent| match outcome {
        // It may have gone through, and the event may yet change back.
        None if is_edit => stored.delivery.announcement.forget_what_is_shown(),
        None => {}
        Some(Err(Failure::ChannelGone)) => abandon(stored),
        // Whatever else the policy gives up on can never be posted.
        Some(Err(_)) if matches!(request, Request::Post { .. }) => abandon(stored),
        Some(outcome) => {
            stored.delivery.announcement.note_outcome(&request, wanted.mark, outcome);
            if is_edit && outcome == Err(Failure::MessageGone) {
                stored.event.progress().note_announcement_deleted();
            }
        }
    };
    let note_all = |stored: &mut StoredEvent| {
        stored.event.this_date.is_stuck = is_stuck;
        note(stored);
    };
    Ok(running.record(note_all).await? && outcome.is_some())
}

pub(super) async fn notify(running: &mut EventPass<'_, '_>) -> Step {
    let StoredEvent { event, delivery, .. } = &running.stored;
    let Some(&(serial, ref notice)) = event.notices.first().filter(|_| !delivery.is_closed) else {
        return Ok(false);
    };
    let mut audience = Vec::new();
    for member in notice.audience(event) {
        let members = running.services.deps.store.members();
        if *notice != Notice::DayBefore || members.preferences(member).await?.reminders {
            audience.push(member);
        }
    }
    let drop_it = |stored: &mut StoredEvent| stored.event.notices.retain(|(other, _)| *other != serial);
    if audience.is_empty() && *notice == Notice::DayBefore {
        return running.record(drop_it).await;
    }
    let screen =
        events::notices::draw(delivery.language, event, notice, &audience, delivery.announcement.id());

    let request =
        Request::Post { channel: event.channel, screen, nonce: fingerprint(&(event.id, "notice", serial)) };
    match running.pass.send(&request, Patience::Important).await {
        None => Ok(false),
        Some(Err(Failure::ChannelGone)) => running.record(abandon).await,
        Some(outcome) => {
            let now = running.now();
            let is_refused = outcome == Err(Failure::Refused);
            running.record(|stored| stored.event.progress().note_notice_sent(serial, is_refused, now)).await
        }
    }
}
