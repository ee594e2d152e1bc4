use frontage::{geometry::Segment, plan::plan_building, random::Key};

use super::*;

fn footprints(row: &Row) -> Vec<Polygon> {
    row.houses.iter().map(|house| house.corners.to_vec().into()).collect()
}

#[test]
fn houses_along_any_street_stand_apart_on_its_left_and_are_joined() {
    let (random, mut houses, mut open) = (&mut Key(2).stream(), 0, 0);
    for seed in 0..300 {
        let (mut street, mut heading) = (vec![Point::ZERO], 0.0);
        for _ in 0..4 {
            heading = (heading + random.between(-80.0, 80.0)).clamp(-85.0, 85.0);
            street.push(street[street.len() - 1] + direction(heading) * random.between(25.0, 70.0));
        }
        let input =
            json!({ "street": street, "seed": seed, "interpolation": if seed % 2 == 0 { "spline" } else { "linear" } });
        let row = row(&input);
        let built: Vec<Polygon> = footprints(&row).into_iter().chain(row.gaps.iter().map(floor_of)).collect();
        assert!(overlap(&footprints(&row)).abs() < 0.01 && overlap(&built) < 1.0, "{input}");
        assert!(row.houses.len() >= 3, "{input}");
        assert!(row.houses.windows(2).all(|pair| pair[0].model != pair[1].model), "{input}");
        (houses, open) = (houses + row.houses.len(), open + row.warnings.len());
    }
    assert!(open * 100 < houses, "{open} gaps left open among {houses} houses");
}

#[test]
fn a_row_faces_its_street_and_reaches_both_its_ends() {
    for (side, north) in [("left", 1.0), ("right", -1.0)] {
        let Row { houses, .. } = row(&json!({ "street": [[0, 0], [120, 0]], "side": side, "setback": 3 }));
        assert!(houses.iter().all(|house| house.corners[0].y == 3.0 * north && house.corners[2].y * north > 11.0));
        let reach = Segment::new(houses[0].corners[0], houses[houses.len() - 1].corners[1]).length();
        assert!(reach > 119.9, "{reach}");
    }
}

#[test]
fn houses_go_all_round_a_plot_and_stay_inside_it() {
    let ell = [[0, 0], [90, 0], [90, 45], [50, 45], [50, 90], [0, 90]].map(|[x, y]| Point::new(x.into(), y.into()));
    for plot in [ell.to_vec(), arc(35.0, 0.0, 345.0, 23)] {
        for seed in 0..20 {
            let row = row(&json!({ "plot": plot, "seed": seed }));
            assert!(area(&boolean::difference(&footprints(&row), [&Polygon::from(plot.clone())])) < 0.2);
            assert_eq!(row.gaps.len(), row.houses.len(), "seed {seed}: {:?}", row.warnings);
        }
    }
}

#[test]
fn a_catalogue_is_used_by_weight_and_by_what_fits() {
    let model = |name, depth, chance| json!({ "name": name, "size": [6, 9, depth], "chance": chance });
    let catalogue =
        [model("a", 8, 4), model("b", 8, 4), model("rare", 8, 1), model("never", 8, 0), model("deep", 30, 4)];
    let plot = [[0, 0], [3000, 0], [3000, 12], [0, 12]];
    let Row { houses, .. } = row(&json!({ "street": plot[..2], "plot": plot, "catalogue": catalogue }));
    let count = |name: &str| houses.iter().filter(|house| house.model.as_deref() == Some(name)).count();
    assert!(count("never") + count("deep") == 0 && count("rare") > 10 && count("a") > 2 * count("rare"));
    let house = &houses[0];
    assert!(house.building.is_none());
    assert!(
        Point::new(house.matrix[12], -house.matrix[14]).distance(house.corners[0].midpoint(house.corners[1])) < 1e-9
    );
}

#[test]
fn every_house_of_the_default_catalogue_plans() {
    for house in row(&json!({ "street": [[0, 0], [900, 0]] })).houses {
        plan_building(&house.building.unwrap()).unwrap();
    }
}

#[test]
fn a_street_too_short_for_a_house_says_so() {
    assert_eq!(row(&json!({ "street": [[0, 0], [4, 0]] })).warnings[0].code, "noHouses");
}
