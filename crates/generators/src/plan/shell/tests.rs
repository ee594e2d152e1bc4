use serde_json::json;

use super::*;
use crate::{
    ErrorCode,
    geometry::boolean,
    options::Options,
    plan::{BuildingInput, kinds},
};

fn shell(input: serde_json::Value) -> crate::Result<Shell> {
    plan_shell(&BuildingInput::read(input)?)
}

#[test]
fn masses_stand_side_by_side_in_one_piece() {
    for kind in kinds::table().keys() {
        for seed in 0..30 {
            let Shell { masses, stacking, .. } = shell(json!({ "kind": kind, "seed": seed })).unwrap();
            if stacking.is_some() {
                continue;
            }
            let whole: f64 = boolean::union(masses.iter().map(|mass| &mass.outline)).iter().map(Polygon::area).sum();
            assert!((whole - masses.iter().map(|mass| mass.outline.area()).sum::<f64>()).abs() < 0.01, "{kind} {seed}");
            assert!(masses.iter().all(|mass| mass.facings.len() == mass.outline.edges().count()));
            assert!(masses[1..].iter().all(|mass| mass.facings.contains(&Facing::Joined)), "{kind} {seed}");
        }
    }
}

#[test]
fn a_joint_is_as_long_from_either_side() {
    let joints = |mass: &Mass| {
        let joined = mass.outline.edges().zip(&mass.facings).filter(|(_, facing)| **facing == Facing::Joined);
        joined.map(|(edge, _)| edge.length()).collect::<Vec<_>>()
    };
    let bay_beside_terrace = json!({ "kind": "townhouse", "seed": 9983 });
    let footprint = json!([[0, 0], [12, 0], [12, 7], [5, 7], [5, 11], [0, 11]]);
    let party_wall_short_of_joint = (0..60).map(
        |seed| json!({ "kind": "manor", "seed": seed, "footprint": footprint, "partyWalls": [[[12, 7], [5.06, 7]]] }),
    );
    for input in party_wall_short_of_joint.chain([bay_beside_terrace]) {
        let masses = shell(input.clone()).unwrap().masses;
        let (on_main, on_annexes) = (joints(&masses[0]), masses[1..].iter().flat_map(joints).collect::<Vec<_>>());
        assert_eq!(on_main.len(), on_annexes.len(), "{input}");
        assert!((on_main.iter().sum::<f64>() - on_annexes.iter().sum::<f64>()).abs() < 0.01, "{input}");
    }
}

#[test]
fn every_feature_turns_up() {
    let masses: Vec<Mass> =
        (0..40).flat_map(|seed| shell(json!({ "kind": "manor", "seed": seed })).unwrap().masses).collect();
    for role in [MassRole::Wing, MassRole::Tower, MassRole::Bay] {
        assert!(masses.iter().any(|mass| mass.role == role), "{role:?}");
    }
}

#[test]
fn a_named_shape_stays_inside_its_footprint() {
    let footprint = json!([[0, 0], [34, 2], [31, 30], [-2, 27]]);
    let land: Polygon = serde_json::from_value::<crate::geometry::Ring>(footprint.clone()).unwrap().into();
    for shape in ["block", "L", "T", "U", "H", "cross", "courtyard"] {
        for seed in 0..8 {
            let shell =
                shell(json!({ "kind": "manor", "shape": shape, "footprint": footprint, "seed": seed })).unwrap();
            let mut corners = shell.masses.iter().flat_map(|mass| &mass.outline.outer);
            assert!(corners.all(|&corner| land.depth(shell.frame.to_world(corner)) > -0.01), "{shape} {seed}");
        }
    }
}

#[test]
fn what_cannot_be_had_is_refused_by_name() {
    let refusal = |input| shell(input).map(drop).map_err(|error| (error.code, error.path));
    let square = |side: f64| json!([[0, 0], [side, 0], [side, side], [0, side]]);
    let does_not_fit = |path: &str| Err((ErrorCode::DoesNotFit, path.to_owned()));
    assert_eq!(refusal(json!({ "footprint": square(1.0) })), does_not_fit("footprint"));
    assert_eq!(refusal(json!({ "footprint": square(2.9), "storeys": 2 })), does_not_fit("storeys"));
    assert_eq!(refusal(json!({ "footprint": square(9.0), "shape": "H" })), does_not_fit("shape"));
    assert_eq!(refusal(json!({ "kind": "tavren" })), Err((ErrorCode::InvalidInput, "kind".to_owned())));
}
