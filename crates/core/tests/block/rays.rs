//! Each setting of `rays`, and its effect on a small shape.

use super::*;

/// Nothing left to chance, and every optional step off.
fn plain(outline: Value) -> Value {
    json!({
        "outline": outline, "lotWidth": 10, "lotDepthOffset": 14, "neighborEdgeDirectionChance": 0,
        "processRemainingEdgesClockwise": true, "guideBoundaryProximity": null, "nodeMergeTolerance": 0,
    })
}

fn leaving(block: &Block, starts: impl Fn(Point) -> bool) -> Vec<Segment> {
    block.dividers.iter().copied().filter(|divider| starts(divider.a)).collect()
}

fn south(block: &Block) -> Vec<Segment> {
    leaving(block, |start| start.y == 0.0)
}

#[test]
fn points_are_a_lot_width_apart_and_clear_of_the_corners() {
    for seed in 0..30 {
        let block = block(&json!({ "outline": rectangle(150.0, 60.0), "lotWidth": [8, 17], "seed": seed }));
        let stops: Vec<f64> =
            [0.0].into_iter().chain(south(&block).iter().map(|each| each.a.x)).chain([150.0]).collect();
        let gaps: Vec<f64> = stops.windows(2).map(|pair| pair[1] - pair[0]).collect();
        assert!(gaps.iter().all(|gap| (7.99..=17.01).contains(gap)), "{gaps:?}");
        assert!(gaps.iter().any(|gap| (gap - gaps[0]).abs() > 1.0), "{gaps:?}");
    }
}

#[test]
fn the_longest_side_goes_first_and_stops_at_the_guide() {
    let block = block(&plain(json!([[0, 0], [100, 0], [95, 50], [5, 50]])));
    assert!(matches!(block.guide[..], [guide] if guide.a.y == 14.0 && guide.b.y == 14.0));
    assert_eq!(block.dividers[..9], south(&block));
    assert!(south(&block).iter().all(|divider| divider.b == divider.a + Point::new(0.0, 14.0)));
}

#[test]
fn the_depth_of_the_guide_is_picked_within_its_range() {
    let guide =
        |seed| block(&json!({ "outline": rectangle(100.0, 60.0), "lotDepthOffset": [12, 20], "seed": seed })).guide;
    let depths: Vec<f64> = (0..30).map(|seed| 30.0 - (guide(seed)[0].a.y - 30.0).abs()).collect();
    assert!(depths.iter().all(|depth| (12.0..=20.0).contains(depth)), "{depths:?}");
    assert!(depths.iter().any(|&depth| depth < 14.0) && depths.iter().any(|&depth| depth > 18.0), "{depths:?}");
}

#[test]
fn the_guide_bends_with_a_curved_side() {
    let arc = (0..=20).map(|i| [i as f64 * 8.0, -0.2 * (i * (20 - i)) as f64]);
    let block = block(&plain(json!(arc.chain([[140.0, 60.0], [20.0, 60.0]]).collect::<Vec<_>>())));
    let lengths: Vec<f64> = leaving(&block, |start| start.y < -1.0).iter().map(|divider| divider.length()).collect();
    assert!(lengths.len() >= 14 && lengths.iter().all(|length| (length - 14.0).abs() < 2.5), "{lengths:?}");
}

#[test]
fn facade_coverage_counts_from_the_first_point_in_the_callers_order() {
    for method in METHODS {
        let covered =
            |outline: Value| block(&with(&plain(outline), json!({ "facadeCoverage": [0, 0.16], "method": method })));
        let (anticlockwise, clockwise) =
            (covered(rectangle(100.0, 50.0)), covered(json!([[0, 0], [0, 50], [100, 50], [100, 0]])));
        assert!(anticlockwise.divider_points.iter().any(|point| point.y == 0.0 && point.x < 48.0), "{method}");
        assert!(
            built(&anticlockwise).count() >= 3 && lot_at(&anticlockwise, 90.0, 45.0).building.is_none(),
            "{method}"
        );
        assert!(clockwise.divider_points.iter().any(|point| point.x == 0.0), "{method}");
        if method != "split" {
            assert!(anticlockwise.divider_points.iter().all(|point| point.y == 0.0 && point.x <= 48.0));
            assert!(clockwise.divider_points.iter().all(|point| point.x == 0.0));
        }
    }
}

#[test]
fn first_and_last_dividers_may_follow_the_side_street() {
    let slanted = plain(json!([[0, 0], [100, 0], [105, 40], [10, 40]]));
    let leans = |chance: f64| -> Vec<f64> {
        let block = block(&with(&slanted, json!({ "neighborEdgeDirectionChance": chance })));
        south(&block).iter().map(|divider| (divider.vector().x / divider.vector().y * 1000.0).round()).collect()
    };
    assert_eq!(leans(0.0), [0.0; 9]);
    assert_eq!(leans(1.0), [250.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 125.0]);

    // With the guide beyond the far side, no divider can reach it.
    let unguided = block(&with(&slanted, json!({ "neighborEdgeDirectionChance": 1, "lotDepthOffset": 60 })));
    assert!(south(&unguided).len() == 9 && south(&unguided).iter().all(|divider| divider.vector().x == 0.0));
}

#[test]
fn the_other_sides_go_clockwise_or_by_chance() {
    let second_side = |clockwise: bool, seed: u32| {
        let changes = json!({ "processRemainingEdgesClockwise": clockwise, "seed": seed });
        let start = block(&with(&plain(rectangle(100.0, 60.0)), changes)).dividers[9].a;
        if start.x == 0.0 {
            "west"
        } else if start.x == 100.0 {
            "east"
        } else {
            "north"
        }
    };
    assert!((0..20).all(|seed| second_side(true, seed) == "west"));
    assert!(["west", "east", "north"].iter().all(|&side| (0..20).any(|seed| second_side(false, seed) == side)));
}

#[test]
fn without_boundary_collision_a_divider_waits_for_a_later_pass() {
    let from_west =
        |changes: Value| leaving(&block(&with(&plain(rectangle(100.0, 60.0)), changes)), |start| start.x == 0.0);
    let allowed = from_west(json!({ "raySampleCount": 1 }));
    assert!(allowed.len() == 5 && allowed.iter().filter(|divider| divider.b.x == 100.0).count() == 4);
    // Only the one in front of the guide finds a divider to stop at.
    assert_eq!(from_west(json!({ "allowBoundaryCollision": false, "raySampleCount": 1 })).len(), 1);
    let retried = from_west(json!({ "allowBoundaryCollision": false, "raySampleCount": 2 }));
    assert!(retried.len() == 5 && retried.iter().all(|divider| divider.b.x == 10.0));
}

#[test]
fn the_incidence_limit_drops_slanted_dividers() {
    let triangle = plain(json!([[0, 0], [120, 0], [30, 70]]));
    let (free, limited) = (block(&triangle), block(&with(&triangle, json!({ "maxCollisionIncidence": 20 }))));
    // The last divider of the south side meets the long slope at 38°.
    assert!(south(&free).iter().any(|divider| divider.a.x == 110.0));
    assert!(south(&limited).iter().all(|divider| divider.a.x != 110.0));
    assert!(south(&limited).iter().any(|divider| divider.a.x == 50.0));
    assert_eq!(limited.divider_points.iter().filter(|point| point.y == 0.0).count(), 11);
}

#[test]
fn points_near_an_end_of_the_guide_snap_to_it() {
    let points = |proximity: Value| {
        let block = block(&with(
            &plain(rectangle(100.0, 60.0)),
            json!({ "lotDepthOffset": 12, "guideBoundaryProximity": proximity }),
        ));
        let heights = block.divider_points.iter().filter(|point| point.x == 0.0).map(|point| point.y);
        (heights.collect::<Vec<_>>(), leaving(&block, |start| start == Point::new(0.0, 12.0)))
    };
    assert_eq!(points(Value::Null), (vec![50.0, 40.0, 30.0, 20.0, 10.0], vec![]));
    assert_eq!(points(json!(1)), points(Value::Null));
    let along_guide = Segment::new(Point::new(0.0, 12.0), Point::new(100.0, 12.0));
    assert_eq!(points(json!(3)), (vec![50.0, 40.0, 30.0, 20.0, 12.0], vec![along_guide]));
}

#[test]
fn dividers_that_stopped_at_a_snapped_one_are_removed_or_traced_again() {
    // The west side's only divider runs at y = 15, and those of the north side stop at it.
    let base = with(&plain(rectangle(100.0, 29.0)), json!({ "lotWidth": 14, "lotDepthOffset": 13 }));
    let north_ends = |changes: Value| -> Vec<f64> {
        leaving(&block(&with(&base, changes)), |start| start.y == 29.0).iter().map(|divider| divider.b.y).collect()
    };
    assert_eq!(north_ends(json!({})), [15.0; 6]);
    assert_eq!(north_ends(json!({ "guideBoundaryProximity": 3 })), [13.0; 6]);
    assert!(north_ends(json!({ "guideBoundaryProximity": 3, "removeOrphanedCollisionsAfterSnap": true })).is_empty());
}

#[test]
fn nearby_nodes_merge() {
    let closed_ends = json!({ "edges": ["street", "closed", "street", "closed"] });
    let base = with(&plain(rectangle(100.6, 30.0)), closed_ends);
    let nodes = |tolerance: f64| {
        let block = block(&with(&base, json!({ "nodeMergeTolerance": tolerance })));
        let mut ends: Vec<f64> = block.dividers.iter().map(|divider| divider.b.x).collect();
        ends.sort_by(f64::total_cmp);
        ends.dedup();
        ends.len()
    };
    assert_eq!([nodes(0.0), nodes(0.5), nodes(0.7)], [18, 18, 9]);
}

#[test]
fn a_street_of_many_small_bends_is_one_side() {
    let circle: Vec<Point> = (0..300).map(|i| frontage::geometry::direction(i as f64 * 1.2) * 60.0).collect();
    for method in METHODS {
        let block = block(&json!({ "outline": circle, "method": method }));
        assert!(built(&block).count() > 28, "{method}");
        assert!(built(&block).all(|(lot, _)| lot.frontage < 30.0), "{method}");
    }
}
