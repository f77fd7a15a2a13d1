//! Members, who mostly play, and also double-click, press what is not theirs, quit and wander off.

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::world::{PLACES, Run, State};
use crate::ids::{ChannelId, InteractionId, MemberId, MessageId};
use crate::interaction::{Command, Interaction, InteractionKind, Secret, User, UserKind};
use crate::place::Place;
use crate::screens::button::{Action, Button, GameButton};
use crate::screens::language::Language;
use crate::system::System;
use crate::table::lobby::LobbyAction;
use crate::testing::games::typed;
use crate::testing::tables::SETUPS;
use crate::time::Moment;

/// The first member's id.
pub const FIRST: u64 = 1000;

/// Reads a command as a member types it, without its slash.
pub fn command(line: &str, user: Option<MemberId>) -> InteractionKind {
    let (options, name): (Vec<&str>, Vec<&str>) = line.split(' ').partition(|word| word.contains(':'));
    let user = user.map(|id| User { id, kind: UserKind::Member });
    InteractionKind::Command(Command { name: name.join(" "), options: typed(&options.join(" ")), user })
}

pub fn act(run: &Run) {
    let now = run.now();
    let interactions = run.world.state.lock().next_asks(now);
    for interaction in interactions {
        // Discord does not say which shard gets a member's own install.
        let shard_of = if interaction.place.has_bot || interaction.id.0 % 2 == 0 {
            interaction.place
        } else {
            PLACES[0]
        };
        run.process_for(shard_of).submit(interaction);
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
        let (place, kind) = match self.chance.random_range(0..100) {
            0 => (place, command("game quit", None)),
            1 => (place, command("game end", None)),
            2 => (place, command("game show", None)),
            3..12 => (place, self.start()),
            _ => self.press(member, place).unwrap_or_else(|| (place, self.start())),
        };
        let clicks = if self.chance.random_ratio(1, 8) { 2 } else { 1 };
        let mut interactions: Vec<Interaction> =
            (0..clicks).map(|_| self.interaction(member, place, kind.clone(), now)).collect();
        // Discord may repeat an event.
        interactions.extend(self.chance.random_ratio(1, 20).then(|| interactions[0].clone()));
        interactions
    }

    fn start(&mut self) -> InteractionKind {
        let size = self.chance.random_range(2..=4);
        let line = SETUPS.choose(&mut self.chance).unwrap().replace('N', &size.to_string());
        let challenges = !line.contains("players") && self.chance.random();
        command(&line, challenges.then(|| self.any_member()))
    }

    /// Usually on the newest message with buttons that the member can see, and sometimes on any.
    fn press(&mut self, member: MemberId, place: Place) -> Option<(Place, InteractionKind)> {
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
        let button = Some((*buttons.choose_weighted(&mut self.chance, eagerness).ok()?).clone());
        let place =
            if message.channel == dm { Place { channel: dm, server: None, ..PLACES[0] } } else { place };
        Some((place, InteractionKind::Click { message: MessageId(*id), button }))
    }

    pub fn interaction(
        &mut self,
        member: MemberId,
        place: Place,
        kind: InteractionKind,
        now: Moment,
    ) -> Interaction {
        let id = InteractionId(self.discord.interactions.len() as u64);
        let interaction = Interaction {
            id,
            token: Secret::new(&id.to_string()),
            arrived: now,
            member,
            language: Language::default(),
            server_language: None,
            may_manage_messages: member.0 == FIRST,
            may_manage_server: false,
            place,
            kind,
        };
        self.discord.register(interaction.clone());
        interaction
    }
}
