//! A puzzle: posing it, judging an answer, and refuting a wrong one.
//!
//! Every answer is a claim about who wins some game, so a wrong one is refuted by playing that game.

use super::{Aside, Table};
use crate::boards::Board;
use crate::dom::watch;
use crate::settings::Mode;
use coppice_games::puzzle::Kind;
use coppice_protocol::{Difference, Puzzle, Question};
use coppice_values::{Outcome, Player};
use leptos::prelude::*;
use serde::Serialize;

#[derive(Clone, PartialEq)]
pub(super) enum Attempt {
    Moved,
    NoMoveWins,
    Value(String),
    /// The position on the board is said to be zero.
    Zero,
}

#[derive(Clone, PartialEq)]
pub(super) struct Ruling {
    /// `None` where the solver could not tell.
    pub right: Option<bool>,
    pub words: String,
    /// Another game that refutes the answer: its element, its position, and who starts.
    pub rebuttal: Option<(&'static str, String, Player)>,
}

#[derive(Serialize)]
struct Answered {
    right: bool,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Quiz {
    /// The position as it was opened, without the reader's stalks.
    pub posed: RwSignal<Option<String>>,
    /// Which of the seed's puzzles is wanted; `None` where a position was given.
    pub round: RwSignal<Option<u32>>,
    pub stalks: RwSignal<Vec<String>>,
    pub attempt: RwSignal<Option<Attempt>>,
    pub ruling: RwSignal<Option<Ruling>>,
}

impl Quiz {
    pub fn pose(self, text: Option<String>) {
        self.posed.set(text);
        self.stalks.set(Vec::new());
        self.withdraw();
    }

    fn withdraw(self) {
        self.attempt.set(None);
        self.ruling.set(None);
    }

    pub fn next_round(self) {
        self.round.update(|round| *round = round.map(|round| round + 1));
    }
}

pub(super) fn attend<G: Board>(table: Table<G>) {
    let quiz = table.quiz;
    watch(move || {
        let Some(round) = quiz.round.get().filter(|_| untrack(|| table.generates())) else { return };
        let settings = table.settings.get_untracked();
        let question = Question {
            call: "puzzle".into(),
            game: G::NAME.into(),
            text: if round == 1 { settings.seed } else { format!("{}.{round}", settings.seed) },
            puzzle: [Kind::NAMES[settings.puzzle as usize].into(), settings.difficulty.into()],
            ..Question::default()
        };
        table.ask_engine("games", &question, move |found: Result<Puzzle, String>| match found {
            Ok(puzzle) if round > 1 && quiz.posed.read_untracked().as_ref() == Some(&puzzle.position) => {
                quiz.next_round()
            }
            Ok(puzzle) => table.begin(puzzle.position, ""),
            Err(refusal) => table.fault.set(Some(refusal)),
        });
    });
    watch(move || quiz.attempt.get().into_iter().for_each(|attempt| untrack(|| table.judge(attempt))));
}

impl<G: Board> Table<G> {
    pub(super) fn generates(self) -> bool {
        self.mode() == Mode::Puzzle && self.quiz.round.read().is_some()
    }

    pub(super) fn awaits_move(self) -> bool {
        self.mode() == Mode::Puzzle && self.settings.read().puzzle == Kind::Move && self.quiz.attempt.read().is_none()
    }

    pub(super) fn is_ruled(self, right: bool) -> bool {
        self.mode() == Mode::Puzzle
            && self.quiz.ruling.read().as_ref().is_some_and(|ruling| ruling.right == Some(right))
    }

    /// After a winning move, the reader may finish the game.
    pub(super) fn plays_on(self) -> bool {
        self.is_ruled(true) && self.quiz.attempt.get() == Some(Attempt::Moved)
    }

    pub(super) fn is_refuting_on_board(self) -> bool {
        self.is_ruled(false) && !matches!(self.quiz.attempt.get(), Some(Attempt::Value(_)))
    }

    /// `None` where the game's own headline serves.
    pub(super) fn puzzle_headline(self) -> Option<String> {
        let settings = self.settings.read();
        if self.is_refuting_on_board() {
            self.result().is_none().then(|| "Best play on both sides…".into())
        } else {
            (settings.mode == Mode::Puzzle && !self.plays_on())
                .then(|| settings.puzzle.question::<G>(settings.name(settings.side)))
        }
    }

    pub(super) fn attempt(self, attempt: Attempt) {
        self.fault.set(None);
        self.quiz.attempt.set(Some(attempt));
    }

    /// Goes back to the question, with the reader's stalks as they now are.
    pub(super) fn try_again(self) {
        self.quiz.withdraw();
        let (posed, stalks) = (self.quiz.posed.get().unwrap_or_default(), self.quiz.stalks.get());
        let given = G::read(&posed).ok().filter(|_| !stalks.is_empty());
        let text = given.as_ref().map_or(posed, |given| given.beside(&stalks).1);
        let first = self.settings.read().first;
        self.start(text, "", first).unwrap_or_else(|fault| self.refuse(&fault));
        let (Some(given), now) = (given, self.now()) else { return };
        let added = |player| Vec::from_iter(now.moves(player).filter(|&chosen| !given.allows(player, chosen)));
        let next = if stalks.last().is_some_and(String::is_empty) { "starts a stalk" } else { "goes on the last" };
        let remark = format!("Yours are lit. The next {next}.");
        self.aside.set(Aside { lit: Player::BOTH.map(added).concat(), ..Aside::saying(remark) });
    }

    fn judge(self, attempt: Attempt) {
        let refuse = move |refusal| {
            self.quiz.withdraw();
            self.fault.set(Some(refusal));
        };
        if let Attempt::Value(guess) = attempt {
            let question = Question { positions: vec![guess], ..self.question("guess") };
            return self.ask_engine("games", &question, move |found| {
                found.map_or_else(refuse, |found| self.rule_on_value(found))
            });
        }
        self.ask_engine(
            G::ENGINE,
            &self.question("outcome"),
            move |found: Result<Option<coppice_protocol::Outcome>, _>| {
                found.map_or_else(refuse, |outcome| self.rule_on_game(&attempt, outcome.map(Into::into)))
            },
        );
    }

    fn rule_on_game(self, attempt: &Attempt, outcome: Option<Outcome>) {
        let Some(outcome) = outcome else { return self.rule(None, "", None) };
        let (settings, mover) = (self.settings.get(), self.history.read().mover());
        let [own, other] = [settings.side, settings.side.opponent()].map(|player| settings.name(player));
        let (right, words) = match (attempt, outcome.winner(mover).map(|winner| winner == settings.side)) {
            (Attempt::Moved, Some(true)) => (true, "That move wins. Now finish the game.".into()),
            (Attempt::Moved, Some(false)) => (false, format!("After that move, {other} wins. Watch how.")),
            (Attempt::Moved, None) => (false, format!("After that move, {other} holds the draw. Watch how.")),
            (Attempt::NoMoveWins, Some(true)) => (false, format!("{own} does have a winning move. Watch it.")),
            (Attempt::NoMoveWins, _) => (true, format!("{other} has an answer to every move.")),
            _ if outcome == Outcome::Second => (true, "That is a zero game.".into()),
            _ => {
                // A win for one side is a surprise only when that side starts.
                let first = outcome.winner(Player::Left).unwrap_or(mover);
                self.start(self.text.get().unwrap_or_default(), "", first).unwrap_or_else(|fault| self.refuse(&fault));
                (false, format!("{} can start, and win. Watch how.", settings.name(first)))
            }
        };
        self.rule(Some(right), &words, None);
    }

    fn rule_on_value(self, Difference { outcome, written: [guess, debt], stalks }: Difference) {
        let Some(outcome) = outcome.map(Outcome::from) else { return self.rule(None, "", None) };
        let miss = match outcome {
            Outcome::Left => "more than",
            Outcome::Right => "less than",
            Outcome::First => "not",
            Outcome::Second | Outcome::Draw => return self.rule(Some(true), &format!("It is worth {guess}."), None),
        };
        let first = outcome.winner(Player::Left).unwrap_or(Player::Left);
        let name = self.settings.read().name(first);
        let words = format!("It is {miss} {guess}: with {debt} set beside it, {name} starts and wins.");
        let rebuttal = stalks.map(|stalks| self.now().beside(&stalks)).map(|(game, position)| (game, position, first));
        self.rule(Some(false), &words, rebuttal);
    }

    fn rule(self, right: Option<bool>, words: &str, rebuttal: Option<(&'static str, String, Player)>) {
        self.quiz.ruling.set(Some(Ruling { right, words: words.into(), rebuttal }));
        if let Some(right) = right {
            self.host.get_value().emit("coppice-answer", &Answered { right });
        }
    }
}
