//! What a shard's client tells its supervisor.
//!
//! serenity reports a close or a resume only in its log, so that is read too. Its version is pinned, since
//! the wording of these lines is no part of its API.

use tokio::sync::mpsc::UnboundedSender;
use tracing::field::Field;
use tracing::{Level, Subscriber};
use tracing_subscriber::filter::filter_fn;
use tracing_subscriber::layer::{Context, Layer, SubscriberExt};

use super::handler::QueuedEvent;

const CLOSES: [(&str, u16); 9] = [
    ("Sent invalid opcode", 4001),
    ("Sent invalid message", 4002),
    ("Sent invalid authentication", 4004),
    ("Already authenticated", 4005),
    ("Gateway ratelimited", 4008),
    ("Sent invalid shard data", 4010),
    ("Shard has too many guilds", 4011),
    ("Invalid gateway intents", 4013),
    ("Disallowed gateway intents", 4014),
];
const BREAKS: [&str; 2] = ["Attempting to auto-reconnect", "Websocket error"];
const GIVING_UP: [&str; 6] = [
    "Requesting restart",
    "Stopping",
    "Err starting shard",
    "Failed to resume",
    "Sent no authentication",
    "Sent invalid seq",
];

pub enum Signal {
    Ready,
    /// The connection failed with no word from Discord, and may have been dead for a while.
    Broke,
    Resuming,
    Resumed,
    Closed(u16),
    /// serenity has lost the session, and would identify again with no regard for the budget.
    GaveUp,
    /// A heartbeat was answered, and every event before that has been passed on.
    Acknowledged,
    Event(QueuedEvent),
    /// Any other sign of life.
    Traffic,
}

/// For the client's thread alone. Nothing is written out, since serenity logs tokens.
pub fn log_reader(signals: UnboundedSender<Signal>) -> impl Subscriber {
    let is_of_a_shard = filter_fn(|line| {
        let is_of = |module: &str| {
            line.target().strip_prefix("serenity::gateway::").is_some_and(|it| it.starts_with(module))
        };
        line.is_event() && *line.level() <= Level::DEBUG && (is_of("shard") || is_of("bridge"))
    });
    tracing_subscriber::registry()
        .with(is_of_a_shard.with_max_level_hint(Level::DEBUG))
        .with(LogReader(signals))
}

struct LogReader(UnboundedSender<Signal>);

impl<S: Subscriber> Layer<S> for LogReader {
    fn on_event(&self, event: &tracing::Event<'_>, _: Context<'_, S>) {
        event.record(&mut |_: &Field, line: &dyn std::fmt::Debug| {
            read(&format!("{line:?}")).map(|signal| self.0.send(signal));
        });
    }
}

fn read(line: &str) -> Option<Signal> {
    let text = if line.starts_with('[') { line.split_once("] ")?.1 } else { line };
    let is = |start: &str| text.starts_with(start);
    let other_close = || text.strip_prefix("Unknown unclean close ")?.split(':').next()?.parse().ok();
    match CLOSES.iter().find(|(start, _)| is(start)).map(|(_, code)| *code).or_else(other_close) {
        Some(code) => Some(Signal::Closed(code)),
        None if is("Received a Hello") => Some(Signal::Traffic),
        None if BREAKS.into_iter().any(is) => Some(Signal::Broke),
        None if is("Attempting to resume") => Some(Signal::Resuming),
        None => GIVING_UP.into_iter().any(is).then_some(Signal::GaveUp),
    }
}
