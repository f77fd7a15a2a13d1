//! Discord, as far as the rooms can tell: its tokens, its caps, its nonces and its bad days.

use std::collections::BTreeMap;
use std::time::Duration;

use async_trait::async_trait;
use rand::RngExt;

use super::audit;
use super::world::{PLACES, Run, State, WITH_THREADS, Witness};
use crate::basics::ids::{ChannelId, MemberId, MessageId, ServerId};
use crate::basics::name::Name;
use crate::basics::place::Place;
use crate::basics::time::Moment;
use crate::delivery::transport::SeenChannel;
use crate::delivery::transport::{Answer, Audience, Failure, Request, Sent, Target, Transport};
use crate::interaction::{ClickedMessage, Interaction, InteractionKind, Secret};
use crate::screens::Screen;
use crate::screens::button::Button;
use crate::screens::button::ControlRow;

/// A member's DM channel has the member's own number. This one keeps theirs closed.
const CLOSED_DMS: ChannelId = ChannelId(super::members::FIRST + 2);

/// A thread's id is its message's, plus this.
const FIRST_THREAD: u64 = 1000;

pub struct Message {
    pub channel: ChannelId,
    /// `None` for a public message.
    pub reader: Option<MemberId>,
    pub screen: Screen,
    pub is_deleted: bool,
}

pub struct Received {
    pub interaction: Interaction,
    /// In true time.
    pub made: Moment,
    pub is_answered: bool,
    pub is_expired: bool,
    original: Option<MessageId>,
    follow_ups: Vec<MessageId>,
}

/// Ids are positions in these lists.
#[derive(Default)]
pub struct Discord {
    pub messages: Vec<Message>,
    pub interactions: Vec<Received>,
    pub deleted: Option<ChannelId>,
    /// Who has left the server.
    pub left: Option<MemberId>,
    pub threads: Vec<Place>,
    newest_by_name: BTreeMap<String, ChannelId>,
    nonces: BTreeMap<u64, (MessageId, String)>,
}

impl Discord {
    pub fn register(&mut self, interaction: Interaction, made: Moment) {
        self.interactions.push(Received {
            interaction,
            made,
            is_answered: false,
            is_expired: false,
            original: None,
            follow_ups: Vec::new(),
        });
    }

    pub fn click(&self, index: usize, button: Button) -> InteractionKind {
        let Message { channel, reader, .. } = self.messages[index];
        let is_private = reader.is_some_and(|reader| reader.0 != channel.0);
        InteractionKind::Click {
            message: ClickedMessage { is_layout: true, id: MessageId(index as u64), is_private },
            button: Some(button),
        }
    }

    pub fn place_of(&self, message: MessageId) -> Place {
        let channel = self.messages[message.0 as usize].channel;
        let dm = Place { channel, server: None, ..PLACES[0] };
        self.places().find(|place| place.channel == channel).unwrap_or(dm)
    }

    pub fn places(&self) -> impl Iterator<Item = Place> {
        PLACES.into_iter().chain(self.threads.iter().copied())
    }

    fn by_token(&mut self, token: &Secret, now: Moment) -> Result<&mut Received, Failure> {
        let received = &mut self.interactions[token.expose().parse::<usize>().unwrap()];
        let is_live = !received.is_expired && now.since(received.made) < Duration::from_secs(15 * 60);
        if received.is_answered && is_live { Ok(received) } else { Err(Failure::TokenDead) }
    }

    /// `None` for a request that is in no channel.
    fn channel_of(&self, request: &Request) -> Option<ChannelId> {
        match request {
            Request::Answer { token, .. }
            | Request::FollowUp(token, ..)
            | Request::Edit(Target::Original(token) | Target::FollowUp(token, _), _)
            | Request::RemoveButton(Target::Original(token) | Target::FollowUp(token, _), _)
            | Request::Find(Target::Original(token) | Target::FollowUp(token, _))
            | Request::Delete(Target::Original(token) | Target::FollowUp(token, _)) => {
                Some(self.interactions[token.expose().parse::<usize>().unwrap()].interaction.place.channel)
            }
            Request::Post { channel, .. }
            | Request::Edit(Target::InChannel(channel, _), _)
            | Request::RemoveButton(Target::InChannel(channel, _), _)
            | Request::StartThread { channel, .. }
            | Request::OpenThread { channel, .. }
            | Request::ReopenThread(channel)
            | Request::Find(Target::InChannel(channel, _))
            | Request::Delete(Target::InChannel(channel, _)) => Some(*channel),
            Request::OpenDm(_) => None,
        }
    }

    fn find(&mut self, target: &Target, now: Moment) -> Result<MessageId, Failure> {
        let id = match target {
            Target::Original(token) => self.by_token(token, now)?.original,
            Target::FollowUp(token, id) => {
                assert!(
                    self.by_token(token, now)?.follow_ups.contains(id),
                    "a token reaches only its own messages"
                );
                Some(*id)
            }
            Target::InChannel(_, id) => Some(*id),
        };
        id.filter(|id| !self.messages[id.0 as usize].is_deleted).ok_or(Failure::MessageGone)
    }
}

/// Answers Parlor's requests.
struct Api<'a>(&'a mut State);

impl Api<'_> {
    fn create(&mut self, channel: ChannelId, reader: Option<MemberId>, screen: &Screen) -> Sent {
        let message = Message { channel, reader, screen: screen.clone(), is_deleted: false };
        self.0.audit.note_shown(&message);
        self.0.discord.messages.push(message);
        let id = MessageId(self.0.discord.messages.len() as u64 - 1);
        Sent { message: Some(id), is_private: reader.is_some(), channel: None }
    }

    fn edit(&mut self, id: MessageId, change: impl FnOnce(&mut Screen)) -> Result<Sent, Failure> {
        let message = Some(&mut self.0.discord.messages[id.0 as usize])
            .filter(|it| !it.is_deleted)
            .ok_or(Failure::MessageGone)?;
        change(&mut message.screen);
        self.0.audit.note_shown(message);
        Ok(Sent::default())
    }

    fn check_reply(&self, interaction: &Interaction, to: Option<MessageId>, audience: Audience) {
        let is_broken = audience == Audience::Everyone
            && to.is_some_and(|id| self.0.discord.messages[id.0 as usize].reader.is_some());
        // After a lost reply, Parlor cannot know which of its answers arrived.
        assert!(
            !(is_broken && interaction.place.may_post && self.0.is_calm),
            "a public message replies to a private one"
        );
    }

    fn answer(&mut self, index: usize, answer: &Answer, now: Moment) -> Result<Sent, Failure> {
        let Received { interaction, is_answered, made, .. } = &self.0.discord.interactions[index];
        let interaction = interaction.clone();
        if *is_answered {
            assert!(!self.0.is_calm, "an interaction was answered twice");
            return Err(Failure::AlreadyAnswered);
        }
        if now.since(*made) > Duration::from_secs(3) {
            return Err(Failure::TokenDead);
        }
        let sent = match answer {
            Answer::Say(screen, audience) => {
                self.check_reply(&interaction, interaction.clicked(), *audience);
                self.create(interaction.place.channel, reader(&interaction, *audience), screen)
            }
            Answer::Update(screen) => {
                self.edit(interaction.clicked().unwrap(), |shown| *shown = screen.clone())?
            }
            Answer::Acknowledge | Answer::RemoveButton(_) | Answer::Suggest(_) | Answer::Form(_) => {
                Sent::default()
            }
        };
        self.0.audit.note_answer(&interaction, answer);
        let received = &mut self.0.discord.interactions[index];
        received.is_answered = true;
        received.original = sent.message.or(interaction.clicked());
        Ok(sent)
    }

    fn lasting_failure(&mut self, request: &Request, now: Moment) -> Option<Failure> {
        if let Some(length) = self.0.coming_block.take() {
            self.0.blocked_until = self.0.blocked_until.max(now + length);
            self.0.fairness.outages.push(now..now + length);
        }
        if let Some(failure) = self.0.fails.as_mut().and_then(|hook| hook(request)) {
            return Some(failure);
        }
        match request {
            _ if now < self.0.blocked_until => Some(Failure::Outage),
            Request::Answer { .. } => (now < self.0.answers_fail_until).then_some(Failure::Unsure),
            Request::OpenDm(_) if self.0.edge_blocks_dms => Some(Failure::Outage),
            Request::StartThread { .. } | Request::OpenThread { .. } => {
                self.0.threads_fail.or(self.0.messages_fail)
            }
            _ => self.0.messages_fail,
        }
    }

    fn serve(&mut self, request: &Request, now: Moment) -> Result<Sent, Failure> {
        match request {
            _ if self.0.discord.deleted.is_some()
                && self.0.discord.channel_of(request) == self.0.discord.deleted =>
            {
                Err(Failure::ChannelGone)
            }
            Request::Answer { id, answer, .. } => self.answer(id.0 as usize, answer, now),
            Request::FollowUp(token, screen, audience) => {
                let Received { interaction, follow_ups, .. } = self.0.discord.by_token(token, now)?;
                let interaction = interaction.clone();
                if !interaction.place.has_bot && follow_ups.len() >= 5 {
                    assert!(!self.0.is_calm, "a sixth follow-up was tried");
                    return Err(Failure::FollowUpsSpent);
                }
                let original = self.0.discord.by_token(token, now)?.original;
                self.check_reply(&interaction, original, *audience);
                let sent = self.create(interaction.place.channel, reader(&interaction, *audience), screen);
                self.0.discord.by_token(token, now)?.follow_ups.extend(sent.message);
                Ok(sent)
            }
            Request::Post { channel: CLOSED_DMS, .. } => Err(Failure::Refused),
            Request::Post { channel, screen, nonce } => {
                let page = screen.cards.iter().find(|card| !card.text().starts_with('📣'));
                let heading = &audit::title(page.unwrap());
                if let Some((earlier, its_heading)) = self.0.discord.nonces.get(nonce) {
                    assert_eq!(heading, its_heading, "two different messages share a nonce");
                    return Ok(Sent { message: Some(*earlier), ..Sent::default() });
                }
                let recipient = (channel.0 >= super::members::FIRST).then_some(MemberId(channel.0));
                let sent = self.create(*channel, recipient, screen);
                self.0.discord.nonces.insert(*nonce, (sent.message.unwrap(), heading.to_owned()));
                Ok(Sent { is_private: false, ..sent })
            }
            Request::RemoveButton(target, button) => {
                let id = self.0.discord.find(target, now)?;
                self.edit(id, |shown| {
                    for row in shown.cards.iter_mut().flat_map(|card| &mut card.rows) {
                        if let ControlRow::Buttons(controls) = row {
                            controls.retain(|control| control.button != *button);
                        }
                    }
                    for card in &mut shown.cards {
                        card.rows.retain(|row| *row != ControlRow::Buttons(Vec::new()));
                    }
                })
            }
            Request::Edit(target, screen) => {
                let id = self.0.discord.find(target, now)?;
                self.edit(id, |shown| *shown = screen.clone())
            }
            Request::Delete(target) => {
                let id = self.0.discord.find(target, now)?;
                let message = &mut self.0.discord.messages[id.0 as usize];
                assert!(message.reader.is_some() || audit::is_aside(&message.screen), "a page was deleted");
                message.is_deleted = true;
                Ok(Sent::default())
            }
            Request::Find(target) => {
                let id = self.0.discord.find(target, now)?;
                let is_private = self.0.discord.messages[id.0 as usize].reader.is_some();
                Ok(Sent { message: Some(id), is_private, channel: None })
            }
            Request::StartThread { channel, message, .. } => {
                let thread = Place { channel: ChannelId(FIRST_THREAD + message.0), ..WITH_THREADS };
                if !self.0.discord.threads.contains(&thread) {
                    self.0.discord.find(&Target::InChannel(*channel, *message), now)?;
                    if self.0.fault(8) {
                        return Err(Failure::Refused);
                    }
                    self.0.audit.threads_for_events +=
                        usize::from(self.0.discord.messages[message.0 as usize].screen.text().contains('🗓'));
                    self.0.discord.threads.push(thread);
                }
                Ok(Sent { channel: Some(thread.channel), ..Sent::default() })
            }
            Request::OpenThread { .. } if self.0.fault(8) => Err(Failure::Refused),
            Request::OpenThread { name, may_exist, .. } => {
                let found = self.0.discord.newest_by_name.get(name).copied();
                if *may_exist && found.is_some() && found != self.0.discord.deleted {
                    return Ok(Sent { channel: found, ..Sent::default() });
                }
                let channel = ChannelId(FIRST_THREAD * FIRST_THREAD + self.0.discord.threads.len() as u64);
                self.0.discord.newest_by_name.insert(name.clone(), channel);
                self.0.audit.threads_for_events += 1;
                self.0.discord.threads.push(Place { channel, ..WITH_THREADS });
                Ok(Sent { channel: Some(channel), ..Sent::default() })
            }
            Request::ReopenThread(_) => Ok(Sent::default()),
            Request::OpenDm(member) => Ok(Sent { channel: Some(ChannelId(member.0)), ..Sent::default() }),
        }
    }
}

fn reader(interaction: &Interaction, audience: Audience) -> Option<MemberId> {
    (audience == Audience::Asker).then_some(interaction.member)
}

#[async_trait]
impl Transport for Run {
    async fn send(&self, request: &Request) -> Result<Sent, Failure> {
        let held_up = self.world.state.lock().on_request.as_mut().map(|hook| hook(request));
        self.delay(80).await;
        let outcome = {
            let (now, mut state) = (self.true_time(), self.world.state.lock());
            if let Some(failure) = Api(&mut state).lasting_failure(request, now) {
                Err(failure)
            } else if state.fault(100) {
                Err(Failure::Outage)
            } else if state.fault(15) {
                Err(Failure::Unsure)
            } else if state.fault(30) {
                Err(Failure::RateLimited(Duration::from_millis(state.chance.random_range(1..8000))))
            } else {
                let _witness = Witness(&self.world);
                let outcome = Api(&mut state).serve(request, now);
                let is_lost = state.loses_threads_replies && matches!(request, Request::OpenThread { .. });
                if is_lost || state.fault(25) { Err(Failure::Unsure) } else { outcome }
            }
        };
        if let Some(held_up) = held_up {
            tokio::time::sleep(held_up).await;
        }
        self.delay(80).await;
        outcome
    }

    fn is_down(&self) -> bool {
        self.true_time() < self.world.state.lock().blocked_until
    }

    /// Simulated members ask only about events in the channel that they are in.
    async fn channels_seen_by(&self, _: MemberId, _: ServerId) -> Result<Vec<SeenChannel>, Failure> {
        Err(Failure::Refused)
    }

    async fn name_of(&self, member: MemberId, _: Option<ServerId>) -> Result<Name, Failure> {
        self.delay(80).await;
        if self.world.state.lock().fault(5) { Err(Failure::Unsure) } else { Ok(super::members::name(member)) }
    }

    async fn name_in(&self, member: MemberId, server: ServerId) -> Result<Name, Failure> {
        let name = self.name_of(member, Some(server)).await?;
        if self.world.state.lock().discord.left == Some(member) { Err(Failure::MemberGone) } else { Ok(name) }
    }
}
