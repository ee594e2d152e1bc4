//! Lays out every storey of one house: a building, or a section of one that has its own door and stairs.

use std::rc::Rc;

use super::{
    brief::Scope,
    cell::{Cell, Side},
    draft::{Access, Draft, Space},
    envelope::Envelope,
    exterior::{Entrance, Leads},
    programme::{CORRIDOR, STORE},
    prospects::Needs,
    solver::Solver,
    spine::Spine,
    stairs::Served,
    storey::Storey,
    voids::with_voids,
    weights::{cheapest, floor},
};
use crate::{
    geometry::Polygon,
    plan::{kinds::Place, stairwell::Stairwell},
};

/// How often one upper floor is tried, while it breaks a rule, before the whole house is.
const TRIES_OF_FLOOR: u32 = 2;
/// How many times its `areaPerStair` a floor may be before it gets a spine, and the storeys from which any floor does.
const SPINE_AREA: f64 = 1.3;
pub const SPINE_STOREYS: usize = 7;
/// Square metres under which a floor is too small for a spine.
const LEAST_SPINE_FLOOR: f64 = 200.0;
/// The attempts at a house that keep to the doors of the shell.
const WITH_GIVEN_DOORS: u32 = 4;

/// How much is attempted. Each is the fallback of the one before.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Effort {
    Full,
    OneStair,
    OpenPlan,
}

/// What a house is planned in.
#[derive(Clone, Copy)]
pub struct Plot<'a> {
    /// For each storey.
    pub envelopes: &'a [Envelope],
    pub rise: f64,
    pub effort: Effort,
    /// Whether it may have the building's gate passage.
    pub may_have_gate: bool,
    /// What it costs that a stair cannot go on to the attic.
    pub attic_cost: &'a dyn Fn(&Stairwell) -> f64,
}

#[derive(Clone, Default)]
pub struct House {
    /// A floor that is repeated is the same `Rc`.
    pub storeys: Vec<Rc<Storey>>,
    pub cellar: Option<Storey>,
    pub attic: Option<Storey>,
    /// The stairs between the storeys, and those from the cellar and to the attic.
    pub wells: Vec<Stairwell>,
    pub from_cellar: Option<Stairwell>,
    pub to_attic: Option<Stairwell>,
    /// How many of each of the kind's own rooms it has.
    pub counts: Vec<usize>,
    /// The square metres of tall rooms that have a floor over them.
    low_halls: f64,
}

impl House {
    fn distinct(&self) -> impl Iterator<Item = &Storey> {
        let is_new = |level: &usize| *level == 0 || !Rc::ptr_eq(&self.storeys[*level], &self.storeys[level - 1]);
        (0..self.storeys.len()).filter(is_new).map(|level| &*self.storeys[level])
    }

    pub fn faults(&self) -> usize {
        self.distinct().map(Storey::faults).sum()
    }

    /// The share of its floor that is as good as wasted.
    pub fn waste(&self) -> f64 {
        let floor: f64 = self.distinct().flat_map(|storey| &storey.draft.spaces).map(|space| space.cell.area()).sum();
        (self.distinct().map(Storey::cost).sum::<f64>() + floor::LOW_HALL * self.low_halls) / floor
    }

    /// The last resort where a cellar or an attic makes a building unfit to walk.
    pub fn drop_extra_levels(&mut self) {
        (self.cellar, self.from_cellar, self.attic, self.to_attic) = (None, None, None, None);
    }

    pub fn add_counts(&mut self, storey: &Storey) {
        let own = storey.draft.spaces.iter().filter(|space| space.flat.is_none() && !space.is_void);
        own.for_each(|space| self.counts[space.rule] += 1);
    }
}

impl Solver<'_> {
    pub fn house(&mut self, plot: Plot) -> Option<House> {
        self.change_mood();
        let (programme, storeys) = (self.programme, plot.envelopes.len());
        self.level = storeys as i32 - 1;
        let top = Draft::new(&plot.envelopes[storeys - 1], &[], self.passing());
        let top_floor = top.free_floor(None);
        let floors = programme.own_floors(storeys, plot.envelopes[storeys - 1].area());
        self.has_lodgers = (1..storeys).contains(&floors);
        let scope = |level: usize| if level < floors { Scope::Storey { level, floors } } else { Scope::Flat };
        let mut house = House { counts: vec![0; programme.rules.len()], ..House::default() };
        let upstairs = self.needs_in(scope(storeys - 1), top_floor, &house.counts);

        let parts = |envelope: &Envelope| envelope.main.iter().map(Cell::polygon).collect::<Vec<Polygon>>();
        let mut distinct: Vec<&Envelope> = plot.envelopes.iter().collect();
        distinct.dedup();
        let parts: Vec<Vec<Polygon>> = distinct.into_iter().map(parts).collect();
        let is_large = top_floor > SPINE_AREA * programme.kind.area_per_stair || storeys >= SPINE_STOREYS;
        let wants_spine = storeys > 1 && is_large && top_floor > LEAST_SPINE_FLOOR && plot.effort == Effort::Full;
        let spine = wants_spine.then(|| self.find_spine(top.clone(), &upstairs, &parts, plot.rise)).flatten();

        self.level = 0;
        self.has_floor_above = storeys > 1;
        let ground =
            self.ground_ways(plot, scope(0), spine.as_ref(), Served { draft: &top, needs: &upstairs }, &parts)?;
        house.wells.clone_from(&ground.wells);
        let ground = self.laid_out(ground, scope(0), &house.counts, plot.effort)?;
        house.add_counts(&ground);
        house.storeys.push(ground.into());

        for level in 1..storeys {
            self.level = level as i32;
            self.has_floor_above = level + 1 < storeys;
            let below = house.storeys[level - 1].clone();
            // Flats repeat from floor to floor, as their flues and drains do, and so does any floor of a large building.
            let repeats = |space: &Space| {
                space.flat.is_some() || space.rule < programme.own.start || programme.rules[space.rule].repeats
            };
            let is_typical = (below.draft.flats > 0 || spine.is_some())
                && below.draft.spaces.iter().all(|space| !space.is_void && repeats(space));
            let is_as_below = || {
                plot.envelopes[level] == plot.envelopes[level - 1]
                    && self.exterior.windows[level] == self.exterior.windows[level - 1]
            };
            let storey = match level > 1 && is_typical && is_as_below() {
                true => below,
                false => self
                    .upper_floor(
                        plot,
                        &house,
                        level,
                        [scope(level), Scope::Storey { level, floors: storeys }],
                        spine.as_ref(),
                    )?
                    .into(),
            };
            if storey.draft.spaces.iter().all(|space| !space.is_void) {
                let rooms = house.storeys[level - 1].draft.spaces.iter();
                let tall = rooms.filter(|space| programme.rules[space.rule].tall && !space.is_void);
                house.low_halls += tall.map(|space| space.cell.area()).sum::<f64>();
            }
            house.add_counts(&storey);
            house.storeys.push(storey);
        }
        Some(house)
    }

    fn needs_in(&mut self, scope: Scope, floor: f64, counts: &[usize]) -> Needs {
        if matches!(scope, Scope::Flat) {
            return Needs { expects_corridors: true, ..self.needs_of_flats() };
        }
        let mut brief = self.programme.brief(scope, floor, counts, &mut self.random);
        brief.wants.retain(|want| !matches!(self.programme.rules[want.rule].place, Place::Entrance | Place::Axis));
        Needs { expects_corridors: true, ..self.programme.needs(&brief.wants, &brief.fillers) }
    }

    /// The ground floor with its way in, its stairs and the passages between them.
    fn ground_ways(
        &mut self,
        plot: Plot,
        scope: Scope,
        spine: Option<&Spine>,
        top: Served,
        parts: &[Vec<Polygon>],
    ) -> Option<Draft> {
        let (envelope, has_stair) = (&plot.envelopes[0], plot.envelopes.len() > 1);
        let in_tower = envelope
            .towers
            .iter()
            .filter(|_| self.programme.kind.stair_tower && has_stair && plot.effort != Effort::OpenPlan);
        let in_tower: Vec<Stairwell> = in_tower.filter_map(|tower| self.well_in_tower(tower, plot.rise)).collect();
        let mut wells = spine.map(|spine| spine.wells.clone()).unwrap_or_default();
        wells.extend(self.random.pick(&in_tower));
        let mut draft = Draft::new(envelope, &wells, self.passing());
        if let Some(rule) = self.programme.placed_at(Place::Wing).filter(|_| self.exterior.has_side_wings) {
            let wings = draft.pieces.iter_mut().skip(envelope.main.len()).take(envelope.wings.len());
            wings.for_each(|wing| wing.fixed = Some(rule));
        }
        if self.attempt < WITH_GIVEN_DOORS {
            let is_own = |door: &&Entrance| {
                envelope.main.iter().any(|cell| cell.contains(door.face.middle() + door.face.inward() * 0.1))
            };
            draft.entrances = self.exterior.entrances.iter().filter(is_own).copied().collect();
        }
        let none = vec![0; self.programme.rules.len()];
        let needs = self.needs_in(scope, draft.free_floor(None), &none);
        let choose_stair = |solver: &mut Self, draft: &mut Draft| {
            if has_stair && draft.wells.is_empty() {
                draft.add_well(solver.choose_well(Served { draft, needs: &needs }, top, parts, plot)?);
            }
            Some(())
        };
        if plot.effort == Effort::OpenPlan {
            choose_stair(self, &mut draft)?;
            return Some(draft);
        }
        if plot.may_have_gate && self.attempt < WITH_GIVEN_DOORS {
            self.open_gate(&mut draft, &needs);
        }
        // As a rule the entrance room takes the best of the front. Where that fails, the stair chooses first.
        // So it does for lodgers, who get a passage from the street if the front can spare one.
        let needs_own_door = self.has_lodgers && draft.entrance(Leads::ToStair).is_some();
        if needs_own_door || self.attempt % 3 == 2 {
            choose_stair(self, &mut draft)?;
        }
        if needs_own_door {
            (self.wall_off_wells(&mut draft, &needs, false) && self.connect(&mut draft, &needs)).then_some(())?;
        }
        match (scope, spine) {
            (Scope::Storey { floors, .. }, _) => self.enter(&mut draft, floors, has_stair),
            (_, Some(spine)) if draft.spaces.is_empty() => self.build_spine(&mut draft, spine, false)?,
            _ => {}
        }
        choose_stair(self, &mut draft)?;
        (self.wall_off_wells(&mut draft, &needs, false) && self.connect(&mut draft, &needs)).then_some(())?;

        let rules = self.programme.own.clone().filter(|_| !matches!(scope, Scope::Flat));
        let open = rules
            .filter(|&rule| !self.programme.rules[rule].is_private() && self.programme.rules[rule].count.min > 0.0);
        let first = cheapest(open.map(|rule| (f64::from(self.programme.rules[rule].recipe.is_work), rule)));
        let first =
            first.map(|(_, rule)| (rule, self.programme.rules[rule].area.middle().min(0.5 * draft.free_floor(None))));
        self.make_sure_of_a_door(&mut draft, &needs, first).then_some(draft)
    }

    /// The best of a few tries. The second scope stands in for a lodger's floor that does not work out.
    fn upper_floor(
        &mut self,
        plot: Plot,
        house: &House,
        level: usize,
        scopes: [Scope; 2],
        spine: Option<&Spine>,
    ) -> Option<Storey> {
        let (bare, attempt) = (Draft::new(&plot.envelopes[level], &house.wells, self.passing()), self.attempt);
        let voided = with_voids(self.programme, bare.clone(), &house.storeys[level - 1].draft)
            .filter(|_| spine.is_none() && plot.effort != Effort::OpenPlan);
        let is_let = matches!(scopes[0], Scope::Flat) && !self.programme.has_only_flats();
        let usual =
            (0..TRIES_OF_FLOOR).map(|tried| (&bare, scopes[usize::from(is_let && tried + 1 == TRIES_OF_FLOOR)]));
        let mut best: Option<Storey> = None;
        for (draft, scope) in voided.iter().map(|draft| (draft, scopes[0])).chain(usual) {
            let mut draft = draft.clone();
            self.change_mood();
            let needs = self.needs_in(scope, draft.free_floor(None), &house.counts);
            let has_ways = plot.effort == Effort::OpenPlan
                || (spine.is_none_or(|spine| self.build_spine(&mut draft, spine, true).is_some())
                    && self.wall_off_wells(&mut draft, &needs, true));
            let storey = has_ways.then(|| self.laid_out(draft, scope, &house.counts, plot.effort)).flatten();
            best = cheapest(best.into_iter().chain(storey).map(|storey| (storey.faults() as f64, storey)))
                .map(|found| found.1);
            if best.as_ref().is_some_and(|best| best.faults() == 0) {
                break;
            }
            self.attempt += 1;
        }
        self.attempt = attempt;
        best
    }

    fn laid_out(&mut self, draft: Draft, scope: Scope, counts: &[usize], effort: Effort) -> Option<Storey> {
        if effort == Effort::OpenPlan {
            self.open_plan(draft, scope, counts)
        } else {
            self.rooms_of(draft, scope, counts, STORE)
        }
    }

    /// Makes each part of a floor one room, which is the last resort where no partition leaves a way through.
    fn open_plan(&mut self, mut draft: Draft, scope: Scope, counts: &[usize]) -> Option<Storey> {
        let brief = self.programme.brief(scope, draft.free_floor(None), counts, &mut self.random);
        let mut rules: Vec<usize> =
            brief.wants.iter().map(|want| want.rule).chain(brief.fillers.iter().copied()).collect();
        rules.sort_by_key(|&rule| {
            (self.programme.rules[rule].place != Place::Entrance, self.programme.rules[rule].recipe.is_narrow)
        });
        while let Some(index) = draft.pieces.iter().position(|piece| piece.fixed.is_none()) {
            let cell = draft.pieces.remove(index).cell;
            let fits = |&rule: &usize| cell.polygon().holds_circle(self.programme.rules[rule].least_width.min(1.72));
            let rule = rules.get(draft.spaces.len()).or(rules.first()).copied().filter(fits).unwrap_or(CORRIDOR);
            draft.add_way(Space::new(cell, rule, Access::Way));
        }
        if self.level == 0 {
            let door = [Side::Street, Side::Open].into_iter().find_map(|side| {
                draft
                    .spaces
                    .iter()
                    .position(|it| draft.has_outer_door(&it.cell, side) || it.cell.has(side, draft.passing.door_span))
            })?;
            draft.spaces[door].has_main_door = true;
        }
        self.fill(&mut draft, &brief, None, counts, STORE).then_some(())?;
        self.finish(draft, Vec::new(), STORE)
    }
}
