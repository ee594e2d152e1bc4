//! Runs the steps of planning, and moves the result to where the building stands.

use super::{
    BuildingInput, BuildingPlan, Chimney, PlanRoof, furniture, hearths, roofing, rooms, shell, shell::Shell, walk,
};
use crate::{
    Error, Result, Warning,
    geometry::{Point, snap_value},
};

/// Metres that a chimney stands above the roof round it.
const CHIMNEY_CLEARANCE: f64 = 1.3;
/// Arrangements of furniture that are walked before the rooms are left bare.
const FURNISHING_ATTEMPTS: u64 = 4;

/// How many of the steps are taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Planning {
    Shell,
    Rooms,
    Furniture,
}

/// All three steps.
pub fn plan_building(input: &BuildingInput) -> Result<BuildingPlan> {
    let shell = shell::plan_shell(input)?;
    let roofing = roofing::roof_shell(&shell);
    let plan = furnish(plan_rooms(&shell, &roofing)?, &shell)?;
    Ok(into_world(plan, &shell, &roofing))
}

/// The first step, for a lot's building, which must go on to plan. Only its rooms can tell whether a cramped one will.
pub fn plan_sure_shell(input: &BuildingInput) -> Result<Shell> {
    let shell = shell::plan_lot_shell(input)?;
    if shell.is_cramped && rooms::lay_out(&shell).is_err() {
        return Err(Error::does_not_fit("storeys", "leave no way past the stair; give 1 or a larger footprint"));
    }
    Ok(shell)
}

/// The plan is in the shell's coordinates. There is none for a shell alone, or where no rooms fit: one building never
/// stops a scene or an export.
pub fn plan_as_far_as(
    shell: &Shell,
    roofing: &roofing::Roofing,
    planning: Planning,
    warnings: &mut Vec<Warning>,
) -> Option<BuildingPlan> {
    let attempt = match (&shell.misfit, planning) {
        (Some(misfit), _) => Some(Err(misfit.clone())),
        (None, Planning::Shell) => None,
        (None, Planning::Rooms) => Some(plan_rooms(shell, roofing)),
        (None, Planning::Furniture) => Some(plan_rooms(shell, roofing).and_then(|plan| furnish(plan, shell))),
    };
    let without_rooms = |cause: &Error| Warning::new("massingOnly", format!("the building has no rooms: {cause}"));
    let plan = attempt.and_then(|attempt| attempt.map_err(|error| warnings.push(without_rooms(&error))).ok());
    match &plan {
        Some(plan) => warnings.extend_from_slice(&plan.warnings),
        None => warnings.extend(shell.warnings.iter().chain(&roofing.warnings).cloned()),
    }
    plan
}

/// The third step, still in the shell's coordinates.
pub fn furnish(mut plan: BuildingPlan, shell: &Shell) -> Result<BuildingPlan> {
    let hearths: Vec<_> = plan.floors.iter().map(|floor| floor.furniture.clone()).collect();
    for attempt in 0..FURNISHING_ATTEMPTS {
        furniture::furnish(&mut plan.floors, shell.key.with("furniture").nth(attempt));
        if let Some(walkthrough) = walk::walkthrough(&plan.floors) {
            return Ok(BuildingPlan { walkthrough, ..plan });
        }
        plan.attempts += 1;
        plan.floors.iter_mut().zip(&hearths).for_each(|(floor, hearths)| floor.furniture.clone_from(hearths));
    }
    plan.warnings
        .push(Warning::new("unfurnished", "No arrangement of furniture left a way through, so the rooms are bare"));
    plan.walkthrough = walk::walkthrough(&plan.floors)
        .ok_or_else(|| Error::does_not_fit("footprint", "leaves no way through its rooms"))?;
    Ok(plan)
}

/// The second step, in the shell's coordinates. The only furniture is the hearths, and there is no walkthrough or roof.
pub fn plan_rooms(shell: &Shell, roofing: &roofing::Roofing) -> Result<BuildingPlan> {
    let rooms::Rooms { mut floors, attempts, mut warnings } = rooms::lay_out(shell)?;
    let crown = |chimney: Chimney| {
        let roof = chimney.polygon.iter().filter_map(|&corner| roofing.height_at(corner)).reduce(f64::max);
        // With no roof it stands on a terrace, and rises past the people there.
        let terrace = || shell.levels[chimney.floor as usize + 1] + CHIMNEY_CLEARANCE;
        Chimney { top: snap_value(roof.unwrap_or_else(terrace) + CHIMNEY_CLEARANCE), ..chimney }
    };
    Ok(BuildingPlan {
        kind: shell.kind.name.clone(),
        shape: shell.shape,
        style: shell.style.name.clone(),
        chimneys: hearths::place(&mut floors, shell.key.with("hearths"), &mut warnings)
            .into_iter()
            .map(crown)
            .collect(),
        floors,
        roof: PlanRoof::default(),
        walkthrough: Vec::new(),
        attempts,
        warnings: [shell.warnings.clone(), roofing.warnings.clone(), warnings].concat(),
    })
}

/// Moves a plan from the shell's coordinates to the caller's, and gives it its roof.
pub fn into_world(mut plan: BuildingPlan, shell: &Shell, roofing: &roofing::Roofing) -> BuildingPlan {
    plan.roof = PlanRoof { faces: roofing.faces_in_world(shell) };
    let place = |point: &mut Point| *point = shell.frame.to_world(*point);
    let round = |values: &mut [&mut f64]| values.iter_mut().for_each(|value| **value = snap_value(**value));
    for floor in &mut plan.floors {
        round(&mut [&mut floor.height]);
        floor.outline.iter_mut().chain(floor.holes.iter_mut().flatten()).for_each(place);
        floor.rooms.iter_mut().flat_map(|room| &mut room.polygon).for_each(place);
        for door in &mut floor.doors {
            door.polygon.iter_mut().for_each(place);
            round(&mut [&mut door.height]);
        }
        for window in &mut floor.windows {
            window.polygon.iter_mut().for_each(place);
            round(&mut [&mut window.sill, &mut window.height]);
        }
        for stair in &mut floor.stairs {
            stair.polygon.iter_mut().chain([&mut stair.foot, &mut stair.head]).for_each(place);
        }
        for piece in &mut floor.furniture {
            piece.polygon.iter_mut().for_each(place);
            round(&mut [&mut piece.base, &mut piece.height]);
        }
    }
    plan.chimneys.iter_mut().flat_map(|chimney| &mut chimney.polygon).for_each(place);
    for waypoint in &mut plan.walkthrough {
        waypoint.at = shell.frame.to_world(waypoint.at.truncate()).extend(snap_value(waypoint.at.z));
    }
    plan
}
