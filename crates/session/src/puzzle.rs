//! A puzzle: posing it, judging an answer, and refuting a wrong one.
//!
//! Every answer is a claim about who wins some game, so a wrong one is refuted by playing that game.

use crate::play::Play;
use crate::{Mode, Notice, Remark, Session};
use coppice_games::catalogue::{MoveName, Position, SUM, Shape};
use coppice_games::sum::GameSum;
use coppice_hackenbush::{Colour, Hackenbush};
use coppice_play::puzzle::Kind;
use coppice_protocol::{Difference, GeneratePuzzle, GuessMistake, Question, Side};
use coppice_solver::Game;
use coppice_values::{Fault, Outcome, Player};
use serde::{Deserialize, Serialize};

/// After this many repeats in a row, a seed is taken to have shown every puzzle that it has.
const MAX_REPEATS: u32 = 60;

#[derive(Clone, Debug, PartialEq)]
pub enum Attempt {
    Moved,
    NoMoveWins,
    Value(String),
    Winner(Outcome),
    /// The position on the board is said to be zero.
    Zero,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Ruling {
    /// `None` where the solver could not tell.
    pub is_right: Option<bool>,
    pub words: String,
    pub rebuttal: Option<Rebuttal>,
}

/// Another game, whose result shows that an answer is wrong.
#[derive(Clone, Debug, PartialEq)]
pub struct Rebuttal {
    pub game: String,
    pub position: String,
    pub first: Side,
}

#[derive(Clone, Copy, Debug)]
pub enum StalkEdit {
    AddEdge(Colour),
    NewStalk,
    TakeBack,
}

/// The puzzles of a seed. They come from the seeds `s`, `s.2`, `s.3` and so on, passing over any
/// position that has come before, which is how a worksheet numbers them too.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Sequence {
    /// How many seeds have been used.
    seeds_used: u32,
    /// The number of the puzzle on the board.
    number: u32,
    seen: Vec<String>,
    repeats: u32,
    wants_next: bool,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct PuzzleState {
    /// The position as it was set, without the reader's stalks.
    pub posed: Option<String>,
    /// `None` where a position was given.
    pub sequence: Option<Sequence>,
    pub stalks: Vec<String>,
    attempt: Option<Attempt>,
    ruling: Option<Ruling>,
}

impl PuzzleState {
    pub fn seeded() -> Self {
        Self { sequence: Some(Sequence { wants_next: true, ..Sequence::default() }), ..Self::default() }
    }

    pub fn unanswered(posed: Option<String>, sequence: Option<Sequence>, stalks: Vec<String>) -> Self {
        Self { posed, sequence, stalks, attempt: None, ruling: None }
    }

    pub fn ask_for_next(&mut self) {
        if let Some(sequence) = &mut self.sequence {
            sequence.wants_next = true;
        }
    }

    pub fn withdraw_unjudged_answer(&mut self) {
        if self.ruling.is_none() {
            self.attempt = None;
        }
    }
}

/// The game of a position with Hackenbush stalks beside it, unless that is too large to play.
fn beside(position: &Position, stalks: &[String], first: Player) -> Option<Rebuttal> {
    let (game, stalks_text) = (position.variant().name(), stalks.join(" + "));
    let (game, position) = match position.shape() {
        _ if stalks.is_empty() => (game, position.text()),
        Shape::Hackenbush(drawing) => {
            let edges = drawing.edges().count() + stalks.iter().map(String::len).sum::<usize>();
            (edges <= Hackenbush::MAX_PLAYABLE_EDGES).then(|| (game, drawing.beside(stalks)))?
        }
        Shape::Sum(sum) if sum.parts().len() == GameSum::MAX_PARTS => return None,
        Shape::Sum(_) => (game, format!("{} + hackenbush {stalks_text}", position.text())),
        _ => (SUM.name.into(), format!("{position} + hackenbush {stalks_text}")),
    };
    Some(Rebuttal { game, position, first: first.into() })
}

impl Session {
    fn is_puzzle(&self) -> bool {
        self.settings.mode == Mode::Puzzle
    }

    fn sequence(&self) -> Option<&Sequence> {
        self.puzzle.sequence.as_ref().filter(|_| self.is_puzzle())
    }

    /// The question that is asked. An infinite position has no value that could be typed, and misère play has none at all.
    pub fn puzzle_kind(&self) -> Question {
        let question = self.settings.puzzle;
        let has_no_answer =
            self.is_misere() || self.now().is_some_and(|now| !Kind::all_for(now.game()).contains(&question.kind()));
        if has_no_answer && question != Question::Winner { Question::Move } else { question }
    }

    /// The number of the puzzle on the board, if it was generated from a seed.
    pub fn puzzle_number(&self) -> Option<u32> {
        self.sequence().map(|sequence| sequence.number)
    }

    pub fn posed(&self) -> Option<&str> {
        self.puzzle.posed.as_deref()
    }

    pub fn puzzle_wanted(&self) -> Option<GeneratePuzzle> {
        let (sequence, settings) = (self.sequence().filter(|sequence| sequence.wants_next)?, &self.settings);
        let seed = match sequence.seeds_used {
            0 => settings.seed.clone(),
            used => format!("{}.{}", settings.seed, used + 1),
        };
        let kind = if self.is_misere() { Question::Move } else { self.puzzle_kind() }.kind().into();
        let difficulty = settings.difficulty.into();
        Some(GeneratePuzzle { game: (&self.variant).into(), seed, kind, difficulty })
    }

    pub(crate) fn pose_generated(&mut self, text: String) -> Result<(), Fault> {
        let Some(sequence) = self.puzzle.sequence.as_mut().filter(|sequence| sequence.wants_next) else {
            return Ok(());
        };
        sequence.seeds_used += 1;
        if sequence.seen.contains(&text) {
            sequence.repeats += 1;
            if sequence.repeats == MAX_REPEATS {
                sequence.seen.drain(..sequence.seen.len() - 1);
            }
            return Ok(());
        }
        sequence.seen.push(text.clone());
        (sequence.number, sequence.repeats, sequence.wants_next) = (sequence.number + 1, 0, false);
        self.puzzle = PuzzleState::unanswered(Some(text), self.puzzle.sequence.take(), Vec::new());
        self.try_again()
    }

    pub fn ruling(&self) -> Option<&Ruling> {
        self.puzzle.ruling.as_ref().filter(|_| self.is_puzzle())
    }

    pub fn is_ruled(&self, is_right: bool) -> bool {
        self.ruling().is_some_and(|ruling| ruling.is_right == Some(is_right))
    }

    /// The answer that waits for the solver's verdict.
    pub fn answer_to_judge(&self) -> Option<&Attempt> {
        self.puzzle.attempt.as_ref().filter(|_| self.is_puzzle() && self.puzzle.ruling.is_none())
    }

    /// Whether an explanation would give a puzzle's answer away.
    pub fn is_unanswered_puzzle(&self) -> bool {
        self.is_puzzle() && self.ruling().is_none()
    }

    pub fn awaits_move(&self) -> bool {
        self.is_puzzle() && self.puzzle_kind() == Question::Move && self.puzzle.attempt.is_none()
    }

    /// After a winning move, the reader may finish the game.
    pub(crate) fn is_playing_on(&self) -> bool {
        self.is_ruled(true) && self.puzzle.attempt == Some(Attempt::Moved)
    }

    pub(crate) fn is_refuting_on_board(&self) -> bool {
        self.is_ruled(false) && !matches!(self.puzzle.attempt, Some(Attempt::Value(_)))
    }

    /// The stalks that the reader has added, each a word in `l`, `r` and `e`.
    pub fn stalks(&self) -> &[String] {
        &self.puzzle.stalks
    }

    /// The edges of those stalks, while the reader is adding them. They are the last in the drawing.
    pub fn added_edges(&self) -> Vec<MoveName> {
        let Some(drawing) = self.now().and_then(Position::typed::<Hackenbush>) else { return Vec::new() };
        let added = if self.remark == Remark::Building { self.stalks().iter().map(String::len).sum() } else { 0 };
        let given = drawing.edges().count().saturating_sub(added);
        drawing.edges().skip(given).map(|(id, _)| MoveName::of(id)).collect()
    }

    pub(crate) fn edit_stalks(&mut self, edit: StalkEdit) -> Result<(), Fault> {
        let stalks = &mut self.puzzle.stalks;
        match edit {
            StalkEdit::AddEdge(colour) => {
                let stalk = stalks.pop().unwrap_or_default();
                stalks.push(format!("{stalk}{}", colour.letter()));
            }
            StalkEdit::NewStalk => stalks.push(String::new()),
            StalkEdit::TakeBack => {
                stalks.retain(|stalk| !stalk.is_empty());
                stalks.last_mut().and_then(String::pop);
                stalks.retain(|stalk| !stalk.is_empty());
            }
        }
        self.try_again()
    }

    /// Goes back to the question, with the reader's stalks as they now are.
    pub(crate) fn try_again(&mut self) -> Result<(), Fault> {
        let Some(posed) = self.puzzle.posed.clone() else { return Ok(()) };
        (self.puzzle.attempt, self.puzzle.ruling) = (None, None);
        let given = self.variant.read(&posed)?;
        let drawing = given.typed::<Hackenbush>().filter(|_| !self.stalks().is_empty());
        let text = drawing.map_or(posed, |drawing| drawing.beside(self.stalks()));
        self.start(Play::new(&self.variant, text, self.settings.first)?);
        if drawing.is_some() {
            self.remark = Remark::Building;
        }
        Ok(())
    }

    pub(crate) fn answer(&mut self, attempt: Attempt) {
        if self.is_unanswered_puzzle() {
            (self.puzzle.attempt, self.failure) = (Some(attempt), None);
        }
    }

    pub(crate) fn rule_on_winner(&mut self, outcome: Option<Outcome>) -> Result<Vec<Notice>, Fault> {
        let (Some(attempt), Some(play)) = (self.answer_to_judge(), &self.play) else { return Ok(Vec::new()) };
        let Some(outcome) = outcome else { return Ok(self.rule(None, String::new(), None)) };
        let (side, mover) = (self.settings.side, play.history.mover());
        if let Attempt::Winner(claim) = *attempt {
            return self.rule_on_claim(claim, outcome, play.clone());
        }
        let [own, other] = [side, side.opponent()].map(|player| self.settings.name(player));
        let (is_right, words) = match (attempt, outcome.winner(mover).map(|winner| winner == side)) {
            (Attempt::Moved, Some(true)) => (true, "That move wins. Now finish the game.".into()),
            (Attempt::Moved, Some(false)) => (false, format!("After that move, {other} wins. Watch how.")),
            (Attempt::Moved, None) => (false, format!("After that move, {other} holds the draw. Watch how.")),
            (Attempt::NoMoveWins, Some(true)) => (false, format!("{own} does have a winning move. Watch it.")),
            (Attempt::NoMoveWins, _) => (true, format!("{other} has an answer to every move.")),
            _ if outcome == Outcome::Second => (true, "That is a zero game.".into()),
            _ => {
                // A win for one side is a surprise only when that side starts.
                let first = outcome.winner(Player::Left).unwrap_or(mover);
                self.start(play.with_moves(first, "")?);
                (false, format!("{} can start, and win. Watch how.", self.settings.name(first)))
            }
        };
        Ok(self.rule(Some(is_right), words, None))
    }

    /// A wrong claim is refuted by a game in which it names the wrong winner.
    fn rule_on_claim(&mut self, claim: Outcome, outcome: Outcome, play: Play) -> Result<Vec<Notice>, Fault> {
        let turn = play.history.now().turn();
        let mut starters = Player::BOTH.into_iter().filter(|&first| turn.is_none_or(|turn| turn == first));
        let Some(first) = starters.find(|&first| claim.winner(first) != outcome.winner(first)) else {
            return Ok(self.rule(Some(true), format!("{}.", self.claim_in_words(claim)), None));
        };
        self.start(play.with_moves(first, "")?);
        let result = outcome
            .winner(first)
            .map_or("it is a draw".into(), |winner| format!("{} wins", self.settings.name(winner)));
        Ok(self.rule(Some(false), format!("If {} starts, {result}. Watch how.", self.settings.name(first)), None))
    }

    /// The answers that can be given to the question of who wins.
    pub fn claims(&self) -> &'static [Outcome] {
        match self.now() {
            Some(now) if now.turn().is_some() => &[Outcome::Left, Outcome::Right, Outcome::Draw],
            Some(now) if now.is_impartial() => &[Outcome::First, Outcome::Second],
            _ => &[Outcome::Left, Outcome::Right, Outcome::First, Outcome::Second],
        }
    }

    pub fn claim_in_words(&self, claim: Outcome) -> String {
        match claim {
            Outcome::Left => format!("{} wins", self.settings.name(Player::Left)),
            Outcome::Right => format!("{} wins", self.settings.name(Player::Right)),
            other => other.in_words(self.settings.names.both()),
        }
    }

    pub(crate) fn rule_on_value(&mut self, difference: Difference) -> Vec<Notice> {
        let Difference { outcome, guess, negative, stalks, mistake } = difference;
        let (Some(Attempt::Value(_)), Some(now)) = (self.answer_to_judge(), self.now()) else { return Vec::new() };
        let Some(outcome) = outcome.map(Outcome::from) else { return self.rule(None, String::new(), None) };
        let relation = match outcome {
            Outcome::Left => "more than",
            Outcome::Right => "less than",
            Outcome::First => "not",
            Outcome::Second | Outcome::Draw => return self.rule(Some(true), format!("It is worth {guess}."), None),
        };
        let first = outcome.winner(Player::Left).unwrap_or(Player::Left);
        let name = self.settings.name(first);
        let words = match mistake {
            None => format!("It is {relation} {guess}: with {negative} set beside it, {name} starts and wins."),
            Some(GuessMistake::NotDyadic) => format!(
                "It is {relation} {guess}. In the value of a finite position, the denominator is always a power of \
                two: 1, 2, 4, 8 and so on."
            ),
            Some(GuessMistake::MissingStar) => format!(
                "The star is missing. {guess} is a number, which puts one player ahead. A position that plays \
                like a Nim heap of {guess} is written ∗{guess}."
            ),
        };
        let rebuttal = stalks.and_then(|stalks| beside(now, &stalks, first));
        self.rule(Some(false), words, rebuttal)
    }

    fn rule(&mut self, is_right: Option<bool>, words: String, rebuttal: Option<Rebuttal>) -> Vec<Notice> {
        self.puzzle.ruling = Some(Ruling { is_right, words, rebuttal });
        Vec::from_iter(is_right.map(|right| Notice::Answered { right }))
    }
}
