//! The general solver against the plain definitions, on random games given as tables of options.

use coppice_solver::{Ruleset, Solver, Study, Unsolved};
use coppice_testing::seeded;
use coppice_values::{Arena, Fault, Halt, Meter, Options, Outcome, Player, Value};
use proptest::prelude::*;
use std::rc::Rc;
use std::sync::atomic::{AtomicU32, Ordering};

/// A position is some tokens, each on a row of the table. A move takes one token to an option of its row.
#[derive(Clone, Debug, PartialEq)]
struct Tokens {
    rows: Vec<[Vec<usize>; 2]>,
    uses_shortcuts: bool,
}

impl Ruleset for Tokens {
    type Position = Vec<usize>;

    fn options(&self, tokens: &Vec<usize>, player: Player) -> impl Iterator<Item = Vec<usize>> {
        (0..tokens.len()).flat_map(move |moved| {
            let places = player.of(self.rows[tokens[moved]].each_ref());
            places.iter().map(move |&place| [&tokens[..moved], &[place], &tokens[moved + 1..]].concat())
        })
    }

    fn is_impartial(&self) -> bool {
        self.uses_shortcuts && self.rows.iter().all(|[left, right]| left == right)
    }

    fn split(&self, tokens: &Vec<usize>) -> Option<Vec<Vec<usize>>> {
        self.uses_shortcuts.then(|| tokens.iter().map(|&token| vec![token]).collect())
    }

    fn normal_form(&self, mut tokens: Vec<usize>) -> Vec<usize> {
        if self.uses_shortcuts {
            tokens.sort_unstable();
        }
        tokens
    }

    fn endless(&self, cycle: &[Vec<usize>]) -> Fault {
        Fault::endless(format!("{cycle:?}"))
    }
}

/// Every option is an earlier row, so play ends.
fn games() -> impl Strategy<Value = Tokens> {
    (prop::array::uniform5(any::<[u8; 2]>()), any::<bool>(), any::<bool>()).prop_map(
        |(masks, is_impartial, uses_shortcuts)| {
            let row = |(row, [left, right]): (usize, [u8; 2])| {
                [left, if is_impartial { left } else { right }]
                    .map(|mask| (0..row).filter(|to| mask >> to & 1 == 1).collect())
            };
            Tokens { rows: masks.into_iter().enumerate().map(row).collect(), uses_shortcuts }
        },
    )
}

fn defined_value(rules: &Tokens, tokens: &Vec<usize>, arena: &mut Arena) -> Value {
    let [left, right] = Player::BOTH
        .map(|player| rules.options(tokens, player).map(|option| defined_value(rules, &option, arena)).collect());
    arena.game(&Options { left, right }, &mut Meter::unlimited()).unwrap()
}

fn wins_in_misere(rules: &Tokens, tokens: &Vec<usize>, mover: Player) -> bool {
    let options: Vec<_> = rules.options(tokens, mover).collect();
    options.is_empty() || options.iter().any(|option| !wins_in_misere(rules, option, mover.opponent()))
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn values_are_as_defined(rules in games(), tokens in prop::collection::vec(0..5usize, 0..3)) {
        let study = Study::unlimited();
        let value = study.finish(Solver::new(&rules, &study).value(&tokens));
        prop_assert_eq!(value, Ok(defined_value(&rules, &tokens, &mut study.arena())));
    }

    #[test]
    fn misere_outcomes_are_as_defined(rules in games(), tokens in prop::collection::vec(0..5usize, 0..4)) {
        let study = Study::unlimited();
        let outcome: Outcome = study.finish(Solver::new(&rules, &study).misere_outcome(&tokens)).unwrap();
        for mover in Player::BOTH {
            prop_assert_eq!(outcome.winner(mover) == Some(mover), wins_in_misere(&rules, &tokens, mover));
        }
    }
}

#[test]
fn a_loop_is_reported() {
    let rules = Tokens { rows: vec![[vec![1], vec![]], [vec![], vec![0]]], uses_shortcuts: false };
    let study = Study::unlimited();
    let reason = study.finish(Solver::new(&rules, &study).value(&vec![0])).unwrap_err();
    assert_eq!(reason, Unsolved::Mistake(Fault::endless("[[0], [1]]")));
}

/// A move takes from 1 to this many counters.
#[derive(Clone, PartialEq)]
struct TakeUpTo(u64);

impl Ruleset for TakeUpTo {
    type Position = u64;

    fn options(&self, &heap: &u64, _: Player) -> impl Iterator<Item = u64> {
        heap.saturating_sub(self.0)..heap
    }
}

#[test]
fn rulesets_of_one_type_do_not_share_what_is_learnt_and_depth_is_no_obstacle() {
    let study = Study::unlimited();
    for most in 1..5 {
        assert_eq!(study.finish(Solver::new(&TakeUpTo(most), &study).grundy(&50_003)), Ok(50_003 % (most + 1)));
    }
}

#[test]
fn a_search_that_runs_out_of_time_goes_further_when_it_is_asked_again() {
    /// A clock that ticks whenever it is read.
    fn clock() -> f64 {
        static READINGS: AtomicU32 = AtomicU32::new(0);
        READINGS.fetch_add(1, Ordering::Relaxed).into()
    }
    let knowledge = Rc::default();
    let attempt = || {
        let study = Study::new(Rc::clone(&knowledge), Meter::new(clock, 40.0));
        study.finish(Solver::new(&TakeUpTo(3), &study).grundy(&100_001))
    };
    assert_eq!(attempt(), Err(Unsolved::Halted(Halt::Pause)));
    assert_eq!((0..2_000).find_map(|_| attempt().ok()), Some(1));
}
