//! The games to which a member can be challenged.

use super::button::{Button, Control, Style};
use super::language::{Language, say};
use super::names::NameList;
use super::{Accent, Card, Screen};
use crate::basics::name::NamedMember;
use crate::games::registry::GameCommand;
use crate::table::proposal::Opponent;

pub fn draw(language: Language, member: &NamedMember, opponent: Opponent) -> Screen {
    let button = |game: GameCommand| Control {
        label: language.game_title(game.name()),
        style: Style::Main,
        button: Button::Challenge(game, opponent),
    };
    Screen::with_names(|style| {
        let prompt = say!(language, "challenge-prompt", name = NameList::new(language, style).add(member, 2));
        Card::new(Accent::PROMPT).line(format!("⚔️ {prompt}")).buttons(GameCommand::all().map(button)).into()
    })
}
