//! The number, the game so far on a number line, and the divisors as buttons.

mod divisors;
mod lengths;

use super::{Board, Seat, shapes};
use crate::button::button;
use crate::dom::{El, html};
use crate::table::Table;
use coppice_figures::Look;
use coppice_games::subdivvy::SubDivvy;
use coppice_values::{Grouped, Player};

pub(super) const STYLE: &str = include_str!("../../../styles/subdivvy.css");

fn random_start() -> String {
    (20 + (js_sys::Math::random() * 180.0) as u32).to_string()
}

impl Board for SubDivvy {
    const STYLES: &[&str] = &[super::stage::STYLE, super::TEXT_STYLE, STYLE];
    const EXAMPLE: &str = "68";
    const WHY: Option<fn(Table<Self>) -> El> =
        Some(|table| html("div", "why").child(reason(table)).child(lengths::view(table)));

    fn resolve(text: String) -> String {
        if text.trim().eq_ignore_ascii_case("random") { random_start() } else { text }
    }

    fn view(seat: Seat<Self>) -> El {
        let shown = seat.shown.clone();
        let number = html("div", "number").attr("part", "number").live_children(move || {
            let now = shown().now;
            let digits = Grouped(now.number()).to_string();
            vec![html("p", if digits.len() > 9 { "digits many" } else { "digits" }).text(&digits), factors(now)]
        });
        let anew = seat
            .open
            .clone()
            .filter(|_| !seat.still)
            .map(|open| button("Random start", "", move || open(random_start())));
        let line = shapes::picture_of(&seat);
        html("div", "column subdivvy")
            .child(html("div", "heading").child(number).children(anew))
            .child(line)
            .children((!seat.still).then(|| divisors::view(seat)))
    }

    fn task(&self, _: Option<Player>, _: Look) -> String {
        "subtract a divisor".into()
    }

    fn narrate(&self, divisor: u64, after: &Self) -> String {
        format!("subtracted {}, leaving {}", Grouped(divisor), Grouped(after.number()))
    }

    fn name_move(&self, divisor: u64) -> String {
        format!("−{}", Grouped(divisor))
    }

    fn ending(&self, _: &str) -> String {
        "Whoever makes 1 wins.".into()
    }
}

fn factors(number: SubDivvy) -> El {
    let (line, factors) = (html("p", "quiet factors"), number.factors());
    if matches!(factors[..], [(_, 1)]) {
        return line.text("a prime");
    }
    factors.into_iter().enumerate().fold(line, |line, (i, (prime, power))| {
        line.text(if i == 0 { "= " } else { " × " })
            .text(&prime.to_string())
            .children((power > 1).then(|| html("sup", "").text(&power.to_string())))
    })
}

fn reason(table: Table<SubDivvy>) -> El {
    html("p", "").live_text(move || {
        let now = table.now();
        let (n, odd) = (Grouped(now.number()), Grouped(now.advised()));
        match now.number().trailing_zeros() {
            _ if now.number() == 1 => "1 has no divisor but itself, so the player to move has lost.".into(),
            0 => format!(
                "{n} is odd, so whoever moves here loses. Its divisors are all odd, so every move leaves an even number. The other \
                 player then subtracts an odd divisor, and hands back an odd number, all the way down to 1."
            ),
            twos => format!(
                "{n} is even, so whoever moves here wins: subtract an odd divisor, such as {odd}. That leaves an odd number, whose \
                 divisors are all odd, so the reply must be even again, and can never be 1. The Grundy value is the number of \
                 factors 2, which is {twos}."
            ),
        }
    })
}
