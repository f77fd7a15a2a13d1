//! Statistics, leaderboards and privacy.

use super::*;
use crate::games::ending::Verdict::{Lost, Tied, Won};
use crate::standings::period::Period;
use crate::standings::{Tally, Totals};
use crate::table::Occupant;

pub(super) fn query(game: Option<&str>, period: Period, page: u16, asker: MemberId) -> LeaderboardQuery {
    LeaderboardQuery { game: game.and_then(|name| name.parse().ok()), period, page, asker }
}

#[tokio::test]
async fn totals_count_streaks_and_rivals_and_outlive_the_games() {
    on_each_database("totals", async |store| {
        let morra = [(Won, Lost), (Won, Lost), (Tied, Tied), (Won, Lost), (Lost, Won), (Won, Lost)];
        for (id, (ann, bob)) in (1..).zip(morra) {
            save(store, finished(id, "morra", &[(ANN, ann), (BOB, bob)])).await.unwrap();
        }
        for id in [7, 8] {
            save(store, finished(id, "bunco", &[(ANN, Won)])).await.unwrap();
        }
        let mut void = finished(9, "morra", &[(ANN, Lost)]);
        void.participants[0].placing = None;
        save(store, void).await.unwrap();

        let stats = store.reports().stats(SCOPE, ANN, GameCommand::named("morra"), BOB).await.unwrap();
        let tally = Tally { won: 4, lost: 1, tied: 1 };
        assert_eq!(
            (stats.totals, stats.against_asker),
            (Totals { tally, streak: 1, best_streak: 2, feats: 6, rounds_won: 0 }, tally)
        );
        assert_eq!(stats.history.iter().map(|it| it.verdict).collect::<Vec<_>>(), morra.map(|(ann, _)| ann));
        assert_eq!(store.reports().stats(ScopeId(8), ANN, None, BOB).await, Ok(Stats::default()));

        assert_eq!(store.archive().expire(START + DAY * 40).await, Ok(9));
        let stats = store.reports().stats(SCOPE, ANN, None, CLEO).await.unwrap();
        assert_eq!(
            stats.totals,
            Totals { tally: Tally { won: 6, ..tally }, streak: 3, best_streak: 3, feats: 8, rounds_won: 0 }
        );
        assert_eq!((stats.against_asker, stats.history), (Tally::default(), Vec::new()));
        assert_eq!(store.archive().expire(START + DAY * 99).await, Ok(0));
        let periods: Vec<_> = store
            .reports()
            .personal_data(ANN)
            .await
            .unwrap()
            .leaderboards
            .into_iter()
            .map(|it| it.period)
            .collect();
        assert_eq!(periods.iter().filter(|it| !it.starts_with("year-")).collect::<Vec<_>>(), ["all", "all"]);
    })
    .await;
}

#[tokio::test]
async fn a_leaderboard_ranks_wins_against_members_in_pages_with_shared_places() {
    on_each_database("wins", async |store| {
        for (id, winner) in (1..).zip([1, 1, 1, 2, 2].into_iter().chain(3..=11)) {
            save(store, finished(id, "beatthat", &[(MemberId(winner), Won), (ANN, Lost)])).await.unwrap();
        }
        save(store, finished(99, "bunco", &[(BOB, Won)])).await.unwrap();
        let places = async |query, now| {
            let leaderboard =
                store.reports().leaderboard(SCOPE, query, Zone::default().date(now)).await.unwrap();
            (
                leaderboard.entries.iter().map(|it| it.place).collect::<Vec<_>>(),
                leaderboard.has_more,
                leaderboard.own.map(|it| it.place),
            )
        };
        assert_eq!(
            places(query(None, Period::Week, 0, ANN), START).await,
            (vec![1, 2, 3, 3, 3, 3, 3, 3, 3, 3], true, None)
        );
        assert_eq!(
            places(query(None, Period::Month, 1, MemberId(2)), START).await,
            (vec![3], false, Some(2))
        );
        assert_eq!(places(query(None, Period::Week, 0, ANN), START + DAY * 7).await, (vec![], false, None));
        assert_eq!(places(query(Some("bunco"), Period::All, 0, BOB), START).await, (vec![], false, None));
    })
    .await;
}

#[tokio::test]
async fn a_win_stays_in_the_week_of_its_day_when_the_zone_changes() {
    on_each_database("zones", async |store| {
        // Monday has begun in Auckland, and not in Honolulu.
        let now = Moment(1_799_020_800_000);
        let [east, west] = ["Pacific/Auckland", "Pacific/Honolulu"].map(|it| it.parse::<Zone>().unwrap());
        for (id, zone, winner) in [(1, &east, ANN), (2, &west, BOB)] {
            let game = finished(id, "beatthat", &[(winner, Won), (CLEO, Lost)]);
            save(store, FinishedGame { ended: now, day: zone.date(now), ..game }).await.unwrap();
        }
        let listed = async |period, now| {
            let board = store
                .reports()
                .leaderboard(SCOPE, query(None, period, 0, ANN), west.date(now))
                .await
                .unwrap();
            board.entries.iter().map(|entry| entry.member.id).collect::<Vec<_>>()
        };
        assert_eq!(listed(Period::Week, now).await, [BOB]);
        assert_eq!(listed(Period::Week, now + DAY).await, [ANN]);
        assert_eq!(listed(Period::Month, now).await, [BOB, ANN]);
    })
    .await;
}

#[tokio::test]
async fn settled_ratings_come_first_then_wins_and_nobody_without_a_win() {
    on_each_database("ratings", async |store| {
        let dan = MemberId(4);
        let games = [
            (BOB, ANN),
            (BOB, ANN),
            (BOB, ANN),
            (CLEO, ANN),
            (CLEO, ANN),
            (dan, CLEO),
            (dan, CLEO),
            (dan, CLEO),
        ];
        for (id, (winner, loser)) in (1..).zip(games).chain([(9, (dan, BOB))]) {
            let game = finished(id, "morra", &[(winner, Won), (loser, Lost)]);
            save(store, rated(store, game).await).await.unwrap();
        }
        let order = async |period| {
            let leaderboard = store
                .reports()
                .leaderboard(SCOPE, query(Some("morra"), period, 0, ANN), Zone::default().date(START))
                .await
                .unwrap();
            leaderboard.entries.iter().map(|it| (it.member.id, it.rating.is_some())).collect::<Vec<_>>()
        };
        assert_eq!(order(Period::All).await, [(CLEO, true), (dan, false), (BOB, false)]);
        assert_eq!(order(Period::Week).await, [(dan, false), (BOB, false), (CLEO, false)]);
    })
    .await;
}

#[tokio::test]
async fn forgetting_a_member_leaves_their_opponents_totals() {
    on_each_database("forget", async |store| {
        save(store, rated(store, finished(1, "morra", &[(ANN, Won), (BOB, Lost)])).await).await.unwrap();
        let export = async |member| {
            crate::basics::json::compact(&store.reports().personal_data(member).await.unwrap())
        };
        assert!(
            export(ANN).await.contains(r#""verdict":"won""#) && !export(ANN).await.contains(&BOB.to_string())
        );
        store.members().forget(ANN).await.unwrap();
        assert_eq!(
            export(ANN).await,
            crate::basics::json::compact(&PersonalData {
                member: ANN.to_string(),
                ..PersonalData::default()
            })
        );
        let stats = store.reports().stats(SCOPE, BOB, None, ANN).await.unwrap();
        assert_eq!(
            (stats.totals.tally.lost, stats.ratings.len(), stats.against_asker),
            (1, 1, Tally::default())
        );
        assert_eq!(
            store.archive().find(GameId(1)).await.unwrap().unwrap().seats,
            [Occupant::Forgotten, Occupant::Member(BOB)]
        );
    })
    .await;
}

#[tokio::test]
async fn a_member_with_more_games_and_rivals_than_one_batch_is_forgotten_from_both_sides() {
    on_each_database("forget_many", async |store| {
        let games = (1..=450).map(|id| finished(id, "morra", &[(ANN, Won), (MemberId(id), Lost)])).collect();
        store.rooms().commit(&Commit { finished: games, ..commit(1, None, 1, "") }).await.unwrap();
        store.members().forget(ANN).await.unwrap();
        for id in [1, 200, 201, 450] {
            let stats = store.reports().stats(SCOPE, MemberId(id), None, ANN).await.unwrap();
            assert_eq!((stats.totals.tally.lost, stats.against_asker), (1, Tally::default()));
            assert_eq!(
                store.archive().find(GameId(id)).await.unwrap().unwrap().seats[0],
                Occupant::Forgotten
            );
        }
    })
    .await;
}

#[tokio::test]
async fn a_report_agrees_with_itself_while_results_are_stored() {
    const GAMES: u32 = 40;
    on_each_database("snapshots", async |store| {
        let play = async {
            for id in 1..=GAMES {
                save(store, finished(id.into(), "morra", &[(ANN, Won), (BOB, Lost)])).await.unwrap();
            }
        };
        let read = async {
            let mut won = 0;
            while won < GAMES {
                let stats = store.reports().stats(SCOPE, ANN, None, BOB).await.unwrap();
                won = stats.totals.tally.won;
                assert_eq!((stats.against_asker.won, stats.history.len() as u32), (won, won));
                let all = query(None, Period::All, 0, ANN);
                let board =
                    store.reports().leaderboard(SCOPE, all, Zone::default().date(START)).await.unwrap();
                assert_eq!(board.entries.first(), board.own.as_ref());
                let export = store.reports().personal_data(ANN).await.unwrap();
                assert_eq!(export.totals.first().map_or(0, |it| it.tally.won), export.games.len() as u32);
            }
        };
        tokio::join!(play, read);
    })
    .await;
}
