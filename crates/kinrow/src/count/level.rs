//! A sorted set of entries in a few bytes each: keys as differences, and all numbers at seven bits a byte.

use std::collections::VecDeque;

/// A position, and the number of move sequences that reach it or its mirror image.
#[derive(Clone, Copy)]
pub(super) struct Entry {
    pub key: u128,
    pub paths: u128,
}

/// Reading a level frees it chunk by chunk, so making the next needs little more room than the larger of the two.
const CHUNK_BYTES: usize = 16 << 10;
const MAX_ENTRY_BYTES: usize = 2 * 19;

#[derive(Default)]
pub(super) struct Level {
    chunks: VecDeque<Vec<u8>>,
}

impl Level {
    pub fn bytes(&self) -> usize {
        self.chunks.len() * CHUNK_BYTES
    }

    pub fn iter(&self) -> impl Iterator<Item = Entry> {
        self.chunks.iter().flat_map(|chunk| unpack(chunk))
    }

    pub fn into_iter(self) -> Drain {
        Drain { rest: self, unpacked: Vec::new().into_iter() }
    }

    fn merge(self, other: Level) -> Level {
        let (mut left, mut right) = (self.into_iter().peekable(), other.into_iter().peekable());
        let smaller = || match (left.peek(), right.peek()) {
            (Some(a), Some(b)) if a.key > b.key => right.next(),
            _ => left.next().or_else(|| right.next()),
        };
        std::iter::from_fn(smaller).collect()
    }
}

/// Takes entries in the order of their keys, and adds up the paths of equal ones.
impl FromIterator<Entry> for Level {
    fn from_iter<I: IntoIterator<Item = Entry>>(entries: I) -> Level {
        let (mut entries, mut level) = (entries.into_iter().peekable(), Level::default());
        while entries.peek().is_some() {
            let (mut chunk, mut last_key) = (Vec::with_capacity(CHUNK_BYTES), 0);
            while chunk.len() + MAX_ENTRY_BYTES <= CHUNK_BYTES
                && let Some(Entry { key, mut paths }) = entries.next()
            {
                while let Some(same) = entries.next_if(|next| next.key == key) {
                    paths = paths.saturating_add(same.paths);
                }
                pack(key - last_key, &mut chunk);
                pack(paths, &mut chunk);
                last_key = key;
            }
            level.chunks.push_back(chunk);
        }
        level
    }
}

fn pack(mut number: u128, bytes: &mut Vec<u8>) {
    while number >= 0x80 {
        bytes.push(number as u8 | 0x80);
        number >>= 7;
    }
    bytes.push(number as u8);
}

fn unpack(chunk: &[u8]) -> Vec<Entry> {
    let read =
        |bytes: &[u8]| bytes.iter().rfold(0, |number, byte| number << 7 | u128::from(byte & 0x7f));
    let mut numbers = chunk.split_inclusive(|&byte| byte < 0x80).map(read);
    let mut key = 0;
    let next = || {
        key += numbers.next()?;
        Some(Entry { key, paths: numbers.next()? })
    };
    std::iter::from_fn(next).collect()
}

pub(super) struct Drain {
    rest: Level,
    unpacked: std::vec::IntoIter<Entry>,
}

impl Drain {
    pub fn bytes(&self) -> usize {
        self.rest.bytes()
    }
}

impl Iterator for Drain {
    type Item = Entry;

    fn next(&mut self) -> Option<Entry> {
        self.unpacked.next().or_else(|| {
            self.unpacked = unpack(&self.rest.chunks.pop_front()?).into_iter();
            self.unpacked.next()
        })
    }
}

/// Makes a level from entries in any order.
pub(super) struct LevelBuilder {
    unsorted: Vec<Entry>,
    batch: usize,
    /// Sorted parts, each under half the size of the one before, so that merging stays cheap.
    runs: Vec<Level>,
}

impl LevelBuilder {
    pub fn new(memory: usize) -> LevelBuilder {
        let batch = (memory / 8 / size_of::<Entry>()).clamp(1, 1 << 20);
        LevelBuilder { unsorted: Vec::new(), batch, runs: Vec::new() }
    }

    pub fn bytes(&self) -> usize {
        self.unsorted.capacity() * size_of::<Entry>()
            + self.runs.iter().map(Level::bytes).sum::<usize>()
    }

    pub fn add(&mut self, entry: Entry) {
        self.unsorted.push(entry);
        if self.unsorted.len() == self.batch {
            let mut run = self.sort();
            while let Some(earlier) = self.runs.pop_if(|earlier| earlier.bytes() <= 2 * run.bytes())
            {
                run = run.merge(earlier);
            }
            self.runs.push(run);
        }
    }

    pub fn finish(mut self) -> Level {
        let last = self.sort();
        self.runs.into_iter().rfold(last, Level::merge)
    }

    fn sort(&mut self) -> Level {
        self.unsorted.sort_unstable_by_key(|entry| entry.key);
        self.unsorted.drain(..).collect()
    }
}
