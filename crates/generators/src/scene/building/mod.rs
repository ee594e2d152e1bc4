//! Draws one building, in its shell's coordinates.
//!
//! Walls, roofs and turrets come from the shell at every detail, so a building keeps its silhouette and colours as
//! the camera nears. A plan adds the openings that are cut from those walls, and all that is inside. What
//! stands on them comes from the `facade` stage.

mod attic;
mod carpentry;
mod cellar;
mod chimneys;
mod crowns;
mod curves;
mod dormers;
mod gables;
mod gablet;
mod gateway;
pub mod infill;
mod lifts;
mod lights;
mod masonry;
mod outside_stair;
mod parapets;
mod ramps;
mod roofs;
mod rooms;
mod slopes;
mod stacking;
mod stairs;
mod turrets;
mod walls;

use super::{construction::Worksite, drawing::Drawing};
use crate::{
    facade::{FLOORING, Facade, Outside, cutting::ON_WALL, indoors::Indoors, walls as facades},
    geometry::{Segment, TOUCH},
    order::SortByNumber,
    parts::Paints,
    plan::{
        Detail, Floor,
        dress::Dress,
        roofing::KNEE,
        shell::{Facing, Shell},
    },
    random::Random,
    roof::Roof,
    world::{Fidelity, Planned, Soffit},
};
use attic::Attic;

struct Builder<'a> {
    shell: &'a Shell,
    fidelity: Fidelity,
    outside: Outside<'a>,
    /// Metres from the top of the walls up to a pitched roof.
    knee: f64,
    /// The rooms in its pitched roof, if the plan has any.
    attic: Option<&'a Attic<'a>>,
    /// For small things indoors.
    random: Random,
    drawing: Drawing,
}

/// A building in which no rooms fit is drawn as massing.
pub fn draw(shell: &Shell, name: Option<&str>, Planned { roofing, plan, .. }: &Planned, fidelity: Fidelity) -> Drawing {
    let fidelity = if plan.is_some() { fidelity } else { Fidelity::FAR };
    let mut outside = Outside::new(shell, Dress::of(shell), fidelity.detail(), fidelity.is_under_construction);
    outside.has_loose_doors = fidelity.has_loose_doors;
    outside.name = name;
    let mut facades = outside.walls(roofing, outside.dress.has("jetty"));
    let depth = |roof: &Roof| roofs::depth_of(outside.dress.roof_finish(roof.form, shell.key), roof.covered_slope());
    let knee = facades::knee(&facades, roofing, depth);
    facades::raise_jetties(&mut facades, roofing, knee);
    let attic = plan.as_ref().and_then(|plan| plan.attic.as_ref());
    let attic = attic.and_then(|floor| Some(Attic { floor, soffit: Soffit::of(shell, roofing, knee)? }));
    let mut builder = Builder { knee, attic: attic.as_ref(), ..Builder::new(shell, outside, fidelity) };
    if let Some(plan) = plan {
        let rafters = |floor, point| {
            Some(attic.as_ref().filter(|_| attic::covers(shell, floor, point))?.soffit.elevation_at(point))
        };
        builder.outside.open(&mut facades, plan, &rafters);
        builder.open_attic_windows();
    } else {
        builder.outside.open_bays(&mut facades);
    }
    builder.add_facades(&facades);
    builder.add_foundation();
    builder.corbel_oriels();
    builder.add_stacking();
    let gablets = builder.add_roofs(roofing, &facades, plan.as_ref());
    builder.add_parapets(&facades, plan.as_ref());
    builder.add_crowns(roofing);
    builder.add_outside_stair();
    match plan {
        Some(plan) if builder.shows_rooms() => {
            builder.add_rooms(plan, &gablets);
            for level in plan.levels() {
                builder.add_stairs(level);
                builder.add_lifts(level);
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
    builder.finish()
}

impl<'a> Builder<'a> {
    fn new(shell: &'a Shell, outside: Outside<'a>, fidelity: Fidelity) -> Self {
        let random = shell.key.with("details").stream();
        Self { shell, fidelity, outside, knee: KNEE, attic: None, random, drawing: Drawing::new(shell.frame) }
    }

    fn finish(mut self) -> Drawing {
        if self.outside.is_overfull() {
            return Drawing { added_bytes: usize::MAX, ..self.drawing };
        }
        self.drawing.placements.reserve(self.outside.fitted.len());
        self.outside.fitted.into_iter().for_each(|fitted| self.drawing.add(fitted));
        Drawing { misfits: self.outside.misfits, ..self.drawing }
    }

    fn dress(&self) -> &Dress<'a> {
        &self.outside.dress
    }

    fn indoors(&self) -> Indoors<'a> {
        Indoors(self.shell)
    }

    fn paints(&self) -> Paints {
        self.outside.dress.paints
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
        let walls = match &self.shell.stacking {
            Some(stacking) => stacking::scaffolded(self.shell, stacking),
            None => stretches.collect(),
        };
        let footing = cellar.map_or(levels[0], |cellar| cellar.elevation);
        self.drawing.site =
            self.is_rising().then(|| Worksite { levels: levels.clone(), footing, walls, ground: self.shell.ground });
    }

    /// Whether it is more than massing, and so has dormers and the windows of its gables.
    fn has_openings(&self) -> bool {
        self.fidelity.detail() >= Detail::Facades
    }
}
