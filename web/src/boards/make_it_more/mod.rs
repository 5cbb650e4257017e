//! The playing sheet, the doubling, and the digits allowed.

mod strategy;

use super::roving::Roving;
use super::{Board, Seat, shapes};
use crate::dom::{El, html};
use crate::table::Table;
use coppice_figures::Look;
use coppice_games::Rules;
use coppice_games::make_it_more::MakeItMore;
use coppice_games::puzzle::Kind;
use coppice_values::{Grouped, Player};

impl Board for MakeItMore {
    const STYLES: &[&str] = &[super::stage::STYLE, super::TEXT_STYLE, include_str!("../../../styles/make-it-more.css")];
    const EXAMPLE: &str = "";
    const HAS_VALUES: bool = false;
    const PUZZLES: &[Kind] = &[Kind::Move];
    const WHY: Option<fn(Table<Self>) -> El> = Some(strategy::view);

    fn view(seat: Seat<Self>) -> El {
        let sheet = html("div", "column sheet").child(shapes::picture_of(&seat));
        if seat.still {
            return sheet;
        }
        let (shown, choose) = (seat.shown.clone(), seat.choose.clone());
        let doubling = html("p", "doubling").attr("part", "doubling").live_text(move || doubling(&shown().now));
        let roving = Roving::clickable(move |digit| digit.parse().into_iter().for_each(|digit| choose(digit)));
        let chips = html("div", "chips");
        let digits = roving.group.clone().attr("aria-label", "Digits").child(chips.clone()).live(move |_| {
            let shown = (seat.shown)();
            let digits = Player::BOTH.into_iter().flat_map(|player| shown.now.moves(player));
            roving.redraw(
                &chips,
                digits.map(|digit| shown.chip(digit, &digit.to_string(), &format!("Write {digit}"))).collect(),
            );
        });
        sheet.child(doubling).child(digits)
    }

    fn task(&self, _: Option<Player>, _: Look) -> String {
        "write a digit".into()
    }

    fn narrate(&self, digit: u8, _: &Self) -> String {
        format!("wrote {digit}")
    }

    fn name_move(&self, digit: u8) -> String {
        digit.to_string()
    }

    fn ending(&self, _: &str) -> String {
        let [left, right] = Player::BOTH.map(|player| Grouped(self.number(player)));
        format!("It ends {left} to {right}.")
    }
}

fn doubling(sheet: &MakeItMore) -> String {
    match sheet.digits().last() {
        _ if sheet.result(Player::Left).is_some() => String::new(),
        None => "Start in the ones column, with any digit but 0 or 5.".into(),
        Some(last @ ..5) => format!("Twice {last} is {0}, so the next digit is at most {0}.", 2 * last),
        Some(last) => {
            format!("Twice {last} is {}, which ends in {1}, so the next digit is at most {1}.", 2 * last, 2 * last % 10)
        }
    }
}
