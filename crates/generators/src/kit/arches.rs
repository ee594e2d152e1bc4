//! Round arches, and what is built of them: belfries, bell gables and the drum of a dome.

use glam::DAffine3;

use super::{Mesh, WHITE, pieces};
use crate::{
    Color,
    geometry::{Point, Point3, Polygon, direction},
};

pieces! {
    /// Half a disc that stands on its diameter, for the head of a door or a niche.
    LUNETTE("lunette") as Stretched = lunette;
    /// Four corner piers, with an open arch on each side.
    BELFRY("belfry") as Stretched = belfry;
    /// Twelve sides.
    DRUM("drum") as Stretched = |mesh| mesh.lathe([0.5; 2], &[(0.5, 0.0), (0.5, 1.0)], DRUM_SIDES, WHITE);
    /// A round-headed light on each side of a drum of the same size.
    DRUM_LIGHTS("drumLights") as Stretched = drum_lights;
    DOME("dome") as Stretched = dome;
    /// Stands on the origin, 1 m high.
    CROSS("cross") = cross;
    /// Hangs 1 m from the origin.
    BELL("bell") = bell;
    /// In metres round the origin, with the crowns of its arches at `[±0.62, 2.0]` and `[0, 3.4]`.
    BELL_WALL("bellWall") = bell_wall;
}

/// The straight pieces of an arch.
const STEPS: u32 = 10;
const DRUM_SIDES: usize = 12;

/// Half an ellipse from its left foot to its right one. `span` is from and to along x.
pub fn arch_line([from, to]: [f64; 2], spring: f64, rise: f64) -> impl DoubleEndedIterator<Item = Point> {
    let spokes = (0..=STEPS).map(|step| direction(180.0 * f64::from(step) / f64::from(STEPS)));
    spokes.map(move |spoke| Point::new(from.midpoint(to) - spoke.x * (to - from) / 2.0, spring + spoke.y * rise))
}

/// An opening with upright sides under such an arch, clockwise from the foot of its left side.
pub fn arched_opening(span: [f64; 2], foot: f64, spring: f64, rise: f64) -> Vec<Point> {
    let [left, right] = span.map(|x| Point::new(x, foot));
    [left].into_iter().chain(arch_line(span, spring, rise)).chain([right]).collect()
}

/// Axes for a shape that stands at this depth and looks towards -y.
fn upright(depth: f64) -> DAffine3 {
    DAffine3::from_cols(Point3::X, Point3::Z, Point3::NEG_Y, Point3::Y * depth)
}

/// Adds a mesh so many times, evenly turned about the upright axis of the unit cube.
fn all_round(mesh: &mut Mesh, side: &Mesh, count: usize) {
    for step in 0..count {
        let way = direction(360.0 * step as f64 / count as f64);
        let turn = DAffine3::from_cols(way.extend(0.0), way.perp().extend(0.0), Point3::Z, Point3::new(0.5, 0.5, 0.0));
        mesh.append(side, turn, WHITE);
    }
}

fn lunette(mesh: &mut Mesh) {
    let corners: Vec<(f64, f64)> = arch_line([0.0, 1.0], 0.0, 1.0).rev().map(Into::into).collect();
    mesh.relief(&corners, [0.0, 1.0], WHITE);
}

/// Each side runs up to the back of the next, so that no two overlap.
fn belfry(mesh: &mut Mesh) {
    const THICKNESS: f64 = 0.14;
    let end = 0.5 - THICKNESS;
    let corners = [[end, 0.0], [end, 1.0], [-0.5, 1.0], [-0.5, 0.0]].map(Point::from);
    let wall = Polygon::new(corners.to_vec(), vec![arched_opening([-0.27, 0.27], 0.12, 0.62, 0.26)]);
    let mut side = Mesh::default();
    side.extruded(&wall, upright(-0.5), THICKNESS, WHITE);
    all_round(mesh, &side, 4);
}

fn drum_lights(mesh: &mut Mesh) {
    let mut side = Mesh::default();
    side.region(&arched_opening([-0.045, 0.045], 0.22, 0.62, 0.16).into(), upright(-0.487), WHITE);
    all_round(mesh, &side, DRUM_SIDES);
}

fn dome(mesh: &mut Mesh) {
    const BANDS: u32 = 7;
    let spokes = (0..=BANDS).map(|band| direction(90.0 * f64::from(band) / f64::from(BANDS)));
    let profile: Vec<(f64, f64)> = spokes.map(|spoke| (0.5 * spoke.x, spoke.y)).collect();
    mesh.lathe([0.5; 2], &profile, 24, WHITE);
    for vertex in mesh.vertices.iter_mut().filter(|vertex| vertex.normal.z > -0.5) {
        let from_middle = vertex.position - Point3::new(0.5, 0.5, 0.0);
        vertex.normal = (from_middle * Point3::new(4.0, 4.0, 1.0)).normalize();
    }
}

fn cross(mesh: &mut Mesh) {
    mesh.lathe([0.0; 2], &[(0.17, -0.05), (0.17, 0.1), (0.06, 0.2)], 6, WHITE);
    mesh.slab(0.045, [-0.045, 0.045], [0.2, 1.0], WHITE);
    mesh.slab(0.27, [-0.04, 0.04], [0.64, 0.73], WHITE);
}

fn bell(mesh: &mut Mesh) {
    const BRONZE: Color = Color::hex(0xb08d4a);
    mesh.lathe([0.0; 2], &[(0.42, -1.0), (0.3, -0.82), (0.24, -0.42), (0.15, -0.28), (0.04, -0.25)], 8, BRONZE);
    mesh.slab(0.04, [-0.04, 0.04], [-0.26, 0.0], BRONZE.shade(0.6));
}

fn bell_wall(mesh: &mut Mesh) {
    let shoulder = [[1.45, -1.0], [1.45, 1.9], [1.25, 2.35], [0.72, 2.45], [0.72, 3.3]].map(Point::from);
    let mut outline = shoulder.to_vec();
    outline.extend(arch_line([-0.6, 0.6], 3.4, 0.5).rev());
    outline.extend(shoulder.iter().rev().map(|corner| corner.with_x(-corner.x)));
    let lower = [-0.62, 0.62].map(|x| arched_opening([x - 0.4, x + 0.4], 0.6, 1.6, 0.4));
    let holes = lower.into_iter().chain([arched_opening([-0.33, 0.33], 2.45, 3.07, 0.33)]).collect();
    mesh.extruded(&Polygon::new(outline, holes), upright(-0.22), 0.44, WHITE);
}
