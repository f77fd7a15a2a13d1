//! Buttons as `custom_id`s. Old messages keep theirs for ever, so a form once released must always decode.

use crate::basics::time::Moment;
use crate::daily::{Column, Day};
use crate::events::HostChange;
use crate::games::hosting::Direction;
use crate::games::registry::GameCommand;
use crate::games::{Decision, Seat};
use crate::screens::button::{
    Action, Button, Consent, DailyButton, EventAction, EventButton, GameButton, HostAction, LaterAction,
    LaterButton, SetUpAction,
};
use crate::screens::help::Topic;
use crate::standings::{LeaderboardQuery, Subject};
use crate::table::lobby::LobbyAction;
use crate::table::proposal::Opponent;

const VERSION: &str = "1";

static PLAIN_ACTIONS: [(&str, Action); 21] = [
    ("accept", Action::Lobby(LobbyAction::Accept)),
    ("decline", Action::Lobby(LobbyAction::Decline)),
    ("cancel", Action::Lobby(LobbyAction::Cancel)),
    ("join", Action::Lobby(LobbyAction::Join)),
    ("leave", Action::Lobby(LobbyAction::Leave)),
    ("computer", Action::Lobby(LobbyAction::AddComputer)),
    ("start", Action::Lobby(LobbyAction::Start)),
    ("ready", Action::Lobby(LobbyAction::Ready)),
    ("sit", Action::Sit),
    ("return", Action::Return),
    ("seat", Action::ShowSeatCard),
    ("host", Action::OpenHostPanel),
    ("pause", Action::Host(Direction::Pause)),
    ("resume", Action::Host(Direction::Resume)),
    ("finish", Action::Host(Direction::Finish)),
    ("open", Action::OpenPicker),
    ("hint", Action::Hint),
    ("dms", Action::UseDms),
    ("no-dms", Action::StopDms),
    ("rematch", Action::Rematch),
    ("verify", Action::Verify),
];

static EVENT_ACTIONS: [(&str, EventAction); 15] = [
    ("join", EventAction::Join),
    ("leave", EventAction::Leave),
    ("start", EventAction::Start),
    ("cancel", EventAction::Cancel),
    ("call-off", EventAction::CallOff),
    ("call-off-matches", EventAction::CallOffMatches),
    ("withdraw", EventAction::Withdraw),
    ("mine", EventAction::ShowOwnMatch),
    ("cannot-come", EventAction::CannotCome),
    ("stop-asking", EventAction::StopAsking),
    ("ask-again", EventAction::AskAgain),
    ("accept", EventAction::Accept),
    ("decline", EventAction::Decline),
    ("host", EventAction::Host(HostAction::OpenPanel)),
    ("move", EventAction::Host(HostAction::Move)),
];

pub fn encode(button: &Button) -> String {
    match button {
        Button::Game(GameButton { room, game, decision, action }) => {
            format!("{VERSION}:game:{room}:{game}:{}:{}", decision.0, encode_action(action))
        }
        Button::Leaderboard(LeaderboardQuery { game, period, page, asker }) => {
            format!("{VERSION}:ladder:{}:{}:{page}:{asker}", game.map_or("", Subject::name), period.name())
        }
        Button::Daily(button) => format!("{VERSION}:daily:{}", encode_daily(*button)),
        Button::Event(EventButton { event, edition, moves, action }) => {
            let moves = if *moves > 0 { format!(":{moves}") } else { String::new() };
            format!("{VERSION}:event:{event}:{edition}:{}{moves}", encode_event_action(*action))
        }
        Button::Schedule(page) => format!("{VERSION}:schedule:{page}"),
        Button::Later(LaterButton { game, action }) => {
            format!("{VERSION}:later:{game}:{}", encode_later(action))
        }
        Button::Champions(page) => {
            format!("{VERSION}:champions:{}", page.map(|it| it.to_string()).unwrap_or_default())
        }
        Button::SetUp(SetUpAction::Open) => format!("{VERSION}:setup"),
        Button::SetUp(SetUpAction::TypeZone) => format!("{VERSION}:setup:zone"),
        Button::SetUp(SetUpAction::Set(option, value)) => format!("{VERSION}:setup:set:{option}:{value}"),
        Button::SetUp(SetUpAction::DailyChannel(channel)) => format!("{}{channel}", for_daily_channels()),
        Button::ForgetMe => format!("{VERSION}:forget"),
        Button::Help(topic) => format!("{VERSION}:help:{}", topic.name()),
        Button::Start(game) => format!("{VERSION}:start:{}", game.name()),
        Button::Challenge(game, Opponent::Member(member)) => {
            format!("{VERSION}:challenge:{}:{member}", game.name())
        }
        Button::Challenge(game, _) => format!("{VERSION}:challenge:{}:parlor", game.name()),
    }
}

/// A menu's own id means nothing: each of its items' values is a button id.
pub fn for_menu(row: usize) -> String {
    format!("{VERSION}:menu:{row}")
}

/// With the chosen channel after it, it is a button id.
pub fn for_daily_channels() -> String {
    format!("{VERSION}:setup:daily:")
}

pub fn decode(id: &str) -> Option<Button> {
    Some(match id.split(':').collect::<Vec<_>>()[..] {
        [VERSION, "game", room, game, decision, action] => Button::Game(GameButton {
            room: room.parse().ok()?,
            game: game.parse().ok()?,
            decision: Decision(decision.parse().ok()?),
            action: decode_action(action)?,
        }),
        [VERSION, "ladder", game, period, page, asker] => Button::Leaderboard(LeaderboardQuery {
            game: if game.is_empty() { None } else { Some(game.parse().ok()?) },
            period: period.parse().ok()?,
            page: page.parse().ok()?,
            asker: asker.parse().ok()?,
        }),
        [VERSION, "daily", ref rest @ ..] => Button::Daily(decode_daily(rest)?),
        [VERSION, "event", event, edition, action, ref moves @ ..] if moves.len() < 2 => {
            Button::Event(EventButton {
                moves: moves.first().map_or(Ok(0), |it| it.parse()).ok()?,
                event: event.parse().ok()?,
                edition: edition.parse().ok()?,
                action: decode_event_action(action)?,
            })
        }
        [VERSION, "schedule", page] => Button::Schedule(page.parse().ok()?),
        [VERSION, "later", game, ref rest @ ..] => {
            Button::Later(LaterButton { game: game.parse().ok()?, action: decode_later(rest)? })
        }
        [VERSION, "champions", page] => Button::Champions(page.parse().ok()),
        [VERSION, "setup"] => Button::SetUp(SetUpAction::Open),
        [VERSION, "setup", "zone"] => Button::SetUp(SetUpAction::TypeZone),
        [VERSION, "setup", "set", option, value] => {
            Button::SetUp(SetUpAction::Set(option.to_owned(), value.to_owned()))
        }
        [VERSION, "setup", "daily", channel] => {
            Button::SetUp(SetUpAction::DailyChannel(channel.parse().ok()?))
        }
        [VERSION, "forget"] => Button::ForgetMe,
        [VERSION, "help", name] => Button::Help(Topic::all().find(|topic| topic.name() == name)?),
        [VERSION, "start", game] => Button::Start(GameCommand::named(game)?),
        [VERSION, "challenge", game, "parlor"] => {
            Button::Challenge(GameCommand::named(game)?, Opponent::Parlor)
        }
        [VERSION, "challenge", game, member] => {
            Button::Challenge(GameCommand::named(game)?, Opponent::Member(member.parse().ok()?))
        }
        _ => return None,
    })
}

fn encode_event_action(action: EventAction) -> String {
    let change = |change| match change {
        HostChange::Move(to) => format!("move={}", to.0),
        HostChange::Skip => "skip".to_owned(),
        HostChange::Remove(member) => format!("remove={member}"),
        HostChange::HandOver(member) => format!("hand-over={member}"),
    };
    match action {
        EventAction::Page(page) => format!("page={page}"),
        EventAction::Host(HostAction::ListToRemove(page)) => format!("guests={page}"),
        EventAction::Host(HostAction::ListHosts(page)) => format!("hosts={page}"),
        EventAction::Host(HostAction::Propose(it)) => format!("ask={}", change(it)),
        EventAction::Host(HostAction::Confirm(it)) => format!("yes={}", change(it)),
        plain => EVENT_ACTIONS.iter().filter(|(_, it)| *it == plain).map(|(name, _)| *name).collect(),
    }
}

fn decode_event_action(text: &str) -> Option<EventAction> {
    let change = |text: &str| match text.split_once('=') {
        Some(("move", to)) => Some(HostChange::Move(Moment(to.parse().ok()?))),
        Some(("remove", member)) => Some(HostChange::Remove(member.parse().ok()?)),
        Some(("hand-over", member)) => Some(HostChange::HandOver(member.parse().ok()?)),
        _ => (text == "skip").then_some(HostChange::Skip),
    };
    Some(match text.split_once('=') {
        Some(("page", page)) => EventAction::Page(page.parse().ok()?),
        Some(("guests", page)) => EventAction::Host(HostAction::ListToRemove(page.parse().ok()?)),
        Some(("hosts", page)) => EventAction::Host(HostAction::ListHosts(page.parse().ok()?)),
        Some(("ask", rest)) => EventAction::Host(HostAction::Propose(change(rest)?)),
        Some(("yes", rest)) => EventAction::Host(HostAction::Confirm(change(rest)?)),
        _ => EVENT_ACTIONS.iter().find(|(name, _)| *name == text)?.1,
    })
}

fn encode_later(action: &LaterAction) -> String {
    let optional = |value: Option<String>| value.unwrap_or_default();
    match action {
        LaterAction::Play => "play".to_owned(),
        LaterAction::Decline => "decline".to_owned(),
        LaterAction::Close => "close".to_owned(),
        LaterAction::Rematch => "rematch".to_owned(),
        LaterAction::Turn(decision, action) => format!("turn:{}:{}", decision.0, encode_action(action)),
        LaterAction::Review(seat, page) => {
            format!("review:{}:{}", seat.0, optional(page.map(|it| it.to_string())))
        }
        LaterAction::Send { game, sender, rival } => {
            format!("send:{}:{sender}:{}", game.name(), optional(rival.map(|it| it.to_string())))
        }
    }
}

fn decode_later(fields: &[&str]) -> Option<LaterAction> {
    Some(match *fields {
        ["play"] => LaterAction::Play,
        ["decline"] => LaterAction::Decline,
        ["close"] => LaterAction::Close,
        ["rematch"] => LaterAction::Rematch,
        ["turn", decision, action] => {
            LaterAction::Turn(Decision(decision.parse().ok()?), decode_action(action)?)
        }
        ["review", seat, page] => LaterAction::Review(Seat(seat.parse().ok()?), page.parse().ok()),
        ["send", game, sender, rival] => LaterAction::Send {
            game: GameCommand::named(game)?,
            sender: sender.parse().ok()?,
            rival: rival.parse().ok(),
        },
        _ => return None,
    })
}

fn encode_daily(button: DailyButton) -> String {
    match button {
        DailyButton::Play => "play".to_owned(),
        DailyButton::Place { day, step, column } => format!("place:{}:{step}:{}", day.0, column.0),
        DailyButton::Review { day, page: None } => format!("review:{}", day.0),
        DailyButton::Review { day, page: Some(page) } => format!("review:{}:{page}", day.0),
        DailyButton::Share(day) => format!("share:{}", day.0),
        DailyButton::Verify(day) => format!("verify:{}", day.0),
    }
}

fn decode_daily(fields: &[&str]) -> Option<DailyButton> {
    let day = || fields.get(1)?.parse().ok().map(Day);
    Some(match fields {
        ["play"] => DailyButton::Play,
        ["place", _, step, column] => {
            DailyButton::Place { day: day()?, step: step.parse().ok()?, column: Column(column.parse().ok()?) }
        }
        ["review", _] => DailyButton::Review { day: day()?, page: None },
        ["review", _, page] => DailyButton::Review { day: day()?, page: Some(page.parse().ok()?) },
        ["share", _] => DailyButton::Share(day()?),
        ["verify", _] => DailyButton::Verify(day()?),
        _ => return None,
    })
}

fn encode_action(action: &Action) -> String {
    match action {
        Action::Play(choice) => format!("play={choice}"),
        Action::Draft(draft) => format!("draft={draft}"),
        Action::Pick(choice) => format!("pick={choice}"),
        Action::Review(page) => format!("review={page}"),
        Action::Host(Direction::Bench(seat)) => format!("bench={}", seat.0),
        Action::Confirm(Consent { benched, was_warned }) => {
            let name = if *was_warned { "yes-at-a-cost" } else { "yes" };
            format!("{name}={}", benched.map_or("finish".to_owned(), |seat| seat.0.to_string()))
        }
        plain => PLAIN_ACTIONS.iter().filter(|(_, it)| it == plain).map(|(name, _)| *name).collect(),
    }
}

fn decode_action(text: &str) -> Option<Action> {
    match text.split_once('=') {
        Some(("play", choice)) => Some(Action::Play(choice.to_owned())),
        Some(("draft", draft)) => Some(Action::Draft(draft.to_owned())),
        Some(("pick", choice)) => Some(Action::Pick(choice.to_owned())),
        Some(("review", page)) => Some(Action::Review(page.parse().ok()?)),
        Some(("bench", seat)) => Some(Action::Host(Direction::Bench(Seat(seat.parse().ok()?)))),
        Some((name @ ("yes" | "yes-at-a-cost"), what)) => Some(Action::Confirm(Consent {
            benched: if what == "finish" { None } else { Some(Seat(what.parse().ok()?)) },
            was_warned: name != "yes",
        })),
        _ => PLAIN_ACTIONS.iter().find(|(name, _)| *name == text).map(|(_, action)| action.clone()),
    }
}

#[cfg(test)]
mod tests;
