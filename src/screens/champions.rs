//! A month's champions, and the list of them all.

use jiff::civil::Date;

use super::button::{Button, Control, Style};
use super::events::times;
use super::formatter::{bold, dotted};
use super::language::{Language, say};
use super::names::{NameList, NameStyle};
use super::standings::{medal, unit};
use super::{Accent, Card, Screen};
use crate::standings::Subject;
use crate::standings::champions::{Champion, MonthsChampions};

/// Any number can tie for one place. The first of these that fits is how many are named.
const MOST_NAMES: [usize; 3] = [10, 3, 1];
const MONTHS_ON_A_PAGE: usize = 2;
const TITLE_HOLDERS_ON_A_PAGE: usize = 20;

/// How the names in one place are shown.
#[derive(Clone, Copy)]
struct Naming {
    style: NameStyle,
    most: usize,
}

fn with_the_names_that_fit(draw: impl Fn(Naming) -> Screen) -> Screen {
    let mut screens =
        MOST_NAMES.into_iter().map(|most| Screen::with_names(|style| draw(Naming { style, most })));
    screens.find(Screen::fits).unwrap_or_else(|| draw(Naming { style: NameStyle::Neutral, most: 1 }))
}

fn month_name(language: Language, month: Date) -> String {
    say!(
        language,
        "champions-month",
        month = times::month_name(language, month),
        year = month.year().to_string()
    )
}

/// Those who share a place in one subject, with what they won it by. `None` if there are none.
fn sharing(
    language: Language,
    Naming { style, most }: Naming,
    month: &MonthsChampions,
    subject: Subject,
    place: u32,
) -> Option<String> {
    let tied: Vec<&Champion> =
        month.champions.iter().filter(|it| (it.subject, it.place) == (subject, place)).collect();
    let mut names = NameList::new(language, style).add_all(tied.iter().take(most).map(|it| &it.member));
    let unnamed = tied.len() - names.len();
    names.extend((unnamed > 0).then(|| say!(language, "more-players", count = unnamed)));
    Some(dotted([bold(names.join(", ")), say!(language, unit(Some(subject)), count = tied.first()?.wins)]))
}

/// What the daily's channel gets on the 1st.
pub fn of_month(language: Language, month: &MonthsChampions) -> Screen {
    with_the_names_that_fit(|naming| {
        let title = say!(language, "champions-of", month = times::month_name(language, month.month));
        let podium = |card: Card, subject: Subject| {
            let places = (1..=3).filter_map(|place| {
                Some(format!("{} {}", medal(place), sharing(language, naming, month, subject, place)?))
            });
            match places.collect::<Vec<_>>() {
                lines if lines.is_empty() => card,
                lines => card.gap().small_print(language.game_title(subject.name())).lines(lines),
            }
        };
        let card = Card::new(Accent::CELEBRATION).banner(format!("🏆 {title}"));
        Subject::all().fold(card, podium).buttons([button(language, None)]).into()
    })
}

/// With no page it opens a new message.
pub fn button(language: Language, page: Option<u8>) -> Control {
    Control {
        label: say!(language, "button-champions"),
        style: Style::Plain,
        button: Button::Champions(page),
    }
}

/// Each month's winners, newest first, and then the tournaments'. A page past the last is the last.
pub fn list(language: Language, months: &[MonthsChampions], title_holders: &[Champion], page: u8) -> Screen {
    let month_pages = months.len().div_ceil(MONTHS_ON_A_PAGE);
    // The tournaments begin on the last page of months, so that a young server has all on one.
    let first_title_page = month_pages.saturating_sub(1);
    let last = (first_title_page + title_holders.len().saturating_sub(1) / TITLE_HOLDERS_ON_A_PAGE)
        .min(u8::MAX.into());
    let page = usize::from(page).min(last);
    let holders = page
        .checked_sub(first_title_page)
        .and_then(|it| title_holders.chunks(TITLE_HOLDERS_ON_A_PAGE).nth(it));
    let turn =
        |key, page: usize| Control { label: say!(language, key), ..button(language, Some(page as u8)) };
    with_the_names_that_fit(|naming| {
        let mut card =
            Card::new(Accent::CELEBRATION).headline(format!("🏆 {}", say!(language, "button-champions")));
        for month in months.chunks(MONTHS_ON_A_PAGE).nth(page).unwrap_or_default() {
            let winners = Subject::all().filter_map(|subject| {
                Some(dotted([
                    language.game_title(subject.name()),
                    sharing(language, naming, month, subject, 1)?,
                ]))
            });
            card = card.gap().small_print(month_name(language, month.month)).lines(winners);
        }
        if let Some(holders) = holders {
            let line = |(number, it): (usize, &Champion)| {
                let name = NameList::new(language, naming.style).add(&it.member, number);
                dotted([language.game_title(it.subject.name()), bold(name), format!("🏆 {}", it.wins)])
            };
            card = card
                .gap()
                .small_print(say!(language, "champions-tournaments"))
                .lines((1..).zip(holders).map(line));
        }
        let previous = page.checked_sub(1).map(|page| turn("button-previous", page));
        card.lines((months.is_empty() && holders.is_none()).then(|| say!(language, "champions-none")))
            .buttons(previous.into_iter().chain((page < last).then(|| turn("button-next", page + 1))))
            .into()
    })
}
