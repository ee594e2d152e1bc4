//! Footprints as buildings: what their tags and their neighbours say of them, given up where a footprint cannot hold it.
//!
//! ```text
//! footprints ─► character ─► kind ─► size and roof ─► style ─► parts and passages ─► a plan that holds
//! ```

mod character;
mod footprints;
mod fronts;
mod kinds;
mod parts;
mod passages;
mod points;
mod size;
mod style;
mod trees;

use frontage_generators::{
    Result,
    geometry::{Polygon, Segment, boolean, direction, ring},
    options::Options,
    plan::{
        BuildingInput, Library,
        shell::{Shell, plan_any_shell},
    },
    random::Key,
};
use serde_json::{Value, json};

use crate::{
    entries::Job,
    layers,
    mending::{line_json, set_polygon},
    polygon_index::PolygonIndex,
    roads::Roads,
    tags::Tags,
    tally::Tally,
    theming::Theming,
};
use character::{Character, Survey};
use footprints::MappedFootprint;
use fronts::Neighbourhood;
pub use kinds::why_no_building;
use passages::Passages;
use points::Points;
pub use points::is_telling_point;
use size::Size;
pub use style::name_styles;
pub use trees::Planting;

/// Metres across a circle. A plain footprint that holds one has room for any stair, and need not be tried.
const ROOMY: f64 = 7.5;
/// Metres round each house of a packed quarter that are paved, and square metres of the smallest green between them.
const PAVED_ROUND: f64 = 7.0;
const SMALLEST_GREEN: f64 = 120.0;
/// Square metres. A generated building this large would get light wells, which a map would show if they were there.
const LARGEST_WITH_WELLS: f64 = 800.0;
/// Buildings from one report of progress to the next.
const REPORT_EVERY: usize = 100;
const CONCEDED: &str = "building* too small for the tagged kind or storeys, to what fits";

pub struct Buildings {
    pub entries: Vec<Value>,
    /// The theme that most of the built land has.
    pub theme: Option<&'static str>,
    /// The land between the houses of packed quarters.
    pub paved: Vec<Polygon>,
}

/// What is known of one footprint.
struct Facts<'a> {
    tags: &'a Tags,
    /// Those of a shop or a bar that is mapped as a point inside it.
    tenant: Option<&'a Tags>,
    area: f64,
    key: Key,
    /// There is none on a lot, or where the caller chose the theme.
    character: Option<Character>,
}

/// The options of the building on a lot.
pub fn options_on_lot(tags: &Tags, area: f64, theming: &Theming, tally: &mut Tally) -> Value {
    let facts = Facts { tags, tenant: None, area, key: Key(0), character: None };
    let mut entry = described(&facts, theming, tally);
    style::write_tagged(&mut entry, &facts, theming);
    tags.identify(&mut entry);
    entry
}

/// Adds their land to that which is `built` on.
pub fn read(
    job: &Job,
    roads: &Roads,
    built: &mut PolygonIndex,
    tally: &mut Tally,
    on_progress: &dyn Fn(f64),
) -> Buildings {
    let footprints = footprints::of(job, built, tally);
    let standing = footprints.iter().map(|it| (&it.polygon, it.has_walls()));
    let around = Neighbourhood::new(standing.collect(), roads);
    let walls: Vec<_> = (0..footprints.len()).map(|index| around.walls(index)).collect();
    let survey = Survey::of(&footprints, |index| !walls[index].party.is_empty(), job.geo);
    let passages = Passages::of(job);
    let mut points = Points::of(&job.map.points);

    let mut entries = Vec::new();
    let mut shares = character::Shares::default();
    let mut paved = Vec::new();
    let untagged = Tags::default();
    for (index, (footprint, mut walls)) in footprints.iter().zip(walls).enumerate() {
        if index % REPORT_EVERY == 0 {
            on_progress(index as f64 / footprints.len() as f64);
        }
        let MappedFootprint { shape, polygon, .. } = footprint;
        let facts = Facts {
            tags: if footprint.is_annex { &untagged } else { &shape.tags },
            tenant: points.tenant_in(polygon),
            area: polygon.area(),
            key: Key(shape.index as u64),
            character: job.theming.is_free().then(|| survey.character_of(index)),
        };
        let theming = facts.character.map_or(job.theming.clone(), |it| job.theming.local(it.theme));
        facts.character.iter().for_each(|character| shares.add(character, facts.area));
        if facts.character.is_some_and(|character| character.is_packed) {
            paved.push(surroundings(polygon));
        }
        let mut entry = described(&facts, &theming, tally);
        kinds::complete(&mut entry, &facts, &theming);
        size::complete(&mut entry, &facts, &theming);
        style::write(&mut entry, &facts, &theming);

        entry["seed"] = shape.index.into();
        entry["sourceId"] = format!("features[{}]", shape.index).into();
        shape.tags.identify(&mut entry);
        set_polygon(&mut entry, "footprint", polygon);
        let entrances = points.entrances_on(&walls.free);
        walls.face(&entrances);
        if !entrances.is_empty() {
            entry["entrances"] = line_json(&entrances);
        }
        let lines = |walls: &[Segment]| walls.iter().map(|wall| line_json(&[wall.a, wall.b])).collect::<Value>();
        if !walls.front.is_empty() {
            entry["front"] = lines(&walls.front);
        }
        // An empty list keeps a scene from taking a canopy for a neighbour's wall.
        if !walls.party.is_empty() || walls.is_by_canopy {
            entry["partyWalls"] = lines(&walls.party);
        }
        match shaped(entry, footprint, &passages, theming.library(), tally) {
            Some(mut entry) => {
                facts.character.and_then(|it| it.covering).into_iter().for_each(|it| style::cover(&mut entry, it));
                entries.push(entry);
            }
            None => tally.skip("footprint* too thin for walls"),
        }
    }
    points.unused().for_each(|shape| layers::skip_point(shape, tally));
    footprints.into_iter().for_each(|footprint| built.add(footprint.polygon));
    let paved = boolean::union_of_crowd(&paved).into_iter().map(|land| tidied(&land)).collect();
    Buildings { entries, theme: shares.greatest(), paved }
}

/// The land within a few metres of a footprint's hull.
fn surroundings(footprint: &Polygon) -> Polygon {
    let corners = ring::convex_hull(footprint.outer.clone()).into_iter();
    let round =
        corners.flat_map(|corner| (0..8).map(move |step| corner + direction(45.0 * f64::from(step)) * PAVED_ROUND));
    ring::convex_hull(round.collect()).into()
}

/// Without the small bends and the scraps of grass that the hulls leave.
fn tidied(land: &Polygon) -> Polygon {
    let plain = |corners: &Vec<_>| ring::without_straight_points(corners, PAVED_ROUND / 10.0);
    let greens = land.holes.iter().filter(|hole| ring::signed_area(hole).abs() > SMALLEST_GREEN);
    Polygon::new(plain(&land.outer), greens.map(plain).collect())
}

/// What the tags say outright: its name, its kind, its size and its roof.
fn described(facts: &Facts, theming: &Theming, tally: &mut Tally) -> Value {
    let mut entry = json!({});
    if let Some(name) = facts.tags.name() {
        entry["name"] = name.into();
    }
    if let Some(kind) = kinds::tagged(facts, theming, tally) {
        entry["kind"] = kind.into();
    }
    Size::of(facts.tags).write(&mut entry, facts.area, tally);
    entry
}

/// Gives it its parts and its passages, as far as they can be built.
fn shaped(
    mut entry: Value,
    footprint: &MappedFootprint,
    passages: &Passages,
    library: &Library,
    tally: &mut Tally,
) -> Option<Value> {
    if kinds::is_canopy(&footprint.shape.tags) {
        size::write_canopy(&mut entry, &footprint.shape.tags, footprint.polygon.area());
        return shell_of(&entry, library).ok().map(|_| entry);
    }
    let stacked = parts::stack(&entry, footprint, library, tally);
    let mut entry = stacked.or_else(|| plannable(entry, &footprint.polygon, library, tally))?;
    let kind = library.kind(entry["kind"].as_str().unwrap_or("tenement"));
    let gets_wells = kind.is_some_and(|kind| kind.core.is_none() && kind.wants_daylight());
    if gets_wells && entry["masses"].is_null() && footprint.polygon.area() > LARGEST_WITH_WELLS {
        entry["masses"] = json!([{}]);
    }
    Some(passages.cut(&entry, &footprint.polygon, library, tally).unwrap_or(entry))
}

/// It has a `misfit` if it can be drawn, but not entered.
fn shell_of(entry: &Value, library: &Library) -> Result<Shell> {
    let input = BuildingInput::read(entry.clone())?;
    input.check_limits()?;
    plan_any_shell(&BuildingInput { library: library.clone(), ..input })
}

/// Gives up the storeys, then the kind, until the building can be entered. One that never can is kept as a shed.
fn plannable(mut entry: Value, polygon: &Polygon, library: &Library, tally: &mut Tally) -> Option<Value> {
    if polygon.holes.is_empty() && polygon.holds_circle(ROOMY) {
        return Some(entry);
    }
    let mut has_conceded = false;
    while let Some(misfit) = shell_of(&entry, library).map_or_else(Some, |shell| shell.misfit) {
        let options = entry.as_object_mut()?;
        if misfit.path == "storeys" && options.shift_remove("storeys").is_some() {
            has_conceded = true;
        } else if options.insert("kind".into(), "shed".into()).is_some_and(|kind| kind == "shed") {
            tally.change("footprint* too small for a room, to a shed that cannot be entered");
            entry["detail"] = "massing".into();
            return shell_of(&entry, library).ok().map(|_| entry);
        }
    }
    if has_conceded {
        tally.change(CONCEDED);
    }
    Some(entry)
}
