use frontage::ErrorCode::{DoesNotFit, InvalidInput, TooLarge};

use super::*;

#[test]
fn bad_input_is_refused_by_name() {
    let edit = |building: Value| json!({ "edits": [{ "at": [45, 2], "building": building }] });
    let pinched = json!([[0, 0], [100, 0], [100, 60], [60, 60], [60, 0.5], [59, 60], [0, 60]]);
    let cases = [
        (json!({ "outline": [[0, 0], [60, 40], [60, 0], [0, 50]] }), InvalidInput, "outline"),
        (json!({ "outline": [[2.35, 48.85], [2.351, 48.85], [2.351, 48.851]] }), InvalidInput, "outline"),
        (json!({ "outline": pinched, "interpolation": "spline" }), InvalidInput, "outline"),
        (json!({ "outline": rectangle(9000.0, 9000.0), "lotWidth": 5 }), TooLarge, "lotWidth"),
        (json!({ "holes": [rectangle(200.0, 5.0)] }), InvalidInput, "holes[0]"),
        (json!({ "edges": vec!["street"; 5] }), InvalidInput, "edges"),
        (json!({ "edges": ["wall"] }), InvalidInput, "edges[0]"),
        (json!({ "lots": [[[0, 0], [9, 9]]] }), InvalidInput, "lots[0]"),
        (json!({ "lotWidht": 9 }), InvalidInput, "lotWidht"),
        (json!({ "lotWidth": [0, 9] }), InvalidInput, "lotWidth"),
        (json!({ "facadeCoverage": [0, 2] }), InvalidInput, "facadeCoverage"),
        (json!({ "overallInset": -1 }), InvalidInput, "overallInset"),
        (json!({ "maxCollisionIncidence": 91 }), InvalidInput, "maxCollisionIncidence"),
        (json!({ "raySampleCount": 1_000_000 }), TooLarge, "raySampleCount"),
        (json!({ "buildingRules": [{ "chance": -1 }] }), InvalidInput, "buildingRules[0].chance"),
        (json!({ "buildingRules": [{ "chance": 0 }] }), InvalidInput, "buildingRules"),
        (json!({ "buildingRules": [{}, { "chance": 0, "kind": "tavren" }] }), InvalidInput, "buildingRules[1].kind"),
        (json!({ "buildingRules": [{ "storeys": [1.5, 3] }] }), InvalidInput, "buildingRules[0].storeys"),
        (edit(json!({ "kind": "tavren" })), InvalidInput, "edits[0].building.kind"),
        (edit(json!({ "rotation": 30 })), InvalidInput, "edits[0].building.rotation"),
        (edit(json!({ "footprint": rectangle(1.0, 1.0) })), DoesNotFit, "edits[0].building.footprint"),
    ];
    for (change, code, path) in cases {
        let error = attempt(&with(&json!({ "outline": rectangle(90.0, 50.0) }), change)).unwrap_err();
        assert_eq!((error.code, &*error.path), (code, path), "{error}");
    }
}
