//! `/later`. A click changes a game's row, and its next pass, in [`steps`], does whatever that calls for.

pub mod click;
pub mod commands;
mod rows;
pub mod steps;

use super::Services;
use crate::basics::ids::MemberId;
use crate::later::SENDER;
use crate::rooms::Error;
use crate::standings::personal::WaitingGame;
use crate::store::StoreResult;
use rows::{LaterRowOf, StoredLater};

pub async fn forget(services: &Services, member: MemberId) -> Result<(), Error> {
    let now = services.deps.system.now();
    for stored in rows::naming(services, member).await? {
        let forget = |stored: &mut StoredLater| {
            // The token may be theirs.
            stored.delivery.token = None;
            stored.game.forget(member, now)
        };
        LaterRowOf::new(services, stored.game.id).change(Some(stored), forget).await?;
    }
    Ok(())
}

/// For an export, which like everything else shows no die or move before the end.
pub async fn waiting_games(services: &Services, member: MemberId) -> StoreResult<Vec<WaitingGame>> {
    let describe = |StoredLater { game, delivery, .. }: StoredLater| {
        let seat = game.seat_of(member)?;
        Some(WaitingGame {
            channel: delivery.channel.to_string(),
            game: game.record.game.command().name(),
            sent_unix_ms: game.sent.0,
            name: game.player(seat).member.as_ref()?.name.as_ref().map(|name| name.raw().to_owned()),
            is_sender: seat == SENDER,
            is_awaited: game.awaited().any(|(awaited, _)| awaited == seat),
        })
    };
    Ok(rows::naming(services, member).await?.into_iter().filter_map(describe).collect())
}
