//! Finds the free rectangle on each slope of a roof, for such parts as solar panels and roof lights.

use glam::DAffine3;

use super::{
    Builder,
    gablet::Gablet,
    roofs::{Covering, Slope},
};
use crate::{
    geometry::{Point, Point3, Polygon, boolean, fitting::largest_box, ring},
    parts::Space,
    plan::{
        Chimney,
        dress::{Slot, Trait},
        shell::Facing,
    },
};

/// Metres along the eaves and up the slope: the least that is worth filling, and the most that is given.
const LEAST: Point = Point::new(2.0, 1.5);
const MOST: Point = Point::new(7.0, 3.3);
/// Metres that are kept from the edges of a slope, and from what stands on it.
const MARGIN: f64 = 0.35;
/// The least share of a slope's fall that is towards the south, for it to be sunny. One to the east or west still is.
const SUNNY: f64 = -0.3;

impl Builder<'_> {
    pub(super) fn dress_slopes(
        &mut self,
        slopes: &[Slope],
        covering: Covering,
        gablets: &[Gablet],
        stacks: &[Chimney],
    ) {
        if !self.outside.fills(Slot::Slope) || covering.is_at_limit {
            return;
        }
        let dormers = gablets.iter().map(|gablet| gablet.plan(0.0).to_vec());
        let taken: Vec<Polygon> =
            dormers.chain(stacks.iter().map(|it| it.polygon.to_vec())).map(|it| ring::convex_hull(it).into()).collect();
        for slope in slopes.iter().filter(|slope| slope.courses.is_none() && !slope.is_bulb) {
            let Some(fall) = slope.normal.truncate().try_normalize() else { continue };
            let right = fall.perp().extend(0.0);
            let up = slope.normal.cross(right);
            let origin = slope.ring[0];
            let on_slope = |at: Point| {
                let offset = at - origin.truncate();
                Point::new(offset.dot(fall.perp()), -offset.dot(fall) / slope.normal.z)
            };
            let Some(free) = boolean::largest(boolean::difference(&slope.pieces(), &taken)) else { continue };
            let Some((low, high)) = largest_box(&free.map(on_slope), LEAST + 2.0 * MARGIN) else { continue };
            let size = (high - low - 2.0 * MARGIN).min(MOST);
            let corner = low.midpoint(high) - size / 2.0;
            let corner = origin + right * corner.x + up * corner.y + Point3::Z * covering.lift;
            let space = Space::over(DAffine3::from_cols(right, up, slope.normal, corner), size.extend(0.0));
            let is_sunny = -self.shell.frame.x_axis.rotate(fall).y > SUNNY;
            let site = self.outside.site(Slot::Slope, covering.tag, space).with_if(Trait::Sunny, is_sunny);
            self.outside.fill(&site.facing(if fall.y < -0.7 { Facing::Street } else { Facing::Open }));
        }
    }
}
