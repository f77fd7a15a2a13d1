//! Stretches of play that many tests need on their way to something else.

use super::{Room, numbers_after};
use crate::loopback::interaction::Member;
use crate::loopback::message::Message;

impl Room<'_> {
    /// Issues a command with `opponent:`, and has the opponent accept.
    pub fn challenge(self, host: Member, command: &str, opponent: Member) {
        let challenge = self.command(host, format!("{command} opponent:{opponent}")).publicly("challenges");
        self.click(opponent, &challenge, "Accept");
    }

    /// Returns the ending of a Bunco game that is stopped at once.
    pub fn play_bunco(self, member: Member) -> Message {
        let board = self.command(member, "/bunco").shows("Round 1");
        self.click(member, &board, "Stop").shows("Game over")
    }

    /// Waits for the Morra picker that the member is sent unasked.
    pub fn picker(self, member: Member, round: u32) -> Message {
        self.see_privately(member, format!("Round {round}\nHow many fingers"))
    }

    pub fn throw(self, member: Member, round: u32, fingers: u32, guess: u32) {
        let guesser =
            self.click(member, &self.picker(member, round), fingers).shows("What will the total be?");
        self.click(member, &guesser, guess);
    }

    /// A Morra round in which only the winner guesses right.
    pub fn win_round(self, round: u32, winner: Member, loser: Member) {
        self.throw(winner, round, 1, 3);
        self.throw(loser, round, 2, 7);
    }

    /// Returns the ending of a Morra game to `points`, in which the winner takes every round.
    pub fn win_morra(self, points: u32, winner: Member, loser: Member) -> Message {
        let start = self.stage.discord.world().new_id();
        self.challenge(winner, &format!("/morra points:{points}"), loser);
        (1..=points).for_each(|round| self.win_round(round, winner, loser));
        self.find("the ending", |it| it.id > start && it.text().contains("Game over"))
    }

    /// The numbers of the Beat That rounds on screen, from top to bottom.
    pub fn beat_that_rounds(self) -> Vec<u64> {
        let text = self.public_text();
        let titles = text.lines().filter(|line| line.contains("Playing round"));
        titles.flat_map(|title| numbers_after(title, "Playing round")).collect()
    }
}
