//! All on a map that is seen from outside: the ground, the water, props, and the roofs of houses that are not cut.

use std::rc::Rc;

use frontage_generators::{
    Result,
    document::{Document, Entry, Expanded, Input},
    geometry::{Polygon, Position},
    kit::Material,
    scene::{Scene, draw_world},
    terrain::Ground,
    world::{Fidelity, Layout, Place, World},
};

use super::{
    area,
    board::Board,
    picture::Swatch,
    sight::outdoors::{self, Lamp, Obstacle},
    stage::Stage,
    subject::{Subject, View},
};

const MEADOW: Swatch = (Material::Grass, 0x8c9e58);

pub struct Surroundings {
    pub scenes: Vec<Rc<Scene>>,
    pub ground: Ground,
    /// What shows where no scene has any ground.
    pub backdrop: Swatch,
    /// In the board's frame.
    pub water: Vec<Polygon>,
    /// Only an area has these two.
    pub obstacles: Vec<Obstacle>,
    pub lamps: Vec<Lamp>,
}

/// The id and the scene of the last building's entry, which the next building is likely to share.
#[derive(Default)]
pub struct LastEntry(Option<(String, Rc<Scene>)>);

impl Surroundings {
    fn new(scenes: Vec<Rc<Scene>>, ground: Ground, backdrop: Swatch, board: &Board) -> Self {
        let water = ground.waters().within_frame(board.frame, board.area());
        Self { scenes, ground, backdrop, water, obstacles: Vec::new(), lamps: Vec::new() }
    }

    /// Of one building: all of its entry, even if only one lot of that was asked for.
    pub fn of_place(
        place: &Place,
        board: &Board,
        expanded: &Expanded,
        document: &Document,
        last: &mut LastEntry,
    ) -> Result<Self> {
        let scene_of = |entries| draw(&area::world_of(entries, expanded, document)?, board, document);
        let own = match last.0.take() {
            Some((id, scene)) if id == place.entry.id => scene,
            _ => scene_of(vec![Entry { lots: None, ..place.entry.clone() }])?,
        };
        last.0 = Some((place.entry.id.clone(), own.clone()));

        let (backdrop, has_markings) = match place.layout {
            Layout::Block(input, _) => {
                let street = &input.theme().street;
                let roadway = street.finishes(&input.library).roadway;
                let [red, green, blue] = roadway.color.0;
                let swatch = (roadway.material, u32::from_be_bytes([0, red, green, blue]));
                (swatch, place.entry.town.is_some() && street.has_traffic())
            }
            _ => (MEADOW, false),
        };
        let mut surroundings = Self::new(vec![own], place.entry.ground.clone(), backdrop, board);
        // The land and a town's streets have the banks, quays, bridges and boats, and the paint on the roadway.
        if has_markings || !surroundings.water.is_empty() {
            let mut entries = area::entries_on(board, expanded);
            entries.retain(|entry| matches!(entry.input, Input::Land(_) | Input::Town(_)));
            entries.retain(|entry| entry.ground.id() == place.entry.ground.id());
            surroundings.scenes.push(scene_of(entries)?);
        }
        Ok(surroundings)
    }

    pub fn of_area(
        parts: &[World],
        ground: Ground,
        subject: &Subject,
        document: &Document,
        stage: Stage,
    ) -> Result<Self> {
        let board = &subject.board;
        let mut surroundings = Self::new(Vec::new(), ground, MEADOW, board);
        let has_streets = subject.views.iter().any(|view| matches!(view, View::Floor(0..)));
        for (index, part) in parts.iter().enumerate() {
            stage.report(index, parts.len());
            let scene = draw(part, board, document)?;
            if has_streets {
                surroundings.lamps.extend(outdoors::lamps(&scene, board));
                surroundings.obstacles.extend(outdoors::obstacles(part, board)?);
            }
            surroundings.scenes.push(scene);
        }
        Ok(surroundings)
    }
}

fn draw(world: &World, board: &Board, document: &Document) -> Result<Rc<Scene>> {
    draw_world(world, document, Fidelity::NEAR, Some(Position(board.frame.origin.round()))).map(Rc::new)
}
