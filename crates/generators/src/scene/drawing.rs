//! One building or piece of ground, in coordinates of its own, before it is packed into batches.

use std::collections::{BTreeMap, BTreeSet};

use glam::DAffine3;

use super::{
    batcher::{INSTANCE_BYTES, MOST_BYTES, VERTEX_BYTES},
    construction::Worksite,
};
use crate::{
    Color,
    construction::Build,
    facade::{Fitted, Trade},
    geometry::{Frame, Point, Point3, TOUCH},
    kit::{Material, Mesh, PieceRef},
    parts::Element,
};
pub use crate::{
    facade::{Panel, Tag},
    kit::Finish,
};

#[derive(Clone)]
pub struct Drawing {
    /// Level textures run along its x axis.
    pub frame: Frame,
    pub placements: Vec<Placement>,
    pub meshes: BTreeMap<(Tag, Material), Mesh>,
    /// Of a building under construction, until its parts have been given their orders.
    pub site: Option<Worksite>,
    /// Whether its parts have their orders.
    pub is_timed: bool,
    /// The names of fixed parts that were too large for some place.
    pub misfits: BTreeSet<String>,
    /// What its pieces have added to a scene so far. Past the limit of a scene no more are kept, and it is refused.
    pub added_bytes: usize,
}

#[derive(Clone)]
pub struct Placement {
    pub tag: Tag,
    pub piece: PieceRef,
    pub trade: Trade,
    pub transform: DAffine3,
    pub color: Color,
    pub build: Build,
}

impl Drawing {
    pub fn new(frame: Frame) -> Self {
        Self {
            frame,
            placements: Vec::new(),
            meshes: BTreeMap::new(),
            site: None,
            is_timed: false,
            misfits: BTreeSet::new(),
            added_bytes: 0,
        }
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

    pub fn place(&mut self, tag: Tag, piece: impl Into<PieceRef>, transform: DAffine3, color: Color) {
        let element = Element { piece: piece.into(), transform, color, surface: None };
        self.add(Fitted { tag, trade: Trade::Other, element });
    }

    /// Leaves out a piece that is too thin to see.
    pub fn add(&mut self, Fitted { tag, trade, element }: Fitted) {
        let Element { piece, transform, color, surface } = element;
        let axes = [transform.x_axis, transform.y_axis, transform.z_axis];
        let is_thick = |axis: &Point3| axis.length_squared() > 16.0 * TOUCH * TOUCH;
        if transform.matrix3.determinant() <= 0.0 || !axes.iter().all(is_thick) {
            return;
        }
        let bytes = surface.map_or(INSTANCE_BYTES, |_| piece.mesh().vertices.len() * VERTEX_BYTES);
        self.added_bytes = self.added_bytes.saturating_add(bytes);
        match surface {
            _ if self.added_bytes > MOST_BYTES => {}
            Some(material) => self.mesh(tag, material).append(piece.mesh(), transform, color),
            None => self.placements.push(Placement { tag, piece, trade, transform, color, build: Build::ALWAYS }),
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

/// For a piece that stands on the origin, with its x axis along a unit vector.
pub fn standing(at: Point3, x_axis: Point, scale: impl Into<Point3>) -> DAffine3 {
    let scale = scale.into();
    DAffine3::from_cols((x_axis * scale.x).extend(0.0), (x_axis.perp() * scale.y).extend(0.0), Point3::Z * scale.z, at)
}
