//! Runs the steps of planning, and moves the result to where the building stands.

use super::{
    BuildingInput, BuildingPlan, Chimney, PlanLayout, PlanRoof, canopy, furniture,
    hearths::{self, Hearths},
    layout::{self, Source},
    roofing::{self, Roofing},
    rooms,
    shell::{self, Shell},
    stack::{Stack, USUAL_CLEARANCE},
    walk::{self, Blockage, Spaces},
};
use crate::{
    Error, Result, Warning,
    geometry::{TOUCH, snap_value},
};

/// Metres that a chimney stands above the roof round it.
const CHIMNEY_CLEARANCE: f64 = 1.3;
/// Metres by which a clearance is given up at a time.
const NARROWER_BY: f64 = 0.1;

/// How many of the steps are taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Planning {
    Shell,
    /// Its main doors, its windows and its chimneys, on floors without rooms. A stored layout is read whole, and a
    /// building with a core has its rooms, since they place its windows.
    Openings,
    Rooms,
    Furniture,
}

/// The rooms of a building, which are known to be walkable.
pub(super) struct Rooms {
    pub layout: PlanLayout,
    pub stack: Stack,
    pub spaces: Spaces,
    pub attempts: u32,
    pub warnings: Vec<Warning>,
}

impl Rooms {
    pub fn of(layout: PlanLayout, shell: &Shell, roofing: &Roofing, source: Source) -> Result<Self> {
        let within = |error: Error| error.within("layout");
        let stack = layout::read(&layout, shell, roofing, source).map_err(within)?;
        let spaces = walk::spaces(&stack).map_err(|blockage| within(layout::explain(blockage, &layout, &stack)))?;
        Ok(Self { layout, stack, spaces, attempts: 0, warnings: Vec::new() })
    }
}

/// All three steps.
pub fn plan_building(input: &BuildingInput) -> Result<BuildingPlan> {
    let shell = shell::plan_shell(input)?;
    let roofing = roofing::roof_shell(&shell);
    Ok(into_world(plan_inside(&shell, &roofing, Planning::Furniture)?, &shell, &roofing))
}

/// The first step, for a lot's building, which must go on to plan. Only its rooms can tell whether a cramped one will.
pub fn plan_sure_shell(input: &BuildingInput) -> Result<Shell> {
    let shell = shell::plan_lot_shell(input)?;
    if shell.is_cramped && !shell.is_canopy() && rooms::lay_out(&shell, &roofing::roof_shell(&shell), None).is_err() {
        return Err(Error::does_not_fit("storeys", "leave no way past the stair; give 1 or a larger footprint"));
    }
    Ok(shell)
}

/// The plan is in the shell's coordinates. There is none for a shell alone, or where no rooms fit: one building never
/// stops a scene or an export.
pub fn plan_as_far_as(
    shell: &Shell,
    roofing: &Roofing,
    planning: Planning,
    warnings: &mut Vec<Warning>,
) -> Option<BuildingPlan> {
    let attempt = match (&shell.misfit, planning) {
        (Some(misfit), _) => Some(Err(misfit.clone())),
        (None, Planning::Shell) => None,
        (None, Planning::Openings) if shell.layout.is_none() && !shell.is_canopy() => {
            Some(plan_outside(shell, roofing))
        }
        (None, planning) => Some(plan_inside(shell, roofing, planning)),
    };
    let without_rooms = |cause: &Error| Warning::new("massingOnly", format!("the building has no rooms: {cause}"));
    let plan = attempt.and_then(|attempt| attempt.map_err(|error| warnings.push(without_rooms(&error))).ok());
    match &plan {
        Some(plan) => warnings.extend_from_slice(&plan.warnings),
        None => warnings.extend(shell.warnings.iter().chain(&roofing.warnings).cloned()),
    }
    plan
}

/// What is seen of the second step from outside, in the shell's coordinates.
fn plan_outside(shell: &Shell, roofing: &Roofing) -> Result<BuildingPlan> {
    let (floors, attic, chimneys) = match rooms::unwalked(shell, roofing) {
        Some(mut stack) => (stack.floors.split_off(stack.ground), None, Vec::new()),
        None => rooms::plan_openings(shell, roofing)?,
    };
    Ok(BuildingPlan {
        kind: shell.kind.name.clone(),
        shape: shell.shape,
        style: shell.style.name.clone(),
        floors,
        cellar: None,
        attic,
        chimneys: crowned(chimneys, shell, roofing),
        roof: PlanRoof::default(),
        walkthrough: Vec::new(),
        attempts: 0,
        layout: PlanLayout::default(),
        warnings: [shell.warnings.clone(), roofing.warnings.clone()].concat(),
    })
}

/// Gives each its `top`.
fn crowned(mut chimneys: Vec<Chimney>, shell: &Shell, roofing: &Roofing) -> Vec<Chimney> {
    for chimney in &mut chimneys {
        let roof = chimney.polygon.iter().filter_map(|&corner| roofing.height_at(corner)).reduce(f64::max);
        // With no roof it stands on a terrace, and rises past the people there.
        let middle = chimney.polygon[0].midpoint(chimney.polygon[2]);
        let under = shell.masses.iter().filter(|mass| mass.is_only_roof() && mass.outline.contains(middle));
        let level = under.map(|mass| mass.storeys).fold(shell.floors().min(chimney.floor as usize + 1), usize::max);
        let terrace = || shell.levels[level] + CHIMNEY_CLEARANCE;
        chimney.top = snap_value(roof.unwrap_or_else(terrace) + CHIMNEY_CLEARANCE);
    }
    chimneys
}

/// The second step and perhaps the third, in the shell's coordinates and without the roof. After the second, the only
/// furniture is the hearths and what is pinned, and there is no walkthrough.
pub(super) fn plan_inside(shell: &Shell, roofing: &Roofing, planning: Planning) -> Result<BuildingPlan> {
    if shell.is_canopy() {
        return canopy::plan(shell, roofing);
    }
    let rooms = match &shell.layout {
        Some(layout) => Rooms::of(PlanLayout::clone(layout), shell, roofing, Source::Caller)?,
        None => match rooms::lay_out(shell, roofing, None) {
            Ok(rooms) => super::ramps::add(rooms, shell, roofing),
            Err(error) => return plan_narrower(shell, roofing, planning).ok_or(error),
        },
    };
    let (Rooms { mut layout, mut stack, mut spaces, attempts, warnings }, hearths) =
        with_hearths(rooms, shell, roofing)?;
    layout.chimneys = Some(hearths.stored);
    furniture::add_pinned(&mut stack, &mut spaces).map_err(|address| {
        layout::explain(Blockage::Within(stack.room(address).id), &layout, &stack).within("layout")
    })?;
    let mut walkthrough = Vec::new();
    if planning == Planning::Furniture {
        let spaces = furniture::furnish(&mut stack, spaces, shell.key.with("furniture"));
        let no_way = || Error::does_not_fit("footprint", "leaves no way through its rooms");
        walkthrough = walk::walkthrough(&stack, spaces).ok_or_else(no_way)?;
    }

    let attic = stack.floors.split_off(stack.attic()).pop();
    let floors = stack.floors.split_off(stack.ground);
    Ok(BuildingPlan {
        kind: shell.kind.name.clone(),
        shape: shell.shape,
        style: shell.style.name.clone(),
        floors,
        cellar: stack.floors.pop(),
        attic,
        chimneys: crowned(hearths.chimneys, shell, roofing),
        roof: PlanRoof::default(),
        walkthrough,
        attempts,
        layout,
        warnings: [shell.warnings.clone(), roofing.warnings.clone(), warnings, hearths.warnings].concat(),
    })
}

/// For the widest body that does get in. A lot's building must have rooms, whatever clearance its block asks for.
fn plan_narrower(shell: &Shell, roofing: &Roofing, planning: Planning) -> Option<BuildingPlan> {
    if shell.clearance <= USUAL_CLEARANCE {
        return None;
    }
    let clearance = snap_value(shell.clearance - NARROWER_BY).max(USUAL_CLEARANCE);
    let mut plan = plan_inside(&Shell { clearance, ..shell.clone() }, roofing, planning).ok()?;
    if plan.warnings.iter().all(|warning| warning.code != "lessClearance") {
        let message = format!("No rooms could be laid out for the clearance, so they are for one of {clearance} m");
        plan.warnings.push(Warning::new("lessClearance", message));
    }
    Some(plan)
}

fn with_hearths(mut rooms: Rooms, shell: &Shell, roofing: &Roofing) -> Result<(Rooms, Hearths)> {
    let place = |rooms: &mut Rooms, may_wall_up| {
        let given = rooms.layout.chimneys.as_deref();
        hearths::place(
            &mut rooms.stack,
            &mut rooms.spaces,
            &rooms.layout.stacks,
            given,
            may_wall_up,
            shell.key.with("hearths"),
        )
    };
    let hearths = place(&mut rooms, shell.layout.is_none());
    if hearths.walled_up.is_empty() {
        return Ok((rooms, hearths));
    }
    // The layout must lose those windows too, and is read again since the floors must follow from it alone.
    for (level, middle) in hearths.walled_up {
        let number = rooms.stack.same_as[level].unwrap_or(level) as i32 - rooms.stack.ground as i32;
        if let Some(windows) = rooms.layout.level_mut(number).and_then(|floor| floor.windows.as_mut()) {
            windows.retain(|window| window.at.0.distance(middle) > 5.0 * TOUCH);
        }
    }
    let layout = PlanLayout { chimneys: Some(hearths.stored), ..rooms.layout };
    let again = Rooms::of(layout, shell, roofing, Source::Solver)?;
    let mut rooms = Rooms { attempts: rooms.attempts, warnings: rooms.warnings, ..again };
    let hearths = place(&mut rooms, false);
    Ok((rooms, hearths))
}

/// Moves a plan from the shell's coordinates to the caller's, and gives it its roof.
pub fn into_world(mut plan: BuildingPlan, shell: &Shell, roofing: &Roofing) -> BuildingPlan {
    plan.roof = PlanRoof { faces: roofing.faces_in_world(shell) };
    plan.move_points(|point| shell.frame.to_world(point));
    let round = |values: &mut [&mut f64]| values.iter_mut().for_each(|value| **value = snap_value(**value));
    for floor in plan.cellar.iter_mut().chain(&mut plan.floors).chain(&mut plan.attic) {
        floor.doors.iter_mut().for_each(|door| round(&mut [&mut door.height]));
        for window in floor.windows.iter_mut().chain(floor.voids.iter_mut().flat_map(|void| &mut void.windows)) {
            round(&mut [&mut window.sill, &mut window.height]);
        }
        floor.furniture.iter_mut().for_each(|piece| round(&mut [&mut piece.base, &mut piece.height]));
    }
    plan
}
