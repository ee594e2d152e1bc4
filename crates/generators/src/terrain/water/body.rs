//! One water, with its shape and its level settled.

use std::cell::OnceCell;

use serde::Serialize;

use super::{REACH, Series, Shore, ShoreKind, Water};
use crate::geometry::{
    Aabb, Frame, Point, Polygon, Position, Segment, boolean, boxes, cut, direction, input::positions, lines::Lines,
    ring,
};

/// The sides of the half circle at each end of a river.
const END_SIDES: u32 = 8;
/// One more than the cosine of the sharpest bend whose banks are mitred in full.
const SHARPEST: f64 = 0.5;

pub struct Body {
    /// Its place among the terrain's waters. Those of the setting come after the given ones.
    pub index: usize,
    pub name: Option<String>,
    pub source_id: Option<String>,
    pub shore: Option<ShoreKind>,
    /// Of still water, or of a river at the middle of its given path.
    pub level: f64,
    kind: WaterKind,
    course: Vec<Station>,
    /// A river's are worked out when they are first needed.
    polygons: OnceCell<Vec<Polygon>>,
    /// The segments of a river's course, or else of the shore.
    lines: Lines,
    /// Metres that it reaches past those.
    half_width: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum WaterKind {
    River,
    Canal,
    /// A lake or the sea.
    Still,
}

/// A point of a river's middle line.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Station {
    pub at: Point,
    pub width: f64,
    pub level: f64,
}

impl Body {
    pub(super) fn river(index: usize, input: &Water, course: Vec<Station>, level: f64) -> Self {
        let lines = course.windows(2).map(|ends| Segment::new(ends[0].at, ends[1].at)).collect();
        let widest = course.iter().map(|station| station.width).fold(0.0, f64::max);
        Self { half_width: widest / 2.0, course, ..Self::new(index, input, WaterKind::River, level, lines) }
    }

    pub(super) fn basin(index: usize, input: &Water, polygons: Vec<Polygon>, level: f64) -> Self {
        let kind = if input.canal { WaterKind::Canal } else { WaterKind::Still };
        let lines = polygons.iter().flat_map(Polygon::edges).collect();
        Self { polygons: polygons.into(), ..Self::new(index, input, kind, level, lines) }
    }

    fn new(index: usize, input: &Water, kind: WaterKind, level: f64, lines: Vec<Segment>) -> Self {
        Self {
            index,
            name: input.name.clone(),
            source_id: input.source_id.clone(),
            shore: input.shore,
            level,
            kind,
            course: Vec::new(),
            polygons: OnceCell::new(),
            lines: Lines::new(lines),
            half_width: 0.0,
        }
    }

    pub fn kind(&self) -> WaterKind {
        self.kind
    }

    /// Whether it is the sea, or a lake that is as large.
    pub fn is_open(&self) -> bool {
        /// Metres across the largest lake that has reeds.
        const LARGEST_LAKE: f64 = 1500.0;
        self.kind == WaterKind::Still && (self.bounds().1 - self.bounds().0).max_element() > LARGEST_LAKE
    }

    /// From the source to the mouth. Only a river has one.
    pub fn course(&self) -> &[Station] {
        &self.course
    }

    pub fn polygons(&self) -> &[Polygon] {
        self.polygons.get_or_init(|| between_banks(&self.course))
    }

    /// There is none for a point of the land that it leaves as it is.
    pub fn shore_at(&self, at: Point) -> Option<Shore<'_>> {
        let nearest = self.lines.nearest(at, REACH + self.half_width);
        let gap = nearest.map_or(REACH, |index| self.lines.segment(index).distance(at));
        let shore = if self.kind == WaterKind::River {
            let (line, [from, to]) =
                nearest.map(|it| (self.lines.segment(it), [self.course[it], self.course[it + 1]]))?;
            let share = (line.vector().dot(at - line.a) / line.vector().length_squared()).clamp(0.0, 1.0);
            let width = from.width + (to.width - from.width) * share;
            Shore {
                body: self,
                distance: gap - width / 2.0,
                level: from.level + (to.level - from.level) * share,
                width,
            }
        } else {
            // A crop has other edges than the whole past its reach, so no distance counts beyond that.
            let distance = if self.lines.enclose(at) { -gap } else { gap };
            Shore { body: self, distance, level: self.level, width: f64::INFINITY }
        };
        (shore.distance < REACH).then_some(shore)
    }

    /// With room for the mitres of a river's banks.
    fn bounds(&self) -> Aabb {
        boxes::grown(self.lines.bounds(), 2.0 * self.half_width)
    }

    /// False only if none of it lies in a box.
    pub(super) fn may_reach(&self, area: Aabb) -> bool {
        /// Metres by which a river's outline may stray from the distances to its middle line.
        const STRAY: f64 = 4.0;
        let radius = area.0.distance(area.1) / 2.0 + STRAY;
        let is_near = || self.shore_at(area.0.midpoint(area.1)).is_some_and(|shore| shore.distance < radius);
        boxes::meet(self.bounds(), area) && (radius >= REACH || is_near())
    }

    /// Its parts in a box.
    pub(super) fn cropped(&self, area: Aabb) -> Vec<Water> {
        let base = Water { shore: self.shore, canal: self.kind == WaterKind::Canal, fixed: true, ..Water::default() };
        if !boxes::meet(self.bounds(), area) {
            return Vec::new();
        }
        if self.kind == WaterKind::River {
            let is_near = |station: &Station| boxes::meet(boxes::grown(area, station.width), (station.at, station.at));
            let (Some(first), Some(last)) =
                (self.course.iter().position(is_near), self.course.iter().rposition(is_near))
            else {
                return Vec::new();
            };
            let part = &self.course[first.saturating_sub(2)..(last + 3).min(self.course.len())];
            return vec![Water {
                path: Some(part.iter().map(|station| Position(station.at)).collect()),
                width: Some(Series::Many(part.iter().map(|station| station.width).collect())),
                level: Some(Series::Many(part.iter().map(|station| station.level).collect())),
                ..base
            }];
        }
        let part = |shape: &Polygon| {
            let mut rings = shape.rings().map(|ring| positions(&cut::ring_to_box(ring, area.0, area.1)));
            let outline = rings.next().filter(|outline| outline.len() > 2)?;
            let holes = rings.filter(|hole| hole.len() > 2).collect();
            Some(Water { outline: Some(outline), holes, level: Some(Series::One(self.level)), ..base.clone() })
        };
        self.polygons().iter().filter_map(part).collect()
    }
}

fn between_banks(course: &[Station]) -> Vec<Polygon> {
    let frame = Frame::at(course[0].at.round());
    let points: Vec<Point> = course.iter().map(|station| frame.to_local(station.at)).collect();
    let mut pieces = band(&points, &course.iter().map(|station| station.width).collect::<Vec<_>>());
    for (end, before) in [(0, 1), (points.len() - 1, points.len() - 2)] {
        let aside = Segment::new(points[before], points[end]).inward() * course[end].width / 2.0;
        let spoke = |side: u32| points[end] + direction(-180.0 * f64::from(side) / f64::from(END_SIDES)).rotate(aside);
        pieces.push(
            ring::convex_hull((0..=END_SIDES).map(spoke).chain([points[end].midpoint(points[before])]).collect())
                .into(),
        );
    }
    boolean::union_of_crowd(&pieces).iter().map(|piece| frame.placed(piece)).collect()
}

/// A piece for each segment of a line, with mitred joints. A line that ends where it starts has a joint there too.
pub(super) fn band(points: &[Point], widths: &[f64]) -> Vec<Polygon> {
    let lines: Vec<Segment> = points.windows(2).map(|ends| Segment::new(ends[0], ends[1])).collect();
    let (first, last) = (lines[0], lines[lines.len() - 1]);
    let is_closed = first.a == last.b;
    let rib = |index: usize| {
        let before = index.checked_sub(1).map_or(if is_closed { last } else { first }, |it| lines[it]).inward();
        let after = lines.get(index).unwrap_or(if is_closed { &first } else { &last }).inward();
        let aside = (before + after) / (1.0 + before.dot(after)).max(SHARPEST) * widths[index] / 2.0;
        [points[index] - aside, points[index] + aside]
    };
    let piece = |index: usize| ring::convex_hull([rib(index), rib(index + 1)].concat());
    (0..lines.len()).map(piece).filter(|hull| hull.len() > 2).map(Polygon::from).collect()
}
