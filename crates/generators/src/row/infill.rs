//! Builds the walls and the roof of one gap over its span.

use super::{Gap, RoofPiece, Span, Templates, WallPiece};
use crate::{
    geometry::{Point, Point3, Segment, ring, snap, snap_value},
    model::{self, Model, TargetBox},
    plan::shell::floor_level,
    random::{Key, Random},
    terrain::Ground,
};

/// Metres by which infill stays under the lower house's eaves and ridge, so that it tucks under that roof.
const TUCK: f64 = 0.5;
/// Metres up to the eaves of infill beside a house that stands far below it, which leaves room for its door.
const LOWEST_EAVE: f64 = 3.2;
/// The rise of the roof over half its depth: the least, unless both houses are lower still, and the most.
const LEAST_SLOPE: f64 = 0.3;
const MOST_SLOPE: f64 = 1.0;
/// Metres that a flat roof rises to its middle, so that its pieces still have a height.
const FALL: f64 = 0.02;
/// A slope that is thinner on the map than this many metres stands upright, and the gable takes its place.
const SLIVER: f64 = 0.001;

/// What infill knows of the house beside it.
#[derive(Clone, Copy, Debug)]
pub struct Neighbour {
    pub corners: [Point; 4],
    /// The height of the ground that it stands on, from which the others are measured.
    pub ground: f64,
    pub eave: f64,
    pub ridge: f64,
}

/// On a slope it stands at the height of its door, which then needs no steps, and stays under the lower eaves.
pub fn close(
    between: [usize; 2],
    pair: [&Neighbour; 2],
    span: &Span,
    templates: &Templates,
    key: Key,
    ground: &Ground,
) -> Gap {
    let mut gap = close_on_level(between, pair, span, templates, key);
    if ground.is_flat() && pair.iter().all(|house| house.ground == 0.0) {
        return gap;
    }
    let door = gap.front.iter().find(|piece| ["door", "arch"].contains(&&*piece.template));
    let front = door.map_or([pair[0].corners[1], pair[1].corners[0]], |piece| [piece.a, piece.b]);
    let elevation = floor_level(ground.lift(front[0].midpoint(front[1])));
    let seen = pair.map(|house| {
        let eave = (house.eave + house.ground - elevation).max(house.eave.min(LOWEST_EAVE));
        Neighbour { eave, ridge: eave + house.ridge - house.eave, ..*house }
    });
    gap = Gap { elevation, ..close_on_level(between, seen.each_ref(), span, templates, key) };
    let walls = gap.front.iter_mut().chain(&mut gap.rear).map(|piece| &mut piece.matrix);
    let roofs = gap.roof.iter_mut().filter_map(|piece| piece.matrix.as_mut());
    walls.chain(roofs).for_each(|matrix| model::raise(matrix, elevation));
    let corners = gap.roof.iter_mut().flat_map(|piece| &mut piece.polygon).chain(gap.gables.iter_mut().flatten());
    corners.for_each(|corner| corner.z = snap_value(corner.z + elevation));
    gap
}

fn close_on_level(between: [usize; 2], pair: [&Neighbour; 2], span: &Span, templates: &Templates, key: Key) -> Gap {
    let [left, right] = pair;
    let lower = left.eave.min(right.eave);
    let eave = snap_value(lower - TUCK.min(lower / 8.0));
    let halves = || span.rungs.iter().map(|rung| rung.length() / 2.0);
    let (shallowest, deepest) = (halves().fold(f64::INFINITY, f64::min), halves().fold(0.0, f64::max));
    let ridge =
        (left.ridge.min(right.ridge) - TUCK).min(eave + MOST_SLOPE * shallowest).max(eave + LEAST_SLOPE * deepest);
    let ridge = snap_value(if templates.is_flat { eave + FALL } else { ridge.min(left.ridge.max(right.ridge)) });

    let mut builder = GapBuilder { templates, random: key.stream(), eave, ridge };
    let cells: Vec<[Point; 4]> = span.cells().collect();
    let lines = [[0, 1], [3, 2]].map(|[a, b]| cells.iter().map(|cell| Segment::new(cell[a], cell[b])).collect());
    let bays = builder.choose_bays(&lines, span.parallel);
    let [front, rear] = [0, 1].map(|side| builder.wall(&lines[side], &bays[side], side == 1));

    let (mut roof, mut roofed) = (Vec::new(), Vec::new());
    for (index, pair) in span.rungs.windows(2).enumerate() {
        if ring::signed_area(&cells[index]) > SLIVER * pair[0].length() / 2.0 {
            let is_parallel = span.parallel.is_some_and(|(start, _)| start == index);
            let whole_bays = bays[0][index].iter().filter(|bay| is_parallel && !templates.is_filler(bay)).count();
            builder.slope(pair[0], pair[1], whole_bays, &mut roof);
            builder.slope(pair[1].reversed(), pair[0].reversed(), whole_bays, &mut roof);
            roofed.extend([pair[0].reversed(), pair[1]]);
        }
    }
    let gable = |rung: &Segment| [rung.a.extend(eave), rung.b.extend(eave), snap(rung.middle()).extend(ridge)];
    let gables = roofed.first().into_iter().chain(roofed.last()).map(gable).collect();
    Gap { between, front, rear, roof, gables, elevation: 0.0, eave_height: eave, ridge_height: ridge }
}

/// For the front and the rear: for each stretch between two rungs, the template of each bay.
type Bays<'a> = [Vec<Vec<&'a Model>>; 2];

struct GapBuilder<'a, 't> {
    templates: &'t Templates<'a>,
    random: Random,
    eave: f64,
    ridge: f64,
}

impl<'a> GapBuilder<'a, '_> {
    /// Fills the shorter of two parallel walls first, copies its bays to the longer, and then fills the rest.
    fn choose_bays(&mut self, lines: &[Vec<Segment>; 2], parallel: Option<(usize, bool)>) -> Bays<'a> {
        let mut bays: Bays = [0, 1].map(|side| vec![Vec::new(); lines[side].len()]);
        if let Some((index, front_is_shorter)) = parallel {
            let (shorter, longer) = if front_is_shorter { (0, 1) } else { (1, 0) };
            let original = self.templates.fill(lines[shorter][index], [None; 2], &mut self.random);
            if self.templates.suit(&original, lines[longer][index]) {
                bays[longer][index].clone_from(&original);
            }
            bays[shorter][index] = original;
        }
        for (lines, bays) in lines.iter().zip(&mut bays) {
            for (index, &line) in lines.iter().enumerate() {
                if bays[index].is_empty() {
                    let beside = [bays[..index].iter().flatten().last(), bays[index..].iter().flatten().next()];
                    bays[index] = self.templates.fill(line, beside.map(|bay| bay.copied()), &mut self.random);
                }
            }
        }
        bays
    }

    fn wall(&self, lines: &[Segment], bays: &[Vec<&Model>], faces_back: bool) -> Vec<WallPiece> {
        let mut pieces = Vec::new();
        for (line, bays) in lines.iter().zip(bays) {
            let count = bays.len() as f64;
            for (index, model) in bays.iter().enumerate() {
                let bay = Segment::new(line.at(index as f64 / count), line.at((index + 1) as f64 / count)).map(snap);
                let scale =
                    if self.templates.is_filler(model) { 1.0 } else { snap_value(bay.length() / model.width()) };
                let target = TargetBox::behind(if faces_back { bay.reversed() } else { bay }, self.eave, model.depth());
                let (template, matrix) = (model.name.clone(), model.matrix(target));
                pieces.push(WallPiece { template, a: bay.a, b: bay.b, scale, matrix });
            }
        }
        pieces
    }

    /// Adds a slope from the wall between the rungs' starts up to their middles: in bays, or else in one plain piece.
    fn slope(&mut self, left: Segment, right: Segment, bays: usize, roof: &mut Vec<RoofPiece>) {
        let (eaves, top) = (Segment::new(left.a, right.a), Segment::new(left.middle(), right.middle()));
        let (count, mut last) = (bays.max(1) as f64, None);
        for index in 0..bays.max(1) {
            let (from, to) = (index as f64 / count, (index + 1) as f64 / count);
            let low = [from, to].map(|share| snap(eaves.at(share)).extend(self.eave));
            let high = [to, from].map(|share| snap(top.at(share)).extend(self.ridge));
            let mut polygon = [low, high].concat();
            polygon.dedup();
            last = (bays > 0).then(|| model::draw(&self.templates.roofs, &[last], &mut self.random));
            let foot = low[0].midpoint(low[1]);
            let (across, back) = (low[1] - low[0], high[0].midpoint(high[1]) - foot);
            let target = TargetBox { foot, across, up: Point3::Z * back.z, back: back.with_z(0.0) };
            let template = last.unwrap_or(self.templates.filler).name.clone();
            roof.push(RoofPiece { template, polygon, matrix: last.map(|model| model.matrix(target)) });
        }
    }
}
