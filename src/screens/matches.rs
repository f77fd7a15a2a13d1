//! What a tournament's match adds to a game's messages: its round, and what its result means for each player.

use super::Card;
use super::formatter::dotted;
use super::language::{Language, say};
use super::table_view::TableView;
use super::thread::link;
use crate::events::bracket::GameResult;
use crate::events::report::Report;
use crate::games::Seat;
use crate::games::ending::Cause;
use crate::games::record::Halt;
use crate::table::lobby::{Closure, Invitation, MatchRound};
use crate::table::{Phase, Table};

const SEATS: [Seat; 2] = [Seat(0), Seat(1)];

fn round(table: &Table) -> Option<MatchRound> {
    if let Invitation::Match { round, .. } = table.invitation()? { round } else { None }
}

pub(super) fn round_name(language: Language, is_knockout: bool, number: usize, last: usize) -> String {
    match last - number {
        0 if is_knockout => say!(language, "tournament-final"),
        1 if is_knockout => say!(language, "tournament-semifinals"),
        _ => say!(language, "round-of", round = number, rounds = last),
    }
}

/// As in "The final · replay after a tie". It is empty for any other game.
pub(super) fn stage(view: &TableView<'_>) -> String {
    let Some(MatchRound { number, last, is_knockout, is_replay, .. }) = round(view.table) else {
        return String::new();
    };
    let name = round_name(view.formatter.language, is_knockout, number.into(), last.into());
    dotted([name].into_iter().chain(is_replay.then(|| say!(view, "match-replay"))))
}

/// For a table that is over. Any other game's card is left as it is.
pub(super) fn what_follows(view: &TableView<'_>, card: Card) -> Card {
    let Some(Invitation::Match { parent, .. }) = view.table.invitation() else { return card };
    let lines = match (round(view.table), Report::of(view.table)) {
        _ if is_called_off(view.table) => Vec::new(),
        (Some(round), Ok(Report::Played(result))) => fates(view, round, result),
        (_, Ok(Report::Stopped | Report::Halted)) => vec![say!(view, "match-again")],
        _ => Vec::new(),
    };
    card.gap()
        .lines(lines)
        .small_print(dotted([stage(view), say!(view, "match-over", channel = link(parent))]))
}

fn is_called_off(table: &Table) -> bool {
    match table.phase() {
        Phase::Lobby(lobby) => lobby.closure == Some(Closure::Cancelled),
        Phase::Running(_) => table
            .current_play()
            .is_ok_and(|play| play.ending().is_some_and(|it| it.cause == Cause::Halted(Halt::CalledOff))),
    }
}

fn fates(view: &TableView<'_>, round: MatchRound, result: GameResult) -> Vec<String> {
    let rounds_left = round.last - round.number;
    let (winner, absent) = match result {
        GameResult::Won(side) => (Some(side), [false; 2]),
        GameResult::Absent(absent) => (absent.iter().position(|is_absent| !is_absent), absent),
        GameResult::BothLeft => (None, [true; 2]),
        GameResult::Tied if round.is_knockout && !round.is_last_replay => {
            return vec![say!(view, "match-tie-replayed")];
        }
        GameResult::Tied => (Some(0), [false; 2]),
    };
    let fate = |seat: Seat| {
        let key = match (round.is_knockout, winner == Some(seat.index()), rounds_left) {
            (false, ..) if absent[seat.index()] => "match-plays-no-more",
            (true, _, 0) if absent[seat.index()] => "match-missed-final",
            _ if absent[seat.index()] => "match-is-out",
            (false, _, 0) => "match-has-finished",
            (false, ..) | (true, true, 1..) => "match-goes-on",
            (true, true, 0) => "match-is-champion",
            (true, false, 0) => "match-is-second",
            (true, false, _) => "match-is-out",
        };
        say!(view, key, name = view.name(seat))
    };
    let by_seed = (round.is_knockout && result == GameResult::Tied).then(|| say!(view, "match-tie-by-seed"));
    by_seed.into_iter().chain(SEATS.map(fate)).collect()
}
