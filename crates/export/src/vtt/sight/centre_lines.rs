//! The middle lines of a floor's walls: the ridges of their straight skeleton.
//!
//! The skeleton has a loop round every hole in the walls, and so round every room, whatever their thickness and angles.
//! Its arcs to the corners lead nowhere, and are dropped.
//!
//! ```text
//!   +-------------------+        +---------+---------+
//!   |  +-----+ +-----+  |        |         |         |
//!   |  |     | |     |  |   ->   |         |         |
//!   |  +-----+ +-----+  |        |         |         |
//!   +-------------------+        +---------+---------+
//! ```

use std::collections::{BTreeMap, BTreeSet};

use frontage_generators::{
    geometry::{Polygon, Segment, TOUCH, ring},
    plan::Floor,
    roof::skeleton::{Facet, facets},
};

use super::network::{Network, key_of};
use crate::storeys::{indoors, outdoors, solid};

/// The cosine of 150°. Two faces that are more opposed than this are the sides of one wall.
const OPPOSED: f64 = -0.866;

/// They run on through doors and windows. One can see over a parapet, so it has none.
pub fn of(floor: &Floor) -> Network {
    let (mut network, mut ridges) = (Network::default(), Vec::new());
    for walls in solid(floor, []) {
        let Some(facets) = facets(&walls) else {
            // The faces of the walls stop sight just as well, though they hide the walls themselves.
            let faces = walls.edges().filter(|&face| space_before(face, floor) == Space::Room);
            faces.for_each(|face| network.add(face));
            continue;
        };
        let spaces: Vec<Space> = facets.iter().map(|facet| space_before(facet.eave, floor)).collect();
        for (arc, sides) in inner_arcs(&facets, &walls) {
            let beside = sides.map(|side| spaces[side]);
            if beside.contains(&Space::Terrace) && !beside.contains(&Space::Room) {
                continue;
            }
            network.add(arc);
            let [one, other] = sides.map(|side| facets[side].eave.direction());
            ridges.extend((one.dot(other) < OPPOSED).then_some(arc));
        }
    }
    network.prune_all_but(&ridges);
    network.simplify();
    network
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Space {
    Room,
    Terrace,
    Outside,
}

/// What a face of a wall looks onto.
fn space_before(face: Segment, floor: &Floor) -> Space {
    let before = face.middle() - face.inward() * TOUCH;
    match () {
        () if indoors(floor).any(|room| ring::contains(room, before)) => Space::Room,
        () if outdoors(floor).any(|terrace| ring::contains(terrace, before)) => Space::Terrace,
        () => Space::Outside,
    }
}

/// The arcs that touch no face of the walls, each with the indices of the facets on its two sides.
fn inner_arcs(facets: &[Facet], walls: &Polygon) -> Vec<(Segment, [usize; 2])> {
    let corners: BTreeSet<_> = walls.rings().flatten().map(|&corner| key_of(corner)).collect();
    let (mut first_sides, mut arcs) = (BTreeMap::new(), Vec::new());
    for (index, facet) in facets.iter().enumerate() {
        for arc in ring::edges(&facet.plan) {
            let (a, b) = (key_of(arc.a), key_of(arc.b));
            if corners.contains(&a) || corners.contains(&b) {
                continue;
            }
            if let Some(first) = first_sides.insert((a.min(b), a.max(b)), index) {
                arcs.push((arc, [first, index]));
            }
        }
    }
    arcs
}
