//! The small craft of rivers and harbours.

use super::{CANVAS, DECK, HEMP, RIGGING, TAR, TIMBER, hull::Hull};
use crate::{
    Color,
    geometry::Point3,
    kit::{Mesh, joinery::*},
};

const SEA_GREEN: Color = Color::hex(0x4f9488);
const SEA_BLUE: Color = Color::hex(0x3f78a8);
const TANBARK: Color = Color::hex(0xb85f38);
const OCHRE: Color = Color::hex(0xd9a441);

pub fn rowing_boat(mesh: &mut Mesh) {
    let hull = Hull {
        length: 4.1,
        beam: 1.5,
        draught: 0.2,
        sheer: [0.54, 0.44, 0.7],
        ends: [0.55, 0.03],
        bottom: [0.84, 0.5],
        floor: 0.07,
        rail: 0.06,
        strakes: &[OAK, LINEN, SEA_GREEN],
    };
    hull.build(mesh);
    hull.post(mesh, 1.0, 0.12);
    for (along, width) in [(-0.8, 0.4), (-0.15, 0.24), (0.45, 0.22)] {
        hull.thwart(mesh, along, 0.35, width);
    }
    for (handle, blade) in [([0.95, 0.3, 0.38], [-1.1, 0.42, 0.4]), ([1.1, -0.1, 0.38], [-1.0, -0.33, 0.4])] {
        let (handle, blade) = (Point3::from(handle), Point3::from(blade));
        mesh.beam(handle, blade, 0.045, PINE.shade(1.1));
        let tip = blade + (blade - handle).normalize() * 0.6;
        let corners =
            [blade - Point3::Y * 0.03, blade + Point3::Y * 0.03, tip + Point3::Y * 0.08, tip - Point3::Y * 0.08];
        mesh.sheet(&corners.map(|corner| corner.to_array()), PINE.shade(1.1));
    }
    mesh.lathe([1.3, 0.0], &[(0.17, 0.07), (0.15, 0.17)], 7, HEMP);
}

pub fn fishing_boat(mesh: &mut Mesh) {
    let hull = Hull {
        length: 8.0,
        beam: 2.8,
        draught: 0.5,
        sheer: [1.2, 0.82, 1.5],
        ends: [0.25, 0.03],
        bottom: [0.84, 0.45],
        floor: 0.25,
        rail: 0.1,
        strakes: &[TIMBER, OAK, SEA_BLUE, LINEN],
    };
    hull.build(mesh);
    hull.post(mesh, 1.0, 0.4);
    hull.post(mesh, -1.0, 0.15);
    for along in [-0.68, -0.1, 0.3] {
        hull.thwart(mesh, along, 0.68, 0.32);
    }
    mesh.cutout(&[(-4.2, -0.45), (-3.45, -0.45), (-4.05, 1.35), (-4.22, 1.35)], [-0.035, 0.035], TIMBER);
    mesh.beam([-4.12, 0.0, 1.38], [-2.8, 0.2, 1.25], 0.06, PINE);

    let head = Point3::new(1.0, 0.0, 7.0);
    mesh.spar([1.2, 0.0, 0.25], head + Point3::Z * 0.7, 0.11, PINE.shade(0.9));
    mesh.pennant(head + Point3::Z * 0.7, 1.0, RED);
    mesh.rope(head, hull.rail_at(1.0).with_y(0.0), 0.022, RIGGING);
    for (along, side) in [(0.05, 1.0), (0.25, 1.0), (0.05, -1.0), (0.25, -1.0)] {
        let rail = hull.rail_at(along);
        mesh.rope(head, rail.with_y(side * (rail.y - 0.05)), 0.02, RIGGING);
    }
    // The yard of a lugsail is left hoisted at a slant, with the sail lashed to it.
    let yard = [Point3::new(2.5, 0.16, 2.2), Point3::new(-2.9, 0.16, 5.0)];
    mesh.spar(yard[0], yard[1], 0.07, PINE);
    mesh.furled_sail(
        [yard[0].lerp(yard[1], 0.02), yard[0].lerp(yard[1], 0.96)],
        &[0.2, 0.29, 0.28, 0.22, 0.15],
        TANBARK,
    );
    mesh.rope(head, yard[0].lerp(yard[1], 0.7), 0.018, RIGGING);
    mesh.rope(yard[1], hull.rail_at(-0.95), 0.018, RIGGING);

    mesh.lathe([-1.5, 0.25], &[(0.7, 0.25), (0.55, 0.6), (0.1, 0.78)], 7, GREEN.mix(TAR, 0.35));
    mesh.tun([0.35, -0.6, 0.25], 0.28, 0.68);
    mesh.lathe([0.4, 0.55], &[(0.24, 0.25), (0.33, 0.62)], 7, STRAW);
    mesh.lathe([0.4, 0.55], &[(0.28, 0.62), (0.0, 0.7)], 7, STEEL);
    mesh.lathe([2.4, 0.0], &[(0.32, 0.25), (0.28, 0.45)], 7, HEMP);
}

pub fn barge(mesh: &mut Mesh) {
    let hull = Hull {
        length: 10.4,
        beam: 3.0,
        draught: 0.4,
        sheer: [0.92, 0.6, 1.0],
        ends: [0.62, 0.42],
        bottom: [0.82, 0.8],
        floor: 0.2,
        rail: 0.16,
        strakes: &[WALNUT, TIMBER, OCHRE],
    };
    hull.build(mesh);
    for along in [-0.84, 0.84] {
        hull.thwart(mesh, along, 0.72, 0.8);
    }
    mesh.beam([4.5, 0.0, 0.2], [4.5, 0.0, 1.2], 0.16, TAR);
    mesh.beam([-3.9, 0.25, 1.25], [-5.5, 0.0, 0.85], 0.08, PINE);
    mesh.cutout(&[(-5.75, -0.35), (-4.7, -0.35), (-5.35, 0.95), (-5.55, 0.9)], [-0.04, 0.04], TIMBER);
    mesh.beam([-3.0, 1.3, 0.72], [2.4, 1.38, 0.68], 0.05, DECK);

    // A canvas tilt on hoops shelters the crew.
    let hoop = [(-1.05, 0.2), (-1.0, 0.95), (-0.55, 1.45), (0.0, 1.58), (0.55, 1.45), (1.0, 0.95), (1.05, 0.2)];
    for (x, shade) in [([-3.5, -2.8], 1.0), ([-2.8, -2.1], 0.9), ([-2.1, -1.4], 1.0)] {
        for pair in hoop.windows(2) {
            let corners = [(x[0], pair[0]), (x[1], pair[0]), (x[1], pair[1]), (x[0], pair[1])];
            mesh.sheet(&corners.map(|(x, (y, z))| [x, y, z]), CANVAS.shade(shade));
        }
    }
    for (x, y) in [(-0.8, -0.65), (-0.75, 0.55), (-0.1, -0.1)] {
        mesh.tun([x, y, 0.2], 0.38, 0.92);
    }
    mesh.case([0.9, 0.5, 0.2], 1.0, PINE);
    mesh.case([0.85, -0.6, 0.2], 0.8, OAK);
    for (x, z, color) in [(1.9, 0.2, STRAW), (2.6, 0.2, CANVAS), (3.25, 0.2, STRAW), (2.25, 0.68, HEMP)] {
        mesh.bale([x, 0.0, z], 1.4, color);
    }
}
