//! What editors need to complete the elements: a custom elements manifest, and types for JSX. The meaning of each
//! attribute comes from the manual, so one that it does not describe stops the build.

use crate::Outcome;
use coppice_games::catalogue::GAMES;
use serde_json::{Value, json};

const EVERY_ELEMENT: &str = "position caption math controls site remember";
const PICTURE: &str = "palette ground look names panel";
const GAME: &str =
    "rules misere moves step from played mode puzzle seed difficulty side first level inline notes labels legend view";

/// The elements that are not one game's own, and their attributes.
const OTHERS: [(&str, &[&str]); 12] = [
    ("game", &["game", GAME, PICTURE]),
    ("equation", &["game rules", PICTURE]),
    ("options", &["game rules misere depth notes", PICTURE]),
    ("surreal", &[]),
    ("number-tree", &["mode depth"]),
    ("closure", &["mode view"]),
    ("conjecture", &["family rules misere up-to run"]),
    ("table", &["family rules misere up-to where view board"]),
    ("value", &["rules"]),
    ("sheet", &["mode heading rules"]),
    ("studio", &["game"]),
    ("lab", &["rules misere"]),
];

struct Attribute {
    name: &'static str,
    meaning: String,
    is_switch: bool,
}

pub struct Elements(Vec<(String, Vec<Attribute>)>);

impl Elements {
    /// `rows` are those of the manual's tables, in which an attribute has its names, its values and its meaning.
    pub fn new(rows: &[Vec<String>]) -> Outcome<Self> {
        let attribute = |name: &'static str| -> Outcome<_> {
            let row = rows.iter().find(|row| row.len() == 4 && row[0].split(", ").any(|own| own == name));
            let row = row.ok_or_else(|| format!("the manual does not describe the attribute {name}"))?;
            Ok(Attribute {
                name,
                meaning: format!("{}. It takes: {}.", row[2], row[1]),
                is_switch: row[1] == "present or absent",
            })
        };
        let element = |(name, lists): (&str, &[&'static str])| {
            let names = [EVERY_ELEMENT].iter().chain(lists).flat_map(|list| list.split(' '));
            Ok((format!("coppice-{name}"), names.map(attribute).collect::<Outcome<_>>()?))
        };
        let games = GAMES.iter().filter(|game| game.has_element).map(|game| (game.name, &[GAME, PICTURE][..]));
        games.chain(OTHERS).map(element).collect::<Outcome<_>>().map(Self)
    }

    pub fn manifest(&self) -> String {
        let attribute = |own: &Attribute| json!({ "name": own.name, "description": own.meaning, "type": { "text": if own.is_switch { "boolean" } else { "string" } } });
        let declaration = |(tag, attributes): &(String, Vec<Attribute>)| {
            let attributes = Value::from_iter(attributes.iter().map(attribute));
            json!({ "kind": "class", "name": tag, "customElement": true, "tagName": tag, "attributes": attributes })
        };
        let definition = |(tag, _): &(String, _)| json!({ "kind": "custom-element-definition", "name": tag, "declaration": { "name": tag } });
        let [declarations, exports] =
            [Value::from_iter(self.0.iter().map(declaration)), Value::from_iter(self.0.iter().map(definition))];
        let module = json!({ "kind": "javascript-module", "path": "coppice.js", "declarations": declarations, "exports": exports });
        json!({ "schemaVersion": "2.1.0", "modules": [module] }).to_string()
    }

    pub fn jsx_types(&self) -> String {
        let field = |own: &Attribute| {
            let kind = if own.is_switch { "boolean | string" } else { "string | number" };
            format!("        /** {} */\n        \"{}\"?: {kind};\n", own.meaning, own.name)
        };
        let element = |(tag, attributes): &(String, Vec<Attribute>)| {
            format!("      \"{tag}\": Common & {{\n{}      }};\n", String::from_iter(attributes.iter().map(field)))
        };
        format!(
            "import type {{ DetailedHTMLProps, HTMLAttributes }} from \"react\";\n\
             import type {{ CoppiceElement }} from \"./coppice.js\";\n\n\
             type Common = DetailedHTMLProps<HTMLAttributes<CoppiceElement>, CoppiceElement>;\n\n\
             declare module \"react\" {{\n  namespace JSX {{\n    interface IntrinsicElements {{\n{}    }}\n  }}\n}}\n",
            String::from_iter(self.0.iter().map(element))
        )
    }
}
