//! Shades the bands of a curved roof as one surface, and carries its tiles on from each to the next.

use super::roofs::Slope;
use crate::{
    geometry::{Norm, Point, Point3, TOUCH},
    order::SortByNumber,
    roof::Courses,
};

/// The cosine of 32°. A gentler fold is part of a curve, and a sharper one is a hip or a break.
const SMOOTH: f64 = 0.85;
/// Metres between two points that are one corner, cut from two faces.
const SAME_CORNER: f64 = 5.0 * TOUCH;

pub fn is_smooth(first: Point3, second: Point3) -> bool {
    first.dot(second) > SMOOTH
}

/// The corners of all the bands of a roof.
pub struct Curves {
    /// From west to east.
    corners: Vec<Corner>,
}

struct Corner {
    at: Point3,
    normal: Point3,
    /// Metres up the slope of its band. A wide band so keeps its own normal, and a narrow one bends to meet it.
    weight: f64,
}

impl Curves {
    pub fn of(slopes: &[Slope]) -> Self {
        let mut corners = Vec::new();
        for (slope, courses) in slopes.iter().filter_map(|slope| Some((slope, slope.courses?))) {
            let heights = || slope.ring.iter().map(|corner| corner.z);
            let rise = heights().fold(f64::MIN, f64::max) - heights().fold(f64::MAX, f64::min);
            let weight = (rise * courses.per_rise).max(TOUCH);
            corners.extend(slope.ring.iter().map(|&at| Corner { at, normal: slope.normal, weight }));
        }
        corners.sort_by_number(|corner| corner.at.x);
        Self { corners }
    }

    /// The normal at a point of a band, and the point's place in the texture.
    pub fn at(&self, slope: &Slope, courses: Courses, point: Point3) -> (Point3, Point) {
        let first = self.corners.partition_point(|corner| corner.at.x < point.x - SAME_CORNER);
        let beside = self.corners[first..].iter().take_while(|corner| corner.at.x < point.x + SAME_CORNER);
        let shared = beside.filter(|it| it.at.abs_diff_eq(point, SAME_CORNER) && is_smooth(it.normal, slope.normal));
        let normal = shared.map(|corner| corner.normal * corner.weight).sum::<Point3>().unit_or(slope.normal);
        let up = courses.start + (point.z - slope.ring[0].z) * courses.per_rise;
        (normal, Point::new(courses.along.dot(point.truncate()), up))
    }
}
