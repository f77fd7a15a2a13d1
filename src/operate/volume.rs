//! Refuses a SQLite database that would vanish with its container.

use std::path::{Path, PathBuf};

use crate::config::Config;
use crate::store::sql::Location;

const IN_MEMORY: [&str; 3] = ["tmpfs", "devtmpfs", "ramfs"];

/// The database's folder is the container's own.
#[derive(Debug, thiserror::Error)]
#[error(
    "{0} is not on a volume, so every game and record would be lost when this container is replaced. Mount a volume \
     there, as with `docker run -v parlor-data:{0}`, or set DATABASE_URL to a PostgreSQL database. For a trial that \
     keeps nothing, set PARLOR_NEEDS_VOLUME=false"
)]
pub struct NoVolume(PathBuf);

pub fn check(config: &Config) -> Result<(), NoVolume> {
    let (Location::Sqlite(path), true) = (&config.database, config.needs_volume) else { return Ok(()) };
    // Its log lies beside the file that a link leads to.
    let database = path.canonicalize().or_else(|_| std::path::absolute(path)).unwrap_or_default();
    let folder =
        database.ancestors().skip(1).find_map(|folder| folder.canonicalize().ok()).unwrap_or_default();
    let mounts = std::fs::read_to_string("/proc/self/mounts").unwrap_or_default();
    if is_on_a_volume(&folder, &mounts) { Ok(()) } else { Err(NoVolume(folder)) }
}

/// The innermost mount decides. The root is the container's own, and a mount in memory lasts no longer.
fn is_on_a_volume(folder: &Path, mounts: &str) -> bool {
    let mounts = mounts.lines().filter_map(|line| {
        let mut fields = line.split(' ').skip(1);
        Some((fields.next()?.replace("\\040", " "), fields.next()?))
    });
    let innermost =
        mounts.filter(|(point, _)| folder.starts_with(point)).max_by_key(|(point, _)| point.len());
    innermost.is_some_and(|(point, kind)| point != "/" && !IN_MEMORY.contains(&kind))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_folder_on_a_lasting_mount_is_safe() {
        let mounts = "overlay / overlay rw 0 0\n/dev/sda1 /data ext4 rw 0 0\n/dev/sda1 /my\\040games ext4 rw 0 0\n\
                      tmpfs /tmp tmpfs rw 0 0\ntmpfs /data/ram tmpfs rw 0 0\n/dev/sda1 /srv/parlor.db ext4 rw 0 0\n";
        for (folder, is_safe) in [
            ("/data", true),
            ("/data/a", true),
            ("/my games", true),
            ("/database", false),
            ("/tmp", false),
            ("/data/ram", false),
            ("/srv", false),
        ] {
            assert_eq!(is_on_a_volume(Path::new(folder), mounts), is_safe, "{folder}");
        }
    }
}
