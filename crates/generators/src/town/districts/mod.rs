//! The districts of a town: those of its theme, and the caller's changes to them.

mod map;

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};
use smart_default::SmartDefault;
use tsify::Tsify;

use super::TownInput;
use crate::{
    Color, Error, Result,
    block::{self, BlockInput},
    options::{Options, Range},
    plan::entries::{LONGEST_ENTRY, check_length, fields_of},
    theme::{self, Theme},
};
pub(super) use map::{DistrictMap, Lie, RURAL};

/// Characters of JSON, of which each block gets a copy.
const LONGEST_EXTRAS: usize = 1000;
/// Characters of JSON in all changes together: room for as many districts as a town may have, with their names.
const LONGEST_CHANGES: usize = 65 * LONGEST_ENTRY;
/// Options of a block that are the town's to give.
const SET_BY_TOWN: [&str; 11] =
    ["library", "outline", "holes", "edges", "lots", "edits", "kept", "basis", "seed", "id", "nameShare"];

#[derive(Clone, Debug, SmartDefault, PartialEq, Serialize, Deserialize, JsonSchema, Tsify)]
#[serde(rename_all = "camelCase", deny_unknown_fields, default)]
pub struct District {
    /// For maps.
    #[default(Color::hex(0x9a8f80))]
    pub color: Color,
    /// Which blocks it gets.
    pub place: DistrictPlace,
    /// How far out its wards lie, from 0 at the centre to 1 at the edge.
    #[default(Range::new(0.0, 1.0))]
    #[schemars(extend("minimum" = 0, "maximum" = 1))]
    pub reach: Range,
    /// A weight: twice the chance gives about twice the wards. With 0 it appears only where it is painted.
    #[default(1.0)]
    #[schemars(range(min = 0, max = 1000))]
    pub chance: f64,
    /// What it has at the quay that its blocks face.
    pub quay: Quayside,
    /// The options of its blocks.
    #[tsify(type = "Partial<BlockInput>")]
    pub block: Map<String, Value>,
}
crate::declare_options!(District);

/// The numbers are for each 100 m of quay. Each thing is left out where the water has no room for it.
#[derive(Clone, Copy, Debug, SmartDefault, PartialEq, Serialize, Deserialize, JsonSchema, Tsify)]
#[serde(deny_unknown_fields, default)]
pub struct Quayside {
    /// Timber piers, which have boats of their own. Without piers, the boats are a river's.
    #[schemars(range(min = 0, max = 10))]
    pub piers: f64,
    #[schemars(range(min = 0, max = 10))]
    pub cranes: f64,
    #[default(2.5)]
    #[schemars(range(min = 0, max = 10))]
    pub boats: f64,
    /// Heaps of cargo, and racks of nets.
    #[default(0.6)]
    #[schemars(range(min = 0, max = 10))]
    pub cargo: f64,
    #[default(4.5)]
    #[schemars(range(min = 0, max = 10))]
    pub trees: f64,
    /// Whether the harbour has a lighthouse on its point.
    pub light: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum DistrictPlace {
    /// Round the market square, as far as its `reach`.
    Center,
    /// Patches of several blocks.
    #[default]
    Wards,
    /// Round the keep.
    Keep,
    /// Outside the wall, and where the town thins out.
    Edge,
    /// Along the quay nearest to the centre that ships can reach.
    Harbour,
    /// Half of the blocks of the edge, from its `reach` on.
    Farms,
}

/// A district of one town, with its block options read.
pub(super) struct DistrictEntry {
    pub name: String,
    pub district: District,
    pub block: BlockInput,
}

/// The districts of the old town, by name.
pub fn table() -> BTreeMap<&'static str, District> {
    let read = |entry: &Value| District::read(entry.clone()).expect("a built-in district is well formed");
    theme::old_town().districts.iter().map(|(name, entry)| (name.as_str(), read(entry))).collect()
}

/// The theme's districts with the caller's changes, then the caller's own by name.
///
/// A theme's district for a place that is `unused` is left out, so a district of the caller's own may have its name.
pub(super) fn resolve(input: &TownInput, theme: &Theme, unused: &[DistrictPlace]) -> Result<Vec<DistrictEntry>> {
    let changes = fields_of(&input.districts, LONGEST_CHANGES).map_err(|error| error.within("districts"))?;
    let mut all = theme.districts.clone();
    let is_painted = |name: &str| input.zones.iter().any(|zone| zone.district == name) && !changes.contains_key(name);
    all.retain(|name, entry| !unused.iter().any(|place| entry["place"] == json!(place)) || is_painted(name));
    // Paint outlasts a change of theme: the block keeps its district, and the theme that has it.
    for zone in input.zones.iter().filter(|zone| !changes.contains_key(&zone.district)) {
        if !all.contains_key(&zone.district) {
            let foreign = of_any_theme(&zone.district).map(|mut entry| {
                entry["chance"] = 0.into();
                (zone.district.clone(), entry)
            });
            all.extend(foreign);
        }
    }
    // The order of districts decides which wards they get, and that of a JSON object's keys must not.
    for (name, change) in changes.iter().collect::<BTreeMap<_, _>>() {
        let within = |error: Error| error.within(&format!("districts.{name}"));
        match change.clone() {
            Value::Null => drop(all.shift_remove(name)),
            Value::Object(mut fields) => {
                let own = all.get(name).filter(|_| !fields.contains_key("extends")).cloned();
                let mut entry = own.map_or_else(|| take_base(&mut fields, theme), Ok).map_err(within)?;
                if !entry.is_object() || !(entry["block"].is_object() || entry["block"].is_null()) {
                    return Err(Error::invalid(
                        format!("theme.districts.{name}"),
                        "must be an object, as must its `block`",
                    ));
                }
                if let Some(Value::Object(options)) = fields.get("block").cloned() {
                    fields.shift_remove("block");
                    // Not as a patch, in which null would remove an option instead of switching it off.
                    options.into_iter().for_each(|(option, value)| entry["block"][option] = value);
                }
                json_patch::merge(&mut entry, &fields.into());
                all.insert(name.clone(), entry);
            }
            _ => return Err(within(Error::invalid("", "must be an object, or null"))),
        }
    }
    if all.is_empty() {
        return Err(Error::invalid("districts", "removes every district; keep one, or add your own"));
    }
    let read = |(name, entry): (String, Value)| {
        let list = if changes.contains_key(&name) { "districts" } else { "theme.districts" };
        read(&name, entry, input).map_err(|error| error.within(&format!("{list}.{name}")))
    };
    all.into_iter().map(read).collect()
}

/// A district of the first built-in theme that has one of this name. Its blocks are of that theme.
fn of_any_theme(name: &str) -> Option<Value> {
    theme::table().find_map(|(theme, entry)| {
        let mut district = entry.districts.get(name)?.clone();
        district["block"]["theme"] = theme.into();
        Some(district)
    })
}

/// Takes `extends` out of a caller's district, and returns the one that it names: an empty one if it has none.
fn take_base(fields: &mut Map<String, Value>, theme: &Theme) -> Result<Value> {
    check_length(fields, LONGEST_ENTRY)?;
    let Some(base) = fields.shift_remove("extends") else { return Ok(json!({})) };
    let name = base.as_str().unwrap_or_default();
    theme.districts.get(name).cloned().or_else(|| of_any_theme(name)).ok_or_else(|| {
        let names = theme.districts.keys().cloned().collect::<Vec<_>>().join(", ");
        Error::invalid(
            "extends",
            format!("there is no district {name:?}; use one of {names}, or give a custom district"),
        )
    })
}

fn read(name: &str, entry: Value, town: &TownInput) -> Result<DistrictEntry> {
    check_length(&entry["block"]["extras"], LONGEST_EXTRAS).map_err(|error| error.within("block.extras"))?;
    check_length(&entry, LONGEST_ENTRY)?;
    let district = District::read(entry)?;
    district.check_limits()?;
    if let Some(option) = SET_BY_TOWN.iter().find(|option| district.block.contains_key(**option)) {
        return Err(Error::invalid(format!("block.{option}"), "is given by the town; leave it out"));
    }
    let mut options = json!({ "outline": [], "streetWidth": 0, "theme": town.theme });
    district.block.iter().for_each(|(option, value)| options[option] = value.clone());
    let block = BlockInput::read(options.clone()).and_then(|block| {
        let theme = theme::resolve(block.theme.as_ref(), &town.library)?;
        let block = theme::with_defaults(&block, &options.to_string(), &theme)?;
        block.check_limits()?;
        let block = BlockInput { library: town.library.clone(), ..block };
        block::check_options(&block)?;
        Ok(block)
    });
    Ok(DistrictEntry { name: name.to_owned(), block: block.map_err(|error| error.within("block"))?, district })
}
