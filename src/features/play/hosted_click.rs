//! The clicks of a long game: on seat cards, and on the host's controls.

use super::click::Click;
use crate::delivery::player::{CardPlacement, Picker, PickerContent};
use crate::delivery::routes::MessageRef;
use crate::delivery::transport::Answer;
use crate::games::hosting::Direction;
use crate::games::{Decision, Seat};
use crate::refusal::Refusal;
use crate::rooms::Reply;
use crate::screens::button::Consent;
use crate::screens::hosting;
use crate::screens::pages::{self, Remark};
use crate::screens::refusal::note;

impl Click<'_> {
    pub(super) fn sit(&mut self) -> Result<Reply, Refusal> {
        let member = self.interaction.member;
        // A second tap gets the card too, since that is what they want.
        if self.game.table.attendance().playing_seat(member).is_none() {
            self.game.table.director().sit(member, self.context)?;
            self.game.table.note_name(member, &self.interaction.name);
            self.note_who_resumed();
        }
        self.show_seat_card(Some(Remark::Seated))
    }

    /// Whatever comes of it, the player sees their card, which says why.
    pub(super) fn play_with_seat_card(&mut self, decision: Decision, choice: &str) -> Result<Reply, Refusal> {
        let member = self.interaction.member;
        if self.game.table.hosting().is_kept_for(member) {
            return self.sit();
        }
        match self.game.table.play(member, decision, choice, self.context) {
            Ok(()) => self.show_seat_card(None),
            // A seat card has a move button only during a turn, so this click repeats a move already made.
            Err(Refusal::NotAwaited) if self.interaction.is_on_private_message() => {
                self.show_seat_card(Some(Remark::Repeated))
            }
            Err(Refusal::NotAwaited) => self.show_seat_card(Some(Remark::OutOfTurn)),
            Err(Refusal::Stale) => self.show_seat_card(Some(Remark::Repeated)),
            Err(Refusal::NotPlaying) => Err(self.why_no_card()),
            Err(refusal) => Err(refusal),
        }
    }

    /// In place if the card itself was clicked, and otherwise as a new one.
    pub(super) fn show_seat_card(&mut self, remark: Option<Remark>) -> Result<Reply, Refusal> {
        let interaction = self.interaction;
        let table = &self.game.table;
        let card = table.seats().of(interaction.member).zip(table.hosting().card_mark(interaction.member));
        let (seat, mark) = card.ok_or_else(|| self.why_no_card())?;
        let screen = pages::seat_card(&self.own_view().seen_from(seat), remark);
        let turn = table.clocks().turn_of(seat);
        let posted = self.game.delivery.posted;
        self.game.delivery.follow_seats(table);
        let player = self.game.delivery.player(interaction.member).ok_or(Refusal::Stale)?;
        let (at, pages, answer) = if interaction.is_on_private_message() {
            (MessageRef::clicked(interaction), player.placed.pages, Answer::Update(screen))
        } else {
            (MessageRef::original(interaction.id, None), posted, Answer::private(screen))
        };
        player.set_picker(Picker { at, dm: None, shows: PickerContent::Card(Some(mark)) });
        player.placed = CardPlacement { pages, turn };
        Ok(Reply::Own(answer))
    }

    pub(super) fn open_host_panel(&self) -> Result<Reply, Refusal> {
        self.game.table.hosting().check_may_host(self.interaction.asker())?;
        Ok(Reply::Own(Answer::private(hosting::panel(&self.own_view()))))
    }

    /// In a new message, so that a double tap cannot land on **Yes**.
    pub(super) fn ask_first(&self, benched: Option<Seat>) -> Result<Reply, Refusal> {
        let view = self.own_view();
        Ok(Reply::Own(match self.consent_needed(benched)? {
            Some(consent) => Answer::private(hosting::question(&view, consent)),
            None => Answer::Update(hosting::panel(&view)),
        }))
    }

    pub(super) fn carry_out(&mut self, given: Consent) -> Result<Reply, Refusal> {
        let needed = self.consent_needed(given.benched)?.ok_or(Refusal::Stale)?;
        // A player who was away when the host was asked may be back by now.
        if needed.was_warned && !given.was_warned {
            return Ok(Reply::Own(Answer::Update(hosting::question(&self.own_view(), needed))));
        }
        self.game.table.director().direct(self.interaction.asker(), given.direction(), self.context)?;
        Ok(Reply::Own(Answer::Update(note(self.interaction.language, "note-on-its-way"))))
    }

    /// `None` for a player who cannot be benched.
    fn consent_needed(&self, benched: Option<Seat>) -> Result<Option<Consent>, Refusal> {
        let table = &self.game.table;
        table.hosting().check_may_host(self.interaction.asker())?;
        let play = table.current_play()?;
        let plain = Consent { benched, was_warned: false };
        let was_warned = table
            .seats()
            .of(self.interaction.member)
            .is_some_and(|own| play.costs_the_win(own, plain.direction()));
        Ok(benched.is_none_or(|seat| play.can_bench(seat)).then_some(Consent { was_warned, ..plain }))
    }

    /// Pauses or resumes.
    pub(super) fn direct(&mut self, direction: Direction) -> Result<Reply, Refusal> {
        let is_on_panel = self.is_on_the_panel();
        let is_private = self.interaction.is_on_private_message();
        match self.game.table.director().direct(self.interaction.asker(), direction, self.context) {
            Ok(()) => self.note_who_resumed(),
            // Someone else got there first, or it was a double tap.
            Err(Refusal::Stale) if is_on_panel => {}
            Err(Refusal::Stale)
                if direction == Direction::Resume
                    && self.game.table.seats().of(self.interaction.member).is_some() =>
            {
                return self.sit();
            }
            Err(refusal) => return Err(refusal),
        }
        Ok(match is_private {
            false => Reply::Public,
            true if self.game.table.is_over() => {
                Reply::Own(Answer::Update(note(self.interaction.language, "note-on-its-way")))
            }
            true if is_on_panel => Reply::Own(Answer::Update(hosting::panel(&self.own_view()))),
            true => self.show_seat_card(None)?,
        })
    }

    /// Whether the click came from the host's panel. The button cannot tell, since seat cards have **Resume** too.
    fn is_on_the_panel(&self) -> bool {
        let clicked = MessageRef::clicked(self.interaction);
        let mut cards = self.game.delivery.players.iter().flat_map(|player| &player.pickers);
        self.interaction.is_on_private_message()
            && self.game.table.hosting().check_may_host(self.interaction.asker()).is_ok()
            && !cards.any(|card| card.at.is_same_message(clicked))
    }

    /// For a member who has no card.
    fn why_no_card(&self) -> Refusal {
        let table = &self.game.table;
        match table.seats().of(self.interaction.member) {
            Some(_) => Refusal::SittingOut,
            None if table.hosting().free_seat().is_some() => Refusal::NotJoined,
            None => Refusal::NoGhostsSeat,
        }
    }

    fn note_who_resumed(&mut self) {
        let table = &self.game.table;
        let delivery = &mut self.game.delivery;
        if let Some(starter) = table.hosting().resumed_page().zip(table.seats().of(self.interaction.member)) {
            delivery.pings.starter = Some(Box::new(starter));
        }
    }
}
