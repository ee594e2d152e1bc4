//! Footprints, the mix of kinds, and rules.

use frontage::plan::{RoofForm, Shape, StyleChoice, kinds, shell::plan_shell};

use super::*;

fn large(changes: Value) -> Block {
    block(&with(&json!({ "outline": rectangle(900.0, 400.0), "method": "perimeter" }), changes))
}

fn alone(outline: Value, edges: &[&str]) -> BuildingInput {
    block(&json!({ "outline": outline, "edges": edges, "lots": [outline] })).lots[0].building.clone().unwrap()
}

#[test]
fn a_house_stands_on_the_street_from_wall_to_wall_with_a_yard_behind() {
    let (block, mut winged) = (large(json!({ "buildingRules": [{ "kind": "townhouse" }] })), 0);
    let along_south = |(lot, _): &(&Lot, _)| lot.shape().bounds().0.y == 0.0 && lot.frontage < 20.0;
    for (lot, building) in built(&block).filter(along_south) {
        let (outline, (low, high)) = (footprint(building), lot.shape().bounds());
        assert_eq!(segments(&building.front), [Segment::new(low, Point::new(high.x, 0.0))]);
        assert!((9.0..high.y - 1.9).contains(&outline.bounds().1.y));
        let party = segments(building.party_walls());
        assert!(
            party.len() == 2 && party.iter().all(|wall| wall.a.x == wall.b.x && [low.x, high.x].contains(&wall.a.x))
        );
        winged += usize::from(outline.outer.len() == 6);
    }
    assert!((8..40).contains(&winged), "{winged}");
}

#[test]
fn a_corner_house_wraps_round_its_yard() {
    let building = alone(rectangle(30.0, 30.0), &["street", "closed", "closed", "street"]);
    let outline = footprint(&building);
    assert_eq!((outline.outer.len(), building.front.len(), building.party_walls().len()), (6, 2, 2));
    assert!(outline.contains(Point::new(29.0, 1.0)) && outline.contains(Point::new(1.0, 29.0)));
}

#[test]
fn a_house_with_streets_all_round_keeps_a_courtyard() {
    assert_eq!(alone(rectangle(45.0, 45.0), &[]).holes.len(), 1);
    let huge = alone(rectangle(900.0, 900.0), &[]);
    assert!(footprint(&huge).area() < 2000.0 && plan_shell(&huge).is_ok());
}

#[test]
fn spikes_tails_and_wiggles_are_left_unbuilt() {
    let spiked = footprint(&alone(json!([[0, 0], [30, 0], [0, 8]]), &[]));
    assert!(spiked.outer.len() == 4 && spiked.edges().all(|wall| wall.length() > 2.4));
    let tailed = footprint(&alone(json!([[0, 0], [20, 0], [20, 1.5], [9, 1.5], [9, 8], [0, 8]]), &[]));
    assert_eq!((tailed.outer.len(), tailed.area()), (4, 72.0));
    let wiggles = (0..=20).map(|i| [i as f64 / 2.0, 0.04 * (i % 2) as f64]).chain([[10.0, 9.0], [0.0, 9.0]]);
    assert!(footprint(&alone(json!(wiggles.collect::<Vec<_>>()), &[])).outer.len() <= 5);
}

#[test]
fn the_mix_suits_each_lot() {
    let block = large(json!({}));
    let count = |names: &[&str]| built(&block).filter(|(_, building)| names.contains(&kind(building))).count();
    assert!(count(&["townhouse"]) * 2 > built(&block).count());
    assert!((2..=7).contains(&count(&["temple", "guildhall", "bank", "manor", "keep", "barracks"])));
    assert!(["tenement", "shop", "bakery", "smithy"].iter().all(|&name| count(&[name]) > 0));
    for (_, building) in built(&block) {
        let area = kinds::table()[kind(building)].footprint_area;
        assert!((area.min..=area.max).contains(&footprint(building).area()));
    }
    let narrow = large(json!({ "lotWidth": [4.5, 5.5] }));
    assert!(built(&narrow).filter(|(_, building)| kind(building) == "cottage").count() * 3 > built(&narrow).count());
}

#[test]
fn trade_gathers_at_corners() {
    let is_trade = |seed: u32, x: f64| {
        let block = block(&json!({ "outline": rectangle(80.0, 50.0), "seed": seed }));
        ["shop", "bakery", "inn"].contains(&kind(building_at(&block, x, 1.0)))
    };
    let [corner, middle] = [1.0, 40.0].map(|x| (0..60).filter(|&seed| is_trade(seed, x)).count());
    assert!(corner > 30 && middle < 20, "{corner} {middle}");
}

#[test]
fn rules_are_used_by_weight_and_carry_their_options() {
    let block = large(json!({ "buildingRules": [
        { "chance": 2, "kind": "shop", "style": "brick", "storeys": [2, 4], "roof": "flat" },
        { "kind": { "extends": "cottage" } },
        { "chance": 0, "kind": "keep" },
    ] }));
    let shops: Vec<&BuildingInput> =
        built(&block).map(|lot| lot.1).filter(|building| kind(building) == "shop").collect();
    assert!((0.58..0.75).contains(&(shops.len() as f64 / built(&block).count() as f64)));
    assert!(
        shops
            .iter()
            .all(|shop| shop.style == Some(StyleChoice::Named("brick".into())) && shop.roof == Some(RoofForm::Flat))
    );
    assert!(
        (1..=5).all(|storeys| shops.iter().any(|shop| shop.storeys == Some(storeys)) == (2..=4).contains(&storeys))
    );
    assert!(built(&block).all(|(_, building)| kind(building) != "keep"));
}

#[test]
fn a_shape_or_storey_count_that_does_not_fit_gives_way_with_a_warning() {
    let on = |width: f64, depth: f64, rule: Value| {
        let lot = rectangle(width, depth);
        let block = block(&json!({ "outline": lot, "lots": [lot], "buildingRules": [rule] }));
        assert!(plan_shell(building_at(&block, 1.0, 1.0)).is_ok());
        (building_at(&block, 1.0, 1.0).clone(), block.warnings.len())
    };
    assert!(matches!(on(24.0, 22.0, json!({ "shape": "U" })), (BuildingInput { shape: Some(Shape::U), .. }, 0)));
    assert!(matches!(on(8.0, 8.0, json!({ "shape": "U" })), (BuildingInput { shape: Some(Shape::Footprint), .. }, 1)));
    assert!(matches!(on(3.05, 3.05, json!({ "storeys": 3 })), (BuildingInput { storeys: None, .. }, 1)));
}

#[test]
fn the_bake_strategy_decides_each_buildings_bake() {
    let bakes = |strategy: &str| {
        let rules = json!([{ "bake": true }, { "bake": false }]);
        let block =
            block(&json!({ "outline": rectangle(80.0, 50.0), "buildingRules": rules, "meshBakeStrategy": strategy }));
        [true, false].map(|bake| built(&block).any(|(_, building)| building.bake == Some(bake)))
    };
    assert_eq!(["perBuilding", "forceBakeAll", "dontBake"].map(bakes), [[true, true], [true, false], [false, true]]);
}
