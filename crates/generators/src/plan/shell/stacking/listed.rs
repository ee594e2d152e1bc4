//! Reads the masses that a building or its layout lists.

use super::{GivenMass, cutting::FLAT, joining::tidied};
use crate::{
    Error, Result, Warning,
    geometry::{
        Polygon, Position, Ring, boolean, boxes,
        input::{positions, read_polygon},
        snap_value,
    },
    plan::{
        BuildingInput, LayoutMass,
        shell::{Top, corners_of, site::BuildingSite},
    },
};

/// Square metres by which a mass may pass its footprint before it is cut back, and metres.
const STRAY: f64 = 1.0;
const STRAY_REACH: f64 = 0.35;
/// As many as a layout can hold.
const MOST_PIECES: usize = 32;
/// Metres: as far as a footprint can reach from the corner that is its origin.
const FARTHEST: f64 = 15_000.0;

/// The storeys that a building's `masses` make. `open_ended` is how many it would have without them.
pub fn listed_storeys(input: &BuildingInput, open_ended: usize) -> Option<usize> {
    let ends = input.masses.iter().map(|mass| mass.to.map_or(open_ended.max(mass.from as usize + 1), |to| to as usize));
    ends.max()
}

/// An outline as it is read from a layout that stores it. None if it would be refused there.
pub fn as_stored(outline: &Polygon) -> Option<Polygon> {
    let stored = |corners: &Ring| positions(&corners_of(corners));
    let holes: Vec<Vec<Position>> = outline.holes.iter().map(stored).collect();
    let (frame, read) = read_polygon(&stored(&outline.outer), &holes, "outline").ok()?;
    Some(frame.placed(&read))
}

/// What covers a mass that names no top: the building's roof at its highest level, and a flat one below that.
fn top_of(mass: &LayoutMass, is_highest: bool, usual: Top, pitch: f64) -> Top {
    mass.top_or(if is_highest { usual } else { FLAT }, snap_value(pitch))
}

fn check_storeys(from: usize, to: usize, is_open: bool, [first, last]: [&str; 2]) -> Result<()> {
    match () {
        () if from >= to => Err(Error::invalid(first, format!("must be less than `{last}`"))),
        () if is_open && from > 0 => {
            Err(Error::invalid(first, "must be 0 for an open mass, which starts on the ground"))
        }
        () => Ok(()),
    }
}

/// A building's own `masses`, cut back to its footprint.
pub fn listed(
    input: &BuildingInput,
    site: &BuildingSite,
    storeys: usize,
    (usual, pitch): (Top, f64),
    warnings: &mut Vec<Warning>,
) -> Result<Vec<GivenMass>> {
    let mut given = Vec::new();
    for (index, mass) in input.masses.iter().enumerate() {
        let path = format!("masses[{index}]");
        let within = |error: Error| error.within(&path);
        let spanned = mass.from as usize..mass.to.map_or(storeys, |to| to as usize);
        check_storeys(spanned.start, spanned.end, mass.open, ["from", "to"]).map_err(within)?;
        let mut pieces = vec![match &mass.outline {
            Some(outline) => on_site(outline, &mass.holes, site).map_err(within)?,
            None if mass.holes.is_empty() => site.land.clone(),
            None => return Err(within(Error::invalid("holes", "needs an outline; give one, or leave this out"))),
        }];
        let outside = boolean::difference(&pieces, [&site.land]);
        let lost: f64 = outside.iter().map(Polygon::area).sum();
        if lost > STRAY || pieces[0].outer.iter().any(|&corner| site.land.depth(corner) < -STRAY_REACH) {
            pieces = boolean::intersection(&pieces, [&site.land]);
            // An open mass is drawn past the walls, to be sure of cutting through them.
            if !mass.open {
                let message = format!("{lost:.1} m² of `{path}` lie outside the footprint, and are left unbuilt");
                warnings.push(Warning::new("massTrimmed", message));
            }
        }
        let own = LayoutMass { top: mass.roof, roof_height: mass.roof_height, ..LayoutMass::default() };
        let top = top_of(&own, spanned.end == storeys, usual, pitch);
        let outlines: Vec<Polygon> = pieces.iter().filter_map(|piece| as_stored(&tidied(piece)?)).collect();
        if outlines.is_empty() {
            return Err(within(Error::invalid("outline", "covers none of the footprint")));
        }
        let placed = |outline| GivenMass { outline, storeys: spanned.clone(), top, is_open: mass.open };
        given.extend(outlines.into_iter().map(placed));
    }
    if given.len() > MOST_PIECES {
        let reason = format!("are cut into {} pieces by the footprint; the limit is {MOST_PIECES}", given.len());
        return Err(Error::too_large("masses", reason));
    }
    Ok(given)
}

/// In the shell's coordinates.
fn on_site(outline: &[Position], holes: &[Vec<Position>], site: &BuildingSite) -> Result<Polygon> {
    let (frame, read) = read_polygon(outline, holes, "outline")?;
    let local = read.map(|corner| site.frame.to_local(frame.origin + corner));
    if !boxes::meet(local.bounds(), site.land.bounds()) {
        return Err(Error::invalid("outline", "covers none of the footprint"));
    }
    Ok(local)
}

/// The masses of a layout that is `stacked`, and has so many floors.
pub fn stored(masses: &[LayoutMass], storeys: usize, (usual, pitch): (Top, f64)) -> Result<Vec<GivenMass>> {
    let read = |mass: &LayoutMass| {
        let (frame, outline) = read_polygon(&mass.outline, &mass.holes, "outline")?;
        let spanned = mass.base as usize..mass.storeys.map_or(storeys, |to| to as usize);
        check_storeys(spanned.start, spanned.end, mass.open, ["base", "storeys"])?;
        if spanned.end > storeys {
            return Err(Error::invalid("storeys", "must be no more than the layout has floors"));
        }
        if frame.origin.abs().max_element() > FARTHEST {
            return Err(Error::invalid("outline", format!("must lie within {FARTHEST} m of the layout's origin")));
        }
        let top = top_of(mass, spanned.end == storeys, usual, pitch);
        Ok(GivenMass { outline: frame.placed(&outline), storeys: spanned, top, is_open: mass.open })
    };
    let masses = masses.iter().enumerate();
    let given: Vec<GivenMass> = masses
        .map(|(index, mass)| read(mass).map_err(|it| it.within(&format!("masses[{index}]"))))
        .collect::<Result<_>>()?;
    match given.iter().any(|mass| mass.storeys.end == storeys) {
        true => Ok(given),
        false => Err(Error::invalid("masses", "must include one that reaches through the top floor")),
    }
}
