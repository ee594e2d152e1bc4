//! The height and the roof of a building or a part of one, by Simple 3D Buildings and by Overture's schema.

use serde_json::Value;

use super::Facts;
use crate::{
    mending::centimetres,
    tags::{Tags, in_words},
    tally::Tally,
    theming::Theming,
};

/// Square metres on all floors, storeys, and metres: within what a building may have.
pub const MOST_FLOOR: f64 = 59_900.0;
pub const MOST_STOREYS: f64 = 60.0;
pub const TALLEST: f64 = 300.0;
/// Metres up a storey where nothing says, and up the lowest and the highest that a building may have.
pub const STOREY: f64 = 3.1;
pub const STOREY_RANGE: [f64; 2] = [2.3, 9.9];
/// Metres up the lowest and the highest roof, and up the lowest building that has room for a pitched one.
pub const ROOF_RANGE: [f64; 2] = [0.5, 60.0];
const LOWEST_PITCHED: f64 = 3.6;
/// Metres up a canopy and a carport that no tag measures, and square metres of the largest carport.
const CANOPY: f64 = 4.8;
const CARPORT: f64 = 2.9;
const LARGEST_CARPORT: f64 = 60.0;
/// Square metres. A pitched roof over a larger shed would rise as high as a house.
const LARGEST_PITCHED_SHED: f64 = 40.0;

pub const STOREY_KEYS: &str = "building_levels storeys stories levels floors max_floors num_floors numfloors \
                               num_stories nb_etages nombre_d_etages bouwlagen geschosse";
pub const HEIGHT_KEYS: &str =
    "height building_height bldg_height heightroof height_roof measured_height height_ft hauteur hoogte est_height";
/// A word that is part of a longer name comes after that name.
const ROOFS: [(&str, &str); 12] = [
    ("flat", "flat"),
    ("half_hipped side_half_hipped", "halfHip"),
    ("mansard quadruple_saltbox", "mansard"),
    ("gambrel double_saltbox", "gambrel"),
    ("hip hipped", "hip"),
    ("gable gabled pitched", "gable"),
    ("saltbox", "saltbox"),
    ("skillion lean_to monopitch", "shed"),
    ("pyramidal pyramid cone conical", "pyramid"),
    ("dome spherical", "dome"),
    ("onion", "onion"),
    ("round barrel arched", "barrel"),
];
const COMPASS: [&str; 16] =
    ["n", "nne", "ne", "ene", "e", "ese", "se", "sse", "s", "ssw", "sw", "wsw", "w", "wnw", "nw", "nnw"];

/// All are as tagged. Heights are metres from the ground, and the levels under `min_level` count among `levels`.
#[derive(Clone, Copy, Default)]
pub struct Size {
    pub height: Option<f64>,
    pub levels: Option<f64>,
    min_height: Option<f64>,
    min_level: Option<f64>,
    pub roof: Option<&'static str>,
    pub roof_height: Option<f64>,
    roof_levels: Option<f64>,
    roof_angle: Option<f64>,
    /// The compass bearing that the roof falls to.
    bearing: Option<f64>,
    ridge: Option<&'static str>,
}

impl Size {
    pub fn of(tags: &Tags) -> Self {
        let count = |keys| tags.number(keys).filter(|&count| count >= 1.0).map(f64::round);
        let (min_height, min_level) =
            (tags.length("min_height building_min_height"), count("building_min_level min_floor"));
        // Overture's schema measures a part from its own bottom, though its data mostly measures from the ground.
        let from_ground = |top: f64, bottom: Option<f64>| top + bottom.filter(|&bottom| bottom >= top).unwrap_or(0.0);
        let by_name = |name: &str| COMPASS.iter().position(|it| *it == in_words(name)).map(|step| 22.5 * step as f64);
        let mut size = Self {
            height: tags.length(HEIGHT_KEYS).map(|height| from_ground(height, min_height)),
            levels: count(STOREY_KEYS).map(|levels| from_ground(levels, min_level)),
            min_height,
            min_level,
            ..Self::default()
        };
        if tags.mention("roof") {
            size.roof = tags.meaning("roof", &ROOFS);
            size.roof_height = tags.length("roof_height");
            size.roof_levels = tags.number("roof_levels");
            size.roof_angle = tags.number("roof_angle").filter(|angle| (5.0..=75.0).contains(angle));
            size.bearing = tags.number("roof_direction").or_else(|| by_name(tags.get("roof_direction")?));
            size.ridge = ["along", "across"].into_iter().find(|way| tags.has("roof_orientation", way));
        }
        size
    }

    /// The same, with this roof unless it has one.
    pub fn roofed(self, roof: &'static str) -> Self {
        Self { roof: self.roof.or(Some(roof)), ..self }
    }

    /// Metres up one of its storeys.
    pub fn storey(&self) -> f64 {
        let measured =
            self.height.zip(self.levels).map(|(top, levels)| (top - self.roof_height.unwrap_or(0.0)) / levels);
        measured.map_or(STOREY, |storey| storey.clamp(STOREY_RANGE[0] + 0.3, STOREY_RANGE[1]))
    }

    /// Metres from the ground to where it starts. Less than a storey would leave no room to pass under it.
    pub fn bottom(&self) -> f64 {
        let bottom = self.min_height.or(self.min_level.map(|level| level * self.storey()));
        bottom.filter(|&bottom| bottom >= STOREY_RANGE[0]).map_or(0.0, |it| it.min(TALLEST - STOREY_RANGE[1]))
    }

    /// Metres from the ground to the top of its roof, but for a roof that no tag measures.
    pub fn top(&self) -> Option<f64> {
        let of_levels = self.levels.map(|levels| levels * STOREY + self.measured_roof().unwrap_or(0.0));
        self.height.or(of_levels).map(|top| top.min(TALLEST))
    }

    pub fn measured_roof(&self) -> Option<f64> {
        let of_levels = self.roof_levels.filter(|&levels| levels > 1.0 && self.height.is_none()).map(|it| it * STOREY);
        let room = self.height.map_or(ROOF_RANGE[1], |height| (height - STOREY_RANGE[0]).min(ROOF_RANGE[1]));
        self.roof_height.or(of_levels).map(|roof| roof.min(room)).filter(|&roof| roof >= ROOF_RANGE[0])
    }

    pub fn write(&self, entry: &mut Value, area: f64, tally: &mut Tally) {
        let height = self.height.map(|height| height.clamp(STOREY_RANGE[0] + 0.3, TALLEST));
        // A height is measured and levels are often guessed, so where the two disagree the height decides.
        let is_possible =
            |levels: &f64| height.is_none_or(|it| (STOREY_RANGE[0]..STOREY_RANGE[1]).contains(&((it - 0.3) / levels)));
        let levels = self.levels.filter(is_possible);
        let most = (MOST_FLOOR / area).floor().clamp(1.0, MOST_STOREYS);
        if levels.is_some_and(|levels| levels > most) || self.height.is_some_and(|height| height > TALLEST) {
            tally.change("building* of over 60 storeys, 300 m or 60,000 m² of floor, to that limit");
        } else if levels != self.levels {
            tally.change("building* whose storeys do not suit the tagged height, to as many as do");
        }
        let needs_limit = height.is_some_and(|height| height / STOREY_RANGE[0] > most);
        if let Some(storeys) = levels.or(height.filter(|_| needs_limit).map(|it| (it / 3.5).round().max(1.0))) {
            entry["storeys"] = (storeys.min(most) as u32).into();
        }
        height.into_iter().for_each(|height| entry["height"] = centimetres(height).into());
        self.write_roof(entry);
    }

    /// A roof that is measured or lived in is pitched, whatever its kind would have.
    pub fn write_roof(&self, entry: &mut Value) {
        let roof_height = self.measured_roof().filter(|_| self.roof != Some("flat"));
        let is_pitched = roof_height.is_some() || self.roof_levels.is_some_and(|it| it > 0.0) || self.ridge.is_some();
        let is_squat = self.height.is_some_and(|height| height < LOWEST_PITCHED);
        let Some(roof) = self.roof.or(is_pitched.then_some("gable")).or(is_squat.then_some("flat")) else { return };
        entry["roof"] = roof.into();
        if roof == "flat" {
            return;
        }
        if let Some(height) = roof_height {
            entry["roofHeight"] = centimetres(height).into();
        } else if let Some(angle) = self.roof_angle {
            entry["roofPitch"] = angle.into();
        }
        if let Some(bearing) = self.bearing {
            entry["roofDirection"] = centimetres((90.0 - bearing).rem_euclid(360.0)).into();
        } else if let Some(ridge) = self.ridge {
            entry["ridge"] = ridge.into();
        }
    }
}

/// The storeys that an entry has, or that its height would give it.
pub fn storeys_in(entry: &Value) -> Option<f64> {
    entry["storeys"].as_f64().or(entry["height"].as_f64().map(|height| ((height - 1.0) / STOREY).round().max(1.0)))
}

/// Gives a building the storeys of its neighbours and the roof of its place, where its tags leave them open.
pub fn complete(entry: &mut Value, facts: &Facts, theming: &Theming) {
    let kind = entry["kind"].as_str().and_then(|name| theming.library().kind(name));
    let is_shed = kind.is_some_and(|kind| kind.name == "shed");
    let is_modern = facts.character.is_some_and(|character| character.theme == "modern");
    let is_hall = kind.is_some_and(|kind| kind.rooms.values().any(|room| room.tall) || kind.fortified);
    let is_works = kind.is_some_and(|kind| kind.name == "warehouse") && facts.character.is_some_and(|it| !it.is_old());
    let is_house = kind.is_some_and(|kind| kind.home && kind.storeys.max < 3.0);
    let is_flat = is_works || is_modern && !is_hall && !is_house || is_shed && facts.area > LARGEST_PITCHED_SHED;
    if is_flat && entry["roof"].is_null() {
        entry["roof"] = "flat".into();
    }
    let Some(character) = facts.character.filter(|_| storeys_in(entry).is_none()) else { return };
    let storeys = match kind {
        _ if is_works => Some(if character.is_attached { 2.0 } else { 1.0 }),
        Some(kind) if is_hall || kind.storeys.max < 3.0 => None,
        // Kinds with a lift are made for the middle of a city, and would tower over most real streets.
        Some(kind) if kind.core.is_some() => Some(character.storeys.unwrap_or(3.0).clamp(2.0, kind.storeys.max)),
        _ => character.storeys.filter(|_| facts.area > LARGEST_PITCHED_SHED).map(|usual| usual.min(5.0)),
    };
    if let Some(storeys) = storeys {
        entry["storeys"] = (storeys.round().min((MOST_FLOOR / facts.area).floor()).max(1.0) as u32).into();
    }
}

/// Makes it one roof on posts.
pub fn write_canopy(entry: &mut Value, tags: &Tags, area: f64) {
    let size = Size::of(tags);
    let usual = if tags.has("building", "carport") || area < LARGEST_CARPORT { CARPORT } else { CANOPY };
    let height = size.height.unwrap_or(usual.max(size.bottom() + 1.0)).clamp(STOREY_RANGE[0] + 0.3, TALLEST);
    // The posts are no taller than a storey may be, so over a station or a market the roof takes the rest.
    let usual_roof = if height > STOREY_RANGE[1] + 1.0 { "barrel" } else { "flat" };
    entry["roof"] = size.roof.filter(|&roof| roof != "flat").unwrap_or(usual_roof).into();
    if height > STOREY_RANGE[1] + 1.0 && size.roof_height.is_none() {
        entry["roofHeight"] = centimetres((height - STOREY_RANGE[1]).min(ROOF_RANGE[1])).into();
    }
    (entry["open"], entry["storeys"], entry["height"]) = (true.into(), 1.into(), centimetres(height).into());
}
