//! One member at one day's puzzle, for the length of an interaction.

use async_trait::async_trait;

use crate::basics::fault::Fault;
use crate::daily::{Calendar, DailyPlayer, Day, Progress, Puzzle, Today, Try, UsedTry};
use crate::features::Services;
use crate::interaction::Interaction;
use crate::refusal::Refusal;
use crate::rooms::Error;
use crate::runner::rows::VersionedRow;
use crate::screens::Screen;
use crate::screens::daily::own::{self, DailyStanding};
use crate::screens::formatter::Formatter;
use crate::store::StoreResult;
use crate::store::daily::PlayerChange;

/// A day's puzzle and one member's progress at it. A change is kept only once it is stored.
pub struct Visit<'a> {
    services: &'a Services,
    interaction: &'a Interaction,
    calendar: Calendar,
    puzzle: Puzzle,
    pub today: Today,
    /// As stored.
    pub player: DailyPlayer,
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
        let player = services.deps.store.daily().player(scope, interaction.member, day).await?;
        if day == today.day && player.attempt.columns.is_empty() {
            let used = UsedTry::new(super::secret(services).await?, scope, interaction.member, day);
            if services.deps.store.daily().has_used_try(&used).await? {
                return Err(Refusal::DailyUsed(today.ends).into());
            }
        }
        Ok(Visit { services, interaction, calendar, puzzle, today, player })
    }

    /// Runs `change` on a copy, and keeps that once it is stored. It may run more than once.
    pub async fn change<T>(
        &mut self,
        change: impl Fn(&mut DailyPlayer, &Puzzle, &Calendar) -> T,
    ) -> Result<T, Error> {
        let change = |player: &mut DailyPlayer| {
            let outcome = change(player, &self.puzzle, &self.calendar);
            if self.puzzle.day == self.today.day {
                player.note_visit(&self.calendar, self.today, self.services.deps.system.now());
            }
            Ok(outcome)
        };
        let (player, outcome) =
            self.services.runner.rows.update(self, Some(self.player.clone()), change).await?;
        self.player = player;
        Ok(outcome)
    }

    pub fn streak(&self) -> u32 {
        self.calendar.length_of(self.player.totals.streak, self.today.day)
    }

    /// As it stood when this day's try was finished. It is 0 once a later day has joined it, since that is not kept.
    pub fn streak_that_day(&self) -> u32 {
        let streak = self.player.totals.streak;
        if streak.last == self.puzzle.day { streak.length } else { 0 }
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
        let Interaction { member, place, .. } = *self.interaction;
        let scores = self.services.deps.store.daily().scores(place.scope(), progress.day, member).await?;
        let ahead = scores.iter().filter(|(points, _)| *points > progress.points());
        let standing = DailyStanding {
            streak: self.streak(),
            place: 1 + ahead.map(|(_, tries)| tries).sum::<u32>(),
            finishers: scores.iter().map(|(_, tries)| tries).sum(),
            may_share: self.player.attempt.share_held_until != Try::SHARED,
        };
        Ok(own::ending(formatter, &progress, &standing, self.today))
    }
}

#[async_trait]
impl VersionedRow for Visit<'_> {
    type Value = DailyPlayer;

    fn id(&self) -> u64 {
        self.interaction.member.0
    }

    fn version(player: &mut DailyPlayer) -> &mut u32 {
        &mut player.version
    }

    async fn read(&self) -> Result<DailyPlayer, Error> {
        let Interaction { place, member, .. } = *self.interaction;
        Ok(self.services.deps.store.daily().player(place.scope(), member, self.puzzle.day).await?)
    }

    async fn write(&self, old: &DailyPlayer, new: &DailyPlayer) -> StoreResult<()> {
        let day = self.puzzle.day;
        let finishes = new.attempt.points != old.attempt.points;
        let is_first_today = finishes && self.calendar.streak.last != day;
        let change = PlayerChange {
            scope: self.interaction.place.scope(),
            member: self.interaction.member,
            name: self.interaction.name.clone(),
            day,
            player: new.clone(),
            finishes,
            servers_streak: is_first_today.then(|| self.calendar.lengthened(self.calendar.streak, day)),
        };
        self.services.deps.store.daily().save_player(&change).await
    }
}
