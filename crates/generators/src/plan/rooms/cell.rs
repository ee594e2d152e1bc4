//! A piece of clear floor, which remembers what lies behind each of its edges.

use crate::{
    geometry::{Point, Polygon, Ring, Segment, TOUCH, bounds, ring},
    order::SortByNumber,
};

/// Metres: the thickness of an inner wall.
pub const PARTITION: f64 = 0.14;
/// Metres of wall that the least window needs.
pub const WINDOW_SPAN: f64 = 1.15;
/// The cosine of the sharpest corner that a room may have, which is 62°, and the metres across a tip that is cut off.
const SHARPEST: f64 = 0.47;
const TIP: f64 = 0.8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Street,
    Open,
    Court,
    Bay,
    /// An outer wall that is too far from the ground for a door.
    Aloft,
    /// The front of a dormer, in a knee wall.
    Dormer,
    /// The outer wall towards a terrace, which takes both windows and a door.
    Terrace,
    Blind,
    Partition,
    /// The outer wall towards a tower or a lower wing.
    Joint,
}

impl Side {
    pub fn is_lit(self) -> bool {
        !matches!(self, Self::Blind | Self::Partition | Self::Joint)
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
}

impl Corner {
    pub fn new(at: Point, side: Side) -> Self {
        Self { at, side }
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

    /// Joins the edges that run on in one line, with the same thing behind them.
    pub fn tidy(&mut self) {
        // One at a time: of two corners close together at a bend, each looks needless beside the other.
        let mut index = 0;
        while index < self.corners.len() {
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

    pub fn contains(&self, point: Point) -> bool {
        let crosses = |edge: &Segment| {
            (edge.a.y > point.y) != (edge.b.y > point.y)
                && (edge.vector().perp_dot(point - edge.a) > 0.0) == (edge.b.y > edge.a.y)
        };
        self.edges().filter(crosses).count() % 2 == 1
    }

    /// The edges that meet at a corner, each starting there.
    fn arms(&self, index: usize) -> [Segment; 2] {
        [self.edge(index.checked_sub(1).unwrap_or(self.corners.len() - 1)).reversed(), self.edge(index)]
    }

    fn is_sharp_at(&self, index: usize) -> bool {
        let [before, after] = self.arms(index).map(Segment::vector);
        let dot = before.dot(after);
        dot > 0.0 && dot * dot > SHARPEST * SHARPEST * before.length_squared() * after.length_squared()
    }

    /// Whether it has a corner that is too sharp to live in.
    pub fn is_pointed(&self) -> bool {
        let outline = Self { corners: self.corners.iter().map(|corner| Corner::new(corner.at, Side::Blind)).collect() };
        let is_long = |cell: &Self, index: usize| cell.arms(index).iter().all(|arm| arm.length() > 0.4);
        (0..self.corners.len()).any(|index| self.is_sharp_at(index)) && {
            let mut plain = outline;
            plain.tidy();
            (0..plain.corners.len()).any(|index| plain.is_sharp_at(index) && is_long(&plain, index))
        }
    }

    /// Whether it is a rectangle, or near enough that a door anywhere in its walls has floor before it.
    pub fn is_square(&self) -> bool {
        let is_plain = |index: usize| {
            let [before, after] = self.arms(index).map(Segment::vector);
            let (dot, cross) = (before.dot(after), after.perp_dot(before));
            (cross > 0.0 && dot.abs() < 0.05 * cross) || (dot < 0.0 && cross.abs() < -0.002 * dot)
        };
        (0..self.corners.len()).all(is_plain)
    }

    /// With each sharp tip walled up.
    pub fn blunted(mut self) -> Self {
        self.tidy();
        for index in (0..self.corners.len()).rev() {
            let [before, after] = self.arms(index);
            if !self.is_sharp_at(index) || after.vector().perp_dot(before.vector()) <= 0.0 {
                continue;
            }
            let back = TIP / (before.direction() - after.direction()).length();
            if back + 0.1 < before.length().min(after.length()) {
                let side = self.corners[index].side;
                let ends =
                    [Corner::new(before.part(0.0, back).b, Side::Blind), Corner::new(after.part(0.0, back).b, side)];
                self.corners.splice(index..=index, ends);
            }
        }
        self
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
