//! Stands posts under whatever reaches too far from a wall: at its corners, in even bays between them, and inside.

use super::{Post, Underside};
use crate::{
    geometry::{Point, Polygon, Segment, cut::first_hit, snap},
    order::SortByNumber,
    plan::{Quad, shell::Mass},
};

/// Metres across a post, and from its face to the edge of what it carries, which leaves room for its capital.
pub const POST: f64 = 0.45;
const SET_IN: f64 = 0.05;
/// Metres from one post to the next, about and at the extremes.
const BAY: f64 = 3.4;
const BAYS: std::ops::Range<f64> = 2.4..5.2;
/// Metres that a storey may stand out from a wall without posts, and span from one wall to another.
const CANTILEVER: f64 = 1.3;
const SPAN: f64 = 6.5;
/// Metres between the middles of two posts, at least: at sharp corners, and anywhere else.
const CORNERS_APART: f64 = 1.0;
const APART: f64 = 2.0;
/// The cosine of the turn from which a corner is sharp, rather than a bend in a curve.
const SHARP: f64 = 0.85;

/// A place for a post.
struct Place {
    middle: Point,
    along: Point,
    /// Metres that it keeps from the posts before it. The places that keep least are taken first.
    apart: f64,
}

pub fn under(undersides: &[Underside], masses: &[Mass]) -> Vec<Post> {
    let mut posts = Vec::new();
    for Underside { level, outline, is_free } in undersides {
        let walls: Vec<Segment> = outline.edges().zip(is_free).filter(|edge| !edge.1).map(|edge| edge.0).collect();
        let from_walls = |at: Point| walls.iter().map(|wall| wall.distance(at)).fold(f64::INFINITY, f64::min);
        let mut places = along_edges(outline, is_free);
        places.extend(inside(outline).filter(|place| from_walls(place.middle) > place.apart));
        places.sort_by_number(|place| place.apart);

        let mut taken: Vec<Place> = Vec::new();
        for place in places {
            let is_needed = from_walls(place.middle) > CANTILEVER
                && taken.iter().all(|other| other.middle.distance(place.middle) > place.apart);
            if is_needed && outline.holds_convex(&square(&place), POST / 3.0) {
                taken.push(place);
            }
        }
        // A roof too small for a post at each corner stands on one.
        if taken.is_empty() && walls.is_empty() {
            taken.push(Place { middle: outline.inner_point(), along: Point::X, apart: 0.0 });
        }
        for place in taken {
            let below = masses.iter().filter(|mass| mass.storeys < *level && mass.outline.contains(place.middle));
            let foot = below.map(|mass| mass.storeys).max().unwrap_or(0);
            posts.push(Post { outline: square(&place), storeys: foot..*level });
        }
    }
    posts
}

fn square(&Place { middle, along, .. }: &Place) -> Quad {
    let corners = [(-0.5, -0.5), (0.5, -0.5), (0.5, 0.5), (-0.5, 0.5)];
    corners.map(|corner| snap(middle + along.rotate(Point::from(corner) * POST)))
}

fn along_edges(outline: &Polygon, is_free: &[bool]) -> Vec<Place> {
    let edges: Vec<(Segment, bool)> = outline.edges().zip(is_free.iter().copied()).collect();
    let depth = POST / 2.0 + SET_IN;
    // The middle of the post between two edges, if both are free.
    let corner = |(before, is_free): (Segment, bool), (after, is_also_free): (Segment, bool)| {
        let (u, v) = (before.direction(), after.direction());
        (is_free && is_also_free).then(|| after.a + (u + v).perp() * depth / (1.0 + u.dot(v)).max(0.1))
    };
    let mut places = Vec::new();
    let mut rest = &edges[..];
    for ring in outline.rings().filter_map(|ring| rest.split_off(..ring.len())) {
        for (index, &(edge, _)) in ring.iter().enumerate().filter(|(_, edge)| edge.1) {
            let [before, after] = [ring.len() - 1, 1].map(|step| ring[(index + step) % ring.len()]);
            let ends = [corner(before, ring[index]), corner(ring[index], after)];
            let along = edge.direction();
            let apart = if before.0.direction().dot(along) < SHARP { CORNERS_APART } else { APART };
            places.extend(ends[0].map(|middle| Place { middle, along, apart }));

            let behind = edge.map(|end| end + edge.inward() * depth);
            let row = Segment::new(ends[0].unwrap_or(behind.a), ends[1].unwrap_or(behind.b));
            let is_spanned = ends == [None; 2] && row.length() <= SPAN;
            let between = |bays: f64| (1..bays as u32).map(move |bay| row.at(f64::from(bay) / bays));
            // A bay more or fewer keeps the mouth of a passage clear.
            let usual = if is_spanned { 1.0 } else { (row.length() / BAY).round() };
            let others = [usual - 1.0, usual + 1.0].into_iter().filter(|bays| BAYS.contains(&(row.length() / bays)));
            let is_clear = |&bays: &f64| !between(bays).any(|at| is_before_passage(at, edge.inward(), &edges));
            let between = between([usual].into_iter().chain(others).find(is_clear).unwrap_or(usual));
            places.extend(between.map(|middle| Place { middle, along, apart: APART }));
        }
    }
    places
}

/// Whether the way in from a point leads between two walls, and out again. Each edge says whether it is free.
fn is_before_passage(at: Point, inward: Point, edges: &[(Segment, bool)]) -> bool {
    let hit = |from: Point, way: Point| first_hit(from, way, edges.iter().map(|edge| edge.0));
    let Some((_, depth)) = hit(at, inward).filter(|&(index, _)| edges[index].1) else { return false };
    let is_walled = |way: Point| hit(at + inward * 0.75 * depth, way).is_some_and(|(index, _)| !edges[index].1);
    is_walled(inward.perp()) && is_walled(-inward.perp())
}

/// An even grid over a wide hall.
fn inside(outline: &Polygon) -> impl Iterator<Item = Place> {
    let (low, high) = outline.bounds();
    let bays = ((high - low) / (2.0 * BAY)).round().max(Point::ONE);
    let rows = (1..bays.y as u32).flat_map(move |y| (1..bays.x as u32).map(move |x| Point::new(x.into(), y.into())));
    let middles = rows.map(move |steps| low + (high - low) * steps / bays);
    middles.filter(|&middle| outline.depth(middle) > BAY).map(|middle| Place { middle, along: Point::X, apart: BAY })
}
