//! The outside of a cellar, and the pit in which it is built.

use super::Builder;
use crate::{
    kit::Material,
    plan::Floor,
    scene::{Part, drawing::Finish},
};

pub const CELLAR: i32 = -1;
/// Nobody plasters a cellar.
pub const CELLAR_WALL: Finish = Finish::new(Material::Rubble, 0xcfc3ac);
const EARTH: Finish = Finish::new(Material::Earth, 0x8f7a5c);
/// Metres behind the cellar's outline. The foundation of a raised house stands on that line, and would flicker.
const SET_IN: f64 = 0.01;

impl Builder<'_> {
    /// It shows where the ground is hidden, and under a raised house whose floors are lifted.
    pub(super) fn face_cellar(&mut self, cellar: &Floor) {
        let mesh = self.drawing.mesh(Part::Wall.on(CELLAR), CELLAR_WALL.material);
        for side in cellar.region().edges() {
            let face = side.map(|end| end + side.inward() * SET_IN);
            mesh.wall(face.a, face.b, cellar.elevation, cellar.elevation + cellar.height, CELLAR_WALL.color);
        }
    }

    /// It is dug before the work starts.
    pub(super) fn dig_pit(&mut self, cellar: &Floor) {
        let (pit, ground) = (cellar.region(), self.shell.levels[0].min(self.shell.ground));
        if cellar.elevation < ground {
            let mesh = self.drawing.mesh(Part::Ground.on(CELLAR), EARTH.material);
            mesh.level(&pit, cellar.elevation, EARTH.color);
            pit.edges().for_each(|side| mesh.wall(side.b, side.a, cellar.elevation, ground, EARTH.color.shade(0.8)));
        }
    }
}
