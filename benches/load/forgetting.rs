//! Whether erasing a member with very many games holds up other members' moves.

use std::time::Instant;

use crate::host::Host;
use crate::loopback::channel::Channel;
use crate::loopback::interaction::Member;
use crate::loopback::poll;
use crate::records::{self, BIG_SERVER};
use crate::rig::Rig;
use crate::{Scale, print_heading};

const GAMES: usize = 50_000;
const CLICK_RATE: usize = 250;

pub fn run(scale: Scale) {
    let columns = ["Their games", "Erased in s", "Others' p50 ms", "p99", "Longest"];
    print_heading("Moves while a member is forgotten", &columns);
    let (games, rate, member) = (scale.count(GAMES), scale.rate(CLICK_RATE), Member::numbered(0));
    let mut rig = Rig::start(Host::on_sqlite());
    rig.play_shortest_games(1);
    rig.bot.kill();
    // A tenth of the results are in the big server, and its two members play them all.
    records::fill(&rig.host.sqlite_file(), games * 10, 2).expect("the database takes the results");
    rig.relaunch();
    rig.at_rate(rate, 2, |rig, _| rig.step_some_game(rate / 4));
    rig.finish_without_loss();

    let channel = rig.discord.world().add_channel(Channel::in_server(BIG_SERVER));
    let newest = |rig: &Rig| rig.discord.world().channels[&channel].messages.last().cloned();
    let command = rig.discord.world().command(channel, member, "/privacy forget");
    rig.discord.world().send(&command);
    let question = poll(|| newest(&rig)).expect("a question");
    let click = rig.discord.world().click(member, &question, "Forget me");
    rig.discord.world().send(&click);
    let began = Instant::now();
    let mut took = None;
    while took.is_none() {
        assert!(began.elapsed().as_secs() < 60, "the member was not forgotten:\n{}", rig.bot.log());
        rig.at_rate(rate, 1, |rig, _| {
            took = took
                .or(newest(rig).filter(|it| it.text().contains("forgotten you")).map(|_| began.elapsed()));
            rig.step_some_game(rate / 4);
        });
    }
    let moves = rig.finish_without_loss().play;
    println!(
        "| {games} | {:.1} | {moves} | {:.1} |",
        took.unwrap_or_default().as_secs_f64(),
        moves.percentile_ms(100)
    );
}
