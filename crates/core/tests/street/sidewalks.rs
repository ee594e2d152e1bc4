use frontage::{
    geometry::{Path, Point3, ring},
    random::Key,
    sidewalk::{SidewalkPiece, SidewalkPieceKind as Kind},
};

use super::*;

fn plans(sidewalk: &Sidewalk) -> Vec<Polygon> {
    let plan = |piece: &SidewalkPiece| piece.corners.iter().map(|corner| corner.truncate()).collect();
    sidewalk.pieces.iter().map(|piece| Polygon { outer: plan(piece), holes: Vec::new() }).collect()
}

fn count(sidewalk: &Sidewalk, kind: Kind) -> usize {
    sidewalk.pieces.iter().filter(|piece| piece.kind == kind).count()
}

#[test]
fn any_path_is_paved_without_gaps_or_overlaps() {
    let random = &mut Key(3).stream();
    for case in 0..900 {
        let (mut points, mut heading) = (vec![Point::ZERO], 0.0);
        for _ in 0..3 + random.below(5) {
            heading += if random.chance(0.3) { random.between(-178.0, 178.0) } else { random.between(-40.0, 40.0) };
            let step = if random.chance(0.25) { random.between(0.05, 2.0) } else { random.between(2.0, 25.0) };
            points.push(points[points.len() - 1] + direction(heading) * step);
        }
        let (side, middle) = [("center", 0.0), ("left", 1.0), ("right", -1.0)][case % 3];
        let (closed, interpolation) = (case % 4 == 0, if case % 5 < 3 { "linear" } else { "spline" });
        let input = json!({ "path": points, "side": side, "closed": closed, "interpolation": interpolation, "exitDistance": 0 });
        let plans = plans(&sidewalk(&input));
        assert!(
            plans.iter().all(|plan| plan.area() > 0.0 && ring::first_crossing(&[&plan.outer]).is_none()),
            "{input}"
        );
        assert!(overlap(&plans) < 0.02, "{input}");

        let is_paved = |point: Point| plans.iter().any(|plan| plan.depth(point) > -0.03);
        let path = if closed { Path::round(&points) } else { Path::new(points.clone()) };
        if interpolation == "spline" {
            assert!(middle != 0.0 || points.iter().all(|&knot| is_paved(knot)), "{input}");
            continue;
        }
        for at in (1..(path.length() * 2.0) as u32).map(|step| f64::from(step) / 2.0) {
            let lane = path.at(at) + path.segment(path.index_at(at)).inward() * middle;
            // Inside a sharp corner, one leg's lane lies across the other leg's edge.
            let is_beyond = middle != 0.0 && path.at(path.locate(lane).1).distance(lane) < 0.99;
            assert!(is_beyond || is_paved(lane), "{lane} in {input}");
        }
    }
}

#[test]
fn a_straight_path_is_whole_slabs_and_one_cut_up_to_the_exit_distance() {
    let paved = sidewalk(&json!({ "path": [[0, 0], [13, 0]], "verticalOffset": 0.2 }));
    assert_eq!((count(&paved, Kind::Rect), count(&paved, Kind::Cut)), (4, 1));
    assert_eq!(
        paved.pieces[0].corners,
        [[0.0, 1.0], [0.0, -1.0], [2.5, -1.0], [2.5, 1.0]].map(|p| Point::from(p).extend(0.2))
    );
    assert!((area(&plans(&paved)) - 22.0).abs() < 1e-6);
}

#[test]
fn wedges_start_at_the_least_angle() {
    // On this circle each slab turns by 1.4°.
    let wedges =
        |least| count(&sidewalk(&json!({ "path": arc(100.0, 0.0, 90.0, 30), "minWedgeAngle": least })), Kind::Pizza);
    assert!(wedges(1.0) > 55 && wedges(2.0) == 0);
}

#[test]
fn a_loop_closes_exactly_on_either_side() {
    let square = [[0, 0], [21, 0], [21, 21], [0, 21]];
    for (side, expected) in [("left", 4.0 * 19.0 * 2.0), ("right", 4.0 * 21.0 * 2.0 + 12.36)] {
        let paved = sidewalk(&json!({ "path": square, "closed": true, "interpolation": "linear", "side": side }));
        let [ring] = &boolean::union(&plans(&paved))[..] else { panic!("the {side} side is in pieces") };
        assert!(ring.holes.len() == 1 && (ring.area() - expected).abs() < 0.01, "{}", ring.area());
    }
}

#[test]
fn a_hill_has_no_roll_and_no_steps() {
    let path = json!([[0, 0, 0], [30, 0, 3], [32, 20, 5], [5, 26, 9], [-20, 40, 6]]);
    for interpolation in ["linear", "spline"] {
        let Sidewalk { pieces, .. } = sidewalk(&json!({ "path": path, "interpolation": interpolation }));
        for piece in pieces.iter().filter(|piece| piece.kind == Kind::Rect) {
            assert!(piece.corners[0].z == piece.corners[1].z && piece.corners[2].z == piece.corners[3].z);
            assert!(piece.matrix[1] == 0.0 && piece.matrix[5] > 0.9);
        }
        let corners: Vec<Point3> = pieces.iter().flat_map(|piece| piece.corners.clone()).collect();
        let steps = |a: &Point3, b: &Point3| a.truncate().distance(b.truncate()) < 0.01 && (a.z - b.z).abs() > 0.005;
        assert!(!corners.iter().any(|a| corners.iter().any(|b| steps(a, b))), "{interpolation}");
    }
}

#[test]
fn a_path_that_passes_over_itself_is_paved_on_both_levels() {
    let path = json!([[0, 0, 0], [40, 0, 0], [40, 20, 3], [20, 20, 6], [20, -20, 6]]);
    assert!((overlap(&plans(&sidewalk(&json!({ "path": path, "interpolation": "linear" })))) - 4.0).abs() < 0.01);
}

#[test]
fn uneven_knots_make_no_loop() {
    let paved = sidewalk(&json!({ "path": [[0, 0], [100, 0], [100.5, 0.2], [101, 0], [200, 0]], "exitDistance": 0 }));
    assert!(area(&plans(&paved)) < 2.0 * 205.0);
    assert!(paved.pieces.iter().flat_map(|piece| &piece.corners).all(|corner| (-1.0..201.0).contains(&corner.x)));
}

#[test]
fn caps_and_mistakes_are_reported() {
    let capped = sidewalk(&json!({ "path": [[0, 0], [9000, 0]] }));
    assert_eq!((capped.pieces.len(), capped.warnings[0].code), (2000, "tooManyPieces"));
    assert!(sidewalk(&json!({ "path": [[0, 0], [5002, 0]] })).warnings.is_empty());
    assert_eq!(sidewalk(&json!({ "path": [[0, 0], [1, 0]] })).warnings[0].code, "tooShort");
    for path in [json!([]), json!([[0, 0]]), json!([[1, 1, 0], [1, 1, 9]]), json!([[2.35, 48.85], [2.36, 48.85]])] {
        assert_eq!(try_sidewalk(&json!({ "path": path })).unwrap_err().path, "path");
    }
}
