//! A pavement beside a building line, and the lamps and trees on it. Blocks and rows share it.

use super::{
    Cover, Outdoors, Prop, PropKind,
    claims::Rank,
    outdoors::PAVEMENT_LEVEL,
    palette::{self, Finish},
    rivals::Rivals,
};
use crate::{
    Color,
    geometry::{Point, Point3, Polygon, Segment, boolean, direction, line::Knot, spline::Interpolation, turn},
    kit::Material,
    random::{Key, Seed},
    sidewalk::{KerbSide, KitChoice, KitName, SidewalkInput, SidewalkSide, has_route},
};

/// Metres across a kerbstone.
pub const KERB: f64 = 0.2;
/// Metres by which a kerb may cut the corners of a finely surveyed outline.
pub const KERB_TOLERANCE: f64 = 0.05;
/// Metres along a pavement in which slabs are given up, where another entry takes some of their land.
const SLAB_RUN: f64 = 3.0;
/// Square metres of such a run that another entry may take, which allows for rounding where two pavements meet.
const NICK: f64 = 0.02;
/// Metres past the slabs' own width that still count as slabbed, since a kerb's corner is not quite a circle.
const SLAB_MARGIN: f64 = 0.3;
/// Degrees that each side of a round corner turns. More would show as facets.
const ROUND_TURN: f64 = 12.0;
/// Metres, at least: from one lamp to the next, from one tree to the next, and from a tree to a lamp.
const LAMPS_APART: f64 = 16.0;
const TREES_APART: f64 = 11.0;
const TREE_FROM_LAMP: f64 = 4.0;
/// Metres from the kerb to a trunk, which leaves its bed clear of the kerbstones.
const TREE_FROM_KERB: f64 = 0.65;
/// Metres: the radius of the largest crown, and half the side of a tree's bed.
const LARGEST_CROWN: f64 = 2.3;
const HALF_BED: f64 = 0.4;

/// One entry's pavement while it is laid. Its lines have the houses on their left, and are in the outdoors' frame.
pub struct Pavement<'a> {
    pub outdoors: &'a mut Outdoors,
    pub rivals: &'a Rivals,
    pub rank: Rank,
    /// The land that is still to be laid.
    pub bare: Vec<Polygon>,
}

/// A place at the kerb, before the corner of a lot, where it blocks no door.
struct Station {
    corner: Point,
    at: Point,
    direction: Point,
}

impl Pavement<'_> {
    /// Lays slabs along a line, wherever their whole width is the entry's own.
    pub fn lay_slabs(&mut self, line: &[Point], width: f64, kit: KitName, seed: &Seed) {
        let frame = self.outdoors.frame;
        let mut covered = Vec::new();
        for stretch in self.free_stretches(line, width) {
            let placed: Vec<Point> = stretch.iter().map(|&point| frame.to_world(point)).collect();
            let slabs = slabs_along(&placed, width, kit, seed);
            if has_route(&slabs) {
                covered.extend(band(&stretch, width + SLAB_MARGIN, LineSide::Right));
                self.outdoors.slabs.push(slabs);
            }
        }
        let first = self.outdoors.surfaces.len();
        self.lay_within(&covered, Cover::Pavement, palette::STREET);
        self.outdoors.surfaces[first..].iter_mut().for_each(|surface| surface.is_slabbed = true);
    }

    pub fn lay_within(&mut self, shapes: &[Polygon], cover: Cover, finish: Finish) {
        if !self.bare.is_empty() && !shapes.is_empty() {
            self.outdoors.lay(boolean::intersection(&self.bare, shapes), cover, finish);
            self.bare = boolean::difference(&self.bare, shapes);
        }
    }

    /// What is still bare lies along the street.
    pub fn finish_with_kerb(self) {
        self.outdoors.lay(self.bare, Cover::Pavement, palette::KERB);
    }

    /// Stands lamps `out` metres before some of the corners of lots, and returns those corners.
    pub fn add_lamps(&mut self, edges: &[Segment], corners: &[Point], out: f64) -> Vec<Point> {
        let stations = self.stations(edges, corners.iter().copied(), out, LAMPS_APART);
        for &Station { at, direction, .. } in &stations {
            let at = at.extend(PAVEMENT_LEVEL);
            let lamp = Prop { kind: PropKind::Lamp, at, direction, scale: Point3::ONE, color: Color::WHITE };
            self.outdoors.props.push(lamp);
        }
        stations.into_iter().map(|station| station.corner).collect()
    }

    /// Plants trees between the lamps, in beds of earth, with crowns that stay clear of the houses.
    pub fn add_trees(&mut self, edges: &[Segment], corners: &[Point], lamps: &[Point], width: f64, key: Key) {
        let out = width - TREE_FROM_KERB;
        let mut random = key.with("street trees").stream();
        let is_free = |corner: &Point| lamps.iter().all(|lamp| lamp.distance(*corner) > TREE_FROM_LAMP);
        let mut beds = Vec::new();
        for station in self.stations(edges, corners.iter().copied().filter(is_free), out, TREES_APART) {
            let radius = (out - 0.25).min(LARGEST_CROWN) * random.between(0.88, 1.0);
            let scale = Point3::new(radius, radius, random.between(2.4, 2.9));
            self.outdoors.props.push(Prop {
                kind: PropKind::Tree { half_height: scale.z.min(1.35 * radius), species: Default::default() },
                at: station.at.extend(0.0),
                direction: direction(random.between(0.0, 360.0)),
                scale,
                color: palette::weathered(palette::LEAVES, &mut random),
            });
            let side = Segment::new(-station.direction, station.direction).map(|end| end - station.direction.perp());
            beds.push(side.map(|end| station.at + end * HALF_BED).strip(2.0 * HALF_BED).into());
        }
        self.lay_within(&beds, Cover::Lawn, Finish { material: Material::Earth, color: palette::DARK_WOOD.shade(1.5) });
    }

    fn stations(&self, edges: &[Segment], corners: impl Iterator<Item = Point>, out: f64, apart: f64) -> Vec<Station> {
        let mut stations: Vec<Station> = Vec::new();
        for corner in corners {
            if stations.iter().any(|station| station.corner.distance_squared(corner) < apart * apart) {
                continue;
            }
            let Some(edge) = edges.iter().find(|edge| edge.distance(corner) < 2.0 * KERB_TOLERANCE) else { continue };
            let at = corner - edge.inward() * out;
            if edges.iter().all(|other| other.distance(at) > out - KERB)
                && !self.rivals.block(self.rank, self.outdoors.frame, at, KERB)
            {
                stations.push(Station { corner, at, direction: edge.direction() });
            }
        }
        stations
    }

    /// The stretches of a line beside which no rival takes any of the pavement.
    fn free_stretches(&self, line: &[Point], width: f64) -> Vec<Vec<Point>> {
        if self.rivals.is_empty() {
            return vec![line.to_vec()];
        }
        let divided = |ends: &[Point]| {
            let edge = Segment::new(ends[0], ends[1]);
            let runs = (edge.length() / SLAB_RUN).ceil();
            (0..runs as u32).map(move |run| edge.at(f64::from(run) / runs))
        };
        let points: Vec<Point> = line.windows(2).flat_map(divided).chain(line.last().copied()).collect();
        let is_free = |run: Polygon| {
            let whole = run.area();
            let left = self.rivals.leave(self.rank, self.outdoors.frame, vec![run]);
            whole - left.iter().map(Polygon::area).sum::<f64>() < NICK
        };
        let runs: Vec<(usize, bool)> =
            band(&points, width, LineSide::Right).into_iter().map(is_free).enumerate().collect();
        if runs.iter().all(|(_, is_free)| *is_free) {
            return vec![line.to_vec()];
        }
        let stretches = runs.split(|(_, is_free)| !is_free).filter(|runs| !runs.is_empty());
        stretches.map(|runs| points[runs[0].0..runs[0].0 + runs.len() + 1].to_vec()).collect()
    }
}

/// The slabs on the right of a line in the document's coordinates, which is closed if it ends where it starts.
pub fn slabs_along(line: &[Point], width: f64, kit: KitName, seed: &Seed) -> SidewalkInput {
    SidewalkInput {
        path: line.iter().map(|point| Knot(point.extend(PAVEMENT_LEVEL))).collect(),
        closed: line.first() == line.last(),
        width,
        side: SidewalkSide::Right,
        kerb: KerbSide::Right,
        kit: KitChoice::Named(kit),
        seed: seed.clone(),
        min_wedge_angle: 0.5,
        interpolation: Interpolation::Linear,
        exit_distance: 0.0,
        max_pieces: 100_000,
        ..SidewalkInput::default()
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum LineSide {
    Left,
    Right,
}

/// One shape for each edge of a line. Together they cover `width` metres beside it, and are round at its corners.
pub fn band(line: &[Point], width: f64, side: LineSide) -> Vec<Polygon> {
    let width = if side == LineSide::Left { width } else { -width };
    let edges: Vec<Segment> = line.windows(2).map(|pair| Segment::new(pair[0], pair[1])).collect();
    let shape = |(edge, next): (&Segment, &Segment)| {
        let bend = if edge.b == next.a { turn(edge.vector(), next.vector()) } else { 0.0 };
        let steps = if bend * width < 0.0 { (bend.abs() / ROUND_TURN).ceil() } else { 0.0 };
        let spoke = |step: u32| edge.inward().rotate(direction(bend * f64::from(step) / steps)) * width;
        let [a, b, c, d] = edge.strip(width);
        let round = (1..=steps as u32).rev().map(|step| b + spoke(step));
        Polygon::from([a, b].into_iter().chain(round).chain([c, d]).collect::<Vec<_>>())
    };
    edges.iter().zip(edges.iter().cycle().skip(1)).map(shape).collect()
}
