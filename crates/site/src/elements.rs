//! What is made from the list of elements: a custom elements manifest, types, and the loader's own list. The meaning of
//! each attribute comes from the manual, so one that it does not describe stops the build.

use crate::Outcome;
use coppice_protocol::elements::{ELEMENTS, Element, NEVER_IN_LINKS, OPENING};
use serde_json::{Value, json};
use std::collections::BTreeSet;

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
        let mut elements = Vec::new();
        for element in ELEMENTS {
            let attributes = element.attributes().into_iter().map(attribute).collect::<Outcome<_>>()?;
            elements.push((format!("coppice-{}", element.name), attributes));
        }
        Ok(Self(elements))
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

/// The part of `coppice.d.ts` that gives each tag its type.
pub fn tag_types() -> String {
    let tags: String =
        ELEMENTS.iter().map(|element| format!("    \"coppice-{}\": CoppiceElement;\n", element.name)).collect();
    format!("declare global {{\n  interface HTMLElementTagNameMap {{\n{tags}  }}\n}}\n")
}

/// The module `elements.js`, which is built into the scripts that import it. `web/js/elements.d.ts` has its types.
pub fn script() -> String {
    let facts = |element: &Element| {
        (element.name, json!({ "size": element.size as u8, "height": element.height, "isGame": element.is_game }))
    };
    let attributes: BTreeSet<_> = ELEMENTS.iter().flat_map(Element::attributes).collect();
    let constants = [
        ("ELEMENTS", Value::from_iter(ELEMENTS.iter().map(facts))),
        ("ATTRIBUTES", json!(attributes)),
        ("OPENING", json!(OPENING)),
        ("NEVER_IN_LINKS", json!(NEVER_IN_LINKS)),
    ];
    constants.map(|(name, value)| format!("export const {name} = {value};\n")).concat()
}
