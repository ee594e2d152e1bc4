//! Makes surveyed polygons fit for the generators: rounded, simple, and within their limits.

use frontage_generators::{
    geometry::{
        Point, Polygon, Ring, boolean,
        input::{positions, read_polygon},
        inset, outset, ring,
        simplify::kept_points,
    },
    order::SortByNumber,
};
use serde_json::{Value, json};

use super::{features::Shape, tally::Tally};

/// Metres by which a ring that touches another is drawn back: more than rounding moves it.
const CLEARANCE: f64 = 0.02;
/// Square metres. Anything smaller is a sliver, or a hole no wider than a chimney.
const SLIVER: f64 = 1.0;
/// Points in one ring, and holes in one polygon: the least that any generator allows.
const MOST_POINTS: usize = 1000;
const MOST_HOLES: usize = 32;

/// To the centimetre, which prints short.
pub fn centimetres(metres: f64) -> f64 {
    (metres * 100.0).round() / 100.0 + 0.0
}

pub fn rounded(point: Point) -> Point {
    point.map(centimetres)
}

/// Equal for the very same point, and able to key a map.
pub fn key_of(point: Point) -> [u64; 2] {
    point.to_array().map(f64::to_bits)
}

pub fn point_json(point: Point) -> Value {
    json!(rounded(point).to_array())
}

pub fn line_json(points: &[Point]) -> Value {
    points.iter().copied().map(point_json).collect()
}

/// Sets `name` and, if there are any, `holes`.
pub fn set_polygon(entry: &mut Value, name: &str, polygon: &Polygon) {
    entry[name] = line_json(&polygon.outer);
    if !polygon.holes.is_empty() {
        entry["holes"] = polygon.holes_anticlockwise().iter().map(|hole| line_json(hole)).collect();
    }
}

/// The land that a shape covers. Parts that touch, as those cut at the antimeridian do, become one.
pub fn polygons(shape: &Shape, tally: &mut Tally) -> Vec<Polygon> {
    let mut given = Vec::new();
    for part in &shape.parts {
        let mut rings = part.iter().map(|each| thinned(each, tally));
        let outer = rings.next().unwrap_or_default();
        given.push(Polygon::new(outer, rings.collect()));
    }
    if !given.iter().all(is_sound) {
        tally.change("polygon* with rings that cross, touch or collapse");
    }
    if given.len() > 1 {
        given = boolean::union(&given);
    }
    let sound: Vec<Polygon> = given.into_iter().flat_map(mended).collect();
    if sound.is_empty() {
        tally.skip("polygon* with next to no area");
    }
    sound
}

/// Rounded, and in as many pieces as it takes for no rings to meet.
pub fn mended(polygon: Polygon) -> Vec<Polygon> {
    let polygon = tidied(polygon);
    let mut pieces = vec![polygon];
    if !is_sound(&pieces[0]) {
        pieces = boolean::union(&pieces).into_iter().map(tidied).collect();
    }
    let parted = |piece: Polygon| match is_sound(&piece) {
        true => vec![piece],
        false if piece.outer.len() < 3 => Vec::new(),
        false => inset::uniform(&piece, CLEARANCE).into_iter().map(tidied).filter(is_sound).collect(),
    };
    pieces.into_iter().flat_map(parted).filter(|piece| piece.area() >= SLIVER).collect()
}

fn tidied(polygon: Polygon) -> Polygon {
    let tidy = |points: &Ring| thinned(points, &mut Tally::default());
    let mut holes: Vec<Ring> = polygon.holes.iter().map(tidy).collect();
    holes.retain(|hole| ring::signed_area(hole).abs() >= SLIVER);
    if holes.len() > MOST_HOLES {
        holes.sort_by_number(|hole| -ring::signed_area(hole).abs());
        holes.truncate(MOST_HOLES);
    }
    Polygon::new(tidy(&polygon.outer), holes)
}

/// Rounded and without repeats, and simplified if it has too many points.
fn thinned(given: &[Point], tally: &mut Tally) -> Ring {
    let mut points: Ring = given.iter().copied().map(rounded).collect();
    points.dedup();
    if points.len() > MOST_POINTS + 1 {
        tally.change("ring* of over 1,000 points, to fewer");
    }
    points = simplified(points, MOST_POINTS + 1);
    if points.len() > 1 && points.first() == points.last() || points.len() > MOST_POINTS {
        points.pop();
    }
    points
}

/// A line with at most so many points, moved as little as doubling the tolerance finds.
pub fn simplified(mut points: Vec<Point>, most: usize) -> Vec<Point> {
    let mut tolerance = 0.01;
    while points.len() > most {
        // In stretches, since the method is quadratic at worst.
        let stretches = points.chunks(most).flat_map(|it| kept_points(it, tolerance).into_iter().map(move |i| it[i]));
        points = stretches.collect();
        points.dedup();
        tolerance *= 2.0;
    }
    points
}

fn is_sound(polygon: &Polygon) -> bool {
    let holes: Vec<_> = polygon.holes.iter().map(|hole| positions(hole)).collect();
    // The reader drops a spike without a word, and here it must go too.
    read_polygon(&positions(&polygon.outer), &holes, "").is_ok_and(|(_, read)| read.outer.len() == polygon.outer.len())
}

/// One that cannot be widened stays as it is.
pub fn widened(polygon: &Polygon, metres: f64) -> Polygon {
    outset::by_edge(polygon, &vec![metres; polygon.edges().count()]).unwrap_or_else(|| polygon.clone())
}

/// A point well inside, if the polygon is more than a sliver.
pub fn inner_point(polygon: &Polygon) -> Point {
    let middle = polygon.centroid();
    if polygon.depth(middle) > 0.1 {
        return middle;
    }
    let largest = polygon.triangles().into_iter().max_by(|a, b| ring::signed_area(a).total_cmp(&ring::signed_area(b)));
    largest.map_or(middle, |[a, b, c]| (a + b + c) / 3.0)
}
