//! Writes values as plain text, LaTeX and MathML.

use super::arena::Node;
use super::read::{MAX_LENGTH, MAX_NESTING};
use super::{Arena, Value};
use crate::Reader;
use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec;

enum Item {
    Value(Value),
    Mark(char),
}

impl Arena {
    /// The value in plain ASCII, which reads back as the same value; `None` past a million
    /// characters.
    pub fn print(&self, value: Value) -> Option<String> {
        self.print_within(value, MAX_LENGTH)
    }

    /// As [`Self::print`], giving up past `most` characters.
    pub fn print_within(&self, value: Value, most: usize) -> Option<String> {
        let mut text = String::new();
        let mut depth = 0;
        let mut due = vec![Item::Value(value)];
        while let Some(item) = due.pop() {
            match item {
                Item::Mark(mark) => {
                    depth -= usize::from(mark == '}');
                    text.push(mark);
                }
                Item::Value(value) => match self.node(value) {
                    // A decimal digit holds less than four bits, so this is sure to be too long.
                    Node::Plain(plain) if (plain.number.bits() + plain.number.exponent()) / 4 > most => return None,
                    Node::Plain(plain) => text += &plain.to_string(),
                    Node::Form(options) => {
                        depth += 1;
                        text.push('{');
                        for (end, side) in [('}', &options.right), ('|', &options.left)] {
                            due.push(Item::Mark(end));
                            for (i, &option) in side.iter().enumerate().rev() {
                                due.push(Item::Value(option));
                                due.extend((i > 0).then_some(Item::Mark(',')));
                            }
                        }
                    }
                },
            }
            if text.len() > most || depth > MAX_NESTING {
                return None;
            }
        }
        Some(text)
    }
}

/// A printed value, set as mathematics.
///
/// ```
/// let set = coppice_values::Typeset::new("{-1/2|^*}");
/// assert_eq!(set.latex, r"\{-\frac{1}{2}\mid {\uparrow}{\ast}\}");
/// assert_eq!(set.unicode, "{−1/2|↑∗}");
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Typeset {
    pub unicode: String,
    pub latex: String,
    pub mathml: String,
}

impl Typeset {
    /// Sets text that [`Arena::print`] wrote. Any other character is left out.
    pub fn new(printed: &str) -> Self {
        let mut set = Self { mathml: "<math>".into(), ..Self::default() };
        if let Ok(mut reader) = Reader::new(printed) {
            while set.number(&mut reader).or_else(|| set.symbol(&mut reader)).is_some() {}
        }
        set.mathml += "</math>";
        set
    }

    fn add(&mut self, unicode: &str, latex: &str, mathml: &str) {
        self.unicode += unicode;
        self.latex += latex;
        self.mathml += mathml;
    }

    fn number(&mut self, reader: &mut Reader) -> Option<()> {
        let top = reader.digits()?;
        match reader.eat("/").then(|| reader.digits()).flatten() {
            Some(bottom) => self.add(
                &format!("{top}/{bottom}"),
                &format!(r"\frac{{{top}}}{{{bottom}}}"),
                &format!("<mfrac><mn>{top}</mn><mn>{bottom}</mn></mfrac>"),
            ),
            None => self.add(top, top, &format!("<mn>{top}</mn>")),
        }
        Some(())
    }

    fn symbol(&mut self, reader: &mut Reader) -> Option<()> {
        const TIGHT: &str = r#" stretchy="false" lspace="0" rspace="0""#;
        let (unicode, latex, attributes) = match reader.next_char()? {
            '-' => ("−", "-", TIGHT),
            '^' => ("↑", r"{\uparrow}", TIGHT),
            'v' => ("↓", r"{\downarrow}", TIGHT),
            '*' => ("∗", r"{\ast}", TIGHT),
            '{' => ("{", r"\{", TIGHT),
            '}' => ("}", r"\}", TIGHT),
            '|' => ("|", r"\mid ", r#" stretchy="false" lspace="0.2em" rspace="0.2em""#),
            ',' => (",", ",", ""),
            _ => return Some(()),
        };
        self.add(unicode, latex, &format!("<mo{attributes}>{unicode}</mo>"));
        Some(())
    }
}
