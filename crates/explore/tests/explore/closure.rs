use coppice_explore::closure::{Integer, Membership, Operation, Set, rounds};
use coppice_solver::Study;
use coppice_testing::seeded;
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
