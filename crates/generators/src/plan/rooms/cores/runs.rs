//! The stretches of floor beside a corridor, each with daylight at its far side all along or with none.

use super::{
    plate::Plate,
    tiles::{SEAM, Spare, rectangle, tidied},
    ways::Corridor,
};
use crate::{
    geometry::{Frame, Point, Polygon, Segment, boolean},
    order::SortByNumber,
    plan::{rooms::cell::Side, stairwell::reach},
};

/// Metres from the side of a corridor at which the floor beside it is sounded.
const OFF_FACE: f64 = 0.03;
/// Metres by which its far side may step and still be one run.
const STEP: f64 = 1.5;
/// Metres along the shortest run, which holds a door, and across the shallowest.
const SHORTEST: f64 = 1.5;
const SHALLOWEST: f64 = 1.6;
/// Metres to which a run without daylight is cut, since what lies further off may be nearer to another corridor.
const DEEPEST_DARK: f64 = 9.0;
/// Metres by which a run may be deeper than its wing, before it is taken to look down another wing instead.
const DEEPER: f64 = 2.5;
/// Metres of floor beside a slanting end wall that the last room of a run takes in.
const WEDGE: f64 = 3.5;

#[derive(Clone)]
pub struct Run {
    /// Its x axis lies on the side of the corridor, and its y axis points away from that.
    pub frame: Frame,
    pub from: f64,
    pub to: f64,
    /// The stretch of that axis that the corridor itself lies on.
    pub contact: (f64, f64),
    /// What its windows would look at.
    pub outlook: Option<Side>,
    /// Whether its start and its end are at the end of the building.
    pub is_outermost: [bool; 2],
    pub land: Polygon,
}

impl Run {
    pub fn length(&self) -> f64 {
        self.to - self.from
    }

    /// The metres by which its start and its end reach past the corridor.
    pub fn overhangs(&self) -> [f64; 2] {
        [self.contact.0 - self.from, self.to - self.contact.1]
    }

    pub fn outward(&self) -> Point {
        self.frame.x_axis.perp()
    }

    /// Metres from the corridor to the far side. It is 0 off its land.
    pub fn depth_at(&self, along: f64) -> f64 {
        let from = self.frame.to_world(Point::new(along, OFF_FACE));
        if self.land.contains(from) { OFF_FACE + reach(self.land.edges(), from, self.outward()) } else { 0.0 }
    }

    /// The middle one of three soundings between two places, which a slanting end does not spoil.
    pub fn depth_between(&self, from: f64, to: f64) -> f64 {
        let mut depths = [0.2, 0.5, 0.8].map(|share| self.depth_at(from + (to - from) * share));
        depths.sort_by_number(|&depth| depth);
        depths[1]
    }

    /// The largest piece of its land in a shape, which is given in its frame.
    pub fn clip(&self, local: &Polygon) -> Option<Polygon> {
        let pieces = tidied(boolean::intersection([&self.land], [&self.frame.placed(local)]));
        boolean::largest(pieces).filter(|piece| piece.holes.is_empty())
    }

    /// The part between two places. At one of its own ends it keeps all that lies beyond.
    pub fn part(&self, from: f64, to: f64) -> Option<Self> {
        let is_end = [from <= self.from + SEAM, to >= self.to - SEAM];
        let (low, high) = self.span(from, to);
        let land = self.clip(&Polygon::rectangle(Point::new(low, -1.0), Point::new(high, FAR)))?;
        let is_outermost = [0, 1].map(|end| is_end[end] && self.is_outermost[end]);
        (to - from > SEAM).then_some(Self { from, to, is_outermost, land, ..*self })
    }

    /// Two places, with one that is at an end of it moved far past that.
    pub fn span(&self, from: f64, to: f64) -> (f64, f64) {
        (if from <= self.from + SEAM { from - FAR } else { from }, if to >= self.to - SEAM { to + FAR } else { to })
    }
}

/// Metres that are past the edge of any run.
pub const FAR: f64 = 300.0;

#[derive(Clone, Copy, PartialEq)]
pub enum Wanted {
    /// With daylight, and no deeper than their own wing.
    InWing,
    Lit,
    Dark,
}

/// Takes the runs beside these corridors out of the spare floor: first those on the outer sides.
pub fn take(wanted: Wanted, corridors: &[Corridor], width: f64, plate: &Plate, spare: &mut Spare) -> Vec<Run> {
    let mut runs = Vec::new();
    for is_outer in [true, false] {
        for corridor in corridors {
            let turned = |line: Segment| if is_outer { line.reversed() } else { line };
            let served = turned(corridor.served);
            let line = turned(corridor.line);
            let frame = Frame { origin: served.a + served.inward() * width / 2.0, x_axis: served.direction() };
            let contact = (served.a.distance(line.a), served.a.distance(line.b));
            let deepest = if wanted == Wanted::InWing { corridor.way.depth + DEEPER } else { FAR };
            let slices = slices(frame, served.length(), plate, spare);
            let is_wanted = |slice: &Slice| {
                slice.outlook.is_some() == (wanted != Wanted::Dark) && (SHALLOWEST..deepest).contains(&slice.depth)
            };
            let goes_on = |a: &Slice, b: &Slice| {
                let is_alike = (a.outlook == Some(Side::Street)) == (b.outlook == Some(Side::Street));
                is_wanted(a) == is_wanted(b) && is_alike && (a.ends[1] - b.ends[0]).abs() < STEP
            };
            let is_free =
                if is_outer { [corridor.way.is_free[1], corridor.way.is_free[0]] } else { corridor.way.is_free };
            for group in slices.chunk_by(goes_on).filter(|group| is_wanted(&group[0])) {
                let (from, to) = (group[0].from, group[group.len() - 1].to);
                if to.min(contact.1) - from.max(contact.0) < SHORTEST {
                    continue;
                }
                let is_wedge = |slice: &Slice| !slice.is_taken && (slice.outlook.is_none() || slice.depth < SHALLOWEST);
                let is_outermost = [
                    is_free[0] && from < WEDGE && slices.iter().filter(|it| it.to <= from).all(is_wedge),
                    is_free[1]
                        && to > served.length() - WEDGE
                        && slices.iter().filter(|it| it.from >= to).all(is_wedge),
                ];
                let [before, after] = is_outermost.map(|is_outermost| if is_outermost { 2.0 * WEDGE } else { 0.0 });
                let depth = group.iter().flat_map(|slice| slice.ends).fold(0.0, f64::max);
                let depth = if wanted == Wanted::Dark { depth.min(DEEPEST_DARK) } else { depth + STEP };
                let mut pieces =
                    spare.take(&rectangle(frame, Point::new(from - before, 0.0), Point::new(to + after, depth)));
                let inside = frame.to_world(Point::new(from.midpoint(to), SHALLOWEST / 2.0));
                let own = pieces.iter().position(|piece| piece.contains(inside)).map(|index| pieces.swap_remove(index));
                spare.0.extend(pieces);
                let outlook = group[group.len() / 2].outlook;
                runs.extend(own.map(|land| Run { frame, from, to, contact, outlook, is_outermost, land }));
            }
        }
    }
    runs
}

/// The floor between two places along a corridor, between which it has no corner.
struct Slice {
    from: f64,
    to: f64,
    /// Metres of spare floor in its middle, and at its start and its end.
    depth: f64,
    ends: [f64; 2],
    outlook: Option<Side>,
    /// Whether a room stands there already.
    is_taken: bool,
}

fn slices(frame: Frame, length: f64, plate: &Plate, spare: &Spare) -> Vec<Slice> {
    let corners = spare.0.iter().flat_map(Polygon::rings).flatten().copied();
    let ends = plate.lit.iter().flat_map(|(wall, _)| [wall.a, wall.b]);
    let along = |at: Point| frame.x_axis.dot(at - frame.origin);
    let mut stops: Vec<f64> = corners.map(along).filter(|at| (0.0..length).contains(at)).chain([0.0, length]).collect();
    // Where a wall changes from blind to lit is a stop too, unless a corner lies just there.
    let is_new = |at: &f64| (0.0..length).contains(at) && stops.iter().all(|stop| (stop - at).abs() > SHORTEST / 2.0);
    let changes: Vec<f64> = ends.map(along).filter(is_new).collect();
    stops.extend(changes);
    stops.sort_by_number(|&stop| stop);
    stops.dedup_by(|later, earlier| *later - *earlier < SEAM);
    let outward = frame.x_axis.perp();
    let slice = |pair: &[f64]| {
        let start =
            |share: f64| frame.origin + frame.x_axis * (pair[0] + (pair[1] - pair[0]) * share) + outward * OFF_FACE;
        let piece = spare.0.iter().find(|piece| piece.contains(start(0.5)));
        let sound =
            |share: f64| piece.map_or(0.0, |piece| (OFF_FACE + reach(piece.edges(), start(share), outward)).min(FAR));
        let depth = sound(0.5);
        // It has no corner, so its far side is straight.
        let slope = (sound(0.75) - depth) * 2.0;
        Slice {
            from: pair[0],
            to: pair[1],
            depth,
            ends: [depth - slope, depth + slope],
            outlook: piece.and_then(|_| plate.outlook(start(0.5) + outward * (depth - OFF_FACE), outward)),
            is_taken: piece.is_none() && plate.floor.contains(start(0.5)),
        }
    };
    stops.windows(2).map(slice).collect()
}
