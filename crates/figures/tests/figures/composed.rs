//! Pictures that are made of several positions: equations, and diagrams of options.

use coppice_figures::Presentation;
use coppice_figures::equation::Equation;
use coppice_figures::options::Node;
use coppice_games::catalogue::Variant;
use coppice_solver::Game;
use coppice_values::Fault;

fn equation(text: &str) -> Result<Equation, Fault> {
    Equation::read(text, &Variant::find("hackenbush", None).unwrap())
}

fn tree(game: &str, position: &str, depth: usize) -> Node {
    Node::grow(Variant::find(game, None).unwrap().read(position).unwrap(), false, &|moves| moves.len() < depth).unwrap()
}

#[test]
fn the_words_of_an_equation_become_questions() {
    let questions = equation("[lrl] = Options = VALUES = ?").unwrap().questions();
    assert_eq!(questions.len(), 4);
    assert_eq!(questions[1..3], ["(hackenbush lr)", "(hackenbush l)"]);
    assert_eq!(equation("[nim 3] + 1/2 >= ?").unwrap().questions(), ["(nim 3)+ 1/2"]);
}

#[test]
fn a_mistake_in_an_equation_has_its_place() {
    let place = |text| equation(text).unwrap_err().offset;
    assert_eq!(
        ["[l] + [r", "[l] + [lx]", "? = [l]", "[l] =", "[l] + [r] = options"].map(place),
        [6, 8, 0, 5, 12].map(Some)
    );
}

#[test]
fn an_equation_keeps_one_scale() {
    let height = |text| equation(text).unwrap().picture(&[], &Presentation::default()).unwrap().bounds.size().y;
    assert!((height("[lll] + [l]") - height("[lll]")).abs() < 1e-6);
    assert!((height("[llll]") - height("[lll]") - 1.0).abs() < 0.1);
}

#[test]
fn a_bar_has_each_of_its_options_once() {
    let mut shown = Vec::from_iter(tree("chocolate", "1,1,2", 1).all().iter().map(|node| node.position().text()));
    shown.sort();
    assert_eq!(shown, ["0,1,2", "1,0,2", "1,1,0", "1,1,1", "1,1,2"].map(String::from));
}

#[test]
fn the_positions_of_a_diagram_do_not_overlap() {
    for (game, position) in
        [("nim", "1,2,3"), ("hackenbush", "l(r;l) + rl"), ("domineering", "2x3"), ("subdivvy", "60")]
    {
        let (_, placed) = tree(game, position, 8).picture(&Presentation::default(), &|_| "N".into()).unwrap();
        assert!((2..=200).contains(&placed.len()));
        for (index, one) in placed.iter().enumerate() {
            for other in placed[..index].iter().filter(|other| other.moves.len() == one.moves.len()) {
                assert!(other.bounds.max.x <= one.bounds.min.x, "{game}: {} and {}", other.position, one.position);
            }
        }
    }
}

#[test]
fn an_empty_heap_keeps_room_for_its_tray() {
    let heaps = Variant::find("nim", None).unwrap().read("2").unwrap();
    let size = |trail: &[_]| Presentation::default().compact(trail, &[]).unwrap().bounds.size();
    let emptied = [heaps.clone(), heaps.play("1to0".parse().unwrap())];
    assert!((size(&emptied) - size(&emptied[..1])).length() < 1e-6);
}

#[test]
fn symmetric_options_may_be_drawn_once() {
    for (game, text, each, once) in
        [("domineering", "2x3", 7, 3), ("nim", "2,2", 4, 2), ("wythoff", "2,2", 6, 4), ("chomp", "2x2", 3, 2)]
    {
        let start = Variant::find(game, None).unwrap().read(text).unwrap();
        let count = |merges| Node::grow(start.clone(), merges, &<[_]>::is_empty).unwrap().all().len() - 1;
        assert_eq!([false, true].map(count), [each, once], "{game}");
    }
}
