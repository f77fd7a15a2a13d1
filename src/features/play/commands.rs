//! The games' slash commands, worked out from the registry of rules.

use crate::features::command::{CommandOption, CommandSpec, Takes, date_options};
use crate::games::registry::GameCommand;

pub fn commands() -> impl Iterator<Item = CommandSpec> {
    let games = GameCommand::all().map(|game| CommandSpec::new(game.name(), options(game)));
    games.chain([CommandSpec::group("game", &["show", "quit", "end"])])
}

/// A command takes whatever any of its games would. The chosen game checks its own narrower limits.
fn options(game: GameCommand) -> Vec<CommandOption> {
    let mut options: Vec<CommandOption> = Vec::new();
    for &spec in game.variants().flat_map(|variant| variant.newest().listing().options) {
        match options.iter_mut().find(|option| option.name == spec.name) {
            Some(option) => widen(&mut option.takes, CommandOption::from(spec).takes),
            None => options.push(spec.into()),
        }
    }
    if game.variants().any(|variant| variant.newest().listing().takes_a_date) {
        options.extend(date_options());
    }
    options
}

fn widen(takes: &mut Takes, more: Takes) {
    match (takes, more) {
        (Takes::Number { min, max }, Takes::Number { min: other_min, max: other_max }) => {
            *min = other_min.min(*min);
            *max = other_max.max(*max);
        }
        (Takes::Choice(choices), Takes::Choice(mut more)) => {
            more.retain(|new| choices.iter().all(|known| known.value != new.value));
            choices.extend(more);
        }
        _ => {}
    }
}
