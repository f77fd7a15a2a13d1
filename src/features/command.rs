//! How a feature declares a command. `discord::commands` tells Discord of it.

use crate::games::options::{BadOption, Options};
use crate::standings::Subject;

/// Its description is the message `command-NAME`, and a subcommand's `command-NAME-SUBCOMMAND`.
pub struct CommandSpec {
    pub name: &'static str,
    pub subcommands: &'static [&'static str],
    pub options: Vec<CommandOption>,
    pub offered: Offered,
    /// It is chosen from a member's Apps menu, and not typed. Its message is then its label.
    pub is_in_member_menu: bool,
}

impl CommandSpec {
    pub fn new(name: &'static str, options: Vec<CommandOption>) -> CommandSpec {
        CommandSpec { name, subcommands: &[], options, offered: Offered::Anywhere, is_in_member_menu: false }
    }

    pub fn group(name: &'static str, subcommands: &'static [&'static str]) -> CommandSpec {
        CommandSpec { subcommands, ..CommandSpec::new(name, Vec::new()) }
    }
}

/// Where Discord lists a command. A server can override that, so a feature checks again.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Offered {
    Anywhere,
    InServers,
    ToServerManagers,
}

/// Its description is the message `option-COMMAND-NAME` if there is one, and else `option-NAME`.
pub struct CommandOption {
    pub name: &'static str,
    pub takes: Takes,
}

pub enum Takes {
    Number {
        min: u16,
        max: u16,
    },
    User,
    /// One that messages can be posted in.
    Channel,
    /// Read as the word `true` or `false`.
    Switch,
    Choice(Vec<Choice>),
    /// Any text. As it is typed, this gives suggestions, best first.
    Suggested(fn(&str) -> Vec<String>),
}

pub struct Choice {
    pub value: &'static str,
    pub label: Label,
}

impl Choice {
    /// Its label is the message `choice-VALUE`.
    pub fn translated(value: &'static str) -> Choice {
        Choice { value, label: Label::Message(format!("choice-{value}")) }
    }
}

pub enum Label {
    /// The key of a message, which is translated.
    Message(String),
    /// The same in every language.
    Text(String),
}

const GAME: &str = "game";

/// Picks one of the games or the daily, for a command that is about games but starts none.
pub fn game_option() -> CommandOption {
    let choice =
        |game: Subject| Choice { value: game.name(), label: Label::Message(format!("game-{}", game.name())) };
    CommandOption { name: GAME, takes: Takes::Choice(Subject::all().map(choice).collect()) }
}

pub fn chosen_game(options: &Options) -> Result<Option<Subject>, BadOption> {
    options.word(GAME)
}
