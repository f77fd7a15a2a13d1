//! A Bunco duel on screen.

use std::cmp::Reverse;

use super::bunco::{self, ACCENT};
use crate::games::Seat;
use crate::games::bunco::Choice;
use crate::games::bunco::duel::{Duel, Round, Standing, View};
use crate::screens::language::say;
use crate::screens::render::{Screens, verdict};
use crate::screens::scene::Scene;
use crate::screens::{Accent, Card, Screen};

impl Screens for Duel {
    const ICON: &'static str = bunco::ICON;

    fn story(scene: &Scene<'_>, round: &Round) -> Card {
        let (stopped, rolling): (Vec<&Standing>, Vec<_>) =
            round.standings.iter().partition(|it| it.has_stopped);
        let card = Card::new(ACCENT, bunco::round_title(scene, round.number));
        let card = rolling.into_iter().fold(card, |card, &Standing { seat, roll, .. }| {
            let ([first, second], name) = (roll.dice.map(|face| face.pips()), scene.name(seat));
            let rolled =
                say!(scene, "duel-roll", name = name, first = first, second = second, score = roll.score());
            card.line(format!("{} {rolled}", scene.formatter.dice(&roll.dice)))
                .small_print(bunco::bonus(scene, roll))
        });
        card.gap().lines(stopped.into_iter().map(|standing| format!("🔒 {}", kept(scene, standing))))
    }

    fn board(scene: &Scene<'_>, event: Option<&Round>, view: &View) -> Screen {
        let rolling = view.round.standings.iter().filter(|standing| !standing.has_stopped);
        let prompt = Card::new(Accent::PROMPT, say!(scene, "duel-prompt"))
            .lines(rolling.map(|standing| scene.readiness(standing.seat, "has-chosen")))
            .small_print(format!("{} {}", say!(scene, "duel-secret"), scene.time_left()));
        Screen::from(Self::story(scene, event.unwrap_or(&view.round)))
            .card(prompt)
            .buttons(bunco::choices(scene))
    }

    fn ending(scene: &Scene<'_>, card: Card, view: &View, leaders: &[Seat]) -> Card {
        let mut standings = view.round.standings.clone();
        standings.sort_by_key(|standing| Reverse(standing.roll.score()));
        verdict(scene, card.lines(standings.iter().map(|standing| kept(scene, standing))), leaders)
    }

    fn receipt(scene: &Scene<'_>, _: &View, choice: Choice) -> Option<String> {
        Some(say!(scene, if choice == Choice::Stop { "duel-receipt-stop" } else { "duel-receipt-continue" }))
    }
}

fn kept(scene: &Scene<'_>, standing: &Standing) -> String {
    say!(scene, "bunco-kept", name = scene.name(standing.seat), score = standing.roll.score())
}
