//! The part of a terrain that one place needs, so that it can be built alone and without the whole grid.

use super::{CELL, GradedStreet, Ground, Terrain};
use crate::geometry::{Aabb, boxes};

/// Metres round a box whose nodes decide the heights and the slopes within it.
const MARGIN: f64 = 2.0 * CELL;

impl Ground {
    /// A finished terrain that has the same ground within a box. It changes only when something near the box does.
    pub fn cropped(&self, area: Aabb) -> Option<Terrain> {
        let field = self.0.as_ref()?;
        let mut area = boxes::grown(area, MARGIN);
        let all = field.terrain.streets.as_deref().unwrap_or_default();
        let near: Vec<(usize, usize)> = field.stretches_near(area).iter().map(|stretch| stretch.source).collect();
        let street = |run: &[(usize, usize)]| {
            let (index, first) = run[0];
            GradedStreet { path: all[index].path[first..=first + run.len()].to_vec(), width: all[index].width }
        };
        let streets = near.chunk_by(|before, after| (before.0, before.1 + 1) == *after).map(street).collect();

        let waters = field.land.waters().cropped(area);
        let mut marks = Vec::new();
        for stroke in field.land.strokes.iter().rev() {
            if boxes::meet(stroke.bounds, area) {
                area = boxes::grown(area, stroke.dependence());
                marks.push(stroke.mark.clone());
            }
        }
        marks.reverse();
        let grid = field.land.grid.as_ref().map(|grid| grid.cropped(area));
        let relief = field.terrain.relief.clone();
        Some(Terrain { relief, grid, marks, waters, setting: None, horizon: None, streets: Some(streets) })
    }
}
