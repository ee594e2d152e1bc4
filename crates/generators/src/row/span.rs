//! The lines of the infill between two houses.
//!
//! The shorter wall is copied, parallel, onto the line of the longer, whose remainders join the copy to the houses.
//! One routine serves whichever is shorter. Rungs run from the front wall to the rear one, and carry the ridge.
//!
//! ```text
//!    ---+--+-----copy-----+--+---
//!        \ |              | /
//!   house \|- - ridge - - |/ house
//!          |              |
//!       ---+----shorter---+---
//! ```
//!
//! Where no copy fits, as between houses that touch at a corner, both walls run straight.

use crate::geometry::{Point, Segment, TOUCH, convex, ring, snap};

/// Square metres that infill may take from a house, which allows for corners that were surveyed or rounded.
const NICK: f64 = 0.02;
/// Metres. The copy is stretched to a house's side rather than leave a thinner slit.
const SLIT: f64 = 0.25;
/// Metres: the least length and depth at which a wall is copied.
const LEAST: f64 = 0.3;
/// The sine of 25°: the least angle at which a remainder may run into a house's side.
const GLANCING: f64 = 0.42;

#[derive(Clone, Debug)]
pub struct Span {
    /// Lines from the front wall to the rear one, in order from the left house's side to the right one's.
    pub rungs: Vec<Segment>,
    /// The rung at which the parallel walls start, and whether the front one is the original.
    pub parallel: Option<(usize, bool)>,
}

impl Span {
    /// The span from the left house's right side to the right house's left side, if anything can stand there.
    pub fn between(left: [Point; 4], right: [Point; 4]) -> Option<Self> {
        let (front, rear) = (Segment::new(left[1], right[0]), Segment::new(left[2], right[3]));
        let is_sound = |span: &Self| {
            span.cells().all(|cell| ring::signed_area(&cell) >= -TOUCH * TOUCH)
                && span.takes_from(&left) + span.takes_from(&right) < NICK
        };
        let is_open = ring::signed_area(&[front.a, front.b, rear.b, rear.a]) > 5.0 * TOUCH;
        let straight = |diagonal: Segment| {
            let rungs = vec![Segment::new(front.a, rear.a), diagonal, Segment::new(front.b, rear.b)];
            Self { rungs, parallel: None }
        };
        let diagonals = [Segment::new(front.b, rear.a), Segment::new(front.a, rear.b)];
        Self::copied(front, rear).into_iter().chain(diagonals.map(straight)).filter(|_| is_open).find(is_sound)
    }

    fn copied(front: Segment, rear: Segment) -> Option<Self> {
        let front_is_shorter = front.length() <= rear.length() + TOUCH;
        let (shorter, longer) = if front_is_shorter { (front, rear) } else { (rear, front) };
        let across = shorter.inward() * if front_is_shorter { 1.0 } else { -1.0 };
        let copy = copy_of(shorter, longer, across)?;
        let rungs = [(shorter.a, longer.a), (shorter.a, copy.a), (shorter.b, copy.b), (shorter.b, longer.b)];
        let rung = |(own, other)| if front_is_shorter { Segment::new(own, other) } else { Segment::new(other, own) };
        Some(Self { rungs: rungs.map(rung).to_vec(), parallel: Some((1, front_is_shorter)) })
    }

    /// The land between each rung and the next, anticlockwise.
    pub fn cells(&self) -> impl Iterator<Item = [Point; 4]> {
        self.rungs.windows(2).map(|pair| [pair[0].a, pair[1].a, pair[1].b, pair[0].b])
    }

    pub fn outline(&self) -> impl Iterator<Item = Point> {
        self.rungs.iter().map(|rung| rung.a).chain(self.rungs.iter().rev().map(|rung| rung.b))
    }

    /// Metres from house to house, at the front or the rear, whichever is more.
    pub fn width(&self) -> f64 {
        let (first, last) = (self.rungs[0], self.rungs[self.rungs.len() - 1]);
        Segment::new(first.a, last.a).length().max(Segment::new(first.b, last.b).length())
    }

    /// Square metres that it shares with a house.
    pub fn takes_from(&self, house: &[Point; 4]) -> f64 {
        let meets = |cell: &[Point; 4]| convex::overlap(house, cell, TOUCH / 4.0);
        self.cells().filter(meets).map(|cell| convex::shared_area(&cell, house)).sum()
    }
}

/// Works with x along the shorter wall, and y `across` to the longer one.
fn copy_of(shorter: Segment, longer: Segment, across: Point) -> Option<Segment> {
    let (length, along) = (shorter.length(), shorter.direction());
    let [a, b] = [longer.a, longer.b].map(|end| Point::new(along.dot(end - shorter.a), across.dot(end - shorter.a)));
    if length < LEAST || a.y.min(b.y) < LEAST {
        return None;
    }
    // How each house's side leans, as x per y. The copy moves straight across if they let it, and shrinks if they close in.
    let sides = [a.x / a.y, (b.x - length) / b.y];
    let leans = if sides[0] <= sides[1] { [0.0_f64.clamp(sides[0], sides[1]); 2] } else { sides };
    let depth_from = |x: f64, lean: f64| {
        let (share, _) = Segment::new(Point::new(x, 0.0), Point::new(x + lean, 1.0)).meets(Segment::new(a, b))?;
        Some(share.clamp(a.y.min(b.y), a.y.max(b.y)))
    };
    let depths = [depth_from(0.0, leans[0])?, depth_from(length, leans[1])?];
    let at_depth = |depth: f64| {
        [(0, 0.0, a), (1, length, b)].map(|(i, x, corner)| {
            let lean = if (leans[i] - sides[i]).abs() * depth < SLIT { sides[i] } else { leans[i] };
            let end = Point::new(x + lean * depth, depth);
            if end.distance_squared(corner) < 1e-4 { corner } else { end }
        })
    };
    // It keeps behind the longer wall's line, unless a remainder would then hug a house.
    let inner = at_depth(depths[0].min(depths[1]));
    let hugs = |end: Point, corner: Point, root: f64| {
        let (remainder, side) = (Segment::new(end, corner), Segment::new(Point::new(root, 0.0), corner));
        end != corner && remainder.direction().perp_dot(side.direction()).abs() < GLANCING && end.y < corner.y
    };
    let ends = if hugs(inner[0], a, 0.0) || hugs(inner[1], b, length) { at_depth(a.y.max(b.y)) } else { inner };
    let world = |end: Point, corner: Point, given: Point| {
        if end == corner { given } else { snap(shorter.a + along * end.x + across * end.y) }
    };
    (ends[1].x - ends[0].x >= length / 2.0)
        .then(|| Segment::new(world(ends[0], a, longer.a), world(ends[1], b, longer.b)))
}
