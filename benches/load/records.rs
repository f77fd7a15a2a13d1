//! Whether `/stats` and `/leaderboard` stay quick as results pile up, and leave play alone.

use std::path::Path;

use crate::host::Host;
use crate::latencies::Latencies;
use crate::loopback::interaction::Member;
use crate::rig::{Rig, Script};
use crate::{Scale, print_heading};

const RESULTS: [usize; 2] = [100_000, 1_000_000];
/// It holds a tenth of all results, and every report is asked for there.
pub const BIG_SERVER: u64 = 1_000_000 << 22;
/// Servers grow by members, so each member has played about twice this many games at any scale.
const RESULTS_A_MEMBER: usize = 20;

const STATS: &[Script] = &[&["/stats"], &["/stats game:morra"]];
const ALL_TIME: &[Script] = &[&["/leaderboard"], &["/leaderboard game:morra period:all"]];
const WEEK: &[Script] = &[&["/leaderboard period:week"]];
const YEAR: &[Script] = &[&["/leaderboard period:year"]];
const SAMPLES: usize = 500;
const CLICK_RATE: usize = 250;
const CLICKS_TO_A_REPORT: usize = 10;
const SECONDS: usize = 8;

pub fn run(scale: Scale) {
    let columns = [
        "Results",
        "/stats p50",
        "p99",
        "/leaderboard p50",
        "p99",
        "A week's p50",
        "p99",
        "A year's p50",
        "p99",
        "Click p50",
        "p99",
        "Beside reports p50",
        "p99",
    ];
    print_heading("Records, in ms. A tenth of the results are in the server that asks", &columns);
    for results in RESULTS.map(|results| scale.count(results)) {
        let members = results / 10 / RESULTS_A_MEMBER;
        let mut rig = Rig::start(Host::on_sqlite());
        // One real game lends its record to all the others.
        rig.play_shortest_games(1);
        rig.bot.kill();
        fill(&rig.host.sqlite_file(), results, members).expect("the database takes the results");
        rig.relaunch();

        let [stats, all_time, week, year] = [STATS, ALL_TIME, WEEK, YEAR].map(|scripts| {
            for index in 0..scale.rate(SAMPLES) {
                ask(&mut rig, scripts, index, members);
                rig.wait_for_fewer_than(1);
            }
            rig.finish_without_loss().reports
        });
        // A warm-up, so that the first sync after the fill falls in neither measurement.
        clicks(&mut rig, scale, |_, _| {});
        let alone = clicks(&mut rig, scale, |_, _| {});
        let scripts = [STATS, ALL_TIME, YEAR].concat();
        let beside = clicks(&mut rig, scale, |rig, index| ask(rig, &scripts, index, members));
        println!("| {results} | {stats} | {all_time} | {week} | {year} | {alone} | {beside} |");
    }
}

/// Each time as another member, from all over the leaderboard.
fn ask(rig: &mut Rig, scripts: &[Script], index: usize, members: usize) {
    let member = Member::numbered((index * 7919 % members) as u64);
    let report = rig.new_report(BIG_SERVER, member, scripts[index % scripts.len()]);
    rig.step(report);
}

fn clicks(rig: &mut Rig, scale: Scale, mut alongside: impl FnMut(&mut Rig, usize)) -> Latencies {
    let rate = scale.rate(CLICK_RATE);
    rig.at_rate(rate, scale.seconds(SECONDS), |rig, index| {
        if index % CLICKS_TO_A_REPORT == 0 {
            alongside(rig, index / CLICKS_TO_A_REPORT);
        }
        rig.step_some_game(rate / 4);
    });
    rig.finish_without_loss().play
}

pub fn fill(database: &Path, results: usize, members: usize) -> rusqlite::Result<()> {
    let first_member = Member::numbered(0).id;
    let script = format!(
        "CREATE TEMP TABLE sizes AS SELECT {results} AS results, {members} AS big_server_members,
             {BIG_SERVER} AS big_server, {first_member} AS first_member;
         {}",
        include_str!("records.sql")
    );
    rusqlite::Connection::open(database)?.execute_batch(&script)
}
