//! The land under a building's walls.

use crate::{
    geometry::{Polygon, Ring, TOUCH, boolean, ring},
    plan::shell::{Facing, Shell},
};

/// In the document's coordinates.
pub fn footprint(shell: &Shell) -> Vec<Polygon> {
    // On a slanting wall, rounding can leave a hairline between a wing and the main mass, which a strip covers.
    let walls = shell.masses[1..].iter().flat_map(|mass| mass.outline.edges().zip(&mass.facings));
    let joints = walls.filter(|(_, facing)| **facing == Facing::Joined);
    let strips: Vec<Polygon> = joints.map(|(wall, _)| wall.reversed().strip(TOUCH).to_vec().into()).collect();
    let pieces = boolean::union(shell.masses.iter().map(|mass| &mass.outline).chain(&strips));

    let tidy = |corners: &Ring| ring::without_straight_points(corners, TOUCH);
    let tidied = pieces.iter().map(|piece| Polygon::new(tidy(&piece.outer), piece.holes.iter().map(tidy).collect()));
    tidied.map(|piece| piece.map(|point| shell.frame.to_world(point))).collect()
}
