//! Finds the walls that end a wing, which a gabled roof does not slope down to.

use std::ops::Range;

use super::{Role, Walls};
use crate::geometry::{Point, Ring, Segment, ring, turn};

/// Degrees by which the corners of a wing's end may differ from square.
const OUT_OF_SQUARE: f64 = 35.0;
/// Degrees by which a wall may turn from the start of its side, and still belong to it.
const BEND: f64 = 15.0;
/// Metres. Anything narrower is a buttress or a jog in the wall.
const NARROWEST_END: f64 = 2.5;
/// Metres. Sides that differ by less are equally long, so that rounding never turns a ridge.
const SAME_LENGTH: f64 = 0.01;

/// A run of nearly straight walls with one role.
struct Side {
    walls: Range<usize>,
    vector: Point,
    role: Role,
}

/// Shortest first, and never two round one corner. Of equal sides, those across the x axis are the ends.
pub fn gable_wing_ends(walls: &mut Walls, holes: &[Ring]) {
    let mut sides = sides_of(walls);
    let count = sides.len();
    let rank = |i: usize| sides[i].vector.length() + SAME_LENGTH * sides[i].vector.normalize_or_zero().x.abs() / 2.0;
    let mut order: Vec<usize> = (0..count).collect();
    order.sort_by(|&a, &b| rank(a).total_cmp(&rank(b)));
    for index in order {
        // The end itself is step 2.
        let side = |step: usize| &sides[(index + count * 2 + step - 2) % count];
        let bend = |step: usize| turn(side(step).vector, side(step + 1).vector);
        let width = side(2).vector.length();
        // A short flank will do if the wing goes on past it: into the rest of the building, or into a neighbour.
        let is_flank = |flank: usize, beyond: usize| {
            let goes_on =
                bend(flank.min(beyond)) < OUT_OF_SQUARE || matches!(side(beyond).role, Role::Party | Role::Abutment);
            side(flank).role == Role::Eave && (goes_on || side(flank).vector.length() + SAME_LENGTH >= width)
        };
        let is_square = [1, 2].iter().all(|&corner| (bend(corner) - 90.0).abs() <= OUT_OF_SQUARE);
        let start = walls[side(2).walls.start].0.a;
        let behind = Segment::new(start, start + side(2).vector).strip(width / 2.0);
        let is_solid = !holes.iter().flatten().any(|&corner| ring::contains(&behind, corner));
        let is_end = width >= NARROWEST_END && is_square && is_solid && is_flank(1, 0) && is_flank(3, 4);
        if is_end && side(2).role == Role::Eave {
            sides[index].role = Role::Gable;
            walls[sides[index].walls.clone()].iter_mut().for_each(|wall| wall.1 = Role::Gable);
        }
    }
}

/// Also turns the list of walls to start at a corner.
fn sides_of(walls: &mut Walls) -> Vec<Side> {
    let breaks = |walls: &Walls, first: usize, next: usize| {
        walls[first].1 != walls[next].1 || turn(walls[first].0.vector(), walls[next].0.vector()).abs() > BEND
    };
    let corner = (0..walls.len()).find(|&i| breaks(walls, (i + walls.len() - 1) % walls.len(), i));
    walls.rotate_left(corner.unwrap_or(0));
    let mut sides: Vec<Side> = Vec::new();
    for (index, &(wall, role)) in walls.iter().enumerate() {
        match sides.last_mut().filter(|side| !breaks(walls, side.walls.start, index)) {
            Some(side) => {
                side.walls.end += 1;
                side.vector += wall.vector();
            }
            None => sides.push(Side { walls: index..index + 1, vector: wall.vector(), role }),
        }
    }
    sides
}
