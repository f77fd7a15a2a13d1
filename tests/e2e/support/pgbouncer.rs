//! A real PgBouncer on loopback, before one test's database.

use std::fs;
use std::io::Write;
use std::net::{TcpListener, TcpStream};
use std::os::unix::fs::PermissionsExt;
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::Command;

use tempfile::TempDir;
use url::Url;

use super::postgres::Postgres;
use crate::loopback::bot::Bot;
use crate::loopback::poll;

/// Where Debian puts it.
const PROGRAM: &str = "/usr/sbin/pgbouncer";
const NOBODY: u32 = 65534;

pub struct PgBouncer {
    pub url: Url,
    _process: Bot,
    _folder: TempDir,
}

impl PgBouncer {
    /// `None`, with a notice, if it is not installed.
    pub fn before(database: &Postgres, settings: &str) -> Option<PgBouncer> {
        if !Path::new(PROGRAM).exists() {
            writeln!(std::io::stderr(), "skipped a test of poolers: there is no {PROGRAM}").ok();
            return None;
        }
        let (folder, mut url) = (TempDir::new().expect("a folder"), database.url.clone());
        let address = TcpListener::bind("127.0.0.1:0").and_then(|it| it.local_addr()).expect("a free port");
        let settings = format!(
            "[databases]\n* = host={} port={}\n[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = {}\n\
             unix_socket_dir =\nauth_type = trust\nauth_file = users\n{settings}\n",
            url.host_str().expect("a host"),
            url.port().unwrap_or(5432),
            address.port()
        );
        let users = format!("\"{}\" \"{}\"\n", url.username(), url.password().unwrap_or_default());
        for (name, text) in [("pgbouncer.ini", settings), ("users", users)] {
            fs::write(folder.path().join(name), text).expect("a file");
        }
        let mut command = Command::new(PROGRAM);
        // It refuses to run as root.
        if rustix::process::geteuid().is_root() {
            for name in ["", "pgbouncer.ini", "users"] {
                fs::set_permissions(folder.path().join(name), fs::Permissions::from_mode(0o755))
                    .expect("a mode");
            }
            command.uid(NOBODY).gid(NOBODY);
        }
        let process =
            Bot::spawn(command.current_dir(&folder).arg("pgbouncer.ini"), folder.path().join("log"));
        poll(|| TcpStream::connect(address).ok()).unwrap_or_else(|| panic!("{}", process.log()));
        url.set_host(Some("127.0.0.1")).expect("a valid host");
        url.set_port(Some(address.port())).expect("a URL with a host");
        Some(PgBouncer { url, _process: process, _folder: folder })
    }
}
