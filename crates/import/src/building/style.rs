//! What a building is made of: by its own tags, or else as its neighbours and its part of the world are.

use std::collections::BTreeMap;

use frontage_generators::{
    Color,
    plan::styles::{self, Surface},
};
use serde_json::{Value, json};

use super::{
    Facts,
    character::{Character, Region},
};
use crate::{tags::Tags, theming::Theming};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Walls {
    Brick,
    Stone,
    Plaster,
    Concrete,
    Glass,
    Metal,
    Boards,
    Framing,
}

const WALL_KEYS: &str = "building_material facade_material building_facade_material building_cladding material";
const WALLS: [(&str, Walls); 8] = [
    ("brick bricks clinker clay", Walls::Brick),
    ("stone sandstone limestone granite marble masonry flint", Walls::Stone),
    ("plaster render stucco cement_block adobe mud", Walls::Plaster),
    ("concrete reinforced_concrete panel", Walls::Concrete),
    ("glass mirror", Walls::Glass),
    ("metal metal_plates steel aluminium tin copper", Walls::Metal),
    ("wood vinyl plastic clapboard", Walls::Boards),
    ("timber_framing half_timbered", Walls::Framing),
];
/// The style for each of those, in an old town, a modern one, a suburb and a Mediterranean village.
const STYLES: [[&str; 4]; 8] = [
    ["brick", "modernBrick", "estateBrick", "brick"],
    ["stone", "stone", "stone", "fieldstone"],
    ["plaster", "render", "tileHung", "whitewash"],
    ["concrete"; 4],
    ["curtainWall"; 4],
    ["metalShed"; 4],
    ["weatherboard", "siding", "siding", "weatherboard"],
    ["timber"; 4],
];
/// The values of `roof:material`, the material that each is drawn in, and its usual colour.
const ROOFS: [(&str, &str, u32); 9] = [
    ("slate eternit asphalt_shingle shingle stone", "slates", 0x767c84),
    ("roof_tiles tile tiles clay", "tiles", 0xb07258),
    ("copper", "metalCladding", 0x79a892),
    ("metal metal_sheet tin zinc steel aluminium plastic", "metalCladding", 0x868c91),
    ("thatch", "thatch", 0xcdb47c),
    ("tar_paper asphalt bitumen gravel concrete", "membrane", 0x8b8c8e),
    ("grass plants", "grass", 0x89a058),
    ("glass acrylic_glass solar_panels", "tintedGlass", 0x7793a6),
    ("wood", "weatherboard", 0x9a7d5c),
];
/// A colour's name stands for a pure hue, which no wall has, so it is drawn this share of the way to a weathered grey.
const WEATHERING: f64 = 0.4;
const GREY: Color = Color::hex(0xbdb6aa);
/// So many buildings must share a style for it to be named, while the library has fewer than so many.
const MANY: usize = 8;
const MOST_NAMED: usize = 100;

pub fn tagged_walls(tags: &Tags) -> Option<Walls> {
    tags.mention("material cladding")
        .then(|| WALLS.iter().find(|(values, _)| tags.has(WALL_KEYS, values)))?
        .map(|it| it.1)
}

/// A row of the table of roofs.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Covering(usize);

pub fn tagged_covering(tags: &Tags) -> Option<Covering> {
    tags.mention("material")
        .then(|| ROOFS.iter().position(|(values, ..)| tags.has("roof_material", values)))?
        .map(Covering)
}

/// Gives a pitched roof the covering of its neighbours, unless its tags gave it one.
pub fn cover(entry: &mut Value, Covering(row): Covering) {
    let (_, material, color) = ROOFS[row];
    let style = match &entry["style"] {
        Value::String(name) => json!({ "extends": name }),
        style => style.clone(),
    };
    if style.is_object() && style["roofs"].is_null() && entry["roof"] != "flat" {
        entry["style"] = style;
        entry["style"]["roofs"] = surface(material, Color::hex(color));
    }
}

/// Each building takes one of a few shades, or a street would be of one flat colour.
fn surface(material: &str, color: Color) -> Value {
    json!([Surface { material: material.to_owned(), colors: [1.0, 0.93, 1.05].map(|it| color.shade(it)).into() }])
}

/// Moves each style that many buildings share into the library, where it is read once and can be edited for all.
pub fn name_styles(document: &mut Value, entries: &mut [Value]) {
    let mut users: BTreeMap<String, Vec<usize>> = BTreeMap::new();
    for (index, entry) in entries.iter().enumerate().filter(|(_, entry)| entry["style"].is_object()) {
        users.entry(entry["style"].to_string()).or_default().push(index);
    }
    for users in users.into_values().filter(|users| users.len() >= MANY) {
        let style = entries[users[0]]["style"].clone();
        let named = document["library"]["styles"].as_object();
        if named.is_some_and(|named| named.len() >= MOST_NAMED) {
            return;
        }
        let names = (1..).map(|number| format!("{}Mapped{number}", style["extends"].as_str().unwrap_or_default()));
        let mut free = names.filter(|name| named.and_then(|named| named.get(name)).is_none_or(|it| *it == style));
        let name = free.next().expect("the numbers go on for ever");
        document["library"]["styles"][&name] = style;
        users.into_iter().for_each(|index| entries[index]["style"] = name.as_str().into());
    }
}

pub fn write(entry: &mut Value, facts: &Facts, theming: &Theming) {
    if let Some(style) = facts.character.and_then(|it| local_style(entry, facts, &it, theming)) {
        entry["style"] = style.into();
    }
    write_tagged(entry, facts, theming);
}

/// There is none where the kind's own styles will do.
fn local_style(entry: &Value, facts: &Facts, character: &Character, theming: &Theming) -> Option<&'static str> {
    use Walls::{Boards, Brick, Metal, Plaster, Stone};
    let kind = entry["kind"].as_str().unwrap_or("townhouse");
    let is_landmark = theming.library().kind(kind)?.rooms.values().any(|room| room.tall) || kind == "keep";
    let is_low = super::size::storeys_in(entry).is_some_and(|storeys| storeys < 4.0);
    let usual: &[Walls] = match (character.theme, character.region) {
        (_, Region::North | Region::NewWorld | Region::Unknown) if is_landmark => return None,
        _ if is_landmark && character.theme != "mediterranean" => return Some("stone"),
        _ if is_landmark || kind == "shed" => return None,
        ("modern" | "suburb", _) if kind == "warehouse" && !character.is_attached => &[Metal],
        // Its kinds from the old town are the brick and the boarded houses of the century before.
        ("modern", Region::NewWorld) if !theming.builds(kind) => {
            let is_boarded = is_low && kind == "townhouse" && facts.key.with("walls").unit() < 0.5;
            return Some(if is_boarded { "siding" } else { "brick" });
        }
        ("modern", _) if !theming.builds(kind) => &[Brick, Plaster],
        ("modern", _) => return None,
        ("mediterranean", _) if theming.builds(kind) => return None,
        ("mediterranean", _) => &[Plaster],
        _ if character.walls.is_some() => character.walls.as_slice(),
        ("suburb", Region::NewWorld) => &[Boards, Boards, Boards, Brick],
        (_, Region::Unknown) => return None,
        (_, Region::Scotland) => &[Stone],
        (_, Region::North | Region::NewWorld) => &[Brick, Brick, Brick, Plaster],
        ("suburb", _) => &[Plaster],
        (_, Region::Middle | Region::South) => &[Plaster, Plaster, Plaster, Stone],
    };
    Some(style_of(*facts.key.with("walls").stream().pick(usual)?, character.theme))
}

fn style_of(walls: Walls, theme: &str) -> &'static str {
    STYLES[walls as usize]
        [["modern", "suburb", "mediterranean"].iter().position(|it| *it == theme).map_or(0, |it| it + 1)]
}

/// Gives it the materials and the colours that its own tags name.
pub fn write_tagged(entry: &mut Value, facts: &Facts, theming: &Theming) {
    let tags = facts.tags;
    if !tags.mention("material cladding colour color") {
        return;
    }
    if let Some(walls) = tagged_walls(tags) {
        entry["style"] = style_of(walls, facts.character.map_or(theming.name(), |it| it.theme)).into();
    }
    let wall_color = color(tags, "building_colour building_color facade_color building_facade_colour colour");
    let roof_color = color(tags, "roof_colour roof_color");
    let roof = tagged_covering(tags).map(|Covering(row)| ROOFS[row]);
    if wall_color.is_none() && roof_color.is_none() && roof.is_none() {
        return;
    }
    let of_kind = || Some(json!(theming.library().kind(entry["kind"].as_str()?)?.styles.first()?));
    let base = Some(entry["style"].clone()).filter(|style| !style.is_null()).or_else(of_kind);
    let name =
        base.as_ref().and_then(Value::as_str).filter(|name| styles::table().contains_key(name)).unwrap_or("plaster");
    let base = &styles::table()[name];
    let mut style = json!({ "extends": name });
    if let Some(color) = wall_color {
        style["walls"] = surface(&base.walls[0].material, color);
    }
    let (list, usual) =
        if entry["roof"] == "flat" { ("flatRoofs", "membrane") } else { ("roofs", &*base.roofs[0].material) };
    if let Some(color) = roof_color.or(roof.map(|it| Color::hex(it.2))) {
        style[list] = surface(roof.map_or(usual, |it| it.1), color);
    }
    entry["style"] = style;
}

/// Any colour of CSS, whose names mappers also write with spaces.
fn color(tags: &Tags, keys: &str) -> Option<Color> {
    let text = tags.get(keys)?.split(';').next()?.replace([' ', '_', '-'], "");
    let [red, green, blue, _] = csscolorparser::parse(&text).ok()?.to_rgba8();
    let is_pure =
        text.bytes().all(|it| it.is_ascii_alphabetic()) && red.max(green).max(blue) - red.min(green).min(blue) > 100;
    Some(Color([red, green, blue]).mix(GREY, if is_pure { WEATHERING } else { 0.0 }))
}
