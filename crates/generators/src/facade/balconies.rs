//! The sites of a plan's balconies, and of those that massing shows in their stead.

use super::{FLOORING, Facade, Outside, Panel, Part};
use crate::{
    geometry::ring,
    plan::{Level, dress::Slot},
};

/// Metres under the surface of a balcony to the underside of its slab, and over it to the top of its railing.
const SLAB: f64 = 0.2;
const RAILING_HEIGHT: f64 = 1.1;
/// The bays of wall that a flat has, roughly, and the fewest of a wall that has flats side by side.
const BAYS_PER_FLAT: usize = 3;
const FEWEST_BAYS: usize = 5;

impl Outside<'_> {
    /// Massing knows no flats, so a kind whose flats have balconies gets them at even steps along its longer walls.
    pub(super) fn suggest_balconies(&mut self, facade: &Facade, bays: &[Panel]) {
        let depth = self.shell.kind.core.as_ref().map_or(0.0, |core| core.balcony_depth);
        if depth == 0.0 || facade.floor == 0 || bays.len() < FEWEST_BAYS {
            return;
        }
        for bay in bays[1..bays.len() - 1].iter().step_by(BAYS_PER_FLAT) {
            let surface = bay.bottom + FLOORING;
            let front = bay.between(surface - SLAB, surface + RAILING_HEIGHT).forward(depth);
            self.fill(&self.on_wall(facade, Slot::Balcony, facade.tag(), front.solid(depth)));
        }
    }

    pub(super) fn add_balconies(&mut self, facades: &[Facade], Level { number, floor, .. }: Level) {
        let surface = floor.elevation + FLOORING;
        for balcony in &floor.balconies {
            let back = ring::edge(&balcony.polygon, 0).middle();
            let walls = facades.iter().filter(|facade| facade.floor as i32 == number);
            let Some(wall) = walls.min_by(|a, b| a.line.distance(back).total_cmp(&b.line.distance(back))) else {
                continue;
            };
            let front = Panel::new(ring::edge(&balcony.polygon, 2), surface - SLAB, surface + RAILING_HEIGHT);
            let space = front.solid(ring::edge(&balcony.polygon, 1).length());
            self.fill(&self.on_wall(wall, Slot::Balcony, Part::Wall.on(number), space));
        }
    }
}
