//! What is kept of a member apart from their results, and the erasing of all of it.

use super::sql::driver::Driver;
use super::sql::statement::{Statement, sql};
use super::{StoreError, StoreResult, names, rooms};
use crate::basics::ids::{MemberId, ScopeId};
use crate::basics::name::Name;
use crate::basics::preferences::{PreferenceChange, Preferences};

const ERASED_AT_ONCE: u32 = 200;

/// Members' names and preferences.
pub struct Members<'a>(pub(super) &'a Driver);

impl Members<'_> {
    pub async fn name(self, scope: ScopeId, member: MemberId) -> StoreResult<Option<Name>> {
        let query = sql!("SELECT name FROM names WHERE member = $1 AND scope = $2", member, scope);
        self.0.fetch_one(query, |row| Ok(Name::new(&row.get::<String>("name")?))).await
    }

    /// Keeps the name only if the member has results there.
    pub async fn save_name(self, scope: ScopeId, member: MemberId, name: &Name) -> StoreResult<()> {
        self.0.execute(names::save(scope, member, name)).await
    }

    pub async fn preferences(self, member: MemberId) -> StoreResult<Preferences> {
        Ok(self.chosen_preferences(member).await?.unwrap_or_default())
    }

    /// `None` if they have set none.
    pub(super) async fn chosen_preferences(self, member: MemberId) -> StoreResult<Option<Preferences>> {
        let query = sql!("SELECT reminders, dms FROM preferences WHERE member = $1", member);
        self.0
            .fetch_one(query, |row| {
                Ok(Preferences { reminders: row.get("reminders")?, dms: row.get("dms")? })
            })
            .await
    }

    pub async fn change_preferences(self, member: MemberId, change: PreferenceChange) -> StoreResult<()> {
        let first = change.applied_to(Preferences::default());
        let save = sql!(
            "INSERT INTO preferences (member, reminders, dms) VALUES ($1, $2, $3)
             ON CONFLICT (member) DO UPDATE SET
                reminders = COALESCE($4, preferences.reminders), dms = COALESCE($5, preferences.dms)",
            member,
            first.reminders,
            first.dms,
            change.reminders,
            change.dms
        );
        self.0.execute(save).await
    }

    /// Erases all that is theirs, and any room set aside that names them. Their seats in finished games go blank.
    pub async fn forget(self, member: MemberId) -> StoreResult<()> {
        // What grows with each game goes first, in batches, so that others' moves get their turn at the store.
        for batch in [some_seats, some_rivals] {
            while self.has_changed(batch(member)).await? {}
        }
        self.0.transact(forget(member)).await?;
        if let Some(sqlite) = self.0.sqlite() {
            sqlite.wipe_deleted_rows().await;
        }
        Ok(())
    }

    async fn has_changed(&self, statements: Vec<Statement>) -> StoreResult<bool> {
        match self.0.transact(statements).await {
            Err(StoreError::Conflict) => Ok(false),
            outcome => outcome.map(|()| true),
        }
    }
}

fn some_seats(member: MemberId) -> Vec<Statement> {
    let seats = "DELETE FROM seats WHERE (game_id, seat) IN (SELECT game_id, seat FROM seats WHERE member = $1 LIMIT $2)";
    vec![sql!(seats, member, ERASED_AT_ONCE).or_conflict()]
}

/// Rivalries are stored from both sides, so the member's own rows lead to the others'.
fn some_rivals(member: MemberId) -> Vec<Statement> {
    let theirs = "DELETE FROM rivals WHERE rival = $1 AND (scope, member) IN
                  (SELECT scope, rival FROM rivals WHERE member = $1 ORDER BY scope, rival LIMIT $2)";
    let own = "DELETE FROM rivals WHERE member = $1 AND (scope, rival) IN
               (SELECT scope, rival FROM rivals WHERE member = $1 ORDER BY scope, rival LIMIT $2)";
    vec![sql!(theirs, member, ERASED_AT_ONCE), sql!(own, member, ERASED_AT_ONCE).or_conflict()]
}

fn forget(member: MemberId) -> Vec<Statement> {
    let statements = [
        // Seats and rivals again, in case a game ended after the batches.
        "DELETE FROM rivals WHERE rival = $1 AND (member, scope) IN (SELECT rival, scope FROM rivals WHERE member = $1)",
        "DELETE FROM rivals WHERE member = $1",
        "DELETE FROM daily_players WHERE member = $1",
        "DELETE FROM daily_tries WHERE member = $1",
        "DELETE FROM champions WHERE member = $1",
        "DELETE FROM hidden WHERE member = $1",
        "DELETE FROM ladders WHERE member = $1",
        "DELETE FROM names WHERE member = $1",
        "DELETE FROM preferences WHERE member = $1",
        "DELETE FROM threads WHERE member = $1",
        "DELETE FROM titles WHERE member = $1",
        "DELETE FROM totals WHERE member = $1",
        "DELETE FROM seats WHERE member = $1",
    ];
    statements.into_iter().map(|statement| sql!(statement, member)).chain(rooms::forget(member)).collect()
}
