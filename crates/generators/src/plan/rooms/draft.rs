//! A floor while it is being laid out: the rooms so far, and the pieces that are still free.

use super::{
    cell::{Cell, PARTITION, Side},
    contact::{Contact, Passing, are_near, clear_of, merged},
    envelope::Envelope,
    exterior::{Entrance, Leads},
    programme::{CORRIDOR, FLAT_HALL, TERRACE, TOWER_ROOM},
};
use crate::{
    geometry::{Aabb, Point, Segment, TOUCH},
    plan::{Quad, furniture::rect::Rect, stairwell::Stairwell},
};

/// Metres across a corridor of several legs; a longer one is parted by an arch.
const LONGEST_CORRIDOR: f64 = 24.0;
/// Metres by which the wall for a main door is longer than the narrowest door needs.
const MAIN_DOOR_MARGIN: f64 = 0.13;
/// Metres of wall at least beside a door of the shell.
const DOOR_JAMB: f64 = 0.02;

/// What may lie beyond a space. The freest comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Access {
    /// A corridor, a landing or an entrance room: anything.
    Way,
    /// A room that is lived in: anything, though a corridor would be better.
    Shared,
    /// A place of work, or a room behind one: no bedroom.
    Service,
    /// Only what belongs to it.
    Private,
    Shut,
}

/// A required rule that a room breaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Breach {
    Dark,
    Apart,
    /// It is entered through a private room, or is a bedroom behind a place of work.
    Trespass,
}

#[derive(Clone, Debug)]
pub struct Space {
    pub cell: Cell,
    pub bounds: Aabb,
    pub rule: usize,
    pub access: Access,
    /// The space that it is entered from, and the one that its rule makes it adjoin.
    pub entry: Option<usize>,
    pub tie: Option<usize>,
    /// The rooms, other than ways, that are passed to get to it.
    pub depth: usize,
    /// Whether a way leads to it from the street, or from a stair below.
    pub is_reached: bool,
    pub has_main_door: bool,
    /// Whether it is only the top of a tall room below, whose rule it has.
    pub is_void: bool,
    /// The indices of the stairwells in it.
    pub wells: Vec<usize>,
    pub flat: Option<usize>,
    pub breach: Option<Breach>,
    /// What counts against it.
    pub cost: f64,
}

impl Space {
    pub fn new(cell: Cell, rule: usize, access: Access) -> Self {
        Self {
            bounds: cell.bounds(),
            cell,
            rule,
            access,
            entry: None,
            tie: None,
            depth: 0,
            is_reached: true,
            has_main_door: false,
            is_void: false,
            wells: Vec::new(),
            flat: None,
            breach: None,
            cost: 0.0,
        }
    }
}

/// Floor that is not yet a room.
#[derive(Clone, Debug)]
pub struct Piece {
    pub cell: Cell,
    pub bounds: Aabb,
    pub area: f64,
    /// The directions of its walls.
    pub axes: Vec<Point>,
    pub flat: Option<usize>,
    /// The rule of a tower room or a terrace, which is never divided.
    pub fixed: Option<usize>,
    /// Each stretch of its walls where a door could lead to a space.
    pub doorways: Vec<(usize, Contact)>,
    /// The windows and doors that the shell has given its walls.
    pub openings: Vec<Segment>,
}

#[derive(Clone)]
pub struct Draft {
    pub spaces: Vec<Space>,
    pub pieces: Vec<Piece>,
    pub wells: Vec<Stairwell>,
    /// No partition crosses these.
    pub well_outlines: Vec<Quad>,
    pub passing: Passing,
    /// The line from the main door to the room that lies straight ahead of it.
    pub axis: Option<Segment>,
    pub flats: usize,
    /// The doors of the shell that are still to get their way in.
    pub entrances: Vec<Entrance>,
}

impl Draft {
    pub fn new(envelope: &Envelope, wells: &[Stairwell], passing: Passing) -> Self {
        let (spaces, pieces, well_outlines) = (Vec::with_capacity(16), Vec::with_capacity(8), Vec::new());
        let mut draft = Self {
            spaces,
            pieces,
            wells: Vec::new(),
            well_outlines,
            passing,
            axis: None,
            flats: 0,
            entrances: Vec::new(),
        };
        wells.iter().for_each(|&well| draft.add_well(well));
        envelope.main.iter().chain(&envelope.wings).for_each(|cell| draft.add_piece(cell.clone(), None));
        for (cells, rule) in [(&envelope.towers, TOWER_ROOM), (&envelope.terraces, TERRACE)] {
            for cell in cells {
                draft.add_piece(cell.clone(), None);
                draft.pieces.last_mut().expect("it was added").fixed = Some(rule);
            }
        }
        draft
    }

    pub fn add_well(&mut self, well: Stairwell) {
        self.wells.push(well);
        self.well_outlines.push(well.outline());
        self.passing.obstacles.push(well.shape().polygon);
        (0..self.spaces.len()).for_each(|space| self.find_doorways_to(space));
    }

    pub fn add_piece(&mut self, cell: Cell, flat: Option<usize>) {
        let cell = cell.blunted();
        let (bounds, area, axes) = (cell.bounds(), cell.area(), cell.axes());
        let doorways = self.doorways_of(&cell, bounds);
        let is_own = |opening: &Segment| {
            let middle = opening.middle();
            (middle.cmpgt(bounds.0 - PARTITION) & middle.cmplt(bounds.1 + PARTITION)).all()
                && cell.edges_where(|corner| corner.side.is_lit()).any(|wall| wall.distance(middle) < PARTITION)
        };
        let openings = self.passing.openings.iter().copied().filter(is_own).collect();
        self.pieces.push(Piece { cell, bounds, area, axes, flat, fixed: None, doorways, openings });
    }

    pub fn doorways_of(&self, cell: &Cell, bounds: Aabb) -> Vec<(usize, Contact)> {
        let mut found = Vec::new();
        let near = self.spaces.iter().enumerate().filter(|(_, space)| !space.is_void && are_near(space.bounds, bounds));
        near.for_each(|(index, space)| {
            self.passing.contacts(cell, &space.cell, |contact| found.push((index, contact)))
        });
        found
    }

    fn find_doorways_to(&mut self, index: usize) {
        let space = &self.spaces[index];
        for Piece { cell, doorways, .. } in self.pieces.iter_mut().filter(|piece| are_near(piece.bounds, space.bounds))
        {
            doorways.retain(|doorway| doorway.0 != index);
            if !space.is_void {
                self.passing.contacts(cell, &space.cell, |contact| doorways.push((index, contact)));
            }
        }
    }

    /// Returns its index.
    pub fn add_space(&mut self, space: Space) -> usize {
        self.spaces.push(space);
        self.find_doorways_to(self.spaces.len() - 1);
        self.spaces.len() - 1
    }

    pub fn reshape(&mut self, index: usize, cell: Cell) {
        (self.spaces[index].bounds, self.spaces[index].cell) = (cell.bounds(), cell);
        self.find_doorways_to(index);
    }

    /// Adds a way with the stairs that stand in it, as part of a corridor that it meets if it can be. Returns its index.
    pub fn add_way(&mut self, mut way: Space) -> usize {
        if !self.wells.is_empty() {
            let floor = way.cell.polygon();
            way.wells =
                (0..self.wells.len()).filter(|&at| floor.holds_convex(&self.well_outlines[at], 5.0 * TOUCH)).collect();
        }
        let index = match self.corridor_to_join(&way) {
            Some((index, cell)) => {
                let joined = &mut self.spaces[index];
                joined.wells.extend(way.wells);
                joined.is_reached |= way.is_reached;
                joined.has_main_door |= way.has_main_door;
                self.reshape(index, cell);
                index
            }
            None => self.add_space(way),
        };
        self.spread_reach();
        index
    }

    /// Marks each way as reached that touches one which is.
    pub fn spread_reach(&mut self) {
        let is_newly_reached = |draft: &Self, way: &Space| {
            let leads_here = |&(other, _): &(usize, Contact)| {
                draft.spaces[other].is_reached && draft.spaces[other].access == Access::Way
            };
            !way.is_reached && draft.doorways_of(&way.cell, way.bounds).iter().any(leads_here)
        };
        while let Some(index) = self.spaces.iter().position(|way| is_newly_reached(self, way)) {
            self.spaces[index].is_reached = true;
        }
    }

    fn corridor_to_join(&self, way: &Space) -> Option<(usize, Cell)> {
        let is_alike = |other: &Space| other.rule == way.rule && other.flat == way.flat && way.access == other.access;
        let mut corridors = self
            .spaces
            .iter()
            .enumerate()
            .filter(|(_, other)| matches!(way.rule, CORRIDOR | FLAT_HALL) && is_alike(other));
        corridors.find_map(|(index, other)| {
            let span = (way.bounds.1.max(other.bounds.1) - way.bounds.0.min(other.bounds.0)).max_element();
            if span > LONGEST_CORRIDOR || !are_near(way.bounds, other.bounds) {
                return None;
            }
            let contact = self.passing.only_partition(&way.cell, &other.cell)?;
            Some((index, merged(&way.cell, &other.cell, contact)?))
        })
    }

    /// Whether a main door would fit in a wall of this sort.
    pub fn has_outer_door(&self, cell: &Cell, side: Side) -> bool {
        let walls = cell.edges_where(move |corner| corner.side == side);
        let mut faces = walls.flat_map(|wall| clear_of(wall, &self.passing.obstacles, 0.0, self.passing.approach));
        faces.any(|face| face.length() >= self.passing.door_span + MAIN_DOOR_MARGIN)
    }

    /// Whether a door of the shell opens into a cell, with floor before it.
    pub fn holds_door(&self, cell: &Cell, door: Segment) -> bool {
        let whole = door.part(-DOOR_JAMB, door.length() + DOOR_JAMB);
        let has_wall = |wall: Segment| wall.distance(whole.a).max(wall.distance(whole.b)) < 3.0 * TOUCH;
        let before = door.strip(self.passing.approach);
        cell.edges_where(|corner| corner.side.is_lit()).any(has_wall)
            && !self.passing.obstacles.iter().any(|stair| Rect::of(stair).overlaps(Rect::of(&before)))
            && cell.polygon().holds_convex(&before, 0.02)
    }

    /// The first of the shell's doors of this sort that still lacks its way in.
    pub fn entrance(&self, leads: Leads) -> Option<Segment> {
        self.entrances.iter().find(|entrance| entrance.leads == leads).map(|entrance| entrance.face)
    }

    /// The one that a room which is entered from the street should have.
    pub fn entrance_to_room(&self) -> Option<Segment> {
        self.entrance(Leads::ToRoom).or_else(|| self.entrance(Leads::ToStair))
    }

    /// Strikes off the doors of a sort, when one has its way in or can have none. False if there were none.
    pub fn settle_entrance(&mut self, leads: Leads) -> bool {
        let before = self.entrances.len();
        self.entrances.retain(|entrance| entrance.leads != leads);
        self.entrances.len() < before
    }

    /// The square metres that are free for the rooms of a flat, or for those in none.
    pub fn free_floor(&self, flat: Option<usize>) -> f64 {
        self.pieces.iter().filter(|piece| piece.flat == flat && piece.fixed.is_none()).map(|piece| piece.area).sum()
    }

    /// How many rooms of a rule the flat has, or the rest of the floor.
    pub fn count(&self, rule: usize, flat: Option<usize>) -> usize {
        self.spaces.iter().filter(|space| space.rule == rule && space.flat == flat && !space.is_void).count()
    }
}
