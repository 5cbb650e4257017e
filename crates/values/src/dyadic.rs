//! Fractions whose denominator is a power of two: the numbers that finite games are worth.

use crate::{Fault, Player};
use core::cmp::Ordering;
use core::fmt;
use core::ops::{Add, Neg, Sub};
use core::str::FromStr;
use dashu_int::ops::BitTest;
use dashu_int::{IBig, UBig};

/// `numerator / 2^exponent`, in lowest terms and of any size.
///
/// ```
/// use coppice_values::Dyadic;
///
/// let (low, high) = (Dyadic::new(1, 2), Dyadic::from(1));
/// assert_eq!(Dyadic::simplest(Some(&low), Some(&high)).to_string(), "1/2");
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Dyadic {
    numerator: IBig,
    exponent: usize,
}

impl Dyadic {
    pub const ZERO: Self = Self { numerator: IBig::ZERO, exponent: 0 };

    /// The longest fraction, in bits, that an ordinal sum may make out of a short text.
    const MAX_HALVINGS: usize = 1 << 21;

    pub fn new(numerator: impl Into<IBig>, exponent: usize) -> Self {
        let numerator = numerator.into();
        let twos = numerator.trailing_zeros().map_or(exponent, |twos| twos.min(exponent));
        Self { numerator: numerator >> twos, exponent: exponent - twos }
    }

    /// `numerator / denominator`, if that is dyadic.
    pub fn ratio(numerator: IBig, denominator: UBig) -> Option<Self> {
        let twos = denominator.trailing_zeros()?;
        let odd = IBig::from(denominator >> twos);
        let quotient = &numerator / &odd;
        (&quotient * odd == numerator).then(|| Self::new(quotient, twos))
    }

    /// The non-negative number whose numerator has these bytes, least significant first.
    pub fn from_le_bytes(numerator: &[u8], exponent: usize) -> Self {
        Self::new(UBig::from_le_bytes(numerator), exponent)
    }

    /// The binary digits of what the number exceeds its floor by, least significant first.
    pub fn fraction_bits(&self) -> impl Iterator<Item = bool> {
        let fraction = &self.numerator - (self.floor() << self.exponent);
        (0..self.exponent).map(move |i| fraction.bit(i))
    }

    pub fn numerator(&self) -> &IBig {
        &self.numerator
    }

    pub fn exponent(&self) -> usize {
        self.exponent
    }

    pub fn is_zero(&self) -> bool {
        self.numerator.is_zero()
    }

    pub fn floor(&self) -> IBig {
        &self.numerator >> self.exponent
    }

    /// A machine number that keeps order: if one is less than another, so is the number it came from.
    pub(crate) fn rough(&self) -> i32 {
        let scaled = if self.exponent > 20 { &self.numerator >> (self.exponent - 20) } else { self.scaled(20) };
        scaled.try_into().unwrap_or(if *self < Self::ZERO { i32::MIN } else { i32::MAX })
    }

    /// About how many times `whole` the number is, for drawing. It is accurate to a millionth, if the number is no
    /// more than a thousand times as large.
    pub fn share_of(&self, whole: &Self) -> f64 {
        let exponent = self.exponent.max(whole.exponent);
        let [own, whole] = [self, whole].map(|number| number.scaled(exponent));
        let bits = whole.bit_len();
        f64::from(Self::new(own, bits).rough()) / f64::from(Self::new(whole, bits).rough())
    }

    /// The player whom the number favours.
    pub fn favours(&self) -> Option<Player> {
        match self.numerator.cmp(&IBig::ZERO) {
            Ordering::Greater => Some(Player::Left),
            Ordering::Less => Some(Player::Right),
            Ordering::Equal => None,
        }
    }

    pub fn abs(&self) -> Self {
        if self.favours() == Some(Player::Right) { -self } else { self.clone() }
    }

    /// The length of the numerator in bits.
    pub fn bits(&self) -> usize {
        self.numerator.bit_len()
    }

    /// The player's one option in the canonical form. An integer has one only for its owner.
    pub fn option(&self, player: Player) -> Option<Self> {
        (self.exponent > 0 || self.favours() == Some(player))
            .then(|| Self::new(&self.numerator - IBig::from(player.sign()), self.exponent))
    }

    /// The earliest-born number strictly between the bounds, where `low < high`.
    pub fn simplest(low: Option<&Self>, high: Option<&Self>) -> Self {
        if let Some(high) = high.filter(|high| **high <= Self::ZERO) {
            return -&Self::simplest(Some(&-high), low.map(Neg::neg).as_ref());
        }
        let Some(low) = low.filter(|low| **low >= Self::ZERO) else {
            return Self::ZERO;
        };
        let next_integer = Self::new(low.floor() + IBig::ONE, 0);
        let Some(high) = high.filter(|high| **high <= next_integer) else {
            return next_integer;
        };
        // On a grid fine enough to have a point in the gap, the simplest point has the most
        // trailing zeros: the bits that the ends share, then a one.
        let exponent = low.exponent.max(high.exponent) + 1;
        let last = high.scaled(exponent) - IBig::ONE;
        let zeros = (low.scaled(exponent) ^ &last).bit_len().saturating_sub(1);
        Self::new((last >> zeros) << zeros, exponent)
    }

    /// The ordinal sum `self : top` of canonical forms, whose stalk is `top`'s standing on this
    /// one's. `None` if the fraction would be absurdly long.
    pub fn ordinal_sum(&self, top: &Self) -> Option<Self> {
        if top.favours() == Some(Player::Right) {
            return Some(-&(-self).ordinal_sum(&-top)?);
        }
        if self.option(Player::Right).is_none() {
            return Some(self + top);
        }
        // Each whole move of `top` closes half of what is left of the gap up to Right's option.
        let halvings = usize::try_from(top.floor()).ok().filter(|&n| n <= Self::MAX_HALVINGS)?;
        let left_over = top - &Self::new(halvings + 2, 0);
        let exponent = left_over.exponent + halvings + 1 + self.exponent;
        Some(&self.option(Player::Right)? + &Self::new(left_over.numerator, exponent))
    }

    fn scaled(&self, exponent: usize) -> IBig {
        &self.numerator << (exponent - self.exponent)
    }
}

impl From<i64> for Dyadic {
    fn from(integer: i64) -> Self {
        Self { numerator: integer.into(), exponent: 0 }
    }
}

/// Reads only what `Display` writes. What a person has typed is read as an [`Expression`](crate::Expression).
impl FromStr for Dyadic {
    type Err = Fault;

    fn from_str(text: &str) -> Result<Self, Fault> {
        let (top, bottom) = text.split_once('/').unwrap_or((text, "1"));
        let number = top.parse().ok().zip(bottom.parse().ok()).and_then(|(top, bottom)| Self::ratio(top, bottom));
        number.ok_or_else(|| Fault::input("this is not a fraction whose denominator is a power of two"))
    }
}

impl Ord for Dyadic {
    fn cmp(&self, other: &Self) -> Ordering {
        match self.exponent.cmp(&other.exponent) {
            Ordering::Equal => self.numerator.cmp(&other.numerator),
            Ordering::Less => self.scaled(other.exponent).cmp(&other.numerator),
            Ordering::Greater => self.numerator.cmp(&other.scaled(self.exponent)),
        }
    }
}

impl PartialOrd for Dyadic {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl Add for &Dyadic {
    type Output = Dyadic;

    fn add(self, other: Self) -> Dyadic {
        let exponent = self.exponent.max(other.exponent);
        Dyadic::new(self.scaled(exponent) + other.scaled(exponent), exponent)
    }
}

impl Sub for &Dyadic {
    type Output = Dyadic;

    fn sub(self, other: Self) -> Dyadic {
        self + &-other
    }
}

impl Neg for &Dyadic {
    type Output = Dyadic;

    fn neg(self) -> Dyadic {
        Dyadic { numerator: -&self.numerator, exponent: self.exponent }
    }
}

impl fmt::Display for Dyadic {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.exponent {
            0 => write!(f, "{}", self.numerator),
            exponent => write!(f, "{}/{}", self.numerator, UBig::ONE << exponent),
        }
    }
}
