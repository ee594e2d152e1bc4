//! The kinds of building, one JSON entry each, and callers' changes to them.

mod core;
mod entry;
mod uses;

use std::{borrow::Cow, collections::BTreeMap, sync::LazyLock};

use serde_json::{Map, Value};

pub use self::core::Core;
use super::{
    BuildingInput, Shape,
    entries::{Entries, LONGEST_ENTRY, entries, fields_of},
    fittings,
    library::Tables,
    styles,
};
use crate::{
    Error, Result, Warning,
    furniture::Model,
    names::{BuildingNamer, check_patterns},
    options::{Options, Range, declare_choice},
};
pub use entry::*;
pub use uses::FloorUse;

pub(super) const ENTRIES: Entries = entries!("kind" in "kinds");

static TABLE: LazyLock<BTreeMap<&str, Kind>> = LazyLock::new(|| {
    let read = |entry| completed(Kind::read(entry).expect("a built-in kind is well formed"));
    ENTRIES.all().map(|(name, entry)| (name, read(entry))).collect()
});

/// The built-in kinds, by name.
pub fn table() -> &'static BTreeMap<&'static str, Kind> {
    &TABLE
}

/// The footprints, in square metres, that a built-in kind suits.
#[doc(hidden)]
pub fn suited_area(name: &str) -> Range {
    TABLE.get(name).map_or(Range::exactly(0.0), |kind| kind.footprint_area)
}

/// The error's path starts at `kind`.
pub(crate) fn check(choice: &KindChoice, library: &Tables) -> Result<()> {
    resolve(choice, library).map(drop)
}

pub(crate) fn resolve(choice: &KindChoice, library: &Tables) -> Result<Cow<'static, Kind>> {
    match choice {
        KindChoice::Named(name) => {
            let own = library.kinds.get(name).cloned().map(Cow::Owned);
            own.or(TABLE.get(name.as_str()).map(Cow::Borrowed)).ok_or_else(|| ENTRIES.unknown(name, &library.kinds))
        }
        KindChoice::Custom(fields) => {
            fields_of(fields, LONGEST_ENTRY).and_then(|fields| custom(fields, library)).map(Cow::Owned)
        }
    }
    .map_err(|error| error.within("kind"))
}

/// A name for a building whose input has its kind, as those of blocks and rows do.
pub(crate) fn invent_name(
    building: &BuildingInput,
    namer: &mut BuildingNamer,
) -> std::result::Result<Option<String>, Box<Warning>> {
    let Some(kind) = building.kind.as_ref().and_then(|kind| resolve(kind, &building.library).ok()) else {
        return Ok(None);
    };
    namer.name(&kind.names, building.seed.clone().unwrap_or_default().key())
}

pub(super) fn custom(mut fields: Map<String, Value>, library: &Tables) -> Result<Kind> {
    let mut entry = ENTRIES.take_base(&mut fields, &library.kinds)?;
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
    for keys in kind.rooms.values_mut().flat_map(|room| [&mut room.adjoins, &mut room.near]) {
        keys.retain(|key| !removed.contains(key));
    }
    let kind = completed(kind);
    check_sense(&kind, library)?;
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
            room.name = label_of(key);
        }
    }
    kind
}

/// "guestRoom" becomes "Guest room".
pub(crate) fn label_of(key: &str) -> String {
    let mut label = String::with_capacity(key.len() + 2);
    for (index, letter) in key.chars().enumerate() {
        match index {
            0 => label.extend(letter.to_uppercase()),
            _ if letter.is_uppercase() => label.extend([' '].into_iter().chain(letter.to_lowercase())),
            _ => label.push(letter),
        }
    }
    label
}

fn check_sense(kind: &Kind, library: &Tables) -> Result<()> {
    check_patterns(&kind.names, "names")?;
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
    for (index, style) in kind.styles.iter().enumerate() {
        styles::resolve(style, library).map_err(|error| error.within(&format!("styles[{index}]")))?;
    }
    if let Some(ware) = kind.wares.iter().find(|ware| library.furniture.piece(ware).is_none()) {
        return Err(Error::invalid("wares", format!("there is no furniture {ware:?}; use a kind such as \"barrel\"")));
    }
    if let Some(piece) = kind.patio.iter().find(|piece| Model::of_kind(piece).is_none()) {
        let reason = format!("there is no built-in furniture {piece:?}; use a kind such as \"wellHead\"");
        return Err(Error::invalid("patio", reason));
    }
    for (usual, own) in &kind.furnishings {
        for name in [usual, own] {
            library.furniture.check_recipe(name).map_err(|error| error.within(&format!("furnishings.{usual}")))?;
        }
    }
    for (key, room) in &kind.rooms {
        library
            .furniture
            .check_recipe(&room.furnishing)
            .map_err(|error| error.within(&format!("rooms.{key}.furnishing")))?;
        for (field, others) in [("adjoins", &room.adjoins), ("near", &room.near)] {
            if let Some(other) = others.iter().find(|other| !kind.rooms.contains_key(*other)) {
                let keys = kind.rooms.keys().cloned().collect::<Vec<_>>().join(", ");
                let reason = format!("there is no room {other:?}; use one of {keys}");
                return Err(Error::invalid(format!("rooms.{key}.{field}"), reason));
            }
        }
    }
    for (field, name) in kind.core.iter().flat_map(Core::furnishings) {
        library.furniture.check_recipe(name).map_err(|error| error.within(&format!("core.{field}")))?;
    }
    let is_kind = |name: &String| TABLE.contains_key(name.as_str()) || library.kind_names.contains(name);
    if let Some(name) = kind.lodgings.as_ref().filter(|name| !is_kind(name)) {
        return Err(ENTRIES.unknown(name, &library.kinds).within("lodgings"));
    }
    let fitted = kind.fittings.iter().enumerate().map(|(index, name)| (format!("fittings[{index}]"), name));
    for (path, name) in fitted.chain(kind.sign.iter().map(|name| ("sign".to_owned(), name))) {
        if !library.knows_fitting(name) {
            return Err(fittings::ENTRIES.unknown(name, &library.fittings).within(&path));
        }
    }
    library.check_rules(&kind.rules)
}

declare_choice! {
    /// The name of a built-in kind or one of the library, a whole entry, or a change to one that it `extends`.
    KindChoice, noun = "kind", custom = "CustomKind", names = ENTRIES.names()
}

#[wasm_bindgen::prelude::wasm_bindgen(typescript_custom_section)]
const CUSTOM_KIND: &str = "
/** A kind of the caller's own. With `extends`, a change to another, in which a null room is removed. */
export type CustomKind = Omit<Kind, \"rooms\"> & { extends?: string; rooms?: Record<string, RoomRule | null> };";
