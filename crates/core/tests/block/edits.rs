//! Hand edits, which outlast new settings and a new seed.

use super::*;

fn edited(edit: Value) -> Value {
    json!({ "outline": rectangle(100.0, 56.0), "edits": [with(&json!({ "at": [50, 4] }), edit)] })
}

fn changes() -> [Value; 4] {
    [json!({ "seed": 7 }), json!({ "lotWidth": [14, 20] }), json!({ "method": "split", "seed": "x" }), json!({})]
}

#[test]
fn another_building_replaces_only_the_fields_it_sets() {
    let input = edited(json!({ "building": { "kind": "inn", "storeys": 2, "name": "The <Anchor>" } }));
    for change in changes() {
        let (block, plain) =
            (block(&with(&input, change.clone())), block(&with(&with(&input, change), json!({ "edits": [] }))));
        let building = building_at(&block, 50.0, 4.0);
        assert_eq!(
            (kind(building), building.storeys, building.name.as_deref()),
            ("inn", Some(2), Some("The <Anchor>"))
        );
        assert_eq!(building.seed, building_at(&plain, 50.0, 4.0).seed);
        assert_eq!(block.lots.iter().zip(&plain.lots).filter(|(a, b)| a != b).count(), 1);
    }
}

#[test]
fn a_footprint_of_its_own_gets_its_own_front() {
    let lot = rectangle(100.0, 30.0);
    let own = edited(json!({ "building": { "footprint": [[45, 5], [55, 5], [55, 12], [45, 12]] } }));
    let block = block(&with(&own, json!({ "lots": [lot], "edges": ["street", "closed", "closed", "closed"] })));
    let building = building_at(&block, 50.0, 4.0);
    assert_eq!(segments(&building.front), [Segment::new(Point::new(45.0, 5.0), Point::new(55.0, 5.0))]);
    assert!(footprint(building).area() == 70.0 && building.party_walls().is_empty());
}

#[test]
fn a_cleared_lot_is_a_yard_and_changes_no_other() {
    for change in changes() {
        let [cleared, plain] =
            [true, false].map(|cleared| block(&with(&edited(json!({ "cleared": cleared })), change.clone())));
        let lot = lot_at(&cleared, 50.0, 4.0);
        assert!(lot.building.is_none() && lot.id == lot_at(&plain, 50.0, 4.0).id && cleared.warnings.is_empty());
        assert_eq!(cleared.lots.iter().zip(&plain.lots).filter(|(a, b)| a != b).count(), 1);
    }
}

#[test]
fn a_locked_lot_keeps_its_shape_and_its_building() {
    let input = edited(json!({ "locked": true }));
    let mut latest = block(&input);
    let houses =
        |block: Block| block.lots.into_iter().map(|lot| (lot.id, lot.polygon, lot.building)).collect::<Vec<_>>();
    assert_eq!(houses(latest.clone()), houses(block(&edited(json!({})))));
    let essence = |block: &Block| {
        let (lot, building) = (lot_at(block, 50.0, 4.0), building_at(block, 50.0, 4.0));
        (lot.id.clone(), lot.polygon.clone(), building.clone())
    };
    let first = essence(&latest);
    let more = [json!({ "buildingRules": [{ "kind": "warehouse" }] }), json!({ "defaultEdgeInset": 1 })];
    for change in changes().into_iter().chain(more) {
        let input = with(&input, change);
        latest = block(&with(&input, json!({ "kept": latest.kept })));
        assert_eq!(essence(&latest), first, "{input}");
        assert!((total_area(&latest) - 5600.0).abs() < 0.1);
        assert_eq!(block(&with(&input, json!({ "kept": latest.kept }))), latest);
    }
    let unlocked = block(&with(&edited(json!({})), json!({ "seed": "free", "kept": latest.kept })));
    assert_ne!(building_at(&unlocked, 50.0, 4.0).seed, first.2.seed);
}

#[test]
fn a_lock_that_arrives_with_a_new_seed_keeps_the_building() {
    let first = block(&edited(json!({})));
    for seed in 1..20 {
        let later = block(&with(&edited(json!({ "locked": true })), json!({ "seed": seed, "kept": first.kept })));
        assert_eq!(building_at(&later, 50.0, 4.0).seed, building_at(&first, 50.0, 4.0).seed);
    }
}

#[test]
fn a_locked_building_that_loses_its_land_is_reported() {
    let input = edited(json!({ "locked": true }));
    let first = block(&input);
    let later = block(&with(&input, json!({ "overallInset": 2, "kept": first.kept })));
    assert_eq!(warning_codes(&later), ["lockedLotChanged"]);
    assert_eq!(building_at(&later, 50.0, 4.0).seed, building_at(&first, 50.0, 4.0).seed);
}

#[test]
fn a_moved_edge_has_its_own_inset_on_top_of_the_overall_one() {
    let input = edited(json!({ "insets": [{ "near": [50, 0], "distance": 3 }] }));
    for change in changes() {
        let block = block(&with(&with(&input, change), json!({ "overallInset": 2, "defaultEdgeInset": 0.5 })));
        let (building, lot) = (building_at(&block, 50.0, 4.0), lot_at(&block, 50.0, 4.0).shape());
        assert_eq!(
            footprint(building).bounds().0,
            Point::new(frontage::geometry::snap_value(lot.bounds().0.x + 0.5), 5.0)
        );
        assert!(matches!(segments(&building.front)[..], [front] if front.middle().y == 5.0));
    }
}

#[test]
fn an_edit_without_a_lot_is_a_warning() {
    assert_eq!(warning_codes(&block(&edited(json!({ "at": [50, -9], "cleared": true })))), ["editUnmatched"]);
    let in_courtyard = with(&edited(json!({ "at": [50, 28], "locked": true })), json!({ "method": "perimeter" }));
    assert_eq!(warning_codes(&block(&in_courtyard)), ["editUnmatched"]);
}
