//! Draws one building, in its shell's coordinates.
//!
//! Walls, roofs and turrets come from the shell at every detail, so a building keeps its silhouette and colours as
//! the camera nears. A plan adds the openings that are cut from those walls, their dressing, and all that is inside.

mod attic;
mod carpentry;
mod cellar;
mod chimneys;
mod curves;
mod cutting;
mod doors;
mod dormers;
mod dress;
mod facades;
mod fittings;
mod framing;
mod gables;
mod gablet;
mod gateway;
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
    geometry::{Segment, TOUCH},
    order::SortByNumber,
    plan::{
        Floor,
        kinds::Fitting,
        shell::{Facing, Shell},
    },
    random::Random,
    world::{Fidelity, Lod, Planned, Soffit},
};
use attic::Attic;
use cutting::{Cut, ON_WALL};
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
    /// The rooms in its pitched roof, if the plan has any.
    attic: Option<&'a Attic<'a>>,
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
    let knee = facades::knee(shell, &facades, roofing, &dress);
    facades::raise_jetties(&mut facades, roofing, knee);
    let attic = plan.as_ref().and_then(|plan| plan.attic.as_ref());
    let attic = attic.and_then(|floor| Some(Attic { floor, soffit: Soffit::of(shell, roofing, knee)? }));
    let mut builder = Builder {
        shell,
        fidelity,
        dress,
        knee,
        attic: attic.as_ref(),
        cuts: Vec::new(),
        random: shell.key.with("details").stream(),
        drawing: Drawing::new(shell.frame),
    };
    if let Some(plan) = plan {
        builder.open(&mut facades, plan);
    }
    facades.iter().for_each(|facade| builder.add_facade(facade));
    builder.add_foundation();
    builder.corbel_oriels();
    let gablets = builder.add_roofs(roofing, &facades, plan.as_ref());
    builder.add_parapets(&facades, plan.as_ref());
    builder.add_fittings(&facades);
    builder.add_ivy(&facades);
    match plan {
        Some(plan) if builder.shows_rooms() => {
            builder.add_rooms(plan, &gablets);
            for level in plan.levels() {
                builder.add_stairs(level);
                builder.add_furniture(level);
            }
        }
        Some(plan) if builder.is_rising() => {
            if let Some(cellar) = &plan.cellar {
                builder.dig_pit(cellar);
                builder.lay_cellar(cellar);
            }
            for level in plan.levels() {
                builder.lay_partitions(level);
                builder.add_floors(level);
                builder.add_stairs(level);
            }
            builder.mark_out_site(&facades, plan.cellar.as_ref());
        }
        Some(plan) => builder.add_passages(&plan.floors[0]),
        None => {}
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

    /// Scaffolding stands before each wall that rises from the ground and has no neighbour, and no oriel over it.
    fn mark_out_site(&mut self, facades: &[Facade], cellar: Option<&Floor>) {
        let Shell { masses, levels, .. } = self.shell;
        let oriels = || masses.iter().filter(|mass| mass.base > 0).flat_map(|mass| mass.outline.edges());
        let beside_oriels = |wall: Segment| {
            let mut stops: Vec<f64> =
                oriels().filter_map(|side| wall.shared(side, ON_WALL)).flat_map(<[f64; 2]>::from).collect();
            stops.extend([0.0, wall.length()]);
            stops.sort_by_number(|&stop| stop);
            let stretches = stops.as_chunks().0.iter().filter(|[from, to]| to - from > TOUCH);
            stretches.map(|&[from, to]| wall.part(from, to)).collect::<Vec<_>>()
        };
        let open = facades.iter().filter(|it| it.floor == 0 && matches!(it.facing, Facing::Street | Facing::Open));
        let stretches = open.flat_map(|facade| {
            beside_oriels(facade.line).into_iter().map(|line| (line, levels[masses[facade.mass].storeys]))
        });
        let walls = stretches.collect();
        let footing = cellar.map_or(levels[0], |cellar| cellar.elevation);
        self.drawing.site =
            self.is_rising().then(|| Worksite { levels: levels.clone(), footing, walls, ground: self.shell.ground });
    }

    /// Whether small parts are drawn.
    fn is_near(&self) -> bool {
        self.fidelity.lod == Lod::Near
    }
}
