//! Fires, candles and lamps as the point lights of `KHR_lights_punctual`.

use std::collections::BTreeMap;

use frontage_generators::{
    Color,
    geometry::{Frame, Point, ring},
    plan::Level,
    scene::{Part, Scene},
};
use glam::Vec3;
use gltf_json::extensions;
use serde_json::{Value, json};

use super::{GlbTarget, file::File, materials::LINEAR, tree::Tree};
use crate::{
    features::{figure, properties},
    lights::{Flame, Glow, flame_of, glows},
};

const EXTENSION: &str = "KHR_lights_punctual";
/// Metres that a lamp in a ceiling reaches.
const CEILING_RANGE: f64 = 7.0;
/// Metres under a ceiling at which its light hangs, so that it lights the ceiling too.
const DROP: f32 = 0.3;

#[derive(Clone, Copy, PartialEq)]
pub struct Light {
    color: Color,
    range: f64,
    strength: f64,
}

/// What lies under the ceilings of one floor.
pub struct Rooms {
    node: usize,
    /// Each with the id of its room, and in the document's coordinates.
    outlines: Vec<(u32, Vec<Point>)>,
}

impl Rooms {
    pub fn of(node: usize, Level { floor, .. }: Level, frame: Frame) -> Self {
        let placed = |corners: &[Point]| corners.iter().map(|&corner| frame.to_world(corner)).collect();
        let rooms = floor.rooms.iter().map(|room| (room.id, placed(&room.polygon)));
        Self {
            node,
            outlines: rooms.chain(floor.voids.iter().map(|void| (void.room, placed(&void.polygon)))).collect(),
        }
    }
}

pub fn add_flames(tree: &mut Tree, parent: usize, stem: &str, Level { number, floor, .. }: Level, frame: Frame) {
    let flames = floor.furniture.iter().filter_map(|piece| Some((piece, flame_of(piece)?)));
    for (index, (piece, Flame { in_the_open, height, range, strength, color, .. })) in flames.enumerate() {
        let at = tree.to_scene(frame.to_world(in_the_open).extend(floor.elevation + height));
        let extras = [("light", piece.kind.into()), ("room", piece.room.into())];
        let node = tree.add(parent, format!("{stem} light {number}-{index}"), at, &extras);
        tree.nodes[node].light = Some(Light { color, range, strength });
    }
}

/// Each piece that glows and is no window is a lamp. Of those in a room's ceiling only the most central shines, since
/// a block of offices has thousands.
pub fn add_lamps<'a>(tree: &mut Tree, scene: &Scene, rooms_under: impl Fn(usize) -> Option<&'a Rooms>) {
    let mut in_rooms: BTreeMap<(usize, u32), (f64, Vec3, Color)> = BTreeMap::new();
    let mut lamps = Vec::new();
    for Glow { owner, at, color, range } in glows(scene) {
        lamps.extend(range.map(|range| (tree.homes[owner].node, None, at, color, range)));
        let is_in_ceiling = scene.owners[owner].part == Part::Floor;
        let Some(Rooms { node, outlines }) = rooms_under(owner).filter(|_| is_in_ceiling) else { continue };
        let place = tree.to_world(at).truncate();
        let Some((room, corners)) = outlines.iter().find(|(_, corners)| ring::contains(corners, place)) else {
            continue;
        };
        let own = (place.distance(corners.iter().sum::<Point>() / corners.len() as f64), at, color);
        let best = in_rooms.entry((*node, *room)).or_insert(own);
        *best = if own.0 < best.0 { own } else { *best };
    }
    let hung = |((node, room), (_, at, color))| (node, Some(room), at - Vec3::Y * DROP, color, CEILING_RANGE);
    lamps.extend(in_rooms.into_iter().map(hung));
    for (index, (parent, room, at, color, range)) in lamps.into_iter().enumerate() {
        let extras = [("light", "lamp".into()), ("room", room.into())];
        let node = tree.add(parent, format!("lamp {index}"), at, &extras);
        tree.nodes[node].light = Some(Light { color, range, strength: 1.0 });
    }
}

impl File<'_> {
    /// Equal lights share one entry. A program that lacks the extension still opens the file.
    pub fn light(&mut self, light: Light) -> extensions::scene::Node {
        let index = self.lights.iter().position(|&known| known == light).unwrap_or_else(|| {
            self.root.extensions_used.extend(self.lights.is_empty().then(|| EXTENSION.into()));
            self.lights.push(light);
            let lights: Value = self.lights.iter().map(|light| described(light, self.settings.target)).collect();
            let others = properties(&[(EXTENSION, json!({ "lights": lights }))]);
            self.root.extensions = Some(extensions::root::Root { others });
            self.lights.len() - 1
        });
        extensions::scene::Node { others: properties(&[(EXTENSION, json!({ "light": index }))]) }
    }
}

/// Each importer has its own idea of a candela, so a light is given what looks right beside that program's usual sun.
fn described(&Light { color, range, strength }: &Light, target: Option<GlbTarget>) -> Value {
    // This gives two lux at half its range.
    let candelas = strength * range * range / 2.0;
    let intensity = match target {
        // A sun of strength 1 is 683 lux there.
        Some(GlbTarget::Blender) => candelas * 683.0,
        // It takes the figure as an energy, which fades with the distance and not with its square.
        Some(GlbTarget::Godot) => strength * range / 3.0,
        // Its render pipelines leave out the division by π.
        Some(GlbTarget::Unity) => candelas / std::f64::consts::PI,
        _ => candelas,
    };
    let color = color.0.map(|byte| figure(LINEAR[usize::from(byte)].into()));
    json!({ "type": "point", "color": color, "intensity": figure(intensity), "range": range })
}
