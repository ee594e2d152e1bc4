//! Makes a house the mirror image of its neighbour, where their floors are.

use std::rc::Rc;

use super::{
    cell::{Cell, Corner},
    doors::Opening,
    envelope::Envelope,
    house::House,
    storey::Storey,
};
use crate::{
    geometry::{Point, Segment, TOUCH},
    plan::stairwell::Stairwell,
};

/// The line through this x, square to the front.
#[derive(Clone, Copy)]
pub struct Mirror(pub f64);

impl Mirror {
    /// The one that turns the floors of one house into those of another, if any does.
    pub fn between(first: &[Envelope], second: &[Envelope]) -> Option<Self> {
        let middle = |house: &[Envelope]| Some(house[0].main.first()?.bounds()).map(|it| it.0.x.midpoint(it.1.x));
        let mirror = Self(middle(first)?.midpoint(middle(second)?));
        let are_alike = |own: &[Cell], other: &[Cell]| {
            own.len() == other.len() && own.iter().zip(other).all(|(own, other)| is_same(&mirror.cell(own), other))
        };
        let mirrors = |(own, other): (&Envelope, &Envelope)| {
            are_alike(&own.main, &other.main)
                && are_alike(&own.wings, &other.wings)
                && are_alike(&own.towers, &other.towers)
                && are_alike(&own.terraces, &other.terraces)
        };
        first.iter().zip(second).all(mirrors).then_some(mirror)
    }

    fn point(self, at: Point) -> Point {
        at.with_x(2.0 * self.0 - at.x)
    }

    /// What lay on its left still does.
    pub fn face(self, face: Segment) -> Segment {
        face.map(|end| self.point(end)).reversed()
    }

    fn cell(self, cell: &Cell) -> Cell {
        let corner = |index: usize| Corner::new(self.point(cell.edge(index).b), cell.corners[index].side);
        Cell { corners: (0..cell.corners.len()).rev().map(corner).collect() }
    }

    fn well(self, well: Stairwell) -> Stairwell {
        let turned = |way: Point| way.with_x(-way.x);
        Stairwell { centre: self.point(well.centre), along: turned(well.along), across: turned(well.across), ..well }
    }

    /// For a house that has neither cellar nor attic yet.
    pub fn house(self, house: &House) -> House {
        let mut image = house.clone();
        image.wells.iter_mut().for_each(|well| *well = self.well(*well));
        for level in 0..house.storeys.len() {
            let is_repeat = level > 0 && Rc::ptr_eq(&house.storeys[level], &house.storeys[level - 1]);
            image.storeys[level] =
                if is_repeat { image.storeys[level - 1].clone() } else { self.storey(&house.storeys[level]).into() };
        }
        image
    }

    fn storey(self, storey: &Storey) -> Storey {
        let mut image = storey.clone();
        let draft = &mut image.draft;
        for space in &mut draft.spaces {
            space.cell = self.cell(&space.cell);
            space.bounds = space.cell.bounds();
        }
        draft.wells.iter_mut().for_each(|well| *well = self.well(*well));
        for quad in draft.well_outlines.iter_mut().chain(&mut draft.passing.obstacles) {
            *quad = [1, 0, 3, 2].map(|corner| self.point(quad[corner]));
        }
        draft.axis = draft.axis.map(|axis| axis.map(|end| self.point(end)));
        image.doors.iter_mut().for_each(|door: &mut Opening| door.face = self.face(door.face));
        image
    }
}

fn is_same(first: &Cell, second: &Cell) -> bool {
    let has = |own: &Corner| second.corners.iter().any(|it| it.side == own.side && it.at.distance(own.at) < TOUCH);
    first.corners.len() == second.corners.len() && first.corners.iter().all(has)
}
