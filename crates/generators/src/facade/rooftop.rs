//! The sites on a flat roof: a grid of places round one larger place in its middle.
//!
//! ```text
//! ┌───────────────────────┐
//! │  ·   ·   ·   ·   ·   ·│
//! │  ·   ·  ┌─────┐  ·   ·│     Each place has a square of clear roof to itself.
//! │  ·   ·  └─────┘  ·   ·│
//! └───────────────────────┘
//! ```

use super::{FLOORING, Outside, Part};
use crate::{
    geometry::{Point, Polygon, TOUCH, boxes, ring},
    parts::Space,
    plan::{
        dress::{Slot, Trait},
        shell::{Mass, Top},
    },
};

/// Metres across the square of one place. The middle one has four of these, where the roof has room.
const PLACE: f64 = 3.0;
/// Metres of roof that are left free inside the parapet.
const WALKWAY: f64 = 0.5;
/// The most places along one side of a roof, so that a vast one keeps a sensible number.
const MOST_PLACES: f64 = 40.0;

impl Outside<'_> {
    /// Nothing stands on what is `taken`, such as a stair's well.
    pub fn add_rooftop(&mut self, mass: &Mass, taken: &[Polygon]) {
        if !self.fills(Slot::Rooftop) {
            return;
        }
        let margin = self.shell.wall + WALKWAY;
        let is_clear = |at: Point, width: f64| {
            let square = (at - width / 2.0, at + width / 2.0);
            let (low, high) = boxes::grown(square, margin);
            let is_apart = |(from, to): (Point, Point)| (from.cmpgt(square.1) | to.cmplt(square.0)).any();
            mass.outline.holds_convex(&ring::rectangle(low, high), TOUCH)
                && taken.iter().all(|other| is_apart(other.bounds()))
        };
        let (low, high) = mass.outline.bounds();
        let centre = low.midpoint(high);
        let counts = ((high - low - 2.0 * margin) / PLACE).floor().clamp(Point::ZERO, Point::splat(MOST_PLACES));
        let place =
            |column: u32, row: u32| centre + (Point::new(column.into(), row.into()) + 0.5 - counts / 2.0) * PLACE;
        let grid = (0..counts.y as u32).flat_map(|row| (0..counts.x as u32).map(move |column| place(column, row)));
        let places: Vec<Point> = grid.filter(|&at| is_clear(at, PLACE)).collect();

        // The nudge settles a tie between two places in the same way whatever the rounding.
        let heart = mass.outline.centroid() + Point::new(0.013, 0.029);
        let nearer = |a: &Point, b: &Point| a.distance_squared(heart).total_cmp(&b.distance_squared(heart));
        let large = places.iter().map(|&at| at + PLACE / 2.0).filter(|&at| is_clear(at, 2.0 * PLACE)).min_by(nearer);
        let small = || Some((places.iter().copied().min_by(nearer)?, PLACE));
        let Some((middle, width)) = large.map(|at| (at, 2.0 * PLACE)).or_else(small) else { return };
        self.fill_rooftop(mass, middle, width, Trait::Middle);
        for at in places {
            let apart = (at - middle).abs().max_element() - width / 2.0;
            if apart > PLACE {
                self.fill_rooftop(mass, at, PLACE, if at.y < middle.y { Trait::Start } else { Trait::End });
            } else if apart > 0.0 {
                self.fill_rooftop(mass, at, PLACE, Trait::Between);
            }
        }
    }

    fn fill_rooftop(&mut self, mass: &Mass, at: Point, width: f64, whereabouts: Trait) {
        let space = Space::standing(at.extend(self.shell.levels[mass.storeys] + FLOORING), Point::NEG_Y);
        let mut site = self
            .site(Slot::Rooftop, Part::Roof.on(mass.storeys), space)
            .with(whereabouts)
            .with_if(Trait::Terrace, mass.top == Top::Terrace)
            .with_if(Trait::TopStorey, mass.storeys >= self.shell.floors());
        site.query.width = width;
        site.query.above = self.sky_over(mass.storeys);
        self.fill(&site);
    }

    /// The metres over a level that a part may take. A building that is built to a height leaves none over its top.
    pub(super) fn sky_over(&self, level: usize) -> f64 {
        let levels = &self.shell.levels;
        if self.shell.has_set_height { levels[levels.len() - 1] - levels[level] } else { f64::INFINITY }
    }
}
