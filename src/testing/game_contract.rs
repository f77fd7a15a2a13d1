//! What every game must do, checked by pressing its own buttons at random.

use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::tables::*;
use crate::basics::ids::MemberId;
use crate::basics::json;
use crate::games::export::Export;
use crate::games::registry::Variant;
use crate::games::{Decision, Seat};
use crate::rooms::stored;
use crate::screens::button::{Action, Button, GameButton};
use crate::screens::formatter::Formatter;
use crate::screens::help::Topic;
use crate::screens::language::{Language, say};
use crate::screens::pages::{self, Liveness, Remark};
use crate::screens::{Screen, review};
use crate::standings::ranking::Ranking;
use crate::standings::rating::RatingChange;
use crate::table::Table;

/// Follows a player's buttons, through any picker, to one that makes a move.
pub fn choose(table: &Table, seat: Seat, language: Language, chance: &mut StdRng) -> (Decision, String) {
    let mut screen = newest_page(table, language);
    loop {
        assert_sendable(&screen);
        let buttons: Vec<Button> = screen.controls().map(|control| control.button.clone()).collect();
        let Some(Button::Game(GameButton { decision, action, .. })) = buttons.choose(chance) else {
            panic!("no way on")
        };
        let picker = |draft| pages::picker(&view(table, language).seen_from(seat), draft, true).unwrap();
        match action {
            Action::Play(choice) | Action::Pick(choice) => return (*decision, choice.clone()),
            Action::OpenPicker => screen = picker(""),
            Action::Draft(draft) => screen = picker(draft),
            Action::Hint => assert_sendable(&pages::hint(&view(table, language).seen_from(seat)).unwrap()),
            _ => {}
        }
    }
}

/// All that anyone but `mover` can see, and all that computers have done.
fn seen_by_others(table: &Table, mover: Seat) -> (Vec<Option<Screen>>, usize) {
    let others = Seat::all(table.seats().len()).filter(|seat| *seat != mover);
    let pickers =
        others.map(|seat| pages::picker(&view(table, Language::default()).seen_from(seat), "", false));
    (pickers.chain([Some(newest_page(table, Language::default()))]).collect(), table.record().inputs.len())
}

fn make_a_move(table: &mut Table, player: MemberId, language: Language, chance: &mut StdRng) {
    let (seat, before) = (table.seats().of(player).unwrap(), table.clone());
    let (decision, choice) = choose(table, seat, language, chance);
    if table.traits().has_seat_cards {
        assert_sendable(&pages::seat_card(&view(table, language).seen_from(seat), Some(Remark::OutOfTurn)));
    }
    assert!(table.play(player, decision, "nonsense", at(START)).is_err());
    assert!(table.play(MemberId(1), decision, &choice, at(START)).is_err());
    assert_eq!(*table, before, "a refused move changes nothing");
    table.play(player, decision, &choice, at(START)).unwrap();
    assert!(
        table.is_over() || table.clone().play(player, decision, &choice, at(START)).is_err(),
        "a second click"
    );
    pages::receipt(&view(table, language).seen_from(seat), &choice).iter().for_each(assert_sendable);

    let (_, other_choice) = choose(&before, seat, language, chance);
    if other_choice != choice && table.page_count() == before.page_count() {
        let mut twin = before;
        twin.play(player, decision, &other_choice, at(START)).unwrap();
        assert_eq!(seen_by_others(table, seat), seen_by_others(&twin, seat), "a pending move shows");
    }
}

fn assert_survives_a_restart(table: &Table) {
    let mut room = room_with(table.clone());
    let history = stored::history::extend(&mut room);
    let room = stored::read(&stored::write(&room), history.as_deref()).unwrap();
    assert_eq!(room.games()[0].table, *table);
}

fn play_at_random(mut table: Table, language: Language, number: u64) -> Table {
    let (mut chance, mut now) = (StdRng::seed_from_u64(number), START);
    // Long games, such as a night, are checked for a while and then walked away from.
    let mut moves_left = 120;
    while !table.is_over() {
        assert_survives_a_restart(&table);
        table.mark_shown(table.clocks().revision, now);
        let awaited: Vec<MemberId> = table
            .seats()
            .members()
            .filter(|player| table.attendance().decision_of(*player).is_some())
            .collect();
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
                now = table.clocks().next_due(at(now).timing).expect("a live game waits for something");
                table.timekeeper().tick(at(now)).unwrap();
            }
        }
    }
    table
}

fn check_finished(table: Table, language: Language) {
    assert_survives_a_restart(&table);
    assert_eq!(table.clocks().next_due(TIMING), None);
    let change = |seat| RatingChange { seat, before: 1000, after: -1000 };
    let rating_changes =
        Seat::all(table.seats().len()).filter(|_| table.traits().is_skill).map(change).collect();
    let ranking = Ranking { rating_changes, is_past_daily_limit: true, counts_a_blank_seat: true };
    let seed = table.record().seed.reveal();
    for (page, liveness) in (0..table.page_count()).zip([Liveness::Live, Liveness::Spent].into_iter().cycle())
    {
        let screen =
            pages::pages(&view(&table, language).with_ranking(Some(&ranking)), page..page + 1, liveness);
        assert_sendable(&screen);
        let neutral_name = say!(language, "name-neutral", number = 1);
        assert!(!screen.text().contains(&neutral_name), "the players' own names do not fit");
        assert!(!format!("{screen:?}").contains(&seed));
    }
    for (seat, page) in Seat::all(table.seats().len().min(2)).flat_map(|seat| [(seat, 0), (seat, u8::MAX)]) {
        let turn_to = |page| Button::Help(Topic::all().nth(usize::from(page) % 3).unwrap());
        let screen =
            review::of_game(Formatter::plain(language), table.record(), seat, page, turn_to).unwrap();
        assert_sendable(&screen);
        assert!(table.traits().has_review || screen.text().contains(&say!(language, "review-no-choices")));
    }
    let file = json::pretty(&Export::of(table.record()).unwrap());
    assert_eq!(serde_json::from_str::<Export>(&file).unwrap().verify(), Ok(()));
}

fn check(setup: &str) {
    let most = most_players(setup).into();
    let sizes = if setup.contains('N') { 2..=most } else { 2..=2 };
    // Every size up to twelve in English, and the fullest table in every language.
    let cases = sizes
        .clone()
        .filter(|size| *size <= 12)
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
        SETUPS.iter().map(|setup| open(&setup.replace('N', "2"), None, 0).record().game).collect();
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
