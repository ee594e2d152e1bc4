//! One building or piece of ground, in coordinates of its own, before it is packed into batches.

use std::collections::BTreeMap;

use glam::DAffine3;

use super::{Color, Material, Mesh, Part, kit::Piece};
use crate::geometry::{Frame, Point3, Segment, TOUCH};

/// The part of an owner that differs within a drawing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Tag {
    pub floor: Option<u32>,
    pub part: Part,
}

pub struct Drawing {
    pub frame: Frame,
    pub placements: Vec<Placement>,
    pub meshes: BTreeMap<(Tag, Material), Mesh>,
}

pub struct Placement {
    pub tag: Tag,
    pub piece: Piece,
    pub transform: DAffine3,
    pub color: Color,
}

/// An upright rectangle, seen from the right of its base: from outside, on the edge of a polygon.
#[derive(Clone, Copy, Debug)]
pub struct Panel {
    pub base: Segment,
    pub bottom: f64,
    pub top: f64,
}

impl Part {
    pub(super) fn on(self, floor: usize) -> Tag {
        Tag { floor: Some(floor as u32), part: self }
    }

    pub(super) fn outdoors(self) -> Tag {
        Tag { floor: None, part: self }
    }
}

impl Drawing {
    pub fn new(frame: Frame) -> Self {
        Self { frame, placements: Vec::new(), meshes: BTreeMap::new() }
    }

    /// Leaves out a piece that is too thin to see.
    pub fn place(&mut self, tag: Tag, piece: Piece, transform: DAffine3, color: Color) {
        let axes = [transform.x_axis, transform.y_axis, transform.z_axis];
        if transform.matrix3.determinant() > 0.0 && axes.iter().all(|axis| axis.length() > 4.0 * TOUCH) {
            self.placements.push(Placement { tag, piece, transform, color });
        }
    }

    /// The one-off mesh to add to.
    pub fn mesh(&mut self, tag: Tag, material: Material) -> &mut Mesh {
        self.meshes.entry((tag, material)).or_default()
    }
}

impl Panel {
    pub fn new(base: Segment, bottom: f64, top: f64) -> Self {
        Self { base, bottom, top }
    }

    /// Wider by these metres at its start and at its end.
    pub fn widened(self, start: f64, end: f64) -> Self {
        Self { base: self.base.part(-start, self.base.length() + end), ..self }
    }

    pub fn between(self, bottom: f64, top: f64) -> Self {
        Self { bottom, top, ..self }
    }

    /// Stretches the unit cube over the panel, between two depths behind it. A negative depth stands proud.
    pub fn filled(self, near: f64, far: f64) -> DAffine3 {
        let inward = self.base.inward();
        DAffine3::from_cols(
            self.base.vector().extend(0.0),
            (inward * (far - near)).extend(0.0),
            Point3::Z * (self.top - self.bottom),
            (self.base.a + inward * near).extend(self.bottom),
        )
    }

    /// For a flat piece.
    pub fn face(self) -> DAffine3 {
        self.filled(0.0, 1.0)
    }
}
