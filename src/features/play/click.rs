//! What one click does to the live game, and how it is answered.

use std::time::Duration;

use crate::basics::place::Place;
use crate::delivery::player::{Dms, Picker, PickerContent};
use crate::delivery::routes::MessageRef;
use crate::delivery::transport::Answer;
use crate::games::hosting::Direction;
use crate::games::{Decision, Seat};
use crate::interaction::Interaction;
use crate::refusal::Refusal;
use crate::rooms::{Reply, RoomGame};
use crate::screens::button::{Action, GameButton};
use crate::screens::formatter::Pictures;
use crate::screens::refusal::note;
use crate::screens::table_view::TableView;
use crate::screens::{Screen, dms, pages};
use crate::table::Context;
use crate::table::lobby::LobbyAction;

/// After this long, a challenger has most likely looked away.
const LONGEST_WATCHED_WAIT: Duration = Duration::from_secs(15);

/// A press of a game's button, with the live game that it may change while the room is locked.
pub struct Click<'a> {
    pub game: &'a mut RoomGame,
    pub interaction: &'a Interaction,
    /// Where the game is played. It differs from the interaction's place for a click in a DM.
    pub place: Place,
    pub pictures: &'a Pictures,
    pub context: Context<'a>,
}

impl Click<'_> {
    pub fn apply(mut self, button: &GameButton) -> Result<Reply, Refusal> {
        let member = self.interaction.member;
        let table = &mut self.game.table;
        match &button.action {
            Action::Lobby(action) => {
                let waited = self.context.timing.now.since(table.clocks().touched);
                table.act_in_lobby(member, *action, self.context)?;
                self.game.delivery.pings.calls_players_in |=
                    *action == LobbyAction::Accept && waited > LONGEST_WATCHED_WAIT;
                self.game.delivery.pings.starter =
                    table.attendance().playing_seat(member).map(|seat| Box::new((1, seat)));
                Ok(Reply::Public)
            }
            Action::Return if table.seats().of(member).is_none() => Err(Refusal::NotPlaying),
            Action::Sit | Action::Return => self.sit(),
            Action::ShowSeatCard => self.show_seat_card(None),
            Action::OpenHostPanel => self.open_host_panel(),
            Action::Host(Direction::Finish) => self.ask_first(None),
            &Action::Host(Direction::Bench(seat)) => self.ask_first(Some(seat)),
            Action::Host(direction) => self.direct(*direction),
            Action::Confirm(consent) => self.carry_out(*consent),
            Action::Play(choice) if table.traits().has_seat_cards => {
                self.play_with_seat_card(button.decision, choice)
            }
            Action::Play(choice) => self.play_on_board(button.decision, choice),
            Action::OpenPicker => self.open_picker(),
            Action::Draft(draft) => self.redraw_picker(self.seat(button.decision)?, draft),
            Action::Pick(choice) => self.play_in_picker(button.decision, choice),
            Action::Hint => {
                let hint = pages::hint(&self.view(self.seat(button.decision)?)).ok_or(Refusal::Stale)?;
                Ok(Reply::Own(Answer::private(hint)))
            }
            Action::UseDms => self.use_dms(),
            Action::StopDms => self.stop_dms(),
            Action::Rematch | Action::Verify | Action::Review(_) => Err(Refusal::Stale),
        }
    }

    fn seat(&self, decision: Decision) -> Result<Seat, Refusal> {
        self.game.table.attendance().seat_to_move(self.interaction.member, decision)
    }

    pub(super) fn own_view(&self) -> TableView<'_> {
        self.game.view(self.place, self.pictures, self.context.timing).in_language(self.interaction.language)
    }

    fn view(&self, seat: Seat) -> TableView<'_> {
        self.own_view().seen_from(seat)
    }

    /// Returns whether the move is still secret, which it is until it brings a new page.
    fn play(&mut self, decision: Decision, choice: &str) -> Result<bool, Refusal> {
        let pages = self.game.table.page_count();
        self.game.table.play(self.interaction.member, decision, choice, self.context)?;
        Ok(self.game.table.page_count() == pages)
    }

    fn play_on_board(&mut self, decision: Decision, choice: &str) -> Result<Reply, Refusal> {
        let seat = self.seat(decision)?;
        let is_secret = self.play(decision, choice)?;
        let receipt = if is_secret { pages::receipt(&self.view(seat), choice) } else { None };
        Ok(receipt.map_or(Reply::Public, |receipt| Reply::Own(Answer::private(receipt))))
    }

    fn play_in_picker(&mut self, decision: Decision, choice: &str) -> Result<Reply, Refusal> {
        let seat = self.seat(decision)?;
        let pages = self.game.table.page_count();
        let is_secret = self.play(decision, choice)?;
        if is_secret && self.game.table.clocks().decision_of(seat).is_some() {
            return self.redraw_picker(seat, "");
        }
        let clicked = MessageRef::clicked(self.interaction);
        match self.game.delivery.player(self.interaction.member) {
            Some(player) if pages::keeps_receipts(&self.game.table) => player.keep_as_receipt(clicked),
            _ => self.track_picker(clicked, PickerContent::Receipt { pages }, ""),
        }
        let receipt = pages::receipt(&self.view(seat), choice);
        Ok(Reply::Own(Answer::Update(
            receipt.unwrap_or_else(|| note(self.interaction.language, "note-on-its-way")),
        )))
    }

    /// The member's picker or, if they have moved, how their game stands.
    pub(super) fn show_in_dm(mut self) -> Result<Reply, Refusal> {
        match self.open_picker() {
            Err(Refusal::NotAwaited) => {
                let seat = self.game.table.seats().of(self.interaction.member).ok_or(Refusal::NotPlaying)?;
                Ok(Reply::Own(Answer::private(dms::waiting(&self.own_view(), seat))))
            }
            reply => reply,
        }
    }

    fn open_picker(&mut self) -> Result<Reply, Refusal> {
        let seat =
            self.seat(self.game.table.attendance().decision_of(self.interaction.member).unwrap_or_default())?;
        let picker = self.draw_picker(seat, "", MessageRef::original(self.interaction.id, None))?;
        Ok(Reply::Own(Answer::private(picker)))
    }

    fn redraw_picker(&mut self, seat: Seat, draft: &str) -> Result<Reply, Refusal> {
        Ok(Reply::Own(Answer::Update(self.draw_picker(
            seat,
            draft,
            MessageRef::clicked(self.interaction),
        )?)))
    }

    fn draw_picker(&mut self, seat: Seat, draft: &str, at: MessageRef) -> Result<Screen, Refusal> {
        let screen = pages::picker(&self.view(seat), draft, self.is_in_dm()).ok_or(Refusal::Stale)?;
        let decision = self.game.table.clocks().decision_of(seat).unwrap_or_default();
        self.track_picker(at, PickerContent::Buttons(decision), draft);
        Ok(screen)
    }

    fn is_in_dm(&self) -> bool {
        self.interaction.place.channel != self.place.channel
    }

    fn track_picker(&mut self, at: MessageRef, shows: PickerContent, draft: &str) {
        let dm = self.is_in_dm().then_some(self.interaction.place.channel);
        if let Some(player) = self.game.delivery.player(self.interaction.member) {
            player.set_picker(Picker { at, dm, shows });
            player.draft = draft.into();
        }
    }

    fn use_dms(&mut self) -> Result<Reply, Refusal> {
        self.game.table.attendance().playing_seat(self.interaction.member).ok_or(Refusal::NotPlaying)?;
        if !self.game.table.traits().has_pickers {
            return Err(Refusal::Stale);
        }
        let told = self.game.table.page_count();
        let player = self.game.delivery.player(self.interaction.member).ok_or(Refusal::Stale)?;
        if !player.uses_dms() {
            player.switch_dms(Dms::On { channel: None, told, asked: self.interaction.id });
        }
        Ok(Reply::Own(Answer::private(note(self.interaction.language, "note-dms-on"))))
    }

    fn stop_dms(&mut self) -> Result<Reply, Refusal> {
        let player = self.game.delivery.player(self.interaction.member).ok_or(Refusal::NotPlaying)?;
        player.switch_dms(Dms::Off);
        // The picker stays tracked so that it is deleted later: an earlier click's answer may yet overwrite this one.
        let pages = self.game.table.page_count();
        self.track_picker(MessageRef::clicked(self.interaction), PickerContent::Receipt { pages }, "");
        Ok(Reply::Own(Answer::Update(note(self.interaction.language, "note-dms-off"))))
    }
}
