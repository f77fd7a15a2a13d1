//! The buttons of an announcement, of its notices, of the standings and of the host's panel.

use std::slice;

use super::access::Access;
use super::{host_click, quota, rows};
use crate::delivery::transport::Answer;
use crate::events::{Event, EventClosure, EventPhase};
use crate::features::{Handled, Services};
use crate::interaction::Interaction;
use crate::refusal::Refusal;
use crate::rooms::Error;
use crate::scheduler::Owner;
use crate::screens::Screen;
use crate::screens::button::{EventAction, EventButton, HostAction};
use crate::screens::events::{self, notices, own, questions};
use crate::screens::refusal::note;
use crate::table::Asker;

/// One press on one date of an event.
pub(super) struct EventClick<'a> {
    pub services: &'a Services,
    pub interaction: &'a Interaction,
    pub asker: Asker,
    /// As it stood at the press. Changing this copy stores nothing.
    pub event: Event,
}

/// Each is answered privately. The runner alone edits the announcement, so no two edits cross.
pub async fn handle(services: &Services, interaction: &Interaction, button: EventButton) -> Handled {
    let event = rows::get(services, button.event).await?.event;
    let access = Access::find(services, interaction, slice::from_ref(&event)).await;
    let asker = access.asker_at(&event).ok_or(Refusal::UnseenEvent)?;
    // Who is asked belongs to the series, and not to one of its dates.
    if event.edition != button.edition
        && !matches!(button.action, EventAction::StopAsking | EventAction::AskAgain)
    {
        return Err(Refusal::EventOver.into());
    }
    let has_moved = event.this_date.moves != button.moves && event.is_signing_up();
    let action = match button.action {
        EventAction::Join | EventAction::Leave | EventAction::CannotCome if has_moved => {
            return Ok(Answer::private(questions::after_a_move(interaction.language, &event)).into());
        }
        EventAction::Host(HostAction::Confirm(change)) if has_moved => {
            EventAction::Host(HostAction::Propose(change))
        }
        EventAction::CallOff if has_moved => EventAction::Cancel,
        action => action,
    };
    Ok(EventClick { services, interaction, asker, event }.answer(action).await?.into())
}

impl EventClick<'_> {
    /// Stores a change, and returns the event as it then stands.
    pub async fn change(&self, change: impl Fn(&mut Event) -> Result<(), Refusal>) -> Result<Event, Error> {
        let changed = rows::change(self.services, self.event.id, |stored| {
            if stored.event.edition == self.event.edition {
                change(&mut stored.event)
            } else {
                Err(Refusal::EventOver)
            }
        });
        let changed = changed.await;
        // Even after an error, since the change may have been stored.
        self.services.runner.wake(Owner::Event(self.event.id));
        Ok(changed?.event)
    }

    /// In place of the clicked message, if that is private. A question is never sent this way, so that a double
    /// tap cannot land on Yes.
    pub fn reply(&self, screen: Screen) -> Answer {
        if self.interaction.is_on_private_message() {
            Answer::Update(screen)
        } else {
            Answer::private(screen)
        }
    }

    async fn answer(self, action: EventAction) -> Result<Answer, Error> {
        let Interaction { member, language, ref name, .. } = *self.interaction;
        let now = self.services.deps.system.now();
        let has_matches = self.event.phase == EventPhase::Matches;
        let cancel = |event: &mut Event| event.host_requests(self.asker, Some(name.clone()))?.cancel();
        let screen = match action {
            EventAction::Host(action) => return host_click::answer(self, action).await,
            EventAction::Accept | EventAction::Decline => {
                return self.answer_offer(action == EventAction::Accept).await;
            }
            // What needs confirming is tried on a copy, so that nobody confirms what would be refused. A cancellation
            // that was confirmed before the matches began would now end them too, so it is asked again.
            EventAction::Cancel | EventAction::CallOff if has_matches || action == EventAction::Cancel => {
                cancel(&mut self.event.clone())?;
                return Ok(Answer::private(questions::cancel(language, &self.event)));
            }
            EventAction::Leave if has_matches => {
                self.event.clone().requests().leave(member)?;
                return Ok(Answer::private(questions::withdraw(language, &self.event)));
            }
            EventAction::Cancel | EventAction::CallOff | EventAction::CallOffMatches => {
                let event = self.change(|event| self.unless_begun(event, action).and_then(cancel)).await?;
                let has_begun = matches!(event.phase, EventPhase::Over(EventClosure::Begun(_)));
                note(language, if has_begun { "note-series-ended" } else { "event-cancelled" })
            }
            EventAction::Leave => {
                self.change(|event| self.unless_begun(event, action)?.requests().leave(member)).await?;
                note(language, "own-left")
            }
            EventAction::Join => {
                let event =
                    self.change(|event| event.requests().join(self.interaction.named_member(), now)).await?;
                own::draw(language, &event, member)
            }
            EventAction::Withdraw => {
                own::draw(language, &self.change(|it| it.requests().leave(member)).await?, member)
            }
            EventAction::CannotCome => {
                self.change(|event| event.requests().decline(member)).await?;
                note(language, "own-cannot-come")
            }
            EventAction::StopAsking | EventAction::AskAgain => {
                let event = self
                    .change(|it| it.requests().set_asking(member, action == EventAction::AskAgain))
                    .await?;
                own::asking(language, &event, member)
            }
            EventAction::Start => {
                self.change(|event| event.host_requests(self.asker, None)?.start(now)).await?;
                note(language, "note-on-its-way")
            }
            EventAction::ShowOwnMatch => own::draw(language, &self.event, member),
            EventAction::Page(page) => events::draw(language, &self.event, page),
        };
        Ok(self.reply(screen))
    }

    /// Refuses a press that would have brought a question, had the matches begun a moment sooner.
    fn unless_begun<'e>(&self, event: &'e mut Event, action: EventAction) -> Result<&'e mut Event, Refusal> {
        let is_too_late = event.phase == EventPhase::Matches && action != EventAction::CallOffMatches;
        if is_too_late { Err(Refusal::SignUpClosed) } else { Ok(event) }
    }

    /// The offer loses its buttons, and a notice tells the host.
    async fn answer_offer(mut self, accepts: bool) -> Result<Answer, Error> {
        let services = self.services;
        let interaction = self.interaction;
        self.event.requests().check_offered(interaction.member)?;
        if accepts {
            quota::check_may_host(
                services,
                interaction,
                &self.event,
                &rows::live_in(services, self.event.server).await?,
            )
            .await?;
        }
        let event =
            self.change(|event| event.requests().answer_offer(interaction.named_member(), accepts)).await?;
        let language = services.settings.public_language(interaction).await?;
        Ok(Answer::Update(notices::answered_offer(language, &event, &interaction.named_member())))
    }
}
