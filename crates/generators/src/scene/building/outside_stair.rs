//! The steps of an outside stair, its painted railing, and the niche under its landing.

use super::{Builder, FLOORING};
use crate::{
    Color,
    facade::STREET_LEVEL,
    geometry::{Point3, Polygon, Segment},
    kit::{Material, arches::arched_opening},
    plan::shell::outside_stair::{Flight, GUARD, RAILING, WIDTH},
    scene::{
        Part,
        drawing::{Finish, Panel},
    },
};

/// The slabs on the treads are darker than any wall, so that the steps show from the side.
const SLATE: Color = Color::hex(0x8f8a80);
/// Metres by which a slab overhangs its step, and lies under its level.
const NOSING: f64 = 0.03;
/// Metres through the handrail and through a baluster.
const RAIL: f64 = 0.06;
const BALUSTER: f64 = 0.035;
/// The niche, in metres: from and to along the stair, up to the springing, and up from there.
const NICHE: ([f64; 2], f64, f64) = ([0.35, 1.35], 1.2, 0.5);

impl Builder<'_> {
    pub(super) fn add_outside_stair(&mut self) {
        let Some(flight) = self.shell.outside_stair else { return };
        let Finish { material, color } = self.dress().ground_floor;
        let tag = Part::Stair.on(0);
        let foot = self.shell.ground.min(self.shell.levels[0]) + STREET_LEVEL;
        for ([from, to], top) in flight.treads(self.shell) {
            let step: Polygon = flight.patch([from, to], [0.0, WIDTH]).into();
            let mesh = self.drawing.mesh(tag, material);
            step.edges().for_each(|side| mesh.wall(side.a, side.b, foot, top - NOSING, color));
            let slab = flight.patch([from, to + NOSING], [0.0, WIDTH + NOSING]);
            self.drawing.mesh(tag, Material::Plain).prism(&slab, top - NOSING, top + FLOORING, SLATE);
        }
        self.add_stair_railing(flight);

        // A panel looks to the right of its base.
        let ([from, to], spring, rise) = NICHE;
        let face = flight.line.part(from, to).map(|at| at + flight.outward * (WIDTH + NOSING / 2.0));
        let face: Segment = if face.inward().dot(flight.outward) > 0.0 { face.reversed() } else { face };
        let floor = self.shell.levels[0];
        let niche = arched_opening([0.0, to - from], floor, floor + spring, rise);
        let shade = color.shade(0.55);
        self.drawing.mesh(tag, material).region(&niche.into(), Panel::new(face, 0.0, 0.0).plane(), shade);
    }

    fn add_stair_railing(&mut self, flight: Flight) {
        let at = |along: f64, out: f64, level: f64| -> Point3 {
            (flight.line.a + flight.line.direction() * along + flight.outward * out).extend(level)
        };
        let edge = WIDTH - RAILING / 2.0;
        let head = self.shell.levels[1];
        let landing = [0.0, 1.0, 2.0, 3.0].map(|step| at(RAILING, edge * step / 3.0, head));
        let beside = [1.0, 2.0, 3.0].map(|step| at(flight.landing() * step / 4.0, edge, head));
        let steps = flight.treads(self.shell).take(flight.guarded()).map(|([_, to], top)| at(to - RAILING, edge, top));
        let feet: Vec<Point3> = landing.into_iter().chain(beside).chain(steps).collect();
        let color = self.paints().shutters;
        let mesh = self.drawing.mesh(Part::Stair.on(0), Material::Plain);
        let up = Point3::Z * GUARD;
        feet[1..].iter().for_each(|&foot| mesh.beam(foot, foot + up, BALUSTER, color));
        let first_step = landing.len() + beside.len();
        for ends in [0, landing.len() - 1, first_step, feet.len() - 1].windows(2) {
            mesh.beam(feet[ends[0]] + up, feet[ends[1]] + up, RAIL, color);
        }
    }
}
