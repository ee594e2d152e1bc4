//! The sites of a plan's balconies.

use super::{FLOORING, Facade, Outside, Panel, Part};
use crate::{
    geometry::ring,
    plan::{Level, dress::Slot},
};

/// Metres under the surface of a balcony to the underside of its slab, and over it to the top of its railing.
const SLAB: f64 = 0.2;
const RAILING_HEIGHT: f64 = 1.1;

impl Outside<'_> {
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
