//! Changes a row that has a version. A change is made on what is stored, and kept only if nothing came between.

use async_trait::async_trait;
use tokio::sync::{Mutex, MutexGuard};

use crate::basics::ids::{self, MemberId, ServerId};
use crate::refusal::Refusal;
use crate::rooms::Error;
use crate::store::{self, StoreError, StoreResult};

/// A conflict means that another change got there first, so a few attempts always make progress.
const ATTEMPTS: usize = 4;
const LOCKS: usize = 128;

/// How to read and write one row.
#[async_trait]
pub trait VersionedRow: Sync {
    type Value: Clone + PartialEq + Send + Sync;

    /// Any of Discord's ids that belongs to this row.
    fn id(&self) -> u64;

    fn version(value: &mut Self::Value) -> &mut u32;

    async fn read(&self) -> Result<Self::Value, Error>;

    /// `old` and `new` carry the old version. Store `new` as the next, or fail with a conflict if the row has moved on.
    async fn write(&self, old: &Self::Value, new: &Self::Value) -> StoreResult<()>;
}

/// Makes this process's changes to a row take turns. Many rows share each lock, so none is held during a
/// request to Discord.
pub struct RowLocks {
    rows: [Mutex<()>; LOCKS],
    groups: [Mutex<()>; LOCKS],
}

impl Default for RowLocks {
    fn default() -> RowLocks {
        let locks = || std::array::from_fn(|_| Mutex::default());
        RowLocks { rows: locks(), groups: locks() }
    }
}

impl RowLocks {
    /// Returns the row as it then stands, and what `change` gave. `change` may run more than once. `known` is a
    /// copy that has just been read.
    pub async fn update<R: VersionedRow, T>(
        &self,
        row: &R,
        mut known: Option<R::Value>,
        change: impl Fn(&mut R::Value) -> Result<T, Refusal>,
    ) -> Result<(R::Value, T), Error> {
        let _lock = self.rows[index(row.id())].lock().await;
        for _ in 0..ATTEMPTS {
            let old = match known.take() {
                Some(known) => known,
                None => row.read().await?,
            };
            let mut new = old.clone();
            let outcome = change(&mut new)?;
            if new == old {
                return Ok((new, outcome));
            }
            match save(row, &old, new).await {
                Err(StoreError::Conflict) => {}
                saved => return Ok((saved?, outcome)),
            }
        }
        Err(StoreError::Conflict.into())
    }

    /// Records what Discord did, and so waits out a store that is down. `note` must be safe to do twice.
    pub async fn record<R: VersionedRow>(
        &self,
        row: &R,
        note: impl Fn(&mut R::Value),
    ) -> Result<R::Value, Error> {
        let note = |value: &mut R::Value| {
            note(value);
            Ok(())
        };
        Ok(store::wait_for(|| async { Error::split(self.update(row, None, note).await) }).await?.0)
    }

    /// For a rule that spans a server's rows. Take it before changing any of them.
    pub async fn of_server(&self, server: ServerId) -> MutexGuard<'_, ()> {
        self.groups[index(server.0)].lock().await
    }

    /// The same, for a member's rows.
    pub async fn of_member(&self, member: MemberId) -> MutexGuard<'_, ()> {
        self.groups[index(member.0)].lock().await
    }
}

/// After an error it reads the row back, since only the reply may have been lost.
pub async fn save<R: VersionedRow>(row: &R, old: &R::Value, mut new: R::Value) -> StoreResult<R::Value> {
    let written = row.write(old, &new).await;
    *R::version(&mut new) += 1;
    match written {
        Err(StoreError::Unavailable(_)) if row.read().await.is_ok_and(|stored| stored == new) => Ok(new),
        written => written.map(|()| new),
    }
}

fn index(id: u64) -> usize {
    ids::time_part(id) as usize % LOCKS
}
