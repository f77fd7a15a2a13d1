//! Compares what was stored with what members were shown and told.

use std::collections::{BTreeMap, BTreeSet};

use super::discord::Message;
use super::world::{PLACES, State};
use crate::delivery::transport::{Answer, Audience};
use crate::games::record::{Halt, Input};
use crate::ids::{ChannelId, GameId, MemberId};
use crate::interaction::{Interaction, InteractionKind};
use crate::rooms::Room;
use crate::screens::button::{Action, Button, GameButton};
use crate::screens::language::Language;
use crate::screens::pages::{self, Liveness};
use crate::screens::{Card, Screen};
use crate::standings::FinishedGame;
use crate::table::Table;
use crate::testing::tables::view;

type Move = (GameId, MemberId, String);

#[derive(Default)]
pub struct Audit {
    /// Each game as it was last stored.
    tables: BTreeMap<GameId, (ChannelId, Table)>,
    /// Each channel's pages of play, in the order in which they were stored and first shown.
    stored: BTreeMap<ChannelId, Vec<String>>,
    shown: BTreeMap<ChannelId, Vec<String>>,
    confirmed: BTreeMap<Move, usize>,
}

/// Enough of a card to know it by, and the same whether it is live or spent.
fn gist(card: &Card) -> String {
    let telling = |line: &&str| {
        ["rolls (", "You rolled", "scoring", "shows **", "ran out", "resigned"]
            .iter()
            .any(|it| line.contains(it))
    };
    format!("{} {}", card.title, card.body.lines().filter(telling).collect::<String>())
}

fn is_receipt(screen: &Screen) -> bool {
    screen.text.starts_with('🔒')
}

fn move_in(interaction: &Interaction) -> Option<Move> {
    match &interaction.kind {
        InteractionKind::Click {
            button:
                Some(Button::Game(GameButton {
                    game, action: Action::Play(choice) | Action::Pick(choice), ..
                })),
            ..
        } => Some((*game, interaction.member, choice.clone())),
        _ => None,
    }
}

impl Audit {
    pub fn note_stored(&mut self, room: &Room) {
        for table in room.games().iter().map(|game| &game.table) {
            let before =
                self.tables.insert(table.id(), (room.place().channel, table.clone())).map(|(_, table)| table);
            let inputs = before.as_ref().map_or(&[][..], |before| &before.record().inputs);
            assert!(table.record().inputs.starts_with(inputs), "a stored move was undone");
            let first_new =
                before.map_or(0, |before| before.page_count()).max(table.invitation().iter().count());
            for page in first_new..table.page_count() {
                let screen = pages::pages(
                    &view(table, Language::default()).without_pictures(),
                    page..page + 1,
                    Liveness::Spent,
                );
                self.stored.entry(room.place().channel).or_default().push(gist(&screen.cards[0]));
            }
        }
    }

    pub fn note_shown(&mut self, Message { channel, reader, screen, .. }: &Message) {
        assert!(screen.fits());
        let is_picking = |button: &Button| {
            matches!(button, Button::Game(GameButton { action: Action::Pick(_) | Action::Draft(_), .. }))
        };
        let is_secret = is_receipt(screen) || screen.controls().any(|control| is_picking(&control.button));
        assert!(reader.is_some() || !is_secret, "a secret was shown to everyone: {screen:?}");
        for card in &screen.cards {
            let mut live =
                self.tables.values().filter(|(_, table)| card.body.contains("Seed") && !table.is_over());
            assert!(
                live.all(|(_, table)| !card.body.contains(&table.record().seed.reveal())),
                "a live seed was shown"
            );
            let is_reveal = card.body.contains("shows **");
            assert!(
                !is_reveal || self.stored.values().flatten().any(|it| *it == gist(card)),
                "revealed early: {card:?}"
            );
        }
        if reader.is_none() {
            self.shown.entry(*channel).or_default().extend(screen.cards.iter().map(gist));
        }
    }

    pub fn note_answer(&mut self, interaction: &Interaction, answer: &Answer) {
        let confirms = match answer {
            Answer::Say(screen, Audience::Asker) => is_receipt(screen),
            Answer::Say(_, Audience::Everyone) | Answer::Update(_) => true,
            Answer::UpdateControls(_) | Answer::Acknowledge => false,
        };
        move_in(interaction)
            .filter(|_| confirms)
            .into_iter()
            .for_each(|made| *self.confirmed.entry(made).or_default() += 1);
    }
}

pub fn conclude(state: &State, results: &[FinishedGame]) {
    let audit = &state.audit;
    let mut recorded: BTreeMap<Move, usize> = BTreeMap::new();
    for (id, (channel, table)) in &audit.tables {
        assert!(table.is_over(), "a game never ended");
        let own: Vec<_> = results.iter().filter(|result| result.id == *id).collect();
        assert_eq!(own.len(), usize::from(table.has_begun()), "a game has exactly one result");
        let Some(FinishedGame { record, .. }) = own.first() else { continue };
        assert!(
            record.inputs.starts_with(&table.record().inputs) && record.replay().unwrap().ending().is_some()
        );
        for input in &record.inputs {
            assert!(
                *input != Input::Halt(Halt::Undeliverable) || !must_deliver(state, *channel),
                "a game was halted"
            );
            if let Input::Move(seat, choice) = input
                && let Some(member) = table.seats()[seat.index()].member()
            {
                *recorded.entry((*id, member, choice.to_string())).or_default() += 1;
            }
        }
    }
    for (made, times) in &audit.confirmed {
        assert!(
            recorded.get(made).is_some_and(|stored| stored >= times),
            "a confirmed move was lost: {made:?}"
        );
    }
    for (made, times) in &recorded {
        let clicks = state
            .discord
            .interactions
            .iter()
            .filter(|it| move_in(&it.interaction).as_ref() == Some(made))
            .count();
        assert!(*times <= clicks, "a move counted twice: {made:?}");
    }
    for (channel, pages) in audit.stored.iter().filter(|(channel, _)| must_deliver(state, **channel)) {
        let mut shown = audit.shown.get(channel).into_iter().flatten();
        pages.iter().for_each(|page| {
            assert!(shown.any(|it| it == page), "lost or out of order in {channel}: {page}")
        });
    }
    if state.is_calm {
        conclude_calm(state);
    }
}

/// Where there is only a token to post by, faults can rightly leave a game with no route.
fn must_deliver(state: &State, channel: ChannelId) -> bool {
    state.is_calm || PLACES.iter().any(|place| place.channel == channel && place.may_post)
}

fn conclude_calm(state: &State) {
    let (interactions, messages) = (&state.discord.interactions, &state.discord.messages);
    let was_on_deleted = |interaction: &Interaction| {
        interaction.clicked().is_some_and(|id| messages[id.0 as usize].is_deleted)
    };
    assert!(
        interactions.iter().all(|it| it.is_answered || was_on_deleted(&it.interaction)),
        "an interaction failed"
    );
    let reposts = interactions.iter().filter(|it| matches!(&it.interaction.kind, InteractionKind::Command(command) if command.name == "game show")).count();
    let pages: usize = state.audit.tables.values().map(|(_, table)| table.page_count()).sum();
    assert!(
        messages.iter().filter(|it| it.reader.is_none()).count() <= pages + reposts,
        "a message was repeated"
    );
    let lasting = BTreeSet::from(["Rematch", "Play again", "Verify"]);
    for message in messages.iter().filter(|message| !message.is_deleted) {
        assert!(
            message.screen.controls().all(|it| lasting.contains(it.label.as_str())),
            "spent buttons: {:?}",
            message.screen
        );
    }
}
