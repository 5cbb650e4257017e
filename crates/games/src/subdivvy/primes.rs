//! Factoring below 2^64: Miller and Rabin's test, and Pollard's rho.
//!
//! The `machine-factor` crate does this faster, but exports C symbols, so its code and tables land
//! in every WebAssembly module whether called or not: 8 KB gzipped in each.

use alloc::vec;
use alloc::vec::Vec;

/// No composite number below 2^64 passes the test to all these bases (Sorenson and Webster).
const SMALL_PRIMES: [u64; 12] = [2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37];

fn times(a: u64, b: u64, modulus: u64) -> u64 {
    (u128::from(a) * u128::from(b) % u128::from(modulus)) as u64
}

fn gcd(a: u64, b: u64) -> u64 {
    if b == 0 { a } else { gcd(b, a % b) }
}

/// For a number with no small prime factor.
fn is_prime(n: u64) -> bool {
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
pub(super) fn prime_factors(mut n: u64) -> Vec<u64> {
    let mut primes = Vec::new();
    for prime in SMALL_PRIMES {
        while n.is_multiple_of(prime) {
            primes.push(prime);
            n /= prime;
        }
    }
    let mut open = vec![n];
    while let Some(n) = open.pop().filter(|&n| n > 1) {
        if is_prime(n) {
            primes.push(n);
        } else {
            let factor = split(n);
            open.extend([factor, n / factor]);
        }
    }
    primes.sort_unstable();
    primes
}
