//! Saved rule chains, each as the text of its file.

use rusqlite::{TransactionBehavior, params};

use super::Store;
use crate::serve::problem::{Code, Problem};
use crate::serve::wire::GameId;

/// They are listed all at once.
const MAX_CHAINS: u32 = 1000;

impl Store {
    /// Replaces the chain with this id, if there is one.
    pub fn save_chain(&mut self, id: &GameId, toml: &str) -> Result<(), Problem> {
        let change = self.0.transaction_with_behavior(TransactionBehavior::Immediate)?;
        let others: u32 = change.query_one(
            "SELECT count(*) FROM chains WHERE id <> ?",
            [id.as_str()],
            |row| row.get(0),
        )?;
        if others >= MAX_CHAINS {
            let error = format!("the limit of {MAX_CHAINS} saved chains is reached; delete one");
            return Err(Problem::new(Code::TooManyChains, error).with("limit", MAX_CHAINS));
        }
        change.execute(
            "REPLACE INTO chains (id, toml, updated)
             VALUES (?, ?, CAST(unixepoch('subsec') * 1000 AS INTEGER))",
            params![id.as_str(), toml],
        )?;
        Ok(change.commit()?)
    }

    /// Each id with its text, the latest first.
    pub fn chains(&self) -> Result<Vec<(String, String)>, Problem> {
        let mut query = self
            .0
            .prepare_cached("SELECT id, toml FROM chains ORDER BY updated DESC, rowid DESC")?;
        let rows = query.query_map([], |row| Ok((row.get(0)?, row.get(1)?)))?;
        Ok(rows.collect::<Result<_, _>>()?)
    }

    pub fn delete_chain(&self, id: &GameId) -> Result<(), Problem> {
        self.0.execute("DELETE FROM chains WHERE id = ?", [id.as_str()])?;
        Ok(())
    }
}
