//! The world as shapes on the ground, each with its properties. Every format names a property as it is named here.

mod buildings;
mod elevation;
mod ground;
mod outlines;
mod town;
pub mod water;

use frontage_generators::{
    Result, Warning,
    geometry::{Point, Point3, Polygon},
    plan::Planning,
    world::{Place, World},
};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use tsify::Tsify;

pub use buildings::{building_properties, room_properties};
pub use elevation::Elevation;
pub use outlines::outline;

pub type Properties = Map<String, Value>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum MapLayer {
    Land,
    Paving,
    Streets,
    Squares,
    Sidewalks,
    Lots,
    Buildings,
    Infill,
    Walls,
    Rooms,
    Outlines,
    Water,
    Bridges,
    OpenSpaces,
    Railways,
}

pub struct Feature {
    pub layer: MapLayer,
    pub shape: Shape,
    pub properties: Properties,
    /// The faces of a building's roof.
    pub roof: Vec<Vec<Point3>>,
    /// None on flat ground.
    pub elevation: Option<Elevation>,
}

pub enum Shape {
    Area(Vec<Polygon>),
    /// A middle line, and the metres across it.
    Line(Vec<Point>, f64),
}

/// In the order of the document. Only the layers that are wanted are sure to be there, and the paving is laid only then.
/// The water is left out, since each format shows a different part of it.
pub fn features(
    world: &World,
    planning: Planning,
    wants: impl Fn(MapLayer) -> bool,
    warnings: &mut Vec<Warning>,
) -> Result<Vec<Feature>> {
    let mut found = Vec::new();
    warnings.extend_from_slice(&world.warnings);
    for place in &world.places {
        found.extend(features_of(place, planning, &wants, warnings)?);
    }
    Ok(found)
}

/// Those of one entry.
pub fn features_of(
    place: &Place,
    planning: Planning,
    wants: impl Fn(MapLayer) -> bool,
    warnings: &mut Vec<Warning>,
) -> Result<Vec<Feature>> {
    use MapLayer::{Bridges, Land, OpenSpaces, Paving, Railways, Sidewalks, Squares, Streets, Walls};
    let mut found = Vec::new();
    if [Land, Paving, Sidewalks, Squares, Streets, Walls, Bridges, OpenSpaces, Railways].into_iter().any(wants) {
        ground::add_paving(place, &mut found);
    }
    ground::add(place, &mut found, warnings).map_err(|error| error.within(&place.entry.path))?;
    buildings::add_others(place, &mut found);
    for building in place.buildings() {
        buildings::add(place, building, &building.planned(planning, warnings), &mut found);
    }
    elevation::settle(&mut found, &place.entry.ground);
    found.retain(|feature| feature.shape.points().next().is_some());
    Ok(found)
}

/// Without those that are null.
pub fn properties(pairs: &[(&str, Value)]) -> Properties {
    pairs.iter().filter(|pair| !pair.1.is_null()).map(|(name, value)| ((*name).to_owned(), value.clone())).collect()
}

/// To two decimals: a centimetre, or a square decimetre.
pub fn figure(value: f64) -> Value {
    ((value * 100.0).round() / 100.0 + 0.0).into()
}

/// The name that a variant has in JSON.
pub fn word(variant: impl Serialize) -> Value {
    serde_json::to_value(variant).expect("a variant is a string")
}

/// Which entry and lot something belongs to, and then the rest.
fn addressed(entry: &str, lot: Option<&str>, rest: &[(&str, Value)]) -> Properties {
    properties(&[&[("entry", entry.into()), ("lot", lot.into())], rest].concat())
}

impl Feature {
    fn new(layer: MapLayer, shape: Shape, properties: Properties) -> Self {
        Self { layer, shape, properties, roof: Vec::new(), elevation: None }
    }

    fn at(self, height: f64) -> Self {
        Self { elevation: Some(Elevation::Level(height)), ..self }
    }

    pub fn text(&self, property: &str) -> Option<&str> {
        self.properties.get(property)?.as_str()
    }
}

impl Shape {
    /// Of a line, or of the outer rings.
    pub fn points(&self) -> impl Iterator<Item = Point> {
        let (pieces, line): (&[Polygon], &[Point]) = match self {
            Self::Area(pieces) => (pieces, &[]),
            Self::Line(line, _) => (&[], line),
        };
        pieces.iter().flat_map(|piece| &piece.outer).chain(line).copied()
    }

    /// A point on it, near its middle.
    pub fn middle(&self) -> Point {
        match self {
            Self::Area(pieces) => {
                pieces.iter().max_by(|a, b| a.area().total_cmp(&b.area())).map_or(Point::ZERO, Polygon::inner_point)
            }
            Self::Line(line, _) => line[line.len() / 2],
        }
    }
}
