//! Keeps one private card in front of each player: edited as their game changes, and moved to the
//! foot of the channel when their turn or a new round comes.

use super::job::PrivatePurpose;
use super::planner::{Planner, draw};
use super::player::{CardPlacement, Picker, PickerContent, PlayerDelivery};
use super::routes::Route;
use crate::screens::pages;

impl Planner<'_> {
    pub(super) fn seat_card(&self, player: &PlayerDelivery) -> Option<(PrivatePurpose, Option<Route>)> {
        let table = self.table;
        let routes = self.routes;
        let now = self.timing.now;
        let mark = table.hosting().card_mark(player.member)?;
        let seat = table.seats().of(player.member)?;
        let screen =
            || draw(|| pages::seat_card(&self.view.in_language(player.language).seen_from(seat), None));
        let wanted = CardPlacement { pages: table.page_count(), turn: table.clocks().turn_of(seat) };
        let is_in_play = table.clocks().awaited().any(|awaited| awaited.seat().is_some());
        let is_out_of_place = wanted.turn.is_some_and(|turn| Some(turn) != player.placed.turn)
            || wanted.pages > player.placed.pages
                && is_in_play
                && table.attendance().playing_seat(player.member).is_some();
        let can_post = routes.tokens.for_member(player.member, routes.place, now).is_some();
        match (player.pickers.last().copied(), is_out_of_place && can_post) {
            // The old one goes first, so that there are never two. It need not wait for the page above the new one.
            (Some(Picker { at, .. }), true) => {
                Some((PrivatePurpose::WithdrawPicker(at), routes.delete(at, None, now)))
            }
            (None, true) if self.delivery.posted == wanted.pages => {
                let route = screen().and_then(|screen| routes.post_privately(player.member, screen, now));
                Some((PrivatePurpose::PlaceCard(wanted, mark), route))
            }
            (Some(Picker { at, shows, .. }), false) if shows != PickerContent::Card(Some(mark)) => {
                let route = screen().and_then(|screen| routes.edit_private(at, None, screen, now));
                Some((PrivatePurpose::EditCard(at, mark), route))
            }
            _ => None,
        }
    }
}
