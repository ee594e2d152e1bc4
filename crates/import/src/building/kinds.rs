//! Whether a footprint has a building on it, and of which kind.

use frontage_generators::plan::kinds;
use serde_json::Value;

use super::{
    CONCEDED, Facts,
    size::{HEIGHT_KEYS, STOREY_KEYS, storeys_in},
};
use crate::{
    tags::{Tags, in_words, is_among, mentions},
    tally::Tally,
    theming::{CRAMPED, Theming},
};

/// Square metres. Nobody lives on a smaller footprint unless its tags say so, nor in a suburb on one that is under the
/// second figure, stands free and has no address.
const SMALLEST_HOME: f64 = 15.0;
const LARGEST_GARAGE: f64 = 38.0;
/// Square metres up to which a building that says nothing is a house in a suburb, and one in a modern street.
const LARGEST_HOUSE: f64 = 330.0;
const LARGEST_ROW_HOUSE: f64 = 170.0;
/// Square metres. In a larger building, one shop says little of the whole.
const LARGEST_TENANTED: f64 = 500.0;

/// Keys whose value is the very word for what a building is.
const SORT_KEYS: &str = "building building_use type bldg_type building_type use usage bldg_usage function";
const SHEDS: &str = "shed garage garages outbuilding greenhouse glasshouse conservatory stable sty cowshed boathouse \
                     allotment_house beach_hut shelter pavilion toilets container guardhouse service transformer_tower \
                     storage_tank slurry_tank digester silo bunker";
const CANOPIES: &str = "roof canopy carport";
const RUINS: &str = "ruins ruin collapsed destroyed demolished razed proposed planned";
/// Words for a home of no particular kind, which is what a building without one becomes.
const HOMES: &str = "yes residential dwelling_house";
const HOUSES: &str = "house detached semidetached_house semi_detached farm";
const TENANTS: &str = "restaurant cafe pub bar fast_food bank pharmacy ice_cream";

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

/// Why a footprint has nothing standing on it, in the words of a tally, and the tag that says so.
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
        _ if tags.has(SORT_KEYS, RUINS) => ("ruined, demolished or planned building*", SORT_KEYS),
        _ if tags.has("ruins historic", "ruins") || tags.has("ruins", "yes") => {
            ("ruined, demolished or planned building*", "ruins historic")
        }
        _ => return None,
    };
    Some((reason, tags.quote(keys)))
}

pub fn is_canopy(tags: &Tags) -> bool {
    tags.has(SORT_KEYS, CANOPIES)
}

/// Whether a point is a business that has a front on the street.
pub fn is_tenant(tags: &Tags) -> bool {
    tags.is_on("shop") || tags.has("amenity", TENANTS) || tags.has("tourism", "hotel hostel")
}

/// The kind that its tags name, or those of its tenant.
pub fn tagged<'a>(facts: &Facts, theming: &Theming<'a>, tally: &mut Tally) -> Option<&'a str> {
    let Facts { tags, area, .. } = *facts;
    if let Some(kind) = theming.asked_kind(tags) {
        return Some(kind);
    }
    // The French cadastre marks its light outbuildings with `wall=no`.
    if tags.has("building", SHEDS) || tags.has("wall", "no") || is_canopy(tags) {
        return Some("shed");
    }
    let is_plain = || tags.get("building").is_none_or(|sort| is_among(sort, HOMES));
    let of_tenant = || {
        let tenant = facts.tenant.filter(|_| area < LARGEST_TENANTED && is_plain())?;
        by_use(tenant, area, theming, &mut Tally::default())
    };
    let kind = by_use(tags, area, theming, tally).or_else(of_tenant);
    let is_known = |sort: &str| {
        is_among(sort, HOMES)
            || is_among(sort, HOUSES)
            || KINDS.iter().any(|(words, _)| mentions(&in_words(sort), words))
    };
    if kind != Some("shed") && tags.get("building").is_some_and(|sort| !is_known(sort)) {
        tags.quote("building").iter().for_each(|tag| tally.ignore(tag));
    }
    kind
}

fn by_use(tags: &Tags, area: f64, theming: &Theming, tally: &mut Tally) -> Option<&'static str> {
    if let Some(kind) = theming.tagged_kind(tags, USE_KEYS, area) {
        return Some(kind);
    }
    let fits = |kind: &str| area >= CRAMPED * kinds::suited_area(kind).min;
    if tags.has("building", HOUSES) && !is_tenant(tags) {
        return Some(if fits("house") { "house" } else { "cottage" });
    }
    match tags.meaning(USE_KEYS, &KINDS).or(tags.is_on("shop").then_some("shop")) {
        None if tags.has(SORT_KEYS, SHEDS) => Some("shed"),
        Some(kind) if fits(kind) => Some(kind),
        Some("warehouse") => Some("shed"),
        Some("tenement") if fits("townhouse") => Some("townhouse"),
        Some(_) => {
            tally.change(CONCEDED);
            None
        }
        None => None,
    }
}

/// Gives a building whose tags name no kind the one that suits its size and its neighbours.
pub fn complete(entry: &mut Value, facts: &Facts, theming: &Theming) {
    let Facts { tags, area, character, .. } = *facts;
    let is_home = tags.is_on("building") && !tags.has("building", "yes");
    let storeys = storeys_in(entry);
    if entry["kind"].is_null() && area < SMALLEST_HOME && storeys.is_none_or(|it| it == 1.0) && !is_home {
        entry["kind"] = "shed".into();
    }
    let Some(character) = character else { return theming.dress(entry, area, is_home, facts.key) };
    let is_low = storeys.or(character.storeys.filter(|_| area < 4.0 * LARGEST_HOUSE)).is_none_or(|it| it < 2.5);
    let is_lodged_in = is_home || tags.mention("addr");
    let kind = match character.theme {
        _ if !entry["kind"].is_null() => return,
        "suburb" if area < LARGEST_GARAGE && !is_lodged_in && storeys.is_none_or(|it| it == 1.0) => "shed",
        "suburb" if area < LARGEST_HOUSE && storeys == Some(1.0) && area > 2.0 * LARGEST_GARAGE => "bungalow",
        "suburb" if area < LARGEST_HOUSE && storeys.is_none_or(|it| it < 4.0) => "house",
        "suburb" | "modern" if area < LARGEST_ROW_HOUSE => "townhouse",
        "suburb" | "modern" if is_low && !is_home && (area > LARGEST_HOUSE || storeys == Some(1.0)) => "warehouse",
        "modern" if character.is_attached && storeys.is_none_or(|it| it < 7.0) && area < 2.0 * LARGEST_HOUSE => {
            "tenement"
        }
        "suburb" | "modern" => "apartments",
        "mediterranean" => "villageHouse",
        // An old town's buildings are by default homes of their size.
        _ => return,
    };
    entry["kind"] = kind.into();
}
