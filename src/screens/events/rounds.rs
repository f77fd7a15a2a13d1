//! A tournament's draw and standings.

use super::{ACCENT, EventView};
use crate::events::bracket::{Bracket, Entrant, Format, Match, MatchOutcome, SwissStanding};
use crate::events::tournament::Tournament;
use crate::screens::button::{EventAction, Style};
use crate::screens::formatter::{bold, dotted};
use crate::screens::language::{Language, say};
use crate::screens::standings::medal;
use crate::screens::thread::link;
use crate::screens::{Card, Screen, matches};

const LINES_ON_A_PAGE: usize = 16;

/// A line, and the key of the heading that it stands under.
type RoundLine = (&'static str, String);

pub(super) fn round_name(language: Language, bracket: &Bracket) -> String {
    matches::round_name(language, bracket.format == Format::Knockout, bracket.round(), bracket.last_round())
}

pub(super) fn current(view: &EventView<'_>, tournament: &Tournament, page: u8) -> Card {
    let language = view.language;
    let bracket = &tournament.bracket;
    let games = bracket.matches().iter().enumerate().filter(|(_, it)| it.players.len() == 2);
    let byes: Vec<Entrant> =
        bracket.matches().iter().filter(|it| it.players.len() == 1).map(|it| it.players[0]).collect();
    let mut lines: Vec<RoundLine> =
        games.map(|(index, it)| ("tournament-matches", match_line(view, tournament, index, it))).collect();
    lines.extend(
        byes.chunks(2).map(|players| ("tournament-byes", dotted(players.iter().map(|it| view.name(*it))))),
    );
    if bracket.format == Format::Swiss && bracket.round() > 1 {
        lines.extend(table(view, bracket).into_iter().map(|line| ("tournament-standings", line)));
    }
    let pages: Vec<&[RoundLine]> = lines.chunks(LINES_ON_A_PAGE).collect();
    let last = pages.len().saturating_sub(1) as u8;
    let page = page.min(last);
    let card = Card::new(ACCENT)
        .small_print(dotted([view.title(), view.host.clone()]))
        .banner(round_name(language, bracket));
    let groups = pages
        .get(usize::from(page))
        .into_iter()
        .flat_map(|lines| lines.chunk_by(|one, next| one.0 == next.0));
    let card = groups.fold(card, |card, group| {
        card.gap().small_print(say!(language, group[0].0)).lines(group.iter().map(|it| &it.1))
    });
    let previous =
        page.checked_sub(1).map(|page| view.button("button-previous", Style::Plain, EventAction::Page(page)));
    let next = (page < last).then(|| view.button("button-next", Style::Plain, EventAction::Page(page + 1)));
    card.gap()
        .small_lines(
            (bracket.round() < bracket.last_round()).then(|| say!(language, "tournament-next-round")),
        )
        .small_lines((last > 0).then(|| say!(language, "tournament-page", page = page + 1, pages = last + 1)))
        .buttons(
            [view.button("button-my-match", Style::Main, EventAction::ShowOwnMatch)]
                .into_iter()
                .chain(previous)
                .chain(next),
        )
        .buttons([view.button("button-cancel", Style::Danger, EventAction::Cancel)])
}

pub(super) fn match_line(
    view: &EventView<'_>,
    tournament: &Tournament,
    index: usize,
    played: &Match,
) -> String {
    let language = view.language;
    let [one, other] = [0, 1].map(|side| view.name(played.players[side]));
    match (played.outcome, played.winner().and_then(|winner| Some((winner, played.rival_of(winner)?)))) {
        (_, Some((winner, loser))) => format!(
            "✅ {}",
            say!(language, "match-beat", winner = bold(view.name(winner)), loser = view.name(loser))
        ),
        (Some(MatchOutcome::Tied), _) => {
            format!("🤝 {}", say!(language, "match-tied", one = one, other = other))
        }
        (Some(_), _) => format!("🚫 {}", say!(language, "match-both-out", one = one, other = other)),
        (None, _) => {
            let replay = (played.replays > 0).then(|| say!(language, "match-replay"));
            let thread = tournament.thread_of(index).map_or_else(|| say!(language, "match-no-thread"), link);
            format!(
                "⏳ {}",
                dotted([
                    say!(language, "match-between", one = one, other = other),
                    replay.unwrap_or_default(),
                    thread
                ])
            )
        }
    }
}

fn points(halves: u16) -> String {
    match (halves / 2, halves % 2) {
        (whole, 0) => whole.to_string(),
        (0, _) => "½".to_owned(),
        (whole, _) => format!("{whole}½"),
    }
}

fn table(view: &EventView<'_>, bracket: &Bracket) -> Vec<String> {
    let mut places = 1..;
    let line = |SwissStanding { player, score, rivals_scores }: SwissStanding| {
        let is_out = bracket.has_withdrawn(player);
        let is_placed = bracket.has_turned_up(player) || !is_out && !bracket.is_over();
        let place = is_placed
            .then(|| places.next())
            .flatten()
            .map_or("` - `".to_owned(), |place| format!("`{place:>2}.`"));
        let mark = if is_out { " 🚫" } else { "" };
        format!(
            "{place} {} · {} ({}){mark}",
            view.name(player),
            bold(points(score.into())),
            points(rivals_scores)
        )
    };
    bracket.standings().into_iter().map(line).collect()
}

pub(super) fn podium(view: &EventView<'_>, bracket: &Bracket) -> Vec<String> {
    let places = (1..).map(medal).zip(bracket.podium()).filter(|(_, players)| !players.is_empty());
    places.map(|(medal, players)| format!("{medal} {}", view.list(&players))).collect()
}

/// It has no buttons, so it holds as many lines as fit.
pub(super) fn final_standings(view: &EventView<'_>, bracket: &Bracket) -> Card {
    let card = Card::new(ACCENT).small_print(view.title()).headline(say!(view.language, "tournament-over"));
    if bracket.format == Format::Knockout {
        return card.lines(podium(view, bracket));
    }
    let card = card.small_print(say!(view.language, "tournament-standings"));
    let lines = table(view, bracket);
    let cards = (1..=lines.len()).rev().map(|count| card.clone().lines(&lines[..count]));
    cards.into_iter().find(|card| Screen::from(card.clone()).fits()).unwrap_or(card)
}
