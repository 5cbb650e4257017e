//! The plain definition of a game's value, from its rules alone.

use coppice_solver::{Game, Prospect, Study, advise};
use coppice_values::{Arena, Fault, FaultKind, Meter, Options, Player, Value};
use proptest::test_runner::{Config, RngSeed};
use std::collections::HashMap;
use std::rc::Rc;

pub fn seeded(cases: u32) -> Config {
    let cases = std::env::var("PROPTEST_CASES").map_or(cases, |cases| cases.parse().unwrap());
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

pub fn defined_value<G: Game>(position: &G, arena: &mut Arena, known: &mut HashMap<String, Value>) -> Value {
    let text = position.to_string();
    if let Some(&value) = known.get(&text) {
        return value;
    }
    let [left, right] = Player::BOTH.map(|player| {
        position.moves(player).map(|chosen| defined_value(&position.play(chosen), arena, known)).collect()
    });
    let value = arena.game(&Options { left, right }, &mut Meter::unlimited()).unwrap();
    known.insert(text, value);
    value
}

/// Holds the solver's value, outcome and advice against the definition.
pub fn assert_solved_as_defined<G: Game>(position: &G) {
    let (study, mut known) = (Study::unlimited(), HashMap::new());
    let mut defined = |position: &G| {
        let arena = &mut study.arena();
        let value = defined_value(position, arena, &mut known);
        (Some(value), arena.outcome(value, &mut Meter::unlimited()).ok())
    };
    let (appraisal, (value, outcome)) = (study.finish(position.appraise(&study)), defined(position));
    assert_eq!((appraisal.value, appraisal.outcome), (value, outcome), "{position}");
    assert_eq!(study.finish(position.outcome(&study)), outcome, "{position}");
    for player in Player::BOTH {
        let Some(advice) = study.finish(advise(position, player, &study)) else {
            assert_eq!(position.moves(player).count(), 0, "{position}");
            continue;
        };
        assert!(position.allows(player, advice.chosen), "{position}");
        let reached = Prospect::of(player, defined(&position.play(advice.chosen)).1, player.opponent());
        assert_eq!((advice.prospect, reached), (Some(reached), Prospect::of(player, outcome, player)), "{position}");
    }
}

pub fn printed_value<G: Game>(read: impl Fn(&str) -> Result<G, Fault>, text: &str) -> Option<String> {
    let study = Study::unlimited();
    let value = study.finish(read(text).unwrap().appraise(&study)).value?;
    study.arena().print(value)
}

/// Each text is refused at that offset, with a cause that holds those words.
pub fn assert_refused<G>(read: impl Fn(&str) -> Result<G, Fault>, kind: FaultKind, table: &[(&str, usize, &str)]) {
    for &(text, offset, cause) in table {
        let fault = read(text).err().unwrap_or_else(|| panic!("{text} was read"));
        assert_eq!((fault.kind, fault.offset), (kind, Some(offset)), "{text}");
        assert!(fault.cause.contains(cause), "{text}: {fault}");
    }
}

/// A study whose budget is already spent, so that it does only what is trivial.
pub fn spent() -> Study {
    Study::new(Rc::default(), Meter::new(|| 0.0, 0.0))
}
