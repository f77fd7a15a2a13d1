//! What a room learns when a request to Discord has succeeded or failed.

use super::jobs::{Drawn, Job, Lane, Purpose};
use super::showing::{Dms, Guest, Message, Picker, Showing};
use super::tokens::Handle;
use super::{Context, Room};
use crate::games::record::Halt;
use crate::rooms::ask::Ask;
use crate::rooms::courier::{Answer, Failure, Request, Sent};
use crate::time::Moment;

impl Room {
    /// Notes how an interaction's first answer fared. Only now can its token be used.
    pub fn answered(&mut self, ask: &Ask, answer: &Answer, outcome: Result<Sent, Failure>) {
        let sent = match outcome {
            Ok(sent) => sent,
            Err(Failure::ChannelGone) if ask.place.channel == self.place.channel => return self.clear(),
            // It may have arrived. The token is tried later, and dropped if it turns out dead.
            Err(Failure::Unsure) => return,
            Err(_) => return self.tokens.remove(ask.id),
        };
        self.keep_token(ask);
        self.tokens.get(ask.id).into_iter().for_each(|token| token.is_answered = true);
        let Some(showing) = self.showings.last_mut() else { return };
        if let Answer::Say(..) = answer {
            let handle = Handle::original(ask, sent.message);
            showing.guest(ask.member).into_iter().for_each(|guest| guest.identify_picker(ask, handle));
        } else if let Some(clicked) = showing.newest.as_mut().filter(|it| it.handle.message == ask.source) {
            // This token can edit the clicked message for longer than the one that sent it.
            clicked.handle = Handle::original(ask, ask.source);
        }
    }

    /// Likewise, when the first answer only held the line and a follow-up may have brought the outcome.
    pub fn answered_late(
        &mut self,
        ask: &Ask,
        holding: &Answer,
        held: Result<Sent, Failure>,
        followed: Option<Sent>,
    ) {
        self.answered(ask, holding, held);
        let Some(sent) = followed else { return };
        self.tokens.get(ask.id).into_iter().for_each(|token| token.count_follow_up());
        let handle = Handle { message: sent.message, token: Some(ask.id), is_original: false };
        let guest = self.showings.last_mut().and_then(|showing| showing.guest(ask.member));
        guest.into_iter().for_each(|guest| guest.identify_picker(ask, handle));
    }

    /// `is_retry` says that an earlier attempt may have taken effect.
    pub fn report(
        &mut self,
        job: &Job,
        outcome: Result<Sent, Failure>,
        is_retry: bool,
        context: Context<'_>,
    ) {
        let Some(index) = self.position(job.game) else { return };
        match outcome {
            Ok(sent) if sent.is_private && job.is_essential() && !self.is_private_enough(job, index) => {
                self.close_route(job, index);
            }
            Ok(sent) => {
                job.token_copy.iter().for_each(|token| self.tokens.followed_up(token));
                self.showings[index].succeeded(job, sent, is_retry, context.now);
            }
            Err(failure) => self.failed(job, index, failure, context),
        }
    }

    /// A page that only one member can see will do if they play alone.
    fn is_private_enough(&self, job: &Job, index: usize) -> bool {
        let table = &self.showings[index].table;
        let reader = job.token.and_then(|id| self.tokens.owner(id));
        table.has_begun() && table.members().all(|member| Some(member) == reader)
    }

    fn failed(&mut self, job: &Job, index: usize, failure: Failure, context: Context<'_>) {
        let is_public = !matches!(job.lane, Lane::Member(_));
        let is_answer = matches!(job.request, Some(Request::Answer(..)));
        match (failure, job.token) {
            (Failure::ChannelGone, _) if is_public => self.clear(),
            // The lane takes the job up again, by another route.
            _ if is_answer => {}
            (Failure::TokenDead, Some(id)) => self.tokens.remove(id),
            (Failure::FollowUpsSpent, Some(id)) => {
                self.tokens.get(id).into_iter().for_each(|it| it.exhaust())
            }
            (Failure::Undeliverable, _) if job.is_essential() => self.abandon(index, context),
            _ if job.is_essential() => self.close_route(job, index),
            _ => self.showings[index].give_up(job),
        }
    }

    fn close_route(&mut self, job: &Job, index: usize) {
        match (&job.purpose, job.token) {
            (Purpose::Append(..), _) => self.showings[index].newest = None,
            (_, Some(id)) => self.tokens.get(id).into_iter().for_each(|token| token.reaches_everyone = false),
            (_, None) => self.place.may_post = false,
        }
    }

    /// Ends a game that cannot be shown, and frees its channel.
    fn abandon(&mut self, index: usize, context: Context<'_>) {
        let showing = &mut self.showings[index];
        if !showing.table.is_over() && showing.table.halt(Halt::Undeliverable, context.occasion()).is_ok() {
            self.has_moved = true;
        }
        showing.posted = showing.table.page_count();
        showing.wants_repost = false;
        showing.spent.extend(showing.newest.take().filter(|message| message.has_prompt));
    }
}

impl Showing {
    fn succeeded(&mut self, job: &Job, sent: Sent, is_retry: bool, now: Moment) {
        let is_original = matches!(job.request, Some(Request::Answer(..)));
        let new = Handle { message: sent.message, token: job.token, is_original };
        match &job.purpose {
            Purpose::Post(drawn) => {
                // A repeated nonce returns the earlier message, which may show an earlier state.
                self.shown(new, drawn, !is_retry || job.token.is_some(), now);
                self.messages += 1;
                self.wants_repost &= self.posted < self.table.page_count();
            }
            Purpose::Append(handle, drawn) => {
                self.shown(*handle, drawn, true, now);
                self.wants_repost &= self.posted < self.table.page_count();
            }
            Purpose::Refresh(handle, drawn) => self.shown(*handle, drawn, true, now),
            Purpose::OpenDm(member) => {
                self.guest(*member).into_iter().for_each(|guest| match &mut guest.dms {
                    Dms::On { channel, .. } if sent.dm_channel.is_some() => *channel = sent.dm_channel,
                    _ => guest.fall_back_from_dms(),
                })
            }
            Purpose::DmPage(member, page) => {
                self.guest(*member).into_iter().for_each(|it| it.note_told(*page))
            }
            &Purpose::Offer { member, pages, dm, face } => {
                let Some(guest) = self.guest(member) else { return };
                guest.add_picker(Picker { handle: new, dm, face });
                // If they switched DMs on or off meanwhile, they are owed another.
                if dm.is_some() == matches!(guest.dms, Dms::On { .. }) {
                    guest.offered = pages;
                }
            }
            Purpose::Retire(_) | Purpose::TellDmFailed(_) | Purpose::Withdraw(..) => self.give_up(job),
        }
    }

    fn shown(&mut self, handle: Handle, drawn: &Drawn, is_certain: bool, now: Moment) {
        let Drawn { pages, revision, has_prompt } = drawn.clone();
        if pages.end == self.table.page_count() {
            self.table.mark_shown(revision, now);
        }
        let known = self.newest.as_ref().map(|it| it.handle).filter(|known| known.is_same_message(handle));
        let has_prompt = has_prompt || !is_certain && !self.table.is_over();
        let revision = is_certain.then_some(revision);
        self.note_shown(Message { handle: known.unwrap_or(handle), pages, revision, has_prompt });
    }

    /// Makes sure that a job which the game can do without is not asked for again.
    fn give_up(&mut self, job: &Job) {
        match job.purpose {
            Purpose::Post(_) | Purpose::Append(..) => {}
            // A board that cannot be edited is posted anew.
            Purpose::Refresh(..) => {
                self.spent.extend(self.newest.take());
                self.wants_repost = !self.table.is_over();
            }
            Purpose::Retire(handle) => self.spent.retain(|message| !message.handle.is_same_message(handle)),
            Purpose::OpenDm(member)
            | Purpose::DmPage(member, _)
            | Purpose::Offer { member, dm: Some(_), .. } => {
                self.guest(member).into_iter().for_each(Guest::fall_back_from_dms);
            }
            Purpose::Offer { member, pages, .. } => {
                self.guest(member).into_iter().for_each(|guest| guest.offered = pages);
            }
            Purpose::TellDmFailed(member) => {
                let guest = self.guest(member).filter(|guest| guest.dms == Dms::Failed);
                guest.into_iter().for_each(|guest| guest.dms = Dms::Off);
            }
            Purpose::Withdraw(member, handle) => {
                self.guest(member).into_iter().for_each(|guest| guest.drop_picker(handle));
            }
        }
    }
}

impl Guest {
    /// A picker opened by a click learns its message's id only from the answer.
    fn identify_picker(&mut self, ask: &Ask, handle: Handle) {
        let unnamed = Handle::original(ask, None);
        if let Some(picker) = self.pickers.iter().copied().find(|picker| picker.handle == unnamed) {
            self.drop_picker(unnamed);
            self.add_picker(Picker { handle, ..picker });
        }
    }

    fn note_told(&mut self, page: usize) {
        if let Dms::On { told, .. } = &mut self.dms {
            *told = (page + 1).max(*told);
        }
    }

    fn fall_back_from_dms(&mut self) {
        if matches!(self.dms, Dms::On { .. }) {
            (self.dms, self.offered) = (Dms::Failed, 0);
        }
    }
}
