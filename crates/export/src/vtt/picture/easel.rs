//! Puts scenes and flat shapes on the canvas, in the board's coordinates.

use frontage_generators::{
    Color,
    geometry::{Point, Point3, Polygon},
    kit::Material,
    scene::{Owner, Part, Scene},
    terrain::Ground,
};
use glam::{Mat4, Vec2, Vec3};

use super::{
    canvas::{Canvas, Corner, Look, Overlap, SAMPLES},
    paint::channels,
};
use crate::{
    sources::{MAP_SHADE, Source, sources},
    vtt::board::Board,
};

/// A little darker and greyer than life, so that furniture and tokens stand out.
const FLOOR_TONE: Vec3 = Vec3::new(0.91, 0.93, 0.97);

/// A material, and its colour as `0xRRGGBB`.
pub type Swatch = (Material, u32);

pub struct Easel<'a> {
    pub canvas: Canvas,
    pub board: &'a Board,
    /// The elevation of the floor that is being drawn, from which heights are given. An area's outdoors has none.
    pub floor: Option<f64>,
}

impl<'a> Easel<'a> {
    pub fn new(board: &'a Board, floor: Option<f64>) -> Self {
        let canvas = Canvas {
            width: board.pixels().x as usize,
            height: board.pixels().y as usize,
            samples_per_metre: (board.pixels_per_metre() * SAMPLES as f64) as f32,
            faces: Vec::new(),
        };
        Self { canvas, board, floor }
    }

    /// The parts of these owners that are nowhere more than `ceiling` metres above the floor.
    pub fn scene(&mut self, scene: &Scene, ceiling: f64, is_shown: &dyn Fn(&Owner) -> bool) {
        let frame = self.board.frame;
        let [origin, east, south] = [Point::ZERO, Point::X, Point::NEG_Y]
            .map(|step| self.sample(frame.unrotate(scene.origin - frame.origin + step)));
        let flat = |step: Point| step.as_vec2().extend(0.0).extend(0.0);
        let up = Vec3::Z.extend(0.0);
        let to_canvas = Mat4::from_cols(flat(east - origin), up, flat(south - origin), flat(origin).with_w(1.0));
        let highest = (self.floor.unwrap_or(0.0) + ceiling) as f32;
        let are_shown: Vec<bool> = scene.owners.iter().map(is_shown).collect();
        for batch in &scene.batches {
            let reach = batch.positions.iter().fold(Vec3::ZERO, |reach, &at| reach.max(Vec3::from(at).abs()));
            for (owner, source) in sources(batch).into_iter().filter(|it| are_shown[it.0]) {
                let matrix = to_canvas * source.matrix();
                if self.may_show(matrix, reach) {
                    let tint = channels(batch.colors[source.instance]) / 255.0 * own_color(scene, source.material);
                    self.mesh(source, matrix, tint, scene.owners[owner].part, highest);
                }
            }
        }
    }

    /// Whether a mesh may be on the canvas, if it reaches this far along each of its axes.
    fn may_show(&self, matrix: Mat4, reach: Vec3) -> bool {
        let spread = matrix.abs().transform_vector3(reach).truncate();
        let half = Vec2::new(self.canvas.width as f32, self.canvas.height as f32) * SAMPLES as f32 / 2.0;
        (matrix.w_axis.truncate().truncate() - half).abs().cmple(half + spread + 1.0).all()
    }

    #[inline(never)]
    fn mesh(&mut self, source: Source, matrix: Mat4, tint: Vec3, part: Part, highest: f32) {
        let batch = source.batch;
        let floor = self.floor.map(|floor| floor as f32);
        for indices in batch.triangles[source.triangles].iter().map(|it| it.map(|index| index as usize)) {
            let corners = indices.map(|index| Corner {
                at: matrix.transform_point3(batch.positions[index].into()),
                uv: batch.uvs.get(index).map_or(Vec2::ZERO, |&uv| uv.into()),
            });
            if corners.iter().all(|corner| corner.at.z <= highest) {
                let color = indices.iter().map(|&index| channels(batch.vertex_colors[index])).sum::<Vec3>() / 3.0;
                let tone = match (part, floor) {
                    (Part::Floor, _) => FLOOR_TONE,
                    (Part::Stair, Some(floor)) => Vec3::splat(stair_tone(corners[0].at.z - floor)),
                    _ => Vec3::ONE,
                };
                let look =
                    Look { color: color * tint * tone, material: source.material, overlap: Overlap::Higher, floor };
                self.canvas.add(corners, look);
            }
        }
    }

    /// A shape in the board's frame, at a height above the floor and over whatever is there.
    pub fn fill(&mut self, shape: &Polygon, height: f64, swatch: Swatch) {
        let elevation = self.floor.unwrap_or(0.0) + height;
        for triangle in shape.triangles() {
            self.fan(&triangle.map(|point| point.extend(elevation)), swatch, Overlap::Over);
        }
    }

    /// Lays a shape in the board's frame on the ground, wherever nothing has been drawn.
    pub fn drape_behind(&mut self, ground: &Ground, shape: &Polygon, swatch: Swatch) {
        ground.drape(shape, self.board.frame, &mut |facet| {
            self.fan(&facet.iter().map(|corner| corner.at).collect::<Vec<_>>(), swatch, Overlap::Behind);
        });
    }

    /// A convex, anticlockwise face in the board's frame, at its own elevations.
    pub fn fan(&mut self, corners: &[Point3], (material, color): Swatch, overlap: Overlap) {
        let repeat = material.pattern().map_or(1.0, |pattern| pattern.metres) * self.canvas.samples_per_metre;
        let floor = self.floor.map(|floor| floor as f32);
        let look = Look { color: channels(Color::hex(color).0), material, overlap, floor };
        for pair in corners[1..].windows(2) {
            let triangle = [corners[0], pair[0], pair[1]].map(|corner| {
                let at = self.sample(corner.truncate()).as_vec2();
                Corner { at: at.extend(corner.z as f32), uv: at * Vec2::new(1.0, -1.0) / repeat }
            });
            self.canvas.add(triangle, look);
        }
    }

    fn sample(&self, point: Point) -> Point {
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

/// Treads lighten as they climb, which shows the way up.
fn stair_tone(metres: f32) -> f32 {
    (0.8 + 0.14 * metres).clamp(0.45, 1.25)
}
