//! How high a feature lies. Only what stands on a terrain says so.

use frontage_generators::{
    geometry::{Point, Point3, Segment},
    terrain::Ground,
};

use super::{Feature, MapLayer, figure};

pub enum Elevation {
    /// A floor.
    Level(f64),
    /// A street's middle line, which a bridge or a tunnel takes off the ground.
    Along(Vec<Point3>),
    /// The roadway or the bare land.
    Bare(Ground),
    /// The lots, which lie a kerb higher.
    Raised(Ground),
    /// The surface of a river, which falls along it.
    Afloat(Ground),
}

/// Lays each feature that has no elevation of its own on the ground, and gives each the property `elevation`.
pub fn settle(features: &mut [Feature], ground: &Ground) {
    for feature in features {
        if ground.is_flat() || feature.shape.points().next().is_none() {
            feature.elevation = None;
            continue;
        }
        let elevation = feature.elevation.get_or_insert_with(|| match feature.layer {
            MapLayer::Lots | MapLayer::Sidewalks | MapLayer::Outlines => Elevation::Raised(ground.clone()),
            _ => Elevation::Bare(ground.clone()),
        });
        feature.properties.entry("elevation").or_insert_with(|| figure(elevation.at(feature.shape.middle())));
    }
}

impl Elevation {
    pub fn at(&self, point: Point) -> f64 {
        match self {
            Self::Level(height) => *height,
            Self::Bare(ground) => ground.height(point),
            Self::Raised(ground) => ground.lift(point),
            Self::Afloat(ground) => ground.waters().shore_at(point).map_or(0.0, |shore| shore.level),
            Self::Along(line) => {
                let plan = |ends: &[Point3]| Segment::new(ends[0].truncate(), ends[1].truncate());
                let nearest =
                    line.windows(2).min_by(|a, b| plan(a).distance(point).total_cmp(&plan(b).distance(point)));
                let ends = nearest.expect("a street has two points");
                let share = plan(ends).a.distance(point) / plan(ends).length();
                ends[0].z + (ends[1].z - ends[0].z) * share.min(1.0)
            }
        }
    }
}
