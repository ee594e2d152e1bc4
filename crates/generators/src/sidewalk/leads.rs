//! The stretches of other sidewalks that one continues. They shape its ends, and are not paved.
//!
//! ```text
//!   o......o......+=======+=======+......o......o
//!     lead-in            path           lead-out
//! ```
//!
//! The route runs through them all, so a curve or a corner at an end is that of the uncut line. The paving of the
//! nearest stretch of each lead is laid too, and left out of the result: cuts fit against it, and it takes no kerb.

use super::{SidewalkInput, patch, paving::Paving, route::Route, walk::Break};
use crate::{
    Result,
    geometry::{
        Frame, Point3, TOUCH,
        line::{self, Knot},
        spline::Interpolation,
    },
};

/// Widths of the strip along a lead that are laid. Only legs that meet at under 3° overlap for longer.
const REACH: f64 = 20.0;
/// Slab lengths along a lead that are laid at most. They count towards no limit, so they must be few.
const MOST_SLABS: f64 = 40.0;
/// Metres within which a point of the route is a given one, allowing for those that it merges.
const SAME_POINT: f64 = 0.01;

/// The route of the path, and the stretches before and after it that belong to other sidewalks.
pub struct Routed {
    pub frame: Frame,
    pub route: Route,
    pub before: Option<Break>,
    pub after: Option<Break>,
}

pub fn route(input: &SidewalkInput) -> Result<Routed> {
    let raised = |knots: &[Knot]| -> Vec<Point3> {
        knots.iter().map(|knot| knot.0 + Point3::Z * input.vertical_offset).collect()
    };
    if input.closed || (input.lead_in.is_empty() && input.lead_out.is_empty()) {
        let (frame, line) = line::read(&raised(&input.path), input.closed, input.interpolation, "path")?;
        return Ok(Routed { frame, route: Route::new(line, input), before: None, after: None });
    }
    // The path must be a line without its leads too.
    line::read(&raised(&input.path), false, Interpolation::Linear, "path")?;
    let whole = [&input.lead_in[..], &input.path, &input.lead_out].concat();
    let (frame, line) = line::read(&raised(&whole), false, input.interpolation, "path")?;
    let mut route = Route::new(line, input);

    // A path may pass through a point twice, so each is looked for from the one before it.
    let mut index = 0;
    let mut distances = Vec::new();
    for knot in &whole {
        let point = frame.to_local(knot.0.truncate());
        index += route.path.points[index..].iter().position(|it| it.distance(point) <= SAME_POINT).unwrap_or(0);
        distances.push(route.path.along[index]);
    }
    let first = input.lead_in.len();
    let last = first + input.path.len() - 1;
    route.start = distances[first];
    route.end = (distances[last] - input.exit_distance).max(route.start);

    // Where a loop was opened, each lead is the path's own other end.
    let is_loop = whole[first].0.distance(whole[last].0) <= SAME_POINT;
    let reach = (REACH * input.width).min(MOST_SLABS * input.piece_length);
    let before = distances[..first].last().filter(|_| !is_loop).map(|&from| Break {
        from: from.max(route.start - reach),
        to: route.start,
        arriving: None,
        leaving: None,
    });
    let after = distances.get(last + 1).filter(|_| !is_loop && input.exit_distance == 0.0).map(|&to| Break {
        from: route.end,
        to: to.min(route.end + reach),
        arriving: Some(route.heading((route.end - TOUCH).max(0.0))),
        leaving: None,
    });
    Ok(Routed { frame, route, before, after })
}

pub fn lay(route: &Route, lead: Option<&Break>, paving: &mut Paving) -> Result<()> {
    lead.map_or(Ok(()), |stretch| patch::fill(route, stretch, paving))
}
