//! What the bot's process costs, according to Linux.

use rustix::process::Pid;

use crate::loopback::bot::Bot;

/// The unit of CPU time in `/proc`, whatever the kernel's own tick.
const MS_IN_A_TICK: f64 = 10.0;

fn read_proc(process: Pid, file: &str) -> String {
    std::fs::read_to_string(format!("/proc/{}/{file}", process.as_raw_nonzero())).expect("Linux's /proc")
}

/// User and system time so far, over all threads.
pub fn cpu_ms(process: Pid) -> f64 {
    let stat = read_proc(process, "stat");
    let (_, after_name) = stat.rsplit_once(") ").expect("a process name in brackets");
    let user_and_system = after_name.split(' ').skip(11).take(2);
    user_and_system.map(|ticks| ticks.parse::<f64>().expect("a count of ticks")).sum::<f64>() * MS_IN_A_TICK
}

impl Bot {
    pub fn cpu_ms(&self) -> f64 {
        cpu_ms(Pid::from_child(&self.process))
    }

    pub fn resident_mib(&self) -> f64 {
        self.status_mib("VmRSS:")
    }

    pub fn peak_resident_mib(&self) -> f64 {
        self.status_mib("VmHWM:")
    }

    fn status_mib(&self, field: &str) -> f64 {
        let status = read_proc(Pid::from_child(&self.process), "status");
        let line = status.lines().find_map(|line| line.strip_prefix(field)).expect("a running bot");
        line.trim_end_matches("kB").trim().parse::<f64>().expect("a count of KiB") / 1024.0
    }
}
