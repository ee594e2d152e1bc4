//! Sets a ground floor from the ground at its front, and keeps doors from where the ground is far from it.

use std::borrow::Cow;

use super::{Facing, Shell, plan_any_shell};
use crate::{
    Result,
    geometry::{Position, Segment, snap},
    plan::{BuildingInput, input::MOST_POINTS, kinds::Place},
    terrain::Ground,
};

/// Metres that a floor lies above the middle of its front, at most. The upper end of a long front is dug in instead.
const MOST_ABOVE_MIDDLE: f64 = 1.0;
/// Metres that the ground may lie under a front door: the least of these that leaves a stretch of front to enter by.
const FRONT_DROPS: [f64; 4] = [1.3, 2.0, 3.0, 4.5];
const LEAST_FRONT: f64 = 4.4;
/// Metres that it may lie under a back door, and over a front door.
const BACK_DROP: f64 = 2.8;
const FRONT_RISE: f64 = 0.5;
/// Metres along the stretches of wall that are judged as one, about.
const STRETCH: f64 = 2.5;

/// The same building, with its `ground` in place of a terrain.
pub fn sited<'a>(input: &'a BuildingInput, ground: &Ground) -> Result<Cow<'a, BuildingInput>> {
    if ground.is_flat() {
        return Ok(Cow::Borrowed(input));
    }
    let mut sited = BuildingInput { terrain: None, ..input.clone() };
    if input.ground.is_none() {
        let shell = plan_any_shell(input)?;
        sited.stand(&shell, height_at_front(&shell, ground), ground);
    }
    Ok(Cow::Owned(sited))
}

impl BuildingInput {
    /// `shell` is its own, and `height` that of its ground.
    pub(crate) fn stand(&mut self, shell: &Shell, height: f64, ground: &Ground) {
        self.ground = Some(height);
        // A hall on an axis is entered on it, by whatever steps that takes.
        if self.doorless.is_empty() && !shell.kind.rooms.values().any(|room| room.place == Place::Axis) {
            self.doorless = doorless(shell, height, ground);
        }
    }
}

fn doorless(shell: &Shell, height: f64, ground: &Ground) -> Vec<[Position; 2]> {
    let masses = shell.masses.iter().filter(|mass| mass.base == 0);
    let sides = masses.flat_map(|mass| mass.outline.edges().zip(&mass.facings));
    // Each wall, whether it is a front, and how far the ground lies under each stretch of it.
    let walls: Vec<(Segment, bool, Vec<f64>)> = (sides.filter(|it| matches!(it.1, Facing::Street | Facing::Open)))
        .map(|(wall, facing)| {
            let wall = wall.map(|end| shell.frame.to_world(end));
            let count = (wall.length() / STRETCH).round().max(1.0);
            let drop = |step: u32| height - ground.lift(wall.at((f64::from(step) + 0.5) / count));
            (wall, *facing == Facing::Street, (0..count as u32).map(drop).collect())
        })
        .collect();
    // The runs of wall that may have a door, or those that may not.
    let runs = |front_drop: f64, wanted: bool| {
        walls.iter().flat_map(move |(wall, is_front, drops)| {
            let range = if *is_front { -FRONT_RISE..front_drop } else { f64::NEG_INFINITY..BACK_DROP };
            let suits: Vec<bool> = drops.iter().map(|drop| range.contains(drop)).collect();
            let ends = |&step: &usize| step == 0 || step == suits.len() || suits[step - 1] != suits[step];
            let ends: Vec<usize> = (0..=suits.len()).filter(ends).collect();
            let at = |step: usize| snap(wall.at(step as f64 / suits.len() as f64));
            let found = ends.windows(2).filter(|run| suits[run[0]] == wanted);
            found.map(|run| (Segment::new(at(run[0]), at(run[1])), *is_front)).collect::<Vec<_>>()
        })
    };
    let can_enter = |&drop: &f64| runs(drop, true).any(|(run, is_front)| is_front && run.length() > LEAST_FRONT);
    let found = FRONT_DROPS.into_iter().find(can_enter).into_iter().flat_map(|drop| runs(drop, false));
    found.take(MOST_POINTS).map(|(run, _)| [run.a, run.b].map(Position)).collect()
}

/// Rounded up to a centimetre, so that a floor is never under the ground that it was set from.
pub fn floor_level(height: f64) -> f64 {
    (height * 100.0 - 1e-6).ceil() / 100.0 + 0.0
}

fn height_at_front(shell: &Shell, ground: &Ground) -> f64 {
    let masses = if shell.stacking.is_some() { &shell.masses[..] } else { &shell.masses[..1] };
    let walls = masses.iter().flat_map(|mass| mass.outline.edges().zip(&mass.facings));
    let appeal =
        |(wall, facing): &(Segment, &Facing)| wall.length() * if **facing == Facing::Street { 1e6 } else { 1.0 };
    let (front, _) = walls.max_by(|a, b| appeal(a).total_cmp(&appeal(b))).expect("a mass has walls");
    let front = front.map(|end| shell.frame.to_world(end));
    let [_, highest] = ground.lifts_along(front);
    floor_level(highest.min(ground.lift(front.middle()) + MOST_ABOVE_MIDDLE))
}
