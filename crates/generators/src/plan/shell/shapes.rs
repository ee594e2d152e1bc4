//! The named shapes, drawn in a box whose front is its low side.

use crate::{
    geometry::{Point, Polygon, Ring, ring},
    plan::Shape,
    random::Random,
};

/// Metres that a wing sticks out at least, and that a yard is wide.
const SHORTEST_WING: f64 = 3.4;
const NARROWEST_YARD: f64 = 4.4;
/// A block that would be longer than this, over its depth, gets deeper instead, by up to this many times its wing.
const LONGEST_BLOCK: f64 = 1.9;
const DEEPEST_BLOCK: f64 = 1.35;

/// A shape with its free choices made, at any size.
#[derive(Clone, Copy, Debug)]
pub struct Figure {
    pub shape: Shape,
    /// Across the main wing; the others are a little narrower.
    pub wing: f64,
    side_share: f64,
    mirrored: bool,
    /// Whether the yard, or a T's stem, is at the front.
    open_front: bool,
    /// How much of any growth goes to the width rather than the depth.
    spread: f64,
}

impl Figure {
    /// An `axial` building is entered at the end of its long wing.
    pub fn draw(shape: Shape, wing: f64, axial: bool, random: &mut Random) -> Self {
        let (side_share, mirrored, open_front) = (random.between(0.72, 0.9), random.chance(0.5), random.chance(0.5));
        let (gable_front, spread) = (random.chance(0.3), random.between(0.4, 0.7));
        let spread = match shape {
            Shape::Block if axial => 0.12,
            Shape::Block if gable_front => 0.0,
            Shape::Block => 1.0,
            _ if axial => 0.1,
            _ => spread,
        };
        Self { shape, wing, side_share, mirrored, open_front: open_front || axial, spread }
    }

    /// With every wing as wide as the main one, so that each holds a corridor between two rows of rooms.
    pub fn with_equal_wings(self) -> Self {
        Self { side_share: 1.0, ..self }
    }

    fn side(self) -> f64 {
        (self.wing * self.side_share).max(self.wing.min(4.8))
    }

    pub fn least_size(self) -> Point {
        let (wing, side) = (self.wing, self.side());
        match self.shape {
            Shape::Block | Shape::Footprint => Point::splat(wing),
            Shape::L => Point::new(side + SHORTEST_WING, wing + SHORTEST_WING),
            Shape::T => Point::new(self.stem() + 2.0 * SHORTEST_WING, self.bar() + SHORTEST_WING),
            Shape::U => Point::new(2.0 * side + NARROWEST_YARD, wing + SHORTEST_WING),
            Shape::H => Point::new(2.0 * side + NARROWEST_YARD, wing + 2.0 * SHORTEST_WING),
            Shape::Cross => Point::new(wing + 2.0 * SHORTEST_WING, side + 2.6 * SHORTEST_WING),
            Shape::Courtyard => Point::new(2.0 * side + NARROWEST_YARD + 1.0, wing + side + NARROWEST_YARD + 1.0),
        }
    }

    /// A T's stem is its main wing when the building is entered by it.
    fn stem(self) -> f64 {
        if self.spread < 0.2 { self.wing } else { self.side() }
    }

    fn bar(self) -> f64 {
        self.wing + self.side() - self.stem()
    }

    /// The size at which it covers at least this area.
    pub fn size_for(self, area: f64) -> Point {
        let (mut least, growth) = (self.least_size(), Point::new(self.spread, 1.0 - self.spread));
        if self.shape == Shape::Block {
            least = Point::splat((area / LONGEST_BLOCK).sqrt().clamp(self.wing, DEEPEST_BLOCK * self.wing));
        }
        // Area grows nearly in step with size, so two steps of Newton's method are plenty.
        (0..2).fold(least, |size, _| {
            let (here, next) = (self.outline(size).area(), self.outline(size + growth).area());
            (size + growth * (area - here) / (next - here)).max(least)
        })
    }

    pub fn outline(self, size: Point) -> Polygon {
        let (w, d, wing, side) = (size.x, size.y, self.wing, self.side());
        let mut holes = Vec::new();
        let half = |left: &[(f64, f64)]| -> Vec<(f64, f64)> {
            left.iter().map(|&(x, y)| (w - x, y)).chain(left.iter().rev().copied()).collect()
        };
        let points = match self.shape {
            Shape::Block | Shape::Footprint => half(&[(0.0, 0.0), (0.0, d)]),
            Shape::L => vec![(0.0, 0.0), (w, 0.0), (w, wing), (side, wing), (side, d), (0.0, d)],
            Shape::T => {
                let (x, bar) = ((w - self.stem()) / 2.0, self.bar());
                half(&[(0.0, 0.0), (0.0, bar), (x, bar), (x, d)])
            }
            Shape::U => half(&[(0.0, 0.0), (0.0, d), (side, d), (side, wing)]),
            Shape::H => {
                let y = (d - wing) / 2.0;
                half(&[(side, y), (side, 0.0), (0.0, 0.0), (0.0, d), (side, d), (side, d - y)])
            }
            Shape::Cross => {
                let (x, head) = ((w - wing) / 2.0, ((d - side) * 0.3).clamp(SHORTEST_WING, 6.5));
                half(&[(x, 0.0), (x, d - head - side), (0.0, d - head - side), (0.0, d - head), (x, d - head), (x, d)])
            }
            Shape::Courtyard => {
                holes.push(ring::rectangle(Point::new(side, wing), Point::new(w - side, d - side)));
                half(&[(0.0, 0.0), (0.0, d)])
            }
        };
        let flipped = self.open_front && matches!(self.shape, Shape::L | Shape::T | Shape::U);
        let place =
            |(x, y): (f64, f64)| Point::new(if self.mirrored { w - x } else { x }, if flipped { d - y } else { y });
        Polygon::new(points.into_iter().map(place).collect::<Ring>(), holes)
    }
}
