//! Proposes places for a group, the most fitting first, until the layout takes one.

use super::{
    lanes::Lane,
    layout::{Claim, Layout},
    piece::{Measured, Pose},
    recipe::Site,
    rect::Rect,
};
use crate::{
    geometry::{Point, Segment},
    random::Random,
};

/// How many places are tried for a piece that the room can do without.
const TRIES: usize = 4;
/// Metres between the places tried when every one must be.
const FINE_STEP: f64 = 0.15;
/// Metres kept round a group that stands free, so that one can walk by.
pub const WAY_ROUND: f64 = 0.7;
/// Metres between a rug and whatever stands round it.
const RUG_MARGIN: f64 = 0.1;
/// Metres by which a rug shows round what stands on it.
const RUG_BORDER: f64 = 0.2;
/// Metres that a rug, or what belongs before the fire, may lie off its place.
const STRAY: f64 = 0.75;
/// Metres within which two things of a kind crowd each other, unless they are meant to line a wall.
const CROWDING: f64 = 2.5;
/// Metres between the lanes tried for a group that stands free, and how many lie on each side of the best.
const LANES: (f64, i32) = (0.35, 3);

/// A place, and what speaks against it, in metres of straying from the ideal.
type Candidate = (f64, Pose);

pub struct Placer {
    pub layout: Layout,
    pub random: Random,
    pub free: Vec<(f64, f64)>,
    candidates: Vec<Candidate>,
    /// The first group that was stood free, under which a rug belongs.
    centrepiece: Option<Rect>,
}

impl Placer {
    pub fn new(layout: Layout, random: Random) -> Self {
        Self { layout, random, free: Vec::with_capacity(8), candidates: Vec::with_capacity(32), centrepiece: None }
    }

    /// Places one group. A `thorough` search tries every place there is.
    pub fn place(&mut self, group: &Measured, site: Site, thorough: bool) -> bool {
        if let Some(ground) = self.centrepiece.filter(|_| site == Site::Middle && group.area == 0.0) {
            return self.layout.lay_under(&group.pieces[0], ground.grown(RUG_BORDER, RUG_BORDER));
        }
        self.candidates.clear();
        if site.stands_free() {
            self.propose_free(group, site);
        } else {
            self.propose_walls(group, site, thorough);
        }
        for _ in 0..if thorough { usize::MAX } else { TRIES } {
            let cost = |index: &usize| self.candidates[*index].0;
            let Some(best) = (0..self.candidates.len()).min_by(|a, b| cost(a).total_cmp(&cost(b))) else { break };
            let (_, pose) = self.candidates.swap_remove(best);
            let mirrored = self.random.chance(0.5);
            let hands = if group.is_handed() { &[mirrored, !mirrored][..] } else { &[false] };
            if hands.iter().any(|&mirrored| self.layout.try_place(group, Pose { mirrored, ..pose })) {
                if site == Site::Head {
                    self.layout.focus_on(group, pose);
                } else if site.stands_free() && group.area > 0.0 {
                    self.layout.keep_way_round(pose.ground(group));
                    self.centrepiece.get_or_insert(pose.ground(group));
                }
                return true;
            }
        }
        false
    }

    fn propose_walls(&mut self, group: &Measured, site: Site, thorough: bool) {
        let (layout, half) = (&self.layout, group.size.x / 2.0);
        let spreads = matches!(site, Site::Wall | Site::Nook | Site::Window);
        let fellows = layout.pieces.iter().filter(|piece| spreads && piece.kind == group.pieces[0].kind);
        let fellows: Vec<Point> = fellows.map(|piece| piece.polygon[0].midpoint(piece.polygon[1])).collect();
        let crowding =
            |at: Point| fellows.iter().map(|fellow| 2.0 * (CROWDING - fellow.distance(at)).max(0.0)).sum::<f64>();
        for wall in layout.polygon.edges().filter(|wall| wall.vector().length_squared() >= 4.0 * half * half) {
            let lane = Lane::along(wall);
            layout.stretches(lane, group, 0.0, &mut self.free);
            for &(start, end) in &self.free {
                let (first, last) = (start + half, end - half);
                let mut propose = |distance: f64, cost: f64| {
                    let pose = lane.pose(distance);
                    let cost = cost + misfit(layout, site, group, wall, pose) + crowding(pose.at);
                    self.candidates.push((cost + self.random.unit(), pose));
                };
                let cornered = |gap: f64| if gap < 0.25 { 0.0 } else { 0.7 };
                let (ends, middle) = match site {
                    Site::Corner | Site::Nook => (0.0, None),
                    Site::Quiet | Site::Fireside => (0.0, Some(0.3)),
                    _ if last - first < 0.5 => (0.5, Some(0.5)),
                    _ => (1.0, Some(0.0)),
                };
                propose(first, ends + cornered(start));
                propose(last, ends + cornered(lane.length - end));
                if let Some(cost) = middle {
                    propose(first.midpoint(last), cost);
                }
                let aims = windows(layout).filter(|_| site == Site::Window);
                let axis = (site == Site::Head).then(|| head_axis(layout, wall));
                aims.chain(axis).for_each(|aim| propose(lane.locate(aim).x.max(first).min(last), 0.0));
                if thorough {
                    (1..((last - first) / FINE_STEP) as usize)
                        .for_each(|step| propose(first + step as f64 * FINE_STEP, 3.0));
                }
            }
        }
    }

    fn propose_free(&mut self, group: &Measured, site: Site) {
        let layout = &self.layout;
        let fire = layout.fire.filter(|_| site == Site::BeforeFire);
        let (side, depth) = layout.span(fire.map_or(layout.axis(), |fire| fire.along));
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
            if aim.y + offset < margin || aim.y + offset + group.size.y > depth - margin {
                continue;
            }
            let lane = side.moved(aim.y + offset);
            layout.stretches(lane, group, margin, &mut self.free);
            for &(start, end) in &self.free {
                let distance = aim.x.max(start + group.size.x / 2.0).min(end - group.size.x / 2.0);
                let stray = offset.abs() + (distance - aim.x).abs();
                if stray <= STRAY || margin == WAY_ROUND {
                    self.candidates.push((stray, lane.pose(distance)));
                }
            }
        }
    }
}

/// Metres between a fire and what is put before it: seats leave its apron free, a rug lies on that.
fn fire_distance(group: &Measured) -> f64 {
    if group.area > 0.0 { 1.0 } else { 2.0 * RUG_MARGIN }
}

fn windows(layout: &Layout) -> impl Iterator<Item = Point> {
    layout.claims.iter().filter(|(_, claim)| matches!(claim, Claim::Window(_))).map(|(rect, _)| rect.centre)
}

/// A point in line with which the head of the room lies: an arch that it is seen through, or the middle of its wall.
fn head_axis(layout: &Layout, wall: Segment) -> Point {
    layout.entrance.filter(|door| layout.is_open && door.direction().dot(wall.vector()) < 0.0).unwrap_or(wall).middle()
}

/// How badly a place against a wall suits a site.
fn misfit(layout: &Layout, site: Site, group: &Measured, wall: Segment, pose: Pose) -> f64 {
    let to_window = || windows(layout).map(|window| window.distance(pose.at)).reduce(f64::min);
    match (site, layout.entrance) {
        (Site::Window, _) => 2.0 * to_window().unwrap_or(0.0),
        (Site::Fireside, _) => layout.fire.map_or(0.0, |fire| fire.centre.distance(pose.at)),
        (Site::Quiet, door) => {
            let draught = to_window().is_some_and(|distance| distance < group.size.x / 2.0 + 0.3);
            f64::from(u8::from(draught)) - door.map_or(0.0, |door| 0.4 * door.middle().distance(pose.at))
        }
        (Site::Head, Some(door)) => {
            4.0 * door.direction().dot(pose.along)
                + 2.0 * pose.along.dot(pose.at - head_axis(layout, wall)).abs()
                + 6.0 / wall.length()
        }
        _ => 0.0,
    }
}
