//! Every call against its budget, by a clock that moves on a millisecond each time that it is read.

use coppice_engine::{explain, explorations, families, games, maps, puzzles, values};
use coppice_protocol::*;
use coppice_solver::Study;
use coppice_values::{FaultKind, Meter};
use std::cell::Cell;
use std::rc::Rc;

const BUDGET: usize = 60;
/// The readings that a call may take to wind up, whatever the size of its position.
const GRACE: usize = 150;

thread_local!(static NOW: Cell<usize> = const { Cell::new(0) });

fn clock() -> f64 {
    NOW.replace(NOW.get() + 1) as f64
}

#[track_caller]
fn within<R, T>(budget: usize, answer: impl AsyncFn(R, &Study) -> T, request: R) -> T {
    NOW.set(0);
    let study = Study::new(Rc::default(), Meter::new(clock, budget as f64));
    let answer = study.finish(answer(request, &study));
    assert!(NOW.get() <= budget + GRACE, "{} ms on a budget of {budget}", NOW.get());
    answer
}

fn ladder(rungs: usize) -> String {
    let rail: String = (0..rungs).map(|i| format!("{}:{{{i}}}", ["l", "r"][i % 2])).collect();
    let other: String =
        (0..rungs).map(|i| format!("{}({}:{{{i}}})", ["r", "l"][i % 2], ["l", "r"][i / 2 % 2])).collect();
    format!("({rail};{other})")
}

fn hard_positions() -> [GameRecord; 4] {
    [
        GameRecord::new("chocolate", "steps/3 2,1,55555"),
        GameRecord::new("hackenbush", ladder(833)),
        GameRecord::new("sum", format!("hackenbush {} + chocolate 200,150,210 + nim 300", ladder(100))),
        GameRecord::new("nim", "3000,5000,7000"),
    ]
}

#[test]
fn moves_are_all_listed_and_solved_while_time_lasts() {
    for (record, count) in hard_positions().into_iter().zip([55_558, 2_499, 300 + 2 * 860, 15_000]) {
        // Listing reads the clock once a move.
        let moves = within(count + BUDGET, games::list_moves, ListMoves { record }).unwrap();
        assert_eq!((moves.len(), moves.last().unwrap().wins), (count, None));
    }
    let moves = within(BUDGET, games::list_moves, ListMoves { record: GameRecord::new("nim", "1,2") }).unwrap();
    assert_eq!(Vec::from_iter(moves.iter().map(|listed| listed.wins)), [false, false, true].map(Some));
}

#[test]
fn solving_labelling_and_explaining_keep_to_the_budget() {
    for record in hard_positions() {
        within(BUDGET, games::solve, Solve { record: record.clone(), names: Names::default() }).unwrap();
        within(BUDGET, games::find_winner, FindWinner { record: record.clone() }).unwrap();
        let choice = ChooseMove { record: record.clone(), player: Side::Left, level: Level::Perfect, seed: 1 };
        assert!(within(BUDGET, games::choose_move, choice).unwrap().is_some());
        let _ = within(BUDGET, explain::explain, Explain { record: record.clone(), names: Names::default() });
        let _ = within(BUDGET, puzzles::judge_value, JudgeValue { record: record.clone(), guess: "1".into() });
        let notes = within(BUDGET, games::label_moves, LabelMoves { record, names: Names::default() }).unwrap();
        assert_eq!(notes.last().unwrap().label, "?");
    }
}

#[test]
fn many_easy_steps_keep_to_the_budget() {
    for text in [":Ge^2000:G".into(), ["l^wr^w"; 100].join(" + ")] {
        let record = GameRecord::new("hackenbush", text);
        let refusal =
            within(BUDGET, explain::explain, Explain { record: record.clone(), names: Names::default() }).unwrap_err();
        assert_eq!(refusal.kind, FaultKind::Limit);
        within(BUDGET, games::label_moves, LabelMoves { record, names: Names::default() }).unwrap();
    }
}

#[test]
fn a_review_and_a_list_of_values_leave_the_rest_open() {
    let moves = Vec::from_iter((55_155..55_555).rev().map(|to| format!("z{to}"))).join(" ");
    let record = GameRecord { moves, ..GameRecord::new("chocolate", "steps/3 2,1,55555") };
    let verdicts = within(BUDGET, games::review_game, ReviewGame { record }).unwrap();
    assert!(verdicts.len() == 400 && verdicts[0].is_open());
    let request = ValueEach { game: "chocolate".into(), positions: vec!["steps/3 2,1,55555".into(); 400] };
    assert_eq!(within(BUDGET, explain::value_each, request).unwrap(), [const { None }; 400]);
}

#[test]
fn other_calls_refuse_when_time_is_up() {
    let closure = FindClosure { operation: Operation::Add, set: "300007, 400009, 500029".into() };
    let (scope, claim) = (Scope { family: "triangle".into(), up_to: Some(200.0) }, "grundy >= 0".to_string());
    let heap = Scope { family: "grundy".into(), up_to: Some(1e6) };
    let hard = "{9|{7|{5|-3}}} + ^900 + *900 + {8|-6}";
    let (seed, kind, difficulty) = ("1".into(), PuzzleKind::Move, Difficulty::Hard);
    let refusals = [
        within(BUDGET, explorations::find_closure, closure.clone()).err(),
        within(BUDGET, explorations::contains, Contains { closure, number: "10^9".into() }).err(),
        within(BUDGET, families::refute, Refute { scope: scope.clone(), claim, sums: None, most: None }).err(),
        within(BUDGET, maps::map_claim, MapClaim { scope, claim: "grundy(x + 150, y, z + 150) >= 0".into() }).err(),
        within(BUDGET, families::find_period, FindPeriod { scope: heap.clone() }).err(),
        within(BUDGET, families::guess_formulas, GuessFormulas { recurrences: false, scope: heap.clone() }).err(),
        within(BUDGET, families::tabulate, Tabulate { scope: heap, filter: None, sums: None, most: None }).err(),
        within(BUDGET, explain::measure_lengths, MeasureLengths { start: "999999".into() }).err(),
        within(BUDGET, values::canonical, Canonical { expression: hard.into() }).err(),
        within(BUDGET, values::realise, Realise { value: hard.into() }).err(),
        within(0, puzzles::generate_puzzle, GeneratePuzzle { game: "hackenbush".into(), seed, kind, difficulty }).err(),
    ];
    assert_eq!(refusals.map(|fault| fault.map(|fault| fault.kind)), [Some(FaultKind::Limit); 11]);
}

#[test]
fn too_many_generators_are_refused_before_any_work() {
    for set in ["3999000..3999048", "3999000, 9000001..9000048"] {
        let request = FindClosure { operation: Operation::Add, set: set.into() };
        assert!(within(0, explorations::find_closure, request).unwrap_err().cause.contains("too many"));
    }
}

#[test]
fn a_derivation_that_runs_out_of_time_does_not_deny_a_value_that_is_solved() {
    let pieces: Vec<_> = (0..40).map(|i| format!("e(l^{};r^{};e)", i + 1, i % 5 + 1)).collect();
    let (record, knowledge) = (GameRecord::new("hackenbush", pieces.join(" + ")), Rc::default());
    let patient = Study::new(Rc::clone(&knowledge), Meter::unlimited());
    let request = Solve { record: record.clone(), names: Names::default() };
    assert!(patient.finish(games::solve(request, &patient)).unwrap().solved);
    let hurried = Study::new(knowledge, Meter::new(clock, 0.0));
    let refusal = hurried.finish(explain::explain(Explain { record, names: Names::default() }, &hurried)).unwrap_err();
    assert!(
        refusal.cause.contains("would take too long") && !refusal.cause.contains("could not be solved"),
        "{refusal}"
    );
}
