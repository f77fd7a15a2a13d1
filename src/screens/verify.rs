//! The proof of a game's dice.

use super::language::{Language, say};
use super::{Accent, Card, File, Screen};
use crate::games::export::Export;
use crate::games::record::{BadRecord, Record};
use crate::ids::GameId;
use crate::json;

pub fn draw(language: Language, game: GameId, record: &Record) -> Result<Screen, BadRecord> {
    let name = format!("parlor-{game}.json");
    let card = Card::new(Accent::PROMPT)
        .headline(format!("🔍 {}", say!(language, "verify-title")))
        .line(say!(language, "verify-seed", seed = record.seed.reveal()))
        .line(say!(language, "verify-seal", seal = record.seed.seal()))
        .gap()
        .line(say!(language, "verify-how", file = &name))
        .small_print(say!(language, "verify-limits"));
    let file = File { name, bytes: json::pretty(&Export::of(record)?).into_bytes(), alt_text: None };
    Ok(card.file(file).into())
}
