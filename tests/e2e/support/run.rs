//! What a process that has exited leaves to judge.

use std::process::ExitStatus;

use super::{assert_has, assert_lacks};
use crate::loopback::bot::Bot;
use crate::loopback::{BOT_TOKEN, poll};

pub struct Run {
    status: ExitStatus,
    /// Both streams together.
    pub output: String,
}

impl Run {
    #[track_caller]
    pub(super) fn finish(bot: &mut Bot) -> Run {
        let status = poll(|| bot.process.try_wait().expect("the process can be asked"));
        let output = bot.log();
        assert_lacks(&output, "panicked");
        assert_lacks(&output, BOT_TOKEN);
        Run { status: status.unwrap_or_else(|| panic!("the process did not exit:\n{output}")), output }
    }

    #[track_caller]
    pub fn succeeds(self) -> Run {
        assert!(self.status.success(), "{}:\n{}", self.status, self.output);
        self
    }

    /// Exits with an error of its own accord, and not by a signal.
    #[track_caller]
    pub fn fails(self) -> Run {
        assert!(self.status.code().is_some_and(|code| code != 0), "{}:\n{}", self.status, self.output);
        self
    }

    /// Ignores case, since a word may or may not begin a sentence.
    #[track_caller]
    pub fn saying(self, phrase: &str) -> Run {
        assert_has(&self.output.to_lowercase(), &phrase.to_lowercase());
        self
    }
}
