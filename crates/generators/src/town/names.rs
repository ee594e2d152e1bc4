//! Names a town and its streets, and gives each block its share of the names of buildings.

use std::collections::BTreeSet;

use super::{StreetRank, TownContext, TownModel, TownStreet, routes};
use crate::{
    Warning,
    geometry::{Point, bounds, grid::Grid},
    names::{self, SHARES_ACROSS, Vocabulary},
    order::SortByNumber,
    random::Key,
};

/// Metres across the cell of one share of names. Few cells hold the middles of two blocks, and the grid of them covers
/// a town of the usual radius before it repeats.
const SHARE_CELL: f64 = 36.0;
/// Metres beyond its kerb within which a point of `streetNames` is on a street.
const BESIDE_STREET: f64 = 3.0;
/// Metres across a cell of the index of streets.
const STREET_CELL: f64 = 150.0;
/// A street's name is seeded by its middle to so many metres, so that it outlasts small changes.
const PLACE_STEP: f64 = 20.0;
/// The draws that seek a name unlike all others, and the draws in all, after which a name is repeated.
const FUSSY_DRAWS: usize = 8;
const DRAWS: usize = 60;

impl TownContext<'_> {
    /// Given streets may be those of a real place, so only a town that grew is sure to be invented.
    pub fn invents_names(&self) -> bool {
        let streets = &self.input.streets;
        let has_grown = self.territory.grows() || streets.iter().any(|street| street.fixed);
        self.input.invents_names.unwrap_or(has_grown && streets.iter().all(|street| street.source_id.is_none()))
    }

    pub fn town_name(&self) -> Option<String> {
        let mut random = self.territory.key.with("town name").stream();
        let invented = Vocabulary::new(&self.theme.names).draw("town", &mut random);
        names::shown(self.input.name.as_deref(), invented.filter(|_| self.invents_names()))
    }
}

/// The `nameShare` of each block. It goes by the block's place, so that it stays when streets change elsewhere.
pub fn shares(middles: &[Point], key: Key) -> Vec<u32> {
    let mut taken = BTreeSet::new();
    let share = |middle: &Point| {
        let [column, row] = (*middle / SHARE_CELL).floor().to_array().map(|cell| cell as i64);
        let steps = [[0, 0], [1, 0], [0, 1], [-1, 0], [0, -1], [1, 1], [-1, 1], [-1, -1], [1, -1]];
        let mut cells = steps.into_iter().map(|[east, north]| [column + east, row + north]);
        let cell = cells.find(|&cell| taken.insert(cell)).unwrap_or([column, row]);
        let [column, row] = cell.map(|index| index.rem_euclid(SHARES_ACROSS.into()) as u32);
        names::share_of(key, row * SHARES_ACROSS + column)
    };
    middles.iter().map(share).collect()
}

/// A street's own name comes first, then one of `streetNames`, that of a street which it carries on, and an invented one.
pub fn name_streets(context: &TownContext, model: &mut TownModel) {
    let invents = context.invents_names();
    if !invents && context.input.street_names.is_empty() {
        return;
    }
    let routes = routes::find(&model.streets);
    let chosen = chosen_names(context, model);
    let mut namer = StreetNamer::new(context, &model.streets);
    for route in routes {
        let streets = &mut model.streets;
        let carried_on = route.iter().find_map(|&index| streets[index].name.clone()).filter(|_| invents);
        // One that is renamed draws too, so that renaming it changes no other.
        let usual = carried_on.or_else(|| if invents { namer.name(&route, streets) } else { None });
        let renamed = chosen.iter().rfind(|(street, _)| route.contains(street)).map(|&(_, name)| name);
        let name = names::shown(renamed, usual);
        for index in route {
            streets[index].name = streets[index].name.take().or_else(|| name.clone());
        }
    }
}

/// Each of `streetNames` that lies on a street, with the index of that street.
fn chosen_names<'a>(context: &TownContext<'a>, model: &mut TownModel) -> Vec<(usize, &'a str)> {
    let streets = &model.streets;
    let mut grid = Grid::new(STREET_CELL, streets.len());
    for street in streets {
        let (low, high) = bounds(street.path.iter().copied());
        let reach = street.width / 2.0 + BESIDE_STREET;
        grid.add((low - reach, high + reach));
    }
    let mut chosen = Vec::new();
    for (index, given) in context.input.street_names.iter().enumerate() {
        let at = context.territory.frame.to_local(given.at.0);
        let distance = |street: usize| streets[street].segments().map(|it| it.distance(at)).fold(f64::MAX, f64::min);
        let mut near: Vec<usize> = grid.near((at, at)).collect();
        near.retain(|&street| distance(street) <= streets[street].width / 2.0 + BESIDE_STREET);
        near.sort_by_number(|&street| distance(street));
        match near.first() {
            Some(&street) => chosen.push((street, given.name.as_str())),
            None => {
                let message = format!("streetNames[{index}], {:?}, lies on no street.", given.name);
                model.warnings.push(Warning::new("pointUnmatched", message).at(given.at.0));
            }
        }
    }
    chosen
}

struct StreetNamer<'a> {
    vocabulary: Vocabulary<'a>,
    key: Key,
    used: BTreeSet<String>,
    /// The first words of those. Beside a Mill Lane, a Mill Street is better avoided.
    first_words: BTreeSet<String>,
}

impl<'a> StreetNamer<'a> {
    fn new(context: &'a TownContext, streets: &[TownStreet]) -> Self {
        let used: BTreeSet<String> = streets.iter().filter_map(|street| street.name.clone()).collect();
        Self {
            vocabulary: Vocabulary::new(&context.theme.names),
            key: context.territory.key.with("street names"),
            first_words: used.iter().map(|name| first_word(name)).collect(),
            used,
        }
    }

    fn name(&mut self, route: &[usize], streets: &[TownStreet]) -> Option<String> {
        let first = &streets[route[0]];
        let list = match first.laid_rank() {
            StreetRank::Main => "mainStreet",
            _ if route.iter().any(|&index| streets[index].turning_circle.is_some()) => "close",
            StreetRank::Street => "street",
            StreetRank::Lane => "lane",
            StreetRank::Path => "path",
        };
        let [start, end] = first.ends();
        let mut random = self.key.at(start.midpoint(end) / PLACE_STEP).stream();
        let mut name = String::new();
        for draw in 0..DRAWS {
            name = self.vocabulary.draw(list, &mut random)?;
            let is_like_another = draw < FUSSY_DRAWS && self.first_words.contains(&first_word(&name));
            if !is_like_another && !self.used.contains(&name) {
                break;
            }
        }
        self.first_words.insert(first_word(&name));
        self.used.insert(name.clone());
        Some(name)
    }
}

fn first_word(name: &str) -> String {
    name.split(' ').next().unwrap_or_default().to_owned()
}
