//! How a feature declares a command. `discord::commands` tells Discord of it.

use strum::VariantNames;

use crate::events::series::Repeat;
use crate::games::options::{BadOption, OptionKind, OptionSpec, Options};
use crate::screens::language::game_title_key;
use crate::standings::Subject;

/// Its description is the message `command-NAME`, and a subcommand's `command-NAME-SUBCOMMAND`.
pub struct CommandSpec {
    pub name: &'static str,
    pub subcommands: &'static [&'static str],
    pub options: Vec<CommandOption>,
    /// How many of the first options must be given.
    pub required: usize,
    pub offered: Offered,
    /// It is chosen from a member's Apps menu, and not typed. Its message is then its label.
    pub is_in_member_menu: bool,
}

impl CommandSpec {
    pub fn new(name: &'static str, options: Vec<CommandOption>) -> CommandSpec {
        CommandSpec {
            name,
            subcommands: &[],
            options,
            required: 0,
            offered: Offered::Anywhere,
            is_in_member_menu: false,
        }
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

impl From<OptionSpec> for CommandOption {
    fn from(OptionSpec { name, kind }: OptionSpec) -> CommandOption {
        let takes = match kind {
            OptionKind::Number { min, max } => Takes::Number { min, max },
            OptionKind::Word(words) => {
                Takes::Choice(words.iter().copied().map(OptionChoice::translated).collect())
            }
            OptionKind::Switch => Takes::Switch,
            OptionKind::Member => Takes::User,
        };
        CommandOption { name, takes }
    }
}

/// The kind of value that an option accepts, which decides how Discord asks for it.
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
    Choice(Vec<OptionChoice>),
    Text {
        most_characters: u16,
    },
    /// A time in free text, such as "friday 20:00". Autocomplete shows how Parlor reads it.
    Time,
    /// A time zone in free text. Autocomplete lists zones, each with its time now.
    Zone,
}

/// One entry in an option's fixed list. The member sees the label, and the feature gets the value.
pub struct OptionChoice {
    pub value: &'static str,
    pub label: Label,
}

impl OptionChoice {
    /// Its label is the message `choice-VALUE`.
    pub fn translated(value: &'static str) -> OptionChoice {
        OptionChoice { value, label: Label::Message(format!("choice-{value}")) }
    }
}

/// The words that Discord shows for a choice.
pub enum Label {
    /// The key of a message, which is translated.
    Message(String),
    /// The same in every language.
    Text(String),
}

pub const STARTS: &str = "starts";
pub const REPEAT: &str = "repeat";
pub const TITLE: &str = "title";
pub const LONGEST_TITLE: u16 = 60;

pub fn date_options() -> [CommandOption; 3] {
    let repeats = Repeat::VARIANTS.iter().copied().map(OptionChoice::translated).collect();
    [
        CommandOption { name: STARTS, takes: Takes::Time },
        CommandOption { name: REPEAT, takes: Takes::Choice(repeats) },
        CommandOption { name: TITLE, takes: Takes::Text { most_characters: LONGEST_TITLE } },
    ]
}

const GAME: &str = "game";

/// Picks one of the games or the daily, for a command that is about games but starts none.
pub fn game_option() -> CommandOption {
    one_of(Subject::all())
}

pub fn one_of(games: impl Iterator<Item = Subject>) -> CommandOption {
    let choice = |game: Subject| OptionChoice {
        value: game.name(),
        label: Label::Message(game_title_key(game.name())),
    };
    CommandOption { name: GAME, takes: Takes::Choice(games.map(choice).collect()) }
}

pub fn chosen_game(options: &Options) -> Result<Option<Subject>, BadOption> {
    options.word(GAME)
}
