//! Draws from the lists and ranges of a garden's design. Where there is no choice, nothing is drawn.

use super::Garden;
use crate::{
    Color,
    kit::Finish,
    options::Range,
    plan::{Library, styles::Surface},
    random::Random,
};

/// The factors between which a colour from a list is shaded, so that a short list does not show.
const SHADES: Range = Range::new(0.95, 1.03);

pub fn one_of<'a, T>(items: &'a [T], random: &mut Random) -> Option<&'a T> {
    if items.len() > 1 { random.pick(items) } else { items.first() }
}

pub fn number_in(range: Range, random: &mut Random) -> f64 {
    if range.min < range.max { random.within(range) } else { range.min }
}

/// White, if there are none.
pub fn color_of(colors: &[Color], random: &mut Random) -> Color {
    let color = one_of(colors, random).copied().unwrap_or(Color::WHITE);
    if colors.len() > 1 { color.shade(random.within(SHADES)) } else { color }
}

pub fn finish_of(surfaces: &[Surface], library: &Library, random: &mut Random) -> Option<Finish> {
    let surface = one_of(surfaces, random)?;
    Some(Finish {
        material: library.materials.named(&surface.material).ok()?,
        color: color_of(&surface.colors, random),
    })
}

impl Garden<'_> {
    /// For a list that must have an entry.
    pub(super) fn pick_finish(&mut self, surfaces: &[Surface]) -> Finish {
        finish_of(surfaces, self.library, &mut self.random).unwrap_or(crate::palette::MEADOW)
    }
}
