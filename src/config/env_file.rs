//! Reads `.env` as editors save it and people type it, and adds a line to it.

use std::io::{self, Write};
use std::path::Path;

use crate::basics::private_file;

/// Never quotes the line, which may hold the token.
#[derive(Debug, thiserror::Error)]
pub enum EnvFileError {
    #[error("cannot be read: {0}")]
    Io(#[from] io::Error),
    #[error(
        "is not NAME=value at line {0}. A line is like DISCORD_TOKEN=abc, or starts with #. Check its quotes, and write any \\ in a path as /"
    )]
    Line(usize),
}

impl EnvFileError {
    pub fn is_absence(&self) -> bool {
        matches!(self, EnvFileError::Io(error) if error.kind() == io::ErrorKind::NotFound)
    }
}

pub fn read(path: &Path) -> Result<Vec<(String, String)>, EnvFileError> {
    parse(&decode(&std::fs::read(path)?))
}

/// UTF-8 unless a byte-order mark says otherwise, as PowerShell's does.
pub(super) fn decode(bytes: &[u8]) -> String {
    encoding_rs::UTF_8.decode(bytes).0.replace("\r\n", "\n").replace('\r', "\n")
}

pub(super) fn parse(text: &str) -> Result<Vec<(String, String)>, EnvFileError> {
    let lines = (1..)
        .zip(text.lines().map(|line| line.trim_matches(|it: char| it.is_whitespace() || it == '\u{feff}')));
    let settings = lines.filter(|(_, line)| !line.is_empty() && !line.starts_with('#'));
    settings.map(|(number, line)| parse_line(line).ok_or(EnvFileError::Line(number))).collect()
}

/// dotenvy refuses spaces in a bare value, as in `Bot <token>`, and expands a password's `$`. Quoting
/// the value for it mends both.
fn parse_line(line: &str) -> Option<(String, String)> {
    let (name, value) = line.split_once('=')?;
    let name = name.trim();
    let value = without_comment(value.trim());
    let value = match value.chars().next() {
        Some('\'') => value.to_owned(),
        Some('"') => value.replace("\\$", "$").replace('$', "\\$"),
        _ => quoted(value),
    };
    dotenvy::from_read_iter(format!("{name}={value}").as_bytes()).next()?.ok()
}

fn quoted(value: &str) -> String {
    format!("\"{}\"", value.replace('\\', "\\\\").replace('"', "\\\"").replace('$', "\\$"))
}

/// Sets a variable of this process, for a library that reads it there. No other thread may be running.
pub(super) fn export(name: &str, value: &str) {
    dotenvy::from_read_override(format!("{name}={}", quoted(value)).as_bytes()).ok();
}

/// A comment begins at a `#` that follows a space and is outside quotes.
pub(super) fn without_comment(value: &str) -> &str {
    let quote = value.chars().next().filter(|first| "\"'".contains(*first));
    let before_hashes = value.match_indices('#').map(|(at, _)| &value[..at]);
    let mut candidates = before_hashes
        .filter(|text| text.is_empty() || text.ends_with(char::is_whitespace))
        .map(str::trim_end);
    candidates.find(|text| quote.is_none_or(|quote| text[1..].ends_with(quote))).unwrap_or(value)
}

/// Sets one variable and keeps the other lines. The new file is readable by its owner alone.
pub fn save(path: &Path, name: &str, value: &str) -> io::Result<()> {
    let old = if path.exists() { decode(&std::fs::read(path)?) } else { String::new() };
    let kept = old.lines().filter(|line| parse_line(line).is_none_or(|(known, _)| known != name));
    let text: String =
        kept.chain([format!("{name}={value}").as_str()]).flat_map(|line| [line, "\n"]).collect();
    let draft = path.with_added_extension(std::process::id().to_string());
    let mut file = private_file::create(&draft)?;
    file.write_all(text.as_bytes())?;
    file.sync_all()?;
    std::fs::rename(draft, path)?;
    private_file::sync_name(path)
}
