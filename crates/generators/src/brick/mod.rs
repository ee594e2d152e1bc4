//! Lays walls brick by brick, and gives each brick its turn.
//!
//! A wall is cut at its corners into runs (`runs`). Each course of a run is divided into slots (`course`), openings
//! are taken out of those (`removal`), and what is left is put in an order that a mason could follow (`laying`).

mod course;
mod input;
mod laying;
mod removal;
mod runs;
#[cfg(test)]
mod tests;

use serde::Serialize;
use tsify::Tsify;

use crate::{
    Error, Result, Warning,
    geometry::{Frame, Point, Point3, snap_value},
    options::Options,
    terrain::Ground,
};
#[doc(hidden)]
pub use course::{End, Run, Slot, take};
pub use input::{BrickWallInput, Circle, Removal};
pub(crate) use laying::{Mason, lay};
use removal::Solid;

/// In one wall, before removals.
pub(crate) const MOST_BRICKS: f64 = 500_000.0;
/// In one wall, after them. Each removal can slice every brick of a course in two, so a few thousand can become millions.
const MOST_PIECES: usize = 1_000_000;
/// Metres that a wall reaches into a terrain at least, so that the lower end of a brick is in the ground too.
const FOOTING: f64 = 0.1;

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct Brickwork {
    /// Run by run, and in each from the bottom up.
    pub bricks: Vec<Brick>,
    pub warnings: Vec<Warning>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
pub struct Brick {
    /// Its course, from 0 at the bottom.
    pub layer: u32,
    /// Above 0 and at most 1: it is laid once the progress reaches this.
    pub order: f64,
    /// Chooses between two materials.
    #[tsify(type = "0 | 1")]
    pub variation: u8,
    /// Before displacement.
    pub center: Point3,
    /// Length, height and depth, joints included.
    pub size: [f64; 3],
    /// The unit vector along its length.
    pub direction: Point,
    /// Metres that it is displaced to its left.
    pub shift: f64,
    /// Which mesh it has: 0 is true, and the vertices of 1 and 2 are displaced.
    #[tsify(type = "0 | 1 | 2")]
    pub wear: u8,
}

/// A wall in coordinates of its own.
#[doc(hidden)]
pub struct BrickWall {
    pub frame: Frame,
    pub runs: Vec<Run>,
    pub courses: u32,
    /// About how many it has, before removals.
    pub bricks: f64,
    pub ground: Ground,
}

pub fn lay_bricks(input: &BrickWallInput) -> Result<Brickwork> {
    input.check_limits()?;
    let wall = BrickWall::of(input)?.on(Ground::of(input.terrain.as_deref(), |_| Vec::new())?);
    let Brickwork { mut bricks, warnings } = wall.lay(input)?;
    for brick in &mut bricks {
        brick.center = wall.frame.to_world(brick.center.truncate()).extend(snap_value(brick.center.z));
        (brick.size, brick.shift) = (brick.size.map(snap_value), snap_value(brick.shift));
    }
    Ok(Brickwork { bricks, warnings })
}

impl BrickWall {
    /// Refuses too many bricks before any is laid. The input must be within its declared limits.
    pub fn of(input: &BrickWallInput) -> Result<Self> {
        let [length, height, _] = input.brick_size;
        let (frame, runs) = runs::of(input)?;
        let metres: f64 = runs.iter().map(|run| run.path.length()).sum();
        let (courses, across) = (course::fewest(input.height, height), metres / length + runs.len() as f64);
        if courses * across > MOST_BRICKS {
            let long = if input.circle.is_some() { "circle.radius" } else { "path" };
            let reason = format!(
                "needs {:.0} bricks, for a wall {metres:.0} m long and {} m high; the limit is {MOST_BRICKS}. \
                 Make it smaller, or brickSize larger",
                courses * across,
                input.height
            );
            return Err(Error::too_large(if input.height > metres { "height" } else { long }, reason));
        }
        Ok(Self { frame, runs, courses: courses as u32, bricks: courses * across, ground: Ground::default() })
    }

    pub fn on(self, ground: Ground) -> Self {
        Self { ground, ..self }
    }

    /// How far what stands at a point is raised. On a slope the wall steps by two courses at a time, so that its
    /// bricks still interlock, and its foot is in the ground.
    fn lift(&self, input: &BrickWallInput, at: Point) -> f64 {
        if self.ground.is_flat() {
            return 0.0;
        }
        let step = 2.0 * input.height / f64::from(self.courses);
        ((self.ground.height(self.frame.to_world(at)) - FOOTING) / step).floor() * step
    }

    /// Exactly how many it has before removals, which takes laying out two courses.
    pub fn whole_bricks(&self, input: &BrickWallInput) -> f64 {
        let [length, _, depth] = input.brick_size;
        let in_course =
            |layer| self.runs.iter().map(|run| run.course(layer, [0.0; 2], length, depth).len()).sum::<usize>();
        let courses = [self.courses.div_ceil(2), self.courses / 2];
        f64::from(courses[0]) * in_course(0) as f64 + f64::from(courses[1]) * in_course(1) as f64
    }

    /// In the wall's own coordinates.
    pub fn lay(&self, input: &BrickWallInput) -> Result<Brickwork> {
        let solids: Vec<Solid> = input.removals.iter().map(|removal| Solid::new(removal, self.frame)).collect();
        let [length, _, depth] = input.brick_size;
        let mut mason = Mason {
            bottom: input.elevation,
            top: input.elevation + input.height,
            courses: self.courses,
            length,
            depth,
            displaced: input.displaced,
            displacement: input.displacement,
            raggedness: input.raggedness,
            random: input.seed.key().with("bricks").stream(),
        };
        let (mut bricks, mut unheld) = (Vec::new(), 0);
        let mut pieces = 0;
        for run in &self.runs {
            let cut = |slots: &mut Vec<Slot>, up| {
                for solid in solids.iter().filter(|solid| solid.spans(up)) {
                    if pieces + slots.len() <= MOST_PIECES {
                        solid.cut(slots, depth);
                    }
                }
                pieces += slots.len();
                if pieces > MOST_PIECES {
                    slots.clear();
                }
            };
            unheld += lay(run, &mut mason, cut, &mut bricks);
        }
        if pieces > MOST_PIECES {
            return Err(Error::too_large(
                "removals",
                format!("cut the wall into over {MOST_PIECES} pieces; use fewer"),
            ));
        }
        bricks.iter_mut().for_each(|brick| brick.center.z += self.lift(input, brick.center.truncate()));
        let message = || format!("{unheld} bricks are left out, since the removals leave nothing to hold them up");
        Ok(Brickwork {
            bricks,
            warnings: (unheld > 0).then(|| Warning::new("unsupported", message())).into_iter().collect(),
        })
    }
}
