//! Takes a box, turned any way, out of a course.

use super::{Removal, Slot};
use crate::geometry::{Frame, Point, Point3, rotation_about};

/// Metres by which a box must reach into a brick to cut it.
const GRAZE: f64 = 1e-6;

pub struct Solid {
    centre: Point3,
    axes: [Point3; 3],
    /// Half its size along each axis.
    half: Point3,
    /// Half the size of the upright box round it.
    reach: Point3,
}

impl Solid {
    pub fn new(removal: &Removal, frame: Frame) -> Self {
        let turn = rotation_about(2, removal.rotation.to_radians())
            * rotation_about(0, removal.pitch.to_radians())
            * rotation_about(1, -removal.roll.to_radians());
        let ([width, height, depth], centre) = (removal.size, removal.center.0);
        let half = Point3::new(width, depth, height) / 2.0;
        let centre = frame.to_local(centre.truncate()).extend(centre.z);
        Self { centre, axes: [turn.x_axis, turn.y_axis, turn.z_axis], half, reach: turn.abs() * half }
    }

    /// Whether it reaches between two elevations.
    pub fn spans(&self, [bottom, top]: [f64; 2]) -> bool {
        top > self.centre.z - self.reach.z && bottom < self.centre.z + self.reach.z
    }

    /// A brick is cut square across, and where the box is level, also along its bed.
    pub fn cut(&self, slots: &mut Vec<Slot>, depth: f64) {
        let up = [self.centre.z - self.reach.z, self.centre.z + self.reach.z];
        let shares = |slot: &Slot| self.is_near(slot, depth).then(|| self.overlap(slot, depth)).flatten();
        let Some(first) = slots.iter().position(|slot| shares(slot).is_some()) else { return };
        for slot in slots.split_off(first) {
            match shares(&slot) {
                Some(shares) => {
                    slots.extend(slot.less(shares.map(|share| slot.from + (slot.to - slot.from) * share), up))
                }
                None => slots.push(slot),
            }
        }
    }

    /// A quick test, against the upright box round it and then along its own axes.
    fn is_near(&self, slot: &Slot, depth: f64) -> bool {
        let offset = slot.line.middle().extend(slot.bottom.midpoint(slot.top)) - self.centre;
        let across = slot.to - slot.from + depth;
        let aside = |axis: Point3| {
            let of_brick = (axis.x.abs() + axis.y.abs()) * across + axis.z.abs() * (slot.top - slot.bottom) / 2.0;
            axis.dot(offset).abs() - of_brick
        };
        self.spans([slot.bottom, slot.top])
            && (offset.abs() - self.reach).truncate().cmplt(Point::splat(across)).all()
            && Point3::from(self.axes.map(aside)).cmple(self.half).all()
    }

    /// The shares of a brick's length between which its cross-section meets the box, by separating axes.
    pub(super) fn overlap(&self, slot: &Slot, depth: f64) -> Option<[f64; 2]> {
        let (along, across) = (slot.line.vector().extend(0.0), slot.line.inward().extend(0.0));
        let start = slot.line.a.extend(slot.bottom.midpoint(slot.top)) - self.centre;
        let edges = self.axes.iter().flat_map(|axis| [axis.cross(across), axis.cross(Point3::Z)]);
        let axes = self.axes.into_iter().chain([along, across, Point3::Z]).chain(edges);
        let (mut from, mut to) = (0.0_f64, 1.0_f64);
        for axis in axes.filter(|axis| axis.length_squared() > 1e-12).map(Point3::normalize) {
            let of_box = Point3::from(self.axes.map(|own| own.dot(axis).abs())).dot(self.half);
            let reach =
                of_box + (across.dot(axis).abs() * depth + axis.z.abs() * (slot.top - slot.bottom)) / 2.0 - GRAZE;
            let (offset, speed) = (start.dot(axis), along.dot(axis));
            if speed.abs() > 1e-9 {
                let [a, b] = [-reach, reach].map(|edge| (edge - offset) / speed);
                (from, to) = (from.max(a.min(b)), to.min(a.max(b)));
            } else if offset.abs() >= reach {
                return None;
            }
            if from >= to {
                return None;
            }
        }
        Some([from, to])
    }
}
