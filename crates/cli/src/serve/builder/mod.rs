//! The rule builder's side of the server. A chain always arrives whole, and never as a file's path.

mod blame;
mod draft;
mod measure;
mod rating;
mod turn;

pub use blame::{ChainFault, LostGame};
pub use draft::ChainDraft;
pub use measure::{Measured, Measuring};
pub use turn::{ChainReply, Trial};
