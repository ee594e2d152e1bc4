//! Takes out of a floor what the tall rooms of the one below rise through.

use super::{
    carve::{Rectangle, carve},
    cell::{Cell, extent},
    draft::{Access, Draft, Space},
    programme::Programme,
};
use crate::geometry::{Point, Segment, TOUCH};

/// The most of a floor that a hall may take from the storey above. A nave may take any share.
const MOST_VOID: f64 = 0.65;
/// Square metres by which a void may differ from its room.
const ROUNDING: f64 = 0.01;

/// None if there is no tall room below, or its floor cannot be spared.
pub fn with_voids(programme: &Programme, mut draft: Draft, below: &Draft) -> Option<Draft> {
    let has_nave = below.axis.is_some();
    let most = if has_nave { f64::INFINITY } else { MOST_VOID * draft.free_floor(None) };
    let mut tall = below.spaces.iter().filter(|space| programme.rules[space.rule].tall && !space.is_void);
    let room = tall.find(|room| room.wells.is_empty() && room.cell.area() < most)?;
    let (axis, inside) = (room.cell.axes()[0], room.cell.polygon().inner_point());
    let index = draft.pieces.iter().position(|piece| piece.fixed.is_none() && piece.cell.contains(inside))?;
    let [(left, right), (near, far)] = [axis, axis.perp()].map(|way| extent(room.cell.points(), way));
    let base = Segment::new(Point::new(left, near), Point::new(right, near)).map(|end| axis.rotate(end));
    let rectangle = Rectangle { base, depth: far - near };
    let carvings = [[0, 2, 1, 3], [1, 3, 0, 2]]
        .map(|order| carve(&draft.pieces[index].cell, rectangle, &order, &draft.well_outlines, &[]));
    let is_same = |cell: &Cell| {
        (cell.area() - room.cell.area()).abs() < ROUNDING
            && (cell.bounds().0 - room.bounds.0).abs().max_element() < 2.0 * TOUCH
    };
    let carving = carvings.into_iter().filter(|it| is_same(&it.inner)).min_by_key(|it| it.rest.len())?;
    draft.take(index, carving.rest);
    draft.add_space(Space { is_void: true, ..Space::new(carving.inner, room.rule, Access::Shut) });
    if has_nave {
        raise_what_is_cut_off(&mut draft, below);
    }
    Some(draft)
}

/// A transept or a tower that only the nave leads to rises with it.
fn raise_what_is_cut_off(draft: &mut Draft, below: &Draft) {
    let mut cut_off = std::mem::take(&mut draft.pieces);
    while let Some(index) = cut_off.iter().position(|piece| {
        draft.wells.iter().any(|well| piece.cell.contains(well.centre))
            || draft.pieces.iter().any(|reached| draft.passing.touch(&reached.cell, &piece.cell))
    }) {
        draft.pieces.push(cut_off.remove(index));
    }
    for room in &below.spaces {
        let inside = room.cell.polygon().inner_point();
        if cut_off.iter().any(|piece| piece.cell.contains(inside)) {
            draft.add_space(Space { is_void: true, ..Space::new(room.cell.clone(), room.rule, Access::Shut) });
        }
    }
}
