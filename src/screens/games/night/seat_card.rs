//! One player's card. Its parts keep their order, and its one button is always at the foot.

use super::{back_button, roll_button, round_name, table_name, target_die};
use crate::basics::dice::Face;
use crate::games::Seat;
use crate::games::night::View;
use crate::games::night::round::Round;
use crate::games::night::seating::DiceTable;
use crate::games::night::turn::{Score, Turn};
use crate::screens::formatter::{bold, joined};
use crate::screens::language::say;
use crate::screens::table_view::TableView;
use crate::screens::{Accent, Card, hosting};

pub fn draw(table: &TableView<'_>, view: &View, seat: Seat) -> Card {
    let round = &view.round;
    let line = view.sheet.line(seat);
    let Some((index, dice_table)) = round.table_of(seat) else { return Card::default() };
    let side = dice_table.side_of(seat);
    let name = |seat: Seat| {
        let is_away = table.is_member(seat) && !view.sheet.line(seat).is_playing();
        format!("{}{}", bold(table.later_name(seat)), if is_away { " 👻" } else { "" })
    };
    let has_a_fresh_bunco = line
        .last_turn
        .as_ref()
        .is_some_and(|turn| turn.round == round.number && turn.count(Score::Bunco) > 0);
    let accent = match (table.is_awaited(seat), has_a_fresh_bunco) {
        (_, true) => Accent::CELEBRATION,
        (true, _) => Accent::PROMPT,
        _ => Accent::QUIET,
    };
    let card = Card::new(accent)
        .small_print(table.title([round_name(table, round)]))
        .headline(table_name(table, index))
        .line(say!(table, "card-partner", name = name(dice_table.partner_of(seat))))
        .line(say!(
            table,
            "card-opponents",
            names = table.formatter.list(dice_table.pair(1 - side).map(name))
        ))
        .headline(say!(
            table,
            "card-score",
            own = dice_table.points[side],
            other = dice_table.points[1 - side]
        ))
        .lines(
            (view.sheet.traveling_die == Some(seat))
                .then(|| format!("🧳 {}", say!(table, "card-traveling-die"))),
        );
    let card = match &line.last_turn {
        Some(turn) => last_turn(table, card.divider(), round, turn).divider(),
        None => card.divider(),
    };
    if !line.is_playing() {
        return card.headline(format!("👻 {}", say!(table, "card-away"))).buttons([back_button(table)]);
    }
    if !table.is_awaited(seat) {
        return waiting(table, card, round, dice_table, side);
    }
    card.banner(format!("👉 {}", say!(table, "card-your-turn")))
        .line(format!("{} {}", target_die(table, round), say!(table, "card-target", number = round.number)))
        .lines(bell(table, round))
        .small_print(say!(table, "card-deadline", when = table.deadline()))
        .buttons([roll_button(table, view)])
}

fn bell(table: &TableView<'_>, round: &Round) -> Option<String> {
    round.bell_has_rung.then(|| format!("🔔 {}", say!(table, "night-bell")))
}

fn waiting(table: &TableView<'_>, card: Card, round: &Round, dice_table: &DiceTable, side: usize) -> Card {
    let card = match round.roller(dice_table) {
        Some(_) if table.is_paused() => card,
        Some(roller) => card
            .headline(format!("⏳ {}", say!(table, "card-rolling", name = table.name(roller))))
            .lines(bell(table, round)),
        None if dice_table.leading_side() == side => card.headline(format!("🏆 {}", say!(table, "card-won"))),
        None => card.headline(say!(table, "card-lost")),
    };
    match (table.is_paused(), round.roller(dice_table)) {
        (true, _) => hosting::with_pause(table, card),
        (false, None) if !round.is_finished() => card.line(say!(table, "card-other-tables")),
        _ => card,
    }
}

fn last_turn(table: &TableView<'_>, card: Card, round: &Round, turn: &Turn) -> Card {
    let points = say!(table, "points", count = if turn.is_wiped_out() { 0 } else { turn.points() });
    let heading = if turn.round == round.number {
        say!(table, "card-last-turn", points = points)
    } else {
        say!(table, "card-earlier-turn", points = points, round = turn.round)
    };
    let card = card
        .line(heading)
        .lines(turn.was_missed.then(|| format!("⏰ {}", say!(table, "card-rolled-for-you"))));
    turn.rolls.iter().fold(card, |card, (dice, score)| roll(table, card, *dice, *score))
}

fn roll(table: &TableView<'_>, card: Card, dice: [Face; 3], score: Score) -> Card {
    let shown = format!("{} {}", table.formatter.dice(&dice), joined(dice, "\u{a0}"));
    let worth = if score.points() > 0 { format!("+{}", score.points()) } else { "0".to_owned() };
    let line = format!("{shown} → {worth}");
    match score {
        Score::Hits(_) => card.banner(line),
        Score::MiniBunco => card.banner(line).line(format!("✨ {}", say!(table, "card-mini-bunco"))),
        Score::Bunco => card.banner(line).shout(format!("🎉 {} 🎉", say!(table, "card-bunco"))),
        Score::Wipeout => card.banner(line).line(format!("💥 {}", say!(table, "card-wipeout"))),
    }
}
