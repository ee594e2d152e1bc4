//! The waters of a terrain as plain data.

use serde::Serialize;
use tsify::Tsify;

use super::{Body, Water};
use crate::{
    Result, Warning,
    geometry::{Point3, Polygon, Ring},
    options::Options,
    terrain::{Landform, Terrain},
};

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct ResolvedWaters {
    /// The given ones, and then those of the setting.
    pub waters: Vec<ResolvedWater>,
    pub warnings: Vec<Warning>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct ResolvedWater {
    /// What `waters` takes for it.
    pub input: Water,
    pub polygons: Vec<WaterOutline>,
    /// A river's middle line from its source to its mouth, at the height of its surface. Still water has none.
    pub course: Vec<Point3>,
    /// Of still water, or of a river at the middle of its path.
    pub level: f64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct WaterOutline {
    pub polygon: Ring,
    pub holes: Vec<Ring>,
}

/// The outline and the level of each water of a terrain, given or generated.
pub fn resolve_waters(terrain: &Terrain) -> Result<ResolvedWaters> {
    terrain.check_limits()?;
    let land = Landform::read(terrain)?;
    let outline = |shape: &Polygon| WaterOutline { polygon: shape.outer.clone(), holes: shape.holes_anticlockwise() };
    let mut pairs: Vec<(&Body, &Water)> =
        land.waters().bodies().iter().zip(land.drawings.iter().map(|drawing| &drawing.input)).collect();
    pairs.sort_unstable_by_key(|(body, _)| body.index);
    let resolved = |(body, input): (&Body, &Water)| ResolvedWater {
        input: input.clone(),
        polygons: body.polygons().iter().map(outline).collect(),
        course: body.course().iter().map(|station| station.at.extend(station.level)).collect(),
        level: body.level,
    };
    Ok(ResolvedWaters { waters: pairs.into_iter().map(resolved).collect(), warnings: land.waters().warnings.clone() })
}
