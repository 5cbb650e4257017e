//! What a live board needs beyond a picture: its pieces and its moves, the move that a pointer means, and room for a
//! label on each move.

mod aim;
mod any_layout;
mod notes;

pub(crate) use aim::FINGER_DOUBT_PIXELS;
pub use aim::{Aim, Pointer, Showing, aim};
pub use any_layout::{Board, laid_out_after, lay_out};
pub use notes::{Note, Tag, note_line, note_size_for, place_notes};
