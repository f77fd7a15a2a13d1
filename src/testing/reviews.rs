//! Reviews of games whose dice are known.

use super::games::{seed, typed};
use crate::games::beat_that::number::Column;
use crate::games::beat_that::{self, BeatThat};
use crate::games::bunco::solo::Bunco;
use crate::games::bunco::{self, Choice};
use crate::games::record::{Input, Record};
use crate::games::registry::Variant;
use crate::games::review::{Luck, Part};
use crate::games::{Player, Seat};

/// Both seats are played by `choose`, or by the computer where that gives nothing.
fn played(game: &str, options: &str, number: u64, choose: impl Fn(Seat, usize) -> Option<String>) -> Record {
    let mut record = Record::new(Variant::named(game).unwrap(), typed(options), seed(number));
    record.players = smallvec::smallvec![Player::Member, Player::Computer];
    loop {
        let play = record.replay().unwrap();
        let Some(wait) = play.waits().pop() else { return record };
        let own = record
            .inputs
            .iter()
            .filter(|it| matches!(it, Input::Move(seat, _) if *seat == wait.seat))
            .count();
        let chosen = choose(wait.seat, own).map(|choice| Input::Move(wait.seat, choice.into()));
        record.inputs.extend(chosen.or_else(|| play.computer_input(&record.seed, &[])));
    }
}

fn left_to_right(number: u64) -> Record {
    let choose = |seat, made: usize| (seat == Seat(0)).then(|| format!("column-{}", 2 - made % 2));
    played("beatthat", "mode:place dice:3 goal:closest level:sharp", number, choose)
}

fn review(record: &Record, seat: u8) -> beat_that::review::Review {
    beat_that::review::Review::of(&Part::<BeatThat>::of(record, Seat(seat)).unwrap())
}

#[test]
fn sharp_is_never_faulted_and_luck_cuts_both_ways_evenly() {
    let reviews: Vec<_> = (0..200).map(left_to_right).map(|it| [review(&it, 0), review(&it, 1)]).collect();
    assert!(reviews.iter().all(|[_, sharp]| sharp.loss_a_round() == 0.0 && sharp.rounds.len() == 5));
    assert!(reviews.iter().filter(|[careless, _]| careless.loss_a_round() > 0.0).count() > 190);
    for seat in [0, 1] {
        let count = |luck| reviews.iter().filter(|both| both[seat].luck() == luck).count();
        assert!([Luck::Good, Luck::Average, Luck::Bad].into_iter().all(|luck| count(luck) > 30), "{seat}");
    }
}

#[test]
fn a_placement_is_judged_alike_whatever_dice_came_after_it() {
    let mut seen = std::collections::BTreeMap::new();
    let mut repeats = 0;
    for round in (0..200).map(left_to_right).flat_map(|record| review(&record, 0).rounds) {
        let first = round.placements[0];
        assert_eq!(first.column, Column(2));
        if let Some((earlier, made)) = seen.insert((round.aim.point(), first.die), (first, round.made)) {
            assert_eq!(first, earlier);
            repeats += usize::from(made != round.made);
        }
    }
    assert!(repeats > 100, "{repeats}");
}

#[test]
fn a_round_that_was_left_unfinished_has_no_number() {
    let mut record = left_to_right(1);
    let third =
        (0..).zip(&record.inputs).filter(|(_, it)| matches!(it, Input::Move(Seat(0), _))).nth(2).unwrap().0;
    record.inputs.truncate(third + 1);
    record.inputs.push(Input::Quit(Seat(0)));
    let rounds = review(&record, 0).rounds;
    assert_eq!(
        rounds.iter().map(|it| (it.placements.len(), it.made.is_some())).collect::<Vec<_>>(),
        [(2, true), (1, false)]
    );
}

#[test]
fn solo_bunco_faults_exactly_the_rolls_that_were_worth_a_stop() {
    for number in 0..100 {
        let record = played("bunco", "", number, |_, _| Some(Choice::Continue.to_string()));
        let review = bunco::review::OddsReview::solo(&Part::<Bunco>::of(&record, Seat(0)).unwrap());
        assert_eq!(review.choices.len(), 5);
        for (choice, worth_a_stop) in review.choices.iter().zip([10, 10, 10, 9, 8]) {
            assert_eq!(choice.loss() > 0.0, choice.roll.score() >= worth_a_stop, "{choice:?}");
        }
    }
}
