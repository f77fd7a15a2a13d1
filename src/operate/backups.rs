//! `parlor backup` and `parlor restore`.

use std::path::Path;

use super::Outcome;
use crate::config::Variables;
use crate::store::sql::{Location, backup, restore};

pub async fn back_up(variables: Variables, target: String) -> Outcome {
    let target = match target.parse() {
        Ok(location) => location,
        Err(_) if target.contains("://") => {
            return Err("the target must be a file or a postgres:// address".into());
        }
        Err(_) => Location::Sqlite(target.into()),
    };
    let source = variables.database()?;
    backup::copy(&source, &target).await?;
    println!("Copied {source} to {target}.");
    Ok(())
}

pub fn restore(variables: Variables, backup: &Path) -> Outcome {
    let target = variables.database()?;
    let old = restore::restore(backup, &target)?;
    println!("Restored {target} from {}. You can start Parlor now.", backup.display());
    match old {
        Some(old) => println!("The database that it replaced is kept for seven days, as {}.", old.display()),
        None => {
            println!("There was no database there. If you expected one, check DATABASE_URL and the folder.")
        }
    }
    Ok(())
}
