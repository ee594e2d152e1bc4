//! A short way across one space: searched over the runs of its grid, then pulled tight like a string.

use std::{cmp::Reverse, collections::BinaryHeap};

use super::{
    barriers::Barriers,
    grid::{Grid, Node},
    space::{Gate, Space},
};
use crate::geometry::{Point, Segment};

/// Cells between the points at which the string may bend along a straight stretch.
const STRIDE: usize = 5;
/// Metres by which a bend stands off the corner that it rounds, where there is room.
const BERTH: f64 = 0.2;

/// The bends of a clear route, with both its ends.
pub fn between(space: &Space, from: Gate, to: Gate) -> Option<Vec<Point>> {
    let barriers = &space.barriers;
    if barriers.let_pass(Segment::new(from.stand, to.stand)) {
        return Some(vec![from.stand, to.stand]);
    }
    let corners = search(space.reached.clone(), to.node, from.node)?;
    let mut points = vec![from.stand, space.point(from.node)];
    for pair in corners.windows(2) {
        let (stretch, parts) =
            (Segment::new(space.point(pair[0]), space.point(pair[1])), apart(pair[0], pair[1]).div_ceil(STRIDE));
        points.extend((1..=parts).map(|part| stretch.at(part as f64 / parts as f64)));
    }
    points.push(to.stand);
    tighten(&mut points, barriers);
    give_berth(&mut points, barriers);
    tighten(&mut points, barriers);
    Some(points)
}

fn apart(a: Node, b: Node) -> usize {
    a.column.abs_diff(b.column) + a.row.abs_diff(b.row)
}

/// A* in which a whole run of a row is one step. Gives the corners of the way back, from `goal` to `start`.
fn search(mut open: Grid, start: Node, goal: Node) -> Option<Vec<Node>> {
    // Where each run was entered, and from which earlier one.
    let mut entered: Vec<(Node, Option<usize>)> = Vec::with_capacity(64);
    let mut fringe = BinaryHeap::from([(Reverse(0), 0, start, None)]);
    loop {
        let (_, cost, node, parent) = fringe.pop()?;
        let Some(run) = open.run_through(node) else { continue };
        open.clear(node.row, run.clone());
        entered.push((node, parent));
        if node.row == goal.row && run.contains(&goal.column) {
            break;
        }
        for row in [node.row.wrapping_sub(1), node.row + 1] {
            let mut rest = run.clone();
            while let Some(shared) = open.first_run(row, rest.clone()) {
                let next = Node { column: node.column.clamp(shared.start, shared.end - 1), row };
                let cost = cost + apart(node, next);
                fringe.push((Reverse(cost + apart(next, goal)), cost, next, Some(entered.len() - 1)));
                rest.start = shared.end;
            }
        }
    }
    let (mut corners, mut column) = (vec![goal], goal.column);
    for (node, _) in std::iter::successors(entered.last(), |(_, parent)| parent.map(|index| &entered[index])) {
        if node.column != column {
            corners.extend([Node { column, row: node.row }, *node]);
            column = node.column;
        }
    }
    corners.push(start);
    Some(corners)
}

/// Drops each point that the last one kept can see past.
fn tighten(points: &mut Vec<Point>, barriers: &Barriers) {
    let mut kept = 1;
    for index in 1..points.len() {
        if points.get(index + 1).is_none_or(|&next| !barriers.let_pass(Segment::new(points[kept - 1], next))) {
            points[kept] = points[index];
            kept += 1;
        }
    }
    points.truncate(kept);
}

/// Moves bends outwards, after which one often does the work of several.
fn give_berth(points: &mut [Point], barriers: &Barriers) {
    for index in 1..points.len() - 1 {
        let (before, bend, after) = (points[index - 1], points[index], points[index + 1]);
        let outward =
            Segment::new(Segment::new(bend, before).direction(), Segment::new(after, bend).direction()).direction();
        let moved = bend + outward * BERTH;
        if [before, after].into_iter().all(|end| barriers.let_pass(Segment::new(end, moved))) {
            points[index] = moved;
        }
    }
}
