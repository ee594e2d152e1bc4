//! A file's samples and what it says of them, whatever its format.

use frontage_generators::{Error, Result, geometry::Point, terrain::MOST_SAMPLES};
use glam::{DAffine2, UVec2};

/// The share of a sample's width by which rounding may put a point outside the raster.
const ROUNDING: f64 = 1e-3;

#[derive(Default)]
pub struct Raster {
    /// The columns and the rows.
    pub counts: UVec2,
    /// Top row first, with NaN where there is no data.
    pub values: Vec<f32>,
    pub meaning: Meaning,
    /// From the column and the row of a sample to the file's coordinates of its middle.
    pub to_file: Option<DAffine2>,
    pub crs: Option<String>,
    /// Metres in one unit of a grid that has no name.
    pub unit: Option<f64>,
    /// A height is its value times the first, plus the second.
    pub scale_and_offset: Option<[f64; 2]>,
    /// Metres in one unit of such a height.
    pub height_unit: Option<f64>,
    pub no_data: Option<f64>,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Meaning {
    #[default]
    Heights,
    /// From 0 for black to this for white.
    Greys(f32),
    /// Each is `0xRRGGBB`, which single precision holds exactly.
    Colors,
}

/// Refuses a size from a file's header, before any sample is read.
pub fn checked_counts(columns: u32, rows: u32) -> Result<UVec2> {
    match u64::from(columns) * u64::from(rows) {
        0 => Err(Error::invalid("bytes", "has no samples")),
        count if count > MOST_SAMPLES as u64 => {
            let side = MOST_SAMPLES.isqrt();
            let advice = "cut out a part or make it coarser, as `gdal_translate` does";
            let reason = format!("has {columns} × {rows} samples, and the limit is {side} × {side} in all; {advice}");
            Err(Error::too_large("bytes", reason))
        }
        _ => Ok(UVec2::new(columns, rows)),
    }
}

/// For a picture with north up, and the outer corner of its first sample here.
pub fn north_up(north_west: Point, cell: Point) -> DAffine2 {
    let step = cell * Point::new(1.0, -1.0);
    DAffine2::from_translation(north_west + step / 2.0) * DAffine2::from_scale(step)
}

impl Raster {
    /// The column and the row of its last sample.
    pub fn last(&self) -> Point {
        (self.counts - 1).as_dvec2()
    }

    /// Whether a place, in columns and rows, lies on one of its samples.
    pub fn covers(&self, place: Point) -> bool {
        (place - self.last() / 2.0).abs().cmple(self.counts.as_dvec2() / 2.0 + ROUNDING).all()
    }

    /// Bilinear between the samples that have data. It is NaN where the nearest one has none.
    pub fn value_at(&self, place: Point) -> f32 {
        let place = place.clamp(Point::ZERO, self.last());
        let value = |at: UVec2| self.values[(at.y * self.counts.x + at.x) as usize];
        if value((place + 0.5).as_uvec2()).is_nan() {
            return f32::NAN;
        }
        let low = place.as_uvec2();
        let share = place - low.as_dvec2();
        let mut sum = 0.0;
        let mut weights = 0.0;
        for step in [UVec2::ZERO, UVec2::X, UVec2::Y, UVec2::ONE] {
            let corner = value((low + step).min(self.counts - 1));
            if !corner.is_nan() {
                let weight = (1.0 - (step.as_dvec2() - share).abs()).element_product();
                sum += weight * f64::from(corner);
                weights += weight;
            }
        }
        (sum / weights) as f32
    }

    /// The least and the greatest value, if it has any.
    pub fn range(&self) -> Option<[f64; 2]> {
        let widened = |[low, high]: [f32; 2], &value: &f32| [low.min(value), high.max(value)];
        let range = self.values.iter().fold([f32::INFINITY, f32::NEG_INFINITY], widened);
        (range[0] <= range[1]).then(|| range.map(f64::from))
    }
}
