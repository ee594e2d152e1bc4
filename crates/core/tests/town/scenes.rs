//! A town in a scene: whole, by its entries, and in tiles.

use frontage::{
    options::Options,
    scene::{Scene, build_scene},
};
use glam::Vec3;
use serde_json::{Value, json};

use crate::town;

fn input() -> Value {
    json!({ "id": "t", "seed": 2, "radius": 150, "wall": true })
}

fn scene(only: Value) -> Scene {
    let options = Options::read(json!({ "detail": "massing", "only": only })).unwrap();
    build_scene(&Options::read(json!({ "towns": [input()] })).unwrap(), &options).unwrap()
}

/// Square metres of level faces in the merged meshes.
fn level_area(scene: &Scene) -> f64 {
    let merged = scene.batches.iter().filter(|batch| !batch.owner_ranges.is_empty());
    let triangles =
        merged.flat_map(|it| it.triangles.iter().map(|corners| corners.map(|i| Vec3::from(it.positions[i as usize]))));
    triangles.map(|[a, b, c]| f64::from((b - a).cross(c - a).y.max(0.0)) / 2.0).sum()
}

#[test]
fn its_entries_are_named_after_it() {
    let block = format!("t/{}", town(&input()).blocks[3].id.as_ref().unwrap());
    for name in ["t/streets", &block] {
        let scene = scene(json!([name]));
        assert!(scene.stats.triangles > 100 && scene.owners.iter().all(|owner| owner.entry == name));
    }
    assert!(scene(json!(["t"])) == scene(Value::Null) && scene(json!(["towns[0]"])) == scene(Value::Null));
}

#[test]
fn tiles_hold_everything_exactly_once() {
    let (whole, edges) = (scene(Value::Null), [-1e6, -37.5, 61.0, 1e6]);
    let spans = || edges.windows(2);
    let tile = |x: &[f64], y: &[f64]| scene(json!([{ "within": [[x[0], y[0]], [x[1], y[1]]] }]));
    let tiles: Vec<Scene> = spans().flat_map(|x| spans().map(move |y| tile(x, y))).collect();
    let placed = |scene: &Scene| -> usize {
        scene.batches.iter().filter(|batch| batch.owner_ranges.is_empty()).map(|batch| batch.matrices.len()).sum()
    };
    assert_eq!(tiles.iter().map(|tile| tile.stats.buildings).sum::<usize>(), whole.stats.buildings);
    assert_eq!(tiles.iter().map(placed).sum::<usize>(), placed(&whole));
    assert!((tiles.iter().map(level_area).sum::<f64>() - level_area(&whole)).abs() < 1.0);
}
