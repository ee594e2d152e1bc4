//! Gives each space the purpose that suits its size, light and place.

use super::{
    access::{Access, Step},
    cell::{Side, WINDOW_SPAN},
    draft::{Draft, Space, Use},
    merit::cheapest,
    programme::{ANTEROOM, Brief, CLOSET, CORRIDOR, GATEWAY, MOST_GROWTH, Programme, TERRACE, TOWER_ROOM, WORKROOM},
};
use crate::{
    geometry::ring,
    plan::kinds::{Daylight, Place, Privacy, RoomRule},
};

/// The cost of a purpose that a space cannot have.
const UNFIT: f64 = 100.0;
/// Metres: the circle that a room holds, and one with a bed or a table in it.
pub const NARROWEST_ROOM: f64 = 1.75;
const COMFORTABLE: f64 = 2.25;
/// Square metres that hold a hearth, what goes with it, and a way through.
const HEARTH_AND_WAY: f64 = 6.0;
/// A way is only fit for a corridor past this squared perimeter over area, and under this mean width in metres.
const RIBBON: (f64, f64) = (27.0, 1.9);
/// Exchanging purposes pair by pair is worth its time up to this many spaces.
const MOST_TO_SWAP: usize = 14;

struct Traits {
    area: f64,
    proportion: f64,
    /// The share of the box round it that is not floor.
    raggedness: f64,
    is_wide: bool,
    is_comfortable: bool,
    is_ribbon: bool,
    is_lit: bool,
    on_street: bool,
    in_bay: bool,
    is_passed: bool,
    depth: usize,
}

pub struct Assignment<'a> {
    programme: &'a Programme<'a>,
    access: &'a Access,
    spaces: &'a [Space],
    traits: Vec<Traits>,
    pub rules: Vec<Option<usize>>,
}

impl<'a> Assignment<'a> {
    pub fn new(programme: &'a Programme, draft: &'a Draft, access: &'a Access, steps: &[Step]) -> Self {
        let traits = |(index, space): (usize, &Space)| {
            let (cell, floor) = (&space.cell, &access.floors[index]);
            let (area, round) = (floor.area(), ring::perimeter(&floor.outer));
            let is_ribbon = space.is_way && round * round > RIBBON.0 * area && 2.0 * area < RIBBON.1 * round;
            let is_open =
                matches!(space.used_as, Use::Tower | Use::Room(_)) || (space.used_as == Use::Undecided && !is_ribbon);
            let (length, width) = cell.size(cell.axes()[0]);
            let is_comfortable = is_open && floor.holds_circle(COMFORTABLE);
            let for_stairs: f64 = space.wells.iter().map(|_| 6.0).sum();
            Traits {
                area: (area - for_stairs).max(1.0),
                proportion: length / width,
                raggedness: if space.used_as == Use::Tower { 0.0 } else { 1.0 - area / (length * width) },
                is_wide: is_comfortable || (is_open && floor.holds_circle(NARROWEST_ROOM)),
                is_comfortable,
                is_ribbon,
                is_lit: cell.light() > 0.0,
                on_street: cell.has(Side::Street, WINDOW_SPAN),
                in_bay: cell.has(Side::Bay, 0.5),
                is_passed: space.is_way || space.has_main_door || steps.iter().any(|step| step.from == Some(index)),
                depth: steps[index].depth,
            }
        };
        let traits: Vec<Traits> = draft.spaces.iter().enumerate().map(traits).collect();
        let fixed = |(space, traits): (&Space, &Traits)| match space.used_as {
            Use::Undecided | Use::Tower => None,
            Use::Corridor => Some(CORRIDOR),
            Use::Gateway => Some(GATEWAY),
            Use::Terrace => Some(TERRACE),
            Use::Room(rule) => Some(rule).filter(|_| traits.is_wide),
        };
        Self {
            programme,
            access,
            spaces: &draft.spaces,
            rules: draft.spaces.iter().zip(&traits).map(fixed).collect(),
            traits,
        }
    }

    /// Assigns a group of spaces. Returns their cost, and how many essential rooms found no place.
    pub fn fill(&mut self, group: &[usize], brief: &Brief) -> (f64, usize) {
        let group: Vec<usize> = group.iter().copied().filter(|&space| self.rules[space].is_none()).collect();
        let mut missing = 0;
        for want in &brief.wants {
            let free = group.iter().filter(|&&space| self.rules[space].is_none());
            match cheapest(free.map(|&space| (self.cost(space, want.rule), space))) {
                Some((cost, space)) if cost < if want.essential { UNFIT } else { 2.5 } => {
                    self.rules[space] = Some(want.rule)
                }
                _ => missing += usize::from(want.essential && !self.displace(&group, want.rule)),
            }
        }
        for &space in &group {
            if self.rules[space].is_none() {
                self.rules[space] = Some(self.filler(space, brief));
            }
        }
        if group.len() <= MOST_TO_SWAP {
            while self.swap_for_the_better(&group) {}
        }
        (self.total(&group), missing)
    }

    /// Makes room for a rule by moving another to a free space.
    fn displace(&mut self, group: &[usize], rule: usize) -> bool {
        let pairs = group.iter().flat_map(|&taken| group.iter().map(move |&free| (taken, free)));
        let moves = pairs.filter(|&(_, free)| self.rules[free].is_none()).filter_map(|(taken, free)| {
            Some((self.fit(taken, rule) + self.fit(free, self.rules[taken]?), (taken, free)))
        });
        let Some((_, (taken, free))) = cheapest(moves).filter(|(cost, _)| *cost < UNFIT) else { return false };
        self.rules[free] = self.rules[taken].replace(rule);
        true
    }

    fn filler(&self, space: usize, brief: &Brief) -> usize {
        let unplaced = brief.wants.iter().map(|want| want.rule).filter(|&rule| !self.rules.contains(&Some(rule)));
        let flat = self.spaces[space].flat;
        let so_far = |rule: usize| {
            self.rules
                .iter()
                .zip(self.spaces)
                .filter(|(other, space)| **other == Some(rule) && space.flat == flat)
                .count()
        };
        let wear =
            |rule: usize| (0.3 * (1 + so_far(rule)) as f64 / self.programme.weight_as_filler(rule).max(0.3)).min(2.0);
        let repeated = brief.fillers.iter().map(|&rule| (rule, wear(rule)));
        let tower = (self.spaces[space].used_as == Use::Tower).then_some((TOWER_ROOM, 0.0));
        let common = [CLOSET, CORRIDOR, ANTEROOM, WORKROOM].map(|rule| (rule, 0.0));
        let choices = unplaced.map(|rule| (rule, 0.0)).chain(repeated).chain(tower).chain(common);
        cheapest(choices.map(|(rule, extra)| (self.cost(space, rule) + extra, rule))).expect("there are common rooms").1
    }

    fn swap_for_the_better(&mut self, group: &[usize]) -> bool {
        let (mut best, mut improved) = (self.total(group), false);
        for (position, &a) in group.iter().enumerate() {
            for &b in &group[position + 1..] {
                let (Some(first), Some(second)) = (self.rules[a], self.rules[b]) else { continue };
                if first == second
                    || self.fit(a, second) + self.fit(b, first) > self.fit(a, first) + self.fit(b, second) + 3.0
                {
                    continue;
                }
                self.rules.swap(a, b);
                match self.total(group) {
                    total if total < best - 1e-6 => (best, improved) = (total, true),
                    _ => self.rules.swap(a, b),
                }
            }
        }
        improved
    }

    fn total(&self, group: &[usize]) -> f64 {
        group.iter().filter_map(|&space| Some(self.cost(space, self.rules[space]?))).sum()
    }

    fn cost(&self, space: usize, rule: usize) -> f64 {
        let wanted = &self.programme.adjoins[rule];
        let neighbours = self.access.links[space].iter().filter_map(|link| self.rules[link.to]);
        let rank = neighbours.filter_map(|other| wanted.iter().position(|&rule| rule == other)).min();
        let apart = match rank {
            Some(rank) => 0.3 * rank as f64,
            None if wanted.iter().any(|rule| self.rules.contains(&Some(*rule))) => 1.6,
            None => 0.0,
        };
        self.fit(space, rule) + apart
    }

    /// What a purpose costs in a space, whatever its neighbours are.
    fn fit(&self, space: usize, index: usize) -> f64 {
        let (traits, rule) = (&self.traits[space], self.programme.rules[index]);
        let is_private = rule.privacy == Privacy::Private;
        let needs_light = rule.daylight == Daylight::Required;
        let too_narrow =
            !is_narrow(rule) && if needs_light { !traits.is_comfortable || traits.area < 6.0 } else { !traits.is_wide };
        let least = if rule.heated && traits.is_passed { HEARTH_AND_WAY } else { 0.0 };
        let too_small = !is_narrow(rule) && traits.area < (0.45 * rule.area.min).clamp(least, 9.0);
        let misplaced = index == TOWER_ROOM && self.spaces[space].used_as != Use::Tower;
        if (is_private && traits.is_passed) || (needs_light && !traits.is_lit) || too_narrow || too_small || misplaced {
            return UNFIT;
        }
        if index == TOWER_ROOM {
            return 0.0;
        }
        if index == CORRIDOR && traits.is_ribbon {
            return 1.5;
        }
        let ratio = (rule.area.min / traits.area).max(traits.area / (rule.area.max * MOST_GROWTH)).max(1.0);
        let light = match rule.daylight {
            Daylight::Preferred if !traits.is_lit => 2.0,
            Daylight::None | Daylight::Never if traits.in_bay => 3.0,
            Daylight::Never if traits.is_lit => 0.5,
            Daylight::None if traits.on_street => 0.5,
            _ => 0.0,
        };
        let place = match rule.place {
            Place::Street | Place::Entrance if !traits.on_street => 1.2,
            Place::Rear if traits.on_street => 0.8,
            _ => 0.0,
        };
        let depth = match rule.privacy {
            Privacy::Public => 0.6 * traits.depth as f64,
            Privacy::Private if traits.depth == 0 => 0.1,
            _ => 0.0,
        };
        let last_resort = match index {
            CORRIDOR if !traits.is_passed => 20.0,
            CORRIDOR | CLOSET => 0.9,
            ANTEROOM if self.spaces[space].flat.is_some() => 1.6,
            ANTEROOM => 4.0,
            WORKROOM if traits.is_lit => 8.0,
            WORKROOM => 1.5,
            _ if self.spaces[space].used_as == Use::Tower => 1.5,
            _ => 0.0,
        };
        let size = 5.0 * (1.0 - 1.0 / ratio) * ratio.sqrt();
        let ragged = if index == CORRIDOR { 0.0 } else { 7.0 * (traits.raggedness - 0.15).max(0.0) };
        size.min(30.0)
            + ragged
            + 0.9 * (traits.proportion - rule.proportion).clamp(0.0, 5.0)
            + light
            + place
            + depth
            + last_resort
    }
}

/// The purposes that make do with the width of a door.
pub fn is_narrow(rule: &RoomRule) -> bool {
    ["corridor", "store", "vault", "terrace"].contains(&rule.purpose.as_str())
}
