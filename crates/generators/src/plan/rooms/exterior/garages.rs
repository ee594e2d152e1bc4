//! The door for vehicles in the front of each low wing, where its room asks for one.

use super::{Entrance, Leads, Light, columns::ON_WALL};
use crate::plan::{
    DoorKind,
    kinds::Place,
    rooms::{
        doors::{NARROWEST_OVERHEAD, overhead_height},
        envelope::Envelope,
        programme::Programme,
    },
    shell::Shell,
};

/// Metres of wall on each side of such a door, inside.
const JAMB: f64 = 0.22;

/// Such a wing keeps only the `windows` in its back wall.
pub fn doors(
    shell: &Shell,
    programme: &Programme,
    houses: &[Vec<Envelope>],
    windows: &mut Vec<Light>,
) -> Vec<Entrance> {
    let Some(rule) = programme.placed_at(Place::Wing).map(|rule| &programme.rules[rule]) else { return Vec::new() };
    let mut doors = Vec::new();
    for wing in houses.iter().flat_map(|house| &house[0].wings) {
        let Some(front) = wing.edges_where(|it| it.side.is_lit()).find(|wall| wall.inward().y > 0.9) else { continue };
        let width = (rule.vehicle_door.min(front.length() - 2.0 * JAMB) * 10.0).floor() / 10.0;
        if width < NARROWEST_OVERHEAD {
            continue;
        }
        let is_own = |window: &Light| wing.edges().any(|wall| wall.distance(window.face.middle()) < ON_WALL);
        windows.retain(|window| window.face.inward().y < -0.9 || !is_own(window));
        doors.push(Entrance {
            face: front.part((front.length() - width) / 2.0, (front.length() + width) / 2.0),
            leads: Leads::ForVehicles,
            kind: DoorKind::Overhead,
            material: rule.material,
            height: Some(overhead_height(shell)),
        });
    }
    doors
}
