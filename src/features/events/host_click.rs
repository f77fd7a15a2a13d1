//! The host's panel: **Move**, **Skip**, **Remove** and **Hand over**.

use jiff::ToSpan;

use super::click::EventClick;
use crate::basics::time::Moment;
use crate::delivery::transport::Answer;
use crate::events::HostChange;
use crate::interaction::{Interaction, InteractionKind};
use crate::refusal::Refusal;
use crate::rooms::Error;
use crate::screens::button::HostAction;
use crate::screens::events::{hosting, questions, times};
use crate::when::{BadTime, DAWN, Reading, TextKind};

/// From this hour, an evening runs on into the small hours.
const DUSK: u32 = 17;

pub(super) async fn answer(click: EventClick<'_>, action: HostAction) -> Result<Answer, Error> {
    let EventClick { services, interaction, asker, ref event } = click;
    let Interaction { language, ref name, .. } = *interaction;
    let now = services.deps.system.now();
    // A change is tried on this copy, so that nobody confirms what would be refused.
    let mut copy = event.clone();
    let trial = copy.host_requests(asker, None)?;
    let proposed = match (action, &interaction.kind) {
        (HostAction::OpenPanel, _) if event.is_live() => {
            return Ok(Answer::private(hosting::panel(language, event)));
        }
        (HostAction::OpenPanel, _) => return Err(Refusal::EventOver.into()),
        (HostAction::ListToRemove(_) | HostAction::ListHosts(_), _) if event.guests().next().is_none() => {
            return Err(Refusal::NoGuests.into());
        }
        (HostAction::ListToRemove(page), _) => {
            return Ok(click.reply(hosting::guests_to_remove(language, event, page)));
        }
        (HostAction::ListHosts(page), _) => {
            return Ok(click.reply(hosting::guests_to_host(language, event, page)));
        }
        (HostAction::Move, InteractionKind::Form { text, .. }) => {
            let servers = services.settings.of(interaction.place).await?.chosen_zone;
            let zone = servers.or_else(|| event.series.as_ref().and_then(|series| series.named_zone()));
            let reading = times::reader(language, zone.as_ref(), now).read(text).map_err(Refusal::BadTime)?;
            HostChange::Move(new_time(reading, trial.check_may_move()?).map_err(Refusal::BadTime)?)
        }
        (HostAction::Move, _) => {
            trial.check_may_move()?;
            return Ok(Answer::Form(Box::new(hosting::move_form(language, event))));
        }
        (HostAction::Propose(change), _) => change,
        (HostAction::Confirm(change), _) => {
            click.change(|event| event.host_requests(asker, Some(name.clone()))?.change(change, now)).await?;
            return Ok(click.reply(questions::done(language, change)));
        }
    };
    trial.change(proposed, now)?;
    Ok(Answer::private(questions::host_change(language, event, proposed, now)))
}

/// A time with no day is on the day of the date that is being moved. Across midnight, it is in the same night.
fn new_time(Reading { moment, zone, kind }: Reading, starts: Moment) -> Result<Moment, BadTime> {
    match (kind, zone) {
        (TextKind::Weekly, _) => Err(BadTime::Unreadable),
        (TextKind::TimeAlone, Some(zone)) => {
            let old = zone.clock(starts);
            let same_day = old.date().to_datetime(zone.clock(moment).time());
            let days: i8 = match (old.hour() as u32, same_day.hour() as u32) {
                (DUSK.., ..DAWN) => 1,
                (..DAWN, DUSK..) => -1,
                _ => 0,
            };
            let clock = same_day.saturating_add(days.days());
            zone.moment_of(clock).filter(|_| !zone.is_at_a_change(clock)).ok_or(BadTime::ClocksChange)
        }
        _ => Ok(moment),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::basics::zone::Zone;

    #[test]
    fn a_time_alone_stays_on_the_same_day_or_in_the_same_night() {
        let at =
            |clock: &str| Zone::default().moment_of(format!("2027-01-{clock}").parse().unwrap()).unwrap();
        let moves = [
            ("08T20:00", "07:00", "08"),
            ("09T01:00", "14:00", "09"),
            ("08T20:00", "00:30", "09"),
            ("09T00:30", "23:00", "08"),
            ("08T09:00", "05:00", "08"),
        ];
        for (from, time, day) in moves {
            let typed = Reading {
                moment: at(&format!("01T{time}")),
                zone: Some(Zone::default()),
                kind: TextKind::TimeAlone,
            };
            assert_eq!(new_time(typed, at(from)), Ok(at(&format!("{day}T{time}"))));
        }
    }
}
