//! Writes the houses of a building down as a layout, with their outer doors and their windows.

use std::rc::Rc;

use super::{
    cell::Cell,
    doors::{Opening, Outside},
    draft::Space,
    envelope::Envelope,
    exterior::{Exterior, Glazing},
    house::House,
    programme::{CORRIDOR, Programme},
    storey::Storey,
    windows::{Lit, share_out},
};
use crate::{
    geometry::{Polygon, TOUCH, ring},
    plan::{
        Flooring, LayoutFloor, LayoutRoom, LayoutStair, LayoutWindow, PlanLayout, Quad, RoomId,
        kinds::{Place, label_of},
        layout::{points, stored, stored_ring, stored_stack, to_millimetre},
        shell::Shell,
        stairwell::Stairwell,
    },
};

/// Square metres under which a corridor is a lobby.
const LOBBY: f64 = 5.0;
/// Metres across the narrowest room that is made a home.
const NARROWEST_BEDSIT: f64 = 1.7;

pub struct Written {
    pub layout: PlanLayout,
    /// Where each room came from, in the order of their ids. Those of repeated floors are left out.
    pub rooms: Vec<(RoomId, Space)>,
}

struct Writer<'a> {
    shell: &'a Shell,
    programme: &'a Programme<'a>,
    houses: &'a [House],
    rooms: Vec<(RoomId, Space)>,
    last_room: RoomId,
    last_dwelling: u32,
}

/// None if a main door does not fit.
pub fn write(shell: &Shell, programme: &Programme, houses: &[House], exterior: &Exterior) -> Option<Written> {
    let is_home = (programme.kind.household || programme.kind.home) && !programme.has_only_flats();
    let last_dwelling = if is_home { houses.len() as u32 } else { 0 };
    let mut writer = Writer { shell, programme, houses, rooms: Vec::new(), last_room: 0, last_dwelling };
    let mut layout = PlanLayout::of_shell(shell);
    let storeys = shell.floors();
    let on =
        |level: usize| houses.iter().map(move |house| house.storeys.get(level).map(|it| &**it)).collect::<Vec<_>>();
    for level in 0..storeys {
        let storey = |house: &House, level: usize| house.storeys.get(level).map(Rc::as_ptr);
        let is_repeat = level > 0 && houses.iter().all(|house| storey(house, level) == storey(house, level - 1));
        let same_as = is_repeat.then(|| layout.floors[level - 1].same_as.unwrap_or(level as u32 - 1));
        let mut floor =
            if is_repeat { writer.repeat(&on(level)) } else { writer.floor(&on(level), level as i32, is_home) };
        let going_up =
            |house: &House| if level + 1 < storeys { house.wells.clone() } else { Vec::from_iter(house.to_attic) };
        floor.stairs = houses.iter().flat_map(going_up).map(stored_stair).collect();
        layout.floors.push(LayoutFloor {
            same_as,
            height: Some(to_millimetre(shell.levels[level + 1] - shell.levels[level])),
            ..floor
        });
    }
    let attics: Vec<Option<&Storey>> = houses.iter().map(|house| house.attic.as_ref()).collect();
    layout.attic = attics.iter().any(Option::is_some).then(|| writer.floor(&attics, storeys as i32, is_home));
    let cellars: Vec<Option<&Storey>> = houses.iter().map(|house| house.cellar.as_ref()).collect();
    layout.cellar = cellars.iter().any(Option::is_some).then(|| LayoutFloor {
        stairs: houses.iter().filter_map(|house| house.from_cellar).map(stored_stair).collect(),
        ..writer.floor(&cellars, -1, is_home)
    });

    let ground = shell.stacking.as_ref().map_or(&shell.masses[0].outline, |stacking| &stacking.storeys[0].outline);
    let courts = ground.holes_anticlockwise();
    let mut outer: Vec<Opening> = Vec::new();
    for house in houses {
        outer.extend(Outside { programme, draft: &house.storeys[0].draft, shell, exterior, courts: &courts }.doors()?);
    }
    layout.floors[0].doors.splice(0..0, outer.iter().map(Opening::stored));
    for (level, floor) in layout.floors.iter_mut().enumerate().filter(|(_, floor)| floor.same_as.is_none()) {
        floor.windows = Some(writer.windows(&on(level), level, exterior, if level == 0 { &outer } else { &[] }));
    }
    if let Some(attic) = &mut layout.attic {
        attic.windows = Some(writer.windows(&attics, storeys, exterior, &[]));
    }
    layout.stacks = exterior.stacks.iter().map(|&back| stored_stack(back)).collect();
    make_sure_of_beds(&mut layout, programme);
    Some(Written { layout, rooms: writer.rooms })
}

fn stored_stair(well: Stairwell) -> LayoutStair {
    let shape = well.shape();
    LayoutStair { kind: shape.kind, polygon: shape.polygon.map(stored).to_vec(), clockwise: shape.is_clockwise }
}

impl Writer<'_> {
    fn repeat(&mut self, storeys: &[Option<&Storey>]) -> LayoutFloor {
        self.last_room += storeys.iter().flatten().map(|storey| storey.draft.spaces.len() as RoomId).sum::<RoomId>();
        LayoutFloor::default()
    }

    /// `storeys` has an entry for each house.
    fn floor(&mut self, storeys: &[Option<&Storey>], level: i32, is_home: bool) -> LayoutFloor {
        let mut floor = LayoutFloor::default();
        for (index, (storey, house)) in storeys.iter().zip(self.houses).enumerate() {
            let Some(Storey { draft, doors, .. }) = storey else { continue };
            let has_lodgers = house.storeys.iter().any(|storey| storey.draft.flats > 0);
            let above =
                usize::try_from(level + 1).ok().filter(|_| level >= 0).and_then(|above| house.storeys.get(above));
            for space in draft.spaces.iter().filter(|space| !space.is_void) {
                let is_common = has_lodgers
                    && (draft.flats > 0 || space.rule == CORRIDOR && (space.has_main_door || !space.wells.is_empty()));
                let household = (is_home && !is_common).then_some(index as u32 + 1);
                let mut voids = above.iter().flat_map(|above| &above.draft.spaces).filter(|other| other.is_void);
                self.last_room += 1;
                floor.rooms.push(LayoutRoom {
                    dwelling: space.flat.map(|flat| self.last_dwelling + 1 + flat as u32).or(household),
                    tall: voids.any(|void| void.rule == space.rule && void.bounds.0.distance(space.bounds.0) < 0.01),
                    ..self.room(space, level)
                });
                self.rooms
                    .push((self.last_room, Space { cell: Cell { corners: Vec::new() }, wells: Vec::new(), ..*space }));
            }
            self.last_dwelling += draft.flats as u32;
            floor.doors.extend(doors.iter().map(Opening::stored));
        }
        floor
    }

    fn room(&self, space: &Space, level: i32) -> LayoutRoom {
        let rule = &self.programme.rules[space.rule];
        let name = match space.rule {
            CORRIDOR if space.has_main_door => "Entrance",
            CORRIDOR if !space.wells.is_empty() && level <= 0 => "Stair hall",
            CORRIDOR if !space.wells.is_empty() => "Landing",
            CORRIDOR if space.cell.area() < LOBBY => "Lobby",
            _ => &rule.name,
        };
        // Where a wall runs out and straight back, rounding would decide whether the outline crosses itself.
        let outline = ring::without_hairs(space.cell.points().collect(), 4.0 * TOUCH);
        let is_heated = rule.heated && (0..self.shell.floors() as i32).contains(&level);
        LayoutRoom {
            id: Some(self.last_room),
            purpose: rule.purpose.clone(),
            name: (name != label_of(&rule.purpose)).then(|| name.to_owned()),
            polygon: stored_ring(outline),
            furnishing: (rule.furnishing != rule.purpose).then(|| rule.furnishing.clone()),
            flooring: if space.rule == CORRIDOR && level <= 0 { Flooring::Flagstones } else { rule.flooring },
            heated: (is_heated != rule.recipe.needs_flue()).then_some(is_heated),
            ..LayoutRoom::default()
        }
    }

    fn windows(
        &self,
        storeys: &[Option<&Storey>],
        level: usize,
        exterior: &Exterior,
        outer: &[Opening],
    ) -> Vec<LayoutWindow> {
        let storeys = || storeys.iter().flatten();
        let to_terraces =
            storeys().flat_map(|storey| &storey.doors).filter(|door| door.thickness > self.shell.wall - 0.01);
        let doors: Vec<Quad> = outer.iter().chain(to_terraces).map(Opening::polygon).collect();
        let rooms = storeys().flat_map(|storey| &storey.draft.spaces).map(|space| {
            let rule = &self.programme.rules[space.rule];
            Lit {
                cell: &space.cell,
                window: rule.window,
                daylight: rule.daylight,
                is_entrance: rule.place == Place::Entrance,
                is_private: rule.recipe.has_bed || rule.recipe.is_privy,
            }
        });
        let glazing = Glazing::new(self.shell, level);
        if level == self.shell.floors() && exterior.attic.is_none() {
            // Only the rooms decide which tower leads to the walk on a flat roof.
            let towers = Envelope { towers: exterior.envelopes[level - 1].towers.clone(), ..Envelope::default() };
            return share_out(&glazing, &glazing.of_storey([&towers].into_iter(), &[]), &doors, rooms);
        }
        share_out(&glazing, &exterior.windows[level], &doors, rooms)
    }
}

/// In a home too small for a bedroom, the bed stands in the largest room.
fn make_sure_of_beds(layout: &mut PlanLayout, programme: &Programme) {
    let recipe = |room: &LayoutRoom| {
        programme
            .library
            .furniture
            .recipe(room.furnishing.as_ref().unwrap_or(&room.purpose))
            .expect("a kind's furnishings are checked")
    };
    let all = || layout.floors.iter().chain(&layout.attic).flat_map(|floor| &floor.rooms);
    let with_bed: Vec<Option<u32>> = all().filter(|room| recipe(room).has_bed).map(|room| room.dwelling).collect();
    let mut without: Vec<Option<u32>> =
        all().map(|room| room.dwelling).filter(|it| it.is_some() && !with_bed.contains(it)).collect();
    without.extend(with_bed.is_empty().then_some(None).filter(|_| without.is_empty()));
    without.sort_unstable();
    without.dedup();
    for dwelling in without.into_iter().filter(|_| programme.kind.home) {
        let rooms =
            layout.floors.iter_mut().flat_map(|floor| &mut floor.rooms).filter(|room| room.dwelling == dwelling);
        let worth = |room: &LayoutRoom| {
            ring::signed_area(&points(&room.polygon)) * if recipe(room).is_narrow { 0.2 } else { 1.0 }
        };
        let Some(room) = rooms.max_by(|a, b| worth(a).total_cmp(&worth(b))) else { continue };
        if with_bed.is_empty() || Polygon::from(points(&room.polygon)).holds_circle(NARROWEST_BEDSIT) {
            (room.purpose, room.name, room.furnishing, room.heated) =
                ("livingRoom".into(), None, Some("bedsit".into()), None);
        } else {
            // A few closets beside real homes are nobody's flat.
            let rooms = layout.floors.iter_mut().flat_map(|floor| &mut floor.rooms);
            rooms.filter(|room| room.dwelling == dwelling).for_each(|room| room.dwelling = None);
        }
    }
}
