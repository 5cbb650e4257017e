use coppice_games::make_it_more::{Census, MakeItMore};
use coppice_solver::{Game, Prospect};
use coppice_testing::assert_refused;
use coppice_values::{FaultKind, Outcome, Player};

/// Plays out every game, and checks the forecast at each position on the way.
fn play_out(sheet: &MakeItMore) -> (Outcome, [u64; 3]) {
    let player = sheet.turn().unwrap();
    let futures: Vec<_> = sheet.moves(player).map(|digit| play_out(&sheet.play(digit))).collect();
    let (outcome, counts) = match futures.iter().max_by_key(|(outcome, _)| Prospect::of(player, Some(*outcome), player))
    {
        Some(&(best, _)) => (best, [0, 1, 2].map(|way| futures.iter().map(|(_, counts)| counts[way]).sum())),
        None => match sheet.number(Player::Left).cmp(&sheet.number(Player::Right)) {
            std::cmp::Ordering::Greater => (Outcome::Left, [1, 0, 0]),
            std::cmp::Ordering::Less => (Outcome::Right, [0, 1, 0]),
            std::cmp::Ordering::Equal => (Outcome::Draw, [0, 0, 1]),
        },
    };
    let (forecast, [left, right, draws]) = (sheet.forecast(), counts);
    assert_eq!((forecast.outcome, forecast.census), (outcome, Census { left, right, draws }), "{sheet}");
    assert_eq!(MakeItMore::read(&sheet.to_string()).as_ref(), Ok(sheet));
    (outcome, counts)
}

#[test]
fn forecasts_match_playing_every_game() {
    let played = |text| play_out(&MakeItMore::read(text).unwrap());
    assert_eq!(played(""), (Outcome::Right, [4796, 4600, 48]));
    assert_eq!(
        ["columns/1", "columns/2", "columns/12 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1"].map(|text| played(text).0),
        [Outcome::Left, Outcome::Right, Outcome::Right]
    );
    let census = MakeItMore::read("columns/12").unwrap().forecast().census;
    assert!(census.total() > census.left.max(census.right) && census.draws > 0);
}

#[test]
fn text_is_read_as_people_type_it() {
    for typed in ["Columns / 4 4,7,3", "columns/4\n473 "] {
        assert_eq!(MakeItMore::read(typed).unwrap().to_string(), "columns/4 4 7 3");
    }
    assert_refused(
        MakeItMore::read,
        FaultKind::Input,
        &[
            ("4 5", 2, "never 0 or 5"),
            ("7 6", 2, "twice 7 is 14, so the most allowed is 4"),
            ("columns/1 1 1 1", 14, "full"),
            ("4 x", 2, "“x”"),
            ("columns/0", 0, "at least 1"),
        ],
    );
    assert_refused(MakeItMore::read, FaultKind::Limit, &[("columns/13", 0, "12 columns")]);
}
