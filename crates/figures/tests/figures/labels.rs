//! An author's labels, and the mathematics in them.

use coppice_figures::labels::Labels;
use coppice_figures::math::Text;
use coppice_figures::{Point, Presentation};
use coppice_games::catalogue::{Position, Variant};
use coppice_solver::Game;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn hackenbush(text: &str) -> Position {
    Variant::find("hackenbush", None).unwrap().read(text).unwrap()
}

fn labelled(labels: &str, has_math: bool) -> Presentation {
    Presentation { labels: Labels::read(labels).unwrap(), has_math, ..Presentation::default() }
}

fn tikz(label: &str, has_math: bool) -> String {
    let presentation = labelled(&format!("edge 1: {label}"), has_math);
    presentation.to_tikz(presentation.picture(&[hackenbush("l")], &[]).unwrap()).unwrap()
}

#[test]
fn labels_read_back_however_they_were_typed() {
    let labels = Labels::read("\r\n Edge 1 : a; b\r\nVERTEX2:v\r piece 1: x: y;").unwrap();
    assert_eq!(labels.to_string(), "edge 1: a; b; vertex 2: v; piece 1: x: y");
    assert_eq!(Labels::read(&labels.to_string()).unwrap(), labels);
}

#[test]
fn a_label_with_no_place_is_refused_by_name() {
    assert!(Labels::read("trunk").unwrap_err().cause.contains("“trunk” has no place"));
    let fault = labelled("edge 3: a", false).picture(&[hackenbush("lr")], &[]).unwrap_err();
    assert!(fault.cause.contains("has no edge 3"));
}

#[test]
fn a_label_falls_with_its_edge() {
    let start = hackenbush("lr + l");
    let trail = [start.clone(), start.play("0".parse().unwrap())];
    let left = labelled("edge 1: a; edge 2: b; edge 3: c", false).author_labels(&trail).unwrap();
    assert_eq!(Vec::from_iter(left.iter().map(|label| &label.text)), ["c"]);
}

#[test]
fn the_label_of_an_edge_keeps_clear_of_that_of_a_vertex() {
    let labels = labelled("edge 1: e1; vertex 1: v", false).author_labels(&[hackenbush("l(r;l)")]).unwrap();
    assert!(!labels[0].bounds().overlaps(labels[1].bounds()));
}

#[test]
fn dollar_signs_are_text_until_the_author_asks_for_mathematics() {
    assert!(tikz("$5 or $10", false).contains(r"{\$5 or \$10}"));
    assert!(tikz(r"$\frac{1}{2} ≤ ω$, \$5", true).contains(r"{$\frac{1}{2} \le  \omega ${,}{} \$5}"));
}

#[test]
fn an_accent_typed_after_its_letter_becomes_a_command() {
    assert!(tikz("Erdo\u{30b}s, café", false).contains(r"Erd\H{o}s{,}{} café"));
}

#[test]
fn formulas_are_written_as_unicode_and_as_mathml() {
    let text = Text::read(r"<b> $G_1 + \frac{a+1}{2} < 2^{n}$").unwrap();
    assert_eq!(text.unicode(), "<b> G₁ + (a + 1)/2 < 2ⁿ");
    assert!(!text.html().contains("<b>") && text.html().contains("<msub><mi>G</mi><mn>1</mn></msub>"));
}

#[test]
fn a_mistake_in_a_formula_has_its_place() {
    let place = |text| Text::read(text).unwrap_err().offset;
    let mistakes = ["é $5", r"$a \input{x}$", "${a$", "$a^b^c$", "a $ $", "$a^$", "$a@$"];
    assert_eq!(mistakes.map(place), [2, 3, 1, 4, 2, 3, 2].map(Some));
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_formula_that_is_accepted_has_balanced_braces(formula in r"(\\frac|\\sqrt|\\text|\\input|[a1{}^_' é\\]){0,8}") {
        if Text::read(&format!("${formula}$")).is_ok() {
            let written = tikz(&format!("${formula}$"), true).replace(r"\{", "").replace(r"\}", "");
            prop_assert_eq!(written.matches('{').count(), written.matches('}').count());
            prop_assert!(!written.contains(r"\input"));
        }
    }

    #[test]
    fn leaning_agrees_with_sine_and_cosine(angle in -50.0..50.0f64) {
        prop_assert!((Point::leaning(angle) - Point::new(angle.sin(), angle.cos())).length() < 1e-12);
    }
}

#[test]
fn typed_text_is_safe_in_every_export() {
    let presentation = Presentation { caption: r"$\text{N-position}$".into(), ..labelled("edge 1: α\u{b}b", true) };
    let picture = presentation.picture(&[hackenbush("l")], &[]).unwrap();
    let (svg, tikz) = (presentation.to_svg(picture.clone()).unwrap(), presentation.to_tikz(picture).unwrap());
    assert!(svg.contains(">N-position<") && svg.contains(">α b<"), "{svg}");
    assert!(tikz.contains(r"$\alpha$ b") && tikz.contains(r"\mbox{N"), "{tikz}");
}
