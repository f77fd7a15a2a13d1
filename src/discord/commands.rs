//! The slash commands, as Discord is told of them. The games' own come from the catalogue.

use serenity::all::{
    CommandOptionType as Kind, CreateCommand, CreateCommandOption, InstallationContext, InteractionContext,
    Permissions,
};

use crate::games::options::{OptionKind, OptionSpec};
use crate::games::registry::GameCommand;
use crate::screens::language::{Language, say};
use crate::standings::period::Period;
use crate::table::clock::TurnLength;

/// The value of `/settings language:` that follows the server's own.
pub const AUTOMATIC_LANGUAGE: &str = "auto";

pub fn all(has_user_install: bool) -> Vec<CreateCommand> {
    let anywhere = |command: CreateCommand| {
        let command = in_servers(command).add_context(InteractionContext::BotDm);
        if !has_user_install {
            return command;
        }
        command
            .add_integration_type(InstallationContext::User)
            .add_context(InteractionContext::PrivateChannel)
    };
    let play = |game: GameCommand| {
        command(game.name()).set_options(merged_options(game).iter().map(option_of).collect())
    };
    let others = [
        with_subcommands("game", &["show", "quit", "end"]),
        command("help").add_option(game_option()),
        command("stats").add_option(option(Kind::User, "member")).add_option(game_option()),
        with_subcommands("privacy", &["export", "forget"]),
    ];
    let periods = Period::ALL.map(|period| (period.name(), format!("period-{}", period.name())));
    let leaderboard = command("leaderboard").add_option(game_option()).add_option(choices("period", periods));
    let everywhere = GameCommand::all().map(play).chain(others).map(anywhere);
    everywhere.chain([leaderboard, settings()].map(in_servers)).collect()
}

fn in_servers(command: CreateCommand) -> CreateCommand {
    command.add_integration_type(InstallationContext::Guild).add_context(InteractionContext::Guild)
}

/// A message in every Discord locale that has a translation.
fn translations(key: &str) -> Vec<(String, String)> {
    let in_locales = |language: Language| {
        let locales = say!(language, "discord-locales");
        locales.split_whitespace().map(|locale| (locale.to_owned(), say!(language, key))).collect::<Vec<_>>()
    };
    Language::all().skip(1).flat_map(in_locales).collect()
}

fn command(name: &str) -> CreateCommand {
    let key = format!("command-{name}");
    let command = CreateCommand::new(name).description(say!(Language::default(), &key));
    translations(&key)
        .into_iter()
        .fold(command, |command, (locale, text)| command.description_localized(locale, text))
}

fn described(kind: Kind, name: &str, key: &str) -> CreateCommandOption {
    let option = CreateCommandOption::new(kind, name, say!(Language::default(), key));
    translations(key)
        .into_iter()
        .fold(option, |option, (locale, text)| option.description_localized(locale, text))
}

fn option(kind: Kind, name: &str) -> CreateCommandOption {
    described(kind, name, &format!("option-{name}"))
}

fn with_subcommands(name: &str, subcommands: &[&str]) -> CreateCommand {
    let subcommand = |sub: &&str| described(Kind::SubCommand, sub, &format!("command-{name}-{sub}"));
    command(name).set_options(subcommands.iter().map(subcommand).collect())
}

fn number(name: &str, min: u16, max: u16) -> CreateCommandOption {
    option(Kind::Integer, name).min_int_value(min.into()).max_int_value(max.into())
}

/// Takes each value with the message that names it.
fn choices<'a>(name: &str, choices: impl IntoIterator<Item = (&'a str, String)>) -> CreateCommandOption {
    choices.into_iter().fold(option(Kind::String, name), |option, (value, key)| {
        option.add_string_choice_localized(say!(Language::default(), &key), value, translations(&key))
    })
}

fn game_option() -> CreateCommandOption {
    choices("game", GameCommand::all().map(|game| (game.name(), format!("game-{}", game.name()))))
}

fn settings() -> CreateCommand {
    let automatic = choices("language", [(AUTOMATIC_LANGUAGE, "settings-language-auto".to_owned())]);
    let language = Language::all().fold(automatic, |option, language| {
        option.add_string_choice(
            format!("{} ({})", say!(language, "language-name"), language.code()),
            language.code(),
        )
    });
    command("settings")
        .default_member_permissions(Permissions::MANAGE_GUILD)
        .add_option(number("turn-seconds", 1, TurnLength::MOST_SECONDS))
        .add_option(language)
}

/// The options of one name, from every game that shares a command.
type SharedOption = (&'static str, Vec<OptionKind>);

fn merged_options(game: GameCommand) -> Vec<SharedOption> {
    let mut merged: Vec<SharedOption> = Vec::new();
    for &OptionSpec { name, kind } in game.variants().flat_map(|variant| variant.newest().listing().options) {
        match merged.iter_mut().find(|(known, _)| *known == name) {
            Some((_, kinds)) if kinds.contains(&kind) => {}
            Some((_, kinds)) => kinds.push(kind),
            None => merged.push((name, vec![kind])),
        }
    }
    merged
}

/// Takes whatever any of the games would. The chosen game checks its own narrower limits.
fn option_of((name, kinds): &SharedOption) -> CreateCommandOption {
    let (mut words, mut bounds) = (Vec::new(), Vec::new());
    for kind in kinds {
        match kind {
            OptionKind::Word(more) => words.extend_from_slice(more),
            OptionKind::Number { min, max } => bounds.extend([*min, *max]),
            OptionKind::Member => return option(Kind::User, name),
        }
    }
    if let Some((min, max)) = bounds.iter().min().zip(bounds.iter().max()) {
        return number(name, *min, *max);
    }
    words.into_iter().fold(option(Kind::String, name), |option, word| option.add_string_choice(word, word))
}

#[cfg(test)]
mod tests {
    use serde_json::Value;

    use super::*;

    fn outline(node: &Value, depth: usize) -> String {
        let texts =
            node["description_localizations"].as_object().unwrap().values().chain([&node["description"]]);
        let lengths: Vec<usize> = texts.map(|text| text.as_str().unwrap().chars().count()).collect();
        assert!(lengths.len() >= 6 && lengths.iter().all(|length| (1..=100).contains(length)), "{node}");
        let list = |key: &str| node[key].as_array().cloned().unwrap_or_default();
        let values: Vec<Value> = list("choices").iter().map(|choice| choice["value"].clone()).collect();
        let bounds = [&node["min_value"], &node["max_value"]].into_iter().filter(|bound| !bound.is_null());
        let takes: String = values.iter().chain(bounds).map(|value| format!(" {value}")).collect();
        let children: String = list("options").iter().map(|option| outline(option, depth + 1)).collect();
        format!("{}{}{takes}\n{children}", "  ".repeat(depth), node["name"].as_str().unwrap())
    }

    #[test]
    fn commands_keep_their_options_and_fit_in_every_language() {
        let commands =
            all(true).into_iter().map(|command| outline(&serde_json::to_value(command).unwrap(), 0));
        insta::assert_snapshot!(commands.collect::<String>());
    }
}
