//! Looks for a theorem about a game, by putting guesses to the checks.
//!
//! There is one search for each game. Every request that needs it works on it for as long as its own budget lasts, so
//! several short requests get as far as one long one.

use crate::guess::{Tables, automaton_from, guess};
use crate::trusted::{Checked, Claim, Decision, Induction, Obstacle, Theorem};
use alloc::boxed::Box;
use alloc::rc::Rc;
use alloc::sync::Arc;
use alloc::vec::Vec;
use coppice_rules::Rulebook;
use coppice_rules::expression::{Names, Term};
use coppice_solver::Study;
use coppice_values::Halt;
use core::cell::{Cell, OnceCell, RefCell};
use core::pin::Pin;

/// The most games that are remembered, and the most whose searches are left unfinished, with their tables.
const MAX_GAMES: usize = 24;
const MAX_UNFINISHED: usize = 2;
/// The first table for an automaton has counts of this many binary digits.
const FIRST_DIGITS: u32 = 4;
/// A wrong guess can make the automata explode, so the check of one is given only so many steps.
const STEPS_FOR_A_GUESS: u64 = 12_000_000;
const STEPS_BEFORE_GUESSING: u64 = 500_000;
/// A request looks at its own budget after this many milliseconds of the search.
const TURN: f64 = 3.0;

/// What a theorem has to give.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Need {
    Winners,
    /// Grundy values if a formula for them can be found, and otherwise winners.
    Most,
    Grundy,
}

/// What is known of one game.
struct Findings {
    rules: Arc<Rulebook>,
    is_misere: bool,
    game: OnceCell<Result<Rc<Induction>, Obstacle>>,
    theorem: RefCell<Option<Rc<Theorem>>>,
    has_tried_formulas: Cell<bool>,
    has_tried_all: Cell<bool>,
}

impl Findings {
    async fn game(&self, study: &Study) -> Result<Rc<Induction>, Obstacle> {
        if let Some(game) = self.game.get() {
            return game.clone();
        }
        match Induction::of(&self.rules, self.is_misere, study).await {
            Err(Obstacle::Halted(Halt::Pause)) => Err(Halt::Pause.into()),
            game => self.game.get_or_init(|| game.map(Rc::new)).clone(),
        }
    }

    fn theorem(&self) -> Option<Rc<Theorem>> {
        self.theorem.borrow().clone()
    }

    fn learn(&self, theorem: Rc<Theorem>) {
        if self.theorem().is_none_or(|known| theorem.has_grundy() && !known.has_grundy()) {
            self.theorem.replace(Some(theorem));
        }
    }

    async fn try_formulas(&self, tables: &Tables, study: &Study) -> Result<(), Obstacle> {
        let facts = tables.facts(study).await?;
        let variables = [self.rules.names(), &["grundy".into(), "losing".into()]].concat();
        let names = Names { variables: variables.clone(), ..Names::default() };
        for text in guess(&facts, study).await.unwrap_or_default() {
            let Ok(term) = Term::read_claim(&text, &names) else { continue };
            let claim = Claim { text, term, variables: variables.clone() };
            let game = self.game(study).await?;
            let check = claim.decide_by_induction(&game, study);
            if let Ok(Some(Decision::Holds(Some(theorem)))) = study.briefly(STEPS_FOR_A_GUESS, check).await {
                self.learn(theorem);
            }
        }
        Ok(())
    }

    async fn try_automaton(&self, digits: u32, tables: &Tables, study: &Study) -> Result<(), Obstacle> {
        let losing = tables.losing(digits, study).await?;
        let Some(guessed) = automaton_from(losing, self.rules.width(), digits, study).await? else { return Ok(()) };
        let (game, samples) = (self.game(study).await?, tables.large_positions());
        if study.briefly(STEPS_FOR_A_GUESS, game.is_plausible(&guessed, &samples, study)).await == Ok(true)
            && let Ok(Checked::True(theorem)) =
                study.briefly(STEPS_FOR_A_GUESS, game.check_losing(&guessed, study)).await
        {
            self.learn(theorem.into());
        }
        Ok(())
    }

    /// Tries formulas, and then automata from larger and larger tables, until one is proved or the table is too large.
    async fn search(self: Rc<Self>, study: Rc<Study>) {
        // Rules that are outside the method show it at once. Long work on the moves waits until there is a guess.
        let game = study.briefly(STEPS_BEFORE_GUESSING, self.game(&study)).await;
        let tables = Tables::new(self.rules.clone(), self.is_misere);
        let mut can_go_on = matches!(game, Ok(_) | Err(Obstacle::Halted(Halt::Pause)));
        can_go_on = can_go_on && self.try_formulas(&tables, &study).await.is_ok();
        self.has_tried_formulas.set(true);
        let mut digits = FIRST_DIGITS;
        while can_go_on && self.theorem().is_none() {
            can_go_on = self.try_automaton(digits, &tables, &study).await.is_ok();
            digits += 1;
        }
        self.has_tried_all.set(true);
    }

    /// `None` while the search might still meet the need.
    fn answer(&self, need: Need) -> Option<Result<Rc<Theorem>, Obstacle>> {
        let has_all_formulas = self.has_tried_formulas.get();
        match (self.theorem(), need) {
            (Some(theorem), _) if theorem.has_grundy() => Some(Ok(theorem)),
            (Some(theorem), Need::Winners) => Some(Ok(theorem)),
            (Some(theorem), Need::Most) if has_all_formulas => Some(Ok(theorem)),
            _ if self.has_tried_all.get() || (has_all_formulas && need == Need::Grundy) => {
                Some(Err(self.game.get().and_then(|game| game.clone().err()).unwrap_or(Obstacle::NoPattern)))
            }
            _ => None,
        }
    }
}

/// A search that is under way, in a study of its own.
struct Search {
    findings: Rc<Findings>,
    study: Rc<Study>,
    work: Pin<Box<dyn Future<Output = ()>>>,
}

#[derive(Default)]
struct Shelf {
    games: Vec<Rc<Findings>>,
    unfinished: Vec<Rc<RefCell<Search>>>,
}

fn remembered(rules: &Rulebook, is_misere: bool, study: &Study) -> Option<Rc<Findings>> {
    let mut known = study.knowledge();
    known.tables::<Shelf>().0.games.iter().find(|own| *own.rules == *rules && own.is_misere == is_misere).cloned()
}

fn findings(rules: &Arc<Rulebook>, is_misere: bool, study: &Study) -> Rc<Findings> {
    remembered(rules, is_misere, study).unwrap_or_else(|| {
        let findings = Rc::new(Findings {
            rules: rules.clone(),
            is_misere,
            game: OnceCell::new(),
            theorem: RefCell::default(),
            has_tried_formulas: Cell::new(false),
            has_tried_all: Cell::new(false),
        });
        let mut known = study.knowledge();
        let games = &mut known.tables::<Shelf>().0.games;
        games.push(findings.clone());
        games.drain(..games.len().saturating_sub(MAX_GAMES));
        findings
    })
}

/// The search of a game, which is begun if none is under way.
fn search_of(findings: &Rc<Findings>, study: &Study) -> Rc<RefCell<Search>> {
    let mut known = study.knowledge();
    let unfinished = &mut known.tables::<Shelf>().0.unfinished;
    unfinished.retain(|search| !search.borrow().findings.has_tried_all.get());
    if let Some(search) = unfinished.iter().find(|search| Rc::ptr_eq(&search.borrow().findings, findings)) {
        return search.clone();
    }
    let own_study = Rc::new(study.without_limit());
    let work = Box::pin(findings.clone().search(own_study.clone()));
    let search = Rc::new(RefCell::new(Search { findings: findings.clone(), study: own_study, work }));
    unfinished.push(search.clone());
    unfinished.drain(..unfinished.len().saturating_sub(MAX_UNFINISHED));
    search
}

/// The theorem about a game that has been proved already, if one has.
pub fn known_theorem(rules: &Rulebook, is_misere: bool, study: &Study) -> Option<Rc<Theorem>> {
    remembered(rules, is_misere, study)?.theorem()
}

/// Guesses a formula from the game's table, or else an automaton, and proves it.
pub async fn discover(
    rules: &Arc<Rulebook>,
    is_misere: bool,
    need: Need,
    study: &Study,
) -> Result<Rc<Theorem>, Obstacle> {
    let findings = findings(rules, is_misere, study);
    let mut search = None;
    loop {
        let is_in_time = study.carry_on().await;
        if let Some(answer) = findings.answer(need) {
            return answer;
        }
        is_in_time.then_some(()).ok_or(Halt::Pause)?;
        let Search { study, work, .. } = &mut *search.get_or_insert_with(|| search_of(&findings, study)).borrow_mut();
        let _ = study.work(TURN, work.as_mut());
    }
}

/// Decides a claim for every position of a game.
pub async fn decide(
    rules: &Arc<Rulebook>,
    is_misere: bool,
    claim: &Claim,
    study: &Study,
) -> Result<Decision, Obstacle> {
    if !claim.is_about_play() {
        return claim.decide_by_arithmetic(rules, study).await;
    }
    let findings = findings(rules, is_misere, study);
    if !claim.is_about_others()
        && let Some(decision) = claim.decide_by_induction(&findings.game(study).await?, study).await?
    {
        if let Decision::Holds(Some(theorem)) = &decision {
            findings.learn(theorem.clone());
        }
        return Ok(decision);
    }
    let need = if claim.needs_grundy() { Need::Grundy } else { Need::Winners };
    claim.decide_from(discover(rules, is_misere, need, study).await?, study).await
}
