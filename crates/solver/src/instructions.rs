//! Which processor instructions the solver uses.

use fearless_simd::Level;

/// An instruction set that this machine can run. Every one gives the same scores from the same nodes.
///
/// The default is the fastest.
#[derive(Clone, Copy, Debug)]
pub struct Instructions {
    name: &'static str,
    pub(crate) vectors: Option<Level>,
}

impl Instructions {
    /// Plain 64-bit arithmetic, which runs everywhere.
    pub const PORTABLE: Instructions = Instructions { name: "portable", vectors: None };

    /// Every set that this machine has, fastest first. The last is [`PORTABLE`](Self::PORTABLE).
    pub fn available() -> Vec<Instructions> {
        let sets = vector_sets().into_iter().filter(|set| set.vectors.is_some());
        sets.chain([Instructions::PORTABLE]).collect()
    }

    /// `avx512`, `avx2`, `neon` or `portable`.
    pub fn name(self) -> &'static str {
        self.name
    }
}

impl Default for Instructions {
    fn default() -> Instructions {
        Instructions::available()[0]
    }
}

fn vector_sets() -> Vec<Instructions> {
    vec![
        #[cfg(target_arch = "x86_64")]
        Instructions { name: "avx512", vectors: Level::new().as_avx512().map(Level::Avx512) },
        #[cfg(target_arch = "x86_64")]
        Instructions { name: "avx2", vectors: Level::new().as_avx2().map(Level::Avx2) },
        #[cfg(target_arch = "aarch64")]
        Instructions { name: "neon", vectors: Level::new().as_neon().map(Level::Neon) },
    ]
}
