//! What tells one kind of building from another in the street: its fittings and its sign, one JSON entry each.

use std::{collections::BTreeMap, sync::LazyLock};

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use smart_default::SmartDefault;
use tsify::Tsify;

use super::{
    dress::{FacadeRule, Fenestration},
    entries::{Entries, entries},
    library::Tables,
    styles::{Chances, Gable, Surface},
};
use crate::{
    Error, Result,
    options::{Options, is_default},
};

pub(super) const ENTRIES: Entries = entries!("fitting" in "fittings");

static TABLE: LazyLock<BTreeMap<&str, FittingEntry>> = LazyLock::new(|| {
    let read = |entry| serde_json::from_value(entry).expect("a built-in fitting is well formed");
    ENTRIES.all().map(|(name, entry)| (name, read(entry))).collect()
});

#[wasm_bindgen::prelude::wasm_bindgen(typescript_custom_section)]
const TYPES: &str = "
/** The name of a fitting: a built-in one, or one of the library. */
export type Fitting = string;
/** The name of a fitting that hangs a sign by the main door. */
export type Sign = string;
/** A fitting of the caller's own. With `extends`, a change to another. */
export type CustomFitting = FittingEntry & { extends?: string };";

/// Something that a kind has in every style.
#[derive(Clone, Debug, PartialEq, SmartDefault, Serialize, Deserialize, JsonSchema, Tsify)]
#[serde(rename_all = "camelCase", deny_unknown_fields, default)]
pub struct FittingEntry {
    /// They are tried before those of the style.
    #[schemars(length(max = 64))]
    pub rules: Vec<FacadeRule>,
    /// One is picked, and what it gives takes the place of the style's.
    #[serde(skip_serializing_if = "is_default")]
    #[schemars(length(max = 32))]
    pub windows: Vec<Fenestration>,
    /// The style's `chances` that never come up on such a building.
    #[schemars(length(max = 32))]
    pub forbids: Vec<String>,
    /// Takes the place of the style's roof on a building of one or two storeys.
    #[tsify(type = "Surface | null")]
    pub roof: Option<Surface>,
    /// The share of them that have it.
    #[default = 1.0]
    #[schemars(range(min = 0, max = 1))]
    pub roof_chance: f64,
    /// A gable of this form always rises from the street front.
    #[tsify(type = "Gable | null")]
    pub street_gable: Option<Gable>,
    /// Its porch stands on the ground, so steps, lanterns and wares keep further from the door.
    pub wide_entrance: bool,
    /// A wheel turns on the wall nearest a river, where one runs close by.
    pub water_wheel: bool,
}
crate::declare_options!(FittingEntry);

/// The built-in fittings and signs, by name.
pub fn table() -> &'static BTreeMap<&'static str, FittingEntry> {
    &TABLE
}

pub(super) fn custom(mut fields: Map<String, Value>, library: &Tables) -> Result<FittingEntry> {
    let mut entry = ENTRIES.take_base(&mut fields, &library.fittings)?;
    json_patch::merge(&mut entry, &Value::Object(fields));
    let fitting = FittingEntry::read(entry)?;
    fitting.check_limits()?;
    library.check_rules(&fitting.rules)?;
    fitting.roof.iter().try_for_each(|roof| roof.check(library)).map_err(|error| error.within("roof"))?;
    if let Some(name) = fitting.forbids.iter().find(|name| !Chances::names().any(|known| known == *name)) {
        let names = Chances::names().collect::<Vec<_>>().join(", ");
        return Err(Error::invalid("forbids", format!("there is no chance {name:?}; use any of {names}")));
    }
    Ok(fitting)
}
