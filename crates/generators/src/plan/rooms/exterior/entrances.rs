//! The main doors of each house, its shop front, and the building's carriage arch.

use super::{Glazing, Light, columns};
use crate::{
    geometry::{Point, Segment},
    plan::{
        DoorKind, DoorMaterial, Quad,
        furniture::rect::Rect,
        kinds::Place,
        openings::{narrowest_door, usual_door},
        rooms::{
            cell::{Cell, PARTITION, Side},
            contact::{JAMB, clear_of},
            corridors::{GATEWAY_WIDTH, LONGEST_GATEWAY},
            doors::{GATE_WIDTH, LONGEST_CUT_CORNER, MAIN_DOOR_EXTRA, NARROWEST_DOUBLE, NIB},
            entrance::{COURT_WALLS, nave_in},
            envelope::Envelope,
            programme::{Programme, Rule},
            weights::{cheapest, door},
        },
        shell::Shell,
        stairwell::reach,
    },
    random::Random,
};

/// Metres of street front from which a building has room for a carriage arch beside its rooms.
const FRONT_FOR_ARCH: f64 = 8.5;
/// Metres of street wall that hold a shop front and the door to a common stair.
const FRONT_FOR_TWO_DOORS: f64 = 6.0;
/// Metres of front that a room needs, between a gate passage and the end of its wall.
const BESIDE_GATE: f64 = 2.4;
/// Metres behind a door from which more floor is no help.
const DEEP_ENOUGH: f64 = 7.0;
/// From this many columns, a passage has rooms on both sides.
const DOUBLE_FRONTED: usize = 5;
/// Metres from a shop's door within which the windows are its own.
const SHOP_FRONT: f64 = 3.4;
/// Metres of wall over the tallest door of a fixed size, the height of the lowest, and the width of the widest.
const OVER_DOOR: f64 = 0.1;
const LOWEST_DOOR: f64 = 1.5;
const WIDEST_DOOR: f64 = 6.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Leads {
    /// Into the kind's entrance room.
    ToRoom,
    ToStair,
    /// Into a gate passage, and out of its far end.
    IntoGate,
    OutOfGate,
    /// Into a low wing, by an overhead door.
    ForVehicles,
}

/// An outer door of the shell.
#[derive(Clone, Copy, Debug)]
pub struct Entrance {
    /// On the inner face of its wall, and running with it.
    pub face: Segment,
    pub leads: Leads,
    pub kind: DoorKind,
    pub material: DoorMaterial,
    /// That of a fixed part.
    pub height: Option<f64>,
}

/// The width and the height of a door whose leaves are a fixed part, if the body passes it and the storey holds it.
pub fn fixed_door(shell: &Shell, is_main: bool, kind: DoorKind) -> Option<Point> {
    let leaf = if is_main { shell.modules.main_door } else { shell.modules.side_door }?;
    let size = leaf * Point::new(if kind == DoorKind::Double { 2.0 } else { 1.0 }, 1.0);
    let heights = LOWEST_DOOR..=shell.levels[1] - shell.levels[0] - OVER_DOOR;
    (matches!(kind, DoorKind::Single | DoorKind::Double)
        && (narrowest_door(shell.clearance) - 1e-9..WIDEST_DOOR).contains(&size.x)
        && heights.contains(&size.y))
    .then_some(size)
}

/// The ground floor of one house, while it gets its doors.
struct Front<'a> {
    shell: &'a Shell,
    cells: &'a [Cell],
    columns: &'a [Point],
    /// The floor that its passages take.
    taken: Vec<Quad>,
    /// For one of a mirrored pair, the end of its front that has the door: 0 is the left.
    outer_end: Option<usize>,
    random: Random,
}

/// Marks the `windows` of the ground floor that give way to them, and makes a shop's its own.
pub fn of(
    shell: &Shell,
    programme: &Programme,
    houses: &[Vec<Envelope>],
    detached: &[Envelope],
    columns: &[Point],
    windows: &mut Vec<Light>,
) -> Vec<Entrance> {
    let mut all: Vec<Entrance> = Vec::new();
    let (glazing, room) = (Glazing::new(shell, 0), programme.placed_at(Place::Entrance).map(|at| &programme.rules[at]));
    let wants_arch = shell.key.with("arch").stream().chance(shell.kind.arch_chance) && shell.sheltered().is_empty();
    for (index, house) in houses.iter().map(Vec::as_slice).chain(detached.chunks(1)).enumerate() {
        let random = shell.key.with("entrances").nth(index as u64).stream();
        let is_twin = index < houses.len() && houses.len() > 1 && shell.kind.households.max > 1.0;
        let outer_end = is_twin.then_some(index % 2);
        let mut front = Front { shell, cells: &house[0].main, columns, taken: Vec::new(), outer_end, random };
        let has_gate = all.iter().any(|entrance| entrance.leads == Leads::IntoGate);
        let gate = if has_gate || index >= houses.len() { None } else { front.gate(wants_arch) };
        all.extend(gate.into_iter().flatten());

        let has_lodgers = (1..house.len()).contains(&programme.own_floors(house.len(), house[house.len() - 1].area()));
        let is_wide = front.walls(Side::Street).map(|it| it.1.length()).sum::<f64>() > FRONT_FOR_TWO_DOORS;
        if gate.is_none() && (room.is_none() || (has_lodgers && is_wide)) {
            all.extend(front.passage(room.is_some()));
        }
        let main =
            room.and_then(|rule| Some((rule, front.main_door(rule, programme.placed_at(Place::Axis).is_some())?)));
        all.extend(main.map(|main| main.1.0));

        for window in windows.iter_mut() {
            let ground = Rect::before(window.face, JAMB).grown(window.pier(), 0.0);
            window.is_spare |= front.taken.iter().any(|quad| Rect::of(quad).overlaps(ground));
        }
        if let Some((rule, (entrance, wall))) = main {
            front.glaze_room(&glazing, rule, entrance.face, wall, windows);
        }
    }
    all
}

impl<'a> Front<'a> {
    /// Those of one sort that no passage has taken, each with its cell.
    fn walls(&self, side: Side) -> impl Iterator<Item = (&'a Cell, Segment)> + use<'a, '_> {
        let all = self
            .cells
            .iter()
            .flat_map(move |cell| cell.edges_where(move |it| it.side == side).map(move |it| (cell, it)));
        all.flat_map(|(cell, wall)| clear_of(wall, &self.taken, 0.01, 0.01).into_iter().map(move |part| (cell, part)))
    }

    /// The best wall for a door this wide. A shop is best entered by a corner that was cut for it.
    fn wall_for(&self, width: f64, likes_corner: bool) -> Option<(&'a Cell, Segment)> {
        let cost = |wall: Segment| {
            let (length, inward) = (wall.length(), wall.inward());
            let is_cut_corner = likes_corner && length < LONGEST_CUT_CORNER && (inward.x * inward.y).abs() > 0.45;
            let corner = if is_cut_corner { door::CUT_CORNER + 1.0 } else { 0.0 };
            -(door::WIDE * width.min(length - NIB) + inward.y + door::FRONTAGE * length.min(2.0 * DEEP_ENOUGH) + corner)
        };
        let least = narrowest_door(self.shell.clearance) + NIB;
        let best = |side| cheapest(self.walls(side).filter(|it| it.1.length() > least).map(|it| (cost(it.1), it)));
        let outer = self.walls(Side::Street).chain(self.walls(Side::Open)).filter(|it| it.1.length() > least);
        let asked = cheapest(outer.filter_map(|it| Some((self.shell.entrance_on(it.1)?.0 as f64, it))));
        asked.or_else(|| best(Side::Street)).or_else(|| best(Side::Open)).map(|best| best.1)
    }

    /// The place on a wall that is nearest to where the caller wants a door this wide, if that is on this wall.
    fn asked_place(&self, wall: Segment, width: f64) -> Option<f64> {
        let nib = (width / 2.0 + NIB).min(wall.length() / 2.0);
        let (_, along) = self.shell.entrance_on(wall).filter(|_| self.shell.modules.bay.is_none())?;
        Some(along.clamp(nib, wall.length() - nib))
    }

    /// The columns of a wall that a door this wide can stand in.
    fn places(&self, wall: Segment, width: f64) -> Vec<f64> {
        let mut places = columns::on(wall, self.columns);
        places.retain(|at| at.min(wall.length() - at) >= width / 2.0 + JAMB);
        places
    }

    /// Of two places, the one with more floor behind it. `shuns_light` leaves a corner with two outlooks to a room.
    fn better(&mut self, cell: &Cell, wall: Segment, places: [f64; 2], shuns_light: bool) -> f64 {
        if let Some(end) = self.outer_end {
            return places[end];
        }
        let [first, second] = places.map(|at| {
            let (from, way) =
                (wall.part(0.0, at).b + wall.inward(), wall.direction() * (at - wall.length() / 2.0).signum());
            let beside = from + way * reach(cell.edges(), from, way);
            let is_lit = cell.edges_where(|it| it.side.is_lit()).any(|edge| edge.distance(beside) < JAMB);
            let light = f64::from(is_lit) * if shuns_light { -1.5 } else { 1.5 };
            reach(cell.edges(), from, wall.inward()).min(DEEP_ENOUGH) + light + self.random.unit()
        });
        places[usize::from(second > first)]
    }

    fn entrance(&self, wall: Segment, at: f64, size: Size, leads: Leads) -> Entrance {
        let face = wall.part(at - size.width / 2.0, at + size.width / 2.0);
        Entrance { face, leads, kind: size.kind, material: DoorMaterial::Wood, height: size.height }
    }

    /// No narrower than `wanted` unless its wall is, or its leaves are a fixed part.
    fn size(&self, wall: Segment, kind: DoorKind, wanted: f64) -> Size {
        if let Some(fixed) = fixed_door(self.shell, true, kind).filter(|size| size.x + 2.0 * JAMB < wall.length()) {
            return Size { width: fixed.x, height: Some(fixed.y), kind };
        }
        let width =
            (wanted.min(wall.length() - NIB).max(narrowest_door(self.shell.clearance)) * 100.0 + 1e-6).floor() / 100.0;
        let kind = if kind == DoorKind::Double && width < NARROWEST_DOUBLE { DoorKind::Single } else { kind };
        Size { width, height: None, kind }
    }

    /// The door to the stair: at the end of a narrow front or of one that a shop needs, and else in the middle.
    fn passage(&mut self, is_beside_room: bool) -> Option<Entrance> {
        let wanted = usual_door(self.shell.clearance) + MAIN_DOOR_EXTRA;
        let (cell, wall) = self.wall_for(wanted, false)?;
        let size = self.size(wall, DoorKind::Single, wanted);
        let places = self.places(wall, size.width);
        let (count, nib) = (places.len(), (size.width / 2.0 + NIB).min(wall.length() / 2.0));
        let choices = match count {
            1 if self.shell.modules.bay.is_some() => [places[0]; 2],
            0 | 1 => [nib, wall.length() - nib],
            _ if is_beside_room || count < DOUBLE_FRONTED => [places[0], places[count - 1]],
            _ => [places[(count - 1) / 2], places[count / 2]],
        };
        let at = self.asked_place(wall, size.width).unwrap_or_else(|| self.better(cell, wall, choices, true));
        let entrance = self.entrance(wall, at, size, Leads::ToStair);
        self.taken.push(entrance.face.part(-NIB, size.width + NIB).strip(1.0));
        Some(entrance)
    }

    /// The door to the entrance room, and its wall.
    fn main_door(&mut self, rule: &Rule, is_on_axis: bool) -> Option<(Entrance, Segment)> {
        let wanted = rule.door_width.max(usual_door(self.shell.clearance) + MAIN_DOOR_EXTRA);
        let (cell, wall) = self.wall_for(wanted, !is_on_axis)?;
        let size = self.size(wall, rule.door, wanted);
        let (places, middle) = (self.places(wall, size.width), wall.length() / 2.0);
        let (count, has_bays) = (places.len(), self.shell.modules.bay.is_some());
        let nib = size.width / 2.0 + NIB;
        let choices = match count {
            _ if is_on_axis && !(has_bays && count > 0) => {
                [wall.a.distance(nave_in(cell, wall, 0.0).base.middle()).min(wall.length() - nib).max(nib.min(middle));
                    2]
            }
            // To one side, it leaves the wall for a window.
            0 | 1 if !has_bays && (1.2..2.6).contains(&(wall.length() - size.width)) => [nib, wall.length() - nib],
            0 => [middle; 2],
            // A house has its room at one end of a long front, and a grander building has it in the middle.
            4.. if self.shell.kind.household => [places[1], places[count - 2]],
            _ => [places[(count - 1) / 2], places[count / 2]],
        };
        let asked = self.asked_place(wall, size.width).filter(|_| !is_on_axis);
        let at = asked.unwrap_or_else(|| self.better(cell, wall, choices, false));
        let entrance = Entrance { material: rule.material, ..self.entrance(wall, at, size, Leads::ToRoom) };
        self.taken.push(entrance.face.strip(1.0));
        Some((entrance, wall))
    }

    /// Gives the windows round the door of an entrance room the kind that it asks for, and a bare wall one of its own.
    fn glaze_room(&self, glazing: &Glazing, rule: &Rule, door: Segment, wall: Segment, windows: &mut Vec<Light>) {
        let kind = glazing.kind(rule.window, Side::Street);
        let is_on = |wall: Segment, window: &Light| !window.is_spare && wall.distance(window.face.middle()) < JAMB;
        let is_whole_front = windows.iter().filter(|window| is_on(wall, window)).count() <= 2;
        for (_, part) in self.walls(Side::Street) {
            let is_beside_door = wall.distance(part.middle()) < JAMB;
            if is_beside_door && !glazing.has_bays() && !windows.iter().any(|window| is_on(wall, window)) {
                windows.extend(glazing.fitted(part, part.length() / 2.0, kind, Side::Street, 0.0));
            }
            let own = |window: &Light| {
                is_on(part, window)
                    && (window.face.middle().distance(door.middle()) < SHOP_FRONT || (is_beside_door && is_whole_front))
            };
            for index in 0..windows.len() {
                if windows[index].kind != kind && own(&windows[index]) {
                    // It may grow up to the next window, or to the middle of the pier if that grows too.
                    let at = part.a.distance(windows[index].face.middle());
                    let others = windows.iter().enumerate().filter(|it| it.0 != index && is_on(part, it.1));
                    let room = others.map(|it| it.1.face.middle().distance(windows[index].face.middle()) / 2.0);
                    let half = room.fold(at.min(part.length() - at), f64::min);
                    let grown = glazing.fitted(part.part(at - half, at + half), half, kind, Side::Street, 0.0);
                    windows[index] = grown.unwrap_or(windows[index]);
                }
            }
        }
    }

    /// The two arches of a way for carts: to a courtyard, or if it is wanted to the yard behind.
    fn gate(&mut self, wants_arch: bool) -> Option<[Entrance; 2]> {
        let has_court = self.walls(Side::Court).map(|it| it.1.length()).sum::<f64>() > COURT_WALLS;
        let has_front = wants_arch && self.walls(Side::Street).any(|it| it.1.length() > FRONT_FOR_ARCH);
        let backs = [(Side::Court, has_court), (Side::Open, has_front)];
        let (arches, passage) = backs.into_iter().filter(|back| back.1).find_map(|back| self.gate_to(back.0))?;
        self.taken.push(passage);
        Some(arches)
    }

    fn gate_to(&mut self, back: Side) -> Option<([Entrance; 2], Quad)> {
        let (half, mut options) = (GATEWAY_WIDTH / 2.0, Vec::new());
        let size = Size { width: GATE_WIDTH, height: None, kind: DoorKind::Arch };
        for (cell, wall) in self.walls(Side::Street).filter(|it| it.1.length() > GATEWAY_WIDTH).collect::<Vec<_>>() {
            let (length, inward, has_bays) = (wall.length(), wall.inward(), self.shell.modules.bay.is_some());
            let mut places = self.places(wall, GATE_WIDTH);
            places.retain(|at| !(half + 0.4..half + BESIDE_GATE).contains(&at.min(length - at)));
            places.extend([half, length - half].into_iter().filter(|_| !has_bays));
            for at in places {
                let hit = |aside: f64| {
                    let from = wall.part(0.0, at + aside).b + inward * JAMB;
                    from + inward * reach(cell.edges(), from, inward)
                };
                let (ends, whim) = ([hit(0.1 - half), hit(half - 0.1)], self.random.unit());
                let is_through = |far: &Segment| {
                    far.direction().dot(wall.direction()) < -0.93 && ends.iter().all(|&end| far.distance(end) < JAMB)
                };
                let Some(far) = cell.edges_where(move |it| it.side == back).find(is_through) else { continue };
                let (out, depth) = (ends[0].midpoint(ends[1]), ends.map(|end| inward.dot(end - wall.a)));
                let depth = depth[0].max(depth[1]);
                if depth < LONGEST_GATEWAY {
                    let arches = [
                        self.entrance(wall, at, size, Leads::IntoGate),
                        self.entrance(far, far.a.distance(out), size, Leads::OutOfGate),
                    ];
                    let passage = wall.part(at - half - PARTITION, at + half + PARTITION).strip(depth + JAMB);
                    // At the end of a front it leaves the rooms in one piece.
                    let parts = f64::from(at.min(length - at) > half + BESIDE_GATE);
                    options.push((0.3 * depth + 1.5 * parts - inward.y + whim, (arches, passage)));
                }
            }
        }
        cheapest(options).map(|best| best.1)
    }
}

#[derive(Clone, Copy)]
struct Size {
    width: f64,
    height: Option<f64>,
    kind: DoorKind,
}
