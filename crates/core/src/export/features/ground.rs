//! Lots, paving and free-standing walls.

use serde_json::Value;

use super::{Feature, MapLayer, Shape, addressed, figure, word};
use crate::{
    Result,
    brick::Wall,
    export::survey::{Content, Place},
    geometry::{Frame, Polygon, boolean},
    scene,
    sidewalk::{Sidewalk, SidewalkPiece},
};

/// Square metres. A smaller hole between slabs comes of rounding.
const SLIVER: f64 = 0.01;

pub fn add(place: &Place, found: &mut Vec<Feature>) -> Result<()> {
    let entry = &place.entry;
    let mut add = |layer, shape, lot: Option<&str>, rest: &[(&str, Value)]| {
        found.push(Feature::new(layer, shape, addressed(&entry.id, lot, rest)));
    };
    let area = |pieces: &[Polygon]| ("area", figure(pieces.iter().map(Polygon::area).sum()));
    let (name, extras) = (("name", entry.name.into()), ("extras", place.extras()));
    match &place.content {
        Content::Block(input, block) => {
            if entry.lots.is_none() {
                let [pavement, street] = scene::paving(input, block);
                for (layer, pieces) in [(MapLayer::Paving, street), (MapLayer::Sidewalks, pavement)] {
                    let rest = [area(&pieces)];
                    add(layer, Shape::Area(pieces), None, &rest);
                }
            }
            for lot in block.lots.iter().filter(|lot| entry.wants_lot(&lot.id)) {
                let rest = [
                    ("district", place.district.into()),
                    ("use", word(lot.usage)),
                    ("area", figure(lot.area)),
                    ("frontage", figure(lot.frontage)),
                ];
                add(MapLayer::Lots, Shape::Area(vec![lot.shape()]), Some(&lot.id), &rest);
            }
        }
        Content::Sidewalk(sidewalk) => {
            let pieces = paved(sidewalk);
            let rest = [name, area(&pieces), ("pieces", sidewalk.pieces.len().into()), extras];
            add(MapLayer::Sidewalks, Shape::Area(pieces), None, &rest);
        }
        Content::BrickWall(input) => {
            let (wall, width) = (Wall::of(input)?, input.brick_size[2]);
            let rest = [name, ("height", figure(input.height)), ("width", figure(width)), extras];
            for run in &wall.runs {
                let line = run.path.points.iter().map(|&point| wall.frame.to_world(point)).collect();
                add(MapLayer::Walls, Shape::Line(line, width), None, &rest);
            }
        }
        Content::Town(town) => super::town::add(entry, town, found),
        Content::Building | Content::Row(_) => {}
    }
    Ok(())
}

/// The land under its pieces.
fn paved(Sidewalk { pieces, .. }: &Sidewalk) -> Vec<Polygon> {
    let Some(frame) = pieces.first().map(|piece| Frame::at(piece.corners[0].truncate())) else { return Vec::new() };
    let local = |piece: &SidewalkPiece| {
        Polygon::from(piece.corners.iter().map(|corner| frame.to_local(corner.truncate())).collect::<Vec<_>>())
    };
    let mut land = boolean::union(&pieces.iter().map(local).collect::<Vec<_>>());
    for piece in &mut land {
        piece.holes.retain(|hole| Polygon::from(hole.clone()).area() > SLIVER);
    }
    land.iter().map(|piece| piece.map(|point| frame.to_world(point))).collect()
}
