//! The arena against the plain definitions, on seeded random games.

use coppice_values::{Arena, Dyadic, Expression, Halt, Meter, Options, Player, Value};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use std::collections::HashMap;

/// Game forms with no simplification at all.
#[derive(Default)]
struct Forms {
    sides: Vec<[Vec<usize>; 2]>,
    order: HashMap<(usize, usize), bool>,
    sums: HashMap<(usize, usize), usize>,
    copies: HashMap<Value, usize>,
}

impl Forms {
    fn form(&mut self, mut side: impl FnMut(&mut Self, usize) -> Vec<usize>) -> usize {
        let sides = [side(self, 0), side(self, 1)];
        self.sides.push(sides);
        self.sides.len() - 1
    }

    fn at_most(&mut self, a: usize, b: usize) -> bool {
        if let Some(&known) = self.order.get(&(a, b)) {
            return known;
        }
        let holds = !self.sides[a][0].clone().into_iter().any(|l| self.at_most(b, l))
            && !self.sides[b][1].clone().into_iter().any(|r| self.at_most(r, a));
        self.order.insert((a, b), holds);
        holds
    }

    fn sum(&mut self, a: usize, b: usize) -> usize {
        if let Some(&known) = self.sums.get(&(a, b)) {
            return known;
        }
        let sum = self.form(|forms, s| {
            let firsts = forms.sides[a][s].clone().into_iter().map(|o| (o, b));
            let seconds = forms.sides[b][s].clone().into_iter().map(|o| (a, o));
            firsts.chain(seconds).map(|(x, y)| forms.sum(x, y)).collect()
        });
        self.sums.insert((a, b), sum);
        sum
    }

    fn negative(&mut self, a: usize) -> usize {
        self.form(|forms, s| forms.sides[a][1 - s].clone().into_iter().map(|o| forms.negative(o)).collect())
    }

    fn ordinal_sum(&mut self, base: usize, top: usize) -> usize {
        self.form(|forms, s| {
            let mut side = forms.sides[base][s].clone();
            side.extend(forms.sides[top][s].clone().into_iter().map(|o| forms.ordinal_sum(base, o)));
            side
        })
    }

    fn copy(&mut self, arena: &mut Arena, value: Value) -> usize {
        if let Some(&known) = self.copies.get(&value) {
            return known;
        }
        let options = arena.options(value).unwrap();
        let copy = self.form(|forms, s| options.of(Player::BOTH[s]).iter().map(|&o| forms.copy(arena, o)).collect());
        self.copies.insert(value, copy);
        copy
    }

    fn build(&mut self, arena: &mut Arena, game: &Game) -> usize {
        match game {
            Game::Atom(text) => {
                let value = evaluate(arena, text);
                self.copy(arena, value)
            }
            Game::Braces(sides) => self.form(|forms, s| sides[s].iter().map(|o| forms.build(arena, o)).collect()),
            Game::Negative(part) => {
                let part = self.build(arena, part);
                self.negative(part)
            }
            Game::Joined(a, sign, b) => {
                let (a, b) = (self.build(arena, a), self.build(arena, b));
                if *sign == '+' { self.sum(a, b) } else { self.ordinal_sum(a, b) }
            }
        }
    }
}

#[derive(Clone, Debug)]
enum Game {
    Atom(&'static str),
    Braces([Vec<Game>; 2]),
    Negative(Box<Game>),
    Joined(Box<Game>, char, Box<Game>),
}

impl Game {
    fn text(&self) -> String {
        let list = |side: &[Game]| side.iter().map(Game::text).collect::<Vec<_>>().join(",");
        match self {
            Game::Atom(text) => text.to_string(),
            Game::Braces([left, right]) => format!("{{{}|{}}}", list(left), list(right)),
            Game::Negative(part) => format!("(-({}))", part.text()),
            Game::Joined(a, sign, b) => format!("({} {sign} {})", a.text(), b.text()),
        }
    }
}

fn games() -> impl Strategy<Value = Game> {
    const ATOMS: &[&str] = &["0", "0", "*", "*", "*2", "1", "-1", "1/2", "^", "v", "^*", "v*", "v*2", "1*"];
    prop::sample::select(ATOMS).prop_map(Game::Atom).prop_recursive(3, 8, 3, |part| {
        let side = || prop::collection::vec(part.clone(), 0..3);
        prop_oneof![
            4 => [side(), side()].prop_map(Game::Braces),
            1 => part.clone().prop_map(|part| Game::Negative(part.into())),
            2 => (part.clone(), prop::sample::select(&['+', ':'][..]), part.clone())
                .prop_map(|(a, sign, b)| Game::Joined(a.into(), sign, b.into())),
        ]
    })
}

fn evaluate(arena: &mut Arena, text: &str) -> Value {
    Expression::read(text).unwrap().evaluate(arena, &mut Meter::unlimited()).unwrap()
}

fn dyadics() -> impl Strategy<Value = Dyadic> {
    (-40i64..40, 0usize..5).prop_map(|(numerator, exponent)| Dyadic::new(numerator, exponent))
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 600, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn a_value_equals_the_form_that_was_written(game in games()) {
        let (mut arena, mut forms) = (Arena::new(), Forms::default());
        let value = evaluate(&mut arena, &game.text());
        let (written, found) = (forms.build(&mut arena, &game), forms.copy(&mut arena, value));
        prop_assert!(forms.at_most(written, found) && forms.at_most(found, written));
    }

    #[test]
    fn order_and_equality_follow_the_definition(a in games(), b in games()) {
        let (mut arena, mut forms) = (Arena::new(), Forms::default());
        let (x, y) = (evaluate(&mut arena, &a.text()), evaluate(&mut arena, &b.text()));
        let (p, q) = (forms.build(&mut arena, &a), forms.build(&mut arena, &b));
        prop_assert_eq!(arena.at_most(x, y, &mut Meter::unlimited()), Ok(forms.at_most(p, q)));
        prop_assert_eq!(x == y, forms.at_most(p, q) && forms.at_most(q, p));
    }

    #[test]
    fn equal_values_print_alike_and_read_back(a in games(), b in games()) {
        let (a, b) = (a.text(), b.text());
        let (mut arena, mut other) = (Arena::new(), Arena::new());
        let (direct, roundabout) = (evaluate(&mut arena, &a), evaluate(&mut other, &format!("{b} + {a} - {b}")));
        let printed = arena.print(direct).unwrap();
        prop_assert_eq!(other.print(roundabout), Some(printed.clone()));
        prop_assert_eq!(evaluate(&mut arena, &printed), direct);
    }

    #[test]
    fn the_simplest_number_is_the_first_met_going_down_the_tree(a in dyadics(), b in dyadics()) {
        prop_assume!(a < b);
        let (mut here, mut step, mut turned) = (Dyadic::ZERO, 0, false);
        while here <= a || here >= b {
            let sign = if here <= a { 1 } else { -1 };
            turned |= here.favours().is_some_and(|player| player.sign() != sign);
            step += usize::from(turned);
            here = &here + &Dyadic::new(sign, step);
        }
        prop_assert_eq!(Dyadic::simplest(Some(&a), Some(&b)), here);
    }

    #[test]
    fn the_ordinal_sum_of_numbers_follows_the_definition(base in dyadics(), top in dyadics()) {
        let mut arena = Arena::new();
        let (x, y) = (arena.number(base.clone()), arena.number(top.clone()));
        let form = Options::clone(&arena.options(x).unwrap());
        let slow = arena.ordinal_sum(&form, y, &mut Meter::unlimited()).unwrap();
        prop_assert_eq!(arena.as_number(slow).cloned(), base.ordinal_sum(&top));
    }

    #[test]
    fn any_text_is_read_or_refused_at_a_place(text in "[-+*^v:/.,|(){} 0-3±↑é]{0,14}") {
        let place = Expression::read(&text).err().map_or(Some(0), |fault| fault.offset);
        prop_assert!(place.is_some_and(|at| at <= text.chars().count()));
    }
}

#[test]
fn a_paused_sum_resumes_to_the_same_value() {
    let text = "*:9 + {3|1||0} + ^3*4 + {1|*}:5 - *:9 - {1|*}:5";
    let mut arena = Arena::new();
    let whole = evaluate(&mut arena, text);

    let (mut sliced, mut expression) = (Arena::new(), Expression::read(text).unwrap());
    let mut always_out_of_time = Meter::new(|| 0.0, 0.0);
    let mut attempts = std::iter::repeat_with(|| expression.evaluate(&mut sliced, &mut always_out_of_time)).enumerate();
    let (pauses, value) = attempts.find(|(_, attempt)| *attempt != Err(Halt::Pause)).unwrap();
    assert!(pauses > 3);
    assert_eq!(sliced.print_within(value.unwrap(), usize::MAX), arena.print_within(whole, usize::MAX));
}
