//! Makes the commands in a text clickable, once Discord has said what their ids are.

use std::collections::BTreeMap;
use std::sync::OnceLock;

/// Each command's id by its name. Until they are known, commands stay as code.
#[derive(Default)]
pub struct CommandIds(OnceLock<BTreeMap<String, u64>>);

impl CommandIds {
    pub fn learn(&self, ids: BTreeMap<String, u64>) {
        self.0.set(ids).ok();
    }

    pub fn linked(&self, text: &str) -> String {
        let mut pieces = text.split("`/");
        let mut linked = pieces.next().unwrap_or_default().to_owned();
        for piece in pieces {
            // A member's name has a backslash before each backtick.
            let span =
                piece.split_once('`').filter(|(code, _)| !code.contains('\\') && !linked.ends_with('\\'));
            match span.and_then(|(code, rest)| Some((self.mention(code)?, rest))) {
                Some((mention, rest)) => linked.extend([&mention, rest]),
                None => linked.extend(["`/", piece]),
            }
        }
        linked
    }

    /// A mention cannot hold options, so they follow it as code.
    fn mention(&self, code: &str) -> Option<String> {
        let (options, words): (Vec<&str>, Vec<&str>) = code.split(' ').partition(|word| word.contains(':'));
        let id = self.0.get()?.get(*words.first()?)?;
        let mention = format!("</{}:{id}>", words.join(" "));
        Some(if options.is_empty() { mention } else { format!("{mention} `{}`", options.join(" ")) })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_known_commands_in_parlors_own_backticks_become_clickable() {
        let ids = CommandIds::default();
        assert_eq!(ids.linked("Try `/game show`."), "Try `/game show`.");
        ids.learn([("game".to_owned(), 7), ("bunco".to_owned(), 8)].into());
        assert_eq!(
            ids.linked("`/game show`, `/bunco mode:party` or `/other`"),
            "</game show:7>, </bunco:8> `mode:party` or `/other`"
        );
        for untouched in [r"\`/bunco x\` wins", r"\`/bunco has `3`", "`/bunco"] {
            assert_eq!(ids.linked(untouched), untouched);
        }
    }
}
