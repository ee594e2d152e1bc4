//! Lays what was planned on the level onto the ground: surfaces follow it, walls step with it, and props stand on it.

use super::{Outdoors, Part, Prop, PropKind, STREET_LEVEL, Surface, Wall, WallKind, cars::CAR};
use crate::{
    Color,
    geometry::{Point, Point3, Polygon, Segment, ring, simplify},
    kit::Mesh,
    terrain::{Corner, Facet, LOT_ABOVE_STREET},
};

/// Metres that a wall or a kerb reaches into the ground, which may dip between its ends.
pub(super) const BEDDED: f64 = 0.12;
/// Metres by which the top of a kerb may stray from the ground that it bounds.
const KERB_STRAY: f64 = 0.008;
/// Metres from a kerb line within which an edge lies on it.
const ON_KERB: f64 = 0.3;
/// A wall on a slope steps by about this many metres, in lengths of no fewer metres than these.
const WALL_STEP: f64 = 0.35;
const SHORTEST_STEP: f64 = 1.2;
/// Metres round a shed or a cart, and by which the ground within them may differ if it is to stand in a garden.
const PROP_REACH: f64 = 1.2;
const MOST_TILT: f64 = 0.45;
/// A prop that starts this many metres above the ground is a bush, which may grow on any slope.
const BUSH: f64 = 0.1;

impl Outdoors {
    /// The height of the lots at a point, before anything is dug away.
    pub fn lift(&self, at: Point) -> f64 {
        if self.ground.is_flat() { 0.0 } else { self.ground.lift(self.to_world(at)) }
    }

    /// The least and the greatest lift along a line.
    pub(super) fn lifts_along(&self, line: Segment) -> [f64; 2] {
        self.ground.lifts_along(line.map(|end| self.to_world(end)))
    }

    /// The height of a surface at one of its points.
    pub fn height_of(&self, surface: &Surface, at: Point) -> f64 {
        self.lift(at).min(surface.dug_to.unwrap_or(f64::INFINITY)) + surface.level
    }

    /// Visits the facets of a surface, as if it lay at `level`. On flat ground it has none.
    pub fn drape(&self, surface: &Surface, level: f64, visit: &mut dyn FnMut(&Facet)) {
        self.drape_dug(&surface.shape, surface.dug_to, level, visit);
    }

    /// The same for a shape on ground that is not dug.
    pub fn drape_over(&self, shape: &Polygon, level: f64, visit: &mut dyn FnMut(&Facet)) {
        self.drape_dug(shape, None, level, visit);
    }

    fn drape_dug(&self, shape: &Polygon, dug_to: Option<f64>, level: f64, visit: &mut dyn FnMut(&Facet)) {
        let floor = dug_to.unwrap_or(f64::INFINITY) - LOT_ABOVE_STREET;
        let up = Point3::Z * (level + LOT_ABOVE_STREET);
        let mut raised = Vec::new();
        let mut add = |facet: &Facet, is_dug: bool| {
            let dug = |corner: &Corner| Corner { at: corner.at.with_z(floor), gradient: Point::ZERO };
            raised.clear();
            raised.extend(
                facet.iter().map(|it| if is_dug { dug(it) } else { *it }).map(|it| Corner { at: it.at + up, ..it }),
            );
            if raised.len() > 2 {
                visit(&raised);
            }
        };
        self.ground.drape(shape, self.frame, &mut |facet| match facet
            .iter()
            .filter(|corner| corner.at.z > floor)
            .count()
        {
            0 => add(facet, false),
            above if above == facet.len() => add(facet, true),
            _ => {
                add(&Corner::clipped(facet, |at| floor - at.z), false);
                add(&Corner::clipped(facet, |at| at.z - floor), true);
            }
        });
    }

    /// A surface that is not at the level of the street has a face all round that leads there. That is a kerb if it
    /// lies higher, and a retaining wall if it is sunk.
    pub fn add_kerbs(&self, surface: &Surface, mesh: &mut Mesh, color: Color) {
        let is_raised = surface.level > STREET_LEVEL;
        let is_kerbed = |edge: &Segment| {
            let is_on = |lines: &Vec<Segment>| lines.iter().any(|line| line.distance(edge.middle()) < ON_KERB);
            surface.level != STREET_LEVEL && self.kerb_lines.as_ref().is_none_or(is_on)
        };
        for edge in surface.shape.edges().filter(is_kerbed) {
            let line = if is_raised { edge } else { edge.reversed() };
            let span = |at: Point| match self.height_of(surface, at) {
                top if self.ground.is_flat() && is_raised => [STREET_LEVEL, top],
                top if is_raised => [top - surface.level + STREET_LEVEL - BEDDED, top],
                bottom => [bottom, bottom - surface.level],
            };
            if self.ground.is_flat() {
                let [bottom, top] = span(line.a);
                mesh.wall(line.a, line.b, bottom, top, color);
                continue;
            }
            let shares = self.ground.bends(line.map(|end| self.to_world(end)));
            let profile: Vec<Point> =
                shares.iter().map(|&share| Point::new(share * line.length(), span(line.at(share))[1])).collect();
            for ends in simplify::kept_points(&profile, KERB_STRAY).windows(2) {
                let [a, b] = [ends[0], ends[1]].map(|index| line.at(shares[index]));
                let ([a_low, a_high], [b_low, b_high]) = (span(a), span(b));
                mesh.face(&[a.extend(a_low), b.extend(b_low), b.extend(b_high), a.extend(a_high)], color);
            }
        }
    }

    /// Raises its garden walls, fences and props onto the ground. Its other walls were made at their own heights.
    pub(super) fn settle(&mut self) {
        if self.ground.is_flat() {
            return;
        }
        for wall in std::mem::take(&mut self.walls) {
            if wall.kind.is_boundary() {
                self.add_stepped(&wall);
            } else {
                self.walls.push(wall);
            }
        }
        let props = std::mem::take(&mut self.props);
        let dug: Vec<&Surface> = self.surfaces.iter().filter(|surface| surface.dug_to.is_some()).collect();
        let lift = |at: Point| {
            let lift = self.lift(at);
            let lower = dug.iter().filter(|it| it.dug_to < Some(lift)).find(|surface| surface.shape.contains(at));
            lower.and_then(|surface| surface.dug_to).unwrap_or(lift)
        };
        let stood = |mut prop: Prop| {
            let at = prop.at.truncate();
            if let PropKind::Car { slope, .. } = &mut prop.kind {
                let rise =
                    |way: Point, reach: f64| way * (lift(at + way * reach) - lift(at - way * reach)) / (2.0 * reach);
                *slope = rise(prop.direction, CAR.x / 2.0) + rise(prop.direction.perp(), CAR.y / 3.0);
            }
            let height = match prop.kind {
                PropKind::Piece(_) if prop.at.z < BUSH => {
                    let round = [Point::X, Point::Y, Point::NEG_X, Point::NEG_Y].map(|way| lift(at + way * PROP_REACH));
                    let [low, high] = [f64::min, f64::max].map(|pick| round.into_iter().fold(round[0], pick));
                    (high - low < MOST_TILT || self.part == Part::Ground).then_some(low + (high - low) / 4.0)?
                }
                PropKind::Tree { .. } => lift(at) - BEDDED,
                _ => lift(at),
            };
            Some(Prop { at: prop.at + Point3::Z * height, ..prop })
        };
        self.props = props.into_iter().filter_map(stood).collect();
    }

    fn add_stepped(&mut self, wall: &Wall) {
        let run = ring::edge(&wall.base.outer, 0);
        let thickness = ring::edge(&wall.base.outer, 1).length();
        for part in self.steps_along(run) {
            let [low, high] = self.lifts_along(part);
            // A fence has no footing, and is as tall at one end as at the other.
            let (bottom, top) = if matches!(wall.kind, WallKind::Fence | WallKind::Railing) {
                (low, low.midpoint(high))
            } else {
                (low - BEDDED, low.midpoint(high))
            };
            let base = part.strip(thickness).into();
            self.walls.push(Wall { base, bottom: wall.bottom + bottom, top: wall.top + top, ..*wall });
        }
    }

    /// A line in even parts, which are the shorter the more the ground under it climbs.
    pub(super) fn steps_along(&self, line: Segment) -> impl Iterator<Item = Segment> + use<> {
        let [low, high] = self.lifts_along(line);
        let count = ((high - low) / WALL_STEP).min(line.length() / SHORTEST_STEP).ceil().max(1.0);
        (0..count as u32)
            .map(f64::from)
            .map(move |step| Segment::new(line.at(step / count), line.at((step + 1.0) / count)))
    }

    /// Without rounding, as the facets are.
    fn to_world(&self, at: Point) -> Point {
        self.frame.origin + self.frame.x_axis.rotate(at)
    }
}
