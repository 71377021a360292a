//! The numbers that steer the search. `cargo xtask spsa` fits them by playing games.
//!
//! A ply of depth is 64, a logit of the policy 256, and a logit of the value 200.

macro_rules! tuning {
    ($($(#[doc = $doc:literal])+ $name:ident = $value:literal, $step:literal;)+) => {
        /// The search's margins, limits and reductions.
        #[derive(Clone, Copy, Debug)]
        pub struct Tuning {
            $($(#[doc = $doc])+ pub $name: i32,)+
        }

        impl Default for Tuning {
            fn default() -> Tuning {
                Tuning { $($name: $value,)+ }
            }
        }

        impl Tuning {
            /// Each number's name, the number, and a change to it that should show in a match.
            pub fn numbers(&mut self) -> Vec<(&'static str, &mut i32, i32)> {
                vec![$((stringify!($name), &mut self.$name, $step),)+]
            }
        }
    };
}

tuning! {
    /// A value this far above beta ends the search of a position,
    surplus = 30, 25;
    /// and this much further for each ply of depth.
    surplus_by_depth = 64, 18;
    /// A value this far under alpha leaves only the fours to be tried,
    deficit = 115, 50;
    /// and this much further for each ply of depth.
    deficit_by_depth = 130, 40;
    /// Sixteenths of a move that are tried,
    width = 36, 16;
    /// and so many more for each ply of depth.
    width_by_depth = 26, 8;
    /// A move whose logit is this far under the best is left out,
    gap = 560, 120;
    /// and this much further for each ply of depth.
    gap_by_depth = 102, 28;
    /// While every move so far loses, sixteenths of a move that are tried,
    rescue = 142, 40;
    /// and so many more for each ply of depth.
    rescue_by_depth = 56, 20;
    /// The depth taken from a late move, times the binary logarithms of its rank and of the depth.
    late_reduction = 12, 4;
    /// The depth taken from a move for each logit under the best.
    gap_reduction = 32, 10;
    /// The depth taken from a late move where a cut-off is expected.
    cut_reduction = 40, 24;
    /// The depth given back to a late move on the best line.
    main_line_relief = 48, 24;
    /// The depth taken from a position that the table has no move for.
    unknown_reduction = 26, 20;
    /// The depth that a four and its answer cost.
    four_cost = 52, 16;
    /// The depth that they cost when the four puts off a threat.
    delay_cost = 36, 16;
    /// The depth that an answer to an open three costs.
    defence_cost = 44, 14;
    /// The table's move is singular if all others are worse by this much for each ply of depth.
    singular_margin = 14, 5;
    /// The depth given to a singular move.
    singular_extension = 64, 22;
    /// What a move gains by having refuted the last position at its ply.
    killer = 300, 110;
    /// What it gains by having refuted the same move before.
    counter = 150, 90;
    /// The most that it gains or loses by its record everywhere.
    history = 420, 120;
}
