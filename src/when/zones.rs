//! Time zones, as people name them.

use super::words::plain;
use super::{Vocabulary, Word};
use crate::basics::time::Moment;
use crate::basics::zone::Zone;

/// People say "EST" in summer too, and mean New York's time. Names with two common meanings, as CST and IST have, are left out,
/// and are read only in a server whose own zone has that name.
const SHORT_NAMES: [(&str, &str); 12] = [
    ("utc gmt", "UTC"),
    ("et est edt eastern", "America/New_York"),
    ("ct cdt central", "America/Chicago"),
    ("mt mst mdt mountain", "America/Denver"),
    ("pt pst pdt pacific", "America/Los_Angeles"),
    ("cet cest mez mesz", "Europe/Paris"),
    ("uk bst londres londra", "Europe/London"),
    ("india", "Asia/Kolkata"),
    ("aest aedt", "Australia/Sydney"),
    ("roma", "Europe/Rome"),
    ("lisboa", "Europe/Lisbon"),
    ("brt brasilia", "America/Sao_Paulo"),
];
const CONTINENTS: [&str; 6] = ["Europe", "America", "Asia", "Africa", "Australia", "Pacific"];
/// Zones whose names are everyday words, or those of a better known city elsewhere.
const NOT_CITIES: [&str; 10] =
    ["cordoba", "victoria", "north", "south", "west", "act", "easter", "wake", "midway", "center"];
const AUSTRALIAN_TOO: [&str; 5] = ["est", "edt", "eastern", "cdt", "central"];
const MOST_WORDS: usize = 3;

/// A short name, a city, an offset such as `UTC+2`, or a name from the zone database.
pub fn named(name: &str) -> Option<Zone> {
    let name = plain(name.trim()).replace('−', "-");
    let name = name.strip_suffix(" time").unwrap_or(&name);
    if let Some((_, zone)) = SHORT_NAMES.iter().find(|(names, _)| names.split(' ').any(|it| it == name)) {
        return zone.parse().ok();
    }
    let offset = name.strip_prefix("utc").or(name.strip_prefix("gmt")).map(str::trim_start);
    match offset.filter(|it| it.starts_with(['+', '-'])) {
        // The database's own names have the sign reversed.
        Some(hours) => {
            format!("Etc/GMT{:+}", -i16::from(hours.trim_end_matches(":00").parse::<i8>().ok()?)).parse().ok()
        }
        None if name.contains('/') => name.parse().ok(),
        None if NOT_CITIES.contains(&name) => None,
        None => CONTINENTS.iter().find_map(|continent| format!("{continent}/{name}").parse().ok()),
    }
}

/// As [`named`], but a short name may be the server's own, as MST is in Phoenix. `None` if it is two zones' there.
fn named_in(servers: Option<&Zone>, name: &str, now: Moment) -> Option<Zone> {
    let usual = named(name);
    let Some(servers) = servers.filter(|_| usual != Some(Zone::default())) else { return usual };
    let name = plain(name);
    if servers.is_called(&name, now) {
        let is_near = |it: &Zone| it.clock(now).duration_since(servers.clock(now)).as_hours().abs() <= 1;
        return usual.as_ref().is_none_or(is_near).then(|| servers.clone());
    }
    let is_australian_too = AUSTRALIAN_TOO.contains(&name.trim_end_matches(" time"));
    usual.filter(|_| !(is_australian_too && servers.name().starts_with("Australia/")))
}

/// For text that can only be a zone, so that `Japan` is one too. It may be a suggestion's label.
pub fn typed(text: &str) -> Option<Zone> {
    let name = text.split(" (").next()?;
    named(name).or_else(|| name.parse().ok())
}

/// What the text names, and then every zone whose name holds it.
pub fn like(text: &str) -> impl Iterator<Item = Zone> + use<> {
    let exact = typed(text);
    // An old name such as "EST" would be read as another zone than the one that it stands for in the database.
    let others = Zone::names_like(text).into_iter().filter(|name| !name.starts_with("Etc/"));
    let others =
        others.filter_map(|name| name.parse().ok().filter(|zone| typed(&name).as_ref() == Some(zone)));
    exact.clone().into_iter().chain(others.filter(move |zone| Some(zone) != exact.as_ref()))
}

/// Finds a zone among the words of a typed time. Gives the rest of the text too.
pub(super) fn take_from(
    text: &str,
    vocabulary: &Vocabulary,
    servers: Option<&Zone>,
    now: Moment,
) -> (String, Option<Zone>) {
    let mut words: Vec<&str> = text.split_whitespace().collect();
    let spans =
        (0..words.len()).flat_map(|start| (1..=MOST_WORDS).rev().map(move |count| start..start + count));
    let found = spans.into_iter().find_map(|span| {
        let phrase = words.get(span.clone())?.join(" ");
        // As a suggestion's label ends.
        if let Some(zone) = servers.filter(|zone| phrase == format!("({})", zone.label())) {
            return Some((zone.clone(), span));
        }
        let name = phrase.trim_matches(['(', ')', ',', '.']);
        // In French, "et" and "cet" are words too.
        let stands_out = name == name.to_uppercase() && text != text.to_uppercase();
        let is_a_word = vocabulary.meaning(name).is_some() && span.end < words.len() && !stands_out;
        let is_unclear = vocabulary.meaning(name) == Some(Word::Unclear);
        Some((named_in(servers, name, now).filter(|_| !is_a_word && !is_unclear)?, span))
    });
    let zone = found.map(|(zone, span)| {
        words.drain(span);
        zone
    });
    (words.join(" "), zone)
}
