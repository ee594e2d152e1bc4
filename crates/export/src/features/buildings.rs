//! Footprints and rooms.

use frontage_generators::{
    geometry::{Polygon, ring},
    plan::{Level, Room},
    world::{Building, Place, Planned, grounded},
};

use super::{Feature, MapLayer, Properties, Shape, addressed, figure, properties, word};

pub fn add(place: &Place, building: &Building, planned: &Planned, found: &mut Vec<Feature>) {
    let roof = planned.roofing.faces_in_world(&building.shell);
    let described = building_properties(place, building, planned);
    let feature = Feature::new(MapLayer::Buildings, Shape::Area(building.footprint()), described);
    found.push(Feature { roof, ..feature.at(building.elevation()) });
    for level in planned.levels() {
        for room in &level.floor.rooms {
            let mut described = addressed(&building.entry, building.lot.as_deref(), &[("floor", level.number.into())]);
            described.extend(room_properties(room, level));
            let shape = building.shell.frame.placed(&room.polygon.clone().into());
            found.push(Feature::new(MapLayer::Rooms, Shape::Area(vec![shape]), described).at(level.floor.elevation));
        }
    }
}

/// What has no plan: a caller's models, and the infill between houses.
pub fn add_others(place: &Place, found: &mut Vec<Feature>) {
    for (parcel, placed) in place.parcels.iter().filter_map(|parcel| Some((parcel, parcel.model.as_ref()?))) {
        let shape = Polygon::from(placed.corners);
        let name = placed.model.name.as_str();
        let rest = [("model", name.into()), ("height", figure(placed.model.height())), ("area", figure(shape.area()))];
        let described = addressed(&place.entry.id, parcel.id.as_deref(), &rest);
        found.push(Feature::new(MapLayer::Buildings, Shape::Area(vec![shape]), described).at(placed.elevation));
    }
    for infill in place.infills() {
        let Some(shape) = infill.outline() else { continue };
        let rest = [("height", figure(infill.gap.ridge_height)), ("area", figure(shape.area()))];
        let feature = Feature::new(MapLayer::Infill, Shape::Area(vec![shape]), addressed(&place.entry.id, None, &rest));
        let roof = infill.gap.roof.iter().map(|piece| piece.polygon.clone()).collect();
        found.push(Feature { roof, ..feature.at(infill.gap.elevation) });
    }
}

pub fn building_properties(place: &Place, building: &Building, planned: &Planned) -> Properties {
    let Building { shell, input, .. } = building;
    let rooms = || planned.levels().flat_map(|level| &level.floor.rooms).filter(|room| !room.outdoors);
    let has_rooms = planned.plan.is_some();
    let rest = [
        ("name", building.name.as_deref().into()),
        ("sourceId", input.source_id.as_deref().into()),
        ("district", place.district.into()),
        ("kind", shell.kind.name.as_str().into()),
        ("style", shell.style.name.as_str().into()),
        ("shape", word(shell.shape)),
        ("storeys", shell.floors().into()),
        ("elevation", figure(building.elevation())),
        ("eaveHeight", figure(building.eave_height())),
        ("height", figure(building.height(planned))),
        ("area", figure(grounded(shell).map(|mass| &mass.outline).chain(shell.sheltered()).map(Polygon::area).sum())),
        ("roomCount", has_rooms.then(|| rooms().count()).into()),
        ("floorArea", has_rooms.then(|| figure(rooms().map(|room| ring::signed_area(&room.polygon)).sum())).into()),
        ("extras", input.extras.to_value()),
    ];
    addressed(&building.entry, building.lot.as_deref(), &rest)
}

pub fn room_properties(room: &Room, Level { floor, above, .. }: Level) -> Properties {
    let upper_windows = above.iter().flat_map(|above| &above.voids).flat_map(|void| &void.windows);
    let windows = floor.windows.iter().chain(upper_windows).filter(|window| window.room == room.id);
    properties(&[
        ("room", room.id.into()),
        ("name", room.name.as_str().into()),
        ("purpose", room.purpose.as_str().into()),
        ("area", figure(ring::signed_area(&room.polygon))),
        ("flooring", word(room.flooring)),
        ("doors", floor.doors.iter().filter(|door| door.serves(room.id)).count().into()),
        ("windows", windows.count().into()),
        ("dwelling", room.dwelling.into()),
    ])
}
