//! Hints that make the search faster in WebAssembly. They change no result, and do nothing elsewhere.

use std::hint::black_box;

pub const IS_WASM: bool = cfg!(target_arch = "wasm32");

/// Runs `read` only to bring what it reads into the cache.
///
/// WebAssembly has no prefetch, and a load that misses soon stalls the processor. Loads that are close
/// together wait at the same time, though, so several misses then cost about as much as one.
#[inline(always)]
pub fn preload<T>(read: impl FnOnce() -> T) {
    if IS_WASM {
        black_box(read());
    }
}

/// Has `value` worked out and stored here, and hides where it came from.
///
/// V8 keeps loads and stores in order, but puts off arithmetic until its result is stored. With no
/// store in between, it loads all of a loop's vectors first and spills most of them.
#[inline(always)]
pub fn pinned<T>(value: T) -> T {
    if IS_WASM { black_box(value) } else { value }
}
