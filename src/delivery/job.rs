//! One request that would bring Discord closer to a game's state.

use std::ops::Range;

use super::pings::{ReminderState, Waiting};
use super::player::{CardPlacement, PickerContent};
use super::routes::{MessageRef, Route};
use super::thread::Stage;
use super::transport::Request;
use crate::basics::ids::{ChannelId, GameId, InteractionId, MemberId};

/// A line of requests with one in flight, so that its messages arrive in order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SendQueue {
    Channel,
    /// Takes the buttons off earlier messages. Apart, so that its trouble holds up no result.
    Cleanup,
    Reminders,
    /// The notice in a thread's parent channel.
    Thread,
    /// One player's pickers and DMs.
    Player(MemberId),
}

impl SendQueue {
    /// Whether players need its messages in order to play.
    pub fn shows_the_game(self) -> bool {
        matches!(self, SendQueue::Channel | SendQueue::Player(_))
    }
}

/// What a public message will show once a job has succeeded.
#[derive(Clone, Debug)]
pub struct Drawn {
    pub pages: Range<usize>,
    pub revision: u32,
    pub has_prompt: bool,
    /// Whether a repost had been asked for when it was drawn.
    pub meets_repost: bool,
}

/// What a job is for. It decides the job's queue, and what is noted once the job has succeeded.
#[derive(Clone, Debug)]
pub enum Purpose {
    Post(Drawn),
    /// Adds pages to the newest message, when no more messages are allowed.
    Append(MessageRef, Drawn),
    Refresh(MessageRef, Drawn),
    /// Takes the prompt off an earlier message.
    Retire(MessageRef),
    /// Posts the reminder at this index in the game's `Pings::reminders`.
    SendReminder(usize, Waiting),
    /// Edits or deletes the reminder at this index.
    ChangeReminder(usize, ReminderState),
    Notice(Stage),
    /// Tells the channel that a game was set aside. This job belongs to the room, and to none of its games.
    TellOfLostGame,
    Private(MemberId, PrivatePurpose),
}

/// What a job does for one player alone: their DMs, their pickers or their seat card.
#[derive(Clone, Copy, Debug)]
pub enum PrivatePurpose {
    OpenDm,
    DmPage(usize),
    TellDmFailed,
    OfferPicker {
        pages: usize,
        dm: Option<ChannelId>,
        shows: PickerContent,
    },
    EditPicker(MessageRef),
    WithdrawPicker(MessageRef),
    /// Posts a seat card. Here and in `EditCard`, the number is the card's mark: a hash of what it will show.
    PlaceCard(CardPlacement, u32),
    EditCard(MessageRef, u32),
}

/// One request that a game owes Discord. It is worked out from the room, and never stored.
#[derive(Clone)]
pub struct Job {
    pub game: GameId,
    pub purpose: Purpose,
    /// `None` if the message cannot be drawn or has no way to be sent. The job then fails as undeliverable.
    pub route: Option<Route>,
}

impl Job {
    pub fn queue(&self) -> SendQueue {
        match self.purpose {
            Purpose::Post(_) | Purpose::Append(..) | Purpose::Refresh(..) => SendQueue::Channel,
            Purpose::Retire(_) | Purpose::TellOfLostGame => SendQueue::Cleanup,
            Purpose::SendReminder(..) | Purpose::ChangeReminder(..) => SendQueue::Reminders,
            Purpose::Notice(_) => SendQueue::Thread,
            Purpose::Private(member, _) => SendQueue::Player(member),
        }
    }

    /// Whether the game cannot go on without it.
    pub fn is_essential(&self) -> bool {
        matches!(self.purpose, Purpose::Post(_) | Purpose::Append(..))
    }

    pub fn request(&self) -> Option<&Request> {
        self.route.as_ref().map(|route| &route.request)
    }

    /// The interaction whose token carries it.
    pub fn token(&self) -> Option<InteractionId> {
        self.route.as_ref()?.token
    }

    /// Whether it goes as an interaction's first answer.
    pub fn is_answer(&self) -> bool {
        matches!(self.request(), Some(Request::Answer { .. }))
    }
}
