//! Code written against the released names must still compile.

use coppice_figures::{chocolate, hackenbush, infinite};
use std::any::TypeId;

#[test]
fn old_paths_name_the_renamed_types() {
    assert_eq!(TypeId::of::<hackenbush::Garden>(), TypeId::of::<hackenbush::HackenbushLayout>());
    assert_eq!(TypeId::of::<chocolate::Slab>(), TypeId::of::<chocolate::ChocolateLayout>());
    assert_eq!(TypeId::of::<infinite::Tower>(), TypeId::of::<infinite::InfiniteLayout>());
}
