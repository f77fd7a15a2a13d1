//! Classic Bunco on screen.

use crate::games::bunco::odds::Odds;
use crate::games::bunco::review::{OddsReview, ReviewedChoice};
use crate::games::bunco::solo::{Bunco, PLAYER, View};
use crate::games::bunco::{Bonus, Choice, LAST_ROUND, Roll};
use crate::games::review::Part;
use crate::games::{Absence, Seat};
use crate::screens::button::{Action, Control, Style};
use crate::screens::formatter::{Formatter, dotted};
use crate::screens::language::say;
use crate::screens::render::{Screens, absence_line};
use crate::screens::review::{BETTER, ReviewText, SOUND, Section, summary};
use crate::screens::table_view::TableView;
use crate::screens::{Accent, Card};

pub const ACCENT: Accent = Accent(0xeb6f59);
pub const ICON: &str = "🎯";

impl Screens for Bunco {
    const ICON: &'static str = ICON;

    fn story(table: &TableView<'_>, roll: &Roll) -> Card {
        let whose = say!(table, "bunco-whose", name = table.name(PLAYER));
        roll_card(table.formatter, round_title(table, roll.round), *roll).small_print(whose)
    }

    fn recap(table: &TableView<'_>, roll: &Roll) -> Card {
        Card::default()
            .small_print(dotted([round_title(table, roll.round), table.name(PLAYER)]))
            .line(format!("{} {}", table.formatter.dice(&roll.dice), rolled(table.formatter, *roll)))
            .small_print(bonus(table.formatter, *roll))
    }

    fn board(table: &TableView<'_>, _: Option<&Roll>, view: &View) -> Card {
        let card = Self::story(table, &view.own).divider().small_print(say!(table, "bunco-prompt"));
        let odds = table.button("button-odds", Style::Plain, Action::Hint);
        card.small_print(table.time_left()).buttons(choices(table).into_iter().chain([odds]))
    }

    fn ending(table: &TableView<'_>, card: Card, view: &View, leaders: &[Seat]) -> Card {
        let Some(theirs) = view.computer else { return card };
        let [first, second] = theirs.dice.map(|face| face.pips());
        let rolled = say!(table, "bunco-computer-roll", first = first, second = second);
        let (icon, verdict, accent) = match leaders {
            [PLAYER] => ("🏆", "bunco-win", Accent::CELEBRATION),
            [_] => ("🤖", "bunco-loss", ACCENT),
            _ => ("🤝", "tie", Accent::CELEBRATION),
        };
        card.accented(accent)
            .banner(format!("{icon} {}", say!(table, verdict)))
            .lines(view.timed_out.then(|| absence_line(table, PLAYER, Absence::TimedOut)))
            .lines((view.own.round == LAST_ROUND).then(|| say!(table, "bunco-all-rounds")))
            .line(say!(table, "bunco-kept", name = table.name(PLAYER), score = view.own.score()))
            .line(say!(table, "bunco-computer-score", score = theirs.score()))
            .line(format!("{} {rolled}", table.formatter.dice(&theirs.dice)))
            .small_print(bonus(table.formatter, theirs))
    }

    fn hint(table: &TableView<'_>, view: &View) -> Option<Card> {
        let card =
            odds(table.formatter, table.title([say!(table, "odds-title")]), view.own, Odds::solo(view.own));
        Some(card.small_print(say!(table, "odds-method")))
    }

    fn review(formatter: Formatter<'_>, part: &Part<Self>) -> ReviewText {
        review_text(formatter, &OddsReview::solo(part), say!(formatter, "review-exact"))
    }
}

pub fn roll_card(formatter: Formatter<'_>, title: String, roll: Roll) -> Card {
    let accent = if roll.bonus() == Some(Bonus::Bunco) { Accent::CELEBRATION } else { ACCENT };
    Card::new(accent)
        .small_print(title)
        .banner(format!("{} {}", formatter.dice(&roll.dice), say!(formatter, "points", count = roll.score())))
        .line(rolled(formatter, roll))
        .line(bonus(formatter, roll))
}

pub fn odds(formatter: Formatter<'_>, title: String, roll: Roll, odds: Odds) -> Card {
    let advice = if odds.advice() == Choice::Stop { "odds-advise-stop" } else { "odds-advise-continue" };
    Card::new(ACCENT)
        .small_print(title)
        .headline(say!(formatter, advice))
        .line(say!(formatter, "odds-stop", score = roll.score(), chance = percent(formatter, odds.stop)))
        .line(say!(formatter, "odds-continue", chance = percent(formatter, odds.go_on)))
}

fn percent(formatter: Formatter<'_>, chance: f64) -> String {
    let hundredths = (chance * 10_000.0).round() as u32;
    say!(formatter, "percent", whole = hundredths / 100, fraction = format!("{:02}", hundredths % 100))
}

pub fn review_text(formatter: Formatter<'_>, review: &OddsReview, method: String) -> ReviewText {
    let section = |reviewed: &ReviewedChoice| {
        let ReviewedChoice { roll, choice, odds } = *reviewed;
        let stop = percent(formatter, odds.stop);
        let go_on = percent(formatter, odds.go_on);
        let key = if choice == Choice::Stop { "review-stopped" } else { "review-continued" };
        let mark = if reviewed.loss() > 0.0 { BETTER } else { SOUND };
        Section {
            heading: say!(formatter, "round", round = roll.round),
            lines: vec![format!(
                "{mark} {}",
                say!(formatter, key, score = roll.score(), stop = stop, roll = go_on)
            )],
        }
    };
    let cost = (review.loss() > 0.0)
        .then(|| say!(formatter, "review-cost-in-chance", amount = percent(formatter, review.worst_loss())));
    ReviewText {
        sections: review.choices.iter().map(section).collect(),
        method,
        summary: summary(formatter, review.luck(), cost),
        nothing_to_review: None,
    }
}

fn rolled(formatter: Formatter<'_>, roll: Roll) -> String {
    let [first, second] = roll.dice.map(|face| face.pips());
    say!(formatter, "bunco-roll", first = first, second = second, score = roll.score())
}

pub fn round_title(table: &TableView<'_>, round: u8) -> String {
    table.title([table.game_name(), say!(table, "round-of", round = round, rounds = LAST_ROUND)])
}

pub fn choices(table: &TableView<'_>) -> [Control; 2] {
    choices_by(table.formatter, |label, style, action| table.control(label, style, action))
}

pub fn choices_by(
    formatter: Formatter<'_>,
    control: impl Fn(String, Style, Action) -> Control,
) -> [Control; 2] {
    [
        control(say!(formatter, "button-stop"), Style::Agree, Action::Play(Choice::Stop.to_string())),
        control(say!(formatter, "button-continue"), Style::Main, Action::Play(Choice::Continue.to_string())),
    ]
}

/// Why a bonus was given, or nothing.
pub fn bonus(formatter: Formatter<'_>, roll: Roll) -> String {
    let Some(bonus) = roll.bonus() else { return String::new() };
    let key = match bonus {
        Bonus::Bunco => "bonus-bunco",
        Bonus::Pair => "bonus-pair",
        Bonus::Match => "bonus-match",
    };
    say!(formatter, key, points = bonus.points())
}
