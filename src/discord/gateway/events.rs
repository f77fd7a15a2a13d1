//! Hands the gateway's events to the app.

use serde_json::Value;

use crate::app::App;
use crate::discord::inbound;
use crate::ids::MemberId;
use crate::json;

const INTERACTION: &str = "INTERACTION_CREATE";
const CHANNEL_DELETED: &str = "CHANNEL_DELETE";
const THREAD_DELETED: &str = "THREAD_DELETE";
const THREAD_CHANGED: &str = "THREAD_UPDATE";
const SERVER_LEFT: &str = "GUILD_DELETE";

pub fn hand_over(app: &App, parlor: MemberId, name: &str, data: &str) -> Option<()> {
    let loosely = || json::leading::<Value>(data);
    match name {
        INTERACTION => app.submit(inbound::read(data, parlor, app.services.deps.system.now())?),
        CHANNEL_DELETED | THREAD_DELETED => app.drop_channel(loosely()?["id"].as_str()?.parse().ok()?),
        THREAD_CHANGED => {
            let thread = loosely().filter(|thread| thread["thread_metadata"]["locked"] == true)?;
            app.close_locked_thread(thread["id"].as_str()?.parse().ok()?);
        }
        SERVER_LEFT => {
            // With `unavailable` it is an outage, not a removal.
            let server = loosely().filter(|server| server["unavailable"] != true)?;
            app.drop_server(server["id"].as_str()?.parse().ok()?);
        }
        _ => {}
    }
    Some(())
}
