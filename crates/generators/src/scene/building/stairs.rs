//! Stairs and ladders, with a rail on each open side and round the well above.

use glam::DAffine3;

use super::{Builder, FLOORING};
use crate::{
    Color,
    geometry::{Point, Point3, Polygon, Segment, TOUCH, boolean, ring},
    kit::{Material, masonry::BLOCK},
    plan::{Floor, Level, RoomId, Stair, StairKind},
    scene::{
        Part,
        drawing::{Panel, Tag},
        palette,
    },
};

/// Metres.
const RAIL_HEIGHT: f64 = 0.9;
const RAIL: f64 = 0.06;
const BALUSTER: f64 = 0.035;
const BALUSTER_PITCH: f64 = 0.3;
const METAL_POST_PITCH: f64 = 1.1;
const TREAD: f64 = 0.045;
const NOSING: f64 = 0.03;
/// The bars of a metal rail, each with its share of the rail's height and the metres across it.
const METAL_BARS: [(f64, f64); 3] = [(1.0, 0.045), (0.68, 0.018), (0.38, 0.018)];
/// Metres. A side that is nearer than this to a wall needs no rail.
const AGAINST_WALL: f64 = 0.25;
/// Metres: the radius of a spiral's newel, and the thickness of a ladder's sides and of its rungs.
const NEWEL: f64 = 0.09;
const LADDER_SIDE: f64 = 0.07;
const RUNG: f64 = 0.04;
/// Metres that a string reaches under the line of its stair and over it, which hides the ends of the steps.
const STRING: [f64; 2] = [0.3, 0.26];
/// Metres through a string, and from the side of its stair to its face, which keeps it from flickering through a wall.
const STRING_THICKNESS: f64 = 0.05;
const STRING_INSET: f64 = 0.004;

/// A point of a stair, as shares of its first side, of its depth and of its rise, as if it turned anticlockwise.
type Shares = [f64; 3];

/// The rails on the outside of a stair, each from its lower end.
fn outer_rails(stair: &Stair) -> Vec<[Shares; 2]> {
    match stair.kind {
        StairKind::Straight | StairKind::Ramp => [0.0, 1.0].map(|side| [[side, 0.0, 0.0], [side, 1.0, 1.0]]).to_vec(),
        StairKind::Dogleg => {
            let run = landing_edge(stair);
            let bends =
                [[1.0, 0.0, 0.0], [1.0, run, 0.5], [1.0, 1.0, 0.5], [0.0, 1.0, 0.5], [0.0, run, 0.5], [0.0, 0.0, 1.0]];
            bends.windows(2).map(|ends| [ends[0], ends[1]]).collect()
        }
        StairKind::Spiral => {
            let corners = [[1.0, 0.0, 0.125], [1.0, 1.0, 0.375], [0.0, 1.0, 0.625], [0.0, 0.0, 0.875]];
            corners.windows(2).map(|ends| [ends[0], ends[1]]).collect()
        }
        StairKind::Ladder => Vec::new(),
    }
}

/// The line between the flights of a dog-leg, as each of them climbs it.
fn flights_sides(stair: &Stair) -> Vec<[Shares; 2]> {
    if stair.kind != StairKind::Dogleg {
        return Vec::new();
    }
    let (run, inset) = (landing_edge(stair), RAIL / stair.shape().size().x);
    vec![[[0.5 + inset, 0.0, 0.0], [0.5 + inset, run, 0.5]], [[0.5 - inset, run, 0.5], [0.5 - inset, 0.0, 1.0]]]
}

/// The share of a dog-leg's depth at which its landing starts.
fn landing_edge(stair: &Stair) -> f64 {
    let size = stair.shape().size();
    1.0 - size.x / 2.0 / size.y
}

/// On top of the flooring.
fn point_of(stair: &Stair, [across, deep, up]: Shares) -> Point3 {
    let [a, b, _, d] = stair.polygon;
    let across = if stair.shape().is_clockwise { 1.0 - across } else { across };
    let (bottom, top) = (stair.path[0].z, stair.path[stair.path.len() - 1].z);
    (a + (b - a) * across + (d - a) * deep).extend(bottom + (top - bottom) * up + FLOORING)
}

/// Whether a room goes on past a side of a stair, which has the stair on its left.
fn is_open(side: Segment, floor: &Floor, room: RoomId) -> bool {
    let beside = side.middle() - side.inward() * AGAINST_WALL;
    floor.rooms.iter().any(|each| each.id == room && ring::contains(&each.polygon, beside))
}

impl Builder<'_> {
    pub(super) fn add_stairs(&mut self, level: Level) {
        let Some(above) = level.above else { return };
        let tag = Part::Stair.on(level.number);
        for stair in &level.floor.stairs {
            match stair.kind {
                StairKind::Ladder => self.add_ladder(stair, tag),
                StairKind::Ramp => self.add_ramp(stair, tag),
                _ => self.add_steps(stair, tag),
            }
            if stair.kind != StairKind::Ramp {
                self.add_strings(stair, tag);
            }
            self.add_outer_rails(stair, level.floor, tag);
            self.add_middle(stair, tag);
            self.rail_well(stair, above, Part::Stair.on(level.number + 1));
        }
    }

    fn add_steps(&mut self, stair: &Stair, tag: Tag) {
        let [bottom, top] = [0.0, 1.0].map(|up| point_of(stair, [0.0, 0.0, up]).z);
        let rise = (top - bottom) / f64::from(stair.steps);
        let (dark, light) = (self.indoors().risers(), self.indoors().treads());
        for tread in stair.treads() {
            let surface = tread.elevation + FLOORING;
            let underside = (surface - rise - TREAD).max(bottom);
            if stair.kind != StairKind::Spiral && tread.polygon.len() == 4 {
                let (edge, going) = (ring::edge(&tread.polygon, 0), ring::edge(&tread.polygon, 1).length());
                let edge = edge.part(2.0 * STRING_INSET, edge.length() - 2.0 * STRING_INSET);
                let riser = Panel::new(edge, underside, surface - TREAD);
                self.drawing.place(tag, &BLOCK, riser.filled(0.0, going), dark);
                self.drawing.place(
                    tag,
                    &BLOCK,
                    Panel::new(edge, surface - TREAD, surface).filled(-NOSING, going),
                    light,
                );
            } else {
                // A winder or a landing is no box. Its edge is drawn in behind the face of the strings.
                let middle = stair.polygon[0].midpoint(stair.polygon[2]);
                let drawn_in = |corner: &Point| corner.move_towards(middle, 4.0 * STRING_INSET);
                let outline: Vec<Point> = tread.polygon.iter().map(drawn_in).collect();
                let mesh = self.drawing.mesh(tag, Material::Plain);
                mesh.prism(&outline, underside, surface - TREAD, dark);
                mesh.raised(&outline.into(), surface - TREAD, surface, light);
            }
        }
    }

    /// The boards that carry the ends of the steps, and the posts under a landing.
    fn add_strings(&mut self, stair: &Stair, tag: Tag) {
        let middle = stair.polygon[0].midpoint(stair.polygon[2]);
        let [floor, head] = [0.0, 1.0].map(|up| point_of(stair, [0.0, 0.0, up]).z);
        let color = self.indoors().strings();
        let mesh = self.drawing.mesh(tag, Material::Plain);
        let inner = flights_sides(stair);
        for [from, to] in outer_rails(stair).into_iter().chain(inner).map(|ends| ends.map(|end| point_of(stair, end))) {
            let line = Segment::new(from.truncate(), to.truncate());
            let is_left = line.inward().dot(middle - line.middle()) > -TOUCH;
            let (side, [start, end]) = if is_left { (line, [from.z, to.z]) } else { (line.reversed(), [to.z, from.z]) };
            let length = side.length();
            let corners = [
                (0.0, start - STRING[0]),
                (length, end - STRING[0]),
                (length, end + STRING[1]),
                (0.0, start + STRING[1]),
            ];
            let board = Polygon::from(corners.map(Point::from).to_vec());
            let storey = Polygon::rectangle(Point::new(0.0, floor), Point::new(length, head));
            let plane = Panel::new(side, 0.0, 0.0).forward(-STRING_INSET).plane();
            for piece in boolean::intersection([&board], [&storey]) {
                mesh.extruded(&piece, plane, STRING_THICKNESS, color);
            }
        }
        if stair.kind == StairKind::Dogleg {
            let (run, inset) = (landing_edge(stair), RAIL / stair.shape().size());
            for [across, deep] in [[0.5, run], [inset.x, 1.0 - inset.y], [1.0 - inset.x, 1.0 - inset.y]] {
                let top = point_of(stair, [across, deep, 0.5]) - Point3::Z * TREAD;
                mesh.lathe(top.truncate(), &[(RAIL, floor - FLOORING), (RAIL, top.z)], 4, color);
            }
        }
    }

    fn add_ladder(&mut self, stair: &Stair, tag: Tag) {
        let inset = LADDER_SIDE / stair.shape().size().x;
        let across = |up: f64| [inset, 1.0 - inset].map(|side| point_of(stair, [side, up, up]));
        let mesh = self.drawing.mesh(tag, Material::Plain);
        for (foot, head) in across(0.0).into_iter().zip(across(1.0)) {
            mesh.beam(foot, head, LADDER_SIDE, palette::DARK_WOOD.shade(1.2));
        }
        for [left, right] in (1..stair.steps).map(|rung| across(f64::from(rung) / f64::from(stair.steps))) {
            mesh.beam(left, right, RUNG, palette::JOINERY.shade(1.15));
        }
    }

    /// They end under the floor above, where the rail of the well takes over.
    fn add_outer_rails(&mut self, stair: &Stair, floor: &Floor, tag: Tag) {
        let middle = stair.polygon[0].midpoint(stair.polygon[2]);
        let highest = point_of(stair, [0.0, 0.0, 1.0]).z - RAIL_HEIGHT;
        for [from, to] in outer_rails(stair).into_iter().map(|ends| ends.map(|end| point_of(stair, end))) {
            let line = Segment::new(from.truncate(), to.truncate());
            let side = if line.inward().dot(middle - line.a) > 0.0 { line } else { line.reversed() };
            if from.z < highest && is_open(side, floor, stair.from) {
                let end = if to.z > highest { from.lerp(to, (highest - from.z) / (to.z - from.z)) } else { to };
                let inset = (side.inward() * RAIL).extend(0.0);
                self.add_rail(from + inset, end + inset, tag);
            }
        }
    }

    /// What a stair turns round: the rails between two flights, or a newel.
    fn add_middle(&mut self, stair: &Stair, tag: Tag) {
        for [from, to] in flights_sides(stair) {
            self.add_rail(point_of(stair, from), point_of(stair, to), tag);
        }
        if stair.kind == StairKind::Spiral {
            let [foot, head] = [0.0, 1.0].map(|up| point_of(stair, [0.5, 0.5, up]));
            let profile = [(NEWEL, foot.z), (NEWEL, head.z + RAIL_HEIGHT)];
            let color = self.indoors().strings();
            self.drawing.mesh(tag, Material::Plain).lathe(foot.truncate(), &profile, 8, color);
        }
    }

    /// All round it, but for where the stair arrives and where the next one sets out.
    fn rail_well(&mut self, stair: &Stair, above: &Floor, tag: Tag) {
        let corner = |across: f64, deep: f64| point_of(stair, [across, deep, 1.0]).truncate();
        let outline: &[Point] = match stair.kind {
            StairKind::Straight | StairKind::Ladder | StairKind::Ramp => {
                &[corner(0.0, 1.0), corner(0.0, 0.0), corner(1.0, 0.0), corner(1.0, 1.0)]
            }
            _ => &[corner(0.5, 0.0), corner(1.0, 0.0), corner(1.0, 1.0), corner(0.0, 1.0), corner(0.0, 0.0)],
        };
        let top = point_of(stair, [0.0, 0.0, 1.0]).z;
        let is_way_on =
            |side: Segment| above.stairs.iter().any(|next| side.distance(next.path[0].truncate()) < AGAINST_WALL);
        for line in outline.windows(2).map(|ends| Segment::new(ends[0], ends[1])) {
            let side = if stair.shape().is_clockwise { line.reversed() } else { line };
            if is_open(side, above, stair.to) && !is_way_on(side) {
                self.add_well_rail(side, top, tag);
            }
        }
        // Past the last step of a spiral is the drop to its first, unless another turn stands there.
        if stair.kind == StairKind::Spiral && !is_way_on(Segment::new(corner(0.5, 0.0), corner(1.0, 0.0))) {
            self.add_rail(corner(0.5, 0.0).extend(top), corner(0.5, 0.5).extend(top), tag);
        }
    }

    /// Under the slope of a roof it stops where there is no more room for its posts.
    fn add_well_rail(&mut self, side: Segment, floor: f64, tag: Tag) {
        let [start, end] = [side.a, side.b].map(|at| self.roof_over(tag, at) - (floor + RAIL_HEIGHT + 2.0 * RAIL));
        // In a tower beside the attic the room overhead is infinite.
        let meets_roof = || side.at(if start.is_finite() { start / (start - end) } else { 1.0 });
        let [from, to] = match (start > 0.0, end > 0.0) {
            (true, true) => [side.a, side.b],
            (true, false) => [side.a, meets_roof()],
            (false, true) => [meets_roof(), side.b],
            (false, false) => return,
        };
        if from.distance(to) > RAIL {
            self.add_rail(from.extend(floor), to.extend(floor), tag);
        }
    }

    /// Over the line between two points, level or not.
    fn add_rail(&mut self, from: Point3, to: Point3, tag: Tag) {
        match self.shell.style.interior.metal_rails {
            Some(color) => self.add_metal_rail(from, to, tag, color),
            None => self.add_balustrade(from, to, tag),
        }
    }

    /// A few thin posts, with bars that run between them.
    fn add_metal_rail(&mut self, from: Point3, to: Point3, tag: Tag, color: Color) {
        let line = Segment::new(from.truncate(), to.truncate());
        let along = line.direction().extend(0.0);
        let across = line.inward().extend(0.0);
        let up = (to - from).cross(across).normalize_or_zero();
        for (share, width) in METAL_BARS {
            let start = from + Point3::Z * RAIL_HEIGHT * share - across * width / 2.0;
            self.drawing.place(tag, &BLOCK, DAffine3::from_cols(to - from, across * width, up * width, start), color);
        }
        let count = (line.length() / METAL_POST_PITCH).ceil().max(1.0);
        for index in 0..=count as usize {
            let corner = from.lerp(to, index as f64 / count) - (along + across) * BALUSTER / 2.0;
            let post =
                DAffine3::from_cols(along * BALUSTER, across * BALUSTER, Point3::Z * (RAIL_HEIGHT + 0.02), corner);
            self.drawing.place(tag, &BLOCK, post, color);
        }
    }

    fn add_balustrade(&mut self, from: Point3, to: Point3, tag: Tag) {
        let line = Segment::new(from.truncate(), to.truncate());
        let (along, across) = (line.direction().extend(0.0), line.inward().extend(0.0));
        let start = from + Point3::Z * RAIL_HEIGHT - across * RAIL / 2.0;
        let handrail =
            DAffine3::from_cols(to - from, across * RAIL, (to - from).cross(across).normalize_or_zero() * RAIL, start);
        self.drawing.place(tag, &BLOCK, handrail, palette::DARK_WOOD);
        let count = (line.length() / BALUSTER_PITCH).ceil().max(1.0);
        for index in 0..=count as usize {
            let is_newel = index == 0 || index == count as usize;
            let (width, height) =
                if is_newel { (1.5 * RAIL, RAIL_HEIGHT + 2.0 * RAIL) } else { (BALUSTER, RAIL_HEIGHT) };
            let sunk = if from.z == to.z { 0.0 } else { 0.2 };
            let corner = from.lerp(to, index as f64 / count) - (along + across) * width / 2.0 - Point3::Z * sunk;
            let post = DAffine3::from_cols(along * width, across * width, Point3::Z * (height + sunk + 0.02), corner);
            self.drawing.place(tag, &BLOCK, post, palette::DARK_WOOD);
        }
    }
}
