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
use crate::screens::table_view::TableView;
use crate::screens::{Accent, Card};

/// Keeps a freak run of Buncos from overfilling a message.
const BUNCOS_NAMED: usize = 6;

impl Screens for Night {
    const ICON: &'static str = "🔔";
    const COMPUTER_NAME: &'static str = "name-ghost";

    fn story(table: &TableView<'_>, event: &Event) -> Card {
        match event {
            Event::Begun(round) => {
                let seating = |(index, dice_table): (usize, &DiceTable)| {
                    let (one, other) = (
                        table.names(dice_table.pair(0)),
                        table
                            .formatter
                            .list(dice_table.pair(1).into_iter().map(|seat| table.later_name(seat))),
                    );
                    format!(
                        "{}: {}",
                        table_name(table, index),
                        say!(table, "night-versus", one = one, other = other)
                    )
                };
                Card::default()
                    .small_print(title(table, round))
                    .small_lines(round.tables.iter().enumerate().map(seating))
            }
            Event::Finished(round) => result(table, round),
        }
    }

    fn board(table: &TableView<'_>, event: Option<&Event>, view: &View) -> Card {
        let round = &view.round;
        if let Some(finished @ Event::Finished(_)) = event {
            return Self::story(table, finished);
        }
        let accent = if round.buncos.is_empty() { Accent::PROMPT } else { Accent::CELEBRATION };
        let card = buncos(table, Card::new(accent).small_print(title(table, round)), round).line(
            if round.bell_has_rung {
                format!("🔔 {}", say!(table, "night-bell"))
            } else {
                format!("{} {}", target_die(table, round), say!(table, "night-target", number = round.number))
            },
        );
        let tables = round.tables.iter().enumerate();
        let card = tables.fold(card, |card, (index, dice_table)| {
            live_table(table, card.divider().line(bold(table_name(table, index))), round, dice_table)
        });
        let with =
            |wanted| by_seat(&view.sheet).filter(move |(_, line)| line.attendance == wanted).map(|it| it.0);
        let away: Vec<Seat> = with(Attendance::Away).collect();
        let notice = (!away.is_empty())
            .then(|| format!("👻 {}", say!(table, "night-away", names = table.names(away))));
        let roll = table.control_for(
            view.decision,
            say!(table, "button-roll"),
            Style::Main,
            Action::Play(Roll.to_string()),
        );
        let join =
            with(Attendance::Vacant).next().map(|_| table.button("button-join", Style::Plain, Action::Sit));
        let back = notice.is_some().then(|| table.button("button-im-back", Style::Agree, Action::Return));
        card.gap().lines(notice).buttons([Some(roll), back, join].into_iter().flatten())
    }

    fn ending(table: &TableView<'_>, card: Card, view: &View, _: &[Seat]) -> Card {
        let prize = |prize: Prize| {
            let (seats, count) = prize.award(&view.sheet)?;
            let (icon, key) = match prize {
                Prize::Wins => ("🏆", "night-prize-wins"),
                Prize::Buncos => ("🎉", "night-prize-buncos"),
                Prize::Losses => ("🐢", "night-prize-losses"),
            };
            Some(format!("{icon} {}", say!(table, key, count = count, names = table.names(seats))))
        };
        let mut sheet: Vec<(Seat, &Line)> = by_seat(&view.sheet).collect();
        sheet.sort_by_key(|(_, line)| Reverse((line.wins, line.buncos)));
        let row = |(seat, line): (Seat, &Line)| {
            let ghost = if line.attendance == Attendance::Away { "👻" } else { "" };
            format!("`{:>2} {:>2} {:>2} ` {} {ghost}", line.wins, line.losses, line.buncos, table.name(seat))
        };
        let [wins, losses, buncos] =
            ["night-column-wins", "night-column-losses", "night-column-buncos"].map(|key| say!(table, key));
        let mut prizes = Prize::ALL.into_iter().filter_map(prize);
        card.headline(prizes.next().unwrap_or_default())
            .lines(prizes)
            .divider()
            .line(format!("`{wins:>2} {losses:>2} {buncos:>2} ` {}", bold(say!(table, "night-sheet"))))
            .lines(sheet.into_iter().map(row))
            .small_print(say!(table, "night-sheet-legend"))
    }
}

fn title(table: &TableView<'_>, round: &Round) -> String {
    let set = (round.sets > 1).then(|| say!(table, "night-set", set = round.set, sets = round.sets));
    let number = say!(table, "round-of", round = round.number, rounds = ROUNDS_IN_A_SET);
    table.title([table.game_name(), set.unwrap_or_default(), number])
}

fn table_name(table: &TableView<'_>, index: usize) -> String {
    if index == 0 { say!(table, "night-head-table") } else { say!(table, "night-table", number = index + 1) }
}

fn target_die(table: &TableView<'_>, round: &Round) -> String {
    table.formatter.dice(Face::new(round.number).as_slice())
}

fn buncos(table: &TableView<'_>, card: Card, round: &Round) -> Card {
    round.buncos.iter().rev().take(BUNCOS_NAMED).rev().fold(card, |card, seat| {
        let shout = say!(table, "night-bunco", name = table.name(*seat), number = round.number);
        card.headline(format!("🎉 {shout} {}", target_die(table, round).repeat(3)))
    })
}

fn pair_score(table: &TableView<'_>, dice_table: &DiceTable, side: usize) -> String {
    format!("`{:>2} ` {}", dice_table.points[side], table.names(dice_table.pair(side)))
}

fn live_table(table: &TableView<'_>, card: Card, round: &Round, dice_table: &DiceTable) -> Card {
    // Ghosts roll in no time, so the turn worth showing is the last member's.
    let shown =
        dice_table.recent.iter().rfind(|turn| table.is_member(turn.seat)).or(dice_table.recent.last());
    let card = card.lines([0, 1].map(|side| pair_score(table, dice_table, side)));
    let card = shown.into_iter().fold(card, |card, turn| card.small_print(turn_line(table, round, turn)));
    card.line(match round.roller(dice_table).map(|seat| (seat, table.deadline_of(seat))) {
        Some((seat, Some(when))) => {
            format!("👉 {}", dotted([bold(say!(table, "night-turn", name = table.name(seat))), when]))
        }
        Some((_, None)) => format!("👻 {}", say!(table, "night-ghosts-playing")),
        None => format!("✅ {}", say!(table, "night-table-done")),
    })
}

/// The best roll of a turn, and what the whole turn scored.
fn turn_line(table: &TableView<'_>, round: &Round, turn: &Turn) -> String {
    let Some(best) = turn.rolls.iter().max_by_key(|dice| turn::score(round.number, **dice)) else {
        return String::new();
    };
    let (name, dice, points) =
        (table.name(turn.seat), joined(best, "\u{a0}"), say!(table, "points", count = turn.points));
    let told =
        say!(table, "night-last-turn", name = name, dice = dice, points = points, rolls = turn.rolls.len());
    format!("{} {told}", table.formatter.dice(best))
}

fn result(table: &TableView<'_>, round: &Round) -> Card {
    let accent = if round.buncos.is_empty() { ACCENT } else { Accent::CELEBRATION };
    let winners = round.tables.iter().take(1).flat_map(|head| head.pair(head.leading_side()));
    let card = Card::new(accent)
        .small_print(table.title([say!(table, "night-result", round = round.number)]))
        .headline(say!(table, "night-head-winners", names = table.names(winners)));
    let card =
        round.tables.iter().enumerate().fold(buncos(table, card, round), |card, (index, dice_table)| {
            let side = dice_table.leading_side();
            card.gap()
                .small_print(table_name(table, index))
                .line(format!("{} 🏆", pair_score(table, dice_table, side)))
                .line(pair_score(table, dice_table, 1 - side))
        });
    let next = match round.tables.len() {
        _ if round.is_last() => return card,
        1 => "night-next-partners",
        _ => "night-next-tables",
    };
    card.gap().small_print(say!(table, next))
}
