//! Sessions, driven by events alone.

use coppice_games::catalogue::{self, Variant};
use coppice_protocol::{Outcome, Prospect, Reply};
use coppice_session::{Attempt, Control, Event, Notice, Opening, Phase, Session, Settings};

type Attributes<'a> = &'a [(&'a str, &'a str)];

fn settings(game: &str, attributes: Attributes) -> Settings {
    Settings::read(catalogue::find(game).unwrap(), &|name| attribute(attributes, name))
}

fn attribute(attributes: Attributes, wanted: &str) -> Option<String> {
    attributes.iter().find(|(name, _)| *name == wanted).map(|(_, value)| value.to_string())
}

/// The session of an element with these attributes.
fn open(game: &str, attributes: Attributes) -> Session {
    let mut session = Session::new(Variant::find(game, None).unwrap(), settings(game, attributes));
    let opening = Opening::read(attribute(attributes, "position"), &|name| attribute(attributes, name));
    session.apply(Event::Open(opening));
    session
}

fn pair(game: &str, position: &str, moves: &str) -> Session {
    let mut session = open(game, &[("mode", "pair"), ("position", position)]);
    play(&mut session, moves);
    session
}

fn play(session: &mut Session, moves: &str) {
    for word in moves.split_whitespace() {
        assert!(!session.apply(Event::Choose(word.parse().unwrap())).is_empty(), "{word} was not played");
    }
}

/// The position after these events.
fn after(session: &mut Session, events: impl IntoIterator<Item = Event>) -> String {
    events.into_iter().for_each(|event| drop(session.apply(event)));
    session.position_text().unwrap()
}

/// The session that a link to this one opens.
fn through_link(session: &Session, mode: &str) -> Session {
    let (opening, mover) = session.opening().unwrap();
    let given = opening.attributes();
    let mut attributes = vec![("mode", mode), ("first", mover.name())];
    attributes.extend(given.iter().filter_map(|(name, value)| Some((*name, value.as_deref()?))));
    open(session.game().name, &attributes)
}

#[test]
fn the_last_move_is_reported_with_the_end() {
    let notices = pair("nim", "2", "").apply(Event::Choose("1to0".parse().unwrap()));
    assert_eq!(
        notices.iter().map(Notice::event_name).collect::<Vec<_>>(),
        ["coppice-move", "coppice-end", "coppice-position"]
    );
    assert_eq!(notices[1], Notice::Ended { winner: Outcome::Left });
}

#[test]
fn a_move_of_the_other_side_is_not_played_and_is_explained() {
    let mut session = open("hackenbush", &[("position", "l + r")]);
    assert_eq!(session.apply(Event::Choose("1".parse().unwrap())), []);
    assert_eq!(session.status(false).remark, "That edge is Violet’s, so Green cannot cut it.");
}

#[test]
fn undo_passes_over_the_computers_move() {
    let mut session = open("subdivvy", &[("position", "68")]);
    play(&mut session, "17");
    assert_eq!([false, true].map(|is_stalled| session.status(is_stalled).phase), [Phase::Thinking, Phase::Waiting]);
    let reply = Reply { chosen: "3".into(), prospect: Some(Prospect::Loss) };
    assert_eq!(after(&mut session, [Event::ComputerMoved(reply.clone())]), "48");
    assert_eq!(after(&mut session, [Event::Undo]), "68");
    assert_eq!(after(&mut session, [Event::ComputerMoved(reply), Event::Redo]), "48");
}

#[test]
fn closing_a_review_returns_to_where_it_began() {
    let mut session = pair("subdivvy", "68", "17 3 24");
    assert_eq!(after(&mut session, [Event::Undo, Event::Undo, Event::ToggleReview]), "68");
    assert_eq!(after(&mut session, [Event::ReviewStep(2), Event::ToggleReview]), "51");
}

#[test]
fn play_goes_on_from_a_step_of_a_review() {
    let mut session = pair("subdivvy", "68", "17 3 24");
    assert_eq!(after(&mut session, [Event::ToggleReview, Event::ReviewStep(1), Event::PlayFromHere]), "51");
    play(&mut session, "17");
    assert_eq!(session.record().unwrap().moves, "17 17");
}

#[test]
fn undo_brings_back_a_game_that_was_replaced() {
    let mut session = open("subdivvy", &[("mode", "pair"), ("position", "68"), ("remember", "")]);
    play(&mut session, "17");
    let other_first = settings("subdivvy", &[("mode", "pair"), ("first", "right"), ("remember", "")]);
    for event in [Event::Replace("90".into()), Event::Open(Opening::at("7")), Event::Configure(other_first)] {
        assert_ne!(after(&mut session, [event]), "51");
        assert_eq!(after(&mut session, [Event::Undo]), "51");
    }
}

#[test]
fn an_authors_game_or_puzzle_cannot_be_replaced() {
    for attribute in [("moves", "17 3"), ("mode", "puzzle")] {
        let mut session = open("subdivvy", &[("position", "68"), attribute]);
        assert_eq!(after(&mut session, [Event::Replace("90".into())]), "68");
    }
}

#[test]
fn a_bad_position_leaves_the_game_and_keeps_its_place() {
    let mut session = pair("subdivvy", "68", "17");
    assert_eq!(after(&mut session, [Event::Open(Opening::at("6x"))]), "51");
    assert_eq!(session.failure().unwrap().offset, Some(1));
}

#[test]
fn a_saved_session_comes_back_whole() {
    let mut session = pair("nim", "3,5,7", "1to0 2to2");
    after(&mut session, [Event::Undo, Event::Replace("9,9".into())]);
    let json = serde_json::to_string(&session.save()).unwrap();
    let mut restored = pair("nim", "1", "");
    assert_eq!(after(&mut restored, [Event::Restore(serde_json::from_str(&json).unwrap())]), "9,9");
    assert_eq!(after(&mut restored, [Event::Undo]), "0,5,7");
    assert_eq!(after(&mut restored, [Event::Redo]), "0,2,7");
}

#[test]
fn a_link_keeps_the_mover_the_moves_and_the_step() {
    let mut explored = open("chocolate", &[("mode", "explore"), ("position", "1,0,0")]);
    play(&mut explored, "x0");
    assert_eq!(through_link(&explored, "explore").status(false).headline, explored.status(false).headline);

    let mut session = pair("subdivvy", "68", "17 3 24");
    assert_eq!(through_link(&session, "pair").record(), session.record());
    after(&mut session, [Event::ToggleReview, Event::ReviewStep(2)]);
    assert_eq!(through_link(&session, "pair").status(false).headline, "Review: move 3 of 3.");
}

#[test]
fn a_position_that_an_author_has_edited_outweighs_its_history() {
    let session = open("subdivvy", &[("position", "50"), ("from", "68"), ("played", "17")]);
    assert_eq!((session.position_text().unwrap().as_str(), session.can_undo()), ("50", false));
}

#[test]
fn seeded_puzzles_pass_over_repeats() {
    let mut session = open("hackenbush", &[("mode", "puzzle"), ("seed", "a")]);
    after(&mut session, [Event::PuzzleFound("l".into()), Event::NextPuzzle, Event::PuzzleFound("l".into())]);
    assert_eq!(session.puzzle_wanted().unwrap().seed, "a.3");
    assert_eq!(after(&mut session, [Event::PuzzleFound("lr".into())]), "lr");
    assert_eq!((session.puzzle_number(), session.puzzle_wanted()), (Some(2), None));
}

#[test]
fn a_wrong_claim_is_refuted_by_the_computer() {
    let mut session = open("nim", &[("mode", "puzzle"), ("position", "1,2")]);
    session.apply(Event::Answer(Attempt::NoMoveWins));
    assert_eq!(session.apply(Event::WinnerFound(Some(Outcome::First))), [Notice::Answered { right: false }]);
    assert!(session.is_computers_turn());
    session.apply(Event::TryAgain);
    assert!(session.awaits_move() && session.is_unanswered_puzzle());
}

#[test]
fn under_misere_play_whoever_makes_the_last_move_loses() {
    let mut session = pair("nim", "2", "");
    session.apply(Event::ToggleMisere);
    let notices = session.apply(Event::Choose("1to0".parse().unwrap()));
    assert_eq!(notices[1], Notice::Ended { winner: Outcome::Right });
}

#[test]
fn a_wrong_winner_is_refuted_by_a_game_that_the_other_side_wins() {
    let mut session =
        open("hackenbush", &[("mode", "puzzle"), ("puzzle", "winner"), ("position", "l + r"), ("names", "Ada, Bo")]);
    session.apply(Event::Answer(Attempt::Winner(Outcome::Right.into())));
    assert_eq!(session.apply(Event::WinnerFound(Some(Outcome::Second))), [Notice::Answered { right: false }]);
    assert_eq!(session.ruling().unwrap().words, "If Bo starts, Ada wins. Watch how.");
    assert!(session.is_computers_turn());
}

#[test]
fn an_author_chooses_the_buttons() {
    let allowed = |list| {
        [Control::Undo, Control::Hint, Control::Misere]
            .map(|own| settings("nim", &[("controls", list)]).controls.has(own))
    };
    assert_eq!(allowed(" UNDO,\nmisère "), [true, false, true]);
    assert_eq!(allowed("none"), [false; 3]);
    assert!(settings("nim", &[("controls", "undo cheat")]).mistake.unwrap().to_string().contains("cheat"));
}

#[test]
fn redo_brings_back_a_game_that_undo_went_back_from() {
    let mut session = pair("nim", "3", "1to2");
    assert_eq!(after(&mut session, [Event::Replace("7,8".into()), Event::Undo]), "2");
    assert_eq!(after(&mut session, [Event::Redo]), "7,8");
}

#[test]
fn changing_sides_after_a_loss_is_no_win() {
    let mut session = open("hackenbush", &[("position", "r")]);
    session.apply(Event::Configure(settings("hackenbush", &[("side", "right")])));
    assert!(session.status(false).headline.starts_with("Violet wins."));
}
