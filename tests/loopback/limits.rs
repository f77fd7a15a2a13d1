//! Discord's limits on the size and shape of messages and commands.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use serde_json::{Value, json};

use super::message::{File, Message, items};
use super::refusal::{Refusal, require};

fn length(text: &Value) -> usize {
    text.as_str().map_or(0, |text| text.chars().count())
}

fn check_length(object: &Value, field: &str, allowed: RangeInclusive<usize>) -> Result<(), Refusal> {
    if allowed.contains(&length(&object[field])) {
        return Ok(());
    }
    Err(Refusal::invalid(&format!("{field} must have {allowed:?} characters in {object}")))
}

fn are_distinct<'a>(objects: impl IntoIterator<Item = &'a Value>, field: &str) -> bool {
    let mut seen = HashSet::new();
    objects.into_iter().all(|object| seen.insert(object[field].as_str()))
}

pub fn check_message(message: &Message) -> Result<(), Refusal> {
    let Message { content, embeds, components, files, .. } = message;
    if content.trim().is_empty() && embeds.is_empty() && components.is_empty() && files.is_empty() {
        return Err(Refusal::fault(400, 50006, "Cannot send an empty message"));
    }
    require(content.chars().count() <= 2000, "content has at most 2000 characters")?;
    check_embeds(embeds)?;
    if message.is_layout {
        check_layout(message)?;
    } else {
        require(components.len() <= 5, "a classic message has at most 5 rows")?;
        components.iter().try_for_each(check_row)?;
    }
    require(
        are_distinct(message.controls().filter(|it| it["url"].is_null()), "custom_id"),
        "each custom_id is unique",
    )?;
    require(files.len() <= 10, "a message has at most 10 files")?;
    files.iter().try_for_each(|file| {
        require(file.bytes.len() <= 10 << 20, "a file has at most 10 MiB")?;
        let alt_text = file.alt_text.as_deref().unwrap_or_default();
        require(alt_text.chars().count() <= 1024, "alt text has at most 1024 characters")
    })
}

fn check_layout(message: &Message) -> Result<(), Refusal> {
    require(
        message.content.is_empty() && message.embeds.is_empty(),
        "a layout has no content and no embeds",
    )?;
    require(message.all_components().len() <= 40, "a layout has at most 40 components")?;
    let characters: usize = message.markdown().map(|text| text.chars().count()).sum();
    require(characters <= 4000, "a layout has at most 4000 characters")?;
    let shown =
        |file: &File| json!(message.components).to_string().contains(&format!("attachment://{}", file.name));
    require(message.files.iter().all(shown), "a layout hides a file that no component names")?;
    message.components.iter().try_for_each(|component| match items(&component["components"]) {
        children if component["type"] == 17 => {
            require(!children.is_empty(), "a container is not empty")?;
            children.iter().try_for_each(|child| check_part(child, message))
        }
        _ => check_part(component, message),
    })
}

fn check_part(part: &Value, message: &Message) -> Result<(), Refusal> {
    let check_media = |media: &Value| {
        let is_uploaded =
            message.files.iter().any(|file| media["url"] == format!("attachment://{}", file.name));
        require(is_uploaded, "a file that is shown is uploaded")
    };
    match part["type"].as_u64() {
        Some(10) => check_length(part, "content", 1..=4000),
        Some(12) => items(&part["items"]).iter().try_for_each(|item| {
            check_length(item, "description", 0..=1024)?;
            check_media(&item["media"])
        }),
        Some(13) => check_media(&part["file"]),
        Some(14) => Ok(()),
        _ => check_row(part),
    }
}

fn check_embeds(embeds: &[Value]) -> Result<(), Refusal> {
    require(embeds.len() <= 10, "a message has at most 10 embeds")?;
    let mut total = 0;
    for embed in embeds {
        check_length(embed, "title", 0..=256)?;
        check_length(embed, "description", 0..=4096)?;
        let characters = length(&embed["title"]) + length(&embed["description"]);
        require(characters > 0 || embed["image"].is_object(), "an embed is not empty")?;
        total += characters;
    }
    require(total <= 6000, "embeds have at most 6000 characters in all")
}

fn check_row(row: &Value) -> Result<(), Refusal> {
    require(row["type"] == 1, "this component cannot stand here")?;
    match items(&row["components"]) {
        [menu] if menu["type"] == 3 => check_menu(menu),
        [channels] if channels["type"] == 8 => check_length(channels, "custom_id", 1..=100),
        buttons => {
            require((1..=5).contains(&buttons.len()), "a row has 1 to 5 buttons")?;
            buttons.iter().try_for_each(|button| {
                require(button["type"] == 2, "a menu has a row to itself")?;
                match button["style"].as_u64() {
                    Some(1..=4) => check_length(button, "custom_id", 1..=100)?,
                    Some(5) => check_length(button, "url", 1..=512)?,
                    _ => return Err(Refusal::invalid("a button has a style")),
                }
                check_length(button, "label", 1..=80)
            })
        }
    }
}

fn check_menu(menu: &Value) -> Result<(), Refusal> {
    let options = items(&menu["options"]);
    check_length(menu, "custom_id", 1..=100)?;
    check_length(menu, "placeholder", 0..=150)?;
    require((1..=25).contains(&options.len()), "a menu has 1 to 25 options")?;
    require(are_distinct(options, "value"), "a menu's values are unique")?;
    options.iter().try_for_each(|option| {
        check_length(option, "label", 1..=100)?;
        check_length(option, "value", 1..=100)
    })
}

/// Commands, subcommands and options all follow the same rules.
pub fn check_commands(siblings: &[Value]) -> Result<(), Refusal> {
    require(are_distinct(siblings, "name"), "names are unique")?;
    require(siblings.is_sorted_by_key(|it| it["required"] != true), "required options come first")?;
    siblings.iter().try_for_each(|command| {
        check_length(command, "name", 1..=32)?;
        if command["type"] == 2 {
            return require(
                command["description"].is_null(),
                "an item of a member's menu has no description",
            );
        }
        let is_allowed = |letter: char| letter.is_lowercase() || letter.is_numeric() || "-_".contains(letter);
        require(
            command["name"].as_str().is_some_and(|it| it.chars().all(is_allowed)),
            "names are lower case",
        )?;
        check_length(command, "description", 1..=100)?;
        let translations = &command["description_localizations"];
        for locale in translations.as_object().into_iter().flat_map(|it| it.keys()) {
            require(!["en", "es", "pt"].contains(&locale.as_str()), "these locales need a region")?;
            check_length(translations, locale, 1..=100)?;
        }
        require(items(&command["choices"]).len() <= 25, "an option has at most 25 choices")?;
        for choice in items(&command["choices"]) {
            let names = choice["name_localizations"].as_object().into_iter().flat_map(|it| it.values());
            let fit = names.chain([&choice["name"]]).all(|name| (1..=100).contains(&length(name)));
            require(fit, "a choice's name has 1 to 100 characters")?;
        }
        require(items(&command["options"]).len() <= 25, "a command has at most 25 options")?;
        check_commands(items(&command["options"]))
    })
}
