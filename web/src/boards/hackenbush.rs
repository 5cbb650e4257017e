use super::{Board, Seat, stage};
use crate::dom::El;
use crate::table::Table;
use coppice_figures::{Look, hackenbush::Garden};
use coppice_games::Rules;
use coppice_games::hackenbush::{EdgeId, Hackenbush};
use coppice_games::puzzle::Kind;
use coppice_values::Player;

impl Board for Hackenbush {
    const STYLES: &[&str] = &[stage::STYLE];
    const EXAMPLE: &str = "l(r(l;r);l(r;rl)) + rl + r";
    const ENGINE: &str = "solver";
    const WHY: Option<fn(Table<Self>) -> El> = Some(|table| table.derivation("games"));
    const PUZZLES: &[Kind] = &Kind::ALL;
    const HAS_SEEDS: bool = true;

    fn view(seat: Seat<Self>) -> El {
        stage::view::<Garden>(seat)
    }

    fn beside(&self, stalks: &[String]) -> (&'static str, String) {
        (Self::NAME, Self::beside(self, stalks))
    }

    fn task(&self, player: Option<Player>, look: Look) -> String {
        let Some(player) = player else { return "cut any edge".into() };
        let neutral = self.edges().any(|(_, edge)| edge.colour.owner().is_none());
        format!(
            "cut a {}{} edge",
            player.of(look.names()).to_ascii_lowercase(),
            if neutral { " or dashed" } else { "" }
        )
    }

    fn narrate(&self, cut: EdgeId, after: &Self) -> String {
        // The edge's number is for a listener, who knows edges by it.
        match self.edges().count() - after.edges().count() - 1 {
            0 => format!("cut edge {}", cut.0 + 1),
            fallen => format!("cut edge {}, and {fallen} more fell", cut.0 + 1),
        }
    }

    fn name_move(&self, cut: EdgeId) -> String {
        format!("edge {}", cut.0 + 1)
    }

    fn ending(&self, mover: &str) -> String {
        format!("{mover} has nothing to cut.")
    }
}
