//! What is known of when Parlor could hear its members and answer them. Deadlines rest on this.

pub mod contact;
pub mod global_limit;
pub mod line;
pub mod setbacks;
pub mod shards;
