//! A screen's twin with neutral names, for when Discord refuses members' own.

use std::fmt;
use std::sync::Arc;

use super::Screen;

/// Few are ever sent, so it may be left undrawn until then.
#[derive(Clone)]
pub struct Neutral(Arc<dyn Fn() -> Screen + Send + Sync>);

impl Neutral {
    pub fn drawn_by(draw: impl Fn() -> Screen + Send + Sync + 'static) -> Neutral {
        Neutral(Arc::new(draw))
    }

    pub fn draw(&self) -> Screen {
        self.0()
    }
}

/// It follows from the screen that holds it, and so makes no two differ.
impl PartialEq for Neutral {
    fn eq(&self, _: &Neutral) -> bool {
        true
    }
}

impl fmt::Debug for Neutral {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Neutral")
    }
}
