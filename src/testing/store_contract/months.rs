//! Nights, hidden members and champions.

use super::reports::query;
use super::*;
use crate::games::ending::Verdict::{Lost, Won};
use crate::standings::period::Period;
use crate::standings::{Subject, Tally, Totals};

async fn board(store: &Store, game: &str, period: Period, now: Moment) -> Vec<(u32, MemberId, u32)> {
    let query = query(Some(game), period, 0, ANN);
    let board = store.reports().leaderboard(SCOPE, query, Zone::default().date(now)).await.unwrap();
    board.entries.iter().map(|it| (it.place, it.member.id, it.wins)).collect()
}

async fn win_at_morra(store: &Store, winners: &[MemberId]) {
    for (id, winner) in (1..).zip(winners) {
        save(store, finished(id, "morra", &[(*winner, Won), (MemberId(9), Lost)])).await.unwrap();
    }
}

#[tokio::test]
async fn a_night_is_counted_apart_and_its_board_ranks_by_rounds() {
    on_each_database("nights", async |store| {
        for (id, verdicts, rounds) in [(1, [Won, Lost], [5, 4]), (2, [Lost, Won], [1, 3])] {
            let mut night = finished(id, "bunco-night", &[(ANN, verdicts[0]), (BOB, verdicts[1])]);
            night.participants.iter_mut().zip(rounds).for_each(|(it, won)| it.counts.rounds_won = won);
            save(store, rated(store, night).await).await.unwrap();
        }
        let stats = store.reports().stats(SCOPE, BOB, None, BOB).await.unwrap();
        let nights = Totals {
            tally: Tally { won: 1, lost: 1, tied: 0 },
            feats: 2,
            rounds_won: 7,
            ..Totals::default()
        };
        assert_eq!((stats.totals, stats.nights, stats.history), (Totals::default(), nights, Vec::new()));
        assert_eq!(board(store, "night", Period::Year, START).await, [(1, BOB, 7), (2, ANN, 6)]);
    })
    .await;
}

#[tokio::test]
async fn a_hidden_member_takes_no_place_and_keeps_their_stats() {
    on_each_database("hidden", async |store| {
        win_at_morra(store, &[ANN, ANN, BOB]).await;
        store.champions().set_hidden(SCOPE, ANN, true).await.unwrap();
        store.champions().set_hidden(ScopeId(8), BOB, true).await.unwrap();
        assert_eq!(board(store, "morra", Period::All, START).await, [(1, BOB, 1)]);
        let own =
            store.reports().leaderboard(SCOPE, query(None, Period::All, 0, ANN), Zone::default().date(START));
        assert!(own.await.unwrap().is_asker_hidden);
        assert_eq!(store.reports().stats(SCOPE, ANN, None, ANN).await.unwrap().totals.tally.won, 2);
        assert_eq!(store.reports().personal_data(ANN).await.unwrap().hidden_in, [SCOPE.to_string()]);
        store.champions().set_hidden(SCOPE, ANN, false).await.unwrap();
        assert_eq!(board(store, "morra", Period::All, START).await, [(1, ANN, 2), (2, BOB, 1)]);
    })
    .await;
}

#[tokio::test]
async fn a_months_champions_share_places_and_outlive_its_boards_until_they_are_forgotten() {
    on_each_database("champions", async |store| {
        win_at_morra(store, &[ANN, ANN, ANN, BOB, BOB, CLEO, CLEO, MemberId(4)]).await;
        let champions = async |now: Moment| {
            let months = store.champions().before(SCOPE, Zone::default().date(now)).await.unwrap();
            let all = months.iter().flat_map(|month| &month.champions);
            all.map(|it| (it.subject, it.place, it.member.id)).collect::<Vec<_>>()
        };
        let morra: Subject = "morra".parse().unwrap();
        let podium = [(morra, 1, ANN), (morra, 2, BOB), (morra, 2, CLEO)];
        assert_eq!(champions(START).await, []);
        assert_eq!(champions(START + DAY * 31).await, podium);
        assert_eq!(board(store, "morra", Period::LastMonth, START + DAY * 31).await.len(), 4);

        while store.archive().expire(START + DAY).await != Ok(0) {}
        assert_eq!(board(store, "morra", Period::Month, START).await, []);
        for days in [91, 4000] {
            assert_eq!(champions(START + DAY * days).await, podium);
        }
        assert_eq!(store.reports().personal_data(ANN).await.unwrap().months_as_champion.len(), 1);
        store.members().forget(ANN).await.unwrap();
        assert_eq!(champions(START + DAY * 91).await, [(morra, 1, BOB), (morra, 1, CLEO)]);
    })
    .await;
}

#[tokio::test]
async fn a_recount_makes_no_board_for_a_month_that_has_expired() {
    on_each_database("recount", async |store| {
        let day = Zone::default().date(START);
        let mut night = finished(1, "bunco-night", &[(ANN, Won), (BOB, Lost)]);
        save(store, night.clone()).await.unwrap();
        night.participants[0].counts.rounds_won = 4;
        store.recount().count(&[], &[night], day).await.unwrap();
        assert_eq!(board(store, "night", Period::Month, START).await, []);
        assert_eq!(board(store, "night", Period::All, START).await, [(1, ANN, 4)]);
    })
    .await;
}
