//! Divides the rest of a floor into rooms, with a corridor only where they would be out of reach.

use super::{
    cell::Cell,
    corridor::open_up,
    draft::{Draft, Space, Use},
    merit::{Aim, farthest},
    rhythm::Column,
    split::{deal, split},
};
use crate::{order::SortByNumber, random::Random};

/// A piece this many times its rooms' area gets another room.
const OVERSIZE: f64 = 1.65;

/// Empties `draft.pending` into cells of about these sizes; `essential` of them must be had if at all possible.
pub fn divide(
    draft: &mut Draft,
    sizes: Vec<f64>,
    essential: usize,
    aim: Aim,
    with_corridors: bool,
    random: &mut Random,
) -> Vec<Cell> {
    let pending = std::mem::take(&mut draft.pending);
    let hands = deal(sizes, &pending);
    let mut jobs: Vec<(Cell, Vec<f64>)> = pending.into_iter().zip(hands).collect();
    let mut rooms: Vec<Cell> = Vec::new();
    let mut waited = 0;
    while let Some((mut cell, mut sizes)) = jobs.pop() {
        draft.mark_served(&mut cell);
        let is_served = cell.corners.iter().any(|corner| corner.served);
        // A corridor that is yet to be cut may reach it.
        if with_corridors && !is_served && waited < jobs.len() {
            waited += 1;
            jobs.insert(0, (cell, sizes));
            continue;
        }
        waited = 0;
        let area = cell.area();
        while area > OVERSIZE * sizes.iter().sum::<f64>().max(aim.size) || (sizes.is_empty() && area > 0.0) {
            sizes.push(aim.size);
        }
        let local = Aim { size: (area / sizes.len() as f64).max(0.8 * aim.size), ..aim };
        let is_deep = with_corridors
            && is_served
            && area > (2.8 - 0.9 * aim.privacy) * local.size
            && farthest(&cell).1 > local.reach();
        let pieces = if is_deep && let Some((corridor, rest)) = open_up(draft, &cell, local, random) {
            draft.add_way(corridor);
            rest
        } else if sizes.len() > 1
            && let Some((cost, (cut, _))) = split(&cell, &sizes, local, &draft.columns, random)
            && (area > 1.5 * OVERSIZE * aim.size.max(sizes[0]) || cost < aim.cost(&cell, cell.axes()[0]) + 3.5)
        {
            cut.pieces.into()
        } else {
            rooms.push(cell);
            continue;
        };
        let hands = deal(sizes, &pieces);
        jobs.extend(pieces.into_iter().zip(hands));
    }
    make_up_the_number(&mut rooms, essential, aim, &draft.columns, random);
    rooms
}

fn make_up_the_number(rooms: &mut Vec<Cell>, essential: usize, aim: Aim, columns: &[Column], random: &mut Random) {
    while rooms.len() < essential {
        rooms.sort_by_number(Cell::area);
        let Some(largest) = rooms.last().filter(|cell| cell.area() > 14.0) else { return };
        let Some((_, (cut, _))) =
            split(largest, &[1.0, 1.4], Aim { size: largest.area() / 2.0, ..aim }, columns, random)
        else {
            return;
        };
        rooms.pop();
        rooms.extend(cut.pieces);
    }
}

pub fn settle(draft: &mut Draft, rooms: Vec<Cell>, flat: Option<usize>) {
    draft.spaces.extend(rooms.into_iter().map(|cell| Space { flat, ..Space::new(cell, Use::Undecided) }));
}
