//! Every fast path against the plain definition, and tables of notation.

mod definition;
mod hackenbush;
mod hackenbush_notation;
