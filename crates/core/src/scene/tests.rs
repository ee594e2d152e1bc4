use std::collections::BTreeSet;

use glam::{Mat4, Vec3};
use serde_json::{Value, json};

use super::*;
use crate::{ErrorCode, kit::Material, plan::kinds};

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
                // Leaves are lit as part of their crown.
                let least =
                    if batch.material == Material::Foliage || !batch.material_ranges.is_empty() { 0.0 } else { 0.9 };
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

/// The owner of the first surface that a ray meets, and whether it meets its front.
fn first_hit<'a>(triangles: &[([Vec3; 3], Vec3, &'a Owner)], from: Vec3, way: Vec3) -> Option<(&'a Owner, bool)> {
    let hits = triangles.iter().filter_map(|&([a, b, c], normal, owner)| {
        let distance = (a - from).dot(normal) / way.dot(normal);
        let point = from + way * distance;
        let inside = [(a, b), (b, c), (c, a)].iter().all(|&(p, q)| (q - p).cross(point - p).dot(normal) >= -1e-6);
        // Where two faces lie back to back, the one that looks at the ray is the one seen.
        let is_front = way.dot(normal) < 0.0;
        (distance > 0.0 && inside).then_some((distance + if is_front { 0.0 } else { 0.01 }, owner, is_front))
    });
    hits.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, owner, is_front)| (owner, is_front))
}

#[test]
fn every_kind_has_sound_meshes_and_no_gap_to_look_through() {
    for (index, kind) in kinds::table().keys().enumerate() {
        for (detail, seed) in DETAILS.into_iter().zip(index..) {
            let building = json!({ "kind": kind, "seed": seed, "rotation": 23 * seed });
            let scene = scene(json!({ "buildings": [building] }), json!({ "detail": detail }));
            assert_sound(&scene);
            let (triangles, mut random) = (drawn(&scene), crate::random::Key(seed as u64).stream());
            let mut unit = || Vec3::from([(); 3].map(|_| random.unit() as f32));
            for _ in 0..60 {
                let target = scene.bounds.min + (scene.bounds.max - scene.bounds.min) * unit();
                let way = (unit() - Vec3::new(0.5, 1.0, 0.5)).normalize();
                // In 32 bits one ray can slip between two faces at their edge, but not its neighbour too.
                let cast = |aside: f32| first_hit(&triangles, target + aside - way * 100.0, way);
                let hit = cast(0.0).filter(|hit| hit.1).or_else(|| cast(0.003));
                assert!(hit.is_none_or(|hit| hit.1), "{building} as {detail} shows the back of {hit:?} near {target}");
            }
        }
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
fn each_window_of_the_plan_is_cut_from_its_wall_and_each_room_opens_to_the_sky() {
    for kind in ["inn", "manor", "temple", "keep"] {
        let building = json!({ "kind": kind, "seed": 2, "rotation": 31, "at": [12, -7] });
        let plan = crate::plan::plan_building(&Options::read(building.clone()).unwrap()).unwrap();
        let scene = scene(json!({ "buildings": [building] }), json!({ "detail": "interior" }));
        let (all, y_up) = (drawn(&scene), |p: Point, up: f64| Vec3::new(p.x as f32, up as f32, -p.y as f32));
        for (index, floor) in plan.floors.iter().enumerate() {
            for window in &floor.windows {
                let [a, b, c, _] = window.polygon;
                let inward = y_up(c - b, 0.0).normalize();
                let from = y_up(a.lerp(b, 0.4), floor.elevation + window.sill + 0.3 * window.height) - inward * 0.2;
                assert_eq!(first_hit(&all, from, inward).unwrap().0.part, Part::Window, "{kind} {window:?}");
            }
            let lifted: Vec<_> = all.iter().copied().filter(|each| each.2.floor <= Some(index as u32)).collect();
            for room in &floor.rooms {
                let spot = plan.walkthrough.iter().find(|step| step.room == Some(room.id)).unwrap().at.truncate();
                let polygon = crate::geometry::Polygon::from(room.polygon.clone());
                if polygon.depth(spot) > 0.1 {
                    let (owner, _) = first_hit(&lifted, y_up(spot, 99.0), Vec3::NEG_Y).unwrap();
                    assert!(![Part::Roof, Part::Wall, Part::Ground].contains(&owner.part), "{kind} {room:?}");
                }
            }
        }
    }
}

#[test]
fn a_baked_building_is_one_mesh_with_the_same_parts() {
    let [loose, baked] =
        [false, true].map(|bake| scene(json!({ "buildings": [{ "kind": "inn", "bake": bake }] }), json!({})));
    let names: Vec<_> = baked.batches.iter().map(|batch| &*batch.name).collect();
    assert_eq!(names, ["mergedCobbles", "buildings[0]"]);
    assert!(loose.stats.instances > 20 && baked.stats.instances == 2);
    let parts = |scene: &Scene| drawn(scene).iter().map(|each| (each.2.floor, each.2.part)).collect::<BTreeSet<_>>();
    assert_eq!(parts(&loose), parts(&baked));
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
