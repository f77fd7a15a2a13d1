//! Bunco night on screen.

use std::cmp::Reverse;

use super::bunco::ACCENT;
use crate::dice::Face;
use crate::games::night::seating::DiceTable;
use crate::games::night::sheet::{Attendance, Line, Prize};
use crate::games::night::turn::{self, Turn};
use crate::games::night::{Event, Night, ROUNDS_IN_A_SET, Roll, Round, View};
use crate::games::{Seat, by_seat};
use crate::screens::button::{Action, Style};
use crate::screens::formatter::{bold, dotted, joined};
use crate::screens::language::say;
use crate::screens::render::Screens;
use crate::screens::scene::Scene;
use crate::screens::{Accent, Card, Screen};

/// Keeps a freak run of Buncos from overfilling a message.
const BUNCOS_NAMED: usize = 6;

impl Screens for Night {
    const ICON: &'static str = "🔔";
    const COMPUTER_NAME: &'static str = "name-ghost";

    fn story(scene: &Scene<'_>, event: &Event) -> Card {
        match event {
            Event::Begun(round) => {
                let seating = |(index, table): (usize, &DiceTable)| {
                    let (one, other) = (scene.names(table.pair(0)), scene.names(table.pair(1)));
                    format!(
                        "{}: {}",
                        table_name(scene, index),
                        say!(scene, "night-versus", one = one, other = other)
                    )
                };
                let card = Card::new(Accent::QUIET, title(scene, round));
                round.tables.iter().enumerate().map(seating).fold(card, Card::small_print)
            }
            Event::Finished(round) => result(scene, round),
        }
    }

    fn board(scene: &Scene<'_>, event: Option<&Event>, view: &View) -> Screen {
        let round = &view.round;
        if let Some(finished @ Event::Finished(_)) = event {
            return Self::story(scene, finished).into();
        }
        let accent = if round.buncos.is_empty() { Accent::PROMPT } else { Accent::CELEBRATION };
        let card = Card::new(accent, title(scene, round)).line(if round.bell_has_rung {
            format!("🔔 {}", say!(scene, "night-bell"))
        } else {
            format!("{} {}", target_die(scene, round), say!(scene, "night-target", number = round.number))
        });
        let tables = round.tables.iter().enumerate();
        let card = tables.fold(buncos(scene, card, round), |card, (index, table)| {
            live_table(scene, card.gap().line(bold(table_name(scene, index))), round, table)
        });
        let with =
            |wanted| by_seat(&view.sheet).filter(move |(_, line)| line.attendance == wanted).map(|it| it.0);
        let away: Vec<Seat> = with(Attendance::Away).collect();
        let notice = (!away.is_empty())
            .then(|| format!("👻 {}", say!(scene, "night-away", names = scene.names(away))));
        let roll = scene.control_for(
            view.decision,
            say!(scene, "button-roll"),
            Style::Main,
            Action::Play(Roll.to_string()),
        );
        let join =
            with(Attendance::Vacant).next().map(|_| scene.button("button-join", Style::Plain, Action::Sit));
        let back = notice.is_some().then(|| scene.button("button-im-back", Style::Agree, Action::Return));
        Screen::from(card.gap().lines(notice)).buttons([Some(roll), back, join].into_iter().flatten())
    }

    fn ending(scene: &Scene<'_>, card: Card, view: &View, _: &[Seat]) -> Card {
        let prize = |prize: Prize| {
            let (seats, count) = prize.award(&view.sheet)?;
            let (icon, key) = match prize {
                Prize::Wins => ("🏆", "night-prize-wins"),
                Prize::Buncos => ("🎉", "night-prize-buncos"),
                Prize::Losses => ("🐢", "night-prize-losses"),
            };
            Some(format!("{icon} {}", say!(scene, key, count = count, names = scene.names(seats))))
        };
        let mut sheet: Vec<(Seat, &Line)> = by_seat(&view.sheet).collect();
        sheet.sort_by_key(|(_, line)| Reverse((line.wins, line.buncos)));
        let row = |(seat, line): (Seat, &Line)| {
            let ghost = if line.attendance == Attendance::Away { "👻" } else { "" };
            format!("`{:>2} {:>2} {:>2} ` {} {ghost}", line.wins, line.losses, line.buncos, scene.name(seat))
        };
        card.lines(Prize::ALL.into_iter().filter_map(prize))
            .headline(say!(scene, "night-sheet"))
            .line(say!(scene, "night-sheet-columns"))
            .lines(sheet.into_iter().map(row))
    }
}

fn title(scene: &Scene<'_>, round: &Round) -> String {
    let set = (round.sets > 1).then(|| say!(scene, "night-set", set = round.set, sets = round.sets));
    let number = say!(scene, "round-of", round = round.number, rounds = ROUNDS_IN_A_SET);
    scene.title([scene.game_name(), set.unwrap_or_default(), number])
}

fn table_name(scene: &Scene<'_>, index: usize) -> String {
    if index == 0 { say!(scene, "night-head-table") } else { say!(scene, "night-table", number = index + 1) }
}

fn target_die(scene: &Scene<'_>, round: &Round) -> String {
    scene.formatter.dice(Face::new(round.number).as_slice())
}

fn buncos(scene: &Scene<'_>, card: Card, round: &Round) -> Card {
    round.buncos.iter().rev().take(BUNCOS_NAMED).rev().fold(card, |card, seat| {
        let shout = say!(scene, "night-bunco", name = scene.name(*seat), number = round.number);
        card.headline(format!("🎉 {shout} {}", target_die(scene, round).repeat(3)))
    })
}

fn pair_score(scene: &Scene<'_>, table: &DiceTable, side: usize) -> String {
    format!("`{:>2} ` {}", table.points[side], scene.names(table.pair(side)))
}

fn live_table(scene: &Scene<'_>, card: Card, round: &Round, table: &DiceTable) -> Card {
    // Ghosts roll in no time, so the turn worth showing is the last member's.
    let shown = table.recent.iter().rfind(|turn| scene.is_member(turn.seat)).or(table.recent.last());
    let card = card.lines([0, 1].map(|side| pair_score(scene, table, side)));
    let card = shown.into_iter().fold(card, |card, turn| card.small_print(turn_line(scene, round, turn)));
    card.line(match round.roller(table).map(|seat| (seat, scene.countdown(seat))) {
        Some((seat, Some(when))) => {
            format!("👉 {}", dotted([bold(say!(scene, "night-turn", name = scene.name(seat))), when]))
        }
        Some((_, None)) => format!("👻 {}", say!(scene, "night-ghosts-playing")),
        None => format!("✅ {}", say!(scene, "night-table-done")),
    })
}

/// The best roll of a turn, and what the whole turn scored.
fn turn_line(scene: &Scene<'_>, round: &Round, turn: &Turn) -> String {
    let Some(best) = turn.rolls.iter().max_by_key(|dice| turn::score(round.number, **dice)) else {
        return String::new();
    };
    let (name, dice, points) =
        (scene.name(turn.seat), joined(best, "\u{a0}"), say!(scene, "points", count = turn.points));
    let told =
        say!(scene, "night-last-turn", name = name, dice = dice, points = points, rolls = turn.rolls.len());
    format!("{} {told}", scene.formatter.dice(best))
}

fn result(scene: &Scene<'_>, round: &Round) -> Card {
    let accent = if round.buncos.is_empty() { ACCENT } else { Accent::CELEBRATION };
    let card = Card::new(accent, scene.title([say!(scene, "night-result", round = round.number)]));
    let card = round.tables.iter().enumerate().fold(buncos(scene, card, round), |card, (index, table)| {
        let side = table.leading_side();
        card.gap()
            .line(bold(table_name(scene, index)))
            .line(format!("{} 🏆", pair_score(scene, table, side)))
            .line(pair_score(scene, table, 1 - side))
    });
    let next = match round.tables.len() {
        _ if round.is_last() => return card,
        1 => "night-next-partners",
        _ => "night-next-tables",
    };
    card.gap().small_print(say!(scene, next))
}
