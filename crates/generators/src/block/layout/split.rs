//! The `split` method: halves the land across the longer axis of its box, and the halves again, until each is a lot.
//!
//! The box is turned to the region's longest street, so that lots stand square to it. Cuts across a street fall on it,
//! which gives both halves some; land is cut off from the street only where it lies deeper than a lot.

use super::{Linework, Standard};
use crate::{
    block::{
        island::Island,
        region::{self, Region},
    },
    geometry::{Point, Segment, TOUCH, bounds, cut},
    random::{Key, Random},
};

/// Levels of halving: far more than the most lots need, to end the work on any outline.
const DEEPEST: usize = 40;

#[derive(Clone, Copy)]
struct CutLine {
    through: Point,
    direction: Point,
}

pub fn regions(standard: &Standard, island: &Island, key: Key, linework: &mut Linework) -> Vec<Region> {
    let (mut random, mut done) = (key.with("cuts").stream(), Vec::new());
    let depth = key.with("depth").stream().within(standard.depth);
    let mut pending = vec![(Region::new(island.land.clone(), &island.streets), 0)];
    while let Some((region, level)) = pending.pop() {
        let line = if level < DEEPEST { choose_cut(standard, island, &region, depth, &mut random) } else { None };
        let halves = line.map(|line| cut::by_line(&region.polygon, line.through, line.direction));
        match line.zip(halves.filter(|halves| halves.len() > 1)) {
            Some((line, halves)) => {
                let halves: Vec<Region> = halves.into_iter().map(|half| Region::new(half, &region.fronts)).collect();
                draw(line, &region, &halves, linework);
                pending.extend(halves.into_iter().rev().map(|half| (half, level + 1)));
            }
            None => done.push(region),
        }
    }
    done
}

fn choose_cut(
    standard: &Standard,
    island: &Island,
    region: &Region,
    depth: f64,
    random: &mut Random,
) -> Option<CutLine> {
    let runs = region.runs().filter(|run| run[0].divided);
    let run = runs.max_by(|a, b| region::length(a).total_cmp(&region::length(b)))?;
    let (street, width) = (region::path(run), standard.width);
    let (length, chord) = (street.length(), region::chord(run));
    let is_straight = chord.length() > 0.97 * length;
    let along = if is_straight { chord.direction() } else { street.chord(0.4 * length, 0.6 * length).direction() };
    let origin = if is_straight { chord.middle() } else { street.at(length / 2.0) };
    let local = |point: Point| Point::new(along.dot(point - origin), along.perp_dot(point - origin));
    let (low, high) = bounds(region.polygon.outer.iter().copied().map(local));

    // The flank of a corner lot is longer than a lot is wide.
    let turns_corner = region.runs().any(|other| region::chord(other).direction().dot(along).abs() < 0.7);
    let is_corner_lot = turns_corner && high.y <= 1.2 * width.max && high.y >= width.min;
    let widest = if is_corner_lot { width.max.max(depth) } else { width.max };
    let across = (length > widest && length >= 2.0 * width.min).then(|| {
        let lots = (length / random.within(width)).round().clamp(2.0, (length / width.min).floor());
        let first = (lots / 2.0 + random.between(-0.25, 0.25)).round();
        let jitter = random.between(-0.25, 0.25) * (width.max - width.min);
        let at = (length * first / lots + jitter).max(first * width.min).min(length - (lots - first) * width.min);
        let point = street.at(at);
        CutLine { through: point, direction: island.inward(island.path.locate(point).1) }
    });

    let opposite = region.runs().map(region::chord).filter(|other| other.direction().dot(along) < -0.7);
    let far_street = opposite.filter(|other| other.length() >= width.min).map(|other| local(other.middle()).y);
    let behind = match far_street.max_by(f64::total_cmp) {
        _ if !is_straight => None,
        Some(far) if far >= standard.two_rows => Some(far * random.between(0.45, 0.55)),
        _ if high.y > 1.6 * depth => Some(depth * random.between(0.9, 1.2)),
        _ => None,
    };
    let lengthwise = behind.map(|distance| CutLine { through: origin + along.perp() * distance, direction: along });
    // Rows are parted while they are still several lots long, which keeps their backs in line.
    let is_long = high.x - low.x > 2.0 * high.y;
    match (across, lengthwise) {
        (Some(across), Some(lengthwise)) => {
            let (first, second) = if is_long { (across, lengthwise) } else { (lengthwise, across) };
            Some(if wedges(region, second) < wedges(region, first) { second } else { first })
        }
        _ => across.or(lengthwise),
    }
}

/// How many streets a cut meets at a slant.
fn wedges(region: &Region, CutLine { through, direction }: CutLine) -> usize {
    let is_left = |point: Point| direction.perp_dot(point - through) > 0.0;
    let crossed =
        region.fronts.iter().map(|front| front.segment).filter(|street| is_left(street.a) != is_left(street.b));
    crossed.filter(|street| street.direction().dot(direction).abs() > 0.4).count()
}

fn draw(CutLine { through, direction }: CutLine, whole: &Region, halves: &[Region], linework: &mut Linework) {
    let on_line = |point: Point| direction.perp_dot(point - through).abs() <= TOUCH;
    let is_cut = |edge: &Segment| edge.vector().dot(direction) > 0.0 && on_line(edge.a) && on_line(edge.b);
    let on_street = |&end: &Point| whole.fronts.iter().any(|front| front.segment.distance(end) <= TOUCH);
    for divider in halves.iter().flat_map(|half| half.polygon.edges()).filter(is_cut) {
        linework.dividers.push(divider);
        linework.points.extend([divider.a, divider.b].into_iter().filter(on_street));
    }
}
