//! A caption under a picture, on as many lines as it needs.

use crate::math::{Span, Text};
use crate::{Ink, Label, Picture, Point};

use alloc::string::{String, ToString};
use alloc::vec::Vec;
use coppice_values::Fault;

const LETTER_WIDTH: f64 = 0.56;

/// A letter or a whole formula: what cannot be broken across lines.
struct Glyph {
    text: String,
    /// In Latin letters.
    width: usize,
}

impl Glyph {
    fn is_space(&self) -> bool {
        self.text.starts_with(|c: char| c.is_whitespace() || c.is_control())
    }
}

/// With `has_math`, each is written as it would be typed, so that the lines can be read again.
fn glyphs(caption: &Text, has_math: bool) -> Vec<Glyph> {
    // East Asian letters are about twice as wide as Latin ones, and have no spaces to break at.
    let letter = |c: char| Glyph {
        text: if has_math && c == '$' { r"\$".into() } else { c.to_string() },
        width: if c < '\u{2e80}' { 1 } else { 2 },
    };
    let of_span = |span: &Span| match span {
        Span::Words(words) => words.chars().map(letter).collect(),
        Span::Formula(formula) => {
            Vec::from([Glyph { text: formula.typed().into(), width: formula.unicode().chars().count() }])
        }
    };
    caption.0.iter().flat_map(of_span).collect()
}

fn lines(glyphs: &[Glyph], columns: usize) -> Vec<(String, usize)> {
    let mut lines: Vec<(String, usize)> = Vec::new();
    for word in glyphs.split(Glyph::is_space).filter(|word| !word.is_empty()) {
        match lines.last_mut() {
            Some((line, used)) if *used + 1 + word.iter().map(|glyph| glyph.width).sum::<usize>() <= columns => {
                line.push(' ');
                *used += 1;
            }
            _ => lines.push(Default::default()),
        }
        for glyph in word {
            lines.extend(lines.last().filter(|(_, used)| *used >= columns).map(|_| Default::default()));
            if let Some((line, used)) = lines.last_mut() {
                *line += &glyph.text;
                *used += glyph.width;
            }
        }
    }
    lines
}

impl Picture {
    /// Writes a caption of plain text under the picture.
    pub fn with_caption(self, caption: &str) -> Result<Self, Fault> {
        self.captioned(caption, false)
    }

    pub(crate) fn captioned(mut self, caption: &str, has_math: bool) -> Result<Self, Fault> {
        if caption.chars().count() > Self::MAX_CAPTION {
            return Err(Fault::too_many("characters in the caption", Self::MAX_CAPTION));
        }
        let caption = if has_math { Text::read(caption)? } else { Text::read_if(false, caption) };
        let size = (self.bounds.size().x.max(self.bounds.size().y) / 32.0).max(0.2);
        let columns = ((self.bounds.size().x / (size * LETTER_WIDTH)) as usize).max(36);
        let centre = self.bounds.min.toward(self.bounds.max, 0.5).x;
        for (text, used) in lines(&glyphs(&caption, has_math), columns) {
            let overhang = used as f64 * size * LETTER_WIDTH - self.bounds.size().x;
            self.bounds = self.bounds.padded(overhang.max(0.0) / 2.0, 0.0);
            self.bounds.min.y -= 1.4 * size;
            self.labels.push(Label {
                at: Point::new(centre, self.bounds.min.y + 0.9 * size),
                text,
                size,
                ink: Ink::Text,
            });
        }
        Ok(self)
    }
}
