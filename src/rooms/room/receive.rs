//! What a command or a click does to a room, and how it is to be answered.

use super::showing::{Dms, Picker, PickerFace, Showing};
use super::tokens::Handle;
use super::{Context, Room};
use crate::dice::Seed;
use crate::games::{Decision, Seat};
use crate::ids::GameId;
use crate::rooms::ask::Ask;
use crate::rooms::courier::{Answer, Audience};
use crate::screens::button::{Action, GameButton};
use crate::screens::language::Language;
use crate::screens::refusal::note;
use crate::screens::scene::Setting;
use crate::screens::{Screen, pages};
use crate::table::Table;
use crate::table::clock::TurnLength;
use crate::table::proposal::Proposal;
use crate::table::refusal::Refusal;

/// A wish that concerns a room, with all that had to be looked up for it.
pub enum Intent<'a> {
    Open(Opening),
    Show,
    Quit,
    End,
    Press(&'a GameButton),
}

pub struct Opening {
    pub proposal: Proposal,
    pub seed: Seed,
    pub turn: TurnLength,
    pub language: Language,
    pub has_capacity: bool,
}

pub enum Reply {
    Own(Answer),
    /// The change is for all to see, so the answer may as well deliver it.
    Public,
}

fn privately(screen: Screen) -> Reply {
    Reply::Own(Answer::Say(screen, Audience::Asker))
}

impl Room {
    pub fn receive(
        &mut self,
        ask: &Ask,
        intent: &Intent<'_>,
        context: Context<'_>,
    ) -> Result<Reply, Refusal> {
        if self.is_empty() || ask.place.channel == self.place.channel {
            self.place = ask.place;
        }
        // The clock comes first, so that a late move is late even if its timer has yet to fire.
        self.tick(context);
        let occasion = context.occasion();
        let reply = match intent {
            Intent::Open(opening) => self.open(ask, opening, context),
            Intent::Show => self.repost(),
            Intent::Quit => self.command(|table| table.quit(ask.member, occasion)),
            Intent::End => self.command(|table| table.end(ask.member, ask.may_manage_messages, occasion)),
            Intent::Press(button) => self.press(ask, button, context),
        }?;
        self.showings.last_mut().into_iter().for_each(|showing| showing.welcome(ask.member, ask.language));
        self.keep_token(ask);
        Ok(reply)
    }

    fn open(&mut self, ask: &Ask, opening: &Opening, context: Context<'_>) -> Result<Reply, Refusal> {
        let replaces_a_game = self
            .change_live_table(|table| table.give_way(context.timing, context.occasion()))
            .transpose()?
            .is_some();
        if let Some(table) = self.live_table() {
            let until = table.clocks().deadlines(context.timing, context.now).map(|(_, due)| due).min();
            return Err(Refusal::Busy {
                players: table.members().chain(table.challenged()).collect(),
                until,
            });
        }
        if !opening.has_capacity && !replaces_a_game {
            return Err(Refusal::TooManyGames);
        }
        let (proposal, seed) = (opening.proposal.clone(), opening.seed.clone());
        let table = Table::open(GameId(ask.id.0), proposal, seed, opening.turn, context.occasion())?;
        self.showings.reserve_exact(1);
        self.showings.push(Showing::new(table, opening.language));
        self.has_moved = true;
        Ok(Reply::Public)
    }

    fn repost(&mut self) -> Result<Reply, Refusal> {
        let live = self.showings.last_mut().filter(|showing| !showing.table.is_over());
        live.ok_or(Refusal::NoGame)?.wants_repost = true;
        Ok(Reply::Public)
    }

    fn command(&mut self, change: impl FnOnce(&mut Table) -> Result<(), Refusal>) -> Result<Reply, Refusal> {
        self.change_live_table(change).ok_or(Refusal::NoGame)?.map(|()| Reply::Public)
    }

    fn press(&mut self, ask: &Ask, button: &GameButton, context: Context<'_>) -> Result<Reply, Refusal> {
        let is_live = |showing: &&mut Showing| showing.table.id() == button.game && !showing.table.is_over();
        let showing = self.showings.last_mut().filter(is_live).ok_or(Refusal::GameOver)?;
        let revision = showing.table.revision();
        let setting = context.setting(self.place, ask.language);
        let reply =
            Press { showing, ask, decision: button.decision, setting, context }.carry_out(&button.action);
        let sets_dms = matches!(button.action, Action::UseDms | Action::StopDms) && reply.is_ok();
        self.has_moved |= sets_dms || showing.table.revision() != revision;
        reply
    }
}

/// One click on the live game.
struct Press<'a> {
    showing: &'a mut Showing,
    ask: &'a Ask,
    decision: Decision,
    setting: Setting<'a>,
    context: Context<'a>,
}

impl Press<'_> {
    fn carry_out(mut self, action: &Action) -> Result<Reply, Refusal> {
        let (member, occasion) = (self.ask.member, self.context.occasion());
        let table = &mut self.showing.table;
        match action {
            Action::Respond(response) => table.respond(member, *response, occasion).map(|()| Reply::Public),
            Action::Return if table.seat_of(member).is_none() => Err(Refusal::NotPlaying),
            Action::Sit | Action::Return => table.sit(member, occasion).map(|()| Reply::Public),
            Action::Play(choice) => self.play(choice),
            Action::OpenPicker => self.open_picker(),
            Action::Draft(draft) => self.redraw_picker(self.seat()?, draft),
            Action::Pick(choice) => self.pick(choice),
            Action::Hint => self.hint(),
            Action::UseDms => self.use_dms(),
            Action::StopDms => self.stop_dms(),
            Action::Rematch | Action::Verify => Err(Refusal::Stale),
        }
    }

    fn seat(&self) -> Result<Seat, Refusal> {
        self.showing.table.seat_to_move(self.ask.member, self.decision)
    }

    /// Returns the mover's seat, and whether the move began a new page.
    fn make_move(&mut self, choice: &str) -> Result<(Seat, bool), Refusal> {
        let (seat, pages) = (self.seat()?, self.showing.table.page_count());
        self.showing.table.play(self.ask.member, self.decision, choice, self.context.occasion())?;
        Ok((seat, self.showing.table.page_count() > pages))
    }

    fn play(&mut self, choice: &str) -> Result<Reply, Refusal> {
        let (seat, is_revealed) = self.make_move(choice)?;
        let receipt = (!is_revealed).then(|| pages::receipt(&self.showing.table, seat, choice, self.setting));
        Ok(receipt.flatten().map_or(Reply::Public, privately))
    }

    fn pick(&mut self, choice: &str) -> Result<Reply, Refusal> {
        let pages = self.showing.table.page_count();
        let (seat, is_revealed) = self.make_move(choice)?;
        if !is_revealed && self.showing.table.decision_of(self.ask.member).is_some() {
            return self.redraw_picker(seat, "");
        }
        self.track(Handle::original(self.ask, self.ask.source), PickerFace::Receipt { pages });
        let receipt = pages::receipt(&self.showing.table, seat, choice, self.setting);
        Ok(Reply::Own(Answer::Update(receipt.unwrap_or_else(|| note(self.ask.language, "note-on-its-way")))))
    }

    fn open_picker(&mut self) -> Result<Reply, Refusal> {
        self.decision = self.showing.table.decision_of(self.ask.member).unwrap_or_default();
        self.draw_picker(self.seat()?, "", Handle::original(self.ask, None)).map(privately)
    }

    fn redraw_picker(&mut self, seat: Seat, draft: &str) -> Result<Reply, Refusal> {
        let screen = self.draw_picker(seat, draft, Handle::original(self.ask, self.ask.source))?;
        Ok(Reply::Own(Answer::Update(screen)))
    }

    fn draw_picker(&mut self, seat: Seat, draft: &str, handle: Handle) -> Result<Screen, Refusal> {
        let table = &self.showing.table;
        let screen =
            pages::picker(table, seat, draft, self.is_in_dm(), self.setting).ok_or(Refusal::Stale)?;
        self.track(handle, PickerFace::Buttons(table.clocks().decision_of(seat).unwrap_or_default()));
        Ok(screen)
    }

    fn is_in_dm(&self) -> bool {
        self.ask.place.channel != self.setting.room
    }

    fn track(&mut self, handle: Handle, face: PickerFace) {
        let dm = self.is_in_dm().then_some(self.ask.place.channel);
        self.showing
            .guest(self.ask.member)
            .into_iter()
            .for_each(|it| it.set_picker(Picker { handle, dm, face }));
    }

    fn hint(&self) -> Result<Reply, Refusal> {
        pages::hint(&self.showing.table, self.seat()?, self.setting).map(privately).ok_or(Refusal::Stale)
    }

    fn use_dms(&mut self) -> Result<Reply, Refusal> {
        self.showing.table.playing_seat(self.ask.member).ok_or(Refusal::NotPlaying)?;
        let told = self.showing.table.page_count();
        let guest = self.showing.guest(self.ask.member).ok_or(Refusal::Stale)?;
        if !matches!(guest.dms, Dms::On { .. }) {
            (guest.dms, guest.offered) = (Dms::On { channel: None, told, asked: self.ask.id }, 0);
        }
        Ok(privately(note(self.ask.language, "note-dms-on")))
    }

    fn stop_dms(&mut self) -> Result<Reply, Refusal> {
        let guest = self.showing.guest(self.ask.member).ok_or(Refusal::NotPlaying)?;
        (guest.dms, guest.offered) = (Dms::Off, 0);
        guest.drop_picker(Handle::original(self.ask, self.ask.source));
        Ok(Reply::Own(Answer::Update(note(self.ask.language, "note-dms-off"))))
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;
    use crate::ids::{InteractionId, MemberId};
    use crate::rooms::ask::{Place, Secret, Wish};
    use crate::screens::formatter::NO_PICTURES;
    use crate::table::clock::Timing;
    use crate::testing::tables::{START, command};

    fn start_bunco(room: &mut Room, second: u64, has_capacity: bool) -> Result<(), Refusal> {
        let (now, member, language) = (START + Duration::from_secs(second), MemberId(1), Language::default());
        let ask = Ask {
            id: InteractionId(second),
            token: Secret::new("token"),
            arrived: now,
            member,
            language,
            server_language: None,
            may_manage_messages: false,
            may_manage_server: false,
            place: Place::default(),
            source: None,
            wish: Wish::Unknown,
        };
        let (game, options) = command("bunco");
        let proposal = Proposal::from_command(member, game, options, None)?;
        let opening =
            Opening { proposal, seed: Seed::new([0; 32]), turn: TurnLength::DEFAULT, language, has_capacity };
        let timing = Timing { connected: START, pace: Duration::ZERO };
        let context = Context { now, timing, is_owned: true, pictures: &NO_PICTURES, earlier: &[] };
        room.receive(&ask, &Intent::Open(opening), context).map(drop)
    }

    #[test]
    fn at_the_limit_of_games_a_start_may_still_replace_an_idle_one() {
        let mut room = Room::default();
        assert_eq!(start_bunco(&mut room, 0, false), Err(Refusal::TooManyGames));
        assert_eq!(start_bunco(&mut room, 1, true), Ok(()));
        assert_eq!(start_bunco(&mut room, 40, false), Ok(()));
        assert_eq!(room.live_table().map(Table::id), Some(GameId(40)));
    }
}
