//! The prover, against the rule interpreter and against tables.

use coppice_explore::families::{Family, Survey, Verdict, prove, prove_winners, reasons};
use coppice_games::catalogue::Variant;
use coppice_games::counts::counts_of;
use coppice_solver::{Game, Prospect, Study, advise};
use coppice_values::{Outcome, Player};
use fastrand::Rng;

const TRIANGLE: &str = "losing iff (x - 1) xor y xor (z - 1) = 0";

fn typed(rules: &str, is_misere: bool) -> Family {
    Family::find("rules", Some(rules), is_misere).unwrap()
}

/// `proved`, `unknown`, or the counterexample.
fn verdict(family: &Family, claim: &str, study: &Study) -> String {
    match study.finish(prove(family, claim, 0, study)).unwrap().verdict {
        Verdict::Proved(_) => "proved".into(),
        Verdict::False(position) => position,
        Verdict::Unknown => "unknown".into(),
    }
}

/// The least counterexample whose counts add up to `last_sum` or less.
fn by_table(family: &Family, claim: &str, last_sum: u64, study: &Study) -> Option<String> {
    let survey = Survey::new(family, last_sum).unwrap().with_claim(claim).unwrap();
    let (failures, _) = study.finish(survey.refute(survey.cases().with_sums(0..=last_sum), 1, study)).unwrap();
    failures.first().map(|finding| family.name(&finding.counts))
}

fn assert_agrees_with_table(family: &Family, claim: &str, last_sum: u64, study: &Study) -> String {
    let found = verdict(family, claim, study);
    let sum = found.rsplit(' ').next().unwrap().split(',').map(str::parse::<u64>).sum::<Result<u64, _>>();
    if found != "unknown" {
        let in_range = sum.is_ok_and(|sum| sum <= last_sum).then(|| found.clone());
        assert_eq!(in_range, by_table(family, claim, last_sum, study), "{claim} in {}", family.rules().text());
    }
    found
}

fn random_number(rng: &mut Rng, names: &[&str], depth: u32) -> String {
    let small = rng.i32(1..5);
    if depth == 0 {
        return if rng.u8(..4) == 0 { small.to_string() } else { rng.choice(names).unwrap().to_string() };
    }
    let [a, b] = [(); 2].map(|()| random_number(rng, names, depth - 1));
    match rng.u8(..12) {
        0 => format!("({a} + {b})"),
        1 => format!("({a} - {b})"),
        2 => format!("({small} * {a})"),
        3 => format!("({a} // {})", if rng.bool() { small } else { -small }),
        4 => format!("({a} mod {small})"),
        5 => format!("({a} xor {b})"),
        6 => format!("bitand({a}, -{b})"),
        7 => format!("bitor({a}, {b})"),
        8 => format!("{}({a}, {b})", if rng.bool() { "min" } else { "max" }),
        9 => format!("abs({a} - {b})"),
        10 => format!("ceil({a} / {small} - {b} / 2)"),
        _ => format!("(if {} then {a} else {b})", random_statement(rng, names, 0)),
    }
}

fn random_statement(rng: &mut Rng, names: &[&str], depth: u32) -> String {
    let [a, b] = [depth, 0].map(|depth| random_number(rng, names, depth));
    let comparison = format!("{a} {} {b}", rng.choice(["=", "!=", "<", "<=", ">", ">="]).unwrap());
    match rng.choice(["and", "or", "implies", "iff", "", "", "", ""]).filter(|word| depth > 0 && !word.is_empty()) {
        Some(word) => format!("({comparison} {word} not {})", random_statement(rng, names, depth - 1)),
        None => comparison,
    }
}

#[test]
fn arithmetic_is_decided_as_the_interpreter_has_it() {
    let (mut rng, study, family) = (Rng::with_seed(1), Study::unlimited(), typed("counts x, y; lower x, y", false));
    for _ in 0..150 {
        // The first search ends at a sum of 40, so these counterexamples are found by the automata.
        let claim = format!("x + y > {} implies {}", rng.u8(41..60), random_statement(&mut rng, &["x", "y"], 2));
        assert_ne!(assert_agrees_with_table(&family, &claim, 90, &study), "unknown", "{claim}");
    }
}

fn random_rules(rng: &mut Rng) -> String {
    let mut rules = String::from("counts x, y\n");
    for _ in 0..rng.u8(1..4) {
        let values = rng.choice(["1..x", "1..2", "{1, 3}", "1..min(x, y)", "{y + 1, 2}", "2..x / 2"]).unwrap();
        let target =
            rng.choice(["x - k, y", "x, y - k", "x - k, y - k", "x - 2 * k, y + k", "x - k, y / 2", "y - k, x"]);
        let condition =
            if rng.bool() { format!("if {}", random_statement(rng, &["x", "y", "k"], 1)) } else { String::new() };
        rules += &format!("move to {} for k in {values} {condition}\n", target.unwrap());
    }
    for (statement, chance) in [
        ("keep y <= x + 1", 3),
        ("keep x <= 2 * y - 1", 6),
        ("require x != y + 2", 4),
        ("pass once", 4),
        ("lower y", 3),
    ] {
        rules += &format!("{}\n", if rng.u8(..chance) == 0 { statement } else { "" });
    }
    rules
}

/// A theorem is proved through the automaton of the moves, so any fault in that shows as a wrong winner or a wrong move.
#[test]
fn theorems_about_random_rules_agree_with_the_interpreter() {
    let (mut rng, mut proved) = (Rng::with_seed(2), 0);
    for _ in 0..30 {
        let (study, is_misere) = (Study::unlimited(), rng.u8(..4) == 0);
        let family = typed(&random_rules(&mut rng), is_misere);
        let proof = study.finish(prove_winners(&family, &study)).unwrap();
        let Verdict::Proved(Some(theorem)) = proof.verdict else { continue };
        proved += 1;
        let survey = Survey::new(&family, 150).unwrap().with_worth().unwrap();
        let agrees = |finding: coppice_explore::families::Finding| {
            assert_eq!(
                theorem.is_lost(&finding.counts),
                finding.worth.unwrap().outcome() == Outcome::Second,
                "{}",
                family.rules().text()
            );
            true
        };
        study.finish(survey.run(survey.cases(), &study, agrees)).unwrap();
        for _ in 0..10 {
            let counts = counts_of(&[rng.u64(..500), rng.u64(..500), 1][..family.rules().width()]);
            let mut options = family.rules().moves(counts, Player::Left).map(|parts| parts.unwrap().first());
            match study.finish(theorem.option_worth(0, &counts, &study)).unwrap() {
                Some(found) => assert!(theorem.is_lost(&found) && options.any(|option| option == found)),
                None => assert!(!family.has(&counts).unwrap() || !options.any(|option| theorem.is_lost(&option))),
            }
        }
    }
    assert!(proved >= 12, "{proved}");
}

#[test]
fn a_change_to_a_true_claim_changes_the_verdict_wherever_the_table_says() {
    let study = Study::unlimited();
    for (name, is_misere, claim) in [
        ("triangle", false, "losing iff (x - 1) xor y xor (z - 1) = 0 and x + y + z != 51"),
        ("steps/2", false, "grundy = if x + z = 30 then x xor y xor z + 0 else x xor y xor z"),
        ("subtraction/1,3,4", false, "n > 400 implies (losing iff n mod 7 = 0 or n mod 7 = 2)"),
        ("subtraction/1,2,3", true, "losing iff n mod 4 = 1 and n != 402"),
        ("subtraction/1,2", false, "n > 350 implies grundy(n - 3) = grundy + 0"),
    ] {
        let family = Family::find(name, None, is_misere).unwrap();
        let last_sum = if family.rules().width() == 1 { 2_000 } else { 70 };
        assert_eq!(assert_agrees_with_table(&family, claim, last_sum, &study), "proved", "{claim}");
        for (at, digit) in claim.match_indices(|c: char| c.is_ascii_digit()) {
            for other in [digit.parse::<u8>().unwrap() + 1, 1] {
                let changed = format!("{}{other}{}", &claim[..at], &claim[at + 1..]);
                assert_ne!(assert_agrees_with_table(&family, &changed, last_sum, &study), "unknown", "{changed}");
            }
        }
    }
}

#[test]
fn nothing_is_proved_unless_play_ends() {
    let study = Study::unlimited();
    for rules in
        ["counts n; move to n + 1", "counts n; move to n - 1; move to n + 1 if n > 10^12", "counts n; move to n xor 1"]
    {
        let proof = study.finish(prove(&typed(rules, false), "losing iff n mod 2 = 0", 0, &study)).unwrap();
        assert!(matches!(proof.verdict, Verdict::Unknown) && proof.words.contains("not shown to end"), "{rules}");
    }
}

#[test]
fn a_counterexample_is_the_least_however_large() {
    let study = Study::unlimited();
    let family = typed("counts n; move to n - k for k in 1, 2, 3000000000000", false);
    assert_eq!(verdict(&family, "losing iff n mod 3 = 0", &study), "3000000000000");
    let beyond = "((n / 2^4 / 2^4) / 16) < 2^120";
    assert_eq!(verdict(&family, beyond, &study), "5444517870735015415413993718908291383296");
    // Here the plain sum can rise, so the lightest failure need not be the least.
    let family = typed("counts x, y; move to x - 1, y + 2; move to x, y - 1", false);
    let claim = |rare| format!("losing iff ((x + y) mod 2 = 0 and not ({rare}))");
    assert_eq!(verdict(&family, &claim("x = 50 and y = 0 or x = 0 and y = 60"), &study), "50,0");
    let proof = study.finish(prove(&family, &claim("x = 10^9"), 0, &study)).unwrap();
    assert!(matches!(proof.verdict, Verdict::Unknown) && proof.words.contains("false at 1000000000,0"));
}

#[test]
fn an_unknown_claim_names_what_is_to_blame() {
    let study = Study::unlimited();
    for (name, claim, blame) in [
        ("wythoff", "losing iff min(x, y) = floor(abs(x - y) * phi)", "the claim, because it has a square root"),
        ("subdivvy", "losing iff n mod 2 = 1", "because it uses divisors"),
        ("kayles", "losing iff n = 0", "because it splits a position"),
        ("cutcake", "r = c implies losing", "same moves"),
    ] {
        let proof = study.finish(prove(&Family::find(name, None, false).unwrap(), claim, 0, &study)).unwrap();
        assert!(proof.words.contains(blame) && proof.words.contains("not a proof"), "{}", proof.words);
    }
    let family = Family::find("subtraction/1,2", None, false).unwrap();
    let stray = study.finish(prove(&family, "n < 900 or losing(1000 - n) or n > 0", 0, &study)).err().unwrap();
    assert!(stray.cause.ends_with("does not exist, in the case 1001"), "{stray}");
}

#[test]
fn each_step_of_a_proof_has_an_example_that_shows_it() {
    let (study, family) = (Study::unlimited(), Family::find("triangle", None, false).unwrap());
    let Verdict::Proved(Some(theorem)) = study.finish(prove(&family, TRIANGLE, 0, &study)).unwrap().verdict else {
        panic!()
    };
    let outcomes = study.finish(reasons(&family, &theorem, &study)).map(|reason| {
        let (position, chosen) = reason.example.unwrap();
        let before = family.variant().unwrap().read(&position).unwrap();
        [before.play(chosen), before].map(|position| study.finish(position.outcome(&study)).unwrap())
    });
    assert_eq!(outcomes[1..], [[Outcome::First, Outcome::Second], [Outcome::Second, Outcome::First]]);
}

#[test]
fn large_positions_are_played_perfectly() {
    let study = Study::unlimited();
    let take_half = Some("counts n; move to n - k for k in 1..n / 2");
    for (game, rules, is_misere, won) in [
        ("chocolate", None, false, "steps/3 105000000000000001,10000000000000000,100000000000000000"),
        ("chocolate", None, false, "triangle/3 100000000000000000,33333333333,77777777777777777"),
        ("rules", take_half, false, "100000000000000000"),
        ("rules", take_half, true, "100000000000000000"),
        ("sum", None, false, "chocolate steps/2 5,100000000000,300000000000 + nim 77"),
    ] {
        let position = Variant::find(game, rules).unwrap().with_misere(is_misere).read(won).unwrap();
        assert_eq!(study.finish(position.appraise(&study)).outcome, Some(Outcome::First), "{won}");
        let advice = study.finish(advise(&position, Player::Left, &study)).unwrap();
        assert!(position.allows(Player::Left, advice.chosen));
        assert_eq!((advice.prospect, study.check()), (Some(Prospect::Win), Ok(())), "{won}");
    }
}
