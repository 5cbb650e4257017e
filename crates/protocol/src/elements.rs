//! The custom elements and their attributes. The loader, the fields of links, the types and the manifest are all made
//! from this list.

use coppice_games::Entry;

/// One download: a bundle of elements, with its engine. Each size holds all that the size before it does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Size {
    /// Finite Hackenbush and chocolate.
    Light,
    /// Whatever a post shows.
    Games,
    Tools,
}

/// Attributes that go together.
pub type Group = &'static [&'static str];

const POSITION: Group = &["position"];
/// What says how a game came to its position.
pub const OPENING: Group = &["moves", "step", "from", "played"];
/// What stands round a picture or a tool.
pub const FRAME: Group = &["caption", "math", "controls"];
pub const PICTURE: Group = &["palette", "ground", "look", "names"];
pub const PLAY: Group = &["mode", "side", "first", "level", "puzzle"];
/// What is written on a game's picture, and which picture that is.
pub const ANNOTATION: Group = &["notes", "labels", "legend", "view", "shade", "mark"];
/// What a diagram of options is of.
pub const DIAGRAM: Group = &["game", "rules", "misere", "depth", "notes", "symmetric"];
const FAMILY: Group = &["family", "rules", "misere", "up-to"];
const OF_A_GAME: Group = &["rules", "misere", "seed", "difficulty", "inline", "panel"];
const OF_THE_PAGE: Group = &["site", "remember"];

/// These belong to the page that an element is on, so no link may set them.
pub const NEVER_IN_LINKS: Group = &["site", "remember", "panel"];

#[derive(Debug)]
pub struct Element {
    /// Its tag, without `coppice-`.
    pub name: &'static str,
    /// The smallest download that can show it.
    pub size: Size,
    /// The room that is held for it while it loads, in pixels.
    pub height: u32,
    /// Whether it is played.
    pub is_game: bool,
    groups: &'static [Group],
}

const fn game(name: &'static str, size: Size, height: u32) -> Element {
    Element { name, size, height, is_game: true, groups: &[OPENING, PLAY, OF_A_GAME, PICTURE, ANNOTATION] }
}

const fn still(name: &'static str, height: u32, groups: &'static [Group]) -> Element {
    Element { name, size: Size::Games, height, is_game: false, groups }
}

const fn tool(name: &'static str, height: u32, groups: &'static [Group]) -> Element {
    Element { name, size: Size::Tools, height, is_game: false, groups }
}

/// A new game needs no line here, since `coppice-game` plays every game of the catalogue.
pub const ELEMENTS: &[Element] = &[
    Element { groups: &[&["game"], OPENING, PLAY, OF_A_GAME, PICTURE, ANNOTATION], ..game("game", Size::Games, 460) },
    game("hackenbush", Size::Light, 460),
    game("chocolate", Size::Light, 460),
    game("subdivvy", Size::Games, 440),
    game("make-it-more", Size::Games, 440),
    game("sum", Size::Games, 540),
    still("equation", 130, &[&["game", "rules", "panel"], PICTURE]),
    still("options", 320, &[DIAGRAM, &["toggled", "panel"], PICTURE]),
    tool("surreal", 420, &[&["mode", "panel"]]),
    tool("number-tree", 690, &[&["mode", "depth", "panel"], PICTURE]),
    tool("closure", 560, &[&["mode", "view", "panel"], PICTURE]),
    tool("conjecture", 420, &[FAMILY, &["run", "board", "mode", "panel"]]),
    tool(
        "table",
        560,
        &[FAMILY, &["where", "view", "board", "size", "axes", "slice", "columns", "shade", "mode", "panel"]],
    ),
    tool("value", 900, &[&["rules", "mode", "panel"], PICTURE]),
    tool("sheet", 700, &[&["mode", "heading", "words", "rules"]]),
    tool("studio", 800, &[&["game"]]),
    tool("lab", 900, &[&["rules", "misere"]]),
];

impl Element {
    pub fn attributes(&self) -> Vec<&'static str> {
        [&[POSITION, FRAME], self.groups, &[OF_THE_PAGE]].concat().concat()
    }
}

/// Whether the game has an element of its own name. Every game can be shown by `<coppice-game>`.
pub fn has_element(game: &Entry) -> bool {
    ELEMENTS.iter().any(|element| element.is_game && element.name == game.name)
}
