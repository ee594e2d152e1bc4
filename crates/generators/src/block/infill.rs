//! Closes the gaps between neighbours along the street, as in a row of houses.
//!
//! The side walls that infill leans on are made blind first, so it covers no door or window. That depends on the lots
//! alone, so clearing one changes no other. A building with a named shape keeps its windows, and gets a yard wall.

use super::{
    BlockInput, Lot,
    kept::FrontEnd,
    plot::Plot,
    region::{chord, meet},
};
use crate::{
    geometry::{Frame, Point, Position, Ring, Segment, bounds, convex, grid::Grid, ring, snap, snap_value},
    plan::{
        BuildingInput, Shape,
        shell::{Facing, Mass, MassRole, Top},
    },
    roof::RoofForm,
    row::{Gap, Neighbour, Span, Templates, close},
    terrain::Ground,
};

/// Metres of side wall that are made blind, unless less than `SCRAP` would be left.
const BLIND: f64 = 5.8;
const SCRAP: f64 = 2.0;
/// Metres by which infill stops short of the end of a blind stretch, which leaves room for its eaves.
const MARGIN: f64 = 0.4;
/// Metres through a yard wall, which is thin enough to end within the corner of any house, and up to its top.
const YARD_WALL_THICKNESS: f64 = 0.3;
const YARD_WALL_HEIGHT: f64 = 3.9;
/// Points within this many metres count as touching, so a narrower gap needs no infill.
const TOUCHING: f64 = 0.05;
/// A gap of more metres than this between two front corners is left open.
const WIDEST_GAP: f64 = 25.0;
/// Metres between the ends of two lots' streets that meet.
const MEET: f64 = 0.3;
/// Square metres that infill may take from a house, which allows for rounded corners.
const MOST_OVERLAP: f64 = 0.05;
/// Metres that a pitched roof is taken to rise.
const ROOF_RISE: f64 = 3.5;

/// The stretch of a side wall that infill may lean on, from the street backwards.
#[derive(Clone, Copy)]
struct Flank {
    wall: Segment,
    takes_a_roof: bool,
}

/// A point at which the streets of two built lots meet.
pub struct Joint {
    /// The indices of the left lot and the right one.
    lots: [usize; 2],
    at: Point,
}

/// The joints of a block. `built` says which lots have a building, or would have if they were not cleared.
pub fn joints(plots: &[Plot], built: &[bool]) -> Vec<Joint> {
    let streets = |index: usize| plots[index].region.stretches().map(move |stretch| (index, chord(stretch)));
    let streets: Vec<(usize, Segment)> = (0..plots.len()).filter(|&index| built[index]).flat_map(streets).collect();
    let mut starts = Grid::new(8.0, streets.len());
    streets.iter().for_each(|(_, street)| starts.add((street.a, street.a)));
    let joint = |&(left, street): &(usize, Segment)| {
        let mut next = starts.near((street.b - MEET, street.b + MEET)).map(|index| streets[index].0);
        Some(Joint { lots: [left, next.find(|&right| right != left)?], at: street.b })
    };
    streets.iter().filter_map(joint).collect()
}

pub fn ends_of(lot: usize, joints: &[Joint]) -> Vec<FrontEnd> {
    let own = joints.iter().filter(|joint| joint.lots.contains(&lot));
    own.map(|joint| FrontEnd { at: snap(joint.at), is_right: joint.lots[0] == lot }).collect()
}

/// Gives a locked building the blind walls that infill gave it when it was locked.
pub fn make_blind(lot: &mut Lot, ends: &[FrontEnd], frame: Frame) {
    for end in ends {
        flank(lot, frame.to_world(end.at), end.is_right, false);
    }
}

/// Builds the infill. `held` says which lots have a locked building, on which it leans only where that is blind.
pub fn close_gaps(
    lots: &mut [Lot],
    joints: &[Joint],
    held: &[bool],
    input: &BlockInput,
    frame: Frame,
    ground: &Ground,
) -> Vec<Gap> {
    let mut pairs = Vec::new();
    for &Joint { lots: [left, right], at } in joints {
        let at = frame.to_world(at);
        let first = flank(&mut lots[left], at, true, held[left]);
        let second = flank(&mut lots[right], at, false, held[right]);
        if let (Some(first), Some(second)) = (first, second)
            && (TOUCHING..WIDEST_GAP).contains(&Segment::new(first.wall.a, second.wall.a).length())
        {
            pairs.push(([left, right], [first, second]));
        }
    }
    if pairs.is_empty() {
        return Vec::new();
    }

    let mut templates = Templates::new(&[]).expect("the built-in templates are sound");
    templates.is_flat = input.theme().flat_infill;
    let houses: Vec<(Ring, (Point, Point))> =
        lots.iter().flat_map(outlines).map(|outline| (outline.clone(), bounds(outline))).collect();
    let enters_a_house = |span: &Span| {
        let extent = bounds(span.outline());
        let covered = |house: &Ring| span.cells().map(|cell| convex::shared_area(house, &cell)).sum::<f64>();
        houses.iter().any(|(house, bounds)| meet(*bounds, extent, 0.0) && covered(house) > MOST_OVERLAP)
    };
    let gap = |[left, right]: [usize; 2], flanks: [Flank; 2], has_roof: bool| {
        let depth = if has_roof { flanks[0].wall.length().min(flanks[1].wall.length()) } else { YARD_WALL_THICKNESS };
        let [a, b] = flanks.map(|flank| flank.wall.part(0.0, depth).map(snap));
        // Only the facing sides matter, so each house is taken to be a metre wide.
        let (to_left, to_right) = (a.inward(), -b.inward());
        let corners = [[a.a + to_left, a.a, a.b, a.b + to_left], [b.a, b.a + to_right, b.b + to_right, b.b]];
        let span = Span::between(corners[0], corners[1])?;
        let is_on_lots = |point: Point| [left, right].iter().any(|&lot| lots[lot].shape().depth(point) > -TOUCHING);
        if !is_on_lots(a.middle().midpoint(b.middle())) {
            return None;
        }
        let neighbour = |lot: &Lot, corners| {
            let (ground, eave, ridge) = heights(lot)?;
            let low = eave.min(YARD_WALL_HEIGHT);
            Some(if has_roof {
                Neighbour { corners, ground, eave, ridge }
            } else {
                Neighbour { corners, ground, eave: low, ridge: low }
            })
        };
        Some(([neighbour(&lots[left], corners[0])?, neighbour(&lots[right], corners[1])?], span))
    };
    let closed = |(between, flanks): ([usize; 2], [Flank; 2])| {
        let (mut pair, mut span) = gap(between, flanks, flanks.iter().all(|flank| flank.takes_a_roof))?;
        // A house may reach in behind the gap, and still leave room for a yard wall.
        if enters_a_house(&span) {
            (pair, span) = gap(between, flanks, false).filter(|(_, span)| !enters_a_house(span))?;
        }
        Some(close(between, pair.each_ref(), &span, &templates, input.seed.key().with(&lots[between[0]].id), ground))
    };
    pairs.into_iter().filter_map(closed).collect()
}

/// The outlines of what stands on a lot. A named shape takes only a part of its footprint.
fn outlines(lot: &Lot) -> Vec<Ring> {
    let Some(building) = lot.building.as_ref().filter(|building| !building.hidden) else {
        return lot.model.iter().map(|model| model.corners.to_vec()).collect();
    };
    if building.shape == Some(Shape::Footprint) {
        return building.footprint.iter().map(|outer| outer.iter().map(|corner| corner.0).collect()).collect();
    }
    let Some(Ok(shell)) = lot.shell() else { return Vec::new() };
    let standing = shell.masses.iter().filter(|mass| mass.role != MassRole::Bay);
    standing.map(|mass| mass.outline.map(|point| shell.frame.to_world(point)).outer).collect()
}

/// The side wall of what stands on a lot, at the end of its front that is nearest to `at`.
/// It is made blind, unless the building `keeps_windows`.
fn flank(lot: &mut Lot, at: Point, is_right: bool, keeps_windows: bool) -> Option<Flank> {
    if let Some(model) = &lot.model {
        return Some(Flank {
            wall: side_wall(&model.corners, &[ring::edge(&model.corners, 0)], at, is_right)?,
            takes_a_roof: true,
        });
    }
    if lot.building.as_ref().filter(|building| !building.hidden)?.shape != Some(Shape::Footprint) {
        let shell = lot.shell()?.as_ref().ok()?;
        let is_outer = |mass: &&Mass| shell.stacking.is_some() && mass.base <= 1;
        let widest = shell.masses.iter().filter(is_outer).max_by(|a, b| a.outline.area().total_cmp(&b.outline.area()));
        let (main, world) = (widest.unwrap_or(&shell.masses[0]), |point| shell.frame.to_world(point));
        let fronts = main.outline.edges().zip(&main.facings).filter(|(_, facing)| **facing == Facing::Street);
        let fronts: Vec<Segment> = fronts.map(|(front, _)| front.map(world)).collect();
        return Some(Flank {
            wall: side_wall(&main.outline.map(world).outer, &fronts, at, is_right)?,
            takes_a_roof: false,
        });
    }
    let building = lot.building.as_mut()?;
    let outline: Ring = building.footprint.as_ref()?.iter().map(|corner| corner.0).collect();
    let wall = side_wall(&outline, &segments(&building.front).collect::<Vec<_>>(), at, is_right)?;
    // Round a corner, the wall beside one front is another, and may have the door.
    if segments(&building.front).any(|front| front.shared(wall, TOUCHING).is_some()) {
        return None;
    }
    let party_walls = building.party_walls().len();
    let wall = made_blind(building, wall, is_right, keeps_windows)?;
    if building.party_walls().len() > party_walls {
        lot.planned.0.take();
    }
    Some(Flank { wall, takes_a_roof: true })
}

fn side_wall(outline: &[Point], fronts: &[Segment], at: Point, is_right: bool) -> Option<Segment> {
    let end = |front: &Segment| if is_right { front.b } else { front.a };
    let nearer = |a: &&Segment, b: &&Segment| end(a).distance_squared(at).total_cmp(&end(b).distance_squared(at));
    let front = fronts.iter().min_by(nearer)?;
    let mut walls = ring::edges(outline).map(|wall| if is_right { wall } else { wall.reversed() });
    let wall = walls.find(|wall| wall.a.distance_squared(end(front)) < TOUCHING * TOUCHING)?;
    (wall.direction().dot(front.inward()) > 0.5 && wall.length() > 1.0).then_some(wall)
}

/// The stretch of the wall that infill may take, now that it has no openings.
fn made_blind(building: &mut BuildingInput, wall: Segment, is_right: bool, keeps_windows: bool) -> Option<Segment> {
    let is_blind = |part: Segment| {
        segments(building.party_walls()).any(|party| party.distance(part.a).max(party.distance(part.b)) < TOUCHING)
    };
    if is_blind(wall) {
        return Some(wall);
    }
    let is_whole = wall.length() < BLIND + SCRAP;
    let blind = if is_whole { wall } else { wall.part(0.0, BLIND).map(snap) };
    if !is_blind(blind) {
        // An empty list is an edit that asks for no blind wall.
        if keeps_windows || building.party_walls.as_ref().is_some_and(Vec::is_empty) {
            return None;
        }
        let ends = if is_right { [blind.a, blind.b] } else { [blind.b, blind.a] };
        building.party_walls.get_or_insert_default().push(ends.map(Position));
    }
    Some(if is_whole { wall } else { wall.part(0.0, BLIND - MARGIN) })
}

/// The height of the ground under what stands on a lot, and of its eaves and its ridge above that.
fn heights(lot: &Lot) -> Option<(f64, f64, f64)> {
    if let Some(model) = &lot.model {
        return Some((model.elevation, model.source.eave(), model.source.height()));
    }
    let shell = lot.shell()?.as_ref().ok()?;
    // Beside a podium or a set-back, infill keeps to the lowest roof.
    let lower = shell.masses.iter().filter(|mass| mass.is_only_roof()).min_by_key(|mass| mass.storeys);
    let main = lower.unwrap_or(&shell.masses[0]);
    let eave = snap_value(shell.levels[main.storeys] - shell.ground);
    let is_pitched = matches!(main.top, Top::Roof { form, .. } if form != RoofForm::Flat);
    let rise = main.top.shaping().height().map_or(ROOF_RISE, |height| height.min(ROOF_RISE));
    (eave > 1.0).then_some((shell.ground, eave, eave + if is_pitched { rise } else { 0.5 }))
}

fn segments(walls: &[[Position; 2]]) -> impl Iterator<Item = Segment> {
    walls.iter().map(|[a, b]| Segment::new(a.0, b.0))
}
