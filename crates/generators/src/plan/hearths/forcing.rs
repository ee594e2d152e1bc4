//! The last resorts for an oven or a forge, which cannot go without a chimney.

use super::{Address, House, Search};
use crate::{
    geometry::{Point, ring},
    plan::{Floor, Window, furniture::pose::Pose},
    random::Random,
};

/// Metres within which windows on different floors are one over the other.
const IN_LINE: f64 = 0.9;

impl House<'_> {
    /// With a breast that stands free upstairs, and failing that in the place of a column of windows.
    pub(super) fn force_stack(&mut self, address: Address, random: &mut Random) -> Option<Pose> {
        if let Some(pose) = self.raise_stack(address, Search::Anywhere, random) {
            return Some(pose);
        }
        let (level, room) = (address.0, self.room(address).id);
        let before: Vec<Vec<Window>> = self.floors.iter().map(|floor| floor.windows.clone()).collect();
        // A room's best walls come first in the list.
        before[level].iter().rev().filter(|window| window.room == room).find_map(|window| {
            self.floors[level..].iter_mut().for_each(|floor| wall_up(floor, middle(window)));
            self.forget_layouts();
            let pose = self.raise_stack(address, Search::Anywhere, random);
            if pose.is_none() {
                self.floors.iter_mut().zip(&before).for_each(|(floor, windows)| floor.windows.clone_from(windows));
                self.forget_layouts();
            }
            pose
        })
    }

    fn forget_layouts(&mut self) {
        self.layouts.iter_mut().flatten().for_each(|layout| *layout = None);
    }
}

fn middle(window: &Window) -> Point {
    ring::edge(&window.polygon, 2).middle()
}

/// Takes out the window at this place, unless it is its room's only one.
fn wall_up(floor: &mut Floor, at: Point) {
    let is_spare = |window: &Window| floor.windows.iter().filter(|other| other.room == window.room).count() > 1;
    let found = floor.windows.iter().position(|window| middle(window).distance(at) < IN_LINE && is_spare(window));
    if let Some(index) = found {
        floor.windows.remove(index);
    }
}
