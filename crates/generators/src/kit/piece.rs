//! One mesh that is drawn by instancing.

use std::{
    borrow::Cow,
    ops::Deref,
    sync::{Arc, OnceLock},
};

use super::{Material, Mesh};
use crate::geometry::Point3;

pub struct Piece {
    /// Unique: it names the batch.
    pub name: Cow<'static, str>,
    /// A textured piece must keep its size, or its texture would stretch.
    pub material: Material,
    pub form: Form,
    build: fn(&mut Mesh),
    mesh: OnceLock<Mesh>,
    bounds: OnceLock<[Point3; 2]>,
}

/// How a piece lies in its own coordinates, in which z is up.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Form {
    /// Built in metres, with its back on the origin and its front towards +y.
    Mounted,
    /// It fills the unit cube, or an assembly's size: x runs along a wall and y into it.
    Stretched,
    /// A box in place of a caller's mesh, whose front is towards -y. The figures are those of a `Model`.
    StandIn { size: [f64; 3], anchor: [f64; 3] },
}

impl Piece {
    pub const fn new(name: &'static str, material: Material, form: Form, build: fn(&mut Mesh)) -> Self {
        Self { name: Cow::Borrowed(name), material, form, build, mesh: OnceLock::new(), bounds: OnceLock::new() }
    }

    pub fn of_mesh(name: String, material: Material, form: Form, mesh: Mesh) -> Self {
        Self { name: name.into(), material, form, build: |_| {}, mesh: mesh.into(), bounds: OnceLock::new() }
    }

    pub fn mesh(&self) -> &Mesh {
        self.mesh.get_or_init(|| {
            let mut mesh = Mesh::default();
            (self.build)(&mut mesh);
            mesh
        })
    }

    /// The lowest and the highest corner of the box round its mesh.
    pub fn bounds(&self) -> [Point3; 2] {
        *self.bounds.get_or_init(|| {
            let points = self.mesh().vertices.iter().map(|vertex| vertex.position);
            points.fold([Point3::MAX, Point3::MIN], |[low, high], point| [low.min(point), high.max(point)])
        })
    }
}

/// A piece of the kit, or one that a library has made.
#[derive(Clone)]
pub enum PieceRef {
    Kit(&'static Piece),
    Made(Arc<Piece>),
}

impl Deref for PieceRef {
    type Target = Piece;

    fn deref(&self) -> &Piece {
        match self {
            Self::Kit(piece) => piece,
            Self::Made(piece) => piece,
        }
    }
}

impl From<&'static Piece> for PieceRef {
    fn from(piece: &'static Piece) -> Self {
        Self::Kit(piece)
    }
}
