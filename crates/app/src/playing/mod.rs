//! Learning to play: exercises on a live board, and the opening trainer.
//!
//! `docs/writing-courses.md` describes the files of such a course.

mod course;
mod marks;
mod referee;
mod repertoire;
#[cfg(test)]
mod tests;
mod turn;

pub use course::PlayingCourse;
pub use turn::{ExerciseQuestion, ExerciseTurn};
