//! The versions of the database: whether one can be used, and how it is brought up to date.

use rusqlite::{Connection, TransactionBehavior};

use super::{Store, repair};

/// `Knrw` in ASCII. SQLite keeps it in the file's header.
const APPLICATION_ID: i32 = 0x4b6e_7277;
/// What makes each version of the one before it.
const UPGRADES: [&str; 6] = [
    include_str!("schema.sql"),
    include_str!("upgrade-2.sql"),
    concat!(include_str!("chains.sql"), include_str!("puzzles.sql")),
    include_str!("upgrade-4.sql"),
    include_str!("upgrade-5.sql"),
    include_str!("upgrade-6.sql"),
];
const VERSION: i32 = UPGRADES.len() as i32;

impl Store {
    /// Makes the tables of an empty database, or upgrades an older one.
    pub fn new(mut database: Connection) -> rusqlite::Result<Store> {
        database.pragma_update(None, "foreign_keys", true)?;
        let setup = database.transaction_with_behavior(TransactionBehavior::Immediate)?;
        let version = setup.pragma_query_value(None, "user_version", |row| row.get::<_, i32>(0))?;
        if version < VERSION {
            UPGRADES.iter().skip(version as usize).try_for_each(|it| setup.execute_batch(it))?;
            // These read games as this release does, so they need its tables.
            if version < 4 {
                repair::restore_own_lines(&setup)?;
                repair::drop_unearned_results(&setup)?;
            }
            setup.pragma_update(None, "application_id", APPLICATION_ID)?;
            setup.pragma_update(None, "user_version", VERSION)?;
        }
        setup.commit()?;
        Ok(Store(database))
    }

    /// Why `database` is not ours to write, as words that follow its name. It is only read.
    /// If it has more than `most_checked` bytes, its pages are not checked for damage.
    pub fn fault(database: &Connection, most_checked: i64) -> rusqlite::Result<Option<String>> {
        let number = |query| database.query_one(query, [], |row| row.get::<_, i32>(0));
        let (application, version) =
            (number("PRAGMA application_id")?, number("PRAGMA user_version")?);
        let tables = number("SELECT count(*) FROM sqlite_schema")?;
        if (application, version, tables) == (0, 0, 0) {
            return Ok(None);
        }
        if version > VERSION && [0, APPLICATION_ID].contains(&application) {
            return Ok(Some(format!(
                "was written by a newer Kinrow: it has version {version}, and this one reads {VERSION}"
            )));
        }
        if application != APPLICATION_ID {
            return Ok(Some("is another program's database".to_owned()));
        }
        let own_tables =
            number("SELECT count(*) FROM sqlite_schema WHERE name IN ('games', 'steps')")?;
        if version < 1 || own_tables != 2 {
            return Ok(Some("is damaged (its tables or its version are missing)".to_owned()));
        }
        let pages = number("PRAGMA page_count")?;
        if i64::from(pages) * i64::from(number("PRAGMA page_size")?) > most_checked {
            return Ok(None);
        }
        let finding: String = database.query_row("PRAGMA quick_check(1)", [], |row| row.get(0))?;
        let last_line = finding.lines().last().unwrap_or_default();
        Ok((finding != "ok").then(|| format!("is damaged ({last_line})")))
    }
}
