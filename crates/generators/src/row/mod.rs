//! Makes one street front of separate houses, by closing each gap with walls and a roof.
//!
//! ```text
//! houses ─► span ─► walls ─► roof
//!  given, or   the lines   bays from   slopes over
//!  placed      of a gap    templates   the rungs
//! ```

mod catalogue;
mod edits;
mod houses;
mod infill;
mod input;
mod placing;
mod result;
mod span;
mod street;
mod templates;

pub(crate) use infill::{Neighbour, close};
pub use input::{HouseEdit, HouseInput, RowInput, RowSide};
pub(crate) use placing::MOST_HOUSES;
pub use result::{Gap, RoofPiece, Row, RowHouse, WallPiece};
pub(crate) use span::Span;
pub(crate) use street::Street;
pub(crate) use templates::Templates;

use crate::{
    Result, Warning,
    geometry::{Point, Segment, bounds, convex, grid::Grid, ring, snap},
    options::Options,
    plan::{shell::floor_level, styles},
    terrain::{GradedStreet, Ground, Landform, graded_beside},
    theme,
};
use catalogue::Catalogue;
use houses::House;

/// Metres. Houses nearer than this touch, and need nothing between them.
const TOUCHING: f64 = 0.05;
/// Square metres that houses may share and still only touch, and that infill may take from a third house.
const BRUSH: f64 = 0.5;
/// Metres from the water within which no house stands, which leaves room to walk past.
const FROM_WATER: f64 = 1.5;

pub fn fill_row(input: &RowInput) -> Result<Row> {
    input.check_limits()?;
    lay_out(input, &Ground::of(input.terrain.as_deref(), |land| graded_streets(input, land))?)
}

/// The street before a row, if it has one of its own.
pub(crate) fn graded_streets(input: &RowInput, land: &Landform) -> Vec<GradedStreet> {
    let street = (input.sidewalk && input.houses.is_none()).then(|| Street::read(input).ok()).flatten();
    street.iter().map(|street| graded_beside(&street.line(), 0.0, input.theme().street.row_width(), land)).collect()
}

/// As [`fill_row`], for an input that is known to be within its limits.
pub(crate) fn lay_out(input: &RowInput, ground: &Ground) -> Result<Row> {
    input.library.check()?;
    input.style.iter().try_for_each(|style| styles::check(style, &input.library))?;
    let mut templates = Templates::new(&input.templates)?;
    let mut warnings = Vec::new();
    let theme = theme::resolve(input.theme.as_ref(), &input.library)?;
    templates.is_flat = theme.flat_infill;
    let catalogue = Catalogue::of(&theme);
    let mut houses = houses::read(input, &catalogue, &mut warnings)?;
    for Neighbour { corners, ground: height, .. } in houses.iter_mut().map(|house| &mut house.stand) {
        let [_, highest] = ground.lifts_along(ring::edge(corners, 0));
        *height = floor_level(highest);
    }

    let mut grid = Grid::new(houses.iter().map(House::size).fold(32.0, f64::max), houses.len());
    houses.iter().for_each(|house| grid.add(bounds(house.stand.corners)));
    let count = houses.len();
    let mut edited = edits::by_house(input, count, &mut warnings);
    for (index, (house, edit)) in houses.iter().zip(&mut edited).enumerate() {
        if !edit.cleared && ground.waters().is_near(&house.stand.corners, FROM_WATER) {
            let warning = Warning::new("inWater", "It is in the water or at its edge, so it is left out.");
            warnings.push(warning.on_lot(Some(&house_id(index))).at(house.stand.corners[0]));
            edit.cleared = true;
        }
    }
    let goes_round = input.plot.is_some() && input.street.is_none() && count > 2;
    let pairs = if !input.infill { 0 } else { count.saturating_sub(usize::from(!goes_round)) };

    let (mut gaps, mut joined) = (Vec::new(), vec![[false; 2]; count]);
    for (left, right) in (0..pairs).map(|index| (index, (index + 1) % count)) {
        if edited[left].cleared || edited[right].cleared {
            continue;
        }
        let pair = [&houses[left].stand, &houses[right].stand];
        let is_blocked = |span: &Span| {
            let mut others = grid.near(bounds(span.outline())).filter(|&other| other != left && other != right);
            others.any(|other| span.takes_from(&houses[other].stand.corners) > BRUSH)
        };
        let cause = match Span::between(pair[0].corners, pair[1].corners) {
            Some(span) if span.width() > input.widest_gap => {
                Some(format!("they stand {:.1} m apart, and widestGap is {} m", span.width(), input.widest_gap))
            }
            Some(span) if is_blocked(&span) => Some("another house stands between them".into()),
            Some(span) => {
                let key = input.seed.key().with("gap").nth(left as u64);
                gaps.push(close([left, right], pair, &span, &templates, key, ground));
                None
            }
            None => why_open(&pair[0].corners, &pair[1].corners).map(str::to_owned),
        };
        match cause {
            Some(cause) => {
                let warning = Warning::new("gapLeftOpen", format!("The house is not joined to the next: {cause}."));
                warnings.push(
                    warning.on_lot(Some(&house_id(left))).at(snap(pair[0].corners[1].midpoint(pair[1].corners[0]))),
                );
            }
            None => (joined[left][1], joined[right][0]) = (true, true),
        }
    }
    let finish = |(index, (house, joined)): (usize, (&House, [bool; 2]))| {
        house.finish(input, &catalogue, index, edited[index], joined)
    };
    Ok(Row { houses: houses.iter().zip(joined).enumerate().map(finish).collect(), gaps, warnings })
}

/// What a house goes by where a block's building has its lot: among a scene's owners, and in `only`.
pub(crate) fn house_id(index: usize) -> String {
    format!("h{index}")
}

/// Why the gap between two houses is left open, or None when they touch.
fn why_open(left: &[Point; 4], right: &[Point; 4]) -> Option<&'static str> {
    let reaches = |from: &[Point; 4], to: &[Point; 4]| {
        ring::edges(to).any(|wall: Segment| from.iter().any(|&corner| wall.distance(corner) <= TOUCHING))
    };
    match convex::shared_area(left, right) {
        shared if shared > BRUSH => Some("they overlap"),
        shared if shared > 0.0 || reaches(left, right) || reaches(right, left) => None,
        _ => Some("their side walls do not face each other"),
    }
}
