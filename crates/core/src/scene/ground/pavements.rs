//! A pavement beside a building line, and the lamps and trees on it.

use super::{PAVEMENT_DROP, streets::KERB_TOLERANCE};
use crate::{
    Color,
    geometry::{Point, Polygon, Segment, direction, line::Knot, spline::Interpolation},
    kit::{
        Material,
        plants::{CROWN, CROWN_HEIGHT, FAR_CROWN, TRUNK},
        street::{LAMP_HEIGHT, LAMP_POST, LANTERN, LANTERN_GLASS},
    },
    plan::Detail,
    random::{Key, Seed},
    scene::{
        Part,
        drawing::{Drawing, standing},
        palette, sidewalk,
    },
    sidewalk::{KerbSide, KitChoice, KitName, SidewalkInput, SidewalkSide},
};

/// Metres from one lamp to the next, from one tree to the next, and from a tree to a lamp, at least.
const LAMPS_APART: f64 = 16.0;
const TREES_APART: f64 = 11.0;
const TREE_FROM_LAMP: f64 = 4.0;
/// Metres: from the kerb to a trunk, the largest radius of a crown, and half the side of a tree's bed.
const TREE_FROM_KERB: f64 = 0.65;
const LARGEST_CROWN: f64 = 2.3;
const BED: f64 = 0.4;

/// On the right of a line in the caller's coordinates. False if the line is too long or too short for that.
pub fn add_pavement(
    line: &[Point],
    closed: bool,
    width: f64,
    kit: KitName,
    seed: &Seed,
    drawing: &mut Drawing,
) -> bool {
    sidewalk::pave(&pavement(line, closed, width, kit, seed), drawing).is_ok()
}

pub fn pavement(line: &[Point], closed: bool, width: f64, kit: KitName, seed: &Seed) -> SidewalkInput {
    SidewalkInput {
        path: line.iter().map(|point| Knot(point.extend(-PAVEMENT_DROP))).collect(),
        closed,
        width,
        side: SidewalkSide::Right,
        kerb: KerbSide::Right,
        kit: KitChoice::Named(kit),
        seed: seed.clone(),
        min_wedge_angle: 0.5,
        interpolation: Interpolation::Linear,
        exit_distance: 0.0,
        max_pieces: 100_000,
        ..SidewalkInput::default()
    }
}

/// At the kerb, before the `corners` of lots, where they stand before no door. Returns the corners that have one.
pub fn add_lamps(
    drawing: &mut Drawing,
    edges: &[Segment],
    corners: impl Iterator<Item = Point>,
    out: f64,
) -> Vec<Point> {
    let (places, tag) = (places(edges, corners, out, LAMPS_APART), Part::Ground.outdoors());
    for &(_, at, way) in &places {
        let [foot, head] = [0.0, LAMP_HEIGHT].map(|up| at.extend(up - PAVEMENT_DROP));
        drawing.place(tag, &LAMP_POST, standing(foot, way, [1.0; 3]), Color::WHITE);
        drawing.place(tag, &LANTERN, standing(head, way, [1.2; 3]), Color::WHITE);
        drawing.place(tag, &LANTERN_GLASS, standing(head, way, [1.2; 3]), palette::LAMP_GLASS);
    }
    places.into_iter().map(|place| place.0).collect()
}

/// Between the lamps, likewise before no door, and with crowns that stay clear of the houses.
pub fn add_trees(
    drawing: &mut Drawing,
    edges: &[Segment],
    corners: impl Iterator<Item = Point>,
    lamps: &[Point],
    width: f64,
    detail: Detail,
    key: Key,
) {
    let (out, tag, random) = (width - TREE_FROM_KERB, Part::Ground.outdoors(), &mut key.with("street trees").stream());
    let is_free =
        |corner: &Point| lamps.iter().all(|lamp| lamp.distance_squared(*corner) > TREE_FROM_LAMP * TREE_FROM_LAMP);
    for (_, at, way) in places(edges, corners.filter(is_free), out, TREES_APART) {
        let radius = (out - 0.25).min(LARGEST_CROWN) * random.between(0.88, 1.0);
        let (size, turn) = ([radius, radius, random.between(2.4, 2.9)], direction(random.between(0.0, 360.0)));
        let crown = standing(at.extend(CROWN_HEIGHT * size[2]), turn, [radius, radius, size[2].min(1.35 * radius)]);
        drawing.place(tag, &TRUNK, standing(at.extend(0.0), turn, size), palette::DARK_WOOD.shade(1.15));
        let color = palette::weathered(palette::LEAVES, random);
        drawing.place(tag, if detail == Detail::Massing { &FAR_CROWN } else { &CROWN }, crown, color);
        let bed = Segment::new(at - way * BED, at + way * BED).map(|end| end - way.perp() * BED).strip(2.0 * BED);
        drawing.mesh(tag, Material::Earth).level(&Polygon::from(bed.to_vec()), 0.0, palette::DARK_WOOD.shade(1.5));
    }
}

/// Corners that lie `apart`, each with the place `out` metres before it and the direction of the street there.
fn places(edges: &[Segment], corners: impl Iterator<Item = Point>, out: f64, apart: f64) -> Vec<(Point, Point, Point)> {
    let mut places: Vec<(Point, Point, Point)> = Vec::new();
    for corner in corners {
        if places.iter().any(|place| place.0.distance_squared(corner) < apart * apart) {
            continue;
        }
        let Some(edge) = edges.iter().find(|edge| edge.distance(corner) < 2.0 * KERB_TOLERANCE) else { continue };
        let at = corner - edge.inward() * out;
        if edges.iter().all(|other| other.distance(at) > out - 0.2) {
            places.push((corner, at, edge.direction()));
        }
    }
    places
}
