//! A formula as one line of Unicode, and as MathML.

use super::Node;
use crate::svg::escape;
use alloc::format;
use alloc::string::{String, ToString};

const RAISED: [&str; 2] = ["0123456789+−()niLR′", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁽⁾ⁿⁱᴸᴿ′"];
const LOWERED: [&str; 2] = ["0123456789+−()aeijkmnx", "₀₁₂₃₄₅₆₇₈₉₊₋₍₎ₐₑᵢⱼₖₘₙₓ"];
/// These have a space on each side, unless they begin a row.
const SPACED: &str = "+−=<>≤≥≠≈≡∼×⊕∈∪∩→←⇒|‖";

fn bracketed(node: &Node) -> String {
    let text = unicode(node);
    if text.chars().count() == 1 || text.chars().all(|c| c.is_ascii_digit()) { text } else { format!("({text})") }
}

pub(super) fn unicode(node: &Node) -> String {
    match node {
        Node::Letter(symbol) | Node::Operator(symbol) => symbol.to_string(),
        Node::Number(text) | Node::Words(text) => text.clone(),
        Node::Row(nodes) => {
            let is_opener =
                |node: &Node| matches!(node, Node::Operator(sign) if SPACED.contains(*sign) || "({[,".contains(*sign));
            let written = |(index, node): (usize, &Node)| match *node {
                Node::Operator(',') => ", ".into(),
                Node::Operator(sign) if SPACED.contains(sign) && index > 0 && !is_opener(&nodes[index - 1]) => {
                    format!(" {sign} ")
                }
                _ => unicode(node),
            };
            nodes.iter().enumerate().map(written).collect()
        }
        Node::Fraction(parts) => format!("{}/{}", bracketed(&parts[0]), bracketed(&parts[1])),
        Node::Root(under) => format!("√{}", bracketed(under)),
        Node::Script { parts, is_raised } => {
            let ([plain, small], mark) = if *is_raised { (RAISED, '^') } else { (LOWERED, '_') };
            let in_small = |c: char| small.chars().nth(plain.chars().position(|own| own == c)?);
            let script: Option<String> = unicode(&parts[1]).chars().filter(|&c| c != ' ').map(in_small).collect();
            unicode(&parts[0]) + &script.unwrap_or_else(|| format!("{mark}{}", bracketed(&parts[1])))
        }
    }
}

pub(super) fn mathml(node: &Node) -> String {
    let (tag, inside) = match node {
        Node::Letter(letter) => ("mi", letter.to_string()),
        Node::Number(digits) => ("mn", digits.clone()),
        // These are values here, and take no space as operators would.
        Node::Operator(sign) if "↑↓⇑⇓∗".contains(*sign) => ("mn", sign.to_string()),
        Node::Operator(sign) => return format!("<mo stretchy=\"false\">{}</mo>", escape(&sign.to_string())),
        Node::Words(words) => ("mtext", escape(words)),
        Node::Row(nodes) => ("mrow", nodes.iter().map(mathml).collect()),
        Node::Fraction(parts) => ("mfrac", parts.iter().map(mathml).collect()),
        Node::Root(under) => ("msqrt", mathml(under)),
        Node::Script { parts, is_raised } => {
            (if *is_raised { "msup" } else { "msub" }, parts.iter().map(mathml).collect())
        }
    };
    format!("<{tag}>{inside}</{tag}>")
}
