//! What a member may see and do in the channels of a server's events.

use std::collections::BTreeMap;

use crate::basics::ids::ChannelId;
use crate::events::Event;
use crate::features::Services;
use crate::interaction::Interaction;
use crate::table::Asker;

/// One member's rights, channel by channel.
pub struct Access {
    askers: BTreeMap<ChannelId, Asker>,
    /// False if Discord did not say what they can see elsewhere.
    pub is_complete: bool,
}

impl Access {
    /// An interaction tells only of its own channel, so Discord is asked if any of `events` is elsewhere.
    pub async fn find(services: &Services, interaction: &Interaction, events: &[Event]) -> Access {
        let here = interaction.place.channel;
        let member = interaction.member;
        let seen = match interaction.place.home().filter(|_| events.iter().any(|it| it.channel != here)) {
            Some(server) => services.deps.transport.channels_seen_by(member, server).await,
            None => Ok(Vec::new()),
        };
        let elsewhere =
            seen.iter().flatten().map(|it| (it.id, Asker { member, is_moderator: it.may_manage_messages }));
        Access { askers: elsewhere.chain([(here, interaction.asker())]).collect(), is_complete: seen.is_ok() }
    }

    /// `None` unless they are known to see its channel.
    pub fn asker_at(&self, event: &Event) -> Option<Asker> {
        let parent = event.thread.and_then(|thread| thread.seen_from);
        [Some(event.channel), parent].iter().flatten().find_map(|channel| self.askers.get(channel)).copied()
    }
}
