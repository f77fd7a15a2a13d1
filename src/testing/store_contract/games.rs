//! Rooms, the archive and ratings.

use super::*;
use crate::basics::name::Name;
use crate::basics::place::ThreadMode;
use crate::basics::preferences::{PreferenceChange, Preferences};
use crate::games::ending::Verdict::{Lost, Won};
use crate::screens::language::Language;
use crate::table::Occupant;
use crate::table::clock::TurnLength;

async fn state(store: &Store, channel: u64) -> Option<String> {
    store.rooms().find(ChannelId(channel)).await.unwrap().map(|room| room.state)
}

#[tokio::test]
async fn a_commit_from_a_stale_copy_stores_nothing() {
    on_each_database("stale", async |store| {
        store.rooms().commit(&commit(1, None, 10, "first")).await.unwrap();
        store.rooms().commit(&commit(1, Some(10), u64::MAX, "'); DROP TABLE rooms; --é")).await.unwrap();
        for expected in [None, Some(10)] {
            let finished = vec![finished(5, "bunco", &[(ANN, Won)])];
            assert_eq!(
                store.rooms().commit(&Commit { finished, ..commit(1, expected, 12, "stale") }).await,
                Err(StoreError::Conflict)
            );
        }
        let expected = RoomRow {
            server: Some(ServerId(1)),
            version: RowVersion(u64::MAX),
            state: "'); DROP TABLE rooms; --é".into(),
            history: None,
        };
        assert_eq!(store.rooms().find(ChannelId(1)).await, Ok(Some(expected)));
        assert_eq!(store.archive().find(GameId(5)).await, Ok(None));
    })
    .await;
}

#[tokio::test]
async fn progress_updates_apply_only_to_the_state_that_they_were_made_for() {
    on_each_database("updates", async |store| {
        for channel in 1..=4 {
            store.rooms().commit(&commit(channel, None, 10, "old")).await.unwrap();
        }
        let update = |channel, version, state: Option<&str>| ProgressUpdate {
            channel: ChannelId(channel),
            version: RowVersion(version),
            state: state.map(String::from),
        };
        let updates =
            [update(1, 10, Some("new")), update(2, 9, Some("new")), update(3, 10, None), update(4, 9, None)];
        store.rooms().save_progress(&updates).await.unwrap();
        for (channel, expected) in (1..).zip([Some("new"), Some("old"), None, Some("old")]) {
            assert_eq!(state(store, channel).await.as_deref(), expected);
        }
    })
    .await;
}

#[tokio::test]
async fn a_damaged_row_is_set_aside_until_it_expires_or_its_member_is_forgotten() {
    on_each_database("aside", async |store| {
        let set_aside = async |channel, state: &str| {
            store.rooms().commit(&commit(channel, None, 1, state)).await.unwrap();
            let replace =
                |expected| Commit { sets_aside: Some(START), ..commit(channel, Some(expected), 2, "new") };
            assert_eq!(store.rooms().commit(&replace(9)).await, Err(StoreError::Conflict));
            store.rooms().commit(&replace(1)).await.unwrap();
        };
        set_aside(1, &format!("scribble {ANN}")).await;
        set_aside(2, "scrawl").await;
        store
            .rooms()
            .commit(&Commit { newcomers: vec![BOB, ANN], ..commit(3, None, 1, "only Ann's name") })
            .await
            .unwrap();
        store
            .rooms()
            .commit(&Commit { sets_aside: Some(START), ..commit(3, Some(1), 2, "new") })
            .await
            .unwrap();
        assert_eq!(store.states_set_aside().await, [&format!("scribble {ANN}"), "scrawl", "only Ann's name"]);
        store.members().forget(ANN).await.unwrap();
        store.archive().expire(START).await.unwrap();
        assert_eq!(store.states_set_aside().await, ["scrawl"]);
        store.archive().expire(START + DAY).await.unwrap();
        assert_eq!(store.states_set_aside().await, [""; 0]);
    })
    .await;
}

#[tokio::test]
async fn rooms_are_found_by_page_by_server_and_by_member() {
    on_each_database("finding", async |store| {
        for channel in [1, 3, 2] {
            store.rooms().commit(&commit(channel, None, 1, "")).await.unwrap();
        }
        store
            .rooms()
            .commit(&Commit { newcomers: vec![ANN, BOB], ..commit(4, None, 1, "[1000001]") })
            .await
            .unwrap();
        let page = store.rooms().after(ChannelId(1), 2).await.unwrap();
        assert_eq!(page.iter().map(|(channel, _)| channel.0).collect::<Vec<_>>(), [2, 3]);
        assert_eq!(store.rooms().in_server(ServerId(1)).await, Ok(vec![ChannelId(1), ChannelId(3)]));
        assert_eq!(store.rooms().naming(ANN).await, Ok(vec![ChannelId(4)]));

        // The state names Ann, as it would if she had begun a game just as she was forgotten.
        for (member, left) in [(ANN, vec![ChannelId(4)]), (BOB, vec![])] {
            store.members().forget(member).await.unwrap();
            assert_eq!(store.rooms().naming(member).await, Ok(left));
        }
        let removal = ProgressUpdate { channel: ChannelId(4), version: RowVersion(1), state: None };
        store.rooms().save_progress(&[removal]).await.unwrap();
        assert_eq!(store.rooms().naming(ANN).await, Ok(vec![]));
    })
    .await;
}

#[tokio::test]
async fn finished_games_are_kept_until_they_expire() {
    on_each_database("archive", async |store| {
        let games = [1, 2, 3].map(|id| finished(id, "morra", &[(BOB, Lost), (ANN, Won)]));
        let solo = finished(4, "bunco", &[(ANN, Won)]);
        for game in games.iter().chain([&solo]) {
            save(store, game.clone()).await.unwrap();
        }
        let seats = vec![Occupant::Member(ANN), Occupant::Computer];
        assert_eq!(
            store.archive().find(solo.id).await,
            Ok(Some(ArchivedGame { record: solo.record, seats }))
        );
        let morra = GameCommand::named("morra").unwrap();
        let latest: Vec<_> = games[1..].iter().map(|game| (game.record.clone(), Seat(1))).collect();
        assert_eq!(store.archive().recent(SCOPE, ANN, morra, 2).await, Ok(latest.clone()));
        assert_eq!(store.archive().recent(ScopeId(8), ANN, morra, 2).await, Ok(Vec::new()));
        assert_eq!(store.archive().expire(games[1].ended).await, Ok(1));
        assert_eq!(store.archive().find(games[0].id).await, Ok(None));
        assert_eq!(store.archive().recent(SCOPE, ANN, morra, 9).await, Ok(latest));
    })
    .await;
}

#[tokio::test]
async fn two_games_cannot_build_on_the_same_rating() {
    on_each_database("race", async |store| {
        let first = rated(store, finished(1, "morra", &[(ANN, Won), (BOB, Lost)])).await;
        let second = finished(2, "morra", &[(ANN, Won), (CLEO, Lost)]);
        let raced = rated(store, second.clone()).await;
        save(store, first.clone()).await.unwrap();
        assert_eq!(save(store, raced).await, Err(StoreError::Conflict));
        assert_eq!(state(store, 2).await, None);
        let second = rated(store, second).await;
        save(store, second.clone()).await.unwrap();
        let points = |game: &FinishedGame, seat: usize| game.participants[seat].rating.unwrap().points();
        // Weng-Lin gives two newcomers 25 ± 2.635, which is shown 40 times over.
        assert_eq!([points(&first, 0), points(&first, 1)], [1105, 895]);
        assert!(points(&second, 0) > 1105);
    })
    .await;
}

#[tokio::test]
async fn two_games_of_luck_cannot_take_the_same_place_in_the_daily_limit() {
    on_each_database("limit", async |store| {
        for (id, name) in [(1, "beatthat"), (3, "bunco-night")] {
            let game = async |id| rated(store, finished(id, name, &[(ANN, Won), (BOB, Lost)])).await;
            let (first, raced) = (game(id).await, game(id + 1).await);
            save(store, first).await.unwrap();
            assert_eq!(save(store, raced).await, Err(StoreError::Conflict));
            save(store, game(id + 1).await).await.unwrap();
        }
    })
    .await;
}

#[tokio::test]
async fn the_same_players_are_rated_three_times_a_day() {
    on_each_database("daily", async |store| {
        let a_day_later = DAY.as_millis() as u64 + 1;
        let mut were_rated = Vec::new();
        for (id, rival) in [(1, BOB), (2, BOB), (3, BOB), (4, BOB), (5, CLEO), (a_day_later, BOB)] {
            let game = rated(store, finished(id, "morra", &[(rival, Lost), (ANN, Won)])).await;
            were_rated.push(game.participants[1].rating.is_some());
            save(store, game).await.unwrap();
        }
        assert_eq!(were_rated, [true, true, true, false, true, true]);
    })
    .await;
}

#[tokio::test]
async fn the_daily_limit_counts_every_game_and_outlasts_a_forgotten_rival() {
    on_each_database("alt", async |store| {
        let play = async |id, game, losers: &[MemberId]| {
            let results: Vec<_> = losers.iter().map(|it| (*it, Lost)).chain([(ANN, Won)]).collect();
            let game = rated(store, finished(id, game, &results)).await;
            save(store, game.clone()).await.unwrap();
            game.is_ranked
        };
        for (id, game) in (1..).zip(["beatthat", "morra", "bunco-duel", "beatthat"]) {
            assert_eq!(play(id, game, &[BOB]).await, id <= 3);
        }
        store.members().forget(BOB).await.unwrap();
        assert!(!play(5, "morra", &[BOB]).await && !play(6, "morra", &[CLEO]).await);
        assert!(play(7, "morra", &[BOB, CLEO]).await);
    })
    .await;
}

#[tokio::test]
async fn each_process_has_its_own_stretches_of_uptime() {
    on_each_database("uptime", async |store| {
        for (shard, began, ended) in [(0, 50, 60), (0, 10, 20), (0, 50, 70), (4, 10, 90)] {
            store.uptime().save(shard, Moment(began)..Moment(ended)).await.unwrap();
        }
        assert_eq!(
            store.uptime().stretches(0).await,
            Ok(vec![Moment(10)..Moment(20), Moment(50)..Moment(70)])
        );
    })
    .await;
}

#[tokio::test]
async fn each_server_has_its_own_settings() {
    on_each_database("settings", async |store| {
        let german = ServerSettings {
            language: Language::find("de"),
            chosen_zone: "Europe/Berlin".parse().ok(),
            ..ServerSettings::default()
        };
        let quick = ServerSettings {
            turn: TurnLength::new(30),
            threads: ThreadMode::Never,
            ..ServerSettings::default()
        };
        for settings in [german, quick, ServerSettings::default()] {
            store.settings().save(ServerId(1), settings.clone()).await.unwrap();
            assert_eq!(store.settings().find(ServerId(1)).await, Ok(settings));
            assert_eq!(store.settings().find(ServerId(2)).await, Ok(ServerSettings::default()));
        }
    })
    .await;
}

#[tokio::test]
async fn the_latest_name_is_kept_only_beside_results() {
    on_each_database("names", async |store| {
        let [first, second, third] = ["Ann", "'); DROP TABLE names; --\0", "%é"].map(Name::new);
        store.members().save_name(SCOPE, ANN, &first).await.unwrap();
        assert_eq!(store.members().name(SCOPE, ANN).await, Ok(None));
        for (id, name) in [(1, &first), (2, &second)] {
            let mut game = finished(id, "morra", &[(ANN, Won), (BOB, Lost)]);
            game.participants.iter_mut().for_each(|it| it.name = Some(name.clone()));
            game.participants[1].placing = None;
            save(store, game).await.unwrap();
        }
        assert_eq!(store.members().name(SCOPE, ANN).await, Ok(Some(second.clone())));
        assert_eq!(store.members().name(ScopeId(8), ANN).await, Ok(None));
        store.members().save_name(SCOPE, ANN, &third).await.unwrap();
        assert_eq!(store.members().name(SCOPE, ANN).await, Ok(Some(third.clone())));

        store.members().forget(ANN).await.unwrap();
        store.members().save_name(SCOPE, ANN, &third).await.unwrap();
        assert_eq!(store.members().name(SCOPE, ANN).await, Ok(None));
        for (before, bobs) in [(2, Some(second)), (3, None)] {
            store.archive().expire(Moment(START.0 + before)).await.unwrap();
            assert_eq!(store.members().name(SCOPE, BOB).await, Ok(bobs), "his games were all void");
        }
    })
    .await;
}

#[tokio::test]
async fn a_change_of_one_preference_leaves_the_other_until_both_are_forgotten() {
    on_each_database("preferences", async |store| {
        for (reminders, dms, expected) in
            [(None, Some(true), (true, true)), (Some(false), None, (false, true))]
        {
            store.members().change_preferences(ANN, PreferenceChange { reminders, dms }).await.unwrap();
            assert_eq!(store.members().preferences(ANN).await.map(|it| (it.reminders, it.dms)), Ok(expected));
        }
        assert_eq!(store.members().preferences(BOB).await, Ok(Preferences::default()));
        store.members().forget(ANN).await.unwrap();
        assert_eq!(store.members().preferences(ANN).await, Ok(Preferences::default()));
    })
    .await;
}

#[tokio::test]
async fn a_history_stays_until_it_is_replaced_or_its_room_goes() {
    on_each_database("history", async |store| {
        let with = |history: &str, commit| Commit { history: Some(history.to_owned()), ..commit };
        let history = async || store.rooms().after(ChannelId(0), 1).await.unwrap().remove(0).1.history;
        store.rooms().commit(&with("first", commit(1, None, 1, ""))).await.unwrap();
        store.rooms().commit(&commit(1, Some(1), 2, "")).await.unwrap();
        assert_eq!(
            store.rooms().commit(&with("stale", commit(1, Some(1), 3, ""))).await,
            Err(StoreError::Conflict)
        );
        assert_eq!(history().await.as_deref(), Some("first"));
        store.rooms().commit(&with("second", commit(1, Some(2), 3, ""))).await.unwrap();
        assert_eq!(
            store.rooms().find(ChannelId(1)).await.unwrap().unwrap().history.as_deref(),
            Some("second")
        );
        let removal = ProgressUpdate { channel: ChannelId(1), version: RowVersion(3), state: None };
        store.rooms().save_progress(&[removal]).await.unwrap();
        store.rooms().commit(&commit(1, None, 4, "")).await.unwrap();
        assert_eq!(history().await, None);
    })
    .await;
}

#[tokio::test]
async fn two_results_of_one_member_in_one_commit_both_count() {
    on_each_database("two_results", async |store| {
        let finished = [5, 6].map(|id| finished(id, "bunco", &[(ANN, Won)])).to_vec();
        store.rooms().commit(&Commit { finished, ..commit(1, None, 1, "") }).await.unwrap();
        assert_eq!(store.reports().stats(SCOPE, ANN, None, ANN).await.unwrap().totals.tally.won, 2);
    })
    .await;
}

#[tokio::test]
async fn processes_take_turns_to_identify_in_each_bucket() {
    on_postgres("identifies", async |store| {
        let mut turns = Vec::new();
        for (bucket, spacing) in [(0, DAY), (0, DAY), (1, DAY), (0, std::time::Duration::ZERO)] {
            turns.push(store.take_identify_turn(bucket, spacing).await.unwrap());
        }
        assert_eq!(turns, [true, false, true, true]);
    })
    .await;
}
