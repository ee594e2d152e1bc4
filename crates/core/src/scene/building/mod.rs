//! Draws one building, in its shell's coordinates.
//!
//! The walls, trim and roofs come from the shell at every detail, so a building keeps its silhouette and colours as
//! the camera nears. A plan adds the openings that are cut from those walls, and all that is inside.

mod chimneys;
mod cutting;
mod facades;
mod framing;
mod openings;
mod parapets;
mod roofs;
mod rooms;
mod stairs;

use super::{drawing::Drawing, palette::Palette};
use crate::{
    Result, Warning,
    geometry::{Point, Polygon, Segment, TOUCH},
    plan::{
        BuildingPlan, Detail, Quad, plan_furnished, plan_rooms,
        roofing::roof_shell,
        shell::{Facing, Mass, Shell},
    },
};
use cutting::Cut;

/// Metres that a floor's surface lies over its elevation, and so over the ground or the tops of the walls below.
const FLOORING: f64 = 0.04;

struct Builder<'a> {
    shell: &'a Shell,
    palette: Palette,
    /// Where doors and windows pierce the faces of walls.
    cuts: Vec<Cut>,
    drawing: Drawing,
}

/// One edge of a mass.
#[derive(Clone, Copy)]
struct Wall {
    line: Segment,
    facing: Facing,
    /// How many of its storeys another mass stands against.
    hidden: usize,
}

pub fn draw(shell: &Shell, detail: Detail, warnings: &mut Vec<Warning>) -> Result<Drawing> {
    let plan = match detail {
        Detail::Massing => None,
        Detail::Exterior => Some(plan_rooms(shell)?),
        Detail::Interior => Some(plan_furnished(shell)?),
    };
    let (palette, roofing) = (Palette::of(shell.style, shell.key), roof_shell(shell));
    let mut builder = Builder { shell, palette, cuts: Vec::new(), drawing: Drawing::new(shell.frame) };
    match &plan {
        Some(plan) => builder.add_plan(plan, detail == Detail::Interior),
        None => warnings.extend(shell.warnings.iter().chain(&roofing.warnings).cloned()),
    }
    warnings.extend(plan.into_iter().flat_map(|plan| plan.warnings));
    builder.add_facades();
    builder.add_roofs(&roofing, detail != Detail::Massing);
    builder.add_parapets();
    Ok(builder.drawing)
}

impl Builder<'_> {
    fn add_plan(&mut self, plan: &BuildingPlan, inside: bool) {
        self.add_openings(plan, inside);
        self.add_chimneys(plan);
        if inside {
            self.add_rooms(plan);
            self.add_stairs(plan);
            self.add_furniture(plan);
        }
    }

    /// A plan is in the caller's coordinates.
    fn local_quad(&self, quad: &Quad) -> Quad {
        quad.map(|corner| self.shell.frame.to_local(corner))
    }

    fn local_polygon(&self, ring: &[Point]) -> Polygon {
        ring.iter().map(|&corner| self.shell.frame.to_local(corner)).collect::<Vec<_>>().into()
    }

    fn walls_of(&self, mass: &Mass) -> Vec<Wall> {
        let hidden = |wall: Segment| {
            let beyond = wall.middle() - wall.inward() * 10.0 * TOUCH;
            self.shell.masses.iter().find(|other| other.outline.contains(beyond)).map_or(0, |other| other.storeys)
        };
        let walls = mass.outline.edges().zip(mass.facings.iter().copied());
        walls
            .map(|(line, facing)| Wall {
                line,
                facing,
                hidden: if facing == Facing::Joined { hidden(line) } else { 0 },
            })
            .collect()
    }
}
