//! What a footprint's tags say of its building: whether there is one, and its kind, storeys, roof and name.

use frontage_generators::plan::kinds;
use serde_json::{Value, json};

use super::{
    tags::{Tags, in_words, is_among, mentions},
    tally::Tally,
    theming::{CRAMPED, Theming},
};

/// Square metres on all floors, and storeys: within what a building may have.
const MOST_FLOOR: f64 = 59_900.0;
const MOST_STOREYS: f64 = 60.0;
/// Metres of a measured height that go to each storey, and to the roof.
const STOREY: f64 = 3.0;
const ROOF: f64 = 1.5;

const STOREY_KEYS: &str = "building_levels storeys stories levels floors max_floors num_floors numfloors num_stories \
                           nb_etages nombre_d_etages bouwlagen geschosse";
const HEIGHT_KEYS: &str =
    "height building_height bldg_height heightroof height_roof measured_height height_ft hauteur hoogte";
/// Keys whose value is the very word for what a building is.
const SORT_KEYS: &str = "building building_use type bldg_type building_type use usage bldg_usage function";
const SHEDS: &str = "shed garage garages outbuilding greenhouse glasshouse conservatory stable sty cowshed boathouse \
                     allotment_house beach_hut shelter pavilion toilets container guardhouse service transformer_tower \
                     storage_tank slurry_tank digester silo bunker";
const CANOPIES: &str = "roof canopy carport bridge";
const RUINS: &str = "ruins ruin collapsed destroyed demolished razed proposed planned";
/// Words for a home of no particular kind, which is what a building without one becomes.
const HOMES: &str = "yes house residential detached dwelling_house";

const USE_KEYS: &str = "building amenity shop tourism historic kind use usage type function";
const KINDS: [(&str, &str); 14] = [
    ("temple church chapel cathedral mosque synagogue shrine worship religious", "temple"),
    ("keep castle fort", "keep"),
    ("barracks military police", "barracks"),
    ("bank", "bank"),
    ("bakery", "bakery"),
    ("smithy blacksmith forge workshop", "smithy"),
    ("inn hotel hostel pub bar restaurant guest_house", "inn"),
    ("guildhall townhall civic public government school college university academic library museum", "guildhall"),
    ("shop retail commercial supermarket kiosk cafe pharmacy", "shop"),
    ("warehouse industrial factory barn farm_auxiliary agricultural hangar storage parking", "warehouse"),
    ("manor palace villa mansion", "manor"),
    ("tenement apartments apartment flats dormitory", "tenement"),
    ("cottage bungalow cabin hut", "cottage"),
    ("townhouse terrace semidetached", "townhouse"),
];
const ROOFS: [(&str, &str); 3] = [("flat", "flat"), ("hip hipped pyramidal mansard", "hip"), ("gable gabled", "gable")];
/// Square metres. A pitched roof over a larger shed would rise as high as a house.
const LARGEST_PITCHED_SHED: f64 = 40.0;

/// How the tags of one import are understood.
#[derive(Clone, Copy)]
pub struct Reading<'a> {
    /// In metres, of lengths that name none.
    pub unit: f64,
    pub theming: &'a Theming<'a>,
}

/// Why a footprint has no building with walls on it, in the words of a tally, and the tag that says so.
pub fn why_no_building(tags: &Tags) -> Option<(&'static str, Option<String>)> {
    let rises = || tags.number(STOREY_KEYS).is_some_and(|storeys| storeys > 0.0) || tags.get(HEIGHT_KEYS).is_some();
    // Flats may well stand on an underground car park.
    let is_only_parking =
        || !rises() && (!tags.is_on("building") || tags.has("building", "yes parking garage garages"));
    let is_sunk = || tags.number("layer").is_some_and(|layer| layer < 0.0);
    let underground = "underground building*";
    let (reason, keys) = match () {
        _ if tags.has("location", "underground") => (underground, "location"),
        _ if tags.is_on("is_underground") => (underground, "is_underground"),
        _ if tags.has("building", "cellar basement underground") => (underground, "building"),
        _ if tags.has("parking", "underground") && is_only_parking() => (underground, "parking"),
        _ if tags.has("amenity building", "parking") && is_sunk() && is_only_parking() => (underground, "layer"),
        // Other registers write 0 where the number is not known.
        _ if tags.has("building_levels", "0") && !rises() => (underground, "building_levels"),
        _ if tags.has(SORT_KEYS, CANOPIES) => ("roof* without walls", SORT_KEYS),
        _ if tags.has(SORT_KEYS, RUINS) => ("ruined, demolished or planned building*", SORT_KEYS),
        _ if tags.has("ruins historic", "ruins") || tags.has("ruins", "yes") => {
            ("ruined, demolished or planned building*", "ruins historic")
        }
        _ => return None,
    };
    Some((reason, tags.quote(keys)))
}

/// The options of a building on this many square metres.
pub fn building_options(tags: &Tags, area: f64, reading: Reading, tally: &mut Tally) -> Value {
    let mut entry = json!({});
    if let Some(name) = tags.name() {
        entry["name"] = name.into();
    }
    let kind = kind(tags, area, reading.theming, tally);
    if let Some(kind) = kind {
        entry["kind"] = kind.into();
    }
    if let Some(storeys) = storeys(tags, kind, reading.unit) {
        let most = (MOST_FLOOR / area).floor().clamp(1.0, MOST_STOREYS);
        if storeys > most {
            tally.change("building* of over 60 storeys or 60,000 m² of floor, to that limit");
        }
        entry["storeys"] = (storeys.min(most) as u32).into();
    }
    let is_wide_shed = kind == Some("shed") && area > LARGEST_PITCHED_SHED;
    if let Some(roof) = tags.meaning("roof roof_shape", &ROOFS).or(is_wide_shed.then_some("flat")) {
        entry["roof"] = roof.into();
    }
    entry
}

fn kind(tags: &Tags, area: f64, theming: &Theming, tally: &mut Tally) -> Option<&'static str> {
    // The French cadastre marks its light outbuildings with `wall=no`.
    if tags.has("building", SHEDS) || tags.has("wall", "no") {
        return Some("shed");
    }
    if let Some(kind) = theming.tagged_kind(tags, USE_KEYS, area) {
        return Some(kind);
    }
    let tagged = tags.meaning(USE_KEYS, &KINDS).or(tags.is_on("shop").then_some("shop"));
    let kind = match tagged {
        None if tags.has(SORT_KEYS, SHEDS) => Some("shed"),
        Some(kind) if area >= CRAMPED * kinds::suited_area(kind).min => Some(kind),
        Some("warehouse") => Some("shed"),
        Some(_) => {
            tally.change("building* too small for the tagged kind or storeys, to what fits");
            None
        }
        None => None,
    };
    let is_known =
        |sort: &str| is_among(sort, HOMES) || KINDS.iter().any(|(words, _)| mentions(&in_words(sort), words));
    if kind != Some("shed") && tags.get("building").is_some_and(|sort| !is_known(sort)) {
        tags.quote("building").iter().for_each(|tag| tally.ignore(tag));
    }
    kind
}

fn storeys(tags: &Tags, kind: Option<&str>, unit: f64) -> Option<f64> {
    let measured = || {
        // The height of a church is that of its spire.
        let height =
            (!matches!(kind, Some("temple" | "church" | "bellTower"))).then(|| tags.length(HEIGHT_KEYS, unit))??;
        let roof_height = tags.length("roof_height", unit).filter(|&roof| roof < height).unwrap_or(ROOF);
        Some((height - roof_height) / STOREY)
    };
    tags.number(STOREY_KEYS).filter(|&count| count >= 1.0).or_else(measured).map(|count| count.round().max(1.0))
}
