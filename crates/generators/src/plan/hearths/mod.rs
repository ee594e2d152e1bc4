//! Places fireplaces, ovens and forges, stacked under their chimneys.
//!
//! A stack starts at a wall of a heated room, and passes each floor above as another hearth or as a chimney breast.
//! It is placed on the bare plan, since chimneys are seen from outside, and only where every room that it passes
//! can still be walked and furnished.

mod forcing;
mod walls;

use walls::{distance_behind, proposals};

use super::{
    Chimney, Floor, Furniture, Room,
    furniture::{
        self, Recipe,
        layout::Layout,
        pose::{Measured, Pose},
        rect::Rect,
    },
};
use crate::{
    Warning,
    furniture::{Piece, catalogue::CHIMNEY_BREAST},
    geometry::ring,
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

/// A room by the index of its floor, and its index there.
type Address = (usize, usize);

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
    floors: &'a mut [Floor],
    /// Made when first asked for, by floor and room.
    layouts: Vec<Vec<Option<Layout>>>,
    warmed: Vec<Address>,
}

/// Adds the hearths and breasts to the floors' furniture, and returns the stacks, whose `top` is left at 0.
pub fn place(floors: &mut [Floor], key: Key, warnings: &mut Vec<Warning>) -> Vec<Chimney> {
    let allowed = 1 + floors.first().map_or(0, |ground| (ground.region().area() / AREA_PER_STACK) as usize);
    let mut heated = Vec::new();
    for (level, floor) in floors.iter().enumerate() {
        for (index, room) in floor.rooms.iter().enumerate().filter(|(_, room)| room.heated) {
            let for_warmth = !furniture::recipe_of(room).is_some_and(Recipe::needs_flue);
            heated.push((for_warmth, (level, index), ring::signed_area(&room.polygon)));
        }
    }
    heated.sort_by_number(|&(_, _, area)| -area);
    heated.sort_by_number(|&(for_warmth, (level, _), _)| (usize::from(for_warmth) * floors.len() + level) as f64);

    let layouts = floors.iter().map(|floor| vec![None; floor.rooms.len()]).collect();
    let mut house = House { floors, layouts, warmed: Vec::new() };
    let (mut chimneys, mut left, mut random) = (Vec::new(), allowed, key.stream());
    for (for_warmth, address, _) in heated {
        if (left == 0 && for_warmth) || house.warmed.contains(&address) {
            continue;
        }
        let tidy = house.raise_stack(address, Search::Tidy, &mut random);
        if let Some(pose) = tidy.or_else(|| (!for_warmth).then(|| house.force_stack(address, &mut random))?) {
            chimneys.push(Chimney { polygon: flue(pose, 0.0).quad(), floor: address.0 as u32, top: 0.0 });
            left -= usize::from(for_warmth);
        } else if !for_warmth {
            let Room { id, name, .. } = house.room(address);
            warnings.push(Warning::new(
                "noChimney",
                format!("Room {id} ({name}) has no wall that a chimney can rise from"),
            ));
        }
    }
    chimneys
}

/// The shaft, made deeper by the metres that its wall steps back.
fn flue(pose: Pose, set_back: f64) -> Rect {
    pose.ground(&Measured::new(&[CHIMNEY_BREAST.sized(CHIMNEY_BREAST.size.x, CHIMNEY_BREAST.size.y + set_back)]))
}

impl House<'_> {
    fn room(&self, (level, index): Address) -> &Room {
        &self.floors[level].rooms[index]
    }

    fn layout(&mut self, (level, index): Address) -> Option<&Layout> {
        let slot = &mut self.layouts[level][index];
        if slot.is_none() {
            *slot = Layout::new(self.floors, level, &self.floors[level].rooms[index]);
        }
        slot.as_ref()
    }

    /// The hearths that suit a room, the grandest first; none if it wants none.
    fn hearths(&self, address: Address) -> impl Iterator<Item = Piece> + use<> {
        let room = self.room(address);
        let recipe = furniture::recipe_of(room).filter(|_| room.heated && !self.warmed.contains(&address));
        let (all, area) = (recipe.map_or(&[][..], |recipe| recipe.hearth), ring::signed_area(&room.polygon));
        let too_grand = all.iter().take_while(|group| group[0].size.element_product() > area / 14.0).count();
        all[too_grand.min(all.len().saturating_sub(1))..].iter().map(|group| group[0])
    }

    fn raise_stack(&mut self, address: Address, search: Search, random: &mut Random) -> Option<Pose> {
        for piece in self.hearths(address) {
            let mut stacks = Vec::new();
            for (cost, pose) in proposals(self.layout(address)?, piece, random) {
                if let Some(stack) = self.stack_from(Storey { address, piece, pose }, search) {
                    let breasts = stack.iter().filter(|storey| storey.piece.kind == CHIMNEY_BREAST.kind).count();
                    stacks.push((cost + breasts as f64, stack));
                }
                if stacks.len() == TRIES && search == Search::Tidy {
                    break;
                }
            }
            stacks.sort_by_number(|each| each.0);
            if let Some((_, stack)) = stacks.iter().find(|(_, stack)| self.try_build(stack)) {
                return Some(stack[0].pose);
            }
        }
        None
    }

    /// The stack over a hearth, if each floor has room for it.
    fn stack_from(&mut self, hearth: Storey, search: Search) -> Option<Vec<Storey>> {
        if !self.layout(hearth.address)?.has_room(&Measured::new(&[hearth.piece]), hearth.pose) {
            return None;
        }
        let (mut stack, shaft) = (vec![hearth], flue(hearth.pose, 0.0));
        for level in hearth.address.0 + 1..self.floors.len() {
            let floor = &self.floors[level];
            let Some(index) = floor.rooms.iter().position(|room| ring::contains(&room.polygon, shaft.centre)) else {
                let near = shaft.grown(OFF_WINDOWS, OFF_WINDOWS);
                let mut openings =
                    floor.windows.iter().map(|w| &w.polygon).chain(floor.doors.iter().map(|d| &d.polygon));
                let within = |corner| ring::contains(&floor.outline, corner);
                if shaft.grown(-0.02, -0.02).quad().into_iter().any(within)
                    || openings.any(|quad| Rect::of(quad).overlaps(near))
                {
                    return None;
                }
                continue;
            };
            let address = (level, index);
            let to_wall = distance_behind(&self.layout(address)?.walls, hearth.pose).filter(|&gap| gap <= SET_BACK);
            let set_back = to_wall.or((search == Search::Anywhere).then_some(0.0))?;
            let pose = Pose { at: hearth.pose.at - hearth.pose.along.perp() * set_back, ..hearth.pose };
            let pieces = self.hearths(address).filter(|_| to_wall.is_some()).chain([CHIMNEY_BREAST]);
            let layout = self.layout(address)?;
            let mut deepened =
                pieces.map(|piece| piece.sized(piece.size.x, piece.size.y.max(CHIMNEY_BREAST.size.y + set_back)));
            // Whatever stands here, the flue above it would cover a window.
            let fits = |piece: &Piece| layout.has_room(&Measured::new(&[piece.tall(f64::INFINITY)]), pose);
            stack.push(Storey { address, piece: deepened.find(fits)?, pose });
        }
        Some(stack)
    }

    fn try_build(&mut self, stack: &[Storey]) -> bool {
        let mut built = Vec::new();
        for &Storey { address, piece, pose } in stack {
            let recipe = furniture::recipe_of(self.room(address));
            let Some(mut layout) = self.layout(address).cloned() else { return false };
            if !layout.try_place(&Measured::new(&[piece]), pose) {
                return false;
            }
            layout.keep_fireside();
            if layout.area < ROOMY && recipe.is_some_and(|recipe| !furniture::can_furnish(&layout, recipe)) {
                return false;
            }
            built.push(layout);
        }
        for (&Storey { address, piece, pose }, layout) in stack.iter().zip(built) {
            let (id, ceiling) = (self.room(address).id, self.floors[address.0].height);
            let polygon = pose.place(&Measured::new(&[piece]), piece.rect()).quad();
            let breast =
                Furniture { kind: CHIMNEY_BREAST.kind, room: id, polygon, base: 0.0, height: ceiling, solid: true };
            let furniture = &mut self.floors[address.0].furniture;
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
            self.layouts[address.0][address.1] = Some(layout);
        }
        true
    }
}

#[cfg(test)]
mod tests;
