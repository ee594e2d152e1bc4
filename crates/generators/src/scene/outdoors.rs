//! Draws the ground of an entry or a lot, and the walls and props that stand on it.

use super::{
    Part, boundaries,
    drawing::{Drawing, Panel, Tag, standing},
    ground, palette, rampart, sidewalk,
};
use crate::{
    Color,
    facade::{Fitted, Trade},
    geometry::{Point3, ring},
    kit::{Material, masonry::BLOCK, plants::CROWN_HEIGHT, windows::GRILLE},
    parts::{Paints, Parts, Placer, Space},
    plan::Detail,
    random::Key,
    world::{Beam, CELLAR_LIGHT, Lod, Outdoors, Prop, PropKind, Wall, WallKind},
};

/// Metres from one baluster of a handrail to the next, at most.
const BALUSTERS_APART: f64 = 0.3;
/// Metres up to a handrail, and through its bar and its balusters.
const RAIL_HEIGHT: f64 = 0.9;
const RAIL: f64 = 0.045;
const BALUSTER: f64 = 0.022;
/// Metres by which a coping overhangs its wall.
const DRIP: f64 = 0.04;

pub fn draw(outdoors: &Outdoors, lod: Lod, parts: &Parts) -> Drawing {
    let mut drawing = Drawing::new(outdoors.frame);
    let tag = outdoors.part.outdoors();
    ground::add(&mut drawing, tag, outdoors);
    for wall in &outdoors.walls {
        if !boundaries::add(&mut drawing, tag, wall, lod) {
            add_wall(&mut drawing, tag, wall);
        }
    }
    outdoors.props.iter().for_each(|prop| add_prop(&mut drawing, tag, prop, lod, parts));
    outdoors.handrails.iter().for_each(|&ends| add_handrail(&mut drawing, ends));
    for slabs in &outdoors.slabs {
        // Where the slabs cannot be cut to fit, their bed of cobbles shows.
        let _ = sidewalk::pave(slabs, &outdoors.ground, &mut drawing);
    }
    for deck in &outdoors.decks {
        for (index, [a, b, c, d]) in deck.faces().into_iter().rev().enumerate() {
            let finish = deck.finishes(&outdoors.finishes)[index.min(1)];
            let mesh = drawing.mesh(tag, finish.material);
            [[a, b, c], [a, c, d]].iter().for_each(|triangle| mesh.face(triangle, finish.color));
        }
    }
    for &Beam { ends: [from, to], thickness, finish } in &outdoors.beams {
        drawing.mesh(Part::Wall.outdoors(), finish.material).beam(from, to, thickness, finish.color);
    }
    for &(sill, height) in &outdoors.cellar_lights {
        let light = Panel::new(sill, height, height + CELLAR_LIGHT);
        let surround = light.widened(0.12, 0.12).between(light.bottom - 0.1, light.top + 0.16);
        drawing.place(Part::Wall.outdoors(), &BLOCK, surround.filled(-0.02, 0.1), palette::DRESSED_STONE.shade(0.85));
        drawing.place(Part::Wall.outdoors(), &BLOCK, light.filled(-0.03, 0.1), palette::GLOOM);
        drawing.place(Part::Wall.outdoors(), &GRILLE, light.filled(-0.06, -0.03), Color::WHITE);
    }
    outdoors.arches.iter().for_each(|arch| super::arches::add(&mut drawing, arch));
    outdoors.rampart.iter().for_each(|each| rampart::add(&mut drawing, each));
    drawing
}

fn add_wall(drawing: &mut Drawing, tag: Tag, &Wall { kind, ref base, bottom, top, finish }: &Wall) {
    let run = Panel::new(ring::edge(&base.outer, 0), bottom, top);
    let thickness = ring::edge(&base.outer, 1).length();
    match kind {
        WallKind::Garden => {
            let mesh = drawing.mesh(tag, finish.material);
            base.edges().for_each(|side| mesh.wall(side.a, side.b, bottom, top, finish.color));
            // They are uneven, so that two copings which cross at a corner do not flicker.
            let coping = run.between(top, top + Key(0).at(run.base.middle()).stream().between(0.07, 0.11));
            drawing.place(tag, &BLOCK, coping.filled(-DRIP, thickness + DRIP), palette::DRESSED_STONE.shade(0.8));
        }
        WallKind::Plinth => {
            drawing.mesh(Part::Wall.outdoors(), finish.material).wall(run.base.a, run.base.b, bottom, top, finish.color)
        }
        WallKind::Retaining | WallKind::Quay | WallKind::Pier => {
            drawing.mesh(Part::Wall.outdoors(), finish.material).raised(base, bottom, top, finish.color)
        }
        _ => drawing.mesh(Part::Stair.outdoors(), finish.material).raised(base, bottom, top, finish.color),
    }
}

fn add_prop(
    drawing: &mut Drawing,
    tag: Tag,
    &Prop { ref kind, at, direction, scale, color }: &Prop,
    lod: Lod,
    parts: &Parts,
) {
    let foot = Space::standing(at, direction.perp());
    let (name, space) = match *kind {
        PropKind::Piece(piece) | PropKind::FarTree(piece) => {
            return drawing.place(tag, piece, standing(at, direction, scale), color);
        }
        PropKind::Tree { half_height, species } => {
            let up_to_crown = Space::over(foot.axes, Point3::Y * CROWN_HEIGHT * scale.z);
            (species.part(), up_to_crown.scaled([scale.x, half_height, scale.y]))
        }
        PropKind::Lamp(ref name) | PropKind::Part(ref name) => (&**name, foot),
        PropKind::Car { ref part, slope } => (&**part, foot.leaning(slope)),
        PropKind::ParkingSpace => return,
    };
    let detail = if lod == Lod::Near { Detail::Exterior } else { Detail::Massing };
    let placer = Placer { paints: &Paints::all(color), detail, traits: &[], wordings: &[] };
    let Some(part) = parts.get(name) else { return };
    let key = Key(0).at(at.truncate());
    placer.place(part, space, color, key, &mut |element| drawing.add(Fitted { tag, trade: Trade::Other, element }));
}

fn add_handrail(drawing: &mut Drawing, [from, to]: [Point3; 2]) {
    let mesh = drawing.mesh(Part::Stair.outdoors(), Material::Plain);
    let up = Point3::Z * RAIL_HEIGHT;
    mesh.beam(from + up, to + up, RAIL, palette::IRON.shade(0.6));
    let gaps = (from.truncate().distance(to.truncate()) / BALUSTERS_APART).ceil().max(1.0);
    for foot in (0..=gaps as u32).map(|index| from.lerp(to, f64::from(index) / gaps)) {
        // It starts inside the steps, since a tread lies under the line of their edges.
        mesh.beam(foot - Point3::Z * 0.19, foot + up, BALUSTER, palette::IRON.shade(0.6));
    }
}
