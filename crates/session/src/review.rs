//! Stepping through a game, with a verdict on each move. Nobody moves meanwhile.

use crate::{Session, wording};
use coppice_games::catalogue::MoveName;
use coppice_protocol::{GameRecord, Prospect, Verdict};

impl Session {
    pub fn is_reviewing(&self) -> bool {
        self.play.as_ref().is_some_and(|play| play.review_began_at.is_some())
    }

    /// The whole game that is under review.
    pub fn reviewed_record(&self) -> Option<GameRecord> {
        self.play.as_ref().filter(|_| self.is_reviewing()).map(|play| play.record(usize::MAX))
    }

    /// A review starts from the beginning, and closing it leaves the game as it was.
    pub(crate) fn toggle_review(&mut self) {
        let Some(play) = self.play.as_mut().filter(|play| !play.history.turns().is_empty()) else { return };
        let began_at = play.review_began_at.take();
        if began_at.is_none() {
            play.review_began_at = Some(play.history.cursor());
        }
        self.go_to(began_at.or(Some(0)));
    }

    pub(crate) fn play_from_here(&mut self) {
        if let Some(play) = &mut self.play {
            play.review_began_at = None;
        }
    }

    /// The move that would have been better than the one that was made from here.
    pub fn better_move(&self, verdicts: &[Verdict]) -> Option<MoveName> {
        verdicts.get(self.history().filter(|_| self.is_reviewing())?.cursor())?.better.as_ref()?.parse().ok()
    }

    /// What the next move of the review did. There are no verdicts while they are being worked out.
    pub fn review_comment(&self, verdicts: Option<&[Verdict]>) -> String {
        let Some(history) = self.history() else { return String::new() };
        let (count, before) = (history.cursor(), history.now());
        let Some(turn) = history.turn(count + 1) else {
            return format!("That is the whole game so far.{}", verdicts.map(summary).unwrap_or_default());
        };
        let instead = verdicts.and_then(|verdicts| self.better_move(verdicts)).map_or(String::new(), |better| {
            format!(" The {} would have kept it.", wording::marked_move(before, better, self.settings.legend))
        });
        let verdict = verdicts.and_then(|verdicts| verdicts.get(count));
        let judgement = match verdict.map(|verdict| (verdict.before, verdict.after)) {
            None => "Judging it…".into(),
            Some((_, Prospect::Win)) => "That kept the win.".into(),
            Some((Prospect::Loss, _)) => "Every move here loses against best play.".into(),
            Some((Prospect::Unknown, _) | (_, Prospect::Unknown)) => {
                "This position could not be solved, so there is no verdict.".into()
            }
            Some((Prospect::Draw, Prospect::Draw)) => "That held the draw.".into(),
            Some((Prospect::Draw, _)) => format!("That threw away the draw.{instead}"),
            Some((Prospect::Win, _)) => format!("That threw away the win.{instead}"),
        };
        let deed = wording::narrate(before, turn.chosen, &turn.after, self.settings.legend);
        format!("From here {} {deed}. {judgement}", self.settings.name(turn.player))
    }
}

fn summary(verdicts: &[Verdict]) -> String {
    match verdicts.iter().filter(|verdict| verdict.is_slip()).count() {
        0 if verdicts.iter().any(Verdict::is_open) => {
            " No mistake was found, but some moves could not be judged.".into()
        }
        0 => " No move was a mistake.".into(),
        1 => " One move was a mistake.".into(),
        slips => format!(" {slips} moves were mistakes."),
    }
}
