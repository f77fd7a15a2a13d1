//! Cards and controls as Discord's components. serenity has no builders for Components V2.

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

/// The whole screen, as Components V2.
pub fn layout(screen: &Screen, commands: &CommandIds) -> Vec<Value> {
    let mut rows = rows(screen).into_iter();
    let card = |card: &Card| {
        let parts = card.parts.iter().map(|it| part(it, commands));
        let children: Vec<Value> = parts.chain(rows.by_ref().take(card.rows.len())).collect();
        match card.accent {
            Some(accent) => {
                vec![json!({ "type": CONTAINER, "accent_color": accent.0, "components": children })]
            }
            None => children,
        }
    };
    screen.cards.iter().flat_map(card).collect()
}

/// Only its controls, which are all that a classic message can hold.
pub fn rows(screen: &Screen) -> Vec<Value> {
    let row = |(index, row): (usize, &Row)| {
        let children: Vec<Value> = match row {
            Row::Buttons(controls) => controls.iter().map(button).collect(),
            Row::Links(links) => links.iter().map(link).collect(),
            Row::Menu { prompt, items } => vec![menu(index, prompt, items)],
        };
        json!({ "type": ACTION_ROW, "components": children })
    };
    screen.rows().enumerate().map(row).collect()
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

fn part(part: &Part, commands: &CommandIds) -> Value {
    let media = |name: &str| json!({ "url": format!("attachment://{name}") });
    match part {
        Part::Text(text) => json!({ "type": TEXT, "content": commands.linked(text) }),
        Part::Divider => json!({ "type": SEPARATOR }),
        Part::File(File { name, alt_text: None, .. }) => json!({ "type": FILE, "file": media(name) }),
        Part::File(File { name, alt_text, .. }) => {
            json!({ "type": GALLERY, "items": [{ "media": media(name), "description": alt_text }] })
        }
    }
}

fn button(control: &Control) -> Value {
    let style = match control.style {
        Style::Main => 1,
        Style::Plain => 2,
        Style::Agree => 3,
        Style::Danger => 4,
    };
    json!({ "type": BUTTON, "style": style, "label": control.label, "custom_id": button_id::encode(&control.button) })
}

fn link(link: &Link) -> Value {
    json!({ "type": BUTTON, "style": LINK_STYLE, "label": link.label, "url": link.url })
}

fn menu(row: usize, prompt: &str, items: &[Control]) -> Value {
    let option = |item: &Control| json!({ "label": item.label, "value": button_id::encode(&item.button) });
    let options: Vec<Value> = items.iter().map(option).collect();
    json!({ "type": MENU, "custom_id": button_id::for_menu(row), "placeholder": prompt, "options": options })
}
