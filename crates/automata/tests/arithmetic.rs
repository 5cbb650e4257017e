//! Each operation, against plain arithmetic on seeded random sets.

use coppice_automata::{Automaton, Linear, Track};
use coppice_solver::Study;
use coppice_values::{Halt, Meter};
use dashu_int::UBig;
use fastrand::Rng;

type Tuple = [i128; 3];

/// A set of three numbers, as an automaton and as a plain test.
struct Set(Automaton, Box<dyn Fn(Tuple) -> bool>);

fn random_sum(rng: &mut Rng, study: &Study) -> Set {
    let (factors, constant) = ([(); 3].map(|()| rng.i128(-4..=4)), rng.i128(-20..=20));
    let sum = (0..3).fold(Linear::constant(constant), |sum, i| sum.plus(factors[i], &Linear::of(i as Track)).unwrap());
    let value = move |tuple: Tuple| constant + (0..3).map(|i| factors[i] * tuple[i]).sum::<i128>();
    if rng.u8(..4) == 0 {
        Set(study.finish(Automaton::zero(&sum, study)).unwrap(), Box::new(move |tuple| value(tuple) == 0))
    } else {
        let set = study.finish(Automaton::at_most(&sum, &Linear::default(), study));
        Set(set.unwrap(), Box::new(move |tuple| value(tuple) <= 0))
    }
}

fn random_set(rng: &mut Rng, depth: u32, study: &Study) -> Set {
    let joins: [fn(bool, bool) -> bool; 4] = [|a, b| a && b, |a, b| a || b, |a, b| a != b, |a, b| a && !b];
    let (tracks, kind) = ([(); 3].map(|()| rng.usize(..3)), rng.usize(..4));
    let [a, b, c] = tracks.map(|track| track as Track);
    match rng.u8(..if depth == 0 { 3 } else { 8 }) {
        0 | 1 => random_sum(rng, study),
        2 => {
            let plain: fn(i128, i128) -> i128 =
                [|a, b| a & b, |a, b| a | b, |a, b| a ^ b, |a: i128, b: i128| a & !b][kind];
            let set = study.finish(Automaton::digit_by_digit([a, b], c, joins[kind], study));
            Set(set.unwrap(), Box::new(move |tuple| plain(tuple[tracks[0]], tuple[tracks[1]]) == tuple[tracks[2]]))
        }
        3 => {
            let Set(set, holds) = random_set(rng, depth - 1, study);
            Set(set.complement(), Box::new(move |tuple| !holds(tuple)))
        }
        4 => {
            let Set(set, holds) = random_set(rng, depth - 1, study);
            let renamed = study.finish(set.renamed(|track| [a, b, c][track as usize], study));
            Set(renamed.unwrap(), Box::new(move |tuple| holds(tracks.map(|track| tuple[track]))))
        }
        _ => {
            let [Set(first, holds), Set(second, other_holds)] = [(); 2].map(|()| random_set(rng, depth - 1, study));
            let both = study.finish(first.combine(&second, joins[kind], study));
            Set(both.unwrap(), Box::new(move |tuple| joins[kind](holds(tuple), other_holds(tuple))))
        }
    }
}

fn accepts(set: &Automaton, tuple: Tuple) -> bool {
    set.accepts(|track| tuple[track as usize])
}

fn between(least: i128, most: i128, track: Track, study: &Study) -> Automaton {
    let [least, own, most] = [Linear::constant(least), Linear::of(track), Linear::constant(most)];
    let [above, below] =
        [(&least, &own), (&own, &most)].map(|(a, b)| study.finish(Automaton::at_most(a, b, study)).unwrap());
    study.finish(above.and(&below, study)).unwrap()
}

#[test]
fn sets_hold_what_arithmetic_says() {
    let (mut rng, study) = (Rng::with_seed(1), Study::unlimited());
    for _ in 0..300 {
        let Set(set, holds) = random_set(&mut rng, 2, &study);
        for size in [3, 20, 1 << 100].repeat(40) {
            let tuple = [(); 3].map(|()| rng.i128(-size..=size));
            assert_eq!(accepts(&set, tuple), holds(tuple), "{tuple:?}");
        }
    }
}

#[test]
fn a_hidden_number_may_be_longer_than_the_others() {
    let (mut rng, study) = (Rng::with_seed(2), Study::unlimited());
    for _ in 0..200 {
        let (Set(set, holds), hidden) = (random_set(&mut rng, 2, &study), rng.usize(..3));
        let least = rng.i128(-300..200);
        let bounded = study.finish(set.and(&between(least, least + 100, hidden as Track, &study), &study)).unwrap();
        let seen = study.finish(bounded.exists(hidden as Track, &study)).unwrap();
        for _ in 0..40 {
            let tuple = [(); 3].map(|()| rng.i128(-12..=12));
            let with = |number| std::array::from_fn(|i| if i == hidden { number } else { tuple[i] });
            assert_eq!(accepts(&seen, tuple), (least..=least + 100).any(|number| holds(with(number))));
        }
    }
}

#[test]
fn the_least_member_is_the_first_in_order() {
    let (mut rng, study) = (Rng::with_seed(3), Study::unlimited());
    for _ in 0..200 {
        let Set(mut set, holds) = random_set(&mut rng, 2, &study);
        let least = [(); 3].map(|()| rng.i128(-3..20));
        for (least, track) in least.into_iter().zip(0..) {
            let range = between(least, least + 12, track, &study);
            set = study.finish(set.and(&range, &study)).unwrap();
        }
        let range = |track: usize| least[track].max(0)..=least[track] + 12;
        let mut tuples = range(2).flat_map(|z| range(0).flat_map(move |x| range(1).map(move |y| [x, y, z])));
        let first = tuples.find(|&tuple| holds(tuple)).map(|[x, y, z]| [z, x, y].map(|n| UBig::from(n as u64)).into());
        assert_eq!(study.finish(set.least(&[2, 0, 1], &study)), Ok(first));
    }
}

#[test]
fn a_table_gives_the_same_answer_however_many_zeros_follow() {
    let (mut rng, study) = (Rng::with_seed(4), Study::unlimited());
    for _ in 0..100 {
        let next = Vec::from_iter((0..5).map(|_| Vec::from_iter((0..4).map(|_| rng.u32(..5)))));
        let accepting = [(); 5].map(|()| rng.bool());
        let set = study.finish(Automaton::from_table(2, &next, &accepting, &study)).unwrap();
        for (x, y) in (-2..20i128).flat_map(|x| (-2..20).map(move |y| (x, y))) {
            let places = 0..i128::BITS - (x | y).leading_zeros();
            let end =
                places.fold(0, |state, place| next[state][(x >> place & 1 | (y >> place & 1) << 1) as usize] as usize);
            assert_eq!(accepts(&set, [x, y, 0]), x >= 0 && y >= 0 && accepting[end]);
        }
    }
}

#[test]
fn building_stops_when_the_time_or_the_memory_is_spent() {
    let multiples = Linear::of(0).plus(-1_000_000_007, &Linear::of(1)).unwrap();
    let hurried = Study::new(Default::default(), Meter::new(|| 0.0, 0.0));
    assert_eq!(hurried.finish(Automaton::zero(&multiples, &hurried)), Err(Halt::Pause));
    let study = Study::unlimited();
    assert_eq!(study.finish(Automaton::zero(&multiples, &study)), Err(Halt::Full));
}
