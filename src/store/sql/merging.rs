//! Joins independent writes into one PostgreSQL statement, which is atomic and takes one round trip.

use std::borrow::Cow;

use super::statement::{Statement, Value};

/// What a merged statement fails with if one of its parts had to change a row, and did not.
pub const DIVISION_BY_ZERO: &str = "22012";
/// Bounds how many different statements the server is asked to prepare, and how long they are.
const MOST_PARTS: usize = 16;

/// One or more statements as a single piece of SQL, whose parameters are all of theirs in order.
pub struct Merged<'a> {
    pub sql: Cow<'static, str>,
    pub parts: &'a [Statement],
}

impl Merged<'_> {
    pub fn values(&self) -> impl Iterator<Item = &Value> {
        self.parts.iter().flat_map(|part| &part.values)
    }
}

pub fn merge(statements: &[Statement]) -> Vec<Merged<'_>> {
    let runs = statements.chunk_by(|_, next| next.is_independent).flat_map(|run| run.chunks(MOST_PARTS));
    runs.map(|parts| Merged {
        sql: if let [only] = parts { only.sql.into() } else { joined(parts).into() },
        parts,
    })
    .collect()
}

/// Each part is counted, in order, so that locks are taken in the order in which they were asked for.
fn joined(parts: &[Statement]) -> String {
    let mut writes = Vec::new();
    let mut counts = Vec::new();
    let mut earlier_values = 0;
    for (number, part) in parts.iter().enumerate() {
        writes.push(format!("part{number} AS ({} RETURNING 1)", renumbered(part.sql, earlier_values)));
        let count = if part.must_change_a_row { "1 / count(*)" } else { "count(*)" };
        counts.push(format!("(SELECT {count} FROM part{number})"));
        earlier_values += part.values.len();
    }
    format!("WITH {} SELECT {}", writes.join(", "), counts.join(", "))
}

fn renumbered(sql: &str, offset: usize) -> String {
    let renumber = |piece: &str| {
        let (digits, rest) =
            piece.split_at(piece.find(|it: char| !it.is_ascii_digit()).unwrap_or(piece.len()));
        digits
            .parse::<usize>()
            .map_or_else(|_| piece.to_owned(), |number| format!("{}{rest}", number + offset))
    };
    sql.split('$').map(renumber).collect::<Vec<_>>().join("$")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::store::sql::statement::sql;

    #[test]
    fn only_independent_statements_join_the_one_before_and_their_values_follow_on() {
        let statements = [
            sql!("UPDATE a SET x = $2 WHERE y = $1", 1_i64, 2_i64).or_conflict(),
            sql!("INSERT INTO b VALUES ($1, $1)", 3_i64).independent(),
            sql!("DELETE FROM b WHERE x = $1", 4_i64),
        ];
        let merged: Vec<_> =
            merge(&statements).iter().map(|it| (it.sql.to_string(), it.values().count())).collect();
        let first = "WITH part0 AS (UPDATE a SET x = $2 WHERE y = $1 RETURNING 1), \
                     part1 AS (INSERT INTO b VALUES ($3, $3) RETURNING 1) \
                     SELECT (SELECT 1 / count(*) FROM part0), (SELECT count(*) FROM part1)";
        assert_eq!(merged, [(first.to_owned(), 3), (statements[2].sql.to_owned(), 1)]);
    }
}
