//! The `perimeter` method: a ring of lots round a courtyard.
//!
//! The courtyard is the outline inset by the lot depth. From each of its corners a line drops to the shorter street, so
//! that the longer one gets a corner lot of full depth. Where the block is too thin for a courtyard, the longer side
//! stops half way and draws a back line, at which the side opposite stops in turn.

use super::{
    Linework, Standard,
    sketch::{Hit, LineKind, Sketch, spaced},
};
use crate::{
    block::{
        BlockInput,
        island::{Island, Side},
        region::{Region, holds_circle},
        tract::Border,
    },
    geometry::{Point, Polygon, Ring, Segment, TOUCH, boolean, inset, ring, simplify, snap, turn},
    options::Range,
    order::SortByNumber,
    random::{Key, Random},
};

/// Metres that the street may stray before the courtyard's edge bends with it.
const STRAIGHT: f64 = 1.0;
/// Metres across the smallest courtyard.
const LEAST_COURT: f64 = 5.0;
/// Degrees. At a gentler corner, the lots fan round.
const SHARP: f64 = 50.0;

struct Tracer<'a> {
    sketch: Sketch<'a>,
    width: Range,
    depth: f64,
    two_rows: f64,
    merge_tolerance: f64,
    /// Where lines already end on a street, in metres along the path.
    landings: Vec<f64>,
}

pub fn regions(input: &BlockInput, island: &Island, key: Key, linework: &mut Linework) -> Vec<Region> {
    let (width, depth) = (input.lot_width, key.with("depth").stream().within(input.lot_depth_offset));
    let (two_rows, merge_tolerance) = (Standard::of(input).two_rows, input.node_merge_tolerance);
    let mut tracer =
        Tracer { sketch: Sketch::new(island), width, depth, two_rows, merge_tolerance, landings: Vec::new() };
    let courts = courtyards(island, depth);
    courts.iter().flat_map(Polygon::edges).for_each(|edge| tracer.sketch.add(edge.a, edge.b, LineKind::Guide));
    courts.iter().for_each(|court| tracer.drop_from_corners(&court.outer));
    for side in island.sides_by_length() {
        let places = tracer.places(island.sides[side], &mut key.with("points").nth(side as u64).stream());
        linework.points.extend(places.iter().map(|&along| island.point(along)));
        tracer.trace(&places);
    }
    tracer.sketch.into_regions(linework)
}

fn courtyards(island: &Island, depth: f64) -> Vec<Polygon> {
    let edges: Vec<(Segment, Border)> = ring::edges(&island.land.outer).zip(island.borders.iter().copied()).collect();
    let (mut outer, mut distances): (Ring, Vec<f64>) = Default::default();
    for stretch in edges.chunk_by(|a, b| (a.1 == Border::Closed) == (b.1 == Border::Closed)) {
        let line: Vec<Point> = stretch.iter().map(|edge| edge.0.a).chain([stretch[stretch.len() - 1].0.b]).collect();
        let (tolerance, distance) = if stretch[0].1 == Border::Closed { (0.0, 0.0) } else { (STRAIGHT, depth) };
        let kept = simplify::kept_points(&line, tolerance);
        outer.extend(kept[..kept.len() - 1].iter().map(|&index| line[index]));
        distances.resize(outer.len(), distance);
    }
    if outer.len() < 3 {
        return Vec::new();
    }
    let mut courts = inset::by_edge(&Polygon { outer, holes: Vec::new() }, &distances);
    if !island.land.holes.is_empty() {
        courts = boolean::intersection(&courts, [&island.land]);
    }
    courts.retain(|court| holds_circle(court, LEAST_COURT));
    courts
}

impl Tracer<'_> {
    fn drop_from_corners(&mut self, court: &[Point]) {
        for (before, after) in ring::edges(court).zip(ring::edges(court).cycle().skip(1)) {
            let (corner, turn) = (after.a, turn(before.vector(), after.vector()));
            if turn < SHARP || self.sketch.island.land.depth(corner) <= TOUCH {
                continue;
            }
            // Along the longer edge where the corner is acute, and otherwise square to the shorter one's street.
            let heading = match (before.length() >= after.length(), turn > 90.0) {
                (true, true) => before.direction(),
                (false, true) => -after.direction(),
                (true, false) => -after.inward(),
                (false, false) => -before.inward(),
            };
            if let Some(hit) = self.sketch.cast(corner, heading).filter(|hit| hit.distance < 1.5 * self.depth) {
                self.draw(corner, hit);
            }
        }
    }

    /// Divider points between the lines that already end on a side. Corner lots are wide, and keep their flanks.
    fn places(&self, side: Side, random: &mut Random) -> Vec<f64> {
        let island = self.sketch.island;
        let on_side =
            self.landings.iter().map(|&along| side.from + (along - side.from).rem_euclid(island.path.length()));
        let mut stops: Vec<f64> = on_side.filter(|&along| along < side.to).chain([side.from, side.to]).collect();
        stops.sort_by_number(|&at| at);
        let mut places = Vec::new();
        for pair in stops.windows(2) {
            let at_corner = |end: f64| (end == side.from || end == side.to) && island.turn_at(end) >= SHARP;
            let (first, last, mut from, mut to) = (at_corner(pair[0]), at_corner(pair[1]), pair[0], pair[1]);
            if first != last && stops.len() > 2 && to - from < 1.3 * self.depth {
                continue;
            }
            let wide = self.width.max.max(0.65 * self.depth).min(1.3 * self.width.max);
            let has_room = to - from >= wide * (f64::from(first) + f64::from(last)) + self.width.min;
            if first && has_room {
                from += wide;
                places.push(from);
            }
            let closing = (last && has_room).then_some(to - wide);
            to = closing.unwrap_or(to);
            places.extend(spaced(from, to, self.width, random).into_iter().chain(closing));
        }
        places.retain(|&along| island.admits(along, island.inward(along)));
        places
    }

    fn trace(&mut self, places: &[f64]) {
        // Dividers that stopped in open ground, in runs of neighbours.
        let mut runs: Vec<Vec<Segment>> = vec![Vec::new()];
        for &along in places {
            let (from, heading) = (self.sketch.island.point(along), self.sketch.island.inward(along));
            let Some(hit) = self.sketch.cast(from, heading) else { continue };
            if let Some(length) = self.stops_short(hit) {
                let divider = Segment::new(from, snap(from + heading * length));
                self.sketch.add(divider.a, divider.b, LineKind::Divider(0));
                runs.last_mut().expect("it starts with one").push(divider);
            } else {
                self.draw(from, hit);
                runs.push(Vec::new());
            }
        }
        runs.iter().filter(|run| !run.is_empty()).for_each(|run| self.draw_back_line(run));
    }

    /// How long a divider is that must leave the rest of its way to other lots.
    fn stops_short(&self, hit: Hit) -> Option<f64> {
        let faces_street = self.sketch.landing(hit).is_some() && hit.squareness > 0.6;
        if faces_street && hit.distance >= self.two_rows {
            return Some((hit.distance * hit.squareness / (1.0 + hit.squareness)).min(self.depth));
        }
        (hit.distance > 1.6 * self.depth).then_some(self.depth)
    }

    /// Joins the dividers' ends, and runs on at both ends to the next line.
    fn draw_back_line(&mut self, run: &[Segment]) {
        let mut ends: Vec<Point> = run.iter().map(|divider| divider.b).collect();
        ends.windows(2).for_each(|pair| self.sketch.add(pair[0], pair[1], LineKind::Divider(0)));
        for along_street in [-run[run.len() - 1].inward(), run[0].inward()] {
            let (end, before) = (ends[ends.len() - 1], ends[ends.len().saturating_sub(2)]);
            let onward = (end - before).normalize_or_zero();
            let heading = if onward.dot(along_street) > 0.9 { onward } else { along_street };
            if let Some(hit) = self.sketch.cast(end, heading) {
                self.draw(end, hit);
            }
            ends.reverse();
        }
    }

    fn draw(&mut self, from: Point, hit: Hit) {
        self.landings.extend(self.sketch.landing(hit));
        let node = self.sketch.node_near(hit.point, self.merge_tolerance).filter(|&node| node != from);
        self.sketch.add(from, node.unwrap_or(hit.point), LineKind::Divider(0));
    }
}
