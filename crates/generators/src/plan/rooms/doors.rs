//! Puts a door in each wall that the layout passes through, and the doors to the street and the yard.

use super::{
    access::{NARROWEST_DOOR, doorway},
    cell::Side,
    contact::{Contact, clear_of},
    merit::cheapest,
    programme::{CORRIDOR, GATEWAY, Programme},
    storey::Storey,
};
use crate::{
    geometry::{Point, Segment},
    plan::{
        Door, DoorKind, DoorMaterial, Quad, RoomId,
        kinds::{Place, Privacy},
    },
};

/// Metres.
const DOOR_HEIGHT: f64 = 2.05;
const MAIN_DOOR_WIDTH: f64 = 1.1;
const GATE_WIDTH: f64 = 2.1;
/// Metres from the corner of a room to a door, so that the leaf opens flat against the wall.
const NIB: f64 = 0.2;

pub struct Doors<'a> {
    pub programme: &'a Programme<'a>,
    pub storey: &'a Storey,
    /// The id of the storey's first room.
    pub first: RoomId,
    pub wall: f64,
    pub height: f64,
}

impl Doors<'_> {
    pub fn inner(&self) -> Option<Vec<Door>> {
        let (storey, rules) = (self.storey, &self.programme.rules);
        let mut pairs: Vec<(usize, usize)> =
            storey.steps.iter().enumerate().filter_map(|(to, step)| Some((step.from?, to))).collect();
        let is_shared = |space: usize| rules[storey.rules[space]].privacy != Privacy::Private;
        for (to, links) in storey.access.links.iter().enumerate() {
            let (rule, spaces) = (storey.rules[to], &storey.draft.spaces);
            let is_joined = |pairs: &[(usize, usize)], from| pairs.contains(&(from, to)) || pairs.contains(&(to, from));
            let belongs = |from: usize| self.programme.adjoins[rule].first() == Some(&storey.rules[from]);
            let mut is_content = links.iter().any(|link| belongs(link.to) && is_joined(&pairs, link.to));
            for from in links
                .iter()
                .map(|link| link.to)
                .filter(|&from| is_shared(from) && is_shared(to) && spaces[from].flat == spaces[to].flat)
            {
                let are_ways = spaces[from].is_way && spaces[to].is_way && (rule == CORRIDOR || rule == GATEWAY);
                if !is_joined(&pairs, from) && (are_ways || (belongs(from) && !is_content)) {
                    is_content |= belongs(from);
                    pairs.push((from, to));
                }
            }
        }
        if self.programme.kind.flats_per_floor.is_none() && storey.draft.spaces.iter().any(|space| space.has_main_door)
        {
            self.join_parts(&mut pairs);
        }
        pairs.into_iter().map(|(from, to)| self.between(from, to)).collect()
    }

    /// Adds a door between any two parts that would else be joined only through the street.
    fn join_parts(&self, pairs: &mut Vec<(usize, usize)>) {
        let (storey, spaces) = (self.storey, &self.storey.draft.spaces);
        let mut parts: Vec<usize> = (0..spaces.len()).collect();
        let unite = |parts: &mut [usize], (from, to): (usize, usize)| {
            let (kept, lost) = (parts[from], parts[to]);
            parts.iter_mut().filter(|part| **part == lost).for_each(|part| *part = kept);
        };
        pairs.iter().for_each(|&pair| unite(&mut parts, pair));
        let reluctance = |space: usize| match self.programme.rules[storey.rules[space]] {
            _ if spaces[space].is_way => 0.0,
            rule if rule.privacy != Privacy::Private => 1.0,
            rule if rule.purpose == "store" && rule.material != DoorMaterial::Metal => 3.0,
            _ => f64::INFINITY,
        };
        loop {
            let links = storey.access.links.iter().enumerate();
            let walls = links.flat_map(|(from, links)| links.iter().map(move |link| (from, link.to)));
            let between_parts = walls.filter(|&(from, to)| parts[from] != parts[to]);
            let options = between_parts.map(|(from, to)| (reluctance(from) + reluctance(to), (from, to)));
            let Some((_, pair)) = cheapest(options.filter(|(cost, _)| cost.is_finite())) else { return };
            unite(&mut parts, pair);
            pairs.push(pair);
        }
    }

    fn between(&self, from: usize, to: usize) -> Option<Door> {
        let (storey, floors) = (self.storey, &self.storey.access.floors);
        let (near, far) = (self.programme.rules[storey.rules[from]], self.programme.rules[storey.rules[to]]);
        let contact = storey.access.link(from, to)?.contact;
        let is_inner_rule = far.place != Place::Entrance;
        let (kind, width) = match () {
            () if storey.rules[from] == CORRIDOR && storey.rules[to] == CORRIDOR => (DoorKind::Arch, 1.2),
            () if is_inner_rule => (far.door, far.door_width),
            () => (DoorKind::Single, 0.9),
        };
        let length = contact.face.length();
        let nib = (NIB / (length - width).max(0.01)).min(0.5);
        // Towards the corner that is nearer the way in, which leaves the longest wall for furniture.
        let hub = floors[from].centroid();
        let at_start = contact.face.a.distance_squared(hub) < contact.face.b.distance_squared(hub);
        let place = if kind != DoorKind::Single {
            0.5
        } else if at_start {
            nib
        } else {
            1.0 - nib
        };
        let fitted = |width: f64| doorway(contact, &floors[from], Some(&floors[to]), width, &[place, 0.5]);
        let face = fitted(width.min(length - 0.3).max(NARROWEST_DOOR)).or_else(|| fitted(NARROWEST_DOOR))?;
        let is_metal = far.material == DoorMaterial::Metal && is_inner_rule
            || near.material == DoorMaterial::Metal && near.privacy == Privacy::Private;
        let material = if is_metal { DoorMaterial::Metal } else { DoorMaterial::Wood };
        Some(self.door(Some(from), to, face.reversed().strip(contact.thickness), kind, material, false))
    }

    /// `columns` are the middles of the windows above, which a main door lines up with.
    pub fn outer(&self, columns: &[Point]) -> Option<Vec<Door>> {
        let (storey, mut doors) = (self.storey, Vec::new());
        for (index, space) in storey.draft.spaces.iter().enumerate() {
            let rule = self.programme.rules[storey.rules[index]];
            if storey.rules[index] == GATEWAY {
                doors.push(self.outward(index, Side::Street, GATE_WIDTH, DoorKind::Double, &[])?);
                doors.extend(self.outward(index, Side::Court, GATE_WIDTH, DoorKind::Arch, &[]));
                continue;
            }
            if space.has_main_door {
                let (kind, width) =
                    if rule.place == Place::Entrance { (rule.door, rule.door_width) } else { (DoorKind::Single, 0.0) };
                let columns = if self.programme.placed_at(Place::Axis).is_some() { &[] } else { columns };
                let on = |side| self.outward(index, side, width.max(MAIN_DOOR_WIDTH), kind, columns);
                doors.push(Door {
                    main: true,
                    material: rule.material,
                    ..on(Side::Street).or_else(|| on(Side::Open))?
                });
            }
            // A room that is entered from the back already has its back door, and a small one needs the wall for light.
            let is_entered_from_back = space.has_main_door && !space.cell.has(Side::Street, 1.0);
            if rule.yard_door && space.cell.light() > 2.6 && !is_entered_from_back {
                let (kind, width) =
                    if rule.place == Place::Entrance { (rule.door, rule.door_width) } else { (DoorKind::Single, 0.9) };
                doors.extend(
                    [Side::Court, Side::Open].into_iter().find_map(|side| self.outward(index, side, width, kind, &[])),
                );
            }
        }
        let opens_on_court = |door: &Door| {
            let mut courts = storey.draft.spaces[(door.to - self.first) as usize]
                .cell
                .edges_where(|corner| corner.side == Side::Court);
            courts.any(|edge| edge.distance(door.polygon[2]) < 0.01)
        };
        if !doors.iter().any(opens_on_court) {
            let shared = (0..storey.rules.len())
                .filter(|&space| self.programme.rules[storey.rules[space]].privacy != Privacy::Private);
            let options = shared.filter_map(|space| {
                Some((
                    storey.steps[space].depth as f64 - f64::from(storey.draft.spaces[space].is_way),
                    self.outward(space, Side::Court, 0.9, DoorKind::Single, &[])?,
                ))
            });
            doors.extend(cheapest(options).map(|(_, door)| door));
        }
        Some(doors)
    }

    fn outward(&self, space: usize, side: Side, width: f64, kind: DoorKind, columns: &[Point]) -> Option<Door> {
        let (draft, floor) = (&self.storey.draft, &self.storey.access.floors[space]);
        let walls = draft.spaces[space].cell.edges_where(move |corner| corner.side == side);
        let options = walls.flat_map(|wall| clear_of(wall, &draft.flights, 0.0, 1.0)).filter_map(|face| {
            let fitted = width.min(face.length() - 0.2).max(NARROWEST_DOOR);
            let spare = face.length() - fitted - 0.12;
            let under = columns
                .iter()
                .filter(|&&column| face.distance(column) < 0.01)
                .map(|&column| (face.a.distance(column) - 0.06 - fitted / 2.0) / spare);
            let lined_up =
                cheapest(under.filter(|place| (0.0..=1.0).contains(place)).map(|place| ((place - 0.5).abs(), place)));
            // On a short wall it keeps to one side, to leave room for a window.
            let usual = if kind == DoorKind::Single && (1.3..3.2).contains(&spare) { 0.2 / spare } else { 0.5 };
            let opening = doorway(
                Contact { face, thickness: self.wall },
                floor,
                None,
                fitted,
                &[lined_up.map_or(usual, |found| found.1)],
            )?;
            let is_diagonal = face.length() < 2.4 && (face.inward().x * face.inward().y).abs() > 0.45;
            let worth = 3.0 * fitted
                + face.inward().y
                + 0.05 * face.length()
                + if is_diagonal && side == Side::Street { 1.5 } else { 0.0 };
            Some((-worth, opening))
        });
        let (_, face) = cheapest(options)?;
        let outer: Segment = face.map(|point| point - face.inward() * self.wall);
        Some(self.door(None, space, outer.strip(self.wall), kind, DoorMaterial::Wood, side == Side::Street))
    }

    fn door(
        &self,
        from: Option<usize>,
        to: usize,
        polygon: Quad,
        kind: DoorKind,
        material: DoorMaterial,
        main: bool,
    ) -> Door {
        let width = Segment::new(polygon[0], polygon[1]).length();
        let kind = if kind == DoorKind::Double && width < 1.3 { DoorKind::Single } else { kind };
        let height = (DOOR_HEIGHT + (width - 0.9).max(0.0) * 0.75).min(self.height - 0.45).max(DOOR_HEIGHT - 0.1);
        Door { from: from.map(|space| self.id(space)), to: self.id(to), polygon, height, kind, material, main }
    }

    fn id(&self, space: usize) -> RoomId {
        self.first + space as RoomId
    }
}
