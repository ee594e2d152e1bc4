use std::collections::BTreeSet;

use glam::{Mat4, Vec2, Vec3};
use serde_json::{Value, json};

use super::*;
use crate::{
    ErrorCode,
    block::generate_block,
    geometry::direction,
    kit::Material,
    plan::{kinds, shell::plan_shell, styles},
};

const DETAILS: [&str; 3] = ["massing", "exterior", "interior"];

fn try_scene(document: Value, options: Value) -> Result<Scene> {
    build_scene(&Document::read(document)?, &SceneOptions::read(options)?)
}

fn scene(document: Value, options: Value) -> Scene {
    try_scene(document, options).unwrap()
}

fn block(width: f64) -> Value {
    json!({ "outline": [[0, 0], [width, 3], [width - 4.0, 38], [2, 42]], "seed": "quay" })
}

/// Every triangle as it is drawn, with its normal and its owner. None may be degenerate or inside out.
fn drawn(scene: &Scene) -> Vec<([Vec3; 3], Vec3, &Owner)> {
    let mut all = Vec::new();
    for batch in &scene.batches {
        for (matrix, &owner) in batch.matrices.iter().map(Mat4::from_cols_array).zip(&batch.owners) {
            assert!(matrix.determinant() > 0.0, "{} is mirrored", batch.name);
            let [x, y, z] = [0, 1, 2].map(|axis| matrix.col(axis).normalize());
            assert!(x.dot(y).abs() + y.dot(z).abs() + z.dot(x).abs() < 1e-3, "{} is sheared", batch.name);
            for (index, triangle) in batch.triangles.iter().enumerate() {
                let run = batch.owner_ranges.iter().rfind(|run| run[0] as usize <= index);
                let corners = triangle.map(|corner| matrix.transform_point3(batch.positions[corner as usize].into()));
                let normal = matrix.inverse().transpose().transform_vector3(batch.normals[triangle[0] as usize].into());
                let facing = (corners[1] - corners[0]).cross(corners[2] - corners[0]).normalize();
                // Leaves are lit as part of their crown, and stretching a window box turns that light further from them.
                let least =
                    if batch.material == Material::Foliage || !batch.material_ranges.is_empty() { -0.3 } else { 0.9 };
                assert!(facing.dot(normal.normalize()) > least, "{} has the triangle {corners:?}", batch.name);
                all.push((corners, facing, &scene.owners[run.map_or(owner, |run| run[1]) as usize]));
            }
        }
    }
    all
}

fn assert_sound(scene: &Scene) {
    let triangles = drawn(scene);
    assert_eq!(triangles.len(), scene.stats.triangles);
    assert!(scene.batches.iter().flat_map(|batch| batch.uvs.as_flattened()).all(|uv| uv.is_finite()));
    for ([a, ..], ..) in triangles {
        assert!(a.cmpge(scene.bounds.min - 0.01).all() && a.cmple(scene.bounds.max + 0.01).all());
    }
}

fn y_up(point: Point, up: f64) -> Vec3 {
    Vec3::new(point.x as f32, up as f32, -point.y as f32)
}

/// The owner of the first surface that a ray meets.
fn first_hit<'a>(triangles: &[([Vec3; 3], Vec3, &'a Owner)], from: Vec3, way: Vec3) -> Option<&'a Owner> {
    let hits = triangles.iter().filter_map(|&([a, b, c], normal, owner)| {
        let distance = (a - from).dot(normal) / way.dot(normal);
        let point = from + way * distance;
        let inside = || [(a, b), (b, c), (c, a)].iter().all(|&(p, q)| (q - p).cross(point - p).dot(normal) >= -1e-6);
        (distance > 0.0 && inside()).then_some((distance, owner))
    });
    hits.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, owner)| owner)
}

/// Rays from under the eaves, level or rising, must all meet something.
fn assert_no_gap_under_the_roof(building: &Value, detail: &str) {
    let scene = scene(json!({ "buildings": [building] }), json!({ "detail": detail, "origin": [0, 0] }));
    assert_sound(&scene);
    let shell = plan_shell(&Options::read(building.clone()).unwrap()).unwrap();
    let (main, top) = (&shell.masses[0].outline, shell.levels[shell.floors()]);
    let mut triangles = drawn(&scene);
    triangles.retain(|(corners, ..)| corners.iter().any(|corner| f64::from(corner.y) > top - 0.3));
    let ((low, high), mut random) = (main.bounds(), shell.key.stream());
    for _ in 0..150 {
        let place = low + (high - low) * Point::new(random.unit(), random.unit());
        let way = direction(random.between(0.0, 360.0)).extend(random.unit() * random.unit() * 0.6);
        let [from, way] = [shell.frame.to_world(place).extend(top - 0.2), way]
            .map(|it| Vec3::new(it.x as f32, it.z as f32, -it.y as f32));
        // In 32 bits one ray can slip between two faces at their edge, but not its neighbour too.
        let is_stopped = || [0.0, 0.004].iter().any(|&aside| first_hit(&triangles, from + aside, way).is_some());
        assert!(main.depth(place) < 0.5 || is_stopped(), "{building} as {detail} is open from {from} along {way}");
    }
}

#[test]
fn every_kind_and_every_style_has_sound_meshes_and_no_gap_between_wall_and_roof() {
    // Every pair would take too long, so each kind has its own styles and the next two of all.
    let mut in_turn = styles::table().keys().cycle();
    let mut pairs = Vec::new();
    for (name, kind) in kinds::table() {
        let own = kind.styles.iter().map(|style| json!(style).as_str().unwrap().to_owned());
        let styles: BTreeSet<String> = own.chain(in_turn.by_ref().take(2).map(ToString::to_string)).collect();
        pairs.extend(styles.into_iter().map(|style| (*name, style)));
    }
    assert!(styles::table().keys().all(|style| pairs.iter().any(|pair| pair.1 == *style)));
    // Its broad windows have window boxes.
    pairs.insert(1, ("apartments", "plaster".to_owned()));
    for (seed, (kind, style)) in pairs.into_iter().enumerate() {
        let building = json!({ "kind": kind, "style": style, "seed": seed, "rotation": 23 * seed % 360 });
        assert_no_gap_under_the_roof(&building, DETAILS[seed % 3]);
    }
}

#[test]
fn so_has_every_house_on_crooked_lots() {
    for (seed, method) in ["rays", "perimeter", "split", "rays"].into_iter().enumerate() {
        let outline = json!([[0, 9], [17, 0], [46, 3], [63, 18], [55, 41], [38, 33], [14, 46], [3, 30]]);
        let input = Options::read(json!({ "outline": outline, "seed": seed, "method": method })).unwrap();
        for building in generate_block(&input).unwrap().lots.into_iter().filter_map(|lot| lot.building) {
            assert_no_gap_under_the_roof(&serde_json::to_value(building).unwrap(), DETAILS[(seed + 1) % 2]);
        }
    }
}

#[test]
fn a_block_of_thirty_keeps_to_its_budget() {
    for seed in 0..4 {
        let block = json!({ "outline": [[0, 0], [118, 0], [118, 72], [0, 72]], "seed": seed });
        let Scene { stats, batches, .. } = scene(json!({ "blocks": [block] }), json!({}));
        assert!(stats.buildings >= 27, "{stats:?}");
        assert!(
            batches.len() < 120 && stats.triangles * 30 / stats.buildings <= 400_000,
            "{} {stats:?}",
            batches.len()
        );
    }
}

#[test]
fn textures_lie_at_true_scale() {
    let scene = scene(json!({ "blocks": [block(50.0)] }), json!({ "detail": "interior" }));
    let textured: Vec<_> = scene.batches.iter().filter_map(|batch| Some((batch, batch.material.pattern()?))).collect();
    assert!(textured.len() > 8);
    for (batch, pattern) in textured {
        for (matrix, [a, b, _]) in
            batch.matrices.iter().flat_map(|matrix| batch.triangles.iter().map(move |it| (matrix, it)))
        {
            let [from, to] = [a, b]
                .map(|&corner| Mat4::from_cols_array(matrix).transform_point3(batch.positions[corner as usize].into()));
            let repeats = Vec2::from(batch.uvs[*a as usize]).distance(batch.uvs[*b as usize].into());
            assert!(
                (repeats * pattern.metres - from.distance(to)).abs() < 0.01 + 0.05 * from.distance(to),
                "{}",
                batch.name
            );
        }
    }
}

#[test]
fn a_kind_shows_its_trade() {
    for (kind, piece) in [
        ("inn", "tankardSign"),
        ("bakery", "pretzelSign"),
        ("shop", "awning"),
        ("smithy", "horseshoeSign"),
        ("bank", "grille"),
        ("warehouse", "hoist"),
        ("temple", "louvres"),
        ("keep", "flag"),
        ("guildhall", "clock"),
        ("manor", "weatherVane"),
    ] {
        let shows = |seed: &u32| {
            let scene = scene(json!({ "buildings": [{ "kind": kind, "seed": seed }] }), json!({}));
            scene.batches.iter().any(|batch| batch.name == piece)
        };
        assert!((0..8).filter(shows).count() >= 7, "a {kind} seldom has its {piece}");
    }
}

#[test]
fn a_block_has_sound_meshes_baked_or_not() {
    for detail in DETAILS {
        for strategy in ["dontBake", "forceBakeAll"] {
            let mut block = block(50.0);
            block["meshBakeStrategy"] = strategy.into();
            assert_sound(&scene(json!({ "blocks": [block] }), json!({ "detail": detail })));
        }
    }
}

#[test]
fn a_building_site_and_a_walled_town_have_sound_meshes() {
    for kind in ["cottage", "keep"] {
        assert_sound(&scene(json!({ "buildings": [{ "kind": kind }] }), json!({ "detail": "bricks" })));
    }
    let town = json!({ "towns": [{ "id": "ward", "radius": 130, "wall": true }] });
    assert_sound(&scene(town, json!({ "only": ["ward/streets"] })));
}

#[test]
fn each_window_of_the_plan_is_cut_from_its_wall_and_each_room_opens_to_the_sky() {
    for kind in ["inn", "manor", "temple", "keep"] {
        let building = json!({ "kind": kind, "seed": 2, "rotation": 31, "at": [12, -7] });
        let plan = crate::plan::plan_building(&Options::read(building.clone()).unwrap()).unwrap();
        let scene = scene(json!({ "buildings": [building] }), json!({ "detail": "interior" }));
        let all = drawn(&scene);
        for (index, floor) in plan.floors.iter().enumerate() {
            for window in &floor.windows {
                let [a, b, c, _] = window.polygon;
                let inward = y_up(c - b, 0.0).normalize();
                let from = y_up(a.lerp(b, 0.4), floor.elevation + window.sill + 0.3 * window.height) - inward * 0.02;
                assert_eq!(
                    first_hit(&all, from - inward * if index > 0 { 0.3 } else { 0.0 }, inward).unwrap().part,
                    Part::Window,
                    "{kind} {window:?}"
                );
            }
            let lifted: Vec<_> = all.iter().copied().filter(|each| each.2.floor <= Some(index as i32)).collect();
            for room in &floor.rooms {
                let spot = plan.walkthrough.iter().find(|step| step.room == Some(room.id)).unwrap().at.truncate();
                let polygon = crate::geometry::Polygon::from(room.polygon.clone());
                if polygon.depth(spot) > 0.1 {
                    let owner = first_hit(&lifted, y_up(spot, 99.0), Vec3::NEG_Y).unwrap();
                    assert!(![Part::Roof, Part::Wall, Part::Ground].contains(&owner.part), "{kind} {room:?}");
                }
            }
        }
    }
}

#[test]
fn each_outer_door_and_chimney_of_the_plan_stands_in_the_mesh() {
    for kind in ["cottage", "inn", "manor", "smithy", "bakery"] {
        let building = json!({ "kind": kind, "seed": 2, "rotation": 31, "at": [12, -7] });
        let plan = crate::plan::plan_building(&Options::read(building.clone()).unwrap()).unwrap();
        let scene = scene(json!({ "buildings": [building] }), json!({ "detail": "exterior" }));
        let (all, ground) = (drawn(&scene), &plan.floors[0]);
        // One looks right through a gate passage.
        let is_gate = |room| ground.rooms.iter().any(|it| it.id == room && it.furnishing == "gateway");
        for door in ground.doors.iter().filter(|door| door.from.is_none() && !is_gate(door.to)) {
            let [a, b, c, _] = door.polygon;
            let inward = y_up(c - b, 0.0).normalize();
            let from = y_up(a.lerp(b, 0.4), ground.elevation + 1.0) - inward * 0.02;
            assert_eq!(first_hit(&all, from, inward).unwrap().part, Part::Door, "{kind} {door:?}");
        }
        assert!(!plan.chimneys.is_empty(), "{kind}");
        for chimney in &plan.chimneys {
            let middle = y_up(chimney.polygon[0].midpoint(chimney.polygon[2]), chimney.top - 0.3);
            let near: Vec<_> =
                all.iter().copied().filter(|each| each.0.iter().any(|p| p.distance(middle) < 1.5)).collect();
            for way in [Vec3::X, Vec3::Z, Vec3::NEG_X, Vec3::NEG_Z] {
                assert_eq!(first_hit(&near, middle - way * 2.0, way).unwrap().part, Part::Roof, "{kind} {chimney:?}");
            }
        }
    }
}

#[test]
fn a_baked_building_is_one_mesh_with_the_same_parts() {
    let [loose, baked] =
        [false, true].map(|bake| scene(json!({ "buildings": [{ "kind": "inn", "bake": bake }] }), json!({})));
    let names: Vec<_> = baked.batches.iter().map(|batch| &*batch.name).collect();
    assert_eq!(names, ["mergedAshlar", "mergedCobbles", "buildings[0]"]);
    assert!(loose.stats.instances > 20 && baked.stats.instances == 3);
    let parts = |scene: &Scene| drawn(scene).iter().map(|each| (each.2.floor, each.2.part)).collect::<BTreeSet<_>>();
    assert_eq!(parts(&loose), parts(&baked));
}

#[test]
fn rows_infill_and_sidewalks_have_sound_meshes() {
    let street = json!([[0, 0], [30, -9], [60, 4]]);
    let hill = json!([[0, 0, 0], [20, 0, 1.5], [26, 5, 2.3], [20, 10, 3], [8, 9, 4], [6, -8, 5]]);
    let mut detached = block(50.0);
    (detached["overallInset"], detached["defaultEdgeInset"]) = (3.into(), 1.2.into());
    for document in [
        json!({ "rows": [{ "street": street, "interpolation": "spline" }] }),
        json!({ "rows": [{ "plot": block(60.0)["outline"], "seed": 1 }] }),
        json!({ "sidewalks": [{ "path": hill }, { "path": street, "kit": "cobble", "interpolation": "linear" }] }),
        json!({ "blocks": [detached] }),
    ] {
        assert_sound(&scene(document, json!({})));
    }
}

#[test]
fn infill_meets_houses_of_any_height_depth_and_setback_without_a_hole() {
    let house = |x: f64, y: f64, depth: f64, turn: f64, eave: f64| {
        let front = crate::geometry::Segment::new(Point::new(x, y), Point::new(x, y) + direction(turn) * 8.0);
        json!({ "corners": front.strip(depth), "eaveHeight": eave })
    };
    let houses = [
        house(0.0, 0.0, 9.0, 0.0, 6.0),
        house(16.0, 2.0, 13.0, 6.0, 9.0),
        house(31.0, 1.0, 7.0, -17.0, 4.0),
        house(44.0, -5.0, 10.0, -29.0, 7.0),
        house(56.0, -14.0, 10.0, 0.0, 12.0),
    ];
    let row = json!({ "houses": houses });
    let gaps = crate::row::fill_row(&Options::read(row.clone()).unwrap()).unwrap().gaps;
    let scene = scene(json!({ "rows": [row] }), json!({ "origin": [0, 0] }));
    let (triangles, mut random) = (drawn(&scene), crate::random::Key(1).stream());
    assert_eq!(gaps.len(), 4);
    for gap in gaps {
        let middle = gap.gables[0][2].midpoint(gap.gables[1][2]).with_z(gap.eave_height - 0.5);
        for _ in 0..300 {
            let way = direction(random.between(0.0, 360.0)).extend(random.between(-0.1, 1.0) * random.unit());
            let [from, way] = [middle, way].map(|it| Vec3::new(it.x as f32, it.z as f32, -it.y as f32));
            let is_stopped = [0.0, 0.004].iter().any(|&aside| first_hit(&triangles, from + aside, way).is_some());
            assert!(is_stopped, "gap {:?} is open along {way}", gap.between);
        }
    }
}

#[test]
fn batches_do_not_grow_with_the_buildings() {
    let [few, many] = [1, 6].map(|copies| scene(json!({ "blocks": vec![block(60.0); copies] }), json!({})));
    assert_eq!(many.stats.buildings, 6 * few.stats.buildings);
    assert_eq!(many.batches.len(), few.batches.len());
}

#[test]
fn a_national_grid_loses_no_precision() {
    let [near, far] =
        [[0, 0], [2_500_000, 1_117_000]].map(|at| scene(json!({ "buildings": [{ "at": at }] }), json!({})));
    assert_eq!(far.origin, Point::new(2_500_000.0, 1_117_000.0));
    assert_eq!(far.stats, near.stats);
    assert!(far.bounds.max.abs_diff_eq(near.bounds.max, 0.001));
}

#[test]
fn too_many_buildings_are_refused_before_any_is_planned() {
    let unplannable = json!({ "kind": "no such kind" });
    let error =
        try_scene(json!({ "buildings": vec![unplannable; 2001] }), json!({ "detail": "interior" })).unwrap_err();
    assert_eq!((error.code, &*error.path), (ErrorCode::TooLarge, "detail"));
}
