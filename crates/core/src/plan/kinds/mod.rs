//! The kinds of building, one JSON entry each, and callers' changes to them.

mod entry;

use std::{borrow::Cow, collections::BTreeMap, sync::LazyLock};

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::{Deserialize, Deserializer, Serialize, de};
use serde_json::{Map, Value};
use tsify::Tsify;

use super::{Shape, furniture::furnishings};
use crate::{
    Error, Result,
    options::{Options, Range},
};
pub use entry::*;

macro_rules! entries {
    ($($name:literal)*) => { [$(($name, include_str!(concat!($name, ".json")))),*] };
}

const ENTRIES: [(&str, &str); 14] = entries!(
    "cottage" "townhouse" "tenement" "manor" "inn" "shop" "bakery"
    "smithy" "warehouse" "bank" "temple" "guildhall" "barracks" "keep"
);

static TABLE: LazyLock<BTreeMap<&str, Kind>> = LazyLock::new(|| {
    let read = |text| completed(Kind::read(parsed(text)).expect("a built-in kind is well formed"));
    ENTRIES.iter().map(|&(name, text)| (name, read(text))).collect()
});

/// The built-in kinds, by name.
pub fn table() -> &'static BTreeMap<&'static str, Kind> {
    &TABLE
}

/// The footprints, in square metres, that a built-in kind suits.
pub fn suited_area(name: &str) -> Range {
    TABLE.get(name).map_or(Range::exactly(0.0), |kind| kind.footprint_area)
}

/// The error's path starts at `kind`.
pub fn check(choice: &KindChoice) -> Result<()> {
    resolve(choice).map(drop)
}

pub fn resolve(choice: &KindChoice) -> Result<Cow<'static, Kind>> {
    match choice {
        KindChoice::Named(name) => TABLE.get(name.as_str()).map(Cow::Borrowed).ok_or_else(|| unknown(name)),
        KindChoice::Custom(fields) => custom(fields.clone()).map(Cow::Owned),
    }
    .map_err(|error| error.within("kind"))
}

fn unknown(name: &str) -> Error {
    let names = ENTRIES.map(|(name, _)| name).join(", ");
    Error::invalid("", format!("there is no kind {name:?}; use one of {names}, or give a custom kind"))
}

fn parsed(text: &str) -> Value {
    serde_json::from_str(text).expect("a built-in kind is JSON")
}

fn custom(mut fields: Map<String, Value>) -> Result<Kind> {
    let mut entry = match fields.shift_remove("extends") {
        None => Value::Object(Map::new()),
        Some(base) => {
            let found = ENTRIES.iter().find(|(name, _)| base == *name);
            parsed(found.ok_or_else(|| unknown(base.as_str().unwrap_or_default()).within("extends"))?.1)
        }
    };
    let removed: Vec<String> = fields
        .get("rooms")
        .and_then(Value::as_object)
        .into_iter()
        .flatten()
        .filter(|(_, room)| room.is_null())
        .map(|(key, _)| key.clone())
        .collect();
    // The weights of shapes are one setting: naming some rules the others out.
    if let Some(shapes) = fields.shift_remove("shapes") {
        entry["shapes"] = shapes;
    }
    json_patch::merge(&mut entry, &Value::Object(fields));
    let mut kind = Kind::read(entry)?;
    kind.check_limits()?;
    kind.rooms.values_mut().for_each(|room| room.adjoins.retain(|key| !removed.contains(key)));
    let kind = completed(kind);
    check_sense(&kind)?;
    Ok(kind)
}

/// Fills in what follows from each room's key.
fn completed(mut kind: Kind) -> Kind {
    for (key, room) in &mut kind.rooms {
        if room.purpose.is_empty() {
            room.purpose.clone_from(key);
        }
        if room.furnishing.is_empty() {
            room.furnishing.clone_from(&room.purpose);
        }
        if room.name.is_empty() {
            for (i, letter) in key.chars().enumerate() {
                match i {
                    0 => room.name.extend(letter.to_uppercase()),
                    _ if letter.is_uppercase() => room.name.extend([' '].into_iter().chain(letter.to_lowercase())),
                    _ => room.name.push(letter),
                }
            }
        }
    }
    kind
}

fn check_sense(kind: &Kind) -> Result<()> {
    let weights = || kind.shapes.iter().map(|(_, &weight)| weight);
    if kind.shapes.contains_key(&Shape::Footprint) || weights().any(|w| w < 0.0) || !weights().any(|w| w > 0.0) {
        return Err(Error::invalid("shapes", "needs a named shape with a weight above 0, and none below"));
    }
    for (path, empty) in
        [("styles", kind.styles.is_empty()), ("roofs", kind.roofs.is_empty()), ("rooms", kind.rooms.is_empty())]
    {
        if empty {
            return Err(Error::invalid(path, "needs at least one entry"));
        }
    }
    for (key, room) in &kind.rooms {
        if !furnishings().any(|name| name == room.furnishing) {
            let names = furnishings().collect::<Vec<_>>().join(", ");
            let reason = format!("there is no set of furniture {:?}; use one of {names}", room.furnishing);
            return Err(Error::invalid(format!("rooms.{key}.furnishing"), reason));
        }
        if let Some(other) = room.adjoins.iter().find(|other| !kind.rooms.contains_key(*other)) {
            let keys = kind.rooms.keys().cloned().collect::<Vec<_>>().join(", ");
            return Err(Error::invalid(
                format!("rooms.{key}.adjoins"),
                format!("there is no room {other:?}; use one of {keys}"),
            ));
        }
    }
    Ok(())
}

/// The name of a built-in kind, a whole entry, or a change to one that it `extends`.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(untagged)]
pub enum KindChoice {
    Named(String),
    Custom(#[tsify(type = "CustomKind")] Map<String, Value>),
}

#[wasm_bindgen::prelude::wasm_bindgen(typescript_custom_section)]
const CUSTOM_KIND: &str = "
/** A kind of the caller's own. With `extends`, a change to a built-in one, in which a null room is removed. */
export type CustomKind = Omit<Kind, \"rooms\"> & { extends?: string; rooms?: Record<string, RoomRule | null> };";

impl From<&str> for KindChoice {
    fn from(name: &str) -> Self {
        Self::Named(name.to_owned())
    }
}

impl<'de> Deserialize<'de> for KindChoice {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> std::result::Result<Self, D::Error> {
        match Value::deserialize(deserializer)? {
            Value::String(name) => Ok(Self::Named(name)),
            Value::Object(fields) => Ok(Self::Custom(fields)),
            _ => Err(de::Error::custom("must be the name of a kind, or an object")),
        }
    }
}

impl JsonSchema for KindChoice {
    fn schema_name() -> Cow<'static, str> {
        "KindChoice".into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        json_schema!({ "anyOf": [{ "type": "string", "enum": ENTRIES.map(|(name, _)| name) }, { "type": "object" }] })
    }
}
