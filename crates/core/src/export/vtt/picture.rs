//! One floor from above, in three coats: all that is outside it, all that is in it, and its walls as a plan cuts them.

use std::collections::BTreeMap;

use glam::{Mat4, Vec2, Vec3};

use super::{
    VttOptions,
    board::Board,
    canvas::{Canvas, Corner, Paint},
    shading::{CUT, SAMPLES, shade},
};
use crate::{
    Color, Result,
    document::{Document, Input},
    export::{
        sources::sources,
        storeys::{size_of, walls_and_parapets, within},
        survey::Building,
    },
    geometry::{Point, Polygon, Position},
    kit::Material,
    plan::{BuildingInput, BuildingPlan, Detail, DoorKind, DoorMaterial, Floor, Quad},
    scene::{Owner, Part, Scene, SceneOptions, build_scene},
};

type Finish = (Material, u32);
const STREET: Finish = (Material::Cobbles, 0xaea596);
const MEADOW: Finish = (Material::Grass, 0x8c9e58);
const WELL: Finish = (Material::Plain, 0x2e2723);
const WALL: Finish = (Material::Rubble, 0x5f554d);
const PARAPET: Finish = (Material::Ashlar, 0xc9bfa9);
const SILL: Finish = (Material::Plaster, 0xd8cdb4);
const THRESHOLD: Finish = (Material::Plaster, 0xb09a7c);
const GLASS: Finish = (Material::Plain, 0x8fc3dc);
const WOODEN_LEAF: Finish = (Material::Plain, 0xa5622f);
const METAL_LEAF: Finish = (Material::Plain, 0x7f8a96);
/// Metres thick, a little more than life so that they can be seen.
const LEAF: f64 = 0.11;
const PANE: f64 = 0.08;
/// Metres above the floor: the top of a doorstep, and of a sill or a parapet.
const STEP: f64 = 0.1;
const LEDGE: f64 = 0.9;

#[derive(Default)]
pub struct Studio {
    paints: BTreeMap<Material, Paint>,
    /// Of the last entry, which the next building is likely to share.
    surroundings: Option<(String, Scene)>,
}

pub struct Set<'a> {
    building: &'a Building<'a>,
    plan: &'a BuildingPlan,
    board: &'a Board,
    interior: Scene,
}

impl Studio {
    pub fn set<'a>(&mut self, building: &'a Building, plan: &'a BuildingPlan, board: &'a Board) -> Result<Set<'a>> {
        let entry = &building.entry;
        let options = SceneOptions { origin: Some(Position(board.frame.origin.round())), ..SceneOptions::default() };
        let input = BuildingInput { detail: Some(Detail::Interior), ..building.input.clone() };
        let alone = Document { buildings: vec![input], ..Document::default() };
        if self.surroundings.as_ref().is_none_or(|(id, _)| *id != entry.id) {
            let whole = match entry.input {
                Input::Block(block) => Document { blocks: vec![block.clone()], ..Document::default() },
                Input::Row(row) => Document { rows: vec![row.clone()], ..Document::default() },
                _ => Document { buildings: vec![building.input.clone()], ..Document::default() },
            };
            self.surroundings = Some((entry.id.clone(), build_scene(&whole, &options)?));
        }
        Ok(Set { building, plan, board, interior: build_scene(&alone, &options)? })
    }

    pub fn picture(&mut self, set: &Set, index: usize, options: &VttOptions) -> Vec<[u8; 3]> {
        let (board, floor, ground) = (set.board, &set.plan.floors[index], &set.plan.floors[0]);
        let (size, per_metre) =
            (board.pixels() * SAMPLES as f64, board.pixels_per_square * SAMPLES as f64 / board.square);
        let canvas = Canvas::new(size.x as usize, size.y as usize, per_metre as f32);
        let mut easel = Easel { canvas, board, paints: &mut self.paints, level: floor.elevation };

        let reach = board.squares * board.square;
        let land = Polygon::rectangle(Point::new(-1.0, -reach.y - 1.0), Point::new(reach.x + 1.0, 1.0));
        let backdrop = if matches!(set.building.entry.input, Input::Block(_)) { STREET } else { MEADOW };
        easel.fill(&land.map(|point| board.frame.to_world(point)), ground.elevation - floor.elevation - 0.16, backdrop);
        let is_another = |owner: &Owner| owner.floor.is_none() || owner.lot != set.building.lot;
        self.surroundings.iter().for_each(|(_, scene)| easel.scene(scene, f64::MAX, &is_another));
        let (here, under) = (Some(index as u32), index.checked_sub(1).map(|it| it as u32));
        let is_outside =
            |it: &Owner| it.floor.is_some() && (it.floor < here || it.floor == here && it.part == Part::Roof);
        easel.scene(&set.interior, f64::MAX, &is_outside);
        easel.scene(&set.interior, STEP, &|it| it.floor == here && it.part == Part::Door);

        easel.fill(&floor.region(), -floor.height - 2.0, WELL);
        let is_inside = |it: &Owner| match it.part {
            Part::Floor | Part::Stair => it.floor == here || it.floor.is_some() && it.floor == under,
            part => part == Part::Furniture && it.floor == here && options.detail == Detail::Interior,
        };
        easel.scene(&set.interior, f64::MAX, &is_inside);
        easel.cut(floor, ground);
        let grid = options.grid.then_some(options.pixels_per_square as usize);
        shade(&easel.canvas, floor.elevation as f32, grid)
    }
}

struct Easel<'a> {
    canvas: Canvas,
    board: &'a Board,
    paints: &'a mut BTreeMap<Material, Paint>,
    /// The elevation from which heights are given.
    level: f64,
}

impl Easel<'_> {
    /// The parts of these owners that are nowhere above `ceiling`.
    fn scene(&mut self, scene: &Scene, ceiling: f64, is_shown: &dyn Fn(&Owner) -> bool) {
        let [origin, east, south] = [Point::ZERO, Point::X, Point::NEG_Y].map(|step| self.sample(scene.origin + step));
        let flat = |step: Point| step.as_vec2().extend(0.0).extend(0.0);
        let up = Vec3::Z.extend(0.0);
        let to_canvas = Mat4::from_cols(flat(east - origin), up, flat(south - origin), flat(origin).with_w(1.0));
        for (_, source) in scene.batches.iter().flat_map(sources).filter(|it| is_shown(&scene.owners[it.0])) {
            let (batch, matrix) = (source.batch, to_canvas * source.matrix());
            let paint = self.paints.entry(source.material).or_insert_with(|| Paint::of(source.material));
            let tint = channels(batch.colors[source.instance]) / 255.0;
            for indices in batch.triangles[source.triangles].iter().map(|it| it.map(|index| index as usize)) {
                let corners = indices.map(|index| Corner {
                    at: matrix.transform_point3(batch.positions[index].into()),
                    uv: batch.uvs.get(index).map_or(Vec2::ZERO, |&uv| uv.into()),
                });
                if corners.iter().all(|corner| f64::from(corner.at.z) - self.level <= ceiling) {
                    let color = indices.iter().map(|&index| channels(batch.vertex_colors[index])).sum::<Vec3>() / 3.0;
                    self.canvas.triangle(corners, color * tint, paint, false);
                }
            }
        }
    }

    fn cut(&mut self, floor: &Floor, ground: &Floor) {
        let band = |opening: &Quad, from: f64, to: f64, metres: f64| {
            let half = metres / size_of(opening).y / 2.0;
            let corners = [(from, -half), (to, -half), (to, half), (from, half)];
            Polygon::from(corners.map(|(along, deep)| within(opening, along, 0.5 + deep)).to_vec())
        };
        for door in &floor.doors {
            self.fill(&door.polygon.to_vec().into(), STEP / 2.0, THRESHOLD);
            let leaves: &[(f64, f64)] = match door.kind {
                DoorKind::Single => &[(0.0, 1.0)],
                DoorKind::Double => &[(0.0, 0.49), (0.51, 1.0)],
                DoorKind::Arch => &[],
            };
            let finish = if door.material == DoorMaterial::Metal { METAL_LEAF } else { WOODEN_LEAF };
            leaves.iter().for_each(|&(from, to)| self.fill(&band(&door.polygon, from, to, LEAF), LEDGE, finish));
        }
        for window in &floor.windows {
            self.fill(&window.polygon.to_vec().into(), LEDGE, SILL);
            self.fill(&band(&window.polygon, 0.0, 1.0, PANE), LEDGE + STEP, GLASS);
        }
        let (walls, parapets) = walls_and_parapets(floor, ground);
        parapets.iter().for_each(|parapet| self.fill(parapet, LEDGE, PARAPET));
        walls.iter().for_each(|wall| self.fill(wall, CUT.into(), WALL));
    }

    /// Over whatever is there.
    fn fill(&mut self, shape: &Polygon, height: f64, (material, color): Finish) {
        let repeat = material.pattern().map_or(1.0, |pattern| pattern.metres) * self.canvas.samples_per_metre;
        for triangle in shape.triangles() {
            let corners = triangle.map(|point| self.sample(point).as_vec2()).map(|at| Corner {
                at: at.extend((self.level + height) as f32),
                uv: at * Vec2::new(1.0, -1.0) / repeat,
            });
            let paint = self.paints.entry(material).or_insert_with(|| Paint::of(material));
            self.canvas.triangle(corners, channels(Color::hex(color).0), paint, true);
        }
    }

    fn sample(&self, point: Point) -> Point {
        self.board.place(point) * self.board.pixels_per_square * SAMPLES as f64
    }
}

fn channels(color: [u8; 3]) -> Vec3 {
    color.map(f32::from).into()
}
