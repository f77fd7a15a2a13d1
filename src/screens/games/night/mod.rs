//! Bunco night on screen. Both versions of its rules look the same.

mod board;
mod seat_card;
mod sheet;

use crate::basics::dice::Face;
use crate::games::Seat;
use crate::games::night::first::FirstNight;
use crate::games::night::roll::Roll;
use crate::games::night::round::{ROUNDS_IN_A_SET, Round};
use crate::games::night::{Event, Night, View};
use crate::screens::Card;
use crate::screens::button::{Action, Control, Style};
use crate::screens::formatter::dotted;
use crate::screens::language::say;
use crate::screens::render::Screens;
use crate::screens::table_view::TableView;

macro_rules! screens {
    ($($rules:ty),*) => {$(
        impl Screens for $rules {
            const ICON: &'static str = "🔔";
            const COMPUTER_NAME: &'static str = "name-ghost";

            fn story(table: &TableView<'_>, event: &Event) -> Card {
                match event {
                    Event::Begun(round) => Card::default().small_print(title(table, round)),
                    Event::Finished(round) => board::result(table, round),
                }
            }

            fn board(table: &TableView<'_>, _: Option<&Event>, view: &View) -> Card {
                board::draw(table, view)
            }

            fn seat_card(table: &TableView<'_>, view: &View, seat: Seat) -> Card {
                seat_card::draw(table, view, seat)
            }

            fn ending(table: &TableView<'_>, card: Card, view: &View, _: &[Seat]) -> Card {
                sheet::draw(table, card, &view.sheet)
            }
        }
    )*};
}

screens!(FirstNight, Night);

fn round_name(table: &TableView<'_>, round: &Round) -> String {
    let set = (round.sets > 1).then(|| say!(table, "night-set", set = round.set, sets = round.sets));
    dotted([set.unwrap_or_default(), say!(table, "round-of", round = round.number, rounds = ROUNDS_IN_A_SET)])
}

fn title(table: &TableView<'_>, round: &Round) -> String {
    table.title([table.game_name(), round_name(table, round)])
}

fn table_name(table: &TableView<'_>, index: usize) -> String {
    if index == 0 { say!(table, "night-head-table") } else { say!(table, "night-table", number = index + 1) }
}

fn target_die(table: &TableView<'_>, round: &Round) -> String {
    table.formatter.dice(Face::new(round.number).as_slice())
}

fn roll_button(table: &TableView<'_>, view: &View) -> Control {
    table.control_for(view.decision, say!(table, "button-roll"), Style::Main, Action::Play(Roll.to_string()))
}

fn back_button(table: &TableView<'_>) -> Control {
    table.button("button-im-back", Style::Agree, Action::Return)
}
