//! Why a click or a command was not carried out.

use strum::{IntoStaticStr, VariantNames};

use crate::basics::fault::Fault;
use crate::basics::ids::{ChannelId, GameId};
use crate::basics::name::NamedMember;
use crate::basics::time::Moment;
use crate::games::options::BadOption;
use crate::games::record::BadRecord;
use crate::games::registry::Variant;
use crate::when::BadTime;

/// Why a member did not get what they asked for. They are told in private, in their own language.
/// One with no fields is worded by the message `refusal-NAME`.
#[derive(Clone, Debug, PartialEq, Eq, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Refusal {
    /// A command or a button that this version does not have.
    Unknown,
    /// Discord sent it in a form that Parlor cannot read.
    Unreadable,
    Stale,
    NoGame,
    GameOver,
    Busy {
        game: GameId,
        players: Vec<NamedMember>,
        until: Option<Moment>,
        is_in_a_dm: bool,
    },
    /// A thread would have avoided this, but none could be made.
    NoThread(Box<Refusal>, ThreadTrouble),
    ThreadStarting,
    PlayingInThread(ChannelId),
    TooManyGames,
    TooFast,
    Overloaded,
    /// The channel has yet to be shown the ends of several games.
    Backlog,
    NotPlaying,
    /// There is a seat for them, though.
    NotJoined,
    SittingOut,
    NotAwaited,
    AlreadySeated,
    AlreadyLeft,
    NoGhostsSeat,
    /// For the last game's players, until then.
    SeatsKept(Moment),
    /// It is Parlor's own DM.
    NobodyElseHere,
    OpponentCannotSee,
    /// The member plays in their DMs in each of these channels.
    SeveralGames(Vec<ChannelId>),
    TooFew,
    NotHost(NamedMember),
    /// Names the host.
    HostOnly(NamedMember),
    NotChallenged(NamedMember),
    NotYourRematch,
    NotYourReview,
    NotModerator,
    NotManager,
    ChallengedSelf,
    ChallengedBot,
    BadOption(BadOption),
    /// The option belongs to that other game of the same command.
    OptionOfOtherGame(String, Variant),
    OpponentAndPlayers,
    LevelWithoutChoices,
    LevelWithoutComputer,
    /// Two options of one command that rule each other out.
    EitherOr(&'static str, &'static str),
    CannotPost(ChannelId),
    /// One setting was refused, and those that came with it were stored.
    PartlySaved(Box<Refusal>),
    /// Discord did not take a message, though it may later.
    NotPosted,
    AlreadyShared,
    NoDaily,
    DailyNeedsChannel,
    /// They began it, and were then forgotten. The next one opens then.
    DailyUsed(Moment),
    BadTime(BadTime),
    LaterNeedsGame,
    LaterSelf,
    LaterBot,
    LaterNobodyHere,
    LaterTooMany(usize),
    LaterSentAlready,
    LaterNotYours,
    LaterClosed,
    LaterBegun,
    LaterSenderOnly,
    LaterRivalGone,
    LaterOver,
    EveryNeedsRepeat,
    TitleNeedsStart,
    TitleTooLong(usize),
    /// One member hosts this many events already.
    HostingEnough(usize),
    EventsForModerators,
    MovedEnough,
    AlreadyAtThatTime,
    /// The series' next date is then.
    PastNextDate(Moment),
    NoLongerListed,
    NoGuests,
    RemovedByHost,
    AlreadyOffered,
    NotOffered,
    NoSuchZone,
    RepeatWithoutStart,
    NotATextChannel,
    MemberMayNotMakeThreads,
    ParlorMayNotMakeThreads,
    /// The channel has one already.
    TournamentHere,
    TournamentThread,
    TooManyEvents(usize),
    EventOver,
    /// It is in another channel, which the member cannot be shown to see.
    UnseenEvent,
    SignUpClosed,
    SignUpFull,
    NotSignedUp,
    TooFewEntrants,
    AlreadyReady,
    InATournament(ChannelId),
    AboutToPlay(ChannelId),
    RecordGone,
    ServersOnly,
    StillPlaying(ChannelId),
    /// They have left the game in that channel, and it has yet to end.
    GameGoesOn(ChannelId),
    StoreDown,
    Broken(Fault),
}

/// Why Parlor could not make a thread.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ThreadTrouble {
    Permission,
    /// The server has as many as Discord allows.
    Cap,
    /// Discord asked for a wait, or did not answer.
    Wait,
}

impl Refusal {
    /// For whoever handles it. Every other refusal is part of ordinary play.
    pub fn log_if_broken(&self, work: &str) {
        if let Refusal::Broken(fault) = self {
            tracing::error!("{work} failed, which is a bug in Parlor: {fault}");
        }
    }
}

impl From<BadOption> for Refusal {
    fn from(option: BadOption) -> Refusal {
        Refusal::BadOption(option)
    }
}

impl From<BadRecord> for Refusal {
    fn from(cause: BadRecord) -> Refusal {
        Fault::new("a game's record does not replay", cause).into()
    }
}

impl From<Fault> for Refusal {
    fn from(fault: Fault) -> Refusal {
        Refusal::Broken(fault)
    }
}
