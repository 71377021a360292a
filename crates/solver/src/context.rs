//! A solver's tables, and the search that each game gets on them.

use std::sync::{Arc, Once, OnceLock};

use kinrow_rules::{GameKind, GameSpec, Position};

use crate::book::Book;
use crate::gravity::{self, OrderWeights, Root, WEIGHTS};
use crate::instructions::Instructions;
use crate::mtd::Prover;
use crate::parallel::{BusyTable, ParallelProver};
use crate::placement::{self, PlacementProver};
use crate::plain::PlainProver;
use crate::table::{
    LongTable, Memory, MemoryError, RecentTable, ShortTable, Tiers, WideRecentTable, WideTiers,
};

const SMALL_BYTES: usize = ShortTable::MIN_BYTES;

/// Easy work is done in the small table, and costs neither the large one's memory nor the time to
/// clear it. This many nodes on one position fill the small one.
const SMALL_TABLE_NODES: u64 = 100_000;
/// With [`Tiers`] most nodes are kept elsewhere.
const TIERED_SMALL_TABLE_NODES: u64 = 1_000_000;
/// After as many nodes as this many such positions, clearing the large table is no great part of the work.
const SMALL_TABLE_POSITIONS: u64 = 10;

/// How a solver searches. None of it changes a score.
#[derive(Clone, Copy)]
pub(crate) struct Settings {
    pub instructions: Instructions,
    pub weights: OrderWeights,
    pub book: Option<Book>,
    pub threads: usize,
}

impl Default for Settings {
    fn default() -> Settings {
        let instructions = Instructions::default();
        Settings { instructions, weights: WEIGHTS, book: Some(Book), threads: 1 }
    }
}

pub(crate) struct SearchContext {
    pub settings: Settings,
    /// The nodes searched in the present game.
    pub nodes: u64,
    pub large_bytes: usize,
    large: Arc<SharedTable>,
    /// Stands in for the large table until a search turns out to be long.
    small: Memory,
    uses_large_table: Once,
    /// Each thread's own table, for nearly full boards.
    recent: Vec<Memory>,
    busy: OnceLock<BusyTable>,
}

struct SharedTable {
    /// Keys mean different things in different games, so the table belongs to the first game solved.
    game: OnceLock<GameSpec>,
    memory: Memory,
}

impl SearchContext {
    /// With tables of `bytes` in all, or as much of that as the machine gives.
    pub fn up_to(bytes: usize) -> SearchContext {
        let large_bytes = large_bytes_of(bytes);
        SearchContext::around(Memory::up_to(large_bytes, SMALL_BYTES), large_bytes)
    }

    pub fn exactly(bytes: usize) -> Result<SearchContext, MemoryError> {
        let large_bytes = large_bytes_of(bytes);
        let memory = Memory::new(large_bytes).map_err(|_| MemoryError::Unavailable(bytes))?;
        Ok(SearchContext::around(memory, large_bytes))
    }

    /// One that shares the large table.
    pub fn fork(&self) -> SearchContext {
        SearchContext::sharing(self.large.clone(), self.large_bytes, self.settings)
    }

    /// Makes the tables ready for `game`, emptying them if they held another.
    pub fn set_game(&mut self, game: GameSpec) {
        if *self.large.game.get_or_init(|| game) != game {
            let memory = Memory::up_to(self.large_bytes, SMALL_BYTES);
            let large = Arc::new(SharedTable { game: game.into(), memory });
            *self = SearchContext::sharing(large, self.large_bytes, self.settings);
        }
        self.recent.resize_with(self.settings.threads, || small_memory(RecentTable::BYTES));
    }

    /// How many nodes the next search may take before it should change to the large table.
    pub fn small_table_nodes_left(&self, game: GameSpec) -> u64 {
        let limit =
            if gravity::fits(game, 64) { TIERED_SMALL_TABLE_NODES } else { SMALL_TABLE_NODES };
        let left = limit.min((SMALL_TABLE_POSITIONS * limit).saturating_sub(self.nodes));
        if self.uses_large_table.is_completed() { 0 } else { left }
    }

    /// Takes the large table into use.
    pub fn use_large_table(&self) {
        self.uses_large_table.call_once(|| self.large.memory.expect_heavy_use());
    }

    /// For how many nodes of the next search the small table may still hold something of use. Only
    /// [`Tiers`] read it beside the large one.
    pub fn small_table_useful_nodes(&self, game: GameSpec) -> u64 {
        let limit = if gravity::fits(game, 64) { TIERED_SMALL_TABLE_NODES } else { 0 };
        (SMALL_TABLE_POSITIONS * limit).saturating_sub(self.nodes)
    }

    pub fn book_for(&self, game: GameSpec) -> Option<Book> {
        self.settings.book.filter(|_| game == GameKind::Connect4.into())
    }

    /// A search of `position`, whose game was given to [`set_game`](Self::set_game), and
    /// which has taken `nodes` so far.
    pub fn prover<'a>(
        &'a self,
        position: &Position,
        nodes: u64,
        is_parallel: bool,
    ) -> Box<dyn Prover + 'a> {
        let is_large = self.uses_large_table.is_completed();
        let memory = if is_large { &self.large.memory } else { &self.small };
        let (game, words) = (position.game(), memory.words());
        let reads_small = is_large && nodes < self.small_table_useful_nodes(game);
        if placement::fits(game) {
            return Box::new(PlacementProver::new(position, LongTable::new(words)));
        }
        if !gravity::fits(game, 128) {
            return Box::new(PlainProver::new(position, LongTable::new(words)));
        }

        let busy = is_parallel.then(|| self.busy.get_or_init(BusyTable::new));
        let root = Root { position, weights: self.settings.weights, busy };
        let prover = |recent: &'a Memory| {
            if !gravity::fits(game, 64) {
                let (recent, large) = (WideRecentTable::new(recent.words()), LongTable::new(words));
                return root.on_128_bits(self.settings.instructions, WideTiers { recent, large });
            }
            let (recent, large) = (RecentTable::new(recent.words()), ShortTable::new(words));
            let earlier = reads_small.then(|| ShortTable::new(self.small.words()));
            root.on_64_bits(
                self.settings.instructions,
                Tiers { recent, large, earlier, book: self.book_for(game) },
            )
        };
        match is_parallel {
            true => Box::new(ParallelProver(self.recent.iter().map(prover).collect())),
            false => prover(&self.recent[0]),
        }
    }

    fn around(memory: Memory, large_bytes: usize) -> SearchContext {
        let large = Arc::new(SharedTable { game: OnceLock::new(), memory });
        SearchContext::sharing(large, large_bytes, Settings::default())
    }

    fn sharing(large: Arc<SharedTable>, large_bytes: usize, settings: Settings) -> SearchContext {
        let (small, recent, busy) = (small_memory(SMALL_BYTES), Vec::new(), OnceLock::new());
        SearchContext {
            settings,
            nodes: 0,
            large_bytes,
            large,
            small,
            uses_large_table: Once::new(),
            recent,
            busy,
        }
    }
}

fn large_bytes_of(total: usize) -> usize {
    total.saturating_sub(SMALL_BYTES + RecentTable::BYTES).max(SMALL_BYTES)
}

/// Memory so small that failing to get it is like any other failed allocation.
fn small_memory(bytes: usize) -> Memory {
    Memory::up_to(bytes, bytes)
}
