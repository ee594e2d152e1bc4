//! One level from above, in three coats: all that is outside the houses, all that is in them, and their walls as a plan
//! cuts them.
//!
//! The `easel` lists triangles on a `canvas`, `raster` finds the colour and the height of each pixel, and `shading` lights
//! them. `marks` go on last.

mod canvas;
mod datum;
mod easel;
mod marks;
mod paint;
mod raster;
mod section;
mod shading;
mod water;

use frontage_generators::{
    Result,
    geometry::Polygon,
    kit::Material,
    plan::Level,
    scene::{Owner, Part, Scene, draw_building},
    world::Fidelity,
};

use super::{
    VttOptions,
    subject::{House, Subject, View},
    surroundings::Surroundings,
};
use canvas::Overlap;
use datum::Datum;
use easel::Easel;
pub use easel::Swatch;
pub use marks::{mark_secret_doors, mark_stairs};
pub use paint::Paints;
use shading::{CUT, shade};

const BED: Swatch = (Material::Earth, 0x8d8568);
/// What lies round a cellar.
const EARTH: Swatch = (Material::Earth, 0x3a322b);
const WELL: Swatch = (Material::Plain, 0x2e2723);
/// Metres above the floor, for what stands against the walls outside: doorsteps, benches, barrels, an anvil.
const CLUTTER: f64 = 1.3;
/// Metres under the lots at which a flat backdrop lies, which is just below a street.
const BACKDROP: f64 = 0.16;
/// Metres above the ground up to which roofs shade one another and the street.
const HIGHEST_ROOF: f32 = 24.0;

/// All that the pictures of one subject are drawn from.
pub struct Set<'a> {
    subject: &'a Subject<'a>,
    surroundings: &'a Surroundings,
    /// Each house that some view opens, with the scene of its inside.
    interiors: Vec<(&'a House<'a>, Scene)>,
}

/// A house as one view cuts it.
struct Opened<'a> {
    house: &'a House<'a>,
    level: Level<'a>,
    interior: &'a Scene,
}

impl<'a> Set<'a> {
    pub fn new(subject: &'a Subject, surroundings: &'a Surroundings) -> Result<Self> {
        let mut interiors = Vec::new();
        for house in subject.houses.iter().filter(|it| subject.views.iter().any(|&view| it.level(view).is_some())) {
            let origin = subject.board.frame.origin.round();
            interiors.push((house, draw_building(house.building, Fidelity::FURNISHED, origin)?));
        }
        Ok(Self { subject, surroundings, interiors })
    }

    /// Top row first. `on_drawn` is told how many pixels have their colours.
    pub fn picture(
        &self,
        view: View,
        options: &VttOptions,
        paints: &mut Paints,
        on_drawn: &dyn Fn(usize),
    ) -> Vec<[u8; 3]> {
        let board = &self.subject.board;
        let opened = self
            .interiors
            .iter()
            .filter_map(|(house, interior)| Some(Opened { house, level: house.level(view)?, interior }));
        let opened: Vec<Opened> = opened.collect();
        // The map of one building is seen from its floor. Any other has no one level, and follows the ground.
        let own_floor = opened.first().filter(|_| !self.subject.is_area).map(|it| it.level.floor.elevation);
        let datum = own_floor.is_none().then(|| Datum::over(&self.surroundings.ground, view.lift(), board));

        let mut easel = Easel::new(board, own_floor);
        let (low, high) = board.area();
        if let View::Floor(..0) = view {
            easel.floor = Some(own_floor.unwrap_or(0.0));
            easel.fill(&Polygon::rectangle(low, high), CUT.into(), EARTH);
        } else {
            self.draw_surroundings(view, &Polygon::rectangle(low, high), &opened, &mut easel);
            opened.iter().for_each(|it| it.draw_outside(&mut easel));
        }
        let is_furnished = Fidelity::from(options.detail).is_furnished();
        opened.iter().for_each(|it| it.draw_inside(is_furnished, &mut easel));

        let pixels = raster::draw(&easel.canvas, datum.as_ref(), paints, on_drawn);
        let highest = if view == View::Roof { HIGHEST_ROOF } else { CUT };
        let grid = options.grid.then_some(options.pixels_per_square as usize);
        shade(pixels, board.pixels_per_metre() as f32, highest, grid)
    }

    fn draw_surroundings(&self, view: View, land: &Polygon, opened: &[Opened], easel: &mut Easel) {
        let Surroundings { scenes, ground, backdrop, water, .. } = self.surroundings;
        let is_of =
            |owner: &Owner, house: &House| owner.lot == house.building.lot && owner.entry == house.building.entry;
        let is_opened = |owner: &Owner| owner.floor.is_some() && opened.iter().any(|it| is_of(owner, it.house));
        // A scene's water would hide its bed, so it is painted afterwards.
        let is_shown = |owner: &Owner| owner.part != Part::Water && !is_opened(owner);
        scenes.iter().for_each(|scene| easel.scene(scene, f64::MAX, &is_shown));

        // A garden that is dug into a slope lies under the backdrop, and must still be seen.
        if ground.is_flat() {
            let lowest = opened.iter().map(|it| it.house.plan.floors[0].elevation).fold(0.0, f64::min);
            for corners in land.triangles() {
                easel.fan(&corners.map(|at| at.extend(lowest - BACKDROP)), *backdrop, Overlap::Behind);
            }
        } else {
            water.iter().for_each(|piece| easel.drape_behind(&ground.bed(), piece, BED));
            easel.drape_behind(ground, land, *backdrop);
            water::flood(easel, ground, water, view.lift());
        }
    }
}

impl Opened<'_> {
    /// The floors and roofs below this one, and what stands against its walls.
    fn draw_outside(&self, easel: &mut Easel) {
        let here = Some(self.level.number);
        easel.floor = Some(self.level.floor.elevation);
        let is_below =
            |it: &Owner| it.floor >= Some(0) && (it.floor < here || it.floor == here && it.part == Part::Roof);
        easel.scene(self.interior, f64::MAX, &is_below);
        easel.scene(self.interior, CLUTTER, &|it| it.floor == here && matches!(it.part, Part::Door | Part::Wall));
    }

    fn draw_inside(&self, is_furnished: bool, easel: &mut Easel) {
        let floor = self.level.floor;
        let here = Some(self.level.number);
        let under = Some(self.level.number - 1);
        easel.floor = Some(floor.elevation);
        floor.regions().iter().for_each(|region| easel.fill(region, -floor.height - 2.0, WELL));
        let is_inside = |it: &Owner| match it.part {
            Part::Floor | Part::Stair => it.floor == here || it.floor == under,
            Part::Furniture => is_furnished && it.floor == here,
            _ => false,
        };
        easel.scene(self.interior, f64::MAX, &is_inside);
        if is_furnished && !floor.voids.is_empty() {
            // One looks down on the furniture of a tall room. Elsewhere this floor hides it.
            easel.scene(self.interior, 0.0, &|it| it.part == Part::Furniture && it.floor == under);
        }
        section::draw(&self.house.plan, self.level, easel);
        if is_furnished {
            section::draw_fires(floor, easel);
        }
    }
}
