//! Works out one game's next job in each queue, and draws its message.

use std::ops::Range;

use sha2::{Digest, Sha256};

use super::game::{GameDelivery, PublicMessage};
use super::job::{Drawn, Job, PrivatePurpose, Purpose, SendQueue};
use super::pings::{Reminder, ReminderState};
use super::player::{Dms, Picker, PickerContent, PlayerDelivery};
use super::routes::{Route, Routes};
use super::transport::{Answer, Audience, Request, Target};
use crate::basics::fault;
use crate::interaction::Interaction;
use crate::screens::pages::{self, Liveness};
use crate::screens::refusal::note;
use crate::screens::table_view::TableView;
use crate::screens::{Screen, dms, pings, thread};
use crate::table::Table;
use crate::table::timing::Timing;

/// Stands for a page in a reminder's nonce.
const REMINDER_PAGE: usize = usize::MAX;

/// Compares a table with what has been delivered of it. It changes nothing.
pub struct Planner<'a> {
    pub routes: &'a Routes,
    pub table: &'a Table,
    pub delivery: &'a GameDelivery,
    /// The same table, as the channel sees it.
    pub view: TableView<'a>,
    pub timing: Timing,
}

/// The same for each attempt at one message, and different for every other. It names the page, since
/// a count of messages sent could be lost in a crash and then be given to a different one.
fn nonce(series: u64, page: usize, variant: u32) -> u64 {
    let hash = Sha256::digest(format!("{series} {page} {variant}"));
    hash.into_iter().take(8).fold(0, |nonce, byte| nonce << 8 | u64::from(byte))
}

/// A screen that cannot be drawn fails its own job, as one with no route does.
pub(super) fn draw(screen: impl FnOnce() -> Screen) -> Option<Screen> {
    fault::catch(screen).inspect_err(|fault| tracing::error!("a message cannot be drawn: {fault}")).ok()
}

impl Planner<'_> {
    pub fn next_job(&self, queue: SendQueue) -> Option<Job> {
        match queue {
            SendQueue::Channel => self.post().or_else(|| self.refresh()),
            SendQueue::Cleanup => self.retire(),
            SendQueue::Reminders => self
                .delivery
                .pings
                .reminders
                .iter()
                .enumerate()
                .find_map(|(index, it)| self.remind(index, it)),
            SendQueue::Thread => self.update_notice(),
            SendQueue::Player(member) => {
                let player = self.delivery.players.iter().find(|player| player.member == member)?;
                let (purpose, route) = self
                    .by_dm(player)
                    .or_else(|| self.offer_picker(player))
                    .or_else(|| self.withdraw_picker(player))
                    .or_else(|| self.edit_picker(player))
                    .or_else(|| self.seat_card(player))?;
                Some(self.job(Purpose::Private(member, purpose), route))
            }
        }
    }

    pub fn owes_the_channel(&self) -> bool {
        !self.delivery.unposted(self.table).is_empty() || self.delivery.outdated(self.table).is_some()
    }

    /// The channel's next job as the first answer to `interaction`, if that can do it.
    pub fn job_as_answer(&self, interaction: &Interaction) -> Option<Job> {
        let clicked = interaction.clicked();
        let (purpose, answer) = match self.delivery.outdated(self.table) {
            _ if interaction.place.channel != self.routes.place.channel => return None,
            Some(message) if clicked.is_some() && message.at.message == clicked => {
                let (drawn, screen) = self.draw_live(message.pages.clone());
                (Purpose::Refresh(message.at, drawn), Answer::Update(screen?))
            }
            Some(_) => return None,
            None if self.posts_only_by_nonce() => return None,
            None if self.delivery.is_fleeting(interaction)
                && self.routes.can_post_cleanly(self.timing.now) =>
            {
                return None;
            }
            None => {
                let page = self.delivery.unposted(self.table).next()?;
                let (drawn, screen) = self.draw_live(page..page + 1);
                // A long page that pings takes two messages, and an answer is one.
                let screen = screen.filter(|it| it.pings.is_empty() || it.fits_as_plain_text())?;
                (Purpose::Post(drawn), Answer::Say(screen, Audience::Everyone))
            }
        };
        Some(self.job(purpose, Some(Route::answer(interaction, answer))))
    }

    /// A copy that was sent by a token just before a crash cannot be found again, and keeps its buttons. In a
    /// match's thread, which the next players take over, that is worth a share of the global limit to avoid.
    fn posts_only_by_nonce(&self) -> bool {
        self.table.is_match() && self.routes.channel().is_some()
    }

    fn job(&self, purpose: Purpose, route: Option<Route>) -> Job {
        Job { game: self.table.id(), purpose, route }
    }

    fn draw_live(&self, pages: Range<usize>) -> (Drawn, Option<Screen>) {
        let is_new = pages.start == self.delivery.posted;
        let pinged = if is_new { self.delivery.pings.for_page(self.table, pages.start) } else { Vec::new() };
        let view = self.view.clone().pinging(&pinged);
        let screen = draw(|| pages::pages(&view, pages.clone(), Liveness::Live));
        let has_prompt = !self.table.is_over() && screen.as_ref().is_some_and(Screen::has_controls);
        let meets_repost = self.delivery.wants_repost;
        (Drawn { pages, revision: self.table.clocks().revision, has_prompt, meets_repost }, screen)
    }

    fn post(&self) -> Option<Job> {
        let page = self.delivery.unposted(self.table).next()?;
        let (drawn, screen) = self.draw_live(page..page + 1);
        let copy = if page < self.delivery.posted { self.delivery.messages } else { 0 };
        let nonce = nonce(self.table.id().0, page, copy);
        let route = screen.and_then(|screen| match self.posts_only_by_nonce() {
            true => self.routes.post_once(screen, nonce),
            false => self.routes.post(screen, nonce, self.timing.now),
        });
        let appended = if route.is_none() { self.append(page) } else { None };
        appended.or_else(|| Some(self.job(Purpose::Post(drawn), route)))
    }

    fn append(&self, page: usize) -> Option<Job> {
        let PublicMessage { at, pages, .. } = self.delivery.newest.as_ref()?;
        let (drawn, screen) = self.draw_live(pages.start..page + 1);
        let route = self.routes.edit(*at, screen.filter(Screen::fits)?, self.timing.now)?;
        Some(self.job(Purpose::Append(*at, drawn), Some(route)))
    }

    fn refresh(&self) -> Option<Job> {
        let PublicMessage { at, pages, .. } = self.delivery.outdated(self.table)?;
        let (drawn, screen) = self.draw_live(pages.clone());
        let route = screen.and_then(|screen| self.routes.edit(*at, screen, self.timing.now));
        Some(self.job(Purpose::Refresh(*at, drawn), route))
    }

    fn retire(&self) -> Option<Job> {
        let PublicMessage { at, pages, .. } = self.delivery.spent.first()?;
        let screen = draw(|| pages::pages(&self.view, pages.clone(), Liveness::Spent));
        Some(self.job(
            Purpose::Retire(*at),
            screen.and_then(|screen| self.routes.edit(*at, screen, self.timing.now)),
        ))
    }

    fn remind(&self, index: usize, reminder: &Reminder) -> Option<Job> {
        let waiting = reminder.waiting(self.table);
        let now = self.timing.now;
        let screen = || draw(|| pings::reminder(&self.view, &reminder.seats(self.table)));
        let (purpose, route) = match reminder.state {
            ReminderState::Gone => return None,
            // If everyone has moved, the reminder is sent only so that its nonce finds any
            // earlier copy to delete. It then pings nobody.
            ReminderState::Unsent => {
                let nonce = nonce(self.table.id().0, REMINDER_PAGE, index as u32);
                let route = screen().and_then(|screen| self.routes.post_extra(screen, nonce, now));
                (
                    Purpose::SendReminder(index, waiting),
                    route.filter(|it| waiting.players > 0 || it.token.is_none()),
                )
            }
            ReminderState::Shown(at, _) if waiting.players == 0 => (
                Purpose::ChangeReminder(index, ReminderState::Gone),
                self.routes.delete(at, self.routes.channel(), now),
            ),
            ReminderState::Shown(_, shown) if shown == waiting => return None,
            ReminderState::Shown(at, _) => {
                let route = screen().and_then(|screen| self.routes.edit(at, screen, now));
                (Purpose::ChangeReminder(index, ReminderState::Shown(at, waiting)), route)
            }
        };
        Some(self.job(purpose, route))
    }

    fn update_notice(&self) -> Option<Job> {
        let delivery = self.delivery.thread.as_ref()?;
        let stage = delivery.stage_to_show(self.table)?;
        let edit = |screen| {
            Route::as_bot(Request::Edit(Target::InChannel(delivery.parent, delivery.notice), screen))
        };
        Some(self.job(
            Purpose::Notice(stage),
            draw(|| thread::notice(&self.view, self.routes.place.channel)).map(edit),
        ))
    }

    fn by_dm(&self, player: &PlayerDelivery) -> Option<(PrivatePurpose, Option<Route>)> {
        Some(match player.dms {
            // Telling the player that DMs failed needs their token, and in a thread they have none until they click.
            Dms::Failed
                if self
                    .routes
                    .tokens
                    .for_member(player.member, self.routes.place, self.timing.now)
                    .is_none() =>
            {
                return None;
            }
            Dms::Failed => (
                PrivatePurpose::TellDmFailed,
                self.send_to(player, 0, note(player.language, "note-dms-failed")),
            ),
            Dms::On { channel: None, .. } => {
                (PrivatePurpose::OpenDm, Some(Route::as_bot(Request::OpenDm(player.member))))
            }
            Dms::On { .. } | Dms::Off => {
                let page = player.page_to_dm(self.table)?;
                let seat = self.table.seats().of(player.member)?;
                let screen = draw(|| dms::page(&self.view.in_language(player.language), seat, page));
                (PrivatePurpose::DmPage(page), screen.and_then(|screen| self.send_to(player, page, screen)))
            }
        })
    }

    fn offer_picker(&self, player: &PlayerDelivery) -> Option<(PrivatePurpose, Option<Route>)> {
        let pages = self.table.page_count();
        let dm = if let Dms::On { channel, .. } = player.dms { channel } else { None };
        // In the channel, a picker belongs below the page that it answers.
        if !self.table.traits().has_pickers
            || player.offered >= pages
            || dm.is_none() && self.delivery.posted != pages
        {
            return None;
        }
        let shows = PickerContent::Buttons(self.table.attendance().decision_of(player.member)?);
        let screen = self.draw_picker(player, "", dm.is_some());
        Some((
            PrivatePurpose::OfferPicker { pages, dm, shows },
            screen.and_then(|screen| self.send_to(player, pages, screen)),
        ))
    }

    fn edit_picker(&self, player: &PlayerDelivery) -> Option<(PrivatePurpose, Option<Route>)> {
        let &Picker { at, dm, .. } =
            player.pickers.iter().find(|it| matches!(it.shows, PickerContent::Outdated(_)))?;
        let screen = self.draw_picker(player, player.draft_in(at), dm.is_some());
        Some((
            PrivatePurpose::EditPicker(at),
            screen.and_then(|it| self.routes.edit_private(at, dm, it, self.timing.now)),
        ))
    }

    fn draw_picker(&self, player: &PlayerDelivery, draft: &str, is_in_dm: bool) -> Option<Screen> {
        let view = self.view.in_language(player.language).seen_from(self.table.seats().of(player.member)?);
        draw(|| pages::picker(&view, draft, is_in_dm).expect("an awaited player has a picker"))
    }

    fn withdraw_picker(&self, player: &PlayerDelivery) -> Option<(PrivatePurpose, Option<Route>)> {
        let Picker { at, dm, .. } = player.spent_picker(self.table, self.delivery.posted)?;
        Some((PrivatePurpose::WithdrawPicker(at), self.routes.delete(at, dm, self.timing.now)))
    }

    fn send_to(&self, player: &PlayerDelivery, page: usize, screen: Screen) -> Option<Route> {
        let Dms::On { channel, asked, .. } = player.dms else {
            return self.routes.post_privately(player.member, screen, self.timing.now);
        };
        let nonce = nonce(asked.0, page, u32::from(screen.has_controls()));
        Some(Route::as_bot(Request::Post { channel: channel?, screen, nonce }))
    }
}
