//! What an event posts besides its announcement: pings, and how it ended.

use std::time::Duration;

use super::EventView;
use super::rounds::podium;
use crate::basics::ids::{MemberId, MessageId};
use crate::basics::name::NamedMember;
use crate::events::{Event, EventClosure, EventPhase, Notice};
use crate::screens::button::{Control, EventAction, Style};
use crate::screens::formatter::{bold, channel_url, deadline, dotted, full_date, joined, mention};
use crate::screens::language::{Language, say};
use crate::screens::{Accent, Card, Screen};

pub fn draw(
    language: Language,
    event: &Event,
    notice: &Notice,
    pings: &[MemberId],
    announcement: Option<MessageId>,
) -> Screen {
    let is_open = matches!(event.phase, EventPhase::SignUp { .. } | EventPhase::Matches);
    // The announcement may be weeks further up the channel.
    let link = announcement.filter(|_| is_open).map(|message| {
        format!(
            "[{}]({}/{message})",
            say!(language, "notice-link"),
            channel_url(Some(event.server), event.channel)
        )
    });
    let date = event.starts.filter(|_| event.is_over() && event.tournament.is_none()).map(full_date);
    Screen::with_names(|style| {
        let view = EventView::new(language, event, style);
        let card = match (notice, event.phase) {
            (Notice::Closed, EventPhase::Over(EventClosure::Decided)) => result(&view),
            _ => Card::default()
                .line(format!("{} · {}", bold(view.title()), words(&view, notice)))
                .lines(afterword(&view, notice))
                .small_print(dotted(link.iter().chain(&date).cloned())),
        };
        let card = card.line(joined(pings.iter().copied().map(mention), " "));
        Screen { pings: pings.to_vec(), ..card.buttons_by(2, answers(&view, notice)).into() }
    })
}

/// What an offer to host turns into once it has been answered.
pub fn answered_offer(language: Language, event: &Event, asked: &NamedMember) -> Screen {
    EventView::screen(language, event, |view| {
        let words = say!(language, "notice-was-offered", name = view.name_of(Some(asked)));
        Card::default().small_print(dotted([view.title(), words]))
    })
}

fn answers(view: &EventView<'_>, notice: &Notice) -> Vec<Control> {
    match notice {
        Notice::DayBefore => [
            view.button("button-join", Style::Agree, EventAction::Join),
            view.button("button-cannot-come", Style::Plain, EventAction::CannotCome),
        ]
        .into_iter()
        .chain(
            view.event
                .series
                .as_ref()
                .map(|_| view.button("button-stop-asking", Style::Plain, EventAction::StopAsking)),
        )
        .collect(),
        Notice::Offered { .. } => vec![
            view.button("button-accept", Style::Agree, EventAction::Accept),
            view.button("button-decline", Style::Plain, EventAction::Decline),
        ],
        _ => Vec::new(),
    }
}

fn words(view: &EventView<'_>, notice: &Notice) -> String {
    let EventView { language, event, .. } = *view;
    let starts = event.starts.unwrap_or_default();
    let by = || view.name_of(notice.by());
    match (notice, event.phase) {
        (Notice::DayBefore, _) => {
            let count = event.players().len();
            let size = event.plan.size;
            say!(language, "notice-day-before", when = full_date(starts), count = count, size = size)
        }
        (Notice::Moved { .. }, _) => say!(language, "notice-moved", name = by(), when = full_date(starts)),
        (Notice::Skipped { .. }, _) => say!(language, "notice-skipped", name = by()),
        (Notice::Removed { .. }, _) => say!(language, "notice-removed", name = by()),
        (Notice::Offered { .. }, _) => say!(language, "notice-offered", name = by()),
        (Notice::OfferAnswered { accepts: true, .. }, _) => say!(language, "notice-new-host", name = by()),
        (Notice::OfferAnswered { .. }, _) => say!(language, "notice-offer-declined", name = by()),
        (Notice::Promoted(_), _) => say!(language, "notice-promoted", when = full_date(starts)),
        (Notice::Reminder, _) => say!(language, "notice-reminder", when = deadline(starts, Duration::MAX)),
        (Notice::Waiting, _) => say!(language, "event-waiting"),
        (Notice::Unseated(_), _) if event.plan.format.is_some() => say!(language, "notice-unseated"),
        (Notice::Unseated(_), _) => say!(language, "notice-unseated-night"),
        (Notice::Cancelled { .. }, EventPhase::Over(EventClosure::Cancelled)) => {
            say!(language, "notice-cancelled", name = by())
        }
        (Notice::Cancelled { .. }, _) => {
            say!(language, "notice-series-cancelled", name = by())
        }
        (Notice::AnnouncementDeleted { .. }, _) => say!(language, "notice-deleted"),
        (_, EventPhase::Over(closure)) => view.epilogue(closure),
        (_, EventPhase::Game { channel, .. }) => view.epilogue(EventClosure::Begun(channel)),
        _ => say!(language, "notice-matches"),
    }
}

/// Whether a series goes on, or what a date still needs.
fn afterword(view: &EventView<'_>, notice: &Notice) -> Option<String> {
    let EventView { language, event, .. } = *view;
    let fewest = event.plan.fewest_players();
    Some(match notice {
        Notice::Reminder if event.people.len() < fewest => say!(language, "notice-too-few", count = fewest),
        Notice::Closed if event.ends_its_series() => say!(language, "event-series-ended"),
        Notice::Closed | Notice::Skipped { .. } if event.series.is_some() => {
            say!(language, "notice-series-goes-on")
        }
        Notice::Cancelled { ends_series: true, .. } | Notice::AnnouncementDeleted { ends_series: true } => {
            say!(language, "notice-series-over")
        }
        _ => return None,
    })
}

fn result(view: &EventView<'_>) -> Card {
    let Some(bracket) = view.event.tournament.as_ref().map(|it| &it.bracket) else { return Card::default() };
    match bracket.podium().first() {
        Some(first) => Card::new(Accent::CELEBRATION)
            .banner(format!("🏆 {}", say!(view.language, "tournament-won", name = view.list(first))))
            .small_print(view.title())
            .lines(podium(view, bracket)),
        None => Card::new(Accent::QUIET)
            .small_print(view.title())
            .line(say!(view.language, "tournament-no-champion")),
    }
}
