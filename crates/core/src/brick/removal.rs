//! Takes a box, turned any way, out of a course.

use glam::DMat3;

use super::{Removal, Slot};
use crate::geometry::{Frame, Point3};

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
        let turn = DMat3::from_rotation_z(removal.rotation.to_radians())
            * DMat3::from_rotation_x(removal.pitch.to_radians())
            * DMat3::from_rotation_y(-removal.roll.to_radians());
        let ([width, height, depth], centre) = (removal.size, removal.center.0);
        let half = Point3::new(width, depth, height) / 2.0;
        let centre = frame.to_local(centre.truncate()).extend(centre.z);
        Self { centre, axes: [turn.x_axis, turn.y_axis, turn.z_axis], half, reach: turn.abs() * half }
    }

    /// A brick is cut square across, and where the box is level, also along its bed.
    pub fn cut(&self, slots: &mut Vec<Slot>, depth: f64) {
        let up = [self.centre.z - self.reach.z, self.centre.z + self.reach.z];
        for index in (0..slots.len()).rev() {
            let slot = slots[index];
            let apart = (slot.line.middle() - self.centre.truncate()).abs() - self.reach.truncate();
            let is_near = slot.top > up[0] && slot.bottom < up[1] && apart.max_element() < slot.to - slot.from + depth;
            if let Some(shares) = is_near.then(|| self.overlap(&slot, depth)).flatten() {
                slots.splice(
                    index..=index,
                    slot.less(shares.map(|share| slot.from + (slot.to - slot.from) * share), up),
                );
            }
        }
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
        }
        (from < to).then_some([from, to])
    }
}
