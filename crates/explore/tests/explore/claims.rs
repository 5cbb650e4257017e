use coppice_explore::families::{Family, Survey};
use coppice_solver::Study;
use coppice_values::{Fault, FaultKind};

fn refute(family: &str, claim: &str, up_to: u64) -> Result<(Option<String>, u64), Fault> {
    let family = Family::find(family, None, false)?;
    let survey = Survey::new(&family, up_to)?.with_claim(claim)?;
    let study = Study::unlimited();
    let (failures, checked) = study.finish(survey.refute(survey.cases(), 1, &study))?;
    Ok((failures.first().map(|failure| family.name(&failure.counts)), checked))
}

#[test]
fn claims_are_read_by_their_precedence_and_tried_in_order() {
    for (family, claim, up_to, failure, checked) in [
        ("subdivvy", "0 ≤ MinTurns − ceil_log2(n) < 1", 99, Some("7"), 6),
        ("subdivvy", "not n = 3 and 2^3^2 = 512 or -2^2 = -4", 9, None, 8),
        ("subdivvy", "n > 5 implies 10 / (n - 5) >= 0", 9, None, 8),
        ("subdivvy", "1 xor 2 + 1 = 2 iff max(1, n, 2) = n", 9, None, 8),
        ("rectangle", "x + y + z < 6", 2, Some("rectangle 2,2,2"), 27),
        ("pairs", "gcd(a, b) = 1 and a > 1 implies largestgap = a*b - a - b", 10, None, 45),
    ] {
        let found = refute(family, claim, up_to).unwrap();
        assert_eq!(found, (failure.map(String::from), checked), "{claim}");
    }
}

#[test]
fn mistakes_and_overflow_are_pointed_at() {
    for (claim, kind, offset, cause) in [
        ("n + turns = 1", FaultKind::Input, 4, "you can use n, grundy, minturns, greedyturns, losing"),
        ("n and n > 1", FaultKind::Input, 0, "a statement"),
        ("n 2 > 1", FaultKind::Input, 2, "“2”"),
        ("1 mod (n - 4) >= 0", FaultKind::Input, 2, "in the case 4"),
        ("n^n mod 2 >= 0", FaultKind::Limit, 1, "in the case 27"),
    ] {
        let fault = refute("subdivvy", claim, 99).unwrap_err();
        assert!((fault.kind, fault.offset) == (kind, Some(offset)) && fault.cause.contains(cause), "{claim}: {fault}");
    }
}
