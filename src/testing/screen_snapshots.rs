//! Each screen as text, so that a change to how Parlor looks shows in review.

use rand::SeedableRng;
use rand::rngs::StdRng;

use super::game_contract::choose;
use super::tables::*;
use crate::basics::ids::MemberId;
use crate::basics::name::Name;
use crate::games::Seat;
use crate::screens::button::{Button, ControlRow};
use crate::screens::formatter::Formatter;
use crate::screens::language::Language;
use crate::screens::pages::{self, Liveness};
use crate::screens::{Card, CardPart, Screen, hosting, review};
use crate::table::Table;

/// A framed card has a bar down its side.
pub fn outline(screen: &Screen) -> String {
    let card = |card: &Card| {
        let parts = card.parts.iter().map(|part| match part {
            CardPart::Text(text) => text.clone(),
            CardPart::Divider => "────".to_owned(),
            CardPart::File(file) => format!("📎 {}", file.name),
        });
        let rows = card.rows.iter().map(|row| match row {
            ControlRow::Buttons(buttons) => buttons.iter().map(|it| format!("[{}]", it.label)).collect(),
            ControlRow::Links(links) => links.iter().map(|it| format!("[{} ↗]", it.label)).collect(),
            ControlRow::DailyChannels { prompt } => format!("[{prompt} ▾]"),
            ControlRow::Menu { prompt, items } => format!("[{prompt} ▾ {}]", items.len()),
        });
        let bar = if card.accent.is_some() { "│ " } else { "" };
        let text = parts.chain(rows).collect::<Vec<_>>().join("\n");
        text.lines().map(|line| format!("{bar}{line}\n")).collect::<String>()
    };
    screen.cards.iter().map(card).collect::<Vec<_>>().join("+\n")
}

fn name_plainly(table: &mut Table) {
    for (index, name) in ["Ann", "Bob", "Cat", "Dan"].into_iter().enumerate() {
        if table.attendance().involved().any(|id| id == member(index)) {
            table.note_name(member(index), &Name::new(name));
        }
    }
}

/// The first boards and pickers of a game, its first rounds once spent, and its ending.
fn game(setup: &str) -> String {
    let (language, mut chance, mut now) = (Language::default(), StdRng::seed_from_u64(1), START);
    let mut table = begun(setup, 0, 1);
    name_plainly(&mut table);
    let page = |table: &Table, index: usize, liveness| {
        pages::pages(&view(table, language).without_pictures(), index..index + 1, liveness)
    };
    let (mut screens, mut pages_seen) = (Vec::new(), Vec::new());
    while !table.is_over() {
        table.mark_shown(table.clocks().revision, now);
        let awaited: Option<MemberId> =
            table.seats().members().find(|it| table.attendance().decision_of(*it).is_some());
        let seat = awaited.and_then(|player| table.seats().of(player));
        if pages_seen.len() < 2 && !pages_seen.contains(&table.page_count()) {
            screens.push(page(&table, table.page_count() - 1, Liveness::Live));
            if let Some(seat) = seat.filter(|_| pages_seen.is_empty()) {
                let own = view(&table, language).without_pictures().seen_from(seat);
                screens.extend(["", "1"].into_iter().filter_map(|draft| pages::picker(&own, draft, false)));
                screens.extend(pages::hint(&own));
                screens.extend(table.traits().is_hosted.then(|| hosting::panel(&own)));
            }
            pages_seen.push(table.page_count());
        }
        match awaited.zip(seat) {
            Some((player, seat)) => {
                let (decision, choice) = choose(&table, seat, language, &mut chance);
                let cards = table.traits().has_seat_cards && table.record().inputs.len() == 3;
                let card = |table: &Table| {
                    pages::seat_card(&view(table, language).without_pictures().seen_from(seat), None)
                };
                screens.extend(cards.then(|| card(&table)));
                table.play(player, decision, &choice, at(now)).unwrap();
                screens.extend(cards.then(|| card(&table)));
            }
            None => {
                now = table.clocks().next_due(at(now).timing).unwrap();
                table.timekeeper().tick(at(now)).unwrap();
            }
        }
    }
    screens.extend((0..table.page_count() - 1).take(3).map(|index| page(&table, index, Liveness::Spent)));
    screens.push(page(&table, table.page_count() - 1, Liveness::Live));
    if table.traits().has_review {
        let formatter = Formatter::plain(language);
        screens.extend(review::of_game(formatter, table.record(), Seat(0), u8::MAX, |_| Button::ForgetMe));
    }
    screens.dedup();
    screens.iter().map(outline).collect::<Vec<_>>().join("\n")
}

#[test]
fn each_game_looks_as_it_did() {
    for (name, setup) in [
        ("beat_that", "beatthat rounds:2"),
        ("beat_that_arranged", "beatthat mode:arrange rounds:2"),
        ("beat_that_placed", "beatthat mode:place dice:3 rounds:2 goal:lowest players:4"),
        ("beat_that_closest", "beatthat mode:place dice:3 rounds:2 goal:closest"),
        ("bunco", "bunco"),
        ("bunco_duel", "bunco players:3"),
        ("bunco_night", "bunco mode:party players:3"),
        ("morra", "morra players:2 points:2"),
    ] {
        insta::assert_snapshot!(name, game(setup));
    }
}
