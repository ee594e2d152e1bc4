//! Where a town stands: its checked streets, its boundary and its centre, in coordinates of its own.

use super::{Street, StreetPattern, StreetRank, TownInput, TownStreet};
use crate::{
    Error, Result,
    geometry::{
        Frame, Path, Point, Polygon, Position, Ring, Segment, boolean, bounds, direction,
        input::{check_extent, read_ring},
        inset, ring, snap, turn,
    },
    random::Key,
    terrain::{Landform, Waters},
};

/// Metres: the radius of a town that says nothing of its size, and how far one reaches past its given streets.
const RADIUS: f64 = 250.0;
const MARGIN: f64 = 60.0;
/// Metres of given street, and their points: a city of some 300,000 people.
const LONGEST: f64 = 1_500_000.0;
const MOST_POINTS: usize = 200_000;
/// A boundary that holds no circle this many metres across is refused as too narrow.
const LEAST_CIRCLE: f64 = 20.0;
/// Metres up for each metre along: the gentlest slope that a grid turns to follow, and the steepest that is built on.
const WORTH_TURNING: f64 = 0.06;
const STEEPEST: f64 = 0.5;
/// Metres round a market that should be level, the gradient that will do, and the gradient that is as bad as lying at
/// the town's edge.
const MARKET: f64 = 32.0;
const LEVEL_ENOUGH: f64 = 0.07;
const OFF_CENTRE: f64 = 0.2;
/// Metres from the water to the middle of a market, at least.
const FROM_WATER: f64 = 26.0;
/// The places at which the slope of a piece of land is measured.
const SAMPLES: u32 = 9;
/// A hundredth of the grid's step, which leaves room for the roundings of many turns.
const FINE_STEPS_PER_METRE: f64 = 1e6;

pub struct Territory {
    pub frame: Frame,
    pub key: Key,
    pub pattern: StreetPattern,
    pub boundary: Polygon,
    pub center: Point,
    /// The unit vector along the long sides of a grid's blocks.
    pub axis: Point,
    /// What the streets and the blocks are laid out for. There is none on flat ground.
    pub land: Option<Landform>,
}

impl Territory {
    /// Checks the input, and returns the given streets too.
    pub fn read(input: &TownInput, land: Option<Landform>) -> Result<(Self, Vec<TownStreet>)> {
        let frame = Frame { origin: snap(input.anchor().0), x_axis: direction(input.rotation) };
        let key = input.seed.key();
        let given_center =
            input.center.map(|center| if input.origin.is_some() { frame.to_local(center.0) } else { Point::ZERO });
        let usual = if input.streets.is_empty() { StreetPattern::Organic } else { StreetPattern::None };
        let pattern = input.pattern.unwrap_or(usual);
        let streets = read_streets(input, frame, pattern)?;
        let points = || streets.iter().flat_map(|street| street.path.iter().copied());
        let waters = land.as_ref().map(Landform::waters).filter(|waters| !waters.is_empty());
        let along_water = waters.filter(|_| streets.is_empty()).and_then(|waters| {
            lie_of(waters, frame, given_center.unwrap_or_default(), 0.7 * input.radius.unwrap_or(RADIUS))
        });
        let along_contours =
            land.as_ref().filter(|_| pattern == StreetPattern::Grid && streets.is_empty()).and_then(|land| {
                if along_water.is_some() {
                    return along_water;
                }
                let middle = frame.to_world(given_center.unwrap_or_default());
                let uphill = frame.unrotate(land.gradient(middle, input.radius.unwrap_or(RADIUS) / 2.0));
                (uphill.length() > WORTH_TURNING).then(|| uphill.normalize().perp())
            });
        let boundary: Polygon = match (&input.boundary, input.radius) {
            (Some(given), _) => read_ring(given, frame, "boundary")?,
            (None, None) if input.center.is_none() && !streets.is_empty() => hull_with_margin(points()),
            (None, None) if pattern == StreetPattern::None && !streets.is_empty() => hull_with_margin(points()),
            (None, radius) => {
                let (low, high) = bounds(points());
                let middle = given_center.unwrap_or(if low.is_finite() { low.midpoint(high) } else { Point::ZERO });
                let outline = natural_outline(middle, radius.unwrap_or(RADIUS), pattern, key);
                let turned = |at: Point| along_contours.map_or(at, |axis| snap(middle + axis.rotate(at - middle)));
                outline.into_iter().map(turned).collect()
            }
        }
        .into();
        let Some(deepest) = deepest_point(&boundary) else {
            return Err(Error::invalid(
                "boundary",
                format!("is too narrow; it must hold a circle of {LEAST_CIRCLE} m"),
            ));
        };
        let is_grown = streets.is_empty() || streets.iter().any(|street| street.fixed);
        let seeks_level = land.as_ref().filter(|_| given_center.is_none() && is_grown);
        let center = seeks_level.map(|land| market_place(deepest, &boundary, land, frame));
        let center = given_center.or(center).unwrap_or(deepest);
        if !boundary.contains(center) {
            return Err(Error::invalid("center", "lies outside the town; move it inside, or leave it out"));
        }
        let center = waters.filter(|_| is_grown).and_then(|it| ashore(center, &boundary, it, frame)).unwrap_or(center);
        let mains = streets.iter().filter(|street| street.rank == StreetRank::Main).flat_map(TownStreet::segments);
        let follows_boundary = input.boundary.is_some() && input.origin.is_none() && streets.is_empty();
        let longest = mains.chain(boundary.edges().filter(|_| follows_boundary));
        let axis = longest.max_by(|a, b| a.length().total_cmp(&b.length())).map(Segment::direction);
        let axis = along_contours.or(axis).or(along_water).unwrap_or(Point::X);
        Ok((Self { frame, key, pattern, boundary, center, axis, land }, streets))
    }

    /// There are none on dry land.
    pub fn waters(&self) -> Option<&Waters> {
        self.land.as_ref().map(Landform::waters).filter(|waters| !waters.is_empty())
    }

    /// The height of the land, without its small bumps.
    pub fn height(&self, at: Point) -> f64 {
        self.land.as_ref().map_or(0.0, |land| land.rough_height(self.frame.to_world(at)))
    }

    /// Whether most of the land inside a ring is too steep for streets and houses.
    pub fn is_too_steep(&self, outline: &[Point]) -> bool {
        let Some(land) = &self.land else { return false };
        let middle = outline.iter().sum::<Point>() / outline.len() as f64;
        let edge = Path::round(outline);
        let samples =
            (0..SAMPLES).map(|step| edge.at(edge.length() * f64::from(step) / f64::from(SAMPLES)).midpoint(middle));
        let is_steep = |at: &Point| land.gradient(self.frame.to_world(*at), 10.0).length() > STEEPEST;
        samples.filter(is_steep).count() as u32 > SAMPLES * 2 / 3
    }

    pub fn grows(&self) -> bool {
        self.pattern != StreetPattern::None
    }

    /// A point in the caller's coordinates, fit to come back as input. In a turned town it is rounded more finely than
    /// the grid, since it would otherwise come back a step away.
    pub fn to_world_exactly(&self, point: Point) -> Point {
        let Frame { origin, x_axis } = self.frame;
        if x_axis == Point::X {
            return self.frame.to_world(point);
        }
        ((origin + x_axis.rotate(snap(point))) * FINE_STEPS_PER_METRE).round() / FINE_STEPS_PER_METRE + 0.0
    }
}

/// The place near the middle of a town where a square needs the least digging.
fn market_place(middle: Point, boundary: &Polygon, land: &Landform, frame: Frame) -> Point {
    let height = |at: Point| land.height(frame.to_world(at));
    let depth = boundary.depth(middle);
    let round = |at: Point, radius: f64| (0..12).map(move |step| at + direction(30.0 * f64::from(step)) * radius);
    let cost = |at: Point| {
        let here = height(at);
        let steepest = round(at, MARKET).map(|edge| (height(edge) - here).abs() / MARKET).fold(LEVEL_ENOUGH, f64::max);
        let is_wet = land.waters().distance(frame.to_world(at)) < FROM_WATER;
        steepest + OFF_CENTRE * at.distance(middle) / depth + f64::from(u8::from(is_wet))
    };
    let places = [0.14, 0.28, 0.42, 0.56].into_iter().flat_map(|share| round(middle, share * depth)).map(snap);
    let best = places.map(|at| (cost(at), at)).fold((cost(middle), middle), |a, b| if b.0 < a.0 { b } else { a });
    best.1
}

/// The nearest place on the largest piece of land that is clear of the water. There is none for a point that is clear
/// already, or a town that has no such land.
fn ashore(at: Point, boundary: &Polygon, waters: &Waters, frame: Frame) -> Option<Point> {
    if waters.distance(frame.to_world(at)) >= FROM_WATER - 1.0 {
        return None;
    }
    let inland = |margin: f64| {
        let wet = waters.with_margin(frame, boundary.bounds(), margin);
        boolean::largest(boolean::difference(&inset::uniform(boundary, margin / 2.0), &wet))
    };
    let land = [FROM_WATER, FROM_WATER / 3.0].into_iter().find_map(inland).filter(|land| !land.contains(at))?;
    land.edges().map(|edge| snap(edge.nearest(at))).min_by(|a, b| a.distance(at).total_cmp(&b.distance(at)))
}

/// The unit vector along which the shores near a point mostly run.
fn lie_of(waters: &Waters, frame: Frame, middle: Point, reach: f64) -> Option<Point> {
    let water = waters.within_frame(frame, (middle - 2.0 * reach, middle + 2.0 * reach));
    let shores = water.iter().flat_map(Polygon::edges).filter(|edge| edge.distance(middle) < reach);
    // With their angles doubled, the two banks of a river add up instead of cancelling.
    let sum: Point =
        shores.map(|edge| edge.direction().rotate(edge.direction()) * edge.length().min(2.0 * reach)).sum();
    (sum.length() > reach / 2.0).then(|| direction(turn(Point::X, sum) / 2.0))
}

/// How far out a point lies in a shape: 0 at the centre, and 1 at the edge or past it.
pub fn outwardness(shape: &Polygon, center: Point, point: Point) -> f64 {
    let out = center.distance(point);
    out / (out + shape.depth(point).max(0.0)).max(1e-9)
}

/// The radius of a circle of the same area.
pub fn radius_of(shape: &Polygon) -> f64 {
    (shape.area() / std::f64::consts::PI).sqrt()
}

fn read_streets(input: &TownInput, frame: Frame, pattern: StreetPattern) -> Result<Vec<TownStreet>> {
    let all: Vec<Position> = input.streets.iter().flat_map(|street| street.path.iter().copied()).collect();
    if all.len() > MOST_POINTS {
        return Err(Error::too_large("streets", format!("have {} points; the limit is {MOST_POINTS}", all.len())));
    }
    if !all.is_empty() {
        check_extent(&all, frame, "streets")?;
    }
    let usual = if pattern == StreetPattern::None { StreetRank::Street } else { StreetRank::Main };
    let widths = input.theme().street.widths;
    let mut streets = Vec::new();
    for (index, given) in input.streets.iter().enumerate() {
        let mut path: Vec<Point> = given.line().iter().map(|point| frame.to_local(point.0)).collect();
        path.dedup();
        if path.len() < 2 {
            return Err(Error::invalid(format!("streets[{index}].path"), "needs 2 points that lie apart"));
        }
        let rank = if given.demoted { StreetRank::Main } else { given.rank.unwrap_or(usual) };
        let width = given.width.unwrap_or(rank.width_in(widths));
        let Street { level, fixed, turning_circle, usage, surface, pavement, .. } = *given;
        streets.push(TownStreet {
            width,
            usage,
            surface,
            pavement,
            name: given.name.clone(),
            source_id: given.source_id.clone(),
            extras: given.extras.clone(),
            level,
            fixed,
            turning_circle,
            ..TownStreet::grown(path, rank, widths)
        });
    }
    let length: f64 = streets.iter().map(TownStreet::length).sum();
    if length > LONGEST {
        let reason = format!("are {:.0} km long; the limit is {} km", length / 1000.0, LONGEST / 1000.0);
        return Err(Error::too_large("streets", reason));
    }
    Ok(streets)
}

/// A convex boundary `MARGIN` metres outside the points.
fn hull_with_margin(points: impl Iterator<Item = Point>) -> Ring {
    let round = |point: Point| (0..8).map(move |step| snap(point + direction(45.0 * f64::from(step) + 22.5) * MARGIN));
    let hull = ring::convex_hull(points.collect());
    ring::without_straight_points(&ring::convex_hull(hull.into_iter().flat_map(round).collect()), 1.0)
}

/// A circle with a few slow waves in it; for a grid, a rectangle with round corners.
fn natural_outline(middle: Point, radius: f64, pattern: StreetPattern, key: Key) -> Ring {
    let mut random = key.with("outline").stream();
    let unrest = if matches!(pattern, StreetPattern::Organic | StreetPattern::Suburban) { 1.0 } else { 0.15 };
    let waves = [(2.0, 0.11), (3.0, 0.07), (5.0, 0.035)].map(|(turns, size)| (turns, size, random.between(0.0, 360.0)));
    let point = |degrees: f64| {
        let swell: f64 = waves.iter().map(|&(turns, size, phase)| size * direction(turns * degrees + phase).x).sum();
        let way = direction(degrees);
        let squared = if pattern == StreetPattern::Grid {
            0.9 / libm::pow(libm::pow(way.x / 1.1, 8.0) + libm::pow(way.y * 1.1, 8.0), 0.125)
        } else {
            1.0
        };
        snap(middle + way * radius * squared * (1.0 + unrest * swell))
    };
    (0..48).map(|step| point(7.5 * f64::from(step))).collect()
}

/// The centroid, unless some other point lies far deeper inside.
fn deepest_point(shape: &Polygon) -> Option<Point> {
    let centroid = snap(shape.centroid());
    let mut best =
        if shape.depth(centroid) >= LEAST_CIRCLE / 2.0 { centroid } else { shape.place_for_circle(LEAST_CIRCLE)? };
    while let Some(deeper) = shape.place_for_circle(2.6 * shape.depth(best)) {
        best = deeper;
    }
    Some(snap(best))
}
