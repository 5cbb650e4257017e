//! Factoring below 2^64: Miller and Rabin's test, and Pollard's rho.
//!
//! The `machine-factor` crate does this faster, but exports C symbols, so its code and tables land
//! in every WebAssembly module whether called or not.

use alloc::vec;
use alloc::vec::Vec;

/// No composite number below 2^64 passes the test to all these bases (Sorenson and Webster).
const SMALL_PRIMES: [u64; 12] = [2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37];

fn times(a: u64, b: u64, modulus: u64) -> u64 {
    (u128::from(a) * u128::from(b) % u128::from(modulus)) as u64
}

pub(crate) fn gcd<N: Copy + PartialEq + Default + core::ops::Rem<Output = N>>(a: N, b: N) -> N {
    if b == N::default() { a } else { gcd(b, a % b) }
}

/// Numbers below this are looked up in a sieve, since rules may test millions of them.
const SIEVED: u64 = 1 << 15;

/// Bit i is set if 2i + 1 is not a prime.
static COMPOSITES: [u8; SIEVED as usize / 16] = {
    let mut bits = [0; SIEVED as usize / 16];
    bits[0] = 1;
    let mut factor = 3;
    while factor * factor < SIEVED as usize {
        let mut multiple = factor * factor;
        while multiple < SIEVED as usize {
            bits[multiple / 16] |= 1 << (multiple / 2 % 8);
            multiple += 2 * factor;
        }
        factor += 2;
    }
    bits
};

/// About how many ordinary operations it takes to test a number of that size for being prime.
pub(crate) fn work_of_testing(n: i128) -> usize {
    match n {
        _ if n < SIEVED.into() => 0,
        ..0x100_0000 => 10,
        _ => 300,
    }
}

/// The same, for finding its divisors.
pub(crate) fn work_of_factoring(n: i128) -> usize {
    30 * n.max(0).isqrt().isqrt() as usize + 4 * work_of_testing(n)
}

pub fn is_prime(n: u64) -> bool {
    match n {
        _ if n.is_multiple_of(2) => n == 2,
        ..SIEVED => COMPOSITES[n as usize / 16] >> (n / 2 % 8) & 1 == 0,
        _ => least_factor_by_trial(n).map_or_else(|| passes_miller_rabin(n), |factor| factor == n),
    }
}

/// The least prime factor of an odd number above 1, unless the number is too large for trial division to be quick.
fn least_factor_by_trial(n: u64) -> Option<u64> {
    let n = u32::try_from(n).ok().filter(|&n| n < 1 << 24)?;
    let mut factors = (3..).step_by(2).take_while(|factor| factor * factor <= n);
    Some(factors.find(|&factor| n.is_multiple_of(factor)).unwrap_or(n).into())
}

/// For an odd number above the small primes.
fn passes_miller_rabin(n: u64) -> bool {
    let twos = (n - 1).trailing_zeros();
    let passes = |&base: &u64| {
        let odd = (n - 1) >> twos;
        let power = (0..=odd.ilog2())
            .rev()
            .fold(1, |power, bit| times(times(power, power, n), if odd >> bit & 1 == 1 { base } else { 1 }, n));
        power == 1
            || core::iter::successors(Some(power), |&power| Some(times(power, power, n)))
                .take(twos as usize)
                .any(|power| power == n - 1)
    };
    SMALL_PRIMES.iter().all(passes)
}

/// A proper factor of a composite number with no small prime factor.
fn split(n: u64) -> u64 {
    let attempt = |shift: u64| {
        let step = |x: u64| ((u128::from(x) * u128::from(x) + u128::from(shift)) % u128::from(n)) as u64;
        let (mut slow, mut fast) = (2, 2);
        // One gcd serves a batch of differences. A batch ends early rather than reach 0.
        loop {
            let mut product = 1;
            for _ in 0..32 {
                (slow, fast) = (step(slow), step(step(fast)));
                match times(product, slow.abs_diff(fast), n) {
                    0 => return Some(gcd(n, product)).filter(|&factor| factor > 1),
                    next => product = next,
                }
            }
            if let factor @ 2.. = gcd(n, product) {
                return Some(factor);
            }
        }
    };
    (1..).find_map(attempt).unwrap_or(n)
}

/// The prime factors of a positive number, smallest first, with repeats.
pub fn prime_factors(mut n: u64) -> Vec<u64> {
    let mut primes = Vec::new();
    for prime in SMALL_PRIMES {
        while n > 0 && n.is_multiple_of(prime) {
            primes.push(prime);
            n /= prime;
        }
    }
    let mut open = vec![n];
    while let Some(n) = open.pop().filter(|&n| n > 1) {
        if is_prime(n) {
            primes.push(n);
        } else {
            let factor = least_factor_by_trial(n).unwrap_or_else(|| split(n));
            open.extend([factor, n / factor]);
        }
    }
    primes.sort_unstable();
    primes
}

/// The divisors of a number, smallest first, the number itself included. 0 is given none.
pub fn divisors(n: u64) -> Vec<u64> {
    let mut divisors = Vec::from_iter((n > 0).then_some(1));
    for same in prime_factors(n).chunk_by(|a, b| a == b) {
        for index in 0..divisors.len() * same.len() {
            divisors.push(divisors[index] * same[0]);
        }
    }
    divisors.sort_unstable();
    divisors
}
