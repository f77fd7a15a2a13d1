//! What is learned when a job has succeeded or finally failed.

use super::game::{GameDelivery, PublicMessage};
use super::job::{Drawn, Job, PrivatePurpose, Purpose};
use super::pings::ReminderState;
use super::player::{Dms, Picker, PickerContent, PlayerDelivery};
use super::routes::{MessageRef, Routes};
use super::transport::{Failure, Request, Sent, Target};
use crate::table::Table;

/// How a job ended.
#[derive(Clone, Copy)]
pub struct JobOutcome {
    pub result: Result<Sent, Failure>,
    /// An earlier attempt may have taken effect.
    pub is_retry: bool,
}

/// What an outcome means for the game itself. The room acts on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameEffect {
    /// The board, at this revision, has reached the channel.
    BoardShown(u32),
    Undeliverable,
    ChannelGone,
}

/// Notes an outcome in a game's progress and its channel's routes, so that a job is not asked for twice.
pub struct Recorder<'a> {
    pub routes: &'a mut Routes,
    pub table: &'a Table,
    pub delivery: &'a mut GameDelivery,
}

impl Recorder<'_> {
    pub fn record(mut self, job: &Job, JobOutcome { result, is_retry }: JobOutcome) -> Option<GameEffect> {
        match result {
            Ok(sent) if sent.is_private && job.is_essential() && !self.is_played_alone_by_reader(job) => {
                self.close_route(job);
                None
            }
            Ok(sent) => self.succeeded(job, sent, is_retry),
            Err(failure) => self.failed(job, failure),
        }
    }

    /// A page that only one member can see will do if they play alone.
    fn is_played_alone_by_reader(&self, job: &Job) -> bool {
        let reader = job.token().and_then(|id| self.routes.tokens.owner(id));
        self.table.has_begun() && self.table.seats().members().all(|member| Some(member) == reader)
    }

    fn succeeded(&mut self, job: &Job, sent: Sent, is_retry: bool) -> Option<GameEffect> {
        if let Some(token) = job.route.as_ref().and_then(|route| route.token_copy.as_ref()) {
            self.routes.tokens.followed_up(token);
        }
        let new = MessageRef { message: sent.message, token: job.token(), is_original: job.is_answer() };
        let effect = match &job.purpose {
            Purpose::Post(drawn) => {
                self.delivery.messages += 1;
                // A repeated nonce returns the earlier message, which may show an earlier state.
                self.shown(new, drawn, !is_retry || job.token().is_some())
            }
            Purpose::Append(at, drawn) | Purpose::Refresh(at, drawn) => self.shown(*at, drawn, true),
            Purpose::SendReminder(index, waiting) => {
                self.delivery.pings.note(*index, ReminderState::Shown(new, *waiting));
                None
            }
            Purpose::Retire(_)
            | Purpose::ChangeReminder(..)
            | Purpose::Notice(_)
            | Purpose::TellOfLostGame => {
                self.drop_job(job);
                None
            }
            Purpose::Private(member, purpose) => {
                sent_privately(self.delivery.player(*member)?, *purpose, new, sent);
                None
            }
        };
        if matches!(&job.purpose, Purpose::Post(drawn) | Purpose::Append(_, drawn) if drawn.meets_repost) {
            self.delivery.wants_repost &= self.delivery.posted < self.table.page_count();
        }
        effect
    }

    fn shown(&mut self, at: MessageRef, drawn: &Drawn, is_certain: bool) -> Option<GameEffect> {
        let known = self.delivery.newest.as_ref().map(|it| it.at).filter(|known| known.is_same_message(at));
        self.delivery.note_shown(PublicMessage {
            at: known.unwrap_or(at),
            pages: drawn.pages.clone(),
            revision: is_certain.then_some(drawn.revision),
            has_prompt: drawn.has_prompt || !is_certain,
        });
        (drawn.pages.end == self.table.page_count()).then_some(GameEffect::BoardShown(drawn.revision))
    }

    fn failed(&mut self, job: &Job, failure: Failure) -> Option<GameEffect> {
        let is_in_the_channel = !matches!(job.purpose, Purpose::Private(..) | Purpose::Notice(_));
        if let (Failure::MessageGone, Some(Request::Edit(Target::Original(_), _))) = (failure, job.request())
            && let Some(token) = job.token().and_then(|id| self.routes.tokens.get(id))
        {
            token.has_public_original = false;
        }
        match (failure, job.token()) {
            (Failure::ChannelGone, _) if is_in_the_channel => return Some(GameEffect::ChannelGone),
            // The queue takes the job up again, by another route.
            _ if job.is_answer() => {}
            (Failure::TokenDead, Some(id)) => self.routes.tokens.remove(id),
            (Failure::FollowUpsSpent, Some(id)) => self.routes.tokens.get(id)?.exhaust(),
            (Failure::Undeliverable, _) if job.is_essential() => return Some(GameEffect::Undeliverable),
            _ if job.is_essential() => self.close_route(job),
            _ => {
                self.drop_job(job);
                // A refused edit is reposted even if the table is over, since a closed invitation
                // has no later page to say that it closed.
                self.delivery.wants_repost |=
                    failure == Failure::Refused && matches!(job.purpose, Purpose::Refresh(..));
            }
        }
        None
    }

    fn close_route(&mut self, job: &Job) {
        match (&job.purpose, job.token()) {
            (Purpose::Append(..), _) => self.delivery.newest = None,
            (_, Some(id)) => {
                if let Some(token) = self.routes.tokens.get(id) {
                    token.reaches_everyone = false;
                }
            }
            (_, None) => self.routes.place.may_post = false,
        }
    }

    /// Notes that a job that the game can do without needs no more tries.
    fn drop_job(&mut self, job: &Job) {
        match job.purpose {
            Purpose::Post(_) | Purpose::Append(..) | Purpose::TellOfLostGame => {}
            // A board that cannot be edited is posted anew.
            Purpose::Refresh(..) => {
                self.delivery.spent.extend(self.delivery.newest.take());
                self.delivery.wants_repost = !self.table.is_over();
            }
            Purpose::Retire(at) => self.delivery.spent.retain(|message| !message.at.is_same_message(at)),
            Purpose::SendReminder(index, _) => self.delivery.pings.note(index, ReminderState::Gone),
            Purpose::Notice(stage) => {
                if let Some(thread) = &mut self.delivery.thread {
                    thread.shown = Some(stage);
                }
            }
            Purpose::ChangeReminder(index, state) => self.delivery.pings.note(index, state),
            Purpose::Private(member, purpose) => {
                if let Some(player) = self.delivery.player(member) {
                    drop_private(player, purpose);
                }
            }
        }
    }
}

fn sent_privately(player: &mut PlayerDelivery, purpose: PrivatePurpose, at: MessageRef, sent: Sent) {
    match (purpose, &mut player.dms) {
        (PrivatePurpose::OpenDm, Dms::On { channel, .. }) if sent.channel.is_some() => {
            *channel = sent.channel
        }
        (PrivatePurpose::DmPage(page), Dms::On { told, .. }) => *told = (page + 1).max(*told),
        (PrivatePurpose::OfferPicker { pages, dm, shows }, _) => {
            player.add_picker(Picker { at, dm, shows });
            // If they switched DMs on or off meanwhile, they are owed another.
            if dm.is_some() == player.uses_dms() {
                player.offered = pages;
            }
        }
        (PrivatePurpose::PlaceCard(placement, mark), _) => {
            player.add_picker(Picker { at, dm: None, shows: PickerContent::Card(Some(mark)) });
            player.placed = placement;
        }
        _ => drop_private(player, purpose),
    }
}

fn drop_private(player: &mut PlayerDelivery, purpose: PrivatePurpose) {
    match purpose {
        PrivatePurpose::OfferPicker { pages, dm: None, .. } => player.offered = pages,
        PrivatePurpose::OpenDm | PrivatePurpose::DmPage(_) | PrivatePurpose::OfferPicker { .. } => {
            if player.uses_dms() {
                player.switch_dms(Dms::Failed);
            }
        }
        PrivatePurpose::TellDmFailed => {
            if player.dms == Dms::Failed {
                player.dms = Dms::Off;
            }
        }
        PrivatePurpose::EditPicker(at) => player.note_picker_edited(at),
        PrivatePurpose::WithdrawPicker(at) => player.drop_picker(at),
        PrivatePurpose::PlaceCard(placement, _) => player.placed = placement,
        PrivatePurpose::EditCard(at, mark) => player.note_card_edited(at, mark),
    }
}
