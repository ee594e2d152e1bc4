//! How well some floor suits a rule: its size, its shape, its light, and the door by which it would be entered.

use super::{
    draft::{Access, Breach, Draft},
    programme::{FLAT, Programme, Rule},
    prospects::Approach,
    survey::{Measure, stretch_in},
    weights::{Score, cheapest, entry, room},
};
use crate::{
    geometry::Aabb,
    order::Limited,
    plan::kinds::{Daylight, Place, Privacy},
};

/// Metres of window wall that a flat needs, for a kitchen and a bedroom side by side.
const FLAT_LIGHT: f64 = 4.6;
/// Metres of street wall that an entrance room needs beside its door, if it has no other wall for a window.
const WINDOW_BESIDE_DOOR: f64 = 1.2;
/// Metres of street wall from which a room is on the street, and from which it is so although it has a back wall too.
const ON_STREET: f64 = 1.0;
const MAINLY_ON_STREET: f64 = 2.5;
/// The least share of the box round a room that is its floor.
const LEAST_FILL: f64 = 0.55;
/// How far a required room may go past its limits of area, when it has no other place.
const STRAIN: f64 = 1.5;
/// The share of the size that it aims at which a room may have, even if that is under its least.
const LEAST_OF_AIM: f64 = 0.8;

/// A room that is looking for its place.
pub struct Seeker<'a> {
    pub programme: &'a Programme<'a>,
    pub rule: usize,
    pub area: f64,
    pub flat: Option<usize>,
    /// Whether it is entered from the street, and not from a space.
    pub is_entrance: bool,
    /// Whether it may break a required rule rather than be left out.
    pub is_desperate: bool,
    /// The spaces of which it must adjoin one, best first, and those that it would rather adjoin.
    pub ties: Vec<usize>,
    pub friends: Vec<usize>,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Verdict {
    pub score: Score,
    pub entry: Option<usize>,
    pub tie: Option<usize>,
    pub breach: Option<Breach>,
}

impl<'a> Seeker<'a> {
    pub fn new(programme: &'a Programme, draft: &Draft, rule: usize, area: f64, flat: Option<usize>) -> Self {
        let fellows = || draft.spaces.iter().enumerate().filter(|(_, space)| space.flat == flat && !space.is_void);
        let spaces_of = |rules: &[usize]| -> Vec<usize> {
            rules
                .iter()
                .flat_map(|&rule| fellows().filter(move |(_, space)| space.rule == rule))
                .map(|it| it.0)
                .collect()
        };
        let mut ties = spaces_of(&programme.rules[rule].ties);
        if ties.is_empty() && draft.count(rule, flat) == 0 {
            // A room that was placed first, and must adjoin this one, is waiting for it.
            let waiting =
                fellows().filter(|(_, space)| space.tie.is_none() && programme.rules[space.rule].ties.contains(&rule));
            ties.extend(waiting.map(|(index, _)| index));
        }
        let friends = spaces_of(&programme.rules[rule].friends);
        Self { programme, rule, area, flat, is_entrance: false, is_desperate: false, ties, friends }
    }

    pub fn data(&self) -> &'a Rule<'a> {
        &self.programme.rules[self.rule]
    }

    /// What may lie beyond it, if it is entered from a space with this access.
    pub fn access(&self, entered_from: Access) -> Access {
        let rule = self.data();
        match () {
            () if self.is_entrance => Access::Way,
            () if rule.recipe.is_let || self.rule == FLAT => Access::Shut,
            () if rule.is_private() => Access::Private,
            () if rule.recipe.is_work => Access::Service,
            () => entered_from.clamp(Access::Shared, Access::Private),
        }
    }

    /// Whether a door from this space could be the one that it needs.
    pub fn can_use(&self, draft: &Draft, space: usize) -> bool {
        if self.ties.is_empty() || self.is_desperate {
            self.entry_cost(draft, space).is_some()
        } else {
            self.ties.contains(&space)
        }
    }

    /// Judges the floor alone. None if it cannot be this room.
    pub fn judge_floor(&self, floor: &Measure) -> Option<Verdict> {
        let (rule, area) = (self.data(), floor.area);
        let strain = if self.is_desperate { STRAIN } else { 1.0 };
        let proportion = floor.length / floor.width;
        let is_in_limits = (rule.least_area.at_most(LEAST_OF_AIM * self.area) / strain..=rule.most_area * strain)
            .contains(&area)
            && floor.width >= rule.least_width
            && proportion <= rule.most_proportion * strain
            && area >= LEAST_FILL * floor.length * floor.width;
        if !is_in_limits {
            return None;
        }
        let door = rule.door_width.at_least(self.programme.clearance + 0.5) + 0.2;
        let is_lit = match () {
            () if self.rule == FLAT => floor.light >= FLAT_LIGHT,
            () if self.is_entrance => floor.light >= door + WINDOW_BESIDE_DOOR,
            () => floor.light > 0.0,
        };
        let is_dark = rule.wants_light() && !is_lit;
        let may_be_dark = self.is_desperate && rule.daylight != Daylight::Required;
        if (is_dark && !may_be_dark) || (self.is_entrance && floor.street < self.programme.clearance + 0.5) {
            return None;
        }
        let misfit = libm::log(area / self.area);
        let is_misplaced = match rule.place {
            Place::Street => floor.street < ON_STREET,
            Place::Rear => floor.street >= ON_STREET && (!floor.has_back || floor.street > MAINLY_ON_STREET),
            Place::Entrance => floor.street < door + 2.0 * WINDOW_BESIDE_DOOR,
            Place::Any | Place::Axis | Place::Wing => false,
        } || floor.street < rule.vehicle_door;
        let wastes_front =
            (floor.has_bay && rule.recipe.is_work) || (floor.street >= ON_STREET && rule.recipe.is_narrow);
        let narrowness = if rule.recipe.is_narrow { 0.0 } else { (room::SNUG - floor.mean_width()).at_least(0.0) };
        let score = Score {
            size: room::WRONG_SIZE * self.area.at_least(area) * misfit * misfit
                + room::UNDERSIZED * (rule.area.min - area).at_least(0.0) / rule.area.min,
            shape: room::STRETCHED * area * (proportion - rule.proportion).at_least(0.0)
                + room::RAGGED * floor.ragged()
                + room::NARROW * narrowness
                + room::LIKE_A_PASSAGE * f64::from(proportion > rule.most_proportion),
            light: match (rule.wants_light(), is_dark) {
                (true, is_dark) => room::BREACH * f64::from(is_dark),
                (false, _) if rule.recipe.is_privy && floor.light == 0.0 => room::AIRLESS,
                (false, _) => room::LIGHT_TAKEN * floor.light,
            },
            place: room::MISPLACED * (f64::from(is_misplaced) + f64::from(wastes_front && !self.is_entrance)),
            ..Score::default()
        };
        Some(Verdict { score, breach: is_dark.then_some(Breach::Dark), ..Verdict::default() })
    }

    /// Adds the doors to a verdict, from the approaches in a box. None if it has no way in that it may use.
    pub fn judge_doors(
        &self,
        mut verdict: Verdict,
        draft: &Draft,
        approaches: &[Approach],
        area: Aabb,
    ) -> Option<Verdict> {
        if self.is_entrance {
            return Some(verdict);
        }
        let touched = approaches.iter().filter(|it| stretch_in(it.face, area, draft.passing.door_span).is_some());
        let touched = touched.filter_map(|approach| approach.space).filter(|&space| draft.spaces[space].is_reached);
        let rank = self.ties.iter().position(|tie| touched.clone().any(|space| space == *tie));
        verdict.tie = rank.map(|rank| self.ties[rank]);
        match rank {
            Some(_) => {
                verdict.score.neighbours +=
                    room::SECOND_BEST * f64::from(draft.spaces[verdict.tie?].rule != draft.spaces[self.ties[0]].rule)
            }
            None if self.ties.is_empty() => {}
            None if self.is_desperate => {
                verdict.score.neighbours += room::BREACH;
                verdict.breach = Some(Breach::Apart);
            }
            None => return None,
        }
        if !self.friends.is_empty() && !touched.clone().any(|space| self.friends.contains(&space)) {
            verdict.score.neighbours += room::NOT_NEAR;
        }
        // A private room has one door, so that must be the one to the room that it adjoins.
        let doors = touched.filter(|&space| !self.data().is_private() || verdict.tie.is_none_or(|tie| tie == space));
        let (cost, entry) = cheapest(doors.filter_map(|space| Some((self.entry_cost(draft, space)?, space))))?;
        if cost >= room::BREACH {
            verdict.breach = Some(Breach::Trespass);
        }
        (verdict.score.entry, verdict.entry) = (cost, Some(entry));
        Some(verdict)
    }

    /// None if it may not be entered from there.
    pub fn entry_cost(&self, draft: &Draft, space: usize) -> Option<f64> {
        let (rule, from) = (self.data(), &draft.spaces[space]);
        let belongs = self.ties.contains(&space) || self.friends.contains(&space);
        let before = self.programme.rules[from.rule].recipe;
        let cost = match from.access {
            _ if !from.is_reached || from.is_void => return None,
            Access::Way if rule.recipe.is_let && !before.is_narrow => entry::LET_OFF_A_ROOM,
            Access::Way => 0.0,
            _ if self.rule == FLAT => return None,
            _ if rule.recipe.is_let || (before.is_narrow && rule.wants_light()) => {
                return self.is_desperate.then_some(room::BREACH);
            }
            Access::Shared if belongs => 0.0,
            Access::Shared if rule.is_private() => entry::PRIVATE_THROUGH_A_ROOM,
            Access::Shared => entry::THROUGH_A_ROOM,
            Access::Service | Access::Private
                if belongs && (rule.recipe.is_work || self.ties.contains(&space) && rule.is_private()) =>
            {
                0.0
            }
            Access::Service if !rule.recipe.has_bed => entry::THROUGH_SERVICE,
            Access::Private if self.ties.contains(&space) => entry::THROUGH_SERVICE,
            _ if self.is_desperate => room::BREACH,
            _ => return None,
        };
        let is_by_food = rule.recipe.is_privy && before.has_food();
        let each = if rule.privacy == Privacy::Public { entry::PUBLIC_BEHIND_A_ROOM } else { entry::EACH_ROOM_PASSED };
        let passed = if belongs { 0.0 } else { each * from.depth as f64 };
        Some(cost + passed + entry::PRIVY_BY_FOOD * f64::from(is_by_food))
    }
}
