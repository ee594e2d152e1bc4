//! A town's land, streets, squares and wall. They are cut to the boxes asked for, but a square or a tower goes with
//! its middle.

use frontage_generators::{
    geometry::{Frame, Point, Polygon, Position, Ring, Segment, boolean, bounds, boxes, ring, snap},
    town::{BarrierKind, Town, TownWall},
    world::{
        Outdoors, Place,
        town::{Gatehouse, Rampart},
    },
};
use serde_json::Value;

use super::{Elevation, Feature, MapLayer, Shape, addressed, figure, ground::area_of, word};

/// Metres by which rounding may have moved a gap off its wall.
const ON_WALL: f64 = 0.01;
/// Metres from one rail of a track to the other.
const GAUGE: f64 = 1.5;

pub fn add_land(place: &Place, town: &Town, found: &mut Vec<Feature>) {
    let frame = Frame::at(town.boundary[0]);
    let land = frame.localised(&town.boundary.clone().into());
    let (low, high) = land.bounds();
    let clamped = |corners: &[Point; 2]| corners.map(|corner| frame.to_local(corner).clamp(low, high));
    let boxes = place.entry.within.as_ref().map_or(vec![[low, high]], |boxes| boxes.iter().map(clamped).collect());
    let boxes: Vec<Polygon> = boxes.into_iter().map(|[from, to]| Polygon::rectangle(from, to)).collect();
    let pieces: Vec<Polygon> = boolean::intersection([&land], &boxes).iter().map(|piece| frame.placed(piece)).collect();
    found.push(area(place, MapLayer::Land, pieces, &[]));
}

pub fn add_streets(place: &Place, town: &Town, greens: &[Polygon], found: &mut Vec<Feature>) {
    for street in &town.streets {
        let rest = [
            ("name", street.name.as_deref().into()),
            ("sourceId", street.source_id.as_deref().into()),
            ("rank", word(street.rank)),
            ("use", word(street.usage)),
            ("level", street.level.into()),
            ("extras", street.extras.to_value()),
        ];
        let stretches = place.stretches_of(&street.path, street.level == 0);
        let graded = || street.path.iter().zip(&street.heights).map(|(point, &height)| point.extend(height)).collect();
        let features = lines(place, MapLayer::Streets, stretches, street.width, &rest);
        found.extend(features.into_iter().map(|line| Feature { elevation: Some(Elevation::Along(graded())), ..line }));
    }
    let is_asked_for = |square: &Polygon| place.entry.within.is_none() || place.entry.holds(square.inner_point());
    let given = &town.scenery().squares;
    let outlines: Vec<Ring> = given.iter().map(|space| space.outline.iter().map(|at| at.0).collect()).collect();
    let index = boxes::index(outlines.iter().map(|outline| bounds(outline.iter().copied())).enumerate());
    for square in town.squares.iter().map(|square| square.shape()).filter(is_asked_for) {
        let is_green = greens.iter().any(|green| square.contains(green.inner_point()));
        // Squares that touch are one, which goes by that in its middle.
        let at = square.inner_point();
        let space = boxes::meeting(&index, (at, at)).filter(|&it| ring::contains(&outlines[it], at)).min();
        let space = space.map(|index| &given[index]);
        let rest = [
            ("name", space.and_then(|it| it.name.as_deref()).into()),
            ("sourceId", space.and_then(|it| it.source_id.as_deref()).into()),
            ("use", is_green.then_some("green").into()),
        ];
        found.push(area(place, MapLayer::Squares, vec![square], &rest));
    }
}

pub fn add_scenery(place: &Place, town: &Town, found: &mut Vec<Feature>) {
    let scenery = town.scenery();
    let frame = Frame::at(town.boundary[0]);
    let boundary = frame.localised(&town.boundary.clone().into());
    // The one that is laid on top comes last.
    for space in scenery.spaces.iter().rev() {
        let inside = boolean::intersection([&frame.localised(&space.shape)], [&boundary]);
        let mut pieces: Vec<Polygon> = inside.iter().map(|piece| frame.placed(piece)).collect();
        pieces.retain(|piece| place.entry.within.is_none() || place.entry.holds(piece.inner_point()));
        let (name, source_id) = (space.name.as_deref().into(), space.source_id.as_deref().into());
        let rest = [("name", name), ("sourceId", source_id), ("kind", word(space.cover))];
        found.push(area(place, MapLayer::OpenSpaces, pieces, &rest));
    }
    let stretches = |path: &[Position]| place.stretches_of(&path.iter().map(|at| at.0).collect::<Vec<_>>(), true);
    for railway in &scenery.railways {
        let (name, source_id) = (railway.name.as_deref().into(), railway.source_id.as_deref().into());
        let rest =
            [("name", name), ("sourceId", source_id), ("kind", if railway.tram { "tram" } else { "rail" }.into())];
        found.extend(lines(place, MapLayer::Railways, stretches(&railway.path), GAUGE, &rest));
    }
    for barrier in &scenery.barriers {
        let kind = match barrier.kind {
            BarrierKind::Rampart => "wall".into(),
            BarrierKind::Wall => "gardenWall".into(),
            other => word(other),
        };
        let rest =
            [("sourceId", barrier.source_id.as_deref().into()), ("kind", kind), ("height", figure(barrier.top()))];
        found.extend(lines(place, MapLayer::Walls, stretches(&barrier.path), barrier.thickness(), &rest));
    }
}

pub fn add_wall(place: &Place, town: &Town, ground: &Outdoors, found: &mut Vec<Feature>) {
    let Some(rampart) = &ground.rampart else { return };
    let over_water = |wall: &TownWall| wall.water_gates.iter().map(|gate| vec![gate.a, gate.b]).collect();
    for (kind, parts) in town.wall.iter().flat_map(|wall| [("wall", on_land(wall)), ("waterGate", over_water(wall))]) {
        let rest = [("kind", kind.into()), ("height", figure(Rampart::HEIGHT))];
        let stretches = parts.iter().flat_map(|part| place.stretches_of(part, true)).collect();
        found.extend(lines(place, MapLayer::Walls, stretches, Rampart::THICKNESS, &rest));
    }
    for Gatehouse(gate, _) in &rampart.gatehouses {
        let ends = [-1.0, 1.0].map(|side| snap(gate.at + gate.direction * side * Gatehouse::DEPTH));
        let road = ends.map(|end| ground.frame.to_world(end)).to_vec();
        found.extend(lines(place, MapLayer::Walls, vec![road], gate.width, &[("kind", "gate".into())]));
    }
    for tower in &rampart.towers {
        let rest = [("kind", "tower".into()), ("height", figure(tower.height))];
        found.push(area(place, MapLayer::Walls, vec![ground.frame.placed(&tower.ring(0.0).into())], &rest));
    }
}

/// The stretches of a wall's middle line between its gaps and its water gates.
fn on_land(wall: &TownWall) -> Vec<Vec<Point>> {
    let standing = |edge: Segment| {
        let openings = wall.gaps.iter().chain(&wall.water_gates);
        let taken: Vec<(f64, f64)> = openings.filter_map(|&opening| edge.shared(opening, ON_WALL)).collect();
        if taken.is_empty() { vec![edge] } else { edge.without(taken.into_iter(), ON_WALL) }
    };
    let parts: Vec<Segment> = ring::edges(&wall.path).flat_map(standing).collect();
    let points = |stretch: &[Segment]| std::iter::once(stretch[0].a).chain(stretch.iter().map(|part| part.b)).collect();
    parts.chunk_by(|before, after| before.b.distance(after.a) < ON_WALL).map(points).collect()
}

fn area(place: &Place, layer: MapLayer, pieces: Vec<Polygon>, rest: &[(&str, Value)]) -> Feature {
    let described = addressed(&place.entry.id, None, &[rest, &[area_of(&pieces)]].concat());
    Feature::new(layer, Shape::Area(pieces), described)
}

fn lines(place: &Place, layer: MapLayer, lines: Vec<Vec<Point>>, width: f64, rest: &[(&str, Value)]) -> Vec<Feature> {
    let described = addressed(&place.entry.id, None, &[rest, &[("width", figure(width))]].concat());
    lines.into_iter().map(|points| Feature::new(layer, Shape::Line(points, width), described.clone())).collect()
}
