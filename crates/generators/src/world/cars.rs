//! Parked cars, and the spaces that are kept for them.

use super::{Outdoors, Prop, PropKind, Wall, WallKind, palette::Finish};
use crate::{
    Color,
    geometry::{Point, Point3, Segment},
    kit::Material,
    random::Random,
    theme::StreetParking,
};

/// Metres across, along and up the box that a car is to a body which walks into it.
pub const CAR: Point3 = Point3::new(1.8, 4.4, 1.45);

impl Outdoors {
    /// Lists a space for a car whose nose points along a unit vector, and stands one on it by a `chance`.
    pub(super) fn park(&mut self, at: Point3, heading: Point, chance: f64, random: &mut Random) {
        self.add_prop(PropKind::ParkingSpace, at, heading, Color::WHITE);
        if random.chance(chance) {
            self.add_car(at, heading, &StreetParking::default(), random);
        }
    }

    pub(super) fn add_car(&mut self, at: Point3, heading: Point, parking: &StreetParking, random: &mut Random) {
        let Some(part) = random.pick(&parking.cars) else { return };
        let color = random.pick(&parking.colors).copied().unwrap_or(Color::WHITE);
        self.add_prop(PropKind::Car { part: part.as_str().into(), slope: Point::ZERO }, at, heading, color);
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
