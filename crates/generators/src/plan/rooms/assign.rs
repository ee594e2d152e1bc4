//! Gives each space the purpose that suits its size, light and place.

use std::cell::OnceCell;

use super::{
    access::{Access, Step},
    draft::{Draft, Space, Use},
    merit::cheapest,
    programme::{ANTEROOM, Brief, CLOSET, CORRIDOR, GATEWAY, Programme, TERRACE, TOWER_ROOM, WORKROOM},
    traits::{Traits, UNFIT},
};

/// Exchanging purposes pair by pair is worth its time up to this many spaces.
const MOST_TO_SWAP: usize = 14;

pub struct Assignment<'a> {
    programme: &'a Programme<'a>,
    access: &'a Access,
    spaces: &'a [Space],
    traits: Vec<Traits>,
    /// By space, then by rule. Most are asked for many times.
    misfits: Vec<OnceCell<f64>>,
    pub rules: Vec<Option<usize>>,
}

impl<'a> Assignment<'a> {
    pub fn new(programme: &'a Programme, draft: &'a Draft, access: &'a Access, steps: &[Step]) -> Self {
        let traits = |(index, space)| Traits::of(index, space, access, steps);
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
            misfits: vec![OnceCell::new(); traits.len() * programme.rules.len()],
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

    fn fit(&self, space: usize, rule: usize) -> f64 {
        let rules = &self.programme.rules;
        *self.misfits[space * rules.len() + rule].get_or_init(|| self.traits[space].misfit(rules[rule], rule))
    }
}
