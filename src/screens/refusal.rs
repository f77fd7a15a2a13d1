//! Each refusal as one private sentence that says what to do next.

use super::Screen;
use super::language::{Language, say};
use super::pen::{Pen, countdown, mention};
use crate::games::options::BadOption;
use crate::table::refusal::Refusal;

/// A message with nothing to fill in.
pub fn note(language: Language, key: &str) -> Screen {
    Screen::sentence(say!(language, key))
}

pub fn draw(language: Language, refusal: &Refusal) -> Screen {
    let pen = Pen::plain(language);
    Screen::sentence(match refusal {
        Refusal::Busy { players, until } => {
            let names = pen.list(players.iter().copied().map(mention));
            match until {
                Some(until) => say!(pen, "refusal-busy-until", names = names, when = countdown(*until)),
                None => say!(pen, "refusal-busy", names = names),
            }
        }
        Refusal::NotHost(host) => say!(pen, "refusal-not-host", name = mention(*host)),
        Refusal::NotChallenged(opponent) => say!(pen, "refusal-not-challenged", name = mention(*opponent)),
        Refusal::BadOption(BadOption::Foreign(name)) => {
            let name: String = name.chars().filter(|it| it.is_ascii_alphanumeric() || *it == '-').collect();
            say!(pen, "refusal-foreign-option", option = name)
        }
        Refusal::BadOption(BadOption::OutOfRange { name, min, max }) => {
            say!(pen, "refusal-option-range", option = *name, min = *min, max = *max)
        }
        Refusal::BadOption(BadOption::Unknown(name)) => say!(pen, "refusal-option-value", option = *name),
        Refusal::Unknown => say!(pen, "refusal-unknown"),
        Refusal::Stale => say!(pen, "refusal-stale"),
        Refusal::NoGame => say!(pen, "refusal-no-game"),
        Refusal::GameOver => say!(pen, "refusal-game-over"),
        Refusal::TooManyGames => say!(pen, "refusal-too-many-games"),
        Refusal::NotPlaying => say!(pen, "refusal-not-playing"),
        Refusal::SittingOut => say!(pen, "refusal-sitting-out"),
        Refusal::NotAwaited => say!(pen, "refusal-not-awaited"),
        Refusal::AlreadySeated => say!(pen, "refusal-already-seated"),
        Refusal::Full => say!(pen, "refusal-full"),
        Refusal::TooFew => say!(pen, "refusal-too-few"),
        Refusal::NotYourRematch => say!(pen, "refusal-not-your-rematch"),
        Refusal::NotModerator => say!(pen, "refusal-not-moderator"),
        Refusal::NotManager => say!(pen, "refusal-not-manager"),
        Refusal::ChallengedSelf => say!(pen, "refusal-challenged-self"),
        Refusal::ChallengedBot => say!(pen, "refusal-challenged-bot"),
        Refusal::OpponentAndPlayers => say!(pen, "refusal-opponent-and-players"),
        Refusal::LevelWithoutChoices => say!(pen, "refusal-level-without-choices"),
        Refusal::LevelWithoutComputer => say!(pen, "refusal-level-without-computer"),
        Refusal::RecordGone => say!(pen, "refusal-record-gone"),
        Refusal::ServersOnly => say!(pen, "refusal-servers-only"),
        Refusal::StillPlaying => say!(pen, "refusal-still-playing"),
        Refusal::StoreDown => say!(pen, "refusal-store-down"),
        Refusal::Broken => say!(pen, "refusal-broken"),
    })
}
