//! The caller's own lots, used instead of a method.

use crate::{
    Result, Warning,
    block::{
        BlockInput,
        face::{Face, Source, meet},
        piece::Street,
        site::Site,
    },
    geometry::{Polygon, TOUCH, boolean, cut, input::read_ring, ring},
};

/// Surveyed lots and their block seldom agree exactly, so a lot within this many metres of the street fronts it.
const SURVEY_SLACK: f64 = 0.1;

/// The caller's lots, clipped to the land and to each other, then the land that they leave.
pub fn faces(input: &BlockInput, site: &Site, warnings: &mut Vec<Warning>) -> Result<Vec<Face>> {
    let (streets, land) = (streets(site), site.pieces.iter().map(|piece| piece.land.clone()).collect::<Vec<_>>());
    let mut faces: Vec<Face> = Vec::new();
    for (index, corners) in input.lots.iter().enumerate() {
        let lot = Polygon::from(read_ring(corners, site.frame, &format!("lots[{index}]"))?);
        let (bounds, slack) = (lot.bounds(), SURVEY_SLACK * ring::perimeter(&lot.outer) / 2.0);
        let earlier = faces.iter().filter(|face| meet(face.bounds, bounds, 0.0)).map(|face| &face.polygon);
        let on_land = boolean::intersection([&lot], &land);
        let parts = solid(boolean::difference(&on_land, earlier));
        let problem = match () {
            _ if area(&boolean::difference([&lot], [&site.outline])) > slack => Some("reaches outside the outline"),
            _ if area(&on_land) - area(&parts) > slack => Some("overlaps an earlier lot"),
            _ if parts.is_empty() => Some("lies within the overall inset"),
            _ => None,
        };
        let fate = if parts.is_empty() { "left out" } else { "cut back" };
        if let Some(problem) = problem {
            let warning = Warning::new("lotClipped", format!("lots[{index}] {problem}, and was {fate}."));
            warnings.push(warning.at(site.frame.to_world(lot.inner_point())));
        }
        faces.extend(parts.into_iter().map(|part| given(Face::near(part, &streets, SURVEY_SLACK))));
    }
    let rest = solid(boolean::difference(&land, faces.iter().map(|face| &face.polygon)));
    faces.extend(rest.into_iter().map(|yard| Face { source: Source::Leftover, ..Face::new(yard, &streets) }));
    Ok(faces)
}

pub(super) fn given(face: Face) -> Face {
    Face { source: Source::Given, ..face }
}

pub(super) fn streets(site: &Site) -> Vec<Street> {
    site.pieces.iter().flat_map(|piece| piece.streets.iter().copied()).collect()
}

/// The polygons without the slivers left between edges that were meant to be one.
pub(super) fn solid(polygons: Vec<Polygon>) -> Vec<Polygon> {
    polygons.into_iter().flat_map(cut::tidy).filter(|part| part.area() > TOUCH * ring::perimeter(&part.outer)).collect()
}

pub(super) fn area(polygons: &[Polygon]) -> f64 {
    polygons.iter().map(Polygon::area).sum()
}
