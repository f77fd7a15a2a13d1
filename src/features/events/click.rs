//! The buttons of an announcement, of the standings and of `/schedule`.

use super::access::Access;
use super::rows;
use crate::delivery::transport::Answer;
use crate::events::{Event, EventClosure, EventPhase};
use crate::features::{Handled, Services};
use crate::interaction::Interaction;
use crate::refusal::Refusal;
use crate::scheduler::Owner;
use crate::screens::button::{EventAction, EventButton};
use crate::screens::events::{self, own, questions};
use crate::screens::refusal::note;

/// Each is answered privately. The runner alone edits the announcement, so no two edits cross.
pub async fn handle(services: &Services, interaction: &Interaction, button: EventButton) -> Handled {
    let member = interaction.member;
    let language = interaction.language;
    let now = services.deps.system.now();
    let channel = rows::get(services, button.event).await?.event.channel;
    let asker = Access::find(services, interaction, &[channel])
        .await
        .asker_in(channel)
        .ok_or(Refusal::UnseenEvent)?;
    let asks_first = |event: &Event| match button.action {
        EventAction::Cancel => true,
        // A cancellation confirmed before the matches began would now end them too, so it is asked again.
        EventAction::Leave | EventAction::CallOff => event.phase == EventPhase::Matches,
        _ => false,
    };
    let act = |event: &mut Event| {
        // Cancelling a series from an old list is still meant for that series. The question shows its new date.
        if event.edition != button.edition && button.action != EventAction::Cancel {
            return Err(Refusal::EventOver);
        }
        // An action that needs confirming is tried on a copy, so that nobody confirms what would be refused.
        let event = if asks_first(event) { &mut event.clone() } else { event };
        match button.action {
            EventAction::Join => event.requests().join(interaction.named_member(), now),
            EventAction::Leave | EventAction::Withdraw => event.requests().leave(member),
            EventAction::Start => event.requests().start(asker, now),
            EventAction::Cancel | EventAction::CallOff | EventAction::CallOffMatches => {
                event.requests().cancel(asker, Some(interaction.name.clone()))
            }
            EventAction::ShowOwnMatch | EventAction::Page(_) => Ok(()),
        }
    };
    let changed = rows::change(services, button.event, |stored| act(&mut stored.event)).await;
    // Even after an error, since the change may have been stored.
    services.runner.wake(Owner::Event(button.event));
    let event = changed?.event;
    let screen = match button.action {
        EventAction::Cancel => questions::cancel(language, &event),
        EventAction::CallOff if asks_first(&event) => questions::cancel(language, &event),
        EventAction::Leave if asks_first(&event) => questions::withdraw(language, &event),
        EventAction::Leave if event.position_of(member).is_none() => note(language, "own-left"),
        EventAction::Join | EventAction::Leave | EventAction::Withdraw | EventAction::ShowOwnMatch => {
            own::draw(language, &event, member)
        }
        EventAction::Start => note(language, "note-on-its-way"),
        EventAction::CallOff if matches!(event.phase, EventPhase::Over(EventClosure::Begun(_))) => {
            note(language, "note-series-ended")
        }
        EventAction::CallOff | EventAction::CallOffMatches => note(language, "event-cancelled"),
        EventAction::Page(page) => events::draw(language, &event, page),
    };
    // A question is a new message, so that a double tap cannot land on Yes.
    let is_in_place = interaction.is_on_private_message() && !asks_first(&event);
    Ok(if is_in_place { Answer::Update(screen) } else { Answer::private(screen) }.into())
}
