//! A review of Beat That, or of a daily.

use crate::games::beat_that::aim::Aim;
use crate::games::beat_that::number::Number;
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
        nothing_to_review: None,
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
        (loss > 0.0).then(|| say!(formatter, "review-cost-a-round", amount = formatter.amount(loss))),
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
    let within = |column| lesson::within(formatter, column);
    let put = say!(formatter, "review-put", die = die.pips(), place = within(column));
    let key = match aim {
        _ if loss == 0.0 => return put,
        Aim::Highest => "review-higher",
        Aim::Lowest => "review-lower",
        Aim::Target(_) => "review-closer",
    };
    format!(
        "{put} {}",
        capitalized(&say!(formatter, key, place = within(best), amount = formatter.amount(loss)))
    )
}

fn arrangement(formatter: Formatter<'_>, round: &ReviewedRound, made: Number) -> String {
    let loss = round.loss();
    let best = round.aim.best(&made.faces()).to_string();
    let words = match loss > 0.0 {
        true => say!(formatter, "review-better-order", best = best, amount = formatter.amount(loss)),
        false => say!(formatter, "review-best-order"),
    };
    marked(loss, words)
}

fn capitalized(sentence: &str) -> String {
    let mut letters = sentence.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::beat_that::number::Column;
    use crate::games::beat_that::solver::Solver;
    use crate::screens::language::Language;
    use crate::testing::games::faces;

    #[test]
    fn a_misplaced_die_is_told_with_its_cost() {
        let aim = Aim::Target(Number::any(3500));
        let judged = Placement::judge(&mut Solver::default(), aim, &[None; 4], faces(&[3])[0], Column(1));
        assert_eq!(
            placement(Formatter::plain(Language::default()), aim, judged.unwrap()),
            "You put the 3 in the tens. In the thousands it would have left you about 789 closer, on average."
        );
        let amounts = |code| {
            [0.2, 4.25, 20.0, 99.999, 1500.4, 4_100_000.0]
                .map(|it| Formatter::plain(Language::find(code).unwrap()).amount(it))
        };
        assert_eq!(amounts("en-US"), ["0.2", "4.25", "20", "100", "1500", "4,100,000"]);
        assert_eq!(amounts("de"), ["0,2", "4,25", "20", "100", "1500", "4.100.000"]);
    }
}
