//! Trees, bushes and flowers: lumps of shade, with loose leaves over them that break up their outline.

use super::{Mesh, WHITE, mesh::Vertex, pieces};
use crate::{
    construction::Build,
    geometry::Point3,
    random::{Key, Random},
};

pieces! {
    /// Stands on the origin, and branches into a crown 1 m in radius whose middle is at `CROWN_HEIGHT`.
    TRUNK("treeTrunk") = trunk;
    /// About 1 m in radius, round the origin, as are those that follow.
    CROWN("treeCrown", Foliage) = |mesh| foliage(mesh, 13, 0.44, 56, 0.105);
    WOOD_CROWN("woodTreeCrown", Foliage) = |mesh| foliage(mesh, 6, 0.56, 26, 0.17);
    FAR_CROWN("farTreeCrown", Foliage) = |mesh| foliage(mesh, 4, 0.68, 0, 0.0);
    BUSH("bush", Foliage) = |mesh| foliage(mesh, 4, 0.6, 34, 0.22);
    /// Of a window box.
    SPRAY("spray", Foliage) = |mesh| foliage(mesh, 1, 0.75, 22, 0.32);
    BLOSSOMS("blossoms", Foliage) = blossoms;
    /// Stretched over a wall, and thinning upward.
    IVY("ivy", Foliage) as Stretched = ivy;
}

/// In radii of the crown.
pub const CROWN_HEIGHT: f64 = 1.6;

fn trunk(mesh: &mut Mesh) {
    mesh.lathe([0.0; 2], &[(0.13, 0.0), (0.085, 0.16), (0.065, 0.9), (0.03, CROWN_HEIGHT)], 6, WHITE);
    for (from, [x, y]) in [(0.62, [0.5, 0.1]), (0.72, [-0.3, 0.4]), (0.8, [-0.2, -0.45])] {
        mesh.beam([0.0, 0.0, from], [x, y, 1.35], 0.06, WHITE);
    }
}

/// `lumps` of this radius, each with so many leaves of this size.
fn foliage(mesh: &mut Mesh, lumps: usize, radius: f64, leaves: usize, size: f64) {
    let random = &mut Key(lumps as u64).stream();
    for lump in 0..lumps {
        // A spiral from the top down spreads them evenly.
        let up = 1.0 - 1.6 * lump as f64 / (lumps as f64 - 1.0).max(1.0);
        let outward = (crate::geometry::direction(137.5 * lump as f64) * (1.0 - up * up).sqrt()).extend(up);
        let centre = outward * (1.0 - radius) * if lumps == 1 { 0.0 } else { random.between(0.85, 1.1) };
        let tone = random.between(0.92, 1.0);
        let light = |point: Point3| tone * (0.8 + 0.14 * point.z + 0.06 * point.length_squared()).min(1.0);
        mesh.weathered(|point| 0.9 * light(point), |mesh| icosahedron(mesh, centre, radius));
        for _ in 0..leaves {
            let away = (any_direction(random) + 0.7 * outward).normalize();
            let (at, shade) = (centre + away * radius * random.between(0.9, 1.15), random.between(0.94, 1.1));
            // None hangs so low that a bush would reach under the ground.
            let at = at.with_z(at.z.max(size - 0.85));
            let lit_as = (away + at * 0.8 + Point3::Z * 0.3).normalize();
            mesh.weathered(|point| shade * light(point), |mesh| leaf(mesh, at, lit_as, size, random));
        }
    }
}

fn blossoms(mesh: &mut Mesh) {
    let random = &mut Key(0).stream();
    for _ in 0..30 {
        let away = (any_direction(random) + Point3::Z * 0.55).normalize();
        leaf(mesh, away * 1.12, away, 0.2, random);
    }
}

fn ivy(mesh: &mut Mesh) {
    let random = &mut Key(0).stream();
    for _ in 0..420 {
        let up = random.unit() * (0.35 + 0.65 * random.unit());
        let spread = (random.unit() + random.unit() - 1.0) * (0.62 - 0.4 * up);
        let middle = Point3::new(0.5 + spread + 0.12 * libm::sin(7.0 * up), 0.15 + 0.5 * random.unit(), up);
        let (turn, color) = (random.between(0.0, 120.0), WHITE.shade(random.between(0.68, 1.0)));
        let corner = |step: f64| {
            let spoke = crate::geometry::direction(turn + 120.0 * step);
            middle + Point3::new(spoke.x * 0.075, spoke.y * 0.15, spoke.y * 0.036)
        };
        mesh.face(&[0.0, 1.0, 2.0].map(corner), color);
    }
}

/// One triangle that looks roughly along `normal`, and is lit as if it looked exactly so.
pub(super) fn leaf(mesh: &mut Mesh, at: Point3, normal: Point3, size: f64, random: &mut Random) {
    let facing = (normal + 0.7 * any_direction(random)).normalize();
    let across = facing.cross(any_direction(random)).normalize() * size;
    let (along, first) = (facing.cross(across), mesh.vertices.len() as u32);
    let corners = [across, -0.5 * across + 0.75 * along, -0.5 * across - 0.75 * along];
    mesh.vertices.extend(corners.map(|corner| Vertex {
        position: at + corner,
        normal,
        color: WHITE,
        build: Build::ALWAYS,
        is_draped: false,
    }));
    mesh.join([first, first + 1, first + 2]);
}

pub(super) fn icosahedron(mesh: &mut Mesh, centre: Point3, radius: f64) {
    let first = mesh.vertices.len() as u32;
    let belt = |i: u32| {
        (crate::geometry::direction(36.0 * f64::from(i)) * 0.894).extend(if i.is_multiple_of(2) {
            0.447
        } else {
            -0.447
        })
    };
    for spoke in (0..10).map(belt).chain([Point3::Z, Point3::NEG_Z]) {
        let normal = (spoke + 0.7 * centre).normalize();
        mesh.vertices.push(Vertex {
            position: centre + spoke * radius,
            normal,
            color: WHITE,
            build: Build::ALWAYS,
            is_draped: false,
        });
    }
    for upper in (0..10).step_by(2) {
        let [a, b, c, d] = [0, 1, 2, 3].map(|step| (upper + step) % 10);
        for triangle in [[a, c, 10], [a, b, c], [b, d, c], [d, b, 11]] {
            mesh.join(triangle.map(|index| first + index));
        }
    }
}

pub(super) fn any_direction(random: &mut Random) -> Point3 {
    let up = random.between(-1.0, 1.0);
    (crate::geometry::direction(random.between(0.0, 360.0)) * (1.0 - up * up).sqrt()).extend(up)
}
