//! Games that wait for a thread, and members' threads.

use super::*;
use crate::basics::ids::InteractionId;

const PARENT: ChannelId = ChannelId(1);

fn start(id: u64, member: MemberId) -> StartRow {
    StartRow { id: InteractionId(id), member, parent: PARENT, state: format!("[{member}]") }
}

async fn open(store: &Store, id: u64, channel: u64) -> StoreResult<()> {
    store
        .rooms()
        .commit(&Commit { ends_start: Some((InteractionId(id), START)), ..commit(channel, None, 1, "") })
        .await
}

#[tokio::test]
async fn a_member_has_one_start_in_a_channel_and_it_opens_one_game() {
    on_each_database("starts", async |store| {
        store.threads().add_start(&start(1, ANN)).await.unwrap();
        assert_eq!(store.threads().add_start(&start(2, ANN)).await, Err(StoreError::Conflict));
        store.threads().add_start(&start(3, BOB)).await.unwrap();
        assert_eq!(store.threads().starts(Some(BOB)).await, Ok(vec![start(3, BOB)]));

        open(store, 1, 10).await.unwrap();
        assert_eq!(open(store, 1, 11).await, Err(StoreError::Conflict));
        assert_eq!(store.rooms().find(ChannelId(11)).await, Ok(None));
        for id in [1, 3] {
            store.threads().save_start(InteractionId(id), Some("new")).await.unwrap();
        }
        assert_eq!(
            store.threads().starts(None).await,
            Ok(vec![StartRow { state: "new".into(), ..start(3, BOB) }])
        );
        store.threads().save_start(InteractionId(3), None).await.unwrap();
        assert_eq!(store.threads().starts(None).await, Ok(vec![]));
    })
    .await;
}

#[tokio::test]
async fn a_members_latest_thread_is_kept_until_it_expires_or_they_are_forgotten() {
    on_each_database("threads", async |store| {
        for (id, member, channel) in [(1, ANN, 10), (2, ANN, 11), (3, ANN, PARENT.0), (4, BOB, 12)] {
            store.threads().add_start(&start(id, member)).await.unwrap();
            open(store, id, channel).await.unwrap();
        }
        let threads = async || {
            [
                store.threads().latest(ANN, PARENT).await.unwrap(),
                store.threads().latest(BOB, PARENT).await.unwrap(),
            ]
        };
        assert_eq!(threads().await, [Some(ChannelId(11)), Some(ChannelId(12))]);
        store.members().forget(ANN).await.unwrap();
        store.archive().expire(START).await.unwrap();
        assert_eq!(threads().await, [None, Some(ChannelId(12))]);
        store.archive().expire(START + DAY).await.unwrap();
        assert_eq!(threads().await, [None, None]);
    })
    .await;
}
