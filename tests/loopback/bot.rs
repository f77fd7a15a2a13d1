//! The built binary, as a child process that can reach only the loopback.

use std::fs::File;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};

use super::{BOT_TOKEN, Discord, poll};

impl Discord {
    /// `parlor`, with nothing of the caller's environment.
    pub fn parlor(&self, folder: &Path) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_parlor"));
        command.current_dir(folder).stdin(Stdio::null()).env_clear();
        command.env("DISCORD_API_URL", &self.url).env("DISCORD_TOKEN", BOT_TOKEN);
        command
    }
}

/// Killed when dropped.
pub struct Bot {
    pub process: Child,
    log: PathBuf,
}

impl Bot {
    /// Both its output streams go to the file `log`.
    pub fn spawn(command: &mut Command, log: PathBuf) -> Bot {
        let file = File::create(&log).expect("a log file");
        command.stdout(file.try_clone().expect("a second handle")).stderr(file);
        Bot { process: command.spawn().expect("the binary starts"), log }
    }

    /// Returns once the bot has a gateway session and its commands are registered.
    pub fn connect(discord: &Discord, command: &mut Command, log: PathBuf) -> Bot {
        let earlier_sessions = discord.world().gateway.sessions_started();
        let mut bot = Bot::spawn(command, log);
        let is_ready = poll(|| {
            let world = discord.world();
            let is_ready =
                world.gateway.sessions_started() > earlier_sessions && !world.application.commands.is_empty();
            (is_ready || !bot.is_running()).then_some(is_ready)
        });
        assert_eq!(is_ready, Some(true), "the bot did not connect:\n{}", bot.log());
        bot
    }

    pub fn is_running(&mut self) -> bool {
        matches!(self.process.try_wait(), Ok(None))
    }

    /// As `kill -9` does.
    pub fn kill(&mut self) {
        self.process.kill().ok();
        self.process.wait().ok();
    }

    pub fn log(&self) -> String {
        String::from_utf8_lossy(&std::fs::read(&self.log).unwrap_or_default()).into_owned()
    }
}

impl Drop for Bot {
    fn drop(&mut self) {
        self.kill();
    }
}
