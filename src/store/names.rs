//! Members' names, which are kept only beside their results.

use super::sql::statement::{Row, Statement, sql};
use crate::basics::ids::{MemberId, ScopeId};
use crate::basics::name::{Name, NamedMember};
use crate::store::StoreResult;

/// From a row that was joined with `names`.
pub fn read(row: &Row) -> StoreResult<NamedMember> {
    Ok(NamedMember {
        id: row.get("member")?,
        name: row.get::<Option<String>>("name")?.as_deref().map(Name::new),
    })
}

/// Does nothing for a member with no results there, so that a late lookup cannot undo an erasure.
pub fn save(scope: ScopeId, member: MemberId, name: &Name) -> Statement {
    sql!(
        "INSERT INTO names (member, scope, name) SELECT $1, $2, $3
         WHERE EXISTS (SELECT 1 FROM totals WHERE member = $1 AND scope = $2)
            OR EXISTS (SELECT 1 FROM seats WHERE member = $1 AND scope = $2)
            OR EXISTS (SELECT 1 FROM daily_players WHERE member = $1 AND scope = $2)
         ON CONFLICT (member, scope) DO UPDATE SET name = $3 WHERE names.name <> $3",
        member,
        scope,
        name.raw()
    )
}

pub fn save_with_a_result(scope: ScopeId, member: MemberId, name: &Name) -> Statement {
    sql!(
        "INSERT INTO names (member, scope, name) VALUES ($1, $2, $3)
         ON CONFLICT (member, scope) DO UPDATE SET name = $3 WHERE names.name <> $3",
        member,
        scope,
        name.raw()
    )
}

/// Deletes the names of members whose only games were void, and are about to expire.
pub fn expire(last_ended: u64) -> Statement {
    sql!(
        "DELETE FROM names
         WHERE (member, scope) IN (SELECT member, scope FROM seats JOIN games ON id = game_id WHERE games.ended <= $1)
           AND NOT EXISTS (SELECT 1 FROM totals WHERE totals.member = names.member AND totals.scope = names.scope)
           AND NOT EXISTS (SELECT 1 FROM daily_players AS daily WHERE daily.member = names.member AND daily.scope = names.scope)
           AND NOT EXISTS (SELECT 1 FROM seats WHERE seats.member = names.member AND seats.scope = names.scope AND ended > $1)",
        last_ended
    )
}
