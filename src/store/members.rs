//! What is kept of a member apart from their results, and the erasing of all of it.

use super::sql::driver::Driver;
use super::sql::statement::{Statement, sql};
use super::{StoreResult, names, rooms};
use crate::basics::ids::{MemberId, ScopeId};
use crate::basics::name::Name;
use crate::basics::preferences::{PreferenceChange, Preferences};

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
        self.0.transact(forget(member)).await?;
        if let Some(sqlite) = self.0.sqlite() {
            sqlite.wipe_deleted_rows().await;
        }
        Ok(())
    }
}

fn forget(member: MemberId) -> Vec<Statement> {
    let statements = [
        // Rivalries are stored from both sides, so the member's own rows lead to the others'.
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
