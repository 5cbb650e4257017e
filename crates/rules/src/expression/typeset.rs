//! A term as MathML, which shows a reader how their text was read.

use super::{Operation, Term};
use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

/// How tightly a power, a call or a single name binds.
const TIGHTEST: u8 = 11;

/// Markup, and how tightly its outermost operator binds.
struct Set(String, u8);

impl Set {
    fn at_least(self, level: u8) -> String {
        if self.1 < level { fenced(["(", ")"], &self.0) } else { format!("<mrow>{}</mrow>", self.0) }
    }
}

fn fenced([opener, closer]: [&str; 2], inside: &str) -> String {
    // Some fonts stretch a bracket even round a single line.
    let stretchy = inside.contains("<mfrac>");
    format!("<mrow><mo stretchy=\"{stretchy}\">{opener}</mo>{inside}<mo stretchy=\"{stretchy}\">{closer}</mo></mrow>")
}

fn word(text: &str) -> String {
    format!("<mo lspace=\"0.35em\" rspace=\"0.35em\">{text}</mo>")
}

struct Setter<'n>(&'n [String]);

impl Setter<'_> {
    fn is_statement(&self, term: &Term) -> bool {
        use Operation::*;
        match term {
            Term::Variable(variable) => self.0[*variable] == "losing",
            Term::Apply(operation, ..) => {
                matches!(operation, Implies | Or | And | Equal | Unequal | AtMost | AtLeast | Less | Greater | IsPrime)
            }
            Term::Choice(operands) => self.is_statement(&operands[1]),
            Term::Constant(_) | Term::Grundy(..) => false,
        }
    }

    fn part(&self, term: &Term, level: u8) -> String {
        self.set(term).at_least(level)
    }

    fn call(&self, name: &str, arguments: &[Term]) -> Set {
        let listed = Vec::from_iter(arguments.iter().map(|term| self.part(term, 0))).join("<mo>,</mo>");
        Set(format!("<mi>{name}</mi>{}", fenced(["(", ")"], &listed)), TIGHTEST)
    }

    fn set(&self, term: &Term) -> Set {
        match term {
            Term::Constant(number @ 0..) => Set(format!("<mn>{number}</mn>"), TIGHTEST),
            Term::Constant(number) => Set(format!("<mo>−</mo><mn>{}</mn>", number.unsigned_abs()), 8),
            Term::Variable(variable) => Set(format!("<mi>{}</mi>", self.0[*variable]), TIGHTEST),
            Term::Grundy(_, counts) => self.call("grundy", counts),
            Term::Choice(operands) => {
                let words = ["if", "then", "else"].into_iter().zip(&**operands);
                Set(words.map(|(own, term)| word(own) + &self.part(term, 0)).collect(), 0)
            }
            Term::Apply(operation, _, operands) => self.operation(*operation, operands),
        }
    }

    fn operation(&self, operation: Operation, operands @ [a, b]: &[Term; 2]) -> Set {
        use Operation::*;
        let between = |sign: String, level| Set(self.part(a, level) + &sign + &self.part(b, level + 1), level);
        let sign = |sign: &str, level| between(format!("<mo>{sign}</mo>"), level);
        let fraction = || format!("<mfrac>{}{}</mfrac>", self.part(a, 0), self.part(b, 0));
        let floor = |inside: String| Set(fenced(["⌊", "⌋"], &inside), TIGHTEST);
        let root = |term| format!("<msqrt>{}</msqrt>", self.part(term, 0));
        match (operation, a, b) {
            (Equal, Term::Constant(0), _) if self.is_statement(b) => Set(word("not") + &self.part(b, 7), 5),
            (Equal, ..) if self.is_statement(a) => between(word("⟺"), 1),
            (Equal | Unequal, Term::Apply(Remainder, _, left), Term::Apply(Remainder, _, right))
                if left[1] == right[1] =>
            {
                let sign = if operation == Equal { "≡" } else { "≢" };
                let modulus = fenced(["(", ")"], &format!("<mtext>mod&#160;</mtext>{}", self.part(&left[1], 0)));
                Set(
                    format!(
                        "{}<mo>{sign}</mo>{}<mspace width=\"0.5em\"/>{modulus}",
                        self.part(&left[0], 7),
                        self.part(&right[0], 7)
                    ),
                    6,
                )
            }
            (Subtract, Term::Constant(0), _) => Set(format!("<mo>−</mo>{}", self.part(b, 9)), 8),
            (Implies, ..) => Set(self.part(a, 3) + &word("⟹") + &self.part(b, 2), 2),
            (Or, ..) => between(word("or"), 3),
            (And, ..) => between(word("and"), 4),
            (Equal, ..) => sign("=", 6),
            (Unequal, ..) => sign("≠", 6),
            (AtMost, ..) => sign("≤", 6),
            (AtLeast, ..) => sign("≥", 6),
            (Less, ..) => sign("&lt;", 6),
            (Greater, ..) => sign("&gt;", 6),
            (Xor, ..) => between(word("xor"), 7),
            (Add, ..) => sign("+", 8),
            (Subtract, ..) => sign("−", 8),
            (Multiply, ..) => sign("·", 9),
            (Remainder, ..) => between(word("mod"), 9),
            (Divide, ..) => floor(fraction()),
            (Ratio, ..) => Set(fraction(), 10),
            (Root, ..) => Set(root(a), 10),
            (Isqrt, ..) => floor(root(a)),
            (TimesRoot, ..) => floor(self.part(a, 9) + &root(b)),
            (Power, ..) => Set(format!("<msup>{}{}</msup>", self.part(a, TIGHTEST), self.part(b, 0)), 10),
            (Factorial, ..) => Set(self.part(a, TIGHTEST) + "<mo>!</mo>", 10),
            (Abs, ..) => Set(fenced(["|", "|"], &self.part(a, 0)), TIGHTEST),
            (Gcd | Min | Max | BitAnd | BitOr, ..) => self.call(operation.name(), operands),
            (Fibonacci | CeilLog2 | FloorLog2 | Popcount | IsPrime, ..) => self.call(operation.name(), &operands[..1]),
        }
    }
}

impl Term {
    /// The names of the variables are letters, digits and underscores, and so need no escaping.
    pub fn mathml(&self, variables: &[String]) -> String {
        format!("<math>{}</math>", Setter(variables).set(self).0)
    }
}
