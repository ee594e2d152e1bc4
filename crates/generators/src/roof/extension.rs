//! Draws an outline on past its gables, far enough that the hips of the larger shape fall outside the building.
//!
//! A run of gable walls is one side, however crooked, until it turns a real corner. There each side gets a wing of
//! its own, so that the roof of a corner lot turns the corner and comes down to the back in a valley:
//!
//! ```text
//!     . . . . .
//!     .   |   .
//!     +===|===+ . . . .
//!     |   | / ‖       .
//!     |   +------------
//!     | /     ‖       .
//!     +-------+ . . . .
//! ```

use super::{Role, Walls, facets::HALF_HIP};
use crate::geometry::{Norm, Point, Polygon, Segment, TOUCH, boolean, direction, ring, turn};

/// Degrees that a run of gables turns at a real corner.
const CORNER: f64 = 40.0;
/// Metres. A shorter side gets no gable of its own.
const SHORTEST_SIDE: f64 = 2.0;
/// Degrees from square at which an eave that leans towards a gable is still carried on past it. Any further, and its
/// slope would drain over the gable.
const MOST_CLOSING: f64 = 40.0;
/// The same where nothing can drain over: the eave leans away, or the roof runs into a taller wall.
const MOST_LEAN: f64 = 72.0;
/// Metres beyond the half width of a wing, which is as far as its hip can reach.
const MARGIN: f64 = 1.0;

/// The outline with a wing past each gable; none if it has no gable. For half hips, the wing past a free gable is so
/// short that the tip of its hip still lies over the building.
pub fn past_gables(outline: &Polygon, rings: &[Walls], has_half_hips: bool) -> Option<Polygon> {
    let mut wings = Vec::new();
    for (index, walls) in rings.iter().enumerate() {
        let mut walls = walls.clone();
        match walls.iter().position(|wall| wall.1 == Role::Eave) {
            Some(eave) => {
                walls.rotate_left(eave);
                walls.push(walls[0]);
                let eaves: Vec<usize> = (0..walls.len()).filter(|&i| walls[i].1 == Role::Eave).collect();
                for pair in eaves.windows(2).filter(|pair| pair[1] > pair[0] + 1) {
                    let onward = [Some(walls[pair[0]].0.direction()), Some(-walls[pair[1]].0.direction())];
                    add_wings(&walls[pair[0] + 1..pair[1]], onward, has_half_hips, &mut wings);
                }
            }
            None if index > 0 => wings.push(outline.holes[index - 1].clone().into()),
            None => {
                let centre = outline.centroid();
                let start = farthest(&walls, |corner| corner.distance(centre));
                walls.rotate_left(start);
                let (first, second) = walls.split_at(farthest(&walls, |corner| corner.distance(walls[0].0.a)));
                [first, second].iter().for_each(|half| add_wings(half, [None; 2], false, &mut wings));
            }
        }
    }
    if wings.is_empty() {
        return None;
    }
    let larger = boolean::largest(boolean::union(wings.iter().chain([outline])))?;
    let tidy = |each: &Vec<Point>| ring::without_straight_points(each, TOUCH);
    let holes = larger.holes.iter().map(tidy).filter(|hole| -ring::signed_area(hole) > TOUCH * ring::perimeter(hole));
    Some(Polygon { outer: tidy(&larger.outer), holes: holes.collect() })
}

/// `onward` is the way that the eave at each end of the run would go on, if there is one.
fn add_wings(run: &[(Segment, Role)], onward: [Option<Point>; 2], has_half_hips: bool, wings: &mut Vec<Polygon>) {
    let chord = Segment::new(run[0].0.a, run[run.len() - 1].0.b);
    let outward = -chord.inward();
    let bulge = |corner: Point| chord.distance(corner) * outward.dot(corner - chord.a).signum();
    let split = farthest(run, bulge);
    let (before, after) = (run[split].0.a - chord.a, chord.b - run[split].0.a);
    if before.norm().min(after.norm()) >= SHORTEST_SIDE && turn(before, after) >= CORNER {
        add_wings(&run[..split], [onward[0], None], has_half_hips, wings);
        return add_wings(&run[split..], [None, onward[1]], has_half_hips, wings);
    }

    let most_closing = if run.iter().all(|wall| wall.1 == Role::Abutment) { MOST_LEAN } else { MOST_CLOSING };
    let depth = if has_half_hips && run.iter().all(|wall| wall.1 == Role::Gable) {
        bulge(run[split].0.a).max(0.0) + chord.length() / 2.0 * HALF_HIP
    } else {
        bulge(run[split].0.a).max(0.0) + chord.length() / 2.0 + MARGIN
    };
    // `inward` is the sense in which a side turns towards the other one.
    let side = |from: Point, onward: Option<Point>, inward: f64| {
        let way = match onward.map(|way| (way, turn(outward, way) * inward)) {
            Some((way, closing)) if (-MOST_LEAN..=most_closing).contains(&closing) => way,
            Some((_, closing)) if (-90.0..0.0).contains(&closing) => direction(-MOST_LEAN * inward).rotate(outward),
            _ => outward,
        };
        Segment::new(from, from + way * depth / way.dot(outward))
    };
    let (first, second) = (side(chord.a, onward[0], 1.0), side(chord.b, onward[1], -1.0));
    let tips = first.crossing(second).map_or([first.b, second.b], |tip| [tip; 2]);
    let corners = run.iter().map(|wall| wall.0.a).chain([chord.b]).chain(tips);
    wings.push(ring::convex_hull(corners.collect()).into());
}

/// The index of the wall whose start scores highest.
fn farthest(walls: &[(Segment, Role)], score: impl Fn(Point) -> f64) -> usize {
    (0..walls.len()).max_by(|&a, &b| score(walls[a].0.a).total_cmp(&score(walls[b].0.a))).unwrap_or(0)
}
