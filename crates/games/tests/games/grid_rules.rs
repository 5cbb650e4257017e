//! Typed rules on a board, against a plain reading of their patterns on rows of letters.

use coppice_games::catalogue::{Position, Variant};
use coppice_games::grid::GridPosition;
use coppice_solver::{Game, Study};
use coppice_testing::assert_solved_as_defined;
use coppice_values::{FaultKind, Meter, Player};
use fastrand::Rng;
use std::collections::BTreeSet;

fn read(rules: &str, text: &str) -> Position {
    Variant::find("rules", Some(rules)).unwrap().read(text).unwrap()
}

fn options(position: &Position, player: Player) -> Vec<String> {
    Vec::from_iter(BTreeSet::from_iter(position.moves(player).map(|chosen| position.play(chosen).text())))
}

/// A line of letters for each length of the run, with `|` beyond the edge.
#[derive(Clone)]
struct Plain {
    player: &'static str,
    /// The choices for each square, and the place of the run.
    before: Vec<&'static str>,
    run: Option<usize>,
    /// A letter, or else the place of the square that is carried.
    after: Vec<Result<char, usize>>,
    ways: Vec<usize>,
    beside: Option<(bool, char)>,
}

const WAYS: [(&str, [isize; 2]); 4] = [("north", [-1, 0]), ("east", [0, 1]), ("south", [1, 0]), ("west", [0, -1])];

impl Plain {
    fn random(rng: &mut Rng) -> Self {
        let choices = [".", ".", ".", "l", "l", "r", "r", "e", "[lr]", "[.l]"];
        let mut before = Vec::from_iter((0..rng.usize(1..4)).map(|_| rng.choice(choices).unwrap()));
        let last = before.len() - 1;
        match rng.u8(..12) {
            0 if last > 0 => before[last] = "[.|]",
            1 => before[last] = "#",
            _ => {}
        }
        let run = (last > 0 && rng.u8(..4) == 0).then(|| rng.usize(1..=last)).filter(|&run| before[run] != "[.|]");
        let mut sources = Vec::from_iter(0..before.len());
        // Choices that look alike are carried in order, so only the whole line is ever turned round by one.
        sources.rotate_right(usize::from(before.iter().filter(|own| own.len() > 1).count() < 2 && rng.bool()));
        let is_carried = |place: usize| before[place].len() > 1 && before[place] != "[.|]";
        let after = sources.iter().map(|&place| {
            if is_carried(place) { Err(place) } else { Ok(rng.choice(['.', '#', '#', 'l', 'r', 'e']).unwrap()) }
        });
        let after = Vec::from_iter(after);
        let run = run.filter(|&run| is_carried(run) || sources[run] == run);
        let ways = if rng.bool() { (0..4).collect() } else { Vec::from_iter([rng.usize(..4), rng.usize(..4)]) };
        let beside = (rng.u8(..4) == 0).then(|| (rng.bool(), rng.choice(['l', 'r', '.', 'e']).unwrap()));
        Self { player: rng.choice(["left", "right", ""]).unwrap(), before, run, after, ways, beside }
    }

    fn is_run_after(&self, place: usize) -> bool {
        self.run == Some(self.after[place].err().unwrap_or(place))
            && (self.after[place].is_err() || !self.after.contains(&Err(place)))
    }

    fn written(&self) -> String {
        let star = |is_run: bool| if is_run { "*" } else { "" };
        let before =
            self.before.iter().enumerate().map(|(place, own)| format!("{own}{}", star(self.run == Some(place))));
        let after = self.after.iter().enumerate().map(|(place, own)| {
            own.map_or_else(|source| self.before[source].into(), String::from) + star(self.is_run_after(place))
        });
        let ways = Vec::from_iter(self.ways.iter().map(|&way| WAYS[way].0)).join(", ");
        let beside = self
            .beside
            .map(|(is_needed, letter)| format!("{} beside \"{letter}\"", if is_needed { "if" } else { "unless" }));
        format!(
            "{} \"{}\" -> \"{}\" going {ways} {}\n",
            self.player,
            String::from_iter(before),
            String::from_iter(after),
            beside.unwrap_or_default()
        )
    }

    fn apply(&self, rows: &[Vec<char>], start: [isize; 2], way: usize, run: usize) -> Option<String> {
        let letter =
            |[row, column]: [isize; 2]| rows.get(row as usize).and_then(|own| own.get(column as usize)).copied();
        let mut line = (0..).map(|along| [0, 1].map(|axis| start[axis] + along * WAYS[way].1[axis]));
        let mut found = Vec::new();
        for (place, choices) in self.before.iter().enumerate() {
            let squares = Vec::from_iter(line.by_ref().take(if self.run == Some(place) { run } else { 1 }));
            squares.iter().all(|&square| choices.contains(letter(square).unwrap_or('|'))).then_some(())?;
            found.push(squares);
        }
        let covered = Vec::from_iter(found.concat().into_iter().filter(|&square| letter(square).is_some()));
        if let Some((is_needed, wanted)) = self.beside {
            let mut neighbours =
                covered.iter().flat_map(|own| WAYS.map(|(_, step)| letter([own[0] + step[0], own[1] + step[1]])));
            (neighbours.any(|own| own == Some(wanted)) == is_needed).then_some(())?;
        }
        let left = self.after.iter().enumerate().flat_map(|(place, own)| match *own {
            Ok(put) => vec![put; if self.is_run_after(place) { run } else { 1 }],
            Err(source) => found[source].iter().filter_map(|&square| letter(square)).collect(),
        });
        let mut changed = rows.to_vec();
        covered.iter().zip(left).for_each(|(&[row, column], put)| changed[row as usize][column as usize] = put);
        Some(Vec::from_iter(changed.iter().map(String::from_iter)).join("/"))
    }
}

fn plain_options(patterns: &[Plain], text: &str, player: Player) -> Vec<String> {
    let rows = Vec::from_iter(text.split('/').map(|row| Vec::from_iter(row.chars())));
    let mut options = BTreeSet::new();
    for pattern in patterns.iter().filter(|own| own.player != player.opponent().name()) {
        for start in
            (0..rows.len() as isize).flat_map(|row| (0..rows[0].len() as isize).map(move |column| [row, column]))
        {
            for (&way, run) in pattern.ways.iter().flat_map(|way| (0..20).map(move |run| (way, run))) {
                options.extend(pattern.apply(&rows, start, way, run));
            }
        }
    }
    options.into_iter().collect()
}

fn random_board(rng: &mut Rng, [rows, columns]: [usize; 2], letters: &str) -> String {
    let mut row = |_| {
        String::from_iter((0..columns).map(|_| rng.choice(letters.as_bytes()).map(|&own| char::from(own)).unwrap()))
    };
    Vec::from_iter((0..rows).map(&mut row)).join("/")
}

fn random_rules(rng: &mut Rng) -> (Vec<Plain>, String) {
    let patterns = Vec::from_iter((0..rng.u8(1..4)).map(|_| Plain::random(rng)));
    let text = format!("board\n{}", String::from_iter(patterns.iter().map(Plain::written)));
    (patterns, text)
}

#[test]
fn moves_are_those_of_a_plain_reading_of_the_patterns() {
    let mut rng = Rng::with_seed(1);
    for _ in 0..1_500 {
        let ((patterns, rules), size) = (random_rules(&mut rng), [rng.usize(1..10), rng.usize(1..10)]);
        let text = random_board(&mut rng, size, "...llrre#");
        let position = read(&rules, &text);
        for player in Player::BOTH {
            assert_eq!(options(&position, player), plain_options(&patterns, &text, player), "{rules}{text}");
            assert!(position.moves(player).all(|chosen| position.read_move(chosen.as_str(), None) == Some(chosen)));
        }
    }
}

/// Whether play ends, among few enough positions for the plain definition.
fn is_small(position: &Position, line: &mut Vec<String>, done: &mut BTreeSet<String>) -> bool {
    let text = position.text();
    if done.contains(&text) || line.contains(&text) || done.len() > 400 {
        return done.contains(&text);
    }
    line.push(text);
    let mut moves = Player::BOTH.into_iter().flat_map(|player| position.moves(player));
    moves.all(|chosen| is_small(&position.play(chosen), line, done)) && done.insert(line.pop().unwrap())
}

#[test]
fn regions_and_mirror_images_keep_the_value_under_any_patterns() {
    let (mut rng, mut split) = (Rng::with_seed(2), 0);
    for _ in 0..1_500 {
        let ((_, rules), size) = (random_rules(&mut rng), [rng.usize(1..4), rng.usize(2..6)]);
        let position = read(&rules, &random_board(&mut rng, size, "...llrre#"));
        if is_small(&position, &mut Vec::new(), &mut BTreeSet::new()) {
            assert_solved_as_defined(&position);
            // A region is shown, and searched under misère play, as a position that is read back from its text.
            let parts = Vec::from_iter(position.parts().iter().map(|part| format!("rules {}", part.text())));
            if (2..=6).contains(&parts.len()) {
                split += 1;
                let (study, sum) =
                    (Study::unlimited(), Variant::find("sum", Some(&rules)).unwrap().read(&parts.join(" + ")).unwrap());
                assert_eq!(
                    study.finish(sum.appraise(&study)).value,
                    study.finish(position.appraise(&study)).value,
                    "{rules}{position}"
                );
            }
        }
    }
    assert!(split > 100, "{split}");
}

/// These boards are too hard to value at the first try, so that the search for the winner has to settle them.
#[test]
fn the_winner_is_that_of_the_value() {
    let mut rng = Rng::with_seed(3);
    let triples =
        "board; left \"...\" -> \"###\" going south; right \"..\" -> \"##\" going east; left \"....\" -> \"####\"";
    let games = [
        ("domineering", [4, 6], "..........#"),
        ("rules", [5, 5], "............#"),
        ("cram", [4, 6], "..........#"),
        ("clobber", [3, 5], "llllrrrr."),
        ("snort", [3, 5], "..........lr"),
        ("col", [3, 5], "..........lr"),
        ("amazons", [3, 4], ".......#lr"),
    ];
    for (game, size, letters) in games.repeat(4) {
        let beside = rng
            .choice(["value 0", "value *", "value -1/2", "value {1|-1}", "value ^", "domineering 3x4", "nim 2"])
            .unwrap();
        let text = format!("{game} {} + {beside}", random_board(&mut rng, size, letters));
        let sum = Variant::find("sum", Some(triples)).unwrap().read(&text).unwrap();
        let (searching, valuing) = (Study::unlimited(), Study::unlimited());
        let mut total = coppice_values::Value::ZERO;
        for part in sum.parts() {
            let value = valuing.finish(part.appraise(&valuing)).value.unwrap();
            total = valuing.arena().sum(total, value, &mut Meter::unlimited()).unwrap();
        }
        let outcome = valuing.arena().outcome(total, &mut Meter::unlimited()).ok();
        assert_eq!(searching.finish(sum.outcome(&searching)), outcome, "{text}");
    }
}

#[test]
fn the_textbook_games_have_their_moves() {
    for (game, text, left) in [
        ("toppling-dominoes", "rle", "..e r.. rl. ..."),
        ("push", "lr.ll", ".r.ll lrl.l lrll."),
        ("shove", "rl.l", "l..l l.l."),
        ("col", "l../#..", "l.l/#.. l../#l. l../#.l"),
        ("snort", "r../#..", "r.l/#.. r../#l. r../#.l"),
        ("amazons", "l./#.", "#l/#. .l/## .#/#l #./#l"),
    ] {
        let position = Variant::find(game, None).unwrap().read(text).unwrap();
        assert_eq!(options(&position, Player::Left), Vec::from_iter(BTreeSet::from_iter(left.split(' '))), "{game}");
    }
}

#[test]
fn pieces_keep_their_numbers_as_they_move() {
    let before = Variant::find("push", None).unwrap().read("lrl.r").unwrap();
    let after = before.play(before.read_move("r1c3-r1c1", None).unwrap());
    let tokens = after.typed::<GridPosition>().unwrap().tokens();
    assert_eq!(
        (after.text(), Vec::from_iter(tokens.iter().map(|own| (own.number, own.square.column)))),
        ("rl..r".into(), vec![(1, 0), (2, 1), (3, 4)])
    );
}

#[test]
fn a_loop_is_shown() {
    for (rules, text, shown) in [
        ("strip; left \"l.\" -> \".l\"", "l.", ".l → l. → .l"),
        ("board; \"l\" -> \"r\"; \"r\" -> \"e\"; \"e\" -> \"l\"", "l", "l → r → e → l"),
        ("board; left \".\" -> \".\"", "8x8", "......../"),
    ] {
        let study = Study::unlimited();
        study.finish(read(rules, text).appraise(&study));
        let fault = study.check().unwrap_err();
        assert!(fault.kind == FaultKind::Endless && fault.cause.contains(shown), "{fault}");
    }
}

#[test]
fn rules_are_read_as_people_type_them() {
    let clean = options(&read("board; left \"...\" -> \"###\" going south", "3x2"), Player::Left);
    for rules in
        ["\u{feff}Board\r\nLEFT “…” → “###” going down # lay it\r\n", "left '. . .' => '###' going north\nboard"]
    {
        assert_eq!(options(&read(rules, "3x2"), Player::Left), clean, "{rules}");
    }
    assert_eq!(
        Variant::find("rules", Some("board; \"..\" -> \"##\"; start #../..# # two holes")).unwrap().example().unwrap(),
        "#../..#"
    );
    for (rules, cause) in [
        ("board", "no move"),
        ("strip; left \"l.\" -> \"l\"", "has 1 square, but the one before the arrow has 2 squares"),
        ("board; left \"lx\" -> \"..\"", "“x” is not a square"),
        ("board; left \"l.\" \".l\"", "“->” is missing"),
        ("board; left \"l.", "closing quote"),
        ("strip; \"l\" -> \".\" going north", "east or west"),
        ("board; \"l.*\" -> \"..\"", "and a run"),
        ("board; \"|l\" -> \"..\"", "edge can only end"),
        ("board; \"l.\" -> \"?l\"", "repeat one from before"),
        ("board; counts n", "not both"),
        ("board 3x4", "stands alone"),
        ("board; \"l\" -> \".\"; start l./l", "in “start”"),
        ("left \"l\" -> \".\"", "say “board” or “strip”"),
    ] {
        let fault = Variant::find("rules", Some(rules)).unwrap_err();
        assert!(
            fault.kind == FaultKind::Input && fault.cause.contains(cause) && fault.offset.is_some(),
            "{rules}: {fault}"
        );
    }
}

#[test]
fn a_board_is_like_its_transpose_only_where_that_is_the_same_game() {
    let (mut rng, mut alike) = (Rng::with_seed(5), 0);
    for _ in 0..400 {
        let ((patterns, rules), text) = (random_rules(&mut rng), random_board(&mut rng, [3, 3], "...llrre"));
        let transposed = |text: &str| {
            let rows = Vec::from_iter(text.split('/').map(str::as_bytes));
            Vec::from_iter((0..3).map(|column| String::from_iter(rows.iter().map(|row| char::from(row[column])))))
                .join("/")
        };
        if read(&rules, &text).typed::<GridPosition>().unwrap().rules().is_symmetric_on_diagonal() {
            alike += 1;
            assert_eq!(read(&rules, &text).likeness(), read(&rules, &transposed(&text)).likeness());
            for player in Player::BOTH {
                let turned =
                    BTreeSet::from_iter(plain_options(&patterns, &text, player).iter().map(|own| transposed(own)));
                assert_eq!(
                    Vec::from_iter(turned),
                    plain_options(&patterns, &transposed(&text), player),
                    "{rules}{text}"
                );
            }
        }
    }
    assert!((40..360).contains(&alike), "{alike}");
}
