//! Each refusal as one private sentence that says what to do next.

use std::time::Duration;

use super::events::times;
use super::formatter::{Formatter, deadline, full_date};
use super::language::{Language, say};
use super::names::NameList;
use super::{Screen, thread};
use crate::games::options::BadOption;
use crate::refusal::{Refusal, ThreadTrouble};

/// A message with nothing to fill in.
pub fn note(language: Language, key: &str) -> Screen {
    Screen::sentence(say!(language, key))
}

pub fn draw(language: Language, refusal: &Refusal) -> Screen {
    Screen::with_names(|style| Screen::sentence(sentence(language, refusal, NameList::new(language, style))))
}

fn sentence(language: Language, refusal: &Refusal, mut names: NameList) -> String {
    let formatter = Formatter::plain(language);
    match refusal {
        Refusal::Busy { is_in_a_dm: true, .. } => say!(formatter, "refusal-busy-dm"),
        Refusal::Busy { players, until, .. } => {
            let names = formatter.list(names.add_all(players));
            match until {
                Some(until) => say!(
                    formatter,
                    "refusal-busy-until",
                    names = names,
                    when = deadline(*until, Duration::MAX)
                ),
                None => say!(formatter, "refusal-busy", names = names),
            }
        }
        Refusal::NoThread(cause, trouble) => {
            let key = match trouble {
                ThreadTrouble::Permission => "refusal-no-thread",
                ThreadTrouble::Cap => "refusal-thread-cap",
                ThreadTrouble::Wait => "refusal-thread-wait",
            };
            format!("{}\n-# {}", sentence(language, cause, names), say!(formatter, key))
        }
        Refusal::SeatsKept(until) => {
            say!(formatter, "refusal-seats-kept", when = deadline(*until, Duration::ZERO))
        }
        Refusal::SeveralGames(channels) => {
            say!(
                formatter,
                "refusal-several-games",
                channels = formatter.list(channels.iter().copied().map(thread::link))
            )
        }
        Refusal::OptionOfOtherGame(option, game) => say!(
            formatter,
            "refusal-option-of-other-game",
            option = option,
            game = language.game_title(game.name()),
            usage = say!(formatter, &format!("usage-{}", game.name()))
        ),
        Refusal::PartlySaved(cause) => {
            format!("{}\n-# {}", sentence(language, cause, names), say!(formatter, "refusal-partly-saved"))
        }
        Refusal::PlayingInThread(thread) => {
            say!(formatter, "refusal-playing-in-thread", thread = thread::link(*thread))
        }
        Refusal::NotHost(host) => {
            say!(formatter, "refusal-not-host", name = names.add(host, 1))
        }
        Refusal::HostOnly(host) => say!(formatter, "refusal-host-only", name = names.add(host, 1)),
        Refusal::NotChallenged(opponent) => {
            say!(formatter, "refusal-not-challenged", name = names.add(opponent, 2))
        }
        Refusal::BadOption(BadOption::Foreign(name)) => {
            let name: String = name.chars().filter(|it| it.is_ascii_alphanumeric() || *it == '-').collect();
            say!(formatter, "refusal-foreign-option", option = name)
        }
        Refusal::BadOption(BadOption::OutOfRange { name, min, max }) => {
            say!(formatter, "refusal-option-range", option = *name, min = *min, max = *max)
        }
        Refusal::BadOption(BadOption::Unknown(name)) => {
            say!(formatter, "refusal-option-value", option = *name)
        }
        Refusal::EitherOr(one, other) => say!(formatter, "refusal-either-or", one = *one, other = *other),
        Refusal::CannotPost(channel)
        | Refusal::InATournament(channel)
        | Refusal::AboutToPlay(channel)
        | Refusal::StillPlaying(channel)
        | Refusal::GameGoesOn(channel) => {
            say!(formatter, &key(refusal.into()), channel = thread::link(*channel))
        }
        Refusal::DailyUsed(next) => say!(formatter, "refusal-daily-used", when = full_date(*next)),
        Refusal::BadTime(cause) => times::cause(language, *cause),
        Refusal::PastNextDate(next) => say!(formatter, "refusal-past-next-date", when = full_date(*next)),
        Refusal::LaterTooMany(count)
        | Refusal::TooManyEvents(count)
        | Refusal::HostingEnough(count)
        | Refusal::TitleTooLong(count) => {
            say!(formatter, &key(refusal.into()), count = *count)
        }
        plain => say!(formatter, &key(plain.into())),
    }
}

fn key(refusal: &str) -> String {
    format!("refusal-{refusal}")
}

#[cfg(test)]
mod tests {
    use strum::VariantNames;

    use super::*;

    #[test]
    fn every_refusal_has_its_message() {
        let worded_by_their_cause = ["bad-option", "bad-time"];
        let lacking = Refusal::VARIANTS.iter().filter(|name| !Language::default().has(&key(name)));
        assert!(lacking.eq(&worded_by_their_cause));
    }
}
