//! Generates the water round a town, as waters that a caller could have given.
//!
//! Shapes are made in radii of the town, with the low land towards -y, and then turned and scaled into place.

use super::{Series, Setting, SettingKind, Water};
use crate::{
    geometry::{Point, Position, direction, spline::Interpolation},
    random::{Key, Random},
    terrain::noise,
};

/// Metres: the radius of a town that says nothing of its size.
const RADIUS: f64 = 250.0;
/// Metres from the town to the far side of a sea, which is past every horizon.
const OPEN_SEA: f64 = 17_000.0;
/// Metres of height by which one side of a town must be lower than the south, for the water to lie there instead. A
/// town that faces south over its water is lit from the front.
const WORTH_TURNING: f64 = 6.0;
/// The courses that are tried for a river, of which it takes the one that runs lowest.
const TRIES: u32 = 8;
/// Metres that a river's path reaches on either side at most. It runs on from there.
const LONGEST_HALF: f64 = 3000.0;

struct Site<'a> {
    center: Point,
    radius: f64,
    /// The unit vector of its x axis.
    axis: Point,
    key: Key,
    land: &'a dyn Fn(Point) -> f64,
}

pub fn waters(setting: &Setting, land: &dyn Fn(Point) -> f64) -> Vec<Water> {
    let (center, radius) = (setting.center.unwrap_or_default().0, setting.radius.unwrap_or(RADIUS));
    let key = setting.seed.key().with("water");
    let mut random = key.stream();
    let lean = random.between(-25.0, 25.0);
    let cost = |degrees: f64| {
        let heights = [-30.0, 0.0, 30.0].map(|aside| land(center + direction(degrees + aside - 90.0) * 0.7 * radius));
        heights.iter().sum::<f64>() / 3.0 + WORTH_TURNING * (1.0 - direction(degrees - lean).x)
    };
    let turns = (0..12).map(|step| lean + 30.0 * f64::from(step)).map(|degrees| (cost(degrees), degrees));
    let axis = direction(turns.min_by(|a, b| a.0.total_cmp(&b.0)).map_or(lean, |best| best.1));
    let site = Site { center, radius, axis, key, land };
    match setting.kind {
        SettingKind::River => vec![site.river(&mut random)],
        SettingKind::Coast => vec![site.sea(&mut random)],
        SettingKind::Estuary => vec![site.sea(&mut random), site.river_to_sea(&mut random)],
        SettingKind::Lake => vec![site.lake(&mut random)],
        SettingKind::Island => vec![site.island(&mut random)],
    }
}

impl Site<'_> {
    /// To the decimetre, since it may be shown and saved.
    fn place(&self, at: Point) -> Position {
        Position(((self.center + self.axis.rotate(at * self.radius)) * 10.0).round() / 10.0)
    }

    fn wave(&self, name: &str, along: f64) -> f64 {
        noise(self.key.with(name), Point::new(along, 0.5))
    }

    /// In metres, at the town.
    fn river_width(&self, random: &mut Random) -> f64 {
        (8.0 + self.radius / 14.0).min(70.0) * random.between(0.9, 1.15)
    }

    fn flowing(path: Vec<Position>, widths: [f64; 2]) -> Water {
        let width = Some(Series::Many(widths.map(f64::round).to_vec()));
        Water { path: Some(path), width, interpolation: Interpolation::Spline, runs_on: true, ..Water::default() }
    }

    fn still(&self, outline: &[Point], holes: &[Vec<Point>]) -> Water {
        let placed = |ring: &[Point]| ring.iter().map(|&at| self.place(at)).collect();
        let holes = holes.iter().map(|hole| placed(hole)).collect();
        Water { outline: Some(placed(outline)), holes, interpolation: Interpolation::Spline, ..Water::default() }
    }

    fn river(&self, random: &mut Random) -> Water {
        let width = self.river_width(random);
        let step = (LONGEST_HALF / self.radius / 4.0).min(0.5);
        let course = |_| {
            let (middle, phase) = (random.between(-0.24, -0.14), random.between(0.0, 360.0));
            let (pace, swing) = (random.between(72.0, 96.0), random.between(0.18, 0.27));
            // However it swings, it passes the centre at the same distance, so that both banks have room.
            let aside = |index: f64| swing * (direction(phase + pace * index).y - 0.8 * direction(phase).y);
            let point = |index: f64| Point::new(index * step, middle + aside(index));
            let path: Vec<Position> = (-4..=4).map(|index| self.place(point(index.into()))).collect();
            (path.iter().map(|at| (self.land)(at.0)).collect::<Vec<_>>(), path)
        };
        let total = |heights: &[f64]| heights.iter().sum::<f64>();
        let courses = (0..TRIES).map(course);
        let (heights, mut path) = courses.min_by(|a, b| total(&a.0).total_cmp(&total(&b.0))).expect("some are tried");
        if total(&heights[..3]) < total(&heights[6..]) {
            path.reverse();
        }
        Self::flowing(path, [0.8 * width, 1.2 * width])
    }

    fn river_to_sea(&self, random: &mut Random) -> Water {
        let width = self.river_width(random);
        let lowness =
            |side: f64| (self.land)(self.place(Point::new(0.6 * side, 0.5)).0) + self.wave("side", side * 0.3);
        let side = if lowness(1.0) < lowness(-1.0) { 1.0 } else { -1.0 };
        let scale = (LONGEST_HALF / self.radius / 2.0).min(1.0);
        let course = [[1.05, 1.9], [0.95, 1.35], [0.55, 0.9], [0.52, 0.42], [0.3, 0.0], [0.27, -0.4], [0.15, -0.9]];
        let point = |[x, y]: [f64; 2]| {
            self.place(Point::new(side * (x + random.between(-0.05, 0.05)), if y > 0.0 { y * scale } else { y }))
        };
        Self::flowing(course.map(point).to_vec(), [0.6 * width, 1.4 * width])
    }

    /// A bay between two headlands, and a coast that runs on from each.
    fn sea(&self, random: &mut Random) -> Water {
        let far = OPEN_SEA / self.radius;
        let [near_point, far_point] = [random.between(0.62, 0.78), random.between(0.95, 1.3)];
        let side = if random.chance(0.5) { 1.0 } else { -1.0 };
        let bay = [
            [-1.9, -0.75],
            [-1.45, -far_point],
            [-1.05, -0.9 * far_point],
            [-0.72, -0.6],
            [-0.38, -0.34],
            [0.0, -0.27],
            [0.3, -0.35],
            [0.48, -0.55],
            [0.56, -near_point],
            [0.74, -near_point - 0.03],
            [0.98, -0.52],
            [1.4, -0.42],
            [1.85, -0.62],
        ];
        let mut coast: Vec<Point> = bay.map(|[x, y]| Point::new(x, y + 0.04 * self.wave("bay", 3.3 * x))).to_vec();
        for way in [1.0, -1.0] {
            // The points lie ever farther apart, as the coast is seen from farther off.
            let runs = std::iter::successors(Some(2.3), |x| Some(x * 1.22)).take_while(|&x| x < 0.85 * far);
            let beyond =
                runs.map(|x: f64| Point::new(way * x, -0.6 + 0.22 * x * self.wave("coast", way * 9.0 * x.sqrt())));
            coast.extend(beyond.chain([Point::new(way * far, -0.6)]).collect::<Vec<_>>());
            coast.reverse();
        }
        coast.extend([Point::new(0.7 * far, -0.7 * far), Point::new(0.0, -far), Point::new(-0.7 * far, -0.7 * far)]);
        coast.iter_mut().for_each(|at| at.x *= side);
        let islet = self.blob("islet", Point::new(-side * 0.9, -random.between(2.6, 3.4)), Point::new(0.3, 0.2), 7);
        self.still(&coast, &[islet][..usize::from(far > 8.0)])
    }

    fn lake(&self, random: &mut Random) -> Water {
        let size = Point::new(random.between(1.7, 2.3), random.between(1.0, 1.3));
        let mut shore = self.blob("lake", Point::ZERO, size, 20);
        // The town lies on a bay, which is the point due north.
        [4, 6].into_iter().for_each(|headland| shore[headland].y -= 0.22);
        let top = shore[5];
        shore.iter_mut().for_each(|at| *at += Point::new(0.0, -0.3) - top);
        let islet =
            self.blob("islet", Point::new(random.between(-0.6, 0.6), -0.3 - 1.1 * size.y), Point::splat(0.16), 7);
        self.still(&shore, &[islet])
    }

    fn island(&self, random: &mut Random) -> Water {
        let far = OPEN_SEA / self.radius;
        let mut shore = self.blob("island", Point::new(0.0, 0.2), Point::new(1.2, 1.05), 20);
        // Its harbour is a cove, which is the point due south.
        for (index, share) in [(14, 0.75), (15, 0.55), (16, 0.68)] {
            shore[index] *= share;
        }
        let islet = self.blob("islet", direction(random.between(10.0, 170.0)) * 2.5, Point::new(0.3, 0.22), 7);
        let sea: Vec<Point> = (0..8).map(|step| direction(45.0 * f64::from(step)) * far).collect();
        self.still(&sea, &[shore, islet])
    }

    /// An uneven oval of so many points, anticlockwise from the east.
    fn blob(&self, name: &str, middle: Point, size: Point, count: u32) -> Vec<Point> {
        let point = |step: u32| {
            let way = direction(360.0 * f64::from(step) / f64::from(count));
            let key = self.key.with(name);
            middle + way * size * (1.0 + 0.2 * noise(key, way * 1.1 + 7.5) + 0.09 * noise(key, way * 2.9 + 20.5))
        };
        (0..count).map(point).collect()
    }
}
