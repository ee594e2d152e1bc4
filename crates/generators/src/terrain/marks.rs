//! What each brush does to the land.

use std::{cell::RefCell, collections::BTreeMap};

use super::{Brush, Mark, ease};
use crate::geometry::{Aabb, Point, Segment, bounds, boxes};

/// How far a mark raises or lowers the land if it does not say, as a share of its radius.
const USUAL_RISE: f64 = 0.2;
/// The share of the radius that `flatten` and `smooth` take their time over. Within it their effect is full.
const FRINGE: f64 = 0.5;
/// The share of the radius between the samples that `smooth` averages. Smaller bumps than that go.
const SAMPLES_APART: f64 = 0.5;

pub struct Stroke {
    /// With its height settled.
    pub mark: Mark,
    pub bounds: Aabb,
    /// Those that smoothing has taken of the land before it. Each stroke of a pile would otherwise take nine of every
    /// sample of the one above it.
    samples: RefCell<BTreeMap<(i64, i64), f64>>,
}

impl Stroke {
    /// `before` gives the height of the land without this stroke and later ones.
    pub fn of(mark: &Mark, before: impl Fn(Point) -> f64) -> Self {
        let height = match mark.brush {
            Brush::Raise | Brush::Lower => mark.height.or(Some(USUAL_RISE * mark.radius)),
            Brush::Flatten => mark.height.or_else(|| Some(before(mark.path[0].0))),
            Brush::Smooth => None,
        };
        let bounds = boxes::grown(bounds(mark.path.iter().map(|point| point.0)), mark.radius);
        Self { mark: Mark { height, ..mark.clone() }, bounds, samples: RefCell::default() }
    }

    /// Metres from a point within which the earlier land decides what the stroke makes of it.
    pub fn dependence(&self) -> f64 {
        if self.mark.brush == Brush::Smooth { 1.5 * SAMPLES_APART * self.mark.radius } else { 0.0 }
    }

    /// What it makes of the land at a point, which was `height` high.
    pub fn apply(&self, at: Point, height: f64, before: &dyn Fn(Point) -> f64) -> f64 {
        let Mark { brush, ref path, radius, height: own } = self.mark;
        let lines = path.windows(2).map(|ends| Segment::new(ends[0].0, ends[1].0));
        let distances = lines.filter(|line| line.a != line.b).map(|line| line.distance(at));
        let depth = 1.0 - distances.fold(path[0].0.distance(at), f64::min) / radius;
        let own = own.unwrap_or_default();
        match brush {
            _ if depth <= 0.0 => height,
            Brush::Raise => height + own * ease(depth),
            Brush::Lower => height - own * ease(depth),
            Brush::Flatten => height + (own - height) * ease(depth / FRINGE),
            Brush::Smooth => height + (self.smoothed(at, before) - height) * ease(depth / FRINGE),
        }
    }

    /// A quadratic B-spline over samples of the earlier land, which keeps an even slope as it is.
    fn smoothed(&self, at: Point, before: &dyn Fn(Point) -> f64) -> f64 {
        let apart = SAMPLES_APART * self.mark.radius;
        let middle = (at / apart).round();
        let off = at / apart - middle;
        let weights = [0.5 * (0.5 - off) * (0.5 - off), 0.75 - off * off, 0.5 * (0.5 + off) * (0.5 + off)];
        let weighted = |(column, row): (usize, usize)| {
            let node = middle + Point::new(column as f64, row as f64) - 1.0;
            let key = node.as_i64vec2().into();
            let sample = *self.samples.borrow_mut().entry(key).or_insert_with(|| before(node * apart));
            weights[column].x * weights[row].y * sample
        };
        (0..3).flat_map(|row| (0..3).map(move |column| (column, row))).map(weighted).sum()
    }
}
