//! The search, with every rule that prunes it, against the plain definition.

use coppice_hackenbush::cycles::{Edge, MAX_EDGES, Problem, Solver};
use coppice_values::Player::{self, Left, Right};
use coppice_values::{Dyadic, Meter};
use fastrand::Rng;
use std::collections::{BTreeSet, HashMap};

fn cases(quick: u64) -> u64 {
    std::env::var("PROPTEST_CASES").map_or(quick, |cases| cases.parse().unwrap())
}

/// The simplest number between the best cuts, over every position that can come about.
fn defined(edges: &[Edge], uncut: u64, known: &mut HashMap<u64, Dyadic>) -> Dyadic {
    let (mut standing, mut reached, mut before) = (0u64, 1u64, None);
    while before.replace(standing) != Some(standing) {
        for (i, edge) in edges.iter().enumerate() {
            let ends = 1 << edge.ends[0] | 1 << edge.ends[1];
            if uncut >> i & 1 == 1 && reached & ends != 0 {
                (standing, reached) = (standing | 1 << i, reached | ends);
            }
        }
    }
    if let Some(value) = known.get(&standing) {
        return value.clone();
    }
    let mut options = |player| {
        let cuts = (0..edges.len()).filter(|&i| standing >> i & 1 == 1 && edges[i].owner == player);
        cuts.map(|i| defined(edges, standing ^ 1 << i, known)).collect::<Vec<_>>()
    };
    let value = Dyadic::simplest(options(Left).iter().max(), options(Right).iter().min());
    known.insert(standing, value.clone());
    value
}

/// A graph that holds together without the ground: thick or thin, tall or squat, even or lopsided,
/// and now and then with a reversible ground edge, which carries only one edge of the other colour.
fn graph(rng: &mut Rng, size: usize) -> Vec<Edge> {
    let (vertices, reach, bias) = (rng.u32(size as u32 / 3 + 1..size as u32 * 3 / 4 + 2), rng.u32(1..6), rng.u8(2..7));
    let owner = |rng: &mut Rng| if rng.u8(..8) < bias { Left } else { Right };
    let mut edges = vec![Edge { ends: [0, 1], owner: owner(rng) }];
    let mut last = 1;
    while edges.len() < size {
        let from = rng.u32(1..=last);
        if last < vertices && rng.u8(..4) > 0 {
            last += 1;
            if edges.len() + 2 <= size && rng.u8(..6) == 0 {
                let foot = owner(rng);
                edges.extend([
                    Edge { ends: [0, last], owner: foot },
                    Edge { ends: [last, from], owner: foot.opponent() },
                ]);
            } else {
                edges.push(Edge { ends: [last - rng.u32(1..=reach.min(last - 1)), last], owner: owner(rng) });
            }
        } else {
            edges.push(Edge { ends: [from.saturating_sub(rng.u32(1..=reach + 1)), from], owner: owner(rng) });
        }
    }
    edges
}

/// A stalk on `foot`, whose other vertices are numbered from `first`.
fn stalk(foot: u32, first: u32, owners: &[Player]) -> Vec<Edge> {
    let edge = |(top, &owner)| Edge { ends: [if top == first { foot } else { top - 1 }, top], owner };
    (first..).zip(owners).map(edge).collect()
}

fn ladder(rungs: u32, seed: u64) -> Vec<Edge> {
    let mut rng = Rng::with_seed(seed);
    let rung = |i: u32| [[(2 * i).saturating_sub(1), 2 * i + 1], [2 * i, 2 * i + 2], [2 * i + 1, 2 * i + 2]];
    (0..rungs).flat_map(rung).map(|ends| Edge { ends, owner: Player::BOTH[rng.usize(..2)] }).collect()
}

fn solved(solver: &mut Solver, edges: &[Edge]) -> Problem {
    let mut problem = solver.pose(0, edges, &[]).unwrap();
    solver.solve(&mut problem, &mut Meter::unlimited()).unwrap();
    problem
}

#[test]
fn values_and_every_bound_on_the_way_are_as_defined() {
    // One solver serves all, so that graphs also meet what others left in its tables.
    let mut solver = Solver::default();
    for seed in 0..cases(500) {
        let mut rng = Rng::with_seed(seed);
        let size = if seed % 10 == 0 { rng.usize(14..=16) } else { rng.usize(1..=13) };
        let edges = graph(&mut rng, size);
        let value = defined(&edges, u64::MAX, &mut HashMap::new());
        let mut problem = solver.pose(0, &edges, &[]).unwrap();
        while problem.value().is_none() {
            let [(low, above), (high, below)] = Player::BOTH.map(|player| problem.assured(player));
            assert!(low < value || low == value && !above, "seed {seed}");
            assert!(high > value || high == value && !below, "seed {seed}");
            let aim = rng.bool().then(|| &value + &Dyadic::new(rng.i32(-3..=3), rng.usize(..6)));
            solver.narrow(&mut problem, aim.as_ref(), &mut Meter::unlimited()).unwrap();
        }
        assert_eq!(problem.value(), Some(value), "seed {seed}");
    }
}

#[test]
fn a_load_is_worth_the_stalk_that_it_stands_for() {
    let mut solver = Solver::default();
    for seed in 0..cases(300) {
        let mut rng = Rng::with_seed(seed);
        let size = rng.usize(2..=8);
        let block = graph(&mut rng, size);
        let last = block.iter().flat_map(|edge| edge.ends).max().unwrap();
        // The same block takes several sets of loads, so that each meets the bounds that the others left.
        for _ in 0..3 {
            let (mut whole, mut loads, mut next) = (block.clone(), Vec::new(), last + 1);
            for vertex in (0..3).map(|_| rng.u32(1..=last)).collect::<BTreeSet<_>>() {
                let owners: Vec<_> = (0..rng.usize(..=3)).map(|_| Player::BOTH[rng.usize(..2)]).collect();
                loads.push((vertex, defined(&stalk(0, 1, &owners), u64::MAX, &mut HashMap::new())));
                whole.extend(stalk(vertex, next, &owners));
                next += owners.len() as u32;
            }
            let loads: Vec<_> = loads.iter().map(|(vertex, load)| (*vertex, load)).collect();
            let mut problem = solver.pose(0, &block, &loads).unwrap();
            let found = solver.solve(&mut problem, &mut Meter::unlimited());
            assert_eq!(found, Ok(defined(&whole, u64::MAX, &mut HashMap::new())), "seed {seed}");
        }
    }
}

#[test]
fn fusing_may_help_her_unless_her_own_edges_hold_the_vertices_to_the_ground() {
    let worth = |edges: &[([u32; 2], Player)]| {
        let edges: Vec<_> = edges.iter().map(|&(ends, owner)| Edge { ends, owner }).collect();
        defined(&edges, u64::MAX, &mut HashMap::new())
    };
    let arch = [([0, 1], Right), ([1, 2], Left), ([2, 3], Left), ([3, 0], Right)];
    let fused = [([0, 1], Right), ([1, 1], Left), ([1, 3], Left), ([3, 0], Right)];
    assert_eq!([worth(&arch), worth(&fused)], [(-1).into(), Dyadic::new(-1, 1)]);

    let laden = [([0, 1], Left), ([1, 2], Left), ([1, 4], Right), ([1, 5], Right), ([1, 6], Right)];
    let with_tip_at = |tip| worth(&[&laden[..], &[([2, tip], Left)]].concat());
    assert_eq!(with_tip_at(3), Dyadic::new(1, 1));
    assert!(with_tip_at(0) > 1.into());
}

#[test]
fn a_value_is_the_simplest_number_between_its_cuts_in_larger_graphs_too() {
    for seed in 0..cases(40).min(2000) {
        let edges = graph(&mut Rng::with_seed(seed), 22);
        // The cuts share one solver's tables, and the whole is solved afresh.
        let mut solver = Solver::default();
        let mut options = [Vec::new(), Vec::new()];
        for (i, edge) in edges.iter().enumerate() {
            let after = [&edges[..i], &edges[i + 1..]].concat();
            options[edge.owner as usize].push(sum_of_pieces(&mut solver, after));
        }
        let value = Dyadic::simplest(options[0].iter().max(), options[1].iter().min());
        assert_eq!(solved(&mut Solver::default(), &edges).value(), Some(value), "seed {seed}");
    }
}

fn sum_of_pieces(solver: &mut Solver, mut edges: Vec<Edge>) -> Dyadic {
    let mut sum = Dyadic::ZERO;
    while let Some(foot) = edges.iter().position(|edge| edge.ends.contains(&0)) {
        let mut piece = vec![edges.remove(foot)];
        let meets = |piece: &[Edge], edge: &Edge| {
            piece.iter().flat_map(|own| own.ends).any(|end| end != 0 && edge.ends.contains(&end))
        };
        while let Some(next) = edges.iter().position(|edge| meets(&piece, edge)) {
            piece.push(edges.remove(next));
        }
        sum = &sum + &solved(solver, &piece).value().unwrap();
    }
    sum
}

#[test]
fn parallel_edges_are_cut_in_one_order_only() {
    let feet = (1..=4).map(|top| Edge { ends: [0, top], owner: Left });
    let ring = (0..12).map(|i| Edge { ends: [1 + i % 4, 1 + (i + 1) % 4], owner: Right });
    let edges = Vec::from_iter(feet.chain(ring));
    let problem = solved(&mut Solver::default(), &edges);
    assert_eq!(problem.value(), Some(defined(&edges, u64::MAX, &mut HashMap::new())));
    // Each of four feet stands or not, and each of four bundles has from none to three edges.
    assert!(problem.effort() <= 2u64.pow(4) * 4u64.pow(4));
}

#[test]
fn a_full_table_is_slower_but_right() {
    for seed in 0..4 {
        let (edges, mut cramped) = (ladder(6, seed), Solver::within(0));
        let (slow, quick) = (solved(&mut cramped, &edges), solved(&mut Solver::default(), &edges));
        assert_eq!(slow.value(), quick.value());
        assert!(slow.effort() > quick.effort() && cramped.bytes() <= 2048);
    }
}

#[test]
fn tables_stay_within_the_cap() {
    let mut solver = Solver::within(200_000);
    for seed in 0..20 {
        solved(&mut solver, &ladder(7, seed));
        assert!(solver.bytes() <= 202_048);
    }
}

#[test]
fn the_shortest_slices_cost_little() {
    let (edges, mut solver) = (ladder(9, 1), Solver::default());
    let whole = solved(&mut Solver::default(), &edges);
    let (mut problem, mut pauses) = (solver.pose(0, &edges, &[]).unwrap(), 0);
    while solver.solve(&mut problem, &mut Meter::new(|| 0.0, 0.0)).is_err() {
        pauses += 1;
    }
    assert_eq!(problem.value(), whole.value());
    assert!(pauses > 3 && problem.effort() < whole.effort() * 11 / 10);
}

#[test]
fn a_search_in_slices_ends_though_its_table_keeps_filling() {
    let (edges, mut roomy) = (ladder(10, 1), Solver::default());
    let whole = solved(&mut roomy, &edges);
    let mut cramped = Solver::within(roomy.bytes() / 4);
    let mut problem = cramped.pose(0, &edges, &[]).unwrap();
    while cramped.solve(&mut problem, &mut Meter::new(|| 0.0, 0.0)).is_err() {
        assert!(problem.effort() < 20 * whole.effort());
    }
    assert_eq!(problem.value(), whole.value());
    assert!(problem.effort() > whole.effort());
}

#[test]
fn what_was_learnt_serves_after_a_cut_and_after_a_stroke() {
    let edges = ladder(9, 1);
    let fewer = &edges[..edges.len() - 1];
    for (before, after) in [(&edges[..], fewer), (fewer, &edges[..])] {
        let mut solver = Solver::default();
        solved(&mut solver, before);
        let (warm, cold) = (solved(&mut solver, after), solved(&mut Solver::default(), after));
        assert_eq!(warm.value(), cold.value());
        assert!(warm.effort() < cold.effort() * 4 / 5, "{} against {}", warm.effort(), cold.effort());
    }
}

#[test]
fn the_longest_fractions_fit_and_anything_more_is_refused() {
    let foot = [Edge { ends: [0, 1], owner: Left }];
    let mut solver = Solver::default();
    let mut worth = |load: i64| {
        let mut problem = solver.pose(0, &foot, &[(1, &load.into())])?;
        solver.solve(&mut problem, &mut Meter::unlimited()).ok()
    };
    let most = MAX_EDGES as i64 - 1;
    assert_eq!(worth(-most), Some(Dyadic::new(1, MAX_EDGES - 1)));
    assert_eq!(worth(most), Some((most + 1).into()));
    assert_eq!([worth(most + 1), worth(i64::MIN)], [None, None]);

    let edge = |ends| Edge { ends, owner: Right };
    for edges in [&[][..], &[edge([1, 2])], &[edge([0, 1]), edge([1, 1])], &[edge([0, 1]), edge([0, 2])]] {
        assert!(solver.pose(0, edges, &[]).is_none());
    }
    assert!([0, 2].iter().all(|&name| solver.pose(0, &foot, &[(name, &1.into())]).is_none()));
}
