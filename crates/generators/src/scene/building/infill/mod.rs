//! Draws the infill of a gap as a small building of its own, so that it is dressed like the houses beside it.

mod bays;
mod roof;

use std::borrow::Cow;

use super::Builder;
use crate::{
    facade::Outside,
    geometry::{Frame, Point, Polygon, Segment, TOUCH},
    plan::{
        Library, Shape,
        dress::{Dress, Fenestration, INFILL, Modules},
        kinds,
        roofing::{KNEE, Roofing},
        shell::{Facing, Mass, MassRole, Shell, Top, Wish},
        styles::{self, StyleChoice},
    },
    random::Key,
    roof::{RoofForm, Shaping},
    row::{Gap, WallPiece},
    scene::drawing::Drawing,
    world::{Fidelity, INFILL_THICKNESS},
};

/// The styles of infill that is given none. Between masonry houses, the lighter ones read as later additions.
const STYLES: [&str; 7] = ["timber", "timber", "plaster", "plaster", "brick", "stone", "weatherboard"];
/// Metres: a storey of the houses, and the lowest that infill has.
const STOREY: f64 = 3.0;
const LOWEST_STOREY: f64 = 2.05;
/// Metres from the front wall to the rear one.
const THINNEST_ROOM: f64 = 1.5;

pub struct InfillJob<'a> {
    pub gap: &'a Gap,
    pub style: Option<&'a StyleChoice>,
    pub library: &'a Library,
    pub key: Key,
    pub fidelity: Fidelity,
    /// Whether its roof is flat, behind a parapet.
    pub is_flat: bool,
    /// False for what a caller's own templates take the place of.
    pub has_walls: bool,
    pub has_roof_bays: bool,
}

/// A straight stretch of wall, with the infill on its left, and the template and the ends of each bay along it.
struct Stretch<'a> {
    line: Segment,
    facing: Facing,
    bays: Vec<(&'a str, Segment)>,
}

pub fn draw(infill: &InfillJob) -> Drawing {
    let gap = infill.gap;
    let frame = Frame::at(gap.front.iter().chain(&gap.rear).next().map_or(Point::ZERO, |piece| piece.a));
    let mut stretches = stretches(gap, frame);
    let mut shell = shell_of(infill, frame, &stretches);
    // Its templates space its windows, so only their sizes are the style's.
    shell.modules.windows = Fenestration { bay: None, ..Fenestration::of(&shell) };
    let mut dress = Dress::of(&shell);
    dress.traits.push(INFILL);
    // It has no inside to show.
    let fidelity = if infill.fidelity.is_furnished() { Fidelity::NEAR } else { infill.fidelity };
    let outside = Outside::new(&shell, dress, fidelity.detail(), fidelity.is_under_construction);
    let mut builder = Builder::new(&shell, outside, fidelity);
    // A mere wall has no rooms behind it to light.
    if gap.gables.iter().all(|[a, b, _]| a.distance(*b) < THINNEST_ROOM) {
        let bays = stretches.iter_mut().flat_map(|stretch| &mut stretch.bays);
        bays.filter(|bay| !["door", "arch"].contains(&bay.0)).for_each(|bay| bay.0 = "filler");
    }
    if infill.has_walls && stretches.len() >= 3 {
        let mut facades = builder.outside.walls(&Roofing::default(), false);
        for (storeys, stretch) in facades.chunks_mut(shell.floors()).zip(&stretches) {
            storeys.iter_mut().for_each(|facade| builder.open_bays(facade, &stretch.bays));
        }
        builder.add_facades(&facades);
    }
    if !infill.is_flat {
        builder.add_infill_roof(gap, infill.has_roof_bays);
    } else if stretches.len() >= 3 {
        builder.add_flat_infill_roof(infill.has_walls);
    }
    builder.mark_out_site(&[], None);
    builder.finish()
}

/// All the way round, anticlockwise. The ends are walled too, for a house that is lower or shallower than it said.
fn stretches(gap: &Gap, frame: Frame) -> Vec<Stretch<'_>> {
    let line = |piece: &WallPiece| Segment::new(piece.a, piece.b).map(|end| end - frame.origin);
    let front = gap.front.iter().map(|piece| (piece, line(piece), Facing::Street));
    let rear = gap.rear.iter().rev().map(|piece| (piece, line(piece).reversed(), Facing::Open));
    let mut stretches: Vec<Stretch> = Vec::new();
    let end_wall = |stretches: &mut Vec<Stretch>, to: Point| {
        if let Some(from) = stretches.last().map(|last| last.line.b).filter(|&from| from != to) {
            stretches.push(Stretch { line: Segment::new(from, to), facing: Facing::Party, bays: Vec::new() });
        }
    };
    for (piece, bay, facing) in front.chain(rear) {
        end_wall(&mut stretches, bay.a);
        match stretches.last_mut() {
            Some(last) if last.facing == facing && Segment::new(last.line.a, bay.b).distance(bay.a) < TOUCH => {
                last.line.b = bay.b;
                last.bays.push((&piece.template, bay));
            }
            _ => stretches.push(Stretch { line: bay, facing, bays: vec![(&piece.template, bay)] }),
        }
    }
    // Where the houses touch at one corner, that is the tip of the wedge.
    if gap.front.is_empty() || gap.rear.is_empty() {
        let tip = gap.gables.first().map(|gable| gable[usize::from(gap.front.is_empty())].truncate());
        tip.into_iter().for_each(|tip| end_wall(&mut stretches, tip - frame.origin));
    }
    if let Some(start) = stretches.first().map(|first| first.line.a) {
        end_wall(&mut stretches, start);
    }
    stretches
}

fn shell_of(infill: &InfillJob, frame: Frame, stretches: &[Stretch]) -> Shell {
    let usual = STYLES[(infill.key.with("style").0 % STYLES.len() as u64) as usize].into();
    let style =
        styles::resolve(infill.style.unwrap_or(&usual), infill.library).expect("its block or its row has checked it");
    let top = (infill.gap.eave_height - KNEE).max(0.3);
    let upper = if top < STOREY + LOWEST_STOREY { 0.0 } else { ((top - STOREY) / STOREY).round().max(1.0) };
    let over_ground = |floor: u32| if upper == 0.0 { top } else { STOREY + (top - STOREY) * f64::from(floor) / upper };
    let ground = infill.gap.elevation;
    let levels: Vec<f64> = [0.0].into_iter().chain((0..=upper as u32).map(over_ground)).map(|up| ground + up).collect();
    let mass = Mass {
        role: MassRole::Main,
        outline: Polygon { outer: stretches.iter().map(|stretch| stretch.line.a).collect(), holes: Vec::new() },
        facings: stretches.iter().map(|stretch| stretch.facing).collect(),
        base: 0,
        storeys: levels.len() - 1,
        top: Top::roof(if infill.is_flat { RoofForm::Flat } else { RoofForm::Gable }, 45.0, Shaping::default()),
    };
    let (key, kind) = (infill.key, Cow::Borrowed(&kinds::table()["townhouse"]));
    Shell {
        frame,
        key,
        kind,
        shape: Shape::Footprint,
        style,
        library: infill.library.clone(),
        modules: Modules::default(),
        ground,
        levels,
        wall: INFILL_THICKNESS,
        // It has no rooms, so nobody passes through it.
        clearance: 0.0,
        cellar: Wish::No,
        attic: Wish::No,
        has_street_gable: false,
        has_set_height: false,
        doorless: Vec::new(),
        entrances: Vec::new(),
        layout: None,
        placement: frame,
        masses: vec![mass],
        stacking: None,
        outside_stair: None,
        is_cramped: false,
        misfit: None,
        warnings: Vec::new(),
    }
}
