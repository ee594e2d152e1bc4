//! From one file's places to another's: between degrees and the national grids that are transverse Mercator projections.

use super::{EQUATOR, Geo, SQUASH};
use crate::geometry::{Point, Point3, direction};

/// Runs of EPSG codes for the zones of UTM: the first and the last code, the first zone, and whether they are southern.
/// Their datums (WGS 84, ETRS89, NAD83, GDA and SIRGAS) all lie within 2 m of one another.
const UTM: [(u32, u32, u32, bool); 10] = [
    (32_601, 32_660, 1, false),
    (32_701, 32_760, 1, true),
    (25_828, 25_838, 28, false),
    (26_901, 26_923, 1, false),
    (6330, 6348, 1, false),
    (3067, 3067, 35, false),
    (3006, 3006, 33, false),
    (28_348, 28_358, 48, true),
    (7846, 7859, 46, true),
    (31_977, 31_985, 17, true),
];
/// Other grids: the code, the `[lon, lat]` of the projection's origin, its scale there, and its coordinates there.
const NATIONAL: [(u32, [f64; 2], f64, [f64; 2]); 5] = [
    (BRITISH, [-2.0, 49.0], 0.999_601_271_7, [400_000.0, -100_000.0]),
    (2157, [-8.0, 53.5], 0.999_82, [600_000.0, 750_000.0]),
    (2180, [19.0, 0.0], 0.9993, [500_000.0, -5_300_000.0]),
    (2193, [173.0, 0.0], 0.9996, [1_600_000.0, 10_000_000.0]),
    (3763, [-8.133_108_333_333_334, 39.668_258_333_333_33], 1.0, [0.0, 0.0]),
];
/// The one grid among them with an older datum, which lies some 100 m off.
const BRITISH: u32 = 27_700;
const WGS_84: Ellipsoid = Ellipsoid { equator: EQUATOR, squash: SQUASH };
const AIRY: Ellipsoid = Ellipsoid { equator: 6_377_563.396, squash: 6_356_256.909 / 6_377_563.396 };
/// Metres from its target at which the search for a point's degrees ends. Each round gains about a digit.
const FOUND: f64 = 1e-4;
const MOST_ROUNDS: usize = 20;

/// Places are as [`Geo::to_local`] takes them.
#[derive(Clone, Copy, Default)]
pub struct Conversion {
    from: Option<Transverse>,
    to: Option<Transverse>,
}

impl Conversion {
    /// None if they are on different grids, and the projection of either is not known.
    pub fn between(from: &Geo, to: &Geo) -> Option<Self> {
        if (&from.crs, from.unit) == (&to.crs, to.unit) {
            return Some(Self::default());
        }
        let projection = |geo: &Geo| match &geo.crs {
            None => Some(None),
            Some(name) => code_in(name).and_then(Transverse::of).filter(|_| geo.unit.is_none()).map(Some),
        };
        Some(Self { from: projection(from)?, to: projection(to)? })
    }

    pub fn reversed(self) -> Self {
        Self { from: self.to, to: self.from }
    }

    pub fn apply(&self, place: Point) -> Point {
        let degrees = self.from.map_or(place, |from| from.degrees_of(place));
        self.to.map_or(degrees, |to| to.point_of(degrees))
    }
}

/// The names of the grids that a file of this `[lon, lat]` may be on: the national ones, and the zones of UTM round it.
pub fn grids_near(degrees: Point) -> impl Iterator<Item = String> {
    let own = ((degrees.x + 180.0) / 6.0) as u32;
    let zones = [0, 1, 59].map(|step| (own + step) % 60 + if degrees.y < 0.0 { 32_701 } else { 32_601 });
    zones.into_iter().chain(NATIONAL.map(|grid| grid.0)).map(|code| format!("EPSG:{code}"))
}

/// The same meridian, within half a turn of another.
pub fn near_longitude(lon: f64, other: f64) -> f64 {
    lon - 360.0 * ((lon - other) / 360.0).round()
}

/// The code in `EPSG:2263`, `urn:ogc:def:crs:EPSG::2263`, an address with `/epsg/2263/`, or a compound's first part.
pub fn code_in(name: &str) -> Option<u32> {
    let name = name.to_ascii_lowercase();
    let after = ["epsg", "esri"].iter().find_map(|authority| name.split_once(authority)).map_or(&*name, |it| it.1);
    after.split([':', '/', ',', '+', ' ', '#']).filter_map(|word| word.parse().ok()).find(|&code| code >= 2000)
}

#[derive(Clone, Copy)]
struct Ellipsoid {
    equator: f64,
    squash: f64,
}

#[derive(Clone, Copy)]
struct Transverse {
    origin: Point,
    scale: f64,
    /// The grid's coordinates where its middle meridian crosses the equator.
    offset: Point,
    is_british: bool,
}

impl Transverse {
    fn of(code: u32) -> Option<Self> {
        let zone = |&(first, _, zone, is_southern): &(u32, u32, u32, bool)| {
            let lon = f64::from(zone + code - first) * 6.0 - 183.0;
            (code, [lon, 0.0], 0.9996, [500_000.0, if is_southern { 10_000_000.0 } else { 0.0 }])
        };
        let utm = UTM.iter().find(|run| (run.0..=run.1).contains(&code)).map(zone);
        let (_, origin, scale, at_origin) = utm.or(NATIONAL.into_iter().find(|grid| grid.0 == code))?;
        let bare = Self { origin: origin.into(), scale, offset: Point::ZERO, is_british: code == BRITISH };
        Some(Self { offset: Point::from(at_origin) - bare.projected(bare.origin), ..bare })
    }

    fn point_of(&self, degrees: Point) -> Point {
        self.projected(if self.is_british { on_british_datum(degrees) } else { degrees })
    }

    fn degrees_of(&self, point: Point) -> Point {
        let mut degrees = self.origin;
        for _ in 0..MOST_ROUNDS {
            let miss = point - self.point_of(degrees);
            if miss.length() < FOUND {
                break;
            }
            degrees += (miss / EQUATOR / Point::new(direction(degrees.y).x, 1.0)).map(f64::to_degrees);
        }
        degrees
    }

    /// By Krüger's series, which is good to a millimetre within 3,000 km of the middle meridian.
    fn projected(&self, degrees: Point) -> Point {
        let Ellipsoid { equator, squash } = if self.is_british { AIRY } else { WGS_84 };
        let n = (1.0 - squash) / (1.0 + squash);
        let eccentricity = (1.0 - squash * squash).sqrt();
        let across = direction(near_longitude(degrees.x, self.origin.x) - self.origin.x);
        let sine = direction(degrees.y).y;
        let tangent = libm::sinh(libm::atanh(sine) - eccentricity * libm::atanh(eccentricity * sine));
        let east = libm::atanh(across.y / (1.0 + tangent * tangent).sqrt());
        let north = libm::atan2(tangent, across.x);
        let terms = [
            (2.0, n * (1.0 / 2.0 - n * (2.0 / 3.0 - n * 5.0 / 16.0))),
            (4.0, n * n * (13.0 / 48.0 - n * 3.0 / 5.0)),
            (6.0, n * n * n * 61.0 / 240.0),
        ];
        let term = |(times, weight): (f64, f64)| {
            let (sin, cos) = libm::sincos(times * north);
            weight * Point::new(cos * libm::sinh(times * east), sin * libm::cosh(times * east))
        };
        let radius = equator / (1.0 + n) * (1.0 + n * n / 4.0);
        self.offset + self.scale * radius * (Point::new(east, north) + terms.map(term).iter().sum::<Point>())
    }
}

/// By the Ordnance Survey's Helmert transformation, which is good to a few metres.
fn on_british_datum(degrees: Point) -> Point {
    const SHIFT: Point3 = Point3::new(-446.448, 125.157, -542.06);
    const SECONDS_OF_TURN: Point3 = Point3::new(-0.1502, -0.247, -0.8421);
    const GROWTH: f64 = 1.0 + 20.4894e-6;
    let tilt = direction(degrees.y);
    let radius = EQUATOR / Point::new(tilt.x, tilt.y * SQUASH).length();
    let from = (direction(degrees.x) * tilt.x).extend(tilt.y * SQUASH * SQUASH) * radius;
    let to = SHIFT + from * GROWTH + (SECONDS_OF_TURN / 3600.0).map(f64::to_radians).cross(from);
    // The point lies off the other ellipsoid, so its latitude takes a second round.
    let flatness = 1.0 - AIRY.squash * AIRY.squash;
    let sine = libm::sin(libm::atan2(to.z, to.truncate().length() * (1.0 - flatness)));
    let lift = flatness * sine * AIRY.equator / (1.0 - flatness * sine * sine).sqrt();
    let lat = libm::atan2(to.z + lift, to.truncate().length());
    Point::new(libm::atan2(to.y, to.x), lat).map(f64::to_degrees)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A code, a longitude and latitude, and the point that PROJ gives for them.
    const KNOWN: [(u32, [f64; 2], [f64; 2]); 15] = [
        (32630, [-3.19, 55.95], [488_134.83, 6_200_531.05]),
        (32756, [151.2, -33.87], [333_510.65, 6_250_800.24]),
        (25832, [11.58, 48.14], [691_928.09, 5_335_080.21]),
        (26910, [-122.4, 37.8], [552_821.38, 4_183_794.50]),
        (6347, [-74.0, 40.7], [584_482.35, 4_505_935.87]),
        (3067, [24.94, 60.17], [385_700.42, 6_672_126.74]),
        (3006, [18.07, 59.33], [674_647.88, 6_580_824.58]),
        (28355, [144.96, -37.8], [320_398.59, 5_814_414.88]),
        (7850, [115.86, -31.95], [392_259.36, 6_464_539.16]),
        (31983, [-46.6, -23.5], [336_625.13, 7_400_218.86]),
        (27700, [-3.19, 55.95], [325_784.75, 673_635.77]),
        (2157, [-6.26, 53.35], [715_845.94, 734_720.33]),
        (2180, [21.0, 52.2], [636_640.47, 483_432.20]),
        (2193, [174.78, -41.29], [1_749_045.80, 5_427_521.38]),
        (3763, [-9.14, 38.71], [-87_579.33, -105_903.69]),
    ];

    #[test]
    fn grids_agree_with_proj_both_ways() {
        for (code, degrees, point) in KNOWN {
            let grid = Transverse::of(code).unwrap();
            assert!(grid.point_of(degrees.into()).distance(point.into()) < 0.05, "{code}");
            assert!(grid.degrees_of(point.into()).distance(degrees.into()) < 1e-6, "{code}");
        }
    }
}
