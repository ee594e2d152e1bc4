//! Groves and vineyards: what is planted in rows across a parcel of the land.

use super::{
    country::{Country, scatter},
    planting::{FAR, MIDDLING, Slope},
};
use crate::{
    geometry::{Point, Point3, bounds, ring},
    kit::{
        Species,
        trees::{VINE_ROW, VINE_ROW_LENGTH},
    },
    terrain::Facet,
    world::{PropKind, palette},
};

/// Metres along and across the rows from one plant to the next.
const TREES_APART: Point = Point::new(9.0, 10.5);
const VINES_APART: Point = Point::new(VINE_ROW_LENGTH, 3.2);
/// Metres round a parcel that are left for turning the plough.
const HEADLAND: f64 = 3.5;
/// The share of a grove's trees that have died.
const GAPS: f64 = 0.08;

#[derive(Clone, Copy)]
pub(super) struct Rows {
    /// None for vines.
    pub species: Option<Species>,
    /// The unit vector that they run along, which follows the contours.
    pub way: Point,
}

impl Country<'_> {
    /// Plants what a facet holds of the rows of a parcel with these corners.
    pub(super) fn plant_rows(&mut self, facet: &Facet, Rows { species, way }: Rows, parcel: &[Point], metres: f64) {
        let (apart, coarsest) = if species.is_some() { (TREES_APART, FAR) } else { (VINES_APART, MIDDLING) };
        if metres > coarsest {
            return;
        }
        let in_rows = |at: Point| Point::new(way.dot(at), way.perp_dot(at)) / apart;
        let (low, high) = bounds(facet.iter().map(|corner| in_rows(self.world(corner.at.truncate()))));
        let (first, last) = (low.ceil().as_i64vec2(), high.floor().as_i64vec2());
        let ground = Slope::of(facet);
        for node in (first.y..=last.y).flat_map(|y| (first.x..=last.x).map(move |x| Point::new(x as f64, y as f64))) {
            let at = way.rotate(node * apart) - self.outdoors.frame.origin;
            let is_inside = ring::edges(parcel).all(|side| side.distance(at) > HEADLAND);
            let Some(foot) = ground.at(at).filter(|&foot| is_inside && self.is_clear(foot)) else { continue };
            let key = self.key.with("rows").at(node);
            let Point { x: size, y: luck } = scatter(key.nth(1));
            match species {
                Some(_) if (luck + 1.0) / 2.0 < GAPS => {}
                Some(species) => self.plant(species, foot, 2.7 + 0.4 * size, key, metres),
                None => {
                    let color = palette::VINES.shade(1.0 + 0.06 * luck);
                    self.stand(PropKind::Piece(&VINE_ROW), foot, way, Point3::ONE, color);
                }
            }
        }
    }
}
