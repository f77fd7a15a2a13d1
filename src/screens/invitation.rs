//! The message that gathers players.

use super::button::{Action, Button, Control, GameButton, LaterAction, LaterButton, Style};
use super::formatter::{dotted, mention};
use super::language::say;
use super::pages::Liveness;
use super::render::absence_line;
use super::table_view::TableView;
use super::{Accent, Card, Screen, matches, pings};
use crate::basics::ids::{GameId, MemberId};
use crate::games::{Absence, Decision, Seat, by_seat};
use crate::table::lobby::{Closure, Invitation, LobbyAction};
use crate::table::{Occupant, Phase, Table};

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
        (Some(Closure::Undeliverable), _) => say!(view, "invitation-undeliverable"),
        (Some(_), _) if kind.is_match() => say!(view, "match-halted"),
        (Some(Closure::GaveWay), _) => say!(view, "invitation-gave-way"),
        (Some(Closure::Stopped), _) => say!(view, "invitation-stopped"),
        (Some(Closure::Declined), Some(name)) => say!(view, "invitation-declined", name = name),
        (Some(Closure::Declined), None) => say!(view, "invitation-all-declined"),
        (Some(Closure::Lapsed), Some(name)) => say!(view, "invitation-unanswered", name = name),
        (Some(Closure::Lapsed), None) => say!(view, "invitation-lapsed"),
        (Some(_), _) => say!(view, "invitation-cancelled"),
    };
    let line = view.title([
        view.game_name(),
        matches::stage(view),
        format!("{} {epilogue}", headline(view, kind, None)),
    ]);
    match closure {
        // Once the game has begun, that is what should stand out.
        None if table.has_begun() => Card::default().small_print(line),
        None => Card::default().line(line),
        Some(_) => {
            let again = table
                .phase()
                .rematch()
                .filter(|_| liveness == Liveness::Live)
                .map(|rematch| rematch_button(view, rematch.of));
            let has_lapsed = closure == Some(Closure::Lapsed) && liveness == Liveness::Live;
            let later = later_button(view, kind).filter(|_| has_lapsed);
            matches::what_follows(view, Card::default().line(line)).buttons(again.into_iter().chain(later))
        }
    }
    .into()
}

fn later_button(view: &TableView<'_>, kind: Invitation) -> Option<Control> {
    let rival = match kind {
        Invitation::Challenge { opponent, .. } => Some(opponent.member()?),
        Invitation::OpenSeat => None,
        Invitation::Lobby { .. } | Invitation::Match { .. } => return None,
    };
    let table = view.table;
    let action =
        LaterAction::Send { game: table.record().game.command(), sender: table.seats().lobby_host()?, rival };
    let button = Button::Later(LaterButton { game: table.id(), action });
    Some(Control { label: say!(view, "button-play-later"), style: Style::Main, button })
}

/// Stands in for the earlier game's own, which went when it was pressed.
fn rematch_button(view: &TableView<'_>, game: GameId) -> Control {
    let button =
        GameButton { room: view.place.channel, game, decision: Decision::default(), action: Action::Rematch };
    Control { label: say!(view, "button-rematch"), style: Style::Main, button: Button::Game(button) }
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
        Invitation::Lobby { .. } if view.table.phase().rematch().is_some() => {
            say!(view, "invitation-rematch", host = host)
        }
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
    let ping = kind.challenged().filter(|member| view.pinged.contains(member));
    let card = Card::new(Accent::PROMPT)
        .small_print(view.title([view.game_name(), matches::stage(view), view.options()]))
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
        Invitation::Match { quitter, .. } => {
            let awaited: Vec<Seat> =
                not_ready(kind).into_iter().filter(|seat| Some(*seat) != quitter).collect();
            let names = view.names(awaited.iter().copied());
            card.divider()
                .lines(quitter.map(|seat| absence_line(view, seat, Absence::Quit)))
                .line(format!("⏳ {}", say!(view, "match-awaited", names = names, count = awaited.len())))
                .line(say!(view, "match-deadline", when = view.deadline()))
                .buttons([button("button-ready", Style::Agree, LobbyAction::Ready)])
        }
        Invitation::Lobby { size } => card
            .divider()
            .line(say!(view, "lobby-seated", count = table.seats().len(), size = size))
            .line(dotted(view.seats().map(|seat| view.name(seat))))
            .lines(kept_seats(view))
            .small_print(say!(view, "lobby-deadline", when = view.deadline()))
            .buttons([join, button("button-leave", Style::Plain, LobbyAction::Leave), cancel])
            .buttons([
                button("button-start", Style::Main, LobbyAction::Start),
                button("button-add-computer", Style::Plain, LobbyAction::AddComputer),
            ]),
    };
    let call = match kind {
        Invitation::Match { .. } => say!(view, "ping-match", game = view.game_name()),
        _ if table.phase().rematch().is_some() => {
            say!(view, "ping-rematch", host = view.name(HOST), game = view.game_name())
        }
        _ => say!(view, "ping-thread", game = view.game_name()),
    };
    match ping {
        None if !view.pinged.is_empty() => pings::call(view, call).card(card),
        _ => Screen { pings: ping.into_iter().collect(), ..card.into() },
    }
}

fn kept_seats(view: &TableView<'_>) -> Option<String> {
    let kept = view.table.phase().kept_seats().map(|seat| view.name_of(Occupant::Member(seat.member)));
    let names = Some(dotted(kept)).filter(|names| !names.is_empty())?;
    let until = view.table.clocks().first_turn_ends(view.timing).filter(|until| *until > view.timing.now)?;
    Some(say!(view, "lobby-kept", names = names, time = format!("<t:{}:T>", until.unix_seconds())))
}
