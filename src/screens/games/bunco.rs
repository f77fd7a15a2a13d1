//! Classic Bunco on screen.

use crate::games::bunco::odds::Odds;
use crate::games::bunco::solo::{Bunco, PLAYER, View};
use crate::games::bunco::{Bonus, Choice, LAST_ROUND, Roll};
use crate::games::{Absence, Seat};
use crate::screens::button::{Action, Control, Style};
use crate::screens::language::say;
use crate::screens::render::{Screens, absence_line};
use crate::screens::scene::Scene;
use crate::screens::{Accent, Card, Screen};

pub const ACCENT: Accent = Accent(0xeb6f59);
pub const ICON: &str = "🎯";

impl Screens for Bunco {
    const ICON: &'static str = ICON;

    fn story(scene: &Scene<'_>, roll: &Roll) -> Card {
        let [first, second] = roll.dice.map(|face| face.pips());
        let accent = if roll.bonus() == Some(Bonus::Bunco) { Accent::CELEBRATION } else { ACCENT };
        Card::new(accent, round_title(scene, roll.round))
            .line(say!(scene, "bunco-whose", name = scene.name(PLAYER)))
            .headline(scene.formatter.dice(&roll.dice))
            .line(say!(scene, "bunco-roll", first = first, second = second, score = roll.score()))
            .line(bonus(scene, *roll))
    }

    fn board(scene: &Scene<'_>, _: Option<&Roll>, view: &View) -> Screen {
        let card = Self::story(scene, &view.own).gap().line(say!(scene, "bunco-prompt"));
        let odds = scene.button("button-odds", Style::Plain, Action::Hint);
        Screen::from(card.small_print(scene.time_left())).buttons(choices(scene).into_iter().chain([odds]))
    }

    fn ending(scene: &Scene<'_>, card: Card, view: &View, leaders: &[Seat]) -> Card {
        let Some(theirs) = view.computer else { return card };
        let [first, second] = theirs.dice.map(|face| face.pips());
        let rolled = say!(scene, "bunco-computer-roll", first = first, second = second);
        let (icon, verdict, accent) = match leaders {
            [PLAYER] => ("🏆", "bunco-win", card.accent),
            [_] => ("🤖", "bunco-loss", ACCENT),
            _ => ("🤝", "tie", card.accent),
        };
        Card { accent, ..card }
            .lines(view.timed_out.then(|| absence_line(scene, PLAYER, Absence::TimedOut)))
            .lines((view.own.round == LAST_ROUND).then(|| say!(scene, "bunco-all-rounds")))
            .line(say!(scene, "bunco-kept", name = scene.name(PLAYER), score = view.own.score()))
            .line(say!(scene, "bunco-computer-score", score = theirs.score()))
            .line(format!("{rolled} {}", scene.formatter.dice(&theirs.dice)))
            .small_print(bonus(scene, theirs))
            .headline(format!("{icon} {}", say!(scene, verdict)))
    }

    fn hint(scene: &Scene<'_>, view: &View) -> Option<Card> {
        let odds = Odds::solo(view.own);
        let percent = |chance: f64| {
            let hundredths = (chance * 10_000.0).round() as u32;
            say!(scene, "percent", whole = hundredths / 100, fraction = format!("{:02}", hundredths % 100))
        };
        let advice = if odds.advice() == Choice::Stop { "odds-advise-stop" } else { "odds-advise-continue" };
        let card = Card::new(ACCENT, scene.title([say!(scene, "odds-title")]))
            .line(say!(scene, "odds-stop", score = view.own.score(), chance = percent(odds.stop)))
            .line(say!(scene, "odds-continue", chance = percent(odds.go_on)));
        Some(card.gap().line(say!(scene, advice)).small_print(say!(scene, "odds-method")))
    }
}

pub fn round_title(scene: &Scene<'_>, round: u8) -> String {
    scene.title([scene.game_name(), say!(scene, "round-of", round = round, rounds = LAST_ROUND)])
}

pub fn choices(scene: &Scene<'_>) -> [Control; 2] {
    [
        scene.button("button-stop", Style::Agree, Action::Play(Choice::Stop.to_string())),
        scene.button("button-continue", Style::Main, Action::Play(Choice::Continue.to_string())),
    ]
}

/// Why a bonus was given, or nothing.
pub fn bonus(scene: &Scene<'_>, roll: Roll) -> String {
    let Some(bonus) = roll.bonus() else { return String::new() };
    let key = match bonus {
        Bonus::Bunco => "bonus-bunco",
        Bonus::Pair => "bonus-pair",
        Bonus::Match => "bonus-match",
    };
    say!(scene, key, points = bonus.points())
}
