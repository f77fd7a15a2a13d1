//! The message that gathers players.

use super::button::{Action, Control, Style};
use super::formatter::dotted;
use super::language::say;
use super::pages::Liveness;
use super::scene::Scene;
use super::{Accent, Card, Screen};
use crate::games::Seat;
use crate::table::Table;
use crate::table::invitation::{Closure, Invitation, InvitationKind, Response};

const HOST: Seat = Seat(0);

pub fn draw(table: &Table, scene: &Scene<'_>, liveness: Liveness) -> Screen {
    let Some(&Invitation { kind, closure }) = table.invitation() else { return Screen::default() };
    let opponent = match kind {
        InvitationKind::Challenge { opponent, .. } => Some(scene.name_of(opponent)),
        _ => None,
    };
    let epilogue = match (closure, opponent) {
        (None, _) if table.has_begun() => say!(scene, "invitation-begun"),
        (None, _) if liveness == Liveness::Live => return open(table, scene, kind),
        (None, _) => say!(scene, "invitation-moved"),
        (Some(Closure::Declined), Some(name)) => say!(scene, "invitation-declined", name = name),
        (Some(Closure::Lapsed), Some(name)) => say!(scene, "invitation-unanswered", name = name),
        (Some(Closure::Lapsed), None) => say!(scene, "invitation-lapsed"),
        (Some(_), _) => say!(scene, "invitation-cancelled"),
    };
    // One line and no card, so that the game below it is what stands out.
    Screen::sentence(scene.title([scene.game_name(), format!("{} {epilogue}", headline(scene, kind))]))
}

fn headline(scene: &Scene<'_>, kind: InvitationKind) -> String {
    let host = scene.name(HOST);
    match kind {
        InvitationKind::Challenge { opponent, .. } => {
            say!(scene, "invitation-challenge", host = host, name = scene.name_of(opponent))
        }
        InvitationKind::OpenSeat => say!(scene, "invitation-open-seat", host = host),
        InvitationKind::Lobby { .. } => say!(scene, "invitation-lobby", host = host),
    }
}

fn open(table: &Table, scene: &Scene<'_>, kind: InvitationKind) -> Screen {
    let button = |key, style, response| -> Control { scene.button(key, style, Action::Respond(response)) };
    let join = button("button-join", Style::Agree, Response::Join);
    let cancel = button("button-cancel", Style::Plain, Response::Cancel);
    let card = Card::new(Accent::PROMPT, scene.title([scene.game_name()]));
    let pitch = say!(scene, &format!("pitch-{}", table.variant().name()));
    let card = card.line(pitch).line(scene.terms());
    let screen = match kind {
        InvitationKind::Challenge { opponent, pings } => {
            let accept = button("button-accept", Style::Agree, Response::Accept);
            let decline = button("button-decline", Style::Plain, Response::Decline);
            let screen = Screen::from(card.small_print(scene.time_left())).buttons([accept, decline, cancel]);
            Screen { ping: opponent.member().filter(|_| pings), ..screen }
        }
        InvitationKind::OpenSeat => {
            let computer = button("button-play-computer", Style::Main, Response::AddComputer);
            Screen::from(card.small_print(scene.time_left())).buttons([join, computer, cancel])
        }
        InvitationKind::Lobby { size } => {
            let seated = say!(scene, "lobby-seated", count = table.seats().len(), size = size);
            let card = card.gap().line(seated).line(dotted(scene.seats().map(|seat| scene.name(seat))));
            Screen::from(card.small_print(say!(scene, "lobby-deadline", when = scene.next_countdown())))
                .buttons([join, button("button-leave", Style::Plain, Response::Leave)])
                .buttons([
                    button("button-start", Style::Main, Response::Start),
                    button("button-add-computer", Style::Plain, Response::AddComputer),
                    cancel,
                ])
        }
    };
    // Only a mention outside a card can ping.
    Screen { text: headline(scene, kind), ..screen }
}
