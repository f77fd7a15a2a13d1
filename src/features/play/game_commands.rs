//! `/game`: showing, quitting and ending the game in a channel, or the one that a member plays in their DMs.

use super::click::Click;
use super::threads;
use crate::basics::ids::ChannelId;
use crate::delivery::transport::Answer;
use crate::features::{Handled, Services};
use crate::interaction::Interaction;
use crate::refusal::Refusal;
use crate::rooms::{Error, Reply, Room, RoomGame};
use crate::screens::dms;
use crate::screens::refusal::note;
use crate::table::Context;

pub async fn show(services: &Services, interaction: &Interaction) -> Handled {
    if let Some(&channel) = played_by_dm(services, interaction).await?.first() {
        return show_in_dm(services, interaction, channel).await;
    }
    let repost = |game: &mut RoomGame, _: Context<'_>| {
        game.delivery.wants_repost = true;
        Ok(())
    };
    change_game_here(services, interaction, repost).await
}

pub async fn quit(services: &Services, interaction: &Interaction) -> Handled {
    match played_by_dm(services, interaction).await?[..] {
        [] => {
            change_game_here(services, interaction, |game, context| {
                game.table.quit(interaction.member, context)
            })
            .await
        }
        [channel] => quit_from_dm(services, interaction, channel).await,
        ref several => Err(Refusal::SeveralGames(several.to_vec()).into()),
    }
}

pub async fn end(services: &Services, interaction: &Interaction) -> Handled {
    // From a player it is a resignation.
    if !played_by_dm(services, interaction).await?.is_empty() {
        return quit(services, interaction).await;
    }
    let is_moderator = interaction.may_manage_messages;

    change_game_here(services, interaction, |game, context| {
        game.table.end(interaction.member, is_moderator, context)
    })
    .await
}

async fn change_game_here(
    services: &Services,
    interaction: &Interaction,
    change: impl Fn(&mut RoomGame, Context<'_>) -> Result<(), Refusal>,
) -> Handled {
    let changed = services.rooms.interact(interaction, interaction.place.channel, |room, context| {
        let was_in =
            room.live_table().is_some_and(|table| table.hosting().card_mark(interaction.member).is_some());
        room.change_live_game(|game| change(game, context)).ok_or(Refusal::NoGame)??;
        // No page tells of that, and a host who meant to end the game must learn how.
        let has_left = room
            .live_table()
            .is_some_and(|it| it.traits().is_hosted && it.hosting().card_mark(interaction.member).is_none());
        Ok(if has_left && was_in {
            Reply::Own(Answer::private(note(interaction.language, "note-seat-kept")))
        } else {
            Reply::Public
        })
    });
    match changed.await {
        // They may mean their game in a thread, which this channel's notice shows.
        Err(Error::RefusedInRoom(channel, refusal @ (Refusal::NoGame | Refusal::NotPlaying))) => {
            let own = threads::check_own_thread(services, interaction).await;
            Err(Error::RefusedInRoom(
                channel,
                if let Err(Error::Refused(elsewhere)) = own { elsewhere } else { refusal },
            ))
        }
        changed => changed,
    }
}

/// The channels whose games the member plays in the DM where they typed this, unless that has a game of its own.
async fn played_by_dm(services: &Services, interaction: &Interaction) -> Result<Vec<ChannelId>, Error> {
    let Interaction { member, place, .. } = *interaction;
    let has_a_game =
        async || services.rooms.with_room(place.channel, |room, _| Ok(room.live_table().is_some())).await;
    let mut channels = Vec::new();
    if place.is_own_dm() && !has_a_game().await? {
        for channel in services.deps.store.rooms().naming(member).await? {
            let uses_dms = |room: &mut Room, _: Context<'_>| {
                let uses_dms = |game: &mut RoomGame| {
                    game.delivery.player(member).is_some_and(|it| it.uses_dms())
                        && game.table.attendance().is_taking_part(member)
                };
                Ok(room.change_live_game(uses_dms) == Some(true))
            };
            channels.extend(services.rooms.with_room(channel, uses_dms).await?.then_some(channel));
        }
    }
    Ok(channels)
}

async fn show_in_dm(services: &Services, interaction: &Interaction, channel: ChannelId) -> Handled {
    let show = |room: &mut Room, context: Context<'_>| {
        let place = room.place();
        let pictures = services.rooms.pictures();
        room.change_live_game(|game| Click { game, interaction, place, pictures, context }.show_in_dm())
            .ok_or(Refusal::NoGame)?
    };
    services.rooms.interact(interaction, channel, show).await
}

async fn quit_from_dm(services: &Services, interaction: &Interaction, channel: ChannelId) -> Handled {
    let quit = |room: &mut Room, context: Context<'_>| {
        room.change_live_game(|game| game.table.quit(interaction.member, context))
            .ok_or(Refusal::NoGame)??;
        Ok(Reply::Own(Answer::private(dms::resigned(interaction.language, channel))))
    };
    services.rooms.interact(interaction, channel, quit).await
}
