use frontage::{
    block::{Block, BlockInput, generate_block},
    geometry::outset,
    plan::plan_building,
};

use super::*;

fn block(mut input: Value) -> Block {
    input["outline"] = json!([[0, 0], [90, 0], [96, 55], [40, 66], [0, 58]]);
    generate_block(&BlockInput::read(input).unwrap()).unwrap()
}

#[test]
fn infill_joins_detached_neighbours_and_covers_no_door_or_window() {
    let winged = json!([{ "shape": "L" }, {}]);
    for (seed, inset, rules) in [(1, 0.5, json!([])), (2, 1.0, json!([])), (3, 1.5, json!([])), (4, 1.5, winged)] {
        let Block { lots, infill, .. } =
            block(json!({ "seed": seed, "defaultEdgeInset": inset, "lotWidth": [11, 15], "buildingRules": rules }));
        let buildings = lots.iter().filter(|lot| lot.building.is_some()).count();
        assert!(infill.len() * 10 >= buildings * 8, "seed {seed}: {} gaps among {buildings}", infill.len());
        for gap in &infill {
            let floor = floor_of(gap);
            let reach = outset::by_edge(&floor, &vec![0.02; floor.outer.len()]).unwrap_or(floor);
            for index in gap.between {
                let floors = plan_building(lots[index].building.as_ref().unwrap()).unwrap().floors;
                let doors = floors.iter().flat_map(|floor| &floor.doors).map(|door| &door.polygon);
                let windows = floors.iter().flat_map(|floor| &floor.windows).map(|window| &window.polygon);
                let openings: Vec<Polygon> = doors.chain(windows).map(|ring| ring.to_vec().into()).collect();
                assert!(area(&boolean::intersection(&openings, [&reach])) < 1e-4, "seed {seed}, lot {index}");
            }
        }
    }
}

#[test]
fn infill_can_be_turned_off_and_leaves_a_cleared_lot_open() {
    assert!(block(json!({ "defaultEdgeInset": 1.5, "infill": false })).infill.is_empty());
    let whole = block(json!({ "defaultEdgeInset": 1.5 }));
    let index = whole.infill[3].between[1];
    let at = whole.lots[index].shape().centroid();
    let cleared = block(json!({ "defaultEdgeInset": 1.5, "edits": [{ "at": at, "cleared": true }] }));
    assert!(cleared.infill.iter().all(|gap| !gap.between.contains(&index)));
    assert!((0..whole.lots.len()).all(|other| other == index || whole.lots[other] == cleared.lots[other]));
}

#[test]
fn a_rule_with_a_catalogue_stands_its_models_on_the_street() {
    let model = |name, width| json!({ "name": name, "size": [width, 9, 8] });
    let Block { lots, infill, .. } =
        block(json!({ "buildingRules": [{ "catalogue": [model("a", 6), model("b", 9), model("huge", 150)] }] }));
    let models: Vec<_> = lots.iter().filter_map(|lot| Some((lot, lot.model.as_ref()?))).collect();
    assert!(models.len() > 15 && infill.len() > 10 && models.iter().any(|(_, model)| model.name == "b"));
    for (lot, model) in models {
        assert!(model.name != "huge" && lot.building.is_none() && lot.shape().holds_convex(&model.corners, 0.01));
    }
    let generated = block(json!({ "buildingRules": [{ "catalogue": [model("huge", 150)] }] }));
    assert!(generated.warnings[0].message.contains("No model") && generated.lots[0].building.is_some());
}
