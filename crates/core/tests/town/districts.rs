//! Districts, landmarks and the wall.

use frontage::{
    block::BlockInput,
    geometry::{Point, Polygon, ring},
    options::Range,
    town::Town,
};
use serde_json::json;

use crate::{buildings, footprint, inside, kind, shape, town};

fn blocks_of(town: &Town, district: &str) -> Vec<BlockInput> {
    let ids = &town.districts.iter().find(|each| each.name == district).unwrap().blocks;
    town.blocks.iter().filter(|block| ids.contains(block.id.as_ref().unwrap())).cloned().collect()
}

#[test]
fn a_town_has_every_district_and_thins_out_towards_its_edge() {
    let town = town(&json!({ "seed": 1, "radius": 330 }));
    assert_eq!(town.districts.iter().filter(|district| !district.blocks.is_empty()).count(), 7);
    let floor_per_land = |district| {
        let blocks = blocks_of(&town, district);
        let floor: f64 =
            buildings(&blocks).iter().map(|it| footprint(it).area() * f64::from(it.storeys.unwrap_or(2))).sum();
        floor / blocks.iter().map(|block| shape(&block.outline).area()).sum::<f64>()
    };
    let [market, poor, outskirts] = ["market", "poor", "outskirts"].map(floor_per_land);
    assert!(market > 1.2 * poor && poor > 2.0 * outskirts, "{market} {poor} {outskirts}");
}

#[test]
fn a_walled_town_has_its_landmarks() {
    for (seed, pattern) in (0..12).zip(["organic", "grid", "radial"].into_iter().cycle()) {
        let town = town(&json!({ "seed": seed, "pattern": pattern, "wall": true }));
        let (buildings, market, wall) = (buildings(&town.blocks), town.squares[0].shape(), town.wall.as_ref().unwrap());
        let nearest = |wanted: &str, distance: &dyn Fn(Point) -> f64| {
            let corners = buildings.iter().filter(|it| kind(it) == wanted).flat_map(|it| footprint(it).outer);
            corners.map(distance).fold(f64::INFINITY, f64::min)
        };
        let line = Polygon::from(wall.path.clone());
        assert!(nearest("temple", &|at| -market.depth(at)) < 22.0, "{seed}");
        assert!(nearest("guildhall", &|at| -market.depth(at)) < 12.0, "{seed}");
        assert!(nearest("keep", &|at| -line.depth(at)) < 0.0, "{seed}");
        assert!(wall.gates.len() >= 3 && wall.towers.len() > 10);
        assert!(wall.gates.iter().all(|gate| nearest("inn", &|at| at.distance(gate.at)) < 70.0), "{seed}");
        let lines = town.streets.iter().flat_map(|street| street.segments());
        for at in lines.flat_map(|line| ring::edges(&wall.path).filter_map(move |edge| edge.crossing(line))) {
            assert!(wall.gates.iter().any(|gate| gate.at.distance(at) < 1.1), "a street through the wall: {seed}");
        }
    }
}

#[test]
fn painting_or_taking_over_a_block_changes_no_other() {
    let before = town(&json!({ "seed": 4, "radius": 180 }));
    for own in blocks_of(&before, "market") {
        let others: Vec<_> = before.blocks.iter().filter(|&block| *block != own).cloned().collect();
        assert_eq!(town(&json!({ "seed": 4, "radius": 180, "takenOver": [inside(&own)] })).blocks, others);
        let painted =
            town(&json!({ "seed": 4, "radius": 180, "zones": [{ "at": inside(&own), "district": "garrison" }] }));
        assert!(others.iter().all(|block| painted.blocks.contains(block)));
        assert!(blocks_of(&painted, "garrison").iter().any(|block| block.id == own.id && block.outline == own.outline));
    }
}

#[test]
fn a_caller_changes_adds_and_removes_districts() {
    let districts = json!({
        "crafts": { "block": { "lotWidth": 13 } },
        "poor": null,
        "bakers": { "extends": "crafts", "chance": 9, "block": { "buildingRules": [{ "kind": "bakery" }] } },
    });
    let town = town(&json!({ "seed": 1, "radius": 300, "districts": districts }));
    assert!(town.districts.iter().all(|district| district.name != "poor"));
    assert!(blocks_of(&town, "crafts").iter().any(|block| block.lot_width == Range::exactly(13.0)));
    let bakers = buildings(&blocks_of(&town, "bakers"));
    assert!(bakers.iter().filter(|building| kind(building) == "bakery").count() > bakers.len() * 9 / 10);
}

#[test]
fn a_district_switches_an_option_off_with_null() {
    let districts = json!({ "crafts": { "block": { "guideBoundaryProximity": null } } });
    let blocks = blocks_of(&town(&json!({ "seed": 1, "radius": 200, "districts": districts })), "crafts");
    assert!(!blocks.is_empty() && blocks.iter().all(|block| block.guide_boundary_proximity.is_none()));
}

#[test]
fn the_order_in_which_districts_are_written_changes_nothing() {
    let [first, second] = [["bakers", "dyers"], ["dyers", "bakers"]].map(|[a, b]| {
        let districts = json!({ a: { "extends": "crafts" }, b: { "extends": "crafts" } });
        blocks_of(&town(&json!({ "seed": 1, "radius": 300, "districts": districts })), "bakers")
    });
    assert!(!first.is_empty() && first == second);
}
