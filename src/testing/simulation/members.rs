//! Members, who mostly play, and also double-click, press what is not theirs, quit and wander off.

use std::time::Duration;

use rand::RngExt;
use rand::seq::IndexedRandom;
use tokio::time::sleep;

use super::audit;
use super::discord::Message;
use super::world::{PLACES, Run, State, WITH_THREADS};
use crate::basics::ids::{ChannelId, InteractionId, MemberId, MessageId};
use crate::basics::name::Name;
use crate::basics::place::{Place, ThreadAccess};
use crate::basics::system::System;
use crate::basics::time::Moment;
use crate::games::hosting::Direction;
use crate::interaction::{Command, Interaction, InteractionKind, Secret, User, UserKind};
use crate::screens::button::{
    Action, Button, EventAction, EventButton, GameButton, LaterAction, LaterButton,
};
use crate::screens::language::Language;
use crate::table::lobby::LobbyAction;
use crate::testing::games::typed;
use crate::testing::tables::{SETUPS, most_players};

/// The first member's id, long enough not to turn up inside any other number.
pub const FIRST: u64 = 7_700_000_000_000_000;
/// Longer than all the tries at one change.
const QUIET_TIME: Duration = Duration::from_secs(30);
const HAMMER_BLOWS: usize = 40;

/// It holds the id, so that a search for one finds both.
pub fn name(member: MemberId) -> Name {
    Name::new(&format!("«{member}»"))
}

/// Reads a command as a member types it, without its slash.
pub fn command(line: &str, user: Option<MemberId>) -> InteractionKind {
    let (options, words): (Vec<&str>, Vec<&str>) = line.split(' ').partition(|word| word.contains(':'));
    let user = user.map(|id| (String::new(), User { id, name: Some(name(id)), kind: UserKind::Member }));
    InteractionKind::Command(Command {
        name: words.join(" "),
        options: typed(&options.join(" ")),
        users: Vec::from_iter(user),
        ..Command::default()
    })
}

pub fn act(run: &Run) {
    let now = run.true_time();
    let interactions = Members(&mut run.world.state.lock()).next_interactions(now);
    for interaction in interactions {
        submit(run, interaction);
    }
}

/// Keeps one member away long enough to be forgotten with nothing of theirs still on its way.
pub async fn forget_someone(run: &Run) {
    let member = {
        let mut state = run.world.state.lock();
        let member = Members(&mut state).any_member();
        state.away = Some(member);
        member
    };
    let send = |kind| {
        let now = run.true_time();
        let dm = Place { channel: ChannelId(member.0), server: None, ..PLACES[0] };
        let interaction = Members(&mut run.world.state.lock()).interaction(member, dm, kind, now);
        submit(run, interaction);
    };
    sleep(QUIET_TIME).await;
    send(command("privacy forget", None));
    sleep(Duration::from_secs(1)).await;
    let offers_it = |it: &Message| {
        it.reader == Some(member) && it.screen.controls().any(|it| it.button == Button::ForgetMe)
    };
    let offer = run.world.state.lock().discord.messages.iter().rposition(offers_it);
    if let Some(index) = offer {
        let click = run.world.state.lock().discord.click(index, Button::ForgetMe);
        send(click);
        sleep(QUIET_TIME).await;
        let state = run.world.state.lock();
        if state.discord.messages[index].screen.text().contains("forgotten you") {
            audit::check_forgotten(member, &run.world.database);
            run.world.coverage.lock().insert("a member was forgotten".to_owned());
        }
    }
    run.world.state.lock().away = None;
}

/// One member clicks, starts, shows and quits as fast as a script could.
pub async fn hammer(run: &Run) {
    let (member, place) = {
        let mut state = run.world.state.lock();
        (Members(&mut state).any_member(), Members(&mut state).any_place())
    };
    for _ in 0..HAMMER_BLOWS {
        let interaction = {
            let mut state = run.world.state.lock();
            let (place, kind) = match state.chance.random_range(0..10) {
                0 => (place, command("game quit", None)),
                1 | 2 => (place, command("game show", None)),
                3 | 4 => (place, command("bunco", None)),
                _ => Members(&mut state)
                    .press(member, place)
                    .unwrap_or_else(|| (place, Members(&mut state).start())),
            };
            Members(&mut state).interaction(member, place, kind, run.true_time())
        };
        submit(run, interaction);
        sleep(Duration::from_millis(40)).await;
    }
}

pub fn submit(run: &Run, interaction: Interaction) {
    let interaction = Interaction { arrived: run.now(), ..interaction };
    // Discord does not say which shard gets a member's own install.
    let shard_of = if interaction.place.has_bot || interaction.id.0.is_multiple_of(2) {
        interaction.place
    } else {
        PLACES[0]
    };
    run.process_for(shard_of).submit(interaction);
}

/// Chooses who acts, where, and what they press or type.
pub struct Members<'a>(pub &'a mut State);

impl Members<'_> {
    /// One more than the fullest table takes, so that somebody is always a stranger.
    fn members(&self) -> Vec<MemberId> {
        (FIRST..=FIRST + self.0.table_size)
            .map(MemberId)
            .filter(|member| Some(*member) != self.0.away)
            .collect()
    }

    pub fn any_member(&mut self) -> MemberId {
        *self.members().choose(&mut self.0.chance).unwrap()
    }

    fn places(&self) -> Vec<Place> {
        self.0.discord.places().filter(|it| Some(it.channel) != self.0.discord.deleted).collect()
    }

    fn any_place(&mut self) -> Place {
        *self.places().choose(&mut self.0.chance).unwrap()
    }

    fn next_interactions(&mut self, now: Moment) -> Vec<Interaction> {
        if self.0.fault(60) {
            self.0.discord.interactions.iter_mut().for_each(|interaction| interaction.is_expired = true);
        }
        // Most of the play is in one channel at a time, so that games get somewhere.
        let places = self.places();
        let mut busiest = PLACES[(self.0.actions / 45 + self.0.favourite) % PLACES.len()];
        if busiest == WITH_THREADS && self.0.chance.random_ratio(2, 3) {
            busiest = self.0.discord.threads.last().copied().unwrap_or(busiest);
        }
        let busiest = if places.contains(&busiest) { busiest } else { places[0] };
        let place = if self.0.chance.random_ratio(1, 6) { self.any_place() } else { busiest };
        if let Some(interactions) = self.0.chance.random_ratio(1, 5).then(|| self.rush(place, now)) {
            return interactions;
        }
        let member = self.any_member();
        let (place, kind) = match self.0.chance.random_range(0..100) {
            0 => (place, command("game quit", None)),
            1 => (place, command("game end", None)),
            2 => (place, command("game show", None)),
            3 => {
                let choices = ["reminders:false", "reminders:true", "dms:true", "dms:false"];
                (
                    place,
                    command(&format!("preferences {}", choices.choose(&mut self.0.chance).unwrap()), None),
                )
            }
            4..13 => (place, self.start()),
            _ => self.press(member, place).unwrap_or_else(|| (place, self.start())),
        };
        let clicks = if self.0.chance.random_ratio(1, 8) { 2 } else { 1 };
        let mut interactions: Vec<Interaction> =
            (0..clicks).map(|_| self.interaction(member, place, kind.clone(), now)).collect();
        // Discord may repeat an event.
        interactions.extend(self.0.chance.random_ratio(1, 20).then(|| interactions[0].clone()));
        interactions
    }

    /// Everyone presses at once, and joins if they can. That is how large tables fill and finish rounds.
    fn rush(&mut self, place: Place, now: Moment) -> Vec<Interaction> {
        let newest = (0..)
            .zip(&self.0.discord.messages)
            .filter(|(_, it)| it.channel == place.channel && it.reader.is_none())
            .last();
        let join = newest.and_then(|(id, message)| {
            let button = message.screen.controls().find(|control| control.label == "Join")?.button.clone();
            Some((place, self.0.discord.click(id, button)))
        });
        let mut interactions = Vec::new();
        for member in self.members() {
            if let Some((place, kind)) = join.clone().or_else(|| self.press(member, place)) {
                interactions.push(self.interaction(member, place, kind, now));
            }
        }
        interactions
    }

    fn start(&mut self) -> InteractionKind {
        let setup = SETUPS.choose(&mut self.0.chance).unwrap();
        let size = self.0.table_size.min(most_players(setup).into());
        let challenges = !setup.contains("players") && self.0.chance.random();
        command(&setup.replace('N', &size.to_string()), challenges.then(|| self.any_member()))
    }

    /// Usually on the newest message with buttons that the member can see, and sometimes on any.
    pub fn press(&mut self, member: MemberId, place: Place) -> Option<(Place, InteractionKind)> {
        let dm = ChannelId(member.0);
        let visible = (0..).zip(&self.0.discord.messages).filter(|(_, message)| {
            let is_here = message.channel == place.channel || message.channel == dm;
            is_here
                && !message.is_deleted
                && message.screen.controls().all(|control| control.button != Button::ForgetMe)
                && message.reader.is_none_or(|it| it == member)
                && message.screen.has_controls()
        });
        let visible: Vec<_> = visible.collect();
        let (id, message) = if self.0.chance.random_ratio(1, 6) {
            visible.choose(&mut self.0.chance)
        } else {
            visible.last()
        }?;
        let buttons: Vec<&Button> = message.screen.controls().map(|control| &control.button).collect();
        let eagerness = |button: &&Button| match button {
            Button::Game(GameButton {
                action: Action::Lobby(LobbyAction::Cancel | LobbyAction::Leave | LobbyAction::Decline),
                ..
            })
            | Button::Game(GameButton {
                action: Action::Verify | Action::Review(_) | Action::StopDms, ..
            }) => 1,
            Button::Game(GameButton { action: Action::OpenHostPanel | Action::ShowSeatCard, .. }) => 2,
            Button::Game(GameButton {
                action: Action::Host(Direction::Finish | Direction::Bench(_)),
                ..
            }) => 1,
            Button::Event(EventButton {
                action: EventAction::Cancel | EventAction::CallOff | EventAction::CallOffMatches,
                ..
            }) => 0,
            // Games that are played later have a simulation of their own.
            Button::Later(LaterButton { action: LaterAction::Send { .. }, .. }) => 0,
            Button::Event(EventButton { action: EventAction::Leave, .. }) => 1,
            _ => 5,
        };
        let button = (*buttons.choose_weighted(&mut self.0.chance, eagerness).ok()?).clone();
        Some((self.0.discord.place_of(MessageId(*id)), self.0.discord.click(*id as usize, button)))
    }

    pub fn interaction(
        &mut self,
        member: MemberId,
        place: Place,
        kind: InteractionKind,
        now: Moment,
    ) -> Interaction {
        let id = InteractionId(self.0.discord.interactions.len() as u64);
        let interaction = Interaction {
            id,
            token: Secret::new(&id.to_string()),
            arrived: now,
            member,
            name: name(member),
            language: Language::default(),
            server_language: None,
            may_manage_messages: member.0 == FIRST,
            may_manage_server: false,
            may_make_threads: true,
            place,
            threads: if place == WITH_THREADS { ThreadAccess::Allowed } else { ThreadAccess::Impossible },
            thread: None,
            kind,
        };
        self.0.discord.register(interaction.clone(), now);
        interaction
    }
}
