//! The conversion between sign sequences and normal forms, against the tree of numbers itself.

use coppice_surreal::{Effort, Formula, Item, Normal, Ordinal, Signs};
use coppice_values::{Player, Reader};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn number(text: &str) -> Normal {
    Formula::read(text).unwrap().number(&Effort::new()).unwrap().finite_sum().unwrap().clone()
}

fn ordinal(text: &str) -> Ordinal {
    Ordinal::read(&mut Reader::new(text).unwrap()).unwrap()
}

fn runs(most: usize) -> impl Strategy<Value = Signs> {
    let lengths = prop::sample::select(
        &["1", "1", "1", "2", "3", "w", "w", "w+1", "2w", "w^2", "w^2+w", "w^3", "w^w", "w^(w+1)"][..],
    );
    prop::collection::vec((prop::sample::select(&Player::BOTH[..]), lengths), 0..most).prop_map(|runs| {
        runs.into_iter().fold(Signs::default(), |signs, (owner, length)| signs.with(Item::Run(owner, ordinal(length))))
    })
}

fn stalks() -> impl Strategy<Value = (Signs, Normal)> {
    (runs(6), runs(4), any::<bool>(), runs(4)).prop_filter_map("endless", |(mut signs, body, repeats, rest)| {
        signs.append_copies(&body, &if repeats { Ordinal::omega() } else { 1.into() }).unwrap();
        signs.append(&rest);
        Some((signs.clone(), signs.value().ok()?))
    })
}

#[test]
fn known_numbers_have_their_stalks() {
    for (text, stalk) in [
        ("-25/16", "rrlrll"),
        ("1/3", "lr[rl]^w"),
        ("1/3+1/w", "lr[rl]^wl"),
        ("1+1/w", "llr^w"),
        ("w^(1/2)", "l^wr^(w^2)"),
        ("1/w+1/w^2", "lr^wlr^w"),
        ("w^w+2w+1", "l^(w^w+2*w+1)"),
        ("2w/3", "l^wr^w[l^wr^w]^w"),
    ] {
        assert_eq!(Signs::of(&number(text)).unwrap().to_string(), stalk);
    }
    assert!(Signs::of(&number("w^(1/3)")).unwrap_err().cause.contains("keep growing"));
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 1500, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn a_stalk_comes_back_from_its_value((signs, value) in stalks()) {
        let back = Signs::of(&value).unwrap();
        prop_assert_eq!((back.length(), back.value().unwrap()), (signs.length(), value));
        prop_assert!(back == signs || signs.items().iter().any(|item| matches!(item, Item::Repeat(_))));
    }

    #[test]
    fn a_number_comes_back_from_its_stalk(terms in prop::collection::vec((-9..10, 1..8, runs(4)), 0..4)) {
        let terms = terms.iter().map(|(top, bottom, exponent)| format!("+({top}/{bottom})*w^({})", exponent.value().unwrap().written().text));
        let value = number(&format!("0{}", terms.collect::<String>()));
        prop_assert_eq!(Signs::of(&value).unwrap().value().unwrap(), value);
    }

    #[test]
    fn cutting_an_edge_moves_the_value_against_its_owner((signs, value) in stalks(), path: [u8; 4]) {
        let mut stretch = signs.stretches().nth(usize::from(path[0]) % 6);
        for n in &path[1..] {
            stretch = stretch.map(|stretch| stretch.part(u64::from(n % 4)).unwrap_or(stretch));
        }
        if let Some(stretch) = stretch {
            let (kept, owner) = signs.split(&stretch.start).unwrap();
            prop_assert_eq!((kept.length(), stretch.as_edge().unwrap_or(owner)), (stretch.start, owner));
            prop_assert_eq!(value.cmp(&kept.value().unwrap()) as i64, owner.sign());
        }
    }

    #[test]
    fn the_simplest_number_is_where_two_paths_part((fork, value) in stalks(), low in runs(4), high in runs(4)) {
        let [low, high] = [(Player::Right, low), (Player::Left, high)].map(|(first, rest)| {
            let mut signs = fork.with(Item::Run(first, 1.into()));
            signs.append(&rest);
            signs.value().unwrap()
        });
        let between = |low: &Normal, high: &Normal| Normal::simplest_between(Some(low.clone()), Some(high.clone()), &Effort::new()).unwrap();
        prop_assert_eq!(between(&low, &high), value.clone());
        let child = |first| fork.with(Item::Run(first, 1.into())).value().unwrap();
        prop_assert!(child(Player::Left) >= high || between(&value, &high) == child(Player::Left));
    }
}
