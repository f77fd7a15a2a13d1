//! What only one player sees: their next choice, or where they stand.

use super::{ACCENT, LaterView, NamedView, results};
use crate::basics::name::NamedMember;
use crate::games::apart::Apart;
use crate::games::apart::bunco::BlindBunco;
use crate::games::apart::numbers::{Numbers, NumbersView};
use crate::games::beat_that::Move;
use crate::games::beat_that::five_numbers::NUMBERS;
use crate::games::bunco::odds::Odds;
use crate::games::bunco::{LAST_ROUND, Roll};
use crate::games::morra::{self, Morra};
use crate::games::record::{BadRecord, Record};
use crate::games::{Decision, Seat, by_seat};
use crate::later::{SENDER, VOLLEY};
use crate::screens::button::{Action, Control, ControlRow, LaterAction, Style};
use crate::screens::formatter::{bold, dotted};
use crate::screens::games::morra::Picker;
use crate::screens::games::{bunco, icon};
use crate::screens::language::{Language, say};
use crate::screens::limits::MENU_ITEMS;
use crate::screens::names::{NameList, as_label};
use crate::screens::{Accent, Card, Screen, daily, lesson};

/// What one seat may know of its own side.
pub(super) enum OwnSide {
    Numbers(NumbersView),
    Bunco(Roll),
    Morra(morra::View),
}

impl OwnSide {
    pub(super) fn of(record: &Record, seat: Seat) -> Result<OwnSide, BadRecord> {
        let seat = Some(seat);
        let side = match record.game.command().name() {
            "beatthat" => record.replay_as::<Apart<Numbers>>()?.view(seat).map(OwnSide::Numbers),
            "bunco" => record.replay_as::<Apart<BlindBunco>>()?.view(seat).map(OwnSide::Bunco),
            _ => Some(OwnSide::Morra(record.replay_as::<Morra>()?.view(seat))),
        };
        side.ok_or(BadRecord::Players)
    }
}

/// `draft` is the fingers of a throw that is half made, or empty.
pub fn draw(view: LaterView<'_>, seat: Seat, draft: &str) -> Result<Screen, BadRecord> {
    let game = view.game;
    let side = OwnSide::of(&game.record, seat)?;
    let table = match game.is_for_many() && game.player(seat).has_finished() {
        true => results::of_finishers(game)?,
        false => Vec::new(),
    };
    Ok(view.screen(|view| {
        let Some(decision) = game.player(seat).decision.filter(|_| game.outcome.is_none()) else {
            return standing(view, seat, &side, &table).into();
        };
        let turn = Turn { view, seat, decision };
        match &side {
            OwnSide::Numbers(numbers) => turn.place(numbers),
            OwnSide::Bunco(roll) => turn.stop_or_continue(*roll),
            OwnSide::Morra(morra) => turn.throw(morra, draft),
        }
        .into()
    }))
}

/// `None` in a game that has no odds.
pub fn odds(view: LaterView<'_>, seat: Seat) -> Result<Option<Screen>, BadRecord> {
    let OwnSide::Bunco(roll) = OwnSide::of(&view.game.record, seat)? else { return Ok(None) };
    let formatter = view.formatter;
    let title = format!("{} {}", icon(view.game.record.game), say!(formatter, "odds-title"));
    Ok(Some(
        bunco::odds(formatter, title, roll, Odds::blind(roll))
            .small_print(say!(formatter, "later-odds-method"))
            .into(),
    ))
}

/// The choice that one player has come to.
struct Turn<'a> {
    view: &'a NamedView<'a>,
    seat: Seat,
    decision: Decision,
}

impl Turn<'_> {
    fn control(&self, label: String, style: Style, action: Action) -> Control {
        self.view.control(label, style, LaterAction::Turn(self.view.game.on_a_button(self.decision), action))
    }

    fn time_left(&self) -> String {
        say!(self.view.language, "time-left", when = self.view.deadline_of(self.seat))
    }

    fn place(&self, numbers: &NumbersView) -> Card {
        let formatter = self.view.formatter;
        let Some(prompt) = &numbers.next else { return Card::default() };
        let number = say!(formatter, "daily-number", number = prompt.number, numbers = NUMBERS);
        let last = numbers.made.last().map(|&(aim, made)| {
            dotted([
                say!(formatter, "review-made", number = bold(made)),
                lesson::distance(formatter, aim, made),
            ])
        });
        let card = Card::new(Accent::PROMPT)
            .small_print(self.view.title([number]))
            .lines(
                last.as_ref().map(|_| say!(formatter, "later-so-far", distance = bold(numbers.distance()))),
            )
            .small_lines(last)
            .small_print(self.time_left());
        daily::own::placing(formatter, card, prompt, |label, column| {
            self.control(label, Style::Main, Action::Pick(Move::Place(column).to_string()))
        })
    }

    fn stop_or_continue(&self, roll: Roll) -> Card {
        let formatter = self.view.formatter;
        let round = say!(formatter, "round-of", round = roll.round, rounds = LAST_ROUND);
        let odds = self.control(say!(formatter, "button-odds"), Style::Plain, Action::Hint);
        bunco::roll_card(formatter, self.view.title([round]), roll)
            .divider()
            .small_print(say!(formatter, "bunco-prompt"))
            .small_print(self.time_left())
            .buttons(bunco::choices_by(formatter, |label, style, action| self.control(label, style, action)))
            .buttons([odds])
    }

    fn throw(&self, morra: &morra::View, draft: &str) -> Card {
        let view = self.view;
        let volley = &view.game.player(self.seat).volley;
        let number = say!(view.language, "later-throw", number = volley.len() + 1, throws = VOLLEY);
        let card = Card::new(Accent::PROMPT)
            .small_print(view.title([number]))
            .small_lines((!morra.history.is_empty()).then(|| results::score(view, morra)))
            .small_lines(volley.last().and_then(|it| it.parse().ok()).map(
                |morra::Throw { fingers, guess }| {
                    say!(view.language, "morra-receipt", fingers = fingers, guess = guess)
                },
            ));
        let control = |label, style, action| self.control(label, style, action);
        let picker = Picker { formatter: view.formatter, time_left: self.time_left(), control: &control };
        picker.draw(card.clone(), morra, draft).or_else(|| picker.draw(card, morra, "")).unwrap_or_default()
    }
}

/// For a player who is not awaited. `table` has the finishers of a game for many, if they are one.
fn standing(view: &NamedView<'_>, seat: Seat, side: &OwnSide, table: &[results::SideResult]) -> Card {
    let NamedView { language, game, .. } = *view;
    let card = Card::new(ACCENT).small_print(view.title([]));
    if game.player(seat).stopped.is_some() {
        return card.line(say!(language, "later-own-stopped"));
    }
    let card = match side {
        OwnSide::Morra(_) => card.line(say!(language, "later-own-thrown")),
        _ => card.line(say!(language, "later-own-finished", result = results::of_side(view, side))),
    };
    if game.outcome.is_some() {
        return card.small_print(say!(language, "later-own-over"));
    }
    let card = card.small_print(say!(
        language,
        if view.may_post { "later-own-waiting" } else { "later-own-look-again" }
    ));
    let may_close = seat == SENDER && game.is_for_many() && game.closed.is_none();
    let card =
        card.small_lines(view.closing()).small_lines(may_close.then(|| say!(language, "later-own-close")));
    if table.is_empty() {
        return card;
    }
    let card =
        card.divider().small_print(say!(language, "later-table-so-far")).lines(results::table(view, table));
    if seat == SENDER { with_reviews(view, card) } else { card }
}

/// Adds the menus by which the sender of a game for many opens each finisher's review.
pub(super) fn with_reviews(view: &NamedView<'_>, card: Card) -> Card {
    let finishers = by_seat(&view.game.players).filter(|(_, player)| player.has_finished());
    let item =
        |(seat, _)| view.control(as_label(&view.name(seat)), Style::Plain, LaterAction::Review(seat, None));
    let items: Vec<Control> = finishers.map(item).collect();
    let prompt = say!(view.language, "later-review-menu", name = as_label(&view.name(SENDER)));
    let menu = |items: &[Control]| ControlRow::Menu { prompt: prompt.clone(), items: items.to_vec() };
    items.chunks(MENU_ITEMS).map(menu).fold(card, Card::row)
}

/// Leads a review that the sender has opened of someone else, which speaks to that player.
pub fn whose_review(language: Language, player: &NamedMember, seat: Seat, review: Screen) -> Screen {
    Screen::with_names(|style| {
        let name = NameList::new(language, style).add(player, seat.index() + 1);
        Screen::sentence(say!(language, "later-review-of", name = bold(name))).then(review.clone())
    })
}

pub fn after_a_stale_click(language: Language, screen: Screen) -> Screen {
    Screen::sentence(format!("☝️ {}", say!(language, "later-repeated"))).then(screen)
}
