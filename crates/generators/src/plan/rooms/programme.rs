//! Which rooms each floor should have, given the floor that there is for them.

use std::sync::LazyLock;

use crate::{
    options::Range,
    order::SortByNumber,
    plan::{
        Flooring, WindowKind,
        kinds::{Daylight, Kind, Level, Place, Privacy, RoomRule},
    },
    random::Random,
};

/// Rooms that any building may need. They come first in every programme.
pub const CORRIDOR: usize = 0;
pub const GATEWAY: usize = 1;
pub const TERRACE: usize = 2;
pub const TOWER_ROOM: usize = 3;
pub const CLOSET: usize = 4;
pub const ANTEROOM: usize = 5;
pub const WORKROOM: usize = 6;

/// How far rooms outgrow their listed area before more are added.
pub const MOST_GROWTH: f64 = 1.2;

static COMMON: LazyLock<[RoomRule; 7]> = LazyLock::new(|| {
    let rule = |name: &str, purpose: &str, furnishing: &str| RoomRule {
        name: name.into(),
        purpose: purpose.into(),
        furnishing: furnishing.into(),
        daylight: Daylight::None,
        proportion: 3.0,
        ..RoomRule::default()
    };
    [
        RoomRule { area: Range::new(2.0, 7.0), ..rule("Corridor", "corridor", "corridor") },
        RoomRule { flooring: Flooring::Flagstones, ..rule("Gate passage", "corridor", "corridor") },
        RoomRule {
            flooring: Flooring::Flagstones,
            privacy: Privacy::Private,
            daylight: Daylight::Never,
            ..rule("Terrace", "terrace", "terrace")
        },
        rule("Tower room", "towerRoom", "towerRoom"),
        RoomRule {
            area: Range::new(2.0, 7.0),
            privacy: Privacy::Private,
            window: Some(WindowKind::Small),
            ..rule("Store", "store", "store")
        },
        RoomRule { area: Range::new(7.0, 14.0), ..rule("Anteroom", "anteroom", "entranceHall") },
        RoomRule { area: Range::new(24.0, 80.0), ..rule("Workshop", "workshop", "workshop") },
    ]
});

pub struct Programme<'a> {
    pub kind: &'a Kind,
    pub rules: Vec<&'a RoomRule>,
    /// For each rule, the rules that it should open onto.
    pub adjoins: Vec<Vec<usize>>,
    pub floors: usize,
}

#[derive(Clone, Copy, Debug)]
pub struct Want {
    pub rule: usize,
    pub size: f64,
    pub essential: bool,
}

/// The rooms of one floor or flat.
pub struct Brief {
    /// The most needed first.
    pub wants: Vec<Want>,
    /// The rules that may fill what is left.
    pub fillers: Vec<usize>,
    /// The essential rooms for which there is plainly no floor.
    pub dropped: usize,
}

impl<'a> Programme<'a> {
    pub fn new(kind: &'a Kind, floors: usize) -> Self {
        let index = |key: &String| kind.rooms.keys().position(|other| other == key).map(|found| COMMON.len() + found);
        let rules: Vec<&RoomRule> = COMMON.iter().chain(kind.rooms.values()).collect();
        let adjoins = rules.iter().map(|rule| rule.adjoins.iter().filter_map(index).collect()).collect();
        Self { kind, rules, adjoins, floors }
    }

    pub fn placed_at(&self, place: Place) -> Option<usize> {
        self.own().find(|&rule| self.rules[rule].place == place && self.rules[rule].floor != Level::Upper)
    }

    fn own(&self) -> std::ops::Range<usize> {
        COMMON.len()..self.rules.len()
    }

    /// The floors on which a rule's rooms belong.
    fn levels(&self, rule: usize) -> std::ops::Range<usize> {
        let has_upstairs = self.own().any(|rule| self.rules[rule].floor != Level::Ground);
        match self.rules[rule].floor {
            _ if self.kind.flats_per_floor.is_some() => 0..self.floors,
            Level::Ground if has_upstairs => 0..1,
            Level::Ground => 0..self.floors,
            Level::Upper if self.floors == 1 && self.kind.storeys.min <= 1.0 => 0..0,
            Level::Upper | Level::Any => 1.min(self.floors - 1)..self.floors,
        }
    }

    /// The area of a rule's room, where the ground floor has `floor` square metres for all of them.
    pub fn share_of_ground(&self, rule: usize, floor: f64) -> f64 {
        let on_ground = self.own().filter(|&other| self.levels(other).contains(&0)).map(|other| self.rules[other]);
        let listed: f64 =
            on_ground.map(|other| other.area.middle() * other.count.middle().min(other.count.min + 0.5)).sum();
        let area = self.rules[rule].area;
        let most = if self.rules[rule].tall { 6.0 } else { 1.6 };
        (area.middle() * floor / listed.max(1.0)).clamp(area.min.min(0.55 * floor), most * area.max)
    }

    /// The area of a flat with an average number of each room.
    pub fn share_of_flat(&self) -> f64 {
        self.own().map(|rule| self.rules[rule].area.middle() * self.rules[rule].count.middle()).sum::<f64>().max(12.0)
            * 1.05
    }

    /// `counts` says how many of each rule the building has so far.
    pub fn brief(&self, level: usize, floor: f64, counts: &[usize], random: &mut Random) -> Brief {
        let (mut wants, mut fillers) = (Vec::new(), Vec::new());
        for index in self.own() {
            let (rule, levels) = (self.rules[index], self.levels(index));
            let is_exact = rule.count.min == rule.count.max && rule.count.min > 1.0;
            let is_principal = matches!(rule.place, Place::Entrance | Place::Axis);
            if rule.repeats && !is_exact && !is_principal && (levels.contains(&level) || rule.floor == Level::Any) {
                fillers.push(index);
            }
            if !levels.contains(&level) {
                continue;
            }
            let floors_left = if self.kind.flats_per_floor.is_some() { 1 } else { levels.end - level };
            let share = |count: f64| (count.round() as usize).saturating_sub(counts[index]).div_ceil(floors_left);
            for copy in 0..share(rule.count.max) {
                wants.push((
                    copy,
                    Want { rule: index, size: random.within(rule.area), essential: copy < share(rule.count.min) },
                ));
            }
        }
        let rank = |&(copy, want): &(usize, Want)| {
            self.rules[want.rule].priority - 1.5 * copy as f64 + if want.essential { 500.0 } else { 0.0 }
        };
        wants.sort_by_number(|each| -rank(each));

        let (mut brief, mut left) = (Brief { wants: Vec::new(), fillers, dropped: 0 }, floor);
        let mut least_left = floor;
        for (_, want) in wants {
            let least = 0.6 * self.rules[want.rule].area.min;
            if brief.wants.is_empty() || if want.essential { least_left >= least } else { left >= 0.55 * want.size } {
                (left, least_left) = (left - want.size, least_left - least);
                brief.wants.push(want);
            } else {
                brief.dropped += usize::from(want.essential);
            }
        }
        // Spare floor makes the listed rooms larger before it makes more of them.
        let growth = (floor / (floor - left).max(1.0)).clamp(1.0, MOST_GROWTH);
        left = floor - (floor - left) * growth;
        brief.wants.iter_mut().for_each(|want| want.size *= growth);
        while let Some(&rule) = random.weighted(&brief.fillers, |&rule| self.weight_as_filler(rule)) {
            let size = random.within(self.rules[rule].area) * growth;
            if left < 0.7 * size {
                break;
            }
            left -= size;
            brief.wants.push(Want { rule, size, essential: false });
        }
        brief
    }

    /// A room of which the list has many is the first to repeat, and a store the last.
    pub fn weight_as_filler(&self, rule: usize) -> f64 {
        let rule = self.rules[rule];
        (rule.count.middle() + 0.1) * if rule.area.max < 10.0 { 0.3 } else { 1.0 }
    }

    /// The share of the wanted floor that must not be walked through.
    pub fn privacy(&self, brief: &Brief) -> f64 {
        let area = |private: bool| -> f64 {
            brief
                .wants
                .iter()
                .filter(|want| (self.rules[want.rule].privacy == Privacy::Private) == private)
                .map(|want| want.size)
                .sum()
        };
        (1.4 * area(true) / (area(true) + area(false)).max(1.0)).clamp(0.25, 1.0)
    }
}

impl Brief {
    pub fn sizes(&self) -> Vec<f64> {
        self.wants.iter().map(|want| want.size).collect()
    }

    pub fn essential(&self) -> usize {
        self.wants.iter().filter(|want| want.essential).count()
    }

    /// The size of the room that a typical square metre lies in, which small stores do not drag down.
    pub fn typical_size(&self) -> f64 {
        let total: f64 = self.wants.iter().map(|want| want.size).sum();
        if total > 0.0 { self.wants.iter().map(|want| want.size * want.size).sum::<f64>() / total } else { 14.0 }
    }
}
