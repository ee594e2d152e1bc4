//! What a pile of maps shows: a grid, the buildings on it that can be opened, and the levels at which they are cut.

use std::fmt;

use frontage_generators::{
    Error, Result, Warning,
    geometry::{Polygon, boolean, boxes},
    plan::{BuildingPlan, Door, Level, Planning},
    world::{Building, World},
};

use super::{MOST_BUILDINGS, VttLevel, VttOptions, board::Board, stage::Stage};
use crate::storeys::{turned, within};

/// Metres from one level of an area to the next, for all that has no floors of its own.
const STOREY: f64 = 3.0;

pub struct Subject<'a> {
    pub board: Board,
    pub houses: Vec<House<'a>>,
    /// In the order of the files: from the ground up, then the cellar, and then the roof.
    pub views: Vec<View>,
    pub is_area: bool,
}

pub struct House<'a> {
    pub building: &'a Building,
    /// In the board's frame.
    pub plan: BuildingPlan,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum View {
    /// Each house is cut at its floor of this number. One that is lower shows its roof.
    Floor(i32),
    Roof,
}

impl View {
    /// About how many metres over the ground one stands.
    pub fn lift(self) -> f64 {
        match self {
            Self::Floor(number) => f64::from(number) * STOREY,
            Self::Roof => 0.0,
        }
    }
}

/// As in the name of a file.
impl fmt::Display for View {
    fn fmt(&self, text: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Floor(number) => write!(text, "floor-{number}"),
            Self::Roof => write!(text, "roof"),
        }
    }
}

impl House<'_> {
    pub fn level(&self, view: View) -> Option<Level<'_>> {
        let View::Floor(number) = view else { return None };
        self.plan.level(number)
    }
}

impl<'a> Subject<'a> {
    /// There is none for a building in which no rooms fit.
    pub fn of_building(building: &'a Building, options: &VttOptions, warnings: &mut Vec<Warning>) -> Option<Self> {
        let plan = building.plan_in_world(&building.planned(Planning::Furniture, warnings))?;
        let board = Board::under(&plan, options);
        let houses = vec![House { building, plan: turned(&plan, board.frame) }];
        Some(Self { board, views: views_of(&houses, options), houses, is_area: false })
    }

    pub fn of_area(
        board: Board,
        parts: &'a [World],
        options: &VttOptions,
        stage: Stage,
        warnings: &mut Vec<Warning>,
    ) -> Result<Self> {
        let (low, high) = board.area();
        let area = Polygon::rectangle(low, high);
        let is_on_board = |building: &&Building| {
            let mut pieces = building.footprint().into_iter().map(|piece| board.frame.localised(&piece));
            pieces.any(|it| boxes::meet(it.bounds(), (low, high)) && !boolean::intersection([&it], [&area]).is_empty())
        };
        let is_roofs_alone = options.floor.is_none() && options.levels.as_deref() == Some(&[VttLevel::Roof]);
        let buildings: Vec<_> =
            parts.iter().flat_map(World::buildings).filter(|_| !is_roofs_alone).filter(is_on_board).collect();
        if buildings.len() > MOST_BUILDINGS {
            let reason = format!(
                "takes in {} buildings, and {MOST_BUILDINGS} at most can be opened; map less, or only the roofs",
                buildings.len()
            );
            return Err(Error::too_large("area", reason));
        }
        let count = buildings.len();
        let house = |(index, building): (usize, &'a Building)| {
            stage.report(index, count);
            let plan = building.plan_in_world(&building.planned(Planning::Furniture, warnings))?;
            Some(House { building, plan: turned(&plan, board.frame) })
        };
        let houses: Vec<House> = buildings.into_iter().enumerate().filter_map(house).collect();
        Ok(Self { board, views: views_of(&houses, options), houses, is_area: true })
    }

    /// The houses that are open in a view, each with the level that is seen.
    pub fn cut(&self, view: View) -> impl Iterator<Item = (&House<'a>, Level<'_>)> {
        self.houses.iter().filter_map(move |house| Some((house, house.level(view)?)))
    }

    pub fn secret_doors(&self, view: View) -> Vec<&Door> {
        let doors = self.cut(view).flat_map(|(_, level)| &level.floor.doors);
        doors.filter(|door| door.secret && self.board.holds(within(&door.polygon, 0.5, 0.5))).collect()
    }
}

fn views_of(houses: &[House], options: &VttOptions) -> Vec<View> {
    // An area has ground even where it has no house.
    let mut levels = vec![(VttLevel::Ground, 0)];
    for House { plan, .. } in houses {
        levels.extend(plan.levels().map(|level| (VttLevel::of(level.number, plan), level.number)));
    }
    levels.retain(|&(level, number)| options.wants(level, Some(number)));
    let highest = levels.iter().map(|level| level.1).max().unwrap_or(0);
    let numbers = (0..=highest).chain([-1]).filter(|&number| levels.iter().any(|level| level.1 == number));
    numbers.map(View::Floor).chain(options.wants(VttLevel::Roof, None).then_some(View::Roof)).collect()
}
