//! Why a bar is won or lost: its counts in binary, and their xor.

use crate::boards::Board;
use crate::dom::{El, html};
use crate::table::Table;
use coppice_games::Rules;
use coppice_games::chocolate::{Bar, Chocolate, Reason};

pub(super) fn view(table: Table<Chocolate>) -> El {
    html("div", "reason").live_children(move || {
        let now = table.now();
        let paragraph = |text: &str| html("p", "").text(text);
        let win = now.proved_wins().first().copied();
        let lead = match now.reason() {
            None => return vec![paragraph(&unproved(now.bar()))],
            Some(Reason::OneBite) => {
                let bite = win.map(|win| now.name_move(win)).unwrap_or_default();
                return vec![paragraph(&format!("There are no grooves on one side of the bitter piece, so one break leaves it alone: take {bite}, and win."))];
            }
            Some(Reason::Nim) => "No break here drags another count down, so this is Nim. Write the counts in binary, and add each column without carrying: that is their xor.",
            Some(Reason::ShiftedNim) => "The triangle plays like Nim once x and z are each lowered by one. Write the three numbers in binary, and add each column without carrying: that is their xor.",
        };
        let after = win.map(|win| now.play(win)).filter(|after| after.reason() == now.reason());
        let conclusion = match win {
            None => "The xor is 0. Every break spoils that, so whoever must move here loses.".into(),
            Some(win) if after.is_some() => format!("The xor is not 0, so whoever moves here wins: breaking {} makes it 0.", now.name_move(win)),
            Some(win) => format!("The xor is not 0, so whoever moves here wins: breaking {} leaves two equal counts and no third.", now.name_move(win)),
        };
        let width = now.counts().iter().max().map_or(0, |most| u64::BITS - most.leading_zeros()).max(1) as usize;
        let tables = html("div", "sums").attr("tabindex", "0").children(sums(&now, "Now", width)).children(after.iter().flat_map(|after| sums(after, "After the break", width)));
        vec![paragraph(lead), tables, paragraph(&conclusion)]
    })
}

/// The columns of the xor, in as many tables as fit a phone.
fn sums(bar: &Chocolate, title: &str, width: usize) -> Vec<El> {
    const MOST_BITS: usize = 20;
    if width <= MOST_BITS - 6 {
        return vec![sum(bar, title, 0..width, true)];
    }
    let part = |low: usize| {
        let high = width.min(low + MOST_BITS);
        sum(bar, &format!("{title}, bits {} to {low}", high - 1), low..high, false)
    };
    (0..width).step_by(MOST_BITS).rev().map(part).collect()
}

fn sum(bar: &Chocolate, title: &str, bits: std::ops::Range<usize>, in_decimal: bool) -> El {
    let row = |class, name: &str, heap: u64| {
        let bit = |i: usize| if heap >> i & 1 == 1 { html("b", "").text("1") } else { html("span", "quiet").text("0") };
        let bits = html("td", "bits").children(bits.clone().rev().map(bit));
        html("tr", class).children([
            html("th", "").text(name),
            html("td", "").text(&if in_decimal { heap.to_string() } else { String::new() }),
            bits,
        ])
    };
    let heap = |(direction, count): (usize, &u64)| {
        let shift = bar.shift(direction);
        row("", &format!("{}{}", bar.bar().letter(direction), if shift > 0 { " − 1" } else { "" }), count - shift)
    };
    html("table", "")
        .child(html("caption", "").text(title))
        .children(bar.counts().iter().enumerate().map(heap))
        .child(row("total", "xor", bar.nim_sum()))
}

fn unproved(bar: Bar) -> String {
    let pattern = match bar {
        Bar::Triangle { k: 3 | 7 | 11 } => {
            " Small bars of this shape are lost just when x, y and z xor to 0, but that is a checked pattern, and is not relied on."
        }
        Bar::Triangle { k: 5 | 9 | 13 } => {
            " Small bars of this shape follow the plain triangle’s rule, but that is a checked pattern, and is not relied on."
        }
        Bar::Steps { k: 2 | 4 | 6 } => {
            " For counts up to 24 it equals the xor of x, y and z, but that is a checked pattern, and is not relied on."
        }
        _ => "",
    };
    format!(
        "No proved formula is used for this bar. Its Grundy value comes from a table: it is the least number that is not \
         the value of a bar one break away, and the player to move loses just when it is 0.{pattern}"
    )
}
