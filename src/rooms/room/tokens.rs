//! The interaction tokens that a room can still speak through.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::ids::{ChannelId, InteractionId, MemberId, MessageId};
use crate::rooms::ask::{Ask, Place, Secret};
use crate::rooms::courier::Target;
use crate::time::Moment;

/// Discord's 15 minutes, less a margin for the request's own journey.
const LIFE: Duration = Duration::from_secs(15 * 60 - 10);
/// After this long a first answer has either arrived or never will.
const SETTLING_TIME: Duration = Duration::from_secs(3);
/// Where only a member's own install reaches.
const FOLLOW_UP_CAP: u8 = 5;
/// Under that cap, what a private message must leave for public ones.
const FOLLOW_UPS_RESERVED: u8 = 2;
/// The count of a token that is to send no more follow-ups.
const SPENT: u8 = u8::MAX;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Token {
    pub id: InteractionId,
    pub secret: Secret,
    member: Option<MemberId>,
    issued: Moment,
    pub is_answered: bool,
    follow_ups: u8,
    /// False for a click in a DM, whose token serves only that DM.
    is_local: bool,
    pub reaches_everyone: bool,
}

impl Token {
    pub fn count_follow_up(&mut self) {
        self.follow_ups = self.follow_ups.saturating_add(1);
    }

    pub fn exhaust(&mut self) {
        self.follow_ups = SPENT;
    }

    /// `cap` holds only where there is no bot, but Discord may declare a token spent anywhere.
    fn has_room(&self, place: Place, cap: u8) -> bool {
        self.follow_ups < if place.has_bot { SPENT } else { cap }
    }

    fn is_pending(&self, now: Moment) -> bool {
        !self.is_answered && now < self.issued + SETTLING_TIME
    }

    fn is_usable(&self, now: Moment) -> bool {
        !self.is_pending(now) && now < self.issued + LIFE
    }

    fn can_post(&self, place: Place) -> bool {
        self.is_local && self.reaches_everyone && self.has_room(place, FOLLOW_UP_CAP)
    }
}

/// A message that Parlor sent, and the token that can change it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Handle {
    pub message: Option<MessageId>,
    pub token: Option<InteractionId>,
    /// Whether it is that token's first answer, or the message that it clicked.
    pub is_original: bool,
}

impl Handle {
    pub fn original(ask: &Ask, message: Option<MessageId>) -> Handle {
        Handle { message, token: Some(ask.id), is_original: true }
    }

    pub fn is_same_message(self, other: Handle) -> bool {
        match (self.message, other.message) {
            (Some(one), Some(other)) => one == other,
            _ => self.token == other.token,
        }
    }
}

/// Oldest first.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Tokens(Vec<Token>);

impl Tokens {
    pub fn add(&mut self, ask: &Ask, member: Option<MemberId>, is_local: bool) {
        if self.get(ask.id).is_none() {
            self.0.reserve_exact(1);
            self.0.push(Token {
                id: ask.id,
                secret: ask.token.clone(),
                member,
                issued: ask.arrived,
                is_answered: false,
                follow_ups: 0,
                is_local,
                reaches_everyone: true,
            });
        }
    }

    pub fn get(&mut self, id: InteractionId) -> Option<&mut Token> {
        self.0.iter_mut().find(|token| token.id == id)
    }

    pub fn find(&self, id: InteractionId) -> Option<&Token> {
        self.0.iter().find(|token| token.id == id)
    }

    pub fn owner(&self, id: InteractionId) -> Option<MemberId> {
        self.find(id)?.member
    }

    /// If the token was pruned meanwhile, it comes back, but only to reach what it sent.
    pub fn followed_up(&mut self, used: &Token) {
        match self.get(used.id) {
            Some(token) => token.count_follow_up(),
            None => self.0.insert(0, Token { member: None, follow_ups: SPENT, ..used.clone() }),
        }
    }

    pub fn remove(&mut self, id: InteractionId) {
        self.0.retain(|token| token.id != id);
    }

    pub fn disown(&mut self, member: MemberId) {
        self.0.iter_mut().filter(|token| token.member == Some(member)).for_each(|token| token.member = None);
    }

    /// Whether a first answer is on its way, in the channel or, given a member, to them.
    pub fn is_answering(&self, member: Option<MemberId>, now: Moment) -> bool {
        let concerns = |token: &Token| if member.is_some() { token.member == member } else { token.is_local };
        self.0.iter().any(|token| concerns(token) && token.is_pending(now))
    }

    pub fn next_settling(&self, now: Moment) -> Option<Moment> {
        self.0.iter().filter(|token| token.is_pending(now)).map(|token| token.issued + SETTLING_TIME).min()
    }

    pub fn for_everyone(&self, place: Place, now: Moment) -> Option<&Token> {
        self.0.iter().rfind(|token| token.is_usable(now) && token.can_post(place))
    }

    pub fn for_member(&self, member: MemberId, place: Place, now: Moment) -> Option<&Token> {
        self.0.iter().rfind(|token| {
            let has_room = token.has_room(place, FOLLOW_UP_CAP - FOLLOW_UPS_RESERVED);
            token.member == Some(member) && token.is_local && token.is_usable(now) && has_room
        })
    }

    /// By its token if that lives, else through `channel`, if the caller may use one.
    pub fn reach(
        &self,
        handle: Handle,
        channel: Option<ChannelId>,
        now: Moment,
    ) -> Option<(Target, Option<InteractionId>)> {
        let token = self.0.iter().find(|token| Some(token.id) == handle.token && now < token.issued + LIFE);
        match (token, handle.message) {
            (Some(token), _) if handle.is_original => {
                Some((Target::Original(token.secret.clone()), handle.token))
            }
            (Some(token), Some(message)) => {
                Some((Target::FollowUp(token.secret.clone(), message), handle.token))
            }
            (_, message) => Some((Target::InChannel(channel?, message?), None)),
        }
    }

    /// Keeps what is in use, each player's newest, and the newest that can post. Where there is no
    /// channel route to fall back on, it keeps spares too.
    pub fn prune(&mut self, in_use: &[InteractionId], place: Place, now: Moment) {
        let mut posters_wanted = if place.may_post { 1 } else { 4 };
        let mut members_served = Vec::new();
        self.0.reverse();
        self.0.retain(|token| {
            let is_proven = token.is_answered && token.is_local;
            let is_poster = is_proven && posters_wanted > 0 && token.can_post(place);
            let is_members_newest =
                is_proven && token.member.is_some() && !members_served.contains(&token.member);
            let is_untried =
                !token.is_answered && (token.is_pending(now) || token.is_local && posters_wanted > 0);
            posters_wanted -= usize::from(is_poster);
            members_served.extend(is_members_newest.then_some(token.member));
            now < token.issued + LIFE
                && (is_poster || is_members_newest || is_untried || in_use.contains(&token.id))
        });
        self.0.reverse();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_token_that_discord_calls_spent_is_not_tried_again_even_where_no_cap_was_expected() {
        let (id, member, now) = (InteractionId(1), MemberId(2), Moment(0));
        let place = Place { has_bot: true, ..Place::default() };
        let mut tokens = Tokens(vec![Token {
            id,
            secret: Secret::new("token"),
            member: Some(member),
            issued: now,
            is_answered: true,
            follow_ups: FOLLOW_UP_CAP,
            is_local: true,
            reaches_everyone: true,
        }]);
        let routes = |it: &Tokens| {
            [it.for_member(member, place, now), it.for_everyone(place, now)].map(|it| it.is_some())
        };
        assert_eq!(routes(&tokens), [true, true]);
        tokens.get(id).unwrap().exhaust();
        assert_eq!(routes(&tokens), [false, false]);
    }
}
