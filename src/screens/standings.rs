//! Statistics and leaderboards.

use super::button::{Button, Control, Style};
use super::formatter::{bold, date, dotted};
use super::language::{Language, say};
use super::names::{NameList, NameStyle};
use super::{Accent, Card, File, Screen, champions, daily};
use crate::basics::name::NamedMember;
use crate::basics::time::Moment;
use crate::standings::period::Period;
use crate::standings::rating::GAMES_TO_ESTABLISH;
use crate::standings::{Leaderboard, LeaderboardEntry, LeaderboardQuery, Stats, Subject, Tally, Totals};

fn game_name(language: Language, game: Option<Subject>) -> String {
    game.map_or_else(|| say!(language, "all-games"), |game| language.game_title(game.name()))
}

fn tally(language: Language, Tally { won, lost, tied }: Tally) -> String {
    say!(language, "stats-tally", won = won, lost = lost, tied = tied)
}

fn rating(language: Language, points: i64, is_provisional: bool) -> String {
    say!(language, if is_provisional { "rating-provisional" } else { "rating" }, rating = bold(points))
}

/// `chart` is a PNG of the history, where files are allowed.
pub fn stats(
    language: Language,
    member: &NamedMember,
    game: Option<Subject>,
    stats: &Stats,
    chart: Option<&[u8]>,
) -> Screen {
    Screen::with_names(|style| {
        let card = totals(language, NameList::new(language, style).add(member, 1), game, stats);
        match chart {
            Some(png) => with_chart(language, card, stats, png).into(),
            None => card.into(),
        }
    })
}

fn totals(language: Language, name: String, game: Option<Subject>, stats: &Stats) -> Card {
    let totals = stats.totals;
    let title = format!("📊 {}", dotted([say!(language, "stats-title"), game_name(language, game)]));
    let card = Card::new(Accent::PROMPT).small_print(title);
    let daily = (stats.daily.finished > 0).then(|| daily::public::summary(language, stats.daily));
    let titles =
        (stats.titles > 0).then(|| format!("🏆 {}", say!(language, "stats-titles", count = stats.titles)));
    let Totals { tally: nights, rounds_won, .. } = stats.nights;
    let nights = (nights.played() > 0).then(|| {
        format!(
            "🔔 {}",
            say!(language, "stats-nights", played = nights.played(), won = nights.won, rounds = rounds_won)
        )
    });
    let buncos = Some(totals.feats + stats.nights.feats).filter(|count| *count > 0);
    let buncos = buncos.map(|count| format!("🎉 {}", say!(language, "stats-buncos", count = count)));
    match (totals.tally.played(), daily.clone()) {
        (0, daily) if daily.is_some() || titles.is_some() || nights.is_some() => {
            return card
                .headline(name)
                .lines(titles)
                .lines(nights)
                .lines(buncos)
                .lines(daily.into_iter().flatten());
        }
        (0, None) => return card.line(no_results(language, name, game)),
        _ => {}
    }
    let ratings = stats.ratings.iter().map(|(game, it)| {
        format!(
            "⭐ {}",
            dotted([
                game_name(language, Some(Subject::Game(*game))),
                rating(language, it.points(), it.is_provisional())
            ])
        )
    });
    let against = (stats.against_asker.played() > 0).then(|| tally(language, stats.against_asker));
    card.headline(say!(language, "stats-played", name = name, count = totals.tally.played()))
        .line(tally(language, totals.tally))
        .line(say!(language, "stats-streak", streak = totals.streak, best = totals.best_streak))
        .gap()
        .lines(ratings)
        .lines(titles)
        .lines(nights)
        .lines(buncos)
        .lines(against.map(|tally| format!("⚔️ {}", say!(language, "stats-against-you", tally = tally))))
        .gap()
        .lines(daily.into_iter().flatten())
}

fn no_results(language: Language, name: String, subject: Option<Subject>) -> String {
    let command = match subject {
        None => return say!(language, "stats-empty", name = name),
        Some(Subject::Daily) => return say!(language, "stats-no-daily", name = name),
        Some(Subject::Night) => "/bunco mode:party".to_owned(),
        Some(Subject::Game(game)) => format!("/{}", game.name()),
    };
    say!(language, "stats-empty-game", name = name, game = game_name(language, subject), command = command)
}

fn with_chart(language: Language, card: Card, stats: &Stats, png: &[u8]) -> Card {
    let rated = stats
        .charted_game()
        .map(|game| say!(language, "chart-rating", game = game_name(language, Some(Subject::Game(game)))));
    let legend = [Some(say!(language, "chart-results", count = stats.history.len())), rated];
    let legend = legend.into_iter().flatten().collect::<Vec<_>>().join(" ");
    let charted = stats.history.iter().map(|result| Tally::of(result.verdict)).sum();
    let alt_text = format!("{legend} {}", tally(language, charted).replace('*', ""));
    let file = File { name: "chart.png".to_owned(), bytes: png.to_vec(), alt_text: Some(alt_text) };
    card.file(file).small_print(legend)
}

/// `ends` is when its week or month does.
pub fn leaderboard(
    language: Language,
    query: LeaderboardQuery,
    leaderboard: &Leaderboard,
    asker: &NamedMember,
    ends: Option<Moment>,
) -> Screen {
    let ends = ends.map(|ends| say!(language, "leaderboard-ends", when = date(ends)));
    Screen::with_names(|style| ranking(language, query, leaderboard, asker, style).small_lines(&ends).into())
}

fn ranking(
    language: Language,
    query: LeaderboardQuery,
    leaderboard: &Leaderboard,
    asker: &NamedMember,
    style: NameStyle,
) -> Card {
    let period = say!(language, &format!("period-{}", query.period.name()));
    let card = Card::new(Accent::CELEBRATION)
        .headline(format!("🏆 {}", say!(language, "leaderboard-title")))
        .small_print(dotted([game_name(language, query.game), period]))
        .gap();
    let members = || leaderboard.entries.iter().map(|entry| &entry.member);
    let names = NameList::new(language, style).add_all(members());
    let own_name = match members().position(|member| member.id == asker.id) {
        Some(index) => names[index].clone(),
        None => NameList::new(language, style).add(asker, names.len() + 1),
    };
    let [unranked, basis, empty] = match query.game {
        Some(Subject::Daily) => {
            ["leaderboard-daily-unranked", "leaderboard-by-points", "leaderboard-daily-empty"]
        }
        Some(Subject::Night) => {
            ["leaderboard-night-unranked", "leaderboard-by-rounds", "leaderboard-night-empty"]
        }
        _ => ["leaderboard-unranked", "leaderboard-by-wins", "leaderboard-empty"],
    };
    let is_over = matches!(query.period, Period::LastWeek | Period::LastMonth);
    let empty = if is_over { "leaderboard-past-empty" } else { empty };
    let unranked =
        if is_over || leaderboard.is_asker_hidden { "leaderboard-past-unranked" } else { unranked };
    let line = |(entry, name): (&LeaderboardEntry, String)| {
        let rating = entry.rating.map(|points| rating(language, points, false)).unwrap_or_default();
        let nights = (entry.nights > 0)
            .then(|| say!(language, "leaderboard-nights", nights = entry.nights, buncos = entry.buncos));
        let wins = say!(language, unit(query.game), count = entry.wins);
        format!("{} {}", medal(entry.place), dotted([bold(name), rating, wins].into_iter().chain(nights)))
    };
    let own = match &leaderboard.own {
        Some(own) => say!(language, "leaderboard-own", name = own_name, place = own.place),
        None => say!(language, unranked, name = own_name),
    };
    let basis = if leaderboard.entries.iter().any(|entry| entry.rating.is_some()) {
        say!(language, "leaderboard-by-rating", count = GAMES_TO_ESTABLISH)
    } else {
        say!(language, basis)
    };
    let card = match leaderboard.entries.as_slice() {
        [] => card.line(say!(language, empty)),
        entries => card.lines(entries.iter().zip(names).map(line)).gap().line(own).small_print(basis),
    };
    let turn = |key, page| Control {
        label: say!(language, key),
        style: Style::Plain,
        button: Button::Leaderboard(LeaderboardQuery { page, ..query }),
    };
    let previous = query.page.checked_sub(1).map(|page| turn("button-previous", page));
    let next =
        query.page.checked_add(1).filter(|_| leaderboard.has_more).map(|page| turn("button-next", page));
    card.buttons(previous.into_iter().chain(next).chain([champions::button(language, None)]))
}

/// The message that counts what a board is ranked by.
pub(super) fn unit(game: Option<Subject>) -> &'static str {
    match game {
        Some(Subject::Daily) => "points",
        Some(Subject::Night) => "leaderboard-rounds",
        _ => "leaderboard-wins",
    }
}

pub(super) fn medal(place: u32) -> String {
    match place {
        1 => "🥇".to_owned(),
        2 => "🥈".to_owned(),
        3 => "🥉".to_owned(),
        place => format!("`{place:>2}.`"),
    }
}
