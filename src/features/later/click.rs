//! The buttons of a game that is played later.

use super::commands;
use super::rows::{LaterRowOf, StoredLater};
use crate::basics::ids::{GameId, MemberId};
use crate::basics::name::NamedMember;
use crate::delivery::tracked::fingerprint;
use crate::delivery::transport::Answer;
use crate::features::{Handled, Services, downtime};
use crate::games::apart::PLAYERS;
use crate::games::registry::GameCommand;
use crate::games::{Decision, Seat};
use crate::interaction::Interaction;
use crate::later::{LaterGame, SENDER};
use crate::refusal::Refusal;
use crate::rooms::Error;
use crate::runner::rows::VersionedRow;
use crate::screens::button::{Action, Button, LaterAction, LaterButton};
use crate::screens::formatter::Formatter;
use crate::screens::later::own;
use crate::screens::refusal::note;
use crate::screens::review;
use crate::standings::ArchivedGame;
use crate::table::Seats;

pub async fn handle(services: &Services, interaction: &Interaction, button: &LaterButton) -> Handled {
    let click = LaterClick { services, interaction, id: button.game };
    let Interaction { member, language, .. } = *interaction;
    let now = services.deps.system.now();
    let answer = match button.action {
        LaterAction::Rematch => return click.rematch().await,
        LaterAction::Send { game, sender, rival } if sender == member => {
            return click.send(game, rival).await;
        }
        LaterAction::Send { .. } => Err(Refusal::LaterNotYours.into()),
        LaterAction::Review(seat, page) => click.review(seat, page).await,
        LaterAction::Play => click.play().await,
        LaterAction::Turn(decision, ref action) => click.turn(decision, action).await,
        LaterAction::Decline => click
            .change(|game| game.decline(member))
            .await
            .map(|_| Answer::private(note(language, "note-later-declined"))),
        LaterAction::Close => click
            .change(|game| game.close(member, now))
            .await
            .map(|_| Answer::private(note(language, "later-closed"))),
    };
    // Even a click that is refused can bring what is owed.
    bring_what_is_owed(services, interaction, button.game).await;
    Ok(answer?.into())
}

/// Where Parlor cannot post by itself, an interaction's token can. A failure leaves that to the next one.
pub(super) async fn bring_what_is_owed(services: &Services, interaction: &Interaction, game: GameId) {
    let follow = |stored: &mut StoredLater| {
        stored.follow(interaction);
        Ok(())
    };
    LaterRowOf::new(services, game).change(None, follow).await.ok();
}

struct LaterClick<'a> {
    services: &'a Services,
    interaction: &'a Interaction,
    id: GameId,
}

impl LaterClick<'_> {
    async fn change<T>(
        &self,
        change: impl Fn(&mut LaterGame) -> Result<T, Refusal>,
    ) -> Result<(StoredLater, T), Error> {
        LaterRowOf::new(self.services, self.id).change(None, |stored| change(&mut stored.game)).await
    }

    fn formatter(&self) -> Formatter<'_> {
        Formatter { language: self.interaction.language, pictures: self.services.rooms.pictures() }
    }

    async fn play(&self) -> Result<Answer, Error> {
        let now = self.services.deps.system.now();
        let (stored, seat) = self.change(|game| game.begin(self.interaction.named_member(), now)).await?;
        let downtime = downtime::spans(self.services).await?;
        Ok(Answer::private(
            own::draw(stored.view(self.formatter(), &downtime), seat, "").map_err(Refusal::from)?,
        ))
    }

    async fn turn(&self, decision: Decision, action: &Action) -> Result<Answer, Error> {
        let now = self.services.deps.system.now();
        let act = |game: &mut LaterGame| {
            let seat = game.seat_of(self.interaction.member).filter(|seat| game.player(*seat).has_begun);
            let seat = seat.ok_or(Refusal::LaterNotYours)?;
            // Applied twice, it gives back what it was given.
            let decision = game.on_a_button(decision);
            Ok(match action {
                Action::Play(choice) | Action::Pick(choice) => {
                    (seat, game.play(seat, decision, choice, now)?)
                }
                _ => (seat, game.player(seat).decision == Some(decision)),
            })
        };
        let (stored, (seat, is_current)) = self.change(act).await?;
        let downtime = downtime::spans(self.services).await?;
        let view = stored.view(self.formatter(), &downtime);
        let draft = match action {
            Action::Hint if is_current => {
                return Ok(Answer::private(
                    own::odds(view, seat).map_err(Refusal::from)?.ok_or(Refusal::Unknown)?,
                ));
            }
            Action::Draft(draft) if is_current => draft,
            _ => "",
        };
        let screen = own::draw(view, seat, draft).map_err(Refusal::from)?;
        Ok(Answer::Update(if is_current {
            screen
        } else {
            own::after_a_stale_click(self.interaction.language, screen)
        }))
    }

    /// The sender's look at a finisher's choices, before the end or after it.
    async fn review(&self, seat: Seat, page: Option<u8>) -> Result<Answer, Error> {
        let Interaction { member, language, .. } = *self.interaction;
        let store = &self.services.deps.store;
        let (record, player) = match store.archive().find(self.id).await? {
            Some(ArchivedGame { record, seats }) => {
                let player = match seats.get(seat.index()).and_then(|it| it.member()) {
                    Some(id) => Some(self.named(id).await?),
                    None => None,
                };
                let is_the_sender = Seats(seats.into()).of(member) == Some(SENDER);
                let is_for_many = record.options.has(PLAYERS.name) && record.listing().is_played_later;
                ((is_the_sender && is_for_many).then_some(record), player)
            }
            None => {
                let game = LaterRowOf::new(self.services, self.id).read().await?.game;
                let player = game.players.get(seat.index()).and_then(|it| it.member.clone());
                (game.may_review(member, seat).then_some(game.record), player)
            }
        };
        let record = record.ok_or(Refusal::LaterSenderOnly)?;
        let game = self.id;
        let turn_to =
            move |page| Button::Later(LaterButton { game, action: LaterAction::Review(seat, Some(page)) });
        let draw =
            move || review::of_game(Formatter::plain(language), &record, seat, page.unwrap_or(0), turn_to);
        let screen = self.services.deps.tasks.compute(draw).await??;
        let screen = match player.filter(|it| it.id != member) {
            Some(player) => own::whose_review(language, &player, seat, screen),
            None => screen,
        };
        Ok(if page.is_some() { Answer::Update(screen) } else { Answer::private(screen) })
    }

    async fn rematch(&self) -> Handled {
        let archived = self.services.deps.store.archive().find(self.id).await?.ok_or(Refusal::RecordGone)?;
        let seats = Seats(archived.seats.into());
        seats.of(self.interaction.member).ok_or(Refusal::LaterNotYours)?;
        let rival = match archived.record.options.has(PLAYERS.name) {
            true => None,
            false => Some(
                seats.members().find(|it| *it != self.interaction.member).ok_or(Refusal::LaterRivalGone)?,
            ),
        };
        self.send(archived.record.game.command(), rival).await
    }

    async fn named(&self, id: MemberId) -> Result<NamedMember, Error> {
        let name = self.services.deps.store.members().name(self.interaction.place.scope(), id).await?;
        Ok(NamedMember { id, name })
    }

    /// The new game's id follows from the old one's, so a second press sends no second game.
    async fn send(&self, game: GameCommand, rival: Option<MemberId>) -> Handled {
        let rival = match rival {
            Some(id) => Some(self.named(id).await?),
            None => None,
        };
        let id = GameId(fingerprint(&("later", self.id)) >> 1);
        commands::send(self.services, self.interaction, id, game, rival).await
    }
}
