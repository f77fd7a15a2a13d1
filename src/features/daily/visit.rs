//! One member at one day's puzzle, for the length of an interaction.

use crate::daily::{Calendar, Day, Player, Progress, Puzzle, Today, Try, UsedTry};
use crate::fault::Fault;
use crate::features::Services;
use crate::interaction::Interaction;
use crate::refusal::Refusal;
use crate::rooms::Error;
use crate::screens::Screen;
use crate::screens::daily::own::{self, Standing};
use crate::screens::formatter::Formatter;
use crate::store::daily::PlayerChange;
use crate::store::{StoreError, StoreResult};

/// A conflict means that another of the member's clicks got there first.
const ATTEMPTS: usize = 4;

/// A day's puzzle and one member's progress at it. A change is kept only once it is stored.
pub struct Visit<'a> {
    services: &'a Services,
    interaction: &'a Interaction,
    calendar: Calendar,
    puzzle: Puzzle,
    pub today: Today,
    /// As stored.
    pub player: Player,
}

impl<'a> Visit<'a> {
    /// With no `day`, it is today's.
    pub async fn begin(
        services: &'a Services,
        interaction: &'a Interaction,
        day: Option<Day>,
    ) -> Result<Visit<'a>, Error> {
        let (calendar, today) = super::today(services, interaction.place).await?;
        let scope = interaction.place.scope();
        let day = day.unwrap_or(today.day);
        let puzzle = super::puzzle(services, scope, day).await?;
        let player = services.deps.store.daily_player(scope, interaction.member, day).await?;
        if day == today.day && player.attempt.columns.is_empty() {
            let used = UsedTry::new(super::secret(services).await?, scope, interaction.member, day);
            if services.deps.store.has_used_try(&used).await? {
                return Err(Refusal::DailyUsed(today.ends).into());
            }
        }
        Ok(Visit { services, interaction, calendar, puzzle, today, player })
    }

    /// Runs `change` on a copy, and keeps that once it is stored. It may run more than once.
    pub async fn change<T>(
        &mut self,
        change: impl Fn(&mut Player, &Puzzle, &Calendar) -> T,
    ) -> StoreResult<T> {
        let store = &self.services.deps.store;
        let day = self.puzzle.day;
        let scope = self.interaction.place.scope();
        let member = self.interaction.member;
        for _ in 0..ATTEMPTS {
            let mut player = self.player.clone();
            let outcome = change(&mut player, &self.puzzle, &self.calendar);
            if day == self.today.day {
                player.note_visit(&self.calendar, self.today, self.services.deps.system.now());
            }
            if player == self.player {
                return Ok(outcome);
            }
            let finishes = player.attempt.points != self.player.attempt.points;
            let is_first_today = day == self.today.day && self.calendar.streak.last != day;
            let servers_streak = is_first_today.then(|| self.calendar.lengthened(self.calendar.streak, day));
            let stored = PlayerChange {
                scope,
                member,
                name: self.interaction.name.clone(),
                day,
                player,
                finishes,
                servers_streak,
            };
            match store.save_daily_player(&stored).await {
                Ok(()) => {
                    self.player = Player { version: stored.player.version + 1, ..stored.player };
                    return Ok(outcome);
                }
                Err(StoreError::Conflict) => self.player = store.daily_player(scope, member, day).await?,
                Err(error) => return Err(error),
            }
        }
        Err(StoreError::Conflict)
    }

    pub fn streak(&self) -> u32 {
        self.calendar.length_of(self.player.totals.streak, self.today.day)
    }

    pub fn progress(&self) -> Result<Progress, Fault> {
        let progress = self.puzzle.progress(&self.player.attempt.columns);
        progress.ok_or_else(|| Fault::new("a stored daily does not replay", "a column is not open"))
    }

    /// The next choice, or the ending.
    pub async fn draw(&self) -> Result<Screen, Error> {
        let formatter =
            Formatter { language: self.interaction.language, pictures: self.services.rooms.pictures() };
        let progress = self.progress()?;
        if let Some(prompt) = &progress.next {
            return Ok(own::prompt(formatter, &progress, prompt, self.today));
        }
        let scores =
            self.services.deps.store.daily_scores(self.interaction.place.scope(), progress.day).await?;
        let ahead = scores.iter().filter(|(points, _)| *points > progress.points());
        let standing = Standing {
            streak: self.streak(),
            place: 1 + ahead.map(|(_, tries)| tries).sum::<u32>(),
            finishers: scores.iter().map(|(_, tries)| tries).sum(),
            may_share: self.player.attempt.share_held_until != Try::SHARED,
        };
        Ok(own::ending(formatter, &progress, &standing, self.today))
    }
}
