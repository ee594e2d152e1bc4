//! One floor from above, in three coats: all that is outside it, all that is in it, and its walls as a plan cuts them.

use std::collections::BTreeMap;

use super::{
    VttOptions,
    board::Board,
    canvas::{Canvas, Paint},
    easel::{Easel, Finish},
    section,
    shading::{SAMPLES, shade},
};
use crate::{
    Result,
    document::{Document, Input},
    export::survey::Building,
    geometry::{Point, Polygon, Position},
    kit::Material,
    plan::{BuildingInput, BuildingPlan, Detail},
    scene::{Owner, Part, Scene, SceneOptions, build_scene},
};

const STREET: Finish = (Material::Cobbles, 0xaea596);
const MEADOW: Finish = (Material::Grass, 0x8c9e58);
const WELL: Finish = (Material::Plain, 0x2e2723);
/// Metres above the floor, for what stands against the walls outside: doorsteps, benches, barrels, an anvil.
const CLUTTER: f64 = 1.3;

#[derive(Default)]
pub struct Studio {
    paints: BTreeMap<Material, Paint>,
    /// Of the last entry, which the next building is likely to share.
    surroundings: Option<(String, Scene)>,
}

pub struct Set<'a> {
    building: &'a Building<'a>,
    /// In the board's frame.
    plan: &'a BuildingPlan,
    board: &'a Board,
    interior: Scene,
}

impl Studio {
    pub fn set<'a>(&mut self, building: &'a Building, plan: &'a BuildingPlan, board: &'a Board) -> Result<Set<'a>> {
        let entry = &building.entry;
        let options = SceneOptions { origin: Some(Position(board.frame.origin.round())), ..SceneOptions::default() };
        let input = BuildingInput { detail: Some(Detail::Interior), ..building.input.clone() };
        let alone = Document { buildings: vec![input], ..Document::default() };
        if self.surroundings.as_ref().is_none_or(|(id, _)| *id != entry.id) {
            let whole = match entry.input {
                Input::Block(block) => Document { blocks: vec![block.clone()], ..Document::default() },
                Input::Row(row) => Document { rows: vec![row.clone()], ..Document::default() },
                _ => Document { buildings: vec![building.input.clone()], ..Document::default() },
            };
            self.surroundings = Some((entry.id.clone(), build_scene(&whole, &options)?));
        }
        Ok(Set { building, plan, board, interior: build_scene(&alone, &options)? })
    }

    pub fn picture(&mut self, set: &Set, index: usize, options: &VttOptions) -> Vec<[u8; 3]> {
        let (board, floor, ground) = (set.board, &set.plan.floors[index], &set.plan.floors[0]);
        let (size, per_metre) =
            (board.pixels() * SAMPLES as f64, board.pixels_per_square * SAMPLES as f64 / board.square);
        let canvas = Canvas::new(size.x as usize, size.y as usize, per_metre as f32);
        let mut easel = Easel { canvas, board, paints: &mut self.paints, level: floor.elevation };

        let reach = board.squares * board.square;
        let land = Polygon::rectangle(Point::new(-1.0, -reach.y - 1.0), Point::new(reach.x + 1.0, 1.0));
        let backdrop = if matches!(set.building.entry.input, Input::Block(_)) { STREET } else { MEADOW };
        easel.fill(&land, ground.elevation - floor.elevation - 0.16, backdrop);
        let is_another = |owner: &Owner| owner.floor.is_none() || owner.lot != set.building.lot;
        self.surroundings.iter().for_each(|(_, scene)| easel.scene(scene, f64::MAX, &is_another));
        let (here, under) = (Some(index as u32), index.checked_sub(1).map(|it| it as u32));
        let is_outside =
            |it: &Owner| it.floor.is_some() && (it.floor < here || it.floor == here && it.part == Part::Roof);
        easel.scene(&set.interior, f64::MAX, &is_outside);
        easel.scene(&set.interior, CLUTTER, &|it| it.floor == here && matches!(it.part, Part::Door | Part::Wall));

        easel.fill(&floor.region(), -floor.height - 2.0, WELL);
        let is_inside = |it: &Owner| match it.part {
            Part::Floor | Part::Stair => it.floor == here || it.floor.is_some() && it.floor == under,
            part => part == Part::Furniture && it.floor == here && options.detail == Detail::Interior,
        };
        easel.scene(&set.interior, f64::MAX, &is_inside);
        section::draw(floor, ground, &mut easel);
        if options.detail == Detail::Interior {
            section::draw_fires(floor, &mut easel);
        }
        let grid = options.grid.then_some(options.pixels_per_square as usize);
        shade(&easel.canvas, floor.elevation as f32, grid)
    }
}
