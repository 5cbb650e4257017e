//! The field's short names for canonical forms: tiny, miny, the powers of up and their sums, and ±.
//!
//! Each name is given below for Left. Any of them may follow a number, which is then added to every position.

use super::arena::Node;
use super::{Arena, Plain, Value};
use crate::{Dyadic, Meter, Player};
use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;

/// Names are looked for only in a form that prints in this many characters, which bounds the arithmetic.
const MAX_PRINTED: usize = 20_000;
/// Deeper than this, a form is printed as it is.
const MAX_DEPTH: usize = 60;

/// A number, plus ↑ⁿ or the sum ↑[n] of the first n of those, and perhaps a star.
struct Arrows<'a> {
    number: &'a Dyadic,
    n: usize,
    has_star: bool,
}

fn written_before_name(number: &Dyadic) -> String {
    if number.is_zero() { String::new() } else { number.to_string() }
}

impl Arrows<'_> {
    fn written(&self, player: Player, [opener, closer]: [char; 2]) -> String {
        let (arrow, star) = (player.of(['^', 'v']), if self.has_star { "*" } else { "" });
        format!("{}{arrow}{opener}{}{closer}{star}", written_before_name(self.number), self.n)
    }
}

impl Arena {
    /// The value in plain ASCII, with short names wherever they apply. It reads back as the same value, and is
    /// `None` past `most` characters.
    ///
    /// ```
    /// use coppice_values::{Arena, Expression, Meter};
    ///
    /// let mut arena = Arena::new();
    /// let value = Expression::read("{9||9|7}")?.evaluate(&mut arena, &mut Meter::unlimited())?;
    /// assert_eq!(arena.name(value, 80).as_deref(), Some("9Tiny(2)"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn name(&mut self, value: Value, most: usize) -> Option<String> {
        self.print_within(value, MAX_PRINTED)?;
        self.name_at_depth(value, 0).filter(|name| name.len() <= most)
    }

    fn name_at_depth(&mut self, value: Value, depth: usize) -> Option<String> {
        if depth == MAX_DEPTH || self.as_plain(value).is_some() {
            return self.print(value);
        }
        for player in Player::BOTH {
            if let Some(name) = self.name_of_arrows(value, player).or_else(|| self.name_of_tiny(value, player, depth)) {
                return Some(name);
            }
        }
        let options = self.options(value).ok()?;
        let is_own_negative = self.negative(value, &mut Meter::unlimited()) == Ok(value);
        let mut list = |side: &[Value]| {
            let names: Option<Vec<_>> = side.iter().map(|&option| self.name_at_depth(option, depth + 1)).collect();
            Some(names?.join(","))
        };
        let left = list(&options.left)?;
        Some(match (is_own_negative, options.left.len()) {
            (true, 1) => format!("+-{left}"),
            (true, _) => format!("+-{{{left}}}"),
            (false, _) => format!("{{{left}|{}}}", list(&options.right)?),
        })
    }

    /// The player's options and then the opponent's, in a value that is not plain.
    fn sides(&self, value: Value, player: Player) -> Option<[&[Value]; 2]> {
        let Node::Form(options) = self.node(value) else { return None };
        Some([options.of(player), options.of(player.opponent())].map(Vec::as_slice))
    }

    /// Whether the value is that number plus that Nim heap.
    fn is_star_after(&self, value: Value, number: &Dyadic, nimber: u64) -> bool {
        self.as_plain(value).is_some_and(|plain| plain.number == *number && plain.ups == 0 && plain.nimber == nimber)
    }

    /// ↑[n] = {↑[n − 1] | ∗}, and ↑[n]∗ = {0, ↑[n − 1]∗ | 0}. They start from ↑[1] = ↑.
    fn as_sum_of_powers(&self, mut value: Value, player: Player) -> Option<Arrows<'_>> {
        let number = self.stop(value, player);
        let (mut n, mut has_star) = (1, None);
        while let Some(sides) = self.sides(value, player) {
            let is_starred = match sides {
                [&[_], &[star]] if self.is_star_after(star, number, 1) => false,
                [&[zero, _], &[same]] if zero == same && self.is_star_after(zero, number, 0) => true,
                _ => return None,
            };
            if has_star.replace(is_starred) == Some(!is_starred) {
                return None;
            }
            (value, n) = (*sides[0].last()?, n + 1);
        }
        let &Plain { number: ref own, ups, nimber } = self.as_plain(value)?;
        let has_star = has_star.unwrap_or(nimber == 1);
        (own == number && ups == player.sign() && nimber == u64::from(has_star)).then_some(Arrows {
            number,
            n,
            has_star,
        })
    }

    /// ↑ⁿ = {0 | ↓[n − 1]∗}, and ↑ⁿ∗ = {0, ∗ | ↓[n − 1]}.
    fn as_power(&self, value: Value, player: Player) -> Option<Arrows<'_>> {
        let [own, &[reply]] = self.sides(value, player)? else { return None };
        let Arrows { number, n, has_star } = self.as_sum_of_powers(reply, player.opponent())?;
        let are_stars = own.iter().zip(0..).all(|(&option, nimber)| self.is_star_after(option, number, nimber));
        (are_stars && own.len() == if has_star { 1 } else { 2 }).then_some(Arrows {
            number,
            n: n + 1,
            has_star: !has_star,
        })
    }

    fn name_of_arrows(&self, value: Value, player: Player) -> Option<String> {
        let sum = self.as_sum_of_powers(value, player).map(|sum| sum.written(player, ['[', ']']));
        sum.or_else(|| Some(self.as_power(value, player)?.written(player, ['<', '>'])))
    }

    /// Tiny G is {0 || 0 | −G}. The name is used where G is larger than some positive number.
    fn name_of_tiny(&mut self, value: Value, player: Player, depth: usize) -> Option<String> {
        let [&[zero], &[threat]] = self.sides(value, player)? else { return None };
        let [&[answer], &[carried_out]] = self.sides(threat, player)? else { return None };
        let number = self.as_number(zero)?.clone();
        if answer != zero || (&number - self.stop(carried_out, player)).favours() != Some(player) {
            return None;
        }
        let (meter, [larger, smaller]) =
            (&mut Meter::unlimited(), player.of([[zero, carried_out], [carried_out, zero]]));
        let loss = self.negative(smaller, meter).and_then(|negative| self.sum(larger, negative, meter)).ok()?;
        let (name, loss) = (player.of(["Tiny", "Miny"]), self.name_at_depth(loss, depth + 1)?);
        Some(format!("{}{name}({loss})", written_before_name(&number)))
    }
}
