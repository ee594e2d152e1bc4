//! Joins the stretches of a site plan's streets that have one name, so that the name can be written along them all.

use std::collections::BTreeMap;

use frontage_generators::{
    geometry::{Path, Point},
    order::SortByNumber,
};

use super::paper::Projection;
use crate::features::{Feature, Shape};

/// Millimetres of paper between two ends that meet.
const MEETING: f64 = 0.05;
/// Of the stretches of one name only so many are joined, the longest, since the work grows with their square.
const MOST_STRETCHES: usize = 200;

pub struct NamedLine<'a> {
    pub name: &'a str,
    /// On the paper, the longest first.
    pub courses: Vec<Path>,
}

/// The longest come first.
pub fn named_lines(features: &[Feature], view: Projection) -> Vec<NamedLine<'_>> {
    let mut stretches: BTreeMap<&str, Vec<Vec<Point>>> = BTreeMap::new();
    for feature in features {
        if let (Shape::Line(points, _), Some(name)) = (&feature.shape, feature.text("name"))
            && !name.trim().is_empty()
        {
            stretches.entry(name).or_default().push(points.iter().map(|&point| view.point(point)).collect());
        }
    }
    let mut lines: Vec<_> = stretches.into_iter().map(|(name, own)| NamedLine { name, courses: joined(own) }).collect();
    lines.sort_by_number(|line| -line.courses[0].length());
    lines
}

fn joined(mut stretches: Vec<Vec<Point>>) -> Vec<Path> {
    stretches.sort_by_number(|points| -points.windows(2).map(|ends| ends[0].distance(ends[1])).sum::<f64>());
    stretches.truncate(MOST_STRETCHES);
    let mut courses = Vec::new();
    while !stretches.is_empty() {
        let mut course = stretches.remove(0);
        for _ in 0..2 {
            while let Some(next) = take_from(course[course.len() - 1], &mut stretches) {
                course.extend(&next[1..]);
            }
            course.reverse();
        }
        courses.push(Path::new(course));
    }
    courses.sort_by_number(|course| -course.length());
    courses
}

/// Takes out a stretch that ends at a point, turned so that it starts there.
fn take_from(at: Point, stretches: &mut Vec<Vec<Point>>) -> Option<Vec<Point>> {
    let meets = |end: Point| end.distance(at) < MEETING;
    let index = stretches.iter().position(|points| meets(points[0]) || meets(points[points.len() - 1]))?;
    let mut points = stretches.remove(index);
    if !meets(points[0]) {
        points.reverse();
    }
    Some(points)
}
