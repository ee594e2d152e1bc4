//! Lots, footprints, paving, walls and water as one GeoJSON feature collection.

mod altitudes;
mod grid;

use frontage_generators::{
    Result, Warning,
    document::{Document, Selector},
    geometry::{Point, Position},
    options::Options,
    plan::{Detail, Planning},
    world::{Fidelity, World},
};
use geojson::{FeatureCollection, Geometry};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::json;
use smart_default::SmartDefault;
use tsify::Tsify;

use super::{
    Export,
    features::{Feature, MapLayer, features, outline, properties, water::waters, word},
    limit::BuildingLimit,
};
use grid::Grid;

/// Without rooms, and with them: some seconds of work.
const MOST_BUILDINGS: [usize; 2] = [100_000, 5000];

#[derive(Clone, Debug, SmartDefault, PartialEq, Serialize, Deserialize, JsonSchema, Tsify)]
#[serde(rename_all = "camelCase", deny_unknown_fields, default)]
#[schemars(title = "Map", description = "GeoJSON, for GIS")]
#[schemars(extend("extensions" = ["geojson"]))]
pub struct GeoJsonOptions {
    /// Just these entries or lots.
    #[schemars(length(max = 10_000))]
    pub only: Option<Vec<Selector>>,
    /// What to include. By default everything, with rooms at the detail `interior` only, and outlines on a map only.
    #[schemars(title = "Layers")]
    pub layers: Option<Vec<MapLayer>>,
    /// `interior` adds the rooms of every floor.
    #[default(Detail::Massing)]
    #[schemars(title = "Detail")]
    pub detail: Detail,
    /// On a terrain, gives each position its height as a third coordinate, which not every reader takes.
    #[schemars(title = "Heights in positions")]
    pub altitudes: bool,
    /// Subtracted from every position, unless the document has a `geo`.
    pub origin: Option<Position>,
}
frontage_generators::declare_options!(GeoJsonOptions);

/// `map.geojson`: RFC 7946 if the document's `geo` is a longitude and latitude, and otherwise in metres.
pub fn export_geo_json(document: &Document, options: &GeoJsonOptions) -> Result<Export> {
    document.check()?;
    options.check_limits()?;
    let mut export = Export::default();
    let wants = |layer: MapLayer| match &options.layers {
        Some(layers) => layers.contains(&layer),
        None if layer == MapLayer::Outlines => document.geo.is_some(),
        None => layer != MapLayer::Rooms || Fidelity::from(options.detail).is_furnished(),
    };
    let only = options.only.as_deref();
    let has_rooms = wants(MapLayer::Rooms);
    let mut limit = BuildingLimit::new(MOST_BUILDINGS[usize::from(has_rooms)], document, only)?;
    let expanded = document.expanded()?;
    let world = World::resolve(&expanded, expanded.selected(only)?, |entry, layout| limit.admit(entry, layout))?;
    let planning = if has_rooms { Planning::Rooms } else { Planning::Shell };
    let mut found = features(&world, planning, wants, &mut export.warnings)?;
    found.splice(..0, world.places.iter().filter_map(outline));
    if wants(MapLayer::Water) {
        found.extend(world.places.iter().flat_map(|place| waters(place, &expanded)));
    }
    found.retain(|feature| wants(feature.layer));
    if found.is_empty() {
        return Ok(export.finished());
    }

    let crs = document.geo.as_ref().and_then(|geo| geo.crs.as_deref());
    let grid = if document.geo.is_some() && crs.is_none() { Grid::Degrees } else { Grid::Projected };
    let project = |point: Point| match &document.geo {
        None => point - options.origin.unwrap_or_default().0,
        Some(geo) => geo.to_lon_lat(point),
    };
    let unproject = |place: Point| match &document.geo {
        None => place + options.origin.unwrap_or_default().0,
        Some(geo) => geo.to_local(place),
    };
    if document.geo.is_none() {
        let message = "the document has no `geo`, so coordinates are metres east and north, not degrees";
        export.warnings.push(Warning::new("notOnAMap", message));
    }
    let members = properties(&[
        ("attribution", document.credit.as_deref().into()),
        ("crs", crs.map(|name| json!({ "type": "name", "properties": { "name": name } })).into()),
    ]);
    let wanted = |feature: Feature| Feature { elevation: feature.elevation.filter(|_| options.altitudes), ..feature };
    let features = found.into_iter().filter_map(|it| placed(wanted(it), grid, &project, &unproject)).collect();
    let collection = FeatureCollection { bbox: None, features, foreign_members: Some(members) };
    export.add(
        "map.geojson",
        "application/geo+json",
        serde_json::to_vec(&collection).expect("features are plain data"),
    );
    Ok(export)
}

fn placed(
    feature: Feature,
    grid: Grid,
    project: &dyn Fn(Point) -> Point,
    unproject: &dyn Fn(Point) -> Point,
) -> Option<geojson::Feature> {
    let mut shape = grid.geometry(&feature.shape, project)?;
    if let Some(elevation) = &feature.elevation {
        altitudes::add(&mut shape, &|place| elevation.at(unproject(place)));
    }
    let geometry = Geometry::new(shape);
    let mut described = properties(&[("layer", word(feature.layer))]);
    described.extend(feature.properties);
    Some(geojson::Feature { geometry: Some(geometry), properties: Some(described), ..Default::default() })
}
