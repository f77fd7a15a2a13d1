//! Morra on screen.

use crate::games::Seat;
use crate::games::morra::{Event, LAST_ROUND, MOST_FINGERS, Morra, Reveal, Throw, View};
use crate::screens::button::{Action, Control, Row, Style};
use crate::screens::formatter::Picture;
use crate::screens::language::say;
use crate::screens::limits::{BUTTONS_IN_A_ROW, MENU_ITEMS, ROWS};
use crate::screens::render::{Screens, verdict};
use crate::screens::table_view::TableView;
use crate::screens::{Accent, Card, Screen};

const ACCENT: Accent = Accent(0xb57bee);

impl Screens for Morra {
    const ICON: &'static str = "✋";

    fn story(table: &TableView<'_>, event: &Event) -> Card {
        match event {
            Event::Opening { target } => Card::new(ACCENT, table.title([table.game_name()]))
                .line(table.names(table.seats()))
                .line(say!(table, "morra-opening", count = *target)),
            Event::Round { number, reveal, points } => result(table, *number, reveal, points),
        }
    }

    fn board(table: &TableView<'_>, event: Option<&Event>, view: &View) -> Screen {
        let story: Screen = event.map(|event| Self::story(table, event).into()).unwrap_or_default();
        let prompt = Card::new(Accent::PROMPT, say!(table, "round", round = view.round()))
            .lines(view.points.iter().map(|(seat, _)| table.readiness(*seat, "morra-has-thrown")))
            .small_print(table.time_left());
        let throw = table.button("button-throw", Style::Main, Action::OpenPicker);
        let dms = table.offers_dms().then(|| table.button("button-use-dms", Style::Plain, Action::UseDms));
        story.card(prompt).buttons([throw].into_iter().chain(dms))
    }

    fn ending(table: &TableView<'_>, card: Card, view: &View, leaders: &[Seat]) -> Card {
        let card = card.lines((view.history.len() == LAST_ROUND).then(|| say!(table, "morra-last-round")));
        match leaders {
            [winner] if view.is_glorious(*winner) => {
                card.headline(format!("👑 {}", say!(table, "morra-glorious", name = table.name(*winner))))
            }
            _ => verdict(table, card, leaders),
        }
    }

    /// The draft is the fingers, once chosen.
    fn picker(table: &TableView<'_>, view: &View, draft: &str) -> Option<Screen> {
        let card = Card::new(Accent::PROMPT, table.title([say!(table, "round", round = view.round())]));
        if !draft.is_empty() {
            return Some(guesser(table, card, view, draft.parse().ok().filter(|it| *it <= MOST_FINGERS)?));
        }
        let show =
            |fingers: u8| table.control(fingers.to_string(), Style::Main, Action::Draft(fingers.to_string()));
        let card = card.line(say!(table, "morra-pick-fingers")).small_print(table.time_left());
        Some(Screen::from(card).buttons_by(3, (0..=MOST_FINGERS).map(show)))
    }

    fn receipt(table: &TableView<'_>, _: &View, Throw { fingers, guess }: Throw) -> Option<String> {
        Some(with_hand(table, fingers, say!(table, "morra-receipt", fingers = fingers, guess = guess)))
    }
}

fn with_hand(table: &TableView<'_>, fingers: u8, text: String) -> String {
    format!("{} {text}", table.formatter.picture(Picture::Hand(fingers))).trim_start().to_owned()
}

fn result(table: &TableView<'_>, number: usize, reveal: &Reveal, points: &[(Seat, u32)]) -> Card {
    let shows = |&(seat, Throw { fingers, guess }): &(Seat, Throw)| {
        with_hand(
            table,
            fingers,
            say!(table, "morra-shows", name = table.name(seat), fingers = fingers, guess = guess),
        )
    };
    let scorers = points.iter().filter(|(seat, _)| reveal.scorers().any(|(scorer, _)| scorer == *seat));
    let mut outcome: Vec<String> = scorers
        .map(|(seat, count)| {
            format!("🎉 {}", say!(table, "morra-correct", name = table.name(*seat), count = *count))
        })
        .collect();
    if outcome.is_empty() {
        outcome.push(say!(table, if reveal.throws.len() == 2 { "morra-neither" } else { "morra-nobody" }));
    }
    Card::new(ACCENT, table.title([table.game_name(), say!(table, "round", round = number)]))
        .lines(reveal.throws.iter().map(shows))
        .headline(say!(table, "morra-total", total = reveal.total()))
        .lines(outcome)
        .line(table.score(points))
}

fn guesser(table: &TableView<'_>, card: Card, view: &View, fingers: u8) -> Screen {
    let possible = fingers..=fingers + view.highest_guess() - MOST_FINGERS;
    let guess = |guess: u8| {
        let style = if possible.contains(&guess) { Style::Main } else { Style::Plain };
        table.control(guess.to_string(), style, Action::Pick(Throw { fingers, guess }.to_string()))
    };
    let guesses: Vec<Control> = (0..=view.highest_guess()).map(guess).collect();
    let back = table.button("button-back", Style::Plain, Action::Draft(String::new()));
    let card = card
        .line(with_hand(table, fingers, say!(table, "morra-pick-guess", fingers = fingers)))
        .line(say!(table, "morra-possible", low = *possible.start(), high = *possible.end()))
        .small_print(table.time_left());
    let mut screen = Screen::from(card);
    if guesses.len() < ROWS * BUTTONS_IN_A_ROW {
        // Rows of four suit a phone, where there are rows enough.
        let width = if guesses.len() < ROWS * 4 { 4 } else { BUTTONS_IN_A_ROW };
        return screen.buttons_by(width, guesses.into_iter().chain([back]));
    }
    let menus = guesses.len().div_ceil(MENU_ITEMS);
    screen.rows.extend(guesses.chunks(guesses.len().div_ceil(menus)).map(|items| {
        let prompt = say!(table, "morra-menu", low = &items[0].label, high = &items[items.len() - 1].label);
        Row::Menu { prompt, items: items.to_vec() }
    }));
    screen.buttons([back])
}
