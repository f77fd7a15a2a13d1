//! A review of Beat That, or of a daily.

use crate::games::beat_that::aim::Aim;
use crate::games::beat_that::number::{Column, Number};
use crate::games::beat_that::review::{Placement, Review, ReviewedRound};
use crate::screens::formatter::{Formatter, bold, dotted};
use crate::screens::language::say;
use crate::screens::lesson;
use crate::screens::review::{BETTER, ReviewText, SOUND, Section, summary};

pub fn text(formatter: Formatter<'_>, review: &Review) -> ReviewText {
    let sections = review.rounds.iter().map(|round| {
        let lines = match round.made {
            Some(made) if round.placements.is_empty() => vec![arrangement(formatter, round, made)],
            _ => round
                .placements
                .iter()
                .map(|it| marked(it.loss, placement(formatter, round.aim, *it)))
                .collect(),
        };
        Section { heading: heading(formatter, say!(formatter, "round", round = round.number), round), lines }
    });
    ReviewText {
        sections: sections.collect(),
        method: say!(formatter, "review-exact"),
        summary: verdict(formatter, review),
    }
}

pub fn heading(formatter: Formatter<'_>, title: String, round: &ReviewedRound) -> String {
    let made = round.made.map(|made| say!(formatter, "review-made", number = bold(made)));
    dotted([title, lesson::target(formatter, round.aim), made.unwrap_or_default()])
}

pub fn verdict(formatter: Formatter<'_>, review: &Review) -> String {
    let loss = review.loss_a_round();
    summary(
        formatter,
        review.luck(),
        (loss > 0.0).then(|| say!(formatter, "review-cost-a-round", amount = about(loss))),
    )
}

fn marked(loss: f64, words: String) -> String {
    format!("{} {words}", if loss > 0.0 { BETTER } else { SOUND })
}

pub fn placement(
    formatter: Formatter<'_>,
    aim: Aim,
    Placement { die, column, best, loss }: Placement,
) -> String {
    let within = |column: Column| say!(formatter, &format!("column-in-{}", column.worth()));
    let put = say!(formatter, "review-put", die = die.pips(), place = within(column));
    let key = match aim {
        _ if loss == 0.0 => return put,
        Aim::Highest => "review-higher",
        Aim::Lowest => "review-lower",
        Aim::Target(_) => "review-closer",
    };
    format!("{put} {}", capitalized(&say!(formatter, key, place = within(best), amount = about(loss))))
}

fn arrangement(formatter: Formatter<'_>, round: &ReviewedRound, made: Number) -> String {
    let loss = round.loss();
    let best = round.aim.best(&made.faces()).to_string();
    let words = match loss > 0.0 {
        true => say!(formatter, "review-better-order", best = best, amount = loss.to_string()),
        false => say!(formatter, "review-best-order"),
    };
    marked(loss, words)
}

/// To two digits. A small one is rounded up, so that what is past a bound of the daily's reads so.
fn about(amount: f64) -> String {
    let unit = 10_f64.powf((amount.log10().floor() - 1.0).max(0.0));
    if amount < 100.0 { amount.ceil() } else { (amount / unit).round() * unit }.to_string()
}

fn capitalized(sentence: &str) -> String {
    let mut letters = sentence.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::beat_that::solver::Solver;
    use crate::screens::language::Language;
    use crate::testing::games::faces;

    #[test]
    fn a_misplaced_die_is_told_with_its_cost_in_round_numbers() {
        let aim = Aim::Target(Number::any(3500));
        let judged = Placement::judge(&mut Solver::default(), aim, &[None; 4], faces(&[3])[0], Column(1));
        assert_eq!(
            placement(Formatter::plain(Language::default()), aim, judged.unwrap()),
            "You put the 3 in the tens. In the thousands it would have left you about 790 closer, on average."
        );
        assert_eq!([0.2, 1.36, 20.0, 1_234_567.0].map(about), ["1", "2", "20", "1200000"]);
    }
}
