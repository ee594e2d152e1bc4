use glam::{DMat4, DVec3};

use super::*;

fn slab(name: &str, more: Value) -> Value {
    let mut model = json!({ "name": name, "size": [1, 0.1, 1] });
    model.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
    model
}

fn dealt(kit: &[Value], distribution: &str) -> String {
    let input = json!({ "path": [[0, 0], [2502, 0]], "kit": kit, "distribution": distribution });
    sidewalk(&input).pieces.into_iter().map(|piece| piece.model).collect()
}

#[test]
fn pieces_are_dealt_by_weight_at_random_or_in_turn() {
    let kit = [slab("a", json!({ "chance": 2 })), slab("b", json!({})), slab("c", json!({ "chance": 0 }))];
    assert!(dealt(&kit, "inTurn").starts_with("abaabaaba"));
    let random = dealt(&kit, "random");
    assert!((600..730).contains(&random.matches('a').count()) && random.contains("bbb") && !random.contains('c'));
}

#[test]
fn variations_share_the_turns_of_their_base() {
    let base = slab("a", json!({ "distribution": "inTurn" }));
    let kit = [base, slab("A", json!({ "variationOf": "a" })), slab("b", json!({ "chance": 2 }))];
    assert!(dealt(&kit, "inTurn").starts_with("abAbabAb"));
    assert!(dealt(&kit, "random").replace('b', "").starts_with("aAaAaAaA"));
}

#[test]
fn a_matrix_puts_the_top_of_its_model_on_the_piece() {
    let anchor = DVec3::new(4.0, 1.0, -2.0);
    let kit = [slab("slab", json!({ "anchor": anchor })), slab("wedge", json!({ "anchor": anchor, "role": "pizza" }))];
    let path = [[0, 0, 0], [20, 8, 2], [40, -4, 5], [70, 5, 3]];
    let pieces = sidewalk(&json!({ "path": path, "kit": kit })).pieces;
    assert!(pieces.iter().any(|piece| piece.model == "wedge"));
    for piece in pieces.iter().filter(|piece| piece.kind != frontage::sidewalk::SidewalkPieceKind::Cut) {
        let matrix = DMat4::from_cols_array(&piece.matrix);
        let third = if piece.model == "wedge" { [0.0, 0.1, -1.0] } else { [0.5, 0.1, -1.0] };
        for (own, corner) in [[-0.5, 0.1, 0.0], [0.5, 0.1, 0.0], third].into_iter().zip(&piece.corners) {
            let placed = matrix.transform_point3(anchor + DVec3::from(own));
            assert!(placed.distance(DVec3::new(corner.x, corner.z, -corner.y)) < 0.001, "{piece:?}");
        }
        assert!(matrix.determinant() > 0.0);
    }
}

#[test]
fn a_faulty_kit_names_its_field() {
    for (kit, path) in [
        (json!("marble"), "kit"),
        (json!([]), "kit"),
        (json!([slab("a", json!({ "role": "wall" }))]), "kit[0].role"),
        (json!([slab("a", json!({ "variationOf": "b" }))]), "kit[0].variationOf"),
        (json!([slab("a", json!({ "chance": 0 }))]), "kit[0].chance"),
        (json!([slab("a", json!({ "chance": -1 }))]), "kit[0].chance"),
        (json!([slab("a", json!({ "sise": 1 }))]), "kit[0].sise"),
    ] {
        assert_eq!(try_sidewalk(&json!({ "path": [[0, 0], [9, 0]], "kit": kit })).unwrap_err().path, path);
    }
}
