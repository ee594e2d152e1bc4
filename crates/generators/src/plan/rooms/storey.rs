//! A divided floor, once each space has a purpose and a way to it.

use super::{
    access::{Access, Step},
    assign::Assignment,
    draft::{Draft, Space, Use},
    programme::{Brief, CORRIDOR, GATEWAY, Programme},
    stairs::{shuts_off_bay, stands_free},
};
use crate::{
    geometry::Polygon,
    plan::{Quad, kinds::Privacy},
};

/// Square metres of corridor that a stairwell accounts for, and the share of a floor that the rest may take for free.
const LANDING_AREA: f64 = 11.0;
const FAIR_CORRIDOR_SHARE: f64 = 0.1;
/// How many times its listed area a room may be before it looks wrong.
const VAST: f64 = 2.2;

pub struct Storey {
    pub draft: Draft,
    pub access: Access,
    /// For each space, its rule in the programme.
    pub rules: Vec<usize>,
    pub steps: Vec<Step>,
    pub cost: f64,
    /// Essential rooms that had the floor but found no place, private rooms that are walked through, and a row of
    /// guest rooms without a corridor.
    pub faults: usize,
    /// Flights that stand free in a room or across a bay, and rooms far larger than their purpose.
    pub blemishes: usize,
}

impl Storey {
    /// There is a brief for each flat, and one for what lies in none. None if a space or a stair is cut off.
    pub fn new(programme: &Programme, draft: Draft, level: usize, briefs: &[(Option<usize>, Brief)]) -> Option<Self> {
        let spaces = &draft.spaces;
        if spaces.iter().map(|space| space.wells.len()).sum::<usize>() != draft.flights.len() {
            return None;
        }
        let access = Access::of(&draft);
        let is_start = |space: &Space| if level == 0 { space.has_main_door } else { !space.wells.is_empty() };
        let starts: Vec<usize> = (0..spaces.len()).filter(|&index| is_start(&spaces[index])).collect();

        let mut assignment = Assignment::new(programme, &draft, &access, &fewest_passed(&draft, &access, &starts)?);
        let (mut cost, mut faults) = (0.0, 0);
        for (flat, brief) in briefs {
            let group: Vec<usize> = (0..spaces.len()).filter(|&index| spaces[index].flat == *flat).collect();
            let (own, missing) = assignment.fill(&group, brief);
            cost += own + 4.0 * brief.dropped as f64;
            // One flat without its kitchen is a blemish, not a failure.
            if flat.is_some() { cost += 5.0 * missing as f64 } else { faults += missing }
        }
        let rules: Vec<usize> = assignment.rules.into_iter().collect::<Option<_>>()?;

        let steps = by_purpose(programme, &draft, &access, &starts, &rules)?;
        let is_private = |space: usize| programme.rules[rules[space]].privacy == Privacy::Private;
        faults += steps.iter().filter(|step| step.from.is_some_and(is_private)).count();
        let guest_rooms = rules.iter().filter(|&&rule| programme.rules[rule].purpose == "guestRoom").count();
        faults += usize::from(guest_rooms > 2 && !rules.contains(&CORRIDOR));
        let excess =
            |(floor, &rule): (&Polygon, &usize)| floor.area() * (f64::from(rule == CORRIDOR) - FAIR_CORRIDOR_SHARE);
        let spare_corridor =
            access.floors.iter().zip(&rules).map(excess).sum::<f64>() - LANDING_AREA * draft.flights.len() as f64;
        let rooms_in_the_way: usize = steps.iter().map(|step| step.depth.saturating_sub(1)).sum();
        cost += 0.15 * spare_corridor.max(0.0) + rooms_in_the_way as f64;
        let blemishes = |((space, floor), &rule): ((&Space, &Polygon), &usize)| {
            let flights = space.wells.iter().map(|&well| &draft.flights[well]);
            let is_awkward = |flight: &&Quad| stands_free(flight, floor) || shuts_off_bay(flight, &space.cell);
            let own = programme.rules[rule];
            let is_vast = space.is_way && rule > GATEWAY && !own.tall && floor.area() > VAST * own.area.max;
            flights.filter(is_awkward).count() + usize::from(is_vast)
        };
        let blemishes = spaces.iter().zip(&access.floors).zip(&rules).map(blemishes).sum();
        Some(Self { draft, access, rules, steps, cost, faults, blemishes })
    }
}

/// Walks through as few rooms as it can, and through dark ones rather than those that could be bedrooms.
fn fewest_passed(draft: &Draft, access: &Access, starts: &[usize]) -> Option<Vec<Step>> {
    let spaces = &draft.spaces;
    let lit: Vec<f64> = spaces.iter().map(|space| f64::from(space.cell.light() > 0.0)).collect();
    let flatmates =
        |space: usize| access.links[space].iter().filter(|link| spaces[link.to].flat == spaces[space].flat).count();
    access.tree(draft, starts, |from, to, is_passed| match &spaces[from] {
        space if space.is_way && spaces[to].flat.is_some() => lit[to] - 0.1 * flatmates(to) as f64,
        space if space.is_way => 0.0,
        space if space.used_as == Use::Terrace => 50.0,
        _ if is_passed => 1.5,
        _ => 3.0 + lit[from] - 0.1 * access.links[from].len() as f64,
    })
}

/// Enters each room from one that it should open onto, or else from a corridor.
fn by_purpose(
    programme: &Programme,
    draft: &Draft,
    access: &Access,
    starts: &[usize],
    rules: &[usize],
) -> Option<Vec<Step>> {
    let spaces = &draft.spaces;
    let is_private = |space: usize| programme.rules[rules[space]].privacy == Privacy::Private;
    access.tree(draft, starts, |from, to, _| {
        let adjoins = &programme.adjoins[rules[to]];
        match adjoins.iter().position(|&rule| rule == rules[from]) {
            _ if is_private(from) => 60.0,
            _ if is_private(to) && spaces[to].flat != spaces[from].flat => 8.0,
            Some(rank) => 0.1 * rank as f64 - 0.7,
            // Waiting lets the room that it should open onto be reached first.
            None if spaces[from].is_way && is_private(to) && !adjoins.is_empty() => 1.9,
            None if rules[from] == CORRIDOR => 0.0,
            None if spaces[from].is_way => 0.5,
            None => 2.0,
        }
    })
}
