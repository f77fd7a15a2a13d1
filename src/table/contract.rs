//! What every game must do, checked by pressing its own buttons at random.

use std::collections::HashSet;
use std::sync::LazyLock;
use std::time::Duration;

use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::clock::{Timing, TurnLength};
use super::invitation::Response;
use super::proposal::{Opponent, Proposal};
use super::{Occasion, Table};
use crate::catalogue::{GameCommand, Variant};
use crate::dice::testing::seed;
use crate::games::export::Export;
use crate::games::options::{Options, typed};
use crate::games::{Decision, Seat};
use crate::ids::{ChannelId, GameId, MemberId};
use crate::json;
use crate::moment::Moment;
use crate::records::rating::RatingChange;
use crate::screens::Screen;
use crate::screens::button::{Action, Button, GameButton};
use crate::screens::language::Language;
use crate::screens::pages::{self, Liveness};
use crate::screens::pen::{Pen, Picture, Pictures};
use crate::screens::scene::Setting;

/// Every game and mode, as typed. `N` stands for each number of players that it takes.
pub const SETUPS: &[&str] = &[
    "beatthat",
    "beatthat players:N dice:7 rounds:2 goal:lowest",
    "beatthat players:N mode:arrange dice:7 rounds:2 level:easy",
    "beatthat players:N mode:place dice:7 rounds:2 level:sharp",
    "beatthat mode:place rounds:3",
    "bunco",
    "bunco players:N level:sharp",
    "bunco players:N mode:party",
    "morra",
    "morra players:N points:1 level:sharp",
];

/// What Discord's 100 characters leave once the rest of a button id is at its longest.
const LONGEST_MOVE: usize = 36;

pub const TIMING: Timing = Timing { connected: Moment(0), pace: Duration::from_secs(1) };
pub const START: Moment = Moment(1_800_000_000_000);

/// As long as Discord's ids can get, since a mention is as long as its id.
pub fn member(number: usize) -> MemberId {
    MemberId(u64::MAX - number as u64)
}

pub fn at(now: Moment) -> Occasion<'static> {
    Occasion { now, earlier: &[] }
}

pub fn command(text: &str) -> (GameCommand, Options) {
    let (name, options) = text.split_once(' ').unwrap_or((text, ""));
    (GameCommand::named(name).unwrap(), typed(options))
}

/// Hosted by member 0.
pub fn open(text: &str, opponent: Option<Opponent>, number: u64) -> Table {
    let (game, options) = command(text);
    let proposal = Proposal::from_command(member(0), game, options, opponent).unwrap();
    Table::open(GameId(u64::MAX), proposal, seed(number), TurnLength::DEFAULT, at(START)).unwrap()
}

/// With `computers` of the seats, at most, going to computers.
pub fn begun(text: &str, computers: usize, number: u64) -> Table {
    let mut table = open(text, None, number);
    let members = table.invitation().map_or(0, |it| it.kind.size()).saturating_sub(computers);
    (1..members).for_each(|joiner| table.respond(member(joiner), Response::Join, at(START)).unwrap());
    while !table.has_begun() {
        table.respond(member(0), Response::AddComputer, at(START)).unwrap();
    }
    table
}

pub fn setting(language: Language) -> Setting<'static> {
    static PICTURES: LazyLock<Pictures> = LazyLock::new(|| {
        (0..).zip(Picture::all()).map(|(n, it)| (it, format!("<:hand0_1:{}>", member(n)))).collect()
    });
    let pen = Pen { language, pictures: &PICTURES };
    Setting { pen, room: ChannelId(u64::MAX), offers_dms: true, now: START, timing: TIMING }
}

pub fn newest_page(table: &Table, language: Language) -> Screen {
    pages::pages(table, table.page_count() - 1..table.page_count(), Liveness::Live, setting(language))
}

pub fn assert_sendable(screen: &Screen) {
    assert!(screen.fits(), "{screen:?}");
    assert!(
        !screen.flattened().text.is_empty() && screen.cards.iter().all(|card| !card.title.contains("<@"))
    );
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

/// Follows a player's buttons, through any picker, to one that makes a move.
fn choose(table: &Table, seat: Seat, language: Language, chance: &mut StdRng) -> (Decision, String) {
    let mut screen = newest_page(table, language);
    loop {
        assert_sendable(&screen);
        let buttons: Vec<Button> = screen.controls().map(|control| control.button.clone()).collect();
        let Some(Button::Game(GameButton { decision, action, .. })) = buttons.choose(chance) else {
            panic!("no way on")
        };
        let picker = |draft| pages::picker(table, seat, draft, true, setting(language)).unwrap();
        match action {
            Action::Play(choice) | Action::Pick(choice) => return (*decision, choice.clone()),
            Action::OpenPicker => screen = picker(""),
            Action::Draft(draft) => screen = picker(draft),
            Action::Hint => assert_sendable(&pages::hint(table, seat, setting(language)).unwrap()),
            _ => {}
        }
    }
}

/// All that anyone but `mover` can see, and all that computers have done.
fn seen_by_others(table: &Table, mover: Seat) -> (Vec<Option<Screen>>, usize) {
    let others = Seat::all(table.seats().len()).filter(|seat| *seat != mover);
    let pickers = others.map(|seat| pages::picker(table, seat, "", false, setting(Language::default())));
    (pickers.chain([Some(newest_page(table, Language::default()))]).collect(), table.record().inputs.len())
}

fn make_a_move(table: &mut Table, player: MemberId, language: Language, chance: &mut StdRng) {
    let (seat, before) = (table.seat_of(player).unwrap(), table.clone());
    let (decision, choice) = choose(table, seat, language, chance);
    assert!(table.play(player, decision, "nonsense", at(START)).is_err());
    assert!(table.play(MemberId(1), decision, &choice, at(START)).is_err());
    assert_eq!(*table, before, "a refused move changes nothing");
    table.play(player, decision, &choice, at(START)).unwrap();
    assert!(
        table.is_over() || table.clone().play(player, decision, &choice, at(START)).is_err(),
        "a second click"
    );
    pages::receipt(table, seat, &choice, setting(language)).iter().for_each(assert_sendable);

    let (_, other_choice) = choose(&before, seat, language, chance);
    if other_choice != choice && table.page_count() == before.page_count() {
        let mut twin = before;
        twin.play(player, decision, &other_choice, at(START)).unwrap();
        assert_eq!(seen_by_others(table, seat), seen_by_others(&twin, seat), "a pending move shows");
    }
}

fn play_at_random(mut table: Table, language: Language, number: u64) -> Table {
    let (mut chance, mut now) = (StdRng::seed_from_u64(number), START);
    // Long games, such as a night, are checked for a while and then walked away from.
    let mut moves_left = 120;
    while !table.is_over() {
        assert_eq!(
            serde_json::from_str::<Table>(&json::compact(&table)).unwrap(),
            table,
            "it survives a restart"
        );
        table.mark_shown(table.revision(), now);
        let awaited: Vec<MemberId> =
            table.members().filter(|player| table.decision_of(*player).is_some()).collect();
        assert_eq!(
            table.clocks().awaited().filter_map(|it| it.seat()).count(),
            awaited.len(),
            "a computer is awaited"
        );
        match awaited.choose(&mut chance).filter(|_| moves_left > 0) {
            Some(player) if number % 2 == 1 && chance.random_ratio(1, 25) => {
                table.quit(*player, at(now)).unwrap()
            }
            Some(player) => {
                make_a_move(&mut table, *player, language, &mut chance);
                moves_left -= 1;
            }
            None => {
                now = table.clocks().next_due(TIMING).expect("a live game waits for something");
                table.tick(TIMING, at(now)).unwrap();
            }
        }
    }
    table
}

fn check_finished(mut table: Table, language: Language) {
    table.validate().unwrap();
    assert_eq!(table.clocks().next_due(TIMING), None);
    let change = |seat| RatingChange { seat, before: 1000, after: -1000 };
    table.rating_changes = Seat::all(table.seats().len()).map(change).collect();
    let seed = table.record().seed.reveal();
    for (page, liveness) in (0..table.page_count()).zip([Liveness::Live, Liveness::Spent].into_iter().cycle())
    {
        let screen = pages::pages(&table, page..page + 1, liveness, setting(language));
        assert_sendable(&screen);
        assert!(!format!("{screen:?}").contains(&seed));
    }
    let file = json::pretty(&Export::of(table.record()).unwrap());
    assert_eq!(serde_json::from_str::<Export>(&file).unwrap().verify(), Ok(()));
}

fn check(setup: &str) {
    let (game, options) = command(&setup.replace('N', "2"));
    let most = game.variant_for(&options, false).unwrap().listing().most_players();
    let sizes = if setup.contains('N') { 2..=most } else { 2..=2 };
    // Every size in English, and the fullest table in every language.
    let cases = sizes
        .clone()
        .map(|size| (size, Language::default()))
        .chain(Language::all().map(|it| (*sizes.end(), it)));
    for (number, (size, language)) in (0..).zip(cases) {
        let computers = if language == Language::default() { number as usize % 3 } else { 0 };
        let table = begun(&setup.replace('N', &size.to_string()), computers, number);
        check_finished(play_at_random(table, language, number), language);
    }
}

#[test]
fn every_game_is_among_the_setups() {
    let played: Vec<Variant> =
        SETUPS.iter().map(|setup| open(&setup.replace('N', "2"), None, 0).variant()).collect();
    assert!(Variant::all().all(|variant| played.contains(&variant)));
}

#[test]
fn every_setup_keeps_the_contract() {
    std::thread::scope(|scope| {
        for setup in SETUPS {
            std::thread::Builder::new()
                .name((*setup).to_owned())
                .spawn_scoped(scope, || check(setup))
                .unwrap();
        }
    });
}
