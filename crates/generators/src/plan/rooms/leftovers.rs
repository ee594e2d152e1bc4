//! Finds a use for the floor that the listed rooms have left: more of those that repeat, or a larger neighbour.

use super::{
    brief::Brief,
    cell::Cell,
    contact::{are_near, doorway, merged},
    draft::{Access, Breach, Draft, Space},
    judging::Seeker,
    placing::Outlook,
    programme::{CORRIDOR, FLAT_HALL, TERRACE},
    prospects::CLOSET_AREA,
    solver::Solver,
    survey::Survey,
    weights::{Score, cheapest, floor, room},
};
use crate::{order::SortByNumber, plan::kinds::Place};

/// How many rules are tried for one piece.
const FILLERS_TRIED: usize = 4;
/// A neighbour takes a closet in, without a look at other uses, if that costs less than this.
const EASY_MERGE: f64 = 1.0;
/// Square metres that can be left as solid wall without being missed.
const SOLID: f64 = 3.0;
/// Metres across a piece that is too wide to be taken for wall.
const THICKEST_WALL: f64 = 1.3;
/// How much of a room too many a point of priority makes up for, and how many a closet counts as from the start.
const PRIORITY_WORTH: f64 = 0.1;
const CLOSET_WEAR: f64 = 10.0;
/// How many steps more closed a room may be, and still be the way into a wing that would rather open onto it.
const FRIEND_WORTH: f64 = 2.5;

impl Solver<'_> {
    /// Empties the pieces of a flat, or those of none. `counts` are those of the floors below, and `store` is the rule
    /// of last resort. False if some floor cannot be reached at all.
    pub fn fill(
        &mut self,
        draft: &mut Draft,
        brief: &Brief,
        flat: Option<usize>,
        counts: &[usize],
        store: usize,
    ) -> bool {
        loop {
            // Those with the freest way in go first, since they may open up the others.
            let rank = |index: usize| {
                let piece = &draft.pieces[index];
                let own =
                    piece.doorways.iter().map(|&(space, _)| &draft.spaces[space]).filter(|space| space.flat == flat);
                let access = own.map(|space| space.access).min().map_or(9, |access| access as usize);
                let stage = usize::from(piece.area < CLOSET_AREA) + 2 * usize::from(piece.fixed.is_some());
                1e4 * (if access > Access::Service as usize { 4 + access } else { stage }) as f64 - piece.area
            };
            let own = (0..draft.pieces.len()).filter(|&index| draft.pieces[index].flat == flat);
            let Some((_, index)) = cheapest(own.map(|index| (rank(index), index))) else { return true };
            let (area, fixed) = (draft.pieces[index].area, draft.pieces[index].fixed);
            let is_used = match fixed {
                Some(rule) => self.use_whole(draft, index, rule, Access::Shut),
                None => {
                    (area < CLOSET_AREA && self.merge(draft, index, EASY_MERGE))
                        || self.place_filler(draft, brief, index, counts)
                        || self.merge(draft, index, floor::CLOSET + 2.0 * floor::DARK * area)
                        || self.place_store(draft, index, store)
                        || self.use_whole(draft, index, store, Access::Service)
                        || self.merge(draft, index, f64::INFINITY)
                        || self.use_whole(draft, index, store, Access::Shut)
                }
            };
            if !is_used {
                let piece = draft.pieces.remove(index);
                if fixed.is_some() || (area > SOLID && piece.cell.polygon().holds_circle(THICKEST_WALL)) {
                    return false;
                }
            }
        }
    }

    fn place_filler(&mut self, draft: &mut Draft, brief: &Brief, index: usize, counts: &[usize]) -> bool {
        let (piece, rules) = (&draft.pieces[index], &self.programme.rules);
        let (area, flat, is_lit) = (piece.area, piece.flat, piece.cell.light() > 0.0);
        let count = |rule: usize| draft.count(rule, flat) + if flat.is_none() { counts[rule] } else { 0 };
        let suits = |&rule: &usize| {
            let data = &rules[rule];
            // A room that must adjoin another makes no sense on a floor without that one.
            let has_company = data.ties.is_empty() || data.ties.iter().any(|&tie| draft.count(tie, flat) > 0);
            let is_closet_in_a_room = data.recipe.is_narrow && area > data.most_area && draft.count(rule, flat) > 0;
            data.allows_more(count(rule))
                && area >= data.least_area
                && (is_lit || !data.wants_light())
                && has_company
                && !is_closet_in_a_room
        };
        let mut fillers: Vec<usize> = brief.fillers.iter().copied().filter(suits).collect();
        // A room with a window goes before a store, and one that is not there yet before another of the same.
        fillers.sort_by_number(|&rule| {
            let wear = count(rule) as f64 / (rules[rule].count.middle() + 0.5);
            wear - PRIORITY_WORTH * rules[rule].priority + CLOSET_WEAR * f64::from(rules[rule].recipe.is_narrow)
        });
        let needs = self.programme.needs(&[], &brief.fillers);
        fillers.into_iter().take(FILLERS_TRIED).any(|rule| {
            let data = &self.programme.rules[rule];
            let seeker = Seeker::new(self.programme, draft, rule, area.clamp(data.area.min, data.area.max), flat);
            self.place(
                draft,
                &seeker,
                Some(index),
                &needs,
                Outlook { wants: &[], has_fillers: true },
                room::BREACH / 2.0,
            )
        })
    }

    /// Parts a piece that is too large for one store.
    fn place_store(&mut self, draft: &mut Draft, index: usize, store: usize) -> bool {
        let (rule, piece) = (&self.programme.rules[store], &draft.pieces[index]);
        let seeker = Seeker::new(self.programme, draft, store, rule.area.max, piece.flat);
        let (needs, outlook) = (self.programme.needs(&[], &[store]), Outlook { wants: &[], has_fillers: true });
        piece.area > rule.most_area && self.place(draft, &seeker, Some(index), &needs, outlook, f64::INFINITY)
    }

    /// Makes a whole piece one room, entered from its freest neighbour if that is no more closed than `worst`.
    fn use_whole(&mut self, draft: &mut Draft, index: usize, rule: usize, worst: Access) -> bool {
        let (piece, data) = (&draft.pieces[index], &self.programme.rules[rule]);
        let floor = piece.cell.polygon();
        let doors = piece.doorways.iter().filter_map(|&(space, contact)| {
            let from = &draft.spaces[space];
            // A common stair serves a cupboard of its own as well as a flat would, but never its terrace.
            let is_foreign = from.flat != piece.flat && (from.flat.is_none() || worst < Access::Shut);
            let fits = || doorway(contact, &floor, Some(&from.cell.polygon()), &draft.passing, None, &[0.5]).is_some();
            let cost = from.access as usize as f64 + 0.5 * f64::from(is_foreign) + 0.1 * from.depth as f64;
            let cost = cost - FRIEND_WORTH * f64::from(data.place == Place::Wing && data.friends.contains(&from.rule));
            (from.access <= worst && from.is_reached && from.rule != TERRACE && fits()).then_some((cost, space))
        });
        let Some((_, entry)) = cheapest(doors).filter(|_| floor.holds_circle(data.least_width - 0.02)) else {
            return false;
        };
        let from = &draft.spaces[entry];
        let most_closed = if data.place == Place::Wing { Access::Private } else { Access::Shut };
        let is_friend = data.place == Place::Wing && data.friends.contains(&from.rule);
        let is_trespass = rule != TERRACE && from.access >= most_closed && !is_friend;
        let (length, width) = piece.cell.size(piece.axes[0]);
        let ragged = floor::RAGGED * (length * width - piece.area);
        let cost = if piece.fixed.is_some() { 0.0 } else { floor::CLOSET + floor::DARK * piece.area + ragged };
        let access = if rule == TERRACE { Access::Shut } else { from.access.max(Access::Service) };
        let (flat, depth, breach) = (from.flat, from.depth + 1, is_trespass.then_some(Breach::Trespass));
        let cell = draft.pieces.remove(index).cell;
        draft.add_space(Space { entry: Some(entry), flat, depth, breach, cost, ..Space::new(cell, rule, access) });
        self.note(&data.name, draft, Score { rest: cost, ..Score::default() });
        true
    }

    /// Gives a piece to the neighbour that it suits best, if that costs less than `limit`.
    fn merge(&mut self, draft: &mut Draft, index: usize, limit: f64) -> bool {
        let piece = &draft.pieces[index];
        let near =
            draft.spaces.iter().enumerate().filter(|(_, space)| !space.is_void && are_near(space.bounds, piece.bounds));
        let options = near.filter_map(|(other, space)| {
            let cell = merged(&piece.cell, &space.cell, draft.passing.only_partition(&piece.cell, &space.cell)?)?;
            let cost = self.cost_of_growth(draft, space, &cell, piece.area, limit.is_infinite())?;
            Some((cost, (other, cell)))
        });
        let Some((cost, (other, cell))) = cheapest(options).filter(|(cost, _)| *cost < limit) else { return false };
        draft.pieces.remove(index);
        draft.reshape(other, cell);
        draft.spaces[other].cost += cost.max(0.0);
        self.note("Join a leftover", draft, Score { shape: cost, ..Score::default() });
        true
    }

    /// None if a space cannot take this shape.
    fn cost_of_growth(&self, draft: &Draft, space: &Space, cell: &Cell, gain: f64, is_desperate: bool) -> Option<f64> {
        if matches!(space.rule, CORRIDOR | FLAT_HALL) {
            return Some(floor::CLOSET + 2.0 * floor::CORRIDOR * gain).filter(|_| is_desperate || gain < CLOSET_AREA);
        }
        let rule = &self.programme.rules[space.rule];
        let area = space.cell.area().clamp(rule.area.min, rule.area.max.max(space.cell.area()));
        let mut seeker = Seeker::new(self.programme, draft, space.rule, area + gain / 2.0, space.flat);
        seeker.is_desperate = is_desperate && (rule.recipe.is_narrow || !rule.wants_light());
        let cost = |cell: &Cell| {
            let survey = Survey::new(cell, cell.axes()[0]);
            seeker.judge_floor(&survey.measure(survey.all())).map(|verdict| verdict.score.size + verdict.score.shape)
        };
        let is_own_kind = space.rule >= self.programme.own.start
            || rule.recipe.is_narrow && rule.daylight != crate::plan::kinds::Daylight::Never;
        Some(cost(cell).filter(|_| is_own_kind && !cell.is_pointed())? - cost(&space.cell).unwrap_or(0.0))
    }
}
