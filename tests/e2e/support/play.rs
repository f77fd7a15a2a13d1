//! Stretches of play that many tests need on their way to something else.

use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};

use super::{Room, numbers_after};
use crate::loopback::interaction::Member;
use crate::loopback::message::Message;
use crate::loopback::poll;

/// The labels of a message's buttons that lead to a move.
fn moves(message: &Message) -> Vec<&str> {
    let words = ["Continue", "Roll", "Throw", "Arrange", "Place", "Ones", "Tens", "Hundreds", "Thousands"];
    let labels = message.controls().filter_map(|control| control["label"].as_str());
    labels.filter(|label| words.contains(label) || label.parse::<u8>().is_ok()).collect()
}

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

    /// Fills each number of the daily from the left, and returns the ending.
    pub fn finish_daily(self, member: Member) -> Message {
        let mut message = self.command(member, "/daily").privately("Daily #");
        while let Some(label) = ["Hundreds", "Tens"].into_iter().find(|it| message.choice(it).is_some()) {
            message = self.click(member, &message, label).privately("Daily #");
        }
        message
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

    /// Presses a move on the newest message that offers the member one, if any does. It may be refused.
    pub fn make_any_move(self, member: Member) {
        let visible: Vec<Message> = self.alter(|channel| {
            channel
                .messages
                .iter()
                .filter(|it| it.only_for.is_none_or(|id| id == member.id))
                .cloned()
                .collect()
        });
        let offer = visible.iter().rev().map(|it| (it, moves(it))).find(|(_, moves)| !moves.is_empty());
        if let Some((message, moves)) = offer {
            // The count of interactions varies the choice, which Morra needs in order to end.
            let count = self.stage.discord.world().interactions.len() as u64;
            self.click(member, message, moves[StdRng::seed_from_u64(count).random_range(0..moves.len())]);
        }
    }

    /// Plays any game to its end, and returns the ending.
    pub fn play_out(self, players: &[Member]) -> Message {
        let play_or_finish = || {
            let ending = self.public_messages().into_iter().rfind(|it| it.choice("Verify").is_some());
            if ending.is_none() {
                players.iter().for_each(|player| self.make_any_move(*player));
            }
            ending
        };
        poll(play_or_finish).expect("the game ends")
    }

    /// The numbers of the Beat That rounds on screen, from top to bottom.
    pub fn beat_that_rounds(self) -> Vec<u64> {
        let text = self.public_text();
        let titles = text.lines().filter(|line| line.contains("Playing round"));
        titles.flat_map(|title| numbers_after(title, "Playing round")).collect()
    }
}
