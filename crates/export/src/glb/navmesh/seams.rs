//! Joins loose triangles into one surface, and finds the part of it that can be walked to.

use std::collections::BTreeMap;

use glam::{Vec3, Vec3Swizzles};

use super::recast::Grid;
use crate::glb::faces::doubled_area;

/// Corners are told apart on a grid of this many steps to a cell.
const STEPS: f32 = 4.0;
/// Metres above or below a spawn point at which the surface that it stands on may lie.
const NEAR_START: f32 = 0.5;

pub struct Surface {
    pub corners: Vec<Vec3>,
    triangles: Vec<[u32; 3]>,
}

/// Corners that lie within a `step` above one another become one.
pub fn joined(triangles: &[[Vec3; 3]], grid: Grid, step: f32) -> Surface {
    let place_of = |corner: Vec3| ((corner - grid.low).xz() / grid.cell * STEPS).round().as_ivec2().to_array();
    let mut corners: Vec<Vec3> = Vec::new();
    let mut stacks: BTreeMap<[i32; 2], Vec<u32>> = BTreeMap::new();
    let mut number = |corner: Vec3| {
        let stack = stacks.entry(place_of(corner)).or_default();
        stack.iter().copied().find(|&index| (corners[index as usize].y - corner.y).abs() <= step).unwrap_or_else(|| {
            stack.push(corners.len() as u32);
            corners.push(corner);
            corners.len() as u32 - 1
        })
    };
    let mut waiting: Vec<[u32; 3]> = triangles.iter().map(|triangle| triangle.map(&mut number)).collect();
    waiting.retain(|&[a, b, c]| a != b && b != c && c != a);

    // Two squares put different corners on the seam between them, so each side is split at those of the other.
    let period = (grid.square() / grid.cell * STEPS).round() as i32;
    let mut seams: BTreeMap<(usize, i32, i32), &[u32]> = BTreeMap::new();
    for (place, stack) in &stacks {
        let on_seam = [0, 1].into_iter().filter(|&axis| place[axis] % period == 0);
        seams.extend(on_seam.map(|axis| ((axis, place[axis], place[1 - axis]), &stack[..])));
    }
    let corner_between = |from: u32, to: u32| {
        let [a, b] = [from, to].map(|index| corners[index as usize]);
        let [p, q] = [a, b].map(place_of);
        let axis = [0, 1].into_iter().find(|&axis| p[axis] == q[axis] && p[axis] % period == 0)?;
        let [start, end] = [p[1 - axis], q[1 - axis]];
        let between = seams.range((axis, p[axis], start.min(end))..(axis, p[axis], start.max(end)));
        between.filter(|(key, _)| key.2 != start.min(end)).find_map(|(key, stack)| {
            let height = a.y + (b.y - a.y) * (key.2 - start) as f32 / (end - start) as f32;
            stack.iter().copied().find(|&index| (corners[index as usize].y - height).abs() <= step)
        })
    };
    let mut triangles = Vec::new();
    while let Some([a, b, c]) = waiting.pop() {
        let split = |[a, b, c]: [u32; 3]| {
            corner_between(a, b).map(|middle| if middle == c { vec![] } else { vec![[a, middle, c], [middle, b, c]] })
        };
        match [[a, b, c], [b, c, a], [c, a, b]].into_iter().find_map(split) {
            Some(halves) => waiting.extend(halves),
            None => triangles.push([a, b, c]),
        }
    }
    Surface { corners, triangles }
}

impl Surface {
    /// Each part that holds one of the `starts`, or failing that the largest. So roofs and tables are left out.
    pub fn reached_from(&self, starts: &[Vec3]) -> Vec<[u32; 3]> {
        let parts = self.parts();
        let corners_of = |triangle: usize| self.triangles[triangle].map(|index| self.corners[index as usize]);
        let mut areas = vec![0.0; parts.len()];
        (0..parts.len()).for_each(|triangle| areas[parts[triangle]] += doubled_area(corners_of(triangle)).y);
        let mut is_kept = vec![false; parts.len()];
        for &start in starts {
            let under = (0..parts.len()).find(|&triangle| holds(corners_of(triangle), start));
            under.into_iter().for_each(|triangle| is_kept[parts[triangle]] = true);
        }
        if let Some(largest) = (0..parts.len()).max_by(|&a, &b| f32::total_cmp(&areas[a], &areas[b])) {
            is_kept[largest] |= !is_kept.contains(&true);
        }
        self.triangles.iter().zip(parts).filter(|(_, part)| is_kept[*part]).map(|(triangle, _)| *triangle).collect()
    }

    /// For each triangle, the first of those that it is joined to by sides.
    fn parts(&self) -> Vec<usize> {
        let sides_of = |[a, b, c]: [u32; 3]| [[a, b], [b, c], [c, a]].map(|[from, to]| (from.min(to), from.max(to)));
        let mut by_side: BTreeMap<(u32, u32), Vec<usize>> = BTreeMap::new();
        for (index, &triangle) in self.triangles.iter().enumerate() {
            sides_of(triangle).into_iter().for_each(|side| by_side.entry(side).or_default().push(index));
        }
        let mut parts = vec![usize::MAX; self.triangles.len()];
        for first in 0..parts.len() {
            let mut waiting = vec![first];
            while let Some(index) = waiting.pop() {
                if parts[index] == usize::MAX {
                    parts[index] = first;
                    waiting.extend(sides_of(self.triangles[index]).iter().flat_map(|side| &by_side[side]));
                }
            }
        }
        parts
    }
}

fn holds([a, b, c]: [Vec3; 3], point: Vec3) -> bool {
    let is_left = |from: Vec3, to: Vec3| (to - from).xz().perp_dot((point - from).xz()) <= 0.0;
    let (low, high) = (a.y.min(b.y).min(c.y), a.y.max(b.y).max(c.y));
    is_left(a, b) && is_left(b, c) && is_left(c, a) && (low - NEAR_START..high + NEAR_START).contains(&point.y)
}
