//! A drawing as it is stored and exported. Every version that was released must go on opening: see
//! `docs/formats.md`.

use coppice_figures::hackenbush::Draft;
use coppice_games::{
    Rules, chocolate::Chocolate, infinite::mentions_omega, make_it_more::MakeItMore, subdivvy::SubDivvy, sum::Sum,
};
use coppice_values::Fault;
use js_sys::JSON;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use wasm_bindgen::JsValue;

const VERSION: u32 = 1;
const FILE_FORMAT: &str = "coppice-drawings";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Game {
    Hackenbush,
    Chocolate,
    Subdivvy,
    MakeItMore,
    Sum,
}

impl Game {
    pub const ALL: [Self; 5] = [Self::Hackenbush, Self::Chocolate, Self::Subdivvy, Self::MakeItMore, Self::Sum];

    pub fn name(self) -> &'static str {
        ["hackenbush", "chocolate", "subdivvy", "make-it-more", "sum"][self as usize]
    }

    pub fn title(self) -> &'static str {
        ["Hackenbush", "Chocolate", "SubDivvy", "Make It More", "Sum"][self as usize]
    }

    pub fn example(self) -> &'static str {
        ["@0,0l@0,1(r@-0.75,1.75;r@0.75,1.75l@0.75,2.75)", "4,6,2", "68", "", "chocolate 2,2,1 + subdivvy 12"]
            [self as usize]
    }

    pub fn named(name: &str) -> Result<Self, Fault> {
        let games = Self::ALL.map(Self::name).join(", ");
        let found = Self::ALL.into_iter().find(|game| game.name().eq_ignore_ascii_case(name.trim()));
        found.ok_or_else(|| Fault::input(format!("the attribute game is “{name}”, but must be one of: {games}")))
    }

    /// Reads a position, and gives its strokes if it has any.
    pub fn check(self, text: &str) -> Result<Draft, Fault> {
        fn playable<G: Rules>(text: &str) -> Result<Draft, Fault> {
            G::read(text)?.check_playable().map(|()| Draft::default())
        }
        match self {
            Self::Hackenbush if mentions_omega(text) => {
                Err(Fault::input("the studio draws finite positions; for an infinite one, type its value under Ask"))
            }
            Self::Hackenbush => Draft::read(text),
            Self::Chocolate => playable::<Chocolate>(text),
            Self::Subdivvy => playable::<SubDivvy>(text),
            Self::MakeItMore => playable::<MakeItMore>(text),
            Self::Sum => playable::<Sum>(text),
        }
    }
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct Record {
    pub version: u32,
    pub name: String,
    pub game: Game,
    pub position: String,
    /// Text that the author typed over the position, and that is not a position yet.
    #[serde(default)]
    pub typed: Option<String>,
    /// The attributes of the embed.
    #[serde(default)]
    pub attributes: Vec<(String, String)>,
    /// Milliseconds since 1970.
    #[serde(default)]
    pub saved: f64,
}

/// Just enough of a record or a file to tell whether the rest can be read.
#[derive(Deserialize)]
struct Versioned {
    version: u32,
}

#[derive(Serialize, Deserialize)]
struct File {
    format: String,
    version: u32,
    #[serde(with = "serde_wasm_bindgen::preserve")]
    drawings: js_sys::Array,
}

fn decode<T: DeserializeOwned>(value: JsValue) -> Result<T, &'static str> {
    match serde_wasm_bindgen::from_value(value.clone()) {
        Ok(Versioned { version }) if version > VERSION => Err("it was made by a later release of Coppice"),
        _ => serde_wasm_bindgen::from_value(value).map_err(|_| "a field is missing, or of the wrong kind"),
    }
}

fn encode(value: &impl Serialize) -> JsValue {
    serde_wasm_bindgen::to_value(value).unwrap_or_default()
}

impl Record {
    pub fn blank(game: Game) -> Self {
        let position = if game == Game::Hackenbush { "" } else { game.example() }.into();
        Self {
            version: VERSION,
            name: game.title().into(),
            game,
            position,
            typed: None,
            attributes: Vec::new(),
            saved: 0.0,
        }
    }

    pub fn attribute(&self, name: &str) -> Option<String> {
        self.attributes.iter().find(|(own, _)| own == name).map(|(_, value)| value.clone())
    }

    /// An empty value removes the attribute.
    pub fn set_attribute(&mut self, name: &str, value: String) {
        self.attributes.retain(|(own, _)| own != name);
        self.attributes.extend((!value.is_empty()).then(|| (name.into(), value)));
    }

    pub fn is_like(&self, other: &Self) -> bool {
        *self == Self { saved: self.saved, ..other.clone() }
    }

    pub fn from_json(text: &str) -> Option<Self> {
        decode(JSON::parse(text).ok()?).ok()
    }

    pub fn to_json(&self) -> String {
        JSON::stringify(&encode(self)).map(String::from).unwrap_or_default()
    }
}

pub(super) fn write_file(records: &[Record]) -> String {
    let file = File { format: FILE_FORMAT.into(), version: VERSION, drawings: records.iter().map(encode).collect() };
    JSON::stringify_with_replacer_and_space(&encode(&file), &JsValue::NULL, &2.into())
        .map(String::from)
        .unwrap_or_default()
}

/// Each drawing of a file, or why it cannot be read.
pub(super) fn read_file(text: &str) -> Result<Vec<Result<Record, &'static str>>, String> {
    let value = JSON::parse(text).map_err(|error| {
        format!("it is damaged, or is not a file of drawings ({})", String::from(js_sys::Error::from(error).message()))
    })?;
    let file = decode::<File>(value)?;
    if file.format != FILE_FORMAT {
        return Err("it is not a file of drawings".into());
    }
    Ok(file.drawings.iter().map(decode).collect())
}
