//! `/help`, and its menu of topics.

use super::command::{CommandSpec, chosen_game, game_option};
use super::{Handled, Services};
use crate::delivery::transport::Answer;
use crate::interaction::{Command, Interaction};
use crate::screens::help::{self, Topic};

pub fn command() -> CommandSpec {
    CommandSpec::new("help", vec![game_option()])
}

pub fn show(services: &Services, interaction: &Interaction, command: &Command) -> Handled {
    let topic = chosen_game(&command.options)?
        .map_or(Topic::Overview, |subject| subject.game().map_or(Topic::Daily, Topic::Game));
    Ok(Answer::private(help::draw(interaction.language, topic, &services.help_links)).into())
}

pub fn turn_to(services: &Services, interaction: &Interaction, topic: Topic) -> Handled {
    Ok(Answer::Update(help::draw(interaction.language, topic, &services.help_links)).into())
}
