//! Holds each time-out to the promise that its player first had a whole turn in which they could play.

use std::collections::BTreeMap;
use std::ops::Range;
use std::time::Duration;

use super::discord::Received;
use crate::basics::ids::GameId;
use crate::basics::place::Place;
use crate::basics::time::Moment;
use crate::games::record::Input;
use crate::games::{Decision, Seat};
use crate::interaction::InteractionKind;
use crate::screens::button::{Action, Button};
use crate::table::Table;
use crate::table::clock::Awaited;

/// After this, a new start may take an idle solo game's place.
const IDLE_BEFORE_GIVING_WAY: Duration = Duration::from_secs(30);

/// All in true time, whatever the host's clock says.
#[derive(Default)]
pub struct Fairness {
    /// When each decision was first stored as awaited, which is no later than when it was shown.
    asked: BTreeMap<(GameId, Seat, Decision), Moment>,
    /// Each is owed a fresh turn.
    pub outages: Vec<Range<Moment>>,
    /// Each is owed only its own length.
    pub gaps: Vec<Range<Moment>>,
    present_outage: Option<Moment>,
}

impl Fairness {
    pub fn begin_outage(&mut self, now: Moment) {
        // A crash cuts a gap short.
        for gap in &mut self.gaps {
            gap.end = gap.end.min(now);
        }
        self.present_outage.get_or_insert(now);
    }

    pub fn end_outage(&mut self, now: Moment) {
        self.outages.extend(self.present_outage.take().map(|began| began..now));
    }

    pub fn note_stored(&mut self, table: &Table, now: Moment) {
        for awaited in table.clocks().awaited() {
            if let Awaited::Move(seat, decision) = awaited {
                self.asked.entry((table.id(), seat, decision)).or_insert(now);
            }
        }
    }

    pub fn check(&self, before: &Table, input: &Input, place: Place, interactions: &[Received], now: Moment) {
        let Input::TimeOut(seats) = input else { return };
        let failed_clicks = interactions.iter().filter(|it| is_failed_click(it, before.id(), place));
        let mut breaks: Vec<Range<Moment>> = failed_clicks.map(|it| it.made..it.made).collect();
        breaks.extend(self.outages.iter().cloned().chain([self.present_outage.unwrap_or(now)..now]));
        breaks.sort_by_key(|it| it.start);
        for &seat in seats {
            let decision = before.clocks().decision_of(seat).expect("only an awaited seat times out");
            let mut owed = before.clocks().allowance(Awaited::Move(seat, decision));
            if before.record().listing().gives_way {
                owed = owed.min(IDLE_BEFORE_GIVING_WAY);
            }
            let asked = self.asked[&(before.id(), seat, decision)];
            let (had, gaps) = (self.longest_turn(asked, &breaks), &self.gaps);
            assert!(had >= owed, "a player had only {had:?} since {asked:?}, with {breaks:?} and {gaps:?}");
        }
    }

    fn longest_turn(&self, mut from: Moment, breaks: &[Range<Moment>]) -> Duration {
        let mut longest = Duration::ZERO;
        for Range { start, end } in breaks {
            let lost: Duration =
                self.gaps.iter().map(|gap| gap.end.min(*start).since(gap.start.max(from))).sum();
            longest = longest.max(start.since(from).saturating_sub(lost));
            from = from.max(*end);
        }
        longest
    }
}

/// Only one that is sure to have reached the process that keeps the game's clocks. A click that asks for a seat
/// reads the store first, and may get no further.
fn is_failed_click(received: &Received, game: GameId, place: Place) -> bool {
    let InteractionKind::Click { button: Some(Button::Game(button)), .. } = &received.interaction.kind else {
        return false;
    };
    let is_live = button.game == game
        && !matches!(button.action, Action::Rematch | Action::Verify | Action::Lobby(_) | Action::Sit);
    is_live && !received.is_answered && place.has_bot && received.interaction.place.channel == place.channel
}
