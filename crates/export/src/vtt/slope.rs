//! The ground behind a map on a terrain, wherever the building's own entry lays none.

use frontage_generators::{
    geometry::{Point3, Polygon},
    terrain::Ground,
};

use super::easel::{Easel, Swatch};

/// Lays a shape of the board's on the ground, over whatever is there.
pub fn drape(easel: &mut Easel, ground: &Ground, shape: &Polygon, swatch: Swatch) {
    ground.drape(shape, easel.board.frame, &mut |facet| {
        let corners: Vec<Point3> = facet.iter().map(|corner| corner.at).collect();
        corners[1..].windows(2).for_each(|pair| easel.triangle([corners[0], pair[0], pair[1]], swatch));
    });
}

/// Draws the surroundings with `draw`, with all that is on the easel for a backdrop. A garden that is dug into a slope
/// lies under the ground of that backdrop, and must still be seen.
pub fn behind(easel: &mut Easel, draw: impl FnOnce(&mut Easel)) {
    let untouched = vec![f32::MIN; easel.canvas.heights.len()];
    let backdrop = std::mem::replace(&mut easel.canvas.heights, untouched);
    draw(easel);
    let pairs = easel.canvas.heights.iter_mut().zip(backdrop);
    pairs.filter(|(height, _)| **height == f32::MIN).for_each(|(height, behind)| *height = behind);
}
