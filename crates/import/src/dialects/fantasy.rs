//! The Medieval Fantasy City Generator's JSON: one geometry for each layer, which only its `id` names.

use serde_json::{Value, json};

use crate::features::items;

/// The tag of each layer's members.
const LAYERS: [(&str, &str, &str); 12] = [
    ("buildings", "building", "yes"),
    ("roads", "highway", "primary"),
    ("squares", "place", "square"),
    ("greens", "leisure", "park"),
    ("fields", "landuse", "farmland"),
    ("water", "natural", "water"),
    ("rivers", "waterway", "river"),
    ("walls", "barrier", "city_wall"),
    ("planks", "man_made", "pier"),
    ("prisms", "historic", "monument"),
    ("districts", "place", "quarter"),
    ("trees", "natural", "tree"),
];

/// A feature for each house, road and field, if the collection is that generator's.
pub fn features(layers: &[Value]) -> Option<Vec<Value>> {
    layers.iter().find(|layer| layer["generator"] == "mfcg" || layer["id"] == "earth" && layer["type"] == "Polygon")?;
    let mut features = Vec::new();
    for layer in layers {
        let Some(&(id, key, value)) = LAYERS.iter().find(|(id, ..)| layer["id"] == *id) else { continue };
        for (index, geometry) in members(layer).into_iter().enumerate() {
            let mut properties = json!({ key: value, "width": geometry["width"], "name": geometry["name"] });
            // It draws only the roads that lead to the gates. The other streets are all that its houses leave.
            if id == "walls" {
                properties["towers"] = "yes".into();
                features.push(json!({ "properties": { "landuse": "paving" }, "geometry": geometry }));
            }
            features.push(json!({ "id": format!("{id}/{index}"), "properties": properties, "geometry": geometry }));
        }
    }
    Some(features)
}

fn members(layer: &Value) -> Vec<Value> {
    match layer["type"].as_str().and_then(|name| name.strip_prefix("Multi")) {
        Some(single) => {
            items(&layer["coordinates"]).iter().map(|it| json!({ "type": single, "coordinates": it })).collect()
        }
        None => items(&layer["geometries"]).to_vec(),
    }
}
