//! The islands of roundabouts: those that are tagged, and round loops of street in a file that has no such tag.

use std::f64::consts::PI;

use frontage_generators::geometry::{Path, Polygon, boolean, grid::is_tangled, ring};

use super::{ImportLayer, features::Shape, open_land::band};

/// Square metres. A larger gyratory runs round blocks of houses.
const LARGEST_TAGGED: f64 = 20_000.0;
/// Square metres: a circle 70 m across. A larger round loop is a circus, with houses or a garden in it.
const LARGEST_UNTAGGED: f64 = 4000.0;
/// An area over that of the circle with its perimeter. A square has 0.79, and an octagon 0.95.
const ROUND: f64 = 0.92;
/// Metres across the band that a street's middle line is given, so that its loops become holes.
const HAIRLINE: f64 = 0.2;

/// The islands of roundabouts. Each reaches to the middle of its road.
pub fn islands(shapes: &[Shape]) -> Vec<Polygon> {
    let streets = || shapes.iter().filter(|shape| shape.layer == Some(ImportLayer::Streets));
    let longest = 2.0 * (PI * LARGEST_UNTAGGED).sqrt() / ROUND;
    let is_short = |shape: &&Shape| shape.parts.iter().all(|part| Path::new(part[0].clone()).length() < longest);
    let is_round = |island: &Polygon| {
        let perimeter = ring::perimeter(&island.outer);
        4.0 * PI * island.area() > ROUND * perimeter * perimeter
    };

    let mut islands = loops(streets().filter(|shape| shape.tags.has("junction", "roundabout circular")));
    islands.retain(|island| island.area() < LARGEST_TAGGED);
    let untagged = loops(streets().filter(|shape| !shape.tags.is_on("junction")).filter(is_short));
    islands.extend(untagged.into_iter().filter(|island| island.area() < LARGEST_UNTAGGED && is_round(island)));
    islands
}

fn loops<'a>(streets: impl Iterator<Item = &'a Shape> + Clone) -> Vec<Polygon> {
    // A scribble has no roundabouts, and the town will say what is wrong with it.
    if is_tangled(streets.clone().flat_map(Shape::edges)) {
        return Vec::new();
    }
    let bands: Vec<Polygon> =
        streets.flat_map(|shape| &shape.parts).flat_map(|part| band(&part[0], HAIRLINE)).collect();
    boolean::union(&bands).into_iter().flat_map(|network| network.holes).map(Polygon::from).collect()
}
