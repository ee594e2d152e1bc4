//! The last resorts for an oven or a forge, which cannot go without a chimney.

use super::{House, Search};
use crate::{
    geometry::{Point, ring},
    plan::{Floor, Window, stack::Address},
    random::Random,
};

/// Metres within which windows on different floors are one over the other.
const IN_LINE: f64 = 0.9;

impl House<'_> {
    /// With a breast that stands free upstairs, and failing that in the place of a column of windows.
    pub(super) fn force_stack(&mut self, address: Address, may_wall_up: bool, random: &mut Random) -> bool {
        if self.raise_stack(address, Search::Anywhere, random) {
            return true;
        }
        let (level, room) = (address.0, self.room(address).id);
        let before: Vec<Vec<Window>> = self.stack.floors.iter().map(|floor| floor.windows.clone()).collect();
        // A room's best walls come first in the list.
        before[level].iter().rev().filter(|window| may_wall_up && window.room == room).any(|window| {
            let floors = self.stack.floors.iter_mut().enumerate().skip(level);
            let taken = floors.filter_map(|(level, floor)| Some((level, wall_up(floor, middle(window))?)));
            let taken: Vec<(usize, Point)> = taken.collect();
            self.forget_arrangements();
            let is_built = self.raise_stack(address, Search::Anywhere, random);
            if is_built {
                self.built.walled_up.extend(taken);
            } else {
                self.stack.floors.iter_mut().zip(&before).for_each(|(floor, old)| floor.windows.clone_from(old));
                self.forget_arrangements();
            }
            is_built
        })
    }

    fn forget_arrangements(&mut self) {
        self.arrangements.iter_mut().flatten().for_each(|arrangement| *arrangement = None);
    }
}

fn middle(window: &Window) -> Point {
    ring::edge(&window.polygon, 2).middle()
}

/// Takes out the window at this place, unless it is its room's only one, and says where it was.
fn wall_up(floor: &mut Floor, at: Point) -> Option<Point> {
    let is_spare = |window: &Window| floor.windows.iter().filter(|other| other.room == window.room).count() > 1;
    let found = floor.windows.iter().position(|window| middle(window).distance(at) < IN_LINE && is_spare(window));
    Some(middle(&floor.windows.remove(found?)))
}
