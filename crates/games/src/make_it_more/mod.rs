//! Make It More (Fendel and Resek): two players each write a number from the ones column up, a
//! digit a turn, and the larger number wins. A digit is never 0 or 5, and is at most the last digit
//! of twice the one before. Left is player 1. Another multiplier may take the place of 2.

mod census;

pub use census::{Census, Forecast};

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use coppice_solver::explain::by_best_move;
use coppice_solver::{Appraisal, Game, Step, Study};
use coppice_values::{Fault, Outcome, Player, Reader, Source};
use core::cmp::Ordering;
use core::fmt;

/// The digits written so far, on a sheet of some columns.
///
/// ```
/// use coppice_solver::Game;
/// use coppice_games::make_it_more::MakeItMore;
/// use coppice_values::Player;
///
/// let sheet = MakeItMore::read("4 7")?;
/// assert!(sheet.moves(Player::Left).eq([1, 2, 3, 4]));
/// # Ok::<(), coppice_values::Fault>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MakeItMore {
    columns: usize,
    multiplier: u8,
    smaller_wins: bool,
    digits: Vec<u8>,
}

#[derive(Debug, thiserror::Error)]
enum Mistake {
    #[error("the number of columns is written as in columns/4, and is at least 1")]
    Columns,
    #[error("the multiplier is written as in times/3, and is a digit other than 0 and 5")]
    Multiplier,
    #[error("“{0}” is not a digit; a position is the digits played, as in 4 7 3")]
    NotADigit(char),
    #[error("a digit is never 0 or 5")]
    Forbidden,
    #[error("{digit} is too large: {times} {last} is {product}, so the most allowed is {}", product % 10)]
    TooLarge { digit: u8, times: String, last: u8, product: u8 },
    #[error("the sheet is already full, after {0} digits")]
    Full(usize),
}

impl Default for MakeItMore {
    fn default() -> Self {
        Self {
            columns: Self::USUAL_COLUMNS,
            multiplier: Self::USUAL_MULTIPLIER,
            smaller_wins: false,
            digits: Vec::new(),
        }
    }
}

impl MakeItMore {
    pub const MAX_COLUMNS: usize = 12;
    const USUAL_COLUMNS: usize = 3;
    const USUAL_MULTIPLIER: u8 = 2;

    pub fn read(text: &str) -> Result<Self, Fault> {
        let source = Source::new(text)?;
        let mut reader = source.reader();
        let mut sheet = Self::default();
        while sheet.read_setting(&mut reader)? {}
        loop {
            reader.run(&|c| c.is_whitespace() || c == ',' || c == ';');
            let (at, Some(next)) = (reader.at(), reader.next_char()) else { return Ok(sheet) };
            let mistake = match next.to_digit(10).map(|digit| digit as u8) {
                None => Mistake::NotADigit(next),
                Some(_) if sheet.is_full() => Mistake::Full(sheet.digits.len()),
                Some(0 | 5) => Mistake::Forbidden,
                Some(digit) if sheet.allowed(sheet.last()).any(|legal| legal == digit) => {
                    sheet.digits.push(digit);
                    continue;
                }
                Some(digit) => Mistake::TooLarge {
                    digit,
                    times: sheet.times_in_words(),
                    last: sheet.last(),
                    product: sheet.multiplier * sheet.last(),
                },
            };
            return Err(reader.fault(at, mistake));
        }
    }

    /// Under misère play the smaller number wins.
    pub fn with_misere(self, is_misere: bool) -> Self {
        Self { smaller_wins: is_misere, ..self }
    }

    pub fn smaller_wins(&self) -> bool {
        self.smaller_wins
    }

    /// What the last digit is multiplied by, to give the limit on the next.
    pub fn multiplier(&self) -> u8 {
        self.multiplier
    }

    /// The multiplier as it stands before a number: “twice”, or “3 times”.
    pub fn times_in_words(&self) -> String {
        if self.multiplier == 2 { "twice".into() } else { format!("{} times", self.multiplier) }
    }

    pub fn rules_in_words(&self) -> String {
        let (columns, multiplier) = (self.columns, self.multiplier);
        let digits = if columns == 1 { "one digit".into() } else { format!("{columns} digits") };
        let multiply = if multiplier == 2 {
            "double your opponent’s last digit".into()
        } else {
            format!("multiply your opponent’s last digit by {multiplier}")
        };
        let better = if self.smaller_wins { "smaller" } else { "larger" };
        format!(
            "Each player builds a number of {digits} from right to left, one digit a turn, and the {better} number \
             wins. The digits 0 and 5 are never allowed. To find the largest digit that you may write, {multiply}, and \
             keep only the final digit of the answer."
        )
    }

    /// The digits allowed after `last`, where 0 stands for the start.
    fn allowed(&self, last: u8) -> impl Iterator<Item = u8> + use<> {
        (1..=if last == 0 { 9 } else { self.multiplier * last % 10 }).filter(|&digit| digit != 5)
    }

    /// Who has won, given how Left's number compares with Right's.
    fn verdict(&self, lead: Ordering) -> Outcome {
        match if self.smaller_wins { lead.reverse() } else { lead } {
            Ordering::Greater => Outcome::Left,
            Ordering::Less => Outcome::Right,
            Ordering::Equal => Outcome::Draw,
        }
    }

    /// Reads `columns/4` or `times/3`, and says whether a word was there.
    fn read_setting(&mut self, reader: &mut Reader) -> Result<bool, Fault> {
        reader.run(&|c| c.is_whitespace() || c == ',' || c == ';');
        let (start, word) = (reader.at(), reader.run(&|c| c.is_ascii_alphabetic()));
        if word.is_empty() {
            return Ok(false);
        }
        reader.skip_space();
        let has_slash = reader.eat("/");
        reader.skip_space();
        let number = reader.digits().filter(|_| has_slash).map(|digits| digits.parse().unwrap_or(usize::MAX));
        if word.eq_ignore_ascii_case("times") {
            // After 0 or 5 times an even digit, no digit would be allowed.
            let multiplier = number.filter(|&number| number < 10 && !number.is_multiple_of(5));
            self.multiplier = multiplier.ok_or_else(|| reader.fault(start, Mistake::Multiplier))? as u8;
            return Ok(true);
        }
        let columns = number.filter(|&count| count > 0 && word.eq_ignore_ascii_case("columns"));
        self.columns = columns.ok_or_else(|| reader.fault(start, Mistake::Columns))?;
        if self.columns > Self::MAX_COLUMNS {
            return Err(reader.place(start, Fault::too_many("columns", Self::MAX_COLUMNS)));
        }
        Ok(true)
    }

    pub fn columns(&self) -> usize {
        self.columns
    }

    /// In order of play.
    pub fn digits(&self) -> &[u8] {
        &self.digits
    }

    /// The number that a player has written so far.
    pub fn number(&self, player: Player) -> u64 {
        self.digits
            .iter()
            .skip(player.of([0, 1]))
            .step_by(2)
            .rev()
            .fold(0, |number, &digit| 10 * number + u64::from(digit))
    }

    fn last(&self) -> u8 {
        self.digits.last().copied().unwrap_or(0)
    }

    fn is_full(&self) -> bool {
        self.digits.len() == 2 * self.columns
    }

    /// How Left's number compares with Right's, over the columns that both have written.
    fn lead(&self) -> Ordering {
        self.digits.chunks_exact(2).fold(Ordering::Equal, |lead, column| column[0].cmp(&column[1]).then(lead))
    }
}

impl fmt::Display for MakeItMore {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let columns = (self.columns != Self::USUAL_COLUMNS).then(|| format!("columns/{}", self.columns));
        let times = (self.multiplier != Self::USUAL_MULTIPLIER).then(|| format!("times/{}", self.multiplier));
        f.write_str(
            &columns
                .into_iter()
                .chain(times)
                .chain(self.digits.iter().map(|digit| format!("{digit}")))
                .collect::<Vec<_>>()
                .join(" "),
        )
    }
}

impl Game for MakeItMore {
    type Move = u8;

    fn moves(&self, player: Player) -> impl Iterator<Item = u8> {
        let may_write = self.turn() == Some(player) && !self.is_full();
        self.allowed(self.last()).filter(move |_| may_write)
    }

    fn play(&self, digit: u8) -> Self {
        Self { digits: [&self.digits[..], &[digit]].concat(), ..*self }
    }

    fn turn(&self) -> Option<Player> {
        Some(Player::BOTH[self.digits.len() % 2])
    }

    fn result(&self, _: Player) -> Option<Outcome> {
        self.is_full().then(|| self.verdict(self.lead()))
    }

    async fn appraise(&self, _: &Study) -> Appraisal {
        Appraisal { outcome: Some(self.forecast().outcome), ..Appraisal::default() }
    }

    async fn explain(&self, names: [&str; 2], study: &Study) -> Result<Vec<Step<u8>>, Fault> {
        let forecast = self.forecast();
        let result = forecast
            .outcome
            .winner(Player::Left)
            .map_or("it is a draw".into(), |winner| format!("{} wins", winner.of(names)));
        by_best_move(self, study, |_| {
            format!("Working back from the end of every game that can follow, {result} with best play.")
        })
        .await
    }
}
