//! The spaces along a kerb, and the cars in them.

use super::{BAY_LENGTH, BAY_WIDTH, Roadway, Share};
use crate::{
    geometry::{Point, Polygon, Segment, boxes},
    random::Key,
    town::Town,
    world::{Outdoors, STREET_LEVEL, cars::CAR, claims::Rank, rivals::Rivals},
};

/// Metres from a stop line to the first space, so that the corner can be seen round.
const SIGHT_LINE: f64 = 3.5;
/// Metres that a car leaves between itself and a drive, a door or a bus stop.
const ELBOW_ROOM: f64 = 0.5;
/// Metres from a kerb to the farthest lot line whose drives lead to it.
const WIDEST_PAVEMENT: f64 = 12.0;
/// Metres by which a car may stand off the middle of its space, along it.
const CARELESS: f64 = 0.3;
/// The cosine of the sharpest bend along one space: 14°.
const STRAIGHT: f64 = 0.97;
/// Metres behind a kerb at which the land is surely its block's.
const BEHIND_KERB: f64 = 0.8;

/// Room for one car.
pub(super) struct Space {
    /// Metres along the roadway.
    pub start: f64,
    /// 1 on the left, and -1 on the right.
    pub side: f64,
    pub middle: Point,
    /// The way that the traffic beside it goes.
    pub heading: Point,
}

impl Roadway<'_> {
    /// Those of the left side in order, and then those of the right.
    pub(super) fn spaces(&self, outdoors: &Outdoors, is_free: &dyn Fn(Point) -> bool) -> Vec<Space> {
        let from = self.stop_line(0) + SIGHT_LINE;
        let room = self.path.length() - self.stop_line(1) - SIGHT_LINE - from;
        let count = (room / BAY_LENGTH).floor().max(0.0);
        let first = from + (room - count * BAY_LENGTH) / 2.0;
        let sides = [self.parks[0].then_some(1.0), (self.parks[1] && self.share == Share::Whole).then_some(-1.0)];
        let space = |side: f64, index: u32| {
            let start = first + f64::from(index) * BAY_LENGTH;
            let along = start + BAY_LENGTH / 2.0;
            let left = side * (self.width - BAY_WIDTH) / 2.0;
            let outline = self.patch([start, start + BAY_LENGTH], [left - CAR.x / 2.0, left + CAR.x / 2.0]);
            let is_straight = self.heading(start).dot(self.heading(start + BAY_LENGTH)) > STRAIGHT;
            let fits = is_straight && self.is_gentle(along, outdoors) && outline.outer.into_iter().all(is_free);
            let chord = Segment::new(self.at(along - CAR.y / 2.0, left), self.at(along + CAR.y / 2.0, left));
            let heading = chord.direction() * if self.design.drives_on_left { side } else { -side };
            fits.then_some(Space { start, side, middle: chord.middle(), heading })
        };
        let spaces = sides.into_iter().flatten().flat_map(|side| (0..count as u32).map(move |index| (side, index)));
        spaces.filter_map(|(side, index)| space(side, index)).collect()
    }

    /// Stands cars on some of its spaces. `is_own` is asked of a point behind the kerb of each, and none stands before
    /// one of the lines `kept_clear`.
    pub fn park(
        &self,
        outdoors: &mut Outdoors,
        key: Key,
        kept_clear: &[Segment],
        is_free: &dyn Fn(Point) -> bool,
        is_own: &dyn Fn(Point) -> bool,
    ) {
        let Some(parking) = &self.design.parking else { return };
        for space in self.spaces(outdoors, is_free) {
            let behind_kerb = self.at(space.start + BAY_LENGTH / 2.0, space.side * (self.width / 2.0 + BEHIND_KERB));
            let to_kerb = (behind_kerb - space.middle).normalize();
            let blocks = |line: &Segment| {
                let [from, to] = [line.a, line.b].map(|end| space.heading.dot(end - space.middle));
                let reach = CAR.y / 2.0 + CARELESS + ELBOW_ROOM;
                let is_abreast = from.min(to) < reach && from.max(to) > -reach;
                is_abreast && (0.0..WIDEST_PAVEMENT).contains(&to_kerb.dot(line.middle() - space.middle))
            };
            let mut random = key.with("car").at(outdoors.frame.to_world(space.middle).round()).stream();
            if random.chance(parking.chance) && is_own(behind_kerb) && !kept_clear.iter().any(blocks) {
                let at = space.middle + space.heading * random.between(-CARELESS, CARELESS);
                outdoors.add_car(at.extend(STREET_LEVEL), space.heading, parking, &mut random);
            }
        }
    }
}

/// The cars along the kerb of one of a town's blocks. The town paints their bays, but only the block knows its drives.
pub fn add_cars_of_town(
    outdoors: &mut Outdoors,
    town: &Town,
    outline: &Polygon,
    kept_clear: &[Segment],
    rivals: &Rivals,
) {
    let frame = outdoors.frame;
    let area = boxes::grown(outline.bounds(), BEHIND_KERB);
    let outline = frame.localised(outline);
    let is_free = |at| !rivals.block(Rank::TownStreet, frame, at, 0.0);
    for link in town.ground.links.iter().filter(|link| boxes::meet(link.bounds, area)) {
        let roadway = Roadway::of_link(link, frame, &town.ground.theme.street);
        roadway.park(outdoors, town.ground.key, kept_clear, &is_free, &|at| outline.contains(at));
    }
}
