//! Turns a canvas into pixels.
//!
//! It works on one band of rows at a time, whose samples stay in the processor's cache. A sample only keeps its height
//! and its face, and colours are looked up at the end: a house hides several layers, and texturing them all would take
//! most of the time. Each row is a call of its own, since a wasm engine optimises no function while it runs.

use std::ops::Range;

use glam::{Vec2, Vec3};

use super::{
    canvas::{Canvas, Face, Overlap, SAMPLES, first_past},
    datum::Datum,
    paint::{Paints, channels, to_bytes},
    water,
};

/// Rows of pixels in a band.
const BAND: usize = 16;
/// Metres. A step this high gets an outline, which darkens its samples to this share.
const STEP: f32 = 0.035;
const OUTLINE: f32 = 0.5;
/// The face of a sample on which nothing is drawn.
const NO_FACE: u32 = u32::MAX;

/// Top row first.
pub struct Pixels {
    pub width: usize,
    pub colors: Vec<[u8; 3]>,
    /// In metres over the floor.
    pub heights: Vec<f32>,
}

#[derive(Clone, Copy)]
struct Sample {
    height: f32,
    face: u32,
}

/// The samples of some rows of pixels, and one more on each side.
struct Band<'a> {
    canvas: &'a Canvas,
    /// For each band of the canvas, the faces that reach into it.
    bins: Vec<Vec<u32>>,
    /// The canvas's rows of samples that it holds.
    rows: Range<i32>,
    stride: usize,
    samples: Vec<Sample>,
    /// What lies under each sample of water.
    beds: Vec<Sample>,
}

/// `on_drawn` is told how many pixels are done.
pub fn draw(canvas: &Canvas, datum: Option<&Datum>, paints: &mut Paints, on_drawn: &dyn Fn(usize)) -> Pixels {
    let width = canvas.width;
    let count = width * canvas.height;
    let mut pixels = Pixels { width, colors: vec![[0; 3]; count], heights: vec![0.0; count] };
    let mut band = Band::new(canvas);
    for (y, (colors, heights)) in pixels.colors.chunks_mut(width).zip(pixels.heights.chunks_mut(width)).enumerate() {
        if y % BAND == 0 {
            on_drawn(y * width);
            band.fill(y / BAND);
        }
        datum.iter().for_each(|datum| datum.fill_row(y, heights));
        band.resolve_row(y, paints, colors, heights);
    }
    pixels
}

/// Lays the plain colours of a canvas over a finished picture of its size.
pub fn overlay(canvas: &Canvas, picture: &mut [[u8; 3]]) {
    let mut band = Band::new(canvas);
    for (index, rows) in picture.chunks_mut(BAND * canvas.width).enumerate() {
        if !band.bins[index].is_empty() {
            band.fill(index);
            rows.chunks_mut(canvas.width).enumerate().for_each(|(y, row)| band.overlay_row(index * BAND + y, row));
        }
    }
}

impl<'a> Band<'a> {
    fn new(canvas: &'a Canvas) -> Self {
        let mut bins = vec![Vec::new(); canvas.height.div_ceil(BAND)];
        let last = bins.len() - 1;
        let band_of = |row: i32| (row.max(0) as usize / (BAND * SAMPLES)).min(last);
        for (face, index) in canvas.faces.iter().zip(0..) {
            let first = band_of(first_past(face.corners[0].y).saturating_sub(1));
            bins[first..=band_of(first_past(face.corners[2].y))].iter_mut().for_each(|bin| bin.push(index));
        }
        let stride = canvas.width * SAMPLES + 2;
        let samples = vec![Sample { height: f32::MIN, face: NO_FACE }; stride * (BAND * SAMPLES + 2)];
        Self { canvas, bins, rows: 0..0, stride, beds: samples.clone(), samples }
    }

    fn fill(&mut self, band: usize) {
        let top = (band * BAND * SAMPLES) as i32;
        self.rows = top - 1..top + (BAND * SAMPLES) as i32 + 1;
        self.samples.fill(Sample { height: f32::MIN, face: NO_FACE });
        std::mem::take(&mut self.bins[band]).into_iter().for_each(|face| self.add(face));
    }

    #[inline(never)]
    fn add(&mut self, index: u32) {
        let face = &self.canvas.faces[index as usize];
        let [top, middle, bottom] = face.corners;
        // A side is followed from the same end in both triangles that share it, so that they leave no crack.
        let crossing =
            |from: Vec2, to: Vec2, y: f32| first_past(from.x + (to.x - from.x) * (y - from.y) / (to.y - from.y));
        for row in first_past(top.y).max(self.rows.start)..first_past(bottom.y).min(self.rows.end) {
            let y = row as f32 + 0.5;
            let long = crossing(top, bottom, y);
            let short = if y < middle.y { crossing(top, middle, y) } else { crossing(middle, bottom, y) };
            let left = long.min(short).max(-1);
            let right = long.max(short).min(self.stride as i32 - 1);
            if left >= right {
                continue;
            }
            let height_at = |column: i32| {
                let height = face.value_of(face.height, Vec2::new(column as f32 + 0.5, y));
                height.clamp(face.heights[0], face.heights[1])
            };
            let first = height_at(left);
            let step = (height_at(right - 1) - first) / (right - 1 - left).max(1) as f32;
            let drawn = (0..).map(|along: i32| Sample { height: first + step * along as f32, face: index });
            let start = (row - self.rows.start) as usize * self.stride + (left + 1) as usize;
            let span = start..start + (right - left) as usize;
            let pairs = self.samples[span.clone()].iter_mut().zip(drawn);
            match face.look.overlap {
                Overlap::Higher => {
                    pairs.filter(|(old, new)| new.height >= old.height).for_each(|(old, new)| *old = new)
                }
                Overlap::Over => pairs.for_each(|(old, new)| *old = new),
                Overlap::Behind => pairs.filter(|(old, _)| old.face == NO_FACE).for_each(|(old, new)| *old = new),
                Overlap::Flood => {
                    let flooded = pairs.zip(&mut self.beds[span]).filter(|((old, new), _)| new.height > old.height);
                    flooded.for_each(|((old, new), bed)| *bed = std::mem::replace(old, new));
                }
            }
        }
    }

    /// The place of the top left sample of a row of pixels.
    fn start_of(&self, y: usize) -> usize {
        ((y * SAMPLES) as i32 - self.rows.start) as usize * self.stride + 1
    }

    /// `heights` come in as the datum under each pixel.
    #[inline(never)]
    fn resolve_row(&self, y: usize, paints: &mut Paints, colors: &mut [[u8; 3]], heights: &mut [f32]) {
        // A roof rises by this much from one sample to the next, and is no step.
        let step = STEP + 2.0 / self.canvas.samples_per_metre;
        let start = self.start_of(y);
        // Each window has a pixel's two samples of one row, between those of its neighbours.
        let windows = |first: usize| self.samples[first - 1..][..self.stride].windows(SAMPLES + 2).step_by(SAMPLES);
        let outer = windows(start - self.stride).zip(windows(start + 2 * self.stride));
        let inner = windows(start).zip(windows(start + self.stride));
        let pixels = colors.iter_mut().zip(heights).zip(inner.zip(outer));
        for (x, ((color, height), ((upper, lower), (above, below)))) in pixels.enumerate() {
            let is_step = |a: Sample, b: Sample| (a.height - b.height).abs() > step;
            let top = is_step(upper[1], upper[2]);
            let bottom = is_step(lower[1], lower[2]);
            let left = is_step(upper[1], lower[1]);
            let right = is_step(upper[2], lower[2]);
            let are_edges = [
                top | left | is_step(upper[1], upper[0]) | is_step(upper[1], above[1]),
                top | right | is_step(upper[2], upper[3]) | is_step(upper[2], above[2]),
                bottom | left | is_step(lower[1], lower[0]) | is_step(lower[1], below[1]),
                bottom | right | is_step(lower[2], lower[3]) | is_step(lower[2], below[2]),
            ];
            let first = start + x * SAMPLES;
            let middle = Vec2::new(x as i32 as f32 + 0.5, y as i32 as f32 + 0.5) * SAMPLES as f32;
            let face = upper[1].face;
            let is_plain =
                are_edges == [false; 4] && upper[2].face == face && lower[1].face == face && lower[2].face == face;
            *color = to_bytes(if is_plain {
                self.color_of(first, middle, paints)
            } else {
                self.mixed_color_of(first, middle, are_edges, paints)
            });
            let floor = self.canvas.faces.get(face as usize).and_then(|face| face.look.floor);
            *height = upper[1].height - floor.unwrap_or(*height);
        }
    }

    #[inline(never)]
    fn mixed_color_of(&self, first: usize, at: Vec2, are_edges: [bool; 4], paints: &mut Paints) -> Vec3 {
        let inked = |(index, is_edge)| self.color_of(index, at, paints) * if is_edge { OUTLINE } else { 1.0 };
        self.samples_from(first).into_iter().zip(are_edges).map(inked).sum::<Vec3>() / 4.0
    }

    /// The places of a pixel's samples.
    fn samples_from(&self, first: usize) -> [usize; 4] {
        [first, first + 1, first + self.stride, first + self.stride + 1]
    }

    #[inline(always)]
    fn color_of(&self, index: usize, at: Vec2, paints: &mut Paints) -> Vec3 {
        let sample = self.samples[index];
        let Some(face) = self.canvas.faces.get(sample.face as usize) else { return Vec3::ZERO };
        if face.look.overlap != Overlap::Flood {
            return painted(face, at, paints);
        }
        let bed = self.beds[index];
        let seen = self.canvas.faces.get(bed.face as usize).map_or(Vec3::ZERO, |face| painted(face, at, paints));
        water::over(seen, sample.height - bed.height, at / self.canvas.samples_per_metre)
    }

    #[inline(never)]
    fn overlay_row(&self, y: usize, row: &mut [[u8; 3]]) {
        let start = self.start_of(y);
        for (x, pixel) in row.iter_mut().enumerate() {
            let faces = self.samples_from(start + x * SAMPLES).map(|index| self.samples[index].face);
            if faces != [NO_FACE; 4] {
                let under = channels(*pixel);
                let color = |face: u32| self.canvas.faces.get(face as usize).map_or(under, |face| face.look.color);
                *pixel = to_bytes(faces.into_iter().map(color).sum::<Vec3>() / 4.0);
            }
        }
    }
}

#[inline(always)]
fn painted(face: &Face, at: Vec2, paints: &mut Paints) -> Vec3 {
    let uv = Vec2::new(face.value_of(face.uv[0], at), face.value_of(face.uv[1], at));
    face.look.color * paints.at(face.look.material, uv)
}
