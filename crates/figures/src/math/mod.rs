//! Mathematics in an author's labels and captions: a little LaTeX, between dollar signs.
//!
//! Only the commands listed in [`symbols`] are read, so what goes on to TeX can do nothing but set a formula.
//!
//! ```
//! use coppice_figures::math::Text;
//!
//! let text = Text::read(r"Worth $\frac{1}{2} + \omega^2$, or \$5")?;
//! assert_eq!(text.unicode(), "Worth 1/2 + ω², or $5");
//! # Ok::<(), coppice_values::Fault>(())
//! ```

mod read;
mod symbols;
mod write;

pub(crate) use symbols::command as command_for;

use alloc::boxed::Box;
use alloc::string::String;
use alloc::vec::Vec;
use coppice_values::Fault;

#[derive(Clone, Debug, PartialEq)]
enum Node {
    Letter(char),
    Number(String),
    Operator(char),
    /// Upright words, as in `\text{…}`.
    Words(String),
    Row(Vec<Node>),
    Fraction(Box<[Node; 2]>),
    Root(Box<Node>),
    /// A base, and what is written under it or over it.
    Script {
        parts: Box<[Node; 2]>,
        is_raised: bool,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub struct Formula {
    /// With its dollar signs.
    typed: String,
    /// What goes to TeX.
    latex: String,
    tree: Node,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Span {
    Words(String),
    Formula(Formula),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Text(pub Vec<Span>);

impl Formula {
    pub fn typed(&self) -> &str {
        &self.typed
    }

    pub fn latex(&self) -> &str {
        &self.latex
    }

    pub fn unicode(&self) -> String {
        write::unicode(&self.tree).trim().into()
    }
}

impl Text {
    /// `\$` is a dollar sign.
    pub fn read(text: &str) -> Result<Self, Fault> {
        read::spans(text).map(Self)
    }

    /// A text that may not hold mathematics, or that cannot be read as if it did, is all words.
    pub fn read_if(has_math: bool, text: &str) -> Self {
        has_math.then(|| Self::read(text).ok()).flatten().unwrap_or_else(|| Self([Span::Words(text.into())].into()))
    }

    pub fn unicode(&self) -> String {
        self.join(|words| words.into(), Formula::unicode)
    }

    /// HTML, with each formula as MathML.
    pub fn html(&self) -> String {
        self.join(crate::svg::escape, |formula| ["<math>", &write::mathml(&formula.tree), "</math>"].concat())
    }

    pub(crate) fn join(&self, words: impl Fn(&str) -> String, formula: impl Fn(&Formula) -> String) -> String {
        let written = |span: &Span| match span {
            Span::Words(own) => words(own),
            Span::Formula(own) => formula(own),
        };
        self.0.iter().map(written).collect()
    }
}
