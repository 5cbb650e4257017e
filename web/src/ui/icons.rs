//! Line drawings for buttons, as SVG paths on a grid of 20 by 20.

pub(crate) const UNDO: &str = "M7 4 3 8l4 4M3 8h9a4 4 0 0 1 0 8H9";
pub(crate) const REDO: &str = "m13 4 4 4-4 4m4-4H8a4 4 0 0 0 0 8h3";
pub(crate) const RESTART: &str = "M4 10a6 6 0 1 0 2-4.5L4 7.5M4 3.5v4h4";
pub(crate) const HINT: &str = "M8 17h4m-4.2-3C7.8 11.5 5 11 5 7.8a5 5 0 0 1 10 0c0 3.2-2.8 3.7-2.8 6.2z";
pub(crate) const NOTES: &str = "M3 3h6.5l7.5 7.5-6.5 6.5L3 9.5zm3.7 3.7v.1";
pub(crate) const SHARE: &str = "M10 12.5V2.5M6.5 6 10 2.5 13.5 6M4 10v7h12v-7";
pub(crate) const WHY: &str = "M6.5 7a3.5 3.5 0 1 1 5 3.2c-1 .5-1.5 1.2-1.5 2.3m0 3.9v.1";
pub(crate) const REVIEW: &str = "M3 3v14h14M6 12l3-4 3 3 4-6";
pub(crate) const MISERE: &str = "M6.5 16.5v-13M3 7l3.5-3.5L10 7m3.5-3.5v13M10 13l3.5 3.5L17 13";
pub(crate) const NEXT: &str = "M3 10h13m-5-5 5 5-5 5";
pub(crate) const ZOOM: &str = "m13 13 4 4M9 6.5v5M6.5 9h5M9 3.5a5.5 5.5 0 1 0 .01 0";
pub(crate) const CROSS: &str = "m6 6 8 8m0-8-8 8";
pub(crate) const PICTURE: &str = "M3 4h14v12H3zm0 9 4-4 4 4 2-2 4 4m-4-7.5v.1";
pub(crate) const EARLIER: &str = "M17 10H4m5-5-5 5 5 5";
