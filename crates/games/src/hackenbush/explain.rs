//! Why a position has its value, by the rules that the solver uses. Each step's value is the
//! solver's own, for that step's position.

use super::{Colour, Drawing, Edge, EdgeId, GROUND, Graph, Hackenbush, Vertex};
use crate::explain::{Explain, Step, keep_to_budget, worth};
use crate::{Rules, Study};
use alloc::boxed::Box;
use alloc::format;
use alloc::string::String;
use alloc::vec;
use alloc::vec::Vec;
use coppice_values::{Fault, Player, Value};

/// Beyond these limits a part gets only its value. The reader can ask for its own explanation separately.
const MAX_DEPTH: usize = 8;
const MAX_STEPS: usize = 40;

/// Some edges of the position, and the vertex that they stand on.
#[derive(Clone)]
struct Part {
    edges: Vec<EdgeId>,
    root: Vertex,
}

struct Derivation<'a> {
    graph: &'a Graph,
    names: [&'a str; 2],
    study: &'a Study,
    steps: Vec<Step<EdgeId>>,
}

impl Explain for Hackenbush {
    async fn explain(&self, names: [&str; 2], study: &Study) -> Result<Vec<Step<EdgeId>>, Fault> {
        self.check_playable()?;
        let mut derivation = Derivation { graph: &self.drawing.graph, names, study, steps: Vec::new() };
        derivation.derive(&Part { edges: self.edges().map(|(id, _)| id).collect(), root: GROUND }, 0).await?;
        Ok(derivation.steps)
    }
}

/// A sum, with only its first dozen terms written out.
fn added(terms: impl ExactSizeIterator<Item = String>) -> String {
    let more = if terms.len() > 12 { " + …" } else { "" };
    let joined = |sum: String, term: String| match term.strip_prefix('−') {
        None => format!("{sum} + {term}"),
        Some(size) if size.chars().all(|c| c.is_ascii_digit() || c == '/') => format!("{sum} − {size}"),
        // The sign of −1↑ belongs to the 1 alone, so adding it is not the same as subtracting 1↑.
        Some(_) => format!("{sum} + ({term})"),
    };
    terms.take(12).reduce(joined).unwrap_or_default() + more
}

impl Derivation<'_> {
    /// The part by itself, with its root as the ground.
    fn position(&self, part: &Part) -> Hackenbush {
        let moved = |id: &EdgeId| Edge {
            ends: self.graph.edge(*id).ends.map(|end| if end == part.root { GROUND } else { end }),
            ..self.graph.edge(*id)
        };
        Drawing::from(Vec::from_iter(part.edges.iter().map(moved))).into()
    }

    /// The parts that meet only at the root.
    fn pieces(&self, part: &Part) -> Vec<Part> {
        let (mut left, mut pieces) = (vec![false; self.graph.edge_count()], Vec::new());
        part.edges.iter().for_each(|id| left[id.index()] = true);
        for &first in self.graph.touching(part.root) {
            let (mut edges, mut open) = (Vec::new(), vec![first]);
            while let Some(id) = open.pop() {
                if core::mem::take(&mut left[id.index()]) {
                    edges.push(id);
                    let ends = self.graph.edge(id).ends.into_iter().filter(|&end| end != part.root);
                    open.extend(ends.flat_map(|end| self.graph.touching(end)).filter(|onward| left[onward.index()]));
                }
            }
            edges.sort_unstable();
            pieces.extend((!edges.is_empty()).then_some(Part { edges, root: part.root }));
        }
        pieces
    }

    /// The one edge at the root, and all that stands on it.
    fn trunk(&self, part: &Part) -> Option<(EdgeId, Part)> {
        let mut trunks = self.graph.touching(part.root).iter().filter(|id| part.edges.binary_search(id).is_ok());
        let (Some(&trunk), None) = (trunks.next(), trunks.next()) else { return None };
        Some((
            trunk,
            Part {
                edges: part.edges.iter().copied().filter(|&id| id != trunk).collect(),
                root: self.graph.edge(trunk).beyond(part.root),
            },
        ))
    }

    /// The edges from the root up, if the part is one stalk.
    fn stalk(&self, part: &Part) -> Option<Vec<EdgeId>> {
        let (mut stalk, mut above) = (Vec::new(), part.clone());
        while !above.edges.is_empty() {
            let trunk;
            (trunk, above) = self.trunk(&above)?;
            stalk.push(trunk);
        }
        Some(stalk)
    }

    fn colour(&self, id: EdgeId) -> Colour {
        self.graph.edge(id).colour
    }

    async fn state(&mut self, part: &Part, text: impl FnOnce(&str) -> String) -> Result<String, Fault> {
        let position = self.position(part);
        let standing = position.edges().map(|(id, _)| part.edges[id.index()]).collect();
        let step = Step::about(&position, standing, self.study, text).await?;
        let said = worth(step.value, self.study);
        self.steps.push(step);
        Ok(said)
    }

    /// Adds the steps for a part, its own last, and gives its value in words.
    async fn derive(&mut self, part: &Part, depth: usize) -> Result<String, Fault> {
        let (names, pieces) = (self.names, self.pieces(part));
        let owner = |colour: Colour| colour.owner().map(|owner| owner.of(names));
        match part.edges[..] {
            [] => {
                return self.state(part, |_| "With no edges, whoever starts loses. That is the value 0.".into()).await;
            }
            [id] => {
                let text = owner(self.colour(id))
                    .map_or("One neutral edge is a move for whoever is first".into(), |name| {
                        format!("One edge is one move for {name}")
                    });
                return self.state(part, |value| format!("{text}: {value}.")).await;
            }
            _ if depth > MAX_DEPTH || self.steps.len() > MAX_STEPS => {
                return self.state(part, |value| format!("This part is worth {value}.")).await;
            }
            _ => {}
        }
        if pieces.len() > 1 {
            let mut values = Vec::new();
            for piece in &pieces {
                values.push(Box::pin(self.derive(piece, depth + 1)).await?);
            }
            let sum = added(values.into_iter());
            return self
                .state(part, |value| {
                    format!("A cut in one piece leaves the others alone, so their values add: {sum} = {value}.")
                })
                .await;
        }
        let neutral = part.edges.iter().filter(|&&id| self.colour(id) == Colour::Neutral).count();
        if let Some(stalk) = self
            .stalk(part)
            .filter(|_| neutral == 0 && part.edges.iter().any(|&id| self.colour(id) != self.colour(part.edges[0])))
        {
            return self.stalk_rule(part, &stalk).await;
        }
        if let Some((trunk, above)) = self.trunk(part) {
            let top = Box::pin(self.derive(&above, depth + 1)).await?;
            let value = self.steps.last().and_then(|step| step.value);
            let [number, nimber] = [
                value.is_some_and(|v| self.study.arena().as_number(v).is_some()),
                value.is_some_and(|v| self.study.arena().as_nimber(v).is_some()),
            ];
            let rule = match self.colour(trunk).owner() {
                Some(owner) if number => format!(
                    "The branch rule: an edge of {}’s under {top} adds whole moves for her until her lead is more than 1, and then halves it once for each of those moves but the first",
                    owner.of(names)
                ),
                None if nimber => format!(
                    "What stands on this neutral edge plays like a Nim heap, worth {top}, and the edge makes the heap one larger"
                ),
                _ => format!(
                    "The colon principle: only the value of what stands on this edge matters, and that is {top}. The moves are those in it, and the cut of the edge, which leaves nothing"
                ),
            };
            return self.state(part, |value| format!("{rule}. That gives {value}.")).await;
        }
        if neutral == part.edges.len() { self.fusion(part).await } else { self.search(part).await }
    }

    async fn stalk_rule(&mut self, part: &Part, stalk: &[EdgeId]) -> Result<String, Fault> {
        let whole = stalk.iter().take_while(|&&id| self.colour(id) == self.colour(stalk[0])).count();
        let mut edges = stalk[..whole].to_vec();
        edges.sort_unstable();
        let base = self
            .state(&Part { edges, root: part.root }, |value| {
                format!("Up to the first change of colour, each edge is a whole move: {value}.")
            })
            .await?;
        let share = |i: usize| {
            if i == 0 {
                base.clone()
            } else {
                format!("{}1/{}", if self.colour(stalk[whole + i - 1]) == Colour::Right { "−" } else { "" }, 1u64 << i)
            }
        };
        let sum = added((0..stalk.len() - whole + 1).map(share));
        self.state(part, |value| {
            format!("The stalk rule: from there, each edge counts half as much as the one below. So {sum} = {value}.")
        })
        .await
    }

    /// Fuses each cycle to a point. An edge is on a cycle if both its ends stay up when it is cut.
    async fn fusion(&mut self, part: &Part) -> Result<String, Fault> {
        let position = self.position(part);
        let graph = &position.drawing.graph;
        let mut fused: Vec<Vertex> = (0..graph.vertex_count() as Vertex).collect();
        for (id, edge) in position.edges() {
            keep_to_budget(self.study).await?;
            let after = position.play(id);
            if edge
                .ends
                .iter()
                .all(|&end| end == GROUND || graph.touching(end).iter().any(|&other| after.stands(other)))
            {
                let [a, b] = edge.ends.map(|end| fused[end as usize]);
                fused.iter_mut().filter(|point| **point == a.max(b)).for_each(|point| *point = a.min(b));
            }
        }
        let edges: Vec<_> =
            position.edges().map(|(_, edge)| Edge { ends: edge.ends.map(|end| fused[end as usize]), ..edge }).collect();
        let tree = Hackenbush::from(Drawing::from(edges));
        let text = |value: &str| {
            format!(
                "Draw each cycle together to one point, so that its edges become loops. Each loop is worth ∗, and heaps side by side add by xor, which gives {value}."
            )
        };
        self.steps.push(Step::about(&tree, part.edges.clone(), self.study, text).await?);
        self.state(part, |value| {
            format!("The fusion principle: with only neutral edges, that changes no value. So this is {value} too.")
        })
        .await
    }

    async fn search(&mut self, part: &Part) -> Result<String, Fault> {
        let (mut sides, names) = (Vec::new(), self.names);
        for player in Player::BOTH {
            let mut best: Vec<(Value, Part)> = Vec::new();
            for &cut in part.edges.iter().filter(|&&id| self.colour(id).yields_to(player)) {
                let rest =
                    Part { edges: part.edges.iter().copied().filter(|&id| id != cut).collect(), root: part.root };
                let value = Step::about(&self.position(&rest), Vec::new(), self.study, |_| String::new())
                    .await?
                    .value
                    .unwrap_or_default();
                let kept = self.study.persist(|known, meter| {
                    let mut prefers = |a, b| known.arena.at_most(player.of([b, a]), player.of([a, b]), meter);
                    if best.iter().try_fold(false, |found, (rival, _)| Ok(found || prefers(*rival, value)?))? {
                        return Ok(None);
                    }
                    best.iter().map(|(rival, _)| prefers(value, *rival)).collect::<Result<Vec<_>, _>>().map(Some)
                });
                if let Some(beaten) = kept.await.map_err(Fault::limit)? {
                    best = best
                        .into_iter()
                        .zip(beaten)
                        .filter(|(_, beaten)| !beaten)
                        .map(|(option, _)| option)
                        .chain([(value, rest)])
                        .collect();
                }
            }
            let (mut values, article) = (
                Vec::new(),
                if best.len() == 1 { "best cut" } else { "undominated cut, one that no other is sure to match," },
            );
            for (_, rest) in &best {
                values.push(
                    self.state(rest, |value| {
                        format!(
                            "Trying every cut, {}’s {article} leaves this, which is worth {value}.",
                            player.of(names)
                        )
                    })
                    .await?,
                );
            }
            sides.push(values.join(", "));
        }
        let coloured = part.edges.iter().all(|&id| self.colour(id) != Colour::Neutral);
        let rule = if coloured {
            "The value is the simplest number between the two sides’ best results"
        } else {
            "The value is made of those options. Any that the opponent can at once reverse is replaced by the moves that follow"
        };
        self.state(part, |value| format!("{rule}: {{{} | {}}} = {value}.", sides[0], sides[1])).await
    }
}
