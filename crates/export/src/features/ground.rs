//! Lots, paving and free-standing walls.

use frontage_generators::{
    Result, Warning,
    geometry::{Polygon, boolean},
    sidewalk::lay,
    world::{Cover, Fidelity, Layout, Lod, Outdoors, Place, sidewalk::land_under},
};
use serde_json::Value;

use super::{Feature, MapLayer, Shape, addressed, figure, word};

pub fn add(place: &Place, found: &mut Vec<Feature>, warnings: &mut Vec<Warning>) -> Result<()> {
    let entry = &place.entry;
    let mut add = |layer, shape, lot: Option<&str>, rest: &[(&str, Value)]| {
        found.push(Feature::new(layer, shape, addressed(&entry.id, lot, rest)));
    };
    let name = ("name", entry.name.into());
    let extras = ("extras", place.extras());
    match &place.layout {
        Layout::Sidewalk(input) => {
            let sidewalk = lay(input, &entry.ground)?.finish();
            let pieces = land_under(&sidewalk.pieces);
            let rest = [name, area_of(&pieces), ("pieces", sidewalk.pieces.len().into()), extras];
            add(MapLayer::Sidewalks, Shape::Area(pieces), None, &rest);
            warnings.extend(sidewalk.warnings.into_iter().map(|warning| entry.warning(warning)));
        }
        Layout::BrickWall(input, wall) => {
            let [_, _, width] = input.brick_size;
            let rest = [name, ("height", figure(input.height)), ("width", figure(width)), extras];
            for run in &wall.runs {
                let line = run.path.points.iter().map(|&point| wall.frame.to_world(point)).collect();
                add(MapLayer::Walls, Shape::Line(line, width), None, &rest);
            }
        }
        _ => {}
    }
    for (parcel, land) in place.parcels.iter().filter_map(|parcel| Some((parcel, parcel.land.as_ref()?))) {
        let remains = place.remains_of(&land.shape);
        let area = remains.as_deref().map_or(("area", figure(land.area)), area_of);
        let rest =
            [("district", place.district.into()), ("use", word(land.usage)), area, ("frontage", figure(land.frontage))];
        let pieces = remains.unwrap_or_else(|| vec![land.shape.clone()]);
        add(MapLayer::Lots, Shape::Area(pieces), parcel.id.as_deref(), &rest);
    }
    Ok(())
}

/// An entry's streets as one feature and its pavements as another, and then what else a town has.
pub fn add_paving(place: &Place, found: &mut Vec<Feature>) {
    let mut grounds = place.outdoors(Lod::Map);
    if matches!(place.layout, Layout::Building(_)) {
        grounds.extend(
            place
                .parcels
                .iter()
                .filter_map(|parcel| place.outdoors_of(parcel, None, Fidelity { lod: Lod::Map, ..Fidelity::FAR })),
        );
    }
    let streets = [Cover::Street, Cover::Square, Cover::Track];
    if let Layout::Town(town) = place.layout {
        super::town::add_land(place, town, found);
    }
    for (layer, covers) in [(MapLayer::Paving, &streets[..]), (MapLayer::Sidewalks, &[Cover::Pavement])] {
        let pieces: Vec<Polygon> = grounds.iter().flat_map(|ground| covered(ground, covers)).collect();
        let described = addressed(&place.entry.id, None, &[area_of(&pieces)]);
        found.push(Feature::new(layer, Shape::Area(pieces), described));
    }
    if let Layout::Town(town) = place.layout
        && !grounds.is_empty()
    {
        let greens: Vec<Polygon> = grounds.iter().flat_map(|ground| covered(ground, &[Cover::Green])).collect();
        super::town::add_scenery(place, town, found);
        super::town::add_streets(place, town, &greens, found);
        grounds.iter().for_each(|ground| super::town::add_wall(place, town, ground, found));
        grounds.iter().for_each(|ground| super::water::add_crossings(place, ground, found));
    }
}

pub fn area_of(pieces: &[Polygon]) -> (&'static str, Value) {
    ("area", figure(pieces.iter().map(Polygon::area).sum()))
}

/// The land that has one of these covers, in the document's coordinates.
fn covered(ground: &Outdoors, covers: &[Cover]) -> Vec<Polygon> {
    let surfaces = ground.surfaces.iter().filter(|surface| covers.contains(&surface.cover));
    boolean::union(surfaces.map(|surface| &surface.shape)).iter().map(|piece| ground.frame.placed(piece)).collect()
}
