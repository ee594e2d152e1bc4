//! Packs drawings into batches: one for each piece of the kit, one for each material's one-off meshes, and one for
//! each baked building. Here coordinates lose the origin, turn Y-up and shrink to 32 bits.

use std::collections::BTreeMap;

use glam::{DAffine3, DMat3, DMat4, Mat4, Vec3};

use super::{
    Batch, Bounds, Color, Material, Mesh, Owner, Scene, Stats,
    drawing::{Drawing, Tag},
    kit::Piece,
};
use crate::{
    Error, Result, Warning,
    geometry::{Point, Point3},
};

/// Bytes in a scene's arrays, which wasm and JavaScript must each hold for a moment.
const MOST_BYTES: usize = 400_000_000;
const INSTANCE_BYTES: usize = 71;
const VERTEX_BYTES: usize = 27;
const Y_UP: DMat3 = DMat3::from_cols(Point3::X, Point3::NEG_Z, Point3::Y);

/// Whose drawing it is.
#[derive(Clone, Copy)]
pub struct Address<'a> {
    pub entry: &'a str,
    pub lot: Option<&'a str>,
}

#[derive(Default)]
pub struct Stage {
    origin: Point,
    pieces: BTreeMap<&'static str, (Mesh, Batch)>,
    merged: BTreeMap<Material, Batch>,
    baked: Vec<Batch>,
    owners: Vec<Owner>,
    buildings: usize,
    bytes: usize,
}

impl Stage {
    pub fn new(origin: Point) -> Self {
        Self { origin, ..Self::default() }
    }

    pub fn add_building(&mut self, address: Address, drawing: Drawing, bake: bool) -> Result<()> {
        self.buildings += 1;
        if bake { self.add_baked(address, drawing) } else { self.add(address, drawing) }
    }

    pub fn add(&mut self, address: Address, drawing: Drawing) -> Result<()> {
        let (to_scene, mut owners) = (self.to_scene(&drawing), BTreeMap::new());
        for placement in &drawing.placements {
            let owner = *owners.entry(placement.tag).or_insert_with(|| self.new_owner(address, placement.tag));
            let matrix = DMat4::from(to_scene * placement.transform * DAffine3::from_mat3(Y_UP.transpose()));
            self.piece(placement.piece).1.add_instance(matrix.as_mat4(), placement.color, owner);
        }
        for (&(tag, material), mesh) in drawing.meshes.iter().filter(|(_, mesh)| !mesh.triangles.is_empty()) {
            let owner = *owners.entry(tag).or_insert_with(|| self.new_owner(address, tag));
            let name = || format!("merged{material:?}");
            self.merged.entry(material).or_insert_with(|| Batch::new(name(), material)).add_run(mesh, to_scene, owner);
        }
        let vertices: usize = drawing.meshes.values().map(|mesh| mesh.vertices.len()).sum();
        self.spend(drawing.placements.len() * INSTANCE_BYTES + vertices * VERTEX_BYTES)
    }

    fn add_baked(&mut self, address: Address, drawing: Drawing) -> Result<()> {
        let to_scene = self.to_scene(&drawing);
        let mut parts: BTreeMap<Tag, Mesh> = BTreeMap::new();
        for placement in &drawing.placements {
            let mesh = &self.piece(placement.piece).0;
            parts.entry(placement.tag).or_default().append(mesh, placement.transform, placement.color);
        }
        for (&(tag, _), mesh) in &drawing.meshes {
            parts.entry(tag).or_default().append(mesh, DAffine3::IDENTITY, Color::WHITE);
        }
        let name = address.lot.map_or(address.entry.to_owned(), |lot| format!("{} {lot}", address.entry));
        let mut batch = Batch::new(name, Material::Mixed);
        for (&tag, mesh) in parts.iter().filter(|(_, mesh)| !mesh.triangles.is_empty()) {
            batch.add_run(mesh, to_scene, self.new_owner(address, tag));
        }
        self.spend(batch.positions.len() * VERTEX_BYTES)?;
        self.baked.push(batch);
        Ok(())
    }

    pub fn finish(self, warnings: Vec<Warning>) -> Scene {
        let instanced = self.pieces.into_values().map(|(_, batch)| batch).filter(|batch| !batch.matrices.is_empty());
        let batches: Vec<Batch> = self.merged.into_values().chain(instanced).chain(self.baked).collect();
        let stats = Stats {
            buildings: self.buildings,
            instances: batches.iter().map(|batch| batch.matrices.len()).sum(),
            triangles: batches.iter().map(|batch| batch.matrices.len() * batch.triangles.len()).sum(),
        };
        let bounds = batches.iter().flat_map(Batch::instance_bounds).reduce(Bounds::union).unwrap_or_default();
        Scene { batches, owners: self.owners, origin: self.origin, bounds, stats, warnings }
    }

    fn piece(&mut self, piece: Piece) -> &mut (Mesh, Batch) {
        self.pieces.entry(piece.name).or_insert_with(|| {
            let (mesh, mut batch) = ((piece.build)(piece.name), Batch::new(piece.name.to_owned(), piece.material));
            batch.add_mesh(&mesh, DAffine3::from_mat3(Y_UP));
            (mesh, batch)
        })
    }

    fn new_owner(&mut self, address: Address, Tag { floor, part }: Tag) -> u32 {
        self.owners.push(Owner { entry: address.entry.to_owned(), lot: address.lot.map(str::to_owned), floor, part });
        self.owners.len() as u32 - 1
    }

    fn to_scene(&self, drawing: &Drawing) -> DAffine3 {
        let (x, at) = (drawing.frame.x_axis, drawing.frame.origin - self.origin);
        DAffine3::from_mat3(Y_UP) * DAffine3::from_cols(x.extend(0.0), x.perp().extend(0.0), Point3::Z, at.extend(0.0))
    }

    fn spend(&mut self, bytes: usize) -> Result<()> {
        self.bytes += bytes;
        if self.bytes <= MOST_BYTES {
            return Ok(());
        }
        let reason =
            format!("makes a scene of over {} MB; ask for less, or for parts with `only`", MOST_BYTES / 1_000_000);
        Err(Error::too_large("detail", reason))
    }
}

impl Batch {
    fn new(name: String, material: Material) -> Self {
        Self { name, material, ..Self::default() }
    }

    fn add_instance(&mut self, matrix: Mat4, color: Color, owner: u32) {
        self.matrices.push(matrix.to_cols_array());
        self.colors.push(color.0);
        self.owners.push(owner);
    }

    fn add_run(&mut self, mesh: &Mesh, rigid: DAffine3, owner: u32) {
        if self.matrices.is_empty() {
            self.add_instance(Mat4::IDENTITY, Color::WHITE, owner);
        }
        self.owner_ranges.push([self.triangles.len() as u32, owner]);
        self.add_mesh(mesh, rigid);
    }

    fn add_mesh(&mut self, mesh: &Mesh, rigid: DAffine3) {
        let first = self.positions.len() as u32;
        for vertex in &mesh.vertices {
            self.positions.push(rigid.transform_point3(vertex.position).as_vec3().into());
            self.normals.push(rigid.transform_vector3(vertex.normal).as_vec3().into());
            self.vertex_colors.push(vertex.color.0);
        }
        self.triangles.extend(mesh.triangles.iter().map(|triangle| triangle.map(|index| first + index)));
    }

    fn instance_bounds(&self) -> impl Iterator<Item = Bounds> {
        let points = self.positions.iter().map(|&point| Bounds { min: point.into(), max: point.into() });
        let Bounds { min, max } = points.reduce(Bounds::union).unwrap_or_default();
        self.matrices.iter().map(Mat4::from_cols_array).map(move |matrix| {
            let middle = matrix.transform_point3(min.midpoint(max));
            let reach: Vec3 = matrix.abs().transform_vector3((max - min) / 2.0);
            Bounds { min: middle - reach, max: middle + reach }
        })
    }
}

impl Bounds {
    fn union(self, other: Self) -> Self {
        Self { min: self.min.min(other.min), max: self.max.max(other.max) }
    }
}
