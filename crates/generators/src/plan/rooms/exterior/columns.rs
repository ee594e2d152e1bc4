//! The columns in which doors and windows stand, one over the other, on every wall that has an outlook.

use crate::{
    geometry::{Point, Segment, TOUCH, ring},
    plan::{
        Quad, WindowKind,
        kinds::Place,
        rooms::{
            cell::{Side, WINDOW_SPAN},
            contact::clear_of,
            envelope::Envelope,
        },
        shell::{Facing, Shell},
    },
};

/// Metres from column to column on a house, and on a building with tall or narrow windows.
const HOMELY: f64 = 2.25;
const STATELY: f64 = 2.9;
/// How many times that a wall has which faces neither the street nor the back. Its rooms need wall for furniture.
const SIDEWAYS: f64 = 1.4;
/// The share of that below which a wall has a column fewer.
const TIGHTEST: f64 = 0.85;
/// Metres of wall between two windows of a fixed size, which is room for a partition.
const LEAST_PIER: f64 = 0.6;
/// Metres within which a point lies on a wall.
pub const ON_WALL: f64 = 0.01;

/// For each storey, on the inner faces of its walls.
pub fn of(shell: &Shell, envelopes: &[Envelope]) -> Vec<Vec<Point>> {
    match shell.modules.bay {
        Some(bay) => (0..envelopes.len()).map(|level| in_bays(shell, level, bay.x)).collect(),
        None if shell.modules.windows.bay.is_some() => {
            (0..envelopes.len()).map(|level| in_equal_bays(shell, level)).collect()
        }
        None => vec![evenly(shell, envelopes); envelopes.len()],
    }
}

/// The metres from the start of a face to each column on it, in order.
pub fn on(face: Segment, columns: &[Point]) -> Vec<f64> {
    let (along, length) = (face.direction(), face.length());
    let own = columns.iter().filter(|&&at| along.perp_dot(at - face.a).abs() < ON_WALL);
    let mut places: Vec<f64> = own.map(|&at| along.dot(at - face.a)).filter(|&at| at > 0.0 && at < length).collect();
    places.sort_by(f64::total_cmp);
    places
}

/// The metres that the windows of a wall need from column to column.
fn least_pitch(shell: &Shell, is_on_street: bool) -> f64 {
    let fixed = (0..shell.floors()).filter_map(|level| shell.modules.window(shell.kind.window, level, is_on_street));
    let own = shell.modules.windows.casement.map_or(0.0, |window| window.width + LEAST_PIER);
    fixed.map(|window| window.reach.max(window.size.x + LEAST_PIER)).fold(own, f64::max)
}

fn usual_pitch(shell: &Shell) -> f64 {
    if shell.kind.window == WindowKind::Casement && shell.kind.storey_height < 3.3 { HOMELY } else { STATELY }
}

fn evenly(shell: &Shell, envelopes: &[Envelope]) -> Vec<Point> {
    let mut walls: Vec<(Segment, Side)> = Vec::new();
    // The ground floor comes last, since its walls are broken by wings and by stretches without doors.
    let mut floors: Vec<&Envelope> = envelopes[1..].iter().chain(&envelopes[..1]).collect();
    floors.dedup();
    for cell in floors.into_iter().flat_map(|envelope| envelope.main.iter().chain(&envelope.wings)) {
        for (wall, corner) in cell.edges().zip(&cell.corners).filter(|it| it.1.side.is_lit() && it.1.side != Side::Bay)
        {
            let known = walls.iter().filter(|other| other.0.shared(wall, ON_WALL).is_some());
            let known: Vec<Quad> = known.map(|other| other.0.strip(0.0)).collect();
            let new = clear_of(wall, &known, 0.1, 0.1).into_iter().filter(|new| new.length() >= WINDOW_SPAN);
            walls.extend(new.map(|new| (new, corner.side)));
        }
    }
    let is_axial = shell.kind.rooms.values().any(|room| room.place == Place::Axis);
    let streets: Vec<Point> = walls.iter().filter(|it| it.1 == Side::Street).map(|it| it.0.direction()).collect();
    let columns = |&(wall, side): &(Segment, Side)| {
        let (span, along) = (wall.length() + 0.4, wall.direction());
        // A back keeps time with its front, so that one partition can meet a pier at both ends.
        let is_long_side = is_axial || streets.iter().any(|street| street.dot(along).abs() > 0.8);
        let usual = usual_pitch(shell) * if is_long_side { 1.0 } else { SIDEWAYS };
        let tightest = (TIGHTEST * usual).max(least_pitch(shell, side == Side::Street));
        let count = (span / usual).round().min((span / tightest).floor()).max(1.0);
        // The door on an axis takes the middle column.
        let count = count - f64::from(is_axial && count % 2.0 == 0.0 && along.x > 0.9);
        (0..count as usize).map(move |index| wall.middle() + along * (index as f64 + 0.5 - count / 2.0) * span / count)
    };
    walls.iter().flat_map(columns).collect()
}

fn in_equal_bays(shell: &Shell, level: usize) -> Vec<Point> {
    let bays = outer_faces(shell, level).into_iter().flat_map(|face| shell.modules.windows.bays(face.0, shell.wall));
    bays.map(|bay| bay.middle() + bay.inward() * shell.wall).collect()
}

/// As many bays as fit lie in the middle of each outer face. Where they are narrow, only some have a column.
fn in_bays(shell: &Shell, level: usize, bay: f64) -> Vec<Point> {
    let columns = |(wall, facing): (Segment, Facing)| {
        let count = ((wall.length() + TOUCH) / bay).floor() as usize;
        let least = (TIGHTEST * HOMELY).max(least_pitch(shell, facing == Facing::Street).min(bay.max(HOMELY)));
        let widest =
            shell.modules.window(shell.kind.window, level, facing == Facing::Street).map_or(0.0, |it| it.reach);
        let step = ((least.max(widest) - TOUCH) / bay).ceil().max(1.0) as usize;
        let (middle, along) = (wall.middle() + wall.inward() * shell.wall, wall.direction());
        let at = move |index: usize| middle + along * (index as f64 + 0.5 - count as f64 / 2.0) * bay;
        // One bay is left at either end for a window that is wider than its own.
        let margin = usize::from(step > 1 && count > 2);
        (margin + count.saturating_sub(1 + 2 * margin) % step / 2..count - margin).step_by(step).map(at)
    };
    outer_faces(shell, level).into_iter().flat_map(columns).collect()
}

/// The faces that are dressed as one. Under an oriel and over it, several edges of a mass are one wall.
pub fn outer_faces(shell: &Shell, level: usize) -> Vec<(Segment, Facing)> {
    let mut faces: Vec<(Segment, Facing)> = Vec::new();
    for mass in shell.masses.iter().filter(|mass| mass.has_storey(level)) {
        let mut facings = mass.facings.iter();
        for each in mass.outline.rings() {
            let mut runs: Vec<(Segment, Facing, bool)> = Vec::new();
            for (edge, &facing) in ring::edges(each).zip(facings.by_ref()) {
                let beyond = edge.middle() - edge.inward() * 10.0 * TOUCH;
                let other = shell.masses.iter().find(|it| facing == Facing::Joined && it.outline.contains(beyond));
                if other.is_none_or(|other| !other.has_storey(level)) {
                    let has_oriel = other.is_some_and(|other| other.base > 0);
                    runs.push((edge, if has_oriel { Facing::Street } else { facing }, has_oriel));
                }
            }
            while let Some(index) = (0..runs.len()).find(|&at| runs_on(runs[at], runs[(at + 1) % runs.len()])) {
                let next = (index + 1) % runs.len();
                runs[index] = (Segment::new(runs[index].0.a, runs[next].0.b), runs[index].1, true);
                runs.remove(next);
            }
            faces.extend(runs.into_iter().filter(|run| run.1 != Facing::Party).map(|run| (run.0, run.1)));
        }
    }
    faces
}

/// Each edge comes with what it faces, and whether it has an oriel.
fn runs_on(before: (Segment, Facing, bool), after: (Segment, Facing, bool)) -> bool {
    (before.2 || after.2)
        && before.1 == after.1
        && before.0.b.distance(after.0.a) < TOUCH
        && before.0.direction().dot(after.0.direction()) > 0.9999
}
