//! Chimney stacks, from the top of the walls through the roof.

use super::{Builder, gablet::Gablet};
use crate::{
    geometry::{Point, Point3, ring},
    kit::{masonry::BLOCK, rooftop::CHIMNEY_POT},
    plan::Chimney,
    scene::{
        Part,
        drawing::{Panel, standing},
        palette,
    },
};

/// Metres: the most that a stack measures along its back and across, however wide the hearth under it.
const STACK: (f64, f64) = (1.25, 0.7);
/// Metres between a stack and the edge of its hearth, which keeps it from flickering through a gable.
const SET_IN: f64 = 0.02;
/// Metres from one pot to the next.
const POT_PITCH: f64 = 0.42;
/// Metres that a stack stands above a street gable that it passes through.
const OVER_GABLE: f64 = 0.9;

impl Builder<'_> {
    pub(super) fn add_chimneys(&mut self, chimneys: &[Chimney], gablets: &[Gablet]) {
        for chimney in chimneys {
            let quad = chimney.polygon;
            let middle = quad.iter().sum::<Point>() / 4.0;
            let under = self.shell.masses.iter().find(|mass| mass.outline.contains(middle));
            let storeys = under.map_or(self.shell.floors(), |mass| mass.storeys);
            let (back, tag, finish) = (ring::edge(&quad, 0), Part::Roof.on(storeys), self.dress.chimney);
            let gables = gablets.iter().filter(|gablet| gablet.form.is_some() && gablet.covers(middle, 0.3));
            let top = gables.map(|gable| gable.ridge() + OVER_GABLE).fold(chimney.top + self.knee + 0.2, f64::max);

            let (width, depth) = (back.length().min(STACK.0), ring::edge(&quad, 1).length().min(STACK.1));
            let spare = (back.length() - width) / 2.0 + SET_IN;
            let stack = Panel::new(back, self.shell.levels[storeys], top).widened(-spare, -spare).forward(-SET_IN);
            let mesh = self.drawing.mesh(tag, finish.material);
            let sooty = |corner: Point3| if corner.z == top { 0.86 } else { 1.05 };
            mesh.weathered(sooty, |mesh| {
                ring::edges(&stack.base.strip(depth))
                    .for_each(|side| mesh.wall(side.a, side.b, stack.bottom, top, finish.color));
            });
            for (level, proud, color) in
                [(top - 0.36, 0.04, finish.color.shade(0.72)), (top - 0.06, 0.08, self.dress.plinth.color.shade(0.85))]
            {
                let course = stack.widened(proud, proud).between(level, level + 0.12);
                self.drawing.place(tag, &BLOCK, course.filled(-proud, depth + proud), color);
            }
            let pots = (stack.width() / POT_PITCH).floor().max(1.0);
            for share in (0..pots as u32).map(|pot| (f64::from(pot) + 0.5) / pots) {
                let at = (stack.base.at(share) + back.inward() * depth / 2.0).extend(top + 0.05);
                let (height, color) =
                    (self.random.between(0.8, 1.4), palette::weathered(palette::POTS, &mut self.random));
                self.drawing.place(tag, &CHIMNEY_POT, standing(at, Point::X, [1.0, 1.0, height]), color);
            }
        }
    }
}
