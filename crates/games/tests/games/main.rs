//! Every fast path against the plain definition, and tables of notation.

mod chocolate;
mod closure;
mod definition;
mod hackenbush;
mod hackenbush_notation;
mod infinite;
mod make_it_more;
mod puzzle;
mod subdivvy;
mod sum;
