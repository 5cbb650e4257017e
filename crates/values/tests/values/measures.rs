//! Temperatures, atomic weights, birthdays, short names and simplification, against their definitions and laws.

use coppice_values::{
    Arena, AtomicWeights, Birthdays, Cooling, Dyadic, Expression, Meter, Options, Player, Thermograph, Thermographs,
    Typeset, Value,
};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn evaluate(arena: &mut Arena, text: &str) -> Value {
    let mut expression = Expression::read(text).unwrap_or_else(|fault| panic!("{text}: {fault}"));
    expression.evaluate(arena, &mut Meter::unlimited()).unwrap()
}

fn thermograph(arena: &mut Arena, value: Value) -> Thermograph {
    Thermographs::default().of(value, arena, &mut Meter::unlimited()).unwrap().clone()
}

fn weight(arena: &mut Arena, text: &str) -> Option<Value> {
    let value = evaluate(arena, text);
    AtomicWeights::default().beside_number(value, arena, &mut Meter::unlimited()).unwrap()
}

fn forms(leaves: &'static [&'static str]) -> impl Strategy<Value = String> {
    prop::sample::select(leaves).prop_map(String::from).prop_recursive(3, 14, 3, |inner| {
        let side = || prop::collection::vec(inner.clone(), 1..3);
        (side(), side()).prop_map(|(left, right)| format!("{{{}|{}}}", left.join(","), right.join(",")))
    })
}

fn games() -> impl Strategy<Value = String> {
    forms(&["0", "0", "1", "-1", "3", "-4", "1/2", "-5/4", "*", "^", "2*", "v*", "{5|1}", "{-1|-6}", "+-2"])
}

fn all_small_games() -> impl Strategy<Value = String> {
    forms(&["0", "0", "*", "*2", "^", "v", "^*", "v*", "^3", "v4*", "^2*3"])
}

/// Cooling by its definition: if a smaller tax leaves the game within an infinitesimal of a number, it is that number.
fn cooled_by_definition(arena: &mut Arena, value: Value, sixty_fourths: i64) -> Value {
    let meter = &mut Meter::unlimited();
    if arena.as_number(value).is_some() {
        return value;
    }
    let temperature = thermograph(arena, value).temperature;
    let tax = Dyadic::new(sixty_fourths, 6);
    let mut options = Options::clone(&arena.options(value).unwrap());
    if tax > temperature {
        let mean = thermograph(arena, value).mean;
        return arena.number(mean);
    }
    for player in Player::BOTH {
        for option in options.of_mut(player) {
            let payment = arena.number(player.of([-&tax, tax.clone()]));
            let cooled = cooled_by_definition(arena, *option, sixty_fourths);
            *option = arena.sum(cooled, payment, meter).unwrap();
        }
    }
    arena.game(&options, meter).unwrap()
}

fn depth(arena: &mut Arena, value: Value) -> i64 {
    let options = arena.options(value).unwrap();
    options.left.iter().chain(&options.right).map(|&option| 1 + depth(arena, option)).max().unwrap_or(0)
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 300, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn means_add_and_a_sum_is_no_hotter_than_its_parts(a in games(), b in games()) {
        let arena = &mut Arena::new();
        let [a, b, sum] = [&a, &b, &format!("{a} + {b}")].map(|text| {
            let value = evaluate(arena, text);
            thermograph(arena, value)
        });
        prop_assert_eq!(sum.mean, &a.mean + &b.mean);
        prop_assert!(sum.temperature <= a.temperature.max(b.temperature));
    }

    #[test]
    fn the_walls_are_the_stops_of_the_cooled_game_and_meet_at_the_temperature(game in games(), step in 0..24i64) {
        let (arena, tax) = (&mut Arena::new(), Dyadic::new(step * 11, 6));
        let value = evaluate(arena, &game);
        let (graph, cooled) = (thermograph(arena, value), cooled_by_definition(arena, value, step * 11));
        prop_assert_eq!(Cooling::by(tax.clone()).of(value, arena, &mut Meter::unlimited()), Ok(cooled));
        for player in Player::BOTH {
            prop_assert_eq!(&graph.walls[player as usize].at(&tax), arena.stop(cooled, player));
        }
        prop_assert_eq!(arena.as_number(cooled).is_some(), tax > graph.temperature);
        prop_assert_eq!(graph.walls[0].at(&tax) == graph.walls[1].at(&tax), tax >= graph.temperature);
    }

    #[test]
    fn atomic_weights_add_and_two_ahead_wins(a in all_small_games(), b in all_small_games()) {
        let (arena, meter) = (&mut Arena::new(), &mut Meter::unlimited());
        let [first, second, sum] = [&a, &b, &format!("{a} + {b} - 3/2")].map(|text| weight(arena, text).unwrap());
        prop_assert_eq!(arena.sum(first, second, meter), Ok(sum));
        let (two, value) = (arena.number(2.into()), evaluate(arena, &a));
        prop_assert!(!arena.at_most(two, first, meter).unwrap() || arena.at_most(Value::ZERO, value, meter).unwrap());
    }

    #[test]
    fn a_birthday_is_the_depth_of_the_form(game in games(), ups in -4..5i64, star in 0..5u64, eighths in -20..20i64) {
        let arena = &mut Arena::new();
        for text in [game, format!("{eighths}/8 + {ups}·^ + *{star}")] {
            let value = evaluate(arena, &text);
            let birthday = Birthdays::default().of(value, arena, &mut Meter::unlimited());
            prop_assert_eq!(birthday, Ok(depth(arena, value).into()), "{}", text);
        }
    }

    #[test]
    fn names_read_back_in_every_setting(
        game in prop_oneof![games(), all_small_games(), forms(&["0", "Tiny(2)", "-3Miny({2|1/2})", "^<3>*", "1v[2]", "+-{1,1*}"])],
    ) {
        let arena = &mut Arena::new();
        let value = evaluate(arena, &game);
        let name = arena.name(value, usize::MAX).unwrap();
        let Typeset { unicode, latex, .. } = Typeset::new(&name);
        for text in [name, unicode, latex] {
            prop_assert_eq!(evaluate(arena, &text), value, "{}", text);
        }
    }

    #[test]
    fn simplifying_keeps_the_value_and_ends_at_the_canonical_form(a in games(), b in games(), is_sum: bool) {
        let (arena, meter) = (&mut Arena::new(), &mut Meter::unlimited());
        let mut expression = Expression::read(&if is_sum { format!("{a} + {b}") } else { a }).unwrap();
        let (value, mut form) = (expression.evaluate(arena, meter).unwrap(), expression.options(arena, meter).unwrap());
        while let Some(step) = arena.simplify_once(&form, meter).unwrap() {
            form = step.after;
            prop_assert_eq!(arena.game(&form, meter), Ok(value));
        }
        let mut canonical = Options::clone(&arena.options(value).unwrap());
        for player in Player::BOTH {
            form.of_mut(player).sort();
            canonical.of_mut(player).sort();
        }
        prop_assert_eq!(form, canonical);
    }
}

#[test]
fn forms_have_their_short_names() {
    for (text, name) in [
        ("{0||0|-1}", "Tiny(1)"),
        ("+_{1/4}", "Tiny(1/4)"),
        ("tiny-2", "Tiny(2)"),
        ("⧾_{2|1}", "Tiny({2|1})"),
        ("5·{3||2|1}", "{12|||11||10,{11|10}|9Tiny({2|1})}"),
        ("{1|0||0}", "Miny(1)"),
        ("1 - 9 MINY 2", "-8Tiny(2)"),
        ("Tiny(0)", "^"),
        ("{0|v*}", "^<2>"),
        ("{0,*|v}", "^<2>*"),
        ("↓^3", "v<3>"),
        ("{^|*}", "^[2]"),
        ("{0,^*|0}", "^[2]*"),
        ("^ + ↑² + ↑³ - 1/2", "-1/2^[3]"),
        ("^<1>", "^"),
        ("{1|-1}", "+-1"),
        ("3+-{1,1*}-3", "+-{1,1*}"),
        ("{2|1||-1|-2}", "+-{2|1}"),
        ("-3 × ^*", "v3*"),
        ("2·3·^ + 1", "1^6"),
    ] {
        let arena = &mut Arena::new();
        let (value, named) = (evaluate(arena, text), evaluate(arena, name));
        assert_eq!(value, named, "{text}");
        assert!(text.contains('·') || arena.name(value, 80).as_deref() == Some(name), "{text}");
    }
}

#[test]
fn mistakes_in_names_are_placed() {
    for (text, offset, cause) in [
        ("1 + ^<0>", 4, "start from 1"),
        ("^[5001]", 0, "highest power"),
        ("1/2·^", 0, "whole number"),
        ("Tiny", 4, "missing"),
        ("+-{}", 3, "need a |"),
        ("{1,2}", 4, "need a |"),
    ] {
        let fault = Expression::read(text).unwrap_err();
        assert!(fault.offset == Some(offset) && fault.cause.contains(cause), "{text}: {fault}");
    }
}

#[test]
fn only_a_number_plus_an_all_small_game_has_a_weight() {
    let arena = &mut Arena::new();
    for (text, expected) in
        [("^<2>", Some("0")), ("{^2|v2}", Some("*")), ("{^3|v2}", Some("{1|0}")), ("Tiny(1)", None), ("+-1", None)]
    {
        let found = weight(arena, text).and_then(|weight| arena.print(weight));
        assert_eq!(found.as_deref(), expected, "{text}");
    }
}

#[test]
fn more_ups_than_can_be_counted_are_refused() {
    let mut expression = Expression::read("1000000000000·^1000000000000").unwrap();
    assert!(expression.evaluate(&mut Arena::new(), &mut Meter::unlimited()).is_err());
}
