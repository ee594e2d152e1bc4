//! What stands by the water and in the fields. A scene has many of these, so each has few faces.

use super::{Mesh, WHITE, mesh::Vertex, pieces, plants::icosahedron};
use crate::{
    Color,
    construction::Build,
    geometry::{Point, Point3, direction},
    random::Key,
};

pieces! {
    /// A clump on the origin, about 1 m in radius and 1.7 m high.
    REEDS("reeds", Foliage) = reeds;
    /// About 1 m in radius round the origin, so that half of it is sunk.
    BOULDER("boulder") = boulder;
    /// Stands on the origin, about 2 m in radius and 3.5 m high. It has its own colours.
    HAYSTACK("haystack", Thatch) = haystack;
}

const HAY: Color = Color::hex(0xd6b866);

fn reeds(mesh: &mut Mesh) {
    const BLADES: u8 = 39;
    let random = &mut Key(0).stream();
    for blade in 0..BLADES {
        // A sunflower's spiral spreads them evenly. The outer ones are shorter, and lean further.
        let out = (f64::from(blade) / f64::from(BLADES)).sqrt();
        let foot = direction(137.5 * f64::from(blade)) * 0.75 * out;
        let lean = foot * 0.3 + direction(random.between(0.0, 360.0)) * 0.16;
        let tip = (foot + lean).extend(random.between(1.25, 1.75) - 0.35 * out * out);
        let across = direction(random.between(0.0, 360.0)) * 0.07;
        let tone = random.between(0.85, 1.0);
        for side in [across, -across] {
            let corners = [((foot - side).extend(-0.3), 0.6), ((foot + side).extend(-0.3), 0.6), (tip, 1.0)];
            let facing = (corners[1].0 - corners[0].0).cross(tip - corners[0].0).normalize();
            // Lit mostly from above, a blade is as bright from either side.
            let normal = (facing * 0.5 + facing.cross(Point3::Z).cross(facing)).normalize();
            let first = mesh.vertices.len() as u32;
            mesh.vertices.extend(corners.map(|(position, light)| Vertex {
                position,
                normal,
                color: WHITE.shade(light * tone),
                build: Build::ALWAYS,
                is_draped: false,
            }));
            mesh.join([first, first + 1, first + 2]);
        }
    }
}

/// Two dented lumps, with flat faces that darken towards the ground.
fn boulder(mesh: &mut Mesh) {
    let random = &mut Key(1).stream();
    for (centre, radii) in [([-0.1, 0.05, -0.05], [1.05, 0.88, 0.78]), ([0.55, -0.42, -0.12], [0.55, 0.52, 0.6])] {
        let mut ball = Mesh::default();
        icosahedron(&mut ball, Point3::ZERO, 1.0);
        let dented = |vertex: &Vertex| {
            // Tipped over, it has a face on top instead of a point.
            let tipped = direction(33.0).rotate(Point::new(vertex.position.x, vertex.position.z));
            let corner = Point3::new(tipped.x, vertex.position.y, tipped.y) * random.between(0.88, 1.1);
            Point3::from(centre) + corner * Point3::from(radii)
        };
        let corners: Vec<Point3> = ball.vertices.iter().map(dented).collect();
        for triangle in &ball.triangles {
            let (face, tone) = (triangle.map(|index| corners[index as usize]), random.between(0.94, 1.0));
            mesh.weathered(|at| tone * (0.92 + 0.25 * at.z).min(1.0), |mesh| mesh.face(&face, WHITE));
        }
    }
    // Lit a little from above, its steep sides are not black against the sun.
    mesh.vertices.iter_mut().for_each(|vertex| vertex.normal = (vertex.normal + 0.6 * Point3::Z).normalize());
}

/// A round rick with a thatched top, built about a pole.
fn haystack(mesh: &mut Mesh) {
    let light = |at: Point3| 0.8 + 0.08 * at.z + 0.04 * libm::sin(5.0 * at.x + 3.0 * at.y);
    mesh.weathered(light, |mesh| {
        mesh.lathe(Point::ZERO, &[(1.5, -0.6), (1.65, 0.3), (1.85, 1.35)], 9, HAY);
        mesh.lathe(Point::ZERO, &[(2.0, 1.25), (1.55, 2.15), (0.8, 2.85), (0.08, 3.2)], 9, HAY.shade(1.04));
    });
    mesh.lathe(Point::ZERO, &[(0.06, 3.1), (0.04, 3.7)], 3, Color::hex(0x624029));
}
