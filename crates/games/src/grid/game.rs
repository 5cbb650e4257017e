//! A board as a [`Game`].

use super::{Cell, GridGame, GridMove, GridPosition, Pieces};
use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use coppice_solver::explain::{by_best_move, by_mex, by_options};
use coppice_solver::{Appraisal, Game, Step, Study};
use coppice_values::{Fault, Halt, Outcome, Player, plain_word};

/// Who wins a board with this many squares in play is usually found within seconds.
const MAX_SQUARES_SETTLED: usize = 24;

impl GridPosition {
    /// The player's moves, the likeliest to be good first. The very first is the guess on a board that cannot be solved.
    fn by_merit(&self, player: Player) -> Vec<GridMove> {
        let mut own = Vec::from_iter(self.moves.iter().filter(|listed| listed.player != Some(player.opponent())));
        own.sort_by_cached_key(|listed| -self.board.after(self.rules(), listed.placing).merit(&self.game, player));
        own.into_iter().map(|listed| listed.name).collect()
    }

    /// What a move lays, moves or puts down.
    pub fn noun_of(&self, chosen @ GridMove { from, to, .. }: GridMove) -> &'static str {
        if self.rules().pieces == Pieces::Dominoes {
            return GridGame::tile_noun(from.row.abs_diff(to.row) + from.column.abs_diff(to.column) + 1);
        }
        self.game.noun(self.cell_moved_by(chosen))
    }

    /// What stands on a move's first square or, if that is empty, what the move puts there.
    pub fn cell_moved_by(&self, chosen: GridMove) -> Cell {
        let put = || self.board.after(self.rules(), self.listed(chosen)?.placing).get(self.board.index(chosen.from));
        self.cell(chosen.from).filter(|&cell| cell != Cell::Empty).or_else(put).unwrap_or(Cell::Empty)
    }
}

impl Game for GridPosition {
    type Move = GridMove;

    fn is_impartial(&self) -> bool {
        self.rules().is_impartial()
    }

    fn moves(&self, player: Player) -> impl Iterator<Item = GridMove> {
        self.moves.iter().filter(move |listed| listed.player != Some(player.opponent())).map(|listed| listed.name)
    }

    fn allows(&self, player: Player, wanted: GridMove) -> bool {
        self.listed(wanted).is_some_and(|listed| listed.player != Some(player.opponent()))
    }

    /// A tile may be named from either end, and the mover's letter may be left out.
    fn read_move(&self, word: &str, mover: Option<Player>) -> Option<GridMove> {
        let written @ GridMove { from, to, rival, .. } = plain_word(word).parse().ok()?;
        let turned = (self.rules().pieces == Pieces::Dominoes && to < from).then_some(GridMove {
            from: to,
            to: from,
            ..written
        });
        let with_letter = |chosen| [chosen, GridMove { rival: rival.or(mover.map(GridMove::letter_of)), ..chosen }];
        let mut readings = [written].into_iter().chain(turned).flat_map(with_letter);
        Some(readings.find(|&chosen| self.listed(chosen).is_some()).unwrap_or(written))
    }

    fn move_in_words(&self, GridMove { from, to, arrow, .. }: GridMove) -> Option<String> {
        let [start, end] = [from, to].map(|square| self.square_in_words(square));
        Some(match arrow {
            Some(arrow) => format!("{start} to {end}, shooting at {}", self.square_in_words(arrow)),
            None if from == to => start,
            None => format!("{start} to {end}"),
        })
    }

    fn move_as_deed(&self, chosen @ GridMove { from, to, .. }: GridMove) -> Option<String> {
        let noun = self.noun_of(chosen);
        let length = from.row.abs_diff(to.row) + from.column.abs_diff(to.column);
        Some(match self.rules().pieces {
            Pieces::Dominoes => format!("placed the marked {noun}"),
            _ if chosen.arrow.is_some() => format!("moved the marked {noun}, and blocked a square"),
            _ if self.game.is_typed => "made the marked move".into(),
            Pieces::Paint => "painted the marked square".into(),
            _ if self.cell(from)? == Cell::Empty => format!("placed the marked {noun}"),
            Pieces::Standing => format!(
                "toppled a {noun} to the {}",
                if self.direction(chosen)?.step()[1] < 0 { "left" } else { "right" }
            ),
            Pieces::Crates => format!("moved the {noun} on {}", self.square_in_words(from)),
            _ if self.cell(to)? != Cell::Empty => format!("took a {noun} with the marked one"),
            _ if length > 1 => format!("hopped with the marked {noun}"),
            _ => format!("moved the marked {noun} one step"),
        })
    }

    fn play(&self, chosen: GridMove) -> Self {
        let Some(listed) = self.listed(chosen) else { return self.clone() };
        let after = Self::on(&self.game, self.rows, self.board.after(self.rules(), listed.placing));
        Self { tokens: self.tokens_after(listed, &after), ..after }
    }

    fn is_worth_long_search(&self) -> bool {
        let live: usize = self.board.regions(&self.game).map(|squares| squares.count()).sum();
        live <= MAX_SQUARES_SETTLED || (self.game.has_bounds && !self.game.is_fair)
    }

    /// Who wins comes first, and the value gets the time that is left.
    async fn appraise(&self, study: &Study) -> Appraisal {
        let outcome = self.outcome(study).await;
        let appraisal = study.appraisal(self.value(study).await).await;
        let halted =
            appraisal.halted.map(|halt| if outcome.is_none() && study.is_spent() { Halt::Pause } else { halt });
        Appraisal { outcome: appraisal.outcome.or(outcome), halted, ..appraisal }
    }

    async fn outcome(&self, study: &Study) -> Option<Outcome> {
        self.alone().outcome(study).await.ok()
    }

    /// On a hard board there is one: the first that is not found to lose, or else the likeliest.
    async fn candidates(&self, player: Player, study: &Study) -> Vec<GridMove> {
        let mut moves = self.by_merit(player);
        if self.alone().are_easy(study).await {
            return moves;
        }
        for &chosen in &moves {
            match self.play(chosen).alone().is_won_by(player.opponent(), study).await {
                Ok(true) => {}
                Ok(false) | Err(_) => return [chosen].into(),
            }
        }
        moves.truncate(1);
        moves
    }

    async fn candidates_in_sum(&self, player: Player, _: &[u64], _: &Study) -> Vec<GridMove> {
        self.by_merit(player)
    }

    async fn explain(&self, names: [&str; 2], study: &Study) -> Result<Vec<Step<GridMove>>, Fault> {
        let regions = self.regions();
        if regions.len() < 2 && self.is_impartial() {
            let reason = by_mex(self, study).await?;
            return by_best_move(self, study, |value| format!("The board is worth {value}. {reason}")).await;
        }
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
