//! Small types and helpers that every other part may use.

pub mod backoff;
pub mod dice;
pub mod fault;
pub mod ids;
pub mod json;
pub mod name;
pub mod place;
pub mod preferences;
pub mod private_file;
pub mod system;
pub mod time;
pub mod trouble_log;
pub mod zone;
