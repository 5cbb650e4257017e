//! A game in progress, with undo and redo.

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use coppice_games::catalogue::{MoveName, Position};
use coppice_solver::Game;
use coppice_values::{Fault, Player, Source};

/// A move that was made.
#[derive(Clone, Debug)]
pub struct Turn {
    pub player: Player,
    pub chosen: MoveName,
    pub after: Position,
}

/// A start, the turns taken from it, and how many of them stand.
///
/// ```
/// use coppice_games::catalogue;
/// use coppice_play::History;
/// use coppice_values::Player;
///
/// let mut history = History::replay(catalogue::read("hackenbush", "lrl + r")?, Player::Left, "2 3")?;
/// assert_eq!(history.now().text(), "lr");
/// history.go_to(1);
/// assert_eq!((history.record(), history.mover()), ("2".into(), Player::Right));
/// # Ok::<(), coppice_values::Fault>(())
/// ```
#[derive(Clone, Debug)]
pub struct History {
    start: Position,
    first: Player,
    turns: Vec<Turn>,
    cursor: usize,
}

impl History {
    pub fn new(start: Position, first: Player) -> Self {
        Self { first: start.turn().unwrap_or(first), start, turns: Vec::new(), cursor: 0 }
    }

    /// Plays a record: moves separated by spaces or commas.
    pub fn replay(start: Position, first: Player, record: &str) -> Result<Self, Fault> {
        let mut history = Self::new(start, first);
        let source = Source::new(record)?;
        let mut reader = source.reader();
        let separator = |c: char| c.is_whitespace() || c == ',' || c == ';';
        loop {
            reader.run(&separator);
            let (at, word) = (reader.at(), reader.run(&|c| !separator(c)));
            if word.is_empty() {
                return Ok(history);
            }
            if history.now().read_move(word, Some(history.mover())).and_then(|own| history.play(own)).is_none() {
                let number = history.cursor + 1;
                return Err(reader.fault(at, format!("move {number} of the game played, “{word}”, is not legal there")));
            }
        }
    }

    /// Makes a move for the player to move or, failing that, for the other: exploring allows two
    /// moves in a row. It drops any turns that were undone.
    pub fn play(&mut self, chosen: MoveName) -> Option<&Turn> {
        let now = self.now();
        let player = [self.mover(), self.mover().opponent()].into_iter().find(|&player| now.allows(player, chosen))?;
        let after = now.play(chosen);
        self.turns.truncate(self.cursor);
        self.turns.push(Turn { player, chosen, after });
        self.cursor += 1;
        self.turns.last()
    }

    /// The position after the first `count` turns.
    pub fn position(&self, count: usize) -> &Position {
        self.turn(count).map_or(&self.start, |turn| &turn.after)
    }

    /// The player to move after the first `count` turns.
    pub fn mover_after(&self, count: usize) -> Player {
        self.turn(count).map_or(self.first, |turn| turn.player.opponent())
    }

    /// The turn of that number, counting from 1.
    pub fn turn(&self, number: usize) -> Option<&Turn> {
        self.turns.get(number.checked_sub(1)?)
    }

    pub fn now(&self) -> &Position {
        self.position(self.cursor)
    }

    pub fn mover(&self) -> Player {
        self.mover_after(self.cursor)
    }

    /// The start, and the position after each turn that stands.
    pub fn trail(&self) -> Vec<Position> {
        (0..=self.cursor).map(|count| self.position(count).clone()).collect()
    }

    /// Every turn, those undone too.
    pub fn turns(&self) -> &[Turn] {
        &self.turns
    }

    /// The number of turns that stand.
    pub fn cursor(&self) -> usize {
        self.cursor
    }

    pub fn go_to(&mut self, count: usize) {
        self.cursor = count.min(self.turns.len());
    }

    /// The turns that stand, as [`Self::replay`] reads them.
    pub fn record(&self) -> String {
        self.record_of(self.cursor)
    }

    pub fn record_of(&self, count: usize) -> String {
        self.turns.iter().take(count).map(|turn| turn.chosen.to_string()).collect::<Vec<_>>().join(" ")
    }
}
