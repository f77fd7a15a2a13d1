//! Watches one shard's `Client`. serenity resumes by itself, and when it cannot, a new `Client` identifies.

use std::time::Duration;

use parking_lot::Mutex;
use serenity::all::BotGateway;
use tokio::time::{Instant, sleep, sleep_until};

use super::budget::IdentifyBudget;
use super::client::{self, ShardClient};
use super::pulse::Pulse;
use super::signal::Signal;
use super::{Gateway, GatewayFailure};
use crate::basics::{backoff, fault};
use crate::discord::api;

const MORE_SHARDS_NEEDED: u16 = 4011;
const DROPS_BEFORE_ADVICE: usize = 5;
const ADVICE: &str = ". The likely causes are sharding, an API version that Discord has retired (upgrade \
                      Parlor), or an incident at Discord. Parlor keeps trying";
/// serenity would resume with no pause and no limit.
const MOST_RESUMES_IN_A_ROW: usize = 3;
const LONG_WAIT: Duration = Duration::from_secs(30);
/// A connection that ends sooner has not mended anything.
const STEADY_AFTER: Duration = Duration::from_secs(2);

/// Why every shard must stop.
pub enum Interruption {
    Failed(GatewayFailure),
    MoreShards(BotGateway),
}

/// Replaces one shard's client whenever it fails, and counts its failures in a row.
pub struct Supervisor<'a> {
    gateway: &'a Gateway,
    number: u32,
    total: u32,
    failures: usize,
    drops_before_ready: usize,
}

impl Supervisor<'_> {
    pub fn new(gateway: &Gateway, number: u32, total: u32) -> Supervisor<'_> {
        Supervisor { gateway, number, total, failures: 0, drops_before_ready: 0 }
    }

    pub async fn keep_connected(mut self, budget: &Mutex<IdentifyBudget>) -> Result<(), Interruption> {
        let Gateway { stopping, details, token, .. } = self.gateway;
        let mut pause = Duration::ZERO;
        while stopping.run_until_cancelled(self.wait_to_identify(pause, budget)).await.is_some() {
            let mut client = ShardClient::start(token, &details.url, self.number, self.total);
            let outcome = stopping.run_until_cancelled(self.watch(&mut client)).await;
            let was_greeted = client.close().await;
            let Some(cause) = outcome.transpose()? else { break };
            if was_greeted {
                self.note(&format!("is off the gateway: {cause}"), "");
            } else {
                budget.lock().refund();
                let check = stopping.run_until_cancelled(client::check(&details.url)).await;
                self.note(
                    &format!("is off the gateway: {}", check.and_then(Result::err).unwrap_or(cause)),
                    "",
                );
            }
            self.drops_before_ready += usize::from(was_greeted);
            if self.drops_before_ready >= DROPS_BEFORE_ADVICE {
                self.note(&format!("was dropped {DROPS_BEFORE_ADVICE} times running without READY"), ADVICE);
            }
            pause = backoff::RECONNECT.delay(self.failures);
            self.failures += 1;
        }
        Ok(())
    }

    async fn wait_to_identify(&self, pause: Duration, budget: &Mutex<IdentifyBudget>) {
        sleep(pause).await;
        let turn = budget.lock().book(self.number, Instant::now());
        if turn > Instant::now() + LONG_WAIT && self.failures > 0 {
            self.note(
                "has lost its session often, and waits for its share of Discord's daily identifies",
                "",
            );
        }
        sleep_until(turn).await;
        self.gateway.take_turn_to_identify(self.number).await;
    }

    /// Hands events to the sink for as long as the client is of use, and then says why it is not.
    async fn watch(&mut self, client: &mut ShardClient) -> Result<String, Interruption> {
        let Gateway { deps, sink, troubles, sender, is_automatic, .. } = self.gateway;
        let mut pulse = Pulse::new(deps, self.number);
        let mut connected: Option<Instant> = None;
        let mut resumes = 0;
        while let Some(signal) = pulse.next_signal(client).await {
            if connected.is_some_and(|since| since.elapsed() >= STEADY_AFTER) {
                self.failures = 0;
                resumes = 0;
            }
            match signal {
                Signal::Event(event) => {
                    if let Err(fault) = fault::catch(|| event.read(deps.system.now()).map(sink)) {
                        tracing::error!("an event could not be handled, which is a bug in Parlor: {fault}");
                    }
                }
                Signal::Ready | Signal::Resumed => {
                    if connected.replace(Instant::now()).is_none() {
                        tracing::info!(shard = self.number, "connected to the gateway");
                    }

                    self.drops_before_ready = 0;
                    troubles.clear(|shard| shard == self.number.to_string());
                }
                Signal::Closed(MORE_SHARDS_NEEDED) if *is_automatic => {
                    let more = api::gateway(sender).await.ok().filter(|it| it.shards > self.total);
                    return more
                        .map_or(Ok(closed(MORE_SHARDS_NEEDED)), |it| Err(Interruption::MoreShards(it)));
                }
                Signal::Closed(code) => match GatewayFailure::of(code) {
                    Some(failure) => return Err(Interruption::Failed(failure)),
                    None if connected.is_none() => return Ok(closed(code)),
                    None => self.note(&format!("is off the gateway: {}", closed(code)), ""),
                },
                Signal::Resuming if resumes < MOST_RESUMES_IN_A_ROW => resumes += 1,
                Signal::Resuming | Signal::GaveUp => return Ok("its session was lost".to_owned()),
                Signal::Acknowledged | Signal::Traffic | Signal::Broke => {}
            }
        }
        Ok("the line went silent".to_owned())
    }

    fn note(&self, trouble: &str, details: &str) {
        let shard = self.number.to_string();
        self.gateway.troubles.note(&format!("shard {shard} {trouble}"), &shard, details);
    }
}

fn closed(code: u16) -> String {
    format!("Discord closed it with code {code}")
}
