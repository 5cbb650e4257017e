//! Parts a text into words and formulas, and reads each formula.

use super::{Formula, Node, Span, symbols};
use alloc::boxed::Box;
use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use coppice_values::{Fault, is_minus};
use core::fmt::Display;

/// This bounds the recursion.
const MAX_NESTING: usize = 20;

pub(super) fn spans(text: &str) -> Result<Vec<Span>, Fault> {
    let (mut spans, mut words, mut parser) = (Vec::new(), String::new(), Parser { text, at: 0, latex: String::new() });
    while let (at, Some(next)) = (parser.at, parser.next()) {
        match next {
            '\\' if parser.peek() == Some('$') => words.extend(parser.next()),
            '$' => {
                spans.push(Span::Words(core::mem::take(&mut words)));
                let tree = parser.row('$', at, 0)?;
                // An empty formula would put TeX into display mode.
                let latex = Some(core::mem::take(&mut parser.latex)).filter(|latex| !latex.trim().is_empty());
                spans.push(Span::Formula(Formula {
                    typed: text[at..parser.at].into(),
                    latex: latex.ok_or_else(|| parser.fault(at, "this formula is empty"))?,
                    tree,
                }));
            }
            other => words.push(other),
        }
    }
    spans.push(Span::Words(words));
    Ok(spans)
}

struct Parser<'t> {
    text: &'t str,
    at: usize,
    /// The formula so far, with any symbol that pdfLaTeX lacks written as its command.
    latex: String,
}

impl Parser<'_> {
    fn peek(&self) -> Option<char> {
        self.text[self.at..].chars().next()
    }

    fn next(&mut self) -> Option<char> {
        self.peek().inspect(|next| self.at += next.len_utf8())
    }

    /// Takes characters that go to TeX as they are.
    fn copy_while(&mut self, mut is_wanted: impl FnMut(char) -> bool) -> String {
        let rest = &self.text[self.at..];
        let run = &rest[..rest.find(|next| !is_wanted(next)).unwrap_or(rest.len())];
        self.at += run.len();
        self.latex += run;
        run.into()
    }

    fn skip_space(&mut self) {
        while self.peek().is_some_and(char::is_whitespace) {
            self.next();
            self.latex.push(' ');
        }
    }

    fn fault(&self, at: usize, cause: impl Display) -> Fault {
        Fault::input(cause).at(self.text, at)
    }

    /// Reads up to the closer, and passes over it.
    fn row(&mut self, closer: char, opened_at: usize, depth: usize) -> Result<Node, Fault> {
        let mut nodes = Vec::new();
        loop {
            self.skip_space();
            match self.peek() {
                Some(next) if next == closer => {
                    self.next();
                    return Ok(Node::Row(nodes));
                }
                None if closer == '$' => {
                    return Err(self.fault(opened_at, r"this “$” is never closed; for a dollar sign, write \$"));
                }
                None | Some('$') => return Err(self.fault(opened_at, "this “{” is never closed")),
                Some(_) => nodes.push(self.term(depth)?),
            }
        }
    }

    /// An atom, with at most one subscript and one superscript, as TeX demands.
    fn term(&mut self, depth: usize) -> Result<Node, Fault> {
        let (mut node, mut marks) = (self.atom(depth, true)?, String::new());
        loop {
            self.skip_space();
            let Some(mark) = self.peek().filter(|next| "^_'".contains(*next)) else { return Ok(node) };
            let is_raised = mark != '_';
            if marks.chars().any(|earlier| (earlier != '_') == is_raised) {
                return Err(self.fault(self.at, format!("a second “{mark}” needs braces round what comes before it")));
            }
            marks.push(mark);
            let script = if mark == '\'' {
                Node::Row(self.copy_while(|next| next == '\'').chars().map(|_| Node::Operator('′')).collect())
            } else {
                self.next();
                self.latex.push(mark);
                self.argument(depth)?
            };
            node = Node::Script { parts: Box::new([node, script]), is_raised };
        }
    }

    /// TeX takes a single token as an argument, so a longer one is given braces.
    fn argument(&mut self, depth: usize) -> Result<Node, Fault> {
        self.skip_space();
        let needs_braces = self.peek() == Some('\\');
        self.latex.extend(needs_braces.then_some('{'));
        let node = self.atom(depth + 1, false)?;
        self.latex.extend(needs_braces.then_some('}'));
        Ok(node)
    }

    fn atom(&mut self, depth: usize, takes_whole_number: bool) -> Result<Node, Fault> {
        let at = self.at;
        if depth > MAX_NESTING {
            return Err(Fault::too_many("braces inside each other", MAX_NESTING).at(self.text, at));
        }
        if self.peek().is_some_and(|next| next.is_ascii_digit()) {
            let mut is_first = true;
            return Ok(Node::Number(
                self.copy_while(|next| core::mem::take(&mut is_first) || (takes_whole_number && next.is_ascii_digit())),
            ));
        }
        let typed = self.next().map(|next| if is_minus(next) { '-' } else { next });
        let Some(typed) = typed.filter(|next| !"$}^_".contains(*next)) else {
            return Err(self.fault(at, "something is missing here"));
        };
        let (latex, node) = match typed {
            '\\' => return self.command(at, depth),
            '{' => {
                self.latex.push('{');
                let row = self.row('}', at, depth + 1)?;
                ("}".into(), row)
            }
            _ if typed.is_ascii_alphabetic() => (typed.into(), Node::Letter(typed)),
            '-' => ("-".into(), Node::Operator('−')),
            '*' => ("*".into(), Node::Operator('∗')),
            _ if "+=<>()[]|/,.:;!?".contains(typed) => (typed.into(), Node::Operator(typed)),
            _ => {
                let name = symbols::command(typed)
                    .ok_or_else(|| self.fault(at, format!("“{typed}” cannot stand in a formula")))?;
                (format!("\\{name} "), symbols::letter(name).map_or(Node::Operator(typed), Node::Letter))
            }
        };
        self.latex += &latex;
        Ok(node)
    }

    fn command(&mut self, at: usize, depth: usize) -> Result<Node, Fault> {
        self.latex.push('\\');
        let (is_word, mut is_first) = (self.peek().is_some_and(|next| next.is_ascii_alphabetic()), true);
        let name = self.copy_while(|next| core::mem::take(&mut is_first) || (is_word && next.is_ascii_alphabetic()));
        Ok(match name.as_str() {
            "frac" => Node::Fraction(Box::new([self.argument(depth)?, self.argument(depth)?])),
            "sqrt" if self.peek() != Some('[') => Node::Root(Box::new(self.argument(depth)?)),
            "mathrm" | "mathit" | "mathbf" | "mathcal" | "mathord" => self.argument(depth)?,
            "text" | "mbox" => Node::Words(self.words(at, &name)?),
            "," | ";" | " " | "quad" => Node::Words("\u{a0}".into()),
            "gcd" | "min" | "max" | "log" => Node::Words(name),
            "bmod" => Node::Words("\u{a0}mod\u{a0}".into()),
            _ if let Some(letter) = symbols::letter(&name) => Node::Letter(letter),
            _ if let Some(operator) = symbols::operator(&name) => Node::Operator(operator),
            _ => {
                return Err(self.fault(
                    at,
                    format!("“\\{name:.20}” is not one of the commands that a label or a caption can use"),
                ));
            }
        })
    }

    /// `\text` needs a package, so it goes to TeX as `\mbox`.
    fn words(&mut self, at: usize, command: &str) -> Result<String, Fault> {
        let inside = self.text[self.at..].strip_prefix('{').and_then(|rest| rest.split_once('}'));
        let (words, _) = inside.ok_or_else(|| self.fault(at, format!("“\\{command}” takes its words in braces")))?;
        self.at += words.len() + 2;
        self.latex.truncate(self.latex.len() - command.len());
        self.latex += &format!("mbox{{{}}}", crate::tikz::escape(words));
        Ok(words.replace(' ', "\u{a0}"))
    }
}
