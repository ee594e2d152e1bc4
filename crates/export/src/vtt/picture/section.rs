//! What a plan's cut passes through: walls, doors, windows and fires.

use frontage_generators::{
    furniture::catalogue::{CHIMNEY_BREAST, FIREPLACE, FORGE},
    geometry::{Polygon, direction, ring},
    kit::Material,
    plan::{BuildingPlan, DoorKind, DoorMaterial, Floor, Level, Quad},
};

use super::{
    easel::{Easel, Swatch},
    shading::CUT,
};
use crate::storeys::{flue_of, has_eaves, size_of, stacks, walls_and_parapets, windows, within};

const WALL: Swatch = (Material::Rubble, 0x524a45);
const PARAPET: Swatch = (Material::Ashlar, 0xc9bfa9);
/// The space behind the knee walls of an attic, where nobody goes.
const EAVES: Swatch = (Material::Planks, 0x5c4636);
const SILL: Swatch = (Material::Plaster, 0xd8cdb4);
const THRESHOLD: Swatch = (Material::Plaster, 0xb09a7c);
const GLASS: Swatch = (Material::Plain, 0x8fc3dc);
const WOODEN_LEAF: Swatch = (Material::Plain, 0xecc98a);
const METAL_LEAF: Swatch = (Material::Plain, 0x93a0ae);
const JAMB: Swatch = (Material::Plain, 0x3d2c21);
const SOOT: Swatch = (Material::Plain, 0x2a201c);
/// From the outside in, each with its share of the fire's width.
const FLAMES: [(u32, f64); 3] = [(0xb8391a, 1.0), (0xef8428, 0.72), (0xf4dc78, 0.38)];
/// Metres through the wall, more than life so that they can be seen.
const LEAF: f64 = 0.13;
const PANE: f64 = 0.08;
/// Metres along the wall, and out of each face.
const JAMB_SIZE: [f64; 2] = [0.1, 0.04];
/// Metres above the floor: a threshold, and a sill or a parapet.
const STEP: f64 = 0.05;
const LEDGE: f64 = 0.9;

pub fn draw(plan: &BuildingPlan, level: Level, easel: &mut Easel) {
    let (walls, parapets) = walls_and_parapets(plan, level);
    for window in windows(level.floor) {
        easel.fill(&window.polygon.to_vec().into(), LEDGE, SILL);
        easel.fill(&band(&window.polygon, (0.0, 1.0), PANE), LEDGE + STEP, GLASS);
    }
    let low = if has_eaves(plan, level) { EAVES } else { PARAPET };
    parapets.iter().for_each(|parapet| easel.fill(parapet, LEDGE, low));
    // A hearth that shares the stack on this floor is left in sight.
    let is_hearth = |stack: &Quad| {
        let mut pieces = level.floor.furniture.iter().filter(|piece| piece.solid && piece.kind != CHIMNEY_BREAST.kind);
        pieces.any(|piece| ring::contains(&piece.polygon, within(stack, 0.5, 0.5)))
    };
    for stack in stacks(plan, level).filter(|stack| !is_hearth(stack)) {
        easel.fill(&stack.to_vec().into(), CUT.into(), WALL);
        easel.fill(&flue_of(stack).into(), CUT.into(), SOOT);
    }
    walls.iter().for_each(|wall| easel.fill(wall, CUT.into(), WALL));
    for door in level.floor.doors.iter().filter(|door| !door.secret) {
        easel.fill(&door.polygon.to_vec().into(), STEP, THRESHOLD);
        let leaves: &[(f64, f64)] = match door.kind {
            DoorKind::Single | DoorKind::Overhead => &[(0.0, 1.0)],
            DoorKind::Double => &[(0.0, 0.49), (0.51, 1.0)],
            DoorKind::Arch => continue,
        };
        let finish = if door.material == DoorMaterial::Metal { METAL_LEAF } else { WOODEN_LEAF };
        leaves.iter().for_each(|&leaf| easel.fill(&band(&door.polygon, leaf, LEAF), LEDGE, finish));
        let size = size_of(&door.polygon);
        let (half, depth) = (JAMB_SIZE[0] / size.x / 2.0, size.y + 2.0 * JAMB_SIZE[1]);
        for end in [0.0, 1.0] {
            easel.fill(&band(&door.polygon, (end - half, end + half), depth), CUT.into(), JAMB);
        }
    }
}

/// From above, a mantel would hide them.
pub fn draw_fires(floor: &Floor, easel: &mut Easel) {
    for hearth in floor.furniture.iter().filter(|piece| [FIREPLACE.kind, FORGE.kind].contains(&piece.kind)) {
        let (quad, level) = (&hearth.polygon, hearth.height.min(CUT.into()));
        let firebox = [(0.26, 0.25), (0.74, 0.25), (0.82, 1.0), (0.18, 1.0)];
        easel.fill(&firebox.map(|(along, deep)| within(quad, along, deep)).to_vec().into(), level, SOOT);
        for (color, share) in FLAMES {
            let tongue = |i: u32| direction(f64::from(i) * 20.0) * share * [1.0, 0.68, 0.88, 0.62][i as usize % 4];
            let flame: Vec<_> =
                (0..18).map(tongue).map(|at| within(quad, 0.5 + 0.23 * at.x, 0.66 + 0.34 * at.y)).collect();
            easel.fill(&flame.into(), level, (Material::Plain, color));
        }
    }
}

/// Down the middle of a wall, between two shares of an opening's width.
fn band(opening: &Quad, (from, to): (f64, f64), metres: f64) -> Polygon {
    let half = metres / size_of(opening).y / 2.0;
    let corners = [(from, -half), (to, -half), (to, half), (from, half)];
    corners.map(|(along, deep)| within(opening, along, 0.5 + deep)).to_vec().into()
}
