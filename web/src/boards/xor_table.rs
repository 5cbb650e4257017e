//! Numbers in binary, with their xor.

use leptos::prelude::*;
use std::ops::Range;

/// The most binary digits that fit across a phone, alone and beside the same number in decimal.
const MOST_BITS: u32 = 20;
const MOST_BITS_BESIDE_DECIMAL: u32 = 14;

/// The number of binary digits that these numbers need.
pub(crate) fn bits_for(numbers: &[u64]) -> u32 {
    numbers.iter().max().map_or(0, |most| u64::BITS - most.leading_zeros()).max(1)
}

/// Each row is a name and a number. Long numbers are spread over as many tables as fit a phone.
#[component]
pub(crate) fn XorTables(title: &'static str, rows: Vec<(String, u64)>, bits: u32) -> impl IntoView {
    if bits <= MOST_BITS_BESIDE_DECIMAL {
        return vec![table(title.into(), &rows, 0..bits, true)];
    }
    let part = |low: u32| {
        let high = bits.min(low + MOST_BITS);
        table(format!("{title}, bits {} to {low}", high - 1), &rows, low..high, false)
    };
    (0..bits).step_by(MOST_BITS as usize).rev().map(part).collect()
}

fn table(title: String, rows: &[(String, u64)], bits: Range<u32>, shows_decimal: bool) -> impl IntoView + use<> {
    let row = |class: &'static str, name: &str, number: u64| {
        let digit = |bit: u32| {
            let (class, digit) = if number >> bit & 1 == 1 { ("one", "1") } else { ("quiet", "0") };
            view! { <span class=class>{digit}</span> }
        };
        view! {
            <tr class=class>
                <th>{name.to_string()}</th>
                <td>{shows_decimal.then(|| number.to_string())}</td>
                <td class="bits">{bits.clone().rev().map(digit).collect_view()}</td>
            </tr>
        }
    };
    view! {
        <table>
            <caption>{title}</caption>
            {rows.iter().map(|(name, number)| row("", name, *number)).collect_view()}
            {row("total", "xor", rows.iter().fold(0, |xor, (_, number)| xor ^ number))}
        </table>
    }
}
