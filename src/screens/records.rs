//! What an ending says of the records: the new ratings, or why the game does not count.

use super::Card;
use super::formatter::{Formatter, bold};
use super::language::say;
use super::render::Render;
use super::table_view::TableView;
use crate::games::ending::Cause;
use crate::games::{Player, Seat, by_seat};
use crate::standings::ranking::Ranking;

pub(super) fn effect(view: &TableView<'_>, game: &dyn Render, card: Card) -> Card {
    let Some((ending, ranking)) = game.ending().zip(view.ranking) else { return card };
    // A halted game and a hosted one say for themselves whom they count for.
    let explains_itself = matches!(ending.cause, Cause::Halted(_)) || view.table.traits().is_hosted;
    let members = || by_seat(&ending.placings).filter(|(seat, _)| view.is_member(*seat));
    let void: Vec<Seat> = members().filter(|(_, placing)| placing.is_none()).map(|(seat, _)| seat).collect();
    let counted = members().count() - void.len();
    let off_the_record = match (void.len(), counted) {
        _ if explains_itself => None,
        (0, _) => None,
        (_, 0) => Some(say!(view, "not-recorded")),
        (count, _) => Some(say!(view, "not-recorded-for", names = view.names(void), count = count)),
    };
    let unrated = (counted >= 2 && ranking.rating_changes.is_empty()).then(|| why_unrated(view, ranking));
    card.small_lines(off_the_record).small_lines(unrated).small_lines(rating_changes(
        view.formatter,
        ranking,
        |seat| view.name(seat),
    ))
}

fn why_unrated(view: &TableView<'_>, ranking: &Ranking) -> String {
    let key = match view.table {
        _ if ranking.counts_a_blank_seat => "past-daily-limit-forgotten",
        _ if ranking.is_past_daily_limit => "past-daily-limit",
        table if !table.traits().is_skill => "unrated-luck",
        table if table.record().players.contains(&Player::Computer) => "unrated-computer",
        _ => "unrated-outside-servers",
    };
    say!(view, key)
}

pub(super) fn rating_changes(
    formatter: Formatter<'_>,
    ranking: &Ranking,
    name: impl Fn(Seat) -> String,
) -> Vec<String> {
    let mut changes = ranking.rating_changes.clone();
    changes.sort_by_key(|change| change.before - change.after);
    let lines = changes.iter().map(|change| {
        let name = name(change.seat);
        let difference = format!("{:+}", change.after - change.before);
        format!(
            "⭐ {}",
            say!(formatter, "rating-change", name = name, rating = bold(change.after), change = difference)
        )
    });
    lines.collect()
}
