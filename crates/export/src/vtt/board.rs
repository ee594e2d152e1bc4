//! The grid of a map. Under a building it is square to the walls, with the front at the bottom.

use frontage_generators::{
    geometry::{Aabb, Frame, Point, Segment, bounds, ring},
    plan::{BuildingPlan, PARTITION},
};

use super::VttOptions;
use crate::storeys::front_frame;

/// Metres. A wall whose middle is this near a grid line leaves whole squares beside it.
const ON_THE_LINE: f64 = 0.2;
/// The share of a square that a building may stand out into its margin.
const SLACK: f64 = 0.35;

#[derive(Clone, Copy)]
pub struct Board {
    /// At the top left corner, with its y axis up the picture.
    pub frame: Frame,
    /// Metres to a square.
    pub square: f64,
    /// Across and down, whole.
    pub squares: Point,
    pub pixels_per_square: f64,
}

impl Board {
    /// Of the grids that follow some wall, the one that follows most.
    pub fn under(plan: &BuildingPlan, options: &VttOptions) -> Self {
        let (front, square) = (front_frame(&plan.floors[0]), options.square);
        let sides = plan.floors.iter().flat_map(|floor| &floor.rooms).flat_map(|room| ring::edges(&room.polygon));
        let walls: Vec<_> =
            sides.map(|side| side.map(|end| front.to_local(end - side.inward() * PARTITION / 2.0))).collect();
        let line_across = |axis: usize| {
            let lines = || walls.iter().filter(move |wall| wall.vector()[axis].abs() < ON_THE_LINE);
            let off = |metres: f64| (metres - (metres / square).round() * square).abs();
            let followed = |at: f64| -> f64 {
                lines().map(|wall| wall.length() * (ON_THE_LINE - off(wall.a[axis] - at)).max(0.0)).sum()
            };
            let scored = lines().map(|wall| (wall.a[axis], followed(wall.a[axis])));
            scored.max_by(|a, b| a.1.total_cmp(&b.1)).map_or(0.0, |best| best.0)
        };
        let crossing = Point::new(line_across(0), line_across(1));
        let corners = plan.levels().flat_map(|level| level.floor.outlines().flatten());
        let (low, high) = bounds(corners.map(|&corner| (front.to_local(corner) - crossing) / square));
        let margin = f64::from(options.margin);
        let (low, high) = ((low + SLACK).floor() - margin, (high - SLACK).ceil() + margin);
        let origin = front.to_world(crossing + Point::new(low.x, high.y) * square);
        let pixels_per_square = options.pixels_per_square.into();
        Self { frame: Frame { origin, ..front }, square, squares: high - low, pixels_per_square }
    }

    /// With its middle on the origin of `middle`, and its rows along that frame's x axis.
    pub fn round(middle: Frame, squares: Point, options: &VttOptions) -> Self {
        let origin = middle.to_world(squares * Point::new(-0.5, 0.5) * options.square);
        let pixels_per_square = options.pixels_per_square.into();
        Self { frame: Frame { origin, ..middle }, square: options.square, squares, pixels_per_square }
    }

    /// Whether a point of its frame is in the picture.
    pub fn holds(&self, point: Point) -> bool {
        let at = self.place(point);
        at.cmpge(Point::ZERO).all() && at.cmple(self.squares).all()
    }

    /// The part of a line that is in the picture. Foundry's importer drops a line that has both ends outside it.
    pub fn clipped(&self, line: Segment) -> Option<Segment> {
        if self.holds(line.a) && self.holds(line.b) {
            return Some(line);
        }
        let reach = self.squares * self.square;
        let (from, to) = line.within(&ring::rectangle(Point::new(0.0, -reach.y), Point::new(reach.x, 0.0)))?;
        let moved = |end: Point, metres: f64| if self.holds(end) { end } else { line.a + line.direction() * metres };
        Some(Segment::new(moved(line.a, from), moved(line.b, to)))
    }

    /// In its frame, with a metre to spare on each side.
    pub fn area(&self) -> Aabb {
        let reach = self.squares * self.square;
        (Point::new(-1.0, -reach.y - 1.0), Point::new(reach.x + 1.0, 1.0))
    }

    pub fn pixels(&self) -> Point {
        self.squares * self.pixels_per_square
    }

    pub fn pixel_count(&self) -> usize {
        self.pixels().element_product() as usize
    }

    pub fn pixels_per_metre(&self) -> f64 {
        self.pixels_per_square / self.square
    }

    /// From metres in its frame to squares, to the right and down.
    pub fn place(&self, point: Point) -> Point {
        point * Point::new(1.0, -1.0) / self.square
    }
}
