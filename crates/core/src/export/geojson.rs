//! Lots, footprints, paving and walls as one GeoJSON feature collection.

use geojson::{FeatureCollection, Geometry, GeometryValue};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::json;
use smart_default::SmartDefault;
use tsify::Tsify;

use super::{
    Export,
    features::{Feature, MapLayer, Shape, features, outline, properties, word},
    survey::survey,
};
use crate::{
    Result, Warning,
    document::{Document, Selector},
    geometry::{Point, Polygon, Position, snap},
    options::Options,
    plan::Detail,
};

/// Without rooms, and with them: some seconds of work.
const MOST_BUILDINGS: [usize; 2] = [100_000, 5000];
/// A step is 0.1 mm at most, like that of the grid that results lie on.
const STEPS_PER_DEGREE: f64 = 1e9;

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
    /// Subtracted from every position, unless the document has a `geo`.
    pub origin: Option<Position>,
}
crate::declare_options!(GeoJsonOptions);

/// `map.geojson`: RFC 7946 if the document's `geo` is a longitude and latitude, and otherwise in metres.
pub fn export_geo_json(document: &Document, options: &GeoJsonOptions) -> Result<Export> {
    document.check()?;
    options.check_limits()?;
    let mut export = Export::default();
    let wants = |layer: MapLayer| match &options.layers {
        Some(layers) => layers.contains(&layer),
        None if layer == MapLayer::Outlines => document.geo.is_some(),
        None => layer != MapLayer::Rooms || options.detail == Detail::Interior,
    };
    let unfolded = document.unfolded()?;
    let (entries, has_rooms) = (unfolded.selected(options.only.as_deref())?, wants(MapLayer::Rooms));
    let places = survey(entries, MOST_BUILDINGS[usize::from(has_rooms)], &mut export.warnings)?;
    let mut found =
        features(&places, if has_rooms { Detail::Exterior } else { Detail::Massing }, &mut export.warnings)?;
    found.splice(..0, places.iter().filter_map(outline));
    found.retain(|feature| wants(feature.layer));
    if found.is_empty() {
        return Ok(export.finished());
    }

    let crs = document.geo.as_ref().and_then(|geo| geo.crs.as_deref());
    let place = |point: Point| match &document.geo {
        None => snap(point - options.origin.unwrap_or_default().0),
        Some(geo) if crs.is_some() => snap(geo.to_lon_lat(point)),
        Some(geo) => (geo.to_lon_lat(point) * STEPS_PER_DEGREE).round() / STEPS_PER_DEGREE,
    };
    if document.geo.is_none() {
        let message = "the document has no `geo`, so coordinates are metres east and north, not degrees";
        export.warnings.push(Warning::new("notOnAMap", message));
    }
    let members = properties(&[
        ("attribution", document.credit.as_deref().into()),
        ("crs", crs.map(|name| json!({ "type": "name", "properties": { "name": name } })).into()),
    ]);
    let features = found.into_iter().map(|feature| placed(feature, &place)).collect();
    let collection = FeatureCollection { bbox: None, features, foreign_members: Some(members) };
    export.add(
        "map.geojson",
        "application/geo+json",
        serde_json::to_vec(&collection).expect("features are plain data"),
    );
    Ok(export)
}

fn placed(feature: Feature, place: &dyn Fn(Point) -> Point) -> geojson::Feature {
    let line = |points: &[Point]| points.iter().map(|&point| place(point).to_array().into()).collect::<Vec<_>>();
    let rings = |polygon: &Polygon| polygon.rings().map(|ring| line(&[ring, &ring[..1]].concat())).collect();
    let value = match &feature.shape {
        Shape::Line(points, _) => GeometryValue::LineString { coordinates: line(points) },
        Shape::Area(pieces) if pieces.len() == 1 => GeometryValue::Polygon { coordinates: rings(&pieces[0]) },
        Shape::Area(pieces) => GeometryValue::MultiPolygon { coordinates: pieces.iter().map(rings).collect() },
    };
    let mut described = properties(&[("layer", word(feature.layer))]);
    described.extend(feature.properties);
    geojson::Feature { geometry: Some(Geometry::new(value)), properties: Some(described), ..Default::default() }
}
