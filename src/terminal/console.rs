//! Prints lines, and asks until it gets an answer that it can use.

use std::io::{BufRead, Write};
use std::sync::LazyLock;

use super::PlayError;
use crate::screens::language::{Phrasebook, say};

pub static WORDS: LazyLock<Phrasebook> = LazyLock::new(|| Phrasebook::new("en-US", include_str!("en.ftl")));

/// The input and output of a game at the keyboard, borrowed so that tests can supply their own.
pub struct Console<'a> {
    input: &'a mut dyn BufRead,
    output: &'a mut dyn Write,
}

impl<'a> Console<'a> {
    pub fn new(input: &'a mut dyn BufRead, output: &'a mut dyn Write) -> Console<'a> {
        Console { input, output }
    }

    pub fn print(&mut self, line: impl AsRef<str>) -> Result<(), PlayError> {
        Ok(writeln!(self.output, "{}", line.as_ref())?)
    }

    /// `read` is given the answer trimmed and in lower case.
    pub fn ask<T>(
        &mut self,
        question: &str,
        advice: &str,
        read: impl Fn(&str) -> Option<T>,
    ) -> Result<T, PlayError> {
        loop {
            write!(self.output, "{question} ")?;
            self.output.flush()?;
            let mut line = Vec::new();
            if self.input.read_until(b'\n', &mut line)? == 0 {
                self.print("")?;
                return Err(PlayError::InputEnded);
            }
            let answer = String::from_utf8_lossy(&line).trim_start_matches('\u{feff}').trim().to_lowercase();
            match read(&answer) {
                Some(answer) => return Ok(answer),
                None => self.print(advice)?,
            }
        }
    }

    pub fn ask_yes_or_no(&mut self, question: &str) -> Result<bool, PlayError> {
        self.ask(question, &say!(WORDS, "ask-yes-or-no"), |answer| match answer {
            "y" | "yes" => Some(true),
            "n" | "no" => Some(false),
            _ => None,
        })
    }

    pub fn ask_number(&mut self, question: &str, highest: u8) -> Result<u8, PlayError> {
        let advice = say!(WORDS, "ask-number", low = 0, high = highest);
        self.ask(question, &advice, |answer| answer.parse().ok().filter(|number| *number <= highest))
    }
}
