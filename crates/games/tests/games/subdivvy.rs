use coppice_games::subdivvy::{SubDivvy, ceil_log2};
use coppice_solver::{Game, Study};
use coppice_testing::{assert_refused, assert_solved_as_defined, seeded};
use coppice_values::{FaultKind, Player};
use proptest::prelude::*;

fn start(n: u64) -> SubDivvy {
    SubDivvy::new(n).unwrap()
}

#[test]
fn small_numbers_are_as_defined() {
    (1..130).for_each(|n| assert_solved_as_defined(&start(n)));
    let (study, mut fewest) = (Study::unlimited(), vec![0, 0]);
    for n in 2..3000u64 {
        let divisors: Vec<_> = (1..n).filter(|&divisor| n.is_multiple_of(divisor)).collect();
        fewest.push(divisors.iter().map(|divisor| 1 + fewest[(n - divisor) as usize]).min().unwrap());
        let lengths = study.finish(start(n).lengths(&study)).unwrap();
        assert_eq!((lengths.at_least, lengths.shortest.len() - 1), (fewest[n as usize], fewest[n as usize]));
        assert_eq!((lengths.greedy[1], start(n).divisors()), (n - divisors.last().unwrap(), divisors));
        assert_eq!(lengths.greedy.len() > lengths.shortest.len() && n <= 33, n == 33);
    }
}

#[test]
fn hard_numbers_are_factored() {
    for (n, moves) in [
        (u64::MAX, 127),
        (18401055938125660800, 184_319),
        (4294967291 * 4294967291, 2),
        (2642239u64.pow(3), 3),
        (1 << 63, 63),
        (3825123056546413051, 7),
        (18446744073709551557, 1),
        (41u64.pow(11), 11),
    ] {
        assert_eq!(start(n).divisors().len(), moves, "{n}");
    }
}

proptest! {
    #![proptest_config(seeded(8))]

    #[test]
    fn bounds_come_with_legal_games(n in 1_000_001..=u64::MAX) {
        let study = Study::unlimited();
        let lengths = study.finish(start(n).lengths(&study)).unwrap();
        prop_assert_eq!(lengths.at_least, ceil_log2(n) as usize);
        prop_assert!(lengths.at_least < lengths.shortest.len() && lengths.shortest.len() <= lengths.greedy.len());
        prop_assert!(lengths.shortest.windows(2).all(|step| start(step[0]).allows(Player::Left, step[0] - step[1])));
    }
}

#[test]
fn text_is_read_as_people_type_it() {
    for typed in ["1000000", " 1,000,000\r\n", "1 000 000", "1\u{202f}000\u{202f}000", "1_000_000"] {
        assert_eq!(SubDivvy::read(typed), Ok(start(1_000_000)));
    }
    assert_refused(
        SubDivvy::read,
        FaultKind::Input,
        &[
            ("0", 0, "1 or more"),
            ("−4", 0, "1 or more"),
            ("", 0, "1 or more"),
            ("1.000", 1, "“.”"),
            ("2,5", 1, "“,”"),
            ("12 34", 3, "“3”"),
        ],
    );
    assert_refused(SubDivvy::read, FaultKind::Limit, &[("18446744073709551616", 0, "2^64")]);
}

#[test]
fn factors_agree_with_trial_division() {
    let mut rng = fastrand::Rng::with_seed(1);
    for n in (1..20_000).chain(std::iter::repeat_with(|| rng.u64(1..1 << 36)).take(300)) {
        let factors = start(n).factors();
        assert_eq!(factors.iter().map(|&(prime, power)| prime.pow(power.into())).product::<u64>(), n);
        assert!(factors.iter().all(|&(prime, _)| (2..=prime.isqrt()).all(|trial| prime % trial != 0)), "{n}");
    }
}
