//! What Discord shows while a member types a time or a time zone.

use super::{Handled, Services};
use crate::delivery::transport::{Answer, Suggestion};
use crate::interaction::Interaction;
use crate::screens::events::times;
use crate::when::{Reading, TextKind, WEEKLY, zones};

/// Discord's limits.
const LONGEST_SUGGESTION: usize = 100;
const MOST_SUGGESTIONS: usize = 25;

/// Choosing a suggestion gives the very moment that it showed. An ambiguous text gets one for each meaning.
pub async fn times(services: &Services, interaction: &Interaction, typed: &str) -> Handled {
    let zone = services.settings.of(interaction.place).await?.chosen_zone;
    let language = interaction.language;
    let reader = times::reader(language, zone.as_ref(), services.deps.system.now());
    let offer = |Reading { moment, zone: used, kind }| {
        let every = if kind == TextKind::Weekly { WEEKLY } else { "" };
        // A series keeps the zone that was typed.
        let own = used.as_ref().filter(|_| used != zone).map(|it| format!(" {}", it.label()));
        Suggestion {
            value: format!("{every}<t:{}>{}", moment.unix_seconds(), own.unwrap_or_default()),
            label: times::as_read(language, moment, &used.unwrap_or_default()),
        }
    };
    let short = |text: &str| text.chars().take(LONGEST_SUGGESTION).collect();
    let suggest = |text: &&str| match (reader.readings(text), reader.read(text)) {
        (readings, Err(cause)) if readings.is_empty() => {
            vec![Suggestion { label: short(&times::cause(language, cause)), value: short(text) }]
        }
        (readings, _) => readings.into_iter().map(offer).collect(),
    };
    let examples =
        if zone.is_some() { &["20:00", "friday 20:00", "saturday 20:00"][..] } else { &["in 1h", "20:00"] };
    let texts = if typed.trim().is_empty() { examples } else { &[typed] };
    let mut suggestions: Vec<Suggestion> = texts.iter().flat_map(suggest).collect();
    suggestions.sort_by(|one, other| one.value.cmp(&other.value));
    suggestions.dedup_by(|one, other| one.value == other.value);
    Ok(Answer::Suggest(suggestions).into())
}

pub fn zones(services: &Services, interaction: &Interaction, typed: &str) -> Handled {
    let now = services.deps.system.now();
    let suggestions = zones::like(typed).take(MOST_SUGGESTIONS).map(|zone| Suggestion {
        label: times::zone_with_its_time(interaction.language, &zone, now),
        value: zone.label(),
    });
    Ok(Answer::Suggest(suggestions.collect()).into())
}
