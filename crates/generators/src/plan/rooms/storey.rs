//! A floor that is laid out: its rooms, the doors between them, and what is wrong with it.

use super::{
    brief::{Brief, Scope},
    doors::{self, Opening},
    draft::{Access, Breach, Draft, Space},
    programme::{CORRIDOR, FLAT_HALL, STORE},
    prospects::CLOSET_AREA,
    solver::Solver,
    weights::floor,
};
use crate::{
    geometry::ring,
    plan::walk::{self, Entry},
};

/// Square metres beyond its stair from which a landing is large enough to be a room.
const ROOM_ROUND_STAIR: f64 = 9.0;
/// The least share of the box round such a room that is its floor, and the metres by which it is wider than another.
const LEAST_FILL: f64 = 0.7;
const WIDER_FOR_STAIR: f64 = 0.6;

#[derive(Clone)]
pub struct Storey {
    pub draft: Draft,
    /// The inner ones.
    pub doors: Vec<Opening>,
    /// The rules of the required rooms that had the floor, but found no place.
    pub missing: Vec<usize>,
}

impl Storey {
    /// How many required rules it breaks.
    pub fn faults(&self) -> usize {
        2 * self.missing.len() + self.draft.spaces.iter().filter(|space| space.breach.is_some()).count()
    }

    /// In square metres of wasted floor.
    pub fn cost(&self) -> f64 {
        let cost = |space: &Space| {
            if matches!(space.rule, CORRIDOR | FLAT_HALL) { floor::CORRIDOR * space.cell.area() } else { space.cost }
        };
        self.draft.spaces.iter().map(cost).sum()
    }
}

impl Solver<'_> {
    /// Places the rooms of a scope in a draft that has its ways in. `counts` are those of the floors below.
    pub fn rooms_of(&mut self, mut draft: Draft, scope: Scope, counts: &[usize], store: usize) -> Option<Storey> {
        if matches!(scope, Scope::Flat) {
            let missing = self.place_flats(&mut draft)?;
            return self.finish(draft, missing, store);
        }
        let brief_for = |solver: &mut Self, draft: &Draft, floor: f64| {
            let so_far: Vec<usize> =
                counts.iter().enumerate().map(|(rule, count)| count + draft.count(rule, None)).collect();
            solver.programme.brief(scope, floor, &so_far, &mut solver.random)
        };
        let landings: f64 = draft
            .spaces
            .iter()
            .filter(|space| space.rule == CORRIDOR)
            .map(|it| spare_floor(&draft, it))
            .filter(|&spare| spare > ROOM_ROUND_STAIR)
            .sum();
        let mut brief = brief_for(self, &draft, draft.free_floor(None) + landings);
        self.use_large_landings(&mut draft, &mut brief);
        let missing = self.place_all(&mut draft, &brief, None);
        self.fill(&mut draft, &brief, None, counts, store).then_some(())?;
        self.finish(draft, missing, store)
    }

    /// On a small floor the stair's walls would leave only slivers, so the stair stands in a room. Guests and
    /// lodgers keep their landing.
    fn use_large_landings(&mut self, draft: &mut Draft, brief: &mut Brief) {
        let has_guests = brief.wants.iter().any(|want| self.programme.rules[want.rule].recipe.is_let);
        if (has_guests || self.has_lodgers) && draft.free_floor(None) > ROOM_ROUND_STAIR {
            return;
        }
        let is_alone = draft.pieces.iter().all(|piece| piece.area < CLOSET_AREA || piece.fixed.is_some());
        for index in 0..draft.spaces.len() {
            let (space, rules) = (&draft.spaces[index], &self.programme.rules);
            let spare = spare_floor(draft, space);
            if space.rule != CORRIDOR
                || space.wells.is_empty()
                || spare < if is_alone { ROOM_ROUND_STAIR / 2.0 } else { ROOM_ROUND_STAIR }
            {
                continue;
            }
            let (floor, (length, width)) = (space.cell.polygon(), space.cell.size(space.cell.axes()[0]));
            let suits = |rule: usize| {
                let rule = &rules[rule];
                let may_be_crossed = !rule.recipe.is_work && (!rule.is_private() || is_alone && !rule.recipe.is_let);
                let has_shape = length < rule.most_proportion * width
                    && floor.area() < rule.most_area
                    && floor.area() > LEAST_FILL * length * width;
                may_be_crossed
                    && has_shape
                    && rule.ties.is_empty()
                    && space.cell.light() > 2.0
                    && floor.holds_circle(rule.least_width + WIDER_FOR_STAIR)
            };
            let wanted = brief.wants.iter().position(|want| suits(want.rule)).map(|at| brief.wants.remove(at).rule);
            if let Some(rule) =
                wanted.or_else(|| brief.fillers.iter().copied().find(|&rule| rules[rule].repeats && suits(rule)))
            {
                draft.spaces[index].rule = rule;
            }
        }
    }

    /// Hangs the doors. None if one that is needed does not fit, or a room cannot be walked.
    pub fn finish(&mut self, mut draft: Draft, missing: Vec<usize>, store: usize) -> Option<Storey> {
        let doors = doors::inner(self.programme, &mut draft)?;
        for (index, space) in draft.spaces.iter_mut().enumerate().filter(|(_, space)| !space.is_void) {
            let own = || doors.iter().filter_map(|door| door.mouth_in(index));
            // A corridor is cut before it is known who will need it, and one that leads nowhere makes a store.
            if matches!(space.rule, CORRIDOR | FLAT_HALL)
                && !space.has_main_door
                && space.wells.is_empty()
                && own().count() < 2
            {
                (space.rule, space.access, space.cost) =
                    (store.max(STORE), Access::Service, floor::STRIP * space.cell.area());
            }
            if space.wells.is_empty() && space.cell.is_square() {
                continue;
            }
            let outline = space.cell.outline();
            let stairs = || space.wells.iter().map(|&well| draft.wells[well].shape());
            let landings = stairs().flat_map(|stair| stair.ends(self.programme.clearance)).map(Entry::Landing);
            let entries: Vec<Entry> = own().map(Entry::Door).chain(landings).collect();
            let is_walkable = || {
                walk::is_walkable(
                    &outline,
                    stairs().map(|it| it.polygon).collect(),
                    entries.iter().copied(),
                    self.programme.clearance,
                )
            };
            // A partition that is built along another can leave a hair of floor that runs through its own room.
            if ring::first_crossing(&[&outline]).is_some() || !(entries.is_empty() || is_walkable()) {
                return None;
            }
        }
        for space in draft.spaces.iter_mut().filter(|space| space.breach == Some(Breach::Apart) && space.tie.is_some())
        {
            space.breach = None;
        }
        Some(Storey { draft, doors, missing })
    }
}

/// The square metres of a space that its stairs do not take.
fn spare_floor(draft: &Draft, space: &Space) -> f64 {
    let taken = space.wells.iter().map(|&well| draft.wells[well].size).map(|size| size.length() * size.width());
    if space.wells.is_empty() { 0.0 } else { space.cell.area() - taken.sum::<f64>() }
}
