//! Takes the streets out of the town, and makes what is left into the outlines of blocks.
//!
//! Land that streets enclose is built on whole. Of the open land round them only a ribbon along the streets is, and
//! the rest is fields.

use super::{
    MOST_BLOCKS, TownContext, TownModel, TownStreet,
    network::{StreetIndex, Stretch, segment},
    paving,
    sector::{Crosscut, Sector},
    territory::Territory,
    wall::Circuit,
};
use crate::{
    Error, Result, Warning,
    geometry::{Point, Polygon, Segment, TOUCH, boolean, bounds, cut, ring, simplify, snap, turn},
};

/// The share by which a ribbon is deeper in a packed town, whose blocks reach to its edge.
const DEEPER_RIBBON: f64 = 0.5;
/// Metres across the largest block, and the largest piece of a ribbon that is `USUAL_RIBBON` deep. Wider land is halved
/// until it fits.
const WIDEST: f64 = 320.0;
const WIDEST_RIBBON: f64 = 110.0;
const USUAL_RIBBON: f64 = 26.0;
/// Metres across the circle that a block holds. Smaller islands between streets are paved.
const LEAST_CIRCLE: f64 = 9.0;
/// Metres that a block gives up to have fewer corners.
const SHAVING: f64 = 0.2;
/// A corner sharper than these degrees is cut off where it is `TIP_WIDTH` metres wide, and the tip is paved.
const SHARP_ANGLE: f64 = 52.0;
const TIP_WIDTH: f64 = 6.0;

/// The land between the paving of streets.
#[derive(Default)]
pub struct LandBetween {
    pub enclosed: Vec<Polygon>,
    open: Vec<Polygon>,
}

#[derive(Default)]
pub struct LandUse {
    pub blocks: Vec<Sector>,
    /// The tips of sharp corners, and the islands that are too small for a block.
    paved: Vec<Polygon>,
    pub fields: Vec<Polygon>,
}

/// Divides the land between the streets into blocks and fields, and paves the squares and what is too small for either.
pub fn divide_land(context: &TownContext, model: &mut TownModel) -> Result<()> {
    model.land = model.between.divide(context, model);
    if model.land.blocks.len() > MOST_BLOCKS {
        return Err(Error::too_large("streets", format!("enclose over {MOST_BLOCKS} blocks; use a part of them")));
    }
    if context.input.streets_only {
        model.land.blocks.clear();
    } else if model.land.blocks.is_empty() {
        let message = "No land lies along a street; give streets, or a pattern that grows them.";
        model.warnings.push(Warning::new("noBlocks", message));
    }
    model.paving.extend(model.squares.iter().cloned().chain(model.land.paved.drain(..)));
    Ok(())
}

impl LandBetween {
    pub fn of(territory: &Territory, paving: &[Polygon]) -> Self {
        let (low, high) = bounds(paving.iter().chain([&territory.boundary]).flat_map(|it| it.outer.iter().copied()));
        let sectors = boolean::difference([&Polygon::rectangle(low - 10.0, high + 10.0)], paving);
        let (open, enclosed) = sectors.into_iter().partition(|sector| sector.bounds().0.x < low.x - 5.0);
        Self { enclosed, open }
    }

    fn divide(&self, context: &TownContext, model: &TownModel) -> LandUse {
        let TownContext { territory, open_spaces, .. } = context;
        let TownModel { streets, nodes, squares, .. } = model;
        let wall = context.circuit.as_ref();
        let index = StreetIndex::of(streets);
        let widest_circle = streets.iter().filter_map(|street| street.turning_circle).fold(0.0, f64::max);
        let beside = |at: Point, slack: f64| {
            let covers = move |&stretch: &Stretch| {
                let street @ &TownStreet { level, width, turning_circle, .. } = &streets[stretch.street];
                let is_in_circle = turning_circle.is_some_and(|radius| street.ends()[1].distance(at) < radius + slack);
                level == 0 && (is_in_circle || segment(streets, stretch).distance(at) < width / 2.0 + slack)
            };
            index.near_point(at, slack + widest_circle).into_iter().filter(covers).map(|stretch| stretch.street)
        };
        let mut borders_open = vec![false; streets.len()];
        for edge in self.open.iter().flat_map(|open| &open.holes).flat_map(|hole| ring::edges(hole)) {
            beside(edge.middle(), 0.1).for_each(|street| borders_open[street] = true);
        }
        let is_wall_lane = |street: &TownStreet| {
            wall.is_some_and(|wall| street.path.iter().all(|&at| wall.lane.depth(at).abs() < 1.0))
        };
        let ribbon = context.theme.street.ribbon_depth * (1.0 + DEEPER_RIBBON * context.density.packed);
        let reach =
            |it: usize| (borders_open[it] && !is_wall_lane(&streets[it])).then(|| streets[it].width / 2.0 + ribbon);
        let mut ribbons = paving::pieces(streets, nodes, 0.0, reach);
        ribbons.extend((0..streets.len()).filter(|&it| borders_open[it]).filter_map(|it| streets[it].circle(ribbon)));
        // A surveyed curve has many segments that are far shorter than a ribbon is wide.
        let are_grown = territory.grows() || streets.iter().any(|street| street.fixed);
        let mut along = if are_grown { boolean::union(&ribbons) } else { boolean::union_of_crowd(&ribbons) };
        // A scrap of land between the backs of gardens is a field only in a rustic town.
        for land in along.iter_mut().filter(|_| !context.theme.street.rustic) {
            land.holes.retain(|hole| ring::signed_area(hole).abs() > 2.0 * ribbon * ribbon);
        }
        let deeper = (context.theme.street.ribbon_depth / USUAL_RIBBON).max(1.0);
        let widest_ribbon = (WIDEST_RIBBON * deeper * deeper).min(WIDEST);

        let unbuilt = [
            &squares[..],
            &open_spaces.unpaved,
            &wall.map(Circuit::band).unwrap_or_default(),
            &context.waterfront.shores,
        ]
        .concat();
        let free =
            |land: &[Polygon]| boolean::difference(&boolean::intersection(land, [&territory.boundary]), &unbuilt);
        let open = free(&self.open);
        let is_street = |edge: Segment| {
            let before = edge.middle() - edge.inward() * (2.0 * SHAVING);
            // The mitre of a bend lies further from the street's middle than its kerb does.
            edge.length() > TOUCH && beside(before, 0.5).next().is_some()
                || squares.iter().any(|square| square.contains(before))
        };
        let mut land_use =
            LandUse { blocks: Vec::new(), paved: Vec::new(), fields: boolean::difference(&open, &along) };
        for (land, is_enclosed) in [(free(&self.enclosed), true), (boolean::intersection(&open, &along), false)] {
            for piece in land.into_iter().flat_map(without_holes) {
                land_use.add(piece, is_enclosed, if is_enclosed { WIDEST } else { widest_ribbon }, &is_street);
            }
        }
        let too_steep = land_use.blocks.extract_if(.., |block| territory.is_too_steep(&block.ring));
        land_use.fields.extend(too_steep.map(|block| block.shape()));
        land_use
    }
}

impl LandUse {
    fn add(&mut self, piece: Polygon, is_enclosed: bool, widest: f64, is_street: &dyn Fn(Segment) -> bool) {
        let streets = ring::edges(&piece.outer).map(is_street).collect();
        let mut pending = vec![Sector { ring: piece.outer, streets }];
        while let Some(sector) = pending.pop() {
            let (low, high) = bounds(sector.ring.iter().copied());
            if (high - low).max_element() > widest
                && let Some(cut) = halving(&sector)
            {
                pending.extend(sector.halves(&cut, false));
                continue;
            }
            let outline = simplified(sector.ring.iter().copied().map(snap).collect());
            let block = outline.map(|ring| Sector { streets: ring::edges(&ring).map(is_street).collect(), ring });
            let frontage = |block: &Sector| -> f64 {
                ring::edges(&block.ring).zip(&block.streets).filter(|it| *it.1).map(|it| it.0.length()).sum()
            };
            match block.filter(|block| block.shape().holds_circle(LEAST_CIRCLE) && frontage(block) > LEAST_CIRCLE) {
                Some(block) => {
                    let block = self.blunted(block);
                    self.blocks.push(block);
                }
                None if is_enclosed && sector.is_enclosed() => self.paved.push(sector.shape()),
                None => {}
            }
        }
    }

    fn blunted(&mut self, mut block: Sector) -> Sector {
        for _tip in 0..block.ring.len() {
            let Some(cut) = (0..block.ring.len()).find_map(|corner| across_tip(&block, corner)) else { break };
            let [tip, rest] = block.halves(&cut, true);
            let Some(ring) = simplified(rest.ring.clone()).filter(|_| rest.area() > 3.0 * tip.area()) else { break };
            let is_street = |edge: Segment| {
                ring::edges(&rest.ring)
                    .zip(&rest.streets)
                    .any(|(old, &is)| is && old.distance(edge.middle()) < 3.0 * SHAVING)
            };
            self.paved.push(tip.shape());
            block = Sector { streets: ring::edges(&ring).map(is_street).collect(), ring };
        }
        block
    }
}

/// The cut that takes off a sharp corner between two streets. The tip is the first of its halves.
fn across_tip(block: &Sector, corner: usize) -> Option<Crosscut> {
    let count = block.ring.len();
    let (before, after) = (block.edge(corner + count - 1), block.edge(corner));
    let angle = 180.0 - turn(before.vector(), after.vector());
    if angle >= SHARP_ANGLE || !block.streets[corner] || !block.streets[(corner + count - 1) % count] {
        return None;
    }
    let way = (after.direction() - before.direction()).try_normalize()?;
    let through = after.a + way * (TIP_WIDTH / 2.0 / libm::tan((angle / 2.0).to_radians())).min(40.0);
    let [(from, first), (to, last)] = [way.perp(), -way.perp()].map(|side| {
        cut::first_hit(through, side, ring::edges(&block.ring))
            .map_or((0, None), |(edge, reach)| (edge, Some(snap(through + side * reach))))
    });
    let path = vec![first?, last?];
    let is_sound = from != to && ring::contains(&block.ring, through) && path[0].distance(path[1]) < 3.0 * TIP_WIDTH;
    is_sound.then_some(Crosscut { from, to, path })
}

fn without_holes(land: Polygon) -> Vec<Polygon> {
    let Some(hole) = land.holes.iter().max_by_key(|hole| hole.len()) else { return vec![land] };
    let (low, high) = bounds(hole.iter().copied());
    let way = if high.x - low.x > high.y - low.y { Point::Y } else { Point::X };
    let parts = cut::by_line(&land, low.midpoint(high), way);
    let opened = |part: Polygon| if part.holes.len() < land.holes.len() { without_holes(part) } else { Vec::new() };
    parts.into_iter().flat_map(opened).collect()
}

/// Of some cuts straight in from a street, the one that is shortest for the area of its smaller half.
fn halving(sector: &Sector) -> Option<Crosscut> {
    const TRIES: usize = 24;
    let edge = crate::geometry::Path::round(&sector.ring);
    let cuts = (0..TRIES).filter_map(|index| {
        let along = edge.length() * (index as f64 + 0.5) / TRIES as f64;
        let from = edge.index_at(along);
        let cut = sector.ray(from, edge.at(along), sector.edge(from).inward()).filter(|_| sector.streets[from])?;
        let [first, second] = sector.halves(&cut, false).map(|half| half.area());
        (first.min(second) > 0.1 * sector.area()).then(|| (cut.chord().length() / first.min(second), cut))
    });
    cuts.min_by(|a, b| a.0.total_cmp(&b.0)).map(|best| best.1)
}

/// The outline with fewer corners. None if it crosses itself, or so nearly does that rounding would decide.
fn simplified(outline: Vec<Point>) -> Option<Vec<Point>> {
    let plain = ring::without_straight_points(&outline, 0.02);
    let is_simple =
        |ring: &Vec<Point>| ring.len() > 2 && ring::first_crossing(&[ring]).is_none() && !ring::is_pinched(ring, TOUCH);
    [simplify::shave(plain.clone(), SHAVING), plain].into_iter().find(is_simple)
}
