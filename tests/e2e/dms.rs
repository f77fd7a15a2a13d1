//! Games that are played in a member's DMs.

use crate::support::{ANN, BOB, CAT, Stage, assert_has};

#[test]
fn a_dm_says_which_game_it_is_and_takes_show_and_quit() {
    Stage::on_each_database(|stage| {
        let (room, dm) = (stage.room(), stage.dm(BOB));
        room.challenge(ANN, "/morra", BOB);
        room.press(BOB, "Use DMs");
        let picker = dm.picker(BOB, 1);
        assert!(picker.content.starts_with("✋ Your move · Morra against Ann\n"), "{}", picker.content);
        assert_has(&picker.text(), &format!("<#{}>", room.id));
        dm.throw(BOB, 1, 1, 3);
        dm.command(BOB, "/game show").privately("You have moved");
        room.throw(ANN, 1, 2, 7);
        assert_has(&dm.picker(BOB, 2).text(), "Score: Bob 1 · Ann 0");
        dm.command(BOB, "/game show").privately("How many fingers");

        dm.command(BOB, "/game quit").privately("You have resigned");
        room.see("Ann wins!");
        let ending = dm.see("Game over · Morra against Ann");
        assert!(
            ending
                .controls()
                .any(|it| it["url"].as_str().is_some_and(|url| url.ends_with(&room.id.to_string())))
        );
    });
}

#[test]
fn a_quit_that_could_mean_two_games_ends_neither() {
    let stage = Stage::running();
    for rival in [ANN, CAT] {
        let room = stage.room();
        room.challenge(rival, "/morra", BOB);
        room.press(BOB, "Use DMs");
        stage.dm(BOB).see(format!("Morra against {rival}"));
    }
    stage.dm(BOB).command(BOB, "/game quit").privately("several games");
}

#[test]
fn nobody_is_invited_to_parlors_own_dm() {
    let stage = Stage::running();
    let dm = stage.dm(ANN);
    dm.command(ANN, format!("/bunco opponent:{BOB}")).privately("Nobody else can see this DM");
    let board = dm.command(ANN, "/morra players:3").publicly("Computer 2");
    assert!(board.choice("Throw").is_some());
}
