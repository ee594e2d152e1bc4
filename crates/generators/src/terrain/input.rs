//! The options of the land.

use std::{borrow::Cow, fmt, sync::Arc};

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::{Deserialize, Deserializer, Serialize, de};
use smart_default::SmartDefault;
use tsify::Tsify;

use super::{Setting, Water, packing::MOST_SAMPLES};
use crate::{
    geometry::{Knot, Point, Position},
    options::is_default,
    random::Seed,
};

/// Metres above or below 0 that no given height may pass. The earth's are well within it.
pub(super) const HIGHEST: f64 = 20_000.0;

/// Every field may be left out. The relief and the grid are added together, the marks change their sum, and the
/// water then carves it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema, Tsify)]
#[serde(rename_all = "camelCase", deny_unknown_fields, default)]
pub struct Terrain {
    /// Generated hills.
    #[serde(skip_serializing_if = "is_default")]
    pub relief: Option<Relief>,
    /// Given heights.
    #[serde(skip_serializing_if = "is_default")]
    pub grid: Option<HeightGrid>,
    /// Sculpting by hand, in order.
    #[serde(skip_serializing_if = "is_default")]
    #[schemars(length(max = 1000))]
    pub marks: Vec<Mark>,
    /// Rivers, canals, lakes and the sea.
    #[serde(skip_serializing_if = "is_default")]
    #[schemars(length(max = 500))]
    pub waters: Vec<Water>,
    /// Generated water, besides those.
    #[serde(skip_serializing_if = "is_default")]
    pub setting: Option<Setting>,
    /// How far a scene's land runs on past the entries. By default 4000.
    #[serde(skip_serializing_if = "is_default")]
    #[schemars(title = "Horizon", range(min = 0, max = 12_000), extend("unit" = "m", "slider" = [200, 8000, 100]))]
    pub horizon: Option<f64>,
    /// Streets that are graded already, which the land is cut and filled to meet. With this list, even an empty one,
    /// the ground is finished, and no entry grades its own streets into it.
    #[serde(skip_serializing_if = "is_default")]
    #[schemars(length(max = 100_000))]
    pub streets: Option<Vec<GradedStreet>>,
}
crate::declare_options!(Terrain);

#[derive(Clone, Debug, SmartDefault, PartialEq, Serialize, Deserialize, JsonSchema, Tsify)]
#[serde(deny_unknown_fields, default)]
pub struct Relief {
    /// Decides where the hills are.
    #[schemars(title = "Seed")]
    pub seed: Seed,
    /// From the lowest valley to the highest summit.
    #[default(50.0)]
    #[schemars(title = "Height", range(min = 0, max = 3000), extend("unit" = "m", "slider" = [0, 200, 5]))]
    pub height: f64,
    /// Across one hill.
    #[default(500.0)]
    #[schemars(title = "Hill size", range(min = 20, max = 50_000), extend("unit" = "m", "slider" = [100, 2000, 25]))]
    pub size: f64,
}

/// Heights at even steps, with bilinear ones between them. Those of its edge carry on outward.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema, Tsify)]
#[serde(deny_unknown_fields)]
pub struct HeightGrid {
    /// Where the south-west sample is.
    pub origin: Position,
    /// From one sample to the next: one number, or `[east, north]`.
    #[serde(deserialize_with = "read_cell")]
    #[schemars(schema_with = "cell_schema")]
    #[tsify(type = "number | readonly number[]")]
    pub cell: Point,
    /// The samples in one row.
    #[schemars(range(min = 1, max = MOST_SAMPLES))]
    pub columns: u32,
    /// Row by row, from south to north: numbers, or the text that `importHeights` packs them into.
    #[tsify(type = "readonly number[] | Float32Array | string")]
    pub heights: Heights,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Heights {
    List(Arc<[f64]>),
    Packed(Arc<str>),
}

/// One stroke of a brush. Its effect is full along the path, and fades to nothing at the radius.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema, Tsify)]
#[serde(deny_unknown_fields)]
pub struct Mark {
    pub brush: Brush,
    /// One point, or a line.
    #[schemars(length(max = 2000))]
    pub path: Vec<Position>,
    /// From the path to the edge of the stroke.
    #[schemars(range(min = 2, max = 2000), extend("unit" = "m"))]
    pub radius: f64,
    /// How far it raises or lowers, by default a fifth of the radius. For `flatten` it is the height to level to, by
    /// default that of the land at its first point.
    #[serde(default, skip_serializing_if = "is_default")]
    #[schemars(range(min = -HIGHEST, max = HIGHEST), extend("unit" = "m"))]
    pub height: Option<f64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Brush {
    Raise,
    Lower,
    Flatten,
    Smooth,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema, Tsify)]
#[serde(deny_unknown_fields)]
pub struct GradedStreet {
    /// Its middle line, with the height of the roadway at each point.
    #[schemars(length(max = 100_000))]
    pub path: Vec<Knot>,
    /// How much of it is level across.
    #[schemars(range(min = 0, max = 200), extend("unit" = "m"))]
    pub width: f64,
}

fn read_cell<'de, D: Deserializer<'de>>(from: D) -> Result<Point, D::Error> {
    #[derive(Deserialize)]
    #[serde(untagged, expecting = "must be a number, or [east, north]")]
    enum Cell {
        Square(f64),
        Oblong([f64; 2]),
    }
    Ok(match Cell::deserialize(from)? {
        Cell::Square(side) => Point::splat(side),
        Cell::Oblong(sides) => sides.into(),
    })
}

fn cell_schema(_: &mut SchemaGenerator) -> Schema {
    let side = json_schema!({ "type": "number", "minimum": 0.01, "maximum": 100_000, "unit": "m" });
    json_schema!({ "anyOf": [side, { "type": "array", "items": side, "minItems": 2, "maxItems": 2 }] })
}

impl Serialize for Heights {
    fn serialize<S: serde::Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::List(heights) => to.collect_seq(heights.iter()),
            Self::Packed(text) => to.serialize_str(text),
        }
    }
}

// By hand, since an untagged enum would first copy millions of numbers into values of 32 bytes.
impl<'de> Deserialize<'de> for Heights {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        struct Either;
        impl<'de> de::Visitor<'de> for Either {
            type Value = Heights;

            fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
                f.write_str("an array of numbers, or packed heights")
            }

            fn visit_str<E>(self, text: &str) -> Result<Heights, E> {
                Ok(Heights::Packed(text.into()))
            }

            fn visit_seq<A: de::SeqAccess<'de>>(self, items: A) -> Result<Heights, A::Error> {
                Ok(Heights::List(Vec::deserialize(de::value::SeqAccessDeserializer::new(items))?.into()))
            }
        }
        from.deserialize_any(Either)
    }
}

impl JsonSchema for Heights {
    fn schema_name() -> Cow<'static, str> {
        "Heights".into()
    }

    fn inline_schema() -> bool {
        true
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        let height = json_schema!({ "type": "number", "minimum": -HIGHEST, "maximum": HIGHEST, "unit": "m" });
        json_schema!({ "anyOf": [{ "type": "array", "items": height, "maxItems": MOST_SAMPLES }, { "type": "string" }] })
    }
}
