//! The ground of parks, pitches, car parks and their like, and what is painted and parked on it.

use super::{TownGround, Ways};
use crate::{
    geometry::{Point, Polygon, Segment, boolean, bounds, inset},
    kit::Material,
    town::{CoveredSpace, OpenCover, strip},
    world::{
        Cover, Lod, Marking, STREET_LEVEL,
        palette::{self, Finish},
        town::tiling::Wanted,
    },
};

const PAINT: Finish = Finish::new(Material::Plain, 0xf0efe8);
/// Metres across a painted line, and from the edge of a pitch to its touchline.
const LINE: f64 = 0.12;
const RUN_OFF: f64 = 0.8;
/// Metres across a bay and along it, and across the aisle between two rows of them.
const BAY: Point = Point::new(2.5, 5.0);
const AISLE: f64 = 6.0;
/// The chance that a bay has a car.
const TAKEN: f64 = 0.55;
/// Square metres. A larger car park is left unmarked, since its bays would run into the thousands.
const LARGEST_MARKED: f64 = 60_000.0;

impl TownGround<'_> {
    /// The land of its open spaces that have a cover which passes a test.
    pub(in crate::world::town) fn covered_land(&self, is_wanted: impl Fn(OpenCover) -> bool) -> Vec<Wanted> {
        let ground = &self.town.ground;
        let wanted = |space: &CoveredSpace| {
            let crop = || {
                let mut random = ground.key.with("crop").at(space.shape.outer[0]).stream();
                ground.countryside.crop(|count| random.below(count))
            };
            let (cover, finish) = match space.cover {
                OpenCover::CarPark => (Cover::CarPark, palette::ASPHALT.shade(1.1)),
                OpenCover::Pool => (Cover::Pool, palette::POOL),
                OpenCover::Pitch => (Cover::Pitch, palette::PITCH),
                OpenCover::Sand => (Cover::Shore, Finish { material: Material::Earth, color: palette::SAND }),
                OpenCover::Ballast => (Cover::Ballast, palette::BALLAST),
                OpenCover::Wood => (Cover::Wood, palette::WOODLAND),
                OpenCover::Lawn | OpenCover::Park => (Cover::Park, palette::GREEN),
                OpenCover::Field => (Cover::Field, crop()),
                OpenCover::Paving => (Cover::Street, ground.finishes.roadway),
            };
            Wanted { cover, finish, shape: self.outdoors.frame.localised(&space.shape), stays_inland: true }
        };
        ground.scenery.spaces.iter().filter(|space| is_wanted(space.cover)).map(wanted).collect()
    }

    pub(super) fn furnish_spaces(&mut self, ways: &Ways) {
        let town = self.town;
        for space in &town.ground.scenery.spaces {
            if !self.may_show(space.shape.outer.iter().copied(), 1.0) {
                continue;
            }
            for shape in boolean::union([&self.outdoors.frame.localised(&space.shape)]) {
                match space.cover {
                    OpenCover::Pitch => self.mark_pitch(&shape),
                    OpenCover::CarPark if shape.area() < LARGEST_MARKED => self.mark_bays(&shape, ways),
                    OpenCover::Wood | OpenCover::Park => self.plant_space(&shape, space.cover, ways),
                    _ => {}
                }
            }
        }
    }

    fn paint(&mut self, line: Segment) {
        if self.shows(line.middle()) && line.length() > LINE {
            self.outdoors.markings.push(Marking { shape: strip(line, LINE / 2.0), finish: PAINT });
        }
    }

    /// A pitch of four sides has a halfway line too.
    fn mark_pitch(&mut self, land: &Polygon) {
        let Some(pitch) = boolean::largest(inset::uniform(land, RUN_OFF)) else { return };
        let mut lines: Vec<Segment> =
            pitch.edges().map(|side| side.part(LINE / 2.0, side.length() - LINE / 2.0)).collect();
        if let [a, b, c, d] = lines[..] {
            let (from, to) = if a.length() > b.length() { (a, c) } else { (b, d) };
            let halfway = Segment::new(from.middle(), to.middle());
            lines.push(halfway.part(LINE / 2.0, halfway.length() - LINE / 2.0));
        }
        lines.into_iter().for_each(|line| self.paint(line));
    }

    /// The rows run along its longest side, back to back between aisles.
    fn mark_bays(&mut self, land: &Polygon, ways: &Ways) {
        let Some(longest) = land.edges().max_by(|a, b| a.length().total_cmp(&b.length())) else { return };
        let (along, across) = (longest.direction(), longest.inward());
        let (low, high) = bounds(land.outer.iter().map(|&at| Point::new(along.dot(at), across.dot(at))));
        let first = low + Point::splat(3.0 * LINE);
        for row in 0.. {
            let facing = if row % 2 == 0 { -across } else { across };
            let out = first.y + BAY.y * (f64::from(row) + 0.5) + AISLE * f64::from((row + 1) / 2);
            if out > high.y {
                break;
            }
            for place in 0..((high.x - first.x) / BAY.x) as u32 {
                let at = along * (first.x + BAY.x * (f64::from(place) + 0.5)) + across * out;
                let side = Segment::new(at - across * BAY.y / 2.0, at + across * BAY.y / 2.0);
                let is_free = |end: Point| {
                    land.depth(end) > BAY.x / 3.0 && !ways.come_within(end, 0.0) && !self.is_blocked(end, BAY.x / 2.0)
                };
                if !self.shows(at) || ![0.2, 0.8].iter().all(|&share| is_free(side.at(share))) {
                    continue;
                }
                let shape = strip(side.map(|end| end - along * BAY.x / 2.0), LINE / 2.0);
                self.outdoors.markings.push(Marking { shape, finish: PAINT });
                let mut random = self.town.ground.key.with("bay").at(at).stream();
                let chance = if self.lod == Lod::Near { TAKEN } else { 0.0 };
                self.outdoors.park(at.extend(STREET_LEVEL), facing, chance, &mut random);
            }
        }
    }
}
