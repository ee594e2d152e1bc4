//! The town wall: a curtain with battlements, round towers, and a gatehouse over each road.

use super::{Sheet, paving::LEVEL};
use crate::{
    Color,
    geometry::{Point, Point3, Polygon, Ring, Segment, boolean, bounds, direction, inset, outset, ring},
    kit::{
        masonry::BLOCK,
        rooftop::{FLAG, VANE},
    },
    scene::{
        Part,
        drawing::{Finish, Panel, standing},
        forecast,
        palette::{self, RAMPART, RAMPART_ROOF},
    },
    town::{Gate, strip},
};

/// Metres: the height of the walk, and half its width.
pub const HEIGHT: f64 = 7.0;
pub const HALF: f64 = 1.3;
/// Metres: from one merlon to the next, its thickness, and the heights of the breastwork and of a merlon.
const BAY: f64 = 2.4;
const THICK: f64 = 0.55;
const BREAST: f64 = 0.9;
const MERLON: f64 = 1.8;
/// Metres: the radius and the height of a tower, and of one beside a gate.
pub const TOWER: (f64, f64) = (3.9, 12.5);
pub const GATE_TOWER: (f64, f64) = (3.2, 15.0);
/// The vertices of the breastwork and the merlon of one bay, and of the plainest tower.
const VERTICES_OF_BAY: f64 = 40.0;
const VERTICES_OF_TOWER: f64 = 200.0;

impl Sheet<'_> {
    pub(super) fn least_bytes_of_wall(&self) -> f64 {
        let Some(wall) = &self.town.wall else { return 0.0 };
        // The bays at its corners may have no footing.
        let shown_bays = |edge: Segment| {
            let inner = (2..(edge.length() / BAY) as u32).map(|bay| edge.at(f64::from(bay) * BAY / edge.length()));
            inner.filter(|&at| self.entry.holds(at)).count() as f64
        };
        let in_gates: f64 = wall.gates.iter().map(|gate| 2.0 * gate.width / BAY + 2.0).sum();
        let bays = (ring::edges(&wall.path).map(shown_bays).sum::<f64>() - in_gates).max(0.0);
        let towers = wall.towers.iter().filter(|&&at| self.entry.holds(at)).count() as f64;
        forecast::of_vertices(bays * VERTICES_OF_BAY + towers * VERTICES_OF_TOWER)
    }

    pub(super) fn add_wall(&mut self) {
        let Some(wall) = &self.town.wall else { return };
        let line = Polygon::from(wall.path.iter().map(|&at| self.local(at)).collect::<Vec<_>>());
        let Some(outer) = outset::by_edge(&line, &vec![HALF; line.outer.len()]) else { return };
        let boxes: Vec<_> = line.edges().map(|edge| bounds([edge.a, edge.b])).collect();
        let streets =
            self.town.ground.paving.iter().chain(&self.town.ground.tracks).map(|it| it.map(|at| self.of_ground(at)));
        let is_near = |piece: &Polygon| {
            let (low, high) = piece.bounds();
            boxes.iter().any(|(from, to)| (*from - HALF).cmple(high).all() && (*to + HALF).cmpge(low).all())
        };
        let open: Vec<Polygon> = streets.filter(is_near).chain(inset::uniform(&line, HALF)).collect();
        let curtains = boolean::difference([&outer], &open);
        for piece in curtains.iter().flat_map(|curtain| self.clipped(curtain)).collect::<Vec<_>>() {
            self.build(&piece, LEVEL, HEIGHT, RAMPART);
        }
        for edge in outer.edges() {
            self.add_battlements(edge, HEIGHT, |at| curtains.iter().any(|curtain| curtain.contains(at)));
        }
        for at in wall.towers.iter().map(|&at| self.local(at)).collect::<Vec<_>>() {
            let mut random = self.town.ground.key.with("tower").at(at).stream();
            self.add_tower(at, (TOWER.0, TOWER.1 + random.between(-1.0, 2.0)), random.chance(0.6));
        }
        for gate in &wall.gates {
            self.add_gate(Gate { at: self.local(gate.at), ..*gate });
        }
    }

    fn build(&mut self, base: &Polygon, bottom: f64, top: f64, finish: Finish) {
        self.drawing.mesh(Part::Wall.outdoors(), finish.material).raised(base, bottom, top, finish.color);
    }

    /// Along the inside of an outer edge, where there is wall to stand on.
    fn add_battlements(&mut self, edge: Segment, level: f64, has_footing: impl Fn(Point) -> bool) {
        let bays = (edge.length() / BAY).round().max(1.0);
        for bay in (0..bays as u32).map(f64::from) {
            let [from, to] = [bay, bay + 1.0].map(|end| edge.length() * end / bays);
            let within = [from + 0.1, to - 0.1].map(|along| edge.part(along, to).a + edge.inward() * THICK);
            if within.into_iter().all(&has_footing) && self.shows(within[0]) {
                let (breast, margin) = (edge.part(from, to), 0.2 * (to - from));
                self.build(&breast.strip(THICK).to_vec().into(), level, level + BREAST, RAMPART);
                let merlon = edge.part(from + margin, to - margin).strip(THICK).to_vec().into();
                self.build(&merlon, level + BREAST, level + MERLON, RAMPART.shade(1.06));
            }
        }
    }

    fn add_tower(&mut self, at: Point, (radius, height): (f64, f64), is_roofed: bool) {
        if !self.shows(at) {
            return;
        }
        let round =
            |radius: f64| -> Ring { (0..10).map(|side| at + direction(36.0 * f64::from(side)) * radius).collect() };
        let (tag, crown) = (Part::Wall.outdoors(), round(radius + 0.45));
        self.build(&round(radius + 0.3).into(), LEVEL, 1.6, RAMPART.shade(0.86));
        self.build(&round(radius).into(), 1.6, height - 2.0, RAMPART);
        self.drawing.mesh(tag, palette::KERB.material).prism(
            &crown,
            height - 2.0,
            height,
            palette::DRESSED_STONE.shade(0.92),
        );
        for (side, face) in ring::edges(&round(radius)).enumerate().step_by(2) {
            let (middle, sill) = (face.length() / 2.0, height - if side % 4 == 0 { 4.6 } else { 8.0 });
            let slit = Panel::new(face, sill, sill + 1.4).part(middle - 0.12, middle + 0.12);
            self.drawing.place(tag, &BLOCK, slit.filled(-0.02, 0.1), palette::GLOOM);
        }
        if is_roofed {
            let tip = at.extend(height + 1.7 * radius);
            self.add_pyramid(&round(radius + 0.9), height, [tip; 2]);
            self.drawing.place(tag, &VANE, standing(tip - Point3::Z * 0.2, Point::X, [1.2; 3]), Color::WHITE);
        } else {
            ring::edges(&crown).for_each(|edge| self.add_battlements(edge, height, |_| true));
            self.drawing.place(tag, &FLAG, standing(at.extend(height), Point::X, [1.6; 3]), Color::WHITE);
        }
    }

    /// A hipped roof; a cone when both ends of its ridge are one.
    fn add_pyramid(&mut self, eaves: &[Point], level: f64, ridge: [Point3; 2]) {
        let mesh = self.drawing.mesh(Part::Roof.outdoors(), RAMPART_ROOF.material);
        let top = |at: Point| ridge[usize::from(ridge[1].truncate().distance(at) < ridge[0].truncate().distance(at))];
        for edge in ring::edges(eaves) {
            let mut corners = vec![edge.a.extend(level), edge.b.extend(level), top(edge.b), top(edge.a)];
            corners.dedup();
            mesh.face(&corners, RAMPART_ROOF.color);
        }
        mesh.ceiling(&eaves.to_vec().into(), level, palette::DARK_WOOD);
    }

    fn add_gate(&mut self, Gate { at, direction: out, width }: Gate) {
        const DEPTH: f64 = 3.2;
        let (across, half) = (out.perp(), width / 2.0);
        for tower in gate_towers(&Gate { at, direction: out, width }) {
            self.add_tower(tower, GATE_TOWER, true);
        }
        if !self.shows(at) {
            return;
        }
        let (reach, spring, top) = (half + 2.4, 3.4, HEIGHT + 4.0);
        let arch = (0..=10).map(|step| {
            direction(180.0 - 18.0 * f64::from(step)) * Point::new(half, half.min(3.6)) + Point::Y * spring
        });
        let feet = [(half, LEVEL), (reach, LEVEL), (reach, top), (-reach, top), (-reach, LEVEL), (-half, LEVEL)];
        let front = Polygon::from(arch.chain(feet.map(Point::from)).collect::<Vec<_>>());
        let face = Panel::new(Segment::new(at + out * DEPTH, at + out * DEPTH + across), 0.0, top);
        let (tag, stone) = (Part::Wall.outdoors(), palette::DRESSED_STONE.shade(0.92));
        self.drawing.mesh(tag, palette::KERB.material).extruded(&front, face.plane(), 2.0 * DEPTH, stone);
        for (side, along) in [1.0, -1.0].into_iter().flat_map(|side| [-1.8, 0.0, 1.8].map(|along| (side, along))) {
            let middle = at + out * DEPTH * side + across * along;
            let window = Panel::new(
                Segment::new(middle - across * 0.3 * side, middle + across * 0.3 * side),
                top - 2.4,
                top - 1.1,
            );
            self.drawing.place(tag, &BLOCK, window.filled(-0.02, 0.1), palette::GLOOM);
        }
        let eaves = strip(Segment::new(at - across * (reach + 0.4), at + across * (reach + 0.4)), DEPTH + 0.5);
        self.add_pyramid(
            &eaves.outer,
            top,
            [-1.0, 1.0].map(|side| (at + across * side * (half - 0.4)).extend(top + 4.6)),
        );
    }
}

pub fn gate_towers(&Gate { at, direction: out, width }: &Gate) -> [Point; 2] {
    [-1.0, 1.0].map(|side| at + out.perp() * side * (width / 2.0 + GATE_TOWER.0 + 0.3) + out * 1.5)
}
