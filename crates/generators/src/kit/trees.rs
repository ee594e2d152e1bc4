//! The trunks and crowns of every species but the broadleaf, and vines.
//!
//! A crown fills about 1 m each way round the origin. A trunk stands on the origin, under a crown 1 m in radius whose
//! middle is at `CROWN_HEIGHT`. Both are stretched to the habit of their species.

use glam::DAffine3;

use super::{
    Mesh, WHITE,
    country::CONIFER,
    pieces,
    plants::{CROWN_HEIGHT, any_direction, icosahedron, leaf},
    species::{PALM_STEM, STONE_PINE_STEM},
};
use crate::{
    Color,
    geometry::{Point3, direction},
    random::Key,
};

pieces! {
    STRAIGHT_TRUNK("straightTrunk") = |mesh| mesh.lathe([0.0; 2], &[(0.14, 0.0), (0.07, CROWN_HEIGHT)], 5, WHITE);
    CONIFER_CROWN("coniferCrown", Foliage) = conifer_crown;
    CYPRESS_CROWN("cypressCrown", Foliage) = cypress_crown;
    OLIVE_TRUNK("oliveTrunk") = olive_trunk;
    OLIVE_CROWN("oliveCrown", Foliage) = |mesh| clumps(mesh, &ring_of_clumps(6, 0.6, 0.36), 44, 0.1, 1.0);
    STONE_PINE_TRUNK("stonePineTrunk") = stone_pine_trunk;
    STONE_PINE_CROWN("stonePineCrown", Foliage) = stone_pine_crown;
    FAR_STONE_PINE("farStonePine", Foliage) = far_stone_pine;
    PALM_TRUNK("palmTrunk") = palm_trunk;
    PALM_CROWN("palmCrown", Foliage) = |mesh| fronds(mesh, 20, 7);
    FAR_PALM("farPalm", Foliage) = far_palm;
    /// `VINE_ROW_LENGTH` metres of a row of vines along x, which reach into the ground since that may slope.
    VINE_ROW("vineRow", Foliage) = vine_row;
}

pub const VINE_ROW_LENGTH: f64 = 6.0;
/// Bark, once the green of a far tree has tinted it.
const FAR_BARK: Color = Color::hex(0xe08c90);

fn conifer_crown(mesh: &mut Mesh) {
    let stretch = DAffine3::from_translation(Point3::NEG_Z) * DAffine3::from_scale(Point3::new(1.0, 1.0, 2.0));
    mesh.append(CONIFER.mesh(), stretch, WHITE);
}

/// A flame, widest a third of the way up.
fn cypress_crown(mesh: &mut Mesh) {
    const PROFILE: [(f64, f64); 6] = [(0.4, -1.0), (0.82, -0.72), (0.9, -0.3), (0.7, 0.2), (0.36, 0.68), (0.02, 1.0)];
    let light = |at: Point3| 0.8 + 0.14 * at.z;
    mesh.weathered(light, |mesh| mesh.lathe([0.0; 2], &PROFILE, 7, WHITE));
    for vertex in &mut mesh.vertices {
        let outward = vertex.position.with_z(0.0).normalize_or_zero();
        vertex.normal = (vertex.normal + 0.8 * outward + 0.4 * Point3::Z * vertex.normal.z.signum()).normalize();
    }
    let random = &mut Key(0).stream();
    for tuft in 0..150 {
        let along = random.between(0.0, PROFILE.len() as f64 - 1.3);
        let [low, high] = [0, 1].map(|step| PROFILE[along as usize + step]);
        let radius = low.0 + (high.0 - low.0) * along.fract();
        let height = low.1 + (high.1 - low.1) * along.fract();
        let out = direction(137.5 * f64::from(tuft));
        let foot = |side: f64| (out * 0.92 * radius + out.perp() * 0.2 * side).extend(height);
        let tip = (out * (radius + random.between(0.02, 0.16))).extend(height + random.between(0.1, 0.17));
        mesh.face(&[foot(-1.0), foot(1.0), tip], WHITE.shade(light(tip) * random.between(0.9, 1.06)));
    }
}

/// Short, thick and forked.
fn olive_trunk(mesh: &mut Mesh) {
    mesh.lathe([0.0; 2], &[(0.19, 0.0), (0.12, 0.14), (0.13, 0.42)], 5, WHITE);
    for turn in [10.0, 140.0, 250.0] {
        let elbow = (direction(turn) * 0.2).extend(0.8);
        mesh.beam((direction(turn + 70.0) * 0.05).extend(0.3), elbow, 0.11, WHITE);
        mesh.beam(elbow, (direction(turn - 25.0) * 0.5).extend(1.45), 0.065, WHITE);
    }
}

/// Bare, and spreading at the top like the ribs of an umbrella.
fn stone_pine_trunk(mesh: &mut Mesh) {
    mesh.lathe([0.0; 2], &[(0.085, 0.0), (0.06, 0.12), (0.045, 1.12)], 6, WHITE);
    for (rib, from) in [1.0, 1.1, 1.04, 1.12, 1.07].into_iter().enumerate() {
        mesh.beam([0.0, 0.0, from], (direction(72.0 * rib as f64) * 0.55).extend(1.55), 0.03, WHITE);
    }
}

fn stone_pine_crown(mesh: &mut Mesh) {
    // It is built at its true proportions, so that its leaves are not flattened with it.
    const FLATNESS: f64 = 0.36;
    let mut places = ring_of_clumps(9, 0.7, 0.27);
    places.iter_mut().for_each(|(at, _)| at.z *= 0.14);
    places.extend([0.0, 120.0, 240.0].map(|turn| ((direction(turn) * 0.3).extend(0.1), 0.33)));
    let mut crown = Mesh::default();
    // Stretching turns the normals further, so any more lean would light some faces from behind.
    clumps(&mut crown, &places, 36, 0.07, 0.35);
    mesh.append(&crown, DAffine3::from_scale(Point3::new(1.0, 1.0, 0.8 / FLATNESS)), WHITE);
}

fn far_stone_pine(mesh: &mut Mesh) {
    mesh.weathered(|at| 0.74 + 0.16 * at.z, |mesh| icosahedron(mesh, Point3::ZERO, 1.0));
    mesh.lathe([0.0; 2], &[(0.08, -STONE_PINE_STEM - 0.5), (0.06, 0.0)], 3, FAR_BARK);
}

/// Ringed by the scars of old fronds.
fn palm_trunk(mesh: &mut Mesh) {
    const RINGS: u32 = 7;
    for ring in 0..RINGS {
        let [low, high] = [ring, ring + 1].map(|step| CROWN_HEIGHT * f64::from(step) / f64::from(RINGS));
        let radius = 0.095 - 0.004 * f64::from(ring);
        let shade = if ring.is_multiple_of(2) { 1.0 } else { 0.88 };
        mesh.lathe([0.0; 2], &[(radius - 0.012, low), (radius, high)], 5, WHITE.shade(shade));
    }
}

fn far_palm(mesh: &mut Mesh) {
    fronds(mesh, 9, 2);
    mesh.lathe([0.0; 2], &[(0.1, -PALM_STEM - 0.3), (0.07, 0.0)], 3, FAR_BARK);
}

/// They arch out from the origin, the young ones upward. Each has so many pairs of leaflets.
fn fronds(mesh: &mut Mesh, count: u32, pairs: u32) {
    for frond in 0..count {
        let age = f64::from(frond) / f64::from(count - 1);
        let out = direction(137.5 * f64::from(frond));
        let rise = direction(72.0 - 85.0 * age);
        let spine = |share: f64| (out * rise.x * share * 1.05).extend(rise.y * share * 1.25 - 0.5 * share * share);
        let color = WHITE.shade(1.0 - 0.25 * age);
        for pair in 0..pairs {
            let [from, to] = [pair, pair + 1].map(|step| f64::from(step) / f64::from(pairs));
            for side in [-1.0, 1.0] {
                let reach = out.perp() * side * 0.2 * (1.0 - 0.6 * from * from);
                let tip = spine(to + 0.04) + reach.extend(-0.07);
                mesh.sheet(&[spine(from), spine(to), tip].map(|corner| corner.to_array()), color);
            }
        }
    }
}

fn vine_row(mesh: &mut Mesh) {
    const STOCKS: u32 = 3;
    let apart = VINE_ROW_LENGTH / f64::from(STOCKS);
    let mut stock = Mesh::default();
    stock.weathered(|at| 0.78 + 0.2 * at.z, |mesh| icosahedron(mesh, Point3::ZERO, 1.0));
    for index in 0..STOCKS {
        let middle = Point3::new((f64::from(index) + 0.5) * apart - VINE_ROW_LENGTH / 2.0, 0.0, 0.45);
        let size = Point3::new(0.85 * apart, 0.55, 1.0 - 0.12 * f64::from(index % 2));
        mesh.append(&stock, DAffine3::from_translation(middle) * DAffine3::from_scale(size), WHITE);
    }
}

/// So many clumps of this radius, this far from the middle and by turns high and low, and one over the middle.
fn ring_of_clumps(count: u32, reach: f64, radius: f64) -> Vec<(Point3, f64)> {
    let clump = |index: u32| {
        let height = [-0.3, 0.15, -0.1][index as usize % 3];
        ((direction(360.0 * f64::from(index) / f64::from(count)) * reach).extend(height), radius)
    };
    (0..count).map(clump).chain([(Point3::Z * 0.45, 1.25 * radius)]).collect()
}

/// Lumps of shade, each with so many leaves of this size. With a `lean` of 1 a lump is lit as part of the crown, and
/// with 0 as a ball of its own.
fn clumps(mesh: &mut Mesh, places: &[(Point3, f64)], leaves: u32, size: f64, lean: f64) {
    let random = &mut Key(places.len() as u64).stream();
    for &(centre, radius) in places {
        let light = |point: Point3| (0.84 + 0.14 * (point.z - centre.z) / radius).min(1.0);
        let lump = |mesh: &mut Mesh| {
            let first = mesh.vertices.len();
            icosahedron(mesh, centre * lean, radius);
            mesh.vertices[first..].iter_mut().for_each(|vertex| vertex.position += centre * (1.0 - lean));
        };
        mesh.weathered(|point| 0.88 * light(point), lump);
        for _ in 0..leaves {
            let away = (any_direction(random) + 0.5 * centre + 0.3 * Point3::Z).normalize();
            let at = centre + away * radius * random.between(0.9, 1.25);
            let shade = random.between(0.92, 1.12);
            let lit_as = (away + Point3::Z * 0.5).normalize();
            mesh.weathered(|point| shade * light(point), |mesh| leaf(mesh, at, lit_as, size, random));
        }
    }
}
