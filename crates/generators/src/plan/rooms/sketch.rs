//! Sketches a rectangle in a piece of floor, and judges what it would leave.
//!
//! ```text
//!   +-----+-----------+     The rectangle is walled off by carrying each of its open sides on to the next wall.
//!   |     |     2     |     The order of those cuts decides the shapes that are left, so each order is judged.
//!   |  3  +-------+---+     Side 0 is the low one in y, and the others follow anticlockwise.
//!   |     | ##### | 1 |
//!   +-----+-------+---+
//! ```

use super::{
    carve::{Carving, Rectangle, THINNEST, carve},
    cell::{Cell, PARTITION, Side},
    contact::are_near,
    draft::{Access, Draft, Piece},
    piers::Piers,
    prospects::{Approach, Needs, Prospect, ROOM_WIDTH, prospect},
    survey::{Measure, Survey, stretch_in},
    weights::{Score, floor},
};
use crate::{
    geometry::{Aabb, Point, Segment, TOUCH, bounds, boxes},
    order::Limited,
};

/// The orders in which the sides of a rectangle can be cut. A room takes the first two, which leave plain shapes.
const ORDERS: [[usize; 4]; 6] = [[1, 3, 0, 2], [0, 2, 1, 3], [1, 0, 2, 3], [3, 0, 2, 1], [0, 1, 3, 2], [2, 1, 3, 0]];
/// The share of what a neighbouring piece lacks in access that is mended by touching it with a way, or a shared room.
const RELIEF: [f64; 2] = [0.8, 0.35];

/// The least share of that which the first way into a piece mends, however large the piece is.
const FIRST_WAY_IN: f64 = 0.6;
/// A box that is less than this many times the floor in it is as good as the box round that floor.
const FULL_BOX: f64 = 1.3;

/// A free piece next to the one that is sketched in.
pub struct Neighbour {
    pub face: Segment,
    pub prospect: Prospect,
    index: usize,
}

/// A piece of floor with all that surrounds it, in the coordinates of its survey.
pub struct Setting {
    pub piece: usize,
    pub survey: Survey,
    pub approaches: Vec<Approach>,
    pub neighbours: Vec<Neighbour>,
    /// The walls that have a corridor or a landing behind them, whoever it belongs to.
    pub along_ways: Vec<Segment>,
    /// The boxes round the stairwells that stand in it.
    pub wells: Vec<Aabb>,
    pub piers: Piers,
    pub before: Prospect,
}

/// A rectangle in a setting. A side is open if it needs a partition, and otherwise lies beyond the piece's wall.
#[derive(Clone, Copy, Debug)]
pub struct Outline {
    pub area: Aabb,
    pub is_open: [bool; 4],
}

impl Outline {
    /// Whether it has floor on two opposite sides.
    pub fn is_in_the_middle(&self) -> bool {
        (self.is_open[0] && self.is_open[2]) || (self.is_open[1] && self.is_open[3])
    }

    /// Whether the two differ by less than the thickness of a wall.
    pub fn is_like(&self, other: &Self) -> bool {
        (self.area.0 - other.area.0).abs().max((self.area.1 - other.area.1).abs()).max_element() < PARTITION
    }
}

/// What an outline leaves, with its sides cut in the best order.
#[derive(Clone, Copy, Debug, Default)]
pub struct Remainder {
    order: usize,
    /// How the prospects of the whole floor change.
    pub change: Prospect,
    /// The largest free piece that would touch the outline, and the largest with a window.
    pub beside: [f64; 2],
}

#[derive(Clone, Copy, Debug)]
pub struct Sketch {
    pub piece: usize,
    rectangle: Rectangle,
    is_open: [bool; 4],
    order: usize,
    pub score: Score,
}

impl Draft {
    /// The doors that could lead into a cell of a flat, or of none.
    pub fn approaches(
        &self,
        doorways: &[(usize, super::contact::Contact)],
        flat: Option<usize>,
        survey: &Survey,
    ) -> Vec<Approach> {
        let own = doorways.iter().filter(|(space, _)| self.spaces[*space].flat == flat);
        own.map(|&(space, contact)| Approach {
            face: contact.face.map(|end| survey.local(end)),
            access: self.spaces[space].access,
            space: Some(space),
        })
        .collect()
    }

    pub fn prospect_of(&self, piece: &Piece, needs: &Needs) -> Prospect {
        let survey = Survey::new(&piece.cell, piece.axes[0]);
        whole_prospect(&survey, &self.approaches(&piece.doorways, piece.flat, &survey), needs)
    }

    /// Those of all the pieces, of which only a flat's own are judged, or those in none.
    pub fn prospects(&self, flat: Option<usize>, needs: &Needs) -> Vec<Prospect> {
        let judge = |piece: &Piece| match self.prospect_of(piece, needs) {
            // A tower or a terrace holds none of the listed rooms, but it does need a door.
            found if piece.fixed.is_some() => Prospect { lit_rooms: 0.0, fewest_rooms: 0.0, ..found },
            found => found,
        };
        self.pieces.iter().map(|piece| if piece.flat == flat { judge(piece) } else { Prospect::default() }).collect()
    }

    /// Neighbours that are served already matter only to a room that needs free floor beside it.
    pub fn setting(
        &self,
        index: usize,
        axis: Point,
        prospects: &[Prospect],
        needs: &Needs,
        all_neighbours: bool,
    ) -> Setting {
        let piece = &self.pieces[index];
        let survey = Survey::new(&piece.cell, axis);
        let approaches = self.approaches(&piece.doorways, piece.flat, &survey);
        let mut neighbours = Vec::new();
        for (other, (free, &prospect)) in self.pieces.iter().zip(prospects).enumerate() {
            let matters = all_neighbours || prospect.unserved > floor::UNNOTICED;
            if other != index && free.flat == piece.flat && matters && are_near(free.bounds, piece.bounds) {
                self.passing.contacts(&piece.cell, &free.cell, |contact| {
                    neighbours.push(Neighbour {
                        face: contact.face.map(|end| survey.local(end)),
                        prospect,
                        index: other,
                    });
                });
            }
        }
        let is_inside = |well: &&[Point; 4]| piece.cell.contains(well[0].midpoint(well[2]));
        let wells =
            self.well_outlines.iter().filter(is_inside).map(|well| bounds(well.map(|it| survey.local(it)))).collect();
        let before = if axis == piece.axes[0] { prospects[index] } else { whole_prospect(&survey, &approaches, needs) };
        let ways = piece.doorways.iter().filter(|(space, _)| self.spaces[*space].access == Access::Way);
        let along_ways = ways.map(|(_, contact)| contact.face.map(|end| survey.local(end))).collect();
        let piers = Piers::new(&survey, &piece.openings);
        Setting { piece: index, survey, approaches, neighbours, along_ways, wells, piers, before }
    }

    /// Cuts a sketch out for real. The draft does not change until it is given [`Self::take`].
    pub fn carved(&self, sketch: &Sketch) -> Carving {
        let order: Vec<usize> = ORDERS[sketch.order].into_iter().filter(|&side| sketch.is_open[side]).collect();
        let Piece { cell, openings, .. } = &self.pieces[sketch.piece];
        let mut carving = carve(cell, sketch.rectangle, &order, &self.well_outlines, openings);
        carving.inner = carving.inner.blunted();
        carving
    }

    /// Replaces a piece by what a carving left of it.
    pub fn take(&mut self, piece: usize, rest: Vec<Cell>) {
        let flat = self.pieces.remove(piece).flat;
        rest.into_iter().for_each(|cell| self.add_piece(cell, flat));
    }
}

impl Sketch {
    /// The same rectangle, on another floor.
    pub fn in_piece(self, piece: usize) -> Self {
        Self { piece, ..self }
    }

    /// A point inside it, in the shell's coordinates.
    pub fn middle(&self) -> Point {
        self.rectangle.base.middle() + self.rectangle.base.inward() * self.rectangle.depth / 2.0
    }
}

fn whole_prospect(survey: &Survey, approaches: &[Approach], needs: &Needs) -> Prospect {
    prospect(&survey.measure(survey.all()), [survey.all(), survey.bounds], approaches.iter(), needs)
}

impl Setting {
    /// A side that would leave only a sliver is moved out past the wall, so that the rectangle takes that in.
    pub fn outline(&self, (mut low, mut high): Aabb) -> Outline {
        let ((first, last), (before, beyond)) = (self.survey.bounds, self.survey.all());
        let gaps = [low.y - first.y, last.x - high.x, last.y - high.y, low.x - first.x];
        let is_open = gaps.map(|gap| gap > THINNEST + PARTITION);
        for (side, value, outside) in [
            (0, &mut low.y, before.y),
            (1, &mut high.x, beyond.x),
            (2, &mut high.y, beyond.y),
            (3, &mut low.x, before.x),
        ] {
            if !is_open[side] {
                *value = outside;
            }
        }
        Outline { area: (low, high), is_open }
    }

    /// Whether an outline would cut a stairwell in two, and whether it holds one.
    pub fn meets_wells(&self, outline: &Outline) -> (bool, bool) {
        let is_met = |well: &&Aabb| boxes::meet(boxes::grown(**well, PARTITION - 2.0 * TOUCH), outline.area);
        let (low, high) = boxes::grown(outline.area, 2.0 * TOUCH);
        let is_held = |well: &Aabb| (well.0.cmpge(low) & well.1.cmple(high)).all();
        let mut met = self.wells.iter().filter(is_met);
        (met.clone().any(|well| !is_held(well)), met.any(is_held))
    }

    fn tight(&self, (low, high): Aabb) -> Aabb {
        (low.max(self.survey.bounds.0), high.min(self.survey.bounds.1))
    }

    /// The square metres between an outline and the walls that stand too close to it for a room. The prospects of a
    /// remainder cannot tell, if such a strip joins larger parts.
    pub fn strips_beside(&self, outline: &Outline) -> f64 {
        if self.survey.is_square() {
            return 0.0;
        }
        let faces = self.faces(outline, Access::Way).into_iter().filter(|side| side.access == Access::Way);
        let strip = |face: Segment| {
            let width = self.survey.reach(face.middle(), -face.inward());
            if width < ROOM_WIDTH { ROOM_WIDTH * face.length() } else { 0.0 }
        };
        faces.map(|side| strip(side.face)).sum()
    }

    /// How many towers would be entered through an outline.
    pub fn towers_behind(&self, outline: &Outline) -> usize {
        let joints = self.survey.edges.iter().filter(|edge| edge.1 == Side::Joint);
        joints.filter(|edge| stretch_in(edge.0, outline.area, THINNEST).is_some()).count()
    }

    /// The far faces of an outline's partitions, through which the rest could be entered.
    pub fn faces(&self, outline: &Outline, access: Access) -> [Approach; 4] {
        let (low, high) = self.tight(outline.area);
        let corners = [low, low.with_x(high.x), high, high.with_x(low.x)];
        let outward = [Point::NEG_Y, Point::X, Point::Y, Point::NEG_X];
        [0, 1, 2, 3].map(|side| {
            let face = Segment::new(corners[side], corners[(side + 1) % 4]);
            let face = face.map(|end| end + outward[side] * (PARTITION + TOUCH));
            Approach { face, access: if outline.is_open[side] { access } else { Access::Shut }, space: None }
        })
    }

    /// `faces` are where doors could lead from the new space, whose `access` they have.
    pub fn remainder(&self, outline: &Outline, faces: &[Approach], access: Access, needs: &Needs) -> Remainder {
        let open = outline.is_open;
        let orders = match (open[0] || open[2], open[1] || open[3]) {
            (true, true) if access == Access::Way && open.iter().filter(|&&is_open| is_open).count() > 2 => {
                ORDERS.len()
            }
            (true, true) => 2,
            _ => 1,
        };
        let mut best: Option<Remainder> = None;
        for (order, sides) in ORDERS.iter().enumerate().take(orders) {
            let mut remainder =
                Remainder { order, change: Prospect::default().plus(self.before, -1.0), beside: [0.0; 2] };
            let mut left = self.survey.all();
            for side in sides.iter().copied().filter(|&side| open[side]) {
                let (axis, mut beyond) = (1 - side % 2, left);
                let middle = if side == 0 || side == 3 {
                    (beyond.1[axis], left.0[axis]) = (outline.area.0[axis] - PARTITION, outline.area.0[axis]);
                    outline.area.0[axis] - PARTITION / 2.0
                } else {
                    (beyond.0[axis], left.1[axis]) = (outline.area.1[axis] + PARTITION, outline.area.1[axis]);
                    outline.area.1[axis] + PARTITION / 2.0
                };
                remainder.change.waste += self.piers.cost_in(axis, middle, &left);
                let measure = self.survey.measure(beyond);
                let found = prospect(
                    &measure,
                    [beyond, self.round(beyond, &measure)],
                    self.approaches.iter().chain(faces),
                    needs,
                );
                remainder.change = remainder.change.plus(found, 1.0);
                remainder.note_beside(&found, measure.light > 0.0);
            }
            if best.is_none_or(|best| remainder.change.waste < best.change.waste) {
                best = Some(remainder);
            }
        }
        let mut best = best.expect("there is an order");
        self.add_neighbours(&mut best, outline, access, needs);
        best
    }

    /// The box round the floor in a box. It is smaller than that where the piece is not square.
    fn round(&self, area: Aabb, measure: &Measure) -> Aabb {
        let tight = self.tight(area);
        if boxes::area(tight) < FULL_BOX * measure.area {
            return tight;
        }
        let parts = self.survey.edges.iter().filter_map(|&(edge, _)| super::survey::clipped(edge, area));
        bounds(parts.flat_map(|part| [part.a, part.b]))
    }

    fn add_neighbours(&self, remainder: &mut Remainder, outline: &Outline, access: Access, needs: &Needs) {
        let mut counted = usize::MAX;
        for Neighbour { face, prospect, index } in &self.neighbours {
            let Some(touched) = stretch_in(*face, outline.area, needs.door_span).filter(|_| *index != counted) else {
                continue;
            };
            counted = *index;
            remainder.note_beside(prospect, prospect.lit_rooms > 0.0);
            let is_last_way_in = !prospect.is_reached && face.length() - touched.length() < needs.door_span;
            remainder.change.waste += match access {
                Access::Way => {
                    -RELIEF[0]
                        * prospect.unserved
                        * (needs.reach() * needs.reach() / prospect.area)
                            .min(1.0)
                            .max(f64::from(!prospect.is_reached) * FIRST_WAY_IN)
                }
                Access::Shared if !prospect.is_reached => -RELIEF[1] * prospect.unserved,
                Access::Service | Access::Private | Access::Shut if is_last_way_in => floor::STRANDED * prospect.area,
                _ => 0.0,
            };
        }
    }

    pub fn sketch(&self, outline: &Outline, remainder: &Remainder, score: Score) -> Sketch {
        let (low, high) = self.tight(outline.area);
        let base = Segment::new(low, low.with_x(high.x)).map(|end| self.survey.axis.rotate(end));
        let rectangle = Rectangle { base, depth: high.y - low.y };
        Sketch { piece: self.piece, rectangle, is_open: outline.is_open, order: remainder.order, score }
    }
}

impl Remainder {
    fn note_beside(&mut self, piece: &Prospect, is_lit: bool) {
        self.beside[0] = self.beside[0].at_least(piece.area);
        if is_lit && piece.lit_rooms > 0.0 {
            self.beside[1] = self.beside[1].at_least(piece.area);
        }
    }
}
