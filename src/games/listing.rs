//! What the rest of the bot must know about a game before it starts.

use super::options::{OptionKind, OptionSpec, Options};

/// Who plays when a command names neither an opponent nor a number of players.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Company {
    Computer,
    OpenSeat,
    FullLobby,
}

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
    pub company: Company,
    /// How many seats a game of so many players has. Computers fill the rest.
    pub seats_for: fn(usize) -> usize,
    pub has_dice: bool,
    /// Whether players decide in private pickers.
    pub has_pickers: fn(&Options) -> bool,
    pub computer_has_choices: fn(&Options) -> bool,
    /// Whether a sharp computer studies its opponents' earlier games.
    pub learns: bool,
    pub is_skill: fn(&Options) -> bool,
    /// Whether, left untouched, it times out in favour of a new start.
    pub gives_way: bool,
}

impl Listing {
    /// A dice game of luck, played against the computer unless told otherwise.
    pub const fn new(name: &'static str, command: &'static str, options: &'static [OptionSpec]) -> Listing {
        Listing {
            name,
            version: 1,
            command,
            options,
            is_meant: |_, _| true,
            company: Company::Computer,
            seats_for: |players| players,
            has_dice: true,
            has_pickers: |_| false,
            computer_has_choices: |_| false,
            learns: false,
            is_skill: |_| false,
            gives_way: false,
        }
    }

    pub fn most_players(&self) -> usize {
        let players = self.options.iter().find(|spec| spec.name == "players");
        match players.map(|spec| spec.kind) {
            Some(OptionKind::Number { max, .. }) => usize::from(max),
            _ => 2,
        }
    }
}
