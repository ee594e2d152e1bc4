//! The porches of a house of today, which take the colour of its roof, and the panels on that roof.

use super::{Mesh, WHITE, pieces};
use crate::Color;

pieces! {
    /// Stretched: two slopes whose ridge runs out from the wall.
    GABLED_CANOPY("gabledCanopy") as Stretched = gabled_canopy;
    /// Stretched: the triangle under those slopes.
    CANOPY_GABLE("canopyGable") as Stretched =
        |mesh| mesh.relief(&[(0.0, 0.0), (1.0, 0.0), (0.5, 1.0)], [0.0, 1.0], WHITE);
    /// Stretched: one slope that falls from the wall.
    LEAN_TO("leanTo") as Stretched = lean_to;
    /// Stretched: a frame round six dark cells.
    SOLAR_PANEL("solarPanel") as Stretched = solar_panel;
}

fn gabled_canopy(mesh: &mut Mesh) {
    mesh.cutout(&[(0.0, 0.0), (0.5, 0.87), (1.0, 0.0), (1.0, 0.13), (0.5, 1.0), (0.0, 0.13)], [0.0, 1.0], WHITE);
}

fn lean_to(mesh: &mut Mesh) {
    let [front, back] = [0.0, 1.0].map(|y| [0.0, 1.0].map(|x| crate::geometry::Point3::new(x, y, 0.0)));
    let top = back.map(|corner| corner.with_z(1.0));
    mesh.face(&[front[0], front[1], top[1], top[0]], WHITE);
    mesh.face(&[back[0], front[0], top[0]], WHITE);
    mesh.face(&[front[1], back[1], top[1]], WHITE);
    mesh.face(&[front[1], front[0], back[0], back[1]], WHITE);
}

fn solar_panel(mesh: &mut Mesh) {
    mesh.proud([0.01, 0.99], [0.15, 1.0], [0.006, 0.994], Color::hex(0x9aa2ac));
    for (left, foot) in [0.035, 0.505].into_iter().flat_map(|left| [0.02, 0.342, 0.664].map(|foot| (left, foot))) {
        mesh.front([left, left + 0.46], 0.0, [foot, foot + 0.316], Color::hex(0x27395c));
    }
}
