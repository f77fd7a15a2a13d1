//! The interaction tokens that a room can still speak through.

use std::time::Duration;

use smallvec::SmallVec;

use crate::basics::ids::{InteractionId, MemberId};
use crate::basics::place::Place;
use crate::basics::time::Moment;
use crate::interaction::{Interaction, Secret};

/// Discord's 15 minutes, less a margin for the request's own journey.
const LIFE: Duration = Duration::from_secs(15 * 60 - 10);
/// After this long a first answer has either arrived or never will.
const SETTLING_TIME: Duration = Duration::from_secs(3);
/// Discord's limit on one token's follow-ups where Parlor is installed only by a member, and not by the server.
const FOLLOW_UP_CAP: u8 = 5;
/// How many of the `FOLLOW_UP_CAP` follow-ups are kept for the game's pages.
const FOLLOW_UPS_RESERVED: u8 = 2;
/// The most tokens kept whose first answer is unconfirmed: enough for a full table to click at once.
const MOST_UNTRIED: usize = 32;
/// The count of a token that is to send no more follow-ups.
const SPENT: u8 = u8::MAX;

/// An interaction's token, and what it can still be used for.
#[derive(Clone, Debug, PartialEq)]
pub struct Token {
    pub id: InteractionId,
    pub secret: Secret,
    /// Set only for a player.
    pub member: Option<MemberId>,
    pub issued: Moment,
    pub is_answered: bool,
    pub follow_ups: u8,
    /// False for a click in a DM, whose token serves only that DM.
    pub is_local: bool,
    pub reaches_everyone: bool,
    /// A follow-up shows as a reply to its token's original message, which is broken for anyone who
    /// cannot see that.
    pub has_public_original: bool,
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
        // A token issued further in the future than clock skew explains dates from before the clock was set back.
        !self.is_answered && (self.issued - SETTLING_TIME..self.issued + SETTLING_TIME).contains(&now)
    }

    fn is_usable(&self, now: Moment) -> bool {
        !self.is_pending(now) && now < self.issued + LIFE
    }

    fn can_post(&self, place: Place) -> bool {
        self.is_local && self.reaches_everyone && self.has_room(place, FOLLOW_UP_CAP)
    }
}

/// Oldest first.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Tokens(pub SmallVec<[Token; 1]>);

impl Tokens {
    pub fn add(&mut self, interaction: &Interaction, member: Option<MemberId>, is_local: bool) {
        if self.get(interaction.id).is_none() {
            self.0.push(Token {
                id: interaction.id,
                secret: interaction.token.clone(),
                member,
                issued: interaction.arrived,
                is_answered: false,
                follow_ups: 0,
                is_local,
                reaches_everyone: true,
                has_public_original: false,
            });
        }
    }

    pub fn get(&mut self, id: InteractionId) -> Option<&mut Token> {
        self.0.iter_mut().find(|token| token.id == id)
    }

    pub fn live(&self, id: InteractionId, now: Moment) -> Option<&Token> {
        self.0.iter().find(|token| token.id == id && now < token.issued + LIFE)
    }

    pub fn owner(&self, id: InteractionId) -> Option<MemberId> {
        self.0.iter().find(|token| token.id == id)?.member
    }

    /// Counts a follow-up. A token that was pruned meanwhile is restored, but only to edit or delete what it sent.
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
        for token in self.0.iter_mut().filter(|token| token.member == Some(member)) {
            token.member = None;
        }
    }

    /// When the oldest interaction arrived whose answer is on its way, in the channel or to a member.
    pub fn answering_since(&self, member: Option<MemberId>, now: Moment) -> Option<Moment> {
        let concerns = |token: &Token| if member.is_some() { token.member == member } else { token.is_local };
        self.0.iter().filter(|token| concerns(token) && token.is_pending(now)).map(|token| token.issued).min()
    }

    pub fn next_settling(&self, now: Moment) -> Option<Moment> {
        self.0.iter().filter(|token| token.is_pending(now)).map(|token| token.issued + SETTLING_TIME).min()
    }

    pub fn for_everyone(&self, place: Place, now: Moment) -> Option<&Token> {
        self.0.iter().rfind(|token| token.is_usable(now) && token.can_post(place))
    }

    /// The newest token whose public follow-up will not show as a reply to a private or deleted message.
    pub fn for_clean_reply(&self, place: Place, now: Moment) -> Option<&Token> {
        self.0
            .iter()
            .rfind(|token| token.has_public_original && token.is_usable(now) && token.can_post(place))
    }

    /// The newest token that can post publicly, unless that would use a follow-up reserved for the game's pages.
    pub fn for_extra(&self, place: Place, now: Moment) -> Option<&Token> {
        self.for_everyone(place, now)
            .filter(|token| token.has_room(place, FOLLOW_UP_CAP - FOLLOW_UPS_RESERVED))
    }

    pub fn for_member(&self, member: MemberId, place: Place, now: Moment) -> Option<&Token> {
        self.0.iter().rfind(|token| {
            let has_room = token.has_room(place, FOLLOW_UP_CAP - FOLLOW_UPS_RESERVED);
            token.member == Some(member) && token.is_local && token.is_usable(now) && has_room
        })
    }

    /// Keeps what is in use, each player's newest, the newest that can post, and the newest that can do
    /// so cleanly. Where there is no channel route to fall back on, it keeps spares too.
    pub fn prune(&mut self, in_use: &[InteractionId], place: Place, now: Moment) {
        let mut posters_wanted = if place.may_post { 1 } else { 4 };
        let mut clean_wanted = posters_wanted;
        let mut untried_wanted = MOST_UNTRIED;
        let mut members_served = Vec::new();
        self.0.reverse();
        self.0.retain(|token| {
            let is_proven = token.is_answered && token.is_local;
            let is_poster = is_proven && posters_wanted > 0 && token.can_post(place);
            let is_clean =
                is_proven && clean_wanted > 0 && token.has_public_original && token.can_post(place);
            let is_members_newest =
                is_proven && token.member.is_some() && !members_served.contains(&token.member);
            let is_untried = !token.is_answered
                && untried_wanted > 0
                && (token.is_pending(now) || token.is_local && posters_wanted > 0);
            untried_wanted -= usize::from(is_untried);
            posters_wanted -= usize::from(is_poster);
            clean_wanted -= usize::from(is_clean);
            members_served.extend(is_members_newest.then_some(token.member));
            now < token.issued + LIFE
                && (is_poster || is_clean || is_members_newest || is_untried || in_use.contains(&token.id))
        });
        self.0.reverse();
        self.0.shrink_to_fit();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_token_that_discord_calls_spent_is_not_tried_again_even_where_no_cap_was_expected() {
        let (id, member, now) = (InteractionId(1), MemberId(2), Moment(0));
        let place = Place { has_bot: true, ..Place::default() };
        let mut tokens = Tokens(smallvec::smallvec![Token {
            id,
            secret: Secret::new("token"),
            member: Some(member),
            issued: now,
            is_answered: true,
            follow_ups: FOLLOW_UP_CAP,
            is_local: true,
            reaches_everyone: true,
            has_public_original: true,
        }]);
        let routes = |it: &Tokens| {
            [it.for_member(member, place, now), it.for_everyone(place, now)].map(|it| it.is_some())
        };
        assert_eq!(routes(&tokens), [true, true]);
        tokens.get(id).unwrap().exhaust();
        assert_eq!(routes(&tokens), [false, false]);
    }
}
