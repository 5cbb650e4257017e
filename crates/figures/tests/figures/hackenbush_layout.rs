//! The automatic layout keeps every edge readable and separately clickable.

use coppice_figures::hackenbush::HackenbushLayout;
use coppice_figures::{Layout, Look, Point};
use coppice_hackenbush::Hackenbush;

fn spines(text: &str, root: bool) -> Vec<Vec<Point>> {
    let position = Hackenbush::read(text).unwrap();
    let layout = HackenbushLayout::new(&position, Look { root, ..Look::default() }).unwrap();
    layout.targets(&position).into_iter().map(|target| target.spine).collect()
}

/// The least distance from the middle of one edge to any other edge.
fn clearance(spines: &[Vec<Point>]) -> f64 {
    let pairs = (0..spines.len()).flat_map(|i| (0..spines.len()).filter(move |&j| j != i).map(move |j| (i, j)));
    pairs.map(|(i, j)| spines[i][4].distance_to(&spines[j])).fold(f64::INFINITY, f64::min)
}

#[test]
fn cycles_loops_and_doubled_edges_stay_apart() {
    for text in [
        ":Gl:G",
        ":Gl:Gr:Ge:G",
        ":Glr:G",
        ":Glrrl:G",
        "l:Ar:Al:Ae:A",
        "l(r:A;l:A;e:A;l:A)",
        "l:Al:Br:Cl:Dr:Al:C;:Br:D",
        "(lr:A(r(r:B;r:C);rr:G);lr:B(rr:D;rr:E);lr:C;lr:D(r(r:E;r:F));lr:E;lr:F(rr:G;rr:C);lr:G)",
        "l@0,1(r:A@1,2;l:A;e:A)",
        "[lr]^100",
    ] {
        for root in [false, true] {
            let clearance = clearance(&spines(text, root));
            assert!(clearance > 0.14, "{text}, root {root}: {clearance}");
        }
    }
}

#[test]
fn random_trees_stand_above_the_ground_and_apart() {
    let mut rng = fastrand::Rng::with_seed(1);
    for _ in 0..100 {
        let (mut text, mut depth) = (String::from("l"), 0);
        for _ in 0..rng.usize(..60) {
            let step = ["(", ";", ");", ""][rng.usize(..4)];
            if step == "(" || step.is_empty() || depth > step.len() - 1 {
                depth = depth + usize::from(step == "(") - usize::from(step == ");");
                text += step;
            }
            text.push('r');
        }
        text += &")".repeat(depth);
        let spines = spines(&text, false);
        assert!(spines.iter().flatten().all(|point| point.y >= 0.0), "{text}");
        assert!(clearance(&spines) > 0.14, "{text}: {}", clearance(&spines));
    }
}

#[test]
fn odd_and_large_positions_have_finite_geometry() {
    let fan = format!("l({})", ["r"; 2000].join(";"));
    for text in ["", "l@0,0", "l@0,1r@0,1", "l^2500", ":Gl^2000:G", "l:A[r:A]^2000", ":G[l:Ar:G]^1000", &fan] {
        for root in [false, true] {
            assert!(spines(text, root).iter().flatten().all(|point| point.length() < 1e5), "{text}");
        }
    }
    assert!(HackenbushLayout::new(&Hackenbush::read("l^2501").unwrap(), Look::default()).is_err());
}
