//! Compares what was stored with what members were shown and told.

use std::collections::{BTreeMap, BTreeSet};

use strum::IntoEnumIterator;

use super::database::Memory;
use super::discord::Message;
use super::members::FIRST;
use super::upsets::Upset;
use super::world::{State, World};
use crate::basics::ids::{ChannelId, GameId, MemberId};
use crate::basics::time::Moment;
use crate::delivery::transport::{Answer, Audience};
use crate::games::hosting::Direction;
use crate::games::record::{Halt, Input};
use crate::games::registry::Variant;
use crate::games::{Seat, by_seat};
use crate::interaction::{Interaction, InteractionKind};
use crate::rooms::Room;
use crate::screens::button::{Action, Button, GameButton};
use crate::screens::language::Language;
use crate::screens::pages::{self, Liveness};
use crate::screens::{Card, Screen};
use crate::store::RoomRow;
use crate::table::Table;
use crate::testing::tables::view;

/// What a room may hold, however its members behave.
const MOST_GAMES: usize = 6;
const MOST_PICKERS_EACH: usize = 8;
/// Besides one for each picker or seat card, which is how that is withdrawn.
const MOST_TOKENS: usize = 100;

type Move = (GameId, MemberId, String);

#[derive(Default)]
pub struct Audit {
    /// Each game as it was last stored.
    pub tables: BTreeMap<GameId, (ChannelId, Table)>,
    /// Each channel's pages of play, in the order in which they were stored and first shown.
    stored: BTreeMap<ChannelId, Vec<String>>,
    shown: BTreeMap<ChannelId, Vec<String>>,
    confirmed: BTreeMap<Move, usize>,
    pub threads_for_events: usize,
    /// Who sat where, even if they have since been forgotten.
    seated: BTreeMap<(GameId, Seat), MemberId>,
}

/// The round that a card is about, or nothing. It is the same whether the card is live or spent.
pub fn title(card: &Card) -> String {
    let first = card.text().lines().next().unwrap_or_default().to_lowercase();
    first
        .split_once("round ")
        .map(|(_, rest)| rest.chars().take_while(char::is_ascii_digit).collect())
        .unwrap_or_default()
}

/// Enough of a card to know it by, and the same whether it is live or spent.
fn gist(card: &Card) -> String {
    let text = card.text().replace(" · ", "\n").replace("-# ", "").replace("A former player", "");
    let telling = |line: &&str| {
        ["rolls (", "You rolled", "scoring", "shows **", "ran out", "resigned"]
            .iter()
            .any(|it| line.contains(it))
    };
    let told: String = text.lines().filter(telling).collect();
    // Names are left out, since a member can be forgotten before a page is shown.
    let nameless: String = told
        .split(['<', '«'])
        .map(|part| part.split_once(['>', '»']).map_or(part, |(_, rest)| rest))
        .collect();
    format!("{} {nameless}", title(card))
}

/// A public message that is none of a game's pages.
pub fn is_aside(screen: &Screen) -> bool {
    screen.text().starts_with('👋') || ['🧵', '🏟', '🗓'].into_iter().any(|mark| screen.text().contains(mark))
}

fn is_receipt(screen: &Screen) -> bool {
    screen.text().starts_with('🔒')
}

pub fn is_seat_card(screen: &Screen) -> bool {
    screen.text().contains("Your partner is")
}

/// With no remark to say that the click made no move.
fn is_plain_seat_card(screen: &Screen) -> bool {
    is_seat_card(screen) && screen.cards.len() == 1
}

fn move_in(interaction: &Interaction) -> Option<Move> {
    match &interaction.kind {
        InteractionKind::Click {
            button:
                Some(Button::Game(GameButton {
                    game, action: Action::Play(choice) | Action::Pick(choice), ..
                })),
            ..
        } => Some((*game, interaction.member, choice.clone())),
        _ => None,
    }
}

pub fn note_stored(state: &mut State, room: &Room, stored: &str, now: Moment) {
    let tokens = stored.matches(r#""issued""#).count();
    let players = room.games().iter().flat_map(|game| &game.delivery.players);
    let pickers: Vec<usize> = players.map(|player| player.pickers.len()).collect();
    assert!(
        room.games().len() <= MOST_GAMES
            && pickers.iter().all(|&count| count <= MOST_PICKERS_EACH)
            && tokens <= MOST_TOKENS + pickers.iter().sum::<usize>(),
        "a room has swollen: {stored}"
    );
    for table in room.games().iter().map(|game| &game.table) {
        if let Some((_, before)) = state.audit.tables.get(&table.id()) {
            let inputs = table.record().inputs.strip_prefix(before.record().inputs.as_slice());
            for input in inputs.expect("a stored move was undone") {
                state.fairness.check(before, input, room.place(), &state.discord.interactions, now);
            }
        }
        state.fairness.note_stored(table, now);
    }
    state.audit.note_pages(room);
}

impl Audit {
    fn note_pages(&mut self, room: &Room) {
        for table in room.games().iter().map(|game| &game.table) {
            let before =
                self.tables.insert(table.id(), (room.place().channel, table.clone())).map(|(_, table)| table);
            for (seat, member) in by_seat(table.seats()).filter_map(|(seat, it)| Some((seat, it.member()?))) {
                self.seated.extend(table.has_begun().then_some(((table.id(), seat), member)));
            }
            let first_new =
                before.map_or(0, |before| before.page_count()).max(table.invitation().iter().count());
            for page in first_new..table.page_count() {
                let screen = pages::pages(
                    &view(table, Language::default()).without_pictures(),
                    page..page + 1,
                    Liveness::Spent,
                );
                self.stored.entry(room.place().channel).or_default().push(gist(&screen.cards[0]));
            }
        }
    }

    pub fn note_shown(&mut self, Message { channel, reader, screen, .. }: &Message) {
        assert!(screen.fits(), "{screen:?}");
        let is_picking = |button: &Button| {
            matches!(button, Button::Game(GameButton { action: Action::Pick(_) | Action::Draft(_), .. }))
        };
        let is_secret = is_receipt(screen) || screen.controls().any(|control| is_picking(&control.button));
        assert!(reader.is_some() || !is_secret, "a secret was shown to everyone: {screen:?}");
        for card in &screen.cards {
            let mut live =
                self.tables.values().filter(|(_, table)| card.text().contains("Seed") && !table.is_over());
            assert!(
                live.all(|(_, table)| !card.text().contains(&table.record().seed.reveal())),
                "a live seed was shown"
            );
            // Volleys are in no room. The contract in `testing/later.rs` holds them to their secrecy.
            let is_reveal =
                card.text().contains("shows **") && card.accent != Some(crate::screens::later::ACCENT);
            assert!(
                !is_reveal || self.stored.values().flatten().any(|it| *it == gist(card)),
                "revealed early: {card:?}"
            );
        }
        if reader.is_none() {
            self.shown.entry(*channel).or_default().extend(screen.cards.iter().map(gist));
        }
    }

    pub fn note_answer(&mut self, interaction: &Interaction, answer: &Answer) {
        let confirms = match answer {
            Answer::Say(screen, Audience::Asker) => is_receipt(screen) || is_plain_seat_card(screen),
            Answer::Update(screen) => is_plain_seat_card(screen) || !is_seat_card(screen),
            Answer::Say(_, Audience::Everyone) => true,
            Answer::RemoveButton(_) | Answer::Acknowledge | Answer::Suggest(_) | Answer::Form(_) => false,
        };
        move_in(interaction)
            .filter(|_| confirms)
            .into_iter()
            .for_each(|made| *self.confirmed.entry(made).or_default() += 1);
    }
}

pub fn conclude(world: &World) {
    let state = &*world.state.lock();
    let thread_starts = world.database.count("start_log");
    let audit = &state.audit;
    let mut recorded: BTreeMap<Move, usize> = BTreeMap::new();
    for (id, (channel, table)) in &audit.tables {
        assert!(table.is_over() || Some(*channel) == state.discord.deleted, "a game never ended");
        let own = world.database.with(async |store| store.archive().find(*id).await).map(|game| game.record);
        let expected = (table.has_begun() && table.is_over()).then_some(table.record());
        assert_eq!(own.as_ref(), expected, "a game has exactly one result");
        assert!(own.iter().all(|record| record.replay().unwrap().ending().is_some()));
        for input in &table.record().inputs {
            assert!(
                *input != Input::Halt(Halt::Undeliverable) || !must_deliver(state, *channel),
                "a game was halted"
            );
            if let Input::Move(seat, choice) = input
                && let Some(&member) = audit.seated.get(&(*id, *seat))
            {
                *recorded.entry((*id, member, choice.to_string())).or_default() += 1;
            }
        }
    }
    for (made, times) in &audit.confirmed {
        assert!(
            recorded.get(made).is_some_and(|stored| stored >= times),
            "a confirmed move was lost: {made:?}"
        );
    }
    for (made, times) in &recorded {
        let clicks = state
            .discord
            .interactions
            .iter()
            .filter(|it| move_in(&it.interaction).as_ref() == Some(made))
            .count();
        assert!(*times <= clicks, "a move counted twice: {made:?}");
    }
    for (channel, pages) in audit.stored.iter().filter(|(channel, _)| must_deliver(state, **channel)) {
        let mut shown = audit.shown.get(channel).into_iter().flatten();
        pages.iter().for_each(|page| {
            assert!(shown.any(|it| it == page), "lost or out of order in {channel}: {page}")
        });
    }
    assert!(
        state.discord.threads.len() <= thread_starts + audit.threads_for_events,
        "a start made two threads"
    );
    if state.is_calm {
        conclude_calm(state, thread_starts);
    }
}

/// Where there is only a token to post by, faults or an hour's pause can rightly leave a game with no route.
fn must_deliver(state: &State, channel: ChannelId) -> bool {
    let may_post = state.discord.places().any(|place| place.channel == channel && place.may_post);
    let is_finished = |table: &Table| table.record().inputs.last() == Some(&Input::Host(Direction::Finish));
    let may_have_outlasted_its_tokens =
        state.audit.tables.values().any(|(at, table)| *at == channel && is_finished(table));
    state.is_calm && !may_have_outlasted_its_tokens || may_post && Some(channel) != state.discord.deleted
}

pub fn check_forgotten(member: MemberId, database: &Memory) {
    assert!(
        !database.column("SELECT member AS it FROM seats").contains(&member),
        "a forgotten member has a seat"
    );
    for state in database.column::<String>("SELECT state AS it FROM rooms") {
        assert!(!state.contains(&member.to_string()), "{member} was forgotten, and is in {state}");
    }
}

/// The rarer things that a stored room shows to have happened.
pub fn coverage_of(room: &Room, row: &RoomRow) -> Vec<String> {
    let mut coverage = Vec::from_iter(row.history.as_ref().map(|_| "a history".to_owned()));
    if let Some(table) = room.live_table().filter(|table| table.has_begun()) {
        coverage.push(format!("{} for {}", table.record().game.name(), table.seats().members().count()));
    }
    if room.games().iter().any(|game| game.delivery.thread.is_some() && game.table.has_begun()) {
        coverage.push("a thread".to_owned());
    }
    if let Some(Input::Host(direction) | Input::Directed { direction, .. }) =
        room.games().last().and_then(|it| it.table.record().inputs.last())
    {
        coverage.extend(format!("{direction:?}").split('(').take(1).map(String::from));
    }
    coverage
}

/// Holds the simulation itself to what the docs say that it plays.
pub fn check_coverage(coverage: &BTreeSet<String>) {
    let upsets = Upset::iter().map(|upset| format!("{upset:?}"));
    let mut missing: Vec<String> = upsets
        .chain(
            [
                "a member was forgotten",
                "a reminder",
                "a thread",
                "a history",
                "Pause",
                "Resume",
                "Finish",
                "Bench",
            ]
            .map(String::from),
        )
        .collect();
    missing.retain(|upset| !coverage.contains(upset));
    let is_played =
        |size| Variant::all().any(|game| coverage.contains(&format!("{} for {size}", game.name())));
    let fullest =
        |game: Variant| if game.name() == "bunco" { 1 } else { game.newest().listing().most_players() };
    missing.extend((1..=12).filter(|size| !is_played(*size)).map(|size| format!("any game for {size}")));
    let fullest_tables = Variant::all().map(|game| format!("{} for {}", game.name(), fullest(game)));
    missing.extend(fullest_tables.filter(|table| !coverage.contains(table)));
    assert_eq!(missing, [""; 0], "the simulation never got to these");
}

fn conclude_calm(state: &State, thread_starts: usize) {
    let (interactions, messages) = (&state.discord.interactions, &state.discord.messages);
    let was_on_deleted = |interaction: &Interaction| {
        interaction.clicked().is_some_and(|id| messages[id.0 as usize].is_deleted)
    };
    assert!(
        interactions.iter().all(|it| it.is_answered || was_on_deleted(&it.interaction)),
        "an interaction failed"
    );
    let reposts = interactions.iter().filter(|it| matches!(&it.interaction.kind, InteractionKind::Command(command) if command.name == "game show")).count();
    let pages: usize = state.audit.tables.values().map(|(_, table)| table.page_count()).sum();
    assert!(
        messages.iter().filter(|it| it.reader.is_none() && !is_aside(&it.screen)).count() <= pages + reposts,
        "a message was repeated"
    );
    let mut reminded: BTreeMap<(GameId, MemberId), usize> = BTreeMap::new();
    for Message { screen, .. } in messages.iter().filter(|it| it.screen.text().starts_with("👋 <@")) {
        let Some(Button::Game(button)) = screen.controls().next().map(|it| &it.button) else {
            panic!("a reminder has no buttons: {screen:?}")
        };
        screen.pings.iter().for_each(|member| *reminded.entry((button.game, *member)).or_default() += 1);
    }
    assert!(reminded.values().all(|count| *count <= 2), "a member was nagged: {reminded:?}");
    let notices: Vec<String> = messages
        .iter()
        .filter(|it| !it.is_deleted)
        .map(|it| it.screen.text())
        .filter(|it| it.contains('🧵'))
        .collect();
    assert!(notices.len() <= thread_starts, "a notice was repeated");
    assert!(notices.iter().all(|text| text.contains("-# 🧵 <#")), "a notice has no result: {notices:?}");
    let lasting = BTreeSet::from([
        "Rematch",
        "Play again",
        "Play later",
        "Review",
        "Previous",
        "Next",
        "Verify",
        "Forget me",
        "Withdraw",
        "Yes, withdraw",
        "Yes, finish it",
        "Yes, bench them",
    ]);
    // Nothing removes the host's panel, and a seat card cannot be removed after a long pause.
    let may_stay = |it: &Message| {
        it.screen.text().contains("Host's controls")
            // An event's private answers and its questions to the channel stay too, and are refused once stale.
            || (it.reader.is_some() || !it.screen.pings.is_empty())
                && it.screen.controls().all(|it| matches!(it.button, Button::Event(_)))

            || it.screen.controls().all(|it| ["I'm back", "Resume"].contains(&it.label.as_str()))
                && is_seat_card(&it.screen)
    };
    for message in messages.iter().filter(|it| {
        !it.is_deleted && !may_stay(it) && (must_deliver(state, it.channel) || it.channel.0 >= FIRST)
    }) {
        assert!(
            message.screen.controls().all(|it| lasting.contains(it.label.as_str())),
            "spent buttons: {:?}",
            message.screen
        );
    }
}
