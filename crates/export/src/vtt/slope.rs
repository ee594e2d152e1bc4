//! The ground behind a map on a terrain, wherever the building's own entry lays none.

use frontage_generators::{
    geometry::{Point3, Polygon},
    terrain::Ground,
};

use super::easel::{Easel, Swatch};

/// Draws the surroundings with `draw`, on a backdrop that follows the ground. A garden that is dug into a slope lies
/// under that ground, and must still be seen.
pub fn behind(easel: &mut Easel, ground: &Ground, land: &Polygon, swatch: Swatch, draw: impl FnOnce(&mut Easel)) {
    ground.drape(land, easel.board.frame, &mut |facet| {
        let corners: Vec<Point3> = facet.iter().map(|corner| corner.at).collect();
        corners[1..].windows(2).for_each(|pair| easel.triangle([corners[0], pair[0], pair[1]], swatch));
    });
    let untouched = vec![f32::MIN; easel.canvas.heights.len()];
    let backdrop = std::mem::replace(&mut easel.canvas.heights, untouched);
    draw(easel);
    let pairs = easel.canvas.heights.iter_mut().zip(backdrop);
    pairs.filter(|(height, _)| **height == f32::MIN).for_each(|(height, behind)| *height = behind);
}
