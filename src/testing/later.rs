//! Games that are played later, and what their screens promise: they fit, and they keep a side's secrets.

use super::screen_snapshots::outline;
use super::tables::{START, assert_sendable, longest_name, member};
use crate::basics::dice::Seed;
use crate::basics::ids::{ChannelId, GameId};
use crate::basics::name::Name;
use crate::games::registry::GameCommand;
use crate::games::{Seat, by_seat};
use crate::later::{Downtime, LaterGame, LaterNotice, SENDER};
use crate::screens::Screen;
use crate::screens::formatter::Formatter;
use crate::screens::language::Language;
use crate::screens::later::{self, LaterView, list, notices, own};
use crate::standings::ranking::Ranking;

const GAMES: [&str; 3] = ["beatthat", "bunco", "morra"];

/// By member 0, to member 1 if it `is_named`.
pub fn sent(game: &str, is_named: bool, seed: u8) -> LaterGame {
    let rival = is_named.then(|| longest_name(member(1)));
    let game = GameCommand::named(game).unwrap();
    LaterGame::new(GameId(u64::MAX), game, Seed::new([seed; 32]), longest_name(member(0)), rival, START)
}

/// Plays this member's side, or volley, to its end.
pub fn finish(game: &mut LaterGame, player: usize) {
    finish_with(game, player, &["column-2", "column-1", "stop", "2-4"]);
}

/// Each move is the first of `choices` that is allowed.
fn finish_with(game: &mut LaterGame, player: usize, choices: &[&str]) {
    let seat = game.begin(longest_name(member(player)), START).unwrap();
    let notices = game.notices.len();
    while let Some(decision) = game.player(seat).decision.filter(|_| game.notices.len() == notices) {
        assert!(choices.iter().any(|choice| game.play(seat, decision, choice, START) == Ok(true)));
    }
}

/// All that can be seen of a game by the public, and in private by `viewers`.
fn screens(game: &LaterGame, language: Language, viewers: &[Seat]) -> Vec<Screen> {
    let downtime = Downtime::default();
    let view = LaterView { formatter: Formatter::plain(language), game, downtime: &downtime, may_post: true };
    let reminders = game.awaited().map(|(seat, _)| LaterNotice::Reminder(seat));
    let notices = game.notices.iter().map(|(_, notice)| *notice).chain(reminders);
    let mut screens = vec![later::calling(view)];
    screens
        .extend(notices.map(|it| notices::draw(view, it, ChannelId(u64::MAX), &Ranking::default()).unwrap()));
    for &seat in viewers {
        screens.push(own::draw(view, seat, "").unwrap());
        screens.extend(own::odds(view, seat).unwrap().filter(|_| game.player(seat).decision.is_some()));
        screens.push(list::draw(language, member(seat.index()), &[(view, None)]));
    }
    screens
}

#[test]
fn nothing_that_a_rival_or_the_public_sees_depends_on_how_a_finished_side_went() {
    for (name, is_named) in GAMES.into_iter().flat_map(|game| [(game, true), (game, false)]) {
        let seen_after = |choices: &[&str]| {
            let mut game = sent(name, is_named, 3);
            finish_with(&mut game, 0, choices);
            let rival = game.begin(longest_name(member(1)), START).unwrap();
            (
                screens(&game, Language::default(), &[rival]),
                screens(&game, Language::default(), &[SENDER]),
                game.player(SENDER).volley.clone(),
            )
        };
        let one = seen_after(&["column-2", "column-1", "stop", "2-4"]);
        let other = seen_after(&["column-0", "column-1", "continue", "5-9"]);
        assert_eq!(one.0, other.0, "{name}");
        assert!((one.1, one.2) != (other.1, other.2), "the two sides of {name} are the same");
    }
}

#[test]
fn before_the_end_the_public_sees_only_the_seal_of_the_seed() {
    for name in GAMES {
        let public = |seed| {
            let mut game = sent(name, false, seed);
            [0, 1]
                .into_iter()
                .for_each(|player| finish_with(&mut game, player, &["column-2", "column-1", "stop", "0-9"]));
            let texts = screens(&game, Language::default(), &[]).into_iter().map(|screen| screen.text());
            texts.collect::<String>().replace(&game.record.seed.seal(), "")
        };
        assert_eq!(public(1), public(2), "{name}");
    }
}

/// The game when it is sent, when its sender has finished, and when each other player has.
fn stages(name: &str, is_named: bool, players: usize) -> Vec<LaterGame> {
    let mut game = sent(name, is_named, 1);
    let mut stages = vec![game.clone()];
    let blank = (0..2 * usize::from(game.has_volleys())).map(|player| (player, "0-9"));
    for (player, throw) in
        blank.chain((0..players).map(|player| (player, if player == 0 { "2-4" } else { "2-5" })))
    {
        game.notices.clear();
        finish_with(
            &mut game,
            player,
            &["column-2", if player == 0 { "column-1" } else { "column-0" }, "stop", throw],
        );
        stages.push(game.clone());
    }
    stages
}

#[test]
fn the_fullest_games_fit_in_every_language() {
    let mut games: Vec<LaterGame> = GAMES.into_iter().flat_map(|name| stages(name, true, 2)).collect();
    games.extend(["beatthat", "bunco"].into_iter().flat_map(|name| stages(name, false, 31).split_off(30)));
    let downtime = Downtime::default();
    for language in Language::all() {
        games
            .iter()
            .flat_map(|game| screens(game, language, &[SENDER]))
            .for_each(|screen| assert_sendable(&screen));
        let mut waiting = vec![games[0].clone(); 20];
        (0..).zip(&mut waiting).for_each(|(index, game)| game.id.0 -= index);
        let view = |game| LaterView {
            formatter: Formatter::plain(language),
            game,
            downtime: &downtime,
            may_post: true,
        };
        let listed: Vec<_> = waiting.iter().map(|game| (view(game), Some(ChannelId(u64::MAX)))).collect();
        assert_sendable(&list::draw(language, member(0), &listed));
    }
}

#[test]
fn games_look_as_they_did() {
    let mut screens: Vec<Screen> = Vec::new();
    for mut game in
        [stages("beatthat", false, 2), stages("bunco", true, 2), stages("morra", true, 2)].concat()
    {
        let seats: Vec<Seat> = by_seat(&game.players).map(|(seat, _)| seat).collect();
        for (seat, name) in seats.into_iter().zip(["Ann", "Bob"]) {
            game.players[seat.index()].member.as_mut().unwrap().name = Some(Name::new(name));
        }
        for screen in self::screens(&game, Language::default(), &[SENDER]) {
            screens.extend((!screens.contains(&screen)).then_some(screen));
        }
    }
    insta::assert_snapshot!("later", screens.iter().map(outline).collect::<Vec<_>>().join("\n"));
}
