//! The place that a part is given: a point, or a stretch on any of its three axes.

use glam::DAffine3;

use super::{PartMember, SlotExtent};
use crate::geometry::{Point, Point3, TOUCH};

/// Seen from outside, x runs to the right, y up and z towards the eye.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Space {
    /// Of unit length, from the left of its foot, on its front.
    pub axes: DAffine3,
    /// Its depth lies behind its front.
    pub size: Point3,
    /// The axes along which a part is stretched over `size`. On the others its pivot lies at the origin.
    pub spans: [bool; 3],
    /// For the axes on which a part is not stretched.
    pub scale: Point3,
    /// Whether a fixed part is repeated along x and along y, as often as it fits.
    pub runs: [bool; 2],
    /// How far trim runs on at each end to meet that of the next wall, for each metre that it stands proud.
    pub mitres: [f64; 2],
}

impl Space {
    pub fn point(axes: DAffine3) -> Self {
        Self { axes, size: Point3::ZERO, spans: [false; 3], scale: Point3::ONE, runs: [false; 2], mitres: [0.0; 2] }
    }

    /// For what stands on a point, and faces along a unit vector.
    pub fn standing(at: Point3, front: Point) -> Self {
        Self::point(DAffine3::from_cols(front.perp().extend(0.0), Point3::Z, front.extend(0.0), at))
    }

    /// Tipped to stand square on ground of this gradient.
    pub fn leaning(self, gradient: Point) -> Self {
        let up = (-gradient).extend(1.0).normalize();
        let right = up.cross(self.axes.z_axis).normalize();
        Self { axes: DAffine3::from_cols(right, up, right.cross(up), self.axes.translation), ..self }
    }

    /// A rectangle, or with a depth a box.
    pub fn over(axes: DAffine3, size: Point3) -> Self {
        Self { size, spans: size.to_array().map(|side| side > 0.0), ..Self::point(axes) }
    }

    pub fn scaled(self, scale: impl Into<Point3>) -> Self {
        Self { scale: scale.into(), ..self }
    }

    pub fn moved(self, offset: Point3) -> Self {
        let translation = self.axes.transform_point3(offset);
        Self { axes: DAffine3 { translation, ..self.axes }, ..self }
    }

    pub fn middle(&self) -> Point3 {
        self.axes.transform_point3((self.size.truncate() / 2.0).extend(0.0))
    }

    /// Longer at each end by its mitre, for trim that stands this proud.
    pub(super) fn mitred(self, proud: f64) -> Self {
        let [start, end] = self.mitres.map(|mitre| if mitre > 0.0 { mitre * proud.max(0.0) + TOUCH } else { 0.0 });
        Self { size: self.size + Point3::X * (start + end), mitres: [0.0; 2], ..self.moved(Point3::NEG_X * start) }
    }

    /// The part of it that a member takes, at this scale. None where nothing is left of that.
    pub(super) fn of_member(&self, member: &PartMember, scale: f64) -> Option<Self> {
        let (mut own, mut offset) = (*self, Point3::ZERO);
        for (axis, extent) in [member.x, member.y, member.z].into_iter().enumerate() {
            let Some(extent) = extent else { continue };
            let (ends, is_span) = match extent {
                SlotExtent::At(place) => ([place; 2], false),
                SlotExtent::Between(ends) => (ends, true),
            };
            let [from, to] = ends.map(|end| end.of(self.size[axis], self.scale[axis]));
            if is_span && to - from < TOUCH {
                return None;
            }
            offset[axis] = if axis == 2 { to } else { from };
            (own.size[axis], own.spans[axis]) = (to - from, is_span);
        }
        let reaches = [offset.x, offset.x + own.size.x - self.size.x].map(|gap| own.spans[0] && gap.abs() < TOUCH);
        own.mitres = [0, 1].map(|end| if reaches[end] { self.mitres[end] } else { 0.0 });
        own = own.moved(offset).scaled(self.scale * scale);
        if matches!(member.z, Some(SlotExtent::Between(_))) {
            own = own.mitred(offset.z);
        }
        if member.upended {
            own = own.moved(own.size.with_z(0.0));
            (own.axes.x_axis, own.axes.y_axis) = (-own.axes.x_axis, -own.axes.y_axis);
        }
        Some(own)
    }

    /// From the coordinates of a part to the building's. `cover` is the box of the part that is laid over this space.
    pub(super) fn transform(&self, [low, high]: [Point3; 2], is_fixed: bool) -> DAffine3 {
        let (mut scale, mut offset) = (if is_fixed { Point3::ONE } else { self.scale }, Point3::ZERO);
        for axis in (0..3).filter(|&axis| self.spans[axis]) {
            let (size, own) = (self.size[axis], high[axis] - low[axis]);
            let start = if axis == 2 { -size } else { 0.0 };
            if !is_fixed && own > 0.0 {
                scale[axis] = size / own;
            }
            // A part that keeps its size stands on the foot of its space, and in the middle of it.
            let spare = if axis == 1 { 0.0 } else { (size - scale[axis] * own) / 2.0 };
            offset[axis] = start + spare - scale[axis] * low[axis];
        }
        let DAffine3 { matrix3: axes, .. } = self.axes;
        let origin = self.axes.transform_point3(offset);
        DAffine3::from_cols(axes.x_axis * scale.x, axes.y_axis * scale.y, axes.z_axis * scale.z, origin)
    }

    /// A grid of spaces of one size, in its middle and from its foot up.
    pub(super) fn tiles(self, counts: [usize; 2], size: Point) -> impl Iterator<Item = Self> {
        let tile = Self { size: size.extend(self.size.z), runs: [false; 2], mitres: [0.0; 2], ..self };
        let start = Point::X * (self.size.x - counts[0] as f64 * size.x) / 2.0;
        let cells = (0..counts[1]).flat_map(move |row| (0..counts[0]).map(move |column| (column, row)));
        cells.map(move |(column, row)| tile.moved((start + size * Point::new(column as f64, row as f64)).extend(0.0)))
    }
}
