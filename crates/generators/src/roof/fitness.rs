//! Says whether a form of roof makes sense on an outline, and if not, which is the nearest.

use super::{
    Role, RoofForm, Walls,
    curves::Span,
    facets::{Facets, is_free_end},
};
use crate::geometry::{Point, Polygon, ring};

/// The share of its hull that an outline must fill, under a roof with one summit and under a saltbox.
const LEAST_FILL: f64 = 0.85;
/// How many times further from its centre one wall may be than another: under a pyramid, a dome and an onion.
const MOST_OBLONG: [f64; 3] = [3.0, 2.2, 1.8];
/// The share of the way to the centre that a wall may reach, and still leave room for a dome or a bulb within it.
const DEEPEST_WALL: f64 = 0.55;
/// Metres from eaves to ridge, under which a break in the slope would be only a kink.
const LEAST_BROKEN_RUN: f64 = 1.2;

/// The form that is used in place of another, and why.
#[derive(Clone, Copy, Debug)]
pub struct Substitute {
    pub form: RoofForm,
    /// Completes the words "since the outline".
    pub reason: &'static str,
}

fn instead(form: RoofForm, reason: &'static str) -> Option<Substitute> {
    Some(Substitute { form, reason })
}

/// Judges by the walls, whose gables have been chosen. `fall` is given for a roof with one ridge.
pub fn by_walls(form: RoofForm, outline: &Polygon, walls: &Walls, fall: Option<Point>) -> Option<Substitute> {
    use RoofForm::*;
    let is_full = || outline.area() >= LEAST_FILL * ring::signed_area(&ring::convex_hull(outline.outer.clone()));
    let has = |role: Role| walls.iter().any(|wall| wall.1 == role);
    let is_closed = || has(Role::Party) || has(Role::Abutment);
    let has_free_end = || match fall {
        Some(fall) => is_free_end(walls, fall.perp()) || is_free_end(walls, -fall.perp()),
        None => has(Role::Gable),
    };
    match form {
        Pyramid | Dome | Onion if !outline.holes.is_empty() => instead(without_centre(form), "has a courtyard"),
        Pyramid | Dome | Onion if !is_full() => instead(without_centre(form), "has wings"),
        Saltbox if !is_full() => instead(Gable, "has wings or a courtyard"),
        HalfHip if !has_free_end() => instead(if is_closed() { Gable } else { Hip }, "has no free end for a gable"),
        Gambrel if !has_free_end() && !is_closed() => instead(Mansard, "has no free end for a gable"),
        _ => None,
    }
}

/// Judges by the proportions of the facets.
pub fn by_facets(form: RoofForm, facets: &Facets, span: Span) -> Option<Substitute> {
    use RoofForm::*;
    let oblong = 1.0 / facets.all.iter().map(|facet| facet.side.pace).fold(1.0, f64::min);
    let is_indented = span.walls > DEEPEST_WALL * span.run;
    match form {
        Pyramid if oblong > MOST_OBLONG[0] => instead(Hip, "is too long"),
        Dome if oblong > MOST_OBLONG[1] => instead(Barrel, "is too long"),
        Onion if oblong > MOST_OBLONG[2] => instead(Dome, "is too long"),
        Dome | Onion if is_indented => instead(Pyramid, "is too deeply indented"),
        Mansard if span.run < LEAST_BROKEN_RUN => instead(Hip, "is too narrow"),
        Gambrel if span.run < LEAST_BROKEN_RUN => instead(Gable, "is too narrow"),
        _ => None,
    }
}

fn without_centre(form: RoofForm) -> RoofForm {
    if form == RoofForm::Pyramid { RoofForm::Hip } else { RoofForm::Barrel }
}
