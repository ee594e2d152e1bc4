//! Checks a water, and gives it its shape on the map.

use super::{Series, Water, body::band};
use crate::{
    Error, Result,
    geometry::{
        Frame, Path, Point, Point3, Polygon, Position, Segment, boolean, bounds, boxes, direction,
        input::{check_reach, read_wide_polygon},
        line, simplify, snap, snap_value,
        spline::{self, Interpolation},
        turn,
    },
    random::Key,
    terrain::{input::HIGHEST, noise},
};

/// Metres across the narrowest and the widest river, and across the widest sea.
const WIDTHS: [f64; 2] = [1.0, 1000.0];
const WIDEST_WATER: f64 = 60_000.0;
/// Metres by which a drawn curve may stray from the true one, and from one point of a river to the next at most.
const TOLERANCE: f64 = 0.2;
const STEP: f64 = 14.0;
/// The share of its width by which a river may cut a corner of its path, and the degrees that it turns at one point.
const CORNER_CUT: f64 = 0.12;
const SHARPEST_TURN: f64 = 14.0;
/// Metres that a river runs on for at least, and past the horizon.
const RUNS_ON: f64 = 4000.0;
const PAST_HORIZON: f64 = 1200.0;
/// Degrees by which a river that runs on swings, and by which it may stray from the way out, so that it never turns back.
const MEANDER: f64 = 62.0;
const MOST_ASTRAY: f64 = 38.0;
/// Metres ahead at which it looks for the lower land.
const LOOKING: f64 = 160.0;

pub struct Drawing {
    pub index: usize,
    pub input: Water,
    pub shape: Shape,
}

pub enum Shape {
    Course(Vec<Bend>),
    Basin(Vec<Polygon>),
}

/// A point of a river, before it has its level.
#[derive(Clone, Copy)]
pub struct Bend {
    pub at: Point,
    pub width: f64,
    pub given_level: Option<f64>,
    /// False where the river runs on past its path.
    pub is_drawn: bool,
}

impl Drawing {
    pub(super) fn of(index: usize, input: Water) -> Result<Self> {
        // A crop's level was taken from the land, which a thousand marks may have moved as far as each can.
        let highest = if input.fixed { 1002.0 * HIGHEST } else { HIGHEST };
        if input.level.iter().flat_map(Series::values).any(|level| !(-highest..=highest).contains(level)) {
            return Err(Error::invalid("level", format!("must be from {} to {highest} m", -highest)));
        }
        let shape = match (&input.path, &input.outline) {
            (Some(_), None) if !input.holes.is_empty() => {
                return Err(Error::invalid("holes", "need an `outline`; a `path` has no islands"));
            }
            (Some(path), None) => along_path(path, &input)?,
            (None, Some(outline)) => Shape::Basin(vec![within_outline(outline, &input)?]),
            _ => return Err(Error::invalid("", "needs either a `path` with a `width`, or an `outline`")),
        };
        if matches!(shape, Shape::Basin(_)) && input.level.as_ref().is_some_and(|level| level.values().len() != 1) {
            return Err(Error::invalid("level", "must be one number, since only a river falls"));
        }
        Ok(Self { index, input, shape })
    }

    pub(super) fn count_points(&self) -> usize {
        match &self.shape {
            Shape::Course(bends) => bends.len(),
            Shape::Basin(polygons) => polygons.iter().flat_map(Polygon::rings).map(Vec::len).sum(),
        }
    }

    /// The least is settled first: water with a level, then lakes and seas, rivers from the widest on, and canals.
    pub(super) fn precedence(&self) -> f64 {
        let own = match &self.shape {
            Shape::Course(bends) => 2.0 - bends.iter().map(|bend| bend.width).fold(0.0, f64::max) / (2.0 * WIDTHS[1]),
            Shape::Basin(_) => 3.0 * f64::from(u8::from(self.input.canal)),
        };
        own + if self.input.level.is_some() { 0.0 } else { 4.0 }
    }

    fn covers(&self, at: Point) -> bool {
        match &self.shape {
            Shape::Course(bends) => {
                bends.windows(2).any(|it| Segment::new(it[0].at, it[1].at).distance(at) < it[0].width / 2.0)
            }
            Shape::Basin(polygons) => polygons.iter().any(|polygon| polygon.contains(at)),
        }
    }
}

fn within_outline(outline: &[Position], input: &Water) -> Result<Polygon> {
    if input.width.is_some() {
        return Err(Error::invalid("width", "needs a `path`; an `outline` has none"));
    }
    if input.fixed {
        let rings = || std::iter::once(outline).chain(input.holes.iter().map(Vec::as_slice));
        if rings().any(|ring| ring.len() < 3) {
            return Err(Error::invalid("outline", "needs at least 3 points, and so does each hole"));
        }
        rings().try_for_each(|ring| check_reach(ring, Frame::at(outline[0].0), "outline", WIDEST_WATER))?;
        let points = |ring: &[Position]| ring.iter().map(|corner| corner.0).collect();
        return Ok(Polygon::new(points(outline), input.holes.iter().map(|hole| points(hole)).collect()));
    }
    let (frame, shape) = read_wide_polygon(outline, &input.holes, "outline", WIDEST_WATER)?;
    if input.interpolation == Interpolation::Linear {
        return Ok(frame.placed(&shape));
    }
    let mut curves = shape.rings().map(|ring| Polygon::from(spline::closed(ring, TOLERANCE).concat()));
    // The curves may cross where their points do not, and the boolean settles that.
    let curved = boolean::difference(&curves.next(), &curves.collect::<Vec<_>>());
    Ok(frame.placed(&boolean::largest(curved).unwrap_or(shape)))
}

fn along_path(given: &[Position], input: &Water) -> Result<Shape> {
    let widths = input.width.as_ref().ok_or_else(|| Error::invalid("width", "is missing; a river needs one"))?.values();
    if let Some(width) = widths.iter().find(|width| !(WIDTHS[0]..=WIDTHS[1]).contains(*width)) {
        return Err(Error::invalid("width", format!("must be from {} to {} m, got {width}", WIDTHS[0], WIDTHS[1])));
    }
    let levels = input.level.as_ref().map(Series::values);
    for (name, values) in [("width", Some(widths)), ("level", levels)] {
        if let Some(count) = values.map(<[f64]>::len).filter(|count| *count == 0 || *count > 2 && *count != given.len())
        {
            let reason = format!(
                "has {count} numbers; give one, [source, mouth], or one for each of the {} points",
                given.len()
            );
            return Err(Error::invalid(name, reason));
        }
    }
    if let Some(pair) = levels.and_then(|levels| levels.windows(2).find(|pair| pair[1] > pair[0])) {
        let reason =
            format!("rises from {} to {}, and a river cannot run uphill; turn its path round", pair[0], pair[1]);
        return Err(Error::invalid("level", reason));
    }
    // Each point's third coordinate counts the given ones, so that it can find its width and its level among theirs.
    let (frame, points) = if input.fixed { as_given(given)? } else { drawn(given, input, widths)? };
    let path = Path::new(points.iter().map(|point| point.truncate()).collect());
    let value = |values: &[f64], index: usize| {
        let is_by_point = values.len() == given.len() && values.len() > 2;
        let place =
            if is_by_point { points[index].z } else { path.along[index] / path.length() * (values.len() - 1) as f64 };
        let before = (place as usize).min(values.len() - 1);
        snap_value(values[before] + (values[(before + 1).min(values.len() - 1)] - values[before]) * place.fract())
    };
    if input.canal {
        let widths: Vec<f64> = (0..points.len()).map(|index| value(widths, index)).collect();
        let pieces = boolean::union_of_crowd(&band(&path.points, &widths));
        let shape = boolean::largest(pieces).ok_or_else(|| Error::invalid("path", "only runs out and back"))?;
        return Ok(Shape::Basin(vec![frame.placed(&shape)]));
    }
    if let Some(at) = crossing(&path.points).filter(|_| !input.fixed).map(|at| frame.to_world(at)) {
        let reason = format!("crosses itself near [{:.2}, {:.2}]; a river cannot, though a canal may", at.x, at.y);
        return Err(Error::invalid("path", reason));
    }
    let bend = |index: usize| Bend {
        at: frame.to_world(path.points[index]),
        width: value(widths, index),
        given_level: levels.map(|levels| value(levels, index)),
        is_drawn: true,
    };
    Ok(Shape::Course((0..points.len()).map(bend).collect()))
}

fn as_given(given: &[Position]) -> Result<(Frame, Vec<Point3>)> {
    let frame = Frame::at(given.first().map_or(Point::ZERO, |first| first.0.round()));
    check_reach(given, frame, "path", WIDEST_WATER)?;
    let mut points: Vec<Point3> =
        given.iter().zip(0..).map(|(at, index)| frame.to_local(at.0).extend(index.into())).collect();
    points.dedup_by_key(|point| point.truncate());
    if points.len() < 2 {
        return Err(Error::invalid("path", "needs 2 points that lie apart"));
    }
    Ok((frame, points))
}

fn drawn(given: &[Position], input: &Water, widths: &[f64]) -> Result<(Frame, Vec<Point3>)> {
    let knots: Vec<Point3> = given.iter().zip(0..).map(|(at, index)| at.0.extend(index.into())).collect();
    let is_moat = input.canal && given.len() > 3 && given.first() == given.last();
    let (frame, line) = line::read(&knots, is_moat, input.interpolation, "path")?;
    let is_curved = input.interpolation == Interpolation::Spline;
    let kept =
        if is_curved { simplify::kept_points(&line.path.points, TOLERANCE) } else { (0..line.heights.len()).collect() };
    let points: Vec<Point3> = kept.into_iter().map(|it| line.path.points[it].extend(line.heights[it])).collect();
    if input.canal {
        return Ok((frame, points));
    }
    let rounded = rounded(&points, widths.iter().copied().fold(f64::INFINITY, f64::min));
    let divided = rounded.windows(2).flat_map(|ends| {
        let count = (ends[0].truncate().distance(ends[1].truncate()) / STEP).ceil();
        (1..=count as u32).map(move |step| ends[0].lerp(ends[1], f64::from(step) / count))
    });
    let mut points: Vec<Point3> =
        std::iter::once(points[0]).chain(divided).map(|it| snap(it.truncate()).extend(it.z)).collect();
    points.dedup_by_key(|point| point.truncate());
    Ok((frame, points))
}

/// The line with a short curve in place of each sharp corner.
fn rounded(points: &[Point3], width: f64) -> Vec<Point3> {
    let mut curve = vec![points[0]];
    for corner in points.windows(3) {
        let [before, after] = [corner[1] - corner[0], corner[2] - corner[1]];
        let angle = turn(before.truncate(), after.truncate()).abs();
        if angle < SHARPEST_TURN {
            curve.push(corner[1]);
            continue;
        }
        let run = 2.0 * CORNER_CUT * width / direction(angle / 2.0).y;
        let [back, on] = [-before, after].map(|way| way * (run / way.truncate().length()).min(0.45));
        let steps = (angle / SHARPEST_TURN).ceil();
        let shares = (0..=steps as u32).map(|step| f64::from(step) / steps);
        curve.extend(shares.map(|share| corner[1] + back * (1.0 - share) * (1.0 - share) + on * share * share));
    }
    curve.extend(points.last());
    curve
}

fn crossing(points: &[Point]) -> Option<Point> {
    let lines: Vec<Segment> = points.windows(2).map(|ends| Segment::new(ends[0], ends[1])).collect();
    let index = boxes::index(lines.iter().map(|line| bounds([line.a, line.b])).enumerate());
    lines.iter().enumerate().find_map(|(own, line)| {
        let later = boxes::meeting(&index, bounds([line.a, line.b])).filter(|&other| other > own + 1);
        later.filter_map(|other| Some((other, line.crossing(lines[other])?))).min_by_key(|it| it.0).map(|it| it.1)
    })
}

/// Carries on the rivers that ask for it, until they reach the horizon or a water that is settled before them.
pub(super) fn run_on(drawings: &mut [Drawing], horizon: Option<f64>, land: &dyn Fn(Point) -> f64) {
    let strides = ((horizon.unwrap_or(0.0).max(RUNS_ON) + PAST_HORIZON) / STEP) as u32;
    for index in 0..drawings.len() {
        let (earlier, [drawing, ..]) = drawings.split_at_mut(index) else { continue };
        let Shape::Course(bends) = &mut drawing.shape else { continue };
        for _end in (0..2).filter(|_| drawing.input.runs_on && !drawing.input.fixed) {
            bends.reverse();
            let is_dry = |bend: &Bend| earlier.iter().all(|other| !other.covers(bend.at));
            let mut onward = onward(bends, land);
            for _ in 0..strides {
                let Some(bend) = bends.last().filter(|last| is_dry(last)).and_then(|_| onward.next()) else { break };
                bends.push(bend);
            }
        }
    }
}

/// The endless way on from the last point, in swings about a heading that seeks the lower land.
fn onward<'a>(bends: &[Bend], land: &'a dyn Fn(Point) -> f64) -> impl Iterator<Item = Bend> + use<'a> {
    /// Degrees that the heading turns in one stride, and the strides in which the swings grow to their full size.
    const STEERING: f64 = 1.2;
    const EASING_IN: f64 = 14.0;
    let last = bends[bends.len() - 1];
    let outward = Segment::new(bends[bends.len() - 2].at, last.at).direction();
    let (key, mut at, mut astray) = (Key(0).with("meander").at(last.at.round()), last.at, 0.0_f64);
    let swing_length = 60.0 + 5.0 * last.width;
    (0..).map(f64::from).map(move |stride| {
        let ahead = |aside: f64| land(at + direction(astray + aside).rotate(outward) * LOOKING);
        astray = (astray + STEERING * (ahead(-25.0) - ahead(25.0)).clamp(-1.0, 1.0)).clamp(-MOST_ASTRAY, MOST_ASTRAY);
        let swing = noise(key, Point::new(stride * STEP / swing_length, 0.5)).clamp(-0.8, 0.8);
        at = snap(at + direction(astray + MEANDER * swing * (stride / EASING_IN).min(1.0)).rotate(outward) * STEP);
        Bend { at, width: last.width, given_level: None, is_drawn: false }
    })
}
