//! Saves a batch of delivery marks in few statements, since each costs a round trip.

use std::sync::LazyLock;

use super::statement::{Statement, Value, sql};
use crate::store::Mark;

const MARKS_IN_A_STATEMENT: usize = 32;

/// For one mark, for two, and so on.
static UPDATES: LazyLock<Vec<String>> = LazyLock::new(|| {
    let row = |index: usize| format!("(${}, ${}, ${})", 3 * index + 1, 3 * index + 2, 3 * index + 3);
    let update = |count: usize| {
        let rows = (0..count).map(row).collect::<Vec<_>>().join(", ");
        format!(
            "UPDATE rooms SET state = marks.column3 FROM (VALUES {rows}) AS marks
             WHERE channel = marks.column1 AND stamp = marks.column2"
        )
    };
    (1..=MARKS_IN_A_STATEMENT).map(update).collect()
});

pub fn statements(marks: &[Mark]) -> Vec<Statement> {
    let (removed, kept): (Vec<&Mark>, Vec<&Mark>) = marks.iter().partition(|mark| mark.state.is_none());
    let remove = |mark: &Mark| {
        sql!("DELETE FROM rooms WHERE channel = $1 AND stamp = $2", mark.channel.0, mark.stamp.0)
    };
    let row = |mark: &&Mark| -> [Value; 3] {
        [mark.channel.0.into(), mark.stamp.0.into(), mark.state.as_deref().into()]
    };
    let update = |marks: &[&Mark]| Statement {
        values: marks.iter().flat_map(row).collect(),
        ..sql!(&UPDATES[marks.len() - 1])
    };
    kept.chunks(MARKS_IN_A_STATEMENT).map(update).chain(removed.into_iter().map(remove)).collect()
}
