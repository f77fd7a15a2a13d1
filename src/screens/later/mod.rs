//! Games that are played later, on screen. Only `own` and `results` read a side's dice or moves.

pub mod list;
pub mod notices;
pub mod own;
mod results;

use super::button::{Button, Control, LaterAction, LaterButton, Style};
use super::formatter::{Formatter, bold, date, dotted, mention};
use super::language::{Language, say};
use super::names::{NameList, NameStyle};
use super::{Accent, Card, Screen, games};
use crate::games::{Seat, by_seat};
use crate::later::{Downtime, LaterGame, LaterOutcome, LaterPlayer, SENDER};

pub const ICON: &str = "📬";
pub const ACCENT: Accent = Accent(0x4aa8d8);
const RIVAL: Seat = Seat(1);

/// A game in one language.
#[derive(Clone, Copy)]
pub struct LaterView<'a> {
    pub formatter: Formatter<'a>,
    pub game: &'a LaterGame,
    pub downtime: &'a Downtime,
    /// Whether Parlor can post and edit in its channel without a click.
    pub may_post: bool,
}

/// The same, with its players' names in order of seat.
struct NamedView<'a> {
    formatter: Formatter<'a>,
    language: Language,
    game: &'a LaterGame,
    downtime: &'a Downtime,
    may_post: bool,
    names: Vec<String>,
}

impl<'a> LaterView<'a> {
    fn named(self, style: NameStyle) -> NamedView<'a> {
        let LaterView { formatter, game, downtime, may_post } = self;
        let language = formatter.language;
        let mut list = NameList::new(language, style);
        let name = |(number, player): (usize, &LaterPlayer)| {
            player.member.as_ref().map_or_else(|| say!(language, "name-forgotten"), |it| list.add(it, number))
        };
        NamedView {
            formatter,
            language,
            game,
            downtime,
            may_post,
            names: (1..).zip(&game.players).map(name).collect(),
        }
    }

    /// With neutral names if thirty long ones would not fit.
    fn screen(self, draw: impl Fn(&NamedView<'_>) -> Screen) -> Screen {
        let screen = Screen::with_names(|style| draw(&self.named(style)));
        if screen.fits() { screen } else { draw(&self.named(NameStyle::Neutral)) }
    }
}

impl NamedView<'_> {
    fn name(&self, seat: Seat) -> String {
        self.names[seat.index()].clone()
    }

    fn game_name(&self) -> String {
        self.language.game_title(self.game.record.game.command().name())
    }

    fn title(&self, words: impl IntoIterator<Item = String>) -> String {
        let name = say!(self.language, "later-title", game = self.game_name());
        format!("{} {}", games::icon(self.game.record.game), dotted([name].into_iter().chain(words)))
    }

    /// Who sent it, and to whom.
    fn headline(&self) -> String {
        match self.game.is_open {
            true => say!(self.language, "later-open", host = self.name(SENDER)),
            false => say!(self.language, "later-named", host = self.name(SENDER), name = self.name(RIVAL)),
        }
    }

    /// When an open game closes, unless it has.
    fn closing(&self) -> Option<String> {
        let closing = self.game.deadlines(self.downtime).closing()?;
        let key = if self.game.has_a_free_seat() { "later-closes" } else { "later-full" };
        Some(say!(self.language, key, when = date(closing)))
    }

    fn deadline_of(&self, seat: Seat) -> String {
        date(self.game.deadlines(self.downtime).of(self.game.player(seat)))
    }

    fn control(&self, label: String, style: Style, action: LaterAction) -> Control {
        Control { label, style, button: Button::Later(LaterButton { game: self.game.id, action }) }
    }

    fn button(&self, key: &str, style: Style, action: LaterAction) -> Control {
        self.control(say!(self.language, key), style, action)
    }

    fn play_button(&self) -> Control {
        self.button("button-play", Style::Main, LaterAction::Play)
    }

    fn epilogue(&self, outcome: LaterOutcome) -> String {
        match outcome {
            LaterOutcome::Played => say!(self.language, "later-played"),
            LaterOutcome::Declined => say!(self.language, "invitation-declined", name = self.name(RIVAL)),
            LaterOutcome::Unanswered => say!(self.language, "later-unanswered"),
            LaterOutcome::Unfinished => say!(self.language, "later-unfinished"),
        }
    }
}

/// The one public message that follows a game. Where it can be edited, it says who has finished, and never how they did.
pub fn card(view: LaterView<'_>) -> Screen {
    view.screen(|view| {
        let NamedView { language, game, .. } = *view;
        if let Some(outcome) = game.outcome {
            let seal = seal(view).filter(|_| outcome == LaterOutcome::Played);
            let card = Card::default().line(view.title([view.headline()])).line(view.epilogue(outcome));
            return card.small_lines(seal).into();
        }
        let may_decline = !game.is_open && !game.player(RIVAL).has_begun;
        let may_close = game.is_for_many() && game.closed.is_none();
        let buttons = [
            Some(view.play_button()),
            may_decline.then(|| view.button("button-decline", Style::Plain, LaterAction::Decline)),
            may_close.then(|| view.button("button-close", Style::Plain, LaterAction::Close)),
        ];
        Card::new(ACCENT)
            .headline(view.title([]))
            .line(view.headline())
            .line(say!(language, &format!("later-how-{}", game.record.game.command().name())))
            .gap()
            .lines(progress(view).into_iter().filter(|_| view.may_post))
            .small_lines(terms(view))
            .buttons(buttons.into_iter().flatten())
            .into()
    })
}

/// The card as it is first sent, when it pings the rival.
pub fn calling(view: LaterView<'_>) -> Screen {
    let Some(rival) = view.game.players.get(RIVAL.index()).and_then(LaterPlayer::id) else {
        return card(view);
    };
    let mut card = card(view);
    let neutral = card.neutral.take().map_or_else(|| card.clone(), |neutral| *neutral);
    Screen::with_names(|style| {
        let named = view.named(style);
        let words = say!(named.language, "later-ping", host = named.name(SENDER), game = named.game_name());
        let call = Screen { pings: vec![rival], ..Screen::sentence(format!("{} {words}", mention(rival))) };
        call.then(if style == NameStyle::Own { card.clone() } else { neutral.clone() })
    })
}

fn progress(view: &NamedView<'_>) -> Vec<String> {
    let group = |key: &str, holds: fn(&LaterPlayer) -> bool| {
        let names: Vec<String> = by_seat(&view.game.players)
            .filter(|(_, it)| holds(it))
            .map(|(seat, _)| view.name(seat))
            .collect();
        (!names.is_empty()).then(|| format!("{} {}", bold(say!(view.language, key)), names.join(", ")))
    };
    let finished = if view.game.has_volleys() { "later-have-thrown" } else { "later-have-finished" };
    let groups = [
        group(finished, LaterPlayer::has_finished),
        group("later-are-awaited", |it| it.decision.is_some()),
        group("later-have-stopped", |it| it.stopped.is_some()),
    ];
    groups.into_iter().flatten().collect()
}

fn terms(view: &NamedView<'_>) -> Vec<String> {
    let NamedView { language, game, .. } = *view;
    let time = match (view.closing(), game.closed) {
        (Some(closing), _) => closing,
        (None, Some(_)) => say!(language, "later-closed"),
        (None, None) => say!(language, "later-three-days"),
    };
    let review = game.is_for_many().then(|| say!(language, "later-sender-reviews", name = view.name(SENDER)));
    [Some(time), review, seal(view)].into_iter().flatten().collect()
}

fn seal(view: &NamedView<'_>) -> Option<String> {
    let record = &view.game.record;
    record.listing().has_dice.then(|| say!(view.language, "seal", seal = record.seed.seal()))
}
