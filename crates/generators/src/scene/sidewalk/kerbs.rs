//! Kerbstones, and the walls that carry a sidewalk up a hill.

use glam::DAffine3;

use crate::{
    Color,
    geometry::{Norm, Point3},
    kit::{Material, masonry::BLOCK, mesh::along},
    random::Random,
    scene::{
        Part,
        drawing::{Drawing, Finish},
        palette,
    },
    sidewalk::{KitName, OpenEdge},
    world::STREET_LEVEL,
};

const WALL: Finish = Finish::new(Material::Rubble, 0xc8bca4);
/// Metres through a bridge.
const DECK: f64 = 0.4;
/// Metres that walls and kerbs reach into a terrain, which may dip between the ends of a slab.
const FOOTING: f64 = 0.3;
/// Metres. Stones lap by half of this, and so cover any edge that is shorter.
const SHORTEST: f64 = 0.1;

/// Metres across, and a colour.
fn kerb(kit: KitName) -> (f64, Color) {
    match kit {
        KitName::Flagstone => (0.2, palette::KERB.color.shade(0.93)),
        KitName::Brick => (0.15, palette::DRESSED_STONE.shade(0.9)),
        KitName::Cobble => (0.26, Color::hex(0x9b968d)),
    }
}

pub fn add(edges: &[OpenEdge], kit: KitName, random: &mut Random, drawing: &mut Drawing) {
    let ((width, color), tag) = (kerb(kit), Part::Ground.outdoors());
    let over_ground = |edge: &OpenEdge| [0, 1].map(|end| edge.ends[end].z - edge.lifts[end]);
    let lowest = edges.iter().flat_map(over_ground).fold(f64::MAX, f64::min);
    // A path that is given a little above the ground stands on it, and one high in the mountains on its lowest point.
    let ground = if (0.0..10.0).contains(&lowest) { 0.0 } else { lowest } + STREET_LEVEL;
    for edge in edges {
        let [a, b] = edge.ends.map(|end| end - drawing.frame.origin.extend(0.0));
        let is_on_terrain = edge.lifts != [0.0; 2];
        let bottom = ground + if is_on_terrain { edge.lifts[0].min(edge.lifts[1]) - FOOTING } else { 0.0 };
        let foot = |end: Point3| end.with_z(if edge.is_bridge { end.z - DECK } else { bottom });
        if !edge.has_kerb || over_ground(edge).iter().any(|height| height - ground > 0.01 - STREET_LEVEL) {
            drawing.mesh(tag, WALL.material).face(&[foot(a), foot(b), b, a], WALL.color);
        }
        let length = (b - a).norm();
        if edge.has_kerb && length > SHORTEST {
            // No two stand equally proud, or they would flicker where they lap.
            let (proud, high) = (random.between(0.01, 0.025), random.between(0.012, 0.03));
            let base = STREET_LEVEL - if is_on_terrain { FOOTING } else { 0.0 };
            let seated = DAffine3::from_translation(Point3::new(-SHORTEST / 2.0, -proud, base));
            let size = DAffine3::from_scale(Point3::new(length + SHORTEST, width + proud, high - base));
            drawing.place(tag, &BLOCK, along(a, b) * seated * size, color.shade(random.between(0.93, 1.04)));
        }
    }
}

pub fn add_underside(top: &[Point3], drawing: &mut Drawing) {
    let corners: Vec<Point3> = top.iter().rev().map(|&corner| corner - Point3::Z * DECK).collect();
    drawing.mesh(Part::Ground.outdoors(), WALL.material).face(&corners, WALL.color);
}
