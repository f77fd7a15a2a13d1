//! `/schedule`, and its pages.

use super::access::Access;
use super::rows;
use crate::delivery::transport::Answer;
use crate::events::Event;
use crate::features::{Handled, Services};
use crate::interaction::Interaction;
use crate::refusal::Refusal;
use crate::screens::events::schedule::{self, Schedule, ScheduleEntry};

pub async fn show(services: &Services, interaction: &Interaction, page: u8) -> Handled {
    let server = interaction.place.home().ok_or(Refusal::ServersOnly)?;
    let mut events: Vec<Event> = rows::live_in(services, server).await?;
    events.sort_by_key(|event| event.starts);
    let access = Access::find(services, interaction, &events).await;
    let entries = events
        .iter()
        .filter_map(|event| Some(ScheduleEntry { event, may_host: event.may_host(access.asker_at(event)?) }));
    let now = services.deps.system.now();
    let schedule = Schedule { entries: entries.collect(), is_complete: access.is_complete, now };
    let screen = schedule::draw(interaction.language, &schedule, page);
    Ok(if interaction.clicked().is_some() { Answer::Update(screen) } else { Answer::private(screen) }.into())
}
