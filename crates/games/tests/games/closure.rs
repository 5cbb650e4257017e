use crate::definition::seeded;
use coppice_games::Study;
use coppice_games::claims::{Claim, Family};
use coppice_games::closure::{Integer, Membership, Operation, Set, rounds};
use coppice_values::{Fault, FaultKind};
use proptest::prelude::*;

proptest! {
    #![proptest_config(seeded(80))]

    #[test]
    fn membership_and_gaps_match_closing_the_set(generators in prop::collection::vec(-4..14i64, 1..4), mirrored: bool, subtracts in prop::bool::weighted(0.2)) {
        let generators: Vec<_> = generators.iter().map(|g| if mirrored { -g } else { *g }).collect();
        let (study, operation) = (Study::unlimited(), if subtracts { Operation::Subtract } else { Operation::Add });
        let (set, members) = (Set::read(operation, &format!("{generators:?}")).unwrap(), rounds(operation, &generators, -170..=170));
        let closure = study.finish(set.closure(&study)).unwrap();
        let mut gaps = Vec::new();
        for n in -170..=170i64 {
            let membership = study.finish(set.membership(&n.into(), &study)).unwrap();
            assert_eq!(matches!(membership, Membership::Made(_)), members.contains_key(&n), "{generators:?} {n}");
            gaps.extend(matches!(membership, Membership::Gap { .. }).then_some(n));
            if let Membership::Made(counts) = membership {
                assert_eq!(counts.iter().zip(set.generators()).fold(Integer::ZERO, |sum, (count, g)| sum + count * g), n.into());
                assert!(subtracts || (counts.iter().all(|count| *count >= Integer::ZERO) && counts.iter().any(|count| !count.is_zero())));
            }
        }
        assert_eq!((closure.gap_count, closure.largest_gap), (gaps.len().into(), gaps.into_iter().max_by_key(|gap| gap.abs()).map(Integer::from)));
    }
}

#[test]
fn the_other_generators_may_be_of_any_size() {
    let (study, large) = (Study::unlimited(), Integer::from(10).pow(60) + Integer::ONE);
    let closure = study.finish(Set::read(Operation::Add, &format!("1000, {large}")).unwrap().closure(&study)).unwrap();
    assert_eq!(closure.largest_gap, Some(large * 999 - Integer::from(1000)));
}

fn refute(family: &str, claim: &str, up_to: u64) -> Result<(Option<String>, u64), Fault> {
    let (study, family) = (Study::unlimited(), Family::read(family)?);
    let (failure, checked) =
        study.finish(Claim::read(family, claim, up_to)?.refute(0..=family.last_sum(up_to), &study))?;
    Ok((failure.map(|trial| family.name(trial.case)), checked))
}

#[test]
fn claims_are_read_by_their_precedence_and_tried_in_order() {
    for (family, claim, up_to, failure, checked) in [
        ("subdivvy", "0 ≤ MinTurns − ceil_log2(n) < 1", 99, Some("7"), 6),
        ("subdivvy", "not n = 3 and 2^3^2 = 512 or -2^2 = -4", 9, None, 8),
        ("subdivvy", "n > 5 implies 10 / (n - 5) >= 0", 9, None, 8),
        ("subdivvy", "1 xor 2 + 1 = 2 iff max(1, n, 2) = n", 9, None, 8),
        ("rectangle", "x + y + z < 6", 2, Some("rectangle 2,2,2"), 27),
        ("pairs", "gcd(a, b) = 1 and a > 1 implies largestgap = a*b - a - b", 10, None, 45),
    ] {
        let found = refute(family, claim, up_to).unwrap();
        assert_eq!(found, (failure.map(String::from), checked), "{claim}");
    }
}

#[test]
fn mistakes_and_overflow_are_pointed_at() {
    for (claim, kind, offset, cause) in [
        ("n + turns = 1", FaultKind::Input, 4, "you can use n, grundy, minturns, greedyturns, losing"),
        ("n and n > 1", FaultKind::Input, 0, "a statement"),
        ("n 2 > 1", FaultKind::Input, 2, "“2”"),
        ("1 mod (n - 4) >= 0", FaultKind::Input, 2, "in the case 4"),
        ("n^n > 0", FaultKind::Limit, 1, "in the case 27"),
    ] {
        let fault = refute("subdivvy", claim, 99).unwrap_err();
        assert!((fault.kind, fault.offset) == (kind, Some(offset)) && fault.cause.contains(cause), "{claim}: {fault}");
    }
}
