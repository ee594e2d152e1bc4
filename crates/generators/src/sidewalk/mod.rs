//! Paves a path with whole slabs wherever they fit, wedges where they turn, and cut pieces for the rest.
//!
//! ```text
//! route ─► walk ─► patches ─► models
//!  arc length,  slabs and   cuts for what   from the kit,
//!  corners      wedges      the walk left   with matrices
//! ```
//!
//! Sizes are kept on the map. Every edge across the path is level, so a slope neither rolls nor steps.

mod edges;
mod input;
mod kit;
mod leads;
mod patch;
mod paving;
mod plain;
mod result;
mod route;
mod walk;

pub(crate) use edges::{OpenEdge, kerbstones_along};
pub use input::{KerbSide, SidewalkInput, SidewalkSide};
pub use kit::{KitChoice, KitName};
pub(crate) use plain::plain_slabs;
pub use result::{Sidewalk, SidewalkPiece, SidewalkPieceKind};

use std::ops::Range;

use crate::{
    Result, Warning,
    geometry::{Frame, Point, TOUCH},
    options::Options,
    terrain::{GradedStreet, Ground, Landform, graded_beside},
};
use leads::Routed;
use paving::{Paving, Stone};

pub fn populate_sidewalk(input: &SidewalkInput) -> Result<Sidewalk> {
    input.check_limits()?;
    Ok(lay(input, &Ground::of(input.terrain.as_deref(), |land| graded_streets(input, land))?)?.finish())
}

/// The bed that is cut for it. A path that is at fault has none.
pub(crate) fn graded_streets(input: &SidewalkInput, land: &Landform) -> Vec<GradedStreet> {
    let Ok(Routed { frame, route, .. }) = leads::route(input) else { return Vec::new() };
    let line: Vec<Point> = route.path.points.iter().map(|&point| frame.to_world(point)).collect();
    let from = match input.side {
        SidewalkSide::Left => -input.width,
        SidewalkSide::Center => -input.width / 2.0,
        SidewalkSide::Right => 0.0,
    };
    vec![graded_beside(&line, from, input.width, land)]
}

/// A sidewalk in coordinates of its own, before models are chosen for it.
#[doc(hidden)]
pub struct Laid<'a> {
    input: &'a SidewalkInput,
    /// The heights of its stones are measured from this.
    ground: Ground,
    frame: Frame,
    paving: Paving,
    /// The stones that are this sidewalk's. The rest are those of its leads.
    own: Range<usize>,
    /// Its own stones within `maxPieces`, in order along the path.
    order: Vec<usize>,
    warnings: Vec<Warning>,
}

/// Whether its path is neither too short nor too long to lay.
pub(crate) fn has_route(input: &SidewalkInput) -> bool {
    leads::route(input).is_ok()
}

/// The input must be within its declared limits.
#[doc(hidden)]
pub fn lay<'a>(input: &'a SidewalkInput, ground: &Ground) -> Result<Laid<'a>> {
    input.kit.check()?;
    let Routed { frame, route, before, after } = leads::route(input)?;

    let most = input.max_pieces as usize;
    let expected = (2.0 * (route.end - route.start) / input.piece_length) as usize;
    let mut paving = Paving::new(input.width.max(input.piece_length), expected.min(most));
    leads::lay(&route, before.as_ref(), &mut paving)?;
    let first = paving.stones.len();
    let walked = walk::lay_slabs(&route, input, &mut paving);
    walked.breaks.iter().try_for_each(|gap| patch::fill(&route, gap, &mut paving))?;
    let own = first..paving.stones.len();
    leads::lay(&route, after.as_ref(), &mut paving)?;

    let mut order = paving.in_order();
    order.retain(|stone| own.contains(stone));
    let mut warnings = Vec::new();
    if order.len() > most || walked.reached < route.end {
        order.truncate(most);
        let paved = order.last().map_or(0.0, |&last| paving.stones[last].along - route.start);
        let message = format!(
            "The sidewalk stops at the limit of {most} pieces, after {paved:.0} of {:.0} m; raise maxPieces for more.",
            route.end - route.start
        );
        warnings.push(Warning::new("tooManyPieces", message));
    } else if order.is_empty() {
        let cause = if route.end - route.start > TOUCH { "too short" } else { "no longer than its exitDistance" };
        warnings.push(Warning::new("tooShort", format!("The path is {cause}, so nothing is paved.")));
    }
    Ok(Laid { input, ground: ground.clone(), frame, paving, own, order, warnings })
}

impl Laid<'_> {
    fn lift(&self, at: Point) -> f64 {
        self.ground.lift(self.frame.to_world(at))
    }

    pub fn finish(self) -> Sidewalk {
        let mut picker = kit::KitPicker::new(self.input);
        let piece = |&index: &usize| {
            let stone = &self.paving.stones[index];
            let on_ground = (!self.ground.is_flat()).then(|| {
                let heights = stone.plan.iter().zip(&stone.heights).map(|(&at, height)| height + self.lift(at));
                Stone { plan: stone.plan.clone(), heights: heights.collect(), ..*stone }
            });
            SidewalkPiece::of(on_ground.as_ref().unwrap_or(stone), picker.pick(stone.kind), self.frame)
        };
        Sidewalk { pieces: self.order.iter().map(piece).collect(), warnings: self.warnings }
    }
}
