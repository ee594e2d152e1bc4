//! What is built into a wall. All are stretched.

use super::{Mesh, WHITE, pieces};
use crate::{
    Color,
    geometry::{Point, Point3, direction, ring},
};

pieces! {
    BLOCK("block") as Stretched = |mesh| mesh.cuboid([0.0; 3], [1.0; 3], WHITE);
    /// Bands, cornices and sills, whose back is in the wall.
    TRIM("trim") as Stretched = |mesh| mesh.proud([0.0, 1.0], [0.0, 1.0], [0.0, 1.0], WHITE);
    /// Closed, since a frame stands bare while it is built.
    TIMBER("timber", Wood) as Stretched = |mesh| mesh.cuboid([0.0; 3], [1.0; 3], WHITE);
    /// Four in a row: under a cornice, a jetty or battlements.
    CORBELS("corbels") as Stretched = corbels;
    /// Eight courses, long and short in turn, from a corner at x = 0.
    QUOINS("quoins") as Stretched = quoins;
    /// The four faces of a hole through a wall.
    REVEAL("reveal") as Stretched = reveal;
    /// Fills the upper corners of an opening, and leaves a pointed arch.
    POINTED_ARCH("pointedArch") as Stretched = pointed_arch;
    /// The same, for the flattened round arch of a gateway.
    BASKET_ARCH("basketArch") as Stretched = basket_arch;
    KEYSTONE_LINTEL("keystoneLintel") as Stretched = keystone_lintel;
    ARCHED_LINTEL("archedLintel") as Stretched = arched_lintel;
    PEDIMENT("pediment") as Stretched = pediment;
    /// The iron cross on the end of a tie rod.
    ANCHOR("wallAnchor") as Stretched = anchor;
    /// Steps back twice as it rises.
    BUTTRESS("buttress") as Stretched = buttress;
    /// Four sides, sooty towards the top.
    SHAFT("chimneyShaft") as Stretched = shaft;
    /// A dark course, and a wider one on top.
    CAP("chimneyCap") as Stretched = cap;
}

fn corbels(mesh: &mut Mesh) {
    for left in [0.08, 0.33, 0.58, 0.83] {
        let (right, [low, high]) = (left + 0.09, [0.0, 1.0]);
        mesh.front([left, right], 0.0, [low, high], WHITE);
        for (from, to) in [((left, low), (left, high)), ((right, low), (left, low)), ((right, high), (right, low))] {
            mesh.lining(from, to, [0.0, 1.0], WHITE);
        }
    }
}

fn quoins(mesh: &mut Mesh) {
    for (course, shade) in [1.0, 0.93, 0.97, 1.0, 0.92, 0.98, 0.95, 1.0].into_iter().enumerate() {
        let (bottom, length) = (course as f64 / 8.0, if course % 2 == 0 { 1.0 } else { 0.62 });
        mesh.proud([0.0, length], [0.0, 1.0], [bottom + 0.004, bottom + 0.121], WHITE.shade(shade));
    }
}

fn reveal(mesh: &mut Mesh) {
    let corners = [(0.0, 0.0), (1.0, 0.0), (1.0, 1.0), (0.0, 1.0), (0.0, 0.0)];
    corners.windows(2).for_each(|side| mesh.lining(side[0], side[1], [0.0, 1.0], WHITE));
}

fn pointed_arch(mesh: &mut Mesh) {
    spandrels(mesh, &[(1.0, 0.0), (0.95, 0.38), (0.78, 0.74), (0.5, 1.0)]);
}

fn basket_arch(mesh: &mut Mesh) {
    spandrels(mesh, &[(1.0, 0.0), (0.97, 0.36), (0.89, 0.65), (0.77, 0.86), (0.63, 0.97), (0.5, 1.0)]);
}

/// `right` is the right half of the arch, from its springing to its crown.
fn spandrels(mesh: &mut Mesh, right: &[(f64, f64)]) {
    let left: Vec<_> = right.iter().rev().map(|&(x, z)| (1.0 - x, z)).collect();
    for (curve, corner) in [(right, (1.0, 1.0)), (&left[..], (0.0, 1.0))] {
        curve.windows(2).for_each(|side| mesh.lining(side[0], side[1], [0.0, 1.0], WHITE));
        let back: Vec<_> = curve.iter().chain([&corner]).map(|&(x, z)| Point3::new(x, 1.0, z)).collect();
        mesh.face(&back, WHITE);
        mesh.face(&back.iter().rev().map(|corner| corner.with_y(0.0)).collect::<Vec<_>>(), WHITE);
    }
}

fn keystone_lintel(mesh: &mut Mesh) {
    mesh.relief(&[(0.09, 0.0), (0.91, 0.0), (1.0, 0.8), (0.0, 0.8)], [0.5, 1.0], WHITE);
    mesh.relief(&[(0.45, -0.05), (0.55, -0.05), (0.58, 1.0), (0.42, 1.0)], [0.0, 1.0], WHITE.shade(0.96));
}

/// Five voussoirs over a shallow tympanum.
fn arched_lintel(mesh: &mut Mesh) {
    let at = |joint: f64, radius: f64| {
        let spoke = direction(128.0 - 15.2 * joint) * radius;
        (0.5 + spoke.x, (spoke.y - 0.497) * 3.2)
    };
    for (stone, shade) in [0.95, 1.0, 0.93, 1.0, 0.96].into_iter().enumerate() {
        let (from, to, is_key) = (stone as f64 + 0.04, stone as f64 + 0.96, stone == 2);
        let (outer, front) = if is_key { (0.83, 0.0) } else { (0.8, 0.35) };
        mesh.relief(&[at(from, 0.63), at(to, 0.63), at(to, outer), at(from, outer)], [front, 1.0], WHITE.shade(shade));
    }
    let tympanum = [5.0, 4.0, 3.0, 2.0, 1.0, 0.0].map(|joint| at(joint, 0.63));
    mesh.face(&tympanum.map(|(x, z)| Point3::new(x, 0.8, z)), WHITE.shade(0.78));
}

fn pediment(mesh: &mut Mesh) {
    mesh.proud([0.0, 1.0], [0.1, 1.0], [0.0, 0.2], WHITE);
    mesh.face(&[[0.05, 0.7, 0.2], [0.95, 0.7, 0.2], [0.5, 0.7, 0.9]].map(Point3::from), WHITE.shade(0.88));
    mesh.relief(&[(0.0, 0.2), (0.12, 0.2), (0.5, 0.8), (0.5, 1.0)], [0.0, 1.0], WHITE);
    mesh.relief(&[(0.88, 0.2), (1.0, 0.2), (0.5, 1.0), (0.5, 0.8)], [0.0, 1.0], WHITE);
}

fn anchor(mesh: &mut Mesh) {
    for bar in
        [[(0.0, 0.09), (0.09, 0.0), (1.0, 0.91), (0.91, 1.0)], [(0.91, 0.0), (1.0, 0.09), (0.09, 1.0), (0.0, 0.91)]]
    {
        mesh.face(&bar.map(|(x, z)| Point3::new(x, 0.0, z)), WHITE);
    }
}

fn buttress(mesh: &mut Mesh) {
    let profile = [(1.0, 0.0), (0.0, 0.0), (0.0, 0.4), (0.47, 0.49), (0.47, 0.86), (1.0, 1.0)];
    let at = |x: f64, (y, z): (f64, f64)| Point3::new(x, y, z);
    mesh.face(&profile.map(|corner| at(0.0, corner)), WHITE);
    mesh.face(&[5, 4, 3, 2, 1, 0].map(|corner| at(1.0, profile[corner])), WHITE);
    for side in profile[1..].windows(2) {
        mesh.face(&[at(0.0, side[0]), at(1.0, side[0]), at(1.0, side[1]), at(0.0, side[1])], WHITE);
    }
}

fn shaft(mesh: &mut Mesh) {
    let square = ring::rectangle(Point::ZERO, Point::ONE);
    let sides = |mesh: &mut Mesh| ring::edges(&square).for_each(|side| mesh.wall(side.a, side.b, 0.0, 1.0, WHITE));
    mesh.weathered(|corner| 1.0 - 0.14 * corner.z, sides);
}

fn cap(mesh: &mut Mesh) {
    mesh.cuboid([0.035, 0.055, 0.0], [0.965, 0.945, 0.28], Color::hex(0xb8907c));
    mesh.cuboid([0.0, 0.0, 0.72], [1.0; 3], WHITE);
}
