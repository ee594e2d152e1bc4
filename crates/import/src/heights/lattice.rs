//! The samples of the grid that a raster becomes. Where the raster is square to the document, they are its own.

use frontage_generators::{
    Error, Result, Warning,
    geometry::{Aabb, Point, Segment, bounds, ring, snap},
    terrain::Landform,
};
use glam::UVec2;

use super::{placement::Placement, raster::Raster};

/// Metres from the entries, or from its own middle, to which a raster on the earth is kept. Farther off, a flat map no
/// longer fits the globe.
const REACH: f64 = 200_000.0;
/// Metres from one sample to the next: a terrain's own limits.
const FINEST: f64 = 0.01;
const COARSEST: f64 = 100_000.0;
/// Points along each edge of a raster, which a projection bends.
const EDGE_POINTS: u32 = 16;
/// The samples of a row from one whose place is worked out to the next. Between them it is out by centimetres at most.
const RUN: u32 = 32;

#[derive(Clone, Copy)]
pub struct Lattice {
    /// A point that one of its samples would lie on.
    anchor: Point,
    pub cell: Point,
    /// The cells from there to its south-west sample, and to its north-east one.
    first: Point,
    last: Point,
}

impl Lattice {
    /// Its samples lie on the raster's own at `focus`, so that the least is lost there.
    pub fn over(raster: &Raster, placement: &Placement, focus: Option<Point>) -> Result<Self> {
        let sample = focus.map_or(raster.last() / 2.0, |focus| placement.sample_at(focus));
        let sample = sample.round().clamp(Point::ZERO, raster.last());
        let anchor = placement.point_of(sample);
        let [along, down] = [Point::X, Point::Y].map(|way| placement.point_of(sample + way) - anchor);
        let steps = Point::new(along.length(), down.length());
        let cell = if along.x.abs() < along.y.abs() { Point::new(steps.y, steps.x) } else { steps };
        let cell = (cell * 1e6).round() / 1e6;
        if !cell.to_array().iter().all(|side| (FINEST..=COARSEST).contains(side)) {
            let reason = format!("has cells of {} × {} m; check its `crs`, or give its `cell`", cell.x, cell.y);
            return Err(Error::invalid("bytes", reason));
        }
        let reach = if placement.geo().is_some() { (REACH / steps).floor() } else { raster.last() };
        let window = ring::rectangle((sample - reach).max(Point::ZERO), (sample + reach).min(raster.last()));
        let points =
            |edge: Segment| (0..EDGE_POINTS).map(move |step| edge.at(f64::from(step) / f64::from(EDGE_POINTS)));
        let extent = bounds(ring::edges(&window).flat_map(points).map(|sample| placement.point_of(sample)));
        Ok(Self::spanning(snap(anchor), cell, extent))
    }

    fn spanning(anchor: Point, cell: Point, (low, high): Aabb) -> Self {
        Self { anchor, cell, first: ((low - anchor) / cell).round(), last: ((high - anchor) / cell).round() }
    }

    pub fn origin(&self) -> Point {
        snap(self.anchor + self.first * self.cell)
    }

    pub fn counts(&self) -> UVec2 {
        (self.last - self.first + 1.0).as_uvec2()
    }

    pub fn samples(&self) -> f64 {
        (self.last - self.first + 1.0).element_product()
    }

    fn extent(&self) -> Aabb {
        (self.origin(), self.anchor + self.last * self.cell)
    }

    /// None if the box misses it.
    pub fn cut_to(self, (low, high): Aabb) -> Option<Self> {
        let first = ((low - self.anchor) / self.cell).floor().max(self.first);
        let last = ((high - self.anchor) / self.cell).ceil().min(self.last);
        first.cmple(last).all().then_some(Self { first, last, ..self })
    }

    /// Wide enough for another grid too, and as fine as the finer of them.
    pub fn joined(self, (low, high): Aabb, cell: Point) -> Self {
        // Neighbouring tiles differ a little in size, and are best joined on the samples of one.
        let cell = if cell.element_product() < 0.9 * self.cell.element_product() { cell } else { self.cell };
        Self::spanning(self.anchor, cell, bounds([low, high, self.extent().0, self.extent().1]))
    }

    /// With no more samples than a square of this side. Even a raster within that limit may pass it once it is turned, or joined to another.
    pub fn thinned_to(self, side: u32, warnings: &mut Vec<Warning>) -> Self {
        let most = f64::from(side * side);
        let mut fitting = self;
        while fitting.samples() > most {
            let growth = (fitting.samples() / most).sqrt() * 1.001;
            fitting = Self::spanning(self.anchor, (fitting.cell * growth * 1e6).round() / 1e6, self.extent());
        }
        if fitting.cell != self.cell {
            let message =
                format!("The cells were widened to {:.3} m, to keep to {side} × {side} samples.", fitting.cell.x);
            warnings.push(Warning::new("coarserGrid", message));
        }
        fitting
    }

    /// The heights from south to north, with NaN where neither the raster nor the `earlier` grid has any. Also counts
    /// those of them that lie on the raster.
    pub fn sample(&self, raster: &Raster, placement: &Placement, earlier: Option<&Earlier>) -> (Vec<f32>, usize) {
        let counts = self.counts();
        let origin = self.origin();
        let mut heights = Vec::with_capacity(self.samples() as usize);
        let mut holes = 0;
        for row in 0..counts.y {
            let point = |column: u32| origin + UVec2::new(column, row).as_dvec2() * self.cell;
            let mut from = placement.sample_at(point(0));
            for start in (0..counts.x).step_by(RUN as usize) {
                let length = RUN.min(counts.x - start);
                let to = placement.sample_at(point(start + length));
                for step in 0..length {
                    let place = from.lerp(to, f64::from(step) / f64::from(length));
                    let own = raster.covers(place).then(|| raster.value_at(place));
                    let height = own.filter(|height| !height.is_nan()).or_else(|| earlier?.height(point(start + step)));
                    holes += usize::from(own.is_some() && height.is_none());
                    heights.push(height.unwrap_or(f32::NAN));
                }
                from = to;
            }
        }
        (heights, holes)
    }
}

/// The grid that a document had.
pub struct Earlier {
    pub land: Landform,
    pub extent: Aabb,
    pub cell: Point,
}

impl Earlier {
    fn height(&self, at: Point) -> Option<f32> {
        let is_on_it = (at - at.clamp(self.extent.0, self.extent.1)).abs().cmple(self.cell / 2.0).all();
        is_on_it.then(|| self.land.height(at) as f32)
    }
}
