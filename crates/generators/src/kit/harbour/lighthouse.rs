//! The light at a harbour's mouth.

use crate::{
    Color,
    geometry::{Point, direction},
    kit::{Mesh, joinery::*},
};

const SIDES: usize = 10;
const LIMEWASH: Color = Color::hex(0xfff8e8);
const BAND: Color = Color::hex(0xc4553f);
const VERDIGRIS: Color = Color::hex(0x5c9484);
/// The heights of the gallery's floor, and of the bottom and top of the glass.
const GALLERY: f64 = 12.4;
const GLAZING: [f64; 2] = [13.2, 14.9];
const LANTERN_RADIUS: f64 = 1.25;

/// The radius of the shaft at a height.
fn shaft(height: f64) -> f64 {
    2.6 - 0.075 * height
}

pub fn tower(mesh: &mut Mesh) {
    mesh.lathe(Point::ZERO, &[(3.0, -3.0), (3.0, 0.25), (2.7, 0.25), (2.62, 1.3)], SIDES, STONE);
    for (heights, color) in [([1.3, 5.6], LIMEWASH), ([5.6, 8.2], BAND), ([8.2, 11.4], LIMEWASH)] {
        mesh.lathe(Point::ZERO, &heights.map(|height| (shaft(height), height)), SIDES, color);
    }
    mesh.lathe(Point::ZERO, &[(shaft(11.4), 11.4), (2.4, 12.1), (2.4, GALLERY)], SIDES, STONE.shade(1.1));
    mesh.lathe(Point::ZERO, &[(1.35, GALLERY), (1.35, GLAZING[0])], SIDES, LIMEWASH);
    let cap = [(1.65, GLAZING[1]), (1.0, 15.7), (0.2, 16.3), (0.07, 16.6), (0.0, 17.3)];
    mesh.lathe(Point::ZERO, &cap, SIDES, VERDIGRIS);

    let corner = |index: usize, radius: f64| direction((index as f64 + 0.5) * 360.0 / SIDES as f64) * radius;
    for index in 0..SIDES {
        let (post, next, bar) = (corner(index, 2.28), corner(index + 1, 2.28), corner(index, LANTERN_RADIUS));
        mesh.rope(post.extend(GALLERY), post.extend(GALLERY + 1.05), 0.06, IRON);
        for height in [GALLERY + 0.5, GALLERY + 1.0] {
            mesh.rope(post.extend(height), next.extend(height), 0.045, IRON);
        }
        mesh.rope(bar.extend(GLAZING[0]), bar.extend(GLAZING[1]), 0.07, IRON);
    }

    mesh.block([-2.78, -2.0], [-0.72, 0.72], [0.25, 2.65], STONE.shade(1.12));
    mesh.block([-2.8, -2.7], [-0.48, 0.48], [0.25, 2.3], WALNUT);
    for (side, height) in [(1.0, 3.6), (-1.0, 6.4), (1.0, 9.4), (-1.0, 9.4)] {
        // The middle of a side lies nearer the axis than its corners do.
        let face = side * shaft(height) * direction(180.0 / SIDES as f64).x;
        mesh.block([face - side * 0.3, face + side * 0.02], [-0.2, 0.2], [height, height + 0.9], SOOT);
    }
}

pub fn glass(mesh: &mut Mesh) {
    mesh.lathe(Point::ZERO, &GLAZING.map(|height| (LANTERN_RADIUS, height)), SIDES, Color::WHITE);
}
