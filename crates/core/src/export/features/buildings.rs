//! Footprints and rooms.

use super::{Feature, MapLayer, Properties, Shape, addressed, figure, footprint::footprint, properties, word};
use crate::{
    export::{
        storeys::is_terrace,
        survey::{Building, Content, Place, Planned},
    },
    geometry::{Point, Polygon, ring},
    plan::{Floor, Room},
    row::{Gap, RowHouse, WallPiece, house_id},
};

pub fn add(building: &Building, planned: &Planned, found: &mut Vec<Feature>) {
    let roof = planned.roofing.faces_in_world(&planned.shell);
    let (shape, described) = (Shape::Area(footprint(&planned.shell)), building_properties(building, planned));
    found.push(Feature { roof, ..Feature::new(MapLayer::Buildings, shape, described) });
    for (index, floor) in planned.floors.iter().enumerate() {
        for room in &floor.rooms {
            let mut described = addressed(&building.entry.id, building.lot.as_deref(), &[("floor", index.into())]);
            described.extend(room_properties(room, floor));
            let shape = Polygon::from(room.polygon.clone()).map(|point| planned.shell.frame.to_world(point));
            found.push(Feature::new(MapLayer::Rooms, Shape::Area(vec![shape]), described));
        }
    }
}

/// What has no plan: a caller's models, and the infill between houses.
pub fn add_others(place: &Place, found: &mut Vec<Feature>) {
    let entry = &place.entry;
    let mut add_model = |lot: &str, name: Option<&str>, corners: &[Point], height: f64| {
        let shape = Polygon::from(corners.to_vec());
        let rest = [("model", name.into()), ("height", figure(height)), ("area", figure(shape.area()))];
        if entry.wants_lot(lot) {
            let described = addressed(&entry.id, Some(lot), &rest);
            found.push(Feature::new(MapLayer::Buildings, Shape::Area(vec![shape]), described));
        }
    };
    let gaps = match &place.content {
        Content::Block(_, block) => {
            for (lot, model) in block.lots.iter().filter_map(|lot| Some((lot, lot.model.as_ref()?))) {
                add_model(&lot.id, Some(&model.name), &model.corners, model.source.height());
            }
            &block.infill
        }
        Content::Row(row) => {
            let is_model = |house: &RowHouse| house.building.is_none() && !house.cleared;
            for (index, house) in row.houses.iter().enumerate().filter(|(_, house)| is_model(house)) {
                add_model(&house_id(index), house.model.as_deref(), &house.corners, house.ridge_height);
            }
            &row.gaps
        }
        _ => return,
    };
    for gap in gaps.iter().filter(|_| entry.lots.is_none()) {
        let Some(shape) = outline(gap) else { continue };
        let rest = [("height", figure(gap.ridge_height)), ("area", figure(shape.area()))];
        let feature = Feature::new(MapLayer::Infill, Shape::Area(vec![shape]), addressed(&entry.id, None, &rest));
        found.push(Feature { roof: gap.roof.iter().map(|piece| piece.polygon.clone()).collect(), ..feature });
    }
}

pub fn building_properties(building: &Building, Planned { shell, roofing, floors }: &Planned) -> Properties {
    let (ground, eaves) = (shell.levels[0], shell.levels[shell.floors()]);
    let corners = roofing.roofs.iter().flat_map(|each| &each.roof.faces).flat_map(|face| &face.ring);
    let top = corners.map(|corner| corner.z).fold(eaves, f64::max);
    let rooms = || floors.iter().flat_map(|floor| &floor.rooms).filter(|room| !is_terrace(room));
    let has_rooms = !floors.is_empty();
    let rest = [
        ("name", building.input.name.as_deref().into()),
        ("district", building.district.into()),
        ("kind", shell.kind.name.as_str().into()),
        ("style", shell.style.name.as_str().into()),
        ("shape", word(shell.shape)),
        ("storeys", shell.floors().into()),
        ("elevation", figure(ground)),
        ("eaveHeight", figure(eaves - ground)),
        ("height", figure(top - ground)),
        ("area", figure(shell.masses.iter().map(|mass| mass.outline.area()).sum())),
        ("roomCount", has_rooms.then(|| rooms().count()).into()),
        ("floorArea", has_rooms.then(|| figure(rooms().map(|room| ring::signed_area(&room.polygon)).sum())).into()),
        ("extras", building.input.extras.to_value()),
    ];
    addressed(&building.entry.id, building.lot.as_deref(), &rest)
}

pub fn room_properties(room: &Room, floor: &Floor) -> Properties {
    properties(&[
        ("room", room.id.into()),
        ("name", room.name.as_str().into()),
        ("purpose", room.purpose.as_str().into()),
        ("area", figure(ring::signed_area(&room.polygon))),
        ("flooring", word(room.flooring)),
        ("doors", floor.doors.iter().filter(|door| door.serves(room.id)).count().into()),
        ("windows", floor.windows.iter().filter(|window| window.room == room.id).count().into()),
    ])
}

/// None where the walls enclose nothing.
fn outline(gap: &Gap) -> Option<Polygon> {
    let chain = |wall: &[WallPiece]| wall.iter().flat_map(|piece| [piece.a, piece.b]).collect::<Vec<_>>();
    let mut corners = chain(&gap.front);
    corners.extend(chain(&gap.rear).iter().rev());
    corners.dedup();
    let is_simple = corners.len() > 2 && ring::first_crossing(&[&corners]).is_none();
    Some(Polygon::from(corners)).filter(|shape| is_simple && shape.area() > 0.0)
}
