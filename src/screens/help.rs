//! `/help`: an overview that starts a game, and a menu of topics.

use super::button::{Button, Control, ControlRow, Link, SetUpAction, Style};
use super::formatter::bold;
use super::language::{Language, say};
use super::{Accent, Card, Screen, daily, games};
use crate::games::registry::{GameCommand, Variant};

/// One page of `/help`, and its entry in the menu.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    Overview,
    /// Its rules in every mode.
    Game(GameCommand),
    Daily,
    /// The message `help-NAME`, under the heading `help-topic-NAME`.
    Page(&'static str),
}

const PAGES: [&str; 8] =
    ["friends", "later", "tournaments", "dates", "standings", "fairness", "server", "privacy"];

impl Topic {
    pub fn all() -> impl Iterator<Item = Topic> {
        [Topic::Overview]
            .into_iter()
            .chain(GameCommand::all().map(Topic::Game))
            .chain([Topic::Daily])
            .chain(PAGES.map(Topic::Page))
    }

    /// It is part of a button's id, so it never changes.
    pub fn name(self) -> &'static str {
        match self {
            Topic::Overview => "overview",
            Topic::Game(game) => game.name(),
            Topic::Daily => "daily",
            Topic::Page(name) => name,
        }
    }

    fn heading(self, language: Language) -> String {
        let prefix = if matches!(self, Topic::Game(_) | Topic::Daily) { "game" } else { "help-topic" };
        say!(language, &format!("{prefix}-{}", self.name()))
    }
}

/// The addresses that the operator has given.
#[derive(Clone, Debug, Default)]
pub struct HelpLinks {
    pub privacy_policy: Option<String>,
    pub support: Option<String>,
}

pub fn draw(language: Language, topic: Topic, links: &HelpLinks) -> Screen {
    let card = Card::new(Accent::PROMPT);
    let start = |game| start_button(language, game);
    let card = match topic {
        Topic::Overview => overview(language, card).buttons(GameCommand::all().map(start)),
        Topic::Game(game) => {
            let rules = |card: Card, variant: Variant| {
                let title = format!("{} {}", games::icon(variant), language.game_title(variant.name()));
                paragraphs(card.divider().banner(title), &say!(language, &format!("help-{}", variant.name())))
            };
            game.variants()
                .fold(card, rules)
                .divider()
                .line(say!(language, "help-start"))
                .buttons([start(game)])
        }
        Topic::Daily => {
            let card = card.banner(format!("{} {}", daily::ICON, topic.heading(language)));
            paragraphs(card, &say!(language, "help-daily")).buttons([daily::play_button(language)])
        }
        Topic::Page(name) => {
            paragraphs(card.banner(topic.heading(language)), &say!(language, &format!("help-{name}")))
        }
    };
    Screen::from(card).card(navigation(language, topic, links))
}

fn start_button(language: Language, game: GameCommand) -> Control {
    Control { label: Topic::Game(game).heading(language), style: Style::Main, button: Button::Start(game) }
}

/// What a new server is told.
pub fn welcome(language: Language) -> Screen {
    let set_up = Control {
        label: say!(language, "button-set-up"),
        style: Style::Plain,
        button: Button::SetUp(SetUpAction::Open),
    };
    Card::new(Accent::PROMPT)
        .line(format!("👋 {}", say!(language, "welcome")))
        .buttons(GameCommand::all().map(|game| start_button(language, game)))
        .buttons([set_up])
        .into()
}

/// A list stays with the line above it, and so does whatever follows a heading.
fn paragraphs(card: Card, text: &str) -> Card {
    let above = ["#"].into_iter().chain(text.lines());
    text.lines().zip(above).fold(card, |card, (line, above)| {
        if line.starts_with('-') || above.starts_with('#') { card.line(line) } else { card.gap().line(line) }
    })
}

fn overview(language: Language, card: Card) -> Card {
    let entry = |card: Card, variant: Variant| {
        let name = bold(language.game_title(variant.name()));
        let usage = say!(language, &format!("usage-{}", variant.name()));
        card.gap()
            .line(format!("{} {name} · `{usage}`", games::icon(variant)))
            .line(say!(language, &format!("pitch-{}", variant.name())))
    };
    Variant::all()
        .fold(card.banner(say!(language, "help-title")), entry)
        .gap()
        .line(format!("{} {} · `/daily`", daily::ICON, bold(say!(language, "game-daily"))))
        .line(say!(language, "pitch-daily"))
        .gap()
        .lines(say!(language, "help-more").lines())
        .gap()
        .small_print(say!(language, "help-commands"))
        .divider()
        .line(say!(language, "help-start"))
}

fn navigation(language: Language, shown: Topic, links: &HelpLinks) -> Card {
    let item = |topic: Topic| Control {
        label: topic.heading(language),
        style: Style::Plain,
        button: Button::Help(topic),
    };
    let items = Topic::all().filter(|topic| *topic != shown).map(item).collect();
    let card = Card::default().row(ControlRow::Menu { prompt: say!(language, "help-menu"), items });
    let link =
        |(key, url): (&str, &Option<String>)| Some(Link { label: say!(language, key), url: url.clone()? });
    let given = [("button-privacy-policy", &links.privacy_policy), ("button-support", &links.support)];
    match given.into_iter().filter_map(link).collect::<Vec<_>>() {
        links if links.is_empty() => card,
        links => card.row(ControlRow::Links(links)),
    }
}
