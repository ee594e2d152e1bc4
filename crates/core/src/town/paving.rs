//! The land that streets cover, as convex pieces that overlap: a strip for each segment, and a joint for each point.
//!
//! A joint is the hull of its strips' ends, with a mitre where they bend, so it is clean at any angle.

use super::{
    TownStreet,
    network::{Node, Nodes},
};
use crate::{
    geometry::{Point, Polygon, Segment, ring, turn},
    order::SortByNumber,
};

/// Metres by which pieces overlap, so that rounding opens no seam.
const SEAM: f64 = 0.005;

/// Of the streets to which `reach` gives metres on either side. A dead end gets a `cap` of that share of them.
pub fn pieces(streets: &[TownStreet], nodes: &Nodes, cap: f64, reach: impl Fn(usize) -> Option<f64>) -> Vec<Polygon> {
    let mut pieces = Vec::new();
    for (street, half) in streets.iter().enumerate().filter_map(|(index, street)| Some((street, reach(index)?))) {
        for line in street.segments() {
            let [before, after] =
                [line.a, line.b].map(|end| if nodes.arms(end).len() == 1 { cap * half } else { SEAM });
            pieces.push(strip(line.part(-before, line.length() + after), half));
        }
    }
    pieces.extend(nodes.iter().filter_map(|node| joint(node, &reach)));
    pieces
}

pub fn strip(middle: Segment, half: f64) -> Polygon {
    middle.map(|end| end - middle.inward() * half).strip(2.0 * half).to_vec().into()
}

fn joint(node: &Node, reach: impl Fn(usize) -> Option<f64>) -> Option<Polygon> {
    let arm = |arm: &super::network::Arm| Some((Segment::new(node.at, arm.to).direction(), reach(arm.street)?));
    let mut arms: Vec<(Point, f64)> = node.arms.iter().filter_map(arm).collect();
    if arms.len() < 2 {
        return None;
    }
    arms.sort_by_number(|arm| turn(Point::X, arm.0));
    let mut points: Vec<Point> = arms.iter().flat_map(|&(way, half)| [way.perp() * half, way.perp() * -half]).collect();
    for (&(from, first), &(to, second)) in arms.iter().zip(arms.iter().cycle().skip(1)) {
        // Over half a turn lies between these two, so their outer kerbs must be carried on until they meet.
        if from.perp_dot(to) < 0.0 {
            let run = (-from.perp_dot(to) / (1.0 - from.dot(to)).max(1e-9)).min(1.0) * first.min(second);
            points.extend([from.perp() * first - from * run, to.perp() * -second - to * run]);
        }
    }
    let hull = ring::convex_hull(points.into_iter().map(|point| node.at + point).collect());
    (hull.len() > 2).then(|| hull.into())
}
