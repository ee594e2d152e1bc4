//! The third coordinate of each position.

use frontage_generators::geometry::Point;
use geojson::{GeometryValue, Position};

/// `height` takes a point in the file's coordinates.
pub fn add(geometry: &mut GeometryValue, height: &dyn Fn(Point) -> f64) {
    let lines: Vec<&mut Vec<Position>> = match geometry {
        GeometryValue::LineString { coordinates } => vec![coordinates],
        GeometryValue::MultiLineString { coordinates } | GeometryValue::Polygon { coordinates } => {
            coordinates.iter_mut().collect()
        }
        GeometryValue::MultiPolygon { coordinates } => coordinates.iter_mut().flatten().collect(),
        _ => unreachable!("a feature is a line or an area"),
    };
    for position in lines.into_iter().flatten() {
        let at = Point::new(position[0], position[1]);
        *position = [at.x, at.y, (height(at) * 100.0).round() / 100.0 + 0.0].into();
    }
}
