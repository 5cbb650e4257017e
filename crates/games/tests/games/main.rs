//! Every fast path against the plain definition, and tables of notation.

mod catalogue;
mod chocolate;
mod closure;
mod counts;
mod definition;
mod families;
mod grid;
mod hackenbush;
mod hackenbush_mixed;
mod hackenbush_notation;
mod infinite;
mod make_it_more;
mod misere;
mod opponent;
mod puzzle;
mod solver;
mod subdivvy;
mod sum;
mod worksheet;
