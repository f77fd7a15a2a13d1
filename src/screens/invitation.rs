//! The message that gathers players.

use super::button::{Action, Control, Style};
use super::formatter::{dotted, mention};
use super::language::say;
use super::pages::Liveness;
use super::table_view::TableView;
use super::{Accent, Card, Screen, pings};
use crate::basics::ids::MemberId;
use crate::games::{Seat, by_seat};
use crate::table::lobby::{Closure, Invitation, LobbyAction};
use crate::table::{Phase, Table};

const HOST: Seat = Seat(0);

pub fn draw(view: &TableView<'_>, liveness: Liveness) -> Screen {
    let table = view.table;
    let Some(kind) = table.invitation() else { return Screen::default() };
    let closure = if let Phase::Lobby(lobby) = table.phase() { lobby.closure } else { None };
    let opponent = match kind {
        Invitation::Challenge { opponent, .. } => Some(view.name_of(opponent)),
        _ => None,
    };
    let epilogue = match (closure, opponent) {
        (None, _) if table.has_begun() => say!(view, "invitation-begun"),
        (None, _) if liveness == Liveness::Live => return open(table, view, kind),
        (None, _) => say!(view, "invitation-moved"),
        (Some(Closure::Lapsed | Closure::Declined), _) if kind.is_match() => {
            let absent = not_ready(kind);
            say!(view, "match-absent", names = view.names(absent.iter().copied()), count = absent.len())
        }
        (Some(_), _) if kind.is_match() => say!(view, "match-halted"),
        (Some(Closure::Declined), Some(name)) => say!(view, "invitation-declined", name = name),
        (Some(Closure::Lapsed), Some(name)) => say!(view, "invitation-unanswered", name = name),
        (Some(Closure::Lapsed), None) => say!(view, "invitation-lapsed"),
        (Some(_), _) => say!(view, "invitation-cancelled"),
    };
    let line = view.title([view.game_name(), format!("{} {epilogue}", headline(view, kind, None))]);
    // Once the game has begun, that is what should stand out.
    if table.has_begun() { Card::default().small_print(line).into() } else { Screen::sentence(line) }
}

pub(super) fn headline(view: &TableView<'_>, kind: Invitation, ping: Option<MemberId>) -> String {
    let host = view.name(HOST);
    match kind {
        Invitation::Challenge { opponent, .. } => {
            say!(
                view,
                "invitation-challenge",
                host = host,
                name = ping.map_or_else(|| view.name_of(opponent), mention)
            )
        }
        Invitation::OpenSeat => say!(view, "invitation-open-seat", host = host),
        Invitation::Lobby { .. } => say!(view, "invitation-lobby", host = host),
        Invitation::Match { .. } => say!(view, "invitation-match", one = host, other = view.name(Seat(1))),
    }
}

fn not_ready(kind: Invitation) -> Vec<Seat> {
    let Invitation::Match { ready, .. } = kind else { return Vec::new() };
    by_seat(&ready).filter(|(_, is_ready)| !**is_ready).map(|(seat, _)| seat).collect()
}

fn open(table: &Table, view: &TableView<'_>, kind: Invitation) -> Screen {
    let button = |key, style, action| -> Control { view.button(key, style, Action::Lobby(action)) };
    let join = button("button-join", Style::Agree, LobbyAction::Join);
    let cancel = button("button-cancel", Style::Plain, LobbyAction::Cancel);
    let ping = view.pinged.first().copied().filter(|_| !kind.is_match());
    let card = Card::new(Accent::PROMPT)
        .small_print(view.title([view.game_name(), view.options()]))
        .headline(headline(view, kind, ping))
        .line(say!(view, &format!("pitch-{}", table.record().game.name())));
    let card = match kind {
        Invitation::Challenge { .. } => {
            let accept = button("button-accept", Style::Agree, LobbyAction::Accept);
            let decline = button("button-decline", Style::Plain, LobbyAction::Decline);
            card.small_print(view.time_left()).buttons([accept, decline, cancel])
        }
        Invitation::OpenSeat => {
            let computer = button("button-play-computer", Style::Main, LobbyAction::AddComputer);
            card.small_print(view.time_left()).buttons([join, computer, cancel])
        }
        Invitation::Match { .. } => {
            let awaited = not_ready(kind);
            let card = card
                .divider()
                .line(format!(
                    "⏳ {}",
                    say!(
                        view,
                        "match-awaited",
                        names = view.names(awaited.iter().copied()),
                        count = awaited.len()
                    )
                ))
                .small_print(say!(view, "match-deadline", when = view.deadline()))
                .buttons([button("button-ready", Style::Agree, LobbyAction::Ready)]);
            return if view.pinged.is_empty() {
                card.into()
            } else {
                pings::call(view, "ping-match").card(card)
            };
        }
        Invitation::Lobby { size } => card
            .divider()
            .line(say!(view, "lobby-seated", count = table.seats().len(), size = size))
            .line(dotted(view.seats().map(|seat| view.name(seat))))
            .small_print(say!(view, "lobby-deadline", when = view.deadline()))
            .buttons([join, button("button-leave", Style::Plain, LobbyAction::Leave), cancel])
            .buttons([
                button("button-start", Style::Main, LobbyAction::Start),
                button("button-add-computer", Style::Plain, LobbyAction::AddComputer),
            ]),
    };
    Screen { pings: ping.into_iter().collect(), ..card.into() }
}
