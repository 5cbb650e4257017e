//! Every fast path against the plain definition, and tables of notation.

mod catalogue;
mod chocolate;
mod closure;
mod definition;
mod hackenbush;
mod hackenbush_notation;
mod heaps;
mod infinite;
mod make_it_more;
mod opponent;
mod puzzle;
mod solver;
mod subdivvy;
mod sum;
