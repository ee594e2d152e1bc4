//! The finished ground, for callers that place things of their own on it or build a document in parts.

use super::{Fidelity, Outdoors, World, claims::reach_of};
use crate::{
    Error, Result,
    document::{Document, Input, read_box},
    geometry::{Point, Position, bounds, boxes, input::FARTHEST, snap_value},
    terrain::Terrain,
};

const MOST_POINTS: usize = 1_000_000;
/// As many as a document can have chunks: a box for each block of the largest town, and for each other entry.
const MOST_BOXES: usize = 40_000;

/// The height of the ground at each point: of the street, pavement or garden there, or else of the land or the bed.
/// Buildings, steps, bridges and water do not count.
pub fn ground_at(document: &Document, points: &[Point]) -> Result<Vec<f64>> {
    document.check()?;
    check_points(points.iter().copied(), MOST_POINTS, "points")?;
    let expanded = document.expanded()?;
    let index = boxes::index(points.iter().map(|&at| (at, at)).enumerate());
    let holds_any = |area| boxes::meeting(&index, area).next().is_some();
    let mut entries = expanded.selected(None)?;
    entries.retain(|entry| !matches!(entry.input, Input::Land(_)) && holds_any(reach_of(entry)));
    let area = boxes::grown(bounds(points.iter().copied()), 1.0);
    entries.iter_mut().for_each(|entry| entry.within = Some(vec![area.into()]));
    let world = World::resolve(&expanded, entries, |_, _| Ok(()))?;

    let land = expanded.ground();
    let mut heights: Vec<f64> = points.iter().map(|&at| land.solid_height(at)).collect();
    let mut measure = |outdoors: Outdoors| {
        for surface in &outdoors.surfaces {
            for point in boxes::meeting(&index, outdoors.frame.placed_box(surface.shape.bounds())) {
                let at = outdoors.frame.to_local(points[point]);
                if surface.shape.contains(at) {
                    heights[point] = outdoors.height_of(surface, at);
                }
            }
        }
    };
    for place in &world.places {
        place.outdoors(Fidelity::FAR.lod).into_iter().for_each(&mut measure);
        let near = place.parcels.iter().filter(|it| it.land.as_ref().is_none_or(|land| holds_any(land.shape.bounds())));
        near.filter_map(|parcel| place.outdoors_of(parcel, None, Fidelity::FAR)).for_each(&mut measure);
    }
    Ok(heights.into_iter().map(snap_value).collect())
}

/// For each box, a small terrain that has the document's finished ground there, with the streets of all its entries
/// graded in. There are none if the document has no terrain.
pub fn crop_terrain(document: &Document, areas: &[[Point; 2]]) -> Result<Vec<Terrain>> {
    document.check()?;
    check_points(areas.iter().flatten().copied(), 2 * MOST_BOXES, "boxes")?;
    let ground = document.expanded()?.ground();
    let crop = |(index, area): (usize, &[Point; 2])| match read_box(area.map(Position)) {
        Ok(corners) => ground.cropped(corners.into()).map(Ok),
        Err(error) => Some(Err(Error::invalid(format!("boxes[{index}]"), error.reason))),
    };
    areas.iter().enumerate().filter_map(crop).collect()
}

fn check_points(mut points: impl Iterator<Item = Point> + Clone, most: usize, name: &str) -> Result<()> {
    let count = points.clone().count();
    if count > most {
        return Err(Error::too_large(name, format!("has {count} points; the limit is {most}")));
    }
    if !points.all(|point| point.abs().cmple(Point::splat(FARTHEST)).all()) {
        return Err(Error::invalid(name, format!("must lie within {FARTHEST} m of the origin")));
    }
    Ok(())
}
