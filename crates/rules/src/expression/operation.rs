//! What each operator and function does.

use crate::primes::{gcd, is_prime};
use coppice_values::Fault;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operation {
    Implies,
    Or,
    And,
    Equal,
    Unequal,
    AtMost,
    AtLeast,
    Less,
    Greater,
    Xor,
    Add,
    Subtract,
    Multiply,
    /// The Euclidean quotient, whose remainder is never negative.
    Divide,
    Remainder,
    Power,
    Gcd,
    Min,
    Max,
    BitAnd,
    BitOr,
    Abs,
    CeilLog2,
    FloorLog2,
    Isqrt,
    Popcount,
    IsPrime,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Undefined {
    #[error("this divides by zero")]
    DivisionByZero,
    #[error("this power is negative")]
    NegativePower,
    #[error("only a positive number has a logarithm")]
    NoLogarithm,
    #[error("a negative number has no square root")]
    NegativeRoot,
    #[error("the binary digits of a negative number cannot be counted")]
    NegativeBits,
    #[error("this asks for the Grundy value of a position that does not exist")]
    NoSuchPosition,
    #[error("this number is too large to work with exactly; the limit is 2^127")]
    Overflow,
    #[error("this number is too large to factor; the limit is 2^64")]
    TooLargeToFactor,
}

impl From<Undefined> for Fault {
    fn from(cause: Undefined) -> Self {
        match cause {
            Undefined::Overflow | Undefined::TooLargeToFactor => Self::limit(cause),
            _ => Self::input(cause),
        }
    }
}

impl Operation {
    /// The result, if the first operand decides it. The second is then not evaluated.
    pub(crate) fn settled_by(self, first: i128) -> Option<i128> {
        match (self, first) {
            (Self::And, 0) => Some(0),
            (Self::Or, 1) | (Self::Implies, 0) => Some(1),
            _ => None,
        }
    }

    pub fn apply(self, a: i128, b: i128) -> Result<i128, Undefined> {
        // WebAssembly has no wide multiplication or division, and imitating them is slow.
        let narrow = || i32::try_from(a).ok().zip(i32::try_from(b).ok()).map(|(a, b)| (i64::from(a), i64::from(b)));
        let result = match self {
            Self::Divide | Self::Remainder if b == 0 => return Err(Undefined::DivisionByZero),
            Self::Power if b < 0 => return Err(Undefined::NegativePower),
            Self::CeilLog2 | Self::FloorLog2 if a < 1 => return Err(Undefined::NoLogarithm),
            Self::Isqrt if a < 0 => return Err(Undefined::NegativeRoot),
            Self::Popcount if a < 0 => return Err(Undefined::NegativeBits),
            Self::Implies => Some((1 - a) | b),
            Self::Or | Self::BitOr => Some(a | b),
            Self::And | Self::BitAnd => Some(a & b),
            Self::Equal => Some((a == b).into()),
            Self::Unequal => Some((a != b).into()),
            Self::AtMost => Some((a <= b).into()),
            Self::AtLeast => Some((a >= b).into()),
            Self::Less => Some((a < b).into()),
            Self::Greater => Some((a > b).into()),
            Self::Xor => Some(a ^ b),
            Self::Add => a.checked_add(b),
            Self::Subtract => a.checked_sub(b),
            Self::Multiply => narrow().map_or_else(|| a.checked_mul(b), |(a, b)| Some((a * b).into())),
            Self::Divide => narrow().map_or_else(|| a.checked_div_euclid(b), |(a, b)| Some(a.div_euclid(b).into())),
            Self::Remainder => narrow().map_or_else(|| a.checked_rem_euclid(b), |(a, b)| Some(a.rem_euclid(b).into())),
            Self::Power => b.try_into().ok().and_then(|b| a.checked_pow(b)),
            Self::Gcd => match narrow() {
                Some((a, b)) => Some(gcd(a.unsigned_abs() as u32, b.unsigned_abs() as u32).into()),
                None => gcd(a.unsigned_abs(), b.unsigned_abs()).try_into().ok(),
            },
            Self::Min => Some(a.min(b)),
            Self::Max => Some(a.max(b)),
            Self::Abs => a.checked_abs(),
            Self::CeilLog2 => Some((i128::BITS - (a - 1).leading_zeros()).into()),
            Self::FloorLog2 => Some(a.ilog2().into()),
            Self::Isqrt => Some(a.isqrt()),
            Self::Popcount => Some(a.count_ones().into()),
            Self::IsPrime => Some(is_prime(a.max(0).try_into().map_err(|_| Undefined::TooLargeToFactor)?).into()),
        };
        result.ok_or(Undefined::Overflow)
    }
}
