//! Draws a town wall.

use super::{
    Part,
    drawing::{Drawing, Finish, Panel, standing},
    palette::{self, RAMPART, RAMPART_ROOF},
};
use crate::{
    Color,
    geometry::{Point, Point3, Polygon, Segment, direction, ring},
    kit::{
        Material,
        masonry::BLOCK,
        rooftop::{FLAG, VANE},
    },
    town::{Gate, strip},
    world::town::{Bearing, Gatehouse, Rampart, Tower, WaterGate},
};

/// Metres above the walk: a breastwork that one can look over, and a merlon that one can stand behind.
const BREASTWORK: f64 = 0.9;
const MERLON: f64 = 1.8;
/// Metres of dressed stone at the top of a tower, and how far that and its roof stand proud.
const CROWN_HEIGHT: f64 = 2.0;
const CROWN_PROUD: f64 = 0.45;
const EAVES: f64 = 0.9;
/// Metres from one bar of a water gate's grating to the next, and through one.
const BARS_APART: f64 = 0.55;
const BAR: f64 = 0.09;

pub fn add(drawing: &mut Drawing, rampart: &Rampart) {
    for (curtain, Bearing { ground, foot }) in &rampart.curtains {
        build(drawing, curtain, *foot, ground + Rampart::HEIGHT, RAMPART);
    }
    rampart.battlements.iter().for_each(|&(bay, walk)| add_battlement(drawing, bay, walk));
    rampart.towers.iter().for_each(|tower| add_tower(drawing, tower));
    rampart.gatehouses.iter().for_each(|gatehouse| add_gatehouse(drawing, gatehouse));
    rampart.water_gates.iter().for_each(|gate| add_water_gate(drawing, gate));
}

fn build(drawing: &mut Drawing, base: &Polygon, bottom: f64, top: f64, finish: Finish) {
    drawing.mesh(Part::Wall.outdoors(), finish.material).raised(base, bottom, top, finish.color);
}

fn add_battlement(drawing: &mut Drawing, bay: Segment, level: f64) {
    build(drawing, &bay.strip(Rampart::PARAPET).into(), level, level + BREASTWORK, RAMPART);
    let merlon = Segment::new(bay.at(0.2), bay.at(0.8)).strip(Rampart::PARAPET).into();
    build(drawing, &merlon, level + BREASTWORK, level + MERLON, RAMPART.shade(1.06));
}

fn add_tower(drawing: &mut Drawing, tower: &Tower) {
    let Tower { at, bearing: Bearing { ground, foot }, radius, is_roofed, .. } = *tower;
    let (shaft, height) = (ground + Tower::FOOTING_HEIGHT, ground + tower.height);
    let tag = Part::Wall.outdoors();
    let crown = tower.ring(CROWN_PROUD);
    build(drawing, &tower.ring(Tower::FOOTING).into(), foot, shaft, RAMPART.shade(0.86));
    build(drawing, &tower.ring(0.0).into(), shaft, height - CROWN_HEIGHT, RAMPART);
    let stone = palette::DRESSED_STONE.shade(0.92);
    drawing.mesh(tag, palette::KERB.material).prism(&crown, height - CROWN_HEIGHT, height, stone);
    for (side, face) in ring::edges(&tower.ring(0.0)).enumerate().step_by(2) {
        let middle = face.length() / 2.0;
        let sill = height - if side % 4 == 0 { 4.6 } else { 8.0 };
        let slit = Panel::new(face, sill, sill + 1.4).part(middle - 0.12, middle + 0.12);
        drawing.place(tag, &BLOCK, slit.filled(-0.02, 0.1), palette::GLOOM);
    }
    if is_roofed {
        let tip = at.extend(height + 1.7 * radius);
        add_roof(drawing, &tower.ring(EAVES), height, [tip; 2]);
        drawing.place(tag, &VANE, standing(tip - Point3::Z * 0.2, Point::X, [1.2; 3]), Color::WHITE);
    } else {
        ring::edges(&crown).flat_map(Rampart::bays).for_each(|bay| add_battlement(drawing, bay, height));
        drawing.place(tag, &FLAG, standing(at.extend(height), Point::X, [1.6; 3]), Color::WHITE);
    }
}

/// A hipped roof, which is a cone when both ends of its ridge are one.
fn add_roof(drawing: &mut Drawing, eaves: &[Point], level: f64, ridge: [Point3; 2]) {
    let mesh = drawing.mesh(Part::Roof.outdoors(), RAMPART_ROOF.material);
    let top = |at: Point| ridge[usize::from(ridge[1].truncate().distance(at) < ridge[0].truncate().distance(at))];
    for edge in ring::edges(eaves) {
        let mut corners = vec![edge.a.extend(level), edge.b.extend(level), top(edge.b), top(edge.a)];
        corners.dedup();
        mesh.face(&corners, RAMPART_ROOF.color);
    }
    mesh.ceiling(&eaves.to_vec().into(), level, palette::DARK_WOOD);
}

fn add_gatehouse(drawing: &mut Drawing, gatehouse: &Gatehouse) {
    let Bearing { ground, foot } = gatehouse.1;
    let top = ground + Gatehouse::HEIGHT;
    let Gate { at, direction: out, width } = gatehouse.0;
    let across = out.perp();
    let (half, reach) = (width / 2.0, gatehouse.reach());
    let arch = (0..=10).map(|step| {
        direction(180.0 - 18.0 * f64::from(step)) * Point::new(half, gatehouse.rise())
            + Point::Y * (ground + Gatehouse::SPRING)
    });
    let frame = [(half, foot), (reach, foot), (reach, top), (-reach, top), (-reach, foot), (-half, foot)];
    let front = Polygon::from(arch.chain(frame.map(Point::from)).collect::<Vec<_>>());
    let before = at + out * Gatehouse::DEPTH;
    let plane = Panel::new(Segment::new(before, before + across), 0.0, top).plane();
    let tag = Part::Wall.outdoors();
    let stone = palette::DRESSED_STONE.shade(0.92);
    drawing.mesh(tag, palette::KERB.material).extruded(&front, plane, 2.0 * Gatehouse::DEPTH, stone);
    for (side, along) in [1.0, -1.0].into_iter().flat_map(|side| [-1.8, 0.0, 1.8].map(|along| (side, along))) {
        let middle = at + out * Gatehouse::DEPTH * side + across * along;
        let sill = Segment::new(middle - across * 0.3 * side, middle + across * 0.3 * side);
        drawing.place(tag, &BLOCK, Panel::new(sill, top - 2.4, top - 1.1).filled(-0.02, 0.1), palette::GLOOM);
    }
    let eaves = strip(Segment::new(at - across * (reach + 0.4), at + across * (reach + 0.4)), Gatehouse::DEPTH + 0.5);
    add_roof(drawing, &eaves.outer, top, [-1.0, 1.0].map(|side| (at + across * side * (half - 0.4)).extend(top + 4.6)));
}

/// Arches, each with a grating that is drawn up clear of the water.
fn add_water_gate(drawing: &mut Drawing, gate: &WaterGate) {
    let WaterGate { line, bearing: Bearing { ground, foot }, level } = *gate;
    let (spring, top) = (level + WaterGate::SPRING, ground + Rampart::HEIGHT);
    let mut outline = vec![Point::new(0.0, foot)];
    for [from, to] in gate.arches() {
        let (middle, radius) = (Point::new(from.midpoint(to), spring), (to - from) / 2.0);
        let arch = (0..=10).map(|step| middle + direction(180.0 - 18.0 * f64::from(step)) * radius);
        outline.extend([Point::new(from, foot)].into_iter().chain(arch).chain([Point::new(to, foot)]));
        let at = |along: f64, height: f64| line.part(0.0, along).b.extend(height);
        let mesh = drawing.mesh(Part::Wall.outdoors(), Material::Plain);
        for bar in (1..(2.0 * radius / BARS_APART) as u32).map(|bar| from + f64::from(bar) * BARS_APART) {
            mesh.beam(at(bar, spring - 0.5), at(bar, spring + radius), BAR, palette::IRON.shade(0.6));
        }
        for height in [spring, spring + radius / 2.0] {
            mesh.beam(at(from, height), at(to, height), BAR, palette::IRON.shade(0.6));
        }
    }
    outline.extend([(line.length(), foot), (line.length(), top), (0.0, top)].map(Point::from));
    let face = Panel::new(line.map(|end| end - line.inward() * Rampart::THICKNESS / 2.0), 0.0, top).plane();
    drawing.mesh(Part::Wall.outdoors(), RAMPART.material).extruded(
        &outline.into(),
        face,
        Rampart::THICKNESS,
        RAMPART.color,
    );
}
