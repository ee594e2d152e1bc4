//! Turns laid bricks into instances.

use crate::{
    Color,
    brick::Brick,
    construction::Build,
    facade::Trade,
    kit::site::{BRICK, CHIPPED_BRICK, WORN_BRICK},
    scene::drawing::{Drawing, Placement, Tag, standing},
};

/// Shades within one variation, which repeat with a period that no course is likely to have.
const SHADES: [f64; 13] = [1.0, 0.93, 1.05, 0.97, 0.9, 1.02, 0.96, 1.07, 0.92, 0.99, 1.04, 0.88, 0.95];

/// `colors` are those of the two variations, and `order` maps a brick's own to that of its instance.
pub fn place_bricks(drawing: &mut Drawing, tag: Tag, bricks: &[Brick], colors: [Color; 2], order: impl Fn(f64) -> f64) {
    let tints = colors.map(|color| SHADES.map(|shade| color.shade(shade)));
    drawing.placements.extend(bricks.iter().enumerate().map(|(index, brick)| {
        let ([length, height, depth], stir) = (brick.size, index * 7 + index / 5 + brick.layer as usize);
        // Turned end for end, a worn mesh shows another face.
        let way = if stir.is_multiple_of(2) { brick.direction } else { -brick.direction };
        let at = brick.center + (brick.direction.perp() * brick.shift).extend(0.0);
        Placement {
            tag,
            piece: [&BRICK, &WORN_BRICK, &CHIPPED_BRICK][usize::from(brick.wear)].into(),
            trade: Trade::Other,
            transform: standing(at, way, [length, depth, height]),
            color: tints[usize::from(brick.variation)][stir % SHADES.len()],
            build: Build { variation: brick.variation, ..Build::at(order(brick.order)) },
        }
    }));
}
