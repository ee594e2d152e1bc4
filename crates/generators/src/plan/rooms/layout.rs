//! One attempt at the rooms of every floor.

use std::rc::Rc;

use super::{
    cell::{Cell, Side},
    corridor::open_gateway,
    divide::{divide, settle},
    draft::{Draft, Space, Use},
    entrance::{FLIGHT_AREA, place_axis_room, place_entrance_room},
    envelope::Envelope,
    merit::{Aim, cheapest},
    passages::connect,
    programme::{Brief, Programme},
    rhythm::Column,
    stairs::{choose_well, section_lines, sections, wall_off_wells},
    storey::Storey,
};
use crate::{
    geometry::Segment,
    plan::{kinds::Place, stairwell::Stairwell},
    random::Random,
};

/// Metres: the circle that the narrowest store or corridor holds.
const NARROWEST: f64 = 0.92;
/// The share of a floor that is left for rooms once it has partitions and corridors.
const USABLE: f64 = 0.9;
/// What one thing that strikes the eye adds to the mean cost of a room.
const BLEMISH: f64 = 0.7;

/// How much is attempted. Each is the fallback of the one before.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Effort {
    Full,
    OneStair,
    OpenPlan,
}

pub struct Layout {
    pub wells: Vec<Stairwell>,
    pub storeys: Vec<Rc<Storey>>,
    /// The mean cost of a room, and that of any blemishes.
    pub cost: f64,
    /// Of all its storeys.
    pub faults: usize,
}

pub struct Attempt<'a> {
    pub programme: &'a Programme<'a>,
    pub envelopes: &'a [Envelope],
    pub columns: &'a [Column],
    pub rise: f64,
    pub effort: Effort,
    /// How far from the best place a stair may be tried.
    pub noise: f64,
    pub random: Random,
}

impl Attempt<'_> {
    pub fn run(mut self) -> Option<Layout> {
        let top = &self.envelopes.last()?.main;
        let size = if self.effort == Effort::Full { self.programme.kind.area_per_stair } else { f64::MAX };
        let lines = section_lines(top, size, self.columns, &mut self.random);
        let stacked = if self.envelopes.len() > 1 { sections(top, &lines) } else { Vec::new() };
        let wells: Vec<Stairwell> =
            stacked.iter().filter_map(|cell| choose_well(cell, self.rise, self.noise, &mut self.random)).collect();

        let mut layout = Layout { wells, storeys: Vec::new(), cost: 0.0, faults: 0 };
        let mut counts = vec![0; self.programme.rules.len()];
        for (level, envelope) in self.envelopes.iter().enumerate() {
            // Flats repeat from floor to floor, as their flues and drains do.
            let repeats =
                level > 1 && self.programme.kind.flats_per_floor.is_some() && *envelope == self.envelopes[level - 1];
            let storey = match layout.storeys.last() {
                Some(below) if repeats => below.clone(),
                _ => self.storey(level, &lines, &layout.wells, &mut counts)?.into(),
            };
            (layout.cost, layout.faults) = (layout.cost + storey.cost, layout.faults + storey.faults);
            layout.storeys.push(storey);
        }
        layout.cost /= layout.storeys.iter().map(|storey| storey.rules.len()).sum::<usize>() as f64;
        layout.cost += BLEMISH * layout.storeys.iter().map(|storey| storey.blemishes).sum::<usize>() as f64;
        Some(layout)
    }

    /// `counts` says how many rooms of each rule the floors below have, and gains this floor's.
    fn storey(&mut self, level: usize, lines: &[Segment], wells: &[Stairwell], counts: &mut [usize]) -> Option<Storey> {
        let (programme, envelope) = (self.programme, &self.envelopes[level]);
        let mut draft = Draft::new(sections(&envelope.main, lines), wells, self.columns);
        let flats = programme.kind.flats_per_floor.filter(|_| self.effort != Effort::OpenPlan);
        let flats = flats.map(|_| Aim { size: programme.share_of_flat(), privacy: 1.0, fronts_street: false });
        if self.effort == Effort::OpenPlan {
            for cell in std::mem::take(&mut draft.pending) {
                draft.add_way(Space { is_way: true, ..Space::new(cell, Use::Undecided) });
            }
        } else {
            let aim = flats.unwrap_or_else(|| self.aim_for_lesser_rooms(level, &draft, counts));
            if level == 0 {
                self.enter(&mut draft, envelope, aim);
            }
            wall_off_wells(&mut draft, wells, aim, level > 0, &mut self.random);
            if level == 0 {
                connect(&mut draft, wells, aim);
            }
        }
        draft.pending.extend(envelope.wings.iter().cloned());

        let briefs = match flats {
            Some(aim) => self.divide_into_flats(&mut draft, level, aim, counts),
            None => {
                let mut counts = counts.to_vec();
                for space in &draft.spaces {
                    if let Use::Room(rule) = space.used_as {
                        counts[rule] += 1;
                    }
                }
                let brief = programme.brief(level, free_floor(&draft), &counts, &mut self.random);
                let rooms =
                    divide(&mut draft, brief.sizes(), brief.essential(), self.aim_for(&brief), true, &mut self.random);
                settle(&mut draft, rooms, None);
                vec![(None, brief)]
            }
        };
        draft.spaces.extend(envelope.towers.iter().map(|cell| Space::new(cell.clone(), Use::Tower)));
        draft.spaces.extend(envelope.terraces.iter().map(|cell| Space::new(cell.clone(), Use::Terrace)));
        // What is too thin to stand in stays solid wall.
        draft.spaces.retain(|space| space.cell.corners.len() > 2 && space.cell.polygon().holds_circle(NARROWEST));
        if level == 0 && !draft.spaces.iter().any(|space| space.has_main_door) {
            let (_, space) = cheapest(draft.spaces.iter_mut().map(|space| (-worth_as_entrance(&space.cell), space)))?;
            (space.has_main_door, space.is_way) = (true, true);
        }

        let storey = Storey::new(programme, draft, level, &briefs)?;
        if flats.is_none() {
            storey.rules.iter().for_each(|&rule| counts[rule] += 1);
        }
        Some(storey)
    }

    fn aim_for(&self, brief: &Brief) -> Aim {
        Aim { size: brief.typical_size(), privacy: self.programme.privacy(brief), fronts_street: false }
    }

    /// What will become of the floor round the entrance room and the stairs.
    fn aim_for_lesser_rooms(&mut self, level: usize, draft: &Draft, counts: &[usize]) -> Aim {
        let mut counts = counts.to_vec();
        for rule in [Place::Entrance, Place::Axis].into_iter().filter_map(|place| self.programme.placed_at(place)) {
            counts[rule] = usize::MAX;
        }
        let brief = self.programme.brief(level, free_floor(draft), &counts, &mut self.random);
        self.aim_for(&brief)
    }

    fn divide_into_flats(
        &mut self,
        draft: &mut Draft,
        level: usize,
        aim: Aim,
        counts: &[usize],
    ) -> Vec<(Option<usize>, Brief)> {
        let sizes = vec![aim.size; (free_floor(draft) / aim.size).round().max(1.0) as usize];
        let mut briefs = Vec::new();
        let (flats, dark): (Vec<Cell>, _) =
            divide(draft, sizes, 0, aim, true, &mut self.random).into_iter().partition(|flat| flat.light() > 0.0);
        // Nobody lives where there is no window.
        settle(draft, dark, None);
        for (index, flat) in flats.into_iter().enumerate() {
            let brief = self.programme.brief(level, flat.area(), counts, &mut self.random);
            draft.pending.push(flat);
            let aim = Aim { privacy: 0.0, ..self.aim_for(&brief) };
            let rooms = divide(draft, brief.sizes(), brief.essential(), aim, false, &mut self.random);
            settle(draft, rooms, Some(index));
            briefs.push((Some(index), brief));
        }
        briefs.push((None, Brief { wants: Vec::new(), fillers: Vec::new(), dropped: 0 }));
        briefs
    }

    fn enter(&mut self, draft: &mut Draft, envelope: &Envelope, aim: Aim) {
        let programme = self.programme;
        let sections = draft.pending.clone();
        if !envelope.outline.holes.is_empty() {
            open_gateway(draft, aim);
        }
        let Some(rule) = programme.placed_at(Place::Entrance) else { return };
        let whole: f64 = sections.iter().chain(&envelope.wings).map(Cell::area).sum();
        let floor = USABLE * whole / sections.len() as f64 - if draft.flights.is_empty() { 0.0 } else { FLIGHT_AREA };
        let area = programme.share_of_ground(rule, floor) * self.random.between(0.9, 1.1);
        let groups = if programme.rules[rule].repeats { sections.iter().map(Some).collect() } else { vec![None] };
        for section in groups.into_iter().map(|section| section.map(Cell::polygon)) {
            let is_in = |cell: &Cell| {
                section
                    .as_ref()
                    .is_none_or(|section| section.contains(cell.edge(0).middle() + cell.edge(0).inward() * 0.01))
            };
            let among: Vec<usize> = (0..draft.pending.len()).filter(|&index| is_in(&draft.pending[index])).collect();
            let entrance = place_entrance_room(draft, &among, programme, rule, area, aim, &mut self.random);
            if let (Some(entrance), Some(axis)) = (entrance, programme.placed_at(Place::Axis)) {
                place_axis_room(draft, entrance, axis, programme.share_of_ground(axis, floor), aim);
            }
        }
    }
}

/// The square metres that are not yet any room in particular.
fn free_floor(draft: &Draft) -> f64 {
    let undecided = draft.spaces.iter().filter(|space| space.used_as == Use::Undecided).map(|space| &space.cell);
    USABLE * draft.pending.iter().chain(undecided).map(Cell::area).sum::<f64>()
}

fn worth_as_entrance(cell: &Cell) -> f64 {
    let side = [Side::Street, Side::Open].iter().position(|&side| cell.has(side, 1.1));
    cell.area() - 1000.0 * side.unwrap_or(2) as f64
}
