//! The stairs and lifts, which stand in the same place on every floor.
//!
//! ```text
//!   +-------+------+------+
//!   | | | | | lift | lift |      The lifts stand at the back of a lobby, or on the corridor itself where there is
//!   | | | | +-    -+-    -+      too little depth for one.
//!   |       |    lobby    |
//!   +--   --+-           -+
//!          corridor
//! ```

use super::{
    plate::Plate,
    runs::{self, Run, Wanted},
    tiles::{Role, SEAM, Spare, Tile, rectangle, tidied},
    units::{Brief, Common},
    ways::{Block, Corridor, Way},
};
use crate::{
    geometry::{Frame, Point, Polygon, Segment, boolean},
    order::SortByNumber,
    plan::{
        LayoutStair, StairKind,
        kinds::Core,
        layout::stored,
        rooms::cell::{PARTITION, Side},
        shell::Shell,
        stack::USUAL_CLEARANCE,
    },
    random::Key,
};

/// Metres across one flight, along one step, and before the bottom step.
const FLIGHT: f64 = 1.15;
const GOING: f64 = 0.27;
const LANDING: f64 = 1.3;
/// Metres across a lift and into it, with its share of the walls.
const LIFT: Point = Point::new(2.0, 2.1);
/// The most lifts beside one stair of a slab, and in a whole building.
const LIFTS_PER_STAIR: usize = 3;
const MOST_LIFTS: usize = 8;
/// Metres deep: the least lobby before the lifts, and the deepest in the core of a tower.
const LOBBY: [f64; 2] = [1.8, 2.6];
/// Metres behind a stair that are too few for a room, and so lengthen its landing.
const TOO_LITTLE: f64 = 3.6;
/// Metres of corridor that each stair needs, and between the places that are tried for one.
const CORRIDOR_PER_STAIR: f64 = 9.0;
const STRIDE: f64 = 0.5;

/// What counts against a place, in metres of wasted frontage.
mod cost {
    pub const DAYLIGHT: f64 = 8.0;
    pub const STREET: f64 = 3.0;
    /// For leaving a stretch beside it that is too short for a flat or a room, besides the metres of that.
    pub const SCRAP: f64 = 5.0;
    /// For each metre from where it would best serve its share of the corridors.
    pub const OFF_CENTRE: f64 = 0.4;
    /// For each metre by which it is too near another stair to be a second way out.
    pub const NEAR_STAIR: f64 = 3.0;
    pub const WHIM: f64 = 1.5;
}

/// Metres, with half a partition on each side.
pub struct Sizes {
    pub corridor: f64,
    /// Along the corridor, and away from it.
    pub stair: Point,
    pub lift: Point,
    /// Of the stair's steps and half landing.
    run: f64,
    /// How much wider than usual the body is.
    pub girth: f64,
    /// How many the building should have.
    pub stairs: usize,
    pub lifts: usize,
}

impl Sizes {
    pub fn of(shell: &Shell, core: &Core, rise: f64) -> Self {
        let girth = shell.clearance - USUAL_CLEARANCE;
        let flight = FLIGHT + girth;
        let run = f64::from(StairKind::Dogleg.steps(rise) / 2 - 1) * GOING + flight;
        let upstairs = shell.floor_area() * (1.0 - 1.0 / shell.floors() as f64);
        let by_height = if shell.floors() >= core.two_stairs_from as usize { 2 } else { 1 };
        let by_area = (shell.covered_area() / shell.kind.area_per_stair).ceil() as usize;
        let lifts = if core.area_per_lift > 0.0 { (upstairs / core.area_per_lift).ceil() as usize } else { 0 };
        Self {
            corridor: core.corridor_width + girth + PARTITION,
            stair: Point::new(2.0 * flight, run + LANDING + girth) + PARTITION,
            lift: LIFT + girth,
            run,
            girth,
            stairs: if shell.floors() > 1 { by_area.max(by_height) } else { 0 },
            lifts: lifts.min(MOST_LIFTS),
        }
    }
}

/// One stair, with the lifts beside it.
pub struct Shaft {
    stair: Polygon,
    flight: [Point; 4],
    lobby: Option<Polygon>,
    lifts: Vec<Polygon>,
    /// The middle of its side on the corridor.
    pub front: Point,
    /// The way from there into it.
    outward: Point,
}

impl Shaft {
    /// It starts at the frame's origin with its stair or its lifts, and those reach so many metres from the corridor.
    fn new(
        frame: Frame,
        is_stair_first: bool,
        lifts: usize,
        [stair_depth, lift_depth]: [f64; 2],
        sizes: &Sizes,
    ) -> Self {
        let bank = lifts as f64 * sizes.lift.x;
        let (stair_at, bank_at) = if is_stair_first { (0.0, sizes.stair.x) } else { (bank, 0.0) };
        let recess = Some(lift_depth - sizes.lift.y).filter(|&recess| recess >= LOBBY[0] && lifts > 0);
        let lift = |index: usize| {
            let corner = Point::new(bank_at + index as f64 * sizes.lift.x, recess.unwrap_or(0.0));
            rectangle(frame, corner, corner + sizes.lift)
        };
        let foot = Point::new(stair_at + PARTITION / 2.0, stair_depth - PARTITION / 2.0 - sizes.run);
        let first_step = Segment::new(foot, foot + Point::X * (sizes.stair.x - PARTITION));
        Self {
            stair: rectangle(frame, Point::new(stair_at, 0.0), Point::new(stair_at + sizes.stair.x, stair_depth)),
            flight: first_step.strip(sizes.run).map(|corner| frame.to_world(corner)),
            lobby: recess.map(|recess| rectangle(frame, Point::new(bank_at, 0.0), Point::new(bank_at + bank, recess))),
            lifts: (0..lifts).map(lift).collect(),
            outward: frame.x_axis.perp(),
            front: frame.to_world(Point::X * (bank + sizes.stair.x) / 2.0),
        }
    }

    fn shapes(&self) -> impl Iterator<Item = &Polygon> {
        [&self.stair].into_iter().chain(&self.lobby).chain(&self.lifts)
    }

    pub fn stands_in(&self, floor: &Polygon) -> bool {
        self.shapes().all(|shape| floor.holds_convex(&shape.outer, SEAM))
    }

    pub fn stored_stair(&self) -> LayoutStair {
        LayoutStair { kind: StairKind::Dogleg, polygon: self.flight.map(stored).to_vec(), clockwise: false }
    }

    pub fn add_to<'a>(&self, tiles: &mut Vec<Tile<'a>>, spare: &mut Spare, common: &'a Common) {
        spare.0 = tidied(boolean::difference(&spare.0, self.shapes()));
        let tile = |shape: &Polygon, rule, role| Tile { outward: self.outward, ..Tile::new(shape.clone(), rule, role) };
        tiles.push(tile(&self.stair, &common.stair, Role::Stair));
        let entry = self.lobby.is_some().then_some(tiles.len());
        tiles.extend(self.lobby.iter().map(|lobby| tile(lobby, &common.lift_lobby, Role::LiftLobby)));
        tiles.extend(self.lifts.iter().map(|lift| Tile { entry, ..tile(lift, &common.lift, Role::Lift) }));
    }
}

/// Two, in opposite corners of the core of a tower, which open onto opposite corridors.
pub fn in_block(Block { frame, size, lifts }: Block, sizes: &Sizes) -> Vec<Shaft> {
    let stair_depth = if size.y - sizes.stair.y < LOBBY[0] { size.y } else { sizes.stair.y };
    let depths = [stair_depth, (size.y / 2.0).min(sizes.lift.y + LOBBY[1])];
    let opposite = Frame { origin: frame.origin + frame.x_axis.rotate(size), x_axis: -frame.x_axis };
    let behind = sizes.lifts.saturating_sub(lifts).min(lifts);
    vec![Shaft::new(frame, true, lifts, depths, sizes), Shaft::new(opposite, true, behind, depths, sizes)]
}

/// Spread along the corridors of a slab, where they waste the least. None if not even one fits.
pub fn beside(ways: &[Way], plates: &[Plate], sizes: &Sizes, brief: &Brief, key: Key) -> Option<Vec<Shaft>> {
    let top = plates.last()?;
    let corridors: Vec<Corridor> = ways.iter().map(|way| way.on(top, 0.0)).collect();
    let strips: Vec<Polygon> = corridors.iter().map(|corridor| corridor.strip(sizes.corridor)).collect();
    let length: f64 = ways.iter().map(|way| way.line.length()).sum();
    let count = sizes.stairs.min(((length / CORRIDOR_PER_STAIR) as usize).max(1));
    let mut shafts: Vec<Shaft> = Vec::new();
    for index in 0..count {
        let taken = strips.iter().chain(shafts.iter().flat_map(Shaft::shapes));
        let mut spare = Spare(tidied(boolean::difference([&top.floor], taken)));
        let runs = [Wanted::InWing, Wanted::Lit, Wanted::Dark]
            .map(|wanted| runs::take(wanted, &corridors, sizes.corridor, top, &mut spare))
            .concat();
        let aim = point_along(ways, length * (index as f64 + 0.5) / count as f64);
        let site = Siting { plates, sizes, brief, aim, others: &shafts, apart: length / (count + 1) as f64, key };
        let share = (sizes.lifts + count - 1 - index) / count;
        let found = (share.min(1)..=share.min(LIFTS_PER_STAIR)).rev().find_map(|lifts| site.best(&runs, lifts));
        match found {
            Some(shaft) => shafts.push(shaft),
            None if index == 0 => return None,
            None => {}
        }
    }
    Some(shafts)
}

fn point_along(ways: &[Way], mut metres: f64) -> Point {
    for way in ways {
        if metres <= way.line.length() {
            return way.line.part(0.0, metres).b;
        }
        metres -= way.line.length();
    }
    ways[0].line.middle()
}

/// The search for the place of one shaft.
struct Siting<'a> {
    plates: &'a [Plate],
    sizes: &'a Sizes,
    brief: &'a Brief<'a>,
    aim: Point,
    others: &'a [Shaft],
    /// Metres that it should be from those.
    apart: f64,
    key: Key,
}

impl Siting<'_> {
    fn best(&self, runs: &[Run], lifts: usize) -> Option<Shaft> {
        let width = self.sizes.stair.x + lifts as f64 * self.sizes.lift.x;
        let mut places: Vec<(f64, &Run, f64)> = Vec::new();
        for run in runs.iter().filter(|run| run.length() >= width) {
            let shortest = self.brief.shortest_run(run.depth_between(run.from, run.to), self.sizes.girth);
            let spare = run.length() - width;
            let offsets = (0..(spare / STRIDE) as usize).map(|step| step as f64 * STRIDE).chain([spare]);
            places.extend(offsets.map(|it| (self.cost(run, it, width, shortest), run, run.from + it)));
        }
        places.sort_by_number(|place| place.0);
        places.into_iter().find_map(|(_, run, at)| {
            let least =
                [SEAM, width / 2.0, width - SEAM].map(|it| run.depth_at(at + it)).into_iter().fold(f64::MAX, f64::min);
            let needed = self.sizes.stair.y;
            let frame = Frame { origin: run.frame.origin + run.frame.x_axis * at, ..run.frame };
            // The stair takes the end that is nearer to the end of the run, and so is further from any other.
            let is_stair_first = at - run.from < run.to - at - width;
            let depths =
                [least, needed].into_iter().filter(|depth| (needed..=least.min(needed + TOO_LITTLE)).contains(depth));
            let mut shafts = depths.map(|depth| Shaft::new(frame, is_stair_first, lifts, [depth; 2], self.sizes));
            shafts.find(|shaft| shaft.stands_in(&run.land) && self.plates.iter().all(|it| shaft.stands_in(&it.floor)))
        })
    }

    fn cost(&self, run: &Run, offset: f64, width: f64, shortest: f64) -> f64 {
        let front = run.frame.to_world(Point::X * (run.from + offset + width / 2.0));
        let scrap = |metres: f64| if metres > SEAM && metres < shortest { cost::SCRAP + metres } else { 0.0 };
        let daylight = match run.outlook {
            None => 0.0,
            Some(side) => {
                let street = if side == Side::Street { cost::STREET } else { 0.0 };
                cost::DAYLIGHT + street + scrap(offset) + scrap(run.length() - width - offset)
            }
        };
        let crowding: f64 = self.others.iter().map(|other| (self.apart - other.front.distance(front)).max(0.0)).sum();
        daylight
            + cost::OFF_CENTRE * front.distance(self.aim)
            + cost::NEAR_STAIR * crowding
            + cost::WHIM * self.key.at(front).unit()
    }
}
