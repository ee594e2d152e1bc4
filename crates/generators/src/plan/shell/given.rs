//! The shell of a building that has a layout: the masses that it lists, or else those that its rooms need.

use super::{
    Facing, MassRole, Shell, Top,
    build::MOST_FLOOR,
    masses::{Volume, into_masses},
    site::BuildingSite,
    stacking,
};
use crate::{
    Error, Result, Warning,
    geometry::{
        Frame, Point, Polygon, Segment, TOUCH, boolean, direction,
        input::{read_polygon, read_ring},
        inset, outset, ring, snap_value, turn,
    },
    plan::{BuildingInput, LayoutMass, PlanLayout, layout},
    roof::Shaping,
};

/// Square metres by which masses may overlap, or pass their footprint, before it counts. Rounding accounts for less.
const ROUNDING: f64 = 0.05;
const STRAY: f64 = 1.0;
/// Metres across the narrowest wing or courtyard that the rooms of a layout can imply.
const NARROWEST: f64 = 1.0;
/// Degrees by which the direction of a roof may differ from the stored one, since turning a building rounds both.
const SAME_WAY: f64 = 0.5;

pub fn placement(layout: &PlanLayout) -> Result<Frame> {
    let (origin, x_axis) = (layout.origin.unwrap_or_default().0, layout.x_axis.map_or(Point::X, |given| given.0));
    if !origin.is_finite() {
        return Err(Error::invalid("origin", "every coordinate must be a finite number"));
    }
    // A unit vector stays as it is to the last bit, so that a plan comes back to the same place.
    let unit = if (x_axis.length_squared() - 1.0).abs() < 1e-12 { Some(x_axis) } else { x_axis.try_normalize() };
    Ok(Frame { origin, x_axis: unit.ok_or_else(|| Error::invalid("xAxis", "must be a direction, such as [1, 0]"))? })
}

/// What the rest of the input says of the roof.
#[derive(Clone, Copy)]
pub struct Roofs {
    /// The top that it would have without a layout, and the usual pitch.
    pub usual: Top,
    pub pitch: f64,
    /// What the caller asked of that top, as against its kind and its style.
    pub asked: Shaping,
}

impl Roofs {
    /// The top of a mass for which the layout names none. A pitch or a height is asked of the main roof alone.
    fn of(self, role: MassRole) -> Top {
        let lesser = Shaping { flare: self.usual.shaping().flare, ..Shaping::default() };
        if role == MassRole::Main { self.usual } else { self.usual.shaped(lesser) }
    }

    /// The main top as the input would have it, given the one that the layout has.
    fn wanted(self, input: &BuildingInput, stored: Top) -> Top {
        let is_same_form = matches!(stored, Top::Roof { form, .. } if Some(form) == input.roof);
        if input.roof.is_some() && !is_same_form {
            return self.usual;
        }
        // A pitch that was asked for together with a height is stored as the height of the roof.
        let size = self.asked.size.filter(|_| input.height.is_none() || input.roof_height.is_some());
        let directions = self.asked.direction().zip(stored.shaping().direction());
        let is_same_way = directions.is_some_and(|(a, b)| turn(direction(a), direction(b)).abs() < SAME_WAY);
        let heading = self.asked.heading.filter(|_| !is_same_way);
        stored.shaped(Shaping { size, heading, ..self.asked }.or(stored.shaping()))
    }
}

/// Completes a shell that has only its frame, its kind and its looks.
pub fn shell(
    mut shell: Shell,
    input: &BuildingInput,
    site: Option<&BuildingSite>,
    roofs: Roofs,
    facing: &dyn Fn(Segment) -> Facing,
) -> Result<Shell> {
    let layout = input.layout.as_deref().expect("the building has a layout");
    let storeys = layout.floors.len();
    if storeys == 0 {
        return Err(Error::invalid("floors", "needs at least the ground floor"));
    }
    shell.wall = layout.wall.unwrap_or(shell.wall);
    let ends = site.map(BuildingSite::ends).unwrap_or_default();
    if layout.stacked {
        let given = stacking::stored(&layout.masses, storeys, (roofs.usual, roofs.pitch))?;
        check_floor(given.iter().map(|mass| mass.outline.area() * mass.storeys.len() as f64).fold(0.0, f64::max))?;
        let stacked = stacking::stack(given, facing, &ends)?;
        if stacked.core.is_none() && !stacked.is_canopy() {
            return Err(Error::invalid("masses", "must have walls on every storey, each over those of the one below"));
        }
        stacked.put_in(&mut shell);
        check_floor(shell.masses.iter().map(|it| it.outline.area() * (it.storeys - it.base) as f64).sum())?;
    } else {
        let volumes = match (&layout.masses[..], site) {
            ([], Some(site)) => vec![(MassRole::Main, site.land.clone(), 0..storeys, roofs.usual)],
            ([], None) => round_rooms(layout, shell.wall, roofs)?,
            (masses, _) => listed(masses, storeys, roofs)?,
        };
        check_floor(volumes.iter().map(|(_, outline, spanned, _)| outline.area() * spanned.len() as f64).sum())?;
        shell.masses = into_masses(volumes, facing, &ends);
    }
    let wanted = roofs.wanted(input, shell.masses[0].top);
    // A mass that names its own roof keeps it, whatever the building's is.
    let has_own_roof = layout.stacked && input.masses.iter().any(|it| it.roof.is_some() || it.roof_height.is_some());
    if shell.masses[0].top != wanted && !has_own_roof {
        if layout.attic.is_some() {
            let message =
                "Its layout has an attic that is made for its own roof, so `roof` and its options are not used";
            shell.warnings.push(Warning::new("layoutDecides", message));
        } else {
            shell.set_top(wanted);
        }
    }

    let stages = shell.masses.iter().map(|mass| mass.storeys).max().unwrap_or(storeys);
    let stored = |stage: usize| layout.floors[stage.min(storeys - 1)].height;
    let asked = |stage: usize| input.storey_height(stage.min(storeys - 1)).map(layout::to_millimetre);
    let heights = (0..stages).map(|stage| stored(stage).or(asked(stage)).unwrap_or(shell.kind.storey_height));
    let ground = input.elevation.unwrap_or(0.0);
    let tops = heights.scan(ground, |level, height| Some(std::mem::replace(level, *level + height) + height));
    shell.levels = [ground].into_iter().chain(tops).map(snap_value).collect();

    if input.storeys.is_some_and(|asked| asked as usize != storeys) {
        let message = format!("Its layout has {storeys} storeys, so `storeys` is not used");
        shell.warnings.push(Warning::new("layoutDecides", message));
    }
    if (0..storeys).any(|stage| stored(stage).zip(asked(stage)).is_some_and(|(own, asked)| own != asked)) {
        let message = "Its layout has heights of its own, so `storeyHeights` is not used";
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

fn check_floor(floor: f64) -> Result<()> {
    let reason = || format!("make {floor:.0} m² of floor; the limit is {MOST_FLOOR} m²");
    if floor > 1.5 * MOST_FLOOR { Err(Error::too_large("floors", reason())) } else { Ok(()) }
}

fn listed(masses: &[LayoutMass], storeys: usize, roofs: Roofs) -> Result<Vec<Volume>> {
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
        if mass.open {
            return refuse("open", "is only for a layout that is `stacked`");
        }
        if spanned.is_empty() {
            return refuse("base", "must be less than `storeys`");
        }
        let shared = boolean::intersection(volumes.iter().map(|volume| &volume.1), [&outline]);
        if shared.iter().map(Polygon::area).sum::<f64>() > ROUNDING {
            return refuse("outline", "overlaps an earlier mass; masses must stand side by side");
        }
        let top = mass.top_or(roofs.of(mass.role), snap_value(roofs.pitch));
        volumes.push((mass.role, outline, spanned, top));
    }
    Ok(volumes)
}

/// The main mass holds the top floor, and what each lower floor has beyond that becomes a wing.
fn round_rooms(layout: &PlanLayout, wall: f64, roofs: Roofs) -> Result<Vec<Volume>> {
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
            volumes.push((MassRole::Main, whole.clone(), 0..index + 1, roofs.usual));
        } else {
            let mut wings = boolean::difference([&whole], &covered);
            // Too thin a strip would be no wing, so the floor above is carried out over it.
            let (thin, wide) =
                wings.drain(..).partition::<Vec<_>, _>(|wing| inset::uniform(wing, NARROWEST / 2.0).is_empty());
            let main = boolean::union(thin.iter().chain([&volumes[0].1]));
            volumes[0].1 = boolean::largest(main).expect("the main mass has floor");
            volumes.extend(wide.into_iter().map(|wing| (MassRole::Wing, wing, 0..index + 1, roofs.of(MassRole::Wing))));
        }
        covered = vec![whole];
    }
    Ok(volumes)
}
