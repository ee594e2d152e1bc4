//! Arches that span a town's lanes, from the wall of one house to that of the house opposite.
//!
//! ```text
//!   ▌  ▄▄▄▄▄▄▄▄▄  ▐      Places are tried along each street. At each, the two blocks are divided into their lots,
//!   ▌██▀       ▀██▐      and the arch moves a little along the street until it meets a bare pier on both sides.
//!   ▌▀           ▀▐
//! ```

use std::rc::Rc;

use super::TownGround;
use crate::{
    block::{Block, Lot},
    geometry::{Aabb, Point, Segment, bounds, boxes, ring},
    plan::{
        BuildingPlan, Planning,
        dress::Dress,
        plan_as_far_as,
        roofing::roof_shell,
        shell::{Facing, Shell},
    },
    random::Key,
    town::TownStreet,
    world::{
        Arch, ArchRoom,
        claims::Rank,
        layout::{cached_block, shown_building},
        rivals::Rival,
    },
};

/// Metres from the street up to the springing, which is the least headroom.
const HEADROOM: f64 = 2.5;
/// The rise of an arch over its span, and the metres of masonry over its crown.
const RISE: f64 = 0.19;
const OVER_CROWN: f64 = 0.4;
/// Metres through a plain arch, and through one with a room; and up from the crown to the eaves of that room.
const THICKNESS: f64 = 0.55;
const ROOM_DEPTH: f64 = 2.5;
const ROOM_HEIGHT: f64 = 2.1;
/// Metres that an arch reaches into each wall, which may slant, and that it keeps from a window for the shutters.
const BEARING: f64 = 0.14;
const BESIDE_WINDOW: f64 = 0.3;
/// Metres by which a flat top's parapet makes a wall higher, at least.
const PARAPET: f64 = 0.6;
/// Metres along the street from one try to the next, and the number of tries at each place.
const NUDGE: f64 = 0.2;
const TRIES: u32 = 30;
/// Metres from the middle of a lane that a house beside it may reach.
const HOUSE_REACH: f64 = 20.0;

/// A house beside the street.
struct House<'a> {
    shell: &'a Shell,
    /// Its doors and windows, once they have been needed.
    openings: std::cell::OnceCell<Option<BuildingPlan>>,
}

/// Where a line across the street meets a house.
struct Abutment<'a> {
    house: &'a House<'a>,
    /// In the house's coordinates.
    at: Point,
    wall: Segment,
    distance: f64,
    /// The elevation of the top of that wall.
    top: f64,
}

impl TownGround<'_> {
    pub(super) fn span_lanes(&mut self) {
        let town = self.town;
        let design = town.ground.arches;
        if design.over_lanes == 0.0 {
            return;
        }
        let apart = 100.0 / design.over_lanes;
        let extents = town.blocks.iter().map(|block| bounds(block.outline.iter().map(|corner| corner.0)));
        let index = boxes::index(extents.enumerate());
        for street in town.streets.iter().filter(|street| street.level == 0 && street.width < design.span) {
            for stretch in places(street, apart).filter(|stretch| self.entry.holds(stretch.a)).collect::<Vec<_>>() {
                let near: Aabb = boxes::grown(bounds([stretch.a, stretch.b]), design.span);
                let mut numbers: Vec<usize> = boxes::meeting(&index, near).collect();
                numbers.sort_unstable();
                let divided = |number: usize| cached_block(&town.blocks[number], &self.entry.ground).ok();
                let blocks: Vec<Rc<Block>> = numbers.into_iter().filter_map(divided).collect();
                let is_near = |lot: &&Lot| boxes::meet(bounds(lot.polygon.iter().copied()), near);
                let lots = blocks.iter().flat_map(|block| &block.lots).filter(is_near);
                let shells =
                    lots.filter(|lot| shown_building(lot).is_some()).filter_map(|it| it.shell()?.as_ref().ok());
                let houses: Vec<House> = shells.map(|shell| House { shell, openings: Default::default() }).collect();
                let key: Key = town.ground.key.with("arch").at(stretch.a);
                let forms = [true, false].into_iter().skip(usize::from(key.unit() >= design.room_chance));
                let tries = forms.flat_map(|has_room| (0..TRIES).map(move |step| (has_room, f64::from(step) * NUDGE)));
                let mut arches = tries.filter_map(|(has_room, along)| self.arch_at(stretch, along, has_room, &houses));
                let found = arches.next();
                drop(arches);
                self.outdoors.arches.extend(found);
            }
        }
    }

    /// Whether another entry stands so near that a house here may have made way for it.
    fn has_guest_near(&self, at: Point) -> bool {
        let area = boxes::grown((self.local(at), self.local(at)), HOUSE_REACH);
        let is_guest = |rival: &Rival| !rival.is_block_of_town && !matches!(rival.claim.rank, Rank::Water | Rank::Quay);
        !self.rivals.near(self.outdoors.frame, area, is_guest).is_empty()
    }

    fn arch_at(&self, street: Segment, along: f64, has_room: bool, houses: &[House]) -> Option<Arch> {
        let way = street.direction();
        let middle = street.a + way * along;
        let thickness = if has_room { ROOM_DEPTH } else { THICKNESS };
        let ground = |at: Point| self.outdoors.lift(self.local(at));
        let spring = ground(middle - way * thickness).max(ground(middle + way * thickness)) + HEADROOM;
        let [left, right] = [way.perp(), -way.perp()].map(|side| abutment(houses, middle, side, spring));
        let ends = [left?, right?];
        let span = ends[0].distance + ends[1].distance;
        let crown = spring + RISE * span;
        let top = crown + if has_room { ROOM_HEIGHT } else { OVER_CROWN };
        let holds = |end: &Abutment| end.top >= top && end.is_flush(way, thickness);
        if span > self.town.ground.arches.span || !ends.iter().all(holds) {
            return None;
        }
        if !ends.iter().all(|end| end.is_bare(thickness, [spring, top], has_room)) || self.has_guest_near(middle) {
            return None;
        }
        let across = Segment::new(
            middle + way.perp() * (ends[0].distance + BEARING),
            middle - way.perp() * (ends[1].distance + BEARING),
        );
        let line = across.map(|end| self.local(end - way * thickness / 2.0));
        let paints = Dress::of(ends[0].house.shell).paints;
        let room = has_room.then_some(ArchRoom { roof: paints.roof, shutters: paints.shutters });
        Some(Arch { line, thickness, pier: BEARING, foot: spring, spring, crown, top, finish: paints.wall, room })
    }
}

/// Stretches of a street that start about so many metres apart, and are as long as an arch may move.
fn places(street: &TownStreet, apart: f64) -> impl Iterator<Item = Segment> {
    let mut next = apart / 2.0;
    street.segments().flat_map(move |segment| {
        let mut found = Vec::new();
        while next < segment.length() {
            found.push(segment.part(next, next + f64::from(TRIES) * NUDGE));
            next += apart;
        }
        next -= segment.length();
        found
    })
}

/// The nearest wall that is there at an elevation, from a point along a unit vector.
fn abutment<'a>(houses: &'a [House<'a>], from: Point, way: Point, elevation: f64) -> Option<Abutment<'a>> {
    let mut nearest: Option<(Abutment, bool)> = None;
    for house in houses {
        let Shell { frame, masses, levels, .. } = house.shell;
        let ray = Segment::new(from, from + way).map(|end| frame.to_local(end));
        for mass in masses.iter().filter(|mass| levels[mass.base] <= elevation && !mass.is_only_roof()) {
            for (wall, facing) in mass.outline.edges().zip(&mass.facings) {
                let Some((distance, share)) = ray.meets(wall) else { continue };
                let is_nearer = nearest.as_ref().is_none_or(|(other, _)| distance < other.distance);
                if distance > 0.0 && (0.0..=1.0).contains(&share) && is_nearer {
                    let at = wall.at(share);
                    let over = masses.iter().filter(|other| other.outline.contains(at + wall.inward() * BEARING));
                    let top = over.map(|it| levels[it.storeys] + if it.top.is_pitched() { 0.0 } else { PARAPET });
                    let top = top.fold(f64::MIN, f64::max);
                    nearest = Some((Abutment { house, at, wall, distance, top }, *facing == Facing::Street));
                }
            }
        }
    }
    nearest.filter(|(_, is_front)| *is_front).map(|(found, _)| found)
}

impl Abutment<'_> {
    /// Whether the wall lies along all the end of an arch, whose street runs along a unit vector.
    fn is_flush(&self, street: Point, thickness: f64) -> bool {
        let slant = self.house.shell.frame.x_axis.rotate(self.wall.direction()).perp_dot(street).abs();
        let to_corner = self.at.distance(self.wall.a).min(self.at.distance(self.wall.b));
        slant * thickness / 2.0 < BEARING && to_corner >= thickness / 2.0
    }

    /// Whether no door or window is in the way between two elevations. A room may cover a window whole.
    fn is_bare(&self, thickness: f64, [bottom, top]: [f64; 2], has_room: bool) -> bool {
        let House { shell, openings } = self.house;
        let plan =
            openings.get_or_init(|| plan_as_far_as(shell, &roof_shell(shell), Planning::Openings, &mut Vec::new()));
        plan.iter().flat_map(|plan| &plan.floors).all(|floor| {
            let windows = floor.windows.iter().map(|it| (it.polygon, it.sill, it.height));
            let doors = floor.doors.iter().map(|it| (it.polygon, 0.0, it.height));
            windows.chain(doors).all(|(polygon, sill, height)| {
                let face = ring::edge(&polygon, 0);
                let [foot, head] = [floor.elevation + sill, floor.elevation + sill + height];
                let apart = face.middle().distance(self.at);
                let reach = face.length() / 2.0 + BESIDE_WINDOW;
                let is_covered = has_room && apart + reach < thickness / 2.0 && foot > bottom && head < top;
                head < bottom || foot > top || apart - reach > thickness / 2.0 || is_covered
            })
        })
    }
}
