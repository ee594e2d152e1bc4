//! A cog: the high-sided trader of northern ports, with one mast and a castle at each end.

use super::{CANVAS, DECK, RIGGING, TIMBER, hull::Hull};
use crate::{
    Color,
    geometry::{Point, Point3, direction, ring},
    kit::{Mesh, joinery::*},
};

const HULL: Hull = Hull {
    length: 16.0,
    beam: 5.5,
    draught: 1.0,
    sheer: [3.1, 2.1, 3.6],
    ends: [0.3, 0.03],
    bottom: [0.72, 0.5],
    floor: 1.3,
    rail: 0.18,
    strakes: &[Color::hex(0x6a4a30), TIMBER, Color::hex(0x8f6640), RED],
};
const MASTHEAD: Point3 = Point3::new(0.4, 0.0, 13.6);
/// Degrees from the keel to the yard, which is braced round so that it clears the quay.
const YARD_ANGLE: f64 = 36.0;
/// Metres along each painted panel of a castle, and up it.
const PANEL: [f64; 2] = [1.1, 0.75];

pub fn cog(mesh: &mut Mesh) {
    HULL.build(mesh);
    HULL.post(mesh, 1.0, 1.0);
    mesh.cutout(&[(-7.3, -1.0), (-5.8, -1.0), (-7.9, 2.8), (-8.25, 2.8)], [-0.08, 0.08], TIMBER.shade(0.8));
    mesh.block([1.6, 3.8], [-0.9, 0.9], [1.3, 1.6], WALNUT);

    castle(mesh, &[[-8.3, -1.5], [-4.2, -2.3], [-4.2, 2.3], [-8.3, 1.5]].map(Point::from), 3.6);
    let cabin = [[-6.6, -0.7], [-4.5, -1.7], [-4.5, 1.7], [-6.6, 0.7]].map(Point::from);
    ring::edges(&cabin).for_each(|side| mesh.wall(side.a, side.b, 1.3, 3.45, TIMBER));
    mesh.wall([-4.48, -0.4].into(), [-4.48, 0.4].into(), 1.3, 3.0, SOOT);
    castle(mesh, &[[5.6, -1.45], [8.5, 0.0], [5.6, 1.45]].map(Point::from), 4.0);
    for y in [-1.25, 1.25] {
        mesh.rope([5.75, y * 0.4, 1.3], [5.75, y * 0.9, 3.9], 0.12, TIMBER);
    }
    rig(mesh);
}

/// A deck on an anticlockwise ring, behind a parapet whose panels are red and white in turn.
fn castle(mesh: &mut Mesh, outline: &[Point], height: f64) {
    ring::edges(outline).for_each(|side| mesh.wall(side.a, side.b, height - 0.25, height, WALNUT));
    mesh.level(&outline.to_vec().into(), height, DECK);
    mesh.ceiling(&outline.to_vec().into(), height - 0.25, WALNUT);
    for side in ring::edges(outline) {
        // An odd number puts a tall panel at each corner.
        let panels = 2 * (side.length() / PANEL[0] / 2.0).round() as usize + 1;
        for panel in 0..panels {
            let [a, b] = [panel, panel + 1].map(|step| side.a.lerp(side.b, step as f64 / panels as f64));
            let (top, color) = if panel % 2 == 0 { (PANEL[1] + 0.25, RED) } else { (PANEL[1], LINEN) };
            let corners = [a.extend(height), b.extend(height), b.extend(height + top), a.extend(height + top)];
            mesh.sheet(&corners.map(|corner| corner.to_array()), color);
        }
    }
}

fn rig(mesh: &mut Mesh) {
    let truck = MASTHEAD + Point3::Z * 2.8;
    mesh.spar(MASTHEAD.with_z(HULL.floor), truck, 0.24, PINE.shade(0.85));
    mesh.lathe(MASTHEAD.truncate(), &[(0.4, MASTHEAD.z), (0.72, MASTHEAD.z + 0.85)], 6, RED);
    mesh.pennant(truck, 3.6, RED);

    let arm = (direction(YARD_ANGLE) * 5.4).extend(0.35);
    let slings = MASTHEAD + Point3::new(0.2, -0.28, -2.4);
    let yard = [slings - arm, slings + arm];
    mesh.tube(yard, &[0.06, 0.15, 0.06], 4, WALNUT);
    mesh.furled_sail([slings - arm * 0.94, slings + arm * 0.94], &[0.34, 0.48, 0.54, 0.48, 0.34], CANVAS);
    for (end, along) in yard.into_iter().zip([-0.55, 0.6]) {
        let rail = HULL.rail_at(along);
        mesh.rope(end, MASTHEAD, 0.03, RIGGING);
        mesh.rope(end, rail.with_y(rail.y * end.y.signum()), 0.03, RIGGING);
    }
    mesh.rope(MASTHEAD, [8.3, 0.0, 4.6], 0.045, RIGGING);
    mesh.rope(MASTHEAD, [-8.2, 0.0, 4.4], 0.04, RIGGING);
    for side in [-1.0, 1.0] {
        let feet = [-0.3, -0.16, -0.02].map(|along| HULL.rail_at(along) * Point3::new(1.0, side * 0.98, 1.0));
        feet.iter().for_each(|&foot| mesh.rope(foot, MASTHEAD, 0.04, RIGGING));
        for share in [0.1, 0.2, 0.3, 0.4, 0.5] {
            mesh.rope(feet[0].lerp(MASTHEAD, share), feet[2].lerp(MASTHEAD, share), 0.025, RIGGING);
        }
    }
}
