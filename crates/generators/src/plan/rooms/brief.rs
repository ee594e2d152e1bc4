//! Which rooms one floor or flat should have, given the floor that there is for them.

use std::ops::Range;

use super::{
    programme::{Programme, Rule},
    prospects::{Needs, USUAL_ROOM},
};
use crate::{
    order::SortByNumber,
    plan::kinds::{Place, RoomFloor},
    random::Random,
};

/// The share of an optional room's size that must be spare for it to be wanted.
const WORTH_TRYING: f64 = 0.7;
/// How much of its priority each further room of one rule loses.
const WEAR: f64 = 1.5;
/// Rooms that are private count for more than their area, since one that is cut off spoils a floor.
const PRIVACY_BIAS: f64 = 1.4;
const LEAST_PRIVACY: f64 = 0.2;
/// The most of a small ground floor that one room takes, and the most of its own limit that it aims at.
const MOST_OF_FLOOR: f64 = 0.55;
const MOST_OF_LIMIT: f64 = 0.85;
/// How much a room that may fill spare floor counts, beside one that is wanted.
const FILLER_SHARE: f64 = 0.3;
/// Square metres. However many closets a floor has, its typical room is no smaller.
const LEAST_TYPICAL: f64 = 10.5;

/// Which of a programme's rooms a piece of floor is for.
#[derive(Clone, Copy)]
pub enum Scope {
    /// One of the `floors` that the kind's own rooms take.
    Storey {
        level: usize,
        floors: usize,
    },
    Flat,
    Cellar,
    Attic,
}

#[derive(Clone, Copy, Debug)]
pub struct Want {
    pub rule: usize,
    pub size: f64,
    pub is_required: bool,
}

#[derive(Clone, Default)]
pub struct Brief {
    /// In the order in which they are placed.
    pub wants: Vec<Want>,
    /// The rules that belong on this floor, and so may fill what is left of it.
    pub fillers: Vec<usize>,
}

impl Programme<'_> {
    /// The storeys on which a rule's rooms belong, where the kind's own rooms take `floors` of them.
    fn storeys_of(&self, rule: &Rule, floors: usize) -> Range<usize> {
        let is_upstairs = |rule: &Rule| matches!(rule.floor, RoomFloor::Upper | RoomFloor::Any);
        match rule.floor {
            RoomFloor::Cellar | RoomFloor::Attic => 0..0,
            _ if rule.place == Place::Wing => 0..0,
            _ if matches!(rule.place, Place::Entrance | Place::Axis) && rule.floor != RoomFloor::Upper => 0..1,
            RoomFloor::Ground if self.rules[self.own.clone()].iter().any(is_upstairs) => 0..1,
            RoomFloor::Ground => 0..floors,
            RoomFloor::Upper if floors == 1 && self.kind.storeys.min <= 1.0 && rule.count.min == 0.0 => 0..0,
            RoomFloor::Upper | RoomFloor::Any => 1.min(floors - 1)..floors,
        }
    }

    /// How many floors, this one included, can still take a rule's rooms; 0 if this one cannot.
    fn floors_left(&self, rule: &Rule, scope: Scope) -> usize {
        match scope {
            Scope::Storey { level, floors } => {
                let storeys = self.storeys_of(rule, floors);
                if storeys.contains(&level) { storeys.end - level } else { 0 }
            }
            Scope::Flat => usize::from(!matches!(rule.floor, RoomFloor::Cellar | RoomFloor::Attic)),
            Scope::Cellar => usize::from(rule.floor == RoomFloor::Cellar),
            Scope::Attic => usize::from(rule.floor == RoomFloor::Attic),
        }
    }

    /// The square metres that the kind's own rooms would take upstairs, if it had the most of each.
    pub fn most_upstairs(&self) -> f64 {
        let upstairs = self.rules[self.own.clone()].iter().filter(|rule| self.storeys_of(rule, 2).contains(&1));
        upstairs.map(|rule| rule.area.middle() * rule.count.max).sum()
    }

    /// The area for a room of the ground floor, where that has `floor` square metres for all of them.
    pub fn share_of_ground(&self, rule: usize, floor: f64, floors: usize) -> f64 {
        let on_ground = self.rules[self.own.clone()].iter().filter(|other| self.storeys_of(other, floors).contains(&0));
        let listed: f64 = on_ground.map(|it| it.area.middle() * it.count.middle().min(it.count.min + 0.5)).sum();
        let rule = &self.rules[rule];
        (rule.area.middle() * floor / listed.max(1.0))
            .clamp(rule.area.min.min(MOST_OF_FLOOR * floor), MOST_OF_LIMIT * rule.most_area)
    }

    /// `counts` says how many of each rule there are so far, and `floor` how many square metres are free.
    pub fn brief(&self, scope: Scope, floor: f64, counts: &[usize], random: &mut Random) -> Brief {
        let (mut listed, mut brief) = (Vec::new(), Brief::default());
        for index in if matches!(scope, Scope::Flat) { self.flat.clone() } else { self.own.clone() } {
            let rule = &self.rules[index];
            let floors_left = self.floors_left(rule, scope);
            let may_fill_ground = rule.floor == RoomFloor::Any && rule.repeats && matches!(scope, Scope::Storey { .. });
            if floors_left > 0 || may_fill_ground {
                brief.fillers.push(index);
            }
            if floors_left == 0 {
                continue;
            }
            let share = |count: f64| (count.round() as usize).saturating_sub(counts[index]).div_ceil(floors_left);
            for copy in 0..share(rule.count.max) {
                let want =
                    Want { rule: index, size: random.within(rule.area), is_required: copy < share(rule.count.min) };
                listed.push((rule.priority - WEAR * copy as f64, want));
            }
        }
        listed.sort_by_number(|&(priority, _)| -priority);
        listed.sort_by_number(|(_, want)| f64::from(!want.is_required));

        // A required room is left out only where there is plainly no floor for it, even with the others at their least.
        let (mut left, mut least_left) = (floor, floor);
        for (_, want) in listed {
            let least = self.rules[want.rule].least_area;
            if brief.wants.is_empty()
                || if want.is_required { least_left >= least } else { left >= WORTH_TRYING * want.size }
            {
                (left, least_left) = (left - want.size, least_left - least);
                brief.wants.push(want);
            }
        }
        // Closets come after the rooms that are as badly needed, since they can make do with what those leave.
        brief.wants.sort_by_number(|want| f64::from(self.rules[want.rule].recipe.is_narrow));
        // A privy with a priority is the first of those that are optional, or they would leave it no place.
        let rank = |want: &Want| {
            if want.is_required {
                0.0
            } else {
                2.0 - f64::from(self.rules[want.rule].recipe.is_privy && self.rules[want.rule].priority > 0.0)
            }
        };
        brief.wants.sort_by_number(rank);
        brief
    }

    /// What a floor must offer for these rooms.
    pub fn needs(&self, wants: &[Want], fillers: &[usize]) -> Needs {
        let filling = fillers.iter().map(|&rule| (&self.rules[rule], FILLER_SHARE * self.rules[rule].area.middle()));
        let rooms =
            wants.iter().map(|want| (&self.rules[want.rule], want.size)).chain(filling.filter(|it| it.0.repeats));
        let sum = |share: &dyn Fn(&Rule) -> f64| rooms.clone().map(|(rule, size)| size * share(rule)).sum::<f64>();
        let total = sum(&|_| 1.0);
        let mean =
            |share: &dyn Fn(&Rule) -> f64, otherwise: f64| if total > 0.0 { sum(share) / total } else { otherwise };
        Needs {
            size: mean(&|rule| rule.area.middle(), USUAL_ROOM).max(LEAST_TYPICAL),
            privacy: (PRIVACY_BIAS * mean(&|rule| f64::from(rule.is_private() && rule.ties.is_empty()), 0.0))
                .clamp(LEAST_PRIVACY, 1.0),
            light: mean(&|rule| f64::from(rule.wants_light()), 1.0),
            ..Needs::new(self.clearance)
        }
    }
}
