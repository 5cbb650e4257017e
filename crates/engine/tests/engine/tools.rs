//! The requests that the calculator, the tree, the closure tool and the tester make.

use coppice_engine::{calculator, explorations, maps, surreal};
use coppice_explore::closure::{self, Integer, Membership, Set};
use coppice_protocol::{Calculate, ExplainMembership, FindClosure, FindPath, MapClaim, Operation, Scope, TreePath};
use coppice_solver::Study;
use coppice_values::Fault;

#[test]
fn a_product_of_fractions_unfolds_by_the_product_rule() {
    let study = Study::unlimited();
    for (formula, value) in [("3/4 × 3/2", "9/8"), ("(3/4 * 3/2)", "9/8"), ("2 × 1/2", "1"), ("-1/2 × -1/2", "1/4")]
    {
        let found = study.finish(calculator::calculate(Calculate { formula: formula.into() }, &study)).unwrap();
        let definition = found.definition.expect(formula);
        assert!(definition.rule.starts_with("xy = ") && definition.conclusion.ends_with(value), "{definition:?}");
    }
}

fn path(formula: &str) -> Result<TreePath, Fault> {
    let study = Study::unlimited();
    study.finish(surreal::find_path(FindPath { formula: formula.into() }, &study))
}

#[test]
fn a_path_that_is_too_long_is_given_by_its_beginning() {
    for (formula, beginning) in [
        ("pi", "l^4rrrlrrlr^4l^6"),
        ("-pi", "r^4lllrllrl^4r^6"),
        ("3.14159", "l^4rrrlrrlr^4l^6"),
        ("sqrt(2)", "llrrllrlrlr^5l"),
        ("100pi", "l^315rrrlrl"),
    ] {
        let found = path(formula).unwrap();
        assert!(found.stalk.starts_with(beginning) && !found.is_whole, "{formula}: {found:?}");
    }
    assert_eq!(path("3/4"), Ok(TreePath { stalk: "lrl".into(), is_whole: true }));
    // Approximations cannot tell on which side of 2 the first of these lies.
    for formula in ["sqrt(2)^2", "w^(1/3)", "i"] {
        assert!(path(formula).is_err(), "{formula}");
    }
}

#[test]
fn a_member_is_shown_by_a_short_sum() {
    let study = Study::unlimited();
    for (set, number, sum) in [
        ("subtract 9, 12", "21", "9 + 12"),
        ("subtract 9, 12", "3", "12 − 9"),
        ("subtract 9, 12", "-9", "0 − 9"),
        ("subtract 7, 11", "1", "2 × 11 − 3 × 7"),
        ("subtract 6, 10, 15", "31", "6 + 10 + 15"),
        ("add 9, 12", "36", "3 × 12"),
        ("add -4, 3, 5", "1", "(−4) + 5"),
        ("add -4, 2", "0", "1 × (−4) + 2 × 2"),
        ("subtract 9000000001, 12000000000", "21000000001", "9000000001 + 12000000000"),
        ("add -9000000001, 12000000000", "2999999999", "(−9000000001) + 12000000000"),
        ("add 1, 10000000000", "20000000001", "1 × 1 + 2 × 10000000000"),
    ] {
        let closure = FindClosure { operation: Operation::Add, set: set.into() };
        let request = ExplainMembership { closure, number: number.into() };
        let reason = study.finish(explorations::explain_membership(request, &study)).unwrap();
        assert!(reason.ends_with(&format!("it is {sum}.")), "{set}: {reason}");
    }
}

#[test]
fn the_short_sums_of_large_numbers_add_up() {
    let (study, scale) = (Study::unlimited(), Integer::from(10).pow(12));
    for operation in [closure::Operation::Add, closure::Operation::Subtract] {
        for generators in [&[6, 10, 15][..], &[-15, -10, -6, 0], &[-7, -2, 0, 3, 11], &[-4, 6], &[5]] {
            let text = generators.iter().map(|&generator| format!("{} ", &scale * generator)).collect::<String>();
            let set = Set::read(operation, &text).unwrap();
            for n in (-60..60).map(|n| &scale * n) {
                let Membership::Made(counts) = study.finish(set.membership(&n, &study)).unwrap() else { continue };
                let total: Integer =
                    counts.iter().zip(set.generators()).map(|(count, generator)| count * generator).sum();
                assert_eq!(total, n, "{text}");
                let is_a_sum =
                    counts.iter().all(|count| *count >= Integer::ZERO) && !counts.iter().all(Integer::is_zero);
                assert!(is_a_sum || operation == closure::Operation::Subtract, "{text}: {n}");
            }
        }
    }
}

#[test]
fn the_axes_of_a_map_name_its_squares() {
    let study = Study::unlimited();
    type Namer = fn(u64, u64) -> String;
    let names: [(&str, Namer); 3] = [
        ("subdivvy", |column, row| (row + column).to_string()),
        ("pairs", |a, b| format!("{a},{b}")),
        ("rectangle", |x, z| format!("rectangle {x},0,{z}")),
    ];
    for (family, name) in names {
        let scope = Scope { family: family.into(), up_to: Some(20.0) };
        let map = study.finish(maps::map_claim(MapClaim { scope, claim: "1 = 2".into() }, &study)).unwrap();
        assert!(map.rows.len() >= 2);
        for row in map.rows {
            for (square, &column) in row.squares.iter().zip(&map.columns) {
                assert!(square.as_ref().is_none_or(|square| square.position == name(column, row.number)), "{square:?}");
            }
        }
    }
}
