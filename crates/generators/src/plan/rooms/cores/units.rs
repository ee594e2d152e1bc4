//! What stands along a corridor: a room with those that adjoin it, or a flat or a suite round a hall of its own.
//!
//! ```text
//!                 windows
//!   +--------+-------+-------+---------+      The largest room runs from the corridor to the windows. The others
//!   |        |kitchen|bedroom| bedroom |      stand in a row behind the hall, and the one that needs no daylight
//!   | living |       |       +--+------+      takes the hall's end. A hotel room is only the last column of this.
//!   |        +-------+-------+  | bath |
//!   |        |       hall       |      |
//!   +--------+------------------+------+
//!                 corridor
//! ```

use super::{
    runs::{FAR, Run},
    tiles::{Role, SEAM, Tile, rectangle},
};
use crate::{
    geometry::{Frame, Point, Polygon, boolean},
    options::Range,
    order::SortByNumber,
    plan::{
        DoorKind, DoorMaterial,
        kinds::{Core, Daylight, Kind, Place, Privacy, RoomFloor, RoomRule},
        rooms::cell::PARTITION,
        shell::Shell,
    },
};

/// Metres across a hall, and of its end that leads to the last room, with their share of the walls.
const HALL: f64 = 1.45;
const HALL_END: f64 = 1.25;
/// Metres across the narrowest bathroom, and the least and the most that it is deep.
const LEAST_INNER: f64 = 1.7;
const INNER_DEPTH: [f64; 2] = [1.8, 2.5];
/// The share of a flat's depth that its bathroom takes, between those.
const INNER_SHARE: f64 = 0.36;
/// Metres: the deepest flat, and the depth that it is given in a deeper floor, where stores lie behind it.
pub const DEEPEST: f64 = 9.6;
const IN_DEEP_FLOOR: f64 = 8.0;
/// Metres from which the rooms behind a hall would be too long, unless the hall is as deep as the bathroom.
const WIDE_HALL_FROM: f64 = 7.4;
/// How many times its width a room with daylight may be long, and one without.
const LONGEST: [f64; 2] = [2.55, 4.0];
/// Metres across the narrowest room with daylight, and without.
const NARROWEST: [f64; 2] = [2.1, 1.3];
/// The share of its longest shape that a room is given, which leaves it room to be stretched to the end of its run.
const BEFORE_STRETCHING: f64 = 0.7;
/// The share of its least width that a slanting wall must leave of a room.
const SQUEEZED: f64 = 0.92;
/// Metres of wall that the door from the corridor needs.
pub const DOORWAY: f64 = 1.5;
/// Square metres from which a room is wide enough to take the corner of a tower, and the metres that it then reaches
/// past the corridor. A flat reaches less far, since its hall must meet the corridor.
const CORNER_ROOM: f64 = 50.0;
const OVERHANG: [f64; 2] = [13.0, 9.0];

/// The rules of the rooms that every building with a core has.
pub struct Common {
    pub corridor: RoomRule,
    pub stair: RoomRule,
    pub lift_lobby: RoomRule,
    pub lift: RoomRule,
    pub lobby: RoomRule,
    pub exit: RoomRule,
    pub hall: RoomRule,
    pub store: RoomRule,
    pub balcony: RoomRule,
    pub terrace: RoomRule,
}

impl Common {
    pub fn of(core: &Core) -> Self {
        let rule = |name: &str, purpose: &str, furnishing: &str| RoomRule {
            name: name.into(),
            purpose: purpose.into(),
            furnishing: furnishing.into(),
            flooring: core.flooring,
            daylight: Daylight::None,
            ..RoomRule::default()
        };
        let passage = |name: &str| RoomRule { door_width: 1.0, ..rule(name, "corridor", "corridor") };
        let open = |rule: RoomRule, door_width: f64| RoomRule { door: DoorKind::Arch, door_width, ..rule };
        Self {
            corridor: open(passage("Corridor"), 4.0),
            stair: passage("Stair"),
            lift_lobby: open(rule("Lift lobby", "liftLobby", "corridor"), 4.0),
            lift: RoomRule {
                daylight: Daylight::Never,
                material: DoorMaterial::Metal,
                ..open(rule("Lift", "lift", "lift"), 1.0)
            },
            lobby: RoomRule {
                area: Range::new(16.0, 26.0),
                daylight: Daylight::Preferred,
                door: DoorKind::Double,
                door_width: 1.7,
                ..rule("Lobby", "entranceHall", &core.lobby)
            },
            exit: RoomRule { area: Range::new(4.0, 8.0), proportion: 10.0, ..passage("Entrance") },
            hall: RoomRule { door_width: 0.9, ..rule("Hall", "corridor", &core.hall) },
            store: RoomRule { area: Range::new(4.0, 36.0), proportion: 4.0, ..rule("Store", "store", "store") },
            balcony: rule("Balcony", "balcony", "balcony"),
            terrace: rule("Terrace", "terrace", "terrace"),
        }
    }
}

#[derive(Clone)]
pub struct Unit<'a> {
    /// The rooms that reach the far side, in their order along the corridor. The first is the chief one.
    pub columns: Vec<&'a RoomRule>,
    pub hall: Option<&'a RoomRule>,
    /// The room at the end of the hall.
    inner: Option<&'a RoomRule>,
    pub is_dwelling: bool,
}

/// The units of one floor.
pub struct Brief<'a> {
    /// The room that the main door opens into.
    pub lobby: Unit<'a>,
    /// Those that it has a number of.
    pub counted: Vec<(Unit<'a>, Range)>,
    /// Those that take the rest: rooms that repeat, or each size of flat.
    pub fillers: Vec<Unit<'a>>,
    /// For a run that is too short for any of those: a flat without its least needed room.
    pub smallest: Option<Unit<'a>>,
    pub store: Unit<'a>,
}

impl<'a> Brief<'a> {
    pub fn of(shell: &'a Shell, common: &'a Common, floor: RoomFloor) -> Self {
        let kind: &Kind = &shell.kind;
        let flats = if kind.flats_per_floor.is_some() {
            Some(kind)
        } else {
            kind.lodgings.as_ref().and_then(|it| shell.library.kind(it))
        };
        let is_here = |rule: &RoomRule| match rule.floor {
            RoomFloor::Any => flats.is_none() && floor != RoomFloor::Cellar,
            // In a building of one storey, the rooms of the upper floors come down.
            RoomFloor::Upper if shell.floors() == 1 => flats.is_none() && floor == RoomFloor::Ground,
            own => own == floor && (kind.flats_per_floor.is_none() || own == RoomFloor::Cellar),
        };
        let own = || kind.rooms.iter().filter(|(_, rule)| is_here(rule));
        let owner = |rule: &RoomRule| {
            rule.adjoins.iter().find(|key| own().any(|it| it.0 == *key && it.1.adjoins.is_empty())).cloned()
        };
        let mut brief = Self {
            lobby: Unit::room(&common.lobby),
            counted: Vec::new(),
            fillers: Vec::new(),
            smallest: None,
            store: Unit::room(&common.store),
        };
        for (key, rule) in own().filter(|(_, rule)| owner(rule).is_none()) {
            let annexes = own().filter(|(_, other)| owner(other).as_ref() == Some(key)).map(|(_, other)| other);
            let rooms: Vec<&RoomRule> = [rule].into_iter().chain(annexes).collect();
            let unit = match rule.privacy == Privacy::Private && rooms.len() > 1 {
                true => Unit::round_hall(rooms, &common.hall, false),
                false => Unit { columns: rooms, ..Unit::room(rule) },
            };
            match () {
                () if rule.place == Place::Entrance && floor == RoomFloor::Ground => brief.lobby = unit,
                () if rule.repeats => brief.fillers.push(unit),
                () => brief.counted.push((unit, rule.count)),
            }
        }
        brief.counted.sort_by_number(|(unit, _)| -unit.columns[0].priority);
        if let Some(flats) = flats.filter(|_| brief.fillers.is_empty() && floor != RoomFloor::Cellar) {
            brief.add_flats(flats, &common.hall);
        }
        brief
    }

    /// The least flat has the least of each room, and each larger one has one more: the rooms of highest priority first.
    fn add_flats(&mut self, kind: &'a Kind, hall: &'a RoomRule) {
        let is_in_flat = |rule: &&RoomRule| !matches!(rule.floor, RoomFloor::Cellar | RoomFloor::Attic);
        let mut rules: Vec<&RoomRule> = kind.rooms.values().filter(is_in_flat).collect();
        rules.sort_by_number(|rule| -rule.priority);
        let copies = |rule: &'a RoomRule, count: f64| std::iter::repeat_n(rule, count.round() as usize);
        let mut rooms: Vec<&RoomRule> = rules.iter().flat_map(|rule| copies(rule, rule.count.min)).collect();
        if rooms.is_empty() {
            rooms.extend(rules.first());
        }
        let Some((_, needed)) = rooms.split_last() else { return };
        self.smallest = (needed.len() > 2).then(|| Unit::round_hall(needed.to_vec(), hall, true));
        self.fillers.push(Unit::round_hall(rooms.clone(), hall, true));
        for extra in rules.iter().flat_map(|rule| copies(rule, rule.count.max - rule.count.min)) {
            rooms.push(extra);
            self.fillers.push(Unit::round_hall(rooms.clone(), hall, true));
        }
    }

    /// The metres along the shortest run of this depth that is of use.
    pub fn shortest_run(&self, depth: f64, girth: f64) -> f64 {
        self.fillers.iter().map(|unit| unit.width(depth, girth).min).reduce(f64::min).unwrap_or(0.0)
    }

    /// The metres by which its units may reach past the end of a corridor.
    pub fn overhang(&self) -> f64 {
        let of = |unit: &Unit| match unit.hall {
            None if unit.columns[0].area.middle() >= CORNER_ROOM => OVERHANG[0],
            Some(_) if unit.columns.len() > 2 => OVERHANG[1],
            _ => 0.0,
        };
        self.fillers.iter().filter(|unit| unit.wants_light()).map(of).reduce(f64::min).unwrap_or(0.0)
    }
}

/// Metres from the corridor, in a flat.
#[derive(Clone, Copy)]
struct Depths {
    /// To its own back wall, which is the corridor's unless the floor is very deep.
    back: f64,
    /// To the far sides of its hall, of its bathroom, and of all of it.
    hall: f64,
    inner: f64,
    whole: f64,
}

impl Depths {
    fn of(whole: f64, girth: f64) -> Self {
        let back = if whole > DEEPEST { whole - IN_DEEP_FLOOR } else { 0.0 };
        let own = whole - back;
        let inner = (INNER_SHARE * own).clamp(INNER_DEPTH[0], INNER_DEPTH[1]).max(HALL + girth);
        let hall = if own > WIDE_HALL_FROM { inner } else { HALL + girth };
        Self { back, hall: back + hall, inner: back + inner, whole }
    }
}

/// The least and the best metres across a room that is so deep, with its share of the walls.
fn width_of(rule: &RoomRule, depth: f64, girth: f64) -> Range {
    let clear = (depth - PARTITION).max(NARROWEST[1]);
    let is_dark = usize::from(!rule.daylight.is_wanted());
    let by_shape = (clear / LONGEST[is_dark].max(rule.proportion)).max((rule.area.min / rule.proportion).sqrt());
    let least = (rule.area.min / clear).max(by_shape).max(NARROWEST[is_dark] + girth);
    let best = (rule.area.middle() / clear).min(BEFORE_STRETCHING * rule.proportion * clear);
    Range::new(least + PARTITION, least.max(best) + PARTITION)
}

impl<'a> Unit<'a> {
    pub fn room(rule: &'a RoomRule) -> Self {
        Self { columns: vec![rule], hall: None, inner: None, is_dwelling: false }
    }

    fn round_hall(mut rooms: Vec<&'a RoomRule>, hall: &'a RoomRule, is_dwelling: bool) -> Self {
        let dark = rooms.iter().position(|rule| !rule.daylight.is_wanted()).filter(|_| rooms.len() > 1);
        let inner = dark.map(|index| rooms.remove(index));
        rooms.sort_by_number(|rule| rule.area.middle());
        rooms.rotate_right(1);
        Self { columns: rooms, hall: Some(hall), inner, is_dwelling }
    }

    pub fn wants_light(&self) -> bool {
        self.columns[0].daylight.is_wanted()
    }

    /// The metres from the corridor at which a column starts.
    fn start_of(&self, column: usize, depths: Depths) -> f64 {
        match () {
            () if self.hall.is_none() => 0.0,
            () if column + 1 == self.columns.len() && self.inner.is_some() => depths.inner,
            () if column == 0 && self.columns.len() > 1 => depths.back,
            () => depths.hall,
        }
    }

    fn widths(&self, depth: f64, girth: f64) -> impl Iterator<Item = Range> {
        let depths = Depths::of(depth, girth);
        self.columns.iter().enumerate().map(move |(index, rule)| {
            let own = width_of(rule, depth - self.start_of(index, depths), girth);
            let has_inner = index + 1 == self.columns.len() && self.inner.is_some();
            let least = if has_inner { own.min.max(LEAST_INNER + HALL_END + 2.0 * girth) } else { own.min };
            Range::new(least, own.max.max(least))
        })
    }

    /// The least and the best metres that it takes along the corridor.
    pub fn width(&self, depth: f64, girth: f64) -> Range {
        self.widths(depth, girth).fold(Range::exactly(0.0), |sum, it| Range::new(sum.min + it.min, sum.max + it.max))
    }

    /// The metres of it that must lie along the corridor itself, at the end that is far from its chief room.
    pub fn contact(&self, girth: f64) -> f64 {
        DOORWAY + girth + if self.inner.is_some() { INNER_DEPTH[1] } else { 0.0 }
    }

    /// Its tiles between two places of a run, with its chief room at the first. Their entries count from the first
    /// tile. None if a slanting wall leaves too little of one.
    pub fn tiles(&self, run: &Run, [start, end]: [f64; 2], girth: f64) -> Option<Vec<Tile<'a>>> {
        let (from, to) = (start.min(end), start.max(end));
        let depths = Depths::of(run.depth_between(from, to), girth);
        let whole = self.width(depths.whole, girth);
        // Up to its best width each room grows from its least, and past that all grow alike.
        let share = ((to - from - whole.min) / (whole.max - whole.min).max(SEAM)).clamp(0.0, 1.0);
        let scale = (to - from) / (whole.min + share * (whole.max - whole.min));
        let mut stops = vec![0.0];
        for width in self.widths(depths.whole, girth) {
            stops.push(stops[stops.len() - 1] + scale * (width.min + share * (width.max - width.min)));
        }
        let way = (end - start).signum();
        let shape = |near: f64, far: f64, front: f64, back: f64| {
            let (a, b) = (start + way * near, start + way * far);
            let (low, high) = run.span(a.min(b), a.max(b));
            rectangle(
                Frame::at(Point::ZERO),
                Point::new(low, if front == 0.0 { -1.0 } else { front }),
                Point::new(high, back),
            )
        };
        let tile = |local: &Polygon, rule: &'a RoomRule, role: Role, entry: Option<usize>| {
            let least = if role == Role::Hall { HALL_END } else { NARROWEST[usize::from(!rule.daylight.is_wanted())] };
            let own = Tile { entry, outward: run.outward(), ..Tile::new(run.clip(local)?, rule, role) };
            own.floor.holds_circle(SQUEEZED * (least + girth - PARTITION)).then_some(own)
        };

        let mut tiles = Vec::with_capacity(self.columns.len() + 2);
        let last = self.columns.len() - 1;
        if let Some(hall) = self.hall {
            let room = stops[last + 1] - stops[last] - HALL_END - girth;
            let best = |rule: &RoomRule| rule.area.middle() / (depths.inner - depths.back - PARTITION) + PARTITION;
            let hall_end = stops[last + 1] - self.inner.map_or(0.0, |rule| best(rule).min(room).min(INNER_DEPTH[1]));
            let first = stops[usize::from(last > 0)];
            let mut parts = vec![shape(stops[last], hall_end, depths.back, self.start_of(last, depths))];
            parts.extend((first < stops[last]).then(|| shape(first, stops[last], depths.back, depths.hall)));
            parts.extend((depths.back > 0.0).then(|| shape(hall_end - HALL_END - girth, hall_end, 0.0, depths.back)));
            tiles.push(tile(&boolean::largest(boolean::union(&parts))?, hall, Role::Hall, None)?);
            if let Some(rule) = self.inner {
                tiles.push(tile(
                    &shape(hall_end, stops[last + 1], depths.back, depths.inner),
                    rule,
                    Role::Room,
                    Some(0),
                )?);
            }
        }
        for (index, rule) in self.columns.iter().enumerate() {
            let entry = if self.hall.is_some() { Some(0) } else { index.checked_sub(1) };
            let local = shape(stops[index], stops[index + 1], self.start_of(index, depths), FAR);
            tiles.push(tile(&local, rule, Role::Room, entry)?);
        }
        Some(tiles)
    }
}
