//! Who opens onto whom: the walls that could hold a door, and a tree of doors that reaches every room.

use std::collections::BTreeSet;

use super::{
    contact::{APPROACH, Contact, are_near, contacts},
    draft::Draft,
    merit::cheapest,
};
use crate::{
    geometry::{Polygon, Segment},
    order::SortByNumber,
};

/// Metres.
pub const NARROWEST_DOOR: f64 = 0.8;
const JAMB: f64 = 0.06;

/// The best stretch of wall between two spaces.
#[derive(Clone, Copy)]
pub struct Link {
    pub to: usize,
    pub contact: Contact,
}

pub struct Access {
    pub floors: Vec<Polygon>,
    /// From each space.
    pub links: Vec<Vec<Link>>,
}

/// How a space is reached.
#[derive(Clone, Copy)]
pub struct Step {
    /// None at a main door, or at the head of a stair.
    pub from: Option<usize>,
    /// The rooms, other than ways, passed before it.
    pub depth: usize,
}

impl Access {
    pub fn of(draft: &Draft) -> Self {
        let floors: Vec<Polygon> = draft.spaces.iter().map(|space| space.cell.polygon()).collect();
        let mut links = vec![Vec::new(); floors.len()];
        for (a, first) in draft.spaces.iter().enumerate() {
            for (b, second) in
                draft.spaces.iter().enumerate().skip(a + 1).filter(|(_, second)| are_near(first.bounds, second.bounds))
            {
                let mut found = contacts(&first.cell, &second.cell, &draft.flights);
                found.sort_by_number(|each| -each.face.length());
                let usable = |contact: &Contact| {
                    doorway(*contact, &floors[a], Some(&floors[b]), NARROWEST_DOOR, &[0.5]).is_some()
                };
                if let Some(contact) = found.into_iter().find(usable) {
                    links[a].push(Link { to: b, contact });
                    links[b].push(Link { to: a, contact: contact.far_side() });
                }
            }
        }
        Self { floors, links }
    }

    /// Grows from the `starts`, always by the cheapest door. None if some space cannot be reached.
    /// `cost` is of going from one space to the next, given whether the first is already walked through.
    pub fn tree(&self, draft: &Draft, starts: &[usize], cost: impl Fn(usize, usize, bool) -> f64) -> Option<Vec<Step>> {
        let mut steps: Vec<Option<Step>> = vec![None; self.links.len()];
        let mut passed = vec![false; steps.len()];
        let mut entered_flats = BTreeSet::new();
        let mut fringe: Vec<(usize, usize)> = Vec::new();
        let mut next: Vec<(usize, Step)> = starts.iter().map(|&start| (start, Step { from: None, depth: 0 })).collect();
        loop {
            for (space, step) in next.drain(..) {
                steps[space] = Some(step);
                entered_flats.extend(draft.spaces[space].flat);
                fringe.extend(self.links[space].iter().map(|link| (space, link.to)));
            }
            fringe.retain(|&(_, to)| steps[to].is_none());
            let depth =
                |from: usize| steps[from].map_or(0, |step| step.depth) + usize::from(!draft.spaces[from].is_way);
            let total = |&(from, to): &(usize, usize)| {
                let (here, there) = (draft.spaces[from].flat, draft.spaces[to].flat);
                // A flat has one front door, and nobody goes through it to get elsewhere.
                let trespass =
                    here != there && (here.is_some() || there.is_some_and(|flat| entered_flats.contains(&flat)));
                cost(from, to, passed[from])
                    + 0.6 * depth(from) as f64
                    + if trespass { 12.0 + f64::from(here.is_some()) * 12.0 } else { 0.0 }
            };
            let Some((_, (from, to))) = cheapest(fringe.iter().map(|pair| (total(pair), *pair))) else {
                break;
            };
            next.push((to, Step { from: Some(from), depth: depth(from) }));
            passed[from] = true;
        }
        steps.into_iter().collect()
    }

    pub fn link(&self, from: usize, to: usize) -> Option<Link> {
        self.links[from].iter().find(|link| link.to == to).copied()
    }
}

/// A stretch of the contact's face for a door with floor in front of it, at the first of `places` that has any.
/// A place runs from 0 at the start of the face to 1 at its end.
pub fn doorway(contact: Contact, near: &Polygon, far: Option<&Polygon>, width: f64, places: &[f64]) -> Option<Segment> {
    let spare = contact.face.length() - width - 2.0 * JAMB;
    let clear = |floor: &Polygon, face: Segment| floor.holds_convex(&face.strip(APPROACH), 0.02);
    let face_at = |place: &f64| contact.face.part(JAMB + place * spare, JAMB + place * spare + width);
    let mut faces = places.iter().chain(&[0.25, 0.75, 0.0, 1.0]).map(face_at).filter(|_| spare > -1e-6);
    faces.find(|&face| {
        clear(near, face) && far.is_none_or(|far| clear(far, Contact { face, ..contact }.far_side().face))
    })
}
