//! One floor from above, in three coats: all that is outside it, all that is in it, and its walls as a plan cuts them.

use std::collections::BTreeMap;

use frontage_generators::{
    Result,
    document::{Document, Entry, Expanded},
    geometry::{Polygon, Position},
    kit::Material,
    plan::{BuildingPlan, Level},
    scene::{Owner, Part, Scene, SceneLimits, draw_building, draw_world},
    terrain::Ground,
    world::{Allowance, Building, Fidelity, Layout, Place, World},
};

use super::{
    VttOptions,
    board::Board,
    canvas::{Canvas, Paint},
    easel::{Easel, Swatch},
    section,
    shading::{CUT, SAMPLES, shade},
    slope, water,
};

const MEADOW: Swatch = (Material::Grass, 0x8c9e58);
const BED: Swatch = (Material::Earth, 0x8d8568);
/// What lies round a cellar.
const EARTH: Swatch = (Material::Earth, 0x3a322b);
const WELL: Swatch = (Material::Plain, 0x2e2723);
/// Metres above the floor, for what stands against the walls outside: doorsteps, benches, barrels, an anvil.
const CLUTTER: f64 = 1.3;

#[derive(Default)]
pub struct Studio {
    paints: BTreeMap<Material, Paint>,
    /// Of the last entry, which the next building is likely to share.
    surroundings: Option<(String, Scene)>,
}

pub struct Set<'a> {
    building: &'a Building,
    /// What shows where its entry lays no ground.
    backdrop: Swatch,
    /// Whether its streets have markings that its town paints.
    has_marked_streets: bool,
    ground: Ground,
    /// In the board's frame.
    plan: &'a BuildingPlan,
    board: &'a Board,
    interior: Scene,
    /// The water on the board, in its frame, and then what other entries have there.
    water: Vec<Polygon>,
    waterside: Option<Scene>,
}

impl<'a> Set<'a> {
    pub fn new(place: &Place, building: &'a Building, plan: &'a BuildingPlan, board: &'a Board) -> Result<Self> {
        let backdrop = match place.layout {
            Layout::Block(input, _) => {
                let roadway = input.theme().street.finishes(&input.library).roadway;
                let [red, green, blue] = roadway.color.0;
                (roadway.material, u32::from_be_bytes([0, red, green, blue]))
            }
            _ => MEADOW,
        };
        let has_marked_streets = place.entry.town.is_some()
            && matches!(place.layout, Layout::Block(input, _) if input.theme().street.has_traffic());
        let interior = draw_building(building, Fidelity::FURNISHED, board.frame.origin.round())?;
        let ground = place.entry.ground.clone();
        Ok(Self {
            building,
            backdrop,
            has_marked_streets,
            water: water::on(board, &ground),
            ground,
            plan,
            board,
            interior,
            waterside: None,
        })
    }

    /// Adds the banks, quays, bridges and boats, if any water is in sight, and the streets of a town that marks them.
    pub fn with_waterside(mut self, expanded: &Expanded, document: &Document) -> Result<Self> {
        if !self.water.is_empty() || self.has_marked_streets {
            let mut limits = SceneLimits::new(Allowance::SCENE, Fidelity::NEAR, document, Some(&[]))?;
            let entries = water::neighbours(self.board, &self.ground, expanded);
            let world = World::resolve(expanded, entries, |entry, layout| limits.admit(entry, layout))?;
            let origin = Position(self.board.frame.origin.round());
            self.waterside = Some(draw_world(&world, document, Fidelity::NEAR, Some(origin))?);
        }
        Ok(self)
    }
}

impl Studio {
    /// Draws all of the next building's entry, even if only one lot of it was asked for.
    pub fn surround(&mut self, place: &Place, expanded: &Expanded, document: &Document, board: &Board) -> Result<()> {
        if self.surroundings.as_ref().is_none_or(|(id, _)| *id != place.entry.id) {
            let mut limits = SceneLimits::new(Allowance::SCENE, Fidelity::NEAR, document, Some(&[]))?;
            let whole = vec![Entry { lots: None, ..place.entry.clone() }];
            let world = World::resolve(expanded, whole, |entry, layout| limits.admit(entry, layout))?;
            let scene = draw_world(&world, document, Fidelity::NEAR, Some(Position(board.frame.origin.round())))?;
            self.surroundings = Some((place.entry.id.clone(), scene));
        }
        Ok(())
    }

    pub fn picture(&mut self, set: &Set, level: Level, options: &VttOptions) -> Vec<[u8; 3]> {
        let (board, floor, ground) = (set.board, level.floor, &set.plan.floors[0]);
        let (size, per_metre) =
            (board.pixels() * SAMPLES as f64, board.pixels_per_square * SAMPLES as f64 / board.square);
        let canvas = Canvas::new(size.x as usize, size.y as usize, per_metre as f32);
        let mut easel = Easel { canvas, board, paints: &mut self.paints, level: floor.elevation };

        let (low, high) = board.area();
        let land = Polygon::rectangle(low, high);
        let (here, under) = (Some(level.number), Some(level.number - 1));
        if level.number < 0 {
            easel.fill(&land, CUT.into(), EARTH);
        } else {
            // A scene's water would hide its bed, so it is painted afterwards.
            let is_solid = |owner: &Owner| owner.part != Part::Water;
            let is_another = |it: &Owner| is_solid(it) && (it.floor.is_none() || it.lot != set.building.lot);
            let surround = |easel: &mut Easel| {
                self.surroundings.iter().for_each(|(_, scene)| easel.scene(scene, f64::MAX, &is_another));
                set.waterside.iter().for_each(|scene| easel.scene(scene, f64::MAX, &is_solid));
            };
            if set.ground.is_flat() {
                easel.fill(&land, ground.elevation.min(0.0) - floor.elevation - 0.16, set.backdrop);
                surround(&mut easel);
            } else {
                slope::drape(&mut easel, &set.ground, &land, set.backdrop);
                set.water.iter().for_each(|piece| slope::drape(&mut easel, &set.ground.bed(), piece, BED));
                slope::behind(&mut easel, surround);
                water::flood(&mut easel, &set.ground, &set.water);
            }
            let is_outside =
                |it: &Owner| it.floor >= Some(0) && (it.floor < here || it.floor == here && it.part == Part::Roof);
            easel.scene(&set.interior, f64::MAX, &is_outside);
            easel.scene(&set.interior, CLUTTER, &|it| it.floor == here && matches!(it.part, Part::Door | Part::Wall));
        }

        floor.regions().iter().for_each(|region| easel.fill(region, -floor.height - 2.0, WELL));
        let is_furnished = Fidelity::from(options.detail).is_furnished();
        let is_inside = |it: &Owner| match it.part {
            Part::Floor | Part::Stair => it.floor == here || it.floor == under,
            Part::Furniture => is_furnished && it.floor == here,
            _ => false,
        };
        easel.scene(&set.interior, f64::MAX, &is_inside);
        if is_furnished && !floor.voids.is_empty() {
            // One looks down on the furniture of a tall room. Elsewhere this floor hides it.
            easel.scene(&set.interior, 0.0, &|it| it.part == Part::Furniture && it.floor == under);
        }
        section::draw(set.plan, level, &mut easel);
        if is_furnished {
            section::draw_fires(floor, &mut easel);
        }
        let grid = options.grid.then_some(options.pixels_per_square as usize);
        shade(&easel.canvas, floor.elevation as f32, grid)
    }
}
