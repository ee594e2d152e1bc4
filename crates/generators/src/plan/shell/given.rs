//! The shell of a building that has a layout: the masses that it lists, or else those that its rooms need.

use super::{
    Facing, MassRole, Shell, Top,
    build::MOST_FLOOR,
    masses::{Volume, into_masses},
    site::BuildingSite,
};
use crate::{
    Error, Result, Warning,
    geometry::{
        Frame, Point, Polygon, Segment, TOUCH, boolean,
        input::{read_polygon, read_ring},
        inset, outset, ring, snap_value,
    },
    plan::{BuildingInput, LayoutMass, MassTop, PlanLayout, layout},
    roof::RoofForm,
};

/// Square metres by which masses may overlap, or pass their footprint, before it counts. Rounding accounts for less.
const ROUNDING: f64 = 0.05;
const STRAY: f64 = 1.0;
/// Metres across the narrowest wing or courtyard that the rooms of a layout can imply.
const NARROWEST: f64 = 1.0;

pub fn placement(layout: &PlanLayout) -> Result<Frame> {
    let (origin, x_axis) = (layout.origin.unwrap_or_default().0, layout.x_axis.map_or(Point::X, |given| given.0));
    if !origin.is_finite() {
        return Err(Error::invalid("origin", "every coordinate must be a finite number"));
    }
    // A unit vector stays as it is to the last bit, so that a plan comes back to the same place.
    let unit = if (x_axis.length_squared() - 1.0).abs() < 1e-12 { Some(x_axis) } else { x_axis.try_normalize() };
    Ok(Frame { origin, x_axis: unit.ok_or_else(|| Error::invalid("xAxis", "must be a direction, such as [1, 0]"))? })
}

/// Completes a shell that has only its frame, its kind and its looks. `roof` is the usual top, and the usual pitch.
pub fn shell(
    mut shell: Shell,
    input: &BuildingInput,
    site: Option<&BuildingSite>,
    roof: (Top, f64),
    facing: &dyn Fn(Segment) -> Facing,
) -> Result<Shell> {
    let layout = input.layout.as_deref().expect("the building has a layout");
    let storeys = layout.floors.len();
    if storeys == 0 {
        return Err(Error::invalid("floors", "needs at least the ground floor"));
    }
    shell.wall = layout.wall.unwrap_or(shell.wall);
    let mut volumes = match (&layout.masses[..], site) {
        ([], Some(site)) => vec![(MassRole::Main, site.land.clone(), 0..storeys, roof.0)],
        ([], None) => round_rooms(layout, shell.wall, roof.0)?,
        (masses, _) => listed(masses, storeys, roof)?,
    };
    let is_same_form = |top: Top| matches!(top, Top::Roof { form, .. } if Some(form) == input.roof);
    if input.roof.is_some() && !is_same_form(volumes[0].3) && volumes[0].3 != roof.0 {
        if layout.attic.is_some() {
            let message = "Its layout has an attic that is made for its own roof, so `roof` is not used";
            shell.warnings.push(Warning::new("layoutDecides", message));
        } else {
            volumes[0].3 = roof.0;
        }
    }
    let floor: f64 = volumes.iter().map(|(_, outline, spanned, _)| outline.area() * spanned.len() as f64).sum();
    if floor > 1.5 * MOST_FLOOR {
        return Err(Error::too_large("floors", format!("make {floor:.0} m² of floor; the limit is {MOST_FLOOR} m²")));
    }
    shell.masses = into_masses(volumes, facing, &site.map(BuildingSite::ends).unwrap_or_default());

    let stages = shell.masses.iter().map(|mass| mass.storeys).max().unwrap_or(storeys);
    let heights =
        (0..stages).map(|stage| layout.floors[stage.min(storeys - 1)].height.unwrap_or(shell.kind.storey_height));
    let ground = input.elevation.unwrap_or(0.0);
    let tops = heights.scan(ground, |level, height| Some(std::mem::replace(level, *level + height) + height));
    shell.levels = [ground].into_iter().chain(tops).map(snap_value).collect();

    if input.storeys.is_some_and(|asked| asked as usize != storeys) {
        let message = format!("Its layout has {storeys} storeys, so `storeys` is not used");
        shell.warnings.push(Warning::new("layoutDecides", message));
    }
    if let Some(site) = site {
        let standing = shell.masses.iter().filter(|mass| mass.base == 0).map(|mass| &mass.outline);
        let outside: f64 = boolean::difference(standing, [&site.land]).iter().map(Polygon::area).sum();
        if outside > STRAY {
            let message = format!("{outside:.0} m² of its layout lie outside its footprint");
            shell.warnings.push(Warning::new("layoutOutside", message));
        }
    }
    Ok(shell)
}

fn listed(masses: &[LayoutMass], storeys: usize, (usual, pitch): (Top, f64)) -> Result<Vec<Volume>> {
    let mut volumes: Vec<Volume> = Vec::new();
    for (index, mass) in masses.iter().enumerate() {
        let refuse = |field: &str, reason: &str| Err(Error::invalid(format!("masses[{index}].{field}"), reason));
        let (frame, outline) = read_polygon(&mass.outline, &mass.holes, "outline")
            .map_err(|error| error.within(&format!("masses[{index}]")))?;
        let (outline, spanned) =
            (frame.placed(&outline), mass.base as usize..mass.storeys.map_or(storeys, |it| it as usize));
        if (mass.role == MassRole::Main) != (index == 0) {
            return refuse(
                "role",
                "must be \"main\" for the first mass, and \"wing\", \"tower\" or \"bay\" for the rest",
            );
        }
        if index == 0 && spanned != (0..storeys) {
            return refuse("storeys", "must reach from the ground through every floor, since this is the main mass");
        }
        if spanned.is_empty() {
            return refuse("base", "must be less than `storeys`");
        }
        let shared = boolean::intersection(volumes.iter().map(|volume| &volume.1), [&outline]);
        if shared.iter().map(Polygon::area).sum::<f64>() > ROUNDING {
            return refuse("outline", "overlaps an earlier mass; masses must stand side by side");
        }
        let sloping = |form| Top::Roof { form, pitch: mass.pitch.unwrap_or(snap_value(pitch)) };
        let top = match (mass.top, usual) {
            (None, Top::Roof { form, .. }) => sloping(form),
            (None, usual) => usual,
            (Some(MassTop::Gable), _) => sloping(RoofForm::Gable),
            (Some(MassTop::Hip), _) => sloping(RoofForm::Hip),
            (Some(MassTop::Flat), _) => sloping(RoofForm::Flat),
            (Some(MassTop::Terrace), _) => Top::Terrace,
            (Some(MassTop::Battlements), _) => Top::Battlements,
            (Some(MassTop::Spire), _) => Top::Spire,
        };
        volumes.push((mass.role, outline, spanned, top));
    }
    Ok(volumes)
}

/// The main mass holds the top floor, and what each lower floor has beyond that becomes a wing.
fn round_rooms(layout: &PlanLayout, wall: f64, top: Top) -> Result<Vec<Volume>> {
    let (mut volumes, mut covered) = (Vec::<Volume>::new(), Vec::<Polygon>::new());
    for index in (0..layout.floors.len()).rev() {
        let source = layout::source_of(layout, index)?;
        let mut rooms: Vec<(usize, usize)> =
            (0..layout.floors[source].rooms.len()).map(|room| (source, room)).collect();
        if let Some(below) = index.checked_sub(1) {
            let below = layout::source_of(layout, below)?;
            let tall = layout.floors[below].rooms.iter().enumerate().filter(|(_, room)| room.tall);
            rooms.extend(tall.map(|(room, _)| (below, room)));
        }
        let mut walled = covered.clone();
        for (floor, room) in rooms {
            let path = format!("floors[{floor}].rooms[{room}].polygon");
            let corners = read_ring(&layout.floors[floor].rooms[room].polygon, Frame::at(Point::ZERO), &path)?;
            let floor = Polygon::from(ring::without_straight_points(&corners, TOUCH));
            walled.push(outset::by_edge(&floor, &vec![wall; floor.outer.len()]).unwrap_or(floor));
        }
        let Ok([mut whole]) = <[Polygon; 1]>::try_from(boolean::union(&walled)) else {
            let reason = "must be at least one room, and lie side by side and under the floor above";
            return Err(Error::invalid(format!("floors[{source}].rooms"), reason));
        };
        whole.outer = ring::without_straight_points(&whole.outer, TOUCH);
        whole.holes.retain(|hole| Polygon::from(hole.clone()).holds_circle(NARROWEST));
        if covered.is_empty() {
            volumes.push((MassRole::Main, whole.clone(), 0..index + 1, top));
        } else {
            let mut wings = boolean::difference([&whole], &covered);
            // Too thin a strip would be no wing, so the floor above is carried out over it.
            let (thin, wide) =
                wings.drain(..).partition::<Vec<_>, _>(|wing| inset::uniform(wing, NARROWEST / 2.0).is_empty());
            let main = boolean::union(thin.iter().chain([&volumes[0].1]));
            volumes[0].1 = boolean::largest(main).expect("the main mass has floor");
            volumes.extend(wide.into_iter().map(|wing| (MassRole::Wing, wing, 0..index + 1, top)));
        }
        covered = vec![whole];
    }
    Ok(volumes)
}
