//! Packs drawings into batches: one for each piece of the kit, one for each material's one-off meshes, and one for
//! each baked building.

use std::{borrow::Cow, collections::BTreeMap, rc::Rc};

use glam::{DAffine3, DMat3, DMat4, Mat4};

use super::{
    Batch, Bounds, Owner, Part, Scene, Stats,
    drawing::{Drawing, Placement, Tag},
    replacing::with_replacements,
    stand_ins,
};
use crate::{
    Color, Error, Result, Warning,
    construction::Timing,
    geometry::{Point, Point3},
    kit::{Form, Material, Mesh, Piece},
    model::{Matrix, Model, ModelRole},
    parts::Substitute,
    plan::Library,
};

/// Bytes in a scene's arrays, which wasm and JavaScript must each hold for a moment.
pub const MOST_BYTES: usize = 400_000_000;
pub const INSTANCE_BYTES: usize = 71;
pub const VERTEX_BYTES: usize = 35;
const Y_UP: DMat3 = DMat3::from_cols(Point3::X, Point3::NEG_Z, Point3::Y);

/// Whose drawing it is.
#[derive(Clone, Copy)]
pub struct Address<'a> {
    pub entry: &'a str,
    pub lot: Option<&'a str>,
}

#[derive(Default)]
pub struct Batcher {
    origin: Point,
    pub timing: Timing,
    pub library: Library,
    /// How many buildings had no room somewhere for each fixed part.
    misfits: BTreeMap<String, usize>,
    /// What is under construction has batches of its own, marked true.
    pieces: BTreeMap<(bool, Cow<'static, str>), Batch>,
    merged: BTreeMap<(bool, Material), Batch>,
    /// By name, which models of different entries may share.
    models: BTreeMap<String, Vec<Batch>>,
    baked: Vec<Batch>,
    owners: Vec<Owner>,
    buildings: usize,
    bounds: Option<Bounds>,
    pub bytes: usize,
}

impl Batcher {
    pub fn new(origin: Point, timing: Timing, library: Library) -> Self {
        Self { origin, timing, library, ..Self::default() }
    }

    pub fn add_building(&mut self, address: Address, drawing: Rc<Drawing>, bake: bool) -> Result<()> {
        self.buildings += 1;
        if bake { self.add_baked(address, Rc::unwrap_or_clone(drawing)) } else { self.add(address, &drawing) }
    }

    pub fn add(&mut self, address: Address, drawing: &Drawing) -> Result<()> {
        let library = self.library.clone();
        self.add_as_it_is(address, &with_replacements(drawing, library.parts()))
    }

    fn add_as_it_is(&mut self, address: Address, drawing: &Drawing) -> Result<()> {
        self.spend(bytes_of(drawing))?;
        drawing.misfits.iter().for_each(|name| *self.misfits.entry(name.clone()).or_default() += 1);
        let to_scene = self.to_scene(drawing);
        let materials = &self.library.materials;
        let mut owner_of = enrolling(&mut self.owners, address);
        for (piece, placements) in by_piece(&drawing.placements) {
            let surface = materials.substitute(piece.material);
            let batch =
                self.pieces.entry((drawing.is_timed, piece.name.clone())).or_insert_with(|| batch_of(piece, surface));
            let is_tinted = surface.is_tinted || batch.model.is_some();
            batch.matrices.reserve(placements.len());
            for run in placements.chunk_by(|a, b| a.tag == b.tag) {
                let owner = owner_of(run[0].tag);
                for placement in run {
                    let color = if is_tinted { placement.color } else { Color::WHITE };
                    batch.add_instance(instance_matrix(to_scene, placement.transform), color, owner);
                    batch.builds.extend(drawing.is_timed.then_some(placement.build));
                }
            }
        }
        for (&(tag, material), mesh) in drawing.meshes.iter().filter(|(_, mesh)| !mesh.triangles.is_empty()) {
            let surface = materials.substitute(material);
            let new = || Batch::new(merged_name(materials.name(surface.material)), surface.material);
            let batch = self.merged.entry((drawing.is_timed, surface.material)).or_insert_with(new);
            batch.add_run(mesh, surface, to_scene, owner_of(tag));
            batch.vertex_builds.extend(mesh.vertices.iter().filter(|_| drawing.is_timed).map(|vertex| vertex.build));
        }
        Ok(())
    }

    pub fn add_house_model(&mut self, address: Address, model: &Model, matrix: Matrix) -> Result<()> {
        self.buildings += 1;
        self.add_models(address, Part::Wall.on(0), None, vec![(model, matrix)])
    }

    /// As stand-ins. `usual` is the role of a model that names none.
    pub fn add_models(
        &mut self,
        address: Address,
        tag: Tag,
        usual: Option<ModelRole>,
        placed: Vec<(&Model, Matrix)>,
    ) -> Result<()> {
        let owner = enrolling(&mut self.owners, address)(tag);
        let to_scene = DMat4::from_translation(Y_UP * -self.origin.extend(0.0));
        for (model, matrix) in &placed {
            let model = Model { role: model.role.or(usual), ..(*model).clone() };
            let batches = self.models.entry(model.name.clone()).or_default();
            let index = batches.iter().position(|batch| batch.model.as_ref() == Some(&model)).unwrap_or_else(|| {
                let mut batch = Batch::new(model.name.clone(), Material::Plain);
                batch.add_mesh(&stand_ins::mesh(&model), Substitute::PLAIN, DAffine3::from_mat3(Y_UP));
                batches.push(Batch { model: Some(model), ..batch });
                batches.len() - 1
            });
            batches[index].add_instance((to_scene * DMat4::from_cols_array(matrix)).as_mat4(), Color::WHITE, owner);
        }
        self.spend(placed.len() * INSTANCE_BYTES)
    }

    pub fn add_baked(&mut self, address: Address, mut drawing: Drawing) -> Result<()> {
        let library = self.library.clone();
        if let Cow::Owned(replaced) = with_replacements(&drawing, library.parts()) {
            drawing = replaced;
        }
        // Only the caller has the meshes of their own parts, so those stay instances.
        let is_own = |placement: &mut Placement| matches!(placement.piece.form, Form::StandIn { .. });
        let placements = drawing.placements.extract_if(.., is_own).collect();
        let (is_timed, misfits) = (drawing.is_timed, std::mem::take(&mut drawing.misfits));
        let added_bytes = drawing.added_bytes;
        self.add_as_it_is(
            address,
            &Drawing { placements, is_timed, misfits, added_bytes, ..Drawing::new(drawing.frame) },
        )?;

        let to_scene = self.to_scene(&drawing);
        let vertices: usize = drawing.placements.iter().map(|each| each.piece.mesh().vertices.len()).sum();
        self.spend(
            (vertices + drawing.meshes.values().map(|mesh| mesh.vertices.len()).sum::<usize>())
                .saturating_mul(VERTEX_BYTES),
        )?;
        std::mem::take(&mut drawing.placements).iter().for_each(|placement| drawing.merge(placement));
        let parts: BTreeMap<(Material, Tag), Mesh> =
            drawing.meshes.into_iter().map(|((tag, material), mesh)| ((material, tag), mesh)).collect();
        let name = address.lot.map_or(address.entry.to_owned(), |lot| format!("{} {lot}", address.entry));
        let (mut batch, mut owner_of) = (Batch::new(name, Material::Plain), enrolling(&mut self.owners, address));
        for (&(material, tag), mesh) in parts.iter().filter(|(_, mesh)| !mesh.triangles.is_empty()) {
            let surface = library.materials.substitute(material);
            if batch.material_ranges.last().is_none_or(|range| range.1 != surface.material) {
                batch.material_ranges.push((batch.triangles.len() as u32, surface.material));
            }
            batch.add_run(mesh, surface, to_scene, owner_of(tag));
            batch.vertex_builds.extend(mesh.vertices.iter().filter(|_| drawing.is_timed).map(|vertex| vertex.build));
        }
        self.baked.push(batch);
        Ok(())
    }

    /// Leaves all that is added from now on out of the scene's bounds, unless there is nothing else.
    pub fn close_bounds(&mut self) {
        let batches = self.merged.values().chain(self.pieces.values()).chain(self.models.values().flatten());
        self.bounds = bounds_of(batches.chain(&self.baked));
    }

    pub fn finish(self, mut warnings: Vec<Warning>) -> Scene {
        warnings.extend(self.misfits.iter().map(|(name, &count)| {
            let buildings = if count == 1 { "one building".to_owned() } else { format!("{count} buildings") };
            let message =
                format!("The part {name:?} is too large for some openings of {buildings}, which the next rule fills.");
            Warning::new("partDoesNotFit", message)
        }));
        let batches: Vec<Batch> = self
            .merged
            .into_values()
            .chain(self.pieces.into_values())
            .chain(self.models.into_values().flatten())
            .chain(self.baked)
            .collect();
        let stats = Stats {
            buildings: self.buildings,
            instances: batches.iter().map(|batch| batch.matrices.len()).sum(),
            triangles: batches.iter().map(|batch| batch.matrices.len() * batch.triangles.len()).sum(),
        };
        let bounds = self.bounds.or_else(|| bounds_of(batches.iter())).unwrap_or_default();
        Scene {
            batches,
            materials: self.library.materials.clone(),
            owners: self.owners,
            origin: self.origin,
            timing: self.timing,
            bounds,
            stats,
            warnings,
        }
    }

    fn to_scene(&self, drawing: &Drawing) -> DAffine3 {
        let (x, at) = (drawing.frame.x_axis, drawing.frame.origin - self.origin);
        DAffine3::from_mat3(Y_UP) * DAffine3::from_cols(x.extend(0.0), x.perp().extend(0.0), Point3::Z, at.extend(0.0))
    }

    fn spend(&mut self, bytes: usize) -> Result<()> {
        self.bytes = self.bytes.saturating_add(bytes);
        if self.bytes <= MOST_BYTES {
            return Ok(());
        }
        let reason =
            format!("makes a scene of over {} MB; ask for less, or for parts with `only`", MOST_BYTES / 1_000_000);
        Err(Error::too_large("detail", reason))
    }
}

fn bounds_of<'a>(batches: impl Iterator<Item = &'a Batch>) -> Option<Bounds> {
    batches.flat_map(Batch::instance_bounds).reduce(Bounds::union)
}

/// What a drawing adds to a scene, unless it is baked.
pub fn bytes_of(drawing: &Drawing) -> usize {
    if drawing.added_bytes > MOST_BYTES {
        return drawing.added_bytes;
    }
    let vertices: usize = drawing.meshes.values().map(|mesh| mesh.vertices.len()).sum();
    drawing.placements.len() * INSTANCE_BYTES + vertices * VERTEX_BYTES
}

/// Gives the index of each part of one drawing among the scene's owners, and adds it there at its first use.
fn enrolling(owners: &mut Vec<Owner>, Address { entry, lot }: Address) -> impl FnMut(Tag) -> u32 {
    let mut known = BTreeMap::new();
    move |tag @ Tag { floor, part, leaf }| {
        *known.entry(tag).or_insert_with(|| {
            owners.push(Owner { entry: entry.to_owned(), lot: lot.map(str::to_owned), floor, part, leaf });
            owners.len() as u32 - 1
        })
    }
}

fn batch_of(piece: &Piece, surface: Substitute) -> Batch {
    let model = match piece.form {
        Form::StandIn { size, anchor } => Some(Model { anchor, ..Model::new(&piece.name, size, 1.0, None) }),
        _ => None,
    };
    let surface = if model.is_some() { Substitute::PLAIN } else { surface };
    let mut batch = Batch { model, ..Batch::new(piece.name.to_string(), surface.material) };
    batch.add_mesh(piece.mesh(), surface, DAffine3::from_mat3(Y_UP));
    batch
}

/// In the order of their first use. Most placements follow one of the last few pieces.
fn by_piece(placements: &[Placement]) -> Vec<(&Piece, Vec<&Placement>)> {
    let mut groups: Vec<(&Piece, Vec<&Placement>)> = Vec::new();
    for placement in placements {
        match groups.iter_mut().rfind(|(piece, _)| std::ptr::eq(*piece, &*placement.piece)) {
            Some((_, group)) => group.push(placement),
            None => groups.push((&placement.piece, vec![placement])),
        }
    }
    groups
}

/// For a mesh that has itself been turned Y-up.
fn instance_matrix(to_scene: DAffine3, transform: DAffine3) -> Mat4 {
    let axis = |axis: Point3| to_scene.transform_vector3(axis).as_vec3().extend(0.0);
    let origin = to_scene.transform_point3(transform.translation).as_vec3().extend(1.0);
    Mat4::from_cols(axis(transform.x_axis), axis(transform.z_axis), axis(-transform.y_axis), origin)
}

fn merged_name(material: &str) -> String {
    let mut letters = material.chars();
    format!("merged{}{}", letters.next().unwrap_or_default().to_ascii_uppercase(), letters.as_str())
}
