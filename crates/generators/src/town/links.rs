//! The stretches of roadway from one junction to the next, which is what markings and parked cars go by.

use super::{
    StreetRank, Town, TownStreet,
    network::{Arm, Nodes},
};
use crate::{
    geometry::{Aabb, Point, Polygon, Segment, bounds, boxes},
    order::SortByNumber,
};

/// Metres from the ground within which a street still lies on it.
const ON_GROUND: f64 = 0.02;
/// Metres that are left clear before steps, a bridge, a square or a dead end.
const BEFORE_BREAK: f64 = 2.0;
/// The cosine of the angle between two arms, under which one carries on from the other.
const STRAIGHT_ON: f64 = -0.85;
/// The sine of the sharpest angle between two arms that is allowed for. Their kerbs would meet too far off.
const SHARPEST: f64 = 0.4;

/// In the document's coordinates.
#[derive(Clone, Debug, PartialEq)]
pub struct Link {
    pub path: Vec<Point>,
    pub width: f64,
    pub ends: [LinkEnd; 2],
    /// Round its roadway.
    pub bounds: Aabb,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct LinkEnd {
    /// Metres from the end of the path to where the roadway is the link's alone.
    pub clear: f64,
    pub is_junction: bool,
    /// Whether its traffic has to stop there.
    pub stops: bool,
    /// Whether a main street meets a street or another main street there.
    pub is_main: bool,
}

/// Those of all paved streets, as far as they lie on the ground and outside the squares, and are not steps.
pub fn find(town: &Town) -> Vec<Link> {
    let nodes = Nodes::of(&town.streets);
    let squares: Vec<Polygon> = town.squares.iter().map(|square| square.shape()).collect();
    let near_squares = boxes::index(squares.iter().map(Polygon::bounds).enumerate());
    let mut links = Vec::new();
    for (index, street) in town
        .streets
        .iter()
        .enumerate()
        .filter(|(_, it)| it.level == 0 && it.rank != StreetRank::Path && it.usage.is_none())
    {
        let bridges = town.bridges.iter().filter(|bridge| bridge.street == index);
        let bridged: Vec<_> = bridges.map(|bridge| bridge.first..bridge.first + bridge.path.len() - 1).collect();
        let is_plain = |step: usize| {
            let is_grounded = (step..step + 2).all(|it| (street.heights[it] - street.grounds[it]).abs() <= ON_GROUND);
            is_grounded && !street.stepped[step] && !bridged.iter().any(|span| span.contains(&step))
        };
        let outside_squares = |(_, line): (usize, Segment)| {
            let near = boxes::meeting(&near_squares, bounds([line.a, line.b])).map(|it| &squares[it]);
            outside(line, &near.collect::<Vec<_>>())
        };
        let parts: Vec<Segment> =
            street.segments().enumerate().filter(|it| is_plain(it.0)).flat_map(outside_squares).collect();
        for run in
            parts.chunk_by(|before, after| before.b == after.a && roads_at(after.a, &nodes, &town.streets).len() < 3)
        {
            let path: Vec<Point> = std::iter::once(run[0].a).chain(run.iter().map(|part| part.b)).collect();
            let ends =
                [run[0], run[run.len() - 1].reversed()].map(|first| end_at(first, street, &nodes, &town.streets));
            let bounds = boxes::grown(bounds(path.iter().copied()), street.width / 2.0);
            links.push(Link { path, width: street.width, ends, bounds });
        }
    }
    links
}

/// The arms of a node, without those that are for people on foot.
fn roads_at(at: Point, nodes: &Nodes, streets: &[TownStreet]) -> Vec<Arm> {
    nodes.arms(at).iter().filter(|arm| streets[arm.street].usage.is_none()).copied().collect()
}

/// The parts of a line that lie in none of some shapes.
fn outside(line: Segment, shapes: &[&Polygon]) -> Vec<Segment> {
    let meetings = shapes.iter().flat_map(|shape| shape.edges()).filter_map(|edge| line.meets(edge));
    let inner = meetings.filter(|&(own, its)| own > 0.0 && own < 1.0 && (0.0..=1.0).contains(&its));
    let mut points: Vec<Point> = inner.map(|(own, _)| line.at(own)).chain([line.a, line.b]).collect();
    points.sort_by_number(|point| point.distance_squared(line.a));
    let parts = points.windows(2).map(|ends| Segment::new(ends[0], ends[1]));
    parts.filter(|part| part.a != part.b && !shapes.iter().any(|shape| shape.contains(part.middle()))).collect()
}

/// `first` leads from the end into the link.
fn end_at(first: Segment, street: &TownStreet, nodes: &Nodes, streets: &[TownStreet]) -> LinkEnd {
    let way = first.direction();
    let way_of = |arm: &Arm| Segment::new(first.a, arm.to).direction();
    let arms = roads_at(first.a, nodes, streets);
    let others = || arms.iter().filter(|arm| way_of(arm).dot(way) < 0.999);
    let where_kerbs_meet = |arm: &Arm| {
        let cosine = way_of(arm).dot(way);
        let sine = way_of(arm).perp_dot(way).abs().max(SHARPEST);
        if cosine < STRAIGHT_ON { 0.0 } else { (streets[arm.street].width + street.width * cosine) / (2.0 * sine) }
    };
    let clear = others().map(where_kerbs_meet).fold(0.0, f64::max);
    if arms.len() < 3 {
        let circle = street.turning_circle.filter(|_| first.a == street.ends()[1]).unwrap_or(0.0);
        return LinkEnd { clear: clear.max(circle) + BEFORE_BREAK, ..LinkEnd::default() };
    }
    let count = |rank| arms.iter().filter(|arm| streets[arm.street].rank <= rank).count();
    let is_main = count(StreetRank::Main) > 1 && count(StreetRank::Street) > 2;
    let carries_on = others().any(|arm| way_of(arm).dot(way) < STRAIGHT_ON);
    let is_lesser = others().any(|arm| streets[arm.street].rank < street.rank);
    LinkEnd { clear, is_junction: true, stops: is_main || is_lesser || !carries_on, is_main }
}
