//! Numbers as they are born: Conway's recursive definitions, one step at a time, and a real number's
//! stalk, one edge at a time.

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
        let Kind::Chain(first, rest) = &self.root.kind else { return None };
        let (last, others) = rest.split_last()?;
        let small = |number: Number| {
            number.finite_sum().ok()?.as_rational().filter(|x| {
                x.denominator().is_power_of_two() && x.numerator().bit_len() <= 8 && x.denominator().bit_len() <= 8
            })
        };
        let before = Node { at: first.at, kind: Kind::Chain(first.clone(), others.to_vec()) };
        let (x, y) = (small(self.constant(&before, effort).ok()?)?, small(self.constant(&last.2, effort).ok()?)?);
        match last.0 {
            Operator::Plus => Some(sum(&x, &y)),
            Operator::Minus => Some(sum(&x, &-y)),
            Operator::Times => Some(product(&x, &y)),
            Operator::Over if x == Rational::ONE && y > Rational::ZERO => Some(reciprocal(&y)),
            Operator::Over | Operator::Power => None,
        }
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
    /// For a real number with no infinite or infinitesimal part. Every edge is proved.
    pub fn growth(&self, effort: &Effort) -> Option<Growth> {
        let series = self.as_real()?.series(effort).ok()?;
        let [term] = series.terms() else { return None };
        (term.exponent == Normal::default()).then_some(())?;
        let (mut edges, mut here, mut step) = (Vec::<(Player, Rational)>::new(), Rational::ZERO, Rational::ONE);
        loop {
            let gap = term.coefficient.minus(&Ring::from_rational(here.clone()), effort).ok()?;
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
