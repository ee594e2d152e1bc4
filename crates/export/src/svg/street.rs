//! The verges, markings and parking bays of streets on a site plan.

use frontage_generators::{
    geometry::{Point, Polygon},
    world::{BAY, Cover, Outdoors, PropKind},
};

use super::paper::{Layer, Paper, Projection};

/// Millimetres of paper to a metre, under which paint would be a smudge.
const SMALLEST_SCALE: f64 = 0.35;

pub fn draw(outdoors: &Outdoors, view: Projection, paper: &mut Paper) {
    let placed = |shape: &Polygon| outdoors.frame.placed(shape);
    let verges = outdoors.surfaces.iter().filter(|surface| surface.cover == Cover::Verge);
    let markings = outdoors.markings.iter().map(|marking| placed(&marking.shape));
    let spaces = outdoors.props.iter().filter(|prop| matches!(prop.kind, PropKind::ParkingSpace));
    let bay = Polygon::rectangle(-BAY / 2.0, BAY / 2.0);
    let bays = spaces.map(|prop| placed(&bay.map(|corner: Point| prop.at.truncate() + prop.direction.rotate(corner))));
    let layers: [(Layer, Vec<Polygon>); 3] = [
        (Layer::Verges, verges.map(|verge| placed(&verge.shape)).collect()),
        (Layer::Markings, markings.collect()),
        (Layer::Parking, bays.collect()),
    ];
    for (layer, shapes) in layers {
        if !shapes.is_empty() && (layer == Layer::Verges || view.scale >= SMALLEST_SCALE) {
            paper.draw(layer, view.polygons(&shapes));
        }
    }
}
