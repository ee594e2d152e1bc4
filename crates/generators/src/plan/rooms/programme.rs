//! The rules of every room that a building may have, with the limits that follow from each.

use std::{ops::Deref, sync::LazyLock};

use crate::{
    options::Range,
    plan::{
        Flooring, Tables,
        furniture::Recipe,
        kinds::{Daylight, Kind, Place, Privacy, RoomFloor, RoomRule},
    },
};

/// Rooms that any building may need. They come first in every programme.
pub const CORRIDOR: usize = 0;
pub const GATEWAY: usize = 1;
pub const FLAT_HALL: usize = 2;
pub const TERRACE: usize = 3;
pub const ROOF_WALK: usize = 4;
pub const TOWER_ROOM: usize = 5;
pub const STORE: usize = 6;
pub const LOFT: usize = 7;
pub const CELLAR: usize = 8;
/// Not a room: a whole flat, while a floor is divided into them.
pub const FLAT: usize = 9;

/// Square metres under which a floor is too small for a flat with a hall of its own.
const LEAST_LODGERS_FLOOR: f64 = 62.0;
/// The share of its listed area under which a room is not worth having.
const LEAST_SHARE: f64 = 0.6;
/// Square metres by which a room may pass its listed area: a share of that and a fixed part, up to a limit.
const OVERSIZE_SHARE: f64 = 0.5;
const OVERSIZE: (f64, f64) = (3.0, 11.0);
/// How many times its listed area a closet or a privy may be.
const CLOSET_GROWTH: f64 = 1.6;
/// From this many square metres a room is a hall, which may be so many times its size; or more, if it is tall.
const HALL: f64 = 40.0;
const HALL_GROWTH: [f64; 2] = [1.7, 6.0];
/// Metres across the narrowest room, and across one with a bed.
const NARROWEST: [f64; 2] = [1.9, 2.1];
/// Metres by which a closet or a corridor is wider than the body.
const NARROW_MARGIN: f64 = 0.35;
/// How many times its width a room that is lived in may be long. Past that it feels like a passage.
const LONGEST: f64 = 2.65;
/// The smallest and the largest flat as shares of a usual one, and a flat's floor over that of its rooms.
const FLAT_SIZES: (f64, f64) = (0.5, 1.8);
const FLAT_WITH_HALL: f64 = 1.2;
/// How many widths longer than its proportion a closet, or a room that is meant to be long, may be.
const LONGER: f64 = 1.5;

static COMMON: LazyLock<[RoomRule; 10]> = LazyLock::new(|| {
    let rule = |name: &str, purpose: &str, furnishing: &str| RoomRule {
        name: name.into(),
        purpose: purpose.into(),
        furnishing: furnishing.into(),
        daylight: Daylight::None,
        proportion: 3.0,
        ..RoomRule::default()
    };
    let paved = |rule: RoomRule| RoomRule { flooring: Flooring::Flagstones, daylight: Daylight::Never, ..rule };
    [
        rule("Corridor", "corridor", "corridor"),
        paved(rule("Gate passage", "corridor", "gateway")),
        RoomRule { daylight: Daylight::None, ..rule("Hall", "corridor", "corridor") },
        paved(rule("Terrace", "terrace", "terrace")),
        paved(rule("Roof walk", "terrace", "roofWalk")),
        rule("Tower room", "towerRoom", "towerRoom"),
        RoomRule { area: Range::new(3.0, 24.0), ..rule("Store", "store", "store") },
        RoomRule { area: Range::new(3.0, 60.0), ..rule("Loft", "store", "loft") },
        RoomRule { area: Range::new(6.0, 40.0), ..paved(rule("Cellar", "store", "cellar")) },
        RoomRule {
            area: Range::new(42.0, 56.0),
            daylight: Daylight::Required,
            proportion: 2.0,
            ..rule("Flat", "", "bedroom")
        },
    ]
});

/// One line of the list of rooms.
pub struct Rule<'a> {
    data: &'a RoomRule,
    /// In its kind's list. The common rooms have none.
    pub key: &'a str,
    pub recipe: &'a Recipe,
    /// Indices of rules.
    pub ties: Vec<usize>,
    pub friends: Vec<usize>,
    /// Square metres and metres, outside which a piece of floor cannot be this room.
    pub least_area: f64,
    pub most_area: f64,
    pub least_width: f64,
    pub most_proportion: f64,
}

impl Deref for Rule<'_> {
    type Target = RoomRule;

    fn deref(&self) -> &RoomRule {
        self.data
    }
}

impl<'a> Rule<'a> {
    fn new(key: &'a str, data: &'a RoomRule, library: &'a Tables, clearance: f64) -> Self {
        let recipe = library.furniture.recipe(&data.furnishing).expect("a kind's furnishings are checked");
        let (least, most) = (data.area.min, data.area.max);
        let least_width = if recipe.is_narrow { 0.0 } else { NARROWEST[usize::from(recipe.has_bed)] };
        Self {
            data,
            key,
            recipe,
            ties: Vec::new(),
            friends: Vec::new(),
            least_area: LEAST_SHARE * least,
            most_area: match most >= HALL || data.tall {
                true => most * HALL_GROWTH[usize::from(data.tall)],
                false if recipe.is_narrow => most * CLOSET_GROWTH,
                false => most + (OVERSIZE_SHARE * most + OVERSIZE.0).min(OVERSIZE.1),
            },
            least_width: least_width.max(clearance + NARROW_MARGIN),
            most_proportion: if recipe.is_narrow || data.proportion > LONGEST {
                data.proportion + LONGER
            } else {
                LONGEST
            },
        }
    }

    pub fn is_private(&self) -> bool {
        self.privacy == Privacy::Private
    }

    pub fn wants_light(&self) -> bool {
        self.daylight.is_wanted()
    }

    /// Whether a scope that has `count` of it may have another.
    pub fn allows_more(&self, count: usize) -> bool {
        let is_exact = self.count.min == self.count.max && self.count.min > 1.0;
        let is_principal = matches!(self.place, Place::Entrance | Place::Axis);
        !is_principal && ((count as f64) < self.count.max.round() || (self.repeats && !is_exact))
    }
}

pub struct Programme<'a> {
    pub kind: &'a Kind,
    pub library: &'a Tables,
    pub rules: Vec<Rule<'a>>,
    /// The kind's own rules, and those of its flats. They are the same in a building of flats.
    pub own: std::ops::Range<usize>,
    pub flat: std::ops::Range<usize>,
    pub clearance: f64,
}

impl<'a> Programme<'a> {
    pub fn new(kind: &'a Kind, library: &'a Tables, clearance: f64) -> Self {
        let mut rules: Vec<Rule> = COMMON.iter().map(|rule| Rule::new("", rule, library, clearance)).collect();
        let mut add = |kind: &'a Kind| {
            let first = rules.len();
            let indices = |keys: &[String]| -> Vec<usize> {
                keys.iter().filter_map(|key| Some(first + kind.rooms.keys().position(|other| other == key)?)).collect()
            };
            rules.extend(kind.rooms.iter().map(|(key, data)| Rule {
                ties: indices(&data.adjoins),
                friends: indices(&data.near),
                ..Rule::new(key, data, library, clearance)
            }));
            first..rules.len()
        };
        let own = add(kind);
        let flat = match &kind.lodgings {
            _ if kind.flats_per_floor.is_some() => own.clone(),
            Some(name) => add(library.kind(name).expect("a kind's lodgings were checked")),
            None => 0..0,
        };
        let mut programme = Self { kind, library, rules, own, flat, clearance };
        let usual = programme.area_of_flat();
        let rule = &mut programme.rules[FLAT];
        (rule.least_area, rule.most_area, rule.least_width) =
            (FLAT_SIZES.0 * usual, FLAT_SIZES.1 * usual, 2.0 * NARROWEST[0]);
        programme
    }

    pub fn has_only_flats(&self) -> bool {
        self.kind.flats_per_floor.is_some()
    }

    /// How many storeys the kind's own rooms take, of so many square metres each. Those above are let as flats.
    pub fn own_floors(&self, storeys: usize, floor: f64) -> usize {
        match () {
            () if self.has_only_flats() => 0,
            () if self.flat.is_empty() || floor < LEAST_LODGERS_FLOOR => storeys,
            () => storeys.min(1 + (self.most_upstairs() / floor).round().max(1.0) as usize),
        }
    }

    pub fn placed_at(&self, place: Place) -> Option<usize> {
        let is_placed = |rule: &Rule| rule.place == place && matches!(rule.floor, RoomFloor::Ground | RoomFloor::Any);
        self.own.clone().find(|&rule| is_placed(&self.rules[rule])).filter(|_| !self.has_only_flats())
    }

    /// The square metres of a flat with an average number of each room, and its hall.
    pub fn area_of_flat(&self) -> f64 {
        let rules = self.rules[self.flat.clone()]
            .iter()
            .filter(|rule| !matches!(rule.floor, RoomFloor::Cellar | RoomFloor::Attic));
        rules.map(|rule| rule.area.middle() * rule.count.middle()).sum::<f64>().max(12.0) * FLAT_WITH_HALL
    }
}
