//! Each refusal as one private sentence that says what to do next.

use std::time::Duration;

use super::events::times;
use super::formatter::{Formatter, deadline, full_date};
use super::language::{Language, say};
use super::names::NameList;
use super::{Screen, thread};
use crate::games::options::BadOption;
use crate::refusal::Refusal;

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
        Refusal::Busy { players, until } => {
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
        Refusal::NoThread(cause) => {
            format!("{}\n-# {}", sentence(language, cause, names), say!(formatter, "refusal-no-thread"))
        }
        Refusal::PartlySaved(cause) => {
            format!("{}\n-# {}", sentence(language, cause, names), say!(formatter, "refusal-partly-saved"))
        }
        Refusal::ThreadStarting => say!(formatter, "refusal-thread-starting"),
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
        Refusal::CannotPost(channel) => {
            say!(formatter, "refusal-cannot-post", channel = thread::link(*channel))
        }
        Refusal::NotPosted => say!(formatter, "refusal-not-posted"),
        Refusal::AlreadyShared => say!(formatter, "refusal-already-shared"),
        Refusal::NoDaily => say!(formatter, "refusal-no-daily"),
        Refusal::DailyUsed(next) => say!(formatter, "refusal-daily-used", when = full_date(*next)),
        Refusal::BadTime(cause) => times::cause(language, *cause),
        Refusal::TooManyEvents(count) => say!(formatter, "refusal-too-many-events", count = *count),
        Refusal::RepeatWithoutStart => say!(formatter, "refusal-repeat-without-start"),
        Refusal::NotATextChannel => say!(formatter, "refusal-not-a-text-channel"),
        Refusal::MemberMayNotMakeThreads => say!(formatter, "refusal-member-threads"),
        Refusal::ParlorMayNotMakeThreads => say!(formatter, "refusal-parlor-threads"),
        Refusal::TournamentHere => say!(formatter, "refusal-tournament-here"),
        Refusal::TournamentThread => say!(formatter, "refusal-tournament-thread"),
        Refusal::EventOver => say!(formatter, "refusal-event-over"),
        Refusal::UnseenEvent => say!(formatter, "refusal-unseen-event"),
        Refusal::SignUpClosed => say!(formatter, "refusal-sign-up-closed"),
        Refusal::AlreadySignedUp => say!(formatter, "refusal-already-signed-up"),
        Refusal::NotSignedUp => say!(formatter, "refusal-not-signed-up"),
        Refusal::TooFewEntrants => say!(formatter, "refusal-too-few-entrants"),
        Refusal::AlreadyReady => say!(formatter, "refusal-already-ready"),
        Refusal::InATournament(channel) => {
            say!(formatter, "refusal-in-a-tournament", channel = thread::link(*channel))
        }
        Refusal::AboutToPlay(channel) => {
            say!(formatter, "refusal-about-to-play", channel = thread::link(*channel))
        }
        Refusal::Unknown => say!(formatter, "refusal-unknown"),
        Refusal::Unreadable => say!(formatter, "refusal-unreadable"),
        Refusal::Stale => say!(formatter, "refusal-stale"),
        Refusal::NoGame => say!(formatter, "refusal-no-game"),
        Refusal::GameOver => say!(formatter, "refusal-game-over"),
        Refusal::TooManyGames => say!(formatter, "refusal-too-many-games"),
        Refusal::TooFast => say!(formatter, "refusal-too-fast"),
        Refusal::Backlog => say!(formatter, "refusal-backlog"),
        Refusal::NotPlaying => say!(formatter, "refusal-not-playing"),
        Refusal::NotJoined => say!(formatter, "refusal-not-joined"),
        Refusal::SittingOut => say!(formatter, "refusal-sitting-out"),
        Refusal::NotAwaited => say!(formatter, "refusal-not-awaited"),
        Refusal::AlreadySeated => say!(formatter, "refusal-already-seated"),
        Refusal::Full => say!(formatter, "refusal-full"),
        Refusal::TooFew => say!(formatter, "refusal-too-few"),
        Refusal::NotYourRematch => say!(formatter, "refusal-not-your-rematch"),
        Refusal::NotYourReview => say!(formatter, "refusal-not-your-review"),
        Refusal::NotModerator => say!(formatter, "refusal-not-moderator"),
        Refusal::NotManager => say!(formatter, "refusal-not-manager"),
        Refusal::ChallengedSelf => say!(formatter, "refusal-challenged-self"),
        Refusal::ChallengedBot => say!(formatter, "refusal-challenged-bot"),
        Refusal::OpponentAndPlayers => say!(formatter, "refusal-opponent-and-players"),
        Refusal::LevelWithoutChoices => say!(formatter, "refusal-level-without-choices"),
        Refusal::LevelWithoutComputer => say!(formatter, "refusal-level-without-computer"),
        Refusal::RecordGone => say!(formatter, "refusal-record-gone"),
        Refusal::ServersOnly => say!(formatter, "refusal-servers-only"),
        Refusal::StillPlaying(channel) => {
            say!(formatter, "refusal-still-playing", channel = thread::link(*channel))
        }
        Refusal::StoreDown => say!(formatter, "refusal-store-down"),
        Refusal::Broken(_) => say!(formatter, "refusal-broken"),
    }
}
