//! The floor inside a pitched roof: how high it is, and where its knee walls and windows stand.
//!
//! ```text
//!            /\
//!     ┌────/    \          A knee wall stands where the roof is a metre high, and a dormer's front stands on it.
//!     │           \        The strip behind it is too low for a door or a wardrobe.
//!    /│            │\
//!   ══╧════════════╧══
//! ```

use super::{
    cell::{Cell, Side},
    envelope::{Envelope, faced, opened},
};
use crate::{
    geometry::{Point, Polygon, Segment, TOUCH, boolean, inset, ring, snap_value},
    plan::{
        Quad,
        furniture::rect::Rect,
        roofing::{KNEE, Roofing},
        shell::{Facing, Shell},
        stairwell::Stairwell,
    },
    roof::{Roof, RoofForm, Section},
};

/// Metres: the storey that an attic's doors and windows are sized for.
pub const ATTIC_STOREY: f64 = 2.55;
/// Metres under the roof that a door needs, and a window in a gable.
pub const DOOR_HEADROOM: f64 = 2.05;
const WINDOW_HEADROOM: f64 = 2.15;
/// Metres high that a knee wall is, and the least that it stands behind the outer face, which is a dormer's place.
const KNEE_WALL: f64 = 1.0;
const BEHIND_DORMER: f64 = 0.72;
/// Metres: a dormer's width with its cheeks, how high it rises over the wall, and the wall from one to the next.
const DORMER_WIDTH: f64 = 1.3;
const DORMER_RISE: f64 = 2.3;
const DORMER_PITCH: f64 = 3.5;
/// The least rise of a roof for each metre, under which a dormer would be too long.
const DORMER_SLOPE: f64 = 0.68;
/// Metres by which a knee wall is thicker than an outer wall at least, under a roof that is steep at its foot.
const KNEE_LINING: f64 = 0.05;
/// Metres behind a wall at which the roof over it is looked up.
const JUST_INSIDE: f64 = 0.02;
/// The cosine of the angle within which a slope rises away from a wall, and not along it.
const RISES_AWAY: f64 = 0.7;
/// Metres between the points of a gable at which its height is taken.
const SAMPLING: f64 = 0.2;

fn main_roof(roofing: &Roofing) -> Option<&Roof> {
    roofing.main().map(|each| &each.roof).filter(|roof| roof.slope > 0.0)
}

pub fn is_pitched(roofing: &Roofing) -> bool {
    main_roof(roofing).is_some()
}

/// Metres from the attic's floor to the roof. A flat roof is walked on, and has the sky over it.
pub fn headroom(shell: &Shell, roofing: &Roofing, at: Point) -> f64 {
    let Some(roof) = main_roof(roofing) else { return f64::INFINITY };
    roof.height_at(at).map_or(0.0, |height| height + KNEE - shell.levels[shell.floors()])
}

pub fn ridge_height(shell: &Shell, roofing: &Roofing) -> f64 {
    let corners = main_roof(roofing).into_iter().flat_map(|roof| &roof.faces).flat_map(|face| &face.ring);
    let ridge = corners.map(|corner| corner.z).reduce(f64::max);
    ridge.map_or(ATTIC_STOREY, |ridge| snap_value(ridge + KNEE - shell.levels[shell.floors()]))
}

/// Whether some walls may stop part of the way up the roof: too low to stand at, and too high to be its eaves.
fn has_low_gables(roof: &Roof) -> bool {
    !roof.follows_walls || roof.form == RoofForm::HalfHip
}

/// The cut up the roof from a wall, if it comes down to some part of that.
fn from_eaves(shell: &Shell, roofing: &Roofing, wall: Segment) -> Option<Section> {
    let roof = main_roof(roofing)?;
    let inside = |at: Point| at + wall.inward() * JUST_INSIDE;
    let is_low = |&at: &Point| {
        let height = headroom(shell, roofing, inside(at));
        let rises_away = || roof.uphill_at(inside(at)).is_some_and(|uphill| uphill.dot(wall.inward()) > RISES_AWAY);
        height < KNEE + 0.15 || (has_low_gables(roof) && height < DOOR_HEADROOM && rises_away())
    };
    let at = [0.5, 0.25, 0.75].into_iter().map(|share| wall.at(share)).find(is_low)?;
    Some(roof.section(inside(at), at).unwrap_or(Section::straight(roof.slope)))
}

/// The strips along the eaves that are lower than a door.
pub fn eaves(shell: &Shell, roofing: &Roofing) -> Vec<Quad> {
    let strip = |wall: Segment| Some(wall.strip(from_eaves(shell, roofing, wall)?.reach(DOOR_HEADROOM - KNEE)));
    shell.masses[0].outline.edges().filter_map(strip).collect()
}

/// Metres from the outer face of a wall to the knee wall behind it.
fn knee_distance(shell: &Shell, section: &Section, has_dormers: bool) -> f64 {
    let at_height = section.reach(KNEE_WALL - KNEE);
    match (section.is_straight(), has_dormers) {
        (true, true) => BEHIND_DORMER,
        (true, false) => BEHIND_DORMER.max(at_height),
        (false, _) => at_height.max(shell.wall + KNEE_LINING),
    }
}

/// Whether a stair can come up into the roof. A dog-leg's half landing may lie under the eaves, half a storey lower.
pub fn clears(shell: &Shell, roofing: &Roofing, well: &Stairwell) -> bool {
    let [_, head] = well.shape().ends(shell.clearance);
    let last_steps = if well.size.kind.turns() { head.lerp(well.centre, 0.7) } else { head.midpoint(well.centre) };
    [head, last_steps].into_iter().all(|at| headroom(shell, roofing, at) >= DOOR_HEADROOM)
}

/// The attic's floor, with a lit side at each dormer and gable window. It runs out past the knee wall to hold `wells`.
/// None under a flat roof.
pub fn envelope(shell: &Shell, roofing: &Roofing, has_dormers: bool, wells: &[Quad]) -> Option<Envelope> {
    let (roof, main) = (main_roof(roofing)?, &shell.masses[0]);
    let (mut distances, mut lit) = (Vec::new(), Vec::new());
    for (wall, &facing) in main.outline.edges().zip(&main.facings) {
        let section = from_eaves(shell, roofing, wall);
        let is_open = matches!(facing, Facing::Street | Facing::Open);
        let for_dormers =
            section.as_ref().filter(|it| has_dormers && it.mean_slope(DORMER_RISE - KNEE) >= DORMER_SLOPE);
        let distance = section.as_ref().map_or(shell.wall, |it| knee_distance(shell, it, for_dormers.is_some()));
        let inner = wall.map(|end| end + wall.inward() * distance);
        distances.push(distance);
        if is_open && section.is_none() {
            let stops = (0..(wall.length() / SAMPLING) as u32).map(|index| SAMPLING * f64::from(index));
            // A half hip is lowest over the outer face of its gable.
            let faces = if has_low_gables(roof) { &[inner, wall][..] } else { &[inner] };
            let is_high =
                |at: &f64| faces.iter().all(|face| headroom(shell, roofing, face.part(0.0, *at).b) >= WINDOW_HEADROOM);
            let mut high = stops.skip_while(|at| !is_high(at)).take_while(is_high);
            lit.extend(high.next().zip(high.last()).map(|(from, to)| (inner.part(from, to), Side::Open)));
        } else if let Some(section) = for_dormers.filter(|_| is_open) {
            let count = (wall.length() / DORMER_PITCH).floor().max(1.0);
            let middles = (0..count as u32).map(|index| wall.length() * (f64::from(index) + 0.5) / count);
            // The slope must run on unbroken behind it, up to where its own roof meets that.
            let depth = section.reach(DORMER_RISE - KNEE) + 0.3;
            let fits = |middle: &f64| {
                let behind = wall.part(middle - DORMER_WIDTH / 2.0, middle + DORMER_WIDTH / 2.0).strip(depth);
                let foot = if roof.follows_walls { KNEE } else { headroom(shell, roofing, behind[0]) };
                let is_on_slope =
                    |&corner: &Point| (headroom(shell, roofing, corner) - foot - section.rise(depth)).abs() < 0.05;
                foot < KNEE_WALL
                    && !wells.iter().any(|well| Rect::of(well).overlaps(Rect::before(ring::edge(&behind, 0), distance)))
                    && behind[2..].iter().all(is_on_slope)
            };
            lit.extend(
                middles
                    .filter(fits)
                    .map(|at| (inner.part(at - DORMER_WIDTH / 2.0, at + DORMER_WIDTH / 2.0), Side::Dormer)),
            );
        }
    }
    let mut floor = inset::by_edge(&main.outline, &distances);
    if !wells.iter().all(|well| floor.iter().any(|part| part.holds_convex(well, TOUCH))) {
        floor.extend(wells.iter().map(|well| Polygon::from(*well)));
        floor = boolean::union(&floor);
    }
    let (floors, slits) = opened(boolean::largest(floor));
    let main: Vec<Cell> = floors.iter().map(|floor| faced(&floor.outer, &lit, &slits, 0.0)).collect();
    Some(Envelope { main, ..Envelope::default() })
}
