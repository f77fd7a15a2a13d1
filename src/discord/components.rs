//! Cards and controls as Discord's components. serenity builds the controls, but has no builders for Components V2.

use serde::Serialize;
use serde_json::{Value, json};
use serenity::all::{
    ButtonStyle, ChannelType, CreateActionRow, CreateButton, CreateInputText, CreateModal, CreateSelectMenu,
    CreateSelectMenuKind, CreateSelectMenuOption, InputTextStyle,
};

use super::button_id;
use super::command_ids::CommandIds;
use crate::screens::button::{Button, Control, ControlRow, Form, Link, Style};
use crate::screens::{Card, CardPart, File, Screen};

const TEXT: u8 = 10;
const GALLERY: u8 = 12;
const FILE: u8 = 13;
const SEPARATOR: u8 = 14;
const CONTAINER: u8 = 17;

/// serde cannot tag a variant with a number, so each holds its own `type`.
#[derive(Clone, Serialize)]
#[serde(untagged)]
pub enum Component {
    Container {
        r#type: u8,
        accent_color: u32,
        components: Vec<Component>,
    },
    Text {
        r#type: u8,
        content: String,
    },
    Row(Box<CreateActionRow>),
    /// One that few messages have, and so need not be quick to build.
    Other(Value),
}

/// The whole screen, as Components V2.
pub fn layout(screen: &Screen, commands: &CommandIds) -> Vec<Component> {
    let mut rows = rows(screen).into_iter();
    let card = |card: &Card| {
        let parts = card.parts.iter().map(|it| part(it, commands));
        let components: Vec<Component> = parts.chain(rows.by_ref().take(card.rows.len())).collect();
        match card.accent {
            Some(accent) => {
                vec![Component::Container { r#type: CONTAINER, accent_color: accent.0, components }]
            }
            None => components,
        }
    };
    screen.cards.iter().flat_map(card).collect()
}

/// Only its controls, which are all that a classic message can hold.
pub fn rows(screen: &Screen) -> Vec<Component> {
    let rows = screen.rows().enumerate().map(|(index, row)| match row {
        ControlRow::Buttons(controls) => CreateActionRow::Buttons(controls.iter().map(button).collect()),
        ControlRow::Links(links) => CreateActionRow::Buttons(links.iter().map(link).collect()),
        ControlRow::Menu { prompt, items } => CreateActionRow::SelectMenu(menu(index, prompt, items)),
        ControlRow::DailyChannels { prompt } => CreateActionRow::SelectMenu(daily_channels(prompt)),
    });
    rows.map(|row| Component::Row(Box::new(row))).collect()
}

/// Its input is in a row, which Discord has deprecated, since serenity loses the text of one that is in a label.
pub fn modal(form: &Form) -> CreateModal {
    let input = CreateInputText::new(InputTextStyle::Short, &form.label, "text").placeholder(&form.example);
    CreateModal::new(button_id::encode(&form.button), &form.title)
        .components(vec![CreateActionRow::InputText(input)])
}

/// Takes a button out of the components of a message of either kind, and any row that it leaves empty.
pub fn remove(components: &mut Vec<Value>, button: &Button) {
    let id = button_id::encode(button);
    components.retain_mut(|component| match component.get_mut("components").and_then(Value::as_array_mut) {
        Some(children) => {
            remove(children, button);
            !children.is_empty()
        }
        None => component["custom_id"] != id,
    });
}

fn part(part: &CardPart, commands: &CommandIds) -> Component {
    let media = |name: &str| json!({ "url": format!("attachment://{name}") });
    Component::Other(match part {
        CardPart::Text(text) => return Component::Text { r#type: TEXT, content: commands.linked(text) },
        CardPart::Divider => json!({ "type": SEPARATOR }),
        CardPart::File(File { name, alt_text: None, .. }) => json!({ "type": FILE, "file": media(name) }),
        CardPart::File(File { name, alt_text, .. }) => {
            json!({ "type": GALLERY, "items": [{ "media": media(name), "description": alt_text }] })
        }
    })
}

fn button(control: &Control) -> CreateButton {
    let style = match control.style {
        Style::Main => ButtonStyle::Primary,
        Style::Plain => ButtonStyle::Secondary,
        Style::Agree => ButtonStyle::Success,
        Style::Danger => ButtonStyle::Danger,
    };
    CreateButton::new(button_id::encode(&control.button)).style(style).label(&control.label)
}

fn link(link: &Link) -> CreateButton {
    CreateButton::new_link(link.url.to_string()).label(&link.label)
}

fn menu(row: usize, prompt: &str, items: &[Control]) -> CreateSelectMenu {
    let option = |item: &Control| CreateSelectMenuOption::new(&item.label, button_id::encode(&item.button));
    let options = items.iter().map(option).collect();
    CreateSelectMenu::new(button_id::for_menu(row), CreateSelectMenuKind::String { options })
        .placeholder(prompt)
}

fn daily_channels(prompt: &str) -> CreateSelectMenu {
    let channel_types = Some(vec![ChannelType::Text, ChannelType::News]);
    let kind = CreateSelectMenuKind::Channel { channel_types, default_channels: None };
    CreateSelectMenu::new(button_id::for_daily_channels(), kind).placeholder(prompt)
}
