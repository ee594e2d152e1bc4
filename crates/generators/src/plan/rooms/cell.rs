//! A piece of clear floor, which remembers what lies behind each of its edges.

use crate::{
    geometry::{Point, Polygon, Ring, Segment, TOUCH, bounds, ring},
    order::SortByNumber,
};

/// Metres: the thickness of an inner wall.
pub const PARTITION: f64 = 0.14;
/// Metres of wall that the least window needs, and the least door.
pub const WINDOW_SPAN: f64 = 1.15;
pub const DOOR_SPAN: f64 = 0.92;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Street,
    Open,
    Court,
    Bay,
    /// The outer wall towards a terrace, which takes both windows and a door.
    Terrace,
    Blind,
    Partition,
    /// The outer wall towards a tower or a lower wing.
    Joint,
}

impl Side {
    pub fn is_lit(self) -> bool {
        matches!(self, Self::Street | Self::Open | Self::Court | Self::Bay | Self::Terrace)
    }

    pub fn has_room_behind(self) -> bool {
        matches!(self, Self::Partition | Self::Joint | Self::Terrace)
    }
}

/// A corner, and the edge that starts at it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Corner {
    pub at: Point,
    pub side: Side,
    /// Whether a door here would open onto a way through the building.
    pub served: bool,
}

impl Corner {
    pub fn new(at: Point, side: Side) -> Self {
        Self { at, side, served: false }
    }
}

/// Anticlockwise, and without holes.
#[derive(Clone, Debug, PartialEq)]
pub struct Cell {
    pub corners: Vec<Corner>,
}

impl Cell {
    pub fn edge(&self, index: usize) -> Segment {
        let next = if index + 1 == self.corners.len() { 0 } else { index + 1 };
        Segment::new(self.corners[index].at, self.corners[next].at)
    }

    pub fn edges(&self) -> impl Iterator<Item = Segment> + Clone + '_ {
        (0..self.corners.len()).map(|index| self.edge(index))
    }

    pub fn edges_where<'a>(
        &'a self,
        wanted: impl Fn(&Corner) -> bool + Clone + 'a,
    ) -> impl Iterator<Item = Segment> + Clone + 'a {
        (0..self.corners.len()).filter(move |&index| wanted(&self.corners[index])).map(|index| self.edge(index))
    }

    pub fn points(&self) -> impl Iterator<Item = Point> + Clone + '_ {
        self.corners.iter().map(|corner| corner.at)
    }

    pub fn polygon(&self) -> Polygon {
        Polygon { outer: self.points().collect(), holes: Vec::new() }
    }

    pub fn outline(&self) -> Ring {
        ring::without_straight_points(&self.polygon().outer, TOUCH / 2.0)
    }

    pub fn area(&self) -> f64 {
        self.edges().map(|edge| edge.a.perp_dot(edge.b)).sum::<f64>() / 2.0
    }

    pub fn bounds(&self) -> (Point, Point) {
        bounds(self.points())
    }

    /// The least and the most of the corners' offsets in a direction.
    pub fn extent(&self, direction: Point) -> (f64, f64) {
        extent(self.points(), direction)
    }

    /// The length and the width of the box round it that has a side in this direction.
    pub fn size(&self, axis: Point) -> (f64, f64) {
        let [a, b] = [axis, axis.perp()].map(|direction| self.extent(direction)).map(|(low, high)| high - low);
        (a.max(b), a.min(b))
    }

    /// The metres of wall that could hold windows.
    pub fn light(&self) -> f64 {
        self.edges_where(|corner| corner.side.is_lit())
            .map(Segment::length)
            .filter(|&length| length >= WINDOW_SPAN)
            .sum()
    }

    pub fn has(&self, side: Side, length: f64) -> bool {
        self.edges_where(move |corner| corner.side == side).any(|edge| edge.length() >= length)
    }

    /// The directions that its walls run in, most wall first; each stands for its right angle too.
    pub fn axes(&self) -> Vec<Point> {
        let mut found: Vec<(Point, f64, f64)> = Vec::new();
        for edge in self.edges() {
            let (direction, length) = (edge.direction(), edge.length());
            let alike = |axis: Point| (axis.dot(direction) * axis.perp_dot(direction)).abs() < 0.1;
            match found.iter_mut().find(|(axis, ..)| alike(*axis)) {
                Some((axis, longest, total)) => {
                    *total += length;
                    if length > *longest {
                        (*axis, *longest) = (direction, length);
                    }
                }
                None => found.push((direction, length, length)),
            }
        }
        found.sort_by_number(|each| -each.2);
        found.iter().take(3).take_while(|axis| axis.2 > found[0].2 * 0.2).map(|axis| axis.0).collect()
    }

    /// Forgets what is served, and joins the edges that only that had parted.
    pub fn tidy(&mut self) {
        // One at a time: of two corners close together at a bend, each looks needless beside the other.
        let mut index = 0;
        while index < self.corners.len() {
            self.corners[index].served = false;
            let before = self.corners[index.checked_sub(1).unwrap_or(self.corners.len() - 1)];
            let is_straight =
                || Segment::new(before.at, self.edge(index).b).distance(self.corners[index].at) < TOUCH / 4.0;
            if before.side == self.corners[index].side && self.corners.len() > 3 && is_straight() {
                self.corners.remove(index);
            } else {
                index += 1;
            }
        }
    }

    /// Marks a stretch of one of its edges as served.
    pub fn serve(&mut self, stretch: Segment) {
        let is_apart = |a: Point, b: Point| a.distance_squared(b) > 25.0 * TOUCH * TOUCH;
        let holds = |edge: Segment| [stretch.a, stretch.b].iter().all(|&end| !is_apart(edge.nearest(end), end));
        let Some(index) = self.edges().position(holds) else { return };
        let (edge, old) = (self.edge(index), self.corners[index]);
        let before = (is_apart(edge.a, stretch.a)).then_some(old);
        let start = Corner { at: if before.is_some() { edge.nearest(stretch.a) } else { edge.a }, served: true, ..old };
        let after = (is_apart(edge.b, stretch.b)).then_some(Corner { at: edge.nearest(stretch.b), ..old });
        self.corners.splice(index..=index, before.into_iter().chain([start]).chain(after));
    }
}

pub fn extent(points: impl Iterator<Item = Point>, direction: Point) -> (f64, f64) {
    // `f64::min` minds NaN, which makes it a call in wasm.
    let widen = |(low, high): (f64, f64), at: f64| (if at < low { at } else { low }, if at > high { at } else { high });
    points.map(|point| point.dot(direction)).fold((f64::INFINITY, f64::NEG_INFINITY), widen)
}

/// Removes the corners that repeat the next one.
pub fn without_repeats(mut corners: Vec<Corner>) -> Cell {
    let mut index = 0;
    while index < corners.len() && corners.len() > 1 {
        if corners[index].at.distance_squared(corners[(index + 1) % corners.len()].at) < 4.0 * TOUCH * TOUCH {
            corners.remove(index);
        } else {
            index += 1;
        }
    }
    Cell { corners }
}
