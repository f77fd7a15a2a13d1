//! The commands, as Discord is told of them.

use serenity::all::{
    ChannelType, CommandOptionType as Kind, CommandType, CreateCommand, CreateCommandOption,
    InstallationContext, InteractionContext, Permissions,
};

use crate::app::router;
use crate::features::command::{CommandOption, CommandSpec, Label, Offered, OptionChoice, Takes};
use crate::screens::language::{Language, Phrasebook, say};

/// The commands' text. It is needed once, and in every language, so it is not kept with the rest.
struct Texts(Vec<Phrasebook>);

impl Texts {
    fn english(&self, key: &str) -> String {
        say!(self.0[0], key)
    }

    /// A message in every Discord locale that has a translation.
    fn translations(&self, key: &str) -> Vec<(String, String)> {
        let in_locales = |book: &Phrasebook| {
            let locales = say!(book, "discord-locales");
            locales.split_whitespace().map(|locale| (locale.to_owned(), say!(book, key))).collect::<Vec<_>>()
        };
        self.0.iter().skip(1).flat_map(in_locales).collect()
    }
}

pub fn all(has_user_install: bool) -> Vec<CreateCommand> {
    let texts = Texts(Phrasebook::all());
    router::commands().iter().map(|spec| command(&texts, spec, has_user_install)).collect()
}

fn command(texts: &Texts, spec: &CommandSpec, has_user_install: bool) -> CreateCommand {
    let key = format!("command-{}", spec.name.to_lowercase());
    let command =
        if spec.is_in_member_menu { menu_item(texts, spec, &key) } else { slash_command(texts, spec, &key) };
    let command =
        command.add_integration_type(InstallationContext::Guild).add_context(InteractionContext::Guild);
    match spec.offered {
        Offered::Anywhere if has_user_install => command
            .add_context(InteractionContext::BotDm)
            .add_integration_type(InstallationContext::User)
            .add_context(InteractionContext::PrivateChannel),
        Offered::Anywhere => command.add_context(InteractionContext::BotDm),
        Offered::InServers => command,
        Offered::ToServerManagers => command.default_member_permissions(Permissions::MANAGE_GUILD),
    }
}

fn slash_command(texts: &Texts, spec: &CommandSpec, key: &str) -> CreateCommand {
    let subcommands = spec
        .subcommands
        .iter()
        .map(|name| described(texts, Kind::SubCommand, name, &format!("{key}-{name}")));
    let command = CreateCommand::new(spec.name).description(texts.english(key)).set_options(
        subcommands
            .chain(
                spec.options
                    .iter()
                    .enumerate()
                    .map(|(index, it)| option(texts, spec, it).required(index < spec.required)),
            )
            .collect(),
    );
    texts
        .translations(key)
        .into_iter()
        .fold(command, |command, (locale, text)| command.description_localized(locale, text))
}

fn menu_item(texts: &Texts, spec: &CommandSpec, key: &str) -> CreateCommand {
    let command = CreateCommand::new(spec.name).kind(CommandType::User);
    texts
        .translations(key)
        .into_iter()
        .fold(command, |command, (locale, text)| command.name_localized(locale, text))
}

fn option(
    texts: &Texts,
    command: &CommandSpec,
    CommandOption { name, takes }: &CommandOption,
) -> CreateCommandOption {
    let own = Some(format!("option-{}-{name}", command.name)).filter(|key| Language::default().has(key));
    let key = own.unwrap_or_else(|| format!("option-{name}"));
    let option = |kind| described(texts, kind, name, &key);
    match takes {
        Takes::Number { min, max } => {
            option(Kind::Integer).min_int_value((*min).into()).max_int_value((*max).into())
        }
        Takes::Zone | Takes::Time => option(Kind::String).set_autocomplete(true),
        Takes::Text { most_characters } => option(Kind::String).max_length(*most_characters),
        Takes::Switch => option(Kind::Boolean),
        Takes::Channel => option(Kind::Channel).channel_types(vec![ChannelType::Text, ChannelType::News]),
        Takes::User => option(Kind::User),
        Takes::Choice(choices) => {
            choices.iter().fold(option(Kind::String), |option, it| with_choice(texts, option, it))
        }
    }
}

fn with_choice(
    texts: &Texts,
    option: CreateCommandOption,
    OptionChoice { value, label }: &OptionChoice,
) -> CreateCommandOption {
    match label {
        Label::Message(key) => {
            option.add_string_choice_localized(texts.english(key), *value, texts.translations(key))
        }
        Label::Text(text) => option.add_string_choice(text, *value),
    }
}

fn described(texts: &Texts, kind: Kind, name: &str, key: &str) -> CreateCommandOption {
    let option = CreateCommandOption::new(kind, name, texts.english(key));
    texts
        .translations(key)
        .into_iter()
        .fold(option, |option, (locale, text)| option.description_localized(locale, text))
}

#[cfg(test)]
mod tests {
    use serde_json::Value;

    use super::*;

    fn outline(node: &Value, depth: usize) -> String {
        let (text, longest) = if node["description"].is_null() { ("name", 32) } else { ("description", 100) };
        let texts = node[format!("{text}_localizations")].as_object().unwrap().values().chain([&node[text]]);
        let lengths: Vec<usize> = texts.map(|text| text.as_str().unwrap().chars().count()).collect();
        assert!(lengths.len() >= 6 && lengths.iter().all(|length| (1..=longest).contains(length)), "{node}");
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
