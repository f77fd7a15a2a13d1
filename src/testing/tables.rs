//! Tables in any state, and their screens, for tests above the rules.

use std::collections::HashSet;
use std::sync::LazyLock;
use std::time::Duration;

use crate::basics::ids::{ChannelId, GameId, MemberId};
use crate::basics::name::{Name, NamedMember, Names};
use crate::basics::place::Place;
use crate::basics::time::Moment;
use crate::games::options::Options;
use crate::games::registry::GameCommand;
use crate::rooms::{NewGame, Room};
use crate::screens::Screen;
use crate::screens::button::{Action, Button, GameButton};
use crate::screens::formatter::{Formatter, Picture, Pictures};
use crate::screens::language::Language;
use crate::screens::pages::{self, Liveness};
use crate::screens::table_view::TableView;
use crate::table::clock::TurnLength;
use crate::table::lobby::LobbyAction;
use crate::table::proposal::{Opponent, Proposal};
use crate::table::timing::{Gaps, Timing};
use crate::table::{Context, Table};
use crate::testing::games::seed;
use crate::testing::games::typed;

/// Every game and mode, as typed. `N` stands for each number of players that it takes.
pub const SETUPS: &[&str] = &[
    "beatthat",
    "beatthat players:N dice:7 rounds:2 goal:lowest",
    "beatthat players:N mode:arrange dice:7 rounds:2 level:easy",
    "beatthat players:N mode:place dice:7 rounds:2 level:sharp",
    "beatthat mode:place rounds:3",
    "beatthat players:N mode:place dice:5 rounds:1 goal:closest level:sharp",
    "bunco",
    "bunco players:N level:sharp",
    "bunco players:N mode:party sets:2 turn-seconds:10 wipeouts:true",
    "morra",
    "morra players:N points:1 level:sharp",
];

/// What Discord's 100 characters leave once the rest of a button id is at its longest.
const LONGEST_MOVE: usize = 36;

pub const TIMING: Timing = Timing {
    now: START,
    connected: Moment(0),
    heard: Moment(u64::MAX),
    answering: Moment(u64::MAX),
    gaps: Gaps::NONE,
    pace: Duration::from_secs(1),
};
pub const START: Moment = Moment(1_800_000_000_000);

/// As long as Discord's ids can get, since a mention is as long as its id.
pub fn member(number: usize) -> MemberId {
    MemberId(u64::MAX - number as u64)
}

pub fn at(now: Moment) -> Context<'static> {
    Context { timing: Timing { now, ..TIMING }, earlier: &[] }
}

pub fn command(text: &str) -> (GameCommand, Options) {
    let (name, options) = text.split_once(' ').unwrap_or((text, ""));
    (GameCommand::named(name).unwrap(), typed(options))
}

/// The largest `N` that one of the setups takes.
pub fn most_players(setup: &str) -> u16 {
    let (game, options) = command(&setup.replace('N', "2"));
    game.variant_for(&options, false).unwrap().newest().listing().most_players()
}

/// Hosted by member 0.
pub fn open(text: &str, opponent: Option<Opponent>, number: u64) -> Table {
    let (game, options) = command(text);
    let proposal = Proposal::from_command(member(0), game, options, opponent).unwrap();
    let mut table =
        Table::open(GameId(u64::MAX), proposal, seed(number), TurnLength::DEFAULT, at(START)).unwrap();
    name_everyone(&mut table);
    table
}

/// As long as a name can get on screen: 32 characters that need escaping or isolating, and everyone's the same.
pub fn longest_name(id: MemberId) -> NamedMember {
    NamedMember { id, name: Some(Name::new(&format!("א{}", "*".repeat(31)))) }
}

pub fn name_everyone(table: &mut Table) {
    for id in table.attendance().involved().collect::<Vec<_>>() {
        table.note_name(id, &longest_name(id).name.unwrap());
    }
}

/// With `computers` of the seats, at most, going to computers.
pub fn begun(text: &str, computers: usize, number: u64) -> Table {
    let mut table = open(text, None, number);
    let members = table.invitation().map_or(0, |it| it.size()).saturating_sub(computers);
    (1..members).for_each(|joiner| table.act_in_lobby(member(joiner), LobbyAction::Join, at(START)).unwrap());
    while !table.has_begun() {
        table.act_in_lobby(member(0), LobbyAction::AddComputer, at(START)).unwrap();
    }
    name_everyone(&mut table);
    table
}

/// A game for member 0 to open.
pub fn new_game(text: &str, place: Place) -> NewGame {
    let (game, options) = command(text);
    NewGame {
        id: GameId(u64::MAX),
        place,
        proposal: Proposal::from_command(member(0), game, options, None).unwrap(),
        names: Names::default(),
        seed: seed(0),
        turn: TurnLength::DEFAULT,
        language: Language::default(),
        has_capacity: true,
        event: None,
    }
}

pub fn room_with(table: Table) -> Room {
    let mut room = Room::default();
    room.open(new_game("bunco", Place::default()), at(START)).unwrap();
    room.change_live_game(|game| game.table = table);
    room
}

/// With every id and picture at its longest.
pub fn view(table: &Table, language: Language) -> TableView<'_> {
    static PICTURES: LazyLock<Pictures> = LazyLock::new(|| {
        (0..)
            .zip(Picture::all())
            .map(|(n, it)| (it, format!("<:hand0_1:{}>", member(n))))
            .collect::<std::collections::BTreeMap<_, _>>()
            .into()
    });
    let place = Place { channel: ChannelId(u64::MAX), ..Place::default() };
    TableView::new(table, place, Formatter { language, pictures: &PICTURES }, TIMING)
}

pub fn newest_page(table: &Table, language: Language) -> Screen {
    pages::pages(&view(table, language), table.page_count() - 1..table.page_count(), Liveness::Live)
}

pub fn assert_sendable(screen: &Screen) {
    assert!(screen.fits(), "{screen:?}");
    assert!(!screen.text().is_empty() && (!screen.pings.is_empty() || !screen.text().contains("<@")));
    let buttons: Vec<String> = screen.controls().map(|control| format!("{:?}", control.button)).collect();
    assert_eq!(buttons.iter().collect::<HashSet<_>>().len(), buttons.len(), "a button stands twice");
    for control in screen.controls() {
        if let Button::Game(GameButton {
            action: Action::Play(text) | Action::Draft(text) | Action::Pick(text),
            ..
        }) = &control.button
        {
            assert!(text.len() <= LONGEST_MOVE && !text.contains(':'), "{text:?} does not fit a button id");
        }
    }
}
