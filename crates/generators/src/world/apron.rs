//! The paving and the trees round a building that belongs to no block.

use super::{
    Building, Cover, Outdoors, Part, STREET_LEVEL,
    building::footprint,
    claims::{Claim, Rank},
    palette::{self, Finish},
    rivals::Contest,
    stoop,
};
use crate::{
    Error, Result,
    geometry::{Frame, Polygon, Segment, input::read_polygon, inset, outset, ring},
    plan::{BuildingInput, Shape, shell::plan_any_shell},
    terrain::Ground,
};

/// Metres of paving, which is room for a doorstep, a bench and a passer-by.
pub const WIDTH: f64 = 2.2;
/// Metres by which the paving may cut the corners of a finely surveyed footprint.
const TOLERANCE: f64 = 0.05;
/// Metres from a building to its trees. One that is farther off is a slip of the caller's, and would blur the scene.
const FARTHEST_TREE: f64 = 1000.0;

/// Such a building is left out. One that only stands at the edge stays, as on a canal.
pub fn is_in_water(input: &BuildingInput, ground: &Ground) -> bool {
    /// Metres that a wall may reach into the water, which a quay's own wall covers.
    const OVERHANG: f64 = 0.45;
    let claims = (!ground.waters().is_empty()).then(|| claims(input)).flatten();
    let footprints = claims.iter().flatten().filter(|claim| claim.rank == Rank::Building);
    let mut cores = footprints.flat_map(|claim| {
        let frame = Frame::at(claim.shape.outer[0]);
        inset::uniform(&frame.localised(&claim.shape), OVERHANG).into_iter().map(move |core| frame.placed(&core))
    });
    cores.any(|core| ground.waters().is_near(&core.outer, 0.0))
}

pub fn claims(input: &BuildingInput) -> Option<Vec<Claim>> {
    let pieces = match &input.footprint {
        Some(outer) if input.shape.is_none_or(|shape| shape == Shape::Footprint) => {
            let (frame, shape) = read_polygon(outer, &input.holes, "footprint").ok()?;
            vec![frame.placed(&shape)]
        }
        _ => footprint(&plan_any_shell(input).ok()?),
    };
    let width = input.apron.as_ref().and_then(|apron| apron.width).unwrap_or(WIDTH);
    let mut claims = Vec::new();
    for piece in pieces {
        let frame = Frame::at(piece.outer[0]);
        let walls = Polygon::from(ring::without_straight_points(&frame.localised(&piece).outer, TOLERANCE));
        let paved = outset::by_edge(&walls, &vec![width; walls.outer.len()]).unwrap_or(walls);
        claims.push(Claim::new(Rank::Pavement, frame.placed(&ring::rounded(&paved.outer, width).into())));
        claims.push(Claim::inner(Rank::Building, piece));
    }
    Some(claims)
}

pub fn outdoors(building: &Building, doors: &[Segment], contest: Contest, ground: &Ground) -> Outdoors {
    let Building { shell, input, .. } = building;
    let mut outdoors = Outdoors::new(shell.frame, Part::Ground).on(ground);
    let finish = finish_of(input).ok().flatten().unwrap_or(palette::STREET.shade(1.1));
    outdoors.lay(contest.won_round_buildings(shell.frame), Cover::Pavement, finish);
    stoop::add(&mut outdoors, shell, doors, None);
    // Where no steps can lead to its doors, its paving goes with it, as a terrace or a sunken court.
    let lift = if stoop::can_reach(shell.raised_by()) { shell.raised_by().min(0.0) } else { shell.raised_by() };
    outdoors.surfaces.iter_mut().for_each(|surface| surface.level += lift);
    for (index, tree) in input.trees.iter().enumerate() {
        let mut random = input.seed.clone().unwrap_or_default().key().with("tree").nth(index as u64).stream();
        let radius = random.between(2.2, 3.8);
        outdoors.plant_tree(shell.frame.to_local(tree.0).extend(STREET_LEVEL + lift), radius, &mut random);
    }
    outdoors
}

fn finish_of(input: &BuildingInput) -> Result<Option<Finish>> {
    let Some(given) = input.apron.as_ref().and_then(|apron| apron.finish.as_ref()) else { return Ok(None) };
    let material = input.library.materials.named(&given.material).map_err(|it| it.within("apron.finish.material"))?;
    Ok(Some(Finish { material, color: given.color }))
}

pub fn check(Building { shell, input, .. }: &Building) -> Result<()> {
    finish_of(input)?;
    let is_far = |at| shell.masses.iter().all(|mass| mass.outline.depth(shell.frame.to_local(at)) < -FARTHEST_TREE);
    match input.trees.iter().position(|tree| is_far(tree.0)) {
        Some(index) => Err(Error::invalid(
            format!("trees[{index}]"),
            format!("must stand within {FARTHEST_TREE} m of the building"),
        )),
        None => Ok(()),
    }
}
