//! One attempt at the rooms of every floor.

use super::{
    access::{Access, Step},
    assign::Assignment,
    cell::{Cell, Side},
    corridor::open_gateway,
    divide::{divide, settle},
    draft::{Draft, Space, Use},
    entrance::{connect, place_axis_room, place_entrance_room},
    envelope::Envelope,
    merit::{Aim, cheapest},
    programme::{Brief, CORRIDOR, Programme},
    stairs::{choose_well, section_lines, sections, wall_off_wells},
};
use crate::{
    geometry::Segment,
    plan::{
        kinds::{Place, Privacy},
        stairwell::Stairwell,
    },
    random::Random,
};

/// Metres: the circle that the narrowest store or corridor holds.
const NARROWEST: f64 = 0.92;
/// The share of a floor that is left for rooms once it has partitions and corridors.
const USABLE: f64 = 0.9;

/// How much is attempted. Each is the fallback of the one before.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Effort {
    Full,
    OneStair,
    OpenPlan,
}

pub struct Layout {
    pub wells: Vec<Stairwell>,
    pub storeys: Vec<std::rc::Rc<Storey>>,
    /// The mean cost of a room.
    pub cost: f64,
    /// Essential rooms that had the floor but found no place, and private rooms that are walked through.
    pub faults: usize,
}

pub struct Storey {
    pub draft: Draft,
    pub access: Access,
    pub rules: Vec<usize>,
    pub steps: Vec<Step>,
    cost: f64,
    faults: usize,
}

pub struct Attempt<'a> {
    pub programme: &'a Programme<'a>,
    pub envelopes: &'a [Envelope],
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
        let lines = section_lines(top, size, &mut self.random);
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
        Some(layout)
    }

    fn storey(&mut self, level: usize, lines: &[Segment], wells: &[Stairwell], counts: &mut [usize]) -> Option<Storey> {
        let (programme, envelope) = (self.programme, &self.envelopes[level]);
        let mut draft = Draft::new(sections(&envelope.main, lines), wells);
        let floor_of = |draft: &Draft| -> f64 {
            let rooms =
                draft.spaces.iter().filter(|space| matches!(space.used_as, Use::Undecided)).map(|space| &space.cell);
            USABLE * draft.pending.iter().chain(rooms).map(Cell::area).sum::<f64>()
        };
        let aim_for =
            |brief: &Brief| Aim { size: brief.typical_size(), privacy: programme.privacy(brief), fronts_street: false };
        let flat_size = programme.kind.flats_per_floor.map(|_| programme.share_of_flat());
        let flats_aim = flat_size.map(|size| Aim { size, privacy: 1.0, fronts_street: false });

        if self.effort == Effort::OpenPlan {
            for cell in std::mem::take(&mut draft.pending) {
                draft.add_way(Space { is_way: true, ..Space::new(cell, Use::Undecided) });
            }
        } else {
            let mut without_principal = counts.to_vec();
            [Place::Entrance, Place::Axis]
                .iter()
                .filter_map(|&place| programme.placed_at(place))
                .for_each(|rule| without_principal[rule] = usize::MAX);
            let aim = flats_aim.unwrap_or_else(|| {
                aim_for(&programme.brief(level, floor_of(&draft), &without_principal, &mut self.random))
            });
            if level == 0 {
                self.enter(&mut draft, envelope, aim);
            }
            wall_off_wells(&mut draft, wells, aim, level > 0, &mut self.random);
            if level == 0 {
                connect(&mut draft, wells, aim);
            }
        }
        draft.pending.extend(envelope.wings.iter().cloned());
        for space in &draft.spaces {
            if let Use::Room(rule) = space.used_as {
                counts[rule] += 1;
            }
        }

        let mut briefs = Vec::new();
        if let (Some(aim), true) = (flats_aim, self.effort != Effort::OpenPlan) {
            let sizes = vec![aim.size; (floor_of(&draft) / aim.size).round().max(1.0) as usize];
            for flat in divide(&mut draft, sizes, 0, aim, true, &mut self.random) {
                let brief = programme.brief(level, flat.area(), counts, &mut self.random);
                draft.pending.push(flat);
                let aim = Aim { privacy: 0.0, ..aim_for(&brief) };
                let rooms = divide(&mut draft, brief.sizes(), brief.essential(), aim, false, &mut self.random);
                settle(&mut draft, rooms, Some(briefs.len()));
                briefs.push((Some(briefs.len()), brief));
            }
            briefs.push((None, Brief { wants: Vec::new(), ..programme.brief(level, 0.0, counts, &mut self.random) }));
        } else {
            let brief = programme.brief(level, floor_of(&draft), counts, &mut self.random);
            let rooms = divide(&mut draft, brief.sizes(), brief.essential(), aim_for(&brief), true, &mut self.random);
            settle(&mut draft, rooms, None);
            briefs.push((None, brief));
        }
        draft.spaces.extend(envelope.towers.iter().map(|cell| Space::new(cell.clone(), Use::Tower)));
        draft.spaces.extend(envelope.terraces.iter().map(|cell| Space::new(cell.clone(), Use::Terrace)));
        // What is too thin to stand in stays solid wall.
        draft.spaces.retain(|space| space.cell.corners.len() > 2 && space.cell.polygon().holds_circle(NARROWEST));
        if level == 0 && !draft.spaces.iter().any(|space| space.has_main_door) {
            let (_, space) = cheapest(draft.spaces.iter_mut().map(|space| (-worth_as_entrance(&space.cell), space)))?;
            (space.has_main_door, space.is_way) = (true, true);
        }

        let storey = self.assigned(draft, level, &briefs)?;
        if flats_aim.is_none() {
            let chosen = storey
                .rules
                .iter()
                .zip(&storey.draft.spaces)
                .filter(|(_, space)| !matches!(space.used_as, Use::Room(_)));
            chosen.for_each(|(&rule, _)| counts[rule] += 1);
        }
        Some(storey)
    }

    fn enter(&mut self, draft: &mut Draft, envelope: &Envelope, aim: Aim) {
        let programme = self.programme;
        let sections = draft.pending.clone();
        if !envelope.outline.holes.is_empty() {
            open_gateway(draft, aim);
        }
        let Some(rule) = programme.placed_at(Place::Entrance) else { return };
        let whole: f64 = sections.iter().chain(&envelope.wings).map(Cell::area).sum();
        let floor = USABLE * whole / sections.len() as f64 - if draft.flights.is_empty() { 0.0 } else { 7.0 };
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

    fn assigned(&self, draft: Draft, level: usize, briefs: &[(Option<usize>, Brief)]) -> Option<Storey> {
        let (programme, spaces) = (self.programme, &draft.spaces);
        let access = Access::of(&draft);
        let is_start = |space: &Space| if level == 0 { space.has_main_door } else { !space.wells.is_empty() };
        let starts: Vec<usize> = (0..spaces.len()).filter(|&index| is_start(&spaces[index])).collect();
        if spaces.iter().map(|space| space.wells.len()).sum::<usize>() != draft.flights.len() {
            return None;
        }
        // First as few rooms as can be are walked through, and dark ones rather than those that could be bedrooms.
        let lit: Vec<f64> = spaces.iter().map(|space| f64::from(space.cell.light() > 0.0)).collect();
        let steps = access.tree(&draft, &starts, |from, to, is_passed| match &spaces[from] {
            space if space.is_way && spaces[to].flat.is_some() => {
                lit[to]
                    - 0.1
                        * access.links[to].iter().filter(|link| spaces[link.to].flat == spaces[to].flat).count() as f64
            }
            space if space.is_way => 0.0,
            space if space.used_as == Use::Terrace => 50.0,
            _ if is_passed => 1.5,
            _ => 3.0 + lit[from] - 0.1 * access.links[from].len() as f64,
        })?;

        let mut assignment = Assignment::new(programme, &draft, &access, &steps);
        let (mut cost, mut faults) = (0.0, 0);
        for (flat, brief) in briefs {
            let group: Vec<usize> = (0..spaces.len()).filter(|&index| spaces[index].flat == *flat).collect();
            let (own, missing) = assignment.fill(&group, brief);
            cost += own + 4.0 * brief.dropped as f64;
            // One flat without its kitchen is a blemish, not a failure.
            if flat.is_some() { cost += 5.0 * missing as f64 } else { faults += missing }
        }
        let rules: Vec<usize> = assignment.rules.into_iter().collect::<Option<_>>()?;

        let is_private = |space: usize| programme.rules[rules[space]].privacy == Privacy::Private;
        let steps = access.tree(&draft, &starts, |from, to, _| {
            let wanted = programme.adjoins[rules[to]].iter().position(|&rule| rule == rules[from]);
            let into_flat = spaces[to].flat != spaces[from].flat && is_private(to);
            match wanted {
                _ if is_private(from) => 60.0,
                _ if into_flat => 8.0,
                Some(rank) => 0.1 * rank as f64 - 0.7,
                // Waiting lets the room that it should open onto be reached first.
                None if spaces[from].is_way && is_private(to) && !programme.adjoins[rules[to]].is_empty() => 1.9,
                None if rules[from] == CORRIDOR => 0.0,
                None if spaces[from].is_way => 0.5,
                None => 2.0,
            }
        })?;
        faults += steps.iter().filter(|step| step.from.is_some_and(is_private)).count();
        let area = |of: &dyn Fn(usize) -> bool| {
            (0..rules.len()).filter(|&space| of(space)).map(|space| access.floors[space].area()).sum::<f64>()
        };
        let corridors = area(&|space| rules[space] == CORRIDOR) - 11.0 * draft.flights.len() as f64;
        cost += 0.15 * (corridors - 0.1 * area(&|_| true)).max(0.0)
            + steps.iter().map(|step| step.depth.saturating_sub(1) as f64).sum::<f64>();
        Some(Storey { draft, access, rules, steps, cost, faults })
    }
}

fn worth_as_entrance(cell: &Cell) -> f64 {
    let side = [Side::Street, Side::Open].iter().position(|&side| cell.has(side, 1.1));
    cell.area() - 1000.0 * side.unwrap_or(2) as f64
}
