//! What a theme's streets are paved with, how wide they are, and what stands on them.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use smart_default::SmartDefault;
use tsify::Tsify;

use super::{SquareDesign, StreetFurniture, StreetLamp, StreetTrees, furnishing::check_part};
pub use crate::kit::GroundFinish;
use crate::{Color, Error, Result, kit::Finish, plan::Library};

/// The streets of blocks, rows and towns. What it leaves out is the old town's.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema, Tsify)]
#[serde(rename_all = "camelCase", deny_unknown_fields, default)]
pub struct Streetscape {
    /// Of streets, quays and bridges.
    pub roadway: GroundFinish,
    pub pavement: GroundFinish,
    /// Of kerbs, the steps of steep streets, and the sides of bridges.
    pub kerb: GroundFinish,
    pub square: GroundFinish,
    /// Of the paving round the houses of a row.
    pub forecourt: GroundFinish,
    /// Of a town's streets of the rank `path`.
    pub path: GroundFinish,
    /// Of the roads that lead away.
    pub track: GroundFinish,
    /// Of a town's streets that give none of their own. A row's road is as wide as a `street`.
    pub widths: StreetWidths,
    /// Of a row's pavement, and of that of a block whose inset leaves no room for one. It includes the verge.
    #[schemars(range(min = 1.2, max = 12), extend("unit" = "m"))]
    pub pavement_width: f64,
    /// Of the land that a town builds on along the streets at its edge, from their kerbs.
    #[schemars(range(min = 12, max = 80), extend("unit" = "m"))]
    pub ribbon_depth: f64,
    /// From the roadway up to the pavement.
    #[schemars(range(min = 0, max = 0.12), extend("unit" = "m"))]
    pub kerb_height: f64,
    /// Whether a pavement with a full kerb and no verge is laid slab by slab from near, in its block's `sidewalkKit`.
    pub slabs: bool,
    /// The grass between the kerb and the footway. It narrows to leave room to walk.
    #[schemars(range(min = 0, max = 10), extend("unit" = "m"))]
    pub verge: f64,
    /// Whether the lanes at a town's edge are paths, scraps of land there are fields, and the roads that lead away fade.
    pub rustic: bool,
    /// Whether lamps and trees stand where lots meet, or evenly along each side.
    pub at_lot_lines: bool,
    /// Decides the side of stop lines and signals, and the way that parked cars face.
    pub drives_on_left: bool,
    #[tsify(type = "RoadMarkings | null")]
    pub markings: Option<RoadMarkings>,
    #[tsify(type = "StreetParking | null")]
    pub parking: Option<StreetParking>,
    #[tsify(type = "StreetLamp | null")]
    pub lamp: Option<StreetLamp>,
    #[tsify(type = "StreetTrees | null")]
    pub trees: Option<StreetTrees>,
    /// What else stands on pavements. The earlier have the first pick of places.
    #[schemars(length(max = 16))]
    pub furniture: Vec<StreetFurniture>,
    /// What a town's squares are like.
    pub squares: SquareDesign,
}

/// From kerb to kerb, by rank.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema, Tsify)]
#[serde(deny_unknown_fields, default)]
pub struct StreetWidths {
    /// In a small town the streets that leave the centre are up to 4 m narrower.
    #[schemars(range(min = 2, max = 30), extend("unit" = "m"))]
    pub main: f64,
    #[schemars(range(min = 2, max = 24), extend("unit" = "m"))]
    pub street: f64,
    #[schemars(range(min = 1.5, max = 16), extend("unit" = "m"))]
    pub lane: f64,
    #[schemars(range(min = 1, max = 12), extend("unit" = "m"))]
    pub path: f64,
}

/// The paint on a roadway, and the signals that go with it.
#[derive(Clone, Debug, PartialEq, SmartDefault, Serialize, Deserialize, JsonSchema, Tsify)]
#[serde(rename_all = "camelCase", deny_unknown_fields, default)]
pub struct RoadMarkings {
    #[default(Color::hex(0xf4f3ee))]
    pub color: Color,
    /// The width of the narrowest roadway that has a centre line. With null none has.
    #[schemars(range(min = 0, max = 100), extend("unit" = "m"))]
    #[tsify(type = "number | null")]
    pub centre_lines: Option<f64>,
    /// The same for a zebra crossing before each junction.
    #[schemars(range(min = 0, max = 100), extend("unit" = "m"))]
    #[tsify(type = "number | null")]
    pub crossings: Option<f64>,
    /// Whether a street that gives way, or has signals, has a line to stop at.
    pub stop_lines: bool,
    /// The part that stands at each stop line of a main junction, facing the traffic.
    #[schemars(length(max = 100))]
    #[tsify(type = "string | null")]
    pub signal: Option<String>,
}

/// Cars along the kerb.
#[derive(Clone, Debug, PartialEq, SmartDefault, Serialize, Deserialize, JsonSchema, Tsify)]
#[serde(rename_all = "camelCase", deny_unknown_fields, default)]
pub struct StreetParking {
    /// Of the narrowest roadway with cars on one side. One that is 2.1 m wider has them on both.
    #[default = 7.0]
    #[schemars(range(min = 3, max = 100), extend("unit" = "m"))]
    pub least_width: f64,
    /// The chance that a space has a car.
    #[default = 0.6]
    #[schemars(range(min = 0, max = 1))]
    pub chance: f64,
    /// Whether the spaces are set aside: listed in the world, and painted if there are markings.
    pub bays: bool,
    /// Parts, each with its nose to the front. A repeated one is likelier.
    #[default(["hatchback", "hatchback", "hatchback", "saloon", "saloon", "suv", "suv"].map(String::from).into())]
    #[schemars(length(max = 32), inner(length(max = 100)))]
    pub cars: Vec<String>,
    /// Of their paint.
    #[default([0xf2f1ec, 0xc3c7cb, 0x7d848b, 0x3a3e45, 0xb5362f, 0x35598f, 0x4f7a68, 0xd9b54a].map(Color::hex).into())]
    #[schemars(length(max = 32))]
    pub colors: Vec<Color>,
}

/// The finishes of a streetscape, with their materials looked up.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct StreetFinishes {
    pub roadway: Finish,
    pub pavement: Finish,
    pub kerb: Finish,
    pub square: Finish,
    pub forecourt: Finish,
    pub path: Finish,
    pub track: Finish,
}

impl Streetscape {
    /// For one that has been checked.
    #[doc(hidden)]
    pub fn finishes(&self, library: &Library) -> StreetFinishes {
        let [roadway, pavement, kerb, square, forecourt, path, track] = self.named_finishes().map(|(_, it)| Finish {
            material: library.materials.named(&it.material).unwrap_or_default(),
            color: it.color,
        });
        StreetFinishes { roadway, pavement, kerb, square, forecourt, path, track }
    }

    /// Metres across the pavement and the road of a row.
    pub(crate) fn row_width(&self) -> f64 {
        self.pavement_width + self.widths.street
    }

    /// Whether anything is painted or parked on its roadways.
    #[doc(hidden)]
    pub fn has_traffic(&self) -> bool {
        self.markings.is_some() || self.parking.is_some()
    }

    pub(super) fn check(&self, library: &Library) -> Result<()> {
        for (name, finish) in self.named_finishes() {
            library.materials.named(&finish.material).map_err(|error| error.within(&format!("{name}.material")))?;
        }
        if let Some(signal) = self.markings.as_ref().and_then(|markings| markings.signal.as_ref()) {
            check_part(signal, "markings.signal", library)?;
        }
        if let Some(parking) = &self.parking {
            if parking.cars.is_empty() {
                return Err(Error::invalid("parking.cars", "needs at least one part; for no cars set `chance` to 0"));
            }
            for (index, car) in parking.cars.iter().enumerate() {
                check_part(car, &format!("parking.cars[{index}]"), library)?;
            }
        }
        self.lamp.iter().try_for_each(|lamp| check_part(&lamp.part, "lamp.part", library))?;
        for (index, item) in self.furniture.iter().enumerate() {
            check_part(&item.part, &format!("furniture[{index}].part"), library)?;
        }
        self.squares.check(library).map_err(|error| error.within("squares"))
    }

    fn named_finishes(&self) -> [(&str, &GroundFinish); 7] {
        [
            ("roadway", &self.roadway),
            ("pavement", &self.pavement),
            ("kerb", &self.kerb),
            ("square", &self.square),
            ("forecourt", &self.forecourt),
            ("path", &self.path),
            ("track", &self.track),
        ]
    }
}
