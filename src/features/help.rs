//! `/help`.

use super::Handled;
use super::command::{CommandSpec, chosen_game, game_option};
use crate::delivery::transport::Answer;
use crate::interaction::{Command, Interaction};
use crate::screens;

pub fn command() -> CommandSpec {
    CommandSpec::new("help", vec![game_option()])
}

pub fn show(interaction: &Interaction, command: &Command) -> Handled {
    Ok(Answer::private(screens::help::draw(interaction.language, chosen_game(&command.options)?)).into())
}
