//! Members' names, as Discord gives them. `screens::names` makes them safe to show.

use std::fmt;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

use super::ids::MemberId;

/// Discord's limit, in code points.
const MOST_CHARACTERS: usize = 32;

/// Text that a member chose. It has no `Display`, so that it cannot reach a message or a log unescaped.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Name(Arc<str>);

impl Name {
    pub fn new(text: &str) -> Name {
        Name::within(text, MOST_CHARACTERS)
    }

    /// For a name that is not a member's, and has another limit.
    pub fn within(text: &str, most_characters: usize) -> Name {
        // PostgreSQL's text cannot hold a null.
        Name(text.chars().filter(|it| *it != '\0').take(most_characters).collect::<String>().into())
    }

    pub fn raw(&self) -> &str {
        &self.0
    }
}

impl fmt::Debug for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Name(hidden)")
    }
}

/// A member, with their name if it is known.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct NamedMember {
    pub id: MemberId,
    pub name: Option<Name>,
}

/// The names that are known at one table.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Names(pub SmallVec<[(MemberId, Name); 1]>);

impl Names {
    pub fn of(&self, id: MemberId) -> NamedMember {
        NamedMember {
            id,
            name: self.0.iter().find(|(member, _)| *member == id).map(|(_, name)| name.clone()),
        }
    }

    pub fn set(&mut self, id: MemberId, name: &Name) {
        match self.0.iter_mut().find(|(member, _)| *member == id) {
            Some((_, known)) => known.clone_from(name),
            None => {
                self.0.reserve_exact(1);
                self.0.push((id, name.clone()));
            }
        }
    }

    pub fn remove(&mut self, id: MemberId) {
        self.0.retain(|(member, _)| *member != id);
    }
}
