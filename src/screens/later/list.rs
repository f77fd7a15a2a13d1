//! A bare `/later`: one member's games.

use super::{ACCENT, ICON, LaterView};
use crate::basics::ids::{ChannelId, MemberId};
use crate::screens::button::{Control, LaterAction, Style};
use crate::screens::formatter::{bold, dotted};
use crate::screens::language::{Language, say};
use crate::screens::thread::link;
use crate::screens::{Card, Screen};

/// With the longest names, more would not fit in a message.
const MOST_LISTED: usize = 8;

/// Each game comes with its channel, if that is another than this one. Those that await the member come first.
pub fn draw(language: Language, member: MemberId, games: &[(LaterView<'_>, Option<ChannelId>)]) -> Screen {
    let own_turn =
        |view: &LaterView<'_>| view.game.awaited().find(|(_, it)| it.id() == Some(member)).map(|it| it.0);
    let mut games = games.to_vec();
    games.sort_by_key(|(view, _)| own_turn(view).is_none());
    Screen::with_names(|style| {
        let mut card = Card::new(ACCENT).headline(format!("{ICON} {}", say!(language, "later-list-title")));
        let mut buttons: Vec<Control> = Vec::new();
        for (number, (view, channel)) in (1..).zip(games.iter().take(MOST_LISTED)) {
            let named = view.named(style);
            let heading = format!("` {number} ` {}", bold(named.game_name()));
            let state = match own_turn(view) {
                Some(seat) => say!(language, "later-your-move", when = named.deadline_of(seat)),
                None => dotted([say!(language, "later-their-move")].into_iter().chain(named.closing())),
            };
            card = card
                .gap()
                .line(dotted([heading, named.headline()].into_iter().chain(channel.map(link))))
                .small_print(state);
            let play = say!(language, "button-play");
            let label = if games.iter().filter(|(it, _)| own_turn(it).is_some()).count() > 1 {
                format!("{play} {number}")
            } else {
                play
            };
            buttons.extend(own_turn(view).map(|_| named.control(label, Style::Main, LaterAction::Play)));
        }
        let more = games.len().checked_sub(MOST_LISTED).filter(|count| *count > 0);
        card.lines(more.map(|count| say!(language, "later-list-more", count = count)))
            .lines(games.is_empty().then(|| say!(language, "later-list-empty")))
            .buttons_by(3, buttons)
            .into()
    })
}
