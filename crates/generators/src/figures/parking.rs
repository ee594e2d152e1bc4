//! Counts the places where a car can stand in the open, whether one does or not.

use super::ParkingSpaces;
use crate::world::{Fidelity, Layout, Lod, Outdoors, Parcel, Part, Place, Planned, PropKind};

/// Those that belong to none of an entry's parcels: along its streets, and on the land behind a row.
pub fn round_parcels(place: &Place) -> ParkingSpaces {
    let mut spaces = ParkingSpaces::default();
    // A town's ground takes in its fields, and is too slow to lay where there is nothing to find.
    if matches!(place.layout, Layout::Town(town) if town.ground.theme.street.parking.is_none()) {
        return spaces;
    }
    for outdoors in place.outdoors(Lod::Near) {
        *if outdoors.part == Part::Ground { &mut spaces.kerb } else { &mut spaces.lots } += count(&outdoors);
    }
    spaces
}

pub fn on_parcel(place: &Place, parcel: &Parcel, planned: Option<&Planned>) -> u32 {
    place.outdoors_of(parcel, planned, Fidelity::NEAR).as_ref().map_or(0, count)
}

fn count(outdoors: &Outdoors) -> u32 {
    outdoors.props.iter().filter(|prop| matches!(prop.kind, PropKind::ParkingSpace)).count() as u32
}
