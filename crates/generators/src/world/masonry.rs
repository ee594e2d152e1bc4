//! The solids of what a scene dresses in its own way: infill, brick walls and the caller's models.

use super::{Infill, PlacedModel, Wall, WallKind, palette};
use crate::{
    brick::Brick,
    geometry::{Frame, Point3, Polygon, Segment},
    plan::shell::{
        Shell,
        outside_stair::{GUARD, RAILING, WIDTH},
    },
    row::WallPiece,
};

/// Metres through a wall of infill.
pub const INFILL_THICKNESS: f64 = 0.28;
/// Metres. Bricks of a course whose ends are this close are one stretch of wall.
const JOINT: f64 = 0.005;

/// A wall for each bay. Its doors are shut, since it has no rooms.
pub fn of_infill<'a>(infill: &'a Infill, frame: Frame) -> impl Iterator<Item = Wall> + 'a {
    let line = move |piece: &WallPiece| Segment::new(piece.a, piece.b).map(|end| frame.to_local(end));
    let bays = infill.gap.front.iter().map(line).chain(infill.gap.rear.iter().map(move |piece| line(piece).reversed()));
    let (bottom, top) = (infill.gap.elevation, infill.gap.elevation + infill.gap.eave_height);
    bays.map(move |bay| solid(WallKind::Infill, bay.strip(INFILL_THICKNESS).into(), bottom, top))
}

/// A step for each tread, and beside all but the lowest a railing.
pub fn of_outside_stair(shell: &Shell, frame: Frame) -> Vec<Wall> {
    let Some(flight) = shell.outside_stair else { return Vec::new() };
    let placed = |span, across| frame.localised(&shell.frame.placed(&flight.patch(span, across).into()));
    let foot = shell.ground.min(shell.levels[0]);
    let steps = flight.treads(shell).map(|(span, top)| solid(WallKind::Step, placed(span, [0.0, WIDTH]), foot, top));
    let guard = |(span, top)| solid(WallKind::Fence, placed(span, [WIDTH - RAILING, WIDTH]), top, top + GUARD);
    steps.chain(flight.treads(shell).take(flight.guarded()).map(guard)).collect()
}

pub fn of_model(placed: &PlacedModel, frame: Frame) -> Wall {
    solid(
        WallKind::Model,
        frame.localised(&placed.corners.into()),
        placed.elevation,
        placed.elevation + placed.model.height(),
    )
}

/// A wall for each straight and unbroken stretch of a course, in the bricks' own coordinates.
pub fn of_bricks(bricks: &[Brick]) -> Vec<Wall> {
    let end = |brick: &Brick, side: f64| brick.center + brick.direction.extend(0.0) * (side * brick.size[0] / 2.0);
    let is_joined = |a: &Brick, b: &Brick| {
        end(a, 1.0).abs_diff_eq(end(b, -1.0), JOINT) && a.direction.abs_diff_eq(b.direction, JOINT)
    };
    let wall = |stretch: &[Brick]| {
        let from: Point3 = end(&stretch[0], -1.0);
        let line = Segment::new(from.truncate(), end(&stretch[stretch.len() - 1], 1.0).truncate());
        let [_, height, depth] = stretch[0].size;
        let base = line.map(|point| point - line.inward() * depth / 2.0).strip(depth);
        solid(WallKind::Brick, base.into(), from.z - height / 2.0, from.z + height / 2.0)
    };
    bricks.chunk_by(is_joined).map(wall).collect()
}

fn solid(kind: WallKind, base: Polygon, bottom: f64, top: f64) -> Wall {
    Wall { kind, base, bottom, top, finish: palette::RAMPART }
}
