//! Finds the land that each building stands on, and the parts that it is made of.

use std::cmp::Reverse;

use frontage_generators::geometry::{Point, Polygon, Segment, boolean, cut, grid::Grid};

use super::{
    kinds::{is_canopy, why_no_building},
    size::Size,
};
use crate::{
    ImportLayer,
    entries::Job,
    features::Shape,
    mending::{inner_point, mended, polygons},
    polygon_index::PolygonIndex,
    tally::Tally,
};

/// Square metres: within what a building may cover.
const LARGEST: f64 = 19_900.0;
/// The share of a feature's largest part under which another is an annex.
const ANNEX: f64 = 0.08;
/// Metres across a cell of the index.
const CELL: f64 = 60.0;

pub struct MappedFootprint<'a> {
    pub shape: &'a Shape,
    pub polygon: Polygon,
    /// A small part of a larger feature, whose height and kind are not its own.
    pub is_annex: bool,
    /// Each `building:part` that lies on it.
    pub parts: Vec<(&'a Shape, Polygon)>,
}

impl MappedFootprint<'_> {
    /// A canopy has none on the ground, and nor has a building that starts above it.
    pub fn has_walls(&self) -> bool {
        !is_canopy(&self.shape.tags) && (!self.parts.is_empty() || Size::of(&self.shape.tags).bottom() == 0.0)
    }
}

pub fn of<'a>(job: &'a Job, built: &PolygonIndex, tally: &mut Tally) -> Vec<MappedFootprint<'a>> {
    let mut footprints = Vec::new();
    let mut parts = Vec::new();
    for shape in job.shapes_of(&[ImportLayer::Buildings]) {
        if let Some((reason, tag)) = why_no_building(&shape.tags) {
            tally.skip_for(reason, tag);
        } else if shape.tags.is_on("building_part") && !shape.tags.is_on("building") {
            parts.extend(polygons(shape, tally).into_iter().map(|polygon| (shape, polygon)));
        } else {
            add(&mut footprints, shape, polygons(shape, tally), built, tally);
        }
    }
    let mut footprints = outermost(footprints, &mut parts, tally);

    // Parts that have no outline round them are a building all the same.
    let strays = give_parts(&mut footprints, parts);
    let mut own = Vec::new();
    let insides: Vec<Point> = strays.iter().map(|(_, polygon)| inner_point(polygon)).collect();
    let index = index_of(insides.iter().map(|&at| (at, at)));
    for land in boolean::union(strays.iter().map(|(_, polygon)| polygon)).into_iter().flat_map(mended) {
        if let Some(first) = index.near(land.bounds()).filter(|&it| land.contains(insides[it])).min() {
            add(&mut own, strays[first].0, vec![land], built, tally);
        }
    }
    give_parts(&mut own, strays);
    footprints.append(&mut own);
    footprints
}

fn index_of(boxes: impl ExactSizeIterator<Item = (Point, Point)>) -> Grid {
    let mut index = Grid::new(CELL, boxes.len());
    boxes.for_each(|area| index.add(area));
    index
}

fn add<'a>(
    all: &mut Vec<MappedFootprint<'a>>,
    shape: &'a Shape,
    mut pending: Vec<Polygon>,
    built: &PolygonIndex,
    tally: &mut Tally,
) {
    pending.reverse();
    let largest = pending.iter().map(Polygon::area).fold(0.0, f64::max);
    if largest > 1e6 {
        return tally.skip("footprint* of over a square kilometre");
    }
    while let Some(polygon) = pending.pop() {
        if built.clash(&polygon).is_some() || built.holds(inner_point(&polygon)) {
            tally.skip("footprint* on land that the document already builds on");
        } else if polygon.area() <= LARGEST {
            let is_annex = polygon.area() < ANNEX * largest.min(LARGEST);
            all.push(MappedFootprint { shape, is_annex, polygon, parts: Vec::new() });
        } else {
            tally.change("footprint* too large for one building, to two");
            pending.extend(halves(&polygon).into_iter().flat_map(mended));
        }
    }
}

/// Cut across its length, in line with its longest wall or square to it.
fn halves(polygon: &Polygon) -> Vec<Polygon> {
    let longest = polygon.edges().max_by(|a, b| a.length().total_cmp(&b.length())).map_or(Point::X, Segment::direction);
    let (low, high) = polygon.map(|point| Point::new(longest.dot(point), longest.perp_dot(point))).bounds();
    let across = if high.x - low.x > high.y - low.y { longest.perp() } else { longest };
    cut::by_line(polygon, polygon.centroid(), across)
}

/// Without those that lie in another, or repeat it. One that has a height of its own becomes a part of that other.
fn outermost<'a>(
    all: Vec<MappedFootprint<'a>>,
    parts: &mut Vec<(&'a Shape, Polygon)>,
    tally: &mut Tally,
) -> Vec<MappedFootprint<'a>> {
    let index = index_of(all.iter().map(|footprint| footprint.polygon.bounds()));
    // A kiosk may well stand under a canopy.
    let rank = |it: usize| (!is_canopy(&all[it].shape.tags), all[it].polygon.area(), Reverse(it));
    let holder = |own: usize| {
        let at = inner_point(&all[own].polygon);
        let mut holders = index.near((at, at)).filter(|&other| other != own && all[other].polygon.contains(at));
        holders.find(|&other| rank(other) > rank(own) && rank(other).1 >= rank(own).1)
    };
    let holders: Vec<Option<f64>> = (0..all.len()).map(|own| holder(own).map(|it| all[it].polygon.area())).collect();
    let mut kept = Vec::new();
    for (footprint, holder) in all.into_iter().zip(holders) {
        let is_part =
            |area: f64| footprint.polygon.area() < 0.9 * area && Size::of(&footprint.shape.tags).top().is_some();
        match holder {
            None => kept.push(footprint),
            Some(area) if is_part(area) && !is_canopy(&footprint.shape.tags) => {
                parts.push((footprint.shape, footprint.polygon))
            }
            Some(_) => tally.skip("footprint* inside another"),
        }
    }
    kept
}

/// Returns the parts that lie on no footprint.
fn give_parts<'a>(
    footprints: &mut [MappedFootprint<'a>],
    parts: Vec<(&'a Shape, Polygon)>,
) -> Vec<(&'a Shape, Polygon)> {
    let index = index_of(footprints.iter().map(|footprint| footprint.polygon.bounds()));
    let mut strays = Vec::new();
    for (shape, polygon) in parts {
        let at = inner_point(&polygon);
        match index.near((at, at)).filter(|&it| footprints[it].polygon.contains(at)).min() {
            Some(holder) => footprints[holder].parts.push((shape, polygon)),
            None => strays.push((shape, polygon)),
        }
    }
    strays
}
