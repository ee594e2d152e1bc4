//! Parts a large building into sections, and gives each a stairwell that serves all its floors.

use std::collections::BTreeSet;

use super::{
    carve::{Rectangle, THINNEST, carve},
    cell::{Cell, Side},
    draft::{Draft, Space},
    merit::{Aim, cheapest},
    rhythm::Column,
    split::split,
};
use crate::{
    geometry::{Point, Polygon, Segment, TOUCH, ring},
    plan::{
        Quad,
        stairwell::{StairSize, Stairwell, reach, sites},
    },
    random::Random,
};

/// Square metres. A smaller floor makes do with the least stair.
const ROOMY_FLOOR: f64 = 48.0;

/// The middle lines of the partitions that leave no section much over `size` square metres.
pub fn section_lines(cells: &[Cell], size: f64, columns: &[Column], random: &mut Random) -> Vec<Segment> {
    let (mut left, mut lines) = (cells.to_vec(), Vec::new());
    while let Some(cell) = left.pop() {
        let count = (cell.area() / size).ceil();
        let aim = Aim { size: cell.area() / count, privacy: 0.0, fronts_street: true };
        if let Some((_, (cut, line))) =
            (count > 1.0).then(|| split(&cell, &vec![1.0; count as usize], aim, columns, random)).flatten()
        {
            left.extend(cut.pieces);
            lines.push(line);
        }
    }
    lines
}

/// Builds the same partitions on any floor.
pub fn sections(cells: &[Cell], lines: &[Segment]) -> Vec<Cell> {
    let mut cells = cells.to_vec();
    for line in lines {
        let normal = -line.inward();
        let found = cells.iter().enumerate().find_map(|(index, cell)| {
            let chord = cell
                .chords(normal, line.a.dot(normal))
                .into_iter()
                .find(|chord| chord.line.distance(line.middle()) < 0.01)?;
            Some((index, cell.cut(chord)?))
        });
        if let Some((index, cut)) = found {
            cells.splice(index..=index, cut.pieces);
        }
    }
    cells
}

/// The best place for a section's stair, give or take `noise`.
pub fn choose_well(section: &Cell, rise: f64, noise: f64, random: &mut Random) -> Option<Stairwell> {
    let floor = section.polygon();
    let centre = floor.centroid();
    let [roomy, least] = StairSize::choices(rise);
    let sizes = if floor.area() > ROOMY_FLOOR { &[roomy, least][..] } else { &[least] };
    let mut well = sizes
        .iter()
        .find_map(|&size| {
            sites(&floor, size).into_iter().fold(None, |best: Option<(f64, Stairwell)>, site| {
                let least = 0.3 * Segment::new(site.centre, centre).length() + noise * random.unit();
                if best.is_some_and(|best| best.0 <= least) || !site.fits(&floor) {
                    return best;
                }
                cheapest(best.into_iter().chain([(least + site_cost(&site, section), site)]))
            })
        })?
        .1;
    // The foot greets whoever comes in from the front.
    if well.along.y + random.between(-0.5, 0.5) < 0.0 {
        well.along = -well.along;
    }
    Some(well)
}

fn site_cost(site: &Stairwell, section: &Cell) -> f64 {
    let (length, width) = (site.size.length(), site.size.width());
    let gap = |direction: Point, half: f64| reach(section.edges(), site.centre, direction) - half;
    let [ahead, behind] = [site.along, -site.along].map(|direction| gap(direction, length / 2.0));
    let [walkway, flight] = [site.across, -site.across].map(|direction| gap(direction, width / 2.0));
    let wasted = |gap: f64| if gap < 2.5 { gap.min(1.4) } else { 0.0 };
    let waste = 0.35 * (wasted(ahead) + wasted(behind)) + 1.3 * (wasted(walkway) + wasted(flight));
    // Corridors leave by the ends, and should find a room's depth on either side.
    let lopsided = if ahead.max(behind) > 5.0 { 0.45 * (walkway - 5.2).max(0.0) } else { 0.0 };
    let outline = site.outline();
    let mut hidden = 0.0;
    for (index, corner) in section.corners.iter().enumerate() {
        let worth = match corner.side {
            Side::Joint | Side::Bay | Side::Terrace => 0.7,
            Side::Street => 0.4,
            side if side.is_lit() => 0.12,
            _ => continue,
        };
        let wall = section.edge(index);
        if wall.distance(site.centre) > length / 2.0 + width {
            continue;
        }
        let beside = |i: usize| wall.shared(Segment::new(outline[i], outline[(i + 1) % 4]), 0.3);
        hidden += worth * (0..4).filter_map(beside).map(|(from, to)| to - from).sum::<f64>();
    }
    // With no wall to follow, it should at least be square to the front.
    let askew = if flight > 0.1 { (site.along.x * site.along.y).abs().min(0.25) } else { 0.0 };
    waste + lopsided + hidden + 5.0 * askew + if flight > 2.5 { 0.5 } else { 0.0 }
}

/// Whether neither side of a flight is against a wall of the room.
pub fn stands_free(flight: &Quad, room: &Polygon) -> bool {
    [1, 3].iter().all(|&side| room.depth(ring::edge(flight, side).middle()) > 0.4)
}

pub fn shuts_off_bay(flight: &Quad, room: &Cell) -> bool {
    let mut bays = room.edges_where(|corner| corner.side == Side::Bay);
    bays.any(|wall| ring::edges(flight).any(|side| side.distance(wall.middle()) < 1.0))
}

/// Walls off each stairwell that is still in open floor.
pub fn wall_off_wells(draft: &mut Draft, wells: &[Stairwell], aim: Aim, is_reached: bool, random: &mut Random) {
    // Side 0 is the foot and 2 the head; 1 and 3 are the long sides.
    const ORDERS: [[usize; 4]; 6] =
        [[0, 2, 1, 3], [1, 3, 0, 2], [1, 0, 2, 3], [3, 0, 2, 1], [0, 1, 3, 2], [2, 1, 3, 0]];
    for well in wells {
        let outline = well.outline();
        let Some(index) = draft.pending.iter().position(|cell| cell.polygon().holds_convex(&outline, 5.0 * TOUCH))
        else {
            continue;
        };
        let cell = draft.pending.swap_remove(index);
        let rectangle = Rectangle { base: Segment::new(outline[0], outline[1]), depth: well.size.length() };
        // A side that lies along a wall is never cut, which makes several orders the same.
        let is_open = |side: &usize| {
            let face = Segment::new(outline[*side], outline[(side + 1) % 4]);
            cell.extent(-face.inward()).1 > THINNEST - face.a.dot(face.inward())
        };
        let open: Vec<usize> = (0..4).filter(is_open).collect();
        let orders: BTreeSet<Vec<usize>> =
            ORDERS.iter().map(|order| order.iter().copied().filter(|side| open.contains(side)).collect()).collect();
        let carvings = orders.iter().map(|order| {
            let mut carving = carve(&cell, rectangle, order, &[]);
            let taken = carving.inner.area() - rectangle.area();
            (draft.cost_of_rest(&mut carving, aim, well.along) + 0.15 * taken + 0.5 * random.unit(), carving)
        });
        let (_, carving) = cheapest(carvings).expect("there are orders");
        draft.pending.extend(carving.rest);
        draft.add_way(Space { is_reached, ..Space::way(carving.inner, rectangle.area()) });
    }
}
