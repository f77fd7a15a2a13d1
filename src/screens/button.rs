//! What a button means, apart from how Discord carries it.

use super::help::Topic;
use crate::basics::ids::{ChannelId, EventId, GameId, MemberId};
use crate::daily::{Column, Day};
use crate::events::HostChange;
use crate::games::hosting::Direction;
use crate::games::registry::GameCommand;
use crate::games::{Decision, Seat};
use crate::standings::LeaderboardQuery;
use crate::table::lobby::LobbyAction;
use crate::table::proposal::Opponent;

/// All that a press says by itself. It travels in the `custom_id`, so it still works after a restart.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Button {
    Game(GameButton),
    Leaderboard(LeaderboardQuery),
    Daily(DailyButton),
    Event(EventButton),
    Later(LaterButton),
    /// With no page it opens a new message, and with one it turns to that.
    Champions(Option<u8>),
    SetUp(SetUpAction),
    /// A page of `/schedule`, from 0.
    Schedule(u8),
    ForgetMe,
    Help(Topic),
    /// The same as the bare command.
    Start(GameCommand),
    /// The same as the command with `opponent`.
    Challenge(GameCommand, Opponent),
}

/// Whose daily it is, and in which server, comes from the click.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DailyButton {
    /// The same as `/daily`.
    Play,
    /// `step` counts the dice placed before this one.
    Place {
        day: Day,
        step: u8,
        column: Column,
    },
    /// With no page it opens a new message, and with one it turns to that.
    Review {
        day: Day,
        page: Option<u8>,
    },
    Share(Day),
    Verify(Day),
}

/// A press on a tournament or a date. It names the edition, so that an old list signs nobody up for the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct EventButton {
    pub event: EventId,
    pub edition: u32,
    /// How often that date had been moved when the button was drawn.
    pub moves: u8,
    pub action: EventAction,
}

/// What a member asks of a tournament or a date.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EventAction {
    Join,
    Leave,
    Start,
    /// Only brings a question.
    Cancel,
    /// The answer to that question.
    CallOff,
    /// The same, from someone who was told that matches are under way.
    CallOffMatches,
    /// The answer to the question that leaving a running tournament brings.
    Withdraw,
    ShowOwnMatch,
    /// From 0.
    Page(u8),
    CannotCome,
    StopAsking,
    AskAgain,
    /// Accepts or declines the offer to take over as host.
    Accept,
    Decline,
    Host(HostAction),
}

/// What is done from the host's panel, apart from cancelling.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HostAction {
    OpenPanel,
    /// Brings the form for a new time, and is that form's own button too.
    Move,
    /// A page of those who could be removed, from 0.
    ListToRemove(u8),
    /// A page of those who could take over, from 0.
    ListHosts(u8),
    /// Only brings a question.
    Propose(HostChange),
    /// The answer to that question.
    Confirm(HostChange),
}

/// A choice on the panel of a server's settings.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SetUpAction {
    Open,
    /// The same as `/settings` with this option and value.
    Set(String, String),
    /// Brings the form for a time zone, and is that form's own button too.
    TypeZone,
    DailyChannel(ChannelId),
}

/// A press on a game that is played later.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LaterButton {
    pub game: GameId,
    pub action: LaterAction,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LaterAction {
    Play,
    Decline,
    Close,
    /// A button of a private prompt.
    Turn(Decision, Action),
    /// The sender's look at a finisher's review. With no page it opens a new message, and with one it turns to that.
    Review(Seat, Option<u8>),
    Rematch,
    /// **Play later**, on a live invitation that lapsed. The button's game is that one.
    Send {
        game: GameCommand,
        sender: MemberId,
        rival: Option<MemberId>,
    },
}

/// Says nothing of who may press it: that comes from the click.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameButton {
    /// So that a click in a DM finds its game.
    pub room: ChannelId,
    pub game: GameId,
    pub decision: Decision,
    pub action: Action,
}

/// What a member asks of one game, from its lobby until after its end.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    Lobby(LobbyAction),
    /// Takes a computer's unattended seat in a running game.
    Sit,
    /// Takes back one's own.
    Return,
    ShowSeatCard,
    OpenHostPanel,
    /// Finishing and benching only bring a question.
    Host(Direction),
    /// The answer to that question.
    Confirm(Consent),
    /// A move made on the public board, or on a seat card.
    Play(String),
    OpenPicker,
    /// Redraws a picker with a move half made. The draft lives only in the button.
    Draft(String),
    /// A move made in a picker.
    Pick(String),
    Hint,
    UseDms,
    StopDms,
    Rematch,
    Verify,
    /// At this page, from 0.
    Review(u8),
}

/// What a host has said yes to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Consent {
    /// With none, it is finishing.
    pub benched: Option<Seat>,
    /// Whether the question said that it would cost them the win.
    pub was_warned: bool,
}

impl Consent {
    pub fn direction(self) -> Direction {
        self.benched.map_or(Direction::Finish, Direction::Bench)
    }
}

/// A button's colour: Discord's primary, secondary, success and danger, in that order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    Main,
    Plain,
    Agree,
    Danger,
}

/// A button or a menu's item as it is shown, with what pressing it means.
#[derive(Clone, Debug, PartialEq)]
pub struct Control {
    pub label: String,
    pub style: Style,
    pub button: Button,
}

/// Asks for one line of text. Discord allows 45 characters for the title and the label, and 100 for the example.
#[derive(Clone, Debug, PartialEq)]
pub struct Form {
    pub title: String,
    pub label: String,
    pub example: String,
    /// Comes back with the text.
    pub button: Button,
}

/// A button that opens a web page.
#[derive(Clone, Debug, PartialEq)]
pub struct Link {
    pub label: String,
    pub url: String,
}

/// One line of controls at the foot of a card.
#[derive(Clone, Debug, PartialEq)]
pub enum ControlRow {
    Buttons(Vec<Control>),
    Links(Vec<Link>),
    /// Choosing an item is the same as pressing it.
    Menu {
        prompt: String,
        items: Vec<Control>,
    },
    /// Discord's own menu of a server's channels. Choosing one is [`SetUpAction::DailyChannel`].
    DailyChannels {
        prompt: String,
    },
}
