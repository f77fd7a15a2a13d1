//! The real clock, the operating system's entropy, and its limit on open files.

use std::time::{SystemTime, UNIX_EPOCH};

use rand::TryRng;
use rand::rngs::SysRng;

use crate::basics::system::System;
use crate::basics::time::Moment;

/// What Parlor runs on outside a simulation. It panics if the operating system has no entropy to give.
pub struct RealSystem;

impl System for RealSystem {
    fn now(&self) -> Moment {
        Moment(SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().as_millis() as u64)
    }

    fn random_bytes(&self) -> [u8; 32] {
        let mut bytes = [0; 32];
        SysRng.try_fill_bytes(&mut bytes).expect("no game may start on a guessable seed");
        bytes
    }
}

/// The usual soft limit is 1,024, and while Discord is slow each request in flight may hold a socket.
pub fn raise_open_files_limit() {
    #[cfg(unix)]
    {
        use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
        // macOS has no hard limit, but refuses a soft one above this.
        const MOST_WITH_NO_HARD_LIMIT: u64 = 10_240;
        let Rlimit { current, maximum } = getrlimit(Resource::Nofile);
        let raised = current.map(|current| current.max(maximum.unwrap_or(MOST_WITH_NO_HARD_LIMIT)));
        if let Err(error) = setrlimit(Resource::Nofile, Rlimit { current: raised, maximum }) {
            tracing::warn!("the limit on open files could not be raised: {error}");
        }
    }
}
