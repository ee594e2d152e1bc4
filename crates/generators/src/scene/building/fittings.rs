//! What a kind hangs on its facades and stands by its door.

use super::{
    Builder, Facade,
    openings::{Filling, Opening},
    walls::PLINTH_PROUD,
};
use crate::{
    Color,
    furniture::Model,
    geometry::{Point, Polygon, Segment},
    kit::{
        Material, Piece,
        doors::{ARMS, HOOD, PORTICO},
        masonry::TRIM,
        street::{BRACKET_REACH, LANTERN, LANTERN_BRACKET, LANTERN_GLASS},
        trade::*,
    },
    plan::{
        kinds::{Fitting, Sign},
        shell::{Facing, MassRole},
    },
    scene::{
        Part,
        drawing::{Finish, Panel},
        palette,
    },
    world::STREET_LEVEL,
};

const FULL_SIZE: [f64; 3] = [1.0; 3];
/// Metres between a door and the wares beside it.
const DOORWAY_CLEAR: f64 = 0.45;
/// Metres. Taller wares keep clear of the windows too.
const LOW_WARE: f64 = 1.0;

impl Builder<'_> {
    pub(super) fn add_fittings(&mut self, facades: &[Facade]) {
        let mut is_first = true;
        for facade in facades.iter().filter(|facade| facade.facing != Facing::Party) {
            let is_main = |door: &&Opening| matches!(door.filling, Filling::Door { is_main: true, .. });
            for door in facade.doors().filter(is_main) {
                if !matches!(door.filling, Filling::Door { is_gateway: true, .. }) {
                    self.fit_entrance(facade, door);
                }
                if std::mem::take(&mut is_first) {
                    let above = facades.iter().find(|other| other.floor == 1 && other.line == facade.line);
                    self.hang_sign(facade, above, door);
                    // Beside a raised door they would hang in the air.
                    if facade.panel.bottom < -STREET_LEVEL {
                        self.set_out_wares(facade, door);
                    }
                }
            }
            let is_main_wall = self.shell.masses[facade.mass].role == MassRole::Main;
            if is_main_wall && facade.floor == 0 && self.has(Fitting::Buttresses) && self.is_near() {
                self.add_buttresses(facade);
            }
            if is_main_wall && facade.floor > 0 && facade.facing == Facing::Street && self.has(Fitting::Pediment) {
                self.add_pilasters(facade);
            }
            if is_main_wall && facade.floor == 1 && facade.facing == Facing::Street && self.has(Fitting::Banners) {
                self.hang_banners(facade);
            }
        }
    }

    fn fit_entrance(&mut self, facade: &Facade, door: &Opening) {
        let (tag, panel, middle, front) = (Part::Door.on(0), facade.panel, door.middle(), door.front);
        let reaches = |half: f64| middle > half && panel.width() - middle > half;
        let scale = (front.width() + 0.25) / 1.6;
        let mut head = front.top + 0.32;
        if self.has(Fitting::Portico) && reaches(1.65 * scale) {
            let tall = front.height() / 2.4;
            self.drawing.place(
                tag,
                &PORTICO,
                panel.mount(middle, front.bottom, [scale, 1.0, tall]),
                self.dress.stone(),
            );
            head = f64::INFINITY;
        } else if self.has(Fitting::Porch)
            && reaches(0.9 * front.width())
            && !self.dress.has_jetty
            && self.random.chance(0.6)
        {
            let size = [0.3 + 0.7 * front.width(), 1.0, 1.0];
            self.drawing.place(
                tag,
                &HOOD,
                panel.mount(middle, front.top + 0.05, size),
                self.dress.roof.color.shade(0.82),
            );
        }
        if self.has(Fitting::Arms) && head + 0.7 < panel.top {
            self.drawing.place(tag, &ARMS, panel.forward(0.04).mount(middle, head, [0.8; 3]), Color::WHITE);
        }
        if self.has(Fitting::Lanterns) {
            let beside = front.width() / 2.0 + if head.is_finite() { 0.55 } else { 1.0 };
            let places = [middle + beside, middle - beside].into_iter();
            let places = places.filter(|&place| facade.blank_near(place, 0.5) == Some(place));
            for place in places.take(if self.shell.kind.home && head.is_finite() { 1 } else { 2 }) {
                let elevation = front.bottom + 1.85;
                self.drawing.place(tag, &LANTERN_BRACKET, panel.mount(place, elevation, FULL_SIZE), Color::WHITE);
                let lantern = panel.forward(BRACKET_REACH).mount(place, elevation, [0.8; 3]);
                self.drawing.place(tag, &LANTERN, lantern, Color::WHITE);
                self.drawing.place(tag, &LANTERN_GLASS, lantern, palette::LAMP_GLASS);
            }
        }
    }

    /// Over the heads of passers-by: on the first floor if there is one.
    fn hang_sign(&mut self, ground: &Facade, above: Option<&Facade>, door: &Opening) {
        let Some(sign) = self.shell.kind.sign else { return };
        let [piece, emblem]: [&Piece; 2] = match sign {
            Sign::Boot => [&BOOT_SIGN, &BOOT],
            Sign::Coins => [&COINS_SIGN, &COINS],
            Sign::Horseshoe => [&HORSESHOE_SIGN, &HORSESHOE],
            Sign::Pretzel => [&PRETZEL_SIGN, &PRETZEL],
            Sign::Tankard => [&TANKARD_SIGN, &TANKARD],
        };
        // A hanging sign is edge-on from across the street, so the emblem is over the door too.
        let (proud, rise) =
            if self.has(Fitting::Portico) { (1.0, 0.95) } else { (0.2 + above.map_or(0.0, |it| it.jetty), 0.62) };
        let over_door = ground.panel.forward(proud).mount(door.middle(), door.front.top + rise, [0.95; 3]);
        if above.is_some() {
            self.drawing.place(Part::Door.on(0), emblem, over_door, Color::WHITE);
        }
        let (facade, elevation, size) = match above {
            Some(above) => (above, above.panel.bottom + 1.5, 1.25),
            None => (ground, ground.panel.top - 0.45, 1.0),
        };
        let middles = facade.piers().filter(|(from, to)| to - from > 0.3).map(|(from, to)| from.midpoint(to));
        let away = |place: f64| ((place - door.middle()).abs() - 2.2).abs();
        if let Some(place) = middles.reduce(|a, b| if away(b) < away(a) { b } else { a }) {
            self.drawing.place(facade.tag(), piece, facade.panel.mount(place, elevation, [size; 3]), Color::WHITE);
        }
    }

    /// To the right and the left of the door in turn, for as far as they block no opening.
    fn set_out_wares(&mut self, facade: &Facade, door: &Opening) {
        let clear = DOORWAY_CLEAR + if self.has(Fitting::Portico) { 0.7 } else { 0.0 };
        let mut edges = [door.to + clear, door.from - clear];
        for (index, model) in self.shell.kind.wares.iter().filter_map(|kind| Model::of_kind(kind)).enumerate() {
            let size = model.size();
            let mut places = [index % 2, 1 - index % 2].into_iter().map(|side| {
                let way = if side == 0 { 1.0 } else { -1.0 };
                (side, edges[side] + way * size.x / 2.0, edges[side] + way * (size.x + 0.12))
            });
            let fits = |place: f64| {
                let blocks = |other: &Opening| {
                    let is_door = matches!(other.filling, Filling::Door { .. });
                    let apart = (other.middle() - place).abs() - (size.x + other.front.width()) / 2.0;
                    apart < 0.2 && (is_door || size.z > LOW_WARE)
                };
                (size.x / 2.0..facade.panel.width() - size.x / 2.0).contains(&place)
                    && !facade.openings.iter().any(blocks)
            };
            if let Some((side, place, edge)) = places.find(|each| fits(each.1)) {
                edges[side] = edge;
                let transform =
                    facade.panel.forward(PLINTH_PROUD + 0.06).mount(place, facade.panel.bottom - 0.03, FULL_SIZE);
                self.drawing.place(facade.tag(), model.piece(), transform, Color::WHITE);
            }
        }
    }

    fn add_pilasters(&mut self, facade: &Facade) {
        let inner = facade.piers().skip(1).take(facade.openings.len().saturating_sub(1));
        for middle in inner.filter(|(from, to)| to - from > 0.9).map(|(from, to)| from.midpoint(to)) {
            let shaft = facade.panel.part(middle - 0.24, middle + 0.24);
            let capital = shaft.widened(0.08, 0.08).between(shaft.top - 0.42, shaft.top - 0.17);
            for (part, proud) in [(shaft, 0.13), (capital, 0.2)] {
                self.drawing.place(facade.tag(), &TRIM, part.filled(-proud, 0.0), self.dress.stone().shade(1.04));
            }
        }
    }

    fn hang_banners(&mut self, facade: &Facade) {
        let step = (facade.openings.len() / 3).max(1);
        for (from, to) in
            facade.piers().filter(|(from, to)| to - from > 1.0 && self.is_near()).step_by(step).collect::<Vec<_>>()
        {
            let transform = facade.panel.mount(from.midpoint(to), facade.panel.top - 0.5, [1.0, 1.0, 1.1]);
            self.drawing.place(facade.tag(), &BANNER, transform, Color::WHITE);
        }
    }

    fn add_buttresses(&mut self, facade: &Facade) {
        const WIDTH: f64 = 0.55;
        let (panel, last, finish) =
            (facade.panel, facade.openings.len(), Finish { material: Material::Ashlar, color: self.dress.stone() });
        let steps = [(0.0, 0.0), (0.6, 0.0), (0.6, 0.34), (0.32, 0.42), (0.32, 0.74), (0.0, 0.86)];
        let level = |up: f64| if up == 0.0 { panel.bottom.min(0.0) } else { panel.bottom };
        let corner = |(out, up): (f64, f64)| Point::new(out, level(up) + STREET_LEVEL + up * panel.height());
        let profile = Polygon::from(steps.map(corner).to_vec());
        for (index, (from, to)) in facade.piers().enumerate().filter(|(_, (from, to))| to - from > WIDTH + 0.8) {
            let place = match index {
                0 if facade.ends[0].is_corner => 0.05 + WIDTH / 2.0,
                _ if index == last && facade.ends[1].is_corner => to - 0.05 - WIDTH / 2.0,
                _ if index == 0 || index == last => continue,
                _ => from.midpoint(to),
            };
            let root = panel.part(0.0, place - WIDTH / 2.0).base.b;
            let side = Segment::new(root, root - panel.base.inward());
            let plane = Panel { base: side, ..panel }.plane();
            self.drawing.mesh(facade.tag(), finish.material).extruded(&profile, plane, WIDTH, finish.color);
        }
    }
}
