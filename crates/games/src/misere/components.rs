//! Searches a sum of components from any games. Each component is given a number when it is first met, and its
//! options are listed once, so the search itself only handles numbers.

use super::theorems::{self, Facts};
use crate::catalogue::{Position, Variant};
use alloc::rc::Rc;
use alloc::string::String;
use alloc::vec;
use alloc::vec::Vec;
use coppice_solver::{Game, Ruleset, Solver, Study, Unsolved};
use coppice_values::{Halt, HashMap, Outcome, Player};
use core::cell::RefCell;

/// The most memory for components and their options, roughly.
const MAX_BYTES: usize = 64 << 20;
/// The most options of one component. They are listed in one go, and so must be few enough not to hold up other work.
const MAX_OPTIONS: usize = 5_000;

/// The independent parts of a position that still have a move in them, each under normal play.
pub(super) fn components_of(position: &Position) -> Vec<Position> {
    let mut components = position.in_normal_play().parts();
    let has_move = |component: &Position| Player::BOTH.iter().any(|&player| component.moves(player).next().is_some());
    components.retain(|component| has_move(component) || component.check_playable().is_err());
    components
}

struct Component {
    position: Position,
    facts: Facts,
    /// For each player, Left first, the components that each move leaves.
    options: [Option<Rc<[Vec<u32>]>>; 2],
}

#[derive(Default)]
struct Register {
    numbers: HashMap<(Variant, String), u32>,
    components: Vec<Component>,
    bytes: usize,
}

impl Register {
    fn number(&mut self, position: &Position) -> u32 {
        let key = (position.variant().clone(), position.text());
        *self.numbers.entry(key).or_insert_with_key(|(_, text)| {
            self.bytes += 600 + 30 * text.len();
            self.components.push(Component {
                position: position.clone(),
                facts: Facts::about(position),
                options: [None, None],
            });
            self.components.len() as u32 - 1
        })
    }

    fn options(&mut self, number: u32, player: Player) -> Result<Rc<[Vec<u32>]>, Halt> {
        let Component { position, options, .. } = &self.components[number as usize];
        if let Some(options) = player.of(options.each_ref()) {
            return Ok(options.clone());
        }
        let (position, mut options) = (position.clone(), Vec::new());
        for chosen in position.moves(player) {
            if self.bytes > MAX_BYTES || options.len() == MAX_OPTIONS {
                return Err(Halt::Full);
            }
            let mut numbers: Vec<_> =
                components_of(&position.play(chosen)).iter().map(|left| self.number(left)).collect();
            numbers.sort_unstable();
            self.bytes += 32;
            options.push(numbers);
        }
        options.sort_unstable();
        options.dedup();
        Ok(player.of(self.components[number as usize].options.each_mut()).insert(options.into()).clone())
    }
}

#[derive(Clone)]
struct Components {
    register: Rc<RefCell<Register>>,
    is_impartial: bool,
}

impl PartialEq for Components {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.register, &other.register) && self.is_impartial == other.is_impartial
    }
}

/// A position of the search. It is one component, except just after a move, when it is about to be split.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
enum Numbers {
    One(u32),
    Several(Vec<u32>),
}

impl Ruleset for Components {
    type Position = Numbers;

    fn options(&self, position: &Numbers, player: Player) -> impl Iterator<Item = Numbers> {
        self.try_options(position, player).map_while(Result::ok)
    }

    fn try_options(&self, position: &Numbers, player: Player) -> impl Iterator<Item = Result<Numbers, Unsolved>> {
        let listed = match *position {
            Numbers::One(number) => self.register.borrow_mut().options(number, player),
            Numbers::Several(_) => Err(Halt::Full),
        };
        let options = listed.map(|options| options.iter().map(|left| Ok(Numbers::Several(left.clone()))).collect());
        options.unwrap_or_else(|halt| vec![Err(halt.into())]).into_iter()
    }

    fn is_impartial(&self) -> bool {
        self.is_impartial
    }

    fn split(&self, position: &Numbers) -> Option<Vec<Numbers>> {
        if let Numbers::Several(numbers) = position {
            Some(numbers.iter().copied().map(Numbers::One).collect())
        } else {
            None
        }
    }

    fn misere_closed_form(&self, parts: &[Numbers]) -> Option<Outcome> {
        let register = self.register.borrow();
        let facts = |part: &Numbers| {
            if let Numbers::One(number) = *part { register.components[number as usize].facts } else { Facts::Unknown }
        };
        theorems::outcome(&Vec::from_iter(parts.iter().map(facts)))
    }
}

pub(super) async fn search(components: &[Position], study: &Study) -> Result<Outcome, Halt> {
    for component in components {
        component.check_playable().map_err(|_| Halt::Full)?;
    }
    let register = {
        let mut known = study.knowledge();
        let register = known.tables::<Rc<RefCell<Register>>>().0;
        if register.borrow().bytes > MAX_BYTES * 3 / 4 {
            *register = Rc::default();
        }
        register.clone()
    };
    let start = Numbers::Several(components.iter().map(|component| register.borrow_mut().number(component)).collect());
    let rules = Components { register, is_impartial: components.iter().all(Position::is_impartial) };
    // Typed rules have been searched for loops and mistakes already.
    Solver::new(&rules, study).misere_outcome(&start).await.map_err(|reason| study.halt(reason))
}
