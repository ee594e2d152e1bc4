//! One room while it is being furnished: what stands in it, what must stay clear, and the check on each new group.

use super::{
    claim::{Claim, OVER_SILL},
    lanes::Lane,
    pose::{Measured, Pose},
    recipe_of,
    rect::Rect,
};
use crate::{
    furniture::{Piece, Reach, catalogue::CHIMNEY_BREAST},
    geometry::{Point, Polygon, Segment, TOUCH, ring},
    plan::{
        Door, DoorKind, DoorMaterial, Floor, Furniture, Quad, RoomId, StairKind,
        ramps::TURNING,
        stack::{Address, Stack, USUAL_CLEARANCE},
        walk::{self, Patch, Space},
    },
};

/// Metres kept free on the side from which a piece is used.
const APRON: f64 = 0.6;
/// Metres from a piece to the middle of a body that can touch it.
const ARM: f64 = 0.5;
/// Metres kept free before any door, and beside its jambs.
const DOORWAY: (f64, f64) = (0.8, 0.05);
/// Metres kept free beyond the point where one stands at the end of a flight.
const LANDING: f64 = 0.45;
/// Metres before a window in which nothing tall stands.
const DAYLIGHT: f64 = 0.6;
/// Metres kept free before a fire, and beside it.
const FIRESIDE: (f64, f64) = (0.9, 0.2);
/// Metres across the narrowest door that a car passes.
const CAR_DOOR: f64 = 2.0;
/// Metres high that a piece may be under the eaves.
pub const UNDER_EAVES: f64 = 1.0;

#[derive(Clone)]
pub struct Arrangement {
    room: RoomId,
    pub polygon: Polygon,
    pub walls: Vec<Lane>,
    pub area: f64,
    pub claims: Vec<(Rect, Claim)>,
    /// The middle of each, on the face of its wall.
    pub windows: Vec<Point>,
    /// The face of the door by which one most likely comes in.
    pub entrance: Option<Segment>,
    /// Whether that is an arch.
    pub is_open: bool,
    /// The face of the widest door, if a car can pass it.
    pub drive: Option<Segment>,
    /// What the step in hand stands opposite or beside.
    pub subject: Option<Rect>,
    /// What rows of seats face, with them on its left.
    pub focus: Option<Segment>,
    /// The doors to places of work, and whether each leads on to a metal door.
    pub staff_doors: Vec<(Segment, bool)>,
    /// How many people its table should seat.
    pub diners: usize,
    pub fire: Option<Rect>,
    /// What the room held before, and then what was placed.
    pub pieces: Vec<Furniture>,
    /// The floor under solid pieces.
    pub covered: f64,
    pub space: Space,
    /// Metres by which the body's radius exceeds the usual, for which the sizes here are given.
    girth: f64,
    /// A body must still reach some node of each.
    wanted: Vec<Patch>,
}

impl Arrangement {
    /// `space` is that of the room as it stands.
    pub fn new(stack: &Stack, address: Address, space: Space) -> Self {
        let (level, floor, room) = (address.0, &stack.floors[address.0], stack.room(address));
        let mut arrangement = Self {
            room: room.id,
            polygon: room.polygon.clone().into(),
            walls: ring::edges(&room.polygon).map(Lane::along).collect(),
            area: ring::signed_area(&room.polygon),
            claims: Vec::with_capacity(48),
            windows: Vec::new(),
            entrance: None,
            is_open: false,
            drive: None,
            subject: None,
            focus: None,
            staff_doors: Vec::new(),
            diners: 0,
            fire: None,
            pieces: Vec::with_capacity(24),
            covered: 0.0,
            space,
            girth: (stack.clearance - USUAL_CLEARANCE) / 2.0,
            wanted: Vec::with_capacity(24),
        };
        arrangement.claim_openings(floor, recipe_of(room).map_or(0.0, |recipe| recipe.before_windows));
        for stair in stack.stairs_of(level, room.id) {
            let stand = if stair.from == room.id { stair.foot } else { stair.head };
            let end = ring::edge(&stair.polygon, if stair.from == room.id || stair.kind.turns() { 0 } else { 2 });
            let landing = Rect::before(end.reversed(), end.distance(stand) + LANDING + arrangement.girth);
            arrangement
                .claims
                .extend([(Rect::of(&stair.polygon), Claim::Solid(f64::INFINITY)), (landing, Claim::Doorway)]);
            if stair.kind == StairKind::Ramp {
                arrangement.claims.push((Rect::of(&stair.polygon).grown(TURNING, TURNING), Claim::Doorway));
            }
        }
        if level == stack.attic() {
            arrangement.claims.extend(stack.eaves.iter().map(|strip| (Rect::of(strip), Claim::Low(UNDER_EAVES))));
        }
        for piece in floor.furniture.iter().filter(|piece| piece.room == room.id) {
            arrangement.adopt(piece);
        }
        arrangement
    }

    fn claim_openings(&mut self, floor: &Floor, before_windows: f64) {
        let mut best = None;
        for (door, mouth) in walk::doors(floor, self.room) {
            let opens_in = door.to == self.room;
            let swing = match door.kind {
                DoorKind::Single if opens_in => mouth.length(),
                DoorKind::Double if opens_in => mouth.length() / 2.0,
                _ => 0.0,
            };
            self.claims.push((
                Rect::before(mouth, swing.max(DOORWAY.0 + 2.0 * self.girth)).grown(DOORWAY.1, 0.0),
                Claim::Doorway,
            ));
            let rank = Some((door.main, door.kind == DoorKind::Arch, opens_in));
            if rank > best {
                (best, self.entrance, self.is_open) = (rank, Some(mouth), door.kind == DoorKind::Arch);
            }
            if mouth.length() > self.drive.map_or(CAR_DOOR, Segment::length) {
                self.drive = Some(mouth);
            }
            let other = if opens_in { door.from } else { Some(door.to) };
            let beyond = floor.rooms.iter().find(|room| Some(room.id) == other).and_then(recipe_of);
            if beyond.is_some_and(|recipe| recipe.is_focus) {
                self.focus = Some(mouth);
            }
            let is_guarded = |it: &Door| it.material == DoorMaterial::Metal && other.is_some_and(|id| it.serves(id));
            if beyond.is_some_and(|recipe| recipe.is_work) {
                self.staff_doors.push((mouth, floor.doors.iter().any(is_guarded)));
            }
        }
        let gate = floor.outside_stair.map(|stair| ring::edge(&stair.gate, 2).reversed());
        self.claims.extend(gate.map(|mouth| (Rect::before(mouth, DOORWAY.0).grown(DOORWAY.1, 0.0), Claim::Doorway)));
        for window in floor.windows.iter().filter(|window| window.room == self.room) {
            let face = ring::edge(&window.polygon, 2).reversed();
            self.windows.push(face.middle());
            self.claims.push((Rect::before(face, DAYLIGHT), Claim::Low(before_windows.max(window.sill + OVER_SILL))));
        }
    }

    /// Takes note of a hearth or chimney breast, which the space holds already.
    fn adopt(&mut self, piece: &Furniture) {
        let rect = Rect::of(&piece.polygon);
        self.pieces.push(piece.clone());
        if piece.solid {
            self.covered += rect.area();
            self.claims.push((rect, Claim::Solid(f64::INFINITY)));
            self.keep_fireside();
        }
    }

    /// Keeps the floor free before the latest piece, if that is a hearth.
    pub fn keep_fireside(&mut self) {
        if let Some(piece) = self.pieces.last().filter(|piece| piece.kind != CHIMNEY_BREAST.kind) {
            let rect = Rect::of(&piece.polygon);
            self.fire = Some(rect);
            self.claims
                .extend([rect.apron(FIRESIDE.0), rect.grown(FIRESIDE.1, 0.0)].map(|ground| (ground, Claim::Apron)));
            self.wanted.push(self.patch(rect.apron(APRON)));
        }
    }

    fn patch(&self, rect: Rect) -> Patch {
        self.space.patch(rect.grown(self.girth, self.girth).bounds_in(self.space.frame))
    }

    pub fn holds(&self, rect: Rect) -> bool {
        let is_before = |wall: &Lane| rect.bounds_in(wall.frame).0.y > -TOUCH;
        self.walls.iter().all(is_before) || self.polygon.holds_convex(&rect.quad(), TOUCH)
    }

    pub fn keep_way_round(&mut self, ground: Rect) {
        self.claims.push((ground.grown(ARM, ARM), Claim::Apron));
    }

    /// Keeps other things from standing before a board or a screen.
    pub fn keep_in_sight(&mut self, ground: Rect) {
        self.claims.push((ground.apron(APRON), Claim::Apron));
    }

    /// Lays a rug under what stands on this ground, if it keeps off the walls and the stairs.
    pub fn lay_under(&mut self, rug: &Piece, ground: Rect) -> bool {
        let fits = self.holds(ground)
            && !self.claims.iter().any(|&(rect, claim)| {
                [Claim::Rug, Claim::Solid(f64::INFINITY)].contains(&claim) && rect.overlaps(ground)
            });
        if fits {
            self.claims.push((ground, Claim::Rug));
            self.add(rug, ground);
        }
        fits
    }

    fn add(&mut self, &Piece { kind, base, height, solid, .. }: &Piece, rect: Rect) {
        self.pieces.push(Furniture { kind, room: self.room, polygon: rect.quad(), base, height, solid });
    }

    /// The unit vector along the longest wall.
    pub fn axis(&self) -> Point {
        self.space.frame.x_axis
    }

    pub fn has(&self, kind: &str) -> bool {
        self.pieces.iter().any(|piece| piece.kind == kind)
    }

    /// Whether the group has its ground to itself, and free floor where it is used. It may yet be in the way.
    pub fn has_room(&self, group: &Measured, pose: Pose) -> bool {
        let whole = pose.ground(group);
        let is_free = |apron: Rect| {
            !self.claims.iter().any(|&(rect, claim)| matches!(claim, Claim::Solid(_)) && rect.overlaps(apron))
                && self.holds(apron)
        };
        !self.claims.iter().any(|&(rect, claim)| rect.overlaps(whole) && claim.bars(group))
            && group.pieces.iter().filter_map(apron).all(|apron| is_free(pose.place(group, apron)))
            && self.holds(whole)
    }

    /// Whether there is a bare wall behind this ground.
    fn can_hang(&self, ground: Rect) -> bool {
        let is_in_the_way = |claim: Claim| matches!(claim, Claim::Low(_) | Claim::Hanging);
        !self.holds(ground.grown(0.0, ARM / 4.0))
            && !self.claims.iter().any(|&(rect, claim)| is_in_the_way(claim) && rect.overlaps(ground))
    }

    /// Places the group if it has room, and a body still gets to every door, flight and piece, and all over the floor.
    pub fn try_place(&mut self, group: &Measured, pose: Pose) -> bool {
        if !self.has_room(group, pose) {
            return false;
        }
        if group.area > 0.0 {
            let (before, mut blocks) = (self.wanted.len(), Vec::<Quad>::with_capacity(group.pieces.len()));
            for piece in group.pieces {
                blocks.extend(piece.solid.then(|| pose.place(group, piece.rect()).quad()));
                let stand = match piece.reach {
                    Reach::Near if piece.solid => Some(piece.rect().grown(ARM, ARM)),
                    Reach::Near => Some(piece.rect()),
                    _ => apron(piece),
                };
                self.wanted.extend(stand.map(|stand| self.patch(pose.place(group, stand))));
            }
            if !self.space.try_blocks(&blocks, &self.wanted) {
                self.wanted.truncate(before);
                return false;
            }
        }
        for piece in group.pieces {
            let rect = pose.place(group, piece.rect());
            if piece.is_hung && group.area > 0.0 && !self.can_hang(rect) {
                continue;
            }
            self.add(piece, rect);
            self.claims.extend(apron(piece).map(|apron| (pose.place(group, apron), Claim::Apron)));
            if piece.solid {
                self.claims.push((rect, Claim::Solid(group.height)));
            } else if piece.base == 0.0 {
                self.claims.push((rect, Claim::Rug));
            } else if group.area == 0.0 || piece.is_hung {
                self.claims.push((rect, Claim::Hanging));
            }
        }
        self.covered += group.area;
        true
    }
}

fn apron(piece: &Piece) -> Option<Rect> {
    let rect = piece.rect();
    match piece.reach {
        Reach::Front => Some(rect.apron(APRON)),
        Reach::Passage => Some(rect.apron(2.0 * APRON)),
        Reach::Side(side) => {
            // Of a long side, such as a bed's, the middle is enough.
            let side = rect.turned(Point::new(rect.along.dot(side), rect.along.perp_dot(side)));
            Some(side.apron(APRON).grown(-side.half.x / 2.0, 0.0))
        }
        Reach::Near | Reach::Nowhere => None,
    }
}
