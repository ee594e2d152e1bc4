//! The caller's own lots, used instead of a method.

use crate::{
    Result, Warning,
    block::{
        BlockInput,
        island::StreetEdge,
        region::{Region, Source, meet},
        tract::Tract,
    },
    geometry::{Polygon, TOUCH, boolean, cut, input::read_ring, ring},
};

/// Surveyed lots and their block seldom agree exactly, so a lot within this many metres of the street fronts it.
const SURVEY_SLACK: f64 = 0.1;

/// The caller's lots, clipped to the land and to each other, then the land that they leave.
pub fn regions(input: &BlockInput, tract: &Tract, warnings: &mut Vec<Warning>) -> Result<Vec<Region>> {
    let (streets, land) = (streets(tract), tract.islands.iter().map(|island| island.land.clone()).collect::<Vec<_>>());
    let mut regions: Vec<Region> = Vec::new();
    for (index, corners) in input.lots.iter().enumerate() {
        let lot = Polygon::from(read_ring(corners, tract.frame, &format!("lots[{index}]"))?);
        let (bounds, slack) = (lot.bounds(), SURVEY_SLACK * ring::perimeter(&lot.outer) / 2.0);
        let earlier = regions.iter().filter(|region| meet(region.bounds, bounds, 0.0)).map(|region| &region.polygon);
        let on_land = boolean::intersection([&lot], &land);
        let parts = solid(boolean::difference(&on_land, earlier));
        let problem = match () {
            _ if area(&boolean::difference([&lot], [&tract.outline])) > slack => Some("reaches outside the outline"),
            _ if area(&on_land) - area(&parts) > slack => Some("overlaps an earlier lot"),
            _ if parts.is_empty() => Some("lies within the overall inset"),
            _ => None,
        };
        let fate = if parts.is_empty() { "left out" } else { "cut back" };
        if let Some(problem) = problem {
            let warning = Warning::new("lotClipped", format!("lots[{index}] {problem}, and was {fate}."));
            warnings.push(warning.at(tract.frame.to_world(lot.inner_point())));
        }
        regions.extend(parts.into_iter().map(|part| given(Region::near(part, &streets, SURVEY_SLACK))));
    }
    let rest = solid(boolean::difference(&land, regions.iter().map(|region| &region.polygon)));
    regions.extend(rest.into_iter().map(|yard| Region { source: Source::Leftover, ..Region::new(yard, &streets) }));
    Ok(regions)
}

pub(super) fn given(region: Region) -> Region {
    Region { source: Source::Given, ..region }
}

pub(super) fn streets(tract: &Tract) -> Vec<StreetEdge> {
    tract.islands.iter().flat_map(|island| island.streets.iter().copied()).collect()
}

/// The polygons without the slivers left between edges that were meant to be one.
pub(super) fn solid(polygons: Vec<Polygon>) -> Vec<Polygon> {
    polygons.into_iter().flat_map(cut::tidy).filter(|part| part.area() > TOUCH * ring::perimeter(&part.outer)).collect()
}

pub(super) fn area(polygons: &[Polygon]) -> f64 {
    polygons.iter().map(Polygon::area).sum()
}
