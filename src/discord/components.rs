//! Cards and controls as Discord's components. serenity has no builders for Components V2.

use serde::Serialize;
use serde_json::{Value, json};

use super::button_id;
use super::command_ids::CommandIds;
use crate::screens::button::{Button, Control, Link, Row, Style};
use crate::screens::{Card, File, Part, Screen};

const ACTION_ROW: u8 = 1;
const BUTTON: u8 = 2;
const MENU: u8 = 3;
const TEXT: u8 = 10;
const GALLERY: u8 = 12;
const FILE: u8 = 13;
const SEPARATOR: u8 = 14;
const CONTAINER: u8 = 17;
const LINK_STYLE: u8 = 5;

/// serde cannot tag a variant with a number, so each holds its own `type`.
#[derive(Clone, Serialize)]
#[serde(untagged)]
pub enum Component<'a> {
    Container {
        r#type: u8,
        accent_color: u32,
        components: Vec<Component<'a>>,
    },
    Row {
        r#type: u8,
        components: Vec<Component<'a>>,
    },
    Text {
        r#type: u8,
        content: String,
    },
    Button {
        r#type: u8,
        style: u8,
        label: &'a str,
        custom_id: String,
    },
    /// One that few messages have, and so need not be quick to build.
    Other(Value),
}

/// The whole screen, as Components V2.
pub fn layout<'a>(screen: &'a Screen, commands: &CommandIds) -> Vec<Component<'a>> {
    let mut rows = rows(screen).into_iter();
    let card = |card: &Card| {
        let parts = card.parts.iter().map(|it| part(it, commands));
        let components: Vec<Component<'a>> = parts.chain(rows.by_ref().take(card.rows.len())).collect();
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
pub fn rows(screen: &Screen) -> Vec<Component<'_>> {
    let rows = screen.rows().enumerate().map(|(index, row)| match row {
        Row::Buttons(controls) => controls.iter().map(button).collect(),
        Row::Links(links) => links.iter().map(link).map(Component::Other).collect(),
        Row::Menu { prompt, items } => vec![Component::Other(menu(index, prompt, items))],
    });
    rows.map(|components| Component::Row { r#type: ACTION_ROW, components }).collect()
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

fn part(part: &Part, commands: &CommandIds) -> Component<'static> {
    let media = |name: &str| json!({ "url": format!("attachment://{name}") });
    Component::Other(match part {
        Part::Text(text) => return Component::Text { r#type: TEXT, content: commands.linked(text) },
        Part::Divider => json!({ "type": SEPARATOR }),
        Part::File(File { name, alt_text: None, .. }) => json!({ "type": FILE, "file": media(name) }),
        Part::File(File { name, alt_text, .. }) => {
            json!({ "type": GALLERY, "items": [{ "media": media(name), "description": alt_text }] })
        }
    })
}

fn button(control: &Control) -> Component<'_> {
    let style = match control.style {
        Style::Main => 1,
        Style::Plain => 2,
        Style::Agree => 3,
        Style::Danger => 4,
    };
    Component::Button {
        r#type: BUTTON,
        style,
        label: &control.label,
        custom_id: button_id::encode(&control.button),
    }
}

fn link(link: &Link) -> Value {
    json!({ "type": BUTTON, "style": LINK_STYLE, "label": link.label, "url": link.url })
}

fn menu(row: usize, prompt: &str, items: &[Control]) -> Value {
    let option = |item: &Control| json!({ "label": item.label, "value": button_id::encode(&item.button) });
    let options: Vec<Value> = items.iter().map(option).collect();
    json!({ "type": MENU, "custom_id": button_id::for_menu(row), "placeholder": prompt, "options": options })
}
