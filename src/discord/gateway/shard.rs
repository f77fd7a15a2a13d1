//! Keeps one shard connected: it resumes where it can, and identifies where it must.

use std::time::Duration;

use parking_lot::Mutex;
use tokio::time::{Instant, sleep, sleep_until};

use super::budget::IdentifyBudget;
use super::connection::{Connection, Ending, Session};
use super::socket::Broken;
use super::{Gateway, GatewayFailure};
use crate::backoff;

const DROPS_BEFORE_ADVICE: usize = 5;
const ADVICE: &str = ". The likely causes are sharding (check PARLOR_SHARDS, or restart Parlor to follow \
                      Discord's count), an API version that Discord has retired (upgrade Parlor), or an incident \
                      at Discord. Parlor keeps trying";
/// After so many failures in a row, the address for resuming may itself be what is wrong.
const TRIES_AT_RESUME_ADDRESS: usize = 4;
/// After so many drops in a row, the session itself may be what Discord will not take.
const DROPS_BEFORE_A_NEW_SESSION: usize = 3;
/// A connection that ends sooner does not reset the back-off.
const STEADY_AFTER: Duration = Duration::from_secs(2);
/// Closes after which Discord will not resume: a bad sequence, a time-out, sharding and the API version.
const SESSION_IS_OVER: [u16; 5] = [4007, 4009, 4010, 4011, 4012];

/// What lasts from one of a shard's connections to the next: its session, and its failures in a row.
pub struct Shard<'a> {
    gateway: &'a Gateway,
    number: u32,
    budget: &'a Mutex<IdentifyBudget>,
    session: Option<Session>,
    failures: usize,
    drops_before_ready: usize,
}

impl<'a> Shard<'a> {
    pub fn new(gateway: &'a Gateway, number: u32, budget: &'a Mutex<IdentifyBudget>) -> Shard<'a> {
        Shard { gateway, number, budget, session: None, failures: 0, drops_before_ready: 0 }
    }

    pub async fn keep_connected(mut self) -> Result<(), GatewayFailure> {
        let Gateway { stopping, troubles, .. } = self.gateway;
        let subject = self.number.to_string();
        loop {
            let ending = self.connect().await;
            match ending {
                Ending::Stopping => return Ok(()),
                Ending::Broken(Broken::Closed(4004)) => return Err(GatewayFailure::BadToken),
                Ending::Broken(Broken::Closed(4013)) => return Err(GatewayFailure::InvalidIntents),
                Ending::Broken(Broken::Closed(4014)) => return Err(GatewayFailure::DisallowedIntents),
                Ending::Broken(Broken::Closed(code)) if SESSION_IS_OVER.contains(&code) => {
                    self.session = None
                }
                _ if self.drops_before_ready >= DROPS_BEFORE_A_NEW_SESSION => self.session = None,
                _ => {}
            }
            // Discord asks for a new connection every few hours, and that is no trouble.
            if !matches!(ending, Ending::Reconnect) || self.failures > 0 {
                troubles.note(&format!("shard {subject} is off the gateway: {ending}"), &subject, "");
            }
            if self.drops_before_ready >= DROPS_BEFORE_ADVICE {
                let name =
                    format!("shard {subject} was dropped {DROPS_BEFORE_ADVICE} times running without READY");
                troubles.note(&name, &subject, ADVICE);
            }
            stopping.run_until_cancelled(sleep(backoff::RECONNECT.delay(self.failures))).await;
            self.failures += 1;
        }
    }

    async fn connect(&mut self) -> Ending {
        let gateway = self.gateway;
        let number = self.number;
        let budget = self.budget;
        let identifies = self.session.is_none();
        let address = self.session.as_ref().and_then(|session| session.resume_gateway_url.clone());
        let address = address.filter(|_| self.failures <= TRIES_AT_RESUME_ADDRESS);
        let open = async {
            if identifies {
                let turn = budget.lock().book(number, Instant::now());
                sleep_until(turn).await;
                gateway.take_turn_to_identify(number).await;
            }
            Connection::open(
                gateway,
                number,
                address.as_ref().unwrap_or(&gateway.details.url),
                &mut self.session,
            )
            .await
        };
        let mut connection = match gateway.stopping.run_until_cancelled(open).await {
            None => return Ending::Stopping,
            Some(Ok(connection)) => connection,
            Some(Err(broken)) => {
                if identifies {
                    budget.lock().refund();
                }
                return broken.into();
            }
        };
        let ending = connection.run().await;
        let ready = connection.ready;
        self.drops_before_ready = if ready.is_some() { 0 } else { self.drops_before_ready + 1 };
        if ready.is_some_and(|ready| ready.elapsed() >= STEADY_AFTER) {
            self.failures = 0;
        }
        ending
    }
}
