//! The shapes that entries were given, which insets and wall lines only come near.

use frontage_generators::{document::Input, geometry::input::read_polygon, world::Place};

use super::{Feature, MapLayer, Shape, addressed, elevation, figure};

/// A block's outline or a building's footprint. A town's blocks were given by no one.
pub fn outline(Place { entry, .. }: &Place) -> Option<Feature> {
    let (outer, holes, source_id) = match entry.input {
        Input::Block(input) if entry.town.is_none() && entry.lots.is_none() => {
            (&input.outline, &input.holes, &input.source_id)
        }
        Input::Building(input) => (input.footprint.as_ref()?, &input.holes, &input.source_id),
        _ => return None,
    };
    let (frame, shape) = read_polygon(outer, holes, "outline").ok()?;
    let rest = [("name", entry.name.into()), ("sourceId", source_id.as_deref().into()), ("area", figure(shape.area()))];
    let shape = shape.map(|point| frame.to_world(point));
    let mut feature = Feature::new(MapLayer::Outlines, Shape::Area(vec![shape]), addressed(&entry.id, None, &rest));
    elevation::settle(std::slice::from_mut(&mut feature), &entry.ground);
    Some(feature)
}
