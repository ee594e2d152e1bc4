//! Geofabrik's shapefiles of OpenStreetMap, in which one `fclass` stands for a feature's main tag.

use crate::{
    features::Shape,
    tags::{ROAD_CLASSES, Source, is_among},
};

/// The key that each class of line or of area has in OpenStreetMap.
const LINES: [(&str, &str); 4] = [
    (ROAD_CLASSES, "highway"),
    ("rail light_rail subway tram monorail narrow_gauge miniature miniature_railway funicular rack", "railway"),
    ("river stream canal drain", "waterway"),
    ("coastline", "natural"),
];
const AREAS: [(&str, &str); 5] = [
    ("water reservoir river riverbank dock", "water"),
    ("wetland glacier beach cliff scrub heath", "natural"),
    ("park playground dog_park pitch swimming_pool golf_course stadium track marina nature_reserve", "leisure"),
    (
        "forest residential industrial commercial retail cemetery allotments meadow recreation_ground military quarry \
         orchard vineyard grass farm farmland farmyard",
        "landuse",
    ),
    ("apron airport airfield helipad", "aeroway"),
];
/// Classes that OpenStreetMap has another word for.
const SYNONYMS: [(&str, &str); 5] = [
    ("track_grade1 track_grade2 track_grade3 track_grade4 track_grade5", "track"),
    ("unknown", "road"),
    ("parking_site", "parking"),
    ("graveyard", "cemetery"),
    ("market_place", "marketplace"),
];

pub fn translate(Shape { tags, is_area, .. }: &mut Shape) {
    let Some(class) = tags.get("fclass").filter(|_| tags.source == Source::OpenStreetMap) else { return };
    let class = SYNONYMS.iter().find(|(words, _)| is_among(class, words)).map_or(class, |row| row.1).to_owned();
    if class == "building" {
        let sort = tags.get("type").unwrap_or("yes").to_owned();
        tags.set("building", sort);
    } else {
        let table: &[(&str, &str)] = if *is_area { &AREAS } else { &LINES };
        // What is left is a point of interest, such as a school's grounds or a car park, or a lift.
        let other = if *is_area { "amenity" } else { "fclass" };
        let key = table.iter().find(|(classes, _)| is_among(&class, classes)).map_or(other, |row| row.1);
        tags.set(key, class);
    }
    tags.remove("code type");
    // A width that is not known is written as 0.
    if tags.has("width", "0") {
        tags.remove("width");
    }
}
