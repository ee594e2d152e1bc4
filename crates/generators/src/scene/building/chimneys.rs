//! Chimney stacks, from the top of the walls through the roof.

use super::{Builder, gablet::Gablet};
use crate::{
    geometry::{Point, ring},
    plan::{Chimney, dress::Slot},
    scene::{Part, drawing::Panel},
};

/// Metres: the most that a stack measures along its back and across, however wide the hearth under it.
const STACK: (f64, f64) = (1.25, 0.7);
/// Metres between a stack and the edge of its hearth, which keeps it from flickering through a gable.
const SET_IN: f64 = 0.02;
/// Metres that a stack stands above a street gable that it passes through.
const OVER_GABLE: f64 = 0.9;

impl Builder<'_> {
    /// `roof` is the elevation at which the lowest of its corners meets a roof. Its part stands from there up.
    pub(super) fn add_chimney(&mut self, chimney: &Chimney, roof: Option<f64>, gablets: &[Gablet]) {
        let quad = chimney.polygon;
        let middle = quad.iter().sum::<Point>() / 4.0;
        let under = self.shell.masses.iter().filter(|mass| mass.outline.contains(middle));
        let storeys = under.map(|mass| mass.storeys).max().unwrap_or(self.shell.floors());
        let (back, tag, finish) = (ring::edge(&quad, 0), Part::Roof.on(storeys), self.paints().chimney);
        let gables = gablets.iter().filter(|gablet| gablet.form.is_some() && gablet.covers(middle, 0.3));
        let top = gables.map(|gable| gable.ridge() + OVER_GABLE).fold(chimney.top + self.knee + 0.2, f64::max);

        let (width, depth) = (back.length().min(STACK.0), ring::edge(&quad, 1).length().min(STACK.1));
        let spare = (back.length() - width) / 2.0 + SET_IN;
        let walls = self.shell.levels[storeys];
        let is_pitched = self.shell.masses.iter().any(|mass| mass.top.is_pitched() && mass.outline.contains(middle));
        let foot = roof.filter(|_| is_pitched).map_or(walls, |roof| roof.max(walls));
        let stack = Panel::new(back, foot, top).widened(-spare, -spare).forward(-SET_IN);
        if (self.shows_rooms() || self.is_rising()) && (chimney.floor as usize) < self.shell.floors() {
            let flue = self.drawing.mesh(tag, finish.material);
            ring::edges(&stack.base.strip(depth)).for_each(|side| flue.wall(side.a, side.b, walls, foot, finish.color));
        }
        self.outside.fill(&self.outside.site(Slot::Chimney, tag, stack.solid(depth)));
    }
}
