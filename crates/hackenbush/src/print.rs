//! Writes a position as text that reads back as the same drawing.
//!
//! A depth-first walk gives the branches. Every other edge leads back to a vertex already written,
//! which therefore needs a name.

use super::tokens::is_short_name;
use super::{Drawing, Edge, EdgeId, GROUND, Hackenbush, Length, Spot, Vertex};
use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec;
use alloc::vec::Vec;
use coppice_values::{HashMap, HashSet};
use core::fmt::{self, Write};

/// An edge as the walk took it.
#[derive(Clone, Copy)]
struct Step {
    id: EdgeId,
    from: Vertex,
    /// It ends at a vertex already reached.
    closes: bool,
    first_branch: bool,
    last_branch: bool,
}

impl Hackenbush {
    /// The steps of each piece, in the order in which they are written.
    fn walk(&self) -> Vec<Step> {
        let graph = &self.drawing.graph;
        let mut due = self.standing.clone();
        let mut reached = vec![false; graph.vertex_count()];
        reached[GROUND as usize] = true;
        let mut steps: Vec<Step> = Vec::new();
        let mut path = vec![(GROUND, graph.touching(GROUND).iter(), None::<usize>)];
        while let Some((from, onward, latest)) = path.last_mut() {
            let Some(&id) = onward.find(|id| due[id.index()]) else {
                path.pop();
                continue;
            };
            due[id.index()] = false;
            let to = graph.edge(id).beyond(*from);
            let closes = core::mem::replace(&mut reached[to as usize], true);
            let earlier = latest.replace(steps.len()).filter(|_| *from != GROUND);
            if let Some(earlier) = earlier {
                steps[earlier].last_branch = false;
            }
            steps.push(Step { id, from: *from, closes, first_branch: earlier.is_none(), last_branch: true });
            if !closes {
                path.push((to, graph.touching(to).iter(), None));
            }
        }
        steps
    }

    /// The parts that meet only at the ground, each as a drawing of its own with no names and no coordinates.
    pub fn pieces(&self) -> Vec<Self> {
        let piece = |steps: &[Step]| {
            let mut numbers = HashMap::from_iter([(GROUND, GROUND)]);
            let mut renumbered = |step: &Step| {
                let edge = self.drawing.graph.edge(step.id);
                let ends = [step.from, edge.beyond(step.from)].map(|vertex| {
                    let next = numbers.len() as Vertex;
                    *numbers.entry(vertex).or_insert(next)
                });
                Edge { ends, ..edge }
            };
            Self::from(Drawing::from(Vec::from_iter(steps.iter().map(&mut renumbered))))
        };
        self.walk().chunk_by(|_, next| next.from != GROUND).map(piece).collect()
    }

    /// Names the vertices that a piece's cycles return to. The author's names are kept unless they clash.
    fn names(&self, piece: &[Step]) -> HashMap<Vertex, String> {
        let (mut names, mut taken) = (HashMap::default(), HashSet::default());
        let mut spare = (0..).map(|n| if n < 26 { char::from(b'A' + n as u8).to_string() } else { format!("v{n}") });
        for step in piece.iter().filter(|step| step.closes) {
            let vertex = self.drawing.graph.edge(step.id).beyond(step.from);
            names.entry(vertex).or_insert_with(|| {
                let own = self.drawing.name(vertex).or((vertex == GROUND).then_some("G")).map(String::from);
                own.into_iter().chain(&mut spare).find(|name| taken.insert(name.clone())).unwrap_or_default()
            });
        }
        names
    }

    fn write_piece(&self, piece: &[Step], f: &mut fmt::Formatter) -> fmt::Result {
        let names = self.names(piece);
        let write_vertex = |f: &mut fmt::Formatter, vertex: Vertex, spot: Option<Spot>| {
            match names.get(&vertex) {
                Some(name) if name.chars().count() == 1 && name.starts_with(is_short_name) => write!(f, ":{name}")?,
                Some(name) => write!(f, ":{{{name}}}")?,
                None => {}
            }
            spot.map_or(Ok(()), |spot| write!(f, "{spot}"))
        };
        let mut forks = Vec::new();
        for step in piece {
            let edge = self.drawing.graph.edge(step.id);
            let to = edge.beyond(step.from);
            let pen = self.drawing.pens.as_ref().map(|pens| pens[step.id.index()]);
            let backward = edge.ends[0] != step.from;
            if step.from == GROUND {
                write_vertex(f, GROUND, pen.map(|pen| pen.ends[usize::from(backward)]))?;
            } else if !step.first_branch {
                while forks.pop_if(|fork| *fork != step.from).is_some() {
                    f.write_char(')')?;
                }
                f.write_char(';')?;
            } else if !step.last_branch {
                forks.push(step.from);
                f.write_char('(')?;
            }
            f.write_char(edge.colour.letter())?;
            if let Some(bend) = pen.map(|pen| pen.bend.0).filter(|&bend| bend != 0) {
                write!(f, "~{}", Length(if backward { -bend } else { bend }))?;
            }
            let unplaced = !step.closes || to == GROUND;
            write_vertex(f, to, pen.filter(|_| unplaced).map(|pen| pen.ends[usize::from(!backward)]))?;
        }
        forks.iter().try_for_each(|_| f.write_char(')'))
    }
}

impl fmt::Display for Hackenbush {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for (i, piece) in self.walk().chunk_by(|_, next| next.from != GROUND).enumerate() {
            f.write_str(if i == 0 { "" } else { " + " })?;
            self.write_piece(piece, f)?;
        }
        Ok(())
    }
}
