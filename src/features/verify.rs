//! **Verify**: a finished game's seed and record.

use super::{Handled, Services};
use crate::basics::ids::GameId;
use crate::delivery::transport::Answer;
use crate::interaction::Interaction;
use crate::refusal::Refusal;
use crate::screens;

/// Only finished games are archived, so a live game's seed cannot be had this way.
pub async fn show(services: &Services, interaction: &Interaction, game: GameId) -> Handled {
    let archived = services.deps.store.archive().find(game).await?.ok_or(Refusal::RecordGone)?;
    Ok(Answer::private(screens::verify::draw(interaction.language, game, &archived.record)?).into())
}
