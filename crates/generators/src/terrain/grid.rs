//! Given heights, ready to be asked.

use std::{cell::RefCell, rc::Rc, sync::Arc};

use glam::UVec2;

use super::{
    HeightGrid, Heights,
    packing::{STEPS_PER_METRE, pack, to_steps, unpack},
};
use crate::{
    Error, Result,
    geometry::{Aabb, Point, Position},
};

/// A part of a grid with more samples than this is given packed.
const MOST_LISTED: usize = 1024;

/// A packed text, its columns, and what it holds.
type Unpacked = (Arc<str>, u32, Rc<Vec<i32>>);

thread_local! {
    /// Unpacking the largest grid takes a quarter of a second, and call after call brings the same one.
    static LATEST: RefCell<Option<Unpacked>> = const { RefCell::new(None) };
}

#[derive(Clone)]
pub struct Samples {
    origin: Point,
    cell: Point,
    /// The columns and the rows.
    counts: UVec2,
    /// In centimetres, so that a grid is the same whether it is packed or not.
    steps: Rc<Vec<i32>>,
}

impl Samples {
    pub fn read(grid: &HeightGrid) -> Result<Self> {
        let steps = match &grid.heights {
            Heights::List(heights) => Rc::new(heights.iter().copied().map(to_steps).collect()),
            Heights::Packed(text) => unpacked(text, grid.columns).map_err(|error| error.within("heights"))?,
        };
        let count = steps.len() as u32;
        if count == 0 || !count.is_multiple_of(grid.columns) {
            let reason = format!("must be whole rows of {} columns, and there are {count}", grid.columns);
            return Err(Error::invalid("heights", reason));
        }
        let counts = UVec2::new(grid.columns, count / grid.columns);
        Ok(Self { origin: grid.origin.0, cell: grid.cell, counts, steps })
    }

    pub fn bounds(&self) -> Aabb {
        (self.origin, self.origin + (self.counts - 1).as_dvec2() * self.cell)
    }

    pub fn height(&self, at: Point) -> f64 {
        let place = self.place(at);
        let low = place.as_uvec2();
        let high = (low + 1).min(self.counts - 1);
        let share = place - low.as_dvec2();
        let along = |row| self.sample(low.x, row) * (1.0 - share.x) + self.sample(high.x, row) * share.x;
        along(low.y) * (1.0 - share.y) + along(high.y) * share.y
    }

    /// The least part of it that has the same heights within a box.
    pub fn cropped(&self, (low, high): Aabb) -> HeightGrid {
        let first = self.place(low).as_uvec2();
        let last = self.place(high).ceil().as_uvec2();
        let columns = last.x - first.x + 1;
        let row = |row| (first.x..=last.x).map(move |column| self.sample(column, row));
        let samples = (first.y..=last.y).flat_map(row);
        let heights = if (last - first + 1).element_product() as usize > MOST_LISTED {
            Heights::Packed(pack(samples, columns as usize).into())
        } else {
            Heights::List(samples.collect())
        };
        HeightGrid { origin: Position(self.origin + first.as_dvec2() * self.cell), cell: self.cell, columns, heights }
    }

    /// In columns and rows, and within the grid.
    fn place(&self, at: Point) -> Point {
        ((at - self.origin) / self.cell).clamp(Point::ZERO, (self.counts - 1).as_dvec2())
    }

    fn sample(&self, column: u32, row: u32) -> f64 {
        f64::from(self.steps[(row * self.counts.x + column) as usize]) / STEPS_PER_METRE
    }
}

fn unpacked(text: &Arc<str>, columns: u32) -> Result<Rc<Vec<i32>>> {
    LATEST.with_borrow_mut(|latest| match latest {
        Some((known, its_columns, steps)) if known == text && *its_columns == columns => Ok(steps.clone()),
        _ => Ok(latest.insert((text.clone(), columns, unpack(text, columns as usize)?.into())).2.clone()),
    })
}
