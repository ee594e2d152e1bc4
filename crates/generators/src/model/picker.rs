//! Picks models one after another: first a group, which is a base and its variations, then one of its members.

use super::{Distribution, Model};
use crate::random::Random;

pub struct ModelPicker<'a> {
    groups: WeightedList<WeightedList<&'a Model>>,
    random: Random,
}

impl<'a> ModelPicker<'a> {
    /// At least one model must have a chance. A group's chance is that of its members together.
    pub fn new(models: &[&'a Model], distribution: Distribution, random: Random) -> Self {
        let group = |base: &&'a Model| {
            let members =
                models.iter().filter(|model| *model.variation_of.as_ref().unwrap_or(&model.name) == base.name);
            let list =
                WeightedList::new(members.map(|&model| (model, model.chance)), base.distribution.unwrap_or_default());
            let chance = list.total;
            (list, chance)
        };
        let bases = models.iter().filter(|model| model.variation_of.is_none());
        Self { groups: WeightedList::new(bases.map(group), distribution), random }
    }

    pub fn pick(&mut self) -> &'a Model {
        self.groups.pick(&mut self.random).pick(&mut self.random)
    }
}

struct WeightedList<T> {
    options: Vec<Weighted<T>>,
    total: f64,
    distribution: Distribution,
}

struct Weighted<T> {
    item: T,
    chance: f64,
    /// Turns that it is owed.
    credit: f64,
}

impl<T> WeightedList<T> {
    fn new(items: impl Iterator<Item = (T, f64)>, distribution: Distribution) -> Self {
        let options: Vec<_> =
            items.filter(|item| item.1 > 0.0).map(|(item, chance)| Weighted { item, chance, credit: 0.0 }).collect();
        Self { total: options.iter().map(|option| option.chance).sum(), options, distribution }
    }

    fn pick(&mut self, random: &mut Random) -> &mut T {
        let index = match self.distribution {
            _ if self.options.len() == 1 => 0,
            Distribution::Random => {
                let mut left = random.unit() * self.total;
                let spent = |option: &Weighted<T>| {
                    left -= option.chance;
                    left < 0.0
                };
                self.options.iter().position(spent).unwrap_or(0)
            }
            // The item that is owed most goes next, which spreads each one's turns evenly.
            Distribution::InTurn => {
                self.options.iter_mut().for_each(|option| option.credit += option.chance);
                let more_owed =
                    |best: usize, i: usize| if self.options[i].credit > self.options[best].credit { i } else { best };
                let index = (0..self.options.len()).fold(0, more_owed);
                self.options[index].credit -= self.total;
                index
            }
        };
        &mut self.options[index].item
    }
}
