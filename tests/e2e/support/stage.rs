//! One test's own Discord, folder and bots.

use std::cell::RefCell;
use std::path::PathBuf;
use std::process::Command;

use rustix::process::{Pid, Signal, kill_process};
use tempfile::TempDir;

use super::postgres::Postgres;
use super::{Room, Run, SERVER, assert_lacks, keep_clear_of};
use crate::loopback::bot::Bot;
use crate::loopback::channel::Channel;
use crate::loopback::interaction::{Member, TOKEN_PREFIX};
use crate::loopback::trouble::{Failing, Trouble};
use crate::loopback::world::World;
use crate::loopback::{BOT_TOKEN, Discord, poll};

/// When dropped, it fails the test for any protocol fault, and for a panic or a token in a log.
pub struct Stage {
    pub discord: Discord,
    settings: Vec<(&'static str, String)>,
    bots: RefCell<Vec<Bot>>,
    folder: TempDir,
}

impl Stage {
    /// With no bot yet.
    pub fn empty() -> Stage {
        Stage::before(Discord::start())
    }

    pub fn before(discord: Discord) -> Stage {
        // The daily and the boards turn then.
        keep_clear_of(0, 0);
        let folder = TempDir::new().expect("a temporary folder");
        Stage { discord, settings: Vec::new(), bots: RefCell::default(), folder }.with("PARLOR_PACE_MS", "10")
    }

    pub fn running() -> Stage {
        Stage::empty().start()
    }

    /// Runs a test on SQLite, and again on PostgreSQL if there is one.
    pub fn on_each_database(test: impl Fn(&Stage)) {
        test(&Stage::running());
        if let Some(database) = Postgres::create() {
            test(&Stage::empty().with("DATABASE_URL", database.url.as_str()).start());
        }
    }

    /// Sets a variable for every process started from here on.
    pub fn with(mut self, name: &'static str, value: &str) -> Stage {
        self.settings.push((name, value.to_owned()));
        self
    }

    pub fn start(self) -> Stage {
        self.launch(&mut self.parlor());
        self
    }

    pub fn parlor(&self) -> Command {
        let mut command = self.discord.parlor(self.folder.path());
        command.envs(self.settings.iter().cloned());
        command
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    /// Adds a bot, and waits until it is connected.
    pub fn launch(&self, command: &mut Command) {
        let log = self.path(&format!("bot-{}.log", self.bots.borrow().len()));
        self.bots.borrow_mut().push(Bot::connect(&self.discord, command, log));
    }

    /// Adds a bot that may never connect.
    pub fn spawn(&self, command: &mut Command) {
        let log = self.path(&format!("bot-{}.log", self.bots.borrow().len()));
        self.bots.borrow_mut().push(Bot::spawn(command, log));
    }

    pub fn newest_process(&self) -> Pid {
        Pid::from_child(&self.bots.borrow().last().expect("a bot").process)
    }

    #[track_caller]
    pub fn wait_for_log(&self, phrase: &str) {
        self.wait_until(&format!("the log said {phrase:?}"), |_| self.logs().contains(phrase));
    }

    /// For a test that must see no request but its own.
    #[track_caller]
    pub fn wait_for_start_up(&self) {
        self.wait_for_log("the commands are registered");
        self.wait_until("the emoji were uploaded", |world| world.application.emojis.len() >= 12);
    }

    /// Runs a command that is expected to exit by itself.
    #[track_caller]
    pub fn run(&self, command: &mut Command) -> Run {
        Run::finish(&mut Bot::spawn(command, self.path("run.log")))
    }

    /// Runs `parlor verify` on a file with these contents.
    #[track_caller]
    pub fn verify(&self, contents: impl AsRef<[u8]>) -> Run {
        std::fs::write(self.path("game.json"), contents).expect("a file");
        self.run(self.parlor().args(["verify", "game.json"]))
    }

    /// Sends SIGKILL to the newest bot.
    pub fn kill(&self) {
        self.bots.borrow_mut().last_mut().expect("a bot").kill();
    }

    /// Sends SIGTERM to the newest bot, and waits for it to exit.
    #[track_caller]
    pub fn terminate(&self) -> Run {
        let mut bots = self.bots.borrow_mut();
        let bot = bots.last_mut().expect("a bot");
        kill_process(Pid::from_child(&bot.process), Signal::TERM).expect("the bot is running");
        Run::finish(bot)
    }

    pub fn restart(&self) {
        self.terminate().succeeds();
        self.launch(&mut self.parlor());
    }

    pub fn crash_and_restart(&self) {
        self.kill();
        self.launch(&mut self.parlor());
    }

    pub fn logs(&self) -> String {
        self.bots.borrow().iter().map(Bot::log).collect()
    }

    pub fn room(&self) -> Room<'_> {
        self.room_like(Channel::in_server(SERVER))
    }

    pub fn room_like(&self, channel: Channel) -> Room<'_> {
        Room { stage: self, id: self.discord.world().add_channel(channel) }
    }

    pub fn dm(&self, member: Member) -> Room<'_> {
        Room { stage: self, id: self.discord.world().dm_channel(member.id) }
    }

    /// Makes the next `times` requests of this kind fail with `status`.
    pub fn fail(&self, method: &'static str, path_part: &str, status: u16, times: usize) {
        self.trouble(method, path_part, Failing::Status(status), times);
    }

    pub fn trouble(&self, method: &'static str, path_part: &str, failing: Failing, times: usize) {
        let trouble = Trouble { method, path_part: path_part.to_owned(), failing, times_left: times };
        self.discord.world().troubles.push(trouble);
    }

    pub fn clear_troubles(&self) {
        self.discord.world().troubles.clear();
    }

    #[track_caller]
    pub fn wait_until(&self, what: &str, holds: impl Fn(&World) -> bool) {
        poll(|| holds(&self.discord.world()).then_some(()))
            .unwrap_or_else(|| panic!("waited in vain until {what}"));
    }

    fn print_evidence(&self) {
        let world = self.discord.world();
        for message in world.channels.values().flat_map(|channel| &channel.messages) {
            let labels: Vec<_> = message.controls().filter_map(|control| control["label"].as_str()).collect();
            eprintln!(
                "--- in {}, only for {:?}\n{}{labels:?}",
                message.channel,
                message.only_for,
                message.text()
            );
        }
        eprintln!(
            "--- refusals: {:?}\n--- faults: {:#?}\n--- logs\n{}",
            world.refusals,
            world.faults,
            self.logs()
        );
    }
}

impl Drop for Stage {
    fn drop(&mut self) {
        self.bots.get_mut().iter_mut().for_each(Bot::kill);
        if std::thread::panicking() {
            return self.print_evidence();
        }
        assert_eq!(self.discord.world().faults, [""; 0], "Discord found fault with the bot");
        let logs = self.logs();
        for forbidden in ["panicked", BOT_TOKEN, TOKEN_PREFIX] {
            assert_lacks(&logs, forbidden);
        }
    }
}
