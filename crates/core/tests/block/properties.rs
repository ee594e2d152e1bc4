//! What holds for every block, tried on seeded outlines and settings.

use frontage::{
    geometry::{boolean, direction, ring},
    plan::shell::plan_shell,
    random::{Key, Random},
};

use super::*;

const CASES: u64 = 450;

/// A crooked outline whose edges are straight, finely wiggled or notched, in either winding.
fn outline(random: &mut Random) -> Vec<Point> {
    let (count, radius) = (3 + random.below(9), random.between(15.0, 90.0));
    let angles: Vec<f64> = (0..count).map(|i| (i as f64 + random.between(0.0, 0.45)) * 360.0 / count as f64).collect();
    let corners: Vec<Point> =
        angles.iter().map(|&angle| direction(angle) * radius * random.between(0.4, 1.0)).collect();
    let mut points = Vec::new();
    for edge in ring::edges(&corners) {
        let (steps, roughness) = *random.pick(&[(1, 0.0), (1, 0.0), (25, 0.002), (5, 0.1)]).unwrap();
        // Moved only to or from the middle, the points cannot cross.
        points.extend(
            (0..steps).map(|i| edge.at(i as f64 / steps as f64) * (1.0 + random.between(-roughness, roughness))),
        );
    }
    if random.chance(0.5) {
        points.reverse();
    }
    points
}

fn input(seed: u64) -> Value {
    let random = &mut Key(seed).stream();
    let outline = outline(random);
    let edges: Vec<&str> = outline
        .iter()
        .map(|_| if seed.is_multiple_of(5) && random.chance(0.3) { "closed" } else { "street" })
        .collect();
    let (width, depth) = (random.between(3.0, 16.0), random.between(8.0, 30.0));
    let mut pick = |choices: Value| random.pick(choices.as_array().unwrap()).unwrap().clone();
    let pond = [[-1.5, -1.0], [1.5, -1.0], [0.0, 1.5]].map(Point::from);
    json!({
        "outline": outline, "edges": edges, "seed": seed, "method": METHODS[seed as usize % 3],
        "holes": if Polygon::from(outline.clone()).depth(Point::ZERO) > 3.0 { pick(json!([[], [], [pond]])) } else { json!([]) },
        "lotWidth": [width, width * 1.6], "lotDepthOffset": [depth, depth * 1.3],
        "overallInset": pick(json!([0, 0, 2.5])), "defaultEdgeInset": pick(json!([0, 0, 0, 0.6])),
        "facadeCoverage": pick(json!([[0, 1], [0, 1], [0, 1], [0.2, 0.8]])),
        "allowBoundaryCollision": pick(json!([true, true, false])), "maxCollisionIncidence": pick(json!([null, null, 40])),
        "removeOrphanedCollisionsAfterSnap": pick(json!([true, false])), "nodeMergeTolerance": pick(json!([0, 0.5, 4])),
    })
}

fn area(polygons: Vec<Polygon>) -> f64 {
    polygons.iter().map(Polygon::area).sum()
}

fn is_simple(polygon: &Polygon) -> bool {
    polygon.rings().all(|each| ring::first_crossing(&[each]).is_none())
}

fn check_tiling(block: &Block, input: &Value) {
    let land: Vec<Polygon> = block.inset_outline.iter().map(|piece| piece.shape()).collect();
    let lots: Vec<Polygon> = block.lots.iter().map(Lot::shape).collect();
    assert!(block.lots.iter().all(|lot| is_simple(&lot.shape()) && ring::signed_area(&lot.polygon) > 0.0), "{input}");
    assert!(area(boolean::difference(&land, &lots)) + area(boolean::difference(&lots, &land)) < 0.2, "{input}");
    assert!((total_area(block) - area(land)).abs() < 0.2, "{input}");
    let ids: std::collections::BTreeSet<&str> = block.lots.iter().map(|lot| &*lot.id).collect();
    assert_eq!(ids.len(), lots.len(), "{input}");
}

fn check_buildings(block: &Block, input: &Value) {
    let outlines: Vec<Polygon> = built(block).map(|(_, building)| footprint(building)).collect();
    for ((lot, building), outline) in built(block).zip(&outlines) {
        let holds = |claim: bool, what: &str| assert!(claim, "{} {what} in {input}", lot.id);
        holds(lot.frontage >= 3.0, "has no street");
        holds(is_simple(outline) && outline.holds_circle(2.98), "is too thin");
        holds(area(boolean::difference([outline], [&lot.shape()])) < 0.02, "leaves its lot");
        holds(input["defaultEdgeInset"] != 0 || outline.area() >= (lot.area / 2.0).min(60.0), "is too small");
        holds(segments(&building.front).iter().any(|front| front.length() >= 2.49), "has no room for a door");
        holds(plan_shell(building).is_ok(), "does not plan");
        let party = segments(building.party_walls());
        for wall in outline.edges().filter(|wall| wall.length() > 1.5) {
            let (window, outside) = (wall.middle(), wall.middle() - wall.inward() * 0.2);
            let is_blind = party.iter().any(|stretch| stretch.distance(window) < 0.01);
            holds(
                is_blind || !outlines.iter().any(|other| other != outline && other.contains(outside)),
                "looks at a wall",
            );
        }
    }
}

#[test]
fn lots_tile_the_land_and_every_building_can_be_built() {
    for input in (0..CASES).map(input) {
        let block = block(&input);
        check_tiling(&block, &input);
        check_buildings(&block, &input);
    }
}

#[test]
fn locks_hold_through_any_change_and_passing_kept_back_changes_nothing() {
    for seed in 0..CASES / 3 {
        let before = input(seed);
        let plain = block(&before);
        let places: Vec<Point> =
            built(&plain).step_by(4).filter_map(|(_, each)| footprint(each).place_for_circle(2.0)).collect();
        let edits: Vec<Value> = places.iter().map(|at| json!({ "at": at, "locked": true })).collect();
        let locked = block(&with(&before, json!({ "edits": edits })));
        let (method, width) = (METHODS[(seed as usize / 3) % 3], &input(seed + 1)["lotWidth"]);
        let after =
            with(&before, json!({ "edits": edits, "method": method, "lotWidth": width, "seed": seed + seed % 2 }));
        let input = with(&after, json!({ "kept": locked.kept }));
        let later = block(&input);
        check_tiling(&later, &input);
        check_buildings(&later, &input);
        for at in places {
            let [old, new] = [&plain, &later]
                .map(|block| (&lot_at(block, at.x, at.y).id, footprint(building_at(block, at.x, at.y))));
            // A lock rounds its lot's streets to the grid, which can move a corner by a step or two of that.
            let is_same = |(a, b): (&Point, &Point)| a.distance(*b) < 0.0005;
            assert_eq!((old.0, old.1.edges().count()), (new.0, new.1.edges().count()), "{input}");
            assert!(old.1.rings().flatten().zip(new.1.rings().flatten()).all(is_same), "{input}");
        }
        assert!(block(&with(&after, json!({ "kept": later.kept }))) == later, "{input}");
    }
}
