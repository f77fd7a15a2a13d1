//! The ways to reach one channel: interaction tokens first, and then the bot's own.

use std::time::Duration;

use super::tokens::{Token, Tokens};
use super::transport::{Answer, Audience, Request, Target};
use crate::basics::ids::{ChannelId, InteractionId, MemberId, MessageId};
use crate::basics::place::Place;
use crate::basics::time::Moment;
use crate::interaction::Interaction;
use crate::screens::Screen;

/// A message that Parlor sent, and the token that can change it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct MessageRef {
    pub message: Option<MessageId>,
    pub token: Option<InteractionId>,
    /// Whether it is that token's first answer, or the message that it clicked.
    pub is_original: bool,
}

impl MessageRef {
    pub fn original(interaction: InteractionId, message: Option<MessageId>) -> MessageRef {
        MessageRef { message, token: Some(interaction), is_original: true }
    }

    pub fn clicked(interaction: &Interaction) -> MessageRef {
        MessageRef::original(interaction.id, interaction.clicked())
    }

    pub fn is_same_message(self, other: MessageRef) -> bool {
        match (self.message, other.message) {
            (Some(one), Some(other)) => one == other,
            _ => self.token == other.token,
        }
    }
}

/// A request, and the token that it travels by.
#[derive(Clone)]
pub struct Route {
    pub request: Request,
    pub token: Option<InteractionId>,
    /// A follow-up can be changed only by its token, which the room may let go of while it is in flight.
    pub token_copy: Option<Token>,
}

impl Route {
    pub fn as_bot(request: Request) -> Route {
        Route { request, token: None, token_copy: None }
    }

    pub fn answer(interaction: &Interaction, answer: Answer) -> Route {
        let request = Request::answer(interaction, answer, Duration::ZERO);
        Route { request, token: Some(interaction.id), token_copy: None }
    }

    fn follow_up(token: &Token, screen: Screen, audience: Audience) -> Route {
        let request = Request::FollowUp(token.secret.clone(), screen, audience);
        Route { request, token: Some(token.id), token_copy: Some(token.clone()) }
    }
}

/// A channel, and the tokens that still speak there. Each method gives `None` if there is no way.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Routes {
    pub place: Place,
    pub tokens: Tokens,
}

impl Routes {
    /// A token spares Discord's global limit, so it comes first, unless it would show a broken reply.
    pub fn post(&self, screen: Screen, nonce: u64, now: Moment) -> Option<Route> {
        let token = match self.tokens.for_clean_reply(self.place, now) {
            Some(token) => token,
            None if self.place.may_post => return self.post_once(screen, nonce),
            None => self.tokens.for_everyone(self.place, now)?,
        };
        Some(Route::follow_up(token, screen, Audience::Everyone))
    }

    /// By the channel route, the only one on which a repeat after a crash finds the first copy.
    pub fn post_once(&self, screen: Screen, nonce: u64) -> Option<Route> {
        Some(Route::as_bot(Request::Post {
            channel: self.channel()?,
            screen: self.without_token(screen),
            nonce,
        }))
    }

    /// Whether a public message can go without showing as a reply to a private one.
    pub fn can_post_cleanly(&self, now: Moment) -> bool {
        self.channel().is_some() || self.tokens.for_clean_reply(self.place, now).is_some()
    }

    /// For a message that the game can do without. The channel comes first, since a nonce keeps it from
    /// pinging twice.
    pub fn post_extra(&self, screen: Screen, nonce: u64, now: Moment) -> Option<Route> {
        Some(match self.channel() {
            Some(channel) => Route::as_bot(Request::Post { channel, screen, nonce }),
            None => Route::follow_up(self.tokens.for_extra(self.place, now)?, screen, Audience::Everyone),
        })
    }

    pub fn post_privately(&self, member: MemberId, screen: Screen, now: Moment) -> Option<Route> {
        Some(Route::follow_up(self.tokens.for_member(member, self.place, now)?, screen, Audience::Asker))
    }

    pub fn edit(&self, at: MessageRef, screen: Screen, now: Moment) -> Option<Route> {
        let (target, token) = self.target(at, self.channel(), now)?;
        let screen = if token.is_some() { screen } else { self.without_token(screen) };
        Some(Route { request: Request::Edit(target, screen), token, token_copy: None })
    }

    /// Edits a private message. Once its token has expired, that is possible only in a DM.
    pub fn edit_private(
        &self,
        at: MessageRef,
        dm: Option<ChannelId>,
        screen: Screen,
        now: Moment,
    ) -> Option<Route> {
        // Unless its id is known, the token's original may be the public board that was clicked.
        at.message?;
        let (target, token) = self.target(at, dm, now)?;
        Some(Route { request: Request::Edit(target, screen), token, token_copy: None })
    }

    pub fn can_edit(&self, at: MessageRef, now: Moment) -> bool {
        self.target(at, self.channel(), now).is_some()
    }

    /// Deletes a message by its token or, if that has expired, through `channel`.
    pub fn delete(&self, at: MessageRef, channel: Option<ChannelId>, now: Moment) -> Option<Route> {
        // Unless its id is known, the token's original may be the public board that was clicked.
        at.message?;
        let (target, token) = self.target(at, channel, now)?;
        Some(Route { request: Request::Delete(target), token, token_copy: None })
    }

    pub fn channel(&self) -> Option<ChannelId> {
        self.place.may_post.then_some(self.place.channel)
    }

    fn without_token(&self, screen: Screen) -> Screen {
        if self.place.may_attach { screen } else { screen.without_files() }
    }

    /// By its token if that lives, else through `channel`.
    fn target(
        &self,
        at: MessageRef,
        channel: Option<ChannelId>,
        now: Moment,
    ) -> Option<(Target, Option<InteractionId>)> {
        let secret = at.token.and_then(|id| self.tokens.live(id, now)).map(|token| token.secret.clone());
        match (secret, at.message) {
            (Some(secret), _) if at.is_original => Some((Target::Original(secret), at.token)),
            (Some(secret), Some(message)) => Some((Target::FollowUp(secret, message), at.token)),
            (_, message) => Some((Target::InChannel(channel?, message?), None)),
        }
    }
}
