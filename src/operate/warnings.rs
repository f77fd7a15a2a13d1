//! What is risky in a set-up that works. Both a start and `parlor doctor` give these.

use std::path::Path;

use crate::config::{Config, Variables, advice};
use crate::store::sql::{Location, postgres};

const UNVERIFIED: &str = "PostgreSQL's certificate is not checked. If it is reached over the internet, add \
                          sslmode=verify-full to DATABASE_URL.";

pub fn all(variables: &Variables, config: &Config) -> Vec<String> {
    let risk = match &config.database {
        Location::Sqlite(path) => missing_volume(path).filter(|_| config.needs_volume),
        Location::Postgres(options) => postgres::is_unverified(options).then(|| UNVERIFIED.to_owned()),
    };
    advice::on_settings(variables)
        .into_iter()
        .chain(advice::on_database(&config.database))
        .chain(risk)
        .collect()
}

fn missing_volume(database: &Path) -> Option<String> {
    let database = std::path::absolute(database).ok()?;
    let folder = database.ancestors().skip(1).find_map(|folder| folder.canonicalize().ok())?;
    let mounts = std::fs::read_to_string("/proc/self/mounts").unwrap_or_default();
    (!is_on_a_mount(&folder, &mounts)).then(|| {
        format!(
            "ALL GAMES AND RECORDS WILL BE LOST when this container is replaced, because {} is not a volume. Mount one \
             there, as with `docker run -v parlor-data:/data`.",
            folder.display()
        )
    })
}

/// The root is the container's own, and a mount in memory lasts no longer.
fn is_on_a_mount(folder: &Path, mounts: &str) -> bool {
    mounts.lines().any(|line| match line.split(' ').collect::<Vec<_>>()[..] {
        [_, point, kind, ..] => {
            point != "/" && kind != "tmpfs" && folder.starts_with(point.replace("\\040", " "))
        }
        _ => false,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_folder_on_a_lasting_mount_is_safe() {
        let mounts = "overlay / overlay rw 0 0\n/dev/sda1 /data ext4 rw 0 0\n/dev/sda1 /my\\040games ext4 rw 0 0\n\
                      tmpfs /tmp tmpfs rw 0 0\n/dev/sda1 /srv/parlor.db ext4 rw 0 0\n";
        for (folder, is_safe) in [
            ("/data", true),
            ("/data/a", true),
            ("/my games", true),
            ("/database", false),
            ("/tmp", false),
            ("/srv", false),
        ] {
            assert_eq!(is_on_a_mount(Path::new(folder), mounts), is_safe, "{folder}");
        }
    }
}
