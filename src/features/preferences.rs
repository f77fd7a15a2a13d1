//! `/preferences`.

use super::command::{CommandOption, CommandSpec, Takes};
use super::{Handled, Services};
use crate::basics::preferences::PreferenceChange;
use crate::delivery::transport::Answer;
use crate::interaction::{Command, Interaction};
use crate::screens;

const REMINDERS: &str = "reminders";
const DMS: &str = "dms";

pub fn command() -> CommandSpec {
    CommandSpec::new(
        "preferences",
        [REMINDERS, DMS].map(|name| CommandOption { name, takes: Takes::Switch }).into(),
    )
}

pub async fn show_or_change(services: &Services, interaction: &Interaction, command: &Command) -> Handled {
    let store = &services.deps.store;
    let member = interaction.member;
    let change =
        PreferenceChange { reminders: command.options.word(REMINDERS)?, dms: command.options.word(DMS)? };
    let were_changed = change != PreferenceChange::default();
    if were_changed {
        store.members().change_preferences(member, change).await?;
    }
    // Someone who has just been pinged expects this to stop the next ping too.
    if let Some(wants_pings) = change.reminders {
        for channel in store.rooms().naming(member).await? {
            let follow = services.rooms.with_room(channel, |room, _| {
                room.change_live_game(|game| game.delivery.pings.allow(member, wants_pings));
                Ok(())
            });
            follow.await?;
        }
    }
    let screen = screens::preferences::draw(
        interaction.language,
        store.members().preferences(member).await?,
        were_changed,
    );
    Ok(Answer::private(screen).into())
}
