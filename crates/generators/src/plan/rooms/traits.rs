//! The size, light and place of a space, and how well they suit a purpose.

use super::{
    access::{Access, Step},
    cell::{Side, WINDOW_SPAN},
    draft::{Space, Use},
    programme::{ANTEROOM, CLOSET, CORRIDOR, MOST_GROWTH, TOWER_ROOM, WORKROOM},
};
use crate::{
    geometry::ring,
    plan::kinds::{Daylight, Place, Privacy, RoomRule},
};

/// The cost of a purpose that a space cannot have.
pub const UNFIT: f64 = 100.0;
/// Metres: the circle that a room holds, and one with a bed or a table in it.
pub const NARROWEST_ROOM: f64 = 1.75;
const COMFORTABLE: f64 = 2.25;
/// Square metres that hold a hearth, what goes with it, and a way through.
const HEARTH_AND_WAY: f64 = 6.0;
/// A way is only fit for a corridor past this squared perimeter over area, and under this mean width in metres.
const RIBBON: (f64, f64) = (27.0, 1.9);
/// Square metres of a room that a stairwell takes.
const WELL_AREA: f64 = 6.0;
/// The cost for the share of the box round a room that is not floor, past the share that nobody notices.
const RAGGED: f64 = 7.0;
const FAIRLY_SQUARE: f64 = 0.15;
/// The cost for each width that a room is longer than its proportion.
const STRETCHED: f64 = 0.9;

pub struct Traits {
    area: f64,
    proportion: f64,
    /// The share of the box round it that is not floor.
    raggedness: f64,
    pub is_wide: bool,
    is_comfortable: bool,
    is_ribbon: bool,
    is_lit: bool,
    on_street: bool,
    in_bay: bool,
    in_flat: bool,
    is_tower: bool,
    is_passed: bool,
    depth: usize,
}

impl Traits {
    pub fn of(index: usize, space: &Space, access: &Access, steps: &[Step]) -> Self {
        let (cell, floor) = (&space.cell, &access.floors[index]);
        let (area, round) = (floor.area(), ring::perimeter(&floor.outer));
        let is_ribbon = space.is_way && round * round > RIBBON.0 * area && 2.0 * area < RIBBON.1 * round;
        let is_open =
            matches!(space.used_as, Use::Tower | Use::Room(_)) || (space.used_as == Use::Undecided && !is_ribbon);
        let (length, width) = cell.size(cell.axes()[0]);
        let is_comfortable = is_open && floor.holds_circle(COMFORTABLE);
        Self {
            area: (area - WELL_AREA * space.wells.len() as f64).max(1.0),
            proportion: length / width,
            raggedness: if space.used_as == Use::Tower { 0.0 } else { 1.0 - area / (length * width) },
            is_wide: is_comfortable || (is_open && floor.holds_circle(NARROWEST_ROOM)),
            is_comfortable,
            is_ribbon,
            is_lit: cell.light() > 0.0,
            on_street: cell.has(Side::Street, WINDOW_SPAN),
            in_bay: cell.has(Side::Bay, 0.5),
            in_flat: space.flat.is_some(),
            is_tower: space.used_as == Use::Tower,
            is_passed: space.is_way || space.has_main_door || steps.iter().any(|step| step.from == Some(index)),
            depth: steps[index].depth,
        }
    }

    /// What the programme's rule of this index costs here, whatever the neighbours are.
    pub fn misfit(&self, rule: &RoomRule, index: usize) -> f64 {
        let is_private = rule.privacy == Privacy::Private;
        let needs_light = rule.daylight == Daylight::Required;
        let too_narrow =
            !is_narrow(rule) && if needs_light { !self.is_comfortable || self.area < 6.0 } else { !self.is_wide };
        let least = if rule.heated && self.is_passed { HEARTH_AND_WAY } else { 0.0 };
        let too_small = !is_narrow(rule) && self.area < (0.45 * rule.area.min).clamp(least, 9.0);
        let misplaced = index == TOWER_ROOM && !self.is_tower;
        if (is_private && self.is_passed) || (needs_light && !self.is_lit) || too_narrow || too_small || misplaced {
            return UNFIT;
        }
        if index == TOWER_ROOM {
            return 0.0;
        }
        if index == CORRIDOR && self.is_ribbon {
            return 1.5;
        }
        let ragged = if index == CORRIDOR { 0.0 } else { RAGGED * (self.raggedness - FAIRLY_SQUARE).max(0.0) };
        self.wrong_size(rule)
            + ragged
            + STRETCHED * (self.proportion - rule.proportion).clamp(0.0, 5.0)
            + self.wrong_light(rule)
            + self.wrong_place(rule)
            + self.wrong_depth(rule)
            + self.last_resort(index)
    }

    /// About 2 at half as much again as the rule allows, or at two thirds of its least.
    fn wrong_size(&self, rule: &RoomRule) -> f64 {
        let ratio = (rule.area.min / self.area).max(self.area / (rule.area.max * MOST_GROWTH)).max(1.0);
        (5.0 * (1.0 - 1.0 / ratio) * ratio.sqrt()).min(30.0)
    }

    /// A room that wants a window and has none, or one that wastes the best of them.
    fn wrong_light(&self, rule: &RoomRule) -> f64 {
        match rule.daylight {
            Daylight::Preferred if !self.is_lit => 2.0,
            Daylight::None | Daylight::Never if self.in_bay => 3.0,
            Daylight::Never if self.is_lit => 0.5,
            Daylight::None if self.on_street => 0.5,
            _ => 0.0,
        }
    }

    fn wrong_place(&self, rule: &RoomRule) -> f64 {
        match rule.place {
            Place::Street | Place::Entrance if !self.on_street => 1.2,
            Place::Rear if self.on_street => 0.8,
            _ => 0.0,
        }
    }

    /// Public rooms belong near the entrance, and private ones past another room.
    fn wrong_depth(&self, rule: &RoomRule) -> f64 {
        match rule.privacy {
            Privacy::Public => 0.6 * self.depth as f64,
            Privacy::Private if self.depth == 0 => 0.1,
            _ => 0.0,
        }
    }

    /// The rooms that every kind has are for what none of its own suits.
    fn last_resort(&self, index: usize) -> f64 {
        match index {
            CORRIDOR if !self.is_passed => 20.0,
            CORRIDOR | CLOSET => 0.9,
            ANTEROOM if self.in_flat => 1.6,
            ANTEROOM => 4.0,
            WORKROOM if self.is_lit => 8.0,
            WORKROOM => 1.5,
            _ if self.is_tower => 1.5,
            _ => 0.0,
        }
    }
}

/// The purposes that make do with the width of a door.
pub fn is_narrow(rule: &RoomRule) -> bool {
    ["corridor", "store", "vault", "terrace"].contains(&rule.purpose.as_str())
}
