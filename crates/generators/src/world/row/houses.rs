//! Fits the shell of a generated house to the heights that its row gives it.

use crate::{
    Error, Result,
    plan::{
        BuildingInput,
        roofing::roof_shell,
        shell::{Shell, Top, plan_any_shell},
    },
};

/// Metres: the storeys that doors, windows and stairs are made for.
const LOWEST_STOREY: f64 = 2.2;
const TALLEST_STOREY: f64 = 6.0;
/// Degrees. A flatter roof could not be tiled, and a steeper one is a spire.
const LEAST_PITCH: f64 = 8.0;
const STEEPEST_PITCH: f64 = 62.0;

/// Metres from the ground. The infill beside the house is made for them.
#[derive(Clone, Copy, Debug)]
pub struct Heights {
    pub eave: f64,
    pub ridge: f64,
}

pub fn fitted_shell(input: &BuildingInput, heights: Heights) -> Result<Shell> {
    let mut shell = fitted_at_zero(&BuildingInput { ground: None, ..input.clone() }, heights)?;
    shell.stand(input);
    Ok(shell)
}

fn fitted_at_zero(input: &BuildingInput, heights: Heights) -> Result<Shell> {
    // A layout's stairs and windows were made for its own heights.
    if input.layout.is_some() {
        return plan_any_shell(input);
    }
    // A footprint without room for a stair takes as many storeys as it can.
    let as_asked = plan_any_shell(input).ok().filter(|shell| shell.misfit.is_none());
    let mut shell = as_asked.map_or_else(|| plan_any_shell(&BuildingInput { storeys: None, ..input.clone() }), Ok)?;
    let scale = heights.eave / shell.levels[shell.floors()];
    shell.levels.iter_mut().for_each(|level| *level *= scale);
    if !(LOWEST_STOREY..=TALLEST_STOREY).contains(&shell.levels[1]) {
        let reason =
            format!("makes storeys of {:.1} m, and rooms need {LOWEST_STOREY} to {TALLEST_STOREY}", shell.levels[1]);
        shell.misfit.get_or_insert(Error::does_not_fit("eaveHeight", reason));
    }

    let roofing = roof_shell(&shell);
    let corners = roofing.roofs.iter().take(1).flat_map(|main| &main.roof.faces).flat_map(|face| &face.ring);
    let rise = corners.map(|corner| corner.z - heights.eave).fold(0.0, f64::max);
    if let Top::Roof { form, pitch, shaping } = shell.masses[0].top
        && rise > 0.0
    {
        let slope = libm::tan(pitch.to_radians()) * (heights.ridge - heights.eave) / rise;
        let pitch = libm::atan(slope).to_degrees().clamp(LEAST_PITCH, STEEPEST_PITCH);
        shell.set_top(Top::Roof { form, pitch, shaping });
    }
    Ok(shell)
}
