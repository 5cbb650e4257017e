//! What can be said of a position without solving it.

use crate::{GROUND, Hackenbush};
use alloc::collections::VecDeque;
use alloc::vec;
use alloc::vec::Vec;
use coppice_solver::Game;
use coppice_values::{Outcome, Player};

/// The outcome, where one of two short arguments proves it.
pub(crate) fn obvious_outcome(position: &Hackenbush) -> Option<Outcome> {
    let graph = &position.drawing().graph;
    // With a single trunk, whoever may cut it can end the game at any turn.
    let mut trunks = graph.touching(GROUND).iter().filter(|&&id| position.stands(id));
    if let (Some(&trunk), None) = (trunks.next(), trunks.next()) {
        return Some(graph.edge(trunk).colour.owner().map_or(Outcome::First, Outcome::win_for));
    }
    Player::BOTH.into_iter().find(|&player| counting_bound(position, player) > 0).map(Outcome::win_for)
}

/// A lower bound on the value to the player. Each of her edges that reaches the ground through her own colour is
/// a move that nobody can take from her, and her opponent has at most one move for each edge he may cut.
pub(crate) fn counting_bound(position: &Hackenbush, player: Player) -> i64 {
    let graph = &position.drawing().graph;
    let own: Vec<_> =
        graph.edges().map(|(id, edge)| position.stands(id) && edge.colour.owner() == Some(player)).collect();
    let safe = graph.grounded(&own).into_iter().filter(|&safe| safe).count();
    safe as i64 - position.moves(player.opponent()).count() as i64
}

/// A guess at the value, on an arbitrary scale. An edge's weight is halved for each edge that the opponent could
/// cut on its safest path to the ground.
pub(crate) fn estimated_value(position: &Hackenbush) -> i64 {
    let graph = &position.drawing().graph;
    let worth_to = |player: Player| {
        let mut risks = vec![u32::MAX; graph.vertex_count()];
        let mut open = VecDeque::from([(GROUND, 0)]);
        while let Some((vertex, risk)) = open.pop_front() {
            if risks[vertex as usize] <= risk {
                continue;
            }
            risks[vertex as usize] = risk;
            for edge in graph.touching(vertex).iter().filter(|&&id| position.stands(id)).map(|&id| graph.edge(id)) {
                if edge.colour.yields_to(player.opponent()) {
                    open.push_back((edge.beyond(vertex), risk + 1));
                } else {
                    open.push_front((edge.beyond(vertex), risk));
                }
            }
        }
        let own = position.edges().filter(|(_, edge)| edge.colour.owner() == Some(player));
        own.map(|(_, edge)| edge.ends.map(|end| risks[end as usize]))
            .map(|[a, b]| (1 << 40) >> a.min(b).min(40))
            .sum::<i64>()
    };
    worth_to(Player::Left) - worth_to(Player::Right)
}
