//! Rewrites LaTeX as the plain notation, so that no parser needs to know of it.

use crate::numbers::{SUBSCRIPTS, SUPERSCRIPTS, TIGHT_COMMA};
use crate::{Fault, Reader, Source};
use alloc::format;
use alloc::vec::Vec;

/// This bounds the recursion over arguments.
const MAX_NESTING: usize = 130;
/// Stands for a brace that has turned out to be only TeX's grouping. No rewritten text holds it.
const DROPPED: char = '\u{200b}';

/// Commands without arguments, and what they are rewritten as.
const SYMBOLS: &[(&str, &str)] = &[
    ("left right middle big Big bigg Bigg bigl bigr bigm Bigl Bigr Bigm displaystyle textstyle ! ( ) [ ]", ""),
    ("quad qquad enspace ; : > \\", " "),
    (", thinspace", "\u{2009}"),
    ("{ lbrace", "{"),
    ("} rbrace", "}"),
    ("langle", "⟨"),
    ("rangle", "⟩"),
    ("mid vert", "|"),
    ("| Vert parallel", "||"),
    ("emptyset varnothing", "∅"),
    ("ast star", "*"),
    ("uparrow", "↑"),
    ("downarrow", "↓"),
    ("Uparrow", "⇑"),
    ("Downarrow", "⇓"),
    ("pm", "±"),
    ("colon", ":"),
    ("omega Omega", "ω"),
    ("epsilon varepsilon", "ε"),
    ("pi", "π"),
    ("phi varphi", "φ"),
    ("lfloor", "⌊"),
    ("rfloor", "⌋"),
    ("lceil", "⌈"),
    ("rceil", "⌉"),
    ("equiv", "≡"),
    ("in", "∈"),
    ("notin", "∉"),
    ("times", "×"),
    ("cdot", "·"),
    ("div", "÷"),
    ("dots ldots cdots dotsc", "…"),
    ("lt", "<"),
    ("gt", ">"),
    ("le leq leqslant", "≤"),
    ("ge geq geqslant", "≥"),
    ("ne neq", "≠"),
    ("land wedge", "∧"),
    ("lor vee", "∨"),
    ("lnot neg not", "¬"),
    ("oplus", "⊕"),
    ("implies Rightarrow Longrightarrow rightarrow to", "⇒"),
    ("iff Leftrightarrow Longleftrightarrow leftrightarrow", "⇔"),
    ("bmod mod %", " mod "),
    ("gcd", " gcd"),
    ("min", " min"),
    ("max", " max"),
    ("_", "_"),
];

/// Commands that change only how their argument looks.
const STYLES: &str = "text textrm mathrm mathit mathbf mathtt mathord mathbin mathrel operatorname boxed";

/// Characters, each with the byte at which it was typed.
type Pieces = Vec<(char, usize)>;

impl<'t> Source<'t> {
    /// As [`Self::new`], for a notation that may also be written in LaTeX.
    ///
    /// ```
    /// let source = coppice_values::Source::with_latex(r"$\frac{\omega^{2}}{2}$")?;
    /// assert_eq!(source.reader().run(&|_| true), "((ω^(2))/(2))");
    /// # Ok::<(), coppice_values::Fault>(())
    /// ```
    pub fn with_latex(typed: &'t str) -> Result<Self, Fault> {
        let plain = Self::new(typed)?;
        let has_commands = plain.text.contains('\\');
        if !has_commands && !plain.text.contains(['^', '_']) && !plain.text.contains("{,}") {
            return Ok(plain);
        }
        let mut rewriter = Rewriter { reader: plain.reader(), has_commands, depth: 0 };
        let mut source = Self::empty(typed);
        for (c, at) in rewriter.sequence(None)? {
            source.push(c, at);
        }
        source.origins.push(rewriter.reader.at() as u32);
        Ok(source)
    }
}

struct Rewriter<'t> {
    reader: Reader<'t>,
    /// Without any, a brace is the notation's own, unless it holds an exponent.
    has_commands: bool,
    depth: usize,
}

fn is_among(names: &str, name: &str) -> bool {
    names.split(' ').any(|known| known == name)
}

fn put(out: &mut Pieces, text: &str, at: usize) {
    out.extend(text.chars().map(|c| (c, at)));
}

fn bracket(out: &mut Pieces, [opener, closer]: [&str; 2], inner: Pieces, at: usize) {
    put(out, opener, at);
    out.extend(inner);
    put(out, closer, at);
}

/// The pieces as raised or lowered digits, if they are a whole number.
fn as_script(pieces: &Pieces, script: [char; 10]) -> Option<Pieces> {
    let start = pieces.iter().position(|(c, _)| !c.is_whitespace())?;
    let end = pieces.iter().rposition(|(c, _)| !c.is_whitespace())?;
    pieces[start..=end].iter().map(|&(c, at)| Some((script[c.to_digit(10)? as usize], at))).collect()
}

/// Whether there is a bar outside all braces, so that these are a game's options.
fn has_bar(pieces: &Pieces) -> bool {
    let mut depth = 0;
    pieces.iter().any(|&(c, _)| {
        depth += i32::from(c == '{') - i32::from(c == '}');
        c == '|' && depth == 0
    })
}

impl Rewriter<'_> {
    /// Rewrites as far as the brace that closes the one at byte `opened`, or else to the end.
    fn sequence(&mut self, opened: Option<usize>) -> Result<Pieces, Fault> {
        let (mut out, mut open) = (Pieces::new(), Vec::new());
        loop {
            let at = self.reader.at();
            if self.reader.take("{,}").is_some() {
                out.push((TIGHT_COMMA, at));
            } else if self.reader.eat("{") {
                open.push(out.len());
                out.push(('{', at));
            } else if self.reader.eat("}") {
                match open.pop() {
                    None if opened.is_some() => break,
                    // In `{\uparrow}` the braces only group, since they hold no bar, list or sum.
                    Some(start)
                        if self.has_commands
                            && !out[start + 1..].iter().any(|(c, _)| "|,;+-/ {\u{200b}".contains(*c)) =>
                    {
                        out[start].0 = DROPPED;
                    }
                    _ => out.push(('}', at)),
                }
            } else if self.reader.peek().is_some() {
                self.token(&mut out)?;
            } else if let Some(opened) = opened {
                return Err(self.reader.fault(opened, "this “{” is never closed"));
            } else {
                break;
            }
        }
        out.retain(|&(c, _)| c != DROPPED);
        Ok(out)
    }

    /// A group in braces, or else one token, as in `\frac12`.
    fn argument(&mut self) -> Result<Pieces, Fault> {
        self.reader.skip_space();
        let at = self.reader.at();
        if self.depth == MAX_NESTING {
            return Err(self.reader.place(at, Fault::too_many("LaTeX arguments inside each other", MAX_NESTING)));
        }
        self.depth += 1;
        let mut out = Pieces::new();
        match self.reader.peek() {
            None | Some('}') => return Err(self.reader.fault(at, r"an argument is missing here, as in \frac{3}{4}")),
            _ if self.reader.eat("{") => out = self.sequence(Some(at))?,
            _ => self.token(&mut out)?,
        }
        self.depth -= 1;
        Ok(out)
    }

    /// An exponent or a subscript, in round brackets. In `w^{0|}` the braces stay, since they hold a game's options.
    fn group(&mut self, out: &mut Pieces, at: usize) -> Result<(), Fault> {
        let inner = self.argument()?;
        bracket(out, if has_bar(&inner) { ["{", "}"] } else { ["(", ")"] }, inner, at);
        Ok(())
    }

    fn token(&mut self, out: &mut Pieces) -> Result<(), Fault> {
        let (at, Some(c)) = (self.reader.at(), self.reader.next_char()) else { return Ok(()) };
        let mut ahead = self.reader;
        ahead.skip_space();
        match c {
            '\\' => return self.command(out, at),
            '^' if ahead.peek() == Some('{') => {
                out.push((c, at));
                self.group(out, ahead.at())?;
            }
            // Winning Ways writes tiny as a plus sign with a subscript, and miny as a minus sign with one.
            '_' if let Some((sign @ ('+' | '-' | '⧾' | '⧿'), _)) = out.last_mut() => {
                *sign = if "+⧾".contains(*sign) { '⧾' } else { '⧿' };
                if ahead.peek() == Some('{') {
                    self.group(out, ahead.at())?;
                }
            }
            '_' if out.last().is_some_and(|(last, _)| "eE*".contains(*last))
                && ahead.peek().is_some_and(|next| next == '{' || next.is_ascii_digit()) =>
            {
                let index = match self.reader.digits() {
                    Some(digits) => digits.chars().map(|digit| (digit, at)).collect(),
                    None => self.argument()?,
                };
                let refusal = || self.reader.fault(at, "a subscript is a whole number, as in e_{12}");
                out.extend(as_script(&index, SUBSCRIPTS).ok_or_else(refusal)?);
            }
            _ => out.push((c, at)),
        }
        Ok(())
    }

    fn command(&mut self, out: &mut Pieces, at: usize) -> Result<(), Fault> {
        let name = match self.reader.run(&|c| c.is_ascii_alphabetic()) {
            "" => self.reader.take(winnow::token::take(1usize)).unwrap_or(""),
            word => {
                self.reader.skip_space();
                word
            }
        };
        match name {
            " " => put(out, " ", at),
            "left" | "right" if self.reader.eat(".") => {}
            "frac" | "dfrac" | "tfrac" | "cfrac" | "nicefrac" | "sfrac" => self.fraction(out, at)?,
            "sqrt" => self.root(out, at)?,
            "pmod" => bracket(out, [" (mod ", ")"], self.argument()?, at),
            _ if !name.is_empty() && is_among(STYLES, name) => out.extend(self.argument()?),
            _ => {
                let symbol = SYMBOLS.iter().find(|(names, _)| is_among(names, name));
                let unknown = || format!("“\\{name:.20}” is not among the LaTeX commands that can be read");
                put(out, symbol.ok_or_else(|| self.reader.fault(at, unknown()))?.1, at);
            }
        }
        Ok(())
    }

    /// A fraction of whole numbers becomes `³/₄`, which is one numeral, and can be part of a mixed number.
    fn fraction(&mut self, out: &mut Pieces, at: usize) -> Result<(), Fault> {
        let (top, bottom) = (self.argument()?, self.argument()?);
        if let Some((mut top, bottom)) = as_script(&top, SUPERSCRIPTS).zip(as_script(&bottom, SUBSCRIPTS)) {
            top[0].1 = at;
            out.extend(top.into_iter().chain([('/', at)]).chain(bottom));
        } else {
            put(out, "((", at);
            out.extend(top);
            bracket(out, [")/(", "))"], bottom, at);
        }
        Ok(())
    }

    fn root(&mut self, out: &mut Pieces, at: usize) -> Result<(), Fault> {
        let degree = if self.reader.eat("[") {
            let degree = self.reader.digits().filter(|_| self.reader.eat("]"));
            degree
                .ok_or_else(|| self.reader.fault_here(r"the degree of a root is a whole number, as in \sqrt[3]{8}"))?
        } else {
            "2"
        };
        let radicand = self.argument()?;
        match degree {
            "2" => bracket(out, ["√(", ")"], radicand, at),
            _ => bracket(out, ["((", &format!(")^(1/{degree}))")], radicand, at),
        }
        Ok(())
    }
}
