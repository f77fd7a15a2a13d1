//! The rows of tournaments and dates.

use super::*;
use crate::basics::ids::EventId;
use crate::events::report::{Report, Serial};
use crate::store::events::{EventChange, EventFilter, EventGame, EventRow, EventStore};

const CUP: EventId = EventId(5);

fn change(version: u32) -> EventChange {
    let row = EventRow {
        id: CUP,
        server: ServerId(SCOPE.0),
        channel: ChannelId(1),
        version,
        state: version.to_string(),
    };
    EventChange { row, joined: Vec::new(), left: Vec::new(), heard: Vec::new(), champion: None }
}

#[tokio::test]
async fn an_event_changes_only_from_its_latest_version_and_is_found_by_whom_it_names() {
    on_each_store("events", async |store| {
        store.save_event(&EventChange { joined: vec![ANN, BOB], ..change(1) }).await.unwrap();
        store.save_event(&EventChange { left: vec![BOB], ..change(2) }).await.unwrap();
        for stale in [1, 2, 4] {
            assert_eq!(
                store.save_event(&EventChange { left: vec![ANN], ..change(stale) }).await,
                Err(StoreError::Conflict)
            );
        }
        store.remove_event(CUP, 1).await.unwrap();
        for filter in [
            EventFilter::All,
            EventFilter::Id(CUP),
            EventFilter::InServer(ServerId(7)),
            EventFilter::InChannel(ChannelId(1)),
            EventFilter::Naming(ANN),
        ] {
            assert_eq!(store.events(filter).await, Ok(vec![change(2).row]), "{filter:?}");
        }
        assert_eq!(store.events(EventFilter::Naming(BOB)).await, Ok(vec![]));
        store.remove_event(CUP, 2).await.unwrap();
        store.save_event(&change(1)).await.unwrap();
        assert_eq!(store.events(EventFilter::Naming(ANN)).await, Ok(vec![]));
    })
    .await;
}

#[tokio::test]
async fn an_events_game_opens_once_with_its_room_and_its_report_waits_to_be_heard() {
    on_each_store("event_games", async |store| {
        let opening =
            EventGame { event: CUP, serial: Serial(3), game: GameId(9), channel: ChannelId(2), report: None };
        let ending = EventGame { report: Some(Report::Halted), ..opening.clone() };
        let with = async |channel, game: &EventGame| {
            store
                .commit(&Commit { event_games: vec![game.clone()], ..commit(channel, None, channel, "") })
                .await
        };
        assert_eq!(with(1, &opening).await, Err(StoreError::Conflict), "there is no such event");
        store.save_event(&change(1)).await.unwrap();
        assert_eq!([with(1, &opening).await, with(2, &opening).await], [Ok(()), Err(StoreError::Conflict)]);
        assert_eq!(store.room(ChannelId(2)).await, Ok(None));
        let heard = |version| EventChange { heard: vec![opening.serial], ..change(version) };
        store.save_event(&heard(2)).await.unwrap();
        with(3, &ending).await.unwrap();
        assert_eq!(store.event_games(CUP).await, Ok(vec![ending.clone()]));
        store.save_event(&heard(3)).await.unwrap();
        assert_eq!(
            [with(4, &ending).await.map(|()| vec![]), store.event_games(CUP).await],
            [Ok(vec![]), Ok(vec![])]
        );
    })
    .await;
}

#[tokio::test]
async fn titles_are_counted_by_game_exported_and_erased() {
    on_each_database("titles", async |store| {
        let [morra, bunco] = ["morra", "bunco"].map(|name| GameCommand::named(name).unwrap());
        for (version, game) in (1..).zip([morra, morra, bunco]) {
            store.save_event(&EventChange { champion: Some((ANN, game)), ..change(version) }).await.unwrap();
        }
        let titles = async |game| store.stats(SCOPE, ANN, game, ANN).await.unwrap().titles;
        assert_eq!([titles(None).await, titles(Some(morra)).await], [3, 2]);
        assert_eq!(store.personal_data(ANN).await.unwrap().titles.len(), 2);
        store.forget(ANN).await.unwrap();
        assert_eq!(titles(None).await, 0);
    })
    .await;
}

#[tokio::test]
async fn an_event_that_is_set_aside_goes_when_a_member_of_it_is_forgotten() {
    on_each_database("event_aside", async |store| {
        store.save_event(&EventChange { joined: vec![ANN, BOB], ..change(1) }).await.unwrap();
        store.set_event_aside(CUP, START).await.unwrap();
        store.forget(CLEO).await.unwrap();
        assert_eq!(store.events(EventFilter::All).await, Ok(Vec::new()));
        assert_eq!(store.states_set_aside().await, ["1"]);
        store.forget(BOB).await.unwrap();
        assert_eq!(store.states_set_aside().await, [""; 0]);
    })
    .await;
}
