//! The lights in a ceiling.

use super::Builder;
use crate::{
    geometry::{Point, Polygon},
    kit::lights::CEILING_LIGHT,
    scene::drawing::{Tag, standing},
};

/// Metres from one light to the next, about.
const SPACING: f64 = 3.2;
/// Metres across a light, and across one in a room of more than [`LARGE_ROOM`] square metres.
const WIDTHS: [f64; 2] = [0.32, 0.6];
const LARGE_ROOM: f64 = 35.0;

impl Builder<'_> {
    /// Spreads them evenly, and leaves out those that a wall or a stairwell would cut.
    pub(super) fn add_lights(&mut self, tag: Tag, ceiling: &Polygon, elevation: f64) {
        let (low, high) = ceiling.bounds();
        let counts = ((high - low) / SPACING).round().max(Point::ONE);
        let width = WIDTHS[usize::from(ceiling.area() > LARGE_ROOM)];
        for row in 0..counts.y as u32 {
            for column in 0..counts.x as u32 {
                let at = low + (Point::new(column.into(), row.into()) + 0.5) / counts * (high - low);
                if ceiling.contains(at) && ceiling.edges().all(|edge| edge.distance(at) > 0.75 * width) {
                    let transform = standing(at.extend(elevation), Point::X, [width, width, 1.0]);
                    self.drawing.place(tag, &CEILING_LIGHT, transform, crate::Color::WHITE);
                }
            }
        }
    }
}
