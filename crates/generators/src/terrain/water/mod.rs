//! Rivers, canals, lakes and the sea, and what they make of the land.
//!
//! ```text
//!  ───────.._   valley: the land gives way to the bank
//!            `-._
//!                `─.  bank                             ┌───── a canal's sides are sheer, so the
//!  ~ ~ ~ ~ ~ ~ ~ ~ ~\~ ~ ~ ~ ~ ~ level ~ ~ ~ ~ ~ ~ ~ ~ │      land and the bed are two surfaces
//!                    `-.______ bed ____________________┘
//! ```
//!
//! `drawing` checks a water and gives it its shape, `levels` gives it its heights, and a `Body` is the result.

mod body;
mod drawing;
mod input;
mod levels;
mod resolved;
mod setting;
#[cfg(test)]
mod tests;

pub use body::{Body, Station, WaterKind};
pub use input::{Series, Setting, SettingKind, ShoreKind, Water};
pub use resolved::{ResolvedWater, ResolvedWaters, WaterOutline, resolve_waters};

use super::{Terrain, ease};
use crate::{
    Error, Result, Warning,
    geometry::{Aabb, Frame, Point, Polygon, boolean, bounds, boxes, cut, inset},
};
pub(super) use drawing::Drawing;

/// Metres from the water up to a quay, and to the lowest bank of a water that takes its level from the land.
pub const FREEBOARD: f64 = 2.0;
/// Metres from the water that a quay takes, and that no house stands within.
pub const QUAY: f64 = 4.0;
/// Metres from a shore past which the land is as it would be without water.
pub(super) const REACH: f64 = 240.0;
/// The same for the gentlest land, and for the bank that each water keeps when another is near.
const SHORTEST_REACH: f64 = 10.0;
/// Metres that the land at the outline lies above the water, so that the lattice never dips under it outside.
const LIP: f64 = 0.12;
/// Metres up that a bank levels off towards, before the valley takes over.
const BANK: f64 = 1.6;
/// Metres past a sheer side that its bed carries on, so that every cell which the side cuts is deep.
const UNDER_SIDE: f64 = 8.0;
/// Metres from the water within which a street is as high as a quay, and the gradient at which it may fall behind that.
const QUAYSIDE: f64 = 14.0;
const BEHIND_QUAY: f64 = 0.1;
/// Metres by which the street at the very edge may be higher, so that on flat ground it need not follow a river down.
const QUAY_LEEWAY: f64 = 0.8;
/// The points of all waters together, once their curves are drawn.
const MOST_POINTS: usize = 200_000;

/// All the water of a terrain. The default has none.
#[derive(Default)]
pub struct Waters {
    /// In the order in which they shape the land.
    bodies: Vec<Body>,
    pub warnings: Vec<Warning>,
}

/// How a point lies to one water.
#[derive(Clone, Copy)]
pub struct Shore<'a> {
    pub body: &'a Body,
    /// Metres to its edge; negative in the water.
    pub distance: f64,
    pub level: f64,
    /// Of a river there. Still water has an infinite one.
    pub width: f64,
}

/// Checks the waters of a terrain, and gives them their shapes. `land` has no marks, so that sculpting moves no water.
pub(super) fn draw(terrain: &Terrain, land: &dyn Fn(Point) -> f64) -> Result<Vec<Drawing>> {
    let generated = terrain.setting.iter().flat_map(|setting| setting::waters(setting, land));
    let (mut drawings, mut points) = (Vec::new(), 0);
    for (index, water) in terrain.waters.iter().cloned().chain(generated).enumerate() {
        let path = if index < terrain.waters.len() { format!("waters[{index}]") } else { "setting".to_owned() };
        let drawing = Drawing::of(index, water).map_err(|error| error.within(&path))?;
        points += drawing.count_points();
        if points > MOST_POINTS {
            return Err(Error::too_large("waters", format!("have over {MOST_POINTS} points as they are drawn")));
        }
        drawings.push(drawing);
    }
    // A crop lists its waters in the order that they had.
    if !drawings.iter().all(|drawing| drawing.input.fixed) {
        drawings.sort_by(|a, b| a.precedence().total_cmp(&b.precedence()));
    }
    drawing::run_on(&mut drawings, terrain.horizon, land);
    Ok(drawings)
}

impl Waters {
    pub(super) const NONE: &'static Self = &Self { bodies: Vec::new(), warnings: Vec::new() };

    /// Each takes its level from the land as the earlier ones have left it, and from those that it meets. One
    /// that then lies high above a later neighbour comes down to it in the next round.
    pub(super) fn settled(drawings: &[Drawing], land: &dyn Fn(Point) -> f64) -> Self {
        /// Rounds in which waters are lowered to their neighbours. Each passes a level on by one water at least.
        const ROUNDS: usize = 4;
        let levels = |waters: &Self| -> Vec<f64> {
            let courses = waters.bodies.iter().flat_map(Body::course).map(|station| station.level);
            waters.bodies.iter().map(|body| body.level).chain(courses).collect()
        };
        let mut waters = Self::default();
        for _ in 0..ROUNDS {
            let before = std::mem::take(&mut waters);
            for drawing in drawings {
                let (body, warnings) = levels::settle(drawing, &waters, &before, land);
                waters.bodies.push(body);
                waters.warnings.extend(warnings);
            }
            let is_free = drawings.len() > 1 && drawings.iter().any(|drawing| drawing.input.level.is_none());
            if !is_free || levels(&before) == levels(&waters) {
                break;
            }
        }
        waters
    }

    pub fn is_empty(&self) -> bool {
        self.bodies.is_empty()
    }

    pub fn bodies(&self) -> &[Body] {
        &self.bodies
    }

    /// The water that a point is deepest in, or nearest to. There is none far from all of them.
    pub fn shore_at(&self, at: Point) -> Option<Shore<'_>> {
        self.shores(at).min_by(|a, b| a.distance.total_cmp(&b.distance))
    }

    /// Metres to the nearest water; negative in it, and infinite far from all.
    pub fn distance(&self, at: Point) -> f64 {
        self.shore_at(at).map_or(f64::INFINITY, |shore| shore.distance)
    }

    pub fn is_wet(&self, at: Point) -> bool {
        self.distance(at) < 0.0
    }

    /// The water in a box, united.
    pub fn within(&self, area: Aabb) -> Vec<Polygon> {
        let frame = Frame::at(area.0.round());
        let local = (frame.to_local(area.0), frame.to_local(area.1));
        self.within_frame(frame, local).iter().map(|piece| frame.placed(piece)).collect()
    }

    /// The same, with the box and the result in a frame's coordinates. If that is turned, the result reaches past the box.
    pub fn within_frame(&self, frame: Frame, area: Aabb) -> Vec<Polygon> {
        let area @ (low, high) = frame.placed_box(area);
        let near = self.bodies.iter().filter(|body| body.may_reach(area)).flat_map(Body::polygons);
        let cropped = |shape: &Polygon| {
            let mut rings = shape.rings().map(|ring| cut::ring_to_box(ring, low, high));
            let outer = rings.next().filter(|outer| outer.len() > 2)?;
            let holes = rings.filter(|hole| hole.len() > 2).collect();
            Some(Polygon { outer, holes }.map(|corner| frame.to_local(corner)))
        };
        let pieces: Vec<Polygon> = near.filter_map(cropped).collect();
        if pieces.is_empty() { pieces } else { boolean::union(&pieces) }
    }

    /// The water in a box, and the land within so many metres of it. Both are in a frame's coordinates.
    pub fn with_margin(&self, frame: Frame, area: Aabb, metres: f64) -> Vec<Polygon> {
        let wider @ (low, high) = boxes::grown(area, 4.0 * metres);
        let water = self.within_frame(frame, wider);
        if water.is_empty() {
            return water;
        }
        let dry = boolean::difference([&Polygon::rectangle(low, high)], &water);
        let inland: Vec<Polygon> = dry.iter().flat_map(|land| inset::uniform(land, metres)).collect();
        boolean::difference([&Polygon::rectangle(area.0, area.1)], &inland)
    }

    /// Whether a shape of the document's comes within so many metres of the water.
    pub fn is_near(&self, outline: &[Point], metres: f64) -> bool {
        let area = boxes::grown(bounds(outline.iter().copied()), metres);
        if !self.bodies.iter().any(|body| body.may_reach(area)) {
            return false;
        }
        let frame = Frame::at(area.0.round());
        let shape = frame.localised(&outline.to_vec().into());
        !boolean::intersection([&shape], &self.with_margin(frame, shape.bounds(), metres)).is_empty()
    }

    /// The waters that give the same land within a box.
    pub(super) fn cropped(&self, area: Aabb) -> Vec<Water> {
        self.bodies.iter().flat_map(|body| body.cropped(boxes::grown(area, REACH))).collect()
    }

    /// What the water makes of land that is `height` high. Beside sheer sides it carries on over the water.
    pub(super) fn shaped(&self, at: Point, height: f64) -> f64 {
        if self.is_empty() { height } else { shaped(&self.shores(at).collect::<Vec<_>>(), height) }
    }

    /// The same for the bed, which carries on under sheer sides.
    pub(super) fn bed(&self, at: Point, height: f64) -> f64 {
        let shores: Vec<Shore> = self.shores(at).collect();
        let land = shaped(&shores, height);
        let sheer = shores.iter().filter(|shore| shore.distance < UNDER_SIDE);
        sheer.map(|shore| land + (shore.level - shore.depth() - land) * shore.sheerness()).fold(land, f64::min)
    }

    /// A height for a street, brought to that of a quay the nearer the point is to the water.
    pub(super) fn as_quay(&self, at: Point, height: f64) -> f64 {
        let (mut least, mut most) = (f64::NEG_INFINITY, f64::INFINITY);
        for Shore { level, distance, .. } in
            self.shores(at).filter(|it| it.distance < QUAYSIDE + FREEBOARD / BEHIND_QUAY)
        {
            least = least.max(level + FREEBOARD - BEHIND_QUAY * (distance - QUAYSIDE).max(0.0));
            most = if distance < QUAYSIDE / 2.0 { most.min(level + FREEBOARD + QUAY_LEEWAY) } else { most };
        }
        height.min(most).max(least)
    }

    fn shores(&self, at: Point) -> impl Iterator<Item = Shore<'_>> {
        self.bodies.iter().filter_map(move |body| body.shore_at(at))
    }
}

fn shaped(shores: &[Shore], mut height: f64) -> f64 {
    for shore in shores {
        let reach = ((height - shore.level).abs() / shore.valley_side()).clamp(SHORTEST_REACH, REACH);
        height = shore.pull(height, reach);
    }
    // A later water may have lowered or raised the banks of an earlier one.
    for shore in shores.iter().filter(|_| shores.len() > 1) {
        let kept = height.max(shore.pull(height, SHORTEST_REACH));
        height = if shore.distance < 0.0 { shore.profile() } else { kept };
    }
    let wet = shores.iter().filter(|shore| shore.distance < 0.0);
    wet.map(Shore::profile).fold(height, f64::min)
}

impl Shore<'_> {
    /// From 0 for a sloping shore to 1 for upright sides, which a canal has, and a brook that the lattice would miss.
    pub fn sheerness(&self) -> f64 {
        /// Metres across the narrowest river with sloping banks, and the widest with sheer ones.
        const BROOK: [f64; 2] = [10.0, 7.0];
        if self.body.kind() == WaterKind::Canal { 1.0 } else { ease((BROOK[0] - self.width) / (BROOK[0] - BROOK[1])) }
    }

    /// Metres of water that its bed levels off towards.
    fn depth(&self) -> f64 {
        match self.body.kind() {
            WaterKind::Canal => 2.0,
            WaterKind::River => (0.5 + 0.15 * self.width).min(5.0),
            WaterKind::Still => 9.0,
        }
    }

    /// Metres up for each metre along, where the land meets the water.
    fn shore_slope(&self) -> f64 {
        match (self.body.shore, self.body.kind()) {
            (Some(ShoreKind::Rock), _) => 0.7,
            (_, WaterKind::Still) => 0.17,
            _ => 0.42,
        }
    }

    /// The mean gradient at which high land comes down to it.
    fn valley_side(&self) -> f64 {
        if self.body.shore == Some(ShoreKind::Rock) || self.body.kind() == WaterKind::Canal { 0.6 } else { 0.2 }
    }

    /// The height of the bed or the bank. It is straight through the water's edge, so that the lattice keeps that edge.
    fn profile(&self) -> f64 {
        /// Metres from a brook up to its banks.
        const BROOK_BANK: f64 = 0.45;
        let limit = if self.distance < 0.0 { self.depth() } else { BANK };
        let run = self.distance * self.shore_slope();
        let sloping = LIP + run / (1.0 + run.abs() / limit);
        let sheer = if self.body.kind() == WaterKind::Canal { FREEBOARD } else { BROOK_BANK };
        self.level + sloping + (sheer - sloping) * self.sheerness()
    }

    /// A height, drawn towards the bank's the nearer the point is to the water.
    fn pull(&self, height: f64, reach: f64) -> f64 {
        let own = self.profile();
        own + (height - own) * ease(self.distance / reach)
    }
}
