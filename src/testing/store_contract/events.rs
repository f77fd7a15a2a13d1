//! The rows of tournaments and dates.

use super::*;
use crate::basics::ids::EventId;
use crate::events::report::{Report, Serial};
use crate::store::events::{EventChange, EventFilter, EventGame, EventRow};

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
    on_each_database("events", async |store| {
        store.events().save(&EventChange { joined: vec![ANN, BOB], ..change(1) }).await.unwrap();
        store.events().save(&EventChange { left: vec![BOB], ..change(2) }).await.unwrap();
        for stale in [1, 2, 4] {
            assert_eq!(
                store.events().save(&EventChange { left: vec![ANN], ..change(stale) }).await,
                Err(StoreError::Conflict)
            );
        }
        store.events().remove(CUP, 1).await.unwrap();
        for filter in [
            EventFilter::All,
            EventFilter::Id(CUP),
            EventFilter::InServer(ServerId(7)),
            EventFilter::InChannel(ChannelId(1)),
            EventFilter::Naming(ANN),
        ] {
            assert_eq!(store.events().find(filter).await, Ok(vec![change(2).row]), "{filter:?}");
        }
        assert_eq!(store.events().find(EventFilter::Naming(BOB)).await, Ok(vec![]));
        store.events().remove(CUP, 2).await.unwrap();
        store.events().save(&change(1)).await.unwrap();
        assert_eq!(store.events().find(EventFilter::Naming(ANN)).await, Ok(vec![]));
    })
    .await;
}

#[tokio::test]
async fn an_events_game_opens_once_with_its_room_and_its_report_waits_to_be_heard() {
    on_each_database("event_games", async |store| {
        let opening =
            EventGame { event: CUP, serial: Serial(3), game: GameId(9), channel: ChannelId(2), report: None };
        let ending = EventGame { report: Some(Report::Halted), ..opening.clone() };
        let with = async |channel, game: &EventGame| {
            store
                .rooms()
                .commit(&Commit { event_games: vec![game.clone()], ..commit(channel, None, channel, "") })
                .await
        };
        assert_eq!(with(1, &opening).await, Err(StoreError::Conflict), "there is no such event");
        store.events().save(&change(1)).await.unwrap();
        assert_eq!([with(1, &opening).await, with(2, &opening).await], [Ok(()), Err(StoreError::Conflict)]);
        assert_eq!(store.rooms().find(ChannelId(2)).await, Ok(None));
        let heard = |version| EventChange { heard: vec![opening.serial], ..change(version) };
        store.events().save(&heard(2)).await.unwrap();
        with(3, &ending).await.unwrap();
        assert_eq!(store.events().games(CUP).await, Ok(vec![ending.clone()]));
        store.events().save(&heard(3)).await.unwrap();
        assert_eq!(
            [with(4, &ending).await.map(|()| vec![]), store.events().games(CUP).await],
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
            store
                .events()
                .save(&EventChange { champion: Some((ANN, game)), ..change(version) })
                .await
                .unwrap();
        }
        let titles = async |game| store.reports().stats(SCOPE, ANN, game, ANN).await.unwrap().titles;
        assert_eq!([titles(None).await, titles(Some(morra)).await], [3, 2]);
        assert_eq!(store.reports().personal_data(ANN).await.unwrap().titles.len(), 2);
        store.members().forget(ANN).await.unwrap();
        assert_eq!(titles(None).await, 0);
    })
    .await;
}

#[tokio::test]
async fn an_event_that_is_set_aside_goes_when_a_member_of_it_is_forgotten() {
    on_each_database("event_aside", async |store| {
        store.events().save(&EventChange { joined: vec![ANN, BOB], ..change(1) }).await.unwrap();
        store.events().set_aside(CUP, START).await.unwrap();
        store.members().forget(CLEO).await.unwrap();
        assert_eq!(store.events().find(EventFilter::All).await, Ok(Vec::new()));
        assert_eq!(store.states_set_aside().await, ["1"]);
        store.members().forget(BOB).await.unwrap();
        assert_eq!(store.states_set_aside().await, [""; 0]);
    })
    .await;
}
