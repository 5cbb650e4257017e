//! Builds a drawing by following its tokens, as a pen would.

use super::tokens::{Token, tokens};
use super::{Colour, Drawing, Edge, GROUND, Graph, Hackenbush, Length, Pen, Spot, Vertex};
use alloc::string::String;
use alloc::vec;
use alloc::vec::Vec;
use coppice_values::{Fault, HashMap, Source, is_invisible};

#[derive(Debug, thiserror::Error)]
enum Mistake {
    #[error("this edge does not reach the ground; to stand pieces side by side, write + between them")]
    Floating,
    #[error("this edge has an end with no coordinates; give every vertex its @x,y, or none")]
    Unplaced,
    #[error("this vertex already has other coordinates")]
    PlacedTwice,
    #[error("the ground is at height 0, so its points are written @x,0")]
    RaisedGround,
    #[error("a bend stands directly after its edge, as in l~0.3")]
    StrayBend,
    #[error("a bend needs coordinates; give every vertex its @x,y")]
    BendWithoutPlaces,
}

/// Where the pen is. On the ground, `foot` says where along it.
#[derive(Clone, Copy, Default)]
struct Here {
    vertex: Vertex,
    foot: Length,
}

/// What the text says of an edge besides its ends and colour.
struct Stroke {
    at: usize,
    feet: [Length; 2],
    bend: Length,
}

#[derive(Default)]
struct Builder {
    edges: Vec<Edge>,
    strokes: Vec<Stroke>,
    last_vertex: Vertex,
    here: Here,
    forks: Vec<Here>,
    /// The names in the current piece.
    scope: HashMap<String, Vertex>,
    names: Vec<(Vertex, String)>,
    /// By vertex, as far as the last one placed. Empty if the text has no coordinates.
    spots: Vec<Option<Spot>>,
    first_bend: Option<usize>,
    /// The pen has not left the end of the last edge.
    on_edge: bool,
    /// That end is new, and has neither a name nor a place, so a name can still redirect the edge.
    open_end: bool,
}

/// `loose` lets edges that have coordinates hang in the air.
pub(super) fn read(text: &str, loose: bool) -> Result<Hackenbush, Fault> {
    let source = Source::new(text)?;
    let reader = source.reader();
    let tokens = tokens(reader)?;
    let mut builder = Builder::default();
    let mut repeats = Vec::new();
    let mut next = 0;
    while let Some(&(at, token)) = tokens.get(next) {
        next += 1;
        match token {
            Token::Repeat { count: 0, end } => next = end + 1,
            Token::Repeat { count, .. } => repeats.push((next, count)),
            Token::EndRepeat => {
                if let Some((start, due @ 2..)) = repeats.pop() {
                    repeats.push((start, due - 1));
                    next = start;
                }
            }
            _ => builder.follow(at, token).map_err(|mistake| reader.fault(at, mistake))?,
        }
    }
    builder.finish(loose).map_err(|(at, mistake)| reader.fault(at, mistake))
}

impl Builder {
    fn follow(&mut self, at: usize, token: Token) -> Result<(), Mistake> {
        match token {
            Token::Edges(colour, count) => (0..count).for_each(|_| self.edge(at, colour)),
            Token::Name(name) => self.name(name),
            Token::Place(spot) => self.place(spot)?,
            Token::Bend(bend) => {
                self.strokes.last_mut().filter(|_| self.on_edge).ok_or(Mistake::StrayBend)?.bend = bend;
                self.first_bend = self.first_bend.or(Some(at));
            }
            Token::Fork => {
                self.forks.push(self.here);
                self.jump(self.here);
            }
            Token::NextBranch => {
                let fork = self.forks.last().copied().unwrap_or_else(|| self.fresh());
                self.jump(fork);
            }
            Token::Join => {
                let fork = self.forks.pop().unwrap_or_default();
                self.jump(fork);
            }
            Token::NextPiece => {
                self.scope = HashMap::default();
                self.jump(Here::default());
            }
            Token::Repeat { .. } | Token::EndRepeat => {}
        }
        Ok(())
    }

    fn fresh(&mut self) -> Here {
        self.last_vertex += 1;
        Here { vertex: self.last_vertex, foot: self.here.foot }
    }

    fn jump(&mut self, to: Here) {
        (self.here, self.on_edge, self.open_end) = (to, false, false);
    }

    fn edge(&mut self, at: usize, colour: Colour) {
        let (from, to) = (self.here, self.fresh());
        self.edges.push(Edge { ends: [from.vertex, to.vertex], colour });
        self.strokes.push(Stroke { at, feet: [from.foot; 2], bend: Length(0) });
        (self.here, self.on_edge, self.open_end) = (to, true, true);
    }

    fn name(&mut self, name: &str) {
        let vertex = *self.scope.entry(name.chars().filter(|&c| !is_invisible(c)).collect()).or_insert_with(|| {
            self.names.push((self.here.vertex, name.into()));
            self.here.vertex
        });
        if vertex != self.here.vertex {
            match self.edges.last_mut() {
                Some(edge) if self.open_end => {
                    edge.ends[1] = vertex;
                    self.last_vertex -= 1;
                }
                _ => self.on_edge = false,
            }
        }
        (self.here.vertex, self.open_end) = (vertex, false);
    }

    fn place(&mut self, spot: Spot) -> Result<(), Mistake> {
        let vertex = self.here.vertex as usize;
        self.spots.resize(self.spots.len().max(vertex + 1), None);
        self.open_end = false;
        if self.here.vertex != GROUND {
            let earlier = self.spots[vertex].replace(spot);
            return if earlier.is_some_and(|earlier| earlier != spot) { Err(Mistake::PlacedTwice) } else { Ok(()) };
        }
        if spot.y != Length(0) {
            return Err(Mistake::RaisedGround);
        }
        self.here.foot = spot.x;
        if let Some(stroke) = self.strokes.last_mut().filter(|_| self.on_edge) {
            stroke.feet[1] = spot.x;
        }
        Ok(())
    }

    fn pens(&self) -> Result<Option<Vec<Pen>>, (usize, Mistake)> {
        if self.spots.is_empty() {
            return self.first_bend.map_or(Ok(None), |at| Err((at, Mistake::BendWithoutPlaces)));
        }
        let mut pens = vec![Pen::default(); self.edges.len()];
        for ((pen, edge), stroke) in pens.iter_mut().zip(&self.edges).zip(&self.strokes) {
            pen.bend = stroke.bend;
            for side in 0..2 {
                pen.ends[side] = match edge.ends[side] {
                    GROUND => Spot { x: stroke.feet[side], y: Length(0) },
                    vertex => {
                        self.spots.get(vertex as usize).copied().flatten().ok_or((stroke.at, Mistake::Unplaced))?
                    }
                };
            }
        }
        Ok(Some(pens))
    }

    fn finish(mut self, loose: bool) -> Result<Hackenbush, (usize, Mistake)> {
        let pens = self.pens()?;
        let loose = loose && pens.is_some();
        self.names.sort_by_key(|&(vertex, _)| vertex);
        self.names.dedup_by_key(|&mut (vertex, _)| vertex);
        let position = Hackenbush::from(Drawing { graph: Graph::new(self.edges), names: self.names, pens });
        match position.standing.iter().position(|&stands| !stands && !loose) {
            Some(floating) => Err((self.strokes[floating].at, Mistake::Floating)),
            None => Ok(position),
        }
    }
}
