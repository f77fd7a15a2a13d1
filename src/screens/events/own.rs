//! Tells one member, in private, where they stand and what they are waiting for.

use super::rounds::{match_line, round_name};
use super::{ACCENT, EventView};
use crate::basics::ids::MemberId;
use crate::events::bracket::{Entrant, Format};
use crate::events::tournament::Tournament;
use crate::events::{Event, EventPhase};
use crate::screens::button::{Control, EventAction, Style};
use crate::screens::formatter::{dotted, full_date};
use crate::screens::language::{Language, say};
use crate::screens::thread::link;
use crate::screens::{Card, Screen};

const MOST_MATCHES_NAMED: usize = 4;

pub fn draw(language: Language, event: &Event, member: MemberId) -> Screen {
    EventView::screen(language, event, |view| {
        let words = match (event.position_of(member), &event.tournament, event.starts) {
            (None, ..) => say!(language, "own-not-in"),
            (Some(position), Some(tournament), _) if event.phase == EventPhase::Matches => {
                return in_play(view, tournament, Entrant(position as u8));
            }
            _ if event.is_over() => say!(language, "refusal-event-over"),
            (Some(position), ..) if position >= event.players().len() => {
                say!(language, "own-waiting-list", place = position + 1 - event.players().len())
            }
            (Some(_), _, Some(starts)) => say!(language, "own-in-on-date", when = full_date(starts)),
            (Some(_), _, None) => say!(language, "own-in"),
        };
        Card::default().line(words).buttons(ask_again(view, member))
    })
}

/// Whether they are asked the day before each date of a series.
pub fn asking(language: Language, event: &Event, member: MemberId) -> Screen {
    EventView::screen(language, event, |view| {
        let undo = ask_again(view, member);
        Card::default()
            .line(say!(language, if undo.is_some() { "own-unasked" } else { "own-asked" }))
            .buttons(undo)
    })
}

fn ask_again(view: &EventView<'_>, member: MemberId) -> Option<Control> {
    let series = view.event.series.as_ref().filter(|series| !series.regulars.may_be_asked(member));
    series.map(|_| view.button("button-ask-again", Style::Plain, EventAction::AskAgain))
}

fn in_play(view: &EventView<'_>, tournament: &Tournament, player: Entrant) -> Card {
    let language = view.language;
    let bracket = &tournament.bracket;
    let card = Card::new(ACCENT).small_print(dotted([view.title(), round_name(language, bracket)]));
    let own = bracket.matches().iter().enumerate().find(|(_, it)| it.players.contains(&player));
    let has_withdrawn = bracket.has_withdrawn(player);
    let withdraw = (!has_withdrawn && bracket.has_rounds_to_come())
        .then(|| view.button("button-withdraw", Style::Danger, EventAction::Leave));
    match own.map(|(index, played)| (index, played, played.rival_of(player))) {
        Some((index, played, Some(rival))) if played.outcome.is_none() => card
            .line(match tournament.thread_of(index) {
                Some(thread) => say!(language, "own-playing", name = view.name(rival), thread = link(thread)),
                None => say!(language, "own-no-thread", name = view.name(rival)),
            })
            .lines(has_withdrawn.then(|| say!(language, "own-withdrawing")))
            .buttons(withdraw),
        _ if has_withdrawn => card.line(say!(language, "own-withdrawn")),
        Some((_, played, rival)) if bracket.format == Format::Swiss || played.winner() == Some(player) => {
            let open = bracket.matches().iter().enumerate().filter(|(_, it)| it.outcome.is_none());
            let key = if bracket.round() == bracket.last_round() {
                "own-awaiting-result"
            } else {
                "own-awaiting-round"
            };
            card.lines(rival.is_none().then(|| say!(language, "own-bye")))
                .line(say!(language, key, count = open.clone().count()))
                .lines(
                    open.take(MOST_MATCHES_NAMED).map(|(index, it)| match_line(view, tournament, index, it)),
                )
                .buttons(withdraw)
        }
        _ => card.line(say!(language, "own-knocked-out")),
    }
}
