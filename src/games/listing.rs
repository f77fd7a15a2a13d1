//! What the rest of the bot must know about a game before it starts.

use super::options::{Level, OptionKind, OptionSpec, Options};

/// Who plays when a command names neither an opponent nor a number of players.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DefaultSeating {
    Computer,
    OpenSeat,
    FullLobby,
}

/// What holds for a game whatever its options.
pub struct Listing {
    /// Names the game in records, so it may never change.
    pub name: &'static str,
    /// Raised when a change to the rules would replay old records differently.
    pub version: u32,
    /// The slash command. Games that share one share their statistics too.
    pub command: &'static str,
    pub options: &'static [OptionSpec],
    /// Whether these options, with or without an opponent, ask for this game of its command.
    pub is_meant: fn(&Options, bool) -> bool,
    pub seating: DefaultSeating,
    /// How many seats a game of so many players has. Computers fill the rest.
    pub seats_for: fn(usize) -> usize,
    pub has_dice: bool,
    /// Whether, left untouched, it ends in favour of a new start.
    pub gives_way: bool,
    /// False if its rules play on for whoever misses a deadline.
    pub forfeits_missed_turns: bool,
    /// How many paces it waits before a step of its own.
    pub paces: u8,
    /// Whether it can be announced for a later time.
    pub takes_a_date: bool,
    /// Whether its results are counted as nights, apart from its command's.
    pub has_its_own_board: bool,
    /// Whether it is played by `/later`, and never at a table.
    pub is_played_later: bool,
    /// Sets the options that make it a game of skill for two, as a tournament plays it.
    pub set_match_options: fn(&mut Options),
}

impl Listing {
    /// A dice game, played against the computer unless told otherwise.
    pub const fn new(name: &'static str, command: &'static str, options: &'static [OptionSpec]) -> Listing {
        Listing {
            name,
            version: 1,
            command,
            options,
            is_meant: |_, _| true,
            seating: DefaultSeating::Computer,
            seats_for: |players| players,
            has_dice: true,
            gives_way: false,
            forfeits_missed_turns: true,
            paces: 1,
            takes_a_date: false,
            has_its_own_board: false,
            is_played_later: false,
            set_match_options: |_| {},
        }
    }

    pub fn most_players(&self) -> u16 {
        let players = self.options.iter().find(|spec| spec.name == "players");
        match players.map(|spec| spec.kind) {
            Some(OptionKind::Number { max, .. }) => max,
            _ => 2,
        }
    }
}

/// What follows from a game's options. The default is a game of luck, played on its public board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Traits {
    /// Whether players decide in private pickers.
    pub has_pickers: bool,
    /// Whether each player has one private card that follows the game.
    pub has_seat_cards: bool,
    /// Whether it can be paused and finished early, and its players benched.
    pub is_hosted: bool,
    /// `None` if the computer has no choices to make.
    pub level: Option<Level>,
    /// Whether the computer studies its opponents' earlier games.
    pub studies_opponents: bool,
    /// Whether its ending offers each player a review of their choices.
    pub has_review: bool,
    pub is_skill: bool,
}
