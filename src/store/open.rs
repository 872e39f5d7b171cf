//! Opens and migrates the file. Nothing is written until it is known to be ours, sound, and not newer.

use std::path::Path;
use std::time::Duration;

use rusqlite::Connection;
use rusqlite::config::DbConfig;

use super::connection::Database;
use super::error::{StoreError, explain};
use super::migrations::{MIGRATIONS, Migration};
use crate::model::Result;

const BACKUP_MARK: &str = ".before-format-";
/// Short enough that a hook behind a locked store still answers in time.
pub(crate) const BUSY_TIMEOUT: Duration = Duration::from_millis(500);

impl Database {
    pub(crate) fn open(path: &Path) -> Result<Self> {
        let connection = open(path, MIGRATIONS).map_err(|error| explain(path, error))?;
        Ok(Self {
            connection,
            path: path.to_owned(),
            is_rewritten: false,
        })
    }
}

fn open(path: &Path, migrations: &[Migration]) -> Result<Connection, StoreError> {
    let mut connection = Connection::open(path)?;
    connection.busy_timeout(BUSY_TIMEOUT)?;
    connection.set_prepared_statement_cache_capacity(48);
    // Closing would otherwise fold the log into a file that must stay untouched.
    connection.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, true)?;
    let version: u32 = connection.pragma_query_value(None, "user_version", |row| row.get(0))?;
    let version = version as usize;
    let tables: u32 =
        connection.query_row("SELECT count(*) FROM sqlite_schema", [], |row| row.get(0))?;
    if version > migrations.len() {
        return Err(StoreError::Newer(version));
    } else if version == 0 && tables > 0 {
        return Err(StoreError::Damaged(
            "it is some other program's database".to_owned(),
        ));
    }
    check(&connection, "quick_check")?;
    connection.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, false)?;
    if !connection.is_readonly(rusqlite::MAIN_DB)? {
        connection.execute_batch(
            "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON;
             PRAGMA journal_size_limit = 8388608; PRAGMA cache_size = -512;",
        )?;
    }
    if version < migrations.len() {
        if version > 0 {
            copy(
                &connection,
                Path::new(&format!(
                    "{}{BACKUP_MARK}{}",
                    path.display(),
                    migrations.len()
                )),
            )?;
        }
        let transaction = connection.transaction()?;
        migrations[version..]
            .iter()
            .try_for_each(|migration| migration(&transaction))?;
        transaction.pragma_update(None, "user_version", migrations.len() as i64)?;
        transaction.commit()?;
    }
    Ok(connection)
}

pub(super) fn check(connection: &Connection, pragma: &str) -> Result<(), StoreError> {
    let verdict: String =
        connection.query_row(&format!("PRAGMA {pragma}(1)"), [], |row| row.get(0))?;
    if verdict == "ok" {
        Ok(())
    } else {
        Err(StoreError::Damaged(crate::text::shorten(&verdict, 200)))
    }
}

/// Writes beside the destination and renames, so that a failed copy leaves no half file.
pub(super) fn copy(connection: &Connection, destination: &Path) -> Result<(), StoreError> {
    let folder = destination.parent().unwrap_or(Path::new("."));
    let partial = tempfile::NamedTempFile::new_in(folder)?;
    connection.backup(
        rusqlite::MAIN_DB,
        partial.path(),
        None::<fn(rusqlite::backup::Progress)>,
    )?;
    partial.persist(destination).map_err(|error| error.error)?;
    Ok(std::fs::File::open(folder)?.sync_all()?)
}

pub(super) fn remove_backups(path: &Path) -> std::io::Result<()> {
    for entry in std::fs::read_dir(path.parent().unwrap_or(Path::new(".")))? {
        let entry = entry?;
        if entry.file_name().to_string_lossy().contains(BACKUP_MARK) {
            std::fs::remove_file(entry.path())?;
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn state(path: &Path) -> (u32, u32) {
        let connection = Connection::open(path).unwrap();
        let version = connection
            .pragma_query_value(None, "user_version", |row| row.get(0))
            .unwrap();
        (
            version,
            connection
                .query_row(
                    "SELECT count(*) FROM sqlite_schema WHERE name = 'later'",
                    [],
                    |row| row.get(0),
                )
                .unwrap(),
        )
    }

    #[test]
    fn a_migration_is_backed_up_and_a_failed_one_rolls_back() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("voix.db");
        let first = MIGRATIONS[0];
        drop(open(&path, &[first]).unwrap());

        assert!(
            open(
                &path,
                &[first, |to| Ok(
                    to.execute_batch("CREATE TABLE later (id); NOT SQL;")?
                )]
            )
            .is_err()
        );
        assert_eq!(state(&path), (1, 0));

        drop(
            open(
                &path,
                &[
                    first,
                    |to| Ok(to.execute_batch("CREATE TABLE later (id);")?),
                ],
            )
            .unwrap(),
        );
        assert_eq!(state(&path), (2, 1));
        assert_eq!(
            state(&folder.path().join("voix.db.before-format-2")),
            (1, 0)
        );
        assert!(matches!(open(&path, &[first]), Err(StoreError::Newer(2))));
    }
}
