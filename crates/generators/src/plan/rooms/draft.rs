//! A floor while it is being divided.

use super::{
    carve::Carving,
    cell::{Cell, Side},
    contact::{Contact, are_near, clear_of, contacts, merged},
    merit::Aim,
    rhythm::Column,
};
use crate::{
    geometry::{Point, TOUCH},
    plan::{Quad, stairwell::Stairwell},
};

/// Square metres that a corridor may take in beyond its own, and stay one.
const CORRIDOR_SLACK: f64 = 7.5;
/// Metres across a corridor of several legs; a longer one is parted by a door.
const LONGEST_CORRIDOR: f64 = 24.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Use {
    Undecided,
    Corridor,
    Gateway,
    Terrace,
    Tower,
    /// The index of a rule in the programme.
    Room(usize),
}

#[derive(Clone, Debug)]
pub struct Space {
    pub cell: Cell,
    pub bounds: (Point, Point),
    pub used_as: Use,
    /// Whether other rooms are meant to open onto it.
    pub is_way: bool,
    /// Whether it is known to be reached, from the street or by a stair from below.
    pub is_reached: bool,
    pub has_main_door: bool,
    /// The indices of the stairwells in it.
    pub wells: Vec<usize>,
    pub flat: Option<usize>,
}

impl Space {
    pub fn new(mut cell: Cell, used_as: Use) -> Self {
        cell.tidy();
        let bounds = cell.bounds();
        Self {
            cell,
            bounds,
            used_as,
            is_way: false,
            is_reached: false,
            has_main_door: false,
            wells: Vec::new(),
            flat: None,
        }
    }

    /// A corridor of this nominal area; or a room to pass through, if it has taken in much more.
    pub fn way(cell: Cell, nominal: f64) -> Self {
        let area = cell.area();
        let is_room = area - nominal > CORRIDOR_SLACK && area > 1.7 * nominal;
        Self { is_way: true, ..Self::new(cell, if is_room { Use::Undecided } else { Use::Corridor }) }
    }
}

#[derive(Clone)]
pub struct Draft {
    pub spaces: Vec<Space>,
    /// Floor that is not yet rooms.
    pub pending: Vec<Cell>,
    pub flights: Vec<Quad>,
    pub well_outlines: Vec<Quad>,
    pub columns: Vec<Column>,
}

impl Draft {
    pub fn new(pending: Vec<Cell>, wells: &[Stairwell], columns: &[Column]) -> Self {
        let (flights, well_outlines) = wells.iter().map(|well| (well.flight(), well.outline())).unzip();
        Self { spaces: Vec::new(), pending, flights, well_outlines, columns: columns.to_vec() }
    }

    /// Marks the edges of a cell that lie along the ways reached so far.
    pub fn mark_served(&self, cell: &mut Cell) {
        cell.tidy();
        let bounds = cell.bounds();
        let ways =
            self.spaces.iter().filter(|space| space.is_way && space.is_reached && are_near(space.bounds, bounds));
        let found: Vec<Contact> = ways.flat_map(|way| contacts(cell, &way.cell, &self.flights)).collect();
        found.into_iter().for_each(|contact| cell.serve(contact.face));
    }

    /// What the pieces round a new way will cost, with that way serving them.
    pub fn cost_of_rest(&self, carving: &mut Carving, aim: Aim, axis: Point) -> f64 {
        for piece in &mut carving.rest {
            for contact in contacts(piece, &carving.inner, &self.flights) {
                piece.serve(contact.face);
            }
        }
        carving.awkwardness + carving.rest.iter().map(|piece| aim.cost(piece, axis)).sum::<f64>()
    }

    /// Adds a way, joined to the corridors that it meets, and passes on that it is reached.
    pub fn add_way(&mut self, mut way: Space) {
        let holds = way.cell.polygon();
        way.wells = (0..self.well_outlines.len())
            .filter(|&i| holds.holds_convex(&self.well_outlines[i], 5.0 * TOUCH))
            .collect();
        while let Some((index, cell)) = self.corridor_to_join(&way) {
            let other = self.spaces.remove(index);
            way.wells.extend(other.wells);
            way.is_reached |= other.is_reached;
            way.has_main_door |= other.has_main_door;
            (way.bounds, way.cell) = (cell.bounds(), cell);
        }
        self.spaces.push(way);
        while let Some(index) = (0..self.spaces.len()).find(|&index| self.is_newly_reached(&self.spaces[index])) {
            self.spaces[index].is_reached = true;
        }
    }

    fn corridor_to_join(&self, way: &Space) -> Option<(usize, Cell)> {
        self.spaces.iter().enumerate().find_map(|(index, other)| {
            let span = (way.bounds.1.max(other.bounds.1) - way.bounds.0.min(other.bounds.0)).max_element();
            let alike = way.used_as == Use::Corridor && other.used_as == Use::Corridor;
            if !alike || span > LONGEST_CORRIDOR || !are_near(way.bounds, other.bounds) {
                return None;
            }
            let contact =
                contacts(&way.cell, &other.cell, &self.flights).into_iter().find(|contact| contact.thickness < 0.2)?;
            Some((index, merged(&way.cell, &other.cell, contact)?))
        })
    }

    fn is_newly_reached(&self, space: &Space) -> bool {
        let leads_here = |other: &Space| {
            other.is_reached
                && are_near(space.bounds, other.bounds)
                && !contacts(&space.cell, &other.cell, &self.flights).is_empty()
        };
        space.is_way && !space.is_reached && self.spaces.iter().any(leads_here)
    }

    /// Whether a main door would fit on the street side of this cell.
    pub fn has_street_door(&self, cell: &Cell) -> bool {
        let mut faces = cell
            .edges_where(|corner| corner.side == Side::Street)
            .flat_map(|edge| clear_of(edge, &self.flights, 0.0, 1.0));
        faces.any(|face| face.length() >= 1.05)
    }
}
