//! The prizes and the score sheet.

use std::cmp::Reverse;

use crate::games::Seat;
use crate::games::night::sheet::{Line, Prize, Sheet};
use crate::screens::Card;
use crate::screens::formatter::bold;
use crate::screens::language::say;
use crate::screens::table_view::TableView;

/// For one prize. The sheet below shows the rest.
const MOST_NAMES: usize = 5;
const MOST_NAMES_IN_A_REMARK: usize = 3;

pub fn draw(table: &TableView<'_>, card: Card, sheet: &Sheet) -> Card {
    let prize = |prize: Prize| {
        let (seats, count) = sheet.award(prize)?;
        let (icon, key) = match prize {
            Prize::Wins => ("🏆", "night-prize-wins"),
            Prize::Buncos => ("🎉", "night-prize-buncos"),
            Prize::MiniBuncos => ("✨", "night-prize-mini-buncos"),
            Prize::TravelingDie => ("🧳", "night-prize-traveling-die"),
            Prize::Losses => ("🐢", "night-prize-losses"),
        };
        Some(format!(
            "{icon} {}",
            say!(table, key, count = count, names = table.some_names(&seats, MOST_NAMES))
        ))
    };
    let mut lines: Vec<(Seat, &Line)> = sheet.members().collect();
    lines.sort_by_key(|(_, line)| Reverse(line.standing()));
    let columns = |[wins, losses, buncos, minis, points]: [String; 5]| {
        format!("`{wins:>2} {losses:>2} {buncos:>2} {minis:>2} {points:>3} `")
    };
    let row = |(seat, line): (Seat, &Line)| {
        let counts = [line.wins, line.losses, line.buncos, line.mini_buncos, line.points];
        format!("{} {}", columns(counts.map(|count| count.to_string())), table.name(seat))
    };
    let heads = [
        "night-column-wins",
        "night-column-losses",
        "night-column-buncos",
        "night-column-mini-buncos",
        "night-column-points",
    ];
    let remark = |key: &str, applies: fn(&Line) -> bool| {
        let seats: Vec<Seat> =
            sheet.members().filter(|(_, line)| applies(line)).map(|(seat, _)| seat).collect();
        (!seats.is_empty())
            .then(|| say!(table, key, names = table.some_names(&seats, MOST_NAMES_IN_A_REMARK)))
    };
    card.headline(prize(Prize::Wins).unwrap_or_default())
        .lines(Prize::ALL.into_iter().skip(1).filter_map(prize))
        .lines(remark("night-gave-up-the-win", |line| line.has_given_up_the_win))
        .small_lines(remark("night-off-the-record", Line::is_off_the_record))
        .divider()
        .line(format!("{} {}", columns(heads.map(|key| say!(table, key))), bold(say!(table, "night-sheet"))))
        .lines(lines.into_iter().map(row))
        .small_print(say!(table, "night-sheet-legend"))
}
