//! Proposes places for a group, the most fitting first, until the arrangement takes one.

use std::ops::Range;

use super::{
    arrangement::Arrangement,
    lanes::{Stretches, Survey},
    pose::{Measured, Pose},
    recipe::Siting,
    rect::Rect,
    taste::Taste,
};
use crate::{geometry::Point, random::Random};

/// How many places are tried for a piece that the room can do without.
const TRIES: usize = 4;
/// Metres of straying that nobody would notice.
const IDEAL: f64 = 0.2;
/// Metres between the places tried when every one must be.
const FINE_STEP: f64 = 0.15;
/// Metres kept round a group that stands free, so that one can walk by.
pub const WAY_ROUND: f64 = 0.7;
/// Square metres from which a room can spare a way round a bed or a bar.
const ROOMY: f64 = 14.0;
/// Metres between a rug and whatever stands round it.
const RUG_MARGIN: f64 = 0.1;
/// Metres by which a rug shows round what stands on it.
const RUG_BORDER: f64 = 0.2;
/// Metres that a rug, or what belongs before the fire, may lie off its place.
const STRAY: f64 = 0.75;

/// Metres between the lanes tried for a group that stands free, and how many lie on each side of the best.
const LANES: (f64, i32) = (0.35, 3);

/// A place, and what speaks against it, in metres of straying from the ideal.
type Candidate = (f64, Pose);

pub struct Placer {
    pub arrangement: Arrangement,
    pub random: Random,
    pub free: Stretches,
    /// Whether the step in hand may take up most of the room.
    pub may_dominate: bool,
    /// One to a wall.
    surveys: Vec<Survey>,
    candidates: Vec<Candidate>,
    /// The first group that was stood free, under which a rug belongs.
    centrepiece: Option<Rect>,
}

impl Placer {
    pub fn new(arrangement: Arrangement, random: Random) -> Self {
        let surveys = arrangement.walls.iter().copied().map(Survey::new).collect();
        Self {
            arrangement,
            random,
            surveys,
            may_dominate: false,
            free: Vec::with_capacity(8),
            candidates: Vec::with_capacity(32),
            centrepiece: None,
        }
    }

    /// Places one group. A `thorough` search tries every place there is.
    pub fn place(&mut self, group: &Measured, site: Siting, thorough: bool) -> bool {
        if let Some(ground) = self.centrepiece.filter(|_| site == Siting::Middle && group.area == 0.0) {
            return self.arrangement.lay_under(&group.pieces[0], ground.grown(RUG_BORDER, RUG_BORDER));
        }
        self.candidates.clear();
        let mut walls = 0..0;
        if site.stands_free() {
            self.propose_free(group, site);
        } else {
            let first = self.random.below(self.surveys.len());
            walls = first..first + self.surveys.len();
        }
        for _ in 0..if thorough { usize::MAX } else { TRIES } {
            if !walls.is_empty() {
                self.propose_walls(&mut walls, group, site, thorough);
            }
            let cost = |index: &usize| self.candidates[*index].0;
            let Some(best) = (0..self.candidates.len()).min_by(|a, b| cost(a).total_cmp(&cost(b))) else { break };
            let (_, pose) = self.candidates.swap_remove(best);
            let mirrored = self.random.chance(0.5);
            let hands = if group.is_handed() { &[mirrored, !mirrored][..] } else { &[false] };
            if hands.iter().any(|&mirrored| self.arrangement.try_place(group, Pose { mirrored, ..pose })) {
                if site == Siting::Head {
                    self.arrangement.focus_on(group, pose);
                } else if site == Siting::End {
                    self.arrangement.focus_on(group, pose);
                    self.arrangement.keep_in_sight(pose.ground(group));
                } else if site == Siting::Opposite {
                    self.arrangement.keep_in_sight(pose.ground(group));
                } else if site == Siting::Quiet && self.arrangement.area >= ROOMY {
                    self.arrangement.keep_way_round(pose.ground(group));
                } else if site.stands_free() && group.area > 0.0 {
                    self.arrangement.keep_way_round(pose.ground(group));
                    self.centrepiece.get_or_insert(pose.ground(group));
                }
                return true;
            }
        }
        false
    }

    /// Goes on round the `walls`, and stops early at one with a place that none could better.
    fn propose_walls(&mut self, walls: &mut Range<usize>, group: &Measured, site: Siting, thorough: bool) {
        let (arrangement, half) = (&self.arrangement, group.size.x / 2.0);
        let taste = Taste::new(arrangement, site, group);
        let (has_ideal, mut is_ideal) =
            (matches!(site, Siting::Wall | Siting::Corner | Siting::Nook | Siting::Window), false);
        while !(has_ideal && is_ideal)
            && let Some(index) = walls.next()
        {
            let survey = &mut self.surveys[index % arrangement.walls.len()];
            let wall = survey.lane;
            survey.stretches(arrangement, group, 0.0, 0.0, &mut self.free);
            for &(start, end) in &self.free {
                let (first, last) = (start + half, end - half);
                let mut propose = |distance: f64, cost: f64| {
                    let pose = wall.pose(distance, 0.0);
                    let cost = cost + taste.misfit(wall, pose);
                    is_ideal |= cost < IDEAL;
                    self.candidates.push((cost + self.random.unit(), pose));
                };
                let uncornered = |gap: f64| if gap < 0.25 { 0.0 } else { 0.7 };
                let (ends, middle) = match site {
                    Siting::Corner | Siting::Nook | Siting::Line | Siting::Beside => (0.0, None),
                    Siting::Parked => (0.0, Some(0.0)),
                    Siting::Quiet | Siting::Fireside => (0.0, Some(0.3)),
                    _ => (1.0, Some(0.0)),
                };
                propose(first, ends + uncornered(start));
                propose(last, ends + uncornered(wall.length - end));
                if let Some(cost) = middle {
                    propose(first.midpoint(last), cost);
                }
                match site {
                    Siting::Window => {
                        let own =
                            arrangement.windows.iter().map(|&window| wall.locate(window)).filter(|at| at.y.abs() < 0.1);
                        own.for_each(|at| propose(at.x.max(first).min(last), 0.0));
                    }
                    Siting::Head => propose(taste.head_of(wall).max(first).min(last), 0.0),
                    Siting::End | Siting::Opposite | Siting::Parked => {
                        propose(taste.aim_on(wall).max(first).min(last), 0.0);
                    }
                    _ => {}
                }
                if thorough {
                    (1..((last - first) / FINE_STEP) as usize)
                        .for_each(|step| propose(first + step as f64 * FINE_STEP, 3.0));
                }
            }
        }
    }

    fn propose_free(&mut self, group: &Measured, site: Siting) {
        let arrangement = &self.arrangement;
        let fire = arrangement.fire.filter(|_| site == Siting::BeforeFire);
        let (mut survey, depth) = Survey::across(arrangement, fire.map_or(arrangement.axis(), |fire| fire.along));
        let side = survey.lane;
        let margin = match (group.area > 0.0, fire) {
            (true, None) => WAY_ROUND,
            _ => RUG_MARGIN,
        };
        let aim = match fire {
            Some(fire) => side.locate(fire.centre) + Point::Y * (fire.half.y + fire_distance(group)),
            None => Point::new(side.length, depth - group.size.y) / 2.0,
        };
        let stride = LANES.0.max(depth / 16.0);
        for offset in (-LANES.1..=LANES.1).map(|index| f64::from(index) * stride) {
            let may_stray = margin == WAY_ROUND;
            if (offset.abs() > STRAY && !may_stray)
                || aim.y + offset < margin
                || aim.y + offset + group.size.y > depth - margin
            {
                continue;
            }
            survey.stretches(arrangement, group, aim.y + offset, margin, &mut self.free);
            for &(start, end) in &self.free {
                let distance = aim.x.max(start + group.size.x / 2.0).min(end - group.size.x / 2.0);
                let stray = offset.abs() + (distance - aim.x).abs();
                if stray <= STRAY || may_stray {
                    self.candidates.push((stray, side.pose(distance, aim.y + offset)));
                }
            }
        }
    }
}

/// Metres between a fire and what is put before it: seats leave its apron free, a rug lies on that.
fn fire_distance(group: &Measured) -> f64 {
    if group.area > 0.0 { 1.0 } else { 2.0 * RUG_MARGIN }
}
