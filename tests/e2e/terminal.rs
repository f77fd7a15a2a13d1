//! `parlor play`, word for word. In a script, «» marks what is typed.

use std::fs::{self, File};

use crate::support::{Run, Stage};

fn play(arguments: &str, typed: &str) -> Run {
    let stage = Stage::empty();
    fs::write(stage.path("typed"), typed).expect("a file");
    let keyboard = File::open(stage.path("typed")).expect("the file just written");
    let run = stage.run(
        stage.parlor().env_remove("DISCORD_TOKEN").arg("play").args(arguments.split(' ')).stdin(keyboard),
    );
    assert!(!stage.path("parlor.db").exists(), "the terminal needs no database");
    run
}

/// A pipe does not echo, so neither an answer nor its newline is in the output.
#[track_caller]
fn assert_plays(arguments: &str, script: &str) {
    let (mut printed, mut typed) = (String::new(), String::new());
    for line in script.lines() {
        match line.split_once('«') {
            Some((question, answer)) => {
                printed += question;
                typed += &answer.replace('»', "\n");
            }
            None => printed += &format!("{line}\n"),
        }
    }
    assert_eq!(play(arguments, &typed).succeeds().output, printed);
}

#[test]
fn beat_that_arranges_the_dice_and_counts_the_rounds() {
    assert_plays(
        "beatthat --rolls 3,6,6,2,4,4,4,4,1,2,1,3,5,1,2,5,2,3,6,6",
        include_str!("scripts/beat_that.txt"),
    );
}

#[test]
fn arranging_explains_place_value_and_asks_again_for_other_dice() {
    let arguments = "beatthat --mode arrange --rounds 1 --rolls 3,6,5,1";
    assert_plays(arguments, include_str!("scripts/beat_that_arrange.txt"));
}

#[test]
fn placing_takes_one_die_at_a_time_and_refuses_a_full_column() {
    let arguments = "beatthat --mode place --dice 3 --rounds 1 --goal lowest --rolls 4,1,6,3,5,2";
    assert_plays(arguments, include_str!("scripts/beat_that_place.txt"));
}

#[test]
fn bunco_scores_each_bonus_and_takes_answers_in_any_case() {
    let rolls = "1,4,2,3,2,2,6,5,5,5,1,1,3,6,4,4,5,2,6,6,6,1,3,5,4,2,3,6";
    assert_plays(&format!("bunco --rolls {rolls}"), include_str!("scripts/bunco.txt"));
}

#[test]
fn morra_goes_to_three_points_and_asks_again_after_a_bad_answer() {
    assert_plays("morra", include_str!("scripts/morra.txt"));
}

#[test]
fn running_out_of_input_or_dice_and_bad_options_are_clear_errors() {
    play("morra", "1\n2\n").fails().saying("input ended");
    play("beatthat --rolls 1,2,3", "").fails().saying("--rolls ran out");
    let cut_short =
        play("beatthat --mode arrange --rolls 3,6,5,1", "63\n51\n").fails().saying("--rolls ran out");
    assert!(cut_short.output.contains("This Round!"), "{}", cut_short.output);
    play("bunco --rolls 1,7", "").fails().saying("--rolls");
    play("beatthat --dice 8", "").fails().saying("2 to 7");
}

#[test]
fn a_projector_draws_the_dice_waits_for_each_roll_and_lets_the_computer_play() {
    let arguments =
        "beatthat --projector --mode place --goal closest --computer sharp --rounds 1 --rolls 3,5,6,3,3,4";
    let output = play(arguments, "\n\nones\n\n\n\n").succeeds().output;
    insta::assert_snapshot!(output);
    play(arguments, "\n\nones\n").fails().saying("input ended");
    play("beatthat --goal closest --dice 6", "").fails().saying("2 to 5");
}
