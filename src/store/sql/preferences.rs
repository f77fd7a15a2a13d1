//! Each member's preferences.

use super::driver::Driver;
use super::statement::{Statement, sql};
use crate::basics::ids::MemberId;
use crate::basics::preferences::{PreferenceChange, Preferences};
use crate::store::StoreResult;

pub async fn find(driver: &Driver, member: MemberId) -> StoreResult<Option<Preferences>> {
    let query = sql!("SELECT reminders, dms FROM preferences WHERE member = $1", member);
    driver
        .fetch_one(query, |row| Ok(Preferences { reminders: row.get("reminders")?, dms: row.get("dms")? }))
        .await
}

pub fn change(member: MemberId, change: PreferenceChange) -> Statement {
    let first = change.applied_to(Preferences::default());
    sql!(
        "INSERT INTO preferences (member, reminders, dms) VALUES ($1, $2, $3)
         ON CONFLICT (member) DO UPDATE SET
             reminders = COALESCE($4, preferences.reminders), dms = COALESCE($5, preferences.dms)",
        member,
        first.reminders,
        first.dms,
        change.reminders,
        change.dms
    )
}
