//! Released names of types that have been renamed. Each is re-exported at its original path.

pub use crate::chocolate::ChocolateLayout as Slab;
pub use crate::hackenbush::HackenbushLayout as Garden;
pub use crate::infinite::InfiniteLayout as Tower;
