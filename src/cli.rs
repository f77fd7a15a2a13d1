//! The command line.

use std::io::{self, ErrorKind};
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;

use clap::{Args, Parser, Subcommand};

use crate::basics::dice::{Dice, Face, Seed};
use crate::basics::system::System;
use crate::config::Variables;
use crate::games::options::{OptionValue, Options};
use crate::operate::system::RealSystem;
use crate::operate::{Outcome, backups, doctor, health, serve, verify};
use crate::terminal::{self, Game, PlayError, Setup};

/// A Discord bot that hosts Beat That, Bunco and Morra. With no command, it runs the bot.
#[derive(Parser)]
#[command(name = "parlor", version)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    /// Read settings from this file, and not from .env
    #[arg(long, global = true, value_name = "PATH")]
    env_file: Option<PathBuf>,
}

#[derive(Subcommand)]
enum Command {
    /// Play a game in the terminal, with no token and no database
    Play {
        #[command(subcommand)]
        game: PlayedGame,
        /// The dice, in the order in which they are rolled
        #[arg(long, global = true, value_delimiter = ',', value_name = "2,1,5,…")]
        rolls: Option<Vec<Face>>,
    },
    /// Check the settings, the token, the database and the developer portal's set-up
    Doctor,
    /// Ask the running bot whether it is well, and exit 0 if it is
    Health,
    /// Replay a game's record, as the Verify button gives it
    Verify { file: PathBuf },
    /// Copy the SQLite database, even while the bot runs
    Backup {
        /// A new file, or the postgres:// address of an empty database
        #[arg(value_name = "FILE")]
        target: String,
    },
    /// Put a backup in the SQLite database's place, while the bot is stopped
    Restore { file: PathBuf },
}

#[derive(Subcommand)]
enum PlayedGame {
    /// Roll dice and make the best number
    Beatthat(BeatThatOptions),
    /// Stop when you think that your dice beat the computer's
    Bunco,
    /// Show fingers and guess the total, for two players
    Morra,
}

#[derive(Args)]
struct BeatThatOptions {
    /// Who puts the dice in order [default: auto]
    #[arg(long, value_parser = ["auto", "arrange", "place"])]
    mode: Option<String>,
    /// Dice for each player, 2 to 7, or up to 5 for a target [default: 2]
    #[arg(long)]
    dice: Option<i64>,
    /// Rounds to play, 1 to 10 [default: 5]
    #[arg(long)]
    rounds: Option<i64>,
    /// Which number scores [default: highest]
    #[arg(long, value_parser = ["highest", "lowest", "closest"])]
    goal: Option<String>,
    /// Let the computer play as Player B, at this strength
    #[arg(long, value_name = "LEVEL", value_parser = ["easy", "fair", "sharp"])]
    computer: Option<String>,
    /// Draw big dice, and wait for Enter before each roll
    #[arg(long)]
    projector: bool,
}

impl From<BeatThatOptions> for Options {
    fn from(BeatThatOptions { mode, dice, rounds, goal, computer, .. }: BeatThatOptions) -> Options {
        let words = [("mode", mode), ("goal", goal), ("level", computer)]
            .map(|(name, word)| (name, word.map(OptionValue::Word)));
        let numbers =
            [("dice", dice), ("rounds", rounds)].map(|(name, it)| (name, it.map(OptionValue::Number)));
        let mut options = Options::default();
        for (name, value) in words.into_iter().chain(numbers) {
            if let Some(value) = value {
                options.set(name, value);
            }
        }
        options
    }
}

/// Runs the command that this process's arguments name.
pub fn run() -> ExitCode {
    execute(Cli::parse()).map_or_else(
        |error| {
            eprintln!("parlor: {error}");
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}

fn execute(Cli { command, env_file }: Cli) -> Outcome {
    let variables = || Variables::load(env_file.as_deref()).inspect(Variables::export_authorities);
    match command {
        None => on_runtime(serve::run(variables()?)),
        Some(Command::Play { game, rolls }) => play(game, rolls),
        Some(Command::Doctor) => on_runtime(doctor::run(variables()?)),
        Some(Command::Health) => on_runtime(health::run(variables()?)),
        Some(Command::Verify { file }) => verify::run(&file),
        Some(Command::Backup { target }) => on_runtime(backups::back_up(variables()?, target)),
        Some(Command::Restore { file }) => backups::restore(variables()?, &file),
    }
}

fn on_runtime(work: impl Future<Output = Outcome>) -> Outcome {
    // One thread, because each hand-over between threads costs more than a move.
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    let outcome = runtime.block_on(work);
    // A stuck name lookup must not hold up the exit.
    runtime.shutdown_timeout(Duration::from_millis(200));
    outcome
}

fn play(game: PlayedGame, rolls: Option<Vec<Face>>) -> Outcome {
    let seed = Seed::new(RealSystem.random_bytes());
    let dice = rolls.map_or_else(|| Dice::sealed(&seed), Dice::scripted);
    let game = match game {
        PlayedGame::Beatthat(options) => {
            Game::BeatThat(Setup { is_projected: options.projector, options: options.into(), seed })
        }
        PlayedGame::Bunco => Game::Bunco,
        PlayedGame::Morra => Game::Morra,
    };
    match terminal::play(&game, dice, &mut io::stdin().lock(), &mut io::stdout().lock()) {
        Err(PlayError::Io(error)) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
        outcome => Ok(outcome?),
    }
}
