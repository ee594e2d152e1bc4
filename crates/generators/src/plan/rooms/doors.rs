//! Puts a door in each wall that a floor is walked through, and the doors to the street and the yard.

use super::{
    cell::Side,
    contact::{Contact, JAMB, clear_of, doorway},
    draft::{Access, Breach, Draft},
    exterior::{Exterior, Leads, fixed_door},
    programme::{CORRIDOR, FLAT_HALL, GATEWAY, Programme},
    weights::{cheapest, door},
};
use crate::{
    geometry::{Point, Ring, Segment, ring},
    order::SortByNumber,
    plan::{
        DoorKind, DoorMaterial, LayoutDoor, Quad,
        kinds::Place,
        layout::{stored, to_millimetre},
        openings::{narrowest_door, usual_door},
        shell::Shell,
        walk::{self, Entry},
    },
};

/// Metres by which these are wider than the usual door.
pub const MAIN_DOOR_EXTRA: f64 = 0.25;
const ARCH_EXTRA: f64 = 0.35;
/// Metres across a carriage arch, and across the narrowest pair of leaves.
pub const GATE_WIDTH: f64 = 2.1;
pub const NARROWEST_DOUBLE: f64 = 1.3;
/// Metres across the narrowest door that a car passes, up to its head, and of wall over that at least.
pub const NARROWEST_OVERHEAD: f64 = 2.1;
const OVERHEAD_HEIGHT: f64 = 2.2;
const OVERHEAD_LINTEL: f64 = 0.25;
/// Metres from the corner of a room to a door, so that the leaf opens flat against the wall.
pub const NIB: f64 = 0.2;
/// Metres of window wall from which a room can spare some for a back door.
const WALL_FOR_BACK_DOOR: f64 = 2.6;
/// Metres of spare wall between which a main door keeps to one side, to leave room for a window.
const ONE_SIDED: (f64, f64) = (1.0, 3.2);
/// Metres of wall beside a door that hold a window, and along the longest corner that was cut for a door.
const WINDOW_BESIDE: f64 = 0.8;
pub const LONGEST_CUT_CORNER: f64 = 2.4;

/// A door between two spaces of a draft.
#[derive(Clone, Copy, Debug)]
pub struct Opening {
    /// None is outside.
    pub from: Option<usize>,
    pub to: usize,
    /// On the wall of `to`, and running with it.
    pub face: Segment,
    pub thickness: f64,
    kind: DoorKind,
    material: DoorMaterial,
    is_main: bool,
    is_secret: bool,
    /// That of a fixed part, whose width it has too.
    height: Option<f64>,
}

impl Opening {
    fn new(from: Option<usize>, to: usize, face: Segment, thickness: f64, kind: DoorKind) -> Self {
        let kind = if kind == DoorKind::Double && face.length() < NARROWEST_DOUBLE { DoorKind::Single } else { kind };
        Self {
            from,
            to,
            face,
            thickness,
            kind,
            material: DoorMaterial::Wood,
            is_main: false,
            is_secret: false,
            height: None,
        }
    }

    /// Its face towards a space, with that on the left; none if it is not a door of that space.
    pub fn mouth_in(&self, space: usize) -> Option<Segment> {
        let far = || Contact { face: self.face, thickness: self.thickness }.far_side().face;
        if self.to == space { Some(self.face) } else { (self.from == Some(space)).then(far) }
    }

    pub fn polygon(&self) -> Quad {
        self.face.reversed().strip(self.thickness)
    }

    pub fn stored(&self) -> LayoutDoor {
        LayoutDoor {
            id: None,
            at: stored(self.face.middle()),
            width: Some(if self.height.is_some() {
                to_millimetre(self.face.length())
            } else {
                (self.face.length() * 100.0 + 1e-6).floor() / 100.0
            }),
            height: self.height.map(to_millimetre),
            kind: self.kind,
            material: self.material,
            main: self.is_main,
            secret: self.is_secret,
        }
    }
}

/// None if a door that the floor relies on does not fit. A room gains the tie that a neighbour can give it.
pub fn inner(programme: &Programme, draft: &mut Draft) -> Option<Vec<Opening>> {
    let mut doors: Vec<Opening> = Vec::with_capacity(draft.spaces.len() + 4);
    let is_joined = |doors: &[Opening], a: usize, b: usize| {
        doors.iter().any(|door| (door.from == Some(a) && door.to == b) || (door.from == Some(b) && door.to == a))
    };
    for to in 0..draft.spaces.len() {
        let space = &draft.spaces[to];
        for from in [space.entry, space.tie].into_iter().flatten() {
            if !is_joined(&doors, from, to) {
                doors.push(between(programme, draft, from, to)?);
            }
        }
    }
    for to in 0..draft.spaces.len() {
        let (space, rule) = (&draft.spaces[to], &programme.rules[draft.spaces[to].rule]);
        let wants_tie = space.tie.is_none() && !rule.ties.is_empty();
        if space.is_void || !(space.access == Access::Way || wants_tie || !rule.friends.is_empty()) {
            continue;
        }
        let (mut tie, mut has_partner) = (space.tie, false);
        for (from, other) in draft
            .spaces
            .iter()
            .enumerate()
            .filter(|(from, other)| *from != to && other.flat == space.flat && !other.is_void)
        {
            let are_ways = space.access == Access::Way && other.access == Access::Way;
            let may_join = space.access < Access::Private && other.access < Access::Private;
            let is_tie = tie.is_none() && rule.ties.contains(&other.rule);
            has_partner |= is_tie;
            let is_friend = rule.friends.contains(&other.rule)
                && space.entry.is_none_or(|entry| !rule.friends.contains(&draft.spaces[entry].rule));
            let is_wanted = are_ways || (may_join && (is_tie || is_friend));
            if !is_joined(&doors, from, to) && is_wanted {
                // A door swings into the later of two ways, which is the one that was led to.
                doors.extend(between(programme, draft, from.min(to), from.max(to)));
            }
            tie = tie.or((is_tie && is_joined(&doors, from, to)).then_some(from));
        }
        let space = &mut draft.spaces[to];
        space.tie = tie;
        if has_partner && tie.is_none() {
            space.breach = Some(Breach::Apart);
        }
    }
    Some(doors)
}

fn between(programme: &Programme, draft: &Draft, from: usize, to: usize) -> Option<Opening> {
    let (near, far, clearance) = (&draft.spaces[from], &draft.spaces[to], programme.clearance);
    if !super::contact::are_near(near.bounds, far.bounds) {
        return None;
    }
    let (rule, usual) = (&programme.rules[far.rule], usual_door(clearance));
    let is_inner_rule = rule.place != Place::Entrance;
    let (kind, width) = match () {
        () if matches!(far.rule, CORRIDOR | FLAT_HALL) && near.rule == far.rule => (DoorKind::Arch, usual + ARCH_EXTRA),
        () if is_inner_rule => (rule.door, rule.door_width.max(usual)),
        () => (DoorKind::Single, usual),
    };
    let mut contacts = Vec::new();
    draft.passing.contacts(&far.cell, &near.cell, |contact| contacts.push(contact));
    contacts.sort_by_number(|contact| -(contact.face.length() * 100.0).round());
    let are_square = near.cell.is_square() && far.cell.is_square();
    let floors = (!are_square).then(|| [&far.cell, &near.cell].map(|cell| cell.polygon()));
    // Towards the corner that is nearer the way in, which leaves the longest wall for furniture. A door for the staff
    // of a public room keeps to the back of that instead.
    let hub = near.bounds.0.midpoint(near.bounds.1);
    let hub =
        if near.has_main_door && near.rule != CORRIDOR && rule.recipe.is_work { hub + Point::Y * 100.0 } else { hub };

    let (face, thickness) = contacts.into_iter().find_map(|contact| {
        let length = contact.face.length();
        let fitted = |width: f64| {
            let spare = (length - width - 2.0 * JAMB).max(0.01);
            let nib = ((NIB - JAMB) / spare).min(0.5);
            let on_axis = draft.axis.filter(|_| rule.place == Place::Axis).and_then(|axis| contact.face.meets(axis));
            let place = match on_axis {
                Some((share, _)) => ((share * length - width / 2.0 - JAMB) / spare).clamp(0.0, 1.0),
                None if kind != DoorKind::Single => 0.5,
                None if contact.face.a.distance_squared(hub) < contact.face.b.distance_squared(hub) + 0.01 => nib,
                None => 1.0 - nib,
            };
            match &floors {
                Some([own, other]) => doorway(contact, own, Some(other), &draft.passing, Some(width), &[place, 0.5]),
                None => Some(contact.face.part(JAMB + place * spare, JAMB + place * spare + width)),
            }
        };
        let narrowest = narrowest_door(clearance);
        let face = fitted(width.min(length - 2.0 * NIB + 0.1).max(narrowest)).or_else(|| fitted(narrowest))?;
        Some((face, contact.thickness))
    })?;
    let is_metal = |rule: &super::programme::Rule| rule.material == DoorMaterial::Metal;
    let behind = &programme.rules[near.rule];
    let is_metal = (is_metal(rule) && is_inner_rule) || (is_metal(behind) && behind.is_private());
    Some(Opening {
        material: if is_metal { DoorMaterial::Metal } else { DoorMaterial::Wood },
        is_secret: rule.secret && far.entry == Some(from),
        ..Opening::new(Some(from), to, face, thickness, kind)
    })
}

pub fn overhead_height(shell: &Shell) -> f64 {
    OVERHEAD_HEIGHT.min(shell.levels[1] - shell.levels[0] - OVERHEAD_LINTEL)
}

/// What an outer door is for, which decides where in its wall it stands.
#[derive(Clone, Copy, PartialEq)]
enum Role {
    Main,
    OnAxis,
    Back,
}

/// What the doors of a ground floor lead out to.
pub struct Outside<'a> {
    pub programme: &'a Programme<'a>,
    pub draft: &'a Draft,
    pub shell: &'a Shell,
    pub exterior: &'a Exterior,
    pub courts: &'a [Ring],
}

impl Outside<'_> {
    /// None if a main door does not fit.
    pub fn doors(&self) -> Option<Vec<Opening>> {
        let (mut doors, usual) = (Vec::new(), usual_door(self.programme.clearance));
        for (index, space) in self.draft.spaces.iter().enumerate() {
            let rule = &self.programme.rules[space.rule];
            if space.rule == GATEWAY {
                let arch = |side| self.outward(index, side, GATE_WIDTH, DoorKind::Arch, Role::Main);
                doors.push(Opening {
                    is_main: true,
                    ..self.given(index, Leads::IntoGate).or_else(|| arch(Side::Street))?
                });
                doors.extend(
                    self.given(index, Leads::OutOfGate).or_else(|| arch(Side::Court)).or_else(|| arch(Side::Open)),
                );
                continue;
            }
            let (kind, width) =
                if rule.place == Place::Entrance { (rule.door, rule.door_width) } else { (DoorKind::Single, 0.0) };
            if space.has_main_door {
                // A door keeps to the axis of its building, unless the wall is laid out in bays.
                let is_on_axis =
                    self.draft.axis.is_some() && rule.place == Place::Entrance && self.shell.modules.bay.is_none();
                let leads = if rule.place == Place::Entrance { Leads::ToRoom } else { Leads::ToStair };
                let given = self.given(index, leads).filter(|door| {
                    self.draft.axis.filter(|_| is_on_axis).is_none_or(|axis| axis.a.distance(door.face.middle()) < JAMB)
                });
                let role = if is_on_axis { Role::OnAxis } else { Role::Main };
                let on = |side| self.outward(index, side, width.max(usual + MAIN_DOOR_EXTRA), kind, role);
                let door = given.or_else(|| on(Side::Street)).or_else(|| on(Side::Open))?;
                doors.push(Opening { is_main: true, material: rule.material, ..door });
            }
            if rule.vehicle_door > 0.0 {
                doors.extend(self.given(index, Leads::ForVehicles).or_else(|| self.for_vehicles(index, &doors)));
            }
            // A room that is entered from the back already has its back door, and a small one needs the wall for light.
            let is_at_back = |door: &Opening| {
                let mut backs = space.cell.edges_where(|corner| corner.side == Side::Open);
                door.to == index && backs.any(|wall| wall.distance(door.face.middle()) < JAMB)
            };
            let is_entered_from_back = doors.iter().any(is_at_back);
            if rule.yard_door
                && space.flat.is_none()
                && space.cell.light() > WALL_FOR_BACK_DOOR + width
                && !is_entered_from_back
            {
                doors.extend(
                    [Side::Court, Side::Open]
                        .into_iter()
                        .find_map(|side| self.outward(index, side, width.max(usual), kind, Role::Back)),
                );
            }
        }
        let opens_on_court = |door: &Opening| self.court_before(door).is_some();
        if !self.courts.is_empty() && !doors.iter().any(opens_on_court) {
            let shared = self.draft.spaces.iter().enumerate().filter(|(_, space)| {
                space.access == Access::Way && space.flat.is_none()
                    || space.access < Access::Private && space.cell.light() > WALL_FOR_BACK_DOOR
            });
            let options = shared.filter_map(|(index, space)| {
                Some((
                    space.access as usize as f64 + space.depth as f64,
                    self.outward(index, Side::Court, usual, DoorKind::Single, Role::Back)?,
                ))
            });
            doors.extend(cheapest(options).map(|(_, door)| door));
        }
        // A shaft that a body cannot get all over is for light alone.
        doors.retain(|door| {
            let mouth = Entry::Door(Contact { face: door.face, thickness: door.thickness }.far_side().face);
            self.court_before(door)
                .is_none_or(|court| walk::is_walkable(court, Vec::new(), [mouth], self.programme.clearance))
        });
        Some(doors)
    }

    /// In a street wall if it can be, and clear of the `others`.
    fn for_vehicles(&self, space: usize, others: &[Opening]) -> Option<Opening> {
        let own = &self.draft.spaces[space];
        let taken: Vec<Quad> = others.iter().map(|door| door.face.strip(0.0)).collect();
        let longest = |side: Side| {
            let walls = own.cell.edges_where(move |corner| corner.side == side);
            let walls = walls.flat_map(|wall| clear_of(wall, &taken, NIB, NIB));
            let walls = walls.flat_map(|wall| clear_of(wall, &self.draft.passing.obstacles, 0.0, NARROWEST_OVERHEAD));
            cheapest(
                walls.filter(|wall| wall.length() > NARROWEST_OVERHEAD + 2.0 * NIB).map(|wall| (-wall.length(), wall)),
            )
        };
        let (_, wall) = longest(Side::Street).or_else(|| longest(Side::Open))?;
        let width = self.programme.rules[own.rule].vehicle_door.min(wall.length() - 2.0 * NIB).max(NARROWEST_OVERHEAD);
        let face = wall.part((wall.length() - width) / 2.0, (wall.length() + width) / 2.0);
        let door = Opening::new(None, space, face, self.shell.wall, DoorKind::Overhead);
        Some(Opening { height: Some(overhead_height(self.shell)), ..door })
    }

    fn court_before(&self, door: &Opening) -> Option<&Ring> {
        let before = door.face.middle() - door.face.inward() * (door.thickness + 0.1);
        self.courts.iter().find(|court| ring::contains(court, before))
    }

    /// The door of this sort that the shell has given a space.
    fn given(&self, space: usize, leads: Leads) -> Option<Opening> {
        let mut all = self.exterior.entrances.iter().filter(|entrance| entrance.leads == leads);
        let door = all.find(|entrance| self.draft.holds_door(&self.draft.spaces[space].cell, entrance.face))?;
        Some(Opening {
            kind: door.kind,
            height: door.height,
            ..Opening::new(None, space, door.face, self.shell.wall, door.kind)
        })
    }

    /// At the size of its fixed part, if it has one and some wall holds that.
    fn outward(&self, space: usize, side: Side, width: f64, kind: DoorKind, role: Role) -> Option<Opening> {
        let door = |face| Opening::new(None, space, face, self.shell.wall, kind);
        let fixed = fixed_door(self.shell, role != Role::Back, kind).and_then(|size| {
            Some(Opening { kind, height: Some(size.y), ..door(self.outer_face(space, side, [size.x; 2], kind, role)?) })
        });
        let narrowest = narrowest_door(self.programme.clearance);
        fixed.or_else(|| self.outer_face(space, side, [narrowest, width], kind, role).map(door))
    }

    /// The middles of the doors this wide that would leave every window of a wall in its place, in metres along it.
    fn on_piers(&self, face: Segment, width: f64) -> impl Iterator<Item = f64> {
        let windows = self.exterior.windows[0].iter().filter(|it| face.distance(it.face.middle()) < WINDOW_BESIDE);
        let taken: Vec<Quad> =
            windows.map(|it| it.face.part(-it.pier(), it.face.length() + it.pier()).strip(0.0)).collect();
        let piers = clear_of(face.part(JAMB, face.length() - JAMB), &taken, 0.1, 0.1).into_iter();
        piers.filter(move |pier| pier.length() > width).map(move |pier| face.a.distance(pier.middle()))
    }

    /// The best place for a door whose width lies between two.
    fn outer_face(
        &self,
        space: usize,
        side: Side,
        [narrowest, width]: [f64; 2],
        kind: DoorKind,
        role: Role,
    ) -> Option<Segment> {
        let (passing, cell) = (&self.draft.passing, &self.draft.spaces[space].cell);
        let (floor, has_bays) = (cell.polygon(), self.shell.modules.bay.is_some());
        let on_axis = self.draft.axis.map(|axis| [axis.a]).filter(|_| role == Role::OnAxis);
        let columns = on_axis.as_ref().map_or(&self.exterior.columns[0][..], |point| &point[..]);
        let walls = cell.edges_where(move |corner| corner.side == side);
        let options =
            walls.flat_map(|wall| clear_of(wall, &passing.obstacles, 0.0, passing.approach)).filter_map(|face| {
                let fitted = width.min(face.length() - NIB).max(narrowest);
                let spare = face.length() - fitted - 2.0 * JAMB;
                let place_of = |at: f64| (at - JAMB - fitted / 2.0) / spare;
                let under = columns.iter().filter(|&&column| face.distance(column) < 0.01);
                let places = under.map(|&column| place_of(face.a.distance(column)));
                let is_short = kind == DoorKind::Single && !has_bays && (ONE_SIDED.0..ONE_SIDED.1).contains(&spare);
                let off_best =
                    |place: f64| if is_short { -(place - 0.5).abs() } else { (place - 0.5).abs() } + 1e-3 * place;
                let lined_up =
                    cheapest(places.filter(|place| (0.0..=1.0).contains(place)).map(|place| (off_best(place), place)));
                let lined_up = lined_up
                    .map(|found| found.1)
                    .filter(|place| !is_short || spare * place.max(1.0 - place) > WINDOW_BESIDE);
                let on_pier = self.on_piers(face, fitted).map(place_of).find(|_| role == Role::Back && !has_bays);
                if has_bays && lined_up.is_none() && role == Role::Back {
                    return None;
                }
                let place = on_pier.or(lined_up).unwrap_or(if is_short { (NIB - JAMB) / spare } else { 0.5 });
                let contact = Contact { face, thickness: self.shell.wall };
                let opening = doorway(contact, &floor, None, passing, Some(fitted), &[place])?;
                // A wide door on the front is best, and better still in a corner that was cut for it.
                let is_cut_corner = side == Side::Street
                    && face.length() < LONGEST_CUT_CORNER
                    && (face.inward().x * face.inward().y).abs() > 0.45;
                let is_on_axis = (on_axis.is_some() || has_bays) && lined_up.is_some();
                Some((
                    -(door::WIDE * fitted
                        + face.inward().y
                        + door::LONG_WALL * face.length()
                        + door::CUT_CORNER * f64::from(is_cut_corner)
                        + door::ON_PIER * f64::from(on_pier.is_some())
                        + door::ON_AXIS * f64::from(is_on_axis)),
                    opening,
                ))
            });
        cheapest(options).map(|(_, face)| face)
    }
}
