//! Draws a wall with an arch in it, and the room that it may carry.

use super::{
    Part,
    drawing::{Drawing, Finish, Panel},
};
use crate::{
    geometry::Point,
    kit::{Material, arches::arch_line, masonry::BLOCK, village::LOUVRED_SHUTTER},
    palette,
    world::{Arch, ArchRoom},
};

/// Metres across and up the window of a room, and from the eaves down to its head.
const WINDOW: (f64, f64, f64) = (0.8, 1.0, 0.35);
/// Metres that the roof of a room overhangs it and is thick, and its rise over its run.
const EAVES: f64 = 0.2;
const COVERING: f64 = 0.1;
const SLOPE: f64 = 0.3;

pub fn add(drawing: &mut Drawing, arch: &Arch) {
    let Arch { line, thickness, pier, foot, spring, crown, top, finish, room } = *arch;
    let length = line.length();
    let mut outline = vec![Point::new(0.0, foot)];
    if arch.is_open() {
        outline.push(Point::new(pier, foot));
        outline.extend(arch_line([pier, length - pier], spring, crown - spring).filter(|at| at.y > foot));
        outline.push(Point::new(length - pier, foot));
    }
    outline.extend([[length, foot], [length, top], [0.0, top]].map(Point::from));
    let plane = Panel::new(line, 0.0, 0.0).plane();
    drawing.mesh(Part::Wall.outdoors(), finish.material).extruded(&outline.into(), plane, thickness, finish.color);
    room.into_iter().for_each(|room| add_room(drawing, arch, room));
}

/// A shuttered window on each side, under a roof whose ridge runs from house to house.
fn add_room(drawing: &mut Drawing, arch: &Arch, ArchRoom { roof, shutters }: ArchRoom) {
    let tag = Part::Wall.outdoors();
    let front = Panel::new(arch.line, arch.top - WINDOW.2 - WINDOW.1, arch.top - WINDOW.2);
    let back = Panel { base: front.forward(-arch.thickness).base.reversed(), ..front };
    for side in [front, back] {
        let middle = side.width() / 2.0;
        let pane = side.part(middle - WINDOW.0 / 2.0, middle + WINDOW.0 / 2.0);
        drawing.place(tag, &BLOCK, pane.filled(-0.01, 0.05), palette::GLOOM);
        let sill = pane.widened(0.08, 0.08).between(pane.bottom - 0.08, pane.bottom);
        drawing.place(tag, &BLOCK, sill.filled(-0.08, 0.05), arch.finish.color);
        for leaf in [pane.part(-WINDOW.0 / 2.0, 0.0), pane.part(WINDOW.0, 1.5 * WINDOW.0)] {
            drawing.place(tag, &LOUVRED_SHUTTER, leaf.filled(-0.06, 0.0), shutters);
        }
        let depth = arch.thickness / 2.0;
        let ridge = arch.top + COVERING + SLOPE * (depth + EAVES);
        let [eaves, crest] = [side.forward(EAVES).base, side.forward(-depth).base];
        let low = arch.top + COVERING;
        let slope = [eaves.a.extend(low), eaves.b.extend(low), crest.b.extend(ridge), crest.a.extend(ridge)];
        drawing.mesh(tag, roof.material).face(&slope, roof.color);
        let Finish { material, color } = arch.finish;
        let mesh = drawing.mesh(tag, material);
        mesh.face(&[eaves.a.extend(low), crest.a.extend(ridge), crest.a.extend(low)], color);
        mesh.face(&[eaves.b.extend(low), crest.b.extend(low), crest.b.extend(ridge)], color);
        drawing.mesh(tag, Material::Plain).prism(&eaves.strip(depth + EAVES), arch.top, low, roof.color.shade(0.8));
    }
}
