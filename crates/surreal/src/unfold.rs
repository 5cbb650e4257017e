//! Numbers as they are born: Conway's recursive definitions, one step at a time, and a real number's
//! stalk, one edge at a time.

use crate::field::{Ball, power_of_two};
use crate::language::{Kind, Node, Operator};
use crate::{Effort, Formula, Normal, Number, Rational, Ring};
use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use coppice_values::Player;
use dashu_int::ops::{BitTest, PowerOfTwo};

const ROUNDS: usize = 8;
const EDGES_GROWN: usize = 40;

/// One option of a result, and how the definition gives it.
#[derive(Clone, Debug, PartialEq)]
pub struct Working {
    pub side: Player,
    pub formula: String,
    pub value: Rational,
    /// The simpler sums or products that it rests on, each of which unfolds in turn.
    pub rests_on: Vec<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Unfolding {
    /// The definition, and the forms that it is applied to.
    pub rule: String,
    pub forms: String,
    pub options: Vec<Working>,
    /// Whether the options go on for ever, closing in from both sides.
    pub endless: bool,
}

/// A dyadic number's one option on that side.
fn option(x: &Rational, side: Player) -> Option<Rational> {
    let exists = !x.denominator().is_one() || x.cmp(&Rational::ZERO) as i64 == side.sign();
    exists.then(|| x - Rational::from_parts(side.sign().into(), x.denominator().clone()))
}

fn form(x: &Rational) -> String {
    let [left, right] = Player::BOTH.map(|side| option(x, side).map(|option| option.to_string()).unwrap_or_default());
    format!("{x} = {{{left} | {right}}}")
}

fn factor(x: &Rational) -> String {
    if x.denominator().is_one() && *x >= Rational::ZERO { x.to_string() } else { format!("({x})") }
}

impl Formula {
    /// For one sum, product or reciprocal of small dyadic numbers.
    pub fn unfolding(&self, effort: &Effort) -> Option<Unfolding> {
        let mut root = &self.root;
        let (first, rest) = loop {
            match &root.kind {
                Kind::Chain(bracketed, rest) if rest.is_empty() => root = bracketed,
                Kind::Chain(first, rest) => break (first, rest),
                _ => return None,
            }
        };
        let small = |first: &Node, rest: &[(Operator, usize, Node)]| {
            let operand = Node { at: first.at, kind: Kind::Chain(first.clone().into(), rest.to_vec()) };
            self.constant(&operand, effort).ok()?.finite_sum().ok()?.as_rational().filter(|x| {
                x.denominator().is_power_of_two() && x.numerator().bit_len() <= 8 && x.denominator().bit_len() <= 8
            })
        };
        let split_at = |place: usize| {
            let (operator, _, next) = &rest[place];
            let (x, y) = (small(first, &rest[..place])?, small(next, &rest[place + 1..])?);
            match operator {
                Operator::Plus => Some(sum(&x, &y)),
                Operator::Minus => Some(sum(&x, &-y)),
                Operator::Times => Some(product(&x, &y)),
                Operator::Over if x == Rational::ONE && y > Rational::ZERO => Some(reciprocal(&y)),
                Operator::Over | Operator::Power => None,
            }
        };
        // `3/4 × 3/2` is read as ((3/4) × 3)/2, but is meant as a product of two fractions.
        let last_product = rest.iter().rposition(|(operator, ..)| *operator == Operator::Times);
        last_product.and_then(split_at).or_else(|| split_at(rest.len() - 1))
    }
}

fn sum(x: &Rational, y: &Rational) -> Unfolding {
    let pairs = |side| {
        [option(x, side).map(|a| (a, y.clone())), option(y, side).map(|b| (x.clone(), b))]
            .into_iter()
            .flatten()
            .map(move |pair| (side, pair))
    };
    let working = |(side, (a, b)): (Player, (Rational, Rational))| {
        let formula = format!("{} + {}", factor(&a), factor(&b));
        Working { side, rests_on: [formula.clone()].into(), formula, value: a + b }
    };
    let options = Player::BOTH.into_iter().flat_map(pairs).map(working).collect();
    Unfolding {
        rule: "x + y = {xᴸ + y, x + yᴸ | xᴿ + y, x + yᴿ}".into(),
        forms: format!("{}, and {}", form(x), form(y)),
        options,
        endless: false,
    }
}

fn product(x: &Rational, y: &Rational) -> Unfolding {
    let working = |(own, other): (Player, Player)| {
        let (a, b) = (option(x, own)?, option(y, other)?);
        let parts = [(&a, y), (x, &b), (&a, &b)].map(|(p, q)| format!("{} × {}", factor(p), factor(q)));
        let side = if own == other { Player::Left } else { Player::Right };
        Some(Working {
            side,
            formula: format!("{} + {} - {}", parts[0], parts[1], parts[2]),
            value: &a * y + x * &b - a * b,
            rests_on: parts.into(),
        })
    };
    let options =
        Player::BOTH.into_iter().flat_map(|own| Player::BOTH.map(|other| (own, other))).filter_map(working).collect();
    let rule = "xy = {xᴸy + xyᴸ − xᴸyᴸ, xᴿy + xyᴿ − xᴿyᴿ | xᴸy + xyᴿ − xᴸyᴿ, xᴿy + xyᴸ − xᴿyᴸ}";
    Unfolding { rule: rule.into(), forms: format!("{}, and {}", form(x), form(y)), options, endless: false }
}

/// Each option found gives more, from each positive option of x. The best so far are followed.
fn reciprocal(x: &Rational) -> Unfolding {
    let mut options =
        Vec::from([Working { side: Player::Left, formula: "0".into(), value: Rational::ZERO, rests_on: Vec::new() }]);
    let mut next = 0;
    while let Some(known) = options.get(next).cloned().filter(|_| options.len() < ROUNDS) {
        next += 1;
        for (own, a) in
            Player::BOTH.into_iter().filter_map(|own| Some((own, option(x, own).filter(|a| *a > Rational::ZERO)?)))
        {
            let (side, value) =
                (own.of([known.side.opponent(), known.side]), (Rational::ONE + (&a - x) * &known.value) / &a);
            if !options.iter().any(|other| other.side == side && side.of([other.value >= value, other.value <= value]))
            {
                let formula =
                    format!("(1 + ({} - {}) × {})/{}", factor(&a), factor(x), factor(&known.value), factor(&a));
                options.push(Working {
                    side,
                    formula,
                    value,
                    rests_on: (next == 1).then(|| format!("1/{}", factor(&a))).into_iter().collect(),
                });
            }
        }
    }
    let rule = "1/x has 0 on its left. Each option y of it, with each positive option a of x, gives another: (1 + (a − x)y)/a. It falls on y’s side if a > x, and opposite if a < x.";
    Unfolding { rule: rule.into(), forms: form(x), endless: next < options.len(), options }
}

/// The first edges of a real number's stalk, each with the value of the stalk up to it.
#[derive(Clone, Debug, PartialEq)]
pub struct Growth {
    pub edges: Vec<(Player, Rational)>,
    pub ends: bool,
}

impl Number {
    /// Where it lies, if it is a real number with no infinite or infinitesimal part.
    fn ordinary_value(&self, effort: &Effort) -> Option<Ball> {
        let series = self.as_real()?.series(effort).ok()?;
        let [term] = series.terms() else { return None };
        (term.exponent == Normal::default()).then(|| term.coefficient.clone())
    }

    /// The number on the path to this one that has `places + 1` binary places. It is `None` unless this is
    /// an ordinary real number, whose path is proved to get that far.
    pub fn ancestor(&self, places: u8, effort: &Effort) -> Option<Rational> {
        let (Ball { re, radius, .. }, width) = (self.ordinary_value(effort)?, power_of_two(-isize::from(places)));
        let (radius, low) = (radius?, Rational::from((&re / &width).floor()) * &width);
        // Every number strictly between two neighbouring multiples of the width descends from their midpoint.
        (low < &re - &radius && re + radius < &low + &width).then(|| low + width / Rational::from(2))
    }

    /// For a real number with no infinite or infinitesimal part. Every edge is proved.
    pub fn growth(&self, effort: &Effort) -> Option<Growth> {
        let value = self.ordinary_value(effort)?;
        let (mut edges, mut here, mut step) = (Vec::<(Player, Rational)>::new(), Rational::ZERO, Rational::ONE);
        loop {
            let gap = value.minus(&Ring::from_rational(here.clone()), effort).ok()?;
            let Some(sign) = gap.sign().filter(|_| edges.len() < EDGES_GROWN) else {
                return Some(Growth { edges, ends: gap.is_zero() });
            };
            let side = if sign.is_gt() { Player::Left } else { Player::Right };
            if step < Rational::ONE || edges.first().is_some_and(|(first, _)| *first != side) {
                step /= Rational::from(2);
            }
            here += &step * Rational::from(side.sign());
            edges.push((side, here.clone()));
        }
    }
}
