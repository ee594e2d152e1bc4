//! Land beside houses that have no plan of ours to lay it out by.

use super::{Plot, STREET_DROP, boundaries::GARDEN_WALLS};
use crate::{
    block::Lot,
    geometry::{Frame, Polygon, Segment, boolean, ring},
    kit::Material,
    plan::Detail,
    random::Key,
    scene::{
        Part,
        drawing::{Drawing, Panel},
        palette,
    },
};

/// Metres of paving round a model.
const PAVED: f64 = 2.0;

/// A lawn with trees, and a wall along each of `walls`.
pub fn walled_garden(land: &Polygon, walls: &[Segment], frame: Frame, detail: Detail, key: Key) -> Drawing {
    let (random, drawing) = (key.stream(), Drawing::new(frame));
    let mut plot = Plot { land: land.clone(), house: None, part: Part::Yard, random, paths: Vec::new(), drawing };
    let lawn = palette::weathered(palette::LAWNS, &mut plot.random);
    plot.drawing.mesh(plot.part.outdoors(), Material::Grass).raised(land, -STREET_DROP, 0.0, lawn);
    let trees = plot.plant_trees(detail);
    if detail != Detail::Massing {
        let (finish, height) = (GARDEN_WALLS[plot.random.below(GARDEN_WALLS.len())], plot.random.between(0.8, 1.3));
        walls.iter().for_each(|&wall| plot.add_garden_wall(Panel::new(wall, 0.0, height), finish));
        plot.furnish(trees);
    }
    plot.drawing
}

/// The lot of a caller's own model: a lawn, paved round the house.
pub fn forecourt(lot: &Lot) -> Drawing {
    let (frame, tag) = (Frame::at(lot.polygon[0]), Part::Lot.outdoors());
    let (land, mut drawing) = (lot.shape().map(|point| frame.to_local(point)), Drawing::new(frame));
    let walls = lot.model.iter().flat_map(|model| ring::edges(&model.corners));
    let before =
        |wall: Segment| wall.part(-PAVED, wall.length() + PAVED).reversed().strip(PAVED).map(|at| frame.to_local(at));
    let paved: Vec<Polygon> = walls.map(|wall| before(wall).to_vec().into()).collect();
    let lawn = palette::weathered(palette::LAWNS, &mut Key(0).with(&lot.id).stream());
    drawing.mesh(tag, Material::Grass).level(&land, 0.0, lawn);
    for piece in boolean::intersection([&land], &paved) {
        drawing.mesh(tag, palette::PAVEMENT.material).level(&piece, 0.02, palette::PAVEMENT.color);
    }
    drawing
}
