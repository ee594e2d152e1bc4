//! Places fireplaces, ovens and forges, stacked under their chimneys.
//!
//! A stack starts at a wall of a heated room, and passes each floor above as another hearth or as a chimney breast.
//! It is placed on the bare plan, and only where every room that it passes can still be walked and furnished.
//! It stands under one of the chimneys that the roof has already, or else its flue is led to one.

mod attic;
mod forcing;
mod stacks;
mod walls;

use stacks::Outlet;
pub use stacks::in_roof;
use walls::{distance_behind, proposals};

use super::{
    Chimney, Furniture, LayoutChimney, LayoutStack, Room,
    furniture::{
        self, Recipe,
        arrangement::Arrangement,
        pose::{Measured, Pose},
        rect::Rect,
    },
    stack::{Address, Stack},
    walk::Spaces,
};
use crate::{
    Warning,
    furniture::{Piece, catalogue::CHIMNEY_BREAST},
    geometry::{Point, Position, ring, snap},
    order::SortByNumber,
    random::{Key, Random},
};

/// Square metres of ground floor for each stack after the first, those of ovens and forges aside.
const AREA_PER_STACK: f64 = 45.0;
/// How many of the best places are walked before a room goes without.
const TRIES: usize = 6;
/// Metres by which the wall behind a stack may step back on a floor above, as it does at a jetty.
const SET_BACK: f64 = 0.65;
/// Metres between a stack in the open and a window of a higher part of the building.
const OFF_WINDOWS: f64 = 0.6;
/// Square metres above which a room always has space left for what it must hold.
const ROOMY: f64 = 16.0;
/// Metres from a wall within which a given chimney stands against it.
const ON_WALL: f64 = 0.2;

#[derive(Clone, Copy, PartialEq)]
enum Search {
    /// Among the best few places, with a wall behind the stack on every floor.
    Tidy,
    /// For a fire that is needed: its breast may stand free upstairs.
    Anywhere,
}

/// What a stack is in one room.
#[derive(Clone, Copy)]
struct Storey {
    address: Address,
    piece: Piece,
    pose: Pose,
}

struct House<'a> {
    stack: &'a mut Stack,
    spaces: &'a mut Spaces,
    /// Made when first asked for, by floor and room.
    arrangements: Vec<Vec<Option<Arrangement>>>,
    warmed: Vec<Address>,
    /// Those that stand on the roof wherever the hearths are.
    stacks: Vec<Pose>,
    built: Hearths,
}

#[derive(Default)]
pub struct Hearths {
    /// Their `top` is left at 0.
    pub chimneys: Vec<Chimney>,
    /// The lowest hearth of each flue, as a layout holds them.
    pub stored: Vec<LayoutChimney>,
    /// The windows that a stack has taken the place of, by level and the middle of their inner side.
    pub walled_up: Vec<(usize, Point)>,
    pub warnings: Vec<Warning>,
}

/// Adds the hearths and breasts to the floors' furniture, and to the rooms' spaces. The `given` stacks are built
/// first, and if they all fit only an oven or a forge gets another. A stack takes a window's place if `may_wall_up`.
pub fn place(
    stack: &mut Stack,
    spaces: &mut Spaces,
    stacks: &[LayoutStack],
    given: Option<&[LayoutChimney]>,
    may_wall_up: bool,
    key: Key,
) -> Hearths {
    let allowed = 1 + (stack.floors[stack.ground].region().area() / AREA_PER_STACK) as usize;
    let mut heated = Vec::new();
    for (level, floor) in stack.floors.iter().enumerate().take(stack.attic()).skip(stack.ground) {
        for (index, room) in floor.rooms.iter().enumerate().filter(|(_, room)| room.heated && !room.outdoors) {
            let for_warmth = !furniture::recipe_of(room).is_some_and(Recipe::needs_flue);
            heated.push((for_warmth, (level, index), ring::signed_area(&room.polygon)));
        }
    }
    heated.sort_by_number(|&(_, _, area)| -area);
    let levels = stack.floors.len();
    heated.sort_by_number(|&(for_warmth, (level, _), _)| (usize::from(for_warmth) * levels + level) as f64);

    let arrangements = stack.floors.iter().map(|floor| vec![None; floor.rooms.len()]).collect();
    let mut house =
        House { stack, spaces, arrangements, warmed: Vec::new(), stacks: Vec::new(), built: Hearths::default() };
    house.raise_in_roof(if heated.is_empty() { &[] } else { stacks });
    let misfits = given.map(|given| given.iter().filter(|chimney| !house.raise_given(chimney)).count());
    let (mut left, mut random) = (misfits.unwrap_or(allowed), key.stream());
    for (for_warmth, address, _) in heated {
        if (left == 0 && for_warmth) || house.warmed.contains(&address) {
            continue;
        }
        if house.raise_stack(address, Search::Tidy, &mut random) {
            left -= usize::from(for_warmth);
        } else if !for_warmth && !house.force_stack(address, may_wall_up, &mut random) {
            let Room { id, name, .. } = house.room(address);
            let message = format!("Room {id} ({name}) has no wall that a chimney can rise from");
            house.built.warnings.push(Warning::new("noChimney", message));
        }
    }
    house.built
}

/// The shaft, made deeper by the metres that its wall steps back.
fn flue(pose: Pose, set_back: f64) -> Rect {
    pose.ground(&Measured::new(&[CHIMNEY_BREAST.sized(CHIMNEY_BREAST.size.x, CHIMNEY_BREAST.size.y + set_back)]))
}

impl House<'_> {
    fn room(&self, address: Address) -> &Room {
        self.stack.room(address)
    }

    fn arrangement(&mut self, (level, index): Address) -> &Arrangement {
        let new = || Arrangement::new(self.stack, (level, index), self.spaces[level][index].clone());
        self.arrangements[level][index].get_or_insert_with(new)
    }

    fn raise_given(&mut self, chimney: &LayoutChimney) -> bool {
        let (level, at) = (self.stack.ground + chimney.floor as usize, chimney.at.0);
        let Some(floor) = self.stack.floors[..self.stack.attic()].get(level) else { return false };
        let rooms = floor.rooms.iter().enumerate().filter(|(_, room)| room.heated);
        let walls = rooms.flat_map(|(index, room)| ring::edges(&room.polygon).map(move |wall| (index, wall)));
        let nearest = walls.min_by(|a, b| a.1.distance(at).total_cmp(&b.1.distance(at)));
        let Some((index, wall)) = nearest.filter(|(_, wall)| wall.distance(at) < ON_WALL) else { return false };
        let (address, pose) = ((level, index), walls::pose_at(wall, at));
        let mut pieces = self.hearths(address).filter(|piece| chimney.width.is_none_or(|width| piece.size.x <= width));
        pieces.any(|piece| {
            self.stack_from(Storey { address, piece, pose }, Search::Anywhere).is_some_and(|it| self.try_build(&it))
        })
    }

    /// The hearths that suit a room, the grandest first; none if it wants none.
    fn hearths(&self, address: Address) -> impl Iterator<Item = Piece> + use<> {
        let room = self.room(address);
        let recipe = furniture::recipe_of(room).filter(|_| room.heated && !self.warmed.contains(&address));
        let (all, area) = (recipe.map_or(&[][..], |recipe| recipe.hearth), ring::signed_area(&room.polygon));
        let too_grand = all.iter().take_while(|group| group[0].size.element_product() > area / 14.0).count();
        all[too_grand.min(all.len().saturating_sub(1))..].iter().map(|group| group[0])
    }

    fn raise_stack(&mut self, address: Address, search: Search, random: &mut Random) -> bool {
        let is_needed = furniture::recipe_of(self.room(address)).is_some_and(Recipe::needs_flue);
        for piece in self.hearths(address) {
            let mut places = proposals(self.arrangement(address), piece, random);
            places.extend(self.under_stacks(address).into_iter().map(|pose| (0.0, pose)));
            places.retain_mut(|(cost, pose)| {
                self.cost_of_outlet(*pose, is_needed).inspect(|more| *cost += more).is_some()
            });
            places.sort_by_number(|place| place.0);
            let mut stacks = Vec::new();
            for (cost, pose) in places {
                if let Some(stack) = self.stack_from(Storey { address, piece, pose }, search) {
                    let breasts = stack.iter().filter(|storey| storey.piece.kind == CHIMNEY_BREAST.kind).count();
                    stacks.push((cost + breasts as f64, stack));
                }
                if stacks.len() == TRIES && search == Search::Tidy {
                    break;
                }
            }
            stacks.sort_by_number(|each| each.0);
            if stacks.iter().any(|(_, stack)| self.try_build(stack)) {
                return true;
            }
        }
        false
    }

    /// The stack over a hearth, if each floor has room for it.
    fn stack_from(&mut self, hearth: Storey, search: Search) -> Option<Vec<Storey>> {
        if !self.arrangement(hearth.address).has_room(&Measured::new(&[hearth.piece]), hearth.pose) {
            return None;
        }
        let (mut stack, shaft) = (vec![hearth], flue(hearth.pose, 0.0));
        for level in hearth.address.0 + 1..self.stack.attic() {
            let floor = &self.stack.floors[level];
            let Some(index) = floor.rooms.iter().position(|room| ring::contains(&room.polygon, shaft.centre)) else {
                let near = shaft.grown(OFF_WINDOWS, OFF_WINDOWS);
                let windows = floor.windows.iter().chain(floor.voids.iter().flat_map(|void| &void.windows));
                let mut openings = windows.map(|it| &it.polygon).chain(floor.doors.iter().map(|it| &it.polygon));
                let void = floor.voids.iter().find(|void| ring::contains(&void.polygon, shaft.centre));
                let within = |corner| void.is_none() && ring::contains(&floor.outline, corner);
                if shaft.grown(-0.02, -0.02).quad().into_iter().any(within)
                    || openings.any(|quad| Rect::of(quad).overlaps(near))
                {
                    return None;
                }
                continue;
            };
            let address = (level, index);
            let to_wall = distance_behind(&self.arrangement(address).walls, hearth.pose).filter(|&gap| gap <= SET_BACK);
            let set_back = to_wall.or((search == Search::Anywhere).then_some(0.0))?;
            let pose = Pose { at: hearth.pose.at - hearth.pose.along.perp() * set_back, ..hearth.pose };
            let pieces = self.hearths(address).filter(|_| to_wall.is_some()).chain([CHIMNEY_BREAST]);
            let arrangement = self.arrangement(address);
            let mut deepened =
                pieces.map(|piece| piece.sized(piece.size.x, piece.size.y.max(CHIMNEY_BREAST.size.y + set_back)));
            // Whatever stands here, the flue above it would cover a window.
            let fits = |piece: &Piece| arrangement.has_room(&Measured::new(&[piece.tall(f64::INFINITY)]), pose);
            stack.push(Storey { address, piece: deepened.find(fits)?, pose });
        }
        Some(stack)
    }

    fn try_build(&mut self, stack: &[Storey]) -> bool {
        let mut built = Vec::new();
        for &Storey { address, piece, pose } in stack {
            let mut arrangement = self.arrangement(address).clone();
            let recipe = furniture::recipe_of(self.room(address));
            let (ground, pinned) =
                (pose.ground(&Measured::new(&[piece])), self.stack.pinned.get(&self.room(address).id));
            let mut solids = pinned.into_iter().flatten().filter(|piece| piece.solid);
            if solids.any(|piece| Rect::of(&piece.polygon).overlaps(ground))
                || !arrangement.try_place(&Measured::new(&[piece]), pose)
            {
                return false;
            }
            arrangement.keep_fireside();
            if arrangement.area < ROOMY && recipe.is_some_and(|recipe| !furniture::can_furnish(&arrangement, recipe)) {
                return false;
            }
            built.push(arrangement);
        }
        let Storey { address: (level, _), piece: hearth, pose } = stack[0];
        let floor = (level - self.stack.ground) as u32;
        let chimney = Chimney { polygon: flue(pose, 0.0).quad(), floor, top: 0.0 };
        match self.outlet(pose) {
            Outlet::Under(index) if (self.built.chimneys[index].floor as usize) < self.stack.storeys => {
                self.built.chimneys[index] = chimney
            }
            Outlet::Under(_) | Outlet::Led(_) => {}
            Outlet::Own => {
                let Ok(breast) = self.through_attic(pose) else { return false };
                self.add_to_attic(breast);
                self.built.chimneys.push(chimney);
            }
        }
        self.built.stored.push(LayoutChimney { floor, at: Position(snap(pose.at)), width: Some(hearth.size.x) });

        for (&Storey { address, piece, pose }, arrangement) in stack.iter().zip(built) {
            let (id, ceiling) = (self.room(address).id, self.stack.height_of(address));
            let polygon = pose.place(&Measured::new(&[piece]), piece.rect()).quad();
            let breast =
                Furniture { kind: CHIMNEY_BREAST.kind, room: id, polygon, base: 0.0, height: ceiling, solid: true };
            let furniture = &mut self.stack.floors[address.0].furniture;
            if piece.kind == breast.kind {
                furniture.push(breast);
            } else {
                let (base, height) = (piece.height, ceiling - piece.height);
                let set_back = pose.along.perp_dot(stack[0].pose.at - pose.at).max(0.0);
                let shaft = flue(pose, set_back);
                let above = Furniture { polygon: shaft.quad(), base, height, solid: false, ..breast };
                furniture.extend([Furniture { kind: piece.kind, height: piece.height, ..breast }, above]);
                self.warmed.push(address);
            }
            self.keep(address, arrangement);
        }
        true
    }

    fn keep(&mut self, (level, index): Address, arrangement: Arrangement) {
        self.spaces[level][index].clone_from(&arrangement.space);
        self.arrangements[level][index] = Some(arrangement);
    }
}

#[cfg(test)]
mod tests;
