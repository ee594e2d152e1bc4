//! Finds the place for the board that bears a building's name.

use super::{Facade, Outside, Panel, Site, openings::Opening};
use crate::{
    kit::lettering::Lettering,
    plan::dress::{Slot, Trait},
};

// Lengths here are metres.
const HEIGHT: f64 = 0.44;
/// The board's width for each unit of its name's proportion, and what its two ends add.
const LETTER_HEIGHT: f64 = 0.22;
const ENDS: f64 = 0.3;
const WIDEST: f64 = 3.6;
const NARROWEST: f64 = 1.1;
/// From the first floor up to the board, which clears a string course and stays under the sills.
const OVER_FLOOR: f64 = 0.2;
/// From the head of a door up to the board.
const OVER_DOOR: f64 = 0.12;
/// What it leaves at the top of a wall, and under itself in a doorway.
const UNDER_CORNICE: f64 = 0.3;
const HEADROOM: f64 = 2.1;
/// From the floor up to a board on a pier, which is then under a lantern.
const ON_PIER: f64 = 1.35;
/// What it keeps clear of corners and openings, and of a door that has a portico.
const CLEARANCE: f64 = 0.12;
const BESIDE_PORTICO: f64 = 1.5;

impl Outside<'_> {
    /// Over the door if it can be: on the first floor, or else under it. Failing that, on a pier at eye level.
    /// Returns where it is.
    pub(super) fn add_name_board(
        &mut self,
        site: Site,
        ground: &Facade,
        above: Option<&Facade>,
        door: &Opening,
    ) -> Option<Panel> {
        let lettering = self.name.filter(|_| self.fills(Slot::NameBoard)).and_then(Lettering::of)?;
        let wanted = (lettering.proportion() * LETTER_HEIGHT + ENDS).clamp(NARROWEST, WIDEST);
        let has_portico = site.query.traits.has(Trait::WideEntrance);
        let at_height = |facade: &Facade, bottom: f64| {
            let middle = facade.panel.base.direction().dot(door.front.base.middle() - facade.panel.base.a);
            let reach = door.front.width() / 2.0 + BESIDE_PORTICO;
            clear_place(facade, bottom, middle, wanted, has_portico.then_some((middle - reach, middle + reach)))
        };
        let downstairs = || {
            let board = at_height(ground, door.front.top + OVER_DOOR)
                .or_else(|| across_head(ground, door, wanted).filter(|_| !has_portico))
                .or_else(|| at_height(ground, ground.panel.bottom + ON_PIER));
            Some((ground, board?))
        };
        let upstairs = above.and_then(|above| Some((above, at_height(above, above.panel.bottom + OVER_FLOOR)?)));
        let (facade, board) = upstairs.or_else(downstairs)?;
        self.fill(&self.on_wall(facade, Slot::NameBoard, facade.tag(), board.space())).map(|_| board)
    }
}

/// The blank wall nearest to `middle` at one height, as wide as is `wanted` or as there is room for.
fn clear_place(facade: &Facade, bottom: f64, middle: f64, wanted: f64, barred: Option<(f64, f64)>) -> Option<Panel> {
    let top = bottom + HEIGHT;
    if top > facade.panel.top - UNDER_CORNICE {
        return None;
    }
    let base = facade.panel.base;
    let in_the_way = facade.openings.iter().filter(|it| it.front.bottom < top && it.front.top > bottom);
    let taken = in_the_way.map(|opening| (opening.from, opening.to)).chain(barred);
    let within_wall = taken.map(|(from, to)| (from.clamp(0.0, base.length()), to.clamp(0.0, base.length())));
    let places = base.without(within_wall, NARROWEST + 2.0 * CLEARANCE).into_iter().map(|blank| {
        let start = base.a.distance(blank.a) + CLEARANCE;
        let room = blank.length() - 2.0 * CLEARANCE;
        let width = wanted.min(room);
        ((middle - width / 2.0).min(start + room - width).max(start), width)
    });
    let cost = |&(from, width): &(f64, f64)| (from + width / 2.0 - middle).abs() + wanted - width;
    let (from, width) = places.min_by(|a, b| cost(a).total_cmp(&cost(b)))?;
    Some(facade.panel.part(from, from + width).between(bottom, top))
}

/// Under low eaves it hangs before the head of the door, if one can still walk under it.
fn across_head(facade: &Facade, door: &Opening, wanted: f64) -> Option<Panel> {
    let top = (facade.panel.top - UNDER_CORNICE).min(door.front.top + HEIGHT);
    let half = wanted.min(door.front.width() + ENDS) / 2.0;
    let board = facade.panel.part(door.middle() - half, door.middle() + half).between(top - HEIGHT, top);
    (board.bottom >= door.front.bottom + HEADROOM).then_some(board)
}
