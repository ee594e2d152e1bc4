use serde_json::json;

use super::*;

fn read(value: Value) -> Result<Document> {
    Document::read(value).and_then(|document| document.check().map(|()| document))
}

fn street() -> Document {
    let outline = json!([[0, 0], [40, 0], [0, 30]]);
    let blocks = json!([{ "outline": outline }, { "outline": outline, "id": "quay" }]);
    read(json!({ "blocks": blocks, "buildings": [{ "id": "inn" }, { "id": "ruin", "hidden": true }] })).unwrap()
}

/// Each selected entry's id, and its lots after a colon.
fn select(only: Value) -> Result<Vec<String>> {
    let (document, only): (_, Option<Vec<Selector>>) = (street(), serde_json::from_value(only).unwrap());
    let describe = |entry: Entry| entry.lots.map_or(entry.id.clone(), |lots| format!("{}:{lots:?}", entry.id));
    Ok(document.expanded()?.selected(only.as_deref())?.into_iter().map(describe).collect())
}

#[test]
fn another_version_is_reported_before_its_unknown_fields() {
    for version in [json!(2), json!(0), json!(1.5), json!("1"), json!([])] {
        let error = read(json!({ "harbours": [], "version": version })).unwrap_err();
        assert_eq!((error.code, &*error.path), (ErrorCode::UnsupportedVersion, "version"));
    }
    assert!(read(json!({ "version": 1 })).is_ok());
    assert_eq!(read(json!({ "harbours": [] })).unwrap_err().path, "harbours");
}

#[test]
fn ids_are_unique_across_kinds_of_entry() {
    let error =
        read(json!({ "blocks": [{ "outline": [], "id": "a" }], "buildings": [{}, { "id": "a" }] })).unwrap_err();
    assert_eq!(error.to_string(), "buildings[1].id: \"a\" already names blocks[0]; ids must be unique");
}

#[test]
fn too_many_entries_are_too_large() {
    assert_eq!(read(json!({ "buildings": vec![json!({}); 10_001] })).unwrap_err().code, ErrorCode::TooLarge);
}

#[test]
fn geo_has_one_of_its_two_forms() {
    assert!(read(json!({ "geo": { "lon": 4.4, "lat": 52 } })).is_ok());
    assert!(read(json!({ "geo": { "crs": "EPSG:28992", "origin": [84_000, 447_000] } })).is_ok());
    assert_eq!(read(json!({ "geo": { "lon": 4.4, "crs": "EPSG:28992" } })).unwrap_err().path, "geo");
    assert_eq!(read(json!({ "geo": { "lon": 52, "lat": 104 } })).unwrap_err().path, "geo.lat");
}

#[test]
fn the_walk_leaves_out_hidden_entries() {
    assert_eq!(select(Value::Null).unwrap(), ["blocks[0]", "quay", "inn"]);
    assert!(select(json!(["ruin"])).unwrap().is_empty());
}

#[test]
fn only_takes_ids_places_and_lots() {
    assert_eq!(select(json!(["inn", "blocks[1]"])).unwrap(), ["quay", "inn"]);
    assert_eq!(select(json!([{ "entry": "quay", "lot": "3" }])).unwrap(), [r#"quay:["3"]"#]);
    assert_eq!(select(json!([{ "entry": "quay", "lot": "3" }, "quay"])).unwrap(), ["quay"]);
    assert_eq!(select(json!(["inn", "mill"])).unwrap_err().path, "only[1]");
    assert_eq!(select(json!([{ "entry": "inn", "lot": "3" }])).unwrap_err().path, "only[0]");
}
