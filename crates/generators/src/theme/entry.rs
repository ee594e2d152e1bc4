//! The form of an entry in the table of themes.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use smart_default::SmartDefault;
use tsify::Tsify;

use super::{Arches, Countryside, GardenDesign, HouseSiting, Streetscape};
use crate::{
    Error, Result,
    names::{NameLists, Vocabulary},
    options::{Options, Range},
    plan::{
        BuildingInput, KindChoice, Library, RoofForm, StyleChoice,
        kinds::{self, Kind},
        styles,
    },
    random::Key,
};

/// Options that say where an input is or what it is called, which no theme can know.
const OWN_OPTIONS: &str = "outline holes edges lots edits kept basis houses street plot boundary center origin streets \
    squares openSpaces railways barriers trees districts zones takenOver seed theme terrain library id sourceId name \
    nameShare streetNames hidden extras";
/// Square metres of footprint above which the second of the fallbacks is used.
const LARGE_FOOTPRINT: f64 = 150.0;

/// A kind of place: what is built there, how it stands, and what lies between the houses.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema, Tsify)]
#[serde(rename_all = "camelCase", deny_unknown_fields, default)]
pub struct Theme {
    #[schemars(length(max = 100))]
    pub name: String,
    /// What a lot gets when no rule names a kind.
    #[schemars(length(max = 64))]
    pub kinds: Vec<KindShare>,
    /// What about one lot in forty gets instead, if it has room.
    #[schemars(length(max = 64))]
    pub landmarks: Vec<KindShare>,
    /// The kinds for a small footprint and for a large one that suit none of those.
    #[tsify(type = "readonly string[]")]
    pub fallbacks: [String; 2],
    /// A building whose kind has none of these styles takes one of them. A repeated one is likelier.
    #[schemars(length(max = 32))]
    pub styles: Vec<StyleChoice>,
    /// Whether what closes the gap between two houses has a flat roof.
    pub flat_infill: bool,
    /// How a house sits on its lot.
    pub siting: HouseSiting,
    /// What differs for a landmark, and for a building whose shape has wings.
    pub grand_siting: HouseSiting,
    /// What differs for single kinds.
    #[schemars(extend("maxProperties" = 64))]
    #[tsify(type = "Record<string, HouseSiting>")]
    pub sitings: BTreeMap<String, HouseSiting>,
    /// What a house leaves of its lot.
    pub garden: GardenDesign,
    /// What differs in that for single kinds.
    #[schemars(extend("maxProperties" = 64))]
    #[tsify(type = "Record<string, GardenDesign>")]
    pub gardens: BTreeMap<String, GardenDesign>,
    /// The houses of a row that brings none of its own.
    #[schemars(length(max = 64))]
    pub houses: Vec<HouseDesign>,
    /// Defaults for the options of a block.
    #[tsify(type = "Partial<BlockInput>")]
    pub block: Map<String, Value>,
    /// Defaults for the options of a row.
    #[tsify(type = "RowInput")]
    pub row: Map<String, Value>,
    /// Defaults for the options of a town.
    #[tsify(type = "TownInput")]
    pub town: Map<String, Value>,
    /// The districts of a town.
    #[schemars(extend("maxProperties" = 64))]
    #[tsify(type = "Record<string, District>")]
    pub districts: Map<String, Value>,
    /// The buildings that a town places itself.
    pub monuments: Monuments,
    /// Its paving, markings, lamps, trees, parked cars and squares.
    pub street: Streetscape,
    /// The country round a town, and the land of a terrain.
    pub land: Countryside,
    /// Over lanes, and in the gaps between houses.
    pub arches: Arches,
    /// Lists of words and patterns for invented names. Those that it leaves out are the old town's.
    #[schemars(extend("maxProperties" = 100))]
    #[tsify(type = "Record<string, readonly string[]>")]
    pub names: NameLists,
}
crate::declare_options!(Theme);

/// How often a kind is drawn, among those whose `footprintArea` suits the lot.
#[derive(Clone, Debug, PartialEq, SmartDefault, Serialize, Deserialize, JsonSchema, Tsify)]
#[serde(rename_all = "camelCase", deny_unknown_fields, default)]
pub struct KindShare {
    /// A built-in kind, or one of the library.
    #[schemars(length(max = 100))]
    pub kind: String,
    /// A weight.
    #[default = 1.0]
    #[schemars(range(min = 0, max = 1000))]
    pub chance: f64,
    /// Its weight on a street corner. By default the same.
    #[schemars(range(min = 0, max = 1000))]
    #[tsify(type = "number | null")]
    pub corner_chance: Option<f64>,
    /// A factor on its weight where the footprint is under 70 m².
    #[default = 1.0]
    #[schemars(range(min = 0, max = 1000))]
    pub small_factor: f64,
    /// Across the circle that its footprint must hold.
    #[schemars(range(min = 0, max = 100), extend("unit" = "m"))]
    pub least_width: f64,
    /// One is drawn for a building whose size nothing else sets.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[schemars(length(max = 16))]
    pub variants: Vec<KindVariant>,
}

/// One way to build a kind of the mix, such as a tower on a podium.
#[derive(Clone, Debug, PartialEq, SmartDefault, Serialize, Deserialize, JsonSchema, Tsify)]
#[serde(rename_all = "camelCase", deny_unknown_fields, default)]
pub struct KindVariant {
    /// A weight.
    #[default = 1.0]
    #[schemars(range(min = 0, max = 1000))]
    pub chance: f64,
    /// Across the circle that its footprint must hold.
    #[schemars(range(min = 0, max = 100), extend("unit" = "m"))]
    pub least_width: f64,
    /// By default those of the kind.
    #[schemars(extend("minimum" = 1, "maximum" = 60))]
    #[tsify(type = "Range | null")]
    pub storeys: Option<Range>,
    /// The storeys of a wider base, on which the rest stands as a tower.
    #[schemars(range(min = 0, max = 59))]
    #[tsify(type = "number | null")]
    pub podium: Option<u32>,
    /// How far the top storey stands back from the street.
    #[schemars(range(min = 0, max = 30), extend("unit" = "m"))]
    #[tsify(type = "number | null")]
    pub set_back: Option<f64>,
}

/// One house of a row.
#[derive(Clone, Debug, PartialEq, SmartDefault, Serialize, Deserialize, JsonSchema, Tsify)]
#[serde(rename_all = "camelCase", deny_unknown_fields, default)]
pub struct HouseDesign {
    /// A row's result gives it as the house's `model`.
    #[schemars(length(max = 100))]
    pub name: String,
    /// A built-in kind, or one of the library.
    #[schemars(length(max = 100))]
    pub kind: String,
    /// Each is 3 m high.
    #[default = 2]
    #[schemars(range(min = 1, max = 60))]
    pub storeys: u32,
    /// `[width, depth]`. Where infill joins the houses, their depths should differ little.
    #[default([8.0, 9.5])]
    #[schemars(inner(range(min = 4, max = 100)))]
    #[tsify(type = "readonly number[]")]
    pub size: [f64; 2],
    #[default(RoofForm::Gable)]
    pub roof: RoofForm,
    /// The rise of its roof over half its depth.
    #[default = 1.0]
    #[schemars(range(min = 0, max = 2))]
    pub slope: f64,
    /// A weight.
    #[default = 1.0]
    #[schemars(range(min = 0, max = 1000))]
    pub chance: f64,
}

/// Each is named for what it is in an old town. A town does without one that is null.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema, Tsify)]
#[serde(deny_unknown_fields, default)]
pub struct Monuments {
    /// On the market of a large town.
    #[tsify(type = "Monument | null")]
    pub minster: Option<Monument>,
    /// On the market of a smaller town, and on every other lesser square.
    #[tsify(type = "Monument | null")]
    pub temple: Option<Monument>,
    /// Where a temple has no room.
    #[tsify(type = "Monument | null")]
    pub chapel: Option<Monument>,
    /// Near the edge of a town, or on its highest ground.
    #[tsify(type = "Monument | null")]
    pub keep: Option<Monument>,
    /// Between a street and the river.
    #[tsify(type = "BuildingInput | null")]
    pub mill: Option<Map<String, Value>>,
    /// On an ordinary lot by the market.
    #[tsify(type = "BuildingInput | null")]
    pub hall: Option<Map<String, Value>>,
    /// On an ordinary lot by each entrance, or by the green of a village.
    #[tsify(type = "BuildingInput | null")]
    pub inn: Option<Map<String, Value>>,
}

/// A building that stands free, in grounds that are cut from a block.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema, Tsify)]
#[serde(deny_unknown_fields)]
pub struct Monument {
    /// Along its front.
    #[schemars(extend("minimum" = 4, "maximum" = 100, "unit" = "m"))]
    pub width: Range,
    /// Behind its front.
    #[schemars(extend("minimum" = 4, "maximum" = 100, "unit" = "m"))]
    pub depth: Range,
    #[tsify(type = "BuildingInput")]
    pub building: Map<String, Value>,
}

impl Theme {
    pub(crate) fn is_landmark(&self, kind: &str) -> bool {
        self.landmarks.iter().any(|share| share.kind == kind)
    }

    /// `has_wings` is for a building that is asked to have a shape with wings.
    pub(crate) fn siting_of(&self, kind: Option<&str>, has_wings: bool) -> &HouseSiting {
        let is_grand = has_wings || kind.is_some_and(|kind| self.is_landmark(kind));
        let own = kind.and_then(|kind| self.sitings.get(kind));
        own.unwrap_or(if is_grand { &self.grand_siting } else { &self.siting })
    }

    pub(crate) fn garden_of(&self, kind: Option<&str>) -> &GardenDesign {
        kind.and_then(|kind| self.gardens.get(kind)).unwrap_or(&self.garden)
    }

    pub(crate) fn fallback(&self, footprint_area: f64) -> &str {
        &self.fallbacks[usize::from(footprint_area > LARGE_FOOTPRINT)]
    }

    /// Whether it has a kind among its own.
    #[doc(hidden)]
    pub fn builds(&self, kind: &str) -> bool {
        let is_named = |building: &Map<String, Value>| building.get("kind").is_some_and(|named| named == kind);
        let rules = self.districts.values().filter_map(|district| district["block"]["buildingRules"].as_array());
        self.kinds.iter().chain(&self.landmarks).any(|share| share.kind == kind)
            || self.monuments.buildings().any(|(_, building)| is_named(building))
            || rules.flatten().filter_map(Value::as_object).any(is_named)
    }

    /// An everyday kind, among those that `suits` accepts, for a footprint of which only the square metres are known.
    #[doc(hidden)]
    pub fn kind_for(&self, area: f64, key: Key, library: &Library, suits: impl Fn(&Kind) -> bool) -> &str {
        let is_open =
            |share: &KindShare| share.suits_area(area, library) && library.kind(&share.kind).is_some_and(&suits);
        let chance = |share: &KindShare| if is_open(share) { share.chance } else { 0.0 };
        key.with("mix").stream().weighted(&self.kinds, chance).map_or(self.fallback(area), |share| &share.kind)
    }

    /// The style for a building of a kind that belongs to another theme. None if the kind's own will do.
    #[doc(hidden)]
    pub fn style_for(&self, kind: &KindChoice, key: Key, library: &Library) -> Option<StyleChoice> {
        if self.styles.is_empty() {
            return None;
        }
        let is_at_home = kinds::resolve(kind, library).ok()?.styles.iter().any(|style| self.styles.contains(style));
        key.with("theme style").stream().pick(&self.styles).filter(|_| !is_at_home).cloned()
    }

    /// The options of blocks, rows and towns, and the districts, are checked by those that use them.
    pub(super) fn check_sense(&self, library: &Library) -> Result<()> {
        let check_kind =
            |name: &str, path: String| kinds::check(&name.into(), library).map_err(|error| Error { path, ..error });
        for (field, shares) in [("kinds", &self.kinds), ("landmarks", &self.landmarks)] {
            for (index, share) in shares.iter().enumerate() {
                check_kind(&share.kind, format!("{field}[{index}].kind"))?;
            }
        }
        for (index, kind) in self.fallbacks.iter().enumerate() {
            check_kind(kind, format!("fallbacks[{index}]"))?;
        }
        for kind in self.sitings.keys() {
            check_kind(kind, format!("sitings.{kind}"))?;
        }
        self.garden.check(library).map_err(|error| error.within("garden"))?;
        for (kind, garden) in &self.gardens {
            check_kind(kind, format!("gardens.{kind}"))?;
            garden.check(library).map_err(|error| error.within(&format!("gardens.{kind}")))?;
        }
        for (index, house) in self.houses.iter().enumerate() {
            check_kind(&house.kind, format!("houses[{index}].kind"))?;
        }
        if !self.houses.iter().any(|house| house.chance > 0.0) {
            return Err(Error::invalid("houses", "needs at least one house with a chance above 0"));
        }
        for (index, style) in self.styles.iter().enumerate() {
            styles::check(style, library).map_err(|error| error.within(&format!("styles[{index}]")))?;
        }
        for (field, defaults) in [("block", &self.block), ("row", &self.row), ("town", &self.town)] {
            if let Some(option) = OWN_OPTIONS.split_whitespace().find(|&option| defaults.contains_key(option)) {
                return Err(Error::invalid(format!("{field}.{option}"), "is not a theme's to give; leave it out"));
            }
        }
        Vocabulary::check(&self.names).map_err(|error| error.within("names"))?;
        self.street.check(library).map_err(|error| error.within("street"))?;
        self.monuments.check(library).map_err(|error| error.within("monuments"))
    }
}

impl KindShare {
    pub(crate) fn suits_area(&self, area: f64, library: &Library) -> bool {
        library.kind(&self.kind).is_some_and(|kind| (kind.footprint_area.min..=kind.footprint_area.max).contains(&area))
    }
}

impl Monuments {
    /// The options of each that there is, with their path.
    fn buildings(&self) -> impl Iterator<Item = (String, &Map<String, Value>)> {
        let Self { minster, temple, chapel, keep, mill, hall, inn } = self;
        let standing_free = [("minster", minster), ("temple", temple), ("chapel", chapel), ("keep", keep)];
        let standing_free =
            standing_free.map(|(name, it)| (format!("{name}.building"), it.as_ref().map(|it| &it.building)));
        let on_lots = [("mill", mill), ("hall", hall), ("inn", inn)].map(|(name, it)| (name.to_owned(), it.as_ref()));
        standing_free.into_iter().chain(on_lots).filter_map(|(path, options)| Some((path, options?)))
    }

    fn check(&self, library: &Library) -> Result<()> {
        for (path, options) in self.buildings() {
            let check = |building: BuildingInput| {
                building.check_limits()?;
                building.style.iter().try_for_each(|style| styles::check(style, library))?;
                kinds::check(building.kind.as_ref().ok_or_else(|| Error::invalid("kind", "is required"))?, library)
            };
            BuildingInput::read(options.clone().into()).and_then(check).map_err(|error| error.within(&path))?;
        }
        Ok(())
    }
}
