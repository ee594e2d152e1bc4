//! Puts the features of other schemas into OpenStreetMap's terms, which are all that the rest of the import knows.

pub mod fantasy;
mod geofabrik;
mod overture;

use serde_json::Value;

use super::features::Shape;

/// The shape in OpenStreetMap's terms. A line whose properties change along it gives one for each stretch.
pub fn translated(mut shape: Shape, properties: &Value) -> Vec<Shape> {
    if overture::wrote(properties) {
        return overture::translated(shape, properties);
    }
    geofabrik::translate(&mut shape);
    vec![shape]
}
