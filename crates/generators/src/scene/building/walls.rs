//! The solid of a facade: its face with the openings cut out, its jetty and the knee above it.

use super::{Builder, Facade};
use crate::{
    facade::{STREET_LEVEL, cutting},
    geometry::{Point, Point3, TOUCH},
    kit::Material,
    plan::{
        dress::Trait,
        shell::{Facing, Top},
    },
    scene::{
        Part,
        drawing::{Finish, Panel, Tag},
        palette,
    },
    world::grounded,
};

/// The shade of a wall at the ground, where rain splashes it.
const DAMP: f64 = 0.88;
/// The courses under an oriel, from the top: the shares of its width and of its depth that each has.
const CORBEL_COURSES: [(f64, f64); 4] = [(1.03, 1.06), (0.94, 0.82), (0.84, 0.54), (0.72, 0.26)];
/// Metres high. Taller ones would come down over the head of a door.
const CORBEL_COURSE: f64 = 0.1;

impl Builder<'_> {
    /// With all that stands on them.
    pub(super) fn add_facades(&mut self, facades: &[Facade]) {
        facades.iter().for_each(|facade| self.add_facade(facade));
        self.outside.dress_walls(facades);
    }

    fn add_facade(&mut self, facade: &Facade) {
        let (panel, finish) = (facade.panel, self.dress().wall_facing(facade.floor, facade.facing));
        let knee = if facade.jetty > 0.0 { facade.jetty_knee } else { self.knee };
        let knee = facade.top.is_some_and(Top::is_pitched).then(|| panel.between(panel.top, panel.top + knee));
        if self.is_rising() {
            self.lay_facade(facade, facade.tag(), panel, finish);
            knee.into_iter().for_each(|knee| self.lay_facade(facade, facade.roof_tag(), knee, finish));
        }
        if !(self.is_rising() && finish.is_bare()) {
            self.add_face(facade, knee, finish);
        }
        if facade.jetty > 0.0 {
            self.close_jetty(facade);
        }
        for gateway in facade.openings.iter().filter(|opening| opening.traits.has(Trait::Gateway)) {
            self.pave_gateway(facade, gateway);
        }
    }

    /// Carries a raised building down to the ground.
    pub(super) fn add_foundation(&mut self) {
        let Finish { material, color } = self.paints().base;
        let top = self.shell.levels[0] + STREET_LEVEL;
        let bottom = self.shell.ground + STREET_LEVEL;
        for side in grounded(self.shell).flat_map(|mass| mass.outline.edges()).filter(|_| top > bottom) {
            self.drawing.mesh(Part::Wall.on(0), material).wall(side.a, side.b, bottom, top, color);
        }
    }

    /// Under each oriel, courses that step back to the wall.
    pub(super) fn corbel_oriels(&mut self) {
        let color = self.paints().trim;
        for oriel in self.shell.masses.iter().filter(|mass| mass.base > 0 && self.shell.stacking.is_none()) {
            let mut sides = oriel.outline.edges().zip(&oriel.facings);
            let Some((wall, _)) = sides.find(|(_, facing)| **facing == Facing::Joined) else { continue };
            let mut top = self.shell.levels[oriel.base];
            for (width, reach) in CORBEL_COURSES {
                let shrunk = |corner: &Point| {
                    let offset = *corner - wall.middle();
                    let along = wall.direction() * wall.direction().dot(offset);
                    wall.middle() + along * width + (offset - along) * reach
                };
                let course: Vec<Point> = oriel.outline.outer.iter().map(shrunk).collect();
                let mesh = self.drawing.mesh(Part::Wall.on(oriel.base), Material::Plain);
                mesh.prism(&course, top - CORBEL_COURSE, top, color);
                top -= CORBEL_COURSE;
            }
        }
    }

    fn add_face(&mut self, facade: &Facade, knee: Option<Panel>, finish: Finish) {
        let panel = facade.panel;
        if facade.floor == 0 {
            let footed = panel.between(panel.bottom + STREET_LEVEL, panel.top);
            let shade = |corner: Point3| DAMP + (1.0 - DAMP) * (corner.z - footed.bottom) / footed.height();
            self.add_shaded_wall(facade.tag(), footed, finish, shade);
        } else {
            self.add_wall(facade.tag(), panel, finish);
        }
        let under_eaves = if facade.facing == Facing::Party { 1.0 } else { 0.92 };
        knee.into_iter().for_each(|knee| self.add_wall(facade.roof_tag(), knee, finish.shade(under_eaves)));
    }

    /// With its openings cut.
    pub(super) fn add_wall(&mut self, tag: Tag, panel: Panel, finish: Finish) {
        self.add_shaded_wall(tag, panel, finish, |_| 1.0);
    }

    fn add_shaded_wall(&mut self, tag: Tag, panel: Panel, finish: Finish, shade: impl Fn(Point3) -> f64) {
        let parts = cutting::remains(panel, &self.outside.cuts);
        self.drawing.mesh(tag, finish.material).weathered(shade, |mesh| {
            for part in parts {
                // Where a corner lies on another part's edge, an overlap keeps the sky from showing between them.
                let lapped = part.widened(TOUCH, TOUCH).base;
                mesh.wall(lapped.a, lapped.b, part.bottom - TOUCH, part.top, finish.color);
            }
        });
    }

    /// Its underside, its sides and, where the floor above can be lifted off, its top.
    fn close_jetty(&mut self, facade: &Facade) {
        let (Panel { base: face, bottom, top }, line, wall) = (facade.panel, facade.line, self.paints().wall);
        let plan = [face.a, face.b, line.b, line.a];
        if facade.floor == 1 {
            let underside = [3, 2, 1, 0].map(|corner| plan[corner].extend(bottom));
            self.drawing.mesh(facade.tag(), Material::Plain).face(&underside, palette::DARK_WOOD);
        }
        if self.shows_rooms() {
            let cap = plan.map(|corner| corner.extend(top));
            self.drawing.mesh(facade.tag(), Material::Plain).face(&cap, palette::WALL_CAP);
        }
        let sides =
            [[(line.a, self.knee), (face.a, facade.jetty_knee)], [(face.b, facade.jetty_knee), (line.b, self.knee)]];
        for ([(a, a_knee), (b, b_knee)], _) in sides.into_iter().zip(facade.ends).filter(|(_, end)| end.has_return) {
            let finish = if self.dress().has("framing") {
                Finish { material: Material::Plain, color: self.paints().trim }
            } else {
                wall
            };
            self.drawing.mesh(facade.tag(), finish.material).wall(a, b, bottom, top, finish.color);
            if facade.top.is_some() {
                let corners = [a.extend(top), b.extend(top), b.extend(top + b_knee), a.extend(top + a_knee)];
                self.drawing.mesh(facade.roof_tag(), finish.material).face(&corners, finish.color);
            }
        }
    }
}
