//! The walls, hedges and fences round a lot, and between the plots of its households.

use super::{
    Garden,
    paving::GATE,
    picking::{finish_of, number_in},
};
use crate::{
    geometry::{Point, Polygon, Segment, cut, ring},
    kit::Finish,
    random::Random,
    theme::{BoundaryKind, GardenBoundary},
    world::{Wall, WallKind},
};

/// Metres through a garden wall, a hedge, and a fence with its posts.
const WALL_THICKNESS: f64 = 0.3;
const HEDGE_THICKNESS: f64 = 0.7;
const FENCE_THICKNESS: f64 = 0.1;
/// Metres. A house that stands this near a boundary is the boundary.
const BUILT_UP_TO: f64 = 0.9;
/// Metres along the shortest stretch of boundary that is worth building.
const SHORTEST_WALL: f64 = 0.5;
/// Metres from the end of a path within which an edge has its gate.
const AT_GATE: f64 = 0.2;

/// A boundary with its choices made.
#[derive(Clone, Copy)]
struct Chosen {
    kind: WallKind,
    thickness: f64,
    finish: Finish,
    height: f64,
    street_height: f64,
}

impl Garden<'_> {
    /// Of two lots, the one along whose edge `x` grows in the world builds the boundary between them.
    pub(super) fn enclose(&mut self, is_street: &dyn Fn(Segment) -> bool) {
        let design = self.design;
        let usual = self.choose(&design.boundaries);
        let front_line = self.house_box().filter(|_| !design.front_boundaries.is_empty()).map(|house| house.0.y);
        let front = front_line.and_then(|_| self.choose(&design.front_boundaries));
        let mut runs = Vec::new();
        for edge in ring::edges(&ring::without_straight_points(&self.land.outer, 0.08)) {
            let heading = self.outdoors.frame.x_axis.rotate(edge.direction());
            let stretches = self.unbuilt(edge);
            let on_street = !stretches.is_empty() && is_street(edge);
            if on_street || heading.x + 0.01 * heading.y >= 0.0 {
                runs.extend(stretches.into_iter().map(|stretch| (stretch, on_street)));
            }
        }
        runs.extend(self.partings.iter().flat_map(|&line| self.off_drives(line)).map(|line| (line, false)));
        for (run, on_street) in runs {
            for (stretch, is_in_front) in parted_at(run, front_line) {
                self.add_boundary(stretch, if is_in_front { front } else { usual }, on_street);
            }
        }
    }

    pub(super) fn enclose_row(&mut self, sides: &[Segment]) {
        let design = self.design;
        let chosen =
            self.choose(if design.row_boundaries.is_empty() { &design.boundaries } else { &design.row_boundaries });
        sides.iter().for_each(|&side| self.add_boundary(side, chosen, false));
    }

    /// Carries each wall between two households on to the edges of the lot.
    pub(super) fn part_between_households(&mut self) {
        let (Some(shell), Some((low, high))) = (self.house, self.house_box()) else { return };
        for x in shell.household_lines() {
            for (from, way) in [(Point::new(x, low.y), Point::NEG_Y), (Point::new(x, high.y), Point::Y)] {
                let hit = cut::first_hit(from, way, self.land.edges())
                    .filter(|_| self.land.contains(from + way * SHORTEST_WALL));
                self.partings.extend(hit.map(|(_, length)| Segment::new(from, from + way * length)));
            }
        }
    }

    /// Every entry makes its choices, so that changing the chances of some changes the look of none.
    fn choose(&mut self, boundaries: &[GardenBoundary]) -> Option<Chosen> {
        let make = |boundary: &GardenBoundary, random: &mut Random| {
            let finish = finish_of(&boundary.surfaces, self.library, random)?;
            let height = number_in(boundary.height, random);
            let (kind, thickness) = build_of(boundary.kind)?;
            Some(Chosen { kind, thickness, finish, height, street_height: boundary.street_height.unwrap_or(height) })
        };
        let mut made: Vec<_> = boundaries.iter().map(|it| (make(it, &mut self.random), it.chance)).collect();
        made.reverse();
        if let [only] = made[..] { only.0 } else { self.random.weighted(&made, |it| it.1)?.0 }
    }

    fn add_boundary(&mut self, line: Segment, chosen: Option<Chosen>, on_street: bool) {
        let Some(Chosen { kind, thickness, finish, height, street_height }) = chosen else { return };
        let top = if on_street { street_height } else { height };
        self.outdoors.walls.push(Wall { kind, base: line.strip(thickness).into(), bottom: 0.0, top, finish });
    }

    /// What the house, the paths and the drives leave of an edge.
    fn unbuilt(&self, edge: Segment) -> Vec<Segment> {
        let walls = self.built().flat_map(Polygon::edges).filter_map(|wall| edge.shared(wall, BUILT_UP_TO));
        let gates = self.paths.iter().filter(|path| edge.distance(path.b) < AT_GATE).map(|path| {
            let middle = edge.direction().dot(path.b - edge.a);
            (middle - GATE / 2.0, middle + GATE / 2.0)
        });
        edge.without(walls.chain(gates).chain(self.crossed_by_drives(edge)), SHORTEST_WALL)
    }

    fn off_drives(&self, line: Segment) -> Vec<Segment> {
        line.without(self.crossed_by_drives(line), SHORTEST_WALL)
    }

    /// The stretches of a line that lie on a drive, in metres from its start.
    fn crossed_by_drives(&self, line: Segment) -> impl Iterator<Item = (f64, f64)> {
        self.drives.iter().filter_map(move |drive| line.within(drive))
    }
}

fn build_of(kind: BoundaryKind) -> Option<(WallKind, f64)> {
    match kind {
        BoundaryKind::Wall => Some((WallKind::Garden, WALL_THICKNESS)),
        BoundaryKind::PlainWall => Some((WallKind::PlainWall, WALL_THICKNESS)),
        BoundaryKind::Hedge => Some((WallKind::Hedge, HEDGE_THICKNESS)),
        BoundaryKind::Pickets => Some((WallKind::Fence, FENCE_THICKNESS)),
        BoundaryKind::Boards => Some((WallKind::Boards, FENCE_THICKNESS)),
        BoundaryKind::Railing => Some((WallKind::Railing, FENCE_THICKNESS)),
        BoundaryKind::None => None,
    }
}

/// The parts of a run on each side of the line of a house's front, each with whether it lies before that.
fn parted_at(run: Segment, front_line: Option<f64>) -> Vec<(Segment, bool)> {
    let Some(line) = front_line else { return vec![(run, false)] };
    let along = (line - run.a.y) / run.direction().y;
    let is_crossed = along > SHORTEST_WALL && along < run.length() - SHORTEST_WALL;
    let parts = if is_crossed { vec![run.part(0.0, along), run.part(along, run.length())] } else { vec![run] };
    parts.into_iter().map(|part| (part, part.middle().y < line)).collect()
}
