//! Walls off a rectangle inside a cell, by carrying each of its sides on to the next wall.
//! A side is not cut where only a sliver would remain: the rectangle takes that in.

use super::{
    cell::{Cell, PARTITION, extent},
    cut::{Cut, NECK},
    piers::ways_past,
};
use crate::{
    geometry::{Point, Segment},
    plan::Quad,
};

/// Metres that a partition moves outward to line up with a wall.
const SNAP: f64 = 0.75;
/// Metres that it moves outward when a bay or a corner is in its way, if `ROOM` metres are still left beyond it.
const FURTHER: [f64; 3] = [0.4, 1.2, 2.4];
const ROOM: f64 = 3.0;
/// Metres that it moves outward to clear a window: with less than `ROOM` metres left beyond it, and with more.
const PAST_WINDOW: [f64; 2] = [0.15, 0.5];
/// A piece is a sliver under this width in metres, or this area in square metres.
pub const THINNEST: f64 = 1.05;
const SMALLEST: f64 = 1.6;

pub struct Carving {
    pub inner: Cell,
    pub rest: Vec<Cell>,
    pub awkwardness: f64,
}

/// The rectangle stands on the left of `base`. Its sides are numbered anticlockwise from the base.
#[derive(Clone, Copy, Debug)]
pub struct Rectangle {
    pub base: Segment,
    pub depth: f64,
}

/// No cut crosses a stairwell of `wells`, and none ends in one of the `openings` if it can pass that.
pub fn carve(cell: &Cell, rectangle: Rectangle, order: &[usize], wells: &[Quad], openings: &[Segment]) -> Carving {
    let corners = rectangle.base.strip(rectangle.depth);
    let mut carving = Carving { inner: cell.clone(), rest: Vec::new(), awkwardness: 0.0 };
    for &index in order {
        let side = Segment::new(corners[index], corners[(index + 1) % 4]);
        if let Some(Cut { pieces: [inner, beyond], awkwardness }) = cut_along(&carving.inner, side, wells, openings) {
            carving.inner = inner;
            carving.rest.push(beyond);
            carving.awkwardness += awkwardness;
        }
    }
    carving
}

fn cut_along(cell: &Cell, side: Segment, wells: &[Quad], openings: &[Segment]) -> Option<Cut> {
    let (along, normal) = (side.direction(), -side.inward());
    let wanted = side.a.dot(normal) + PARTITION / 2.0;
    let end = cell.extent(normal).1;
    if end < wanted + THINNEST {
        return None;
    }
    let chord_at = |offset: f64| {
        let overlap =
            |line: Segment| along.dot(line.b - side.a).min(side.length()) - along.dot(line.a - side.a).max(0.0);
        let chords = cell.chords(normal, offset).into_iter().filter(|chord| overlap(chord.line) > 0.05);
        chords.max_by(|a, b| overlap(a.line).total_cmp(&overlap(b.line)))
    };
    let crossed = |line: Segment| {
        let spans = |well: &Quad| [normal, along].map(|direction| extent(well.iter().map(|&p| p - line.a), direction));
        let in_the_way = |[across, beside]: &[(f64, f64); 2]| {
            across.0 < PARTITION / 2.0 - 0.002
                && across.1 > 0.002 - PARTITION / 2.0
                && beside.0 < line.length()
                && beside.1 > 0.0
        };
        wells.iter().map(spans).find(in_the_way).map(|[across, _]| across)
    };
    let first = chord_at(wanted)?;
    let flush = cell.flush_offsets(normal).filter(|&(offset, at)| {
        (wanted - 0.001..wanted + SNAP).contains(&offset) && first.line.distance(at) < SNAP + 0.3
    });
    let aside = crossed(first.line)
        .map(|(near, far)| wanted + if -near < far { near - PARTITION / 2.0 } else { far + PARTITION / 2.0 });
    let offsets = flush.map(|(offset, _)| offset).min_by(f64::total_cmp).into_iter().chain([aside.unwrap_or(wanted)]);
    let cut_at = |offset: f64| {
        let chord = chord_at(offset).filter(|chord| crossed(chord.line).is_none())?;
        let cut = |chord| cell.cut(chord).filter(|cut| !is_sliver(&cut.pieces[1], normal));
        let past = ways_past(openings, chord.line).map(|[outward, _]| offset + outward);
        let past = past.filter(|past| past - offset < PAST_WINDOW[usize::from(past + ROOM < end)]).and_then(chord_at);
        let past = past.filter(|chord| crossed(chord.line).is_none() && ways_past(openings, chord.line).is_none());
        past.and_then(cut).filter(|cut| cut.awkwardness < NECK).or_else(|| cut(chord))
    };
    let further = FURTHER.map(|further| wanted + further).into_iter().filter(|offset| offset + ROOM < end);
    offsets.filter_map(cut_at).chain(further.filter_map(cut_at).filter(|cut| cut.awkwardness < NECK)).next()
}

fn is_sliver(cell: &Cell, axis: Point) -> bool {
    let (area, (length, width)) = (cell.area(), cell.size(axis));
    let mean_width = area / length;
    area < SMALLEST || width < THINNEST || mean_width < 0.8 * THINNEST
}
