//! One building or piece of ground, in coordinates of its own, before it is packed into batches.

use std::collections::BTreeMap;

use glam::DAffine3;

use super::{Part, construction::Worksite};
pub use crate::world::palette::Finish;
use crate::{
    Color,
    construction::Build,
    geometry::{Frame, Point, Point3, Segment, TOUCH},
    kit::{Material, Mesh, Piece},
};

/// The part of an owner that differs within a drawing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Tag {
    pub floor: Option<i32>,
    pub part: Part,
}

#[derive(Clone)]
pub struct Drawing {
    /// Level textures run along its x axis.
    pub frame: Frame,
    pub placements: Vec<Placement>,
    pub meshes: BTreeMap<(Tag, Material), Mesh>,
    /// Of a building under construction, until its parts have been given their orders.
    pub site: Option<Worksite>,
    /// Whether they have.
    pub is_timed: bool,
}

#[derive(Clone)]
pub struct Placement {
    pub tag: Tag,
    pub piece: &'static Piece,
    pub transform: DAffine3,
    pub color: Color,
    pub build: Build,
}

/// An upright rectangle, seen from the right of its base: from outside, on the edge of a polygon.
#[derive(Clone, Copy, Debug)]
pub struct Panel {
    pub base: Segment,
    pub bottom: f64,
    pub top: f64,
}

impl Part {
    /// A floor goes by the number of its level in the plan, or by the index of its storey in the shell.
    pub(super) fn on(self, floor: impl TryInto<i32>) -> Tag {
        Tag { floor: floor.try_into().ok(), part: self }
    }

    pub(super) fn outdoors(self) -> Tag {
        Tag { floor: None, part: self }
    }
}

impl Drawing {
    pub fn new(frame: Frame) -> Self {
        Self { frame, placements: Vec::new(), meshes: BTreeMap::new(), site: None, is_timed: false }
    }

    /// What it takes of memory.
    pub fn bytes(&self) -> usize {
        let of_mesh = |mesh: &Mesh| {
            size_of_val(&mesh.vertices[..]) + size_of_val(&mesh.triangles[..]) + size_of_val(&mesh.mapped[..])
        };
        size_of_val(&self.placements[..]) + self.meshes.values().map(of_mesh).sum::<usize>()
    }

    /// Without the room that its lists had for growing, so that [`Self::bytes`] is true.
    pub fn shrunk(mut self) -> Self {
        self.placements.shrink_to_fit();
        for mesh in self.meshes.values_mut() {
            mesh.vertices.shrink_to_fit();
            mesh.triangles.shrink_to_fit();
            mesh.mapped.shrink_to_fit();
        }
        self
    }

    /// Leaves out a piece that is too thin to see.
    pub fn place(&mut self, tag: Tag, piece: &'static Piece, transform: DAffine3, color: Color) {
        let axes = [transform.x_axis, transform.y_axis, transform.z_axis];
        let is_thick = |axis: &Point3| axis.length_squared() > 16.0 * TOUCH * TOUCH;
        if transform.matrix3.determinant() > 0.0 && axes.iter().all(is_thick) {
            self.placements.push(Placement { tag, piece, transform, color, build: Build::ALWAYS });
        }
    }

    /// Makes a piece part of the one-off mesh of its material.
    pub fn merge(&mut self, placement: &Placement) {
        let mesh = self.mesh(placement.tag, placement.piece.material);
        let first = mesh.vertices.len();
        mesh.append(placement.piece.mesh(), placement.transform, placement.color);
        mesh.vertices[first..].iter_mut().for_each(|vertex| vertex.build = placement.build);
    }

    /// The one-off mesh to add to. Its texture is laid on at true scale as it is packed.
    pub fn mesh(&mut self, tag: Tag, material: Material) -> &mut Mesh {
        self.meshes.entry((tag, material)).or_default()
    }
}

impl Panel {
    pub fn new(base: Segment, bottom: f64, top: f64) -> Self {
        Self { base, bottom, top }
    }

    pub fn width(self) -> f64 {
        self.base.length()
    }

    pub fn height(self) -> f64 {
        self.top - self.bottom
    }

    /// Wider by these metres at its start and at its end.
    pub fn widened(self, start: f64, end: f64) -> Self {
        self.part(-start, self.width() + end)
    }

    /// Between two distances from its start.
    pub fn part(self, from: f64, to: f64) -> Self {
        Self { base: self.base.part(from, to), ..self }
    }

    pub fn between(self, bottom: f64, top: f64) -> Self {
        Self { bottom, top, ..self }
    }

    /// Moved outward.
    pub fn forward(self, metres: f64) -> Self {
        let step = self.base.inward() * metres;
        Self { base: self.base.map(|end| end - step), ..self }
    }

    /// Stretches the unit cube over the panel, between two depths behind it. A negative depth stands proud.
    pub fn filled(self, near: f64, far: f64) -> DAffine3 {
        let inward = self.base.inward();
        DAffine3::from_cols(
            self.base.vector().extend(0.0),
            (inward * (far - near)).extend(0.0),
            Point3::Z * self.height(),
            (self.base.a + inward * near).extend(self.bottom),
        )
    }

    /// For a flat piece, this far behind the panel.
    pub fn face(self, depth: f64) -> DAffine3 {
        self.filled(depth, depth + 1.0)
    }

    /// For a mounted piece, at a distance from the start and an elevation.
    pub fn mount(self, along: f64, elevation: f64, scale: impl Into<Point3>) -> DAffine3 {
        let (way, scale) = (self.base.direction(), scale.into());
        let origin = (self.base.a + way * along).extend(elevation);
        DAffine3::from_cols(
            (-way * scale.x).extend(0.0),
            (-way.perp() * scale.y).extend(0.0),
            Point3::Z * scale.z,
            origin,
        )
    }

    /// Axes for shapes drawn on it: the distance from its start, the elevation, and outward.
    pub fn plane(self) -> DAffine3 {
        let way = self.base.direction();
        DAffine3::from_cols(way.extend(0.0), Point3::Z, (-way.perp()).extend(0.0), self.base.a.extend(0.0))
    }
}

/// For a piece that stands on the origin, with its x axis along a unit vector.
pub fn standing(at: Point3, x_axis: Point, scale: impl Into<Point3>) -> DAffine3 {
    let scale = scale.into();
    DAffine3::from_cols((x_axis * scale.x).extend(0.0), (x_axis.perp() * scale.y).extend(0.0), Point3::Z * scale.z, at)
}
