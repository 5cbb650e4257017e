//! One problem of a sheet, and the text that lists them: `winner: hackenbush rl + l; misere move: nim 1,2`.

use coppice_games::catalogue::{Position, Variant};
use coppice_games::sum::GameSum;
use coppice_protocol::{AnswerProblem, GameRecord, Names, Question};
use coppice_solver::Game;
use coppice_values::{Fault, Player, plain_word};
use std::fmt;

pub(super) const MAX_PROBLEMS: usize = 40;
const QUESTIONS: [Question; 4] = [Question::Move, Question::Value, Question::Zero, Question::Winner];

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Problem {
    pub question: Question,
    pub position: Position,
    /// The position as it was written, which keeps its drawing and the names of its moves.
    pub text: String,
    /// What the teacher adds to the question.
    pub words: String,
    /// Whether it is answered on paper, and so is not marked here. Its `question` is then who wins.
    pub is_on_paper: bool,
}

/// The questions that have an answer in that position.
pub(super) fn questions_for(position: &Position) -> Vec<Question> {
    let has_answer =
        |question: &Question| !position.is_misere() || matches!(question, Question::Move | Question::Winner);
    Question::all_for(position.game()).into_iter().filter(has_answer).collect()
}

impl Problem {
    pub fn new(question: Question, variant: &Variant, text: &str) -> Result<Self, Fault> {
        let position = variant.read(text)?;
        position.check_playable()?;
        if !questions_for(&position).contains(&question) {
            return Err(Fault::input(format!("“{}” cannot be asked of this game", question.title())));
        }
        Ok(Self { question, position, text: text.trim().into(), words: String::new(), is_on_paper: false })
    }

    /// Refuses a game that is over before it starts.
    pub fn with_moves_left(self) -> Result<Self, Fault> {
        if Player::BOTH.into_iter().all(|player| self.position.moves(player).next().is_none()) {
            return Err(Fault::input("nobody has a move in this position, so there is nothing to ask"));
        }
        Ok(self)
    }

    /// The request for its answer.
    pub fn request(&self) -> AnswerProblem {
        AnswerProblem {
            record: GameRecord::new(self.position.variant(), &self.text),
            question: self.question,
            names: Names::default(),
        }
    }

    /// The rules of its game, and of each game in it if it is a sum.
    pub fn rules(&self) -> Vec<String> {
        let parts = self.position.typed::<GameSum>().map_or(&[][..], GameSum::parts);
        let typed = |game: &Position| game.variant().typed_rules().map(|rules| format!(" {rules}")).unwrap_or_default();
        let whole =
            format!("{}. {}{}", self.position.game().title, self.position.rules_in_words(), typed(&self.position));
        // In a sum it is the whole that ends, so each part is only told by its moves.
        let part = |part: &Position| format!("{}. {}", part.game().title, part.variant().moves_in_words());
        [whole].into_iter().chain(parts.iter().map(part)).collect()
    }

    /// The player who is asked for a move.
    pub fn starter(&self) -> Player {
        self.position.turn().unwrap_or(Player::Left)
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let rule = if self.position.is_misere() { "misere " } else { "" };
        write!(
            f,
            "{rule}{}: {} {}",
            if self.is_on_paper { "paper" } else { self.question.word() },
            self.position.variant().name(),
            self.text
        )
    }
}

/// Reads `misere move:`, and gives its length. A problem for paper has no question.
fn read_heading(text: &str) -> Option<(Option<Question>, bool, usize)> {
    let (heading, _) = text.get(..text.ceil_char_boundary(60))?.split_once(':')?;
    let words = plain_word(heading).to_lowercase().replace('è', "e");
    let (is_misere, word) = words.strip_prefix("misere").map_or((false, &*words), |rest| (true, rest.trim()));
    let question = QUESTIONS.into_iter().find(|question| question.word() == word);
    (question.is_some() || word == "paper").then_some((question, is_misere, heading.len() + 1))
}

/// A semicolon or a line end finishes a problem only where another heading follows it.
pub(super) fn read_problems(text: &str, rules: Option<&str>) -> Result<Vec<Problem>, Fault> {
    let is_start = |&at: &usize| {
        read_heading(&text[at..]).is_some() && !text[at..].trim_start_matches([' ', '\t']).starts_with(['\r', '\n'])
    };
    let mut starts: Vec<_> =
        text.match_indices([';', '\r', '\n']).map(|(at, _)| at + 1).filter(is_start).take(MAX_PROBLEMS + 2).collect();
    if !text[..starts.first().copied().unwrap_or(text.len())].trim().is_empty() {
        starts.insert(0, 0);
    }
    if starts.len() > MAX_PROBLEMS {
        return Err(Fault::too_many("problems", MAX_PROBLEMS));
    }
    let read = |(index, &start): (usize, &usize)| {
        let entry = text[start..starts.get(index + 1).copied().unwrap_or(text.len())].trim_end().trim_end_matches(';');
        let advice = "a problem starts with move, value, zero, winner or paper, as in “winner: nim 3,5”";
        let (question, is_misere, length) = read_heading(entry).ok_or_else(|| Fault::input(advice).at(text, start))?;
        let rest = entry[length..].trim_start();
        let (name, position) = rest.split_at(rest.find(char::is_whitespace).unwrap_or(rest.len()));
        let before = |rest: &str| start + entry.len() - rest.len();
        let variant = Variant::find(name, rules).map_err(|fault| fault.at(text, before(rest)))?.with_misere(is_misere);
        let placed =
            |fault: Fault| Fault { offset: fault.offset.or(Some(0)), ..fault }.after(&text[..before(position)]);
        let problem = Problem::new(question.unwrap_or(Question::Winner), &variant, position).map_err(placed)?;
        Ok(Problem { is_on_paper: question.is_none(), ..problem })
    };
    starts.iter().enumerate().map(read).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_list_reads_back_and_a_semicolon_may_belong_to_a_position() {
        let problems = read_problems("\n Winner: hackenbush l(r;l);\r\n Misère move : nim 1, 2;\n", None).unwrap();
        let written = Vec::from_iter(problems.iter().map(Problem::to_string)).join("; ");
        assert_eq!(written, "winner: hackenbush l(r;l); misere move: nim 1, 2");
        assert_eq!(read_problems(&written, None).unwrap(), problems);
        assert_eq!(read_problems(&written.replace("; ", "\r"), None).unwrap(), problems);
        assert_eq!(read_problems(" ", None).unwrap(), []);
    }

    #[test]
    fn a_mistake_has_its_place() {
        let place = |text| read_problems(text, None).unwrap_err().offset;
        assert_eq!(
            ["nim 3", "move: nim 3; value: chess", "move: hackenbush lx", "zero: nim 3"].map(place),
            [0, 20, 18, 9].map(Some)
        );
    }
}
