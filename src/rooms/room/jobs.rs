//! The next request that would bring Discord closer to a room's state. Each is drawn when it is sent.

use std::ops::Range;

use sha2::{Digest, Sha256};

use super::showing::{Dms, Guest, Message, Picker, PickerFace, Showing};
use super::tokens::{Handle, Token};
use super::{Context, Room};
use crate::ids::{ChannelId, GameId, InteractionId, MemberId};
use crate::rooms::ask::Ask;
use crate::rooms::courier::{Answer, Audience, Request};
use crate::screens::pages::{self, Liveness};
use crate::screens::refusal::note;
use crate::screens::{Screen, limits};

/// A queue with one request in flight, so that its messages arrive in order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lane {
    Channel,
    /// Takes the buttons off earlier messages. Apart, so that its trouble holds up no result.
    Cleanup,
    /// One player's pickers and DMs.
    Member(MemberId),
}

/// What a public message will show once a job has succeeded.
#[derive(Clone, Debug)]
pub struct Drawn {
    pub pages: Range<usize>,
    pub revision: u32,
    pub has_prompt: bool,
}

#[derive(Clone, Debug)]
pub enum Purpose {
    Post(Drawn),
    /// Adds pages to the newest message, when no more messages are allowed.
    Append(Handle, Drawn),
    Refresh(Handle, Drawn),
    Retire(Handle),
    OpenDm(MemberId),
    DmPage(MemberId, usize),
    TellDmFailed(MemberId),
    Offer {
        member: MemberId,
        pages: usize,
        dm: Option<ChannelId>,
        face: PickerFace,
    },
    Withdraw(MemberId, Handle),
}

#[derive(Clone)]
pub struct Job {
    pub lane: Lane,
    pub game: GameId,
    pub purpose: Purpose,
    /// `None` when there is no route. The job then fails, like any other that cannot be done.
    pub request: Option<Request>,
    /// The token that the request travels by.
    pub token: Option<InteractionId>,
    /// A follow-up can be changed only by its token, which the room may let go of while it is in flight.
    pub(super) token_copy: Option<Token>,
}

impl Job {
    /// Whether the game cannot go on without it.
    pub fn is_essential(&self) -> bool {
        matches!(self.purpose, Purpose::Post(_) | Purpose::Append(..))
    }
}

type Route = Option<(Request, Option<InteractionId>)>;

fn job(lane: Lane, showing: &Showing, purpose: Purpose, route: Route) -> Job {
    let (request, token) = route.unzip();
    Job { lane, game: showing.table.id(), purpose, request, token: token.flatten(), token_copy: None }
}

/// The same for each attempt at one message, and different for every other. It names the page, since
/// a count of messages sent could be lost in a crash and then be given to a different one.
fn nonce(series: u64, page: usize, variant: u32) -> u64 {
    let hash = Sha256::digest(format!("{series} {page} {variant}"));
    hash.into_iter().take(8).fold(0, |nonce, byte| nonce << 8 | u64::from(byte))
}

impl Room {
    pub fn lanes(&self) -> Vec<Lane> {
        let members =
            self.showings.iter().flat_map(|showing| &showing.guests).map(|guest| Lane::Member(guest.member));
        [Lane::Channel, Lane::Cleanup].into_iter().chain(members).collect()
    }

    pub fn next_job(&self, lane: Lane, context: Context<'_>) -> Option<Job> {
        // A first answer on its way may change these messages, and brings the newest token.
        let member = if let Lane::Member(member) = lane { Some(member) } else { None };
        if self.tokens.is_answering(member, context.now) {
            return None;
        }
        let job = self.showings.iter().find_map(|showing| match lane {
            Lane::Channel => self.post_job(showing, context).or_else(|| self.refresh_job(showing, context)),
            Lane::Cleanup => self.retire_job(showing, context),
            Lane::Member(member) => {
                self.guest_job(showing, showing.guests.iter().find(|guest| guest.member == member)?, context)
            }
        })?;
        let follows_up = job.token.filter(|_| matches!(job.request, Some(Request::FollowUp(..))));
        Some(Job { token_copy: follows_up.and_then(|id| self.tokens.find(id).cloned()), ..job })
    }

    /// The channel's next job as the first answer to `ask`, if that can do it.
    pub fn job_for_answer(&self, ask: &Ask, context: Context<'_>) -> Option<Job> {
        let showing = self.showings.iter().find(|it| !it.unposted().is_empty() || it.outdated().is_some())?;
        let (purpose, answer) = match showing.outdated() {
            Some(message) if ask.source.is_some() && message.handle.message == ask.source => {
                let (drawn, screen) = self.draw(showing, message.pages.clone(), context);
                (Purpose::Refresh(message.handle, drawn), Answer::Update(screen))
            }
            Some(_) => return None,
            None => {
                let page = showing.unposted().start;
                let (drawn, screen) = self.draw(showing, page..page + 1, context);
                (Purpose::Post(drawn), Answer::Say(screen, Audience::Everyone))
            }
        };
        let route = (Request::Answer(ask.id, ask.token.clone(), answer), Some(ask.id));
        (ask.place.channel == self.place.channel).then(|| job(Lane::Channel, showing, purpose, Some(route)))
    }

    fn draw(&self, showing: &Showing, pages: Range<usize>, context: Context<'_>) -> (Drawn, Screen) {
        let table = &showing.table;
        let mut screen = self.draw_pages(showing, pages.clone(), Liveness::Live, context);
        screen.ping = screen.ping.filter(|_| showing.posted == 0);
        let has_prompt = !table.is_over() && !screen.rows.is_empty();
        (Drawn { pages, revision: table.revision(), has_prompt }, screen)
    }

    fn draw_pages(
        &self,
        showing: &Showing,
        pages: Range<usize>,
        liveness: Liveness,
        context: Context<'_>,
    ) -> Screen {
        let screen =
            pages::pages(&showing.table, pages, liveness, context.setting(self.place, showing.language));
        // Replies need no permission to embed, so a long page keeps its cards if it goes by token.
        let plain = (!self.place.may_embed).then(|| screen.flattened());
        plain.filter(|plain| plain.text.chars().count() <= limits::TEXT).unwrap_or(screen)
    }

    fn for_channel_route(&self, screen: Screen) -> Screen {
        if self.place.may_embed { screen } else { screen.flattened().cut_to_fit() }
    }

    fn edit_route(&self, handle: Handle, screen: Screen, context: Context<'_>) -> Route {
        let channel = self.place.may_post.then_some(self.place.channel);
        let (target, token) = self.tokens.reach(handle, channel, context.now)?;
        Some((
            Request::Edit(target, if token.is_some() { screen } else { self.for_channel_route(screen) }),
            token,
        ))
    }

    fn post_job(&self, showing: &Showing, context: Context<'_>) -> Option<Job> {
        let page = showing.unposted().next()?;
        let (drawn, screen) = self.draw(showing, page..page + 1, context);
        let route = match self.tokens.for_everyone(self.place, context.now) {
            Some(token) => {
                Some((Request::FollowUp(token.secret.clone(), screen, Audience::Everyone), Some(token.id)))
            }
            None if self.place.may_post => {
                let copy = if page < showing.posted { showing.messages } else { 0 };
                let (screen, nonce) =
                    (self.for_channel_route(screen), nonce(showing.table.id().0, page, copy));
                Some((Request::Post { channel: self.place.channel, screen, nonce }, None))
            }
            None => None,
        };
        let appended = route.is_none().then(|| self.append_job(showing, page, context)).flatten();
        Some(appended.unwrap_or_else(|| job(Lane::Channel, showing, Purpose::Post(drawn), route)))
    }

    fn append_job(&self, showing: &Showing, page: usize, context: Context<'_>) -> Option<Job> {
        let Message { handle, pages, .. } = showing.newest.as_ref()?;
        let (drawn, screen) = self.draw(showing, pages.start..page + 1, context);
        let route = screen.fits().then(|| self.edit_route(*handle, screen, context))??;
        Some(job(Lane::Channel, showing, Purpose::Append(*handle, drawn), Some(route)))
    }

    fn refresh_job(&self, showing: &Showing, context: Context<'_>) -> Option<Job> {
        let Message { handle, pages, .. } = showing.outdated()?;
        let (drawn, screen) = self.draw(showing, pages.clone(), context);
        Some(job(
            Lane::Channel,
            showing,
            Purpose::Refresh(*handle, drawn),
            self.edit_route(*handle, screen, context),
        ))
    }

    fn retire_job(&self, showing: &Showing, context: Context<'_>) -> Option<Job> {
        let Message { handle, pages, .. } = showing.spent.first()?;
        let screen = self.draw_pages(showing, pages.clone(), Liveness::Spent, context);
        Some(job(Lane::Cleanup, showing, Purpose::Retire(*handle), self.edit_route(*handle, screen, context)))
    }

    fn guest_job(&self, showing: &Showing, guest: &Guest, context: Context<'_>) -> Option<Job> {
        let (member, table) = (guest.member, &showing.table);
        let setting = context.setting(self.place, guest.language);
        let send = |screen: Screen, page| match guest.dms {
            Dms::On { channel, asked, .. } => {
                let nonce = nonce(asked.0, page, u32::from(!screen.rows.is_empty()));
                Some((Request::Post { channel: channel?, screen, nonce }, None))
            }
            _ => {
                let token = self.tokens.for_member(member, self.place, context.now)?;
                Some((Request::FollowUp(token.secret.clone(), screen, Audience::Asker), Some(token.id)))
            }
        };
        let offer = || {
            let (pages, decision) = (table.page_count(), table.decision_of(member)?);
            let dm = if let Dms::On { channel, .. } = guest.dms { channel } else { None };
            // In the channel, a picker belongs below the page that it answers.
            let is_due = guest.offered < pages && (dm.is_some() || showing.posted == pages);
            let screen =
                is_due.then(|| pages::picker(table, table.seat_of(member)?, "", dm.is_some(), setting))??;
            Some((
                Purpose::Offer { member, pages, dm, face: PickerFace::Buttons(decision) },
                send(screen, pages),
            ))
        };
        let withdraw = || {
            let Picker { handle, dm, .. } = showing.spent_picker(guest)?;
            // Unless its id is known, the token's original may be the public board that was clicked.
            let route = handle.message.and_then(|_| self.tokens.reach(handle, dm, context.now));
            Some((
                Purpose::Withdraw(member, handle),
                route.map(|(target, token)| (Request::Delete(target), token)),
            ))
        };
        let (purpose, route) = match (guest.dms, showing.page_to_dm(guest)) {
            (Dms::Failed, _) => {
                (Purpose::TellDmFailed(member), send(note(guest.language, "note-dms-failed"), 0))
            }
            (Dms::On { channel: None, .. }, _) => {
                (Purpose::OpenDm(member), Some((Request::OpenDm(member), None)))
            }
            (_, Some(page)) => (
                Purpose::DmPage(member, page),
                send(pages::pages(table, page..page + 1, Liveness::Spent, setting), page),
            ),
            _ => offer().or_else(withdraw)?,
        };
        Some(job(Lane::Member(member), showing, purpose, route))
    }
}
