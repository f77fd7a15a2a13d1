//! A thread's name, and the notice in its parent channel that leads to it.

use super::formatter::{bold, dotted};
use super::language::{Language, say};
use super::names::{self, NameList};
use super::pages::Liveness;
use super::table_view::TableView;
use super::{Card, Screen, games, invitation, render};
use crate::basics::ids::ChannelId;
use crate::basics::name::NamedMember;
use crate::games::ending::{Cause, Ending};
use crate::games::registry::Variant;

/// Keeps the notice short.
const MOST_NAMES: usize = 4;

/// What to call a member's thread, both with their name in it and without.
#[derive(Clone, Debug, PartialEq)]
pub struct ThreadName {
    pub own: String,
    /// To be sent if Discord refuses the other.
    pub neutral: String,
}

/// It names no game, since the member's later games go there too.
pub fn name(language: Language, host: &NamedMember) -> ThreadName {
    let neutral = say!(language, "thread-name-neutral");
    let own = host
        .name
        .as_ref()
        .and_then(names::unformatted)
        .map(|name| say!(language, "thread-name", name = name));
    ThreadName { own: own.unwrap_or_else(|| neutral.clone()), neutral }
}

pub fn link(thread: ChannelId) -> String {
    format!("<#{thread}>")
}

/// The notice, until its thread is there.
pub fn starting(language: Language, game: Variant, host: &NamedMember) -> Screen {
    Screen::with_names(|style| {
        let words = [language.game_title(game.name()), NameList::new(language, style).add(host, 1)];
        let title = format!("{} {}", games::icon(game), dotted(words));
        Card::default().line(title).line(format!("🧵 {}", say!(language, "thread-starting"))).into()
    })
}

/// The notice as the game stands: an invitation, who is playing, or the result.
pub fn notice(view: &TableView<'_>, thread: ChannelId) -> Screen {
    let table = view.table;
    let leading_there = |key| format!("🧵 {}", say!(view, key, thread = link(thread)));
    let ending = table.current_play().ok().and_then(|play| play.ending().cloned());
    Screen::with_names(|style| {
        let view = view.with_name_style(style);
        let title = |words: String| Card::default().line(view.title([view.game_name(), words]));
        let players = || {
            let seats: Vec<_> =
                view.seats().filter(|seat| view.is_member(*seat) || table.seats().len() == 2).collect();
            view.some_names(&seats, MOST_NAMES)
        };
        let past = |card: Card| card.small_print(format!("🧵 {}", link(thread)));
        Screen::from(match (table.invitation().filter(|_| !table.has_begun()), &ending) {
            (Some(_), _) if table.is_over() => {
                past(Card::default().line(invitation::draw(&view, Liveness::Spent).text()))
            }
            (Some(kind), _) => {
                title(invitation::headline(&view, kind, None)).line(leading_there("thread-inviting"))
            }
            (None, None) => title(players()).line(leading_there("thread-playing")),
            (None, Some(ending)) => past(title(players()).line(result(&view, ending))),
        })
    })
}

fn result(view: &TableView<'_>, ending: &Ending) -> String {
    match (ending.cause, &ending.leaders[..]) {
        (Cause::Halted(halt), _) => render::halted(view, halt),
        (_, []) => say!(view, "nobody-wins"),
        (_, [winner]) => format!("🏆 {}", bold(say!(view, "wins", name = view.name(*winner)))),
        (_, leaders) => {
            format!("🤝 {}", say!(view, "tie-between", names = view.some_names(leaders, MOST_NAMES)))
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::basics::ids::MemberId;
    use crate::basics::name::Name;
    use crate::screens::limits::length;

    fn named(language: Language, text: &str) -> String {
        name(language, &NamedMember { id: MemberId(1), name: Some(Name::new(text)) }).own
    }

    #[test]
    fn a_threads_name_cannot_link_ping_or_turn_around_and_always_fits() {
        for (text, expected) in [
            ("*Ann*", "*Ann*'s games"),
            ("@everyone a.gg/x", "@\u{2060}everyone a.\u{2060}gg/x's games"),
            ("\u{202e}a\nb", "a b's games"),
            ("דנה", "\u{2068}דנה\u{2069}'s games"),
            ("\u{3164}", "Parlor games"),
        ] {
            assert_eq!(named(Language::default(), text), expected);
        }
        let longest = format!("א{}", ".".repeat(31));
        assert!(Language::all().all(|language| length(&named(language, &longest)) <= 100));
    }
}
