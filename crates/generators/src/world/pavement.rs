//! A pavement beside a building line. Blocks and rows share it.

use super::{
    Cover, Outdoors, STREET_LEVEL,
    claims::Rank,
    kerbside::Kerbside,
    outdoors::PAVEMENT_LEVEL,
    palette::{self, Finish},
    rivals::Rivals,
};
use crate::{
    geometry::{Point, Polygon, Segment, boolean, direction, line::Knot, snap_value, spline::Interpolation, turn},
    random::Seed,
    sidewalk::{KerbSide, KitChoice, KitName, SidewalkInput, SidewalkSide, has_route},
    theme::Streetscape,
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
/// Metres of pavement that are left free to walk on.
pub const FOOTWAY: f64 = 1.2;
/// Metres of pavement that leave room to walk past a tree.
pub const ROOM_FOR_TREES: f64 = 2.0;

/// One entry's pavement while it is laid. Its lines have the houses on their left, and are in the outdoors' frame.
pub struct Pavement<'a> {
    pub outdoors: &'a mut Outdoors,
    pub rivals: &'a Rivals,
    pub rank: Rank,
    /// The land that is still to be laid.
    pub bare: Vec<Polygon>,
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
        self.lay_within(&covered, Cover::Pavement, self.outdoors.finishes.roadway);
        self.outdoors.surfaces[first..].iter_mut().for_each(|surface| surface.is_slabbed = true);
    }

    pub fn lay_within(&mut self, shapes: &[Polygon], cover: Cover, finish: Finish) {
        if !self.bare.is_empty() && !shapes.is_empty() {
            self.outdoors.lay(boolean::intersection(&self.bare, shapes), cover, finish);
            self.bare = boolean::difference(&self.bare, shapes);
        }
    }

    /// What is still bare lies along the street. All of it then gets the height of its kerb.
    pub fn finish_with_kerb(self, design: &Streetscape) {
        self.outdoors.lay(self.bare, Cover::Pavement, self.outdoors.finishes.kerb);
        let own = self.outdoors.surfaces.iter_mut().filter(|it| matches!(it.cover, Cover::Pavement | Cover::Verge));
        own.for_each(|surface| surface.level = level_of(design));
    }

    /// Lays the footway and the verge. `within` gives the land within so many metres of the building line.
    pub fn lay_footway(&mut self, kerbside: &Kerbside, within: impl Fn(f64) -> Vec<Polygon>) {
        let finish = self.outdoors.finishes.pavement;
        let behind_kerb = kerbside.width - KERB;
        self.lay_within(&within(behind_kerb - kerbside.verge()), Cover::Pavement, finish);
        if kerbside.verge() > 0.0 {
            let verge = within(behind_kerb);
            for (way, finish) in kerbside.ways_over_verge(finish) {
                self.lay_within(&boolean::intersection([&way], &verge), Cover::Pavement, finish);
            }
            self.lay_within(&verge, Cover::Verge, palette::GREEN);
        }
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

/// Metres from the lots up to a pavement.
pub fn level_of(design: &Streetscape) -> f64 {
    snap_value(STREET_LEVEL + design.kerb_height)
}

/// Slabs bring kerbstones of their own, of the full height.
pub fn has_slabs(design: &Streetscape) -> bool {
    design.slabs && design.verge == 0.0 && level_of(design) == PAVEMENT_LEVEL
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
