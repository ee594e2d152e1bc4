use super::{samples::*, *};
use crate::random::Key;

fn dumbbell() -> Polygon {
    let top = [(30., 10.), (20., 10.), (20., 6.), (10., 6.), (10., 10.), (0., 10.)];
    ring_of(&[&[(0., 0.), (10., 0.), (10., 4.), (20., 4.), (20., 0.), (30., 0.)], &top[..]].concat()).into()
}

#[test]
fn an_inset_cuts_a_neck_and_then_leaves_nothing() {
    let pieces = inset::uniform(&dumbbell(), 2.0);
    assert_eq!(pieces.iter().map(|piece| piece.area().round()).collect::<Vec<_>>(), [36.0, 36.0]);
    assert!(inset::uniform(&dumbbell(), 5.5).is_empty());
}

#[test]
fn an_inset_keeps_each_edge_at_its_own_distance() {
    for seed in 0..300 {
        let mut random = Key(seed).stream();
        let polygon = star(&mut random, 20.0);
        let distances: Vec<f64> = polygon.edges().map(|_| *random.pick(&[0.0, 1.0, 3.0]).unwrap()).collect();
        let pieces = inset::by_edge(&polygon, &distances);
        assert!(!pieces.is_empty(), "seed {seed}");
        let spill: f64 = boolean::difference(&pieces, [&polygon]).iter().map(Polygon::area).sum();
        assert!(spill < 0.01, "seed {seed}");
        for (edge, distance) in polygon.edges().zip(distances).filter(|(_, distance)| *distance > 0.0) {
            let probe = edge.middle() + edge.inward() * (distance - 0.01);
            assert!(!pieces.iter().any(|piece| piece.contains(probe)), "seed {seed}");
        }
    }
}

#[test]
fn a_circle_fits_only_where_there_is_room() {
    assert!(dumbbell().holds_circle(9.9));
    assert!(!dumbbell().holds_circle(10.4));
}

#[test]
fn a_convex_piece_must_clear_every_edge() {
    let holds =
        |low: (f64, f64), high: (f64, f64)| dumbbell().holds_convex(&ring::rectangle(low.into(), high.into()), TOUCH);
    assert!(holds((0., 4.), (30., 6.)));
    assert!(!holds((0., 3.9), (30., 6.)));
    assert!(!holds((12., 7.), (14., 9.)));
}

#[test]
fn slices_and_triangles_tile_their_polygon() {
    let faces = boolean::slice(&dumbbell(), &[ring_of(&[(-1., 2.), (31., 2.)])]);
    assert_eq!(faces.len(), 3);
    let area: f64 = faces.iter().flat_map(Polygon::triangles).map(|triangle| ring::signed_area(&triangle)).sum();
    assert!((area - 220.0).abs() < 1e-6);
}

#[test]
fn untidy_rings_are_read_and_bad_ones_named() {
    let read = |points: &[(f64, f64)]| input::read_polygon(&input::positions(&ring_of(points)), &[], "outline");
    let tidy = read(&[(0., 0.), (9., 0.), (9., 5.)]);
    assert_eq!(read(&[(0., 0.), (9., 0.), (9., 0.), (12., 0.), (9., 0.), (9., 5.), (0., 0.)]), tidy);
    assert!(read(&[(0., 0.), (6., 4.), (6., 0.), (0., 4.)]).unwrap_err().reason.contains("crosses itself"));
    assert!(read(&[(0., 0.), (1., 0.), (2., 0.)]).unwrap_err().reason.contains("no land"));
    assert!(read(&[(2.35, 48.85), (2.351, 48.85), (2.351, 48.851)]).unwrap_err().reason.contains("metres"));
}
