//! Chimney stacks, from the top of the walls through the roof.

use super::Builder;
use crate::{
    geometry::{Point, ring},
    plan::BuildingPlan,
    scene::{Part, drawing::Panel, kit, palette},
};

/// Metres: the most that a stack measures along its back and across, however wide the hearth under it.
const STACK: (f64, f64) = (1.0, 0.6);
/// Metres between a stack and the edge of its hearth, which keeps it from flickering through a gable.
const SET_IN: f64 = 0.02;
/// Metres across and high.
const POT: (f64, f64) = (0.26, 0.4);

impl Builder<'_> {
    pub(super) fn add_chimneys(&mut self, plan: &BuildingPlan) {
        for chimney in &plan.chimneys {
            let quad = self.local_quad(&chimney.polygon);
            let middle = quad.iter().sum::<Point>() / 4.0;
            let under = self.shell.masses.iter().find(|mass| mass.outline.contains(middle));
            let storeys = under.map_or(self.shell.floors(), |mass| mass.storeys);
            let (back, tag) = (ring::edge(&quad, 0), Part::Roof.on(storeys));
            let (width, depth) = (back.length().min(STACK.0), quad[1].distance(quad[2]).min(STACK.1));
            let spare = (back.length() - width) / 2.0 + SET_IN;
            let stack = Panel::new(back, self.shell.levels[storeys], chimney.top).widened(-spare, -spare);
            self.drawing.place(tag, kit::MASONRY, stack.filled(SET_IN, depth), self.palette.chimney);
            let cap = stack.widened(0.06, 0.06).between(chimney.top - 0.1, chimney.top + 0.04);
            self.drawing.place(tag, kit::TRIM, cap.filled(SET_IN - 0.06, depth + 0.06), self.palette.plinth);

            let pots: &[f64] = if width > 3.0 * POT.0 { &[0.28, 0.72] } else { &[0.5] };
            for centre in pots.iter().map(|share| share * stack.base.length()) {
                let pot =
                    Panel::new(stack.base.part(centre - POT.0 / 2.0, centre + POT.0 / 2.0), cap.top, cap.top + POT.1);
                let near = (SET_IN + depth - POT.0) / 2.0;
                self.drawing.place(tag, kit::CHIMNEY_POT, pot.filled(near, near + POT.0), palette::POT);
            }
        }
    }
}
