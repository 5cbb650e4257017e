//! Sets printed values as Unicode text, LaTeX and MathML.

use crate::Reader;
use crate::numbers::{SUBSCRIPTS, SUPERSCRIPTS};
use alloc::format;
use alloc::string::String;

const TIGHT: &str = r#" stretchy="false" lspace="0" rspace="0""#;

/// A printed value, set as mathematics.
///
/// ```
/// use coppice_values::Typeset;
///
/// let set = Typeset::new("{-1/2|^*}");
/// assert_eq!(set.latex, r"\{-\frac{1}{2}\mid {\uparrow}{\ast}\}");
/// assert_eq!(set.unicode, "{−1/2|↑∗}");
/// assert_eq!(Typeset::new("{Tiny(2)|v<3>}").unicode, "{⧾₂|↓³}");
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Typeset {
    pub unicode: String,
    pub latex: String,
    pub mathml: String,
}

fn in_script(digits: &str, script: &[char; 10]) -> String {
    digits.bytes().map(|digit| script[usize::from(digit - b'0')]).collect()
}

impl Typeset {
    /// Sets text that [`Arena::print`](super::Arena::print) or [`Arena::name`](super::Arena::name) wrote. Any other
    /// character is left out.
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

    fn operator(&mut self, unicode: &str, latex: &str, attributes: &str) {
        self.add(unicode, latex, &format!("<mo{attributes}>{unicode}</mo>"));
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
        match reader.next_char()? {
            '+' if reader.eat("-") => self.operator("±", r"{\pm}", TIGHT),
            '-' => self.operator("−", "-", TIGHT),
            '^' => self.arrow("↑", r"{\uparrow}", reader),
            'v' => self.arrow("↓", r"{\downarrow}", reader),
            '*' => self.operator("∗", r"{\ast}", TIGHT),
            '{' => self.operator("{", r"\{", TIGHT),
            '}' => self.operator("}", r"\}", TIGHT),
            '|' => self.operator("|", r"\mid ", r#" stretchy="false" lspace="0.2em" rspace="0.2em""#),
            ',' => self.operator(",", ",", ""),
            // LaTeX has these two symbols only in a package, so they are written as in Winning Ways.
            'T' => self.open_subscript("⧾", r"\mathord{+}", reader),
            'M' => self.open_subscript("⧿", r"\mathord{-}", reader),
            ')' => self.close_subscript(),
            _ => {}
        }
        Some(())
    }

    /// An arrow, with any `<2>` or `[2]` after it.
    fn arrow(&mut self, unicode: &str, latex: &str, reader: &mut Reader) {
        let is_sum = reader.peek() == Some('[');
        let Some(n) = reader.eat("<[").then(|| reader.digits()).flatten() else {
            return self.operator(unicode, latex, TIGHT);
        };
        let written = if is_sum { format!("[{n}]") } else { n.into() };
        self.mathml += "<msup>";
        self.operator(unicode, latex, TIGHT);
        self.add(
            &if is_sum { written.clone() } else { in_script(n, &SUPERSCRIPTS) },
            &format!("^{{{written}}}"),
            &format!("<mn>{written}</mn></msup>"),
        );
    }

    fn open_subscript(&mut self, unicode: &str, latex: &str, reader: &mut Reader) {
        reader.run(&|c| c != '(');
        self.mathml += "<msub>";
        self.operator(unicode, latex, TIGHT);
        self.add("(", "_{", "<mrow>");
    }

    /// Unicode can lower a whole number, and anything else stays in its brackets.
    fn close_subscript(&mut self) {
        let before_digits = self.unicode.trim_end_matches(|c: char| c.is_ascii_digit());
        self.unicode = match before_digits.strip_suffix('(') {
            Some(start) => format!("{start}{}", in_script(&self.unicode[before_digits.len()..], &SUBSCRIPTS)),
            None => format!("{})", self.unicode),
        };
        self.add("", "}", "</mrow></msub>");
    }
}
