//! A drawing as it is stored and exported. Every version that was released must go on opening: see
//! `docs/formats.md`.

use super::{FIRST_EXAMPLE, Work, is_drawn};
use coppice_games::Entry;
use coppice_games::catalogue::{GAMES, TYPED, Variant};
use coppice_protocol::GameName;
use coppice_protocol::elements::has_element;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize, Serializer};
use serde_json::Value;
use std::fmt;

pub const VERSION: u32 = 1;
/// The element of every game that has none of its own.
const GENERAL_ELEMENT: &str = "game";

#[derive(Clone, Debug, PartialEq)]
pub struct Record {
    pub name: String,
    pub variant: Variant,
    /// Text that the author typed over the variant's rules, and that is not a game yet.
    pub typed_rules: Option<String>,
    pub position: String,
    /// Text that the author typed over the position, and that is not a position yet.
    pub typed: Option<String>,
    /// The attributes of the embed.
    pub attributes: Vec<(String, String)>,
    /// Milliseconds since 1970, or 0 if that is not known.
    pub saved: u64,
}

/// Why a record, or a file of them, cannot be read.
#[derive(Debug, PartialEq)]
pub enum Unreadable {
    Damaged(String),
    NotAnObject,
    LaterVersion,
    Missing { field: &'static str },
    Wrong { field: &'static str, expected: String },
}

impl fmt::Display for Unreadable {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Damaged(cause) => write!(f, "it is damaged, or is not a file of drawings ({cause})"),
            Self::NotAnObject => f.write_str("it is not a set of fields in braces"),
            Self::LaterVersion => f.write_str("it was made by a later release of Coppice"),
            Self::Missing { field } => write!(f, "the field “{field}” is missing"),
            Self::Wrong { field, expected } => write!(f, "the field “{field}” must be {expected}"),
        }
    }
}

/// A JSON object of a version that this release knows. Its fields are read one by one, so that a refusal can name one.
pub struct Fields<'a>(&'a Value);

impl<'a> Fields<'a> {
    pub fn of(value: &'a Value) -> Result<Self, Unreadable> {
        let fields = value.is_object().then_some(Self(value)).ok_or(Unreadable::NotAnObject)?;
        let version: u32 = fields.required("version", "a whole number")?;
        if version > VERSION { Err(Unreadable::LaterVersion) } else { Ok(fields) }
    }

    fn optional<T: DeserializeOwned>(&self, field: &'static str, expected: &str) -> Result<Option<T>, Unreadable> {
        Option::deserialize(&self.0[field]).map_err(|_| Unreadable::Wrong { field, expected: expected.into() })
    }

    pub fn required<T: DeserializeOwned>(&self, field: &'static str, expected: &str) -> Result<T, Unreadable> {
        self.optional(field, expected)?.ok_or(Unreadable::Missing { field })
    }

    fn variant(&self) -> Result<Variant, Unreadable> {
        let field = if self.0["game"] == GENERAL_ELEMENT { "ruleset" } else { "game" };
        let expected = format!("one of {}", game_names());
        let name: String = self.required(field, &expected)?;
        let rules: Option<String> = self.optional("rules", "text")?;
        Variant::find(&name, rules.as_deref()).map_err(|fault| match rules {
            Some(_) => Unreadable::Wrong { field: "rules", expected: format!("the rules of a game ({})", fault.cause) },
            None => Unreadable::Wrong { field, expected },
        })
    }
}

pub fn game_names() -> String {
    Vec::from_iter(GAMES.iter().map(|game| game.name)).join(", ")
}

impl Record {
    pub fn new(game: &'static Entry, position: impl Into<String>) -> Self {
        let (name, variant, position) = (game.title.into(), Variant::of(game), position.into());
        Self { name, variant, typed_rules: None, position, typed: None, attributes: Vec::new(), saved: 0 }
    }

    pub fn example(game: &'static Entry) -> Self {
        if game.takes_rules() { Self::with_rules(FIRST_EXAMPLE) } else { Self::new(game, game.example) }
    }

    /// A game of typed rules, at its start. Rules with a mistake are kept as typed text, over some that have none.
    pub fn with_rules(rules: &str) -> Self {
        let mut work = Work::new(Self::new(&TYPED, TYPED.example));
        work.type_rules(rules.into());
        work.record
    }

    pub fn game(&self) -> &'static Entry {
        self.variant.game()
    }

    /// The game as the embed plays it.
    pub fn played(&self) -> GameName {
        let misere = self.game().is_finite() && !self.attribute("misere").is_empty();
        GameName { misere, ..GameName::from(&self.variant) }
    }

    /// Bare ground for a game that is drawn, and the example for any other.
    pub fn blank(game: &'static Entry) -> Self {
        Self::new(game, if is_drawn(game) { "" } else { game.example })
    }

    /// The name as a list shows it.
    pub fn title(&self) -> &str {
        Some(self.name.trim()).filter(|name| !name.is_empty()).unwrap_or("Untitled")
    }

    /// It is empty if the attribute is not set.
    pub fn attribute(&self, name: &str) -> &str {
        self.attributes.iter().find(|(own, _)| own == name).map_or("", |(_, value)| value)
    }

    /// An empty value removes the attribute.
    pub fn set_attribute(&mut self, name: &str, value: String) {
        self.attributes.retain(|(own, _)| own != name);
        if !value.is_empty() {
            self.attributes.push((name.into(), value));
        }
    }

    pub fn from_value(value: &Value) -> Result<Self, Unreadable> {
        let fields = Fields::of(value)?;
        // An earlier release may have taken rules that are now known to be a slip. They open as text to be mended.
        let (variant, unread_rules) = match (fields.variant(), fields.optional::<String>("rules", "text")?) {
            (Err(_), Some(rules)) if value["ruleset"] == TYPED.name => (Variant::of(&TYPED), Some(rules)),
            (variant, _) => (variant?, None),
        };
        Ok(Self {
            name: fields.required("name", "text")?,
            variant,
            typed_rules: fields.optional("typedRules", "text")?.or(unread_rules),
            position: fields.required("position", "text")?,
            typed: fields.optional("typed", "text")?,
            attributes: fields.optional("attributes", "a list of pairs of texts")?.unwrap_or_default(),
            saved: fields.optional::<f64>("saved", "a number")?.unwrap_or(0.0) as u64,
        })
    }

    pub fn from_json(text: &str) -> Option<Self> {
        Self::from_value(&serde_json::from_str(text).ok()?).ok()
    }

    pub fn to_json(&self) -> String {
        serde_json::to_string(self).expect("a record holds only texts and numbers")
    }
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Written<'a> {
    version: u32,
    name: &'a str,
    game: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    ruleset: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    rules: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    typed_rules: Option<&'a str>,
    position: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    typed: Option<&'a str>,
    attributes: &'a [(String, String)],
    saved: u64,
}

impl Serialize for Record {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let game_name = self.variant.name();
        let has_element = has_element(self.game());
        let written = Written {
            version: VERSION,
            name: &self.name,
            game: if has_element { &game_name } else { GENERAL_ELEMENT },
            ruleset: (!has_element).then_some(&game_name),
            rules: self.variant.typed_rules(),
            typed_rules: self.typed_rules.as_deref(),
            position: &self.position,
            typed: self.typed.as_deref(),
            attributes: &self.attributes,
            saved: self.saved,
        };
        written.serialize(serializer)
    }
}
