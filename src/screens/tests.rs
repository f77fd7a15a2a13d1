//! The screens that no game's random play reaches, at their fullest and in every language.

use super::help::{HelpLinks, Topic};
use super::language::{Language, say};
use super::names::{NameList, NameStyle};
use super::pages::{self, Liveness};
use super::settings::{ServerSettings, SettingsView};
use super::*;
use crate::basics::ids::{ChannelId, GameId, MemberId};
use crate::daily::proof::Proof;
use crate::daily::{Column, Day, Puzzle, Today};
use crate::games::Seat;
use crate::games::ending::Verdict;
use crate::games::hosting::Direction;
use crate::games::options::BadOption;
use crate::games::record::Halt;
use crate::games::registry::GameCommand;
use crate::games::registry::Variant;
use crate::refusal::Refusal;
use crate::refusal::ThreadTrouble;
use crate::standings::champions::{Champion, MonthsChampions};
use crate::standings::period::Period;
use crate::standings::personal::PersonalData;
use crate::standings::rating::Rating;
use crate::standings::{
    Leaderboard, LeaderboardEntry, LeaderboardQuery, PastResult, Stats, Subject, Tally, Totals,
};
use crate::table::clock::TurnLength;
use crate::table::lobby::LobbyAction;
use crate::table::proposal::Opponent;
use crate::table::{Asker, Table};
use crate::testing::games::seed;
use crate::testing::screen_snapshots::outline;
use crate::testing::tables::{
    SETUPS, START, TIMING, assert_sendable, at, begun, longest_name, member, most_players, name_everyone,
    newest_page, open, view,
};

const HOST: Asker = Asker { member: MemberId(u64::MAX), is_moderator: false };

fn record_screens(language: Language) -> Vec<Screen> {
    let (game, tally) =
        (GameCommand::named("morra").unwrap(), Tally { won: 99_999, lost: 99_999, tied: 99_999 });
    let stats = Stats {
        totals: Totals { tally, streak: 1, best_streak: 9, feats: 9, rounds_won: 0 },
        nights: Totals { tally, rounds_won: 99_999, ..Totals::default() },
        ratings: GameCommand::all().map(|game| (game, Rating::default())).collect(),
        against_asker: tally,
        history: vec![PastResult { game, verdict: Verdict::Won, rating: Some(1000) }; 50],
        titles: 2,
        daily: crate::daily::DailyTotals { finished: 3, points: 50, best_streak: 2, ..Default::default() },
    };
    let entry = LeaderboardEntry {
        place: 99_999,
        member: longest_name(member(0)),
        wins: 99_999,
        rating: Some(1000),
        nights: 99_999,
        buncos: 99_999,
    };
    let leaderboard = Leaderboard {
        entries: vec![entry.clone(); 10],
        has_more: true,
        own: Some(entry),
        is_asker_hidden: false,
    };
    let query = LeaderboardQuery {
        game: Some(Subject::Game(game)),
        period: Period::Month,
        page: 1,
        asker: member(0),
    };
    let chosen = ServerSettings {
        language: Some(language),
        chosen_zone: "America/New_York".parse().ok(),
        ..Default::default()
    };
    let hidden: Vec<_> = (0..30).map(member).map(longest_name).collect();
    let fullest = SettingsView {
        settings: &chosen,
        usual_turn: TurnLength::DEFAULT,
        daily_channel: Some(ChannelId(7)),
        has_daily_stopped: true,
        hidden: &hidden,
        were_changed: true,
        now: START,
    };
    let untouched = SettingsView {
        settings: &ServerSettings::default(),
        daily_channel: None,
        has_daily_stopped: false,
        hidden: &[],
        were_changed: false,
        ..fullest
    };
    vec![
        standings::stats(language, &longest_name(member(0)), None, &stats, Some(&[])),
        standings::stats(
            language,
            &longest_name(member(0)),
            Some(Subject::Game(game)),
            &Stats::default(),
            None,
        ),
        standings::leaderboard(
            language,
            query,
            &leaderboard,
            &longest_name(member(0)),
            Some(crate::testing::tables::START),
        ),
        standings::leaderboard(language, query, &Leaderboard::default(), &longest_name(member(0)), None),
        settings::draw(language, &fullest),
        settings::draw(language, &untouched),
        preferences::draw(language, Default::default(), false),
        preferences::draw(language, Default::default(), true),
        challenge::draw(language, &longest_name(member(0)), Opponent::Member(member(0))),
        privacy::export(language, &PersonalData { older_games_left_out: 1, ..PersonalData::default() }),
        privacy::confirm_forgetting(language, Some(crate::testing::tables::START)),
        verify::draw(language, GameId(u64::MAX), begun("bunco", 0, 0).record()).unwrap(),
    ]
}

/// Four tie for each place.
fn champion_screens(language: Language) -> Vec<Screen> {
    let podium = |subject| {
        (0..12).map(move |seat| Champion {
            subject,
            place: 1 + seat / 4,
            member: longest_name(member(seat as usize)),
            wins: 99_999,
        })
    };
    let month = MonthsChampions {
        month: jiff::civil::date(2027, 9, 1),
        champions: Subject::all().flat_map(podium).collect(),
    };
    vec![
        help::welcome(language),
        champions::of_month(language, &month),
        champions::list(language, &[], &[], 0),
        champions::list(language, &[month.clone(), month.clone()], &month.champions, 0),
    ]
}

fn dailies(language: Language) -> Vec<Screen> {
    let (puzzle, formatter) = (Puzzle { day: Day(12), seed: seed(3) }, formatter::Formatter::plain(language));
    let (today, columns) =
        (Today { day: puzzle.day, ends: START }, [2, 1, 0, 2, 1, 0, 2, 0, 2, 1].map(Column));
    let prompts = [0, 2, 3].map(|placed| {
        let progress = puzzle.progress(&columns[..placed]).unwrap();
        daily::own::prompt(formatter, &progress, progress.next.as_ref().unwrap(), today)
    });
    let (end, name) = (puzzle.progress(&columns).unwrap(), longest_name(member(0)));
    let standing = daily::own::DailyStanding { streak: 3, place: 2, finishers: 9, may_share: true };
    let best = daily::public::Finishers {
        best: (1..=20).rev().map(|points| (name.clone(), points)).collect(),
        count: 27,
    };
    let others = [
        daily::own::ending(formatter, &end, &standing, today),
        daily::own::review(language, &end, 0),
        daily::own::review(language, &end, 1),
        daily::own::day_over(language, puzzle.day, 3),
        daily::own::sealed(language, today, &end.seal),
        daily::own::proof(language, &Proof::of(&puzzle)),
        daily::public::share(language, &name, puzzle.day, &end.marks(), 3),
        daily::public::digest(language, puzzle.day, &end.seal, &best, 4),
    ];
    prompts.into_iter().chain(others).collect()
}

fn invitations(language: Language) -> Vec<Screen> {
    let mut lobby = open("bunco mode:party sets:4", None, 0);
    (1..23).for_each(|joiner| lobby.act_in_lobby(member(joiner), LobbyAction::Join, at(START)).unwrap());
    name_everyone(&mut lobby);
    let challenge =
        open("beatthat mode:place dice:7 rounds:10 goal:lowest", Some(Opponent::Member(member(1))), 0);
    let mut screens = Vec::new();
    for table in [lobby, challenge, open("morra points:10", None, 0)] {
        let [mut lapsed, mut cancelled, mut left] = [table.clone(), table.clone(), table.clone()];
        lapsed.mark_shown(0, START);
        lapsed.timekeeper().tick(at(START + crate::basics::time::DAY)).unwrap();
        cancelled.halt(Halt::Moderator, at(START)).unwrap();
        left.quit(member(1), at(START)).ok();
        screens.push(pages::pages(&view(&table, language), 0..1, Liveness::Spent));
        screens.extend([table, lapsed, cancelled, left].iter().map(|table| newest_page(table, language)));
    }
    screens
}

fn notices(language: Language, ended: &[Table]) -> Vec<Screen> {
    let (mut cancelled, mut won) = (open("morra", None, 0), begun("morra", 0, 0));
    cancelled.quit(member(0), at(START)).unwrap();
    won.quit(member(1), at(START)).unwrap();
    let tables = [open("morra", None, 0), begun("bunco", 0, 0), cancelled, won];
    let notice = |table| thread::notice(&view(table, language), ChannelId(7));
    let starting = thread::starting(language, tables[0].record().game, &longest_name(member(0)));
    [starting].into_iter().chain(tables.iter().chain(ended).map(notice)).collect()
}

/// A night that is played out, for its score sheet, and a game ended in each way that has no result.
fn ended_tables() -> Vec<Table> {
    let mut night = begun("bunco mode:party players:12", 0, 0);
    while !night.is_over() {
        // The head table is awaited first, and must roll for a round to end.
        let first =
            night.clocks().awaited().find_map(|awaited| night.seats()[awaited.seat()?.index()].member());
        let roller = first.and_then(|player| Some((player, night.attendance().decision_of(player)?)));
        night.mark_shown(night.clocks().revision, START);
        match roller {
            Some((player, decision)) => night.play(player, decision, "roll", at(START)).unwrap(),
            None => night.timekeeper().tick(at(START + TIMING.pace * 4)).unwrap(),
        }
    }
    let mut fullest = begun("bunco mode:party", 0, 0);
    for benched in 0..8 {
        fullest.director().direct(HOST, Direction::Bench(Seat(benched)), at(START)).unwrap();
        fullest.director().sit(member(24 + usize::from(benched)), at(START)).unwrap();
    }
    name_everyone(&mut fullest);
    fullest.director().direct(HOST, Direction::Finish, at(START)).unwrap();
    let halted = [Halt::Moderator, Halt::Undeliverable, Halt::GaveWay].map(|halt| {
        let mut table = begun("morra", 0, 0);
        table.halt(halt, at(START)).unwrap();
        table
    });
    halted.into_iter().chain([night, fullest]).collect()
}

#[test]
fn every_screen_fits_in_every_language() {
    let refusals = [
        Refusal::Busy {
            game: crate::basics::ids::GameId(1),
            players: (0..32).map(member).map(longest_name).collect(),
            until: Some(START),
            is_in_a_dm: false,
        },
        Refusal::Busy {
            game: crate::basics::ids::GameId(1),
            players: vec![longest_name(member(0))],
            until: None,
            is_in_a_dm: false,
        },
        Refusal::NoThread(
            Box::new(Refusal::Busy {
                game: crate::basics::ids::GameId(1),
                players: Vec::new(),
                until: None,
                is_in_a_dm: true,
            }),
            ThreadTrouble::Cap,
        ),
        Refusal::SeatsKept(START),
        Refusal::SeveralGames(vec![ChannelId(1), ChannelId(2)]),
        Refusal::OptionOfOtherGame("sets".to_owned(), Variant::named("bunco-night").unwrap()),
        Refusal::GameGoesOn(ChannelId(1)),
        Refusal::PlayingInThread(ChannelId(u64::MAX)),
        Refusal::ThreadStarting,
        Refusal::PartlySaved(Box::new(Refusal::CannotPost(ChannelId(u64::MAX)))),
        Refusal::NotHost(longest_name(member(0))),
        Refusal::NotChallenged(longest_name(member(0))),
        BadOption::OutOfRange { name: "players", min: 2, max: 8 }.into(),
        BadOption::Unknown("mode").into(),
    ];
    let ended = ended_tables();
    let links = HelpLinks { privacy_policy: Some("x".repeat(512)), support: Some("x".repeat(512)) };
    for language in Language::all() {
        let endings = ended.iter().map(|table| newest_page(table, language)).collect();
        let help = Topic::all().map(|topic| help::draw(language, topic, &links));
        let refused = refusals.iter().map(|refusal| refusal::draw(language, refusal));
        let others = [
            record_screens(language),
            champion_screens(language),
            dailies(language),
            invitations(language),
            notices(language, &ended),
            endings,
        ]
        .concat();
        help.chain(refused).chain(others).for_each(|screen| assert_sendable(&screen));
    }
}

#[test]
fn the_fullest_tables_fit_with_everyone_pinged_and_keep_their_names() {
    for setup in SETUPS.iter().filter(|setup| setup.contains('N')) {
        let table = begun(&setup.replace('N', &most_players(setup).to_string()), 0, 0);
        let members: Vec<_> = table.seats().members().collect();
        let awaited: Vec<_> = table.clocks().awaited().filter_map(|it| it.seat()).collect();
        for view in Language::all().map(|language| view(&table, language)) {
            let first = pages::pages(&view.clone().pinging(&members), 1..2, Liveness::Live);
            assert_sendable(&first);
            assert!(
                first.pings == members && !first.text().contains(&say!(view, "name-neutral", number = 1)),
                "{setup}"
            );
            assert_sendable(&pings::reminder(&view, &awaited));
        }
    }
}

#[test]
fn a_full_night_keeps_its_names_when_everyone_is_late_and_when_it_is_paused() {
    let mut table = begun("bunco mode:party", 0, 0);
    let members: Vec<_> = table.seats().members().collect();
    while !table.is_over() {
        let newest = table.page_count() - 1;
        for view in Language::all().map(|language| view(&table, language)) {
            let board = pages::pages(&view.clone().pinging(&members), newest..newest + 1, Liveness::Live);
            assert!(!board.text().contains(&say!(view, "name-neutral", number = 1)), "{}", board.text());
            let card = pages::seat_card(&view.clone().seen_from(Seat(0)), None);
            [board, card, hosting::panel(&view)].iter().for_each(assert_sendable);
        }
        table.mark_shown(table.clocks().revision, START);
        table.timekeeper().tick(at(START + crate::basics::time::DAY)).unwrap();
    }
}

#[test]
fn each_page_looks_as_it_did() {
    let (language, links) =
        (Language::default(), HelpLinks { privacy_policy: Some(String::new()), support: None });
    let help = Topic::all().map(|topic| help::draw(language, topic, &links)).collect();
    let longest = NameList::new(language, NameStyle::Own).add(&longest_name(member(0)), 1);
    for (name, screens) in [
        ("help", help),
        ("records", record_screens(language)),
        ("champions", champion_screens(language)),
        ("daily", dailies(language)),
        ("invitations", invitations(language)),
        ("notices", notices(language, &[])),
    ] {
        let text = screens.iter().map(outline).collect::<Vec<_>>().join("\n");
        insta::assert_snapshot!(name, text.replace(&longest, "NAME"));
    }
}

#[test]
fn an_unknown_options_name_cannot_format_or_ping() {
    let screen = refusal::draw(Language::default(), &BadOption::Foreign("`@everyone`".into()).into());
    assert!(screen.text().starts_with("`everyone` does not apply"), "{screen:?}");
}

#[test]
fn every_message_that_the_source_names_exists_and_none_is_unused() {
    use strum::VariantNames;

    let english = include_str!("locales/en-US.ftl");
    let keys: Vec<&str> = english
        .lines()
        .filter_map(|line| Some(line.split_once(" =")?.0))
        .filter(|key| !key.contains(' '))
        .collect();
    let code: String = crate::testing::sources::all().into_iter().map(|source| source.text).collect();
    // These are put together from the name of a game, an option or a column.
    let assembled = [
        "game-",
        "pitch-",
        "usage-",
        "help-",
        "term-",
        "column-",
        "worth-",
        "period-",
        "command-",
        "option-",
        "choice-",
        "threads-",
        "later-how-",
    ];
    for key in keys.iter().filter(|key| !assembled.iter().any(|prefix| key.starts_with(prefix))) {
        let is_a_refusal = key.strip_prefix("refusal-").is_some_and(|name| Refusal::VARIANTS.contains(&name));
        assert!(
            is_a_refusal || code.contains(&format!("\"{}\"", key.trim_end_matches("-later"))),
            "{key} is never used"
        );
    }
    let is_named_key =
        |text: &&str| ["refusal-", "note-", "button-"].iter().any(|prefix| text.starts_with(prefix));
    code.split('"')
        .filter(is_named_key)
        .for_each(|key| assert!(key.ends_with(['-', '}']) || keys.contains(&key), "{key}"));
}
