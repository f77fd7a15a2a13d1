//! What the channel sees of a round: every table as it plays, and then the result.

use super::{back_button, roll_button, table_name, target_die, title};
use crate::games::night::View;
use crate::games::night::round::Round;
use crate::games::night::seating::DiceTable;
use crate::games::night::sheet::Line;
use crate::games::{Presence, Seat};
use crate::screens::button::{Action, Style};
use crate::screens::formatter::{bold, dotted};
use crate::screens::games::bunco::ACCENT;
use crate::screens::language::say;
use crate::screens::table_view::TableView;
use crate::screens::{Accent, Card, hosting};

/// These keep a full board within one message.
const BUNCOS_NAMED: usize = 3;
const MOST_NAMES: usize = 3;

pub fn draw(table: &TableView<'_>, view: &View) -> Card {
    let is_finished = view.round.is_finished();
    // A result is on screen for a moment, unless the game pauses there.
    if is_finished && !table.is_paused() {
        return result(table, &view.round);
    }
    let card = if is_finished { result(table, &view.round) } else { tables(table, view) };
    let is_kept = |(_, line): &(Seat, &Line)| matches!(line.presence, Presence::Away | Presence::Unattended);
    let away: Vec<Seat> = view.sheet.members().filter(is_kept).map(|(seat, _)| seat).collect();
    let notice = (!away.is_empty())
        .then(|| format!("👻 {}", say!(table, "night-away", names = table.some_names(&away, MOST_NAMES))));
    let benched: Vec<Seat> = view
        .sheet
        .members()
        .filter(|(_, line)| line.presence == Presence::Benched)
        .map(|(seat, _)| seat)
        .collect();
    let bench = (!benched.is_empty())
        .then(|| format!("🪑 {}", say!(table, "night-benched", names = table.some_names(&benched, 2))));
    let roll = (!table.is_paused()).then(|| roll_button(table, view));
    let my_seat = table.button("button-my-seat", Style::Plain, Action::ShowSeatCard);
    let back = notice.is_some().then(|| back_button(table));
    let join = view
        .sheet
        .lines
        .iter()
        .any(Line::is_vacant)
        .then(|| table.button("button-join", Style::Plain, Action::Sit));
    card.gap()
        .lines(notice)
        .small_lines(bench)
        .buttons([roll, Some(my_seat), hosting::host_button(table)].into_iter().flatten())
        .buttons([back, join].into_iter().flatten())
}

fn tables(table: &TableView<'_>, view: &View) -> Card {
    let round = &view.round;
    let accent = if round.buncos.is_empty() { Accent::PROMPT } else { Accent::CELEBRATION };
    let card = buncos(table, Card::new(accent).small_print(title(table, round)), round).line(
        if round.bell_has_rung {
            format!("🔔 {}", say!(table, "night-bell"))
        } else {
            format!("{} {}", target_die(table, round), say!(table, "night-target", number = round.number))
        },
    );
    let was_rolled_for = |seat: Seat| {
        let line = view.sheet.line(seat);
        line.is_playing()
            && line.last_turn.as_ref().is_some_and(|turn| turn.was_missed && turn.round == round.number)
    };
    let mark = |seat: Seat| if was_rolled_for(seat) { " ⏰" } else { "" };
    let card = round.tables.iter().enumerate().fold(card, |card, (index, dice_table)| {
        card.divider()
            .line(bold(table_name(table, index)))
            .lines([0, 1].map(|side| pair_score(table, dice_table, side, mark)))
            .line(whose_turn(table, round, dice_table))
    });
    card.small_lines(
        table.seats().any(was_rolled_for).then(|| format!("⏰ {}", say!(table, "night-rolled-for"))),
    )
}

fn whose_turn(table: &TableView<'_>, round: &Round, dice_table: &DiceTable) -> String {
    match round.roller(dice_table).map(|seat| (seat, table.deadline_of(seat))) {
        Some(_) if table.is_paused() => String::new(),
        Some((seat, Some(when))) => {
            format!("👉 {}", dotted([bold(say!(table, "night-turn", name = table.name(seat))), when]))
        }
        Some((_, None)) => format!("👻 {}", say!(table, "night-ghosts-playing")),
        None => format!("✅ {}", say!(table, "night-table-done")),
    }
}

fn buncos(table: &TableView<'_>, card: Card, round: &Round) -> Card {
    round.buncos.iter().rev().take(BUNCOS_NAMED).rev().fold(card, |card, seat| {
        let shout = say!(table, "night-bunco", name = table.name(*seat), number = round.number);
        card.headline(format!("🎉 {shout} {}", target_die(table, round).repeat(3)))
    })
}

fn pair_score(
    table: &TableView<'_>,
    dice_table: &DiceTable,
    side: usize,
    mark: impl Fn(Seat) -> &'static str,
) -> String {
    let [one, other] = dice_table.pair(side);
    let names = [table.name(one) + mark(one), table.later_name(other) + mark(other)];
    format!("`{:>2} ` {}", dice_table.points[side], table.formatter.list(names))
}

pub fn result(table: &TableView<'_>, round: &Round) -> Card {
    let accent = if round.buncos.is_empty() { ACCENT } else { Accent::CELEBRATION };
    let winners = round.tables.iter().take(1).flat_map(DiceTable::winners);
    let card = Card::new(accent)
        .small_print(table.title([say!(table, "night-result", round = round.number)]))
        .headline(say!(table, "night-head-winners", names = table.names(winners)));
    let card =
        round.tables.iter().enumerate().fold(buncos(table, card, round), |card, (index, dice_table)| {
            let side = dice_table.leading_side();
            card.gap()
                .small_print(table_name(table, index))
                .line(format!("{} 🏆", pair_score(table, dice_table, side, |_| "")))
                .line(pair_score(table, dice_table, 1 - side, |_| ""))
        });
    let next = match round.tables.len() {
        _ if round.is_last() => return card,
        1 => "night-next-partners",
        _ => "night-next-tables",
    };
    card.gap().small_print(say!(table, next))
}
