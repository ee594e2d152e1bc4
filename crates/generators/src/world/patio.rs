//! The paved court in the middle of a house, and what stands in it.

use super::{Outdoors, Prop, PropKind, STREET_LEVEL, Wall, WallKind, palette};
use crate::{
    Color,
    facade::FLOORING,
    furniture::Model,
    geometry::{Point, Point3, Polygon, Segment, ring},
    plan::{Flooring, shell::Shell},
};

/// Metres across the circle that a court must hold to have something in its middle, and to have anything at all.
const ROOMY: f64 = 3.6;
const LEAST_COURT: f64 = 2.4;
/// Metres from a wall to the back of what stands against it, and from the middle of a door to what stands nearest.
const OFF_WALL: f64 = 0.1;
const BESIDE_DOOR: f64 = 1.2;

/// Those of a kind that has a `patio`, in the shell's coordinates.
pub fn courts(shell: &Shell) -> Vec<Polygon> {
    let masses = super::grounded(shell).filter(|_| !shell.kind.patio.is_empty());
    masses.flat_map(|mass| &mass.outline.holes).map(|hole| Polygon::new(hole.clone(), Vec::new())).collect()
}

impl Outdoors {
    /// Paves each court level with the floor, in place of whatever a garden had there. It must have been settled.
    pub(super) fn lay_patios(&mut self, shell: &Shell, doors: &[Segment]) {
        for court in courts(shell) {
            self.props.retain(|prop| !court.contains(prop.at.truncate()));
            self.handrails.retain(|[foot, _]| !court.contains(foot.truncate()));
            self.walls.retain(|wall| wall.kind == WallKind::Plinth || !court.contains(wall.base.centroid()));
            let top = shell.levels[0] + FLOORING / 2.0;
            let bottom = shell.ground.min(top) + STREET_LEVEL;
            let finish = palette::flooring(Flooring::Tiles);
            self.walls.push(Wall { kind: WallKind::Step, base: court.clone(), bottom, top, finish });
            if court.holds_circle(LEAST_COURT) {
                self.furnish_patio(shell, &court, doors, top);
            }
        }
    }

    /// The first piece stands in the middle, and the others in the corners in turn.
    fn furnish_patio(&mut self, shell: &Shell, court: &Polygon, doors: &[Segment], floor: f64) {
        let pieces: Vec<&Model> = shell.kind.patio.iter().filter_map(|kind| Model::of_kind(kind)).collect();
        let mut stand = |model: &Model, back: Point, direction: Point| {
            let kind = PropKind::Piece(model.piece());
            self.props.push(Prop { kind, at: back.extend(floor), direction, scale: Point3::ONE, color: Color::WHITE });
        };
        let Some((first, others)) = pieces.split_first() else { return };
        let middle = court.centroid();
        if court.depth(middle) >= ROOMY / 2.0 {
            stand(first, middle - Point::Y * first.size().y / 2.0, Point::X);
        }
        for (wall, model) in ring::edges(&court.outer).zip(others.iter().cycle()) {
            let half = model.size().x / 2.0;
            let back = wall.a + wall.direction() * (OFF_WALL + half) + wall.inward() * OFF_WALL;
            let is_free = doors.iter().all(|door| door.middle().distance(back) > BESIDE_DOOR + half / 2.0);
            if is_free && wall.length() > 2.0 * half + LEAST_COURT / 2.0 {
                stand(model, back, wall.direction());
            }
        }
    }
}
