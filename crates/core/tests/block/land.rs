//! Methods, outlines and insets.

use super::*;

#[test]
fn perimeter_rings_a_courtyard_and_turns_each_corner_with_one_lot() {
    let block = block(&json!({ "outline": rectangle(110.0, 80.0), "method": "perimeter", "lotDepthOffset": 20 }));
    let court = lot_at(&block, 55.0, 40.0);
    assert!(court.building.is_none() && is_near(court.area, 70.0 * 40.0));
    assert_eq!(built(&block).count(), block.lots.len() - 1);
    for (x, y) in [(1.0, 1.0), (109.0, 1.0), (109.0, 79.0), (1.0, 79.0)] {
        assert!(is_near(lot_at(&block, x, y).area, 13.0 * 20.0));
        assert_eq!(building_at(&block, x, y).front.len(), 2);
    }
}

#[test]
fn a_block_too_thin_for_a_courtyard_gets_two_rows_back_to_back() {
    for method in ["perimeter", "split"] {
        let block = block(&json!({ "outline": rectangle(140.0, 30.0), "method": method }));
        assert_eq!(built(&block).count(), block.lots.len());
        assert!((lot_at(&block, 70.0, 1.0).shape().bounds().1.y - 15.0).abs() < 2.0, "{method}");
    }
}

#[test]
fn a_lot_between_two_streets_is_cut_in_two() {
    let block = block(&json!({ "outline": rectangle(140.0, 30.0), "lotDepthOffset": 40 }));
    assert!(block.guide.is_empty());
    assert_ne!(lot_at(&block, 70.0, 1.0).id, lot_at(&block, 70.0, 29.0).id);
}

#[test]
fn a_strip_too_thin_to_build_on_joins_the_lots_in_front_or_is_a_yard() {
    let behind_guide = block(&json!({ "outline": rectangle(140.0, 17.0), "lotDepthOffset": 15 }));
    assert_eq!(lot_at(&behind_guide, 70.0, 1.0).id, lot_at(&behind_guide, 70.0, 16.5).id);
    let verge = block(&json!({ "outline": rectangle(140.0, 2.5) }));
    assert_eq!((verge.lots.len(), built(&verge).count(), warning_codes(&verge)), (1, 0, vec!["noBuildings"]));
}

#[test]
fn no_lot_fronts_a_closed_edge() {
    // Clockwise and with a repeated point: the closed edges are the north one and half of the south one.
    let outline = json!([[0, 0], [0, 0], [0, 60], [100, 60], [100, 0], [50, 0]]);
    let edges = ["street", "street", "closed", "street", "closed"];
    for (method, inset) in METHODS.into_iter().flat_map(|method| [(method, 0.0), (method, 2.0)]) {
        let block = block(&json!({ "outline": outline, "edges": edges, "method": method, "overallInset": inset }));
        let fronts: Vec<Point> =
            built(&block).flat_map(|(_, each)| segments(&each.front)).map(Segment::middle).collect();
        assert!(fronts.iter().all(|at| at.y < 59.9 - inset && (at.y > 0.1 + inset || at.x < 50.0)), "{method}");
        assert!(is_near(block.lots.iter().map(|lot| lot.frontage).sum(), 170.0 - 5.0 * inset), "{method}");
        let corner = segments(building_at(&block, 3.0, 57.0).party_walls());
        assert!(corner.iter().any(|wall| is_near(wall.middle().y, 60.0 - inset)), "{method}");
    }
    let walled = block(&json!({ "outline": rectangle(50.0, 50.0), "edges": vec!["closed"; 4] }));
    assert_eq!((walled.lots.len(), built(&walled).count()), (1, 0));
}

#[test]
fn lots_go_round_holes() {
    let holes = json!([[[45, 35], [65, 35], [65, 45], [45, 45]], [[3, 30], [5, 30], [5, 32], [3, 32]]]);
    for method in METHODS {
        let block = block(&json!({ "outline": rectangle(110.0, 80.0), "holes": holes, "method": method }));
        assert!((total_area(&block) - 8596.0).abs() < 0.1, "{method}");
        for pond in [Point::new(55.0, 40.0), Point::new(4.0, 31.0)] {
            assert!(!block.lots.iter().any(|lot| lot.shape().contains(pond)));
            assert!(!built(&block).any(|(_, building)| footprint(building).contains(pond)));
        }
        assert!(is_near(block.lots.iter().map(|lot| lot.frontage).sum(), 380.0));
    }
}

#[test]
fn a_spline_curves_through_the_points_and_keeps_their_edges() {
    let square = json!({ "outline": rectangle(80.0, 80.0), "interpolation": "spline" });
    let round = block(&square);
    let land = round.inset_outline[0].shape();
    assert!(
        land.outer.len() > 30 && land.outer.contains(&Point::new(80.0, 80.0)) && land.contains(Point::new(40.0, -9.0))
    );
    assert!((total_area(&round) - land.area()).abs() < 0.1);
    let frontage = |block: &Block| block.lots.iter().map(|lot| lot.frontage).sum::<f64>();
    assert!((frontage(&block(&with(&square, json!({ "edges": ["closed"] })))) / frontage(&round) - 0.75).abs() < 0.001);
}

#[test]
fn ready_made_lots_are_kept_in_order_and_the_rest_is_yard() {
    let lot = |from: f64, to: f64| json!([[from, 0.03], [to, 0.03], [to, 20], [from, 20]]);
    let landlocked = json!([[20, 25], [30, 25], [30, 35], [20, 35]]);
    let block =
        block(&json!({ "outline": rectangle(100.0, 40.0), "lots": [lot(30.0, 95.0), lot(20.0, 30.0), landlocked] }));
    let summary: Vec<_> = block.lots.iter().map(|lot| (lot.area.round(), lot.building.is_some())).collect();
    assert_eq!(summary, [(1298.0, true), (200.0, true), (100.0, false), (2402.0, false)]);
    assert!(block.warnings.is_empty() && block.dividers.is_empty());
    assert_eq!(building_at(&block, 25.0, 5.0).party_walls().len(), 1);
}

#[test]
fn ready_made_lots_that_overlap_or_stray_are_cut_back_with_a_warning() {
    let lot = |from: f64, to: f64| json!([[from, 0], [to, 0], [to, 20], [from, 20]]);
    let lots = [lot(0.0, 20.0), lot(10.0, 30.0), lot(30.0, 60.0), lot(70.0, 80.0)];
    let block = block(&json!({ "outline": rectangle(40.0, 20.0), "lots": lots }));
    assert_eq!(block.lots.iter().map(|lot| lot.area).collect::<Vec<_>>(), [400.0, 200.0, 200.0]);
    assert_eq!(warning_codes(&block), ["lotClipped"; 3]);
}

#[test]
fn the_overall_inset_may_cut_a_block_in_two_or_leave_nothing() {
    let dumbbell = json!({ "outline": [
        [0, 0], [40, 0], [40, 17], [60, 17], [60, 0], [100, 0], [100, 40], [60, 40], [60, 23], [40, 23], [40, 40], [0, 40],
    ] });
    let halves = block(&with(&dumbbell, json!({ "overallInset": 4 })));
    assert_eq!(halves.inset_outline.len(), 2);
    assert!(is_near(total_area(&halves), 2.0 * 32.0 * 32.0));
    assert!(lot_at(&halves, 5.0, 5.0).building.is_some() && lot_at(&halves, 95.0, 5.0).building.is_some());
    let nothing = block(&with(&dumbbell, json!({ "overallInset": 21 })));
    assert_eq!((nothing.lots.len(), warning_codes(&nothing)), (0, vec!["noLand"]));
}

#[test]
fn the_edge_inset_moves_buildings_and_not_lots() {
    let base = json!({ "outline": rectangle(90.0, 50.0), "lotWidth": [10, 14] });
    let (plain, inset) = (block(&base), block(&with(&base, json!({ "defaultEdgeInset": 1.5, "infill": false }))));
    assert!(plain.lots.iter().zip(&inset.lots).all(|(a, b)| a.polygon == b.polygon));
    for (lot, building) in built(&inset) {
        let gap = footprint(building).outer.iter().map(|&corner| lot.shape().depth(corner)).fold(f64::MAX, f64::min);
        assert!(is_near(gap, 1.5) && building.party_walls().is_empty() && !building.front.is_empty());
    }
    let squeezed = block(&with(&base, json!({ "defaultEdgeInset": 20 })));
    assert_eq!((built(&squeezed).count(), warning_codes(&squeezed)), (0, vec!["noRoom"; squeezed.lots.len()]));
}

#[test]
fn repeating_a_point_or_moving_the_outline_gives_the_same_lots() {
    let corners = [[0.0, 0.0], [93.0, 4.0], [88.0, 57.0], [41.0, 44.0], [-3.0, 61.0]].map(Point::from);
    let far = Point::new(652_000.25, 6_861_000.5);
    for method in METHODS {
        let here = block(&json!({ "outline": corners, "method": method }));
        let repeated = [&corners[..2], &corners[1..], &corners[..1]].concat();
        assert_eq!(block(&json!({ "outline": repeated, "method": method })), here);
        let there = block(&json!({ "outline": corners.map(|corner| corner + far), "method": method }));
        assert_eq!(here.lots.len(), there.lots.len());
        for (a, b) in here.lots.iter().zip(&there.lots) {
            assert!(a.id == b.id && a.area == b.area && (a.polygon[0] + far).distance(b.polygon[0]) < 0.001);
        }
    }
}
