//! The finished ground as a 16-bit heightmap for an engine's own terrain, with a file that says how to scale and place it.

mod field;

use frontage_generators::{
    Error, Result, Warning,
    document::{Document, Input, Selector},
    geometry::{Aabb, Point, Position, bounds, boxes, input::FARTHEST, snap},
    options::Options,
    plan::{Detail, Planning},
    scene::default_origin,
    terrain::Ground,
    world::{World, reach_of},
};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::json;
use smart_default::SmartDefault;
use tsify::Tsify;

use super::{
    Export,
    features::{features, properties, water},
    land,
    limit::BuildingLimit,
    png,
};
use field::Field;

/// Some seconds of work.
const MOST_BUILDINGS: usize = 100_000;
const WHITE: f64 = u16::MAX as f64;
/// Metres from black to white, at least, so that level ground still has a scale.
const LEAST_RANGE: f64 = 1.0;
/// A cell is a whole number of these steps to a metre, so that an engine can be told its size in a few digits.
const STEPS_OF_CELL: f64 = 100.0;

#[derive(Clone, Debug, SmartDefault, PartialEq, Serialize, Deserialize, JsonSchema, Tsify)]
#[serde(rename_all = "camelCase", deny_unknown_fields, default)]
#[schemars(title = "Heightmap", description = "16-bit PNG or RAW, for an engine's terrain")]
#[schemars(extend("extensions" = ["png", "raw", "r16"]))]
pub struct HeightsOptions {
    /// Just the ground round these entries or lots, or exactly that in a box.
    #[schemars(length(max = 10_000))]
    pub only: Option<Vec<Selector>>,
    /// A grey picture, or bare little-endian numbers: Unity looks for `raw`, and Unreal for `r16`.
    #[schemars(title = "File")]
    pub extension: HeightsExtension,
    /// The samples along each side. Unity takes 513, 1025, 2049 or 4097, Unreal 505, 1009, 2017 or 4033, and Godot any.
    #[default(1025)]
    #[schemars(title = "Samples", range(min = 2, max = 4097), extend("slider" = [33, 4097, 8]))]
    pub samples: u32,
    /// The least land that is kept on each side of the entries.
    #[default(100.0)]
    #[schemars(title = "Land round the entries", range(min = 0, max = 12_000))]
    #[schemars(extend("unit" = "m", "slider" = [0, 2000, 50]))]
    pub surround: f64,
    /// The height of black, which tiles should share. By default the whole metre under the lowest ground.
    #[schemars(range(min = -50_000, max = 50_000), extend("unit" = "m"))]
    pub lowest: Option<f64>,
    /// The height of white. By default the whole metre over the highest ground.
    #[schemars(range(min = -50_000, max = 50_000), extend("unit" = "m"))]
    pub highest: Option<f64>,
    /// Taken as by every export. The ground is the same at every detail.
    pub detail: Detail,
    /// Subtracted from the `position` that is given with the heights. By default that of a model of the document.
    pub origin: Option<Position>,
}
frontage_generators::declare_options!(HeightsOptions);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum HeightsExtension {
    #[default]
    Png,
    Raw,
    R16,
}

/// `heights.png`, `heights.raw` or `heights.r16`, and `heights.json`. There are none without a terrain.
pub fn export_heights(document: &Document, options: &HeightsOptions) -> Result<Export> {
    document.check()?;
    options.check_limits()?;
    let only = options.only.as_deref();
    let mut limit = BuildingLimit::new(MOST_BUILDINGS, document, only)?;
    let expanded = document.expanded()?;
    let selection = World::resolve(&expanded, expanded.selected(only)?, |entry, layout| limit.admit(entry, layout))?;
    let ground = land::ground_of(&selection);
    let mut export = Export::default();
    let area = area_of(&selection, options, &mut export.warnings)?;
    let Some(area) = area.filter(|_| !ground.is_flat()) else { return Ok(export.finished()) };

    // The ground in the area is that of every entry, selected or not.
    let mut entries = expanded.entries();
    entries.retain(|entry| !entry.hidden && entry.ground.id() == ground.id() && boxes::meet(reach_of(entry), area));
    entries.retain(|entry| !matches!(entry.input, Input::Land(_)));
    entries.iter_mut().for_each(|entry| entry.within = Some(vec![boxes::grown(area, 1.0).into()]));
    let mut limit = BuildingLimit::new(MOST_BUILDINGS, document, Some(&[]))?;
    let world = World::resolve(&expanded, entries, |entry, layout| limit.admit(entry, layout))?;
    let mut field = Field::of(&ground, area, options.samples);
    world.places.iter().for_each(|place| field.lay(place));
    world.places.iter().flat_map(|place| &place.parcels).for_each(|parcel| field.dig(parcel));

    let range @ [lowest, highest] = range_of(&field, options, &mut export.warnings)?;
    let value = |&height: &f32| ((f64::from(height) - lowest) / (highest - lowest) * WHITE).round() as u16;
    let values = field.heights.iter().map(value);
    let raw = || values.clone().flat_map(u16::to_le_bytes).collect::<Vec<u8>>();
    match options.extension {
        HeightsExtension::Png => export.add("heights.png", "image/png", png::encode_greys(values, field.side)),
        HeightsExtension::Raw => export.add("heights.raw", "application/octet-stream", raw()),
        HeightsExtension::R16 => export.add("heights.r16", "application/octet-stream", raw()),
    }
    let origin = options.origin.map_or_else(|| default_origin(document), |origin| origin.0);
    export.add("heights.json", "application/json", description(&field, range, origin, &ground, document));
    Ok(export)
}

/// The box of the outermost samples: the one that was asked for, or else a square round what was selected.
fn area_of(selection: &World, options: &HeightsOptions, warnings: &mut Vec<Warning>) -> Result<Option<Aabb>> {
    let land = land::entry_of(selection);
    if let Some(area @ (low, high)) = land.and_then(land::asked_of) {
        if low.min(-high).min_element() < -FARTHEST {
            return Err(Error::invalid("only", format!("must lie within {FARTHEST} m of the origin")));
        }
        return Ok(Some(area));
    }
    let found = features(selection, Planning::Shell, |_| true, warnings)?;
    let built = Some(bounds(found.iter().flat_map(|feature| feature.shape.points()))).filter(|it| it.0.is_finite());
    let extent = built.map(|extent| boxes::grown(extent, options.surround)).or_else(|| land.map(land::own_extent));
    Ok(extent.map(|(low, high)| {
        let cells = f64::from(options.samples - 1);
        // The middle is moved to a whole metre, for which a metre more is allowed.
        let cell = (((high - low).max_element() + 1.0) / cells * STEPS_OF_CELL).ceil() / STEPS_OF_CELL;
        let middle = low.midpoint(high).round();
        (snap(middle - cell * cells / 2.0), snap(middle + cell * cells / 2.0))
    }))
}

/// The heights of black and of white.
fn range_of(field: &Field, options: &HeightsOptions, warnings: &mut Vec<Warning>) -> Result<[f64; 2]> {
    let extreme = |pick: fn(f32, f32) -> f32| f64::from(field.heights.iter().copied().fold(field.heights[0], pick));
    let [least, greatest] = [extreme(f32::min), extreme(f32::max)];
    let lowest = options.lowest.unwrap_or(least.floor() + 0.0);
    let highest = options.highest.unwrap_or(greatest.ceil().max(lowest + LEAST_RANGE) + 0.0);
    if highest <= lowest {
        return Err(Error::invalid("highest", format!("must be above the height of black, which is {lowest} m")));
    }
    if least < lowest || greatest > highest {
        let message =
            format!("the ground lies from {least:.2} to {greatest:.2} m, and is cut off at black and at white");
        warnings.push(Warning::new("heightsClipped", message));
    }
    Ok([lowest, highest])
}

fn description(
    field: &Field,
    [lowest, highest]: [f64; 2],
    origin: Point,
    ground: &Ground,
    document: &Document,
) -> String {
    let (low, high) = field.area;
    let corner = snap(low.with_y(high.y) - origin);
    let wet = water::reaches(ground.waters().bodies(), &[field.area]);
    let waters: Vec<_> = wet.iter().map(|reach| properties(&water::described(reach.body))).collect();
    let fields = properties(&[
        ("samples", field.side.into()),
        ("cell", json!((field.cell() * 1e9).round() / 1e9)),
        ("size", json!(snap(high - low).extend(highest - lowest))),
        ("within", json!([low, high])),
        ("range", json!([lowest, highest])),
        ("scale", json!((highest - lowest) / WHITE)),
        ("offset", json!(lowest)),
        ("origin", json!(origin)),
        ("position", json!([corner.x, lowest, 0.0 - corner.y])),
        ("waters", (!waters.is_empty()).then_some(waters).into()),
        ("geo", json!(document.geo)),
        ("credit", json!(document.credit)),
    ]);
    let lines: Vec<String> = fields.iter().map(|(name, value)| format!("  {name:?}: {value}")).collect();
    format!("{{\n{}\n}}\n", lines.join(",\n"))
}
