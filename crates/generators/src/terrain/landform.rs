//! The land as it is before any street is graded into it.

use std::{cell::RefCell, rc::Rc};

use super::{
    Terrain, Waters,
    grid::Samples,
    marks::Stroke,
    relief::Hills,
    water::{self, Drawing},
};
use crate::{
    Error, Result,
    geometry::{Aabb, Point, boxes},
    order::SortByNumber,
};

/// The points of all marks together. Each height that is asked for may have to look at them all.
const MOST_POINTS: usize = 20_000;
/// Metres from a point to the others that its rough height is taken from. A street ignores anything smaller.
const ROUGHLY: f64 = 7.0;

thread_local! {
    /// Water takes long to settle, and one call reads its terrain several times, as do the tiles of one document.
    static LATEST: RefCell<Option<(Terrain, Landform)>> = const { RefCell::new(None) };
}

/// The default is flat, and has the height 0 everywhere.
#[derive(Clone, Default)]
pub struct Landform {
    hills: Option<Hills>,
    pub(super) grid: Option<Samples>,
    pub(super) strokes: Vec<Rc<Stroke>>,
    /// The shape of each of its waters, in their order.
    pub(super) drawings: Rc<[Drawing]>,
    waters: Rc<Waters>,
}

impl Landform {
    /// The terrain must be within its declared limits.
    pub fn read(terrain: &Terrain) -> Result<Self> {
        if terrain.setting.is_none() && terrain.waters.iter().all(|water| water.fixed) {
            return Self::work_out(terrain);
        }
        LATEST.with_borrow_mut(|latest| match latest {
            Some((known, land)) if known == terrain => Ok(land.clone()),
            _ => Ok(latest.insert((terrain.clone(), Self::work_out(terrain)?)).1.clone()),
        })
    }

    fn work_out(terrain: &Terrain) -> Result<Self> {
        let grid = terrain.grid.as_ref().map(Samples::read).transpose().map_err(|error| error.within("grid"))?;
        let points: usize = terrain.marks.iter().map(|mark| mark.path.len()).sum();
        if points > MOST_POINTS {
            return Err(Error::too_large("marks", format!("have {points} points; the limit is {MOST_POINTS}")));
        }
        let mut land = Self { hills: terrain.relief.as_ref().map(Hills::of), grid, ..Self::default() };
        let drawings = water::draw(terrain, &|at| land.height(at))?.into();
        for (index, mark) in terrain.marks.iter().enumerate() {
            if mark.path.is_empty() {
                return Err(Error::invalid(format!("marks[{index}].path"), "needs at least 1 point"));
            }
            land.strokes.push(Stroke::of(mark, |at| land.height(at)).into());
        }
        Ok(Self { drawings, ..land }.watered())
    }

    /// As it was after its first marks.
    pub fn with_marks(&self, count: usize) -> Self {
        if count >= self.strokes.len() {
            return self.clone();
        }
        Self { strokes: self.strokes[..count].to_vec(), ..self.clone() }.watered()
    }

    /// Gives its waters the levels that the land now has for them.
    fn watered(self) -> Self {
        Self { waters: Waters::settled(&self.drawings, &|at| self.uncarved(at)).into(), ..self }
    }

    pub fn waters(&self) -> &Waters {
        &self.waters
    }

    pub fn height(&self, at: Point) -> f64 {
        self.waters.shaped(at, self.uncarved(at))
    }

    /// It differs from the height only at the sheer sides of a canal or a brook, which part the land from the bed.
    pub(super) fn bed(&self, at: Point) -> f64 {
        self.waters.bed(at, self.uncarved(at))
    }

    /// As it would be without water.
    pub fn uncarved(&self, at: Point) -> f64 {
        self.height_after(self.strokes.len(), at)
    }

    /// What a street would like: no small bumps, and a quay's height by the water. The highest and the lowest of five
    /// samples are left out, and so is a spike.
    pub fn rough_height(&self, at: Point) -> f64 {
        let offsets = [Point::ZERO, Point::X, Point::Y, Point::NEG_X, Point::NEG_Y];
        let mut heights = offsets.map(|way| self.height(at + way * ROUGHLY));
        heights.sort_by_number(|&height| height);
        self.waters.as_quay(at, heights[1..4].iter().sum::<f64>() / 3.0)
    }

    /// Metres up for each metre east and north, measured from `reach` metres on either side.
    pub fn gradient(&self, at: Point, reach: f64) -> Point {
        let rise = |way: Point| self.height(at + way * reach) - self.height(at - way * reach);
        Point::new(rise(Point::X), rise(Point::Y)) / (2.0 * reach)
    }

    /// The box of its given heights, if it has any.
    pub fn grid_bounds(&self) -> Option<Aabb> {
        self.grid.as_ref().map(Samples::bounds)
    }

    /// The box and the radius of each mark.
    pub fn sculpted(&self) -> impl Iterator<Item = (Aabb, f64)> {
        self.strokes.iter().map(|stroke| (stroke.bounds, stroke.mark.radius))
    }

    fn height_after(&self, strokes: usize, at: Point) -> f64 {
        let given = self.grid.as_ref().map_or(0.0, |grid| grid.height(at));
        let mut height = given + self.hills.as_ref().map_or(0.0, |hills| hills.height(at));
        for (index, stroke) in self.strokes[..strokes].iter().enumerate() {
            if boxes::meet(stroke.bounds, (at, at)) {
                height = stroke.apply(at, height, &|at| self.height_after(index, at));
            }
        }
        height
    }
}

impl Terrain {
    /// Checks what its declared limits do not.
    pub(crate) fn check(&self) -> Result<()> {
        Landform::read(self).map(drop)
    }
}
