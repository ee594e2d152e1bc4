//! Gives every part of a drawing its build order, in the sequence that a builder would work.

mod bricks;
mod scaffold;
#[cfg(test)]
mod tests;
pub mod wall;

use super::{
    Part,
    drawing::{Drawing, Placement, Tag},
};
use crate::{
    construction::{Build, Scaffold, StageName::*, Timing},
    facade::Trade,
    geometry::{Point, Segment},
    kit::{Material, Piece, masonry::BLOCK, site::SPAR},
    plan::BuildingInput,
    random::Key,
    terrain::Ground,
};
pub use bricks::place_bricks;
use scaffold::Support;

/// The share of a block's timeline that each of its houses takes.
const HOUSE_SPAN: f64 = 0.6;

/// What the order of a building's parts follows from.
#[derive(Clone)]
pub struct Worksite {
    /// The elevation of each floor, and last that of the top of the walls.
    pub levels: Vec<f64>,
    /// The elevation at which the masonry starts: that of the cellar, or else of the ground floor.
    pub footing: f64,
    /// Each wall that has room for scaffolding, with the building on its left, and the elevation of its top.
    pub walls: Vec<(Segment, f64)>,
    /// The height of the ground from which hand edits to the scaffolding are measured.
    pub ground: f64,
}

/// The stretch of the timeline in which one building goes up.
#[derive(Clone, Copy)]
pub struct Turn {
    start: f64,
    span: f64,
}

impl Turn {
    pub const ALONE: Self = Self { start: 0.0, span: 1.0 };
    /// For what leans on its neighbours.
    pub const LAST: Self = Self { start: 1.0 - HOUSE_SPAN, span: HOUSE_SPAN };

    /// Among the houses of a block.
    pub fn among_others(key: Key) -> Self {
        Self { start: key.with("start").stream().between(0.0, 1.0 - HOUSE_SPAN), span: HOUSE_SPAN }
    }

    fn of(self, build: Build) -> Build {
        let moved = |moment: f32| (self.start + self.span * f64::from(moment)).min(1.0) as f32;
        let until = if build.until == Build::NEVER { Build::NEVER } else { moved(build.until) };
        Build { order: moved(build.order), until, ..build }
    }
}

struct Programme<'a> {
    timing: &'a Timing,
    levels: &'a [f64],
    footing: f64,
    /// The elevation of the highest thing.
    summit: f64,
}

/// Does nothing to a drawing that is not of a building site.
pub fn schedule(drawing: &mut Drawing, scaffold: Option<&Scaffold>, ground: &Ground, timing: &Timing, turn: Turn) {
    let Some(site) = drawing.site.take() else { return };
    let heights = drawing.meshes.values().flat_map(|mesh| &mesh.vertices).map(|vertex| vertex.position.z);
    let summit = heights.fold(site.levels[site.levels.len() - 1] + 1.0, f64::max);
    let programme = Programme { timing, levels: &site.levels, footing: site.footing, summit };
    for placement in &mut drawing.placements {
        placement.build = turn.of(Build { order: programme.of_piece(placement) as f32, ..placement.build });
    }
    // The pit of a cellar is there from the start.
    for (&(tag, material), mesh) in drawing.meshes.iter_mut().filter(|((tag, _), _)| tag.part != Part::Ground) {
        for vertex in &mut mesh.vertices {
            vertex.build = turn.of(Build::at(programme.of_surface(tag, material, vertex.position.z)));
        }
    }
    scaffold::erect(
        drawing,
        &site,
        Support::Poles(ground),
        scaffold.unwrap_or(&Scaffold::default()),
        timing,
        |elevation| programme.rising(elevation),
        turn,
    );
    drawing.is_timed = true;
}

/// Of the scaffolding that is added by hand to a building under construction.
pub fn least_bytes(building: &BuildingInput) -> f64 {
    building.scaffold.as_ref().map_or(0.0, |edits| scaffold::least_bytes(&[], 0.0, edits, building.bake == Some(true)))
}

/// The ground is there from the start, and what stands on it comes last.
pub fn schedule_garden(drawing: &mut Drawing, lift: impl Fn(Point) -> f64, timing: &Timing, turn: Turn) {
    let count = drawing.placements.len() as f64;
    for (index, placement) in drawing.placements.iter_mut().enumerate().filter(|(_, it)| it.tag.part != Part::Wall) {
        placement.build = turn.of(Build::at(timing.at(Garden, 0.5 + 0.5 * index as f64 / count)));
    }
    // Plinths and retaining walls come before the house.
    let stands = |tag: Tag, material| {
        tag.part == Part::Stair || tag.part != Part::Wall && matches!(material, Material::Rubble | Material::Brick)
    };
    for (_, mesh) in drawing.meshes.iter_mut().filter(|((tag, material), _)| stands(*tag, *material)) {
        for vertex in &mut mesh.vertices {
            let height = vertex.position.z - lift(vertex.position.truncate());
            vertex.build = turn.of(Build::at(timing.at(Garden, 0.1 + height / 4.0)));
        }
    }
    drawing.is_timed = true;
}

impl Programme<'_> {
    /// When the masonry reaches an elevation.
    fn rising(&self, elevation: f64) -> f64 {
        let top = self.eaves();
        if elevation <= top {
            self.timing.at(Walls, (elevation - self.footing) / (top - self.footing))
        } else {
            self.timing.at(Gables, (elevation - top) / (self.summit - top))
        }
    }

    fn eaves(&self) -> f64 {
        self.levels[self.levels.len() - 1]
    }

    /// How far up the whole building an elevation lies, and how far up its roofs.
    fn shares(&self, elevation: f64) -> (f64, f64) {
        let lowest_roof = self.levels[1].max(self.eaves() - 4.0) - 1.0;
        let share = |from: f64| (elevation - from) / (self.summit - from);
        (share(self.levels[0]), share(lowest_roof))
    }

    fn of_piece(&self, Placement { tag, piece, trade, transform, build, .. }: &Placement) -> f64 {
        let is = |pieces: &[&Piece]| pieces.iter().any(|other| std::ptr::eq(*other, &**piece));
        let [foot, head] = piece.bounds().map(|corner| transform.transform_point3(corner).z);
        let storey = usize::try_from(tag.floor.unwrap_or(0));
        let floor = storey.map_or(self.footing, |storey| self.levels[storey.min(self.levels.len() - 1)]);
        match tag.part {
            // A brick comes with the elevation that the wall has reached when it is laid.
            _ if piece.material == Material::Masonry => self.rising(self.levels[0] + f64::from(build.order)),
            Part::Roof if is(&[&SPAR]) => self.timing.at(Rafters, f64::from(build.order)),
            Part::Floor => self.rising(floor),
            Part::Stair => self.rising(head.max(floor) + 0.3),
            // A storey's frame stands before it is filled.
            Part::Wall if *trade == Trade::Carpenter => self.rising(floor + 0.05 * (foot.min(head) - floor)),
            _ if *trade == Trade::Carpenter => self.rising(foot.min(head)),
            Part::Wall if *trade == Trade::Mason => self.rising(foot.max(head)),
            _ if *trade == Trade::Mason => self.rising(foot.max(head) + 0.2),
            Part::Roof if *trade == Trade::Roofer || is(&[&BLOCK]) => self.timing.at(Tiles, 1.0),
            _ => self.timing.at(Fittings, 0.1 + 0.9 * self.shares(foot).0),
        }
    }

    /// It is interpolated across a face, which so rises or spreads smoothly.
    fn of_surface(&self, tag: Tag, material: Material, elevation: f64) -> f64 {
        let (of_whole, of_roof) = self.shares(elevation);
        match (tag.part, material) {
            (Part::Floor, _) => self.rising(elevation + 0.25),
            (Part::Window | Part::Door, _) | (_, Material::Glass | Material::LitGlass | Material::LitTintedGlass) => {
                self.timing.at(Fittings, 0.1 + 0.9 * of_whole)
            }
            (_, Material::Brick | Material::FacingBrick | Material::Ashlar | Material::Rubble) => {
                self.rising(elevation)
            }
            (
                _,
                Material::Plaster
                | Material::Weatherboard
                | Material::Render
                | Material::ConcretePanels
                | Material::Cladding
                | Material::TintedGlass,
            ) => self.timing.at(Finish, 1.0 - of_whole),
            (Part::Roof, _) => self.timing.at(Tiles, of_roof),
            _ => self.rising(elevation),
        }
    }
}
