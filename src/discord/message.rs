//! A screen as the body of a Discord message.

use serde::Serialize;
use serenity::all::{
    ButtonStyle, CreateActionRow, CreateAllowedMentions, CreateButton, CreateEmbed, CreateSelectMenu,
    CreateSelectMenuKind, CreateSelectMenuOption, MessageFlags, UserId,
};

use super::button_id;
use crate::delivery::transport::Audience;
use crate::screens::button::{Control, Row, Style};
use crate::screens::{Card, Screen};

/// One body for every route. serenity's own differ by route, and some leave out `allowed_mentions`.
#[derive(Serialize)]
pub struct Message<'a> {
    content: &'a str,
    embeds: Vec<CreateEmbed>,
    components: Vec<CreateActionRow>,
    allowed_mentions: CreateAllowedMentions,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    attachments: Vec<Attachment<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    flags: Option<MessageFlags>,
    #[serde(flatten)]
    nonce: Option<Nonce>,
}

#[derive(Serialize)]
struct Attachment<'a> {
    id: u8,
    filename: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    description: Option<&'a str>,
}

#[derive(Serialize)]
struct Nonce {
    nonce: String,
    enforce_nonce: bool,
}

impl<'a> Message<'a> {
    pub fn new(screen: &'a Screen) -> Message<'a> {
        let picture = screen.file.as_ref().filter(|file| file.alt_text.is_some());
        let card = |(index, card): (usize, &Card)| match picture {
            Some(file) if index == 0 => embed(card).attachment(&file.name),
            _ => embed(card),
        };
        let attachments = screen.file.iter().map(|file| Attachment {
            id: 0,
            filename: &file.name,
            description: file.alt_text.as_deref(),
        });
        Message {
            content: &screen.text,
            embeds: screen.cards.iter().enumerate().map(card).collect(),
            components: components(&screen.rows),
            allowed_mentions: CreateAllowedMentions::new()
                .users(screen.ping.map(|member| UserId::new(member.0))),
            attachments: attachments.collect(),
            flags: None,
            nonce: None,
        }
    }

    pub fn to(self, audience: Audience) -> Message<'a> {
        Message { flags: (audience == Audience::Asker).then_some(MessageFlags::EPHEMERAL), ..self }
    }

    pub fn once(self, nonce: u64) -> Message<'a> {
        Message { nonce: Some(Nonce { nonce: nonce.to_string(), enforce_nonce: true }), ..self }
    }
}

fn embed(card: &Card) -> CreateEmbed {
    let embed = CreateEmbed::new().colour(card.accent.0).description(card.body.trim_end());
    if card.title.is_empty() { embed } else { embed.title(&card.title) }
}

pub fn components(rows: &[Row]) -> Vec<CreateActionRow> {
    let row = |(index, row): (usize, &Row)| match row {
        Row::Buttons(controls) => CreateActionRow::Buttons(controls.iter().map(button).collect()),
        Row::Menu { prompt, items } => {
            let item =
                |item: &Control| CreateSelectMenuOption::new(&item.label, button_id::encode(&item.button));
            let kind = CreateSelectMenuKind::String { options: items.iter().map(item).collect() };
            CreateActionRow::SelectMenu(
                CreateSelectMenu::new(button_id::for_menu(index), kind).placeholder(prompt),
            )
        }
    };
    rows.iter().enumerate().map(row).collect()
}

fn button(control: &Control) -> CreateButton {
    CreateButton::new(button_id::encode(&control.button)).label(&control.label).style(match control.style {
        Style::Main => ButtonStyle::Primary,
        Style::Plain => ButtonStyle::Secondary,
        Style::Agree => ButtonStyle::Success,
        Style::Danger => ButtonStyle::Danger,
    })
}
