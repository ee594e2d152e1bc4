//! What paving a path gives, in the caller's coordinates.

use serde::Serialize;
use tsify::Tsify;

use super::paving::Stone;
use crate::{
    Warning,
    geometry::{Frame, Norm, Point, Point3, bounds, snap_value},
    model::{Matrix, Model, TargetBox},
};

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct Sidewalk {
    /// In order along the path.
    pub pieces: Vec<SidewalkPiece>,
    pub warnings: Vec<Warning>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct SidewalkPiece {
    pub kind: SidewalkPieceKind,
    /// The top face, anticlockwise. A slab's first edge is the one it starts on, and a wedge's is its base.
    pub corners: Vec<Point3>,
    /// The name of a model of the kit.
    pub model: String,
    /// Puts the top of the model on the face. For a cut it fills the box round the face, and is yours to trim.
    pub matrix: Matrix,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum SidewalkPieceKind {
    Rect,
    Pizza,
    Cut,
}

impl SidewalkPiece {
    pub(super) fn of(stone: &Stone, model: &Model, frame: Frame) -> Self {
        let world = |(&point, &height): (&Point, &f64)| frame.to_world(point).extend(snap_value(height));
        let corners = stone.plan.iter().zip(&stone.heights).map(world).collect();
        let (front, across, back) = top(stone);
        // Square to the face, so that the matrix is a turn and a scale with no shear.
        let normal = across.cross(back);
        let up = normal * (model.height() / normal.norm());
        let matrix = model.matrix(TargetBox { foot: front - up + frame.origin.extend(0.0), across, up, back });
        Self { kind: stone.kind, corners, model: model.name.clone(), matrix }
    }
}

/// The middle of the front edge of the rectangle that holds the stone, and its two sides.
fn top(stone: &Stone) -> (Point3, Point3, Point3) {
    let corner = |index: usize| stone.plan[index].extend(stone.heights[index]);
    let front = corner(0).midpoint(corner(1));
    match stone.kind {
        SidewalkPieceKind::Rect => (front, corner(1) - corner(0), corner(3) - corner(0)),
        SidewalkPieceKind::Pizza => (front, corner(1) - corner(0), corner(2) - front),
        SidewalkPieceKind::Cut => {
            let (ahead, right) = (stone.heading, -stone.heading.perp());
            let (low, high) = bounds(stone.plan.iter().map(|&point| Point::new(right.dot(point), ahead.dot(point))));
            let height = stone.heights.iter().sum::<f64>() / stone.heights.len() as f64;
            let (front, size) = (right * low.x.midpoint(high.x) + ahead * low.y, high - low);
            (front.extend(height), (right * size.x).extend(0.0), (ahead * size.y).extend(0.0))
        }
    }
}
