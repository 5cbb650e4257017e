//! What Why says of a Hackenbush position.

use coppice_engine::derivation::{derive, summarise};
use coppice_engine::explain::explain;
use coppice_protocol::{Derivation, Derive, Explain, GameRecord, Names, Side, Summarise, Summary};
use coppice_solver::Study;

fn derivation(position: &str) -> Derivation {
    let (study, record) = (Study::unlimited(), GameRecord::new("hackenbush", position));
    study.finish(derive(Derive { record, names: Names::default() }, &study)).unwrap()
}

fn summary(position: &str) -> Summary {
    let (study, record) = (Study::unlimited(), GameRecord::new("hackenbush", position));
    study.finish(summarise(Summarise { record, names: Names::default() }, &study)).unwrap()
}

#[test]
fn the_summary_says_who_wins_and_names_a_winning_move() {
    let Summary { words, value, winning_move, .. } = summary("l + rl");
    assert_eq!(words, "Green wins whoever starts, with half a move to spare.");
    assert_eq!((value.as_deref(), winning_move), (Some("1/2"), Some((Side::Left, "2".into()))));
    assert_eq!(summary("r + lr").winning_move, Some((Side::Right, "2".into())));
    assert_eq!(summary("l + r").winning_move, None);
    assert_eq!(summary("l^wr").value.as_deref(), Some("ω−1"));
}

#[test]
fn the_branch_rule_is_worked_with_the_branchs_own_numbers() {
    let piece = &derivation("l(r;rl)").pieces[0];
    let branches = piece.branches.iter().map(|(edge, reason)| (edge.as_str(), reason.value.as_deref().unwrap()));
    assert_eq!(Vec::from_iter(branches), [("1", "−1"), ("2", "−1/2")]);
    assert_eq!(
        piece.own.text,
        "The branches above this edge add up: −1 − 1/2 = −3/2. The edge below is Green’s, so count up in ones until you pass \
         1: −1/2, 1/2, 3/2. That took 3 steps, so halve twice (always one fewer): 3/2 → 3/4 → 3/8."
    );
}

#[test]
fn the_halving_always_ends_at_the_solvers_value() {
    let tops = ["l", "r", "lr", "rl", "lll", "rrr", "rrl", "llrl", "r^9", "l^9"];
    let mut checked = 0;
    for (trunk, a, b) in
        ["l", "r"].into_iter().flat_map(|trunk| tops.into_iter().flat_map(move |a| tops.map(|b| (trunk, a, b))))
    {
        let own = derivation(&format!("{trunk}({a};{b})")).pieces.remove(0).own;
        if let Some(value) = own.value.filter(|_| own.text.contains('→')) {
            assert!(own.text.ends_with(&format!("→ {value}.")), "{}", own.text);
            checked += 1;
        }
    }
    assert!(checked > 80, "{checked}");
}

#[test]
fn nim_stalks_are_added_in_binary() {
    let Derivation { pieces, sum } = derivation("e^3 + e^5 + e^7");
    assert!(pieces.iter().all(|piece| piece.branches.is_empty()));
    let sum = sum.unwrap();
    assert_eq!(sum.heaps, [3, 5, 7]);
    assert!(sum.text.ends_with("Here 011, 101 and 111 give 001, which is 1."), "{}", sum.text);
}

#[test]
fn a_cycle_shows_its_best_cuts_and_the_branches_on_it() {
    let piece = &derivation(":Gl(rl;r:G)").pieces[0];
    assert_eq!(piece.branches.len(), 1);
    assert_eq!((piece.branches[0].1.edges.len(), piece.own.cuts.len()), (2, 2));
}

#[test]
fn a_bar_with_no_formula_gives_the_values_of_its_options_and_their_mex() {
    for bar in ["triangle/3 5,2,4", "steps/3 2,2,7", "centre 2,1,2,1,2,1"] {
        let (study, record) = (Study::unlimited(), GameRecord::new("chocolate", bar));
        let whole = study.finish(explain(Explain { record, names: Names::default() }, &study)).unwrap().pop().unwrap();
        let grundy = whole.value.unwrap().replace('*', "");
        let grundy = if grundy.is_empty() { "1" } else { &grundy };
        assert!(whole.text.contains("Its moves reach the Grundy values"), "{}", whole.text);
        assert!(whole.text.ends_with(&format!("called the mex, is {grundy}.")), "{}", whole.text);
    }
}
