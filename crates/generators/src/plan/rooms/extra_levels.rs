//! Cellars, attics and roof walks. Each is reached by the house's own stair if that can go on, and else by a ladder.

use std::rc::Rc;

use super::{
    brief::Scope,
    carve::{Rectangle, carve},
    cell::{Cell, Side},
    doors::Opening,
    draft::{Access, Draft, Space},
    envelope::Envelope,
    house::House,
    programme::{CELLAR, CORRIDOR, LOFT, ROOF_WALK},
    roof_space::DOOR_HEADROOM,
    solver::Solver,
    storey::Storey,
    weights::cheapest,
};
use crate::{
    geometry::{Point, Polygon, Segment, TOUCH, boolean, inset},
    order::SortByNumber,
    plan::{
        Quad,
        furniture::rect::Rect,
        kinds::RoomFloor,
        stack::GAME_CLEARANCE,
        stairwell::{StairSize, Stairwell},
        walk::{self, Entry},
    },
};

/// Metres from the floor of a cellar to the ground floor.
pub const CELLAR_HEIGHT: f64 = 2.5;
/// The share of the ground floor that has a cellar under it, if its list of rooms asks for no more.
const CELLAR_SHARE: f64 = 0.45;
/// Square metres under which a cellar is one room.
const LEAST_PARTED: f64 = 26.0;
/// Metres between the places along a wall that are tried for a ladder, and how many of the best are walked.
const LADDER_STRIDE: f64 = 0.8;
const LADDERS_WALKED: usize = 6;
/// Square metres up to which an attic that cannot be parted is one of the kind's rooms, and not a loft.
const MOST_OPEN_GARRET: f64 = 39.0;
/// Metres by which the roof may cut the corner of a door.
const HEADROOM_SLACK: f64 = 0.1;
/// Square metres. A smaller room has no floor to spare for a ladder, without an oven and with one.
const ROOM_FOR_LADDER: [f64; 2] = [5.0, 11.0];

/// The floor in a roof, and what is too low there.
pub struct RoofSpace<'a> {
    pub envelope: &'a Envelope,
    pub eaves: &'a [Quad],
    pub headroom: &'a dyn Fn(Point) -> f64,
    /// Whether the roof is high enough over a stair that comes up into it.
    pub clears: &'a dyn Fn(&Stairwell) -> bool,
}

impl Solver<'_> {
    /// `ground` is the envelope of the house's ground floor. False if it has no place for a way down.
    pub fn add_cellar(&mut self, house: &mut House, ground: &Envelope) -> bool {
        self.level = -1;
        let floors: Vec<Polygon> = ground.main.iter().map(Cell::polygon).collect();
        let fits = |well: &Stairwell| floors.iter().any(|floor| well.fits(floor));
        let under_stair = house.wells.iter().copied().find(fits).map(|well| (well, None));
        // The way down is in a room that the cellar's rooms would be near, or else in a kitchen or a store.
        let below = self.programme.rules.iter().filter(|rule| rule.floor == RoomFloor::Cellar);
        let friends: Vec<usize> = below.flat_map(|rule| rule.friends.iter().copied()).collect();
        let rank = |space: &Space| match space.access {
            Access::Private | Access::Shut => None,
            _ if friends.contains(&space.rule) => Some(0.0),
            Access::Service => Some(1.0),
            Access::Way | Access::Shared => Some(2.0),
        };
        let by_ladder = || self.find_ladder(&house.storeys[0], CELLAR_HEIGHT, true, &rank, &fits);
        let Some((well, host)) = under_stair.or_else(|| by_ladder().map(|(well, host)| (well, Some(host)))) else {
            return false;
        };

        let Some(cell) = ground.main.iter().find(|cell| cell.contains(well.centre)) else { return false };
        let listed = self.programme.brief(Scope::Cellar, f64::INFINITY, &house.counts, &mut self.random);
        let area = (CELLAR_SHARE * cell.area())
            .min(2.0 * LEAST_PARTED)
            .max(listed.wants.iter().map(|want| want.size).sum::<f64>() + 12.0);
        let envelope = Envelope { main: vec![dug_round(cell, &well, area)], ..Envelope::default() };
        let draft = Draft::new(&envelope, &[well], self.passing());
        let is_parted = draft.free_floor(None) > LEAST_PARTED && !listed.wants.is_empty();
        let parted = is_parted.then(|| self.parted(draft.clone(), Scope::Cellar, &house.counts, CELLAR)).flatten();
        let Some(cellar) = parted.or_else(|| self.one_room(draft, CELLAR)) else { return false };
        house.add_counts(&cellar);
        (house.cellar, house.from_cellar) = (Some(cellar), Some(well));
        host.into_iter().for_each(|host| stand_in(&mut house.storeys[0], host, well));
        true
    }

    /// `rise` is the height of the top storey. False if it has no place for a way up.
    pub fn add_attic(&mut self, house: &mut House, roof: &RoofSpace, rise: f64) -> bool {
        self.level = house.storeys.len() as i32;
        let floors: Vec<Polygon> = roof.envelope.main.iter().map(Cell::polygon).collect();
        let fits = |well: &Stairwell| floors.iter().any(|floor| well.fits(floor)) && (roof.clears)(well);
        let top = house.storeys.len() - 1;
        let over_stair = house.wells.iter().copied().find(fits).map(|well| (well, None));
        let rank = |space: &Space| {
            (space.access != Access::Shut && space.flat.is_none()).then_some(space.access as usize as f64)
        };
        let by_ladder = || self.find_ladder(&house.storeys[top], rise, false, &rank, &fits);
        let Some((well, host)) = over_stair.or_else(|| by_ladder().map(|(well, host)| (well, Some(host)))) else {
            return false;
        };

        let own = roof.envelope.main.iter().filter(|cell| cell.contains(well.centre)).cloned().collect();
        let mut passing = self.passing();
        passing.eaves = roof.eaves.to_vec();
        let draft = Draft::new(&Envelope { main: own, ..Envelope::default() }, &[well], passing);
        // Nobody sleeps in an attic that is reached through another bedroom, or a place of work.
        let is_habitable = host.is_none_or(|host| house.storeys[top].draft.spaces[host].access <= Access::Shared);
        let parted = is_habitable.then(|| self.parted(draft.clone(), Scope::Attic, &house.counts, LOFT)).flatten();
        // The strips along the eaves do not show where a hip or a valley comes down.
        let has_headroom = |door: &Opening| (roof.headroom)(door.face.middle()) >= DOOR_HEADROOM - HEADROOM_SLACK;
        let parted = parted.filter(|attic| attic.doors.iter().all(has_headroom));
        let clearance = self.programme.clearance;
        let parted =
            parted.filter(|attic| clearance < GAME_CLEARANCE || is_walked_upright(attic, roof, &well, clearance));
        let is_whole_room = |&rule: &usize| {
            let (rule, cell) = (&self.programme.rules[rule], &draft.pieces[0].cell);
            let (length, width) = cell.size(cell.axes()[0]);
            rule.floor == RoomFloor::Attic
                && (rule.area.min..MOST_OPEN_GARRET).contains(&cell.area())
                && length < rule.most_proportion * width
                && !cell.is_pointed()
                && cell.light() > 0.0
        };
        let whole = self.programme.own.clone().filter(|_| is_habitable).find(is_whole_room).unwrap_or(LOFT);
        let Some(attic) = parted.or_else(|| self.one_room(draft, whole)) else { return false };
        house.add_counts(&attic);
        (house.attic, house.to_attic) = (Some(attic), Some(well));
        host.into_iter().for_each(|host| stand_in(&mut house.storeys[top], host, well));
        true
    }

    /// Carries a stair that stands in a tower up to a flat roof. `top` is the envelope of the top storey.
    pub fn add_roof_walk(&mut self, house: &mut House, top: &Envelope) -> bool {
        self.level = house.storeys.len() as i32;
        let mut towers = top.towers.iter().flat_map(|tower| house.wells.iter().map(move |well| (tower, *well)));
        let Some((tower, well)) = towers.find(|(tower, well)| tower.contains(well.centre)) else { return false };
        let mut draft = Draft::new(&Envelope::default(), &[well], self.passing());
        let stair = draft.add_way(Space::new(tower.clone(), CORRIDOR, Access::Way));
        let Some(leads) = top.main.iter().find(|cell| draft.passing.touch(tower, cell)) else { return false };
        draft.add_space(Space { entry: Some(stair), ..Space::new(leads.clone(), ROOF_WALK, Access::Shut) });
        house.attic = self.finish(draft, Vec::new(), LOFT);
        house.to_attic = house.attic.as_ref().map(|_| well);
        house.attic.is_some()
    }

    /// A landing, and the rooms of the scope round it. None unless some of them fit, and break no rule.
    fn parted(&mut self, mut draft: Draft, scope: Scope, counts: &[usize], store: usize) -> Option<Storey> {
        let brief = self.programme.brief(scope, draft.free_floor(None), counts, &mut self.random);
        let needs = self.programme.needs(&brief.wants, &brief.fillers);
        (!brief.wants.is_empty() && self.wall_off_wells(&mut draft, &needs, true)).then_some(())?;
        let storey = self.rooms_of(draft, scope, counts, store)?;
        let has_listed_room = storey.draft.spaces.iter().any(|space| self.programme.own.contains(&space.rule));
        (has_listed_room && storey.faults() == 0 && !storey.doors.is_empty()).then_some(storey)
    }

    fn one_room(&mut self, mut draft: Draft, rule: usize) -> Option<Storey> {
        let cell = draft.pieces.pop()?.cell;
        draft.add_way(Space::new(cell, rule, Access::Way));
        (!draft.spaces[0].wells.is_empty()).then_some(())?;
        self.finish(draft, Vec::new(), rule)
    }

    /// A ladder along a wall of a storey, going down from it or up, and the index of its room. `rank` says what counts
    /// against a room that may have it, and `fits` whether the other level has a place for it.
    fn find_ladder(
        &self,
        storey: &Storey,
        rise: f64,
        goes_down: bool,
        rank: &dyn Fn(&Space) -> Option<f64>,
        fits: &dyn Fn(&Stairwell) -> bool,
    ) -> Option<(Stairwell, usize)> {
        let (draft, clearance) = (&storey.draft, self.programme.clearance);
        let size = StairSize::ladder(rise, clearance);
        let mut places = Vec::new();
        let has_floor = |space: &Space| {
            space.cell.area() > ROOM_FOR_LADDER[usize::from(self.programme.rules[space.rule].recipe.needs_flue())]
        };
        let rooms = draft.spaces.iter().enumerate().filter(|(_, space)| !space.is_void && has_floor(space));
        for (index, space) in rooms {
            let Some(rank) = rank(space) else { continue };
            let walls = space.cell.edges().zip(&space.cell.corners).filter(|(_, corner)| !corner.side.is_lit());
            for wall in walls.map(|(wall, _)| wall).filter(|wall| wall.length() > size.run + size.landing) {
                let spare = wall.length() - size.run;
                let stops = (spare / LADDER_STRIDE).ceil().min(8.0);
                for stop in 0..=stops as u32 {
                    let at = size.run / 2.0 + spare * f64::from(stop) / stops;
                    let centre = wall.part(0.0, at).b + wall.inward() * size.width() / 2.0;
                    let well = Stairwell { centre, along: wall.direction(), across: wall.inward(), size };
                    // It is least in the way in a corner.
                    let cost = rank + 0.1 * at.min(wall.length() - at) + 1e-3 * at;
                    places.extend([well, well.reversed()].map(|well| (cost, index, well)));
                }
            }
        }
        places.sort_by_number(|place| place.0);
        let is_clear = |index: usize, well: &Stairwell| {
            let (rungs, end) = (well.shape().polygon, well.shape().ends(clearance)[usize::from(goes_down)]);
            let mouths = storey.doors.iter().filter_map(|door| door.mouth_in(index));
            let taken = mouths.map(|mouth| Rect::before(mouth, draft.passing.approach + 0.1));
            let stairs = draft.spaces[index].wells.iter().map(|&other| Rect::of(&draft.well_outlines[other]));
            let floor = draft.spaces[index].cell.polygon();
            floor.holds_convex(&rungs, TOUCH)
                && floor.depth(end) > clearance / 2.0 + 0.03
                && !taken.chain(stairs).any(|it| it.overlaps(Rect::of(&rungs)))
        };
        let mut fitting =
            places.into_iter().filter(|(_, index, well)| is_clear(*index, well) && fits(well)).take(LADDERS_WALKED);
        let (_, index, well) = fitting.find(|&(_, index, well)| {
            let space = &draft.spaces[index];
            let stairs = || space.wells.iter().map(|&other| draft.wells[other].shape());
            let landings = stairs()
                .flat_map(|stair| stair.ends(clearance))
                .chain([well.shape().ends(clearance)[usize::from(goes_down)]]);
            let entries = storey
                .doors
                .iter()
                .filter_map(|door| door.mouth_in(index))
                .map(Entry::Door)
                .chain(landings.map(Entry::Landing));
            let blocks = stairs().chain([well.shape()]).map(|stair| stair.polygon).collect();
            walk::is_walkable(&space.cell.outline(), blocks, entries, clearance)
        })?;
        Some((well, index))
    }
}

/// Whether a body gets from the stair to every door of an attic without going under the eaves.
fn is_walked_upright(attic: &Storey, roof: &RoofSpace, well: &Stairwell, clearance: f64) -> bool {
    let is_way = |space: usize| attic.draft.spaces[space].access == Access::Way;
    let ways: Vec<Polygon> =
        attic.draft.spaces.iter().filter(|it| it.access == Access::Way).map(|it| it.cell.polygon()).collect();
    let barred: Vec<Polygon> = roof.eaves.iter().chain([&well.shape().polygon]).map(|&quad| quad.into()).collect();
    let free = boolean::difference(&ways, &barred);
    let mut paths = free.iter().flat_map(|piece| inset::uniform(piece, clearance / 2.0));
    let [_, head] = well.shape().ends(clearance);
    // The way through a room is not known until it is furnished.
    if !attic.doors.iter().all(|door| is_way(door.to) || door.from.is_some_and(is_way)) {
        return false;
    }
    let stops: Vec<Point> = attic.doors.iter().map(|door| door.face.middle()).chain([head]).collect();
    paths.any(|path| {
        stops.iter().all(|&stop| path.edges().any(|side| side.distance(stop) < clearance) || path.contains(stop))
    })
}

/// Keeps the outer doors of a room clear of a ladder.
fn stand_in(storey: &mut Rc<Storey>, host: usize, ladder: Stairwell) {
    let draft = &mut Rc::make_mut(storey).draft;
    draft.spaces[host].wells.push(draft.wells.len());
    draft.add_well(ladder);
}

/// About `area` square metres of a floor, round a stair and with earth behind every wall.
fn dug_round(floor: &Cell, well: &Stairwell, area: f64) -> Cell {
    let ways = [well.along, well.along.perp()];
    let (_, along) =
        cheapest(ways.map(|way| (floor.extent(way).0 - floor.extent(way).1, way))).expect("there are two ways");
    let ((low, high), (near, far)) = (floor.extent(along), floor.extent(along.perp()));
    let (first, last) = super::cell::extent(well.outline().into_iter(), along);
    // It lies to the side of the stair that has more floor, so that its rooms are whole.
    let length = (area * (high - low) / floor.area()).max(last - first);
    let from = if first - low < high - last { first.min(high - length) } else { (last - length).max(low) };
    let base = Segment::new(Point::new(from, near), Point::new(from + length, near)).map(|end| along.rotate(end));
    let mut cell = carve(floor, Rectangle { base, depth: far - near }, &[1, 3], &[well.outline()], &[]).inner;
    cell = if cell.contains(well.centre) { cell } else { floor.clone() };
    cell.corners
        .iter_mut()
        .filter(|corner| corner.side != Side::Partition)
        .for_each(|corner| corner.side = Side::Blind);
    cell.tidy();
    cell
}
