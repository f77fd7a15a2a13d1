//! The daily, over days of virtual time: at random while everything fails, and in single cases.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;
use rand::RngExt;
use rand::seq::IndexedRandom;
use tokio::time::sleep;

use super::members::{self, FIRST, Members, command};
use super::scenario::{ANN, BOB, HERE, Scenario};
use super::seeds;
use super::world::{PLACES, Run, World};
use crate::basics::ids::{ChannelId, MemberId, ServerId};
use crate::basics::time::{DAY, Moment};
use crate::basics::zone::Zone;
use crate::daily::{Day, Try};
use crate::screens::button::{Button, DailyButton};
use crate::store::daily::{read_totals, read_try};
use crate::store::digests::Digest;
use crate::store::sql::statement::{Row, sql};
use crate::testing::tables::START;

const ACTIONS: usize = 400;
const ZONES: [&str; 4] = ["UTC", "Etc/GMT+12", "Pacific/Kiritimati", "America/New_York"];

type Tries = BTreeMap<(Day, MemberId), Try>;
/// Each placement that was clicked before its day's dice were shown. A slow store may keep one only afterwards.
type BlindClicks = Mutex<BTreeSet<(MemberId, Day, u8, u8)>>;

fn tries(world: &World) -> Tries {
    let read = |row: &Row| ((row.get("day").unwrap(), row.get("member").unwrap()), read_try(row).unwrap());
    world.database.rows(sql!("SELECT * FROM daily_tries")).iter().map(read).collect()
}

fn act(run: &Run, blind: &BlindClicks) {
    let over = revealed(&run.world);
    let mut state = run.world.state.lock();
    let member = MemberId(FIRST + state.chance.random_range(0..2));
    let own =
        (0..).zip(&state.discord.messages).filter(|(_, it)| it.reader.is_none_or(|reader| reader == member));
    let offers: Vec<(usize, Vec<Button>)> = own
        .map(|(id, it)| (id, it.screen.controls().map(|control| control.button.clone()).collect::<Vec<_>>()))
        .filter(|(_, buttons)| !buttons.is_empty())
        .collect();
    let offer =
        if state.chance.random_ratio(1, 6) { offers.choose(&mut state.chance) } else { offers.last() };
    let kind = match (state.chance.random_range(0..100), offer) {
        (0, _) => command(&format!("settings timezone:{}", ZONES.choose(&mut state.chance).unwrap()), None),
        (1..12, _) | (_, None) => command("daily", None),
        (_, Some((id, buttons))) => {
            let button = buttons.choose(&mut state.chance).unwrap().clone();
            match button {
                Button::Daily(DailyButton::Place { day, step, column }) if !over.contains(&day) => {
                    blind.lock().insert((member, day, step, column.0));
                }
                _ => {}
            }
            state.discord.click(*id, button)
        }
    };
    for _ in 0..1 + usize::from(state.chance.random_ratio(1, 5)) {
        let mut interaction = Members(&mut state).interaction(member, HERE, kind.clone(), run.true_time());
        interaction.may_manage_server = true;
        members::submit(run, interaction);
    }
}

/// The days whose seed anyone has been shown.
fn revealed(world: &World) -> Vec<Day> {
    let state = world.state.lock();
    let files = state.discord.messages.iter().flat_map(|message| message.screen.files());
    files
        .filter_map(|file| {
            file.name.strip_prefix("parlor-daily-")?.strip_suffix(".json")?.parse().ok().map(Day)
        })
        .collect()
}

async fn drive(run: &Run, blind: &BlindClicks) {
    while run.world.state.lock().actions < ACTIONS {
        let before = tries(&run.world);
        act(run, blind);
        let pause = {
            let mut state = run.world.state.lock();
            state.actions += 1;
            let longest = if state.chance.random_ratio(1, 40) { DAY.as_millis() as u64 } else { 900 };
            Duration::from_millis(state.chance.random_range(0..longest))
        };
        sleep(pause).await;
        let after = tries(&run.world);
        assert!(
            before.iter().all(|(key, attempt)| after[key].columns.starts_with(&attempt.columns)),
            "a placement was undone"
        );
    }
    run.world.state.lock().has_faults = false;
    sleep(Duration::from_secs(3600)).await;
}

/// Returns how many tries were finished, and how many shared.
fn conclude(world: &World, blind: &BlindClicks) -> [usize; 2] {
    let tries = tries(world);
    for (&(day, member), Try { columns, .. }) in &tries {
        let mut placements = (0..).zip(columns).map(|(step, column)| (member, day, step, column.0));
        assert!(placements.all(|it| blind.lock().contains(&it)), "a revealed day was played");
    }
    let state = world.state.lock();
    for row in world.database.rows(sql!("SELECT * FROM daily_players")) {
        let (member, totals): (MemberId, _) = (row.get("member").unwrap(), read_totals(&row).unwrap());
        let points: Vec<u32> =
            tries.iter().filter(|(key, _)| key.1 == member).filter_map(|(_, it)| it.points).collect();
        assert_eq!(
            (totals.finished, totals.points),
            (points.len() as u32, points.iter().sum()),
            "a try counted twice"
        );
    }
    for message in &state.discord.messages {
        for control in message.screen.controls() {
            if let Button::Daily(DailyButton::Place { day, step, .. }) = control.button {
                let stored = tries.get(&(day, message.reader.expect("a prompt is private")));
                assert!(
                    stored.map_or(0, |it| it.columns.len()) >= step.into(),
                    "a confirmed placement was lost"
                );
            }
        }
    }
    let public: Vec<String> =
        state.discord.messages.iter().filter(|it| it.reader.is_none()).map(|it| it.screen.text()).collect();
    let is_grid = |text: &&String| text.starts_with("-# ");
    let shared = tries.values().filter(|it| it.share_held_until > Moment(0)).count();
    assert!(
        public.iter().filter(is_grid).count() <= shared && public.iter().all(|text| !text.contains("Target"))
    );
    [
        tries.values().filter(|it| it.points.is_some()).count(),
        tries.values().filter(|it| it.share_held_until == Try::SHARED).count(),
    ]
}

#[test]
fn nobody_gets_a_second_try_or_an_early_look_whatever_fails() {
    let outcomes = seeds::run(10, |seed| {
        let (world, server) = (Arc::new(World::new(seed)), HERE.server.unwrap());
        post_daily_in(&world, server, HERE.channel);
        let blind = BlindClicks::default();
        super::run_through_crashes(&world, async |run| drive(run, &blind).await);
        conclude(&world, &blind)
    });
    assert!(
        [0, 1]
            .into_iter()
            .all(|kind| outcomes.iter().map(|it| it[kind]).sum::<usize>() >= outcomes.len() / 2),
        "{outcomes:?}"
    );
}

pub fn first_day() -> Day {
    Day::of(Zone::default().date(START))
}

pub fn post_daily_in(world: &World, server: ServerId, channel: ChannelId) {
    let due = Zone::default().start_of(first_day().next().date()).unwrap();
    let digest = Digest::new(server, channel, Default::default(), first_day(), due);
    world.database.with(async |store| store.digests().save(&digest).await);
}

async fn place(bot: &Scenario, member: MemberId, dice: usize) {
    for _ in 0..dice {
        let (_, prompt) =
            bot.seen_by(member).into_iter().rfind(|(_, it)| it.text().contains("next die")).unwrap();
        bot.press(member, &prompt.controls().next().unwrap().label).await;
    }
}

pub async fn play_daily(bot: &Scenario, member: MemberId) {
    bot.command(member, "daily").await;
    place(bot, member, 10).await;
}

/// In UTC. A negative number of seconds is before it.
pub async fn wait_for_midnight(bot: &Scenario, offset: i64) {
    let left = DAY.as_secs() - bot.run.true_time().unix_seconds() % DAY.as_secs();
    bot.wait(left.saturating_add_signed(offset)).await;
}

pub fn newest(bot: &Scenario, member: MemberId) -> String {
    bot.seen_by(member).pop().unwrap().1.text()
}

#[tokio::test(start_paused = true)]
async fn a_streak_survives_a_try_that_midnight_cuts_short_but_not_a_day_missed() {
    let bot = Scenario::new();
    play_daily(&bot, ANN).await;
    play_daily(&bot, BOB).await;
    wait_for_midnight(&bot, 60).await;
    bot.command(BOB, "daily").await;
    place(&bot, BOB, 3).await;
    wait_for_midnight(&bot, -5).await;
    bot.command(ANN, "daily").await;
    bot.wait(10).await;
    place(&bot, ANN, 1).await;
    assert!(newest(&bot, ANN).contains("That day has ended"));
    for (member, streak) in [(ANN, "**2** days"), (BOB, "**1** day")] {
        play_daily(&bot, member).await;
        assert!(newest(&bot, member).contains(streak), "{}", newest(&bot, member));
    }
}

#[tokio::test(start_paused = true)]
async fn a_day_on_which_parlor_was_mostly_down_breaks_no_streak() {
    for (hours_down, streak) in [(13, "**2** days"), (11, "**1** day")] {
        let mut bot = Scenario::new();
        play_daily(&bot, ANN).await;
        wait_for_midnight(&bot, 3600).await;
        bot.restart_after(DAY / 24 * hours_down).await;
        wait_for_midnight(&bot, 60).await;
        play_daily(&bot, ANN).await;
        assert!(newest(&bot, ANN).contains(streak), "{}", newest(&bot, ANN));
    }
}

#[tokio::test(start_paused = true)]
async fn a_day_whose_dice_were_shown_comes_back_by_no_zone_and_no_clock() {
    let bot = Scenario::new();
    play_daily(&bot, ANN).await;
    bot.press(ANN, "Verify").await;
    assert_eq!(revealed(&bot.world), []);
    wait_for_midnight(&bot, 60).await;
    bot.press(ANN, "Verify").await;
    assert_eq!(revealed(&bot.world), [first_day()]);
    bot.world.clock_error.store(-3_600_000, std::sync::atomic::Ordering::Relaxed);
    for line in ["settings", "settings timezone:Etc/GMT+12"] {
        bot.command(ANN, line).await;
        bot.command(BOB, "daily").await;
        assert!(
            newest(&bot, BOB).contains(&format!("Daily #{}", first_day().next().0)),
            "{}",
            newest(&bot, BOB)
        );
    }
}

#[tokio::test(start_paused = true)]
async fn the_digest_comes_once_keeps_quiet_after_an_empty_day_and_stops_when_its_channel_goes() {
    let mut bot = Scenario::with_two_processes();
    let server = HERE.server.unwrap();
    post_daily_in(&bot.world, server, PLACES[1].channel);
    let posts = Arc::new(Mutex::new(0));
    let counter = Arc::clone(&posts);
    bot.world.state.lock().on_request = Some(Box::new(move |request| {
        *counter.lock() += usize::from(matches!(request, crate::delivery::transport::Request::Post { .. }));
        Duration::ZERO
    }));
    play_daily(&bot, ANN).await;
    wait_for_midnight(&bot, 5).await;
    assert!(
        newest(&bot, BOB).contains("Yesterday's best") && newest(&bot, BOB).contains("streak: **1** day")
    );
    bot.restart().await;
    wait_for_midnight(&bot, 3600).await;
    assert_eq!(*posts.lock(), 1);
    bot.command(ANN, "daily").await;
    place(&bot, ANN, 1).await;
    wait_for_midnight(&bot, 5).await;
    assert_eq!(bot.text(BOB).matches("streak:").count(), 1, "an unfinished try lengthens no streak");
    play_daily(&bot, ANN).await;
    bot.world.state.lock().discord.deleted = Some(PLACES[1].channel);
    wait_for_midnight(&bot, 5).await;
    assert_eq!(bot.world.database.count("digests"), 0);
}

#[tokio::test(start_paused = true)]
async fn ten_thousand_servers_share_a_midnight_within_half_of_the_global_limit() {
    let bot = Scenario::with_two_processes();
    for number in 0..10_000 {
        let server = ServerId(number << 22);
        post_daily_in(&bot.world, server, ChannelId(100_000 + number));
        let played = sql!(
            "INSERT INTO daily_calendars (scope, streak, last_day) VALUES ($1, 1, $2)",
            server,
            first_day()
        );
        bot.world.database.rows(played);
    }
    let times = Arc::new(Mutex::new(Vec::new()));
    let noted = Arc::clone(&times);
    bot.world.state.lock().on_request = Some(Box::new(move |_| {
        noted.lock().push(tokio::time::Instant::now());
        Duration::from_millis(250)
    }));
    wait_for_midnight(&bot, 600).await;
    let times = times.lock();
    assert_eq!(times.len(), 10_000);
    assert!(times.windows(26).all(|burst| burst[25] - burst[0] > Duration::from_secs(1)));
}
