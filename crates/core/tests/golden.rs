//! The golden hashes, natively. `tests/api/golden.test.js` checks the same list against the wasm.
//! After a change that is meant to move something, `npm run golden` writes new hashes.

use std::fs;

use frontage::{
    Result,
    block::generate_block,
    brick::lay_bricks,
    export::{csv::export_csv, geojson::export_geo_json, glb::export_glb, svg::export_svg, vtt::export_vtt},
    options::Options,
    plan::plan_building,
    row::fill_row,
    scene::{Batch, Scene, build_scene},
    sidewalk::populate_sidewalk,
    town::generate_town,
};
use serde_json::{Map, Value, json};

const CASES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/golden/cases.json");
const HASHES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/golden/hashes.json");

#[test]
fn results_match_their_golden_hashes() {
    let (found, golden) = (hashes(), read(HASHES));
    let moved: Vec<_> = found.keys().filter(|&name| found.get(name) != golden.get(name)).collect();
    assert!(moved.is_empty(), "these results changed: {moved:?}; if that was meant, run `npm run golden`");
    assert_eq!(found.len(), golden.len(), "some hashes have no case");
}

#[test]
#[ignore = "rewrites the hashes: npm run golden"]
fn rewrite() {
    fs::write(HASHES, format!("{:#}\n", Value::from(hashes()))).unwrap();
}

fn read(path: &str) -> Map<String, Value> {
    serde_json::from_str(&fs::read_to_string(path).unwrap()).unwrap()
}

fn hashes() -> Map<String, Value> {
    let hashed = |(name, call): (String, Value)| {
        let result = result_of(&call).unwrap_or_else(|error| panic!("{name}: {error}"));
        (name, format!("{:08x}", hash(0x811c_9dc5, &result)).into())
    };
    read(CASES).into_iter().map(hashed).collect()
}

/// A call is the function's name in JavaScript, and its arguments.
fn result_of(call: &Value) -> Result<Value> {
    let (input, options) = (call[1].clone(), call[2].clone());
    Ok(match call[0].as_str().unwrap() {
        "generateBlock" => json!(generate_block(&Options::read(input)?)?),
        "fillRow" => json!(fill_row(&Options::read(input)?)?),
        "populateSidewalk" => json!(populate_sidewalk(&Options::read(input)?)?),
        "layBricks" => json!(lay_bricks(&Options::read(input)?)?),
        "generateTown" => json!(generate_town(&Options::read(input)?)?),
        "planBuilding" => json!(plan_building(&Options::read(input)?)?),
        "buildScene" => geometry_of(build_scene(&Options::read(input)?, &Options::read(options)?)?),
        "exportSvg" => json!(export_svg(&Options::read(input)?, &Options::read(options)?)?),
        "exportGlb" => json!(export_glb(&Options::read(input)?, &Options::read(options)?)?),
        "exportGeoJson" => json!(export_geo_json(&Options::read(input)?, &Options::read(options)?)?),
        "exportCsv" => json!(export_csv(&Options::read(input)?, &Options::read(options)?)?),
        "exportVtt" => json!(export_vtt(&Options::read(input)?, &Options::read(options)?)?),
        other => panic!("no function is called {other}"),
    })
}

/// The part of a scene that has the same form in Rust and in JavaScript.
fn geometry_of(Scene { batches, owners, origin, .. }: Scene) -> Value {
    let arrays =
        |it: &Batch| json!([it.name, it.positions, it.normals, it.triangles, it.matrices, it.colors, it.owners]);
    json!([batches.iter().map(arrays).collect::<Value>(), owners, origin])
}

/// FNV-1a over every key and leaf in order, numbers by their 64 bits. Arrays add nothing, so flat and nested agree.
fn hash(state: u32, value: &Value) -> u32 {
    let mix = |state, bytes: &[u8]| {
        bytes.iter().fold(state, |state: u32, &byte| (state ^ u32::from(byte)).wrapping_mul(0x0100_0193))
    };
    match value {
        Value::Number(number) => mix(state, &(number.as_f64().unwrap() + 0.0).to_le_bytes()),
        Value::String(text) => mix(state, text.as_bytes()),
        Value::Array(items) => items.iter().fold(state, hash),
        Value::Object(fields) => {
            fields.iter().fold(state, |state, (key, field)| hash(mix(state, key.as_bytes()), field))
        }
        Value::Null | Value::Bool(_) => mix(state, value.to_string().as_bytes()),
    }
}
