//! A board as a [`Game`].

use super::{GridMove, GridPosition, Pieces, Token};
use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use coppice_solver::explain::by_options;
use coppice_solver::{Appraisal, Game, Step, Study};
use coppice_values::{Fault, Player, plain_word};

impl Game for GridPosition {
    type Move = GridMove;

    fn moves(&self, player: Player) -> impl Iterator<Item = GridMove> {
        self.board.placings(self.rules, player).into_iter().map(|placing| self.move_of(placing))
    }

    /// A domino may be named from either end.
    fn read_move(&self, word: &str) -> Option<GridMove> {
        let GridMove { from, to } = plain_word(word).parse().ok()?;
        let is_turned = self.rules.pieces == Pieces::Dominoes && to < from;
        Some(if is_turned { GridMove { from: to, to: from } } else { GridMove { from, to } })
    }

    fn move_in_words(&self, GridMove { from, to }: GridMove) -> Option<String> {
        Some(format!("{} to {}", self.square_in_words(from), self.square_in_words(to)))
    }

    fn move_as_deed(&self, GridMove { from, to }: GridMove) -> Option<String> {
        let (piece, target) = (self.cell(from)?, self.cell(to)?);
        let [piece_noun, target_noun] = [piece, target].map(|cell| self.rules.symbol(cell).noun);
        Some(match (piece.owner(), target.owner()) {
            (None, _) => "placed the marked domino".into(),
            (_, Some(_)) => format!("took a {target_noun} with the marked one"),
            _ if from.row.abs_diff(to.row) + from.column.abs_diff(to.column) > 1 => {
                format!("hopped with the marked {piece_noun}")
            }
            _ => format!("moved the marked {piece_noun} one step"),
        })
    }

    fn play(&self, chosen: GridMove) -> Self {
        let Some(placing) = self.placing(chosen) else { return self.clone() };
        let (GridMove { from, to }, mut tokens) = (chosen, self.tokens.clone());
        tokens.retain(|token| token.ends[0] != to);
        match tokens.iter_mut().find(|token| token.ends[0] == from) {
            Some(token) => token.ends = [to; 2],
            None => {
                tokens.push(Token { number: self.board.index(from), owner: placing.pattern.player, ends: [from, to] })
            }
        }
        Self { board: self.board.after(placing), tokens, ..*self }
    }

    async fn appraise(&self, study: &Study) -> Appraisal {
        study.appraisal(self.value(study).await).await
    }

    /// First come the moves that leave the player the most moves ahead. The very first is the guess on a board that
    /// cannot be solved.
    async fn candidates(&self, player: Player, _: &Study) -> Vec<GridMove> {
        let mut placings = self.board.placings(self.rules, player);
        placings.sort_by_cached_key(|&placing| {
            let count = |player| self.board.after(placing).placings(self.rules, player).len() as isize;
            count(player.opponent()) - count(player)
        });
        placings.into_iter().map(|placing| self.move_of(placing)).collect()
    }

    async fn explain(&self, names: [&str; 2], study: &Study) -> Result<Vec<Step<GridMove>>, Fault> {
        let regions = self.regions();
        if regions.len() < 2 {
            return by_options(self, names, study, |value| {
                format!("With all its options simplified, the board is worth {value}.")
            })
            .await;
        }
        let mut steps = Vec::new();
        for region in &regions {
            let place = self.square_in_words(region.squares[0]);
            let text = |value: &str| {
                format!("No move elsewhere affects the region at {place}. By itself it is worth {value}.")
            };
            steps.push(Step::about(&region.position, Vec::new(), study, text).await?);
        }
        steps.push(
            Step::about(self, Vec::new(), study, |value| format!("The values of the regions add up, to {value}."))
                .await?,
        );
        Ok(steps)
    }
}
