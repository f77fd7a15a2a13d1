//! All that the loopback knows. Tests read it, and change it to stage trouble.

use std::collections::{HashMap, HashSet};
use std::sync::mpsc::Sender;
use std::time::{Duration, Instant, SystemTime, UNIX_EPOCH};

use serde_json::Value;

use super::application::Application;
use super::channel::Channel;
use super::gateway::Gateway;
use super::interaction::Interaction;
use super::message::Message;
use super::rate_limits::RateLimits;
use super::trouble::Trouble;

const DISCORD_EPOCH_MS: u64 = 1_420_070_400_000;

#[derive(Default)]
pub struct World {
    pub application: Application,
    pub gateway: Gateway,
    pub channels: HashMap<u64, Channel>,
    pub interactions: HashMap<u64, Interaction>,
    pub nicknames: HashMap<u64, String>,
    pub members_who_left: HashSet<u64>,
    pub members_with_closed_dms: HashSet<u64>,
    /// Stands for a rule about Components V2 that the docs do not give.
    pub refuses_layouts: bool,
    /// AutoMod refuses any message that holds it.
    pub blocked_word: Option<&'static str>,
    pub is_at_thread_cap: bool,
    /// Added to each request: half on the way there, and half on the way back.
    pub latency: Duration,
    /// Off unless they are set.
    pub rate_limits: Option<RateLimits>,
    pub troubles: Vec<Trouble>,
    /// The Date header, if it is not to be the present.
    pub date: Option<&'static str>,
    /// The latest.
    pub suggestions: Vec<String>,
    /// The latest.
    pub modal: Value,
    pub used_http2: bool,
    /// The JSON error code of each refusal, the bot's fault or not.
    pub refusals: Vec<u32>,
    pub faults: Vec<String>,
    /// Is told of each new message, and of when it appeared.
    pub onlooker: Option<Sender<(Instant, Message)>>,
    /// Where each nonce was last used. Under load there are too many channels to search.
    pub(super) nonce_channels: HashMap<String, u64>,
    last_id: u64,
}

impl World {
    /// A snowflake: it tells the time, and is greater than every earlier one.
    pub fn new_id(&mut self) -> u64 {
        let now = SystemTime::now().duration_since(UNIX_EPOCH).expect("a clock past 1970").as_millis() as u64;
        self.last_id = (self.last_id + 1).max((now - DISCORD_EPOCH_MS) << 22);
        self.last_id
    }

    pub fn add_channel(&mut self, channel: Channel) -> u64 {
        let id = self.new_id();
        self.channels.insert(id, channel);
        id
    }

    /// The channel that the bot shares with `member`, created at first use.
    pub fn dm_channel(&mut self, member: u64) -> u64 {
        let known = self.channels.iter().find(|(_, channel)| channel.recipient == Some(member));
        known.map(|(id, _)| *id).unwrap_or_else(|| self.add_channel(Channel::dm(member)))
    }

    pub(super) fn publish(&mut self, message: Message) {
        if let Some(onlooker) = &self.onlooker {
            onlooker.send((Instant::now(), message.clone())).ok();
        }
        if let Some(channel) = self.channels.get_mut(&message.channel) {
            channel.is_archived &= message.only_for.is_some();
            channel.messages.push(message);
        }
    }
}
