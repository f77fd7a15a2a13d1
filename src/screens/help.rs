//! `/help`: an overview, or one game's rules in every mode.

use super::language::{Language, say};
use super::{Accent, Card, Screen, games};
use crate::games::registry::{GameCommand, Variant};

pub fn draw(language: Language, game: Option<GameCommand>) -> Screen {
    let name = |variant: Variant| say!(language, &format!("game-{}", variant.name()));
    let Some(game) = game else {
        let card =
            Variant::all().fold(Card::new(Accent::PROMPT, say!(language, "help-title")), |card, variant| {
                let key = variant.name();
                let command = say!(language, &format!("usage-{key}"));
                card.gap()
                    .line(format!("{} **{}** · `{command}`", games::icon(variant), name(variant)))
                    .line(say!(language, &format!("pitch-{key}")))
            });
        return Screen::from(card).card(Card::new(Accent::QUIET, "").line(say!(language, "help-commands")));
    };
    let rules = |variant: Variant| {
        let title = format!("{} {}", games::icon(variant), name(variant));
        Card::new(Accent::PROMPT, title).line(say!(language, &format!("help-{}", variant.name())))
    };
    game.variants().map(rules).fold(Screen::default(), Screen::card)
}
