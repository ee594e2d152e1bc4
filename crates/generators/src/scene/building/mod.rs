//! Draws one building, in its shell's coordinates.
//!
//! Walls, roofs and turrets come from the shell at every detail, so a building keeps its silhouette and colours as
//! the camera nears. A plan adds the openings that are cut from those walls, their dressing, and all that is inside.

mod attics;
mod carpentry;
mod chimneys;
mod cutting;
mod doors;
mod dormers;
mod dress;
mod facades;
mod fittings;
mod framing;
mod gablet;
pub mod infill;
mod ivy;
mod masonry;
mod openings;
mod parapets;
mod roofs;
mod rooms;
mod stairs;
mod trim;
mod turrets;
mod walls;
mod windows;

use super::{construction::Worksite, drawing::Drawing};
use crate::{
    plan::{
        kinds::Fitting,
        shell::{Facing, Shell},
    },
    random::Random,
    world::{Fidelity, Lod, Planned},
};
use cutting::Cut;
use dress::Dress;
use facades::Facade;

/// Metres that a floor's surface lies over its elevation, and so over the ground or the tops of the walls below.
const FLOORING: f64 = 0.04;

struct Builder<'a> {
    shell: &'a Shell,
    fidelity: Fidelity,
    dress: Dress,
    /// Metres from the top of the walls up to a pitched roof.
    knee: f64,
    /// Where doors and windows pierce the faces of walls.
    cuts: Vec<Cut>,
    /// For small things, which may differ between details.
    random: Random,
    drawing: Drawing,
}

/// A building in which no rooms fit is drawn as massing.
pub fn draw(shell: &Shell, Planned { roofing, plan, .. }: &Planned, fidelity: Fidelity) -> Drawing {
    let fidelity = if plan.is_some() { fidelity } else { Fidelity::FAR };
    let dress = Dress::of(shell);
    let mut facades = facades::of(shell, roofing, dress.has_jetty);
    let mut builder = Builder {
        shell,
        fidelity,
        dress,
        knee: facades::knee(&facades, roofing),
        cuts: Vec::new(),
        random: shell.key.with("details").stream(),
        drawing: Drawing::new(shell.frame),
    };
    if let Some(plan) = plan {
        builder.open(&mut facades, plan);
    }
    facades.iter().for_each(|facade| builder.add_facade(facade));
    builder.add_foundation();
    builder.add_roofs(roofing, &facades, plan.as_ref().map_or(&[], |plan| &plan.chimneys));
    builder.add_parapets(&facades);
    builder.add_fittings(&facades);
    builder.add_ivy(&facades);
    if let Some(plan) = plan.as_ref().filter(|_| builder.shows_rooms()) {
        builder.add_rooms(plan);
        builder.add_stairs(plan);
        builder.add_furniture(plan);
    }
    if let Some(plan) = plan.as_ref().filter(|_| builder.is_rising()) {
        builder.lay_partitions(plan);
        (0..plan.floors.len()).for_each(|storey| builder.add_floors(plan, storey));
        builder.add_stairs(plan);
        builder.mark_out_site(&facades);
    }
    builder.drawing
}

impl Builder<'_> {
    fn has(&self, fitting: Fitting) -> bool {
        self.shell.kind.fittings.contains(&fitting)
    }

    /// Whether it is under construction.
    fn is_rising(&self) -> bool {
        self.fidelity.is_under_construction
    }

    fn shows_rooms(&self) -> bool {
        self.fidelity.is_furnished()
    }

    /// Scaffolding stands before each wall that rises from the ground and has no neighbour.
    fn mark_out_site(&mut self, facades: &[Facade]) {
        let clear = facades.iter().filter(|it| it.floor == 0 && matches!(it.facing, Facing::Street | Facing::Open));
        let walls =
            clear.map(|facade| (facade.line, self.shell.levels[self.shell.masses[facade.mass].storeys])).collect();
        self.drawing.site = self.is_rising().then(|| Worksite { levels: self.shell.levels.clone(), walls });
    }

    /// Whether small parts are drawn.
    fn is_near(&self) -> bool {
        self.fidelity.lod == Lod::Near
    }
}
