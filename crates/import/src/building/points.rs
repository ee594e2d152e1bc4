//! The points of a map that say something of a building: its doors, and the shops in it.

use frontage_generators::geometry::{Point, Polygon, Segment, bounds, grid::Grid};

use super::kinds;
use crate::{features::Shape, tags::Tags};

/// Metres by which a mapped door may miss its wall, and the most doors that a building keeps.
pub const ON_WALL: f64 = 0.5;
const MOST_ENTRANCES: usize = 100;
/// Metres across a cell of the index.
const CELL: f64 = 30.0;

/// Whether a point may say something of the building that it is in or on.
pub fn is_telling_point(tags: &Tags) -> bool {
    is_entrance(tags) || kinds::is_tenant(tags)
}

fn is_entrance(tags: &Tags) -> bool {
    tags.has("entrance", "yes main home staircase shop restaurant entrance") || tags.has("building", "entrance")
}

/// The doors and the shops of a map, by place.
pub struct Points<'a> {
    /// Each with whether a building has taken it.
    all: Vec<(Point, &'a Shape, bool)>,
    index: Grid,
}

impl<'a> Points<'a> {
    pub fn of(shapes: &'a [Shape]) -> Self {
        let telling = shapes.iter().filter(|shape| is_telling_point(&shape.tags));
        let all: Vec<_> = telling.map(|shape| (shape.middle(), shape, false)).collect();
        let mut index = Grid::new(CELL, all.len());
        all.iter().for_each(|&(at, ..)| index.add((at, at)));
        Self { all, index }
    }

    /// Takes those near a box that pass a test, in the order of the file.
    fn take(
        &mut self,
        (low, high): (Point, Point),
        most: usize,
        is_wanted: impl Fn(Point, &Tags) -> bool,
    ) -> Vec<(Point, &'a Tags)> {
        let mut near: Vec<usize> = self.index.near((low - ON_WALL, high + ON_WALL)).collect();
        near.retain(|&it| is_wanted(self.all[it].0, &self.all[it].1.tags));
        near.sort_unstable();
        near.truncate(most);
        near.iter().for_each(|&it| self.all[it].2 = true);
        near.into_iter().map(|it| (self.all[it].0, &self.all[it].1.tags)).collect()
    }

    pub fn tenant_in(&mut self, polygon: &Polygon) -> Option<&'a Tags> {
        Some(self.take(polygon.bounds(), 1, |at, tags| kinds::is_tenant(tags) && polygon.contains(at)).pop()?.1)
    }

    /// The main ones come first.
    pub fn entrances_on(&mut self, walls: &[Segment]) -> Vec<Point> {
        if walls.is_empty() || self.all.is_empty() {
            return Vec::new();
        }
        let area = bounds(walls.iter().flat_map(|wall| [wall.a, wall.b]));
        let is_on_wall = |at| walls.iter().any(|wall| wall.distance(at) < ON_WALL);
        let mut doors = self.take(area, MOST_ENTRANCES, |at, tags| is_entrance(tags) && is_on_wall(at));
        doors.sort_by_key(|(_, tags)| !tags.has("entrance", "main"));
        doors.into_iter().map(|(at, _)| at).collect()
    }

    pub fn unused(&self) -> impl Iterator<Item = &'a Shape> {
        self.all.iter().filter(|(_, _, is_used)| !is_used).map(|&(_, shape, _)| shape)
    }
}
