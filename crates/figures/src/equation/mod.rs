//! Pictures, signs and values in one row: `[rl] + [rl] + [l] = ?`.
//!
//! A position stands in square brackets. Three words can be a whole side: `options` is the position before it with
//! its options drawn, `values` is the side before it with each picture's value, and `?` is that side's own value.

mod draw;
mod read;

use crate::{Picture, Presentation};
use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use coppice_games::catalogue::{Position, Variant};
use coppice_values::Fault;

#[derive(Clone, Debug, PartialEq)]
enum Item {
    /// A start, and any move made from it, so that what is left is drawn where it stood.
    Picture(Vec<Position>),
    Text(String),
    /// The value of this expression, which the solver fills in.
    Value(String),
    /// A brace, or the bar between two players' options. It is as tall as the pictures.
    Fence(char),
}

/// ```
/// use coppice_figures::equation::Equation;
/// use coppice_games::catalogue::Variant;
///
/// let equation = Equation::read("[rl] + [l] = ?", &Variant::find("hackenbush", None)?)?;
/// assert_eq!(equation.questions(), ["(hackenbush rl)+(hackenbush l)"]);
/// # Ok::<(), coppice_values::Fault>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Equation {
    /// Each side, after the sign that comes before it.
    sides: Vec<(String, Vec<Item>)>,
}

/// A side in the notation of the calculator.
fn expression(side: &[Item]) -> String {
    let term = |item: &Item| match item {
        Item::Picture(trail) => trail.last().map(|now| format!("({now})")).unwrap_or_default(),
        Item::Text(text) => text.replace('$', ""),
        Item::Value(expression) => format!("({expression})"),
        Item::Fence(mark) => (*mark).into(),
    };
    let written: String = side.iter().map(term).collect();
    // Options that are listed once are both players'.
    match written.strip_prefix('{').and_then(|rest| rest.strip_suffix('}')) {
        Some(options) if side[0] == Item::Fence('{') && !side.contains(&Item::Fence('|')) => {
            format!("{{{options}|{options}}}")
        }
        _ => written,
    }
}

impl Equation {
    /// A position that does not start with the name of a game is one of `game`.
    pub fn read(text: &str, game: &Variant) -> Result<Self, Fault> {
        read::sides(text, game).map(|sides| Self { sides })
    }

    /// The expressions whose values are to be filled in, in order.
    pub fn questions(&self) -> Vec<String> {
        let items = self.sides.iter().flat_map(|(_, side)| side);
        items
            .filter_map(|item| if let Item::Value(expression) = item { Some(expression.clone()) } else { None })
            .collect()
    }

    /// `answers` are the values of the [questions](Self::questions). A question mark stands for any that is missing.
    pub fn picture(&self, answers: &[String], presentation: &Presentation) -> Result<Picture, Fault> {
        draw::picture(self, answers, presentation).map(|(picture, _)| picture)
    }

    /// The same picture in parts, between which a line may break. Each is only as tall as it needs to be, and their
    /// formulas are typeset.
    pub fn parts(&self, answers: &[String], presentation: &Presentation) -> Result<Vec<Picture>, Fault> {
        let (whole, breaks) = draw::picture(self, answers, presentation)?;
        let whole = presentation.for_screen(whole);
        let ends = [&[whole.bounds.min.x], &breaks[..], &[whole.bounds.max.x]].concat();
        let part = |ends: &[f64]| {
            let mut part = whole.between(ends[0], ends[1]).cropped(0.2);
            (part.bounds.min.x, part.bounds.max.x) = (ends[0], ends[1]);
            part
        };
        Ok(ends.windows(2).map(part).collect())
    }
}
