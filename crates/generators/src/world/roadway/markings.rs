//! Centre lines, crossings, stop lines and parking bays, and the signals at main junctions.

use super::{BAY_LENGTH, BAY_WIDTH, BEFORE_CROSSING, CROSSING, Roadway, Share};
use crate::{
    Color,
    geometry::Point,
    kit::Finish,
    theme::RoadMarkings,
    world::{Lod, Marking, Outdoors, PropKind, STREET_LEVEL},
};

/// Metres across a centre line, the line of a bay, a stop line, and a stripe of a crossing.
const CENTRE_LINE: f64 = 0.16;
const BAY_LINE: f64 = 0.1;
const STOP_LINE: f64 = 0.4;
const STRIPE: f64 = 0.5;
/// Metres along one dash, from one to the next, and along the unbroken line before a stop line.
const DASH: f64 = 3.0;
const DASHES_APART: f64 = 7.0;
const UNBROKEN: f64 = 8.0;
/// Metres from the kerb to any paint, and behind it to a signal.
const GUTTER: f64 = 0.25;
const SIGNAL_FROM_KERB: f64 = 0.45;

/// Paints one roadway into some outdoors.
struct Painter<'a> {
    outdoors: &'a mut Outdoors,
    markings: &'a RoadMarkings,
    is_free: &'a dyn Fn(Point) -> bool,
}

impl Roadway<'_> {
    /// Paints it and lists its bays, wherever `is_free` says that the ground is roadway.
    pub fn mark(&self, outdoors: &mut Outdoors, lod: Lod, is_free: &dyn Fn(Point) -> bool) {
        let has_bays = self.design.parking.as_ref().is_some_and(|parking| parking.bays);
        let bays = if has_bays { self.spaces(outdoors, is_free) } else { Vec::new() };
        for bay in &bays {
            outdoors.add_prop(PropKind::ParkingSpace, bay.middle.extend(STREET_LEVEL), bay.heading, Color::WHITE);
        }
        let Some(markings) = &self.design.markings else { return };
        let mut painter = Painter { outdoors, markings, is_free };
        if self.share != Share::LeftSide {
            painter.add_centre_line(self);
            painter.add_end(self, self.has_crossing(0), self.stop_line(0), lod);
            painter.add_end(&self.reversed(), self.has_crossing(1), self.stop_line(1), lod);
        }
        for (index, bay) in bays.iter().enumerate().filter(|_| lod == Lod::Near) {
            let [kerb, outer] = [GUTTER / 2.0, BAY_WIDTH].map(|from_kerb| bay.side * (self.width / 2.0 - from_kerb));
            let end = bay.start + BAY_LENGTH;
            let is_last = bays.get(index + 1).is_none_or(|next| next.side != bay.side || next.start > end + BAY_LINE);
            painter.paint(self, [bay.start, end], [outer, outer - bay.side * BAY_LINE]);
            for start in [Some(bay.start), is_last.then_some(end - BAY_LINE)].into_iter().flatten() {
                painter.paint(self, [start, start + BAY_LINE], [kerb, outer]);
            }
        }
    }

    /// Metres to the left of its middle at which its two lanes part.
    fn between_lanes(&self) -> f64 {
        let has_bays = self.design.parking.as_ref().is_some_and(|parking| parking.bays);
        let [left, right] = self.parks.map(|parks| if parks && has_bays { BAY_WIDTH } else { 0.0 });
        (right - left) / 2.0
    }
}

impl Painter<'_> {
    fn add_centre_line(&mut self, road: &Roadway) {
        if self.markings.centre_lines.is_none_or(|least| road.width < least) {
            return;
        }
        let across = [-0.5, 0.5].map(|side| road.between_lanes() + side * CENTRE_LINE);
        let from = road.stop_line(0) + STOP_LINE;
        let to = road.path.length() - road.stop_line(1) - STOP_LINE;
        let has_room = to - from > 2.0 * UNBROKEN + DASHES_APART;
        let [first, last] =
            road.ends.map(|end| if end.stops && self.markings.stop_lines && has_room { UNBROKEN } else { 0.0 });
        for stretch in [[from, from + first], [to - last, to]].into_iter().filter(|it| it[1] > it[0]) {
            self.paint(road, stretch, across);
        }
        let broken = to - from - first - last;
        let count = (broken / DASHES_APART).round();
        for dash in (0..count as u32).map(f64::from) {
            let middle = from + first + broken * (dash + 0.5) / count;
            self.paint(road, [middle - DASH / 2.0, middle + DASH / 2.0], across);
        }
    }

    /// What lies before the junction at the start of a roadway. Traffic stops `stop` metres from there.
    fn add_end(&mut self, road: &Roadway, has_crossing: bool, stop: f64, lod: Lod) {
        let end = road.ends[0];
        let half = road.width / 2.0 - GUTTER;
        if has_crossing {
            let from = end.clear + BEFORE_CROSSING;
            let stripes = (half / STRIPE + 0.5).floor();
            for stripe in (0..stripes as u32).map(f64::from) {
                let right = (2.0 * stripe - stripes + 0.5) * STRIPE;
                self.paint(road, [from, from + CROSSING], [right, right + STRIPE]);
            }
        }
        if !end.stops || stop + STOP_LINE > road.path.length() / 2.0 {
            return;
        }
        // The traffic that stops here comes against the path, so its right is the path's left.
        let side = if road.design.drives_on_left { -1.0 } else { 1.0 };
        if self.markings.stop_lines {
            self.paint(road, [stop, stop + STOP_LINE], [road.between_lanes() - side * CENTRE_LINE / 2.0, side * half]);
        }
        if let Some(signal) = self.markings.signal.as_deref().filter(|_| end.is_main && lod == Lod::Near)
            && (self.is_free)(road.at(stop, side * half))
        {
            let foot = road.at(stop, side * (road.width / 2.0 + SIGNAL_FROM_KERB)).extend(STREET_LEVEL);
            self.outdoors.add_prop(PropKind::Part(signal.into()), foot, road.heading(stop), Color::WHITE);
        }
    }

    fn paint(&mut self, road: &Roadway, along: [f64; 2], left: [f64; 2]) {
        let shape = road.patch(along, left);
        if shape.outer.iter().all(|&corner| (self.is_free)(corner))
            && road.is_gentle(along[0].midpoint(along[1]), self.outdoors)
        {
            // The grain of the roadway shows through its paint, and the two are one batch.
            let finish = Finish { color: self.markings.color, ..self.outdoors.finishes.roadway };
            self.outdoors.markings.push(Marking { shape, finish });
        }
    }
}
