//! Discord's limits on the size and shape of messages and commands.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use serde_json::Value;

use super::message::{Message, items};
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
    let Message { content, embeds, rows, files, .. } = message;
    if content.trim().is_empty() && embeds.is_empty() && rows.is_empty() && files.is_empty() {
        return Err(Refusal::fault(400, 50006, "Cannot send an empty message"));
    }
    require(content.chars().count() <= 2000, "content has at most 2000 characters")?;
    check_embeds(embeds)?;
    require(rows.len() <= 5, "a message has at most 5 rows")?;
    rows.iter().try_for_each(check_row)?;
    require(are_distinct(message.controls(), "custom_id"), "each custom_id is unique")?;
    require(files.len() <= 10, "a message has at most 10 files")?;
    files.iter().try_for_each(|file| {
        require(file.bytes.len() <= 10 << 20, "a file has at most 10 MiB")?;
        let alt_text = file.alt_text.as_deref().unwrap_or_default();
        require(alt_text.chars().count() <= 1024, "alt text has at most 1024 characters")
    })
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
    require(row["type"] == 1, "a top-level component is a row")?;
    match items(&row["components"]) {
        [menu] if menu["type"] == 3 => check_menu(menu),
        buttons => {
            require((1..=5).contains(&buttons.len()), "a row has 1 to 5 buttons")?;
            buttons.iter().try_for_each(|button| {
                require(button["type"] == 2, "a menu has a row to itself")?;
                require(matches!(button["style"].as_u64(), Some(1..=4)), "a button has a style")?;
                check_length(button, "custom_id", 1..=100)?;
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
        require(items(&command["options"]).len() <= 25, "a command has at most 25 options")?;
        check_commands(items(&command["options"]))
    })
}
