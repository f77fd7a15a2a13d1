//! The proof of a game's dice.

use super::language::{Language, say};
use super::{Accent, Card, File, Screen};
use crate::basics::dice::Seed;
use crate::basics::ids::GameId;
use crate::basics::json;
use crate::games::export::Export;
use crate::games::record::{BadRecord, Record};

pub fn draw(language: Language, game: GameId, record: &Record) -> Result<Screen, BadRecord> {
    let card = Card::new(Accent::PROMPT).headline(format!("🔍 {}", say!(language, "verify-title")));
    let bytes = json::pretty(&Export::of(record)?).into_bytes();
    let file = File { name: format!("parlor-{game}.json"), bytes, alt_text: None };
    if record.listing().has_dice {
        return Ok(with_seed(language, card, &record.seed, file).into());
    }
    let card = card.line(say!(language, "verify-moves", file = &file.name)).line(say!(
        language,
        "verify-seed",
        seed = record.seed.reveal()
    ));
    Ok(card.small_print(say!(language, "verify-moves-seed")).file(file).into())
}

pub(super) fn with_seed(language: Language, card: Card, seed: &Seed, file: File) -> Card {
    card.line(say!(language, "verify-seed", seed = seed.reveal()))
        .line(say!(language, "verify-seal", seal = seed.seal()))
        .gap()
        .line(say!(language, "verify-how", file = &file.name))
        .small_print(say!(language, "verify-limits"))
        .file(file)
}
