//! Classic Bunco on screen.

use crate::games::bunco::odds::Odds;
use crate::games::bunco::solo::{Bunco, PLAYER, View};
use crate::games::bunco::{Bonus, Choice, LAST_ROUND, Roll};
use crate::games::{Absence, Seat};
use crate::screens::button::{Action, Control, Style};
use crate::screens::language::say;
use crate::screens::render::{Screens, absence_line};
use crate::screens::table_view::TableView;
use crate::screens::{Accent, Card, Screen};

pub const ACCENT: Accent = Accent(0xeb6f59);
pub const ICON: &str = "🎯";

impl Screens for Bunco {
    const ICON: &'static str = ICON;

    fn story(table: &TableView<'_>, roll: &Roll) -> Card {
        let [first, second] = roll.dice.map(|face| face.pips());
        let accent = if roll.bonus() == Some(Bonus::Bunco) { Accent::CELEBRATION } else { ACCENT };
        Card::new(accent, round_title(table, roll.round))
            .line(say!(table, "bunco-whose", name = table.name(PLAYER)))
            .headline(table.formatter.dice(&roll.dice))
            .line(say!(table, "bunco-roll", first = first, second = second, score = roll.score()))
            .line(bonus(table, *roll))
    }

    fn board(table: &TableView<'_>, _: Option<&Roll>, view: &View) -> Screen {
        let card = Self::story(table, &view.own).gap().line(say!(table, "bunco-prompt"));
        let odds = table.button("button-odds", Style::Plain, Action::Hint);
        Screen::from(card.small_print(table.time_left())).buttons(choices(table).into_iter().chain([odds]))
    }

    fn ending(table: &TableView<'_>, card: Card, view: &View, leaders: &[Seat]) -> Card {
        let Some(theirs) = view.computer else { return card };
        let [first, second] = theirs.dice.map(|face| face.pips());
        let rolled = say!(table, "bunco-computer-roll", first = first, second = second);
        let (icon, verdict, accent) = match leaders {
            [PLAYER] => ("🏆", "bunco-win", card.accent),
            [_] => ("🤖", "bunco-loss", ACCENT),
            _ => ("🤝", "tie", card.accent),
        };
        Card { accent, ..card }
            .lines(view.timed_out.then(|| absence_line(table, PLAYER, Absence::TimedOut)))
            .lines((view.own.round == LAST_ROUND).then(|| say!(table, "bunco-all-rounds")))
            .line(say!(table, "bunco-kept", name = table.name(PLAYER), score = view.own.score()))
            .line(say!(table, "bunco-computer-score", score = theirs.score()))
            .line(format!("{rolled} {}", table.formatter.dice(&theirs.dice)))
            .small_print(bonus(table, theirs))
            .headline(format!("{icon} {}", say!(table, verdict)))
    }

    fn hint(table: &TableView<'_>, view: &View) -> Option<Card> {
        let odds = Odds::solo(view.own);
        let percent = |chance: f64| {
            let hundredths = (chance * 10_000.0).round() as u32;
            say!(table, "percent", whole = hundredths / 100, fraction = format!("{:02}", hundredths % 100))
        };
        let advice = if odds.advice() == Choice::Stop { "odds-advise-stop" } else { "odds-advise-continue" };
        let card = Card::new(ACCENT, table.title([say!(table, "odds-title")]))
            .line(say!(table, "odds-stop", score = view.own.score(), chance = percent(odds.stop)))
            .line(say!(table, "odds-continue", chance = percent(odds.go_on)));
        Some(card.gap().line(say!(table, advice)).small_print(say!(table, "odds-method")))
    }
}

pub fn round_title(table: &TableView<'_>, round: u8) -> String {
    table.title([table.game_name(), say!(table, "round-of", round = round, rounds = LAST_ROUND)])
}

pub fn choices(table: &TableView<'_>) -> [Control; 2] {
    [
        table.button("button-stop", Style::Agree, Action::Play(Choice::Stop.to_string())),
        table.button("button-continue", Style::Main, Action::Play(Choice::Continue.to_string())),
    ]
}

/// Why a bonus was given, or nothing.
pub fn bonus(table: &TableView<'_>, roll: Roll) -> String {
    let Some(bonus) = roll.bonus() else { return String::new() };
    let key = match bonus {
        Bonus::Bunco => "bonus-bunco",
        Bonus::Pair => "bonus-pair",
        Bonus::Match => "bonus-match",
    };
    say!(table, key, points = bonus.points())
}
