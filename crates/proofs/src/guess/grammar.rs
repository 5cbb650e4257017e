//! The formulas that are tried. They are built in layers: small changes to one count, then two or more
//! of those put together, and then one more change to the whole.

use super::formula::Formula::{self, Constant, Count};
use super::formula::Operator::{self, Add, Distance, Divide, Max, Min, Mod, Subtract, Times, Xor};
use alloc::vec;
use alloc::vec::Vec;

const JOINS: [Operator; 6] = [Xor, Add, Subtract, Distance, Min, Max];

/// A change to a formula: an operator, and a constant for it.
type Change = (Operator, i32);

const BY_ONE: [Change; 2] = [(Subtract, 1), (Add, 1)];

fn changed(formula: &Formula, (operator, constant): Change) -> Formula {
    if operator == Times {
        Constant(constant).with(Times, formula)
    } else {
        formula.with(operator, &Constant(constant))
    }
}

/// The count itself, and then each change to it.
fn terms(count: usize, changes: &[Change]) -> Vec<Formula> {
    [Count(count)].into_iter().chain(changes.iter().map(|&change| changed(&Count(count), change))).collect()
}

/// `constants` are the game's own, which are likely to turn up in its pattern.
fn changes(largest_modulus: i32, largest_other: i32, constants: &[i32]) -> Vec<Change> {
    let own = constants.iter().filter(|constant| (1..1000).contains(*constant)).take(3).flat_map(|&k| [k, k + 1]);
    let mut changes: Vec<_> = (2..=largest_modulus).map(|modulus| (Mod, modulus)).collect();
    changes.extend((1..=largest_other).flat_map(|k| [(Subtract, k), (Add, k), (Divide, k + 1)]));
    for change in own.filter(|&k| k > 1).flat_map(|k| [(Mod, k), (Divide, k)]) {
        changes.extend((!changes.contains(&change)).then_some(change));
    }
    changes
}

/// Every way to join at most one of each count's terms, in order, by those operators.
fn chains(width: usize, operators: &[Operator], changes: &[Change]) -> Vec<Formula> {
    let mut chains: Vec<Formula> = Vec::new();
    for terms in (0..width).map(|count| terms(count, changes)) {
        let longer = chains.iter().flat_map(|chain| {
            terms.iter().flat_map(move |term| operators.iter().map(move |&operator| chain.with(operator, term)))
        });
        let longer: Vec<_> = longer.collect();
        chains.extend(terms.into_iter().chain(longer));
    }
    chains
}

fn of_one_count(constants: &[i32]) -> Vec<Formula> {
    let mut formulas = terms(0, &changes(64, 12, constants));
    let small = changes(6, 2, &[]);
    let twice = formulas.iter().flat_map(|formula| small.iter().map(|&change| changed(formula, change)));
    formulas.extend(twice.collect::<Vec<_>>());
    let few = terms(0, &small);
    for (index, first) in few.iter().enumerate() {
        formulas.extend(
            few[index + 1..].iter().flat_map(|second| [Xor, Add, Subtract].map(|join| first.with(join, second))),
        );
    }
    formulas
}

fn of_several_counts(width: usize, constants: &[i32]) -> Vec<Formula> {
    let mut wide = match width {
        2 => changes(9, 3, constants),
        3 => changes(6, 2, constants),
        _ => changes(4, 1, &[]),
    };
    wide.extend([(Times, 2), (Times, 3)]);
    let pairs = (0..width).flat_map(|second| (0..second).map(move |first| [first, second]));
    let mut formulas: Vec<_> = (0..width).flat_map(|count| terms(count, &wide)).collect();
    for [first, second] in pairs {
        for join in JOINS {
            let changes = if width == 2 || matches!(join, Xor | Subtract) { &wide[..] } else { &BY_ONE };
            let others = terms(second, changes);
            formulas.extend(terms(first, changes).iter().flat_map(|a| others.iter().map(move |b| a.with(join, b))));
        }
        // A third count, or one of the two again, joined to the pair.
        for (third, inner) in
            (0..if width <= 4 { width } else { 0 }).flat_map(|third| JOINS.map(|inner| (third, inner)))
        {
            // `x xor y = z` is better known as `x xor y xor z = 0`.
            let outers = JOINS.into_iter().filter(|&outer| (inner, outer) != (Xor, Subtract));
            formulas.extend(outers.map(|outer| Count(first).with(inner, &Count(second)).with(outer, &Count(third))));
        }
    }
    if width > 2 {
        formulas.extend(chains(width, &[Xor], if width == 3 { &wide } else { &BY_ONE }));
        formulas.extend(chains(width, &[Add, Subtract], &[]));
        let all_alike =
            |change: Change| (0..width).map(|count| changed(&Count(count), change)).reduce(|a, b| a.with(Xor, &b));
        formulas.extend(changes(9, 3, constants).into_iter().filter_map(all_alike));
    }
    formulas
}

/// The formulas for a game with that many counts, the cheapest first.
pub(super) fn formulas(width: usize, constants: &[i32]) -> Vec<Formula> {
    /// Only formulas this cheap, such as `x + 2 * y` and `min(x, y) + z`, are changed once more.
    const CHEAP: u32 = 21;
    let inner = if width == 1 { of_one_count(constants) } else { of_several_counts(width, constants) };
    let mut outer = changes(if width <= 2 { 12 } else { 6 }, 1, constants);
    outer.extend([(Min, 1), (Min, 2), (Max, 0), (Xor, 1), (Times, 2)]);
    let mut formulas = vec![Constant(0), Constant(1)];
    for formula in inner {
        if formula.cost() <= CHEAP {
            formulas.extend(outer.iter().map(|&change| changed(&formula, change)));
        }
        formulas.push(formula);
    }
    formulas.sort_by_cached_key(Formula::cost);
    formulas
}
