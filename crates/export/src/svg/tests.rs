use frontage_generators::{
    geometry::{Frame, Point, direction, ring::rectangle},
    plan::*,
};

use super::{storey::front_frame, *};

fn floor_plans(plan: &BuildingPlan, name: Option<&str>, options: &SvgOptions) -> String {
    let floors: Vec<i32> = plan.levels().map(|level| level.number).collect();
    sheet::sheet(plan, &floors, name, None, options)
}

/// From its first side, `a` to `b`.
fn quad(a: (f64, f64), b: (f64, f64), depth: f64) -> Quad {
    frontage_generators::geometry::Segment::new(a.into(), b.into()).strip(depth)
}

fn room(id: RoomId, name: &str, low: (f64, f64), high: (f64, f64)) -> Room {
    let (purpose, polygon) = (name.to_lowercase(), rectangle(low.into(), high.into()));
    let (flooring, furnishing) = (Flooring::Planks, String::new());
    Room {
        own_recipe: Default::default(),
        id,
        purpose,
        name: name.into(),
        polygon,
        flooring,
        furnishing,
        heated: false,
        dwelling: None,
        outdoors: false,
    }
}

fn door(from: Option<RoomId>, to: RoomId, polygon: Quad, kind: DoorKind) -> Door {
    Door {
        id: 0,
        from,
        to,
        polygon,
        height: 2.0,
        kind,
        material: DoorMaterial::Wood,
        main: from.is_none(),
        secret: false,
    }
}

/// 12 m by 8: a hall under a loft, and beside it a kitchen under a bedroom and a terrace.
fn lodge() -> BuildingPlan {
    let floor = Floor { height: 3.0, outline: rectangle(Point::ZERO, Point::new(12.0, 8.0)), ..Floor::default() };
    let piece = |kind, room, polygon| Furniture { kind, room, polygon, base: 0.0, height: 1.0, solid: true };
    let window = |room, polygon| Window { room, kind: WindowKind::Casement, polygon, sill: 1.0, height: 1.0 };
    let (polygon, foot, head) = (quad((7.2, 7.6), (7.2, 6.6), 3.2), Point::new(6.7, 7.1), Point::new(10.9, 7.1));
    let path = vec![Point::new(7.2, 7.1).extend(0.0), Point::new(10.4, 7.1).extend(3.0)];
    let ground = Floor {
        rooms: vec![room(1, "Hall", (0.4, 0.4), (6.0, 7.6)), room(2, "Kitchen", (6.2, 0.4), (11.6, 7.6))],
        doors: vec![
            door(None, 1, quad((2.0, 0.0), (3.6, 0.0), 0.4), DoorKind::Double),
            door(Some(1), 2, quad((6.0, 4.0), (6.0, 2.8), 0.2), DoorKind::Arch),
        ],
        windows: vec![window(2, quad((8.0, 0.0), (9.4, 0.0), 0.4))],
        stairs: vec![Stair { kind: StairKind::Straight, from: 2, to: 3, polygon, foot, head, steps: 14, path }],
        furniture: vec![
            piece("oven", 2, quad((11.6, 2.0), (11.6, 3.4), 1.2)),
            piece("harp", 1, quad((2.6, 3.6), (3.8, 3.6), 0.8)),
        ],
        ..floor.clone()
    };
    let upper = Floor {
        elevation: 3.0,
        rooms: vec![
            room(3, "Bedroom", (6.2, 3.4), (11.6, 7.6)),
            Room { outdoors: true, ..room(4, "Terrace", (6.4, 0.4), (11.6, 3.0)) },
            room(5, "Loft", (0.4, 0.4), (6.0, 7.6)),
        ],
        doors: vec![door(Some(4), 3, quad((10.0, 3.0), (10.9, 3.0), 0.4), DoorKind::Single)],
        furniture: vec![piece("bed", 3, quad((6.2, 5.0), (6.2, 3.5), 2.0))],
        ..floor
    };
    let stop = |x, y, room| Waypoint { at: Point::new(x, y).extend(0.0), room };
    BuildingPlan {
        kind: "lodge".into(),
        shape: Shape::Block,
        style: "stone".into(),
        floors: vec![ground, upper],
        cellar: None,
        attic: None,
        layout: PlanLayout::default(),
        roof: PlanRoof::default(),
        chimneys: Vec::new(),
        walkthrough: vec![stop(2.8, -1.0, None), stop(2.8, 2.0, Some(1)), stop(8.0, 4.0, Some(2))],
        attempts: 1,
        warnings: Vec::new(),
    }
}

fn layer<'a>(svg: &'a str, id: &str) -> &'a str {
    let rest = svg.split_once(&format!("<g id=\"{id}\"")).map_or("", |(_, rest)| rest);
    rest.split("<g id=").next().unwrap()
}

/// Square millimetres inside the straight paths of a layer.
fn inked_area(layer: &str) -> f64 {
    let paths = layer.split(" d=\"").skip(1).map(|rest| rest.split('"').next().unwrap());
    let point = |text: &str| text.split_once(' ').map(|(x, y)| Point::new(x.parse().unwrap(), y.parse().unwrap()));
    let area = |ring: &str| {
        frontage_generators::geometry::ring::signed_area(&ring.split(['M', 'L']).filter_map(point).collect::<Vec<_>>())
    };
    -paths.flat_map(|path| path.split_terminator('Z')).map(area).sum::<f64>()
}

#[test]
fn walls_are_the_outline_less_rooms_and_openings_to_scale() {
    let square_metres = 96.0 - (5.6 + 5.4) * 7.2 - (1.6 + 1.4) * 0.4 - 1.2 * 0.2;
    for (scale, per_square_metre) in [(100.0, 100.0), (50.0, 400.0)] {
        let svg = sheet::sheet(&lodge(), &[0], None, None, &SvgOptions { scale, ..SvgOptions::default() });
        assert!((inked_area(layer(&svg, "walls")) - square_metres * per_square_metre).abs() < 1.0);
        assert!(svg.contains(&format!(">1:{scale}<")));
    }
}

#[test]
fn upstairs_shows_the_well_and_the_parapet() {
    let svg = sheet::sheet(&lodge(), &[1], None, None, &SvgOptions::default());
    assert!(!layer(&svg, "stairs").is_empty());
    let (walls, parapets) = (inked_area(layer(&svg, "walls")), inked_area(layer(&svg, "parapets")));
    assert!((parapets - (5.6 + 2.6) * 0.4 * 100.0).abs() < 2.0, "{parapets}");
    assert!((walls + parapets - (96.0 - 5.6 * 7.2 - 5.4 * 4.2 - 5.2 * 2.6 - 0.36) * 100.0).abs() < 1.0);
}

#[test]
fn a_building_is_drawn_front_down_wherever_it_stands() {
    let elsewhere = Frame { origin: Point::new(650_000.0, 6_860_000.0), x_axis: direction(127.0) };
    let moved = storey::turned(&lodge(), elsewhere);
    assert!(front_frame(&moved.floors[0]).x_axis.distance(direction(-127.0)) < 1e-4);
    let [here, there] = [lodge(), moved].map(|plan| floor_plans(&plan, None, &SvgOptions::default()));
    assert_eq!(layer(&here, "floors"), layer(&there, "floors"));
    assert_ne!(layer(&here, "notes"), layer(&there, "notes"), "north has turned");
}

#[test]
fn names_stay_text() {
    let mut plan = lodge();
    plan.floors[0].rooms[0].name = "<b>&\u{1}".into();
    plan.floors[0].rooms[0].purpose = "\"><b>".into();
    let svg = floor_plans(&plan, Some("</title><b>"), &SvgOptions::default());
    assert!(!svg.contains("<b>") && !svg.contains('\u{1}'));
    assert!(layer(&svg, "labels").contains("&lt;b&gt;&amp;"));
}

#[test]
fn furniture_and_the_walkthrough_follow_the_options() {
    let usual = floor_plans(&lodge(), None, &SvgOptions::default());
    assert!(layer(&usual, "furniture").contains("data-kind=\"harp\">\n<rect"), "an unknown kind is a plain box");
    assert!(layer(&usual, "walkthrough").is_empty());
    let options = SvgOptions { walkthrough: true, detail: Detail::Exterior, ..SvgOptions::default() };
    let bare = floor_plans(&lodge(), None, &options);
    assert!(layer(&bare, "furniture").is_empty());
    assert_eq!(layer(&bare, "walkthrough").matches('M').count(), 2);
}
