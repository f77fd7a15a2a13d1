//! The buttons of an announcement, of the standings and of `/schedule`.

use std::sync::Arc;

use super::{rows, runner};
use crate::delivery::transport::Answer;
use crate::events::{Closure, Event, Phase};
use crate::features::{Handled, Services};
use crate::interaction::Interaction;
use crate::refusal::Refusal;
use crate::screens::button::{EventAction, EventButton};
use crate::screens::events::{self, own};
use crate::screens::refusal::note;

/// Each is answered privately. The runner alone edits the announcement, so no two edits cross.
pub async fn handle(services: &Arc<Services>, interaction: &Interaction, button: EventButton) -> Handled {
    let member = interaction.member;
    let language = interaction.language;
    let now = services.deps.system.now();
    let act = |event: &mut Event| {
        // Cancelling a series from an old list is still meant for that series.
        if event.edition != button.edition && button.action != EventAction::Cancel {
            return Err(Refusal::EventOver);
        }
        match button.action {
            EventAction::Join => event.join(interaction.named_member(), now),
            EventAction::Leave => event.leave(member),
            EventAction::Start => event.start(interaction.asker(), now),
            // It sits by the buttons that a playing host taps all evening, so it asks first.
            EventAction::Cancel if event.phase == Phase::Matches => event.check_host(interaction.asker()),
            EventAction::Cancel | EventAction::CallOff => event.cancel(interaction.asker()),
            EventAction::ShowOwnMatch | EventAction::Page(_) => Ok(()),
        }
    };
    let changed = rows::change(services, button.event, |stored| act(&mut stored.event)).await;
    // Even after an error, since the change may have been stored.
    runner::wake(services, button.event);
    let event = changed?.event;
    let screen = match button.action {
        EventAction::Leave if event.position_of(member).is_none() => note(language, "own-left"),
        EventAction::Join | EventAction::Leave | EventAction::ShowOwnMatch => {
            own::draw(language, &event, member)
        }
        EventAction::Start => note(language, "note-on-its-way"),
        EventAction::Cancel if event.phase == Phase::Matches => own::cancel_question(language, &event),
        EventAction::Cancel if matches!(event.phase, Phase::Over(Closure::Begun(_))) => {
            note(language, "note-series-ended")
        }
        EventAction::Cancel | EventAction::CallOff => note(language, "event-cancelled"),
        EventAction::Page(page) => events::draw(language, &event, page),
    };
    let is_in_place = interaction.is_on_private_message() && button.action != EventAction::Cancel;
    Ok(if is_in_place { Answer::Update(screen) } else { Answer::private(screen) }.into())
}
