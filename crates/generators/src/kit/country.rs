//! What is seen across the fields. A scene has thousands of these, so each has few faces.

use super::{Mesh, WHITE, mesh::Vertex, pieces, plants::icosahedron};
use crate::{
    Color,
    construction::Build,
    geometry::{Point, Point3, direction},
};

pieces! {
    /// A crown or a bush of about 1 m in radius, round the origin.
    LUMP("farFoliage", Foliage) = |mesh| mesh.weathered(|at| 0.72 + 0.16 * at.z, |it| icosahedron(it, Point3::ZERO, 1.0));
    /// Stands on the origin, 1 m high and 1 m in radius.
    CONIFER("conifer", Foliage) = conifer;
    /// In metres, with its ridge along x. Its walls reach into the ground, which may slope.
    FAR_HOUSE("farHouse") = |mesh| house(mesh, 6.0, 4.2, TILES);
    FAR_CHAPEL("farChapel") = chapel;
}

const WHITEWASH: Color = Color::hex(0xe9dcc2);
const TILES: Color = Color::hex(0xb06a4c);
const SLATES: Color = Color::hex(0x6f7680);
const PANES: Color = Color::hex(0x38474f);
/// Metres on each side of a house's ridge, and that its walls reach under its origin.
const HALF_SPAN: f64 = 3.6;
const FOOTING: f64 = 4.0;

/// Three cones, each over the last.
fn conifer(mesh: &mut Mesh) {
    const SIDES: u32 = 6;
    for (tier, (radius, bottom, top)) in
        [(1.0, -0.04, 0.62), (0.7, 0.33, 0.84), (0.42, 0.62, 1.0)].into_iter().enumerate()
    {
        let first = mesh.vertices.len() as u32;
        let spokes = (0..SIDES).map(|side| direction(60.0 * f64::from(side) + 30.0 * tier as f64));
        let rim = spokes.map(|spoke| ((spoke * radius).extend(bottom), spoke.extend(2.0), 0.72));
        mesh.vertices.extend(rim.chain([(Point3::Z * top, Point3::Z, 1.0)]).map(|(position, normal, light)| Vertex {
            position,
            normal: normal.normalize(),
            color: WHITE.shade(light),
            build: Build::ALWAYS,
            is_draped: false,
        }));
        (0..SIDES).for_each(|side| mesh.join([side, (side + 1) % SIDES, SIDES].map(|index| first + index)));
    }
}

fn house(mesh: &mut Mesh, half_length: f64, eaves: f64, roof: Color) {
    let ridge = eaves + HALF_SPAN;
    for turn in [Point::X, Point::NEG_X] {
        let at = |x: f64, y: f64, z: f64| turn.rotate(Point::new(x, y)).extend(z);
        let (x, y) = (half_length, HALF_SPAN);
        mesh.face(&[at(-x, -y, -FOOTING), at(x, -y, -FOOTING), at(x, -y, eaves), at(-x, -y, eaves)], WHITEWASH);
        let gable = [(-y, -FOOTING), (y, -FOOTING), (y, eaves), (0.0, ridge), (-y, eaves)];
        mesh.face(&gable.map(|(y, z)| at(x, y, z)), WHITEWASH);
        let (verge, out, low) = (x + 0.3, -y - 0.4, eaves - 0.35);
        let top = ridge + 0.05;
        mesh.face(&[at(-verge, out, low), at(verge, out, low), at(verge, 0.0, top), at(-verge, 0.0, top)], roof);
        for middle in [-0.6 * x, 0.0, 0.6 * x] {
            let pane = [(-0.45, 1.6), (0.45, 1.6), (0.45, 2.9), (-0.45, 2.9)];
            mesh.face(&pane.map(|(along, z)| at(middle + along, -y - 0.1, z)), PANES);
        }
    }
}

fn chapel(mesh: &mut Mesh) {
    house(mesh, 7.0, 5.5, SLATES);
    mesh.lathe([-6.5, 0.0], &[(3.0, -FOOTING), (3.0, 14.0)], 4, WHITEWASH);
    mesh.lathe([-6.5, 0.0], &[(3.4, 14.0), (0.05, 23.0)], 4, SLATES);
}
