//! Finds a time zone among the words of a typed time.

use crate::basics::zone::Zone;

/// People say "EST" in summer too, and mean New York's time. Those with two common meanings, as CST and IST have, are left out.
const SHORT_NAMES: [(&str, &str); 6] = [
    ("utc gmt", "UTC"),
    ("et est edt eastern", "America/New_York"),
    ("ct cdt central", "America/Chicago"),
    ("mt mst mdt mountain", "America/Denver"),
    ("pt pst pdt pacific", "America/Los_Angeles"),
    ("cet cest mez mesz", "Europe/Paris"),
];
const FRENCH_WORDS: [&str; 2] = ["et", "cet"];
/// Elsewhere, zones are named "Christmas", "Easter" and "West".
const CONTINENTS: [&str; 4] = ["Europe", "America", "Asia", "Africa"];

/// Gives the rest of the text too.
pub(super) fn take_from(text: &str) -> (String, Option<Zone>) {
    let mut words: Vec<&str> = text.split_whitespace().collect();
    let spans = (0..words.len()).flat_map(|start| [start..start + 2, start..start + 1]);
    let found = spans.into_iter().find_map(|span| {
        let phrase = words.get(span.clone())?.join(" ");
        let name = phrase.trim_matches(['(', ')', ',', '.']);
        let is_french = span.end < words.len() && FRENCH_WORDS.contains(&&*name.replace('C', "c"));
        Some((named(name).filter(|_| !is_french)?, span))
    });
    let zone = found.map(|(zone, span)| {
        words.drain(span);
        zone
    });
    (words.join(" "), zone)
}

fn named(name: &str) -> Option<Zone> {
    let name = name.to_lowercase();
    if let Some((_, zone)) = SHORT_NAMES.iter().find(|(names, _)| names.split(' ').any(|it| it == name)) {
        return zone.parse().ok();
    }
    let offset =
        name.strip_prefix("utc").or(name.strip_prefix("gmt")).filter(|it| it.starts_with(['+', '-']));
    match offset {
        // The database's own names have the sign reversed.
        Some(hours) => {
            format!("Etc/GMT{:+}", -i16::from(hours.trim_end_matches(":00").parse::<i8>().ok()?)).parse().ok()
        }
        None if name.contains('/') => name.parse().ok(),
        None => CONTINENTS.iter().find_map(|continent| format!("{continent}/{name}").parse().ok()),
    }
}
