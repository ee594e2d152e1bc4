//! Picks models one after another: first a group, which is a base and its variations, then one of its members.

use super::{Distribution, Model};
use crate::random::Random;

pub struct Dealer<'a> {
    groups: Wheel<Wheel<&'a Model>>,
    random: Random,
}

impl<'a> Dealer<'a> {
    /// At least one model must have a chance. A group's chance is that of its members together.
    pub fn new(models: &[&'a Model], distribution: Distribution, random: Random) -> Self {
        let group = |base: &&'a Model| {
            let members =
                models.iter().filter(|model| *model.variation_of.as_ref().unwrap_or(&model.name) == base.name);
            let wheel = Wheel::new(members.map(|&model| (model, model.chance)), base.distribution.unwrap_or_default());
            let chance = wheel.total;
            (wheel, chance)
        };
        let bases = models.iter().filter(|model| model.variation_of.is_none());
        Self { groups: Wheel::new(bases.map(group), distribution), random }
    }

    pub fn deal(&mut self) -> &'a Model {
        self.groups.pick(&mut self.random).pick(&mut self.random)
    }
}

struct Wheel<T> {
    seats: Vec<Seat<T>>,
    total: f64,
    distribution: Distribution,
}

struct Seat<T> {
    item: T,
    chance: f64,
    /// Turns that it is owed.
    credit: f64,
}

impl<T> Wheel<T> {
    fn new(items: impl Iterator<Item = (T, f64)>, distribution: Distribution) -> Self {
        let seats: Vec<_> =
            items.filter(|item| item.1 > 0.0).map(|(item, chance)| Seat { item, chance, credit: 0.0 }).collect();
        Self { total: seats.iter().map(|seat| seat.chance).sum(), seats, distribution }
    }

    fn pick(&mut self, random: &mut Random) -> &mut T {
        let index = match self.distribution {
            _ if self.seats.len() == 1 => 0,
            Distribution::Random => {
                let mut left = random.unit() * self.total;
                let spent = |seat: &Seat<T>| {
                    left -= seat.chance;
                    left < 0.0
                };
                self.seats.iter().position(spent).unwrap_or(0)
            }
            // The item that is owed most goes next, which spreads each one's turns evenly.
            Distribution::InTurn => {
                self.seats.iter_mut().for_each(|seat| seat.credit += seat.chance);
                let more_owed =
                    |best: usize, i: usize| if self.seats[i].credit > self.seats[best].credit { i } else { best };
                let index = (0..self.seats.len()).fold(0, more_owed);
                self.seats[index].credit -= self.total;
                index
            }
        };
        &mut self.seats[index].item
    }
}
