//! Puts scenes and flat shapes on the canvas, in the board's coordinates.

use std::collections::BTreeMap;

use frontage_generators::{
    Color,
    geometry::{Point, Point3, Polygon},
    kit::Material,
    scene::{Owner, Part, Scene},
};
use glam::{Mat4, Vec2, Vec3};

use super::{
    board::Board,
    canvas::{Canvas, Corner, Paint},
    shading::SAMPLES,
};
use crate::sources::{MAP_SHADE, sources};

/// A little darker and greyer than life, so that furniture and tokens stand out.
const FLOOR_TONE: Vec3 = Vec3::new(0.91, 0.93, 0.97);

/// A material, and its colour as `0xRRGGBB`.
pub type Swatch = (Material, u32);

pub struct Easel<'a> {
    pub canvas: Canvas,
    pub board: &'a Board,
    pub paints: &'a mut BTreeMap<Material, Paint>,
    /// The elevation from which heights are given.
    pub level: f64,
}

impl Easel<'_> {
    /// The parts of these owners that are nowhere above `ceiling`.
    pub fn scene(&mut self, scene: &Scene, ceiling: f64, is_shown: &dyn Fn(&Owner) -> bool) {
        let frame = self.board.frame;
        let [origin, east, south] = [Point::ZERO, Point::X, Point::NEG_Y]
            .map(|step| self.sample(frame.unrotate(scene.origin - frame.origin + step)));
        let flat = |step: Point| step.as_vec2().extend(0.0).extend(0.0);
        let up = Vec3::Z.extend(0.0);
        let to_canvas = Mat4::from_cols(flat(east - origin), up, flat(south - origin), flat(origin).with_w(1.0));
        for (owner, source) in scene.batches.iter().flat_map(sources).filter(|it| is_shown(&scene.owners[it.0])) {
            let (batch, matrix) = (source.batch, to_canvas * source.matrix());
            let paint = self.paints.entry(source.material).or_insert_with(|| Paint::of(source.material));
            let tint = channels(batch.colors[source.instance]) / 255.0 * own_color(scene, source.material);
            for indices in batch.triangles[source.triangles].iter().map(|it| it.map(|index| index as usize)) {
                let corners = indices.map(|index| Corner {
                    at: matrix.transform_point3(batch.positions[index].into()),
                    uv: batch.uvs.get(index).map_or(Vec2::ZERO, |&uv| uv.into()),
                });
                if corners.iter().all(|corner| f64::from(corner.at.z) - self.level <= ceiling) {
                    let color = indices.iter().map(|&index| channels(batch.vertex_colors[index])).sum::<Vec3>() / 3.0;
                    let tone = match scene.owners[owner].part {
                        Part::Floor => FLOOR_TONE,
                        Part::Stair => Vec3::splat(stair_tone(corners[0].at.z - self.level as f32)),
                        _ => Vec3::ONE,
                    };
                    self.canvas.triangle(corners, color * tint * tone, paint, false);
                }
            }
        }
    }

    /// A shape in the board's frame, over whatever is there.
    pub fn fill(&mut self, shape: &Polygon, height: f64, swatch: Swatch) {
        for triangle in shape.triangles() {
            self.triangle(triangle.map(|point| point.extend(self.level + height)), swatch);
        }
    }

    /// In the board's frame and at its own elevations, over whatever is there.
    pub fn triangle(&mut self, corners: [Point3; 3], (material, color): Swatch) {
        let repeat = material.pattern().map_or(1.0, |pattern| pattern.metres) * self.canvas.samples_per_metre;
        let corners = corners.map(|corner| {
            let at = self.sample(corner.truncate()).as_vec2();
            Corner { at: at.extend(corner.z as f32), uv: at * Vec2::new(1.0, -1.0) / repeat }
        });
        let paint = self.paints.entry(material).or_insert_with(|| Paint::of(material));
        self.canvas.triangle(corners, channels(Color::hex(color).0), paint, true);
    }

    pub fn sample(&self, point: Point) -> Point {
        self.board.place(point) * self.board.pixels_per_square * SAMPLES as f64
    }
}

/// In shares of white. A battle map shows no maps of a library's material, only its colour.
fn own_color(scene: &Scene, material: Material) -> Vec3 {
    let Material::Own(index) = material else { return Vec3::ONE };
    let entry = &scene.materials.own[usize::from(index)].1;
    let shade = if entry.color_map.is_some() { MAP_SHADE } else { 1.0 };
    channels(entry.color.unwrap_or(Color::WHITE).shade(shade).0) / 255.0
}

fn channels(color: [u8; 3]) -> Vec3 {
    color.map(f32::from).into()
}

/// Treads lighten as they climb, which shows the way up.
fn stair_tone(metres: f32) -> f32 {
    (0.8 + 0.14 * metres).clamp(0.45, 1.25)
}
