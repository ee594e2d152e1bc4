//! Builds a shell to a height, by choosing whatever is left open of its storeys and its roof.

use super::{Shell, build::plan_at_zero};
use crate::{
    Result, Warning,
    geometry::snap_value,
    plan::{BuildingInput, roofing::roof_shell},
    roof::{Shaping, Size},
};

const MOST_STOREYS: usize = 60;
/// Metres: the limits of a storey, and the height under which one storey fewer is better.
const STOREY: [f64; 2] = [2.2, 10.0];
const LOW_STOREY: f64 = 2.5;
/// Metres: the limits of a roof's height.
const ROOF: [f64; 2] = [0.5, 60.0];
/// Metres. A roof whose height is left open is made no lower, unless its storeys cannot give way.
const LOW_ROOF: f64 = 1.2;
/// The shares of their usual heights between which storeys give way before the roof does, and then the roof before
/// the storeys do again. Within them a building still looks like its kind.
const STOREY_PLAY: [f64; 2] = [0.92, 1.12];
const ROOF_PLAY: [f64; 2] = [0.55, 1.3];
/// Metres by which a building may miss its height without a warning.
const CLOSE_ENOUGH: f64 = 0.02;
/// Metres by which each storey may be off, since its height is rounded to the millimetre. In a tower that adds up.
const STOREY_ROUNDING: f64 = 0.0006;

/// Storeys that would suit a height, where the caller gave none.
#[derive(Clone, Copy)]
pub struct Storeys {
    pub count: usize,
    /// By default the kind's.
    pub height: Option<f64>,
}

/// As [`plan_at_zero`], with the top of the roof `height` metres over the ground floor.
pub fn plan(input: &BuildingInput, height: f64) -> Result<Shell> {
    let mut shell = plan_at_zero(input, None)?;
    if input.layout.is_none() && input.storey_heights.is_empty() {
        shell = with_storeys(input, height, shell)?;
    }
    let top = shell.masses[0].top;
    let has_attic = input.layout.as_ref().is_some_and(|layout| layout.attic.is_some());
    if top.is_pitched() && input.roof_height.is_none() && !has_attic {
        let rest = snap_value(height - walls(&shell)).clamp(ROOF[0], ROOF[1]);
        if input.roof_pitch.is_some() && (usual_roof(&shell) - rest).abs() > CLOSE_ENOUGH {
            let message = format!("Its `height` leaves {rest:.1} m for the roof, so `roofPitch` is not used");
            shell.warnings.push(Warning::new("heightDecides", message));
        }
        shell.set_top(top.shaped(Shaping { size: Some(Size::Height(rest)), ..top.shaping() }));
    }
    let reached = roof_shell(&shell).summit(&shell) - shell.levels[0];
    if (reached - height).abs() > CLOSE_ENOUGH.max(STOREY_ROUNDING * shell.floors() as f64) {
        let message = format!(
            "The building is {reached:.2} m high, and not {height} m: its storeys take {:.2} m, and its roof the rest",
            walls(&shell)
        );
        shell.warnings.push(Warning::new("heightMissed", message));
    }
    Ok(shell)
}

/// Plans a shell again with the storeys that suit the height. `usual` is what it would be without one.
fn with_storeys(input: &BuildingInput, height: f64, usual: Shell) -> Result<Shell> {
    let mut shell = usual;
    if input.storeys.is_none() {
        // A building that stands free takes its size from its storeys, and its roof from that.
        let count = storeys_for(&shell, height - share_of_roof(input, &shell, height));
        shell = plan_at_zero(input, Some(Storeys { count, height: None }))?;
    }
    loop {
        let count = shell.floors();
        let each = ((height - share_of_roof_over(input, &shell, height)) / count as f64).clamp(STOREY[0], STOREY[1]);
        let planned = plan_at_zero(input, Some(Storeys { count, height: Some(each) }))?;
        // The longer stair of a taller storey may not fit, which leaves one storey.
        if planned.floors() == count {
            let mut warnings = planned.warnings.clone();
            warnings.extend(shell.warnings.into_iter().filter(|it| !planned.warnings.contains(it)));
            return Ok(Shell { warnings, ..planned });
        }
        shell = Shell { warnings: planned.warnings, ..plan_at_zero(input, Some(Storeys { count: 1, height: None }))? };
    }
}

/// The number of storeys that come nearest to their usual height in walls this high.
fn storeys_for(usual: &Shell, walls: f64) -> usize {
    let is_hall = usual.kind.rooms.values().any(|room| room.tall);
    // A church that is asked to be tall gets a taller nave, and not floors above it.
    let most = if is_hall { usual.kind.storeys.max.max((walls / STOREY[1]).ceil()) } else { f64::MAX };
    let nearest = (walls / (usual.levels[1] - usual.levels[0])).round().min(most);
    (nearest.min((walls / LOW_STOREY).floor()) as usize).clamp(1, MOST_STOREYS)
}

/// Metres that the roof takes of a height, before the storeys are counted.
fn share_of_roof(input: &BuildingInput, shell: &Shell, height: f64) -> f64 {
    let usual = usual_roof(shell);
    if is_roof_free(input, shell) { usual.min(height / 2.0) } else { usual }
}

/// The same over the storeys that a shell has.
fn share_of_roof_over(input: &BuildingInput, shell: &Shell, height: f64) -> f64 {
    let usual = usual_roof(shell);
    if !is_roof_free(input, shell) {
        return usual;
    }
    let [lowest, highest] = STOREY_PLAY.map(|share| share * walls(shell));
    let rest = height - (height - usual).clamp(lowest, highest);
    let roof = rest.clamp(ROOF_PLAY[0] * usual, ROOF_PLAY[1] * usual);
    roof.min(height - LOW_STOREY * shell.floors() as f64).max(LOW_ROOF.min(usual))
}

fn is_roof_free(input: &BuildingInput, shell: &Shell) -> bool {
    shell.masses[0].top.is_pitched() && input.roof_height.is_none() && input.roof_pitch.is_none()
}

/// Metres from the ground floor to the top of the walls.
fn walls(shell: &Shell) -> f64 {
    shell.levels[shell.floors()] - shell.levels[0]
}

/// Metres from the top of the walls to the top of the main roof, as it would be drawn if it were left as it is.
fn usual_roof(shell: &Shell) -> f64 {
    let roofing = roof_shell(shell);
    roofing.main().map_or(0.0, |roof| (roof.drawn_top(shell) - shell.levels[shell.floors()]).max(0.0))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        geometry::{Point, input::positions, ring},
        plan::{kinds, shell::plan_shell},
        random::Key,
        roof::RoofForm,
    };

    #[test]
    fn any_kind_under_any_roof_has_the_height_that_is_asked_for() {
        let mut random = Key(20).stream();
        let names: Vec<&str> = kinds::table().keys().copied().collect();
        for seed in 0..240_u64 {
            let height = random.between(5.0, 36.0);
            let plot = ring::rectangle(Point::ZERO, Point::new(random.between(8.0, 20.0), random.between(8.0, 20.0)));
            let input = BuildingInput {
                kind: Some(names[random.below(names.len())].into()),
                seed: Some(seed.into()),
                roof: Some(RoofForm::ALL[seed as usize % RoofForm::ALL.len()]),
                roof_flare: random.chance(0.3).then(|| random.unit()),
                footprint: random.chance(0.5).then(|| positions(&plot)),
                height: Some(height),
                ..BuildingInput::default()
            };
            let shell = plan_shell(&input).unwrap();
            let reached = roof_shell(&shell).summit(&shell);
            assert!((reached - height).abs() < 0.01, "{reached} for {input:?}");
            assert!(shell.levels[1] >= LOW_STOREY - 0.3, "{:?} for {input:?}", shell.levels);
        }
    }
}
