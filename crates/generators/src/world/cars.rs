//! Parked cars, and the spaces that are kept for them.

use super::{Outdoors, Prop, PropKind, Wall, WallKind, palette::Finish};
use crate::{
    Color,
    geometry::{Point, Point3, Segment},
    kit::Material,
    random::Random,
};

/// Metres across, along and up the box that a car is to a body which walks into it.
pub const CAR: Point3 = Point3::new(1.8, 4.4, 1.45);
const SHAPES: [&str; 7] = ["hatchback", "hatchback", "hatchback", "saloon", "saloon", "suv", "suv"];
const PAINTS: [u32; 8] = [0xf2f1ec, 0xc3c7cb, 0x7d848b, 0x3a3e45, 0xb5362f, 0x35598f, 0x4f7a68, 0xd9b54a];

impl Outdoors {
    /// Lists a space for a car whose nose points along a unit vector, and stands one on it by a `chance`.
    pub(super) fn park(&mut self, at: Point3, heading: Point, chance: f64, random: &mut Random) {
        let prop = |kind, color| Prop { kind, at, direction: -heading.perp(), scale: Point3::ONE, color };
        self.props.push(prop(PropKind::ParkingSpace, Color::WHITE));
        if random.chance(chance) {
            let part = SHAPES[random.below(SHAPES.len())].into();
            let color = Color::hex(PAINTS[random.below(PAINTS.len())]);
            self.props.push(prop(PropKind::Car { part, slope: Point::ZERO }, color));
        }
    }
}

impl Prop {
    /// The solid that a car is. Other props have none.
    pub(super) fn solid(&self) -> Option<Wall> {
        let PropKind::Car { .. } = self.kind else { return None };
        let corner = self.at.truncate() + self.direction.rotate(Point::new(CAR.x, -CAR.y) / 2.0);
        let base = Segment::new(corner, corner + self.direction.perp() * CAR.y).strip(CAR.x).into();
        let finish = Finish { material: Material::Plain, color: self.color };
        Some(Wall { kind: WallKind::Car, base, bottom: self.at.z, top: self.at.z + CAR.z, finish })
    }
}
