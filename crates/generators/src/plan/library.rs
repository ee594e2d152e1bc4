//! A caller's own kinds, styles, fittings, parts, materials and furniture, each named once and used by that name anywhere.

use std::{
    borrow::Cow,
    collections::BTreeMap,
    fmt,
    ops::Deref,
    sync::{Arc, LazyLock, OnceLock},
};

use schemars::{JsonSchema, Schema, SchemaGenerator};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_json::{Map, Value};
use tsify::Tsify;

use super::{
    dress::{FacadeRule, PLACE_TRAITS, building_traits},
    entries::{Entries, LONGEST_ENTRY, fields_of},
    fittings::{self, FittingEntry},
    furniture::{LibraryFurniture, LibraryRecipe, OwnFurniture},
    kinds::{self, Kind},
    styles::{self, Style},
};
use crate::{
    Error, Result,
    options::{Json, is_default, limits::check_count},
    parts::{self, Fit, LibraryMaterial, LibraryPart, Materials, Parts},
    random::Key,
};

/// Characters in the name of an entry.
const LONGEST_NAME: usize = 100;
/// Parts, or materials, in the libraries of one document together.
const MOST_POOLED: usize = 1000;
const HOMELY_CHANCES: [&str; 4] = ["shutters", "flowers", "balconies", "streetGable"];

static BUILT_IN: LazyLock<Tables> = LazyLock::new(Tables::default);
static BUILT_IN_PARTS: LazyLock<Parts> =
    LazyLock::new(|| Parts::new(&BTreeMap::new(), &Materials::default()).expect("the built-in parts are sound"));

#[wasm_bindgen::prelude::wasm_bindgen(typescript_custom_section)]
const TYPE: &str = "export type Library = LibraryEntries;";

/// Entries by name. One that has the name of a built-in entry takes its place.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema, Tsify)]
#[serde(rename_all = "camelCase", deny_unknown_fields, default)]
pub struct LibraryEntries {
    /// Kinds of place.
    #[serde(skip_serializing_if = "is_default")]
    #[schemars(extend("maxProperties" = 16))]
    #[tsify(type = "Record<string, CustomTheme>")]
    pub themes: BTreeMap<String, Json>,
    /// Kinds of building.
    #[serde(skip_serializing_if = "is_default")]
    #[schemars(extend("maxProperties" = 200))]
    #[tsify(type = "Record<string, CustomKind>")]
    pub kinds: BTreeMap<String, Json>,
    /// What buildings are built of and dressed with.
    #[serde(skip_serializing_if = "is_default")]
    #[schemars(extend("maxProperties" = 200))]
    #[tsify(type = "Record<string, CustomStyle>")]
    pub styles: BTreeMap<String, Json>,
    /// What a kind has in every style, such as a sign.
    #[serde(skip_serializing_if = "is_default")]
    #[schemars(extend("maxProperties" = 200))]
    #[tsify(type = "Record<string, CustomFitting>")]
    pub fittings: BTreeMap<String, Json>,
    /// Meshes of the caller's own, and assemblies.
    #[serde(skip_serializing_if = "is_default")]
    #[schemars(extend("maxProperties" = 1000))]
    #[tsify(type = "Record<string, LibraryPart>")]
    pub parts: BTreeMap<String, LibraryPart>,
    /// Materials of the caller's own.
    #[serde(skip_serializing_if = "is_default")]
    #[schemars(extend("maxProperties" = 200))]
    #[tsify(type = "Record<string, LibraryMaterial>")]
    pub materials: BTreeMap<String, LibraryMaterial>,
    /// Kinds of furniture of the caller's own.
    #[serde(skip_serializing_if = "is_default")]
    #[schemars(extend("maxProperties" = 500))]
    #[tsify(type = "Record<string, LibraryFurniture>")]
    pub furniture: BTreeMap<String, LibraryFurniture>,
    /// What rooms are furnished with.
    #[serde(skip_serializing_if = "is_default")]
    #[schemars(extend("maxProperties" = 200))]
    #[tsify(type = "Record<string, LibraryRecipe>")]
    pub recipes: BTreeMap<String, LibraryRecipe>,
}

/// It is shared between copies, and read only once, since thousands of buildings carry the same one.
#[derive(Clone, Default)]
pub struct Library(Option<Arc<Shared>>);

struct Shared {
    entries: LibraryEntries,
    fingerprint: u64,
    tables: OnceLock<Result<Tables>>,
}

/// The entries of a library, read and checked.
#[derive(Default)]
pub struct Tables {
    pub materials: Materials,
    /// None where only the built-in ones are needed.
    parts: Option<Parts>,
    has_fixed_parts: bool,
    pub(crate) furniture: OwnFurniture,
    pub(super) fittings: BTreeMap<String, FittingEntry>,
    pub(super) styles: BTreeMap<String, Style>,
    pub(super) kinds: BTreeMap<String, Kind>,
    /// These are known before their entries are read, so that entries can name each other.
    fitting_names: Vec<String>,
    pub(super) kind_names: Vec<String>,
}

impl Library {
    pub fn entries(&self) -> Option<&LibraryEntries> {
        self.0.as_ref().map(|shared| &shared.entries)
    }

    /// For entries that are within their declared limits. The error's path starts at `library`.
    pub(crate) fn check(&self) -> Result<()> {
        self.read().and_then(|read| read.as_ref().err()).map_or(Ok(()), |error| Err(error.clone().within("library")))
    }

    /// Stands for all of it in the key of a cache.
    pub(crate) fn fingerprint(&self) -> u64 {
        self.0.as_ref().map_or(0, |shared| shared.fingerprint)
    }

    /// With the entries of another, which may repeat a name only for the same entry.
    pub(crate) fn joined(&self, other: &Self) -> Result<Self> {
        let Some(added) = other.entries().filter(|_| self != other) else { return Ok(self.clone()) };
        let Some(mut all) = self.entries().cloned() else { return Ok(other.clone()) };
        let LibraryEntries { themes, kinds, styles, fittings, parts, materials, furniture, recipes } = added;
        join("themes", &mut all.themes, themes)?;
        join("kinds", &mut all.kinds, kinds)?;
        join("styles", &mut all.styles, styles)?;
        join("fittings", &mut all.fittings, fittings)?;
        join("parts", &mut all.parts, parts)?;
        join("materials", &mut all.materials, materials)?;
        join("furniture", &mut all.furniture, furniture)?;
        join("recipes", &mut all.recipes, recipes)?;
        let most = all.materials.len().max(all.parts.len());
        check_count(most, Some(MOST_POOLED), "parts or materials in all").map_err(|error| error.within("library"))?;
        Ok(all.into())
    }

    fn read(&self) -> Option<&Result<Tables>> {
        self.0.as_ref().map(|shared| shared.tables.get_or_init(|| Tables::read(&shared.entries)))
    }
}

fn join<T: Clone + PartialEq>(table: &str, all: &mut BTreeMap<String, T>, added: &BTreeMap<String, T>) -> Result<()> {
    for (name, entry) in added {
        if all.entry(name.clone()).or_insert_with(|| entry.clone()) != entry {
            let reason = "differs from an entry of that name elsewhere in the document; rename one of the two";
            return Err(Error::invalid(format!("library.{table}.{name}"), reason));
        }
    }
    Ok(())
}

impl Tables {
    fn read(entries: &LibraryEntries) -> Result<Self> {
        let LibraryEntries { themes, kinds, styles, fittings, parts, materials, furniture, recipes } = entries;
        let names =
            kinds.keys().chain(styles.keys()).chain(fittings.keys()).chain(parts.keys()).chain(materials.keys());
        let mut names = names.chain(furniture.keys()).chain(recipes.keys()).chain(themes.keys());
        if let Some(name) = names.find(|name| !(1..=LONGEST_NAME).contains(&name.chars().count())) {
            return Err(Error::invalid("", format!("the name {name:.40?} must have 1 to {LONGEST_NAME} characters")));
        }
        let materials = Materials::new(materials).map_err(|error| error.within("materials"))?;
        let own_parts = (!parts.is_empty()).then(|| Parts::new(parts, &materials)).transpose();
        let own_parts = own_parts.map_err(|error| error.within("parts"))?;
        let has_fixed_parts = own_parts.iter().flat_map(Parts::all).any(|(_, part)| part.fit == Fit::Fixed);
        let mut tables = Self {
            materials,
            has_fixed_parts,
            parts: own_parts,
            fitting_names: fittings.keys().cloned().collect(),
            kind_names: kinds.keys().cloned().collect(),
            ..Self::default()
        };
        if !furniture.is_empty() || !recipes.is_empty() {
            tables.furniture = OwnFurniture::new(furniture, recipes, tables.parts())?;
        }
        for (name, fields) in bases_first("fittings", fittings, &fittings::ENTRIES)? {
            let fitting = fittings::custom(fields, &tables).map_err(|it| it.within(&format!("fittings.{name}")))?;
            tables.fittings.insert(name, fitting);
        }
        for (name, fields) in bases_first("styles", styles, &styles::ENTRIES)? {
            let style =
                styles::custom(named(fields, &name), &tables).map_err(|it| it.within(&format!("styles.{name}")))?;
            tables.styles.insert(name, style);
        }
        for (name, fields) in bases_first("kinds", kinds, &kinds::ENTRIES)? {
            let kind =
                kinds::custom(named(fields, &name), &tables).map_err(|it| it.within(&format!("kinds.{name}")))?;
            tables.kinds.insert(name, kind);
        }
        Ok(tables)
    }

    pub(crate) fn parts(&self) -> &Parts {
        self.parts.as_ref().unwrap_or_else(|| &BUILT_IN_PARTS)
    }

    pub(super) fn has_fixed_parts(&self) -> bool {
        self.has_fixed_parts
    }

    pub(super) fn fittings_of<'a>(&'a self, kind: &'a Kind) -> impl Iterator<Item = &'a FittingEntry> {
        let named = |name: &String| self.fittings.get(name).or_else(|| fittings::table().get(name.as_str()));
        kind.fittings.iter().chain(&kind.sign).filter_map(named)
    }

    /// Nobody hangs window boxes on a fort either.
    pub(super) fn forbids(&self, kind: &Kind, chance: &str) -> bool {
        (kind.fortified && HOMELY_CHANCES.contains(&chance))
            || self.fittings_of(kind).any(|fitting| fitting.forbids.iter().any(|name| name == chance))
    }

    pub fn kind(&self, name: &str) -> Option<&Kind> {
        self.kinds.get(name).or_else(|| kinds::table().get(name))
    }

    pub(super) fn knows_fitting(&self, name: &str) -> bool {
        self.fitting_names.iter().any(|own| own == name) || fittings::table().contains_key(name)
    }

    /// The error's path starts at `rules`.
    pub(super) fn check_rules(&self, rules: &[FacadeRule]) -> Result<()> {
        for (index, rule) in rules.iter().enumerate() {
            let within = |field: &str, error: Error| Err(error.within(&format!("rules[{index}].{field}")));
            if let Some(name) = rule.parts.iter().find(|name| self.parts().get(name).is_none()) {
                return within("use", parts::unknown(name));
            }
            let has_weight = rule.weights.iter().any(|&weight| weight > 0.0);
            if !rule.weights.is_empty() && (rule.weights.len() != rule.parts.len() || !has_weight) {
                return within(
                    "weights",
                    Error::invalid("", "needs one for each part in `use`, and one of them above 0"),
                );
            }
            for (field, names) in [("is", &rule.is), ("with", &rule.with), ("without", &rule.without)] {
                let is_known = |name: &str| self.knows_fitting(name) || building_traits().any(|known| known == name);
                if let Some(name) = names.of_building.iter().find(|name| !is_known(name)) {
                    let known = PLACE_TRAITS.iter().copied().chain(building_traits()).collect::<Vec<_>>().join(", ");
                    let reason = format!("there is no trait {name:?}; use the name of a fitting, or one of {known}");
                    return within(field, Error::invalid("", reason));
                }
            }
        }
        Ok(())
    }
}

type Fields = Map<String, Value>;

/// Each entry of a table, after the one that it extends.
fn bases_first(table: &str, entries: &BTreeMap<String, Json>, built_in: &Entries) -> Result<Vec<(String, Fields)>> {
    let mut waiting = BTreeMap::new();
    for (name, entry) in entries {
        let fields = fields_of(entry, LONGEST_ENTRY).map_err(|error| error.within(&format!("{table}.{name}")))?;
        waiting.insert(name.clone(), fields);
    }
    let mut ordered = Vec::new();
    while let Some(first) = waiting.keys().next() {
        let waits_for = |base: &str| waiting.contains_key(base) && !built_in.names().contains(&base);
        let is_ready = |fields: &Fields| !fields.get("extends").and_then(Value::as_str).is_some_and(waits_for);
        let Some(name) = waiting.iter().find(|(_, fields)| is_ready(fields)).map(|(name, _)| name.clone()) else {
            return Err(Error::invalid(format!("{table}.{first}.extends"), "leads round in a circle"));
        };
        ordered.extend(waiting.remove_entry(&name));
    }
    Ok(ordered)
}

fn named(mut fields: Fields, name: &str) -> Fields {
    fields.entry("name").or_insert_with(|| name.into());
    fields
}

/// A library that is at fault has been refused by then, so it never gives the built-in tables in place of its own.
impl Deref for Library {
    type Target = Tables;

    fn deref(&self) -> &Tables {
        self.read().and_then(|read| read.as_ref().ok()).unwrap_or_else(|| &BUILT_IN)
    }
}

impl From<LibraryEntries> for Library {
    fn from(entries: LibraryEntries) -> Self {
        let fingerprint = Key(0).with(Json::of(&entries).text()).0;
        Self((!is_default(&entries)).then(|| Arc::new(Shared { entries, fingerprint, tables: OnceLock::new() })))
    }
}

impl PartialEq for Library {
    fn eq(&self, other: &Self) -> bool {
        self.fingerprint() == other.fingerprint()
    }
}

impl fmt::Debug for Library {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.entries().fmt(f)
    }
}

impl Serialize for Library {
    fn serialize<S: Serializer>(&self, to: S) -> std::result::Result<S::Ok, S::Error> {
        self.entries().unwrap_or(&LibraryEntries::default()).serialize(to)
    }
}

impl<'de> Deserialize<'de> for Library {
    fn deserialize<D: Deserializer<'de>>(from: D) -> std::result::Result<Self, D::Error> {
        LibraryEntries::deserialize(from).map(Self::from)
    }
}

impl JsonSchema for Library {
    fn schema_name() -> Cow<'static, str> {
        "Library".into()
    }

    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        LibraryEntries::json_schema(generator)
    }
}
