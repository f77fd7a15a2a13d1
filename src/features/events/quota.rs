//! Who may host an event, and how many.

use crate::events::Event;
use crate::features::Services;
use crate::interaction::Interaction;
use crate::refusal::Refusal;
use crate::rooms::Error;
use crate::screens::settings::EventHosts;

pub const MOST_IN_A_SERVER: usize = 25;
const MOST_FOR_A_MEMBER: usize = 3;

/// Whether this member may host `event` as well as the server's `others`.
pub async fn check_may_host(
    services: &Services,
    interaction: &Interaction,
    event: &Event,
    others: &[Event],
) -> Result<(), Error> {
    let hosts = services.settings.of(interaction.place).await?.event_hosts;
    let own = others.iter().filter(|other| other.is_hosted_by(interaction.member)).count();
    Err(match interaction.may_manage_messages {
        false if hosts == EventHosts::Moderators => Refusal::EventsForModerators,
        _ if event.plan.format.is_some() && !interaction.may_make_threads => Refusal::MemberMayNotMakeThreads,
        false if own >= MOST_FOR_A_MEMBER => Refusal::HostingEnough(MOST_FOR_A_MEMBER),
        _ => return Ok(()),
    }
    .into())
}
