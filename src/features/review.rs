//! **Review**: a player's own choices in a finished game.

use super::{Handled, Services};
use crate::delivery::transport::Answer;
use crate::interaction::Interaction;
use crate::refusal::Refusal;
use crate::screens::button::{Action, Button, GameButton};
use crate::screens::formatter::Formatter;
use crate::screens::review;
use crate::table::Seats;

pub async fn show(services: &Services, interaction: &Interaction, button: &GameButton, page: u8) -> Handled {
    let game = services.deps.store.archive().find(button.game).await?.ok_or(Refusal::RecordGone)?;
    let seat = Seats(game.seats.into()).of(interaction.member).ok_or(Refusal::NotYourReview)?;
    let button = button.clone();
    let formatter = Formatter::plain(interaction.language);
    let turn_to = move |page| Button::Game(GameButton { action: Action::Review(page), ..button.clone() });
    let screen = services
        .deps
        .tasks
        .compute(move || review::of_game(formatter, &game.record, seat, page, turn_to))
        .await??;
    Ok(if interaction.is_on_private_message() { Answer::Update(screen) } else { Answer::private(screen) }
        .into())
}
