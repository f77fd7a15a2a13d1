//! What a game posts besides its card: reminders, volleys and its end.

use super::own::{self, OwnSide};
use super::{ACCENT, LaterView, NamedView, results};
use crate::basics::ids::ChannelId;
use crate::games::ending::{Cause, Ending};
use crate::games::record::BadRecord;
use crate::games::{Decision, by_seat, morra};
use crate::later::{LaterNotice, LaterOutcome, SENDER, Stopped, VOLLEY};
use crate::screens::button::{Action, Button, Control, GameButton, LaterAction, Style};
use crate::screens::formatter::{bold, joined, mention};
use crate::screens::language::say;
use crate::screens::{Accent, Card, Screen, records};
use crate::standings::ranking::Ranking;

/// `ranking` is what the end did to the standings.
pub fn draw(
    view: LaterView<'_>,
    notice: LaterNotice,
    channel: ChannelId,
    ranking: &Ranking,
) -> Result<Screen, BadRecord> {
    let game = view.game;
    let pings = game.audience(notice);
    let ending =
        game.record.replay()?.ending().cloned().filter(|_| game.outcome == Some(LaterOutcome::Played));
    let table = if ending.is_some() { results::of_finishers(game)? } else { Vec::new() };
    let morra =
        if let OwnSide::Morra(morra) = OwnSide::of(&game.record, SENDER)? { Some(morra) } else { None };
    Ok(view.screen(|view| {
        let language = view.language;
        let lead = |words: String| {
            let mentions = joined(pings.iter().copied().map(mention), " ");
            Screen::from(Card::default().line(view.title([words])).line(mentions))
        };
        let screen = match (notice, &ending, &morra) {
            (LaterNotice::Reminder(seat), ..) => {
                let time_left = say!(language, "time-left", when = view.deadline_of(seat));
                lead(say!(language, "later-reminder", host = view.name(SENDER)))
                    .with_last_card(|card| card.small_print(time_left).buttons([view.play_button()]))
            }
            (LaterNotice::Volley(rounds_before), _, Some(morra)) => {
                lead(say!(language, "later-next-volley")).card(volley(view, morra, rounds_before))
            }
            (_, Some(ending), _) => {
                let card = match &morra {
                    Some(morra) => last_volley(view, morra, ending),
                    None => Card::new(Accent::CELEBRATION).lines(results::table(view, &table)),
                };
                lead(verdict(view, ending)).card(afterword(view, card, channel, ranking))
            }
            _ => lead(format!(
                "{} {}",
                view.headline(),
                view.epilogue(game.outcome.unwrap_or(LaterOutcome::Unfinished))
            )),
        };
        Screen { pings: pings.clone(), ..screen }
    }))
}

fn volley(view: &NamedView<'_>, morra: &morra::View, rounds_before: usize) -> Card {
    let rounds = morra.history.get(rounds_before..rounds_before + VOLLEY).unwrap_or_default();
    let card = results::with_rounds(view, Card::new(ACCENT), rounds, rounds_before);
    let is_the_latest = morra.history.len() == rounds_before + VOLLEY;
    card.lines(is_the_latest.then(|| results::score(view, morra)))
        .buttons((is_the_latest && view.game.outcome.is_none()).then(|| view.play_button()))
}

fn last_volley(view: &NamedView<'_>, morra: &morra::View, ending: &Ending) -> Card {
    let played = morra.history.len();
    let rounds_before =
        if ending.cause == Cause::PlayedOut { (played - 1) / VOLLEY * VOLLEY } else { played };
    results::with_rounds(view, Card::new(Accent::CELEBRATION), &morra.history[rounds_before..], rounds_before)
        .line(results::score(view, morra))
}

fn verdict(view: &NamedView<'_>, ending: &Ending) -> String {
    bold(match ending.leaders[..] {
        [winner] => format!("🏆 {}", say!(view.language, "wins", name = view.name(winner))),
        _ => format!("🤝 {}", say!(view.language, "tie")),
    })
}

/// Who did not finish, what it counts for, and the buttons.
fn afterword(view: &NamedView<'_>, card: Card, channel: ChannelId, ranking: &Ranking) -> Card {
    let NamedView { language, game, .. } = *view;
    let stopped = [(Stopped::Loses, "later-lost-by-stopping"), (Stopped::LeftOut, "later-left-out")];
    let stopped = stopped.into_iter().filter_map(|(how, key)| {
        let seats = by_seat(&game.players).filter(|(_, player)| player.stopped == Some(how));
        let names: Vec<String> = seats.map(|(seat, _)| view.name(seat)).collect();
        (!names.is_empty()).then(|| say!(language, key, names = names.join(", ")))
    });
    let unrated = match ranking {
        _ if game.is_open => Some("later-unranked"),
        Ranking { counts_a_blank_seat: true, .. } => Some("past-daily-limit-forgotten"),
        Ranking { is_past_daily_limit: true, .. } => Some("past-daily-limit"),
        _ => None,
    };
    let archived = |key, action| Control {
        label: say!(language, key),
        style: Style::Plain,
        button: Button::Game(GameButton {
            room: channel,
            game: game.id,
            decision: Decision::default(),
            action,
        }),
    };
    let card = card
        .lines(stopped)
        .small_lines(unrated.map(|key| say!(language, key)))
        .small_lines(records::rating_changes(view.formatter, ranking, |seat| view.name(seat)))
        .buttons([
            view.button("button-rematch", Style::Main, LaterAction::Rematch),
            archived("button-review", Action::Review(0)),
            archived("button-verify", Action::Verify),
        ]);
    if game.is_for_many() && game.player(SENDER).has_finished() {
        own::with_reviews(view, card)
    } else {
        card
    }
}
