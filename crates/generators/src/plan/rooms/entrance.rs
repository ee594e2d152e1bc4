//! The way in: a gate passage, the room behind the main door, and the one straight ahead of that.

use super::{
    brief::Scope,
    carve::{Rectangle, carve},
    cell::{Cell, PARTITION, Side},
    draft::{Access, Draft, Space},
    exterior::Leads,
    judging::Seeker,
    placing::Outlook,
    prospects::Needs,
    solver::Solver,
    weights::{Score, cheapest},
};
use crate::{
    geometry::Segment,
    plan::{kinds::Place, stairwell::reach},
};

/// Square metres that a stair and the way to it take of a ground floor.
const STAIR_AREA: f64 = 9.0;
/// The share of a floor that is left for rooms once it has partitions and corridors.
const USABLE: f64 = 0.9;
/// Metres of wall that a courtyard has, where a light well has less.
pub const COURT_WALLS: f64 = 20.0;
/// Square metres. A smaller floor without stairs is entered by one of its rooms.
const ROOM_FOR_PASSAGE: f64 = 45.0;

/// Metres: the least and the most depth of the head of a building, which holds the room on its axis.
const HEAD: (f64, f64) = (2.7, 9.5);
/// The share of a plain hall that is kept for that room.
const HEAD_SHARE: f64 = 0.3;
/// Metres across a nave from which it has side rooms, and the width that each of those gets.
const WIDEST_NAVE: f64 = 13.0;
const SIDE_ROOM: f64 = 3.0;
/// Metres: the least width of the room on the axis.
const NARROWEST_HEAD: f64 = 2.6;
/// The share by which seeds vary the size of the entrance room.
const VARIETY: f64 = 0.1;
/// The least share of a building's length that is its nave.
const LEAST_NAVE: f64 = 0.45;
/// Metres across a side room in a head that has no floor to spare.
const TIGHT_SIDE_ROOM: f64 = 2.4;

impl Solver<'_> {
    /// Opens the shell's gate passage, or failing that any to a courtyard.
    pub fn open_gate(&mut self, draft: &mut Draft, needs: &Needs) -> bool {
        let gate = draft.entrance(Leads::IntoGate);
        draft.settle_entrance(Leads::IntoGate);
        let courts = draft.pieces.iter().flat_map(|piece| piece.cell.edges_where(|it| it.side == Side::Court));
        let has_court = courts.map(Segment::length).sum::<f64>() > COURT_WALLS;
        let is_elsewhere = gate.is_none() && self.exterior.entrances.iter().any(|it| it.leads == Leads::IntoGate);
        (gate.is_some() && self.open_gateway(draft, gate, needs))
            || (has_court && !is_elsewhere && self.open_gateway(draft, None, needs))
    }

    /// Places the kind's entrance room, if it has one that fits. The kind's own rooms take `floors` storeys.
    pub fn enter(&mut self, draft: &mut Draft, floors: usize, has_stair: bool) {
        let programme = self.programme;
        let Some(rule) = programme.placed_at(Place::Entrance) else { return };
        let floor = USABLE * draft.free_floor(None) - if has_stair { STAIR_AREA } else { 0.0 };
        let area =
            programme.share_of_ground(rule, floor.max(1.0), floors) * self.random.between(1.0 - VARIETY, 1.0 + VARIETY);
        if let Some(ahead) = programme.placed_at(Place::Axis)
            && self
                .place_on_axis(draft, [rule, ahead], [area, programme.share_of_ground(ahead, floor, floors)])
                .is_some()
        {
            return;
        }
        let mut counts = vec![0; programme.rules.len()];
        counts[rule] = usize::MAX;
        let brief = programme.brief(Scope::Storey { level: 0, floors }, floor - area, &counts, &mut self.random);
        let needs = Needs { expects_corridors: true, ..programme.needs(&brief.wants, &brief.fillers) };
        let mut seeker = Seeker { is_entrance: true, ..Seeker::new(programme, draft, rule, area, None) };
        let outlook = Outlook { wants: &brief.wants, has_fillers: true };
        let mut place =
            |draft: &mut Draft, seeker: &Seeker| self.place(draft, seeker, None, &needs, outlook, f64::INFINITY);
        if !place(draft, &seeker) {
            // Its door is given up before its size or its light.
            let entrances = std::mem::take(&mut draft.entrances);
            if entrances.is_empty() || !place(draft, &seeker) {
                seeker.is_desperate = true;
                place(draft, &seeker);
            }
            draft.entrances = entrances;
        }
        draft.settle_entrance(Leads::ToRoom);
    }

    /// Sees that a floor without stairs has a main door. False if it has no wall for one.
    pub fn make_sure_of_a_door(&mut self, draft: &mut Draft, needs: &Needs, first: Option<(usize, f64)>) -> bool {
        if draft.spaces.iter().any(|space| space.has_main_door) {
            return true;
        }
        let is_roomy = draft.free_floor(None) > ROOM_FOR_PASSAGE;
        if (is_roomy || first.is_none()) && self.open_passage(draft, needs) {
            return true;
        }
        first.is_some_and(|(rule, area)| {
            let seeker = Seeker {
                is_entrance: true,
                is_desperate: true,
                ..Seeker::new(self.programme, draft, rule, area, None)
            };
            self.place(draft, &seeker, None, needs, Outlook { wants: &[], has_fillers: true }, f64::INFINITY)
        }) || (!std::mem::take(&mut draft.entrances).is_empty() && self.make_sure_of_a_door(draft, needs, first))
    }

    /// A nave in the middle of the front, and the room at its head.
    fn place_on_axis(&mut self, draft: &mut Draft, [nave, head]: [usize; 2], areas: [f64; 2]) -> Option<()> {
        let streets = draft.pieces.iter().enumerate().flat_map(|(index, piece)| {
            piece.cell.edges_where(|corner| corner.side == Side::Street).map(move |wall| (index, wall))
        });
        let facing_front = streets.filter(|(_, wall)| wall.length() > NARROWEST_HEAD);
        let (_, (index, street)) = cheapest(facing_front.map(|it| (it.1.middle().y - 20.0 * it.1.inward().y, it)))?;
        let cell = &draft.pieces[index].cell;
        let rectangle = nave_in(cell, street, areas[0]);
        let carving = carve(cell, rectangle, &[2, 1, 3], &draft.well_outlines, &draft.pieces[index].openings);
        let is_sound =
            draft.has_outer_door(&carving.inner, Side::Street) && carving.inner.polygon().holds_circle(NARROWEST_HEAD);
        if carving.rest.is_empty() || !is_sound {
            return None;
        }
        let (door, inward) = (rectangle.base.middle(), street.inward());
        let start = door + inward * (reach(carving.inner.edges(), door + inward, inward) + 1.0 + PARTITION);
        draft.take(index, carving.rest);
        let entrance = draft.add_way(Space { has_main_door: true, ..Space::new(carving.inner, nave, Access::Way) });
        draft.axis = Some(Segment::new(door, start));
        self.note(&self.programme.rules[nave].name, draft, Score::default());

        let index = draft.pieces.iter().position(|piece| piece.cell.contains(start + inward * 0.3));
        let Some((index, cell)) = index.map(|index| (index, &draft.pieces[index].cell)) else { return Some(()) };
        let (room, across) = (reach(cell.edges(), start + inward * 0.01, inward), street.direction());
        let [left, right] = [-across, across].map(|way| reach(cell.edges(), start + inward * room / 2.0, way));
        // It stays centred on the axis. Its neighbours go beside it, or behind it if the head is narrow and deep.
        let is_alone = draft.pieces.iter().all(|piece| piece.fixed.is_some() || std::ptr::eq(&piece.cell, cell));
        let half = (areas[1] / room / 2.0).max(NARROWEST_HEAD / 2.0);
        let beside = half.min(left.min(right) - if is_alone { TIGHT_SIDE_ROOM - PARTITION } else { SIDE_ROOM });
        let (halves, depth) = match () {
            () if 2.0 * beside >= NARROWEST_HEAD + 0.4 => ([beside; 2], room),
            () if is_alone && room > NARROWEST_HEAD + TIGHT_SIDE_ROOM => ([left, right], room - TIGHT_SIDE_ROOM),
            () if is_alone => ([left, (right - TIGHT_SIDE_ROOM).max(NARROWEST_HEAD / 2.0)], room),
            () => ([left, right], room),
        };
        let base = Segment::new(start - across * halves[0], start + across * halves[1]);
        let carving = carve(cell, Rectangle { base, depth }, &[1, 3, 2], &draft.well_outlines, &[]);
        let is_joined = draft.passing.touch(&carving.inner, &draft.spaces[entrance].cell);
        if is_joined && carving.inner.polygon().holds_circle(self.programme.rules[head].least_width) {
            draft.take(index, carving.rest);
            let tie = Some(entrance).filter(|_| self.programme.rules[head].ties.contains(&nave));
            draft.add_space(Space { entry: Some(entrance), tie, ..Space::new(carving.inner, head, Access::Shared) });
            self.note(&self.programme.rules[head].name, draft, Score::default());
        }
        Some(())
    }
}

/// Up to where the building narrows to its head, or else far enough short of the end for the rooms behind.
pub fn nave_in(cell: &Cell, street: Segment, area: f64) -> Rectangle {
    // The width is taken some way in, past any corner that a tower cuts off.
    let (along, inward) = (street.direction(), street.inward());
    let inside = street.middle() + inward * NARROWEST_HEAD;
    let [before, after] =
        [-along, along].map(|way| reach(cell.edges(), inside, way).min(street.length() / 2.0 + SIDE_ROOM + 1.5));
    let wall = Segment::new(street.middle() - along * before, street.middle() + along * after);
    let (span, room) = (wall.length(), reach(cell.edges(), wall.middle() + inward, inward) + 1.0);
    let heads = cell.flush_offsets(inward).map(|(offset, _)| offset - wall.a.dot(inward) - PARTITION / 2.0);
    let head =
        heads.filter(|depth| (HEAD.0..HEAD.1).contains(&(room - depth)) && *depth > LEAST_NAVE * room).reduce(f64::max);
    let depth = head.unwrap_or(room - (HEAD_SHARE * room).clamp(HEAD.0 + PARTITION, HEAD.1));
    let width = if span > WIDEST_NAVE {
        (area / depth).clamp(WIDEST_NAVE - 2.0 * SIDE_ROOM, span - 2.0 * SIDE_ROOM)
    } else {
        span
    };
    Rectangle { base: wall.part((span - width) / 2.0, (span + width) / 2.0), depth }
}
