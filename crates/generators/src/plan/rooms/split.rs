//! Shares a list of room sizes between two halves of a piece of floor.

use super::{
    cell::{Cell, DOOR_SPAN, PARTITION, Side},
    cut::Cut,
    merit::{Aim, cheapest},
    rhythm::{CLEAR, Column},
};
use crate::{geometry::Segment, order::SortByNumber, random::Random};

/// Square metres: the least piece that a cut may leave.
const SMALLEST: f64 = 2.8;

/// The best of a few partitions, with its cost and its middle line.
pub fn split(
    cell: &Cell,
    sizes: &[f64],
    aim: Aim,
    columns: &[Column],
    random: &mut Random,
) -> Option<(f64, (Cut, Segment))> {
    let (area, shares) = (cell.area(), shares(sizes, random));
    let streets = cell.edges_where(|corner| corner.side == Side::Street);
    let own = |street: Segment| columns.iter().filter(move |column| street.distance(column.at) < 0.01);
    let columns: Vec<&Column> = streets.flat_map(own).collect();
    let mut best: Option<(f64, (Cut, Segment))> = None;
    for normal in cell.axes().into_iter().flat_map(|axis| [axis, axis.perp()]) {
        let (low, high) = cell.extent(normal);
        let on_pier = |offset: f64| {
            let ahead = columns.iter().filter(|column| column.along.dot(normal).abs() > 0.9);
            let (mut windows, clear) = (ahead.map(|column| column.at.dot(normal)), CLEAR + PARTITION / 2.0);
            windows.find(|at| (offset - at).abs() < clear).map_or(offset, |at| at + clear.copysign(offset - at))
        };
        let even = shares.iter().map(|share| (on_pier(low + share * (high - low)), 0.0));
        let flush = cell.flush_offsets(normal).take(6).map(|(offset, _)| (offset, -0.4));
        // Two rooms can share one stretch of corridor only if they are parted along it.
        let served = cell.edges_where(|corner| corner.served).filter(|edge| edge.direction().dot(normal).abs() > 0.9);
        let shared = served.filter(|edge| edge.length() >= 2.0 * DOOR_SPAN + PARTITION).take(2).flat_map(|edge| {
            let spare = edge.length() / 2.0 - DOOR_SPAN - PARTITION / 2.0 - 0.03;
            let (middle, count) = (edge.middle().dot(normal), if spare < 0.3 { 1 } else { 2 });
            [middle - spare.max(0.0), middle + spare]
                .into_iter()
                .take(count)
                .filter(|_| aim.privacy > 0.5)
                .map(|offset| (offset, 0.0))
        });
        for (offset, bonus) in
            even.chain(flush).chain(shared).filter(|&(offset, _)| offset > low + 1.2 && offset < high - 1.2)
        {
            for chord in cell.chords(normal, offset).into_iter().take(4) {
                let Some(cut) = cell.cut(chord) else { continue };
                let areas = cut.pieces.each_ref().map(Cell::area);
                if areas[0].min(areas[1]) < SMALLEST {
                    continue;
                }
                let miss = shares.iter().map(|share| (areas[0] / area - share).abs()).fold(1.0, f64::min);

                let mut cost = cut.awkwardness
                    + 6.0 * miss
                    + 0.4 * chord.line.length() / area.sqrt()
                    + bonus
                    + 0.35 * random.unit();
                for piece in &cut.pieces {
                    if best.as_ref().is_none_or(|best| cost < best.0) {
                        cost += aim.cost(piece, normal);
                    }
                }
                best = cheapest(best.into_iter().chain([(cost, (cut, chord.line))]));
            }
        }
    }
    best
}

/// The shares of the whole that some of the rooms would take, from either end.
fn shares(sizes: &[f64], random: &mut Random) -> Vec<f64> {
    let mut sizes = sizes.to_vec();
    random.shuffle(&mut sizes);
    let total: f64 = sizes.iter().sum();
    let mut shares: Vec<f64> = (1..sizes.len()).map(|count| sizes[..count].iter().sum::<f64>() / total).collect();
    shares.sort_by_number(|each| (each - 0.5).abs());
    shares.truncate(2);
    let mirrored: Vec<f64> = shares
        .iter()
        .map(|share| 1.0 - share)
        .filter(|m| shares.iter().all(|share| (share - m).abs() > 0.05))
        .collect();
    [shares, mirrored].concat()
}

/// Gives each size, largest first, to the piece with the most floor to spare. A piece may get none.
pub fn deal(mut sizes: Vec<f64>, pieces: &[Cell]) -> Vec<Vec<f64>> {
    let mut spare: Vec<f64> = pieces.iter().map(Cell::area).collect();
    let scale = spare.iter().sum::<f64>() / sizes.iter().sum::<f64>();
    let mut hands = vec![Vec::new(); pieces.len()];
    sizes.sort_by_number(|size| -size);
    for size in sizes {
        if let Some((_, index)) = cheapest(spare.iter().enumerate().map(|(index, spare)| (-spare, index))) {
            spare[index] -= size * scale;
            hands[index].push(size);
        }
    }
    hands
}
