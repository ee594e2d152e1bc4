//! What hangs on the houses of a hot country: louvred shutters, pots, vines and little chimneys.

use glam::DAffine3;

use super::{
    Mesh, WHITE, pieces,
    plants::{any_direction, icosahedron, leaf},
};
use crate::{Color, geometry::Point3, random::Key};

pieces! {
    LOUVRED_SHUTTER("louvredShutter") as Stretched = louvred_shutter;
    /// Mounted by its foot, with its rim 0.2 m up.
    WALL_POT("wallPot") = |mesh| mesh.lathe([0.0, 0.11], &[(0.06, 0.0), (0.11, 0.2)], 5, WHITE);
    /// A mat of leaves, as lies on a pergola.
    VINE_CANOPY("vineCanopy", Foliage) as Stretched = vine_canopy;
    /// Five rafters that run into the wall.
    RAFTERS("rafters", Wood) as Stretched = rafters;
    /// Two tiles that lean together over a flue.
    TILE_COWL("tileCowl") as Stretched = tile_cowl;
}

fn louvred_shutter(mesh: &mut Mesh) {
    const SLATS: u32 = 8;
    mesh.proud([0.0, 1.0], [0.1, 1.0], [0.0, 1.0], WHITE);
    for slat in 0..SLATS {
        let foot = 0.08 + 0.86 * f64::from(slat) / f64::from(SLATS);
        mesh.front([0.16, 0.84], 0.0, [foot, foot + 0.045], Color::hex(0x8c8c8c));
    }
}

fn vine_canopy(mesh: &mut Mesh) {
    let random = &mut Key(0).stream();
    let mut mat = Mesh::default();
    for clump in 0..14 {
        let cell = Point3::new(f64::from(clump % 4), f64::from(clump / 4), 0.0);
        let centre = (cell + 0.5) / 4.0 + any_direction(random).with_z(0.0) * 0.06;
        let radius = random.between(0.13, 0.17);
        let tone = random.between(0.85, 1.0);
        // It is built at the origin, since an icosahedron elsewhere is lit as part of a crown round that.
        let mut lump = Mesh::default();
        lump.weathered(|at| tone * (0.84 + at.z), |lump| icosahedron(lump, Point3::ZERO, radius));
        mat.append(&lump, DAffine3::from_translation(centre), WHITE);
        for _ in 0..36 {
            let away = any_direction(random);
            leaf(
                &mut mat,
                centre + away * radius * random.between(0.9, 1.3),
                (away + Point3::Z * 0.8).normalize(),
                0.045,
                random,
            );
        }
    }
    let stretch = DAffine3::from_translation(Point3::Z * 0.5) * DAffine3::from_scale(Point3::new(1.0, 1.0, 3.0));
    mesh.append(&mat, stretch, WHITE);
    // Stretching turns a few normals behind their faces, so those are brought back just in front.
    for corners in mesh.triangles.iter().map(|triangle| triangle.map(|index| index as usize)) {
        let [a, b, c] = corners.map(|index| mesh.vertices[index].position);
        let facing = (b - a).cross(c - a).normalize();
        for index in corners {
            let normal = &mut mesh.vertices[index].normal;
            *normal = (*normal + facing * (0.1 - normal.dot(facing)).max(0.0)).normalize();
        }
    }
}

fn rafters(mesh: &mut Mesh) {
    for middle in [0.02, 0.26, 0.5, 0.74, 0.98] {
        mesh.block([middle - 0.012, middle + 0.012], [0.0, 1.0], [0.0, 1.0], WHITE);
    }
}

fn tile_cowl(mesh: &mut Mesh) {
    let gable = [(0.0, 0.0), (0.14, 0.0), (0.5, 0.72), (0.86, 0.0), (1.0, 0.0), (0.5, 1.0)];
    mesh.cutout(&gable, [0.0, 1.0], WHITE);
}
