use super::{Role::*, *};
use crate::{
    geometry::{
        direction,
        samples::{ring_of, star},
        snap,
    },
    random::Key,
};

const HIPPED: Design = Design {
    form: RoofForm::Hip,
    shaping: Shaping { size: None, heading: None, flare: None },
    layers: Layers { knee: 0.36, jetty: 0.0, thickness: 0.16 },
    base: 0.0,
    pitch: 45.0,
    overhang: 0.4,
    rise: Rise { fixed: 9.0, per_metre: 0.0, most: 9.0 },
};
const GABLED: Design = Design { form: RoofForm::Gable, ..HIPPED };
const ROTATIONS: [f64; 6] = [0.0, 0.01, 17.0, 45.0, 90.0, 211.3];

/// What is wrong with a roof, if it does not close the building.
fn fault(outline: &Polygon, roof: &Roof) -> Option<String> {
    let slopes = || roof.faces.iter().filter(|face| face.kind != FaceKind::Gable);
    // The underside of a bulb counts against the rest of it.
    let area: f64 = slopes().map(|face| ring::signed_area(&face.plan())).sum();
    if (area - roof.rim.area()).abs() > TOUCH * roof.rim.edges().map(Segment::length).sum::<f64>() {
        return Some(format!("slopes cover {area} of {}", roof.rim.area()));
    }
    for face in slopes() {
        if face.ring.iter().any(|corner| face.normal().dot(*corner - face.ring[0]).abs() > 0.01) {
            return Some(format!("bent face {face:?}"));
        }
        let is_off = |p: &&Point3| roof.height_at(p.truncate()).is_none_or(|z| (z - p.z).abs() > 0.02);
        if let Some(at) = face.ring.iter().find(is_off).filter(|_| face.kind != FaceKind::Bulb) {
            return Some(format!("crack at {at}"));
        }
    }
    for (wall, share) in outline.edges().flat_map(|wall| [0.03, 0.31, 0.52, 0.97].map(|share| (wall, share))) {
        let point = wall.at(share);
        let top = |edge: [Point3; 2]| {
            let plan = Segment::new(edge[0].truncate(), edge[1].truncate());
            let is_over = plan.length() > 0.0 && plan.distance(point) < 3.0 * TOUCH;
            is_over.then(|| edge[0].z + (edge[1].z - edge[0].z) * plan.a.distance(point) / plan.length())
        };
        let gables = roof.faces.iter().filter(|face| face.kind == FaceKind::Gable).map(|face| &face.ring);
        let edges = gables.flat_map(|ring| (0..ring.len()).map(|i| [ring[i], ring[(i + 1) % ring.len()]]));
        let wall_top = edges.filter_map(top).fold(0.0, f64::max);
        if roof.height_at(point).is_none_or(|z| (z - wall_top).abs() > 0.05) {
            return Some(format!("at {point} the wall ends at {wall_top} and the roof at {:?}", roof.height_at(point)));
        }
    }
    None
}

fn closed(outline: &Polygon, roles: &[Role], design: &Design) -> Roof {
    let roof = pitched(outline, roles, design).unwrap_or_else(|| panic!("no roof on {outline:?}"));
    assert_eq!(fault(outline, &roof), None, "{outline:?} {roles:?}");
    roof
}

/// Builds the roof at several rotations, and checks its height over each `(x, y, height)`.
fn expect(corners: &[(f64, f64)], roles: &[Role], design: &Design, heights: &[(f64, f64, Option<f64>)]) {
    for turn in ROTATIONS.map(direction) {
        let roof = closed(&Polygon::from(ring_of(corners)).map(|p| snap(turn.rotate(p))), roles, design);
        for &(x, y, expected) in heights {
            let got = roof.height_at(turn.rotate(Point::new(x, y)));
            let agrees = got.zip(expected).map_or(got == expected, |(a, b)| (a - b).abs() < 0.01);
            assert!(agrees, "{got:?} over ({x}, {y}), not {expected:?}, turned to {turn}");
        }
    }
}

const DEEP_LOT: [(f64, f64); 4] = [(0.0, 0.0), (6.0, 0.0), (6.0, 12.0), (0.0, 12.0)];

#[test]
fn a_hipped_roof_passes_through_the_wall_tops_and_overhangs() {
    expect(&DEEP_LOT, &[Eave; 4], &HIPPED, &[(3.0, 6.0, Some(3.0)), (3.0, 0.0, Some(0.0)), (-0.3, 6.0, Some(-0.3))]);
}

#[test]
fn a_free_house_has_gables_on_its_short_walls() {
    expect(&DEEP_LOT, &[Eave; 4], &GABLED, &[(3.0, -0.2, Some(3.0)), (3.0, 12.0, Some(3.0)), (0.0, 6.0, Some(0.0))]);
}

#[test]
fn the_ridge_of_a_row_house_follows_the_street_and_stops_at_its_neighbours() {
    let heights = [(0.0, 6.0, Some(6.0)), (6.0, 6.0, Some(6.0)), (-0.01, 6.0, None), (6.01, -0.2, None)];
    expect(&DEEP_LOT, &[Eave, Party, Eave, Party], &GABLED, &heights);
    expect(&DEEP_LOT, &[Eave, Party, Eave, Eave], &GABLED, &heights[..2]);
}

#[test]
fn a_bent_party_wall_is_one_gable() {
    let lot = [(0.0, 0.0), (6.0, 0.0), (6.5, 4.0), (5.8, 7.0), (6.2, 12.0), (0.0, 12.0)];
    let heights = [(6.5, 4.0, Some(4.0)), (5.8, 7.0, Some(5.0)), (6.6, 4.0, None)];
    expect(&lot, &[Eave, Party, Party, Party, Eave, Party], &HIPPED, &heights);
}

#[test]
fn the_ridge_of_a_corner_lot_turns_the_corner() {
    let lot = [(0.0, 0.0), (10.0, 0.0), (10.0, 10.0), (0.0, 10.0)];
    let heights = [(10.0, 5.0, Some(5.0)), (5.0, 10.0, Some(5.0)), (10.0, 10.0, Some(0.0))];
    expect(&lot, &[Eave, Party, Party, Eave], &GABLED, &heights);
}

#[test]
fn a_lot_that_is_blind_on_three_sides_has_three_gables() {
    let heights = [(0.0, 6.0, Some(6.0)), (3.0, 12.0, Some(3.0)), (3.0, 12.01, None)];
    expect(&DEEP_LOT, &[Eave, Party, Party, Party], &HIPPED, &heights);
}

#[test]
fn a_wide_roof_is_flatter() {
    let hall = [(0.0, 0.0), (90.0, 0.0), (90.0, 60.0), (0.0, 60.0)];
    expect(&hall, &[Eave; 4], &HIPPED, &[(45.0, 30.0, Some(9.0))]);
}

#[test]
fn wings_of_equal_width_meet_and_each_end_has_a_gable() {
    for (cells, ends) in [
        ("#", 2),
        ("#../#../###", 2),
        ("###/.#./.#.", 3),
        ("#.#/###", 2),
        ("#.#/###/#.#", 4),
        (".#./###/.#.", 4),
        ("###/#.#/###", 0),
    ] {
        let cell = |x: usize, y: usize| Point::new(x as f64, y as f64) * 6.0;
        let rows = cells.split('/').enumerate();
        let filled = rows.flat_map(|(y, row)| row.match_indices('#').map(move |(x, _)| (x, y)));
        let squares: Vec<_> = filled.map(|(x, y)| Polygon::rectangle(cell(x, y), cell(x + 1, y + 1))).collect();
        for turn in ROTATIONS.map(direction) {
            let outline = boolean::union(&squares)[0].map(|p| snap(turn.rotate(p)));
            let roles = vec![Eave; outline.edges().count()];
            let gables = |roof: Roof| roof.faces.iter().filter(|face| face.kind == FaceKind::Gable).count();
            assert_eq!(gables(closed(&outline, &roles, &HIPPED)), 0, "{cells}");
            assert_eq!(gables(closed(&outline, &roles, &GABLED)), ends, "{cells}");
            assert_eq!(fault(&outline, &flat(&outline, 0.0)), None, "{cells}");
        }
    }
}

#[test]
fn any_crooked_outline_with_any_roles_is_closed() {
    let mut random = Key(7).stream();
    for _ in 0..400 {
        let outline = star(&mut random, 14.0);
        let blind = random.unit();
        let role = |_| if random.chance(blind) { [Party, Party, Abutment][random.below(3)] } else { Eave };
        let roles: Vec<Role> = outline.edges().map(role).collect();
        closed(&outline, &roles, if random.chance(0.5) { &GABLED } else { &HIPPED });
    }
}

const SQUARE: [(f64, f64); 4] = [(0.0, 0.0), (8.0, 0.0), (8.0, 8.0), (0.0, 8.0)];
const ELL: [(f64, f64); 6] = [(0.0, 0.0), (16.0, 0.0), (16.0, 6.0), (6.0, 6.0), (6.0, 16.0), (0.0, 16.0)];

fn design(form: RoofForm, shaping: Shaping) -> Design {
    Design { form, shaping, ..HIPPED }
}

fn free_standing(corners: &[(f64, f64)], design: &Design) -> Roof {
    closed(&ring_of(corners).into(), &vec![Eave; corners.len()], design)
}

fn summit(roof: &Roof) -> f64 {
    roof.faces.iter().flat_map(|face| &face.ring).map(|corner| corner.z).fold(0.0, f64::max)
}

fn pitched_forms() -> impl Iterator<Item = RoofForm> + Clone {
    RoofForm::ALL.into_iter().filter(|&form| form != RoofForm::Flat)
}

#[test]
fn every_form_stands_on_a_square_and_no_two_are_alike() {
    let roofs: Vec<Roof> =
        pitched_forms().map(|form| free_standing(&SQUARE, &design(form, Shaping::default()))).collect();
    assert!(roofs.iter().all(|roof| roof.substitute.is_none()));
    let oblong = [(0.0, 0.0), (10.0, 0.0), (10.0, 7.0), (0.0, 7.0)];
    let mut seen: Vec<[f64; 3]> = Vec::new();
    for form in pitched_forms() {
        let roof = free_standing(&oblong, &design(form, Shaping::default()));
        let heights = [(0.3, 3.4), (3.6, 3.4), (5.1, 0.8)].map(|at| roof.top_at(at.into()).unwrap());
        assert!(seen.iter().all(|other| (0..3).any(|i| (other[i] - heights[i]).abs() > 0.1)), "{form:?}");
        seen.push(heights);
    }
}

#[test]
fn a_form_that_makes_no_sense_gives_way_to_the_nearest() {
    use RoofForm::*;
    let long = [(0.0, 0.0), (30.0, 0.0), (30.0, 6.0), (0.0, 6.0)];
    let triangle = [(0.0, 0.0), (16.0, 0.0), (8.0, 6.0)];
    for (corners, asked, used) in [
        (&ELL[..], Pyramid, Hip),
        (&ELL, Onion, Barrel),
        (&ELL, Saltbox, Gable),
        (&long, Onion, Barrel),
        (&triangle, Gambrel, Mansard),
        (&triangle, HalfHip, Hip),
    ] {
        let roof = free_standing(corners, &design(asked, Shaping::default()));
        assert_eq!((roof.form, roof.substitute.map(|it| it.form)), (used, Some(used)), "{asked:?}");
    }
}

#[test]
fn a_ridge_turns_as_it_is_asked_to() {
    let headed = |form, heading| design(form, Shaping { heading: Some(heading), ..Shaping::default() });
    let across = free_standing(&DEEP_LOT, &headed(RoofForm::Gable, Heading::Ridge(Ridge::Across)));
    assert_eq!(across.height_at(Point::new(0.0, 6.0)), Some(6.0));
    // The direction is rough, so the slope is squared to the wall.
    let shed = free_standing(&DEEP_LOT, &headed(RoofForm::Shed, Heading::Towards(160.0)));
    assert!([1.0, 11.0].iter().all(|&y| shed.height_at(Point::new(0.0, y)).unwrap().abs() < TOUCH));
    assert!(shed.height_at(Point::new(6.0, 6.0)).unwrap() > 2.0);

    let to_street = headed(RoofForm::Gable, Heading::Ridge(Ridge::GableToStreet));
    let in_row = closed(&ring_of(&DEEP_LOT).into(), &[Eave, Party, Eave, Party], &to_street);
    assert_eq!(in_row.height_at(Point::new(3.0, 0.0)), Some(3.0));
    assert_eq!(in_row.height_at(Point::new(-0.01, 6.0)), None);
}

#[test]
fn a_pitch_that_is_asked_for_holds_on_a_wide_roof() {
    let hall = [(0.0, 0.0), (90.0, 0.0), (90.0, 60.0), (0.0, 60.0)];
    let steep = Shaping { size: Some(Size::Pitch(45.0)), ..Shaping::default() };
    assert!((summit(&free_standing(&hall, &design(RoofForm::Hip, steep))) - 30.0).abs() < TOUCH);
}

#[test]
fn flared_eaves_are_gentler_than_the_slope_above() {
    let roof = free_standing(&SQUARE, &design(RoofForm::Hip, Shaping { flare: Some(1.0), ..Shaping::default() }));
    let rise = |from: f64| [from + 0.3, from].map(|y| roof.height_at(Point::new(4.0, y)).unwrap());
    let [eaves, above] = [-0.5, 3.0].map(rise).map(|[high, low]| (high - low) / 0.3);
    assert!(eaves < 0.3 && (above - 1.0).abs() < 0.01, "{eaves} {above}");
}

#[test]
fn every_form_closes_any_outline_and_has_the_height_that_is_asked_for() {
    let mut random = Key(20).stream();
    let mut kept = 0;
    for form in pitched_forms().cycle().take(660) {
        let mut outline = star(&mut random, 14.0);
        if random.chance(0.5) {
            outline = ring::convex_hull(outline.outer).into();
        }
        let blind = random.unit() * random.unit();
        let roles: Vec<Role> = outline.edges().map(|_| if random.chance(blind) { Party } else { Eave }).collect();
        let sizes = [None, Some(Size::Height(random.between(1.5, 12.0))), Some(Size::Pitch(random.between(5.0, 60.0)))];
        let shaping = Shaping {
            size: sizes[random.below(3)],
            heading: random.chance(0.3).then(|| Heading::Towards(random.between(0.0, 360.0))),
            flare: random.chance(0.3).then(|| random.unit()),
        };
        let design = design(form, shaping);
        let roof = pitched(&outline, &roles, &design).unwrap();
        assert_eq!(fault(&outline, &roof), None, "{outline:?} {roles:?} {design:?}");
        kept += usize::from(roof.form == form);
        if let Some(height) = shaping.height() {
            let top = summit(&roof) + roof.build_up.unwrap();
            assert!((top - height).abs() < 0.01, "{top} for {design:?} on {outline:?}");
        }
    }
    assert!(kept > 450, "{kept}");
}
