//! Members, who mostly play, and also double-click, press what is not theirs, quit and wander off.

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::world::{Life, PLACES, State};
use crate::ids::{ChannelId, InteractionId, MemberId, MessageId};
use crate::interaction::{Interaction, Secret, Wish};
use crate::place::Place;
use crate::rooms::Host;
use crate::screens::button::{Action, Button, GameButton};
use crate::screens::language::Language;
use crate::table::lobby::LobbyAction;
use crate::table::proposal::Opponent;
use crate::testing::tables::{SETUPS, command};
use crate::time::Moment;

/// The first member's id.
pub const FIRST: u64 = 1000;

pub fn act(life: &Life) {
    let now = life.now();
    let asks = life.world.state.lock().next_asks(now);
    for ask in asks {
        // Discord does not say which shard gets a member's own install.
        let shard_of = if ask.place.has_bot || ask.id.0 % 2 == 0 { ask.place } else { PLACES[0] };
        life.process_for(shard_of).submit(ask);
    }
}

impl State {
    fn any_member(&mut self) -> MemberId {
        MemberId(FIRST + self.chance.random_range(0..3))
    }

    fn next_asks(&mut self, now: Moment) -> Vec<Interaction> {
        if self.fault(60) {
            self.discord.interactions.iter_mut().for_each(|interaction| interaction.is_expired = true);
        }
        // Most of the play is in one channel at a time, so that games get somewhere.
        let busiest = PLACES[(self.actions / 45 + self.favourite) % PLACES.len()];
        let place =
            if self.chance.random_ratio(1, 6) { *PLACES.choose(&mut self.chance).unwrap() } else { busiest };
        let member = self.any_member();
        let (place, source, wish) = match self.chance.random_range(0..100) {
            0 => (place, None, Wish::Quit),
            1 => (place, None, Wish::End),
            2 => (place, None, Wish::Show),
            3..12 => (place, None, self.start()),
            _ => self.press(member, place).unwrap_or_else(|| (place, None, self.start())),
        };
        let clicks = if self.chance.random_ratio(1, 8) { 2 } else { 1 };
        let mut asks: Vec<Interaction> =
            (0..clicks).map(|_| self.ask(member, place, source, wish.clone(), now)).collect();
        // Discord may repeat an event.
        asks.extend(self.chance.random_ratio(1, 20).then(|| asks[0].clone()));
        asks
    }

    fn start(&mut self) -> Wish {
        let size = self.chance.random_range(2..=4);
        let (game, options) =
            command(&SETUPS.choose(&mut self.chance).unwrap().replace('N', &size.to_string()));
        let challenges = !options.has("players") && self.chance.random();
        Wish::Start { game, options, opponent: challenges.then(|| Opponent::Member(self.any_member())) }
    }

    /// Usually on the newest message with buttons that the member can see, and sometimes on any.
    fn press(&mut self, member: MemberId, place: Place) -> Option<(Place, Option<MessageId>, Wish)> {
        let dm = ChannelId(member.0);
        let visible = (0..).zip(&self.discord.messages).filter(|(_, message)| {
            let is_here = message.channel == place.channel || message.channel == dm;
            is_here
                && !message.is_deleted
                && message.reader.is_none_or(|it| it == member)
                && !message.screen.rows.is_empty()
        });
        let visible: Vec<_> = visible.collect();
        let (id, message) =
            if self.chance.random_ratio(1, 6) { visible.choose(&mut self.chance) } else { visible.last() }?;
        let buttons: Vec<&Button> = message.screen.controls().map(|control| &control.button).collect();
        let eagerness = |button: &&Button| match button {
            Button::Game(GameButton {
                action: Action::Lobby(LobbyAction::Cancel | LobbyAction::Leave | LobbyAction::Decline),
                ..
            })
            | Button::Game(GameButton { action: Action::Verify | Action::StopDms, .. }) => 1,
            _ => 5,
        };
        let wish = Wish::Press((*buttons.choose_weighted(&mut self.chance, eagerness).ok()?).clone());
        let place =
            if message.channel == dm { Place { channel: dm, server: None, ..PLACES[0] } } else { place };
        Some((place, Some(MessageId(*id)), wish))
    }

    fn ask(
        &mut self,
        member: MemberId,
        place: Place,
        source: Option<MessageId>,
        wish: Wish,
        now: Moment,
    ) -> Interaction {
        let id = InteractionId(self.discord.interactions.len() as u64);
        let ask = Interaction {
            id,
            token: Secret::new(&id.to_string()),
            arrived: now,
            member,
            language: Language::default(),
            server_language: None,
            may_manage_messages: member.0 == FIRST,
            may_manage_server: false,
            place,
            source,
            wish,
        };
        self.discord.register(ask.clone());
        ask
    }
}
