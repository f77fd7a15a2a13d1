//! One message in a channel that is kept up to date: found or posted, then edited, and posted anew if deleted.

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use super::transport::{Failure, Request, Sent, Target};
use crate::basics::ids::{ChannelId, MessageId};
use crate::basics::json;
use crate::interaction::Secret;
use crate::screens::Screen;

/// The same for the same key, in every release. As a nonce, it makes Discord drop a repeated post.
pub fn fingerprint(key: &impl Serialize) -> u64 {
    Sha256::digest(json::compact(key)).into_iter().take(8).fold(0, |sum, byte| sum << 8 | u64::from(byte))
}

/// What a message should show.
pub struct Wanted {
    pub channel: ChannelId,
    /// Tells this message from every other, whatever it shows.
    pub key: u64,
    pub screen: Screen,
    /// When this changes, the message is edited.
    pub mark: u64,
}

/// What is known of the message. It is part of its owner's stored form.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct TrackedMessage {
    /// The token of the command whose answer may be this message. It is kept until the answer has been looked up.
    token: Option<Secret>,
    message: Option<MessageId>,
    /// The mark of what it shows, if that is certain.
    shown: Option<u64>,
    /// How many times it was deleted. Each new copy needs a new nonce.
    copies: u32,
}

impl TrackedMessage {
    /// Tracks a message that is sent as a command's first answer.
    pub fn answering(token: &Secret, wanted: &Wanted) -> TrackedMessage {
        TrackedMessage { token: Some(token.clone()), shown: Some(wanted.mark), ..TrackedMessage::default() }
    }

    pub fn id(&self) -> Option<MessageId> {
        self.message
    }

    /// `None` if it is up to date.
    pub fn next_request(&self, wanted: &Wanted) -> Option<Request> {
        let &Wanted { channel, key, ref screen, mark } = wanted;
        Some(match (self.message, &self.token) {
            (None, Some(token)) => Request::Find(Target::Original(token.clone())),
            (None, None) => {
                Request::Post { channel, screen: screen.clone(), nonce: fingerprint(&(key, self.copies)) }
            }
            (Some(_), _) if self.shown == Some(mark) => return None,
            (Some(message), _) => Request::Edit(Target::InChannel(channel, message), screen.clone()),
        })
    }

    /// Notes the final outcome of a request that was to show `mark`. Noting it twice does no harm.
    pub fn note_outcome(&mut self, request: &Request, mark: u64, outcome: Result<Sent, Failure>) {
        match (request, outcome) {
            (Request::Find(_), outcome) => {
                self.token = None;
                self.note_answer(outcome.unwrap_or_default());
            }
            (Request::Post { .. }, Ok(sent)) => {
                self.message = sent.message;
                // A repeated nonce returns an earlier post, which may show something else.
                self.forget_what_is_shown();
            }
            (Request::Edit(..), Err(Failure::MessageGone)) => {
                self.copies += u32::from(self.message.take().is_some())
            }
            // An edit that has been given up is not asked for again.
            (Request::Edit(..), _) => self.shown = Some(mark),
            _ => {}
        }
    }

    pub fn note_answer(&mut self, sent: Sent) {
        if let Some(message) = sent.message.filter(|_| !sent.is_private) {
            self.token = None;
            self.message = Some(message);
        }
    }

    /// Forces an edit, which also finds out whether the message has been deleted.
    pub fn forget_what_is_shown(&mut self) {
        self.shown = None;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_fingerprint_is_the_start_of_its_keys_sha256() {
        // `printf '"abc"' | sha256sum`
        assert_eq!(fingerprint(&"abc"), 0x6cc4_3f85_8fbb_7633);
    }

    #[test]
    fn a_lost_answer_is_posted_and_a_deleted_message_is_posted_anew_with_another_nonce() {
        let wanted =
            Wanted { channel: ChannelId(1), key: 2, screen: Screen::sentence("Hi".to_owned()), mark: 3 };
        let mut tracked = TrackedMessage::answering(&Secret::new("token"), &wanted);
        let made = Ok(Sent { message: Some(MessageId(4)), ..Sent::default() });
        let outcomes = [Err(Failure::TokenDead), made, Err(Failure::MessageGone), made, Ok(Sent::default())];
        let requests = outcomes.map(|outcome| {
            let request = tracked.next_request(&wanted).unwrap();
            (0..2).for_each(|_| tracked.note_outcome(&request, wanted.mark, outcome));
            request
        });
        use Request::{Edit, Find, Post};
        assert!(
            matches!(requests, [Find(_), Post { nonce: first, .. }, Edit(..), Post { nonce, .. }, Edit(..)] if nonce != first)
        );
        assert!(tracked.next_request(&wanted).is_none());
    }
}
