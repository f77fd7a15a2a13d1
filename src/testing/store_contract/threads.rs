//! Games that wait for a thread, and members' threads.

use super::*;
use crate::basics::ids::InteractionId;

const PARENT: ChannelId = ChannelId(1);

fn start(id: u64, member: MemberId) -> StartRow {
    StartRow { id: InteractionId(id), member, parent: PARENT, state: format!("[{member}]") }
}

async fn open(store: &dyn Store, id: u64, channel: u64) -> StoreResult<()> {
    store
        .commit(&Commit { ends_start: Some((InteractionId(id), START)), ..commit(channel, None, 1, "") })
        .await
}

#[tokio::test]
async fn a_member_has_one_start_in_a_channel_and_it_opens_one_game() {
    on_each_store("starts", async |store| {
        store.add_thread_start(&start(1, ANN)).await.unwrap();
        assert_eq!(store.add_thread_start(&start(2, ANN)).await, Err(StoreError::Conflict));
        store.add_thread_start(&start(3, BOB)).await.unwrap();
        assert_eq!(store.thread_starts(Some(BOB)).await, Ok(vec![start(3, BOB)]));

        open(store, 1, 10).await.unwrap();
        assert_eq!(open(store, 1, 11).await, Err(StoreError::Conflict));
        assert_eq!(store.room(ChannelId(11)).await, Ok(None));
        for id in [1, 3] {
            store.save_thread_start(InteractionId(id), Some("new")).await.unwrap();
        }
        assert_eq!(
            store.thread_starts(None).await,
            Ok(vec![StartRow { state: "new".into(), ..start(3, BOB) }])
        );
        store.save_thread_start(InteractionId(3), None).await.unwrap();
        assert_eq!(store.thread_starts(None).await, Ok(vec![]));
    })
    .await;
}

#[tokio::test]
async fn a_members_latest_thread_is_kept_until_it_expires_or_they_are_forgotten() {
    on_each_store("threads", async |store| {
        for (id, member, channel) in [(1, ANN, 10), (2, ANN, 11), (3, ANN, PARENT.0), (4, BOB, 12)] {
            store.add_thread_start(&start(id, member)).await.unwrap();
            open(store, id, channel).await.unwrap();
        }
        let threads = async || {
            [store.thread_of(ANN, PARENT).await.unwrap(), store.thread_of(BOB, PARENT).await.unwrap()]
        };
        assert_eq!(threads().await, [Some(ChannelId(11)), Some(ChannelId(12))]);
        store.forget(ANN).await.unwrap();
        store.expire(START).await.unwrap();
        assert_eq!(threads().await, [None, Some(ChannelId(12))]);
        store.expire(START + DAY).await.unwrap();
        assert_eq!(threads().await, [None, None]);
    })
    .await;
}
