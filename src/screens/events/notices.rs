//! What an event posts besides its announcement: pings, and how it ended.

use std::time::Duration;

use super::EventView;
use super::rounds::podium;
use crate::basics::ids::{MemberId, MessageId};
use crate::events::{Event, EventClosure, EventPhase, Notice};
use crate::screens::formatter::{bold, deadline, dotted, full_date, joined, mention};
use crate::screens::language::{Language, say};
use crate::screens::{Accent, Card, Screen};

pub fn draw(language: Language, event: &Event, notice: Notice, announcement: Option<MessageId>) -> Screen {
    let is_a_date_off = notice == Notice::Closed && event.starts.is_some() && event.tournament.is_none();
    let pings: Vec<MemberId> = match notice {
        Notice::Promoted(member) => vec![member],
        Notice::Closed if !is_a_date_off => Vec::new(),
        _ => event.players().iter().map(|player| player.id).collect(),
    };
    let fewest = event.plan.fewest_players();
    let starts = event.starts.unwrap_or_default();
    let draw = |view: &EventView<'_>| {
        let words = match (notice, event.phase) {
            (Notice::Promoted(_), _) => say!(language, "notice-promoted", when = full_date(starts)),
            (Notice::Reminder, _) => {
                say!(language, "notice-reminder", when = deadline(starts, Duration::MAX))
            }
            (Notice::Waiting, _) => say!(language, "event-waiting"),
            (_, EventPhase::Over(EventClosure::Decided)) => return result(view),
            (_, EventPhase::Over(closure)) => view.epilogue(closure),
            (_, EventPhase::Game { channel, .. }) => view.epilogue(EventClosure::Begun(channel)),
            _ => say!(language, "notice-matches"),
        };
        // It may be weeks further up the channel.
        let link = announcement
            .filter(|_| matches!(event.phase, EventPhase::SignUp { .. } | EventPhase::Matches))
            .map(|message| {
                let server = event.server;
                let channel = event.channel;
                format!(
                    "[{}](https://discord.com/channels/{server}/{channel}/{message})",
                    say!(language, "notice-link")
                )
            });
        Card::default()
            .line(dotted([
                bold(view.title()),
                link.or(is_a_date_off.then(|| full_date(starts))).unwrap_or_default(),
            ]))
            .line(words)
            .lines(
                (notice == Notice::Reminder && event.people.len() < fewest)
                    .then(|| say!(language, "notice-too-few", count = fewest)),
            )
            .lines(event.ends_its_series().then(|| say!(language, "event-series-ended")))
            .line(joined(pings.iter().copied().map(mention), " "))
    };
    Screen { pings: pings.clone(), ..EventView::screen(language, event, draw) }
}

fn result(view: &EventView<'_>) -> Card {
    let Some(bracket) = view.event.tournament.as_ref().map(|it| &it.bracket) else { return Card::default() };
    match bracket.podium().first() {
        Some(first) => Card::new(Accent::CELEBRATION)
            .small_print(view.title())
            .banner(format!("🏆 {}", say!(view.language, "tournament-won", name = view.list(first))))
            .lines(podium(view, bracket)),
        None => Card::new(Accent::QUIET)
            .small_print(view.title())
            .line(say!(view.language, "tournament-no-champion")),
    }
}
