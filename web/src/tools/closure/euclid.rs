//! Euclid's algorithm as rows of dots, each in groups of the gcd.

use super::line::small_generators;
use coppice_explore::closure::Set;
use leptos::prelude::*;

pub(super) const MAX_DOTS: usize = 120;
pub(super) const MAX_NUMBERS: usize = 6;

#[derive(Debug, PartialEq)]
pub(super) struct Row {
    pub label: String,
    pub dots: usize,
}

/// The rows and the gcd, for a set that is small enough to draw.
pub(super) fn rows(set: &Set) -> Option<(Vec<Row>, usize)> {
    let sizes: Vec<_> = small_generators(set).iter().map(|n| n.unsigned_abs() as usize).collect();
    let fits = sizes.len() == set.generators().len() && sizes.iter().all(|size| (1..=MAX_DOTS).contains(size));
    if !fits || !(2..=MAX_NUMBERS).contains(&sizes.len()) {
        return None;
    }
    let mut rows: Vec<_> = sizes.iter().map(|&dots| Row { label: dots.to_string(), dots }).collect();
    let mut gcd = sizes[0];
    for &next in &sizes[1..] {
        let (mut large, mut small) = (gcd.max(next), gcd.min(next));
        while !large.is_multiple_of(small) {
            let dots = large % small;
            rows.push(Row { label: format!("{large} − {} × {small} = {dots}", large / small), dots });
            (large, small) = (small, dots);
        }
        gcd = small;
    }
    Some((rows, gcd))
}

#[component]
pub(super) fn Euclid(set: Set) -> impl IntoView {
    let (rows, gcd) = rows(&set)?;
    let row = |Row { label, dots }| {
        let groups = (0..dots / gcd).map(|_| view! { <span>{"●".repeat(gcd)}</span> });
        view! {
            <div class="euclid">
                <span>{label}</span>
                <span class="dots" aria-hidden="true">{groups.collect_view()}</span>
            </div>
        }
    };
    Some(view! {
        <div class="section">
            <p>
                <b>"Euclid’s algorithm."</b>
                " Take the smaller row from the larger, again and again. "
                {format!("Every row is made of whole groups of {gcd}, so only multiples of {gcd} can appear.")}
            </p>
            {rows.into_iter().map(row).collect_view()}
        </div>
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use coppice_explore::closure::Operation;

    #[test]
    fn the_rows_end_at_the_gcd() {
        let rows_of = |text| rows(&Set::read(Operation::Add, text).unwrap());
        let (rows, gcd) = rows_of("-12, 20").unwrap();
        assert_eq!((rows.last(), gcd), (Some(&Row { label: "12 − 1 × 8 = 4".into(), dots: 4 }), 4));
        assert_eq!(["0, 4", "4", "4, 121"].map(rows_of), [None, None, None]);
    }
}
