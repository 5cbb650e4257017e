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
    /// A quotient that is not rounded, and so has to be whole.
    Ratio,
    /// The same, for a square root.
    Root,
    /// The first number times the square root of the second, rounded down.
    TimesRoot,
    Factorial,
    Fibonacci,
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
    /// A number that is known to be beyond 2^126, on one side of zero.
    #[error("this number is too large to work with exactly; the limit is 2^127")]
    Huge { is_negative: bool },
    #[error("this is not a whole number, and only sums, products and quotients are worked out exactly")]
    NotWhole,
    #[error("a negative number has no factorial and no place among the Fibonacci numbers")]
    NegativeIndex,
    #[error("this number is too large to factor; the limit is 2^64")]
    TooLargeToFactor,
}

impl From<Undefined> for Fault {
    fn from(cause: Undefined) -> Self {
        match cause {
            Undefined::Overflow | Undefined::Huge { .. } | Undefined::TooLargeToFactor => Self::limit(cause),
            _ => Self::input(cause),
        }
    }
}

const HUGE: Undefined = Undefined::Huge { is_negative: false };

impl Operation {
    /// The result where an operand has no value. If it is only too large to hold, and the other is small, it can still be
    /// compared, added to and multiplied.
    pub(crate) fn apply_to_undefined(self, operands: [Result<i128, Undefined>; 2]) -> Result<i128, Undefined> {
        const SMALL: u128 = 1 << 100;
        const STAND_IN: i128 = 1 << 120;
        let ([Ok(small), Err(Undefined::Huge { is_negative })] | [Err(Undefined::Huge { is_negative }), Ok(small)]) =
            operands
        else {
            let is_plain = |cause: &Undefined| !matches!(cause, Undefined::Huge { .. });
            return Err(operands.into_iter().filter_map(Result::err).find(is_plain).unwrap_or(Undefined::Overflow));
        };
        let [a, b] = operands.map(|operand| operand.unwrap_or(if is_negative { -STAND_IN } else { STAND_IN }));
        let result = match self {
            _ if small.unsigned_abs() >= SMALL => return Err(Undefined::Overflow),
            Self::Multiply => a.signum() * b.signum() * STAND_IN,
            Self::Add
            | Self::Subtract
            | Self::Min
            | Self::Max
            | Self::Equal
            | Self::Unequal
            | Self::AtMost
            | Self::AtLeast
            | Self::Less
            | Self::Greater => self.apply(a, b)?,
            _ => return Err(Undefined::Overflow),
        };
        if result.unsigned_abs() < SMALL { Ok(result) } else { Err(Undefined::Huge { is_negative: result < 0 }) }
    }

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
            Self::Divide | Self::Ratio | Self::Remainder if b == 0 => return Err(Undefined::DivisionByZero),
            Self::Power if b < 0 => return Err(Undefined::NegativePower),
            Self::CeilLog2 | Self::FloorLog2 if a < 1 => return Err(Undefined::NoLogarithm),
            Self::Isqrt | Self::Root if a < 0 => return Err(Undefined::NegativeRoot),
            Self::TimesRoot if b < 0 => return Err(Undefined::NegativeRoot),
            Self::Factorial | Self::Fibonacci if a < 0 => return Err(Undefined::NegativeIndex),
            Self::Ratio if a.checked_rem(b).is_some_and(|left| left != 0) => return Err(Undefined::NotWhole),
            Self::Root if a.isqrt().pow(2) != a => return Err(Undefined::NotWhole),
            Self::Ratio => a.checked_div(b),
            Self::TimesRoot => a
                .checked_mul(a)
                .and_then(|square| square.checked_mul(b))
                .map(|square| if a < 0 && square > 0 { -(square - 1).isqrt() - 1 } else { square.isqrt() }),
            Self::Factorial => return (1..=a).try_fold(1, i128::checked_mul).ok_or(HUGE),
            Self::Fibonacci => {
                return (0..a)
                    .try_fold((1, 0), |(before, last): (i128, i128), _| Some((last, last.checked_add(before)?)))
                    .map(|(_, last)| last)
                    .ok_or(HUGE);
            }
            Self::Power if a.unsigned_abs() > 1 => {
                return b
                    .try_into()
                    .ok()
                    .and_then(|b| a.checked_pow(b))
                    .ok_or(Undefined::Huge { is_negative: a < 0 && b % 2 == 1 });
            }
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
            Self::Isqrt | Self::Root => Some(a.isqrt()),
            Self::Popcount => Some(a.count_ones().into()),
            Self::IsPrime => Some(is_prime(a.max(0).try_into().map_err(|_| Undefined::TooLargeToFactor)?).into()),
        };
        result.ok_or(Undefined::Overflow)
    }
}
