//! Stands the things of a garden about, each in the place that its design names.

use super::{
    Garden,
    picking::color_of,
    planting::{Clearing, TRIES},
};
use crate::{
    geometry::{Aabb, Point, Point3, Polygon, Segment},
    kit,
    theme::{GardenPlace, GardenThing},
    world::{Prop, PropKind},
};

/// Metres that a thing on the open ground keeps from the house, and one against a wall from that wall.
const FROM_HOUSE: f64 = 0.6;
const FROM_WALL: f64 = 0.05;
/// Metres from the edge of a lot that its boundary may take.
const BOUNDARY: f64 = 0.7;
/// Metres from the middle of a path to what stands beside it.
const BESIDE_PATH: f64 = 0.65;

/// Where a thing stands, and the way that its x axis runs. Its front is to the left of that.
type Pose = (Point, Point);

impl Garden<'_> {
    pub(super) fn furnish(&mut self, mut taken: Vec<Clearing>) {
        let design = self.design;
        let chance_factor = if self.house.is_some() { 1.0 } else { 2.0 };
        for plot in self.plots() {
            for thing in &design.things {
                if !self.has_place(thing.place) {
                    continue;
                }
                let is_doubled = matches!(thing.place, GardenPlace::Any);
                if !self.random.chance(thing.chance * if is_doubled { chance_factor } else { 1.0 }) {
                    continue;
                }
                let count = if thing.count.min < thing.count.max {
                    self.random.count(thing.count)
                } else {
                    thing.count.min as usize
                };
                for _ in 0..count {
                    let Some((at, heading)) = self.find_pose(thing, plot, &mut taken) else { continue };
                    let color = color_of(&thing.colors, &mut self.random);
                    let kind = match kit::all().find(|piece| piece.name == thing.part) {
                        Some(piece) => PropKind::Piece(piece),
                        None => PropKind::Part(thing.part.as_str().into()),
                    };
                    self.outdoors.props.push(Prop {
                        kind,
                        at: at.extend(0.0),
                        direction: heading,
                        scale: Point3::ONE,
                        color,
                    });
                }
            }
        }
        self.plant_bushes(&mut taken);
    }

    fn has_place(&self, place: GardenPlace) -> bool {
        match place {
            GardenPlace::Any => true,
            GardenPlace::Back | GardenPlace::BackEdge => self.house.is_some() || self.is_behind_row,
            GardenPlace::Yard => self.house.is_none() && !self.is_behind_row,
            _ => self.house.is_some(),
        }
    }

    fn find_pose(&mut self, thing: &GardenThing, [from, to]: [f64; 2], taken: &mut Vec<Clearing>) -> Option<Pose> {
        let GardenThing { place, radius, .. } = *thing;
        let (low, high) = self.land.bounds();
        let whole = (low.with_x(from), high.with_x(to));
        let house = self.house_box();
        let front = house.map_or(whole, |house| (whole.0, whole.1.with_y(house.0.y)));
        let back = house.map_or(whole, |house| (whole.0.with_y(house.1.y + self.design.patio), whole.1));
        let is_own = |line: &Segment| (from..to).contains(&line.middle().x);
        // Each line has the thing on its left, with its back to the line.
        let (lines, area, distance): (Vec<Segment>, Aabb, f64) = match place {
            GardenPlace::Any | GardenPlace::Yard => return self.in_the_open(taken, whole, radius, 0.0),
            GardenPlace::Front => return self.in_the_open(taken, front, radius, BOUNDARY),
            GardenPlace::Back => return self.in_the_open(taken, back, radius, BOUNDARY),
            GardenPlace::BackEdge => (self.land.edges().collect(), back, radius + BOUNDARY),
            GardenPlace::Patio => {
                let distance = (self.design.patio - radius).max(radius + FROM_WALL);
                (self.patio_walls().into_iter().map(Segment::reversed).collect(), whole, distance)
            }
            GardenPlace::Wall => {
                let walls = self.built().flat_map(Polygon::edges).filter(|wall| wall.inward().y > -0.7);
                (walls.map(Segment::reversed).collect(), whole, radius + FROM_WALL)
            }
            GardenPlace::Door | GardenPlace::Gate => {
                let door = self.main_doors.iter().copied().find(is_own)?;
                return self.beside_path(taken, door, place == GardenPlace::Gate, radius);
            }
        };
        (0..2 * TRIES).find_map(|_| {
            let line = *self.random.weighted(&lines, |line| line.length())?;
            let along = self.random.between(radius, (line.length() - radius).max(radius));
            let center = line.part(0.0, along).b + line.inward() * distance;
            let is_within = center.cmpge(area.0).all() && center.cmple(area.1).all();
            let is_inside = is_within && self.land.depth(center) > radius + BOUNDARY / 2.0;
            let at = is_inside.then(|| self.take(taken, Clearing { center, radius }, radius))??;
            Some((at, line.direction()))
        })
    }

    /// It is turned square to the nearest edge of the lot, from which it keeps `margin` metres.
    fn in_the_open(&mut self, taken: &mut Vec<Clearing>, area: Aabb, radius: f64, margin: f64) -> Option<Pose> {
        let inset = if margin > 0.0 { radius + margin } else { 0.0 };
        let area = (area.0 + inset, area.1 - inset);
        let at = area.0.cmple(area.1).all().then(|| self.find_room(taken, area, radius, radius + FROM_HOUSE))??;
        let nearest = self.land.edges().reduce(|a, b| if b.distance(at) < a.distance(at) { b } else { a });
        Some((at, nearest.map_or(Point::X, |edge| edge.direction())))
    }

    /// On either side of the path from a door: at the wall, or at its far end. It faces the street.
    fn beside_path(&self, taken: &mut Vec<Clearing>, door: Segment, is_at_gate: bool, radius: f64) -> Option<Pose> {
        let outward = -door.inward();
        let middle = match is_at_gate {
            true => self.paths.iter().find(|path| path.a == door.middle())?.b - outward * (radius + BOUNDARY),
            false => door.middle() + outward * (radius + FROM_WALL),
        };
        let aside = door.direction() * ((door.length() / 2.0).max(BESIDE_PATH) + radius + FROM_WALL);
        let at = [middle + aside, middle - aside]
            .into_iter()
            .find_map(|center| self.take(taken, Clearing { center, radius }, radius))?;
        Some((at, -door.direction()))
    }
}
