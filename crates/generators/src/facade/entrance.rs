//! The sites round a main door: its porch, its lanterns and its sign, and the wares that stand beside it.

use super::{Facade, Outside, Panel, STREET_LEVEL, Site, openings::Opening};
use crate::{
    Color,
    furniture::Model,
    plan::{
        Detail,
        dress::{Slot, Trait},
    },
};

/// Metres between a door and the wares beside it, and from the wall to their backs, which clears a plinth.
const DOORWAY_CLEAR: f64 = 0.45;
const OFF_WALL: f64 = 0.13;
/// Metres. Taller wares keep clear of the windows too.
const LOW_WARE: f64 = 1.0;
/// Metres from the floor up to a lantern, and of blank wall that it needs.
const LANTERN: (f64, f64) = (1.85, 0.5);
/// Metres along the wall from a door to the best place for its sign.
const SIGN_AWAY: f64 = 2.2;
/// Metres from the middle of an emblem within which it would hide a name, and so is left out.
const EMBLEM_REACH: f64 = 0.3;

impl Outside<'_> {
    /// The first main door has the sign, the name and the wares.
    pub(super) fn add_entrances(&mut self, facades: &[Facade]) {
        let mut is_first = true;
        for facade in facades {
            for (index, door) in facade.openings.iter().enumerate().filter(|(_, it)| it.traits.has(Trait::Main)) {
                let mut site = self.at_opening(facade, index);
                if !door.traits.has(Trait::Gateway) {
                    site = self.add_porch(site, facade, door);
                    self.fill(&site.of(Slot::OverDoor, facade.panel.spot(door.middle(), door.front.top)));
                    self.add_lanterns(site, facade, door);
                }
                if std::mem::take(&mut is_first) {
                    let above = facades.iter().find(|other| other.floor == 1 && other.line == facade.line);
                    let board = self.add_name_board(site, facade, above, door);
                    self.hang_sign(site, facade, above, door, board);
                    // Beside a raised door they would hang in the air.
                    if facade.panel.bottom < self.shell.ground - STREET_LEVEL && self.detail >= Detail::Exterior {
                        self.set_out_wares(site, facade, door);
                    }
                }
            }
        }
    }

    /// Returns the door's site, which tells whether it now has a wide entrance.
    fn add_porch<'s>(&mut self, site: Site<'s>, facade: &Facade, door: &Opening) -> Site<'s> {
        let mut porch = site.of(Slot::Porch, door.front.space());
        // A porch may stand before a window, but not past a corner.
        porch.query.beside = door.from.min(facade.panel.width() - door.to);
        // Under an arcade it would reach through the ceiling.
        let is_sheltered = self.shell.has_underside_over(facade.floor, door.front.forward(OFF_WALL).base.middle());
        let has_porch = !is_sheltered && self.fill(&porch).is_some();
        site.with_if(Trait::WideEntrance, has_porch && self.shell.fittings().any(|fitting| fitting.wide_entrance))
    }

    fn add_lanterns(&mut self, site: Site, facade: &Facade, door: &Opening) {
        let beside = door.front.width() / 2.0 + if site.query.traits.has(Trait::WideEntrance) { 1.0 } else { 0.55 };
        let places = [door.middle() + beside, door.middle() - beside].into_iter();
        for (index, place) in places.filter(|&place| facade.blank_near(place, LANTERN.1) == Some(place)).enumerate() {
            let spot = facade.panel.spot(place, door.front.bottom + LANTERN.0);
            self.fill(&site.of(Slot::Lantern, spot).with_if(Trait::Second, index > 0));
        }
    }

    /// Over the heads of passers-by: on the first floor if there is one.
    fn hang_sign(&mut self, site: Site, ground: &Facade, above: Option<&Facade>, door: &Opening, board: Option<Panel>) {
        // A hanging sign is edge-on from across the street, so the emblem is over the door too.
        if let Some(above) = above {
            let (proud, rise) =
                if site.query.traits.has(Trait::WideEntrance) { (1.0, 0.95) } else { (0.2 + above.jetty, 0.62) };
            let spot = ground.panel.forward(proud).spot(door.middle(), door.front.top + rise);
            let hides = |board: Panel| {
                let apart = (board.bottom.midpoint(board.top) - door.front.top - rise).abs() - board.height() / 2.0;
                apart < EMBLEM_REACH && board.base.distance(door.front.base.middle()) < above.jetty + EMBLEM_REACH
            };
            if !board.is_some_and(hides) {
                self.fill(&site.of(Slot::Emblem, spot.scaled([0.95; 3])));
            }
        }
        let (facade, elevation, size) = match above {
            Some(above) => (above, above.panel.bottom + 1.5, 1.25),
            None => (ground, ground.panel.top - 0.45, 1.0),
        };
        let middles = facade.piers().filter(|(from, to)| to - from > 0.3).map(|(from, to)| from.midpoint(to));
        let away = |place: f64| ((place - door.middle()).abs() - SIGN_AWAY).abs();
        if let Some(place) = middles.reduce(|a, b| if away(b) < away(a) { b } else { a }) {
            self.fill(&self.on_wall(
                facade,
                Slot::Sign,
                facade.tag(),
                facade.panel.spot(place, elevation).scaled([size; 3]),
            ));
        }
    }

    /// To the right and the left of the door in turn, for as far as they block no opening.
    fn set_out_wares(&mut self, site: Site, facade: &Facade, door: &Opening) {
        let clear = DOORWAY_CLEAR + if site.query.traits.has(Trait::WideEntrance) { 0.7 } else { 0.0 };
        let mut edges = [door.to + clear, door.from - clear];
        let shell = self.shell;
        for (index, ware) in shell.kind.wares.iter().filter_map(|kind| shell.library.furniture.piece(kind)).enumerate()
        {
            let size = ware.size.extend(ware.height);
            let mut places = [index % 2, 1 - index % 2].into_iter().map(|side| {
                let way = if side == 0 { 1.0 } else { -1.0 };
                (side, edges[side] + way * size.x / 2.0, edges[side] + way * (size.x + 0.12))
            });
            let fits = |place: f64| {
                let blocks = |other: &Opening| {
                    let apart = (other.middle() - place).abs() - (size.x + other.front.width()) / 2.0;
                    apart < 0.2 && (other.door.is_some() || size.z > LOW_WARE)
                };
                (size.x / 2.0..facade.panel.width() - size.x / 2.0).contains(&place)
                    && !facade.openings.iter().any(blocks)
            };
            if let Some((side, place, edge)) = places.find(|each| fits(each.1)) {
                edges[side] = edge;
                let (back, foot) = (facade.panel.forward(OFF_WALL), facade.panel.bottom - 0.03);
                match Model::of_kind(ware.kind).filter(|_| shell.library.furniture.part_of(ware.kind).is_none()) {
                    Some(model) => {
                        self.put(facade.tag(), model.piece(), back.mount(place, foot, [1.0; 3]), Color::WHITE, None)
                    }
                    None => {
                        let front = back.forward(size.y).part(place - size.x / 2.0, place + size.x / 2.0);
                        self.furnish(facade.tag(), ware.kind, front.between(foot, foot + size.z).solid(size.y));
                    }
                }
            }
        }
    }
}
