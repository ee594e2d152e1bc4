//! Shares the runs of a floor among its units.

use super::{
    runs::Run,
    tiles::SEAM,
    units::{Brief, DOORWAY, Unit},
};
use crate::{
    options::Range,
    plan::{
        kinds::Place,
        rooms::{cell::Side, weights::cheapest},
    },
    random::Random,
};

/// What counts against a run for a room, in metres of spare run: the wrong side of the building, daylight that the room
/// would waste, and a run that it would leave with a scrap.
const WRONG_SIDE: f64 = 60.0;
const WASTED_LIGHT: f64 = 40.0;
const LEAVES_SCRAP: f64 = 15.0;
/// How many times its best width a unit may be stretched, before a store takes the rest.
const MOST_STRETCH: f64 = 1.7;

pub struct Filling<'a, 'b> {
    pub brief: &'b Brief<'a>,
    pub girth: f64,
    pub random: Random,
}

/// A unit, and the metres that it takes of its run.
pub type Placed<'a, 'b> = (&'b Unit<'a>, f64);

impl<'a, 'b> Filling<'a, 'b> {
    fn width(&self, unit: &Unit, run: &Run) -> Range {
        unit.width(run.depth_between(run.from, run.to), self.girth)
    }

    /// For each run, the counted units that it gets. And those that are required, but found no place.
    pub fn share_out(&mut self, runs: &[Run]) -> (Vec<Vec<&'b Unit<'a>>>, Vec<&'b Unit<'a>>) {
        let mut shares = vec![Vec::new(); runs.len()];
        let mut spare: Vec<f64> = runs.iter().map(Run::length).collect();
        let mut missing = Vec::new();
        let counts: Vec<usize> = self.brief.counted.iter().map(|(_, count)| self.random.count(*count)).collect();
        for is_required in [true, false] {
            for ((unit, range), &count) in self.brief.counted.iter().zip(&counts) {
                let required = range.min.round() as usize;
                for _ in 0..if is_required { required } else { count.saturating_sub(required) } {
                    let costs = (0..runs.len())
                        .filter_map(|at| Some((self.cost(unit, &runs[at], spare[at], is_required)?, at)));
                    match cheapest(costs) {
                        Some((_, at)) => {
                            spare[at] -= self.width(unit, &runs[at]).max;
                            shares[at].push(unit);
                        }
                        None => missing.extend(is_required.then_some(unit)),
                    }
                }
            }
        }
        (shares, missing)
    }

    /// None if the unit cannot stand in what is spare of the run.
    fn cost(&self, unit: &Unit, run: &Run, spare: f64, is_required: bool) -> Option<f64> {
        let width = self.width(unit, run);
        if spare < width.min || (unit.wants_light() && run.outlook.is_none()) {
            return None;
        }
        let shortest = self.brief.shortest_run(run.depth_between(run.from, run.to), self.girth);
        let at_corners: f64 = run.overhangs().into_iter().filter(|&it| it > SEAM).map(|it| it + DOORWAY).sum();
        let is_lit = run.outlook.is_some();
        // A run that is too short for anything else is the best place of all.
        let is_scrap = run.length() < shortest;
        let leaves_scrap = is_lit && !is_scrap && spare - width.max < shortest.max(at_corners);
        if leaves_scrap && !is_required {
            return None;
        }
        let faults = [
            (!suits(unit, run), WRONG_SIDE),
            (is_lit && !unit.wants_light() && !is_scrap, WASTED_LIGHT),
            (leaves_scrap, LEAVES_SCRAP),
            (!is_scrap, WASTED_LIGHT),
        ];
        Some(
            faults.into_iter().filter(|fault| fault.0).map(|fault| fault.1).sum::<f64>()
                - spare.min(WASTED_LIGHT) / 2.0,
        )
    }

    /// The units of a run in their order: the `counted` ones in its middle, and as many others as fit.
    pub fn fill(&mut self, run: &Run, counted: &[&'b Unit<'a>]) -> Vec<Placed<'a, 'b>> {
        let brief = self.brief;
        let may_stand = |unit: &&Unit| run.outlook.is_some() || !unit.wants_light();
        let possible: Vec<&Unit> = brief.fillers.iter().filter(may_stand).collect();
        let suited: Vec<&Unit> = possible.iter().copied().filter(|unit| suits(unit, run)).collect();
        let has_use_for_light = suited.iter().any(|unit| unit.wants_light());
        let suited: Vec<&Unit> = suited.into_iter().filter(|unit| unit.wants_light() == has_use_for_light).collect();
        let needs_street = |unit: &&Unit| unit.columns[0].street_door;
        let choices =
            if suited.is_empty() { possible.into_iter().filter(|it| !needs_street(it)).collect() } else { suited };
        let fallbacks = brief.smallest.iter().chain(brief.counted.iter().map(|(unit, _)| unit));
        let is_spare_room = |unit: &&Unit| {
            unit.is_dwelling || (unit.wants_light() && unit.columns[0].count.max > unit.columns[0].count.min)
        };
        let fallbacks = fallbacks.filter(may_stand).filter(is_spare_room).filter(|it| !needs_street(it));

        let taken: f64 = counted.iter().map(|unit| self.width(unit, run).max).sum();
        let is_full = taken * MOST_STRETCH > run.length();
        let mut options = [choices].into_iter().chain(fallbacks.chain([&brief.store]).map(|unit| vec![unit]));
        let found = options.find_map(|choices| {
            let placed = self.with_fillers(run, counted, &choices)?;
            (placed.len() > counted.len() || is_full).then_some(placed)
        });
        found.unwrap_or_else(|| match counted {
            [] => vec![(&brief.store, run.length())],
            _ => counted.iter().map(|&unit| (unit, self.width(unit, run).max * run.length() / taken)).collect(),
        })
    }

    fn with_fillers(
        &mut self,
        run: &Run,
        counted: &[&'b Unit<'a>],
        choices: &[&'b Unit<'a>],
    ) -> Option<Vec<Placed<'a, 'b>>> {
        let best = |filling: &Self, unit: &'b Unit<'a>| (unit, filling.width(unit, run).max);
        let fixed: Vec<Placed> = counted.iter().map(|unit| best(self, unit)).collect();
        let room = run.length() - fixed.iter().map(|it| it.1).sum::<f64>();
        let mut fillers: Vec<Placed> = Vec::new();
        let mut left = room;
        // Only the units that fill are wide enough for the corners of a tower.
        let fewest = run.overhangs().into_iter().filter(|&it| it > SEAM).count().max(1);
        while let Some(&unit) = self.random.pick(choices).filter(|_| room > 0.0) {
            let next = best(self, unit);
            if (left <= 0.0 || next.1 > 2.0 * left) && fillers.len() >= fewest {
                break;
            }
            left -= next.1;
            fillers.push(next);
        }
        loop {
            let asked: f64 = fillers.iter().map(|it| it.1).sum();
            let stretched = fillers.iter().map(|&(unit, width)| (unit, width * room / asked));
            let mut placed: Vec<Placed> = stretched.collect();
            let middle = placed.len().div_ceil(2);
            placed.splice(middle..middle, fixed.iter().copied());
            if let Some(settled) = self.settled(run, placed, choices) {
                return Some(settled);
            }
            fillers.pop()?;
        }
    }

    /// With the whole run taken, its ends wide enough to reach the corridor, and each flat of the size that suits its
    /// width. None if some unit is then too narrow.
    fn settled(
        &self,
        run: &Run,
        mut placed: Vec<Placed<'a, 'b>>,
        choices: &[&'b Unit<'a>],
    ) -> Option<Vec<Placed<'a, 'b>>> {
        let last = placed.len().checked_sub(1)?;
        let scale = run.length() / placed.iter().map(|it| it.1).sum::<f64>();
        placed.iter_mut().for_each(|it| it.1 *= scale);
        let overhangs = [0, last].into_iter().zip(run.overhangs());
        let needed = |placed: &[Placed], (end, overhang): (usize, f64)| {
            if overhang > SEAM && last > 0 { overhang + placed[end].0.contact(self.girth) } else { 0.0 }
        };
        let mut least = vec![0.0; placed.len()];
        overhangs.for_each(|each| least[each.0] = needed(&placed, each));
        for (floor, (unit, _)) in least.iter_mut().zip(&placed) {
            let sizes = choices.iter().filter(|other| unit.is_dwelling && other.is_dwelling).chain([unit]);
            *floor = floor.max(sizes.map(|it| self.width(it, run).min).fold(f64::MAX, f64::min));
        }
        let lacking: f64 = placed.iter().zip(&least).map(|(it, least)| (least - it.1).max(0.0)).sum();
        let to_spare: f64 = placed.iter().zip(&least).map(|(it, least)| (it.1 - least).max(0.0)).sum();
        if lacking > to_spare {
            return None;
        }
        for ((unit, width), least) in placed.iter_mut().zip(least) {
            *width = least + (*width - least).max(0.0) * (1.0 - lacking / to_spare.max(SEAM));
            let sizes = choices.iter().filter(|other| unit.is_dwelling && other.is_dwelling);
            let fitting = sizes.map(|&it| (self.width(it, run), it)).filter(|(own, _)| own.min <= *width + SEAM);
            *unit = cheapest(fitting.map(|(own, it)| ((own.max - *width).abs(), it))).map_or(*unit, |best| best.1);
        }
        Some(placed)
    }
}

fn suits(unit: &Unit, run: &Run) -> bool {
    match unit.columns[0].place {
        Place::Street => run.outlook == Some(Side::Street),
        Place::Rear => run.outlook != Some(Side::Street),
        _ => true,
    }
}
