//! Why a position has its value, from the tips of its branches down. Each step's value is the
//! solver's own, for that step's position.

mod part;
mod words;

use super::{Colour, Drawing, Edge, EdgeId, GROUND, Hackenbush, Vertex};
use alloc::boxed::Box;
use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use coppice_solver::explain::{added, in_binary, keep_to_budget};
use coppice_solver::{Game, Step, Study, worth};
use coppice_values::{Fault, Player, Value};
use part::Part;

/// Beyond these limits a part gets only its value. The reader can ask for its own explanation separately.
const MAX_DEPTH: usize = 12;
const MAX_STEPS: usize = 60;
/// Where no rule gives a value outright, a branch of up to this many edges is explained by trying every cut.
const MAX_TRIED: usize = 14;
/// The most edges in a part with cycles whose own branches are looked for.
const MAX_BRANCHED: usize = 200;

/// A step of a derivation, with what a picture needs to show it.
#[derive(Clone, Debug)]

pub struct Finding {
    pub step: Step<EdgeId>,
    pub subject: Subject,
    /// The Nim heaps that the step adds in binary, if it does.
    pub heaps: Vec<u64>,
    /// The best cuts, if the value was found from them.
    pub cuts: Vec<EdgeId>,
    /// Whether the step gives only a value, because the derivation is long already.
    pub is_cut_short: bool,
}

/// What a step gives the value of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    /// Something that a later step needs.
    Working,
    /// A branch, whose value belongs on this edge at its foot.
    Branch(EdgeId),
    /// A part that meets the rest only at the ground. Its branches come before it.
    Piece,
    /// All the pieces together, where there is not just one.
    Sum,
}

impl Hackenbush {
    /// The steps of [`Game::explain`], each with its place in the picture.
    pub async fn derive(&self, names: [&str; 2], study: &Study) -> Result<Vec<Finding>, Fault> {
        self.check_playable()?;
        let whole = Part { graph: &self.drawing.graph, edges: self.edges().map(|(id, _)| id).collect(), root: GROUND };
        let mut derivation = Derivation { names, study, findings: Vec::new() };
        if whole.edges.is_empty() {
            let text = |_: &str| "There are no edges, so whoever starts loses. That is what the value 0 means.".into();
            derivation.state(&whole, text).await?;
        } else {
            let lead = "A cut in one piece leaves the others alone, so their values add";
            derivation.add_pieces(&whole, 0, lead).await?;
        }
        if derivation.latest().subject == Subject::Working {
            derivation.latest().subject = Subject::Sum;
        }
        Ok(derivation.findings)
    }
}

struct Derivation<'a> {
    names: [&'a str; 2],
    study: &'a Study,
    findings: Vec<Finding>,
}

impl Derivation<'_> {
    fn latest(&mut self) -> &mut Finding {
        self.findings.last_mut().expect("a step is stated before it is looked at")
    }

    fn written(&self, value: Value) -> String {
        worth(Some(value), self.study)
    }

    fn push(&mut self, step: Step<EdgeId>) -> Value {
        let (value, subject) = (step.value.unwrap_or_default(), Subject::Working);
        self.findings.push(Finding { step, subject, heaps: Vec::new(), cuts: Vec::new(), is_cut_short: false });
        value
    }

    /// Adds a step about a part, whose text is written round its value.
    async fn state(&mut self, part: &Part<'_>, text: impl FnOnce(&str) -> String) -> Result<Value, Fault> {
        let position = part.position();
        let standing = position.edges().map(|(id, _)| part.edges[id.index()]).collect();
        let step = Step::about(&position, standing, self.study, text).await?;
        Ok(self.push(step))
    }

    /// Adds the steps for each piece of a part. If there are several, a last step adds them up after the words `lead`.
    async fn add_pieces(&mut self, part: &Part<'_>, depth: usize, lead: &str) -> Result<Value, Fault> {
        let mut values = Vec::new();
        for piece in part.pieces() {
            values.push(self.add_piece(&piece, depth).await?);
        }
        if let [only] = values[..] {
            return Ok(only);
        }
        let sum = added(values.iter().map(|&value| self.written(value)));
        let heaps: Option<Vec<_>> = values.iter().map(|&value| self.study.arena().as_nimber(value)).collect();
        let heaps = heaps.filter(|heaps| heaps.iter().filter(|&&heap| heap > 0).count() > 1).unwrap_or_default();
        let how = if heaps.is_empty() { String::new() } else { format!(" {}", in_binary(&heaps)) };
        let value = self.state(part, |value| format!("{lead}: {sum} = {value}.{how}")).await?;
        self.latest().heaps = heaps;
        Ok(value)
    }

    /// Adds the steps for one piece or branch, its own last.
    async fn add_piece(&mut self, piece: &Part<'_>, depth: usize) -> Result<Value, Fault> {
        let value = Box::pin(self.apply_rule(piece, depth)).await?;
        self.latest().subject = piece.feet().next().filter(|_| depth > 0).map_or(Subject::Piece, Subject::Branch);
        Ok(value)
    }

    async fn apply_rule(&mut self, piece: &Part<'_>, depth: usize) -> Result<Value, Fault> {
        let (names, count, only_colour) = (self.names, piece.edges.len(), piece.only_colour());
        let owner = only_colour.and_then(Colour::owner).map(|owner| owner.of(names));
        if count == 1 {
            return self.state(piece, |value| words::one_edge(owner, value)).await;
        }
        if depth > MAX_DEPTH || self.findings.len() > MAX_STEPS {
            let value = self.state(piece, |value| format!("This part is worth {value}.")).await?;
            self.latest().is_cut_short = true;
            return Ok(value);
        }
        let stalk = piece.stalk();
        if owner.is_some() || (only_colour.is_some() && stalk.is_some()) {
            self.state(&piece.with_edges(piece.feet().take(1)), |value| words::one_edge(owner, value)).await?;
            let text = |value: &str| match owner {
                Some(name) => words::one_colour(count, name, value),
                None => words::neutral_stalk(count, value),
            };
            return self.state(piece, text).await;
        }
        if let Some(stalk) = stalk.filter(|_| !piece.has_neutral_edge()) {
            return self.stalk_rule(piece, &stalk).await;
        }
        if let Some((trunk, above)) = piece.trunk() {
            return self.branch_rule(piece, piece.colour(trunk), &above, depth).await;
        }
        if count <= MAX_BRANCHED {
            for branch in piece.branches() {
                self.add_piece(&branch, depth + 1).await?;
            }
        }
        if only_colour.is_some() { self.fusion(piece).await } else { self.try_every_cut(piece).await }
    }

    async fn stalk_rule(&mut self, piece: &Part<'_>, stalk: &[EdgeId]) -> Result<Value, Fault> {
        let (names, colours) = (self.names, Vec::from_iter(stalk.iter().map(|&id| piece.colour(id))));
        let whole = colours.iter().take_while(|&&colour| colour == colours[0]).count();
        let text =
            |value: &str| format!("Up to the first change of colour, each edge is a whole move. That makes {value}.");
        self.state(&piece.with_edges(stalk[..whole].iter().copied()), text).await?;
        self.state(piece, |value| words::stalk(&colours, whole, names, value)).await
    }

    /// For a piece that is one edge of that colour, and what stands `above` it.
    async fn branch_rule(
        &mut self,
        piece: &Part<'_>,
        trunk: Colour,
        above: &Part<'_>,
        depth: usize,
    ) -> Result<Value, Fault> {
        let top = self.add_pieces(above, depth + 1, "The branches above this edge add up").await?;
        let (lead, heaps) = match self.latest().clone() {
            Finding { subject: Subject::Working, step, heaps, .. } => (step.text, heaps),
            _ => (format!("The branch above this edge is worth {}.", self.written(top)), Vec::new()),
        };
        let (names, number) = (self.names, self.study.arena().as_number(top).cloned());
        let heap = self.study.arena().as_nimber(top);
        let rule = |value: &str| match (trunk.owner(), &number, heap) {
            (Some(owner), Some(top), _) => words::branch(top, owner, owner.of(names), value),
            (None, _, Some(heap)) => Some(format!(
                "That plays like a Nim heap of {heap}. The dashed edge below makes the heap one larger, which gives {value}."
            )),
            _ => None,
        };
        if rule("").is_none() && piece.edges.len() <= MAX_TRIED {
            return self.try_every_cut(piece).await;
        }
        let colon_principle = |value: &str| {
            format!(
                "A player may move up there, or cut the edge below and leave nothing. Only the value of what is above \
                 matters, and not its shape. Working through those moves gives {value}."
            )
        };
        let text = |value: &str| format!("{lead} {}", rule(value).unwrap_or_else(|| colon_principle(value)));
        let value = self.state(piece, text).await?;
        self.latest().heaps = heaps;
        Ok(value)
    }

    /// Fuses each cycle to a point. An edge is on a cycle if both its ends stay up when it is cut.
    async fn fusion(&mut self, piece: &Part<'_>) -> Result<Value, Fault> {
        let position = piece.position();
        let graph = &position.drawing.graph;
        let mut fused: Vec<Vertex> = (0..graph.vertex_count() as Vertex).collect();
        for (id, edge) in position.edges() {
            keep_to_budget(self.study).await?;
            let after = position.play(id);
            let stays_up =
                |&end: &Vertex| end == GROUND || graph.touching(end).iter().any(|&other| after.stands(other));
            if edge.ends.iter().all(stays_up) {
                let [a, b] = edge.ends.map(|end| fused[end as usize]);
                fused.iter_mut().filter(|point| **point == a.max(b)).for_each(|point| *point = a.min(b));
            }
        }
        let edges: Vec<_> =
            position.edges().map(|(_, edge)| Edge { ends: edge.ends.map(|end| fused[end as usize]), ..edge }).collect();
        let tree = Hackenbush::from(Drawing::from(edges));
        let text = |value: &str| format!("With each cycle pinched together to a point, the picture is worth {value}.");
        let step = Step::about(&tree, piece.edges.clone(), self.study, text).await?;
        self.push(step);
        let mut terms = Vec::new();
        for part in tree.pieces() {
            terms.push(Step::about(&part, Vec::new(), self.study, |_| String::new()).await?.value);
        }
        let sum = added(terms.into_iter().map(|value| worth(value, self.study)));
        let text = |value: &str| {
            format!(
                "When every edge is dashed, a cycle may be pinched together to a point without changing the value. This is \
                 called the fusion principle. Each edge of the cycle becomes a loop, which is worth ∗, and two equal heaps \
                 cancel. Now add the loops and any branches: {sum} = {value}."
            )
        };
        self.state(piece, text).await
    }

    async fn try_every_cut(&mut self, piece: &Part<'_>) -> Result<Value, Fault> {
        let (mut options, mut cuts, names) = ([Vec::new(), Vec::new()], Vec::new(), self.names);
        for (player, values) in Player::BOTH.into_iter().zip(&mut options) {
            for (cut, _) in self.best_cuts(piece, player).await? {
                let text =
                    |value: &str| format!("A best cut for {} leaves this, which is worth {value}.", player.of(names));
                let value = self.state(&piece.without(cut), text).await?;
                values.push(self.written(value));
                cuts.push(cut);
            }
        }
        let is_number = !piece.has_neutral_edge();
        let value = self.state(piece, |value| words::best_cuts(&options, names, is_number, value)).await?;
        self.latest().cuts = cuts;
        Ok(value)
    }

    /// The player's cuts that no other is sure to match, each with the value that it leaves.
    async fn best_cuts(&self, piece: &Part<'_>, player: Player) -> Result<Vec<(EdgeId, Value)>, Fault> {
        let mut best: Vec<(EdgeId, Value)> = Vec::new();
        for &cut in piece.edges.iter().filter(|&&id| piece.colour(id).yields_to(player)) {
            let after = Step::about(&piece.without(cut).position(), Vec::new(), self.study, |_| String::new()).await?;
            let value = after.value.unwrap_or_default();
            let kept = self.study.persist(|known, meter| {
                let mut prefers = |a, b| known.arena.at_most(player.of([b, a]), player.of([a, b]), meter);
                let mut kept = Vec::new();
                for &(rival_cut, rival) in &best {
                    if prefers(rival, value)? {
                        return Ok(best.clone());
                    }
                    if !prefers(value, rival)? {
                        kept.push((rival_cut, rival));
                    }
                }
                kept.push((cut, value));
                Ok(kept)
            });
            best = kept.await.map_err(Fault::limit)?;
        }
        Ok(best)
    }
}
