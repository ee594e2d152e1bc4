//! Where the sun stands over a document, at the date and the hour of its view.
//!
//! This is the low-precision formula of the Astronomical Almanac. It gives the middle of the sun's disc, without
//! refraction.

use serde::Serialize;
use tsify::Tsify;

use super::{Document, Location, View};
use crate::{
    Error, Result,
    geometry::{Point, Point3, direction},
    options::Options,
};

/// An equinox favours neither hemisphere. It is fixed, so that a link draws the same picture on any day.
const USUAL_DATE: &str = "2025-03-20";
/// The viewer's afternoon, on the 24-hour clock.
const USUAL_HOUR: f64 = 16.5;
/// The formula drifts slowly away from the year 2000, so years far from it are refused.
const YEARS: std::ops::RangeInclusive<u32> = 1800..=2200;
/// How far the earth turns under the sun.
const DEGREES_PER_HOUR: f64 = 15.0;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
pub struct SunPosition {
    /// Degrees clockwise from the document's north, from 0 to 360.
    pub azimuth: f64,
    /// Degrees above the horizon. It is negative at night.
    pub altitude: f64,
}

/// The sun over a document's `geo`, at its view's `date` and `hour`. None if the document has no place on the earth.
pub fn sun_position(document: &Document) -> Result<Option<SunPosition>> {
    document.check_limits()?;
    document.geo.iter().try_for_each(|geo| geo.check()).map_err(|error| error.within("geo"))?;
    let day = day_of(&document.view)?;
    let location = document.geo.as_ref().and_then(|geo| geo.location());
    Ok(location.map(|location| seen_from(location, day, &document.view)))
}

/// The days from 1 January 2000 to a view's date.
pub(super) fn day_of(view: &View) -> Result<f64> {
    days_since_2000(view.date.as_deref().unwrap_or(USUAL_DATE)).ok_or_else(|| {
        let reason = format!("must be a day such as \"2025-06-21\", from {} to {}", YEARS.start(), YEARS.end());
        Error::invalid("view.date", reason)
    })
}

fn days_since_2000(date: &str) -> Option<f64> {
    let parts: Vec<&str> = date.split('-').collect();
    let is_well_formed =
        parts.iter().map(|part| part.len()).eq([4, 2, 2]) && parts.concat().bytes().all(|it| it.is_ascii_digit());
    let number = |index: usize| parts.get(index)?.parse::<u32>().ok().filter(|_| is_well_formed);
    let year = number(0).filter(|year| YEARS.contains(year))?;
    let month = number(1)?.checked_sub(1)? as usize;
    let is_leap = year.is_multiple_of(4) && (!year.is_multiple_of(100) || year.is_multiple_of(400));
    let lengths = [31, 28 + u32::from(is_leap), 31, 30, 31, 30, 31, 31, 30, 31, 30, 31];
    let day = number(2)?.checked_sub(1).filter(|day| lengths.get(month).is_some_and(|length| day < length))?;
    let days_before = |year: u32| 365 * (year - 1) + (year - 1) / 4 - (year - 1) / 100 + (year - 1) / 400;
    Some(f64::from(days_before(year) + lengths[..month].iter().sum::<u32>() + day) - f64::from(days_before(2000)))
}

fn seen_from(location: Location, day: f64, view: &View) -> SunPosition {
    let hour = view.hour.unwrap_or(USUAL_HOUR);
    let solar_offset = location.lon / DEGREES_PER_HOUR;
    let offset = view.utc_offset.unwrap_or(solar_offset);
    let sun = Ephemeris::at(day + (hour - offset - 12.0) / 24.0);
    let lead = view.utc_offset.map_or(0.0, |offset| (solar_offset - offset) * DEGREES_PER_HOUR + sun.equation_of_time);
    let hour_angle = direction((hour - 12.0) * DEGREES_PER_HOUR + lead);

    // The sun's way towards the meridian on the equator, the east and the pole, which the latitude then tilts.
    let towards = Point3::new(sun.declination.x * hour_angle.x, -sun.declination.x * hour_angle.y, sun.declination.y);
    let tilt = direction(location.lat);
    let north = towards.z * tilt.x - towards.x * tilt.y;
    let up = towards.z * tilt.y + towards.x * tilt.x;
    SunPosition {
        azimuth: (libm::atan2(towards.y, north).to_degrees() - location.rotation).rem_euclid(360.0),
        altitude: libm::asin(up.clamp(-1.0, 1.0)).to_degrees(),
    }
}

/// The sun's place in the sky, which is the same for all of the earth.
struct Ephemeris {
    /// Its cosine and its sine.
    declination: Point,
    /// Degrees of the earth's turn by which a sundial is ahead of mean time.
    equation_of_time: f64,
}

impl Ephemeris {
    /// `days` count from noon UTC on 1 January 2000. The numbers are the Almanac's, in degrees.
    fn at(days: f64) -> Self {
        let mean_longitude = 280.460 + 0.985_647_4 * days;
        let anomaly = 357.528 + 0.985_600_3 * days;
        let longitude = direction(mean_longitude + 1.915 * direction(anomaly).y + 0.020 * direction(2.0 * anomaly).y);
        let obliquity = direction(23.439 - 0.000_000_4 * days);
        let right_ascension = libm::atan2(obliquity.x * longitude.y, longitude.x).to_degrees();
        let sine = obliquity.y * longitude.y;
        Self {
            declination: Point::new((1.0 - sine * sine).sqrt(), sine),
            equation_of_time: (mean_longitude - right_ascension + 180.0).rem_euclid(360.0) - 180.0,
        }
    }
}
