//! The profile of each form of roof, at the size that is asked for.

use super::{Design, Layers, RoofForm, Size, profile::Profile};
use crate::geometry::{Point, TOUCH, direction};

/// A roof that is steep below a break and gentle above it.
struct Break {
    /// The most that the steep part takes: as a share of the way to the ridge, and in metres.
    share: f64,
    width: f64,
    /// Rise over run, below the break and above it.
    slopes: [f64; 2],
    /// Metres that the gentle part rises at most.
    most_above: f64,
}

/// A mansard's steep part is a storey high, and a gambrel's leaves a loft with a ridge to match.
const MANSARD: Break = Break { share: 0.32, width: 0.95, slopes: [2.75, 0.36], most_above: 2.4 };
const GAMBREL: Break = Break { share: 0.36, width: 1.5, slopes: [1.9, 0.53], most_above: 4.0 };
/// A shed roof spans the whole building, so it takes only this share of the usual slope and of the usual rise.
const SHED_SHARE: f64 = 0.36;
const SHED_RISE_SHARE: f64 = 0.6;
/// The short side of a saltbox is this much steeper than the usual slope, so that the long side is not too flat.
const SALTBOX_STEEPNESS: f64 = 1.3;
/// The usual rise of a barrel over half its span.
const BARREL_RISE: f64 = 0.74;
/// Degrees at which an arc leaves the wall at most. A higher one is stretched, as an upright foot would have no plan.
const STEEPEST_ARC: f64 = 74.0;
const STEEPEST_DOME: f64 = 84.0;
/// Bands from the foot of an arc to its crown. With fewer, the corners show against the sky.
const ARC_BANDS: u32 = 8;
/// The usual height of a dome over its radius, and the metres that a dome or a bulb rises at most unless it is asked to.
const DOME_RISE: f64 = 1.25;
const TALLEST_CUPOLA: f64 = 18.0;
/// The skirt from which a dome or a bulb rises: its rise over run, and the least metres that it reaches in from the wall.
const SKIRT_SLOPE: f64 = 0.55;
const LEAST_SKIRT: f64 = 0.15;
/// Metres that a bulb stands in from the walls, which lets the chimneys along them pass, and the least and the most
/// share of the way to the centre that this takes.
const BULB_SET_IN: f64 = 1.3;
const BULB_SET_IN_SHARES: [f64; 2] = [0.3, 0.36];
/// A bulb from its neck to its tip, as radii and heights. Its greatest radius is 1.
#[rustfmt::skip]
const BULB: [(f64, f64); 13] = [
    (0.66, 0.0), (0.83, 0.14), (0.95, 0.33), (1.0, 0.55), (0.97, 0.77), (0.87, 0.98), (0.71, 1.16), (0.51, 1.32),
    (0.33, 1.47), (0.19, 1.64), (0.1, 1.84), (0.045, 2.07), (0.0, 2.4),
];
/// The stretch that flares: at most this share of the first band, and this many metres.
const FLARE_SHARE: f64 = 0.45;
const FLARE_WIDTH: f64 = 1.8;
const FLARE_BANDS: u32 = 3;
/// Degrees at which fully flared eaves end.
const FLARED_PITCH: f64 = 10.0;
/// Rise over run. Steeper eaves would hang before the windows, so they kick out at the second slope.
const STEEPEST_EAVES: f64 = 1.4;
const KICKED_EAVES: f64 = 0.9;
/// The steepest slopes whose covering has its full thickness: of a straight roof, and of a folded one. Beyond them the
/// edge along the eaves would be too deep.
const THICKEST_SLOPES: [f64; 2] = [2.0, 1.6];
/// Metres that a roof rises at least, however low it is asked to be.
const LEAST_RISE: f64 = 0.1;
/// Halvings in the search for a height, which bring it within a hundredth of a millimetre.
const HALVINGS: u32 = 24;

/// The distances from the eaves that a roof must span.
#[derive(Clone, Copy)]
pub struct Span {
    /// To its highest point.
    pub run: f64,
    /// To the furthest point of a wall. It matters only under a roof that rises to one point.
    pub walls: f64,
}

/// The profile, and where a height is asked for, the metres from its faces up to the top of its covering.
pub fn profile(form: RoofForm, span: Span, design: &Design) -> (Profile, Option<f64>) {
    let span = Span { run: span.run.max(TOUCH), ..span };
    let slope = match design.shaping.size {
        Some(Size::Pitch(pitch)) => libm::tan(pitch.to_radians()),
        _ => usual_slope(form, span.run, design),
    };
    let flare = design.shaping.flare.unwrap_or(0.0);
    if form.is_straight() && design.shaping.size.is_none() && flare == 0.0 {
        return (Profile::straight(slope), None);
    }
    let mut points = outline(form, span, slope);
    let usual = points[points.len() - 1].y;
    let rise = if design.shaping.size.is_some() { slope * span.run } else { usual.min(design.rise.most) };
    if !form.is_straight() {
        points = if form == RoofForm::Barrel { barrel(span.run, rise) } else { stretched(&points, rise) };
    }
    let Some(Size::Height(height)) = design.shaping.size else {
        return (with_eaves(&flared(&points, flare), flare), None);
    };
    let rising = |rise: f64| {
        let points = if form == RoofForm::Barrel { barrel(span.run, rise) } else { stretched(&points, rise) };
        with_eaves(&stretched(&flared(&points, flare), rise), flare)
    };
    let mut range = [LEAST_RISE, height.max(LEAST_RISE)];
    for _ in 0..HALVINGS {
        let rise = range[0].midpoint(range[1]);
        range[usize::from(rise + build_up(&rising(rise), design.layers) > height)] = rise;
    }
    let profile = rising(range[0]);
    // Where the eaves begin to kick out, the build-up jumps, and a taller knee wall makes up the difference.
    let lift = build_up(&profile, design.layers).max(height - range[0]);
    (profile, Some(lift))
}

/// The rise over run by which the thickness of the covering is measured.
pub fn covered_slope(profile: &Profile) -> f64 {
    let steepest = profile.bands.iter().map(|band| band.slope).fold(0.0, f64::max);
    steepest.min(THICKEST_SLOPES[usize::from(!profile.is_straight())])
}

/// Metres from the faces of a roof up to the top of its covering.
pub fn build_up(profile: &Profile, layers: Layers) -> f64 {
    let slope = covered_slope(profile);
    layers.knee + layers.jetty * profile.bands[0].slope + layers.thickness * (1.0 + slope * slope).sqrt()
}

/// Rise over run from the eaves to the top. A wide roof is made shallower.
fn usual_slope(form: RoofForm, run: f64, design: &Design) -> f64 {
    let slope = libm::tan(design.pitch.to_radians());
    let rise = design.rise.fixed + design.rise.per_metre * run;
    let (slope, rise) = match form {
        RoofForm::Shed => (slope * SHED_SHARE, rise * SHED_RISE_SHARE),
        RoofForm::Saltbox => ((slope * SALTBOX_STEEPNESS).min(STEEPEST_EAVES), rise),
        RoofForm::Barrel => (BARREL_RISE, rise),
        _ => (slope, rise),
    };
    slope.min(rise.min(design.rise.most) / run)
}

/// The corners of the profile after its origin, at the form's own proportions.
fn outline(form: RoofForm, span: Span, slope: f64) -> Vec<Point> {
    let skirt = span.walls.max(LEAST_SKIRT.min(span.run / 4.0));
    let on_skirt = |distance: f64| Point::new(distance, distance * SKIRT_SLOPE);
    match form {
        RoofForm::Mansard => broken(&MANSARD, span.run),
        RoofForm::Gambrel => broken(&GAMBREL, span.run),
        RoofForm::Dome => {
            let radius = span.run - skirt;
            let curve = arc(radius, (radius * DOME_RISE).min(TALLEST_CUPOLA), STEEPEST_DOME);
            [Point::ZERO].into_iter().chain(curve).map(|point| point + on_skirt(skirt)).collect()
        }
        RoofForm::Onion => {
            let [least, most] = BULB_SET_IN_SHARES.map(|share| share * span.run);
            let radius = span.run - skirt.max(BULB_SET_IN.clamp(least, most));
            let foot = on_skirt(span.run - radius * BULB[0].0).y;
            let scale = radius.min(TALLEST_CUPOLA / BULB[BULB.len() - 1].1);
            BULB.iter().map(|&(out, up)| Point::new(span.run - radius * out, foot + scale * up)).collect()
        }
        _ => vec![Point::new(span.run, span.run * slope)],
    }
}

fn broken(shape: &Break, run: f64) -> Vec<Point> {
    let width = (shape.share * run).min(shape.width);
    let corner = Point::new(width, width * shape.slopes[0]);
    vec![corner, Point::new(run, corner.y + ((run - width) * shape.slopes[1]).min(shape.most_above))]
}

/// An arc of a circle, as far as one is not too steep at its foot.
fn barrel(run: f64, rise: f64) -> Vec<Point> {
    arc(run, rise, (2.0 * libm::atan(rise / run)).to_degrees().min(STEEPEST_ARC))
}

/// An arc that turns through `sweep` degrees and ends level, stretched to end at `(run, rise)`.
fn arc(run: f64, rise: f64, sweep: f64) -> Vec<Point> {
    let foot = direction(sweep);
    let point = |step: u32| {
        let spoke = direction(sweep * f64::from(ARC_BANDS - step) / f64::from(ARC_BANDS));
        Point::new(run * (1.0 - spoke.y / foot.y), rise * (spoke.x - foot.x) / (1.0 - foot.x))
    };
    (1..=ARC_BANDS).map(point).collect()
}

fn stretched(points: &[Point], rise: f64) -> Vec<Point> {
    let scale = rise / points[points.len() - 1].y;
    points.iter().map(|point| point.with_y(point.y * scale)).collect()
}

/// The slope at which eaves end, under a first band of this slope.
fn flared_slope(slope: f64, share: f64) -> f64 {
    let pitch = libm::atan(slope);
    let flattest = FLARED_PITCH.to_radians().min(pitch / 2.0);
    libm::tan(pitch + (flattest - pitch) * share)
}

/// Eases the foot of the first band into a curve. All that lies above it sinks, and keeps its slope.
fn flared(points: &[Point], flare: f64) -> Vec<Point> {
    if flare == 0.0 {
        return points.to_vec();
    }
    let slope = points[0].y / points[0].x;
    let step = (FLARE_SHARE * points[0].x).min(FLARE_WIDTH) / f64::from(FLARE_BANDS);
    let mut end = Point::ZERO;
    let mut curve = Vec::new();
    for band in 0..FLARE_BANDS {
        let share = flare * f64::from(FLARE_BANDS - band) / f64::from(FLARE_BANDS + 1);
        end += Point::new(step, step * flared_slope(slope, share));
        curve.push(end);
    }
    let sunk = end.x * slope - end.y;
    curve.extend(points.iter().map(|point| point.with_y(point.y - sunk)));
    curve
}

fn with_eaves(points: &[Point], flare: f64) -> Profile {
    let slope = points[0].y / points[0].x;
    let kicked = (slope > STEEPEST_EAVES + TOUCH).then_some(KICKED_EAVES);
    let eaves = if flare > 0.0 { Some(flared_slope(kicked.unwrap_or(slope), flare / 2.0)) } else { kicked };
    Profile::through(points, eaves)
}
