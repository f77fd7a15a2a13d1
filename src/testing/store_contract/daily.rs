//! The daily's rows.

use super::*;
use crate::basics::name::Name;
use crate::basics::name::NamedMember;
use crate::daily::{Calendar, Column, DailyPlayer, DailyTotals, Day, Streak, Try, UsedTry};
use crate::screens::language::Language;
use crate::standings::Subject;
use crate::standings::period::Period;
use crate::store::daily::PlayerChange;
use crate::store::digests::Digest;

fn finish(member: MemberId, version: u32, day: i32, points: u32) -> PlayerChange {
    let streak = Streak { length: version + 1, last: Day(day) };
    let attempt =
        Try { columns: vec![Column(2), Column(0)], points: Some(points), share_held_until: Try::SHARED };
    let player =
        DailyPlayer { version, totals: DailyTotals { finished: 1, points, streak, best_streak: 7 }, attempt };
    PlayerChange {
        scope: SCOPE,
        member,
        name: Name::new("Ann"),
        day: Day(day),
        player,
        finishes: true,
        servers_streak: Some(streak),
    }
}

#[tokio::test]
async fn a_try_is_stored_once_and_only_from_the_latest_copy() {
    on_each_database("daily_tries", async |store| {
        assert_eq!(
            [store.daily().secret(&seed(1)).await, store.daily().secret(&seed(2)).await],
            [Ok(seed(1)), Ok(seed(1))]
        );
        let first = finish(ANN, 0, 12, 17);
        store.daily().save_player(&first).await.unwrap();
        assert_eq!(store.daily().save_player(&finish(ANN, 0, 12, 20)).await, Err(StoreError::Conflict));
        assert_eq!(
            store.daily().player(SCOPE, ANN, Day(12)).await,
            Ok(DailyPlayer { version: 1, ..first.player.clone() })
        );
        assert_eq!(store.daily().player(SCOPE, ANN, Day(13)).await.unwrap().attempt, Try::default());
        for change in
            [finish(BOB, 0, 12, 17), finish(CLEO, 0, 12, 3), finish(ANN, 1, 13, 9), finish(BOB, 1, 13, 9)]
        {
            store.daily().save_player(&change).await.unwrap();
        }
        assert_eq!(store.daily().scores(SCOPE, Day(12), ANN).await, Ok(vec![(17, 2), (3, 1)]));
        let (best, count) = store.daily().finishers(SCOPE, Day(12), 1).await.unwrap();
        assert_eq!((best, count), (vec![(NamedMember { id: ANN, name: Some(first.name) }, 17)], 3));
        store.champions().set_hidden(SCOPE, ANN, true).await.unwrap();
        let (best, count) = store.daily().finishers(SCOPE, Day(12), 1).await.unwrap();
        assert_eq!((best[0].0.id, count), (BOB, 2));
        for (asker, best) in [(ANN, 2), (CLEO, 1)] {
            assert_eq!(store.daily().scores(SCOPE, Day(12), asker).await, Ok(vec![(17, best), (3, 1)]));
        }

        let calendar =
            Calendar { earliest: Day(13), excused: Some(Day(11)..=Day(13)), ..Calendar::default() };
        store.daily().save_calendar(SCOPE, &calendar).await.unwrap();
        assert_eq!(
            store.daily().calendar(SCOPE).await,
            Ok(Calendar { streak: Streak { length: 2, last: Day(13) }, ..calendar })
        );

        store.members().forget(ANN).await.unwrap();
        assert_eq!(store.daily().save_player(&finish(ANN, 2, 14, 9)).await, Err(StoreError::Conflict));
        assert_eq!(store.daily().player(SCOPE, ANN, Day(13)).await, Ok(DailyPlayer::default()));
        assert_eq!(store.daily().scores(SCOPE, Day(13), ANN).await, Ok(vec![(9, 1)]));
    })
    .await;
}

#[tokio::test]
async fn a_digest_that_was_moved_or_turned_off_is_not_advanced() {
    on_each_database("digests", async |store| {
        let (server, language) = (ServerId(7), Language::find("de").unwrap());
        let old = Digest::new(server, ChannelId(1), language, Day(1), START);
        let moved = Digest { channel: ChannelId(2), ..old.clone() };
        for digest in [&old, &moved] {
            store.digests().save(digest).await.unwrap();
        }
        store.digests().advance(&Digest { due: START + DAY, ..old }).await.unwrap();
        assert_eq!(
            [store.digests().due(START - DAY).await, store.digests().due(START).await],
            [Ok(vec![]), Ok(vec![server])]
        );
        let next = Digest {
            day: Day(2),
            due: START + DAY,
            looked: Day(3),
            quiet_posts: 2,
            refused_since: Some(START),
            ..moved
        };
        store.digests().advance(&next).await.unwrap();
        assert_eq!(store.digests().find(server).await, Ok(Some(next.clone())));
        store.digests().remove(next.channel).await.unwrap();
        store.digests().advance(&next).await.unwrap();
        assert_eq!(store.digests().find(server).await, Ok(None));
    })
    .await;
}

#[tokio::test]
async fn points_add_up_by_period_and_old_tries_expire_while_totals_stay() {
    on_each_database("daily_reports", async |store| {
        for change in [finish(ANN, 0, 31, 17), finish(ANN, 1, 32, 5), finish(BOB, 0, 32, 20)] {
            store.daily().save_player(&change).await.unwrap();
        }
        let board = async |period| {
            let query = LeaderboardQuery { game: Some(Subject::Daily), period, page: 0, asker: ANN };
            let entries = store.reports().leaderboard(SCOPE, query, Day(32).date()).await.unwrap().entries;
            entries.iter().map(|it| (it.member.id, it.wins)).collect::<Vec<_>>()
        };
        assert_eq!(board(Period::Week).await, [(ANN, 22), (BOB, 20)]);
        assert_eq!(board(Period::Month).await, [(BOB, 20), (ANN, 5)]);
        assert_eq!(store.reports().personal_data(ANN).await.unwrap().dailies[0].columns, [100, 1]);
        store.archive().expire(START + DAY * 30).await.unwrap();
        let data = store.reports().personal_data(ANN).await.unwrap();
        assert_eq!((data.dailies.len(), data.daily_totals.len(), data.leaderboards.len()), (0, 1, 2));
    })
    .await;
}

#[tokio::test]
async fn a_used_try_is_known_for_its_member_alone_until_its_day_is_over() {
    on_each_database("used_tries", async |store| {
        for (version, day) in [(0, 4), (1, 5)] {
            store.daily().save_player(&finish(ANN, version, day, 9)).await.unwrap();
        }
        assert_eq!(store.daily().tries_since(ANN, Day(5)).await, Ok(vec![(SCOPE, Day(5))]));

        let [own, other] = [ANN, BOB].map(|member| UsedTry::new(&seed(1), SCOPE, member, Day(5)));
        for _ in 0..2 {
            store.daily().add_used_try(&own).await.unwrap();
        }
        assert_eq!(store.daily().has_used_try(&other).await, Ok(false));
        for (day, is_kept) in [(5, true), (6, false)] {
            store.daily().remove_used_tries_before(Day(day)).await.unwrap();
            assert_eq!(store.daily().has_used_try(&own).await, Ok(is_kept));
        }
    })
    .await;
}
