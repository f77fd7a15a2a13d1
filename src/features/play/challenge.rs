//! **Challenge**, in a member's Apps menu.

use super::opening;
use crate::basics::name::NamedMember;
use crate::delivery::transport::Answer;
use crate::features::command::CommandSpec;
use crate::features::{Handled, Services};
use crate::games::options::Options;
use crate::games::registry::GameCommand;
use crate::interaction::{Command, Interaction};
use crate::refusal::Refusal;
use crate::screens;
use crate::table::proposal::{Opponent, Proposal};

pub const NAME: &str = "Challenge";

pub fn command() -> CommandSpec {
    CommandSpec { is_in_member_menu: true, ..CommandSpec::new(NAME, Vec::new()) }
}

pub fn offer(interaction: &Interaction, command: &Command) -> Handled {
    let user = command.user().ok_or(Refusal::Unknown)?;
    let opponent = user.as_opponent()?;
    if interaction.place.is_own_dm() && opponent != Opponent::Parlor {
        return Err(Refusal::NobodyElseHere.into());
    }
    // What would refuse every button is better said now.
    GameCommand::all().try_for_each(|game| propose(interaction, game, opponent).map(drop))?;
    let member = NamedMember { id: user.id, name: user.name.clone() };
    Ok(Answer::private(screens::challenge::draw(interaction.language, &member, opponent)).into())
}

pub async fn issue(
    services: &Services,
    interaction: &Interaction,
    game: GameCommand,
    opponent: Opponent,
) -> Handled {
    let proposal = propose(interaction, game, opponent)?;
    let names = opening::stored_names(services, interaction.place, &proposal).await?;
    opening::open(services, interaction, proposal, names, None).await
}

fn propose(interaction: &Interaction, game: GameCommand, opponent: Opponent) -> Result<Proposal, Refusal> {
    Proposal::from_command(interaction.member, game, Options::default(), Some(opponent))
}
