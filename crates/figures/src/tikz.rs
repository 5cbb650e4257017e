//! A picture as a `tikzpicture` that needs no package but TikZ, under any LaTeX engine.

use crate::math::Text;
use crate::shape::Segment;
use crate::{Label, Look, Paint, Picture, Point, Shape};
use alloc::collections::BTreeSet;
use alloc::format;
use alloc::string::String;

/// Symbols that LaTeX can set, besides those that have a command in a formula.
const SYMBOLS: &[(char, &str)] = &[
    ('−', "-"),
    ('√', r"\surd"),
    ('½', r"\frac12"),
    ('¼', r"\frac14"),
    ('¾', r"\frac34"),
    ('⧾', r"\mathord{+}"),
    ('⧿', r"\mathord{-}"),
];
/// Greek letters that have no command, because they look like these Latin ones.
const LIKE_LATIN: [&str; 2] = ["ΑΒΕΖΗΙΚΜΝΟΡΤΧο", "ABEZHIKMNOPTXo"];

/// Letters that LaTeX's usual fonts lack, but that it has in another encoding.
const NEEDING_T1: &str = "ÐÞðþĄąĐđĘęĮįŊŋŲų«»";
const UNKNOWN_TO_LATEX: &str = "ĦħĸĿŀŉŦŧ";

/// Accents that were typed after their letter, as a Mac may, and TeX's command for each.
const ACCENTS: &[(char, char)] = &[
    ('\u{300}', '`'),
    ('\u{301}', '\''),
    ('\u{302}', '^'),
    ('\u{303}', '~'),
    ('\u{304}', '='),
    ('\u{306}', 'u'),
    ('\u{307}', '.'),
    ('\u{308}', '"'),
    ('\u{30a}', 'r'),
    ('\u{30b}', 'H'),
    ('\u{30c}', 'v'),
    ('\u{327}', 'c'),
];

/// Text that TeX prints as it stands.
pub(crate) fn escape(text: &str) -> String {
    let escape = |c: char| match c {
        '\\' => r"\textbackslash{}".into(),
        '^' => r"\textasciicircum{}".into(),
        '~' => r"\textasciitilde{}".into(),
        '<' => r"\textless{}".into(),
        '>' => r"\textgreater{}".into(),
        '|' => r"\textbar{}".into(),
        '"' => r#"\texttt{\char34}"#.into(),
        '#' | '$' | '%' | '&' | '_' | '{' | '}' => format!("\\{c}"),
        // Braces keep these from joining their neighbours in a ligature.
        '-' | '`' | '\'' | ',' => format!("{{{c}}}{{}}"),
        _ if let Some((_, symbol)) = SYMBOLS.iter().find(|(own, _)| *own == c) => format!("${symbol}$"),
        _ if let Some(digit) = "⁰¹²³⁴⁵⁶⁷⁸⁹".chars().position(|own| own == c) => {
            format!("${{}}^{digit}$")
        }
        '₀'..='₉' => format!("${{}}_{}$", u32::from(c) - u32::from('₀')),
        ' '..='~' | '‘' | '’' | '“' | '”' | '–' | '—' | '…' => c.into(),
        _ if c.is_control() => " ".into(),
        _ if let Some(command) = crate::math::command_for(c) => format!("$\\{command}$"),
        _ if let Some(index) = LIKE_LATIN[0].chars().position(|own| own == c) => LIKE_LATIN[1][index..=index].into(),
        _ if NEEDING_T1.contains(c) => {
            format!(r"\ifdefined\Umathchar {c}\else{{\fontencoding{{T1}}\selectfont {c}}}\fi{{}}")
        }
        'À'..='ž' | 'Ș'..='ț' | '¡' | '¿' | '°' | '£' | '§' if !UNKNOWN_TO_LATEX.contains(c) => c.into(),
        // pdfLaTeX stops at a letter that it has no font for, so it prints the code point instead.
        _ => format!(r"\ifdefined\Umathchar {c}\else [U+{:04X}]\fi{{}}", u32::from(c)),
    };
    let (mut escaped, mut letters) = (String::new(), text.chars().peekable());
    while let Some(letter) = letters.next() {
        let accent = letters.peek().and_then(|next| ACCENTS.iter().find(|(mark, _)| mark == next));
        match accent.filter(|_| letter.is_ascii_alphabetic()) {
            Some((_, command)) => {
                escaped += &format!("\\{command}{{{}{letter}}}", if letter == 'i' { "\\" } else { "" });
                letters.next();
            }
            None => escaped += &escape(letter),
        }
    }
    escaped
}

impl Picture {
    pub fn to_tikz(&self, look: Look) -> String {
        self.write_tikz(look, false)
    }

    /// With `has_math`, what a label has between dollar signs stays mathematics.
    pub(crate) fn write_tikz(&self, look: Look, has_math: bool) -> String {
        // Lengths are in points, and the whole fits the width of a page.
        let scale = self.scale_to_fit(36.0, 340.0);
        let length = |length: f64| format!("{:.2}", length * scale);
        let place = |point: &Point| {
            format!("({},{})", length(point.x - self.bounds.min.x), length(point.y - self.bounds.min.y))
        };
        let mut tikz = String::from(
            "% Needs \\usepackage{tikz}\n\\begin{tikzpicture}[x=1pt, y=1pt, line cap=round, line join=round]\n",
        );
        let (shapes, labels) = (self.all_shapes(), self.all_labels());
        let inks: BTreeSet<_> =
            shapes.iter().map(|shape| shape.ink).chain(labels.iter().map(|label| label.ink)).collect();
        for ink in inks {
            tikz += &format!("\\definecolor{{coppice{}}}{{HTML}}{{{:06X}}}\n", ink.name(), look.colour(ink));
        }
        tikz += &format!("\\useasboundingbox {} rectangle {};\n", place(&self.bounds.min), place(&self.bounds.max));
        for Shape { path, ink, paint } in &shapes {
            tikz += &match *paint {
                Paint::Fill => format!("\\fill[coppice{}]", ink.name()),
                Paint::Stroke { width, dashed } => {
                    let [dash, gap] = Paint::DASHES.map(|part| length(part.max(0.1 / scale)));
                    let dashes = if dashed { format!(", dash pattern=on {dash}pt off {gap}pt") } else { String::new() };
                    format!("\\draw[coppice{}, line width={}pt{dashes}]", ink.name(), length(width))
                }
            };
            for segment in &path.0 {
                tikz += &match segment {
                    Segment::Move(to) => format!(" {}", place(to)),
                    Segment::Line(to) => format!(" -- {}", place(to)),
                    Segment::Curve([a, b, to]) => {
                        format!(" .. controls {} and {} .. {}", place(a), place(b), place(to))
                    }
                    Segment::Close => " -- cycle".into(),
                };
            }
            tikz += ";\n";
        }
        for label @ Label { text, size, ink, .. } in &labels {
            // Scaling LaTeX's own 10-point type needs no scalable font.
            let (zoom, at) = (length(size / 10.0), place(&label.baseline()));
            tikz += &format!(
                "\\node[coppice{}, anchor=base, scale={zoom}, font=\\fontsize{{10}}{{12}}\\selectfont] at {at} {{{}}};\n",
                ink.name(),
                Text::read_if(has_math, text).join(escape, |formula| format!("${}$", formula.latex()))
            );
        }
        tikz + "\\end{tikzpicture}\n"
    }
}
