//! Adds a map's shapes, now in metres, to a document.
//!
//! Where they overlap, what the document has wins over footprints, footprints over lots, lots over blocks, and all of
//! these over what a town would build.

use frontage_generators::{
    Result,
    document::{Document, Geo},
    geometry::{Point, Polygon, Position},
    options::Options,
    town::{OpenCover, OpenSpace, StreetRank},
};
use serde_json::{Value, json};

use super::{
    ImportLayer, ImportOptions, blocks,
    building::{self, Planting, why_no_building},
    cover::LandCover,
    features::{Map, Shape},
    limits::{FARTHEST, nothing_to_build, too_much},
    lots,
    mending::set_polygon,
    open_land::OpenLand,
    pavements,
    polygon_index::{PolygonIndex, polygon_of},
    roads::Roads,
    scenery::Scenery,
    streets,
    tally::Tally,
    theming::Theming,
    town::{self, Invention},
    waters,
};

/// Metres: the radius of a town that gives none.
const USUAL_REACH: f64 = 250.0;
/// How many times its radius the irregular outline of a town may reach.
const IRREGULARITY: f64 = 1.3;
/// The share of the time that goes to the buildings.
const BUILDINGS: f64 = 0.7;

/// One import, once its map is in metres.
pub struct Job<'a> {
    pub map: &'a Map,
    pub open: &'a OpenLand,
    pub theming: &'a Theming<'a>,
    pub options: &'a ImportOptions,
    /// The document that is added to, as it was read.
    pub earlier: &'a Document,
    pub geo: &'a Geo,
    pub on_progress: &'a dyn Fn(f64),
}

impl Job<'_> {
    pub fn shapes_of(&self, layers: &[ImportLayer]) -> Vec<&Shape> {
        self.map.shapes.iter().filter(|shape| shape.layer.is_some_and(|layer| layers.contains(&layer))).collect()
    }

    pub fn add_entries(&self, document: &mut Value, tally: &mut Tally) -> Result<()> {
        let Self { map, open, earlier, options, .. } = *self;
        let (mut roads, mut built) = (Roads::new(map.shapes.len()), PolygonIndex::new(map.shapes.len()));
        add_existing(earlier, &mut roads, &mut built);
        let has_water = options.wants(ImportLayer::Water);
        let wet = open.covered_by(|cover| has_water && cover == LandCover::Water);
        let had_footprints = earlier.geo.is_some() && earlier.buildings.iter().any(|it| it.footprint.is_some());
        // A town that is invented, or given a theme, is paved as its theme says.
        let is_as_mapped =
            self.theming.is_free() && (had_footprints || !self.shapes_of(&[ImportLayer::Buildings]).is_empty());
        let lines = self.shapes_of(&[ImportLayer::Streets, ImportLayer::Paths]);
        let streets = streets::entries(&lines, &wet, is_as_mapped, &mut roads, tally);
        let on_progress = |share: f64| (self.on_progress)(BUILDINGS * share);
        let buildings = building::read(self, &roads, &mut built, tally, &on_progress);

        // A surveyed lot may well lie in a park or by a motorway, but not in a river.
        let barred =
            open.covered_by(|cover| matches!(cover, LandCover::Water | LandCover::Railway | LandCover::Square));
        let mut pending = lots::blocks(&self.shapes_of(&[ImportLayer::Lots]), &barred, self.theming, tally);
        pending.extend(blocks::undivided(&self.shapes_of(&[ImportLayer::Blocks]), &roads, &barred, tally));
        let mut blocks = blocks::entries(pending, &mut built, tally);
        blocks.iter_mut().for_each(|block| self.theming.give_to_block(block));
        // A cellar or a ruin is rightly read as nothing to build, so only other features make that an error.
        let is_empty = streets.is_empty() && blocks.is_empty() && buildings.entries.is_empty();
        if is_empty && map.shapes.iter().any(is_meant_to_build) {
            return Err(nothing_to_build(tally));
        }
        let has_footprints = had_footprints || !buildings.entries.is_empty();
        let invention = match options.invent_houses {
            Some(true) => Invention::Asked,
            Some(false) => Invention::Refused,
            None if !buildings.entries.is_empty() || had_footprints && !streets.is_empty() => Invention::Needless,
            None => Invention::UnlessComplete,
        };

        let is_drawn = options.wants(ImportLayer::Scenery);
        let scenery = Scenery::of(map, is_drawn, tally);
        let mut spaces = open.entries(is_drawn, has_footprints);
        let is_paved = is_drawn && !streets.is_empty() && invention != Invention::Asked;
        let paved = if is_paved { buildings.paved } else { Vec::new() };
        spaces.extend(paved.iter().map(|land| {
            let mut space = json!({ "cover": OpenCover::Paving });
            set_polygon(&mut space, "outline", land);
            space
        }));
        let theme = self.theming.of_town(buildings.theme, if had_footprints { &earlier.buildings } else { &[] });
        let mut entries = buildings.entries;
        building::name_styles(document, &mut entries);
        town::append(document, "blocks", blocks);
        town::append(document, "buildings", entries);
        town::add_streets(document, streets, tally);
        if !scenery.is_empty() || spaces.iter().any(|space| !space["cover"].is_null()) {
            town::add_bare(document, &built);
        }
        town::give_theme(document, earlier, theme);
        town::add_open_land(document, &spaces, tally);
        let trunks = scenery.trunks();
        town::mapped(document).into_iter().for_each(|town| scenery.add_to(town, tally));
        if has_water {
            waters::add(document, open, &built, &roads, tally);
        }
        let invented = town::make_way(document, &built, invention, tally);
        if has_footprints && invention != Invention::Asked {
            town::enclose(document, &built, map);
            if !map.is_invented() {
                pavements::fit(document, &built, &earlier.library);
                if is_as_mapped {
                    pavements::complete_surfaces(document);
                }
            }
        }
        invented.map_err(too_much)?.into_iter().for_each(|block| built.add(block));
        // Parts of one feature are entries of their own, so a list may still be too long.
        let read = Document::read(document.clone()).and_then(|read| read.check().map(|()| read)).map_err(too_much)?;
        if let Some(Value::Array(entries)) = document.get_mut("buildings") {
            let planting = Planting { roads: &roads, built: &built, open: &self.treeless(paved), trunks: &trunks };
            planting.plant(entries, &read.buildings, earlier.buildings.len());
        }
        Ok(())
    }

    /// The open land of the map and of the document.
    fn treeless(&self, paved: Vec<Polygon>) -> PolygonIndex {
        let mut open = self.open.covered_by(|_| true);
        paved.into_iter().for_each(|land| open.add(land));
        let earlier = self.earlier.towns.iter().flat_map(|town| &town.open_spaces);
        let is_sound = |space: &&OpenSpace| is_near(&space.outline) && space.holes.iter().all(|hole| is_near(hole));
        earlier.filter(is_sound).for_each(|space| open.add(polygon_of(&space.outline, &space.holes)));
        open
    }
}

pub fn is_meant_to_build(shape: &Shape) -> bool {
    shape.layer != Some(ImportLayer::Buildings) || why_no_building(&shape.tags).is_none()
}

/// Points whose box holds a document's footprints and all that its towns may build, near its origin.
pub fn reach_of(document: &Document) -> Vec<Point> {
    let footprints = document.buildings.iter().filter_map(|building| building.footprint.as_ref()?.first());
    let mut points: Vec<Point> = footprints.map(|corner| corner.0).collect();
    for town in &document.towns {
        let streets = town.streets.iter().flat_map(|street| &street.path);
        points.extend(streets.chain(town.boundary.iter().flatten()).map(|position| position.0));
        if town.streets.is_empty() && town.boundary.is_none() || town.radius.is_some() {
            let reach = IRREGULARITY * town.radius.unwrap_or(USUAL_REACH);
            points.extend([town.anchor().0 - reach, town.anchor().0 + reach]);
        }
    }
    points.retain(|point| point.length() < FARTHEST);
    points
}

fn is_near(points: &[Position]) -> bool {
    !points.is_empty() && points.iter().all(|it| it.0.length() < FARTHEST)
}

/// Adds the streets and the built land that a document has near its origin.
fn add_existing(document: &Document, roads: &mut Roads, built: &mut PolygonIndex) {
    for street in document.towns.iter().flat_map(|town| &town.streets).filter(|it| it.level == 0 && is_near(&it.path)) {
        let path: Vec<_> = street.path.iter().map(|position| position.0).collect();
        roads.add(&path, street.rank.unwrap_or(StreetRank::Street), street.width, 0);
    }
    let blocks = document.blocks.iter().filter(|it| !it.hidden).map(|it| (&it.outline, &it.holes));
    let buildings = document.buildings.iter().filter(|it| !it.hidden);
    for (outer, holes) in blocks.chain(buildings.filter_map(|it| Some((it.footprint.as_ref()?, &it.holes)))) {
        if is_near(outer) && holes.iter().all(|hole| is_near(hole)) {
            built.add(polygon_of(outer, holes));
        }
    }
}
