//! The courses of `/learn`: folders of plain files, and what the engine says to test them with.
//!
//! `docs/writing-courses.md` describes the files.

mod built_in;
mod course;
mod facts;
mod figures;
mod format;
mod on_disk;
mod oracle;
mod packed;
mod positions;
mod program;
mod shelf;

pub use course::Lesson;
pub use facts::Cases;
pub use figures::Figures;
pub use on_disk::CoursesOnDisk;
pub use packed::{PackedCourses, pack_courses};
pub use shelf::{CourseFolder, Shelf};
