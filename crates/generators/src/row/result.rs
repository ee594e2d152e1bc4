//! What filling a row gives, in the caller's coordinates.

use serde::Serialize;
use tsify::Tsify;

use crate::{
    Warning,
    geometry::{Point, Point3},
    model::Matrix,
    options::is_default,
    plan::BuildingInput,
};

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct Row {
    /// From left to right, as seen from the street.
    pub houses: Vec<RowHouse>,
    pub gaps: Vec<Gap>,
    pub warnings: Vec<Warning>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct RowHouse {
    /// Its name in the catalogue; null for a house that was given.
    #[tsify(type = "string | null")]
    pub model: Option<String>,
    /// Front left, front right, rear right and rear left.
    pub corners: [Point; 4],
    /// Puts the middle of its front in place, without scaling.
    pub matrix: Matrix,
    /// The height of the ground that it stands on, from which its other heights are measured. It is left out if 0.
    #[serde(skip_serializing_if = "is_default")]
    #[tsify(optional)]
    pub elevation: f64,
    pub eave_height: f64,
    pub ridge_height: f64,
    /// What `planBuilding` takes for it; null for a model of your own, and for a cleared house.
    #[tsify(type = "BuildingInput | null")]
    pub building: Option<BuildingInput>,
    /// An edit has left its place open, so nothing stands here.
    #[serde(skip_serializing_if = "is_default")]
    #[tsify(optional)]
    pub cleared: bool,
}

/// What stands between two houses.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Gap {
    /// The left house and the right one, by index.
    pub between: [usize; 2],
    /// Each wall is chained from the left house to the right one.
    pub front: Vec<WallPiece>,
    pub rear: Vec<WallPiece>,
    pub roof: Vec<RoofPiece>,
    /// The upright triangles that close the left end of the roof and the right one, where a house does not.
    pub gables: Vec<[Point3; 3]>,
    /// The height of the ground that it stands on, from which the next two are measured. It is left out if 0.
    #[serde(skip_serializing_if = "is_default")]
    #[tsify(optional)]
    pub elevation: f64,
    pub eave_height: f64,
    pub ridge_height: f64,
}

/// One bay of wall, all its storeys.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct WallPiece {
    /// `"filler"` for a plain piece where no other fits.
    pub template: String,
    pub a: Point,
    pub b: Point,
    /// Its length over its template's width; 1 for a filler.
    pub scale: f64,
    /// Stretches the template over the bay, up to the eaves and facing outwards.
    pub matrix: Matrix,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct RoofPiece {
    /// `"filler"` for a sloping piece that is made to measure.
    pub template: String,
    /// Planar, and anticlockwise from above. A template's first edge is on the eaves.
    pub polygon: Vec<Point3>,
    /// Stretches the template from the eaves to the ridge; null for a filler.
    #[tsify(type = "Matrix | null")]
    pub matrix: Option<Matrix>,
}
