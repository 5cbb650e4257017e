//! Reads the short names, such as `9Tiny(2)`, `↑²` and `v[3]*`, and multiples such as `2·↑`.

use super::plain::{STARS, eat_symbol};
use super::{Mistake, Parser, Pending, Term};
use crate::{Dyadic, Fault, Plain, Player, Reader};
use alloc::string::String;
use alloc::vec;

/// The highest power of up. Its form is that many levels deep.
const MAX_POWER: usize = 5_000;
const ARROWS: &str = "^↑⇑vV↓⇓";

/// Reads `Tiny` or `⧾` for Left, and `Miny` or `⧿` for Right.
fn eat_tiny(reader: &mut Reader) -> Option<Player> {
    reader.attempt(|ahead| {
        ahead.skip_space();
        let word = ahead.run(&|c| c.is_ascii_alphabetic());
        let is_named = |player: &Player| match word {
            "" => ahead.eat(player.of(["⧾", "⧿"])),
            _ => word.eq_ignore_ascii_case(player.of(["tiny", "miny"])),
        };
        let player = Player::BOTH.into_iter().find(is_named)?;
        // People write “tiny-2”, and a tiny of a negative number is never meant.
        ahead.eat(if word.is_empty() { "_" } else { "_-" });
        Some(player)
    })
}

/// Reads a word, whatever its capitals, if it is next.
pub(super) fn eat_word(reader: &mut Reader, word: &str) -> bool {
    let is_next = |ahead: &mut Reader| {
        ahead.skip_space();
        ahead.run(&|c| c.is_ascii_alphabetic()).eq_ignore_ascii_case(word).then_some(())
    };
    reader.attempt(is_next).is_some()
}

struct Power {
    player: Player,
    digits: String,
    /// Whether it is the sum of all the powers up to this one.
    is_sum: bool,
}

/// Reads `^<2>`, `↑²` or `^[2]`, or what LaTeX makes of them: `↑^(2)` and `↑^([2])`.
fn eat_power(reader: &mut Reader) -> Option<Power> {
    reader.attempt(|ahead| {
        let arrow = eat_symbol(ahead, "^↑vV↓")?;
        let player = if "^↑".contains(arrow) { Player::Left } else { Player::Right };
        if let Some(digits) = ahead.raised_digits() {
            return Some(Power { player, digits, is_sum: false });
        }
        let is_raised = !arrow.is_ascii() && ahead.eat("^");
        let is_grouped = is_raised && ahead.eat("(");
        let opener = eat_symbol(ahead, "<⟨[");
        ahead.skip_space();
        let digits = ahead.digits().filter(|_| is_raised || opener.is_some())?.into();
        let is_sum = opener == Some('[');
        let is_closed = opener.is_none() || eat_symbol(ahead, if is_sum { "]" } else { ">⟩" }).is_some();
        (is_closed && (!is_grouped || ahead.eat(")"))).then_some(Power { player, digits, is_sum })
    })
}

impl Parser<'_, '_> {
    /// Reads a number, a name, or a number and then a name. It gives `None` if that needs a further value, as the
    /// start of a multiple or of a tiny does.
    pub(super) fn named_term(&mut self, minus: bool) -> Result<Option<usize>, Fault> {
        let at = self.reader.at();
        let number = self.number(minus)?;
        let mut ahead = self.reader;
        let is_bare_number = |ahead: &mut Reader| {
            ahead.digits().is_some() && ahead.peek().is_none_or(|c| c.is_whitespace() || ",|})+-".contains(c))
        };
        if number.is_some() && ahead.eat("·") && is_bare_number(&mut ahead) {
            return Err(self.reader.fault_here(
                "this dot could be a decimal point or a times sign; write 0.5 for a decimal, or 2 × 5 for a product",
            ));
        }
        if let Some(count) = number.as_ref().filter(|_| eat_symbol(&mut self.reader, "·×").is_some()) {
            let count = i64::try_from(count.numerator()).ok().filter(|_| count.exponent() == 0);
            let count = count.ok_or_else(|| self.reader.fault(at, Mistake::NotMultiplier))?;
            self.group.pending.push(Pending::Times(count));
            return Ok(None);
        }
        let is_word_next = ["up", "down", "star"].iter().any(|word| eat_word(&mut { self.reader }, word));
        let has_start =
            number.is_some() || is_word_next || eat_symbol(&mut { self.reader }, &[ARROWS, STARS].concat()).is_some();
        let number = number.unwrap_or_default();
        if let Some(power) = eat_power(&mut self.reader) {
            return self.power(number, power, at).map(Some);
        }
        let plain = self.with_infinitesimals(number)?;
        let term = self.push(Term::Plain(plain));
        let Some(player) = eat_tiny(&mut self.reader) else {
            return if has_start { Ok(Some(term)) } else { Err(self.reader.fault(at, Mistake::MissingValue)) };
        };
        self.group.pending.push(Pending::Tiny(player, term));
        let lowered = self.reader.lowered_digits().map(|digits| digits.parse::<Dyadic>()).transpose()?;
        Ok(lowered.map(|number| self.push(Term::Plain(number.into()))))
    }

    /// The sum ↑[n] of the first n powers is (∗ : n) − ∗, and ↑ⁿ is what the last of them adds (Conway).
    fn power(&mut self, number: Dyadic, Power { player, digits, is_sum }: Power, at: usize) -> Result<usize, Fault> {
        let too_high = || self.reader.place(at, Fault::limit("the highest power of up or down is 5,000"));
        let n = digits.parse().ok().filter(|&n: &usize| n <= MAX_POWER).ok_or_else(too_high)? as i64;
        if n == 0 && !is_sum {
            return Err(self.reader.fault(at, "the powers of up start from 1, which is up itself"));
        }
        let nimber = if eat_symbol(&mut self.reader, STARS).is_some() { self.count(u64::MAX)? } else { 0 };
        let star = self.push(Term::Plain(Plain::star(1)));
        let mut on_star = |height: i64| {
            let top = self.push(Term::Plain(Dyadic::from(height).into()));
            self.push(Term::OrdinalSum(star, top))
        };
        let (added, taken) = (on_star(player.sign() * n), if is_sum { star } else { on_star(player.sign() * (1 - n)) });
        let (arrows, rest) =
            (self.push(Term::Sum(added, taken)), self.push(Term::Plain(Plain { number, ups: 0, nimber })));
        let whole = self.push(Term::Sum(arrows, rest));
        Ok(self.push(Term::Canonical(whole)))
    }

    /// `{0||0|-G}` for Left, and its negative for Right.
    pub(super) fn tiny(&mut self, player: Player, index: usize) -> usize {
        let (zero, loss) = (self.push(Term::Plain(Plain::default())), self.push(Term::Negative(index)));
        let threat = self.push(Term::Braces([vec![zero], vec![loss]]));
        let tiny = self.push(Term::Braces([vec![zero], vec![threat]]));
        if player == Player::Left { tiny } else { self.push(Term::Negative(tiny)) }
    }

    /// A multiple is built by doubling, a binary digit of the count at a time.
    pub(super) fn multiple(&mut self, count: i64, value: usize) -> usize {
        let (size, mut total) = (count.unsigned_abs(), self.push(Term::Plain(Plain::default())));
        for bit in (0..u64::BITS - size.leading_zeros()).rev() {
            total = self.push(Term::Sum(total, total));
            if size >> bit & 1 == 1 {
                total = self.push(Term::Sum(total, value));
            }
        }
        if count < 0 { self.push(Term::Negative(total)) } else { total }
    }
}
