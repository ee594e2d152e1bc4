//! Fits the streets of a map between its houses: a roadway no wider than there is room for, and pavements up to the walls.

use frontage_generators::{
    geometry::{Path, Point},
    plan::Library,
    theme::{self, Theme, ThemeChoice},
    town::StreetRank,
};
use serde_json::{Value, json};

use super::{polygon_index::PolygonIndex, town};

/// Metres from the middle of a street within which a wall is looked for, and along it from one look to the next.
const SIGHT: f64 = 30.0;
const STEP: f64 = 12.0;
const MOST_LOOKS: f64 = 9.0;
/// Metres across a roadway of each rank that no tag measures. A theme's own are for a town that was planned with them.
const WIDEST: [f64; 3] = [10.5, 8.0, 4.5];
const NARROWEST: f64 = 2.6;
/// Metres across the narrowest, the usual and the widest pavement.
const PAVEMENT: [f64; 3] = [1.4, 1.9, 9.0];
/// Metres from the middle of a lane or a path within which walls on both sides make it an alley, paved from one to the other.
const ALLEY: f64 = 7.0;
/// Metres of paving round each building. More would reach into a narrow roadway.
const APRON: f64 = 1.2;
/// Metres between a pavement and a wall that are a front garden, in a theme that has verges.
const FRONT_GARDEN: f64 = 1.5;

/// Streets that have a `pavement`, and buildings that have an `apron`, are left as they are.
pub fn fit(document: &mut Value, built: &PolygonIndex, library: &Library) {
    let Some(town) = town::mapped(document).filter(|town| town["streetsOnly"] == true) else { return };
    let choice: Option<ThemeChoice> = serde_json::from_value(town["theme"].clone()).unwrap_or_default();
    let theme = theme::of(choice.as_ref(), library);
    let Some(Value::Array(streets)) = town.get_mut("streets") else { return };
    for street in streets.iter_mut().filter(|street| street["pavement"].is_null()) {
        fit_street(street, built, &theme);
    }
    let apron = json!({ "width": APRON, "finish": theme.street.pavement });
    let buildings = document.get_mut("buildings").and_then(Value::as_array_mut).into_iter().flatten();
    for building in buildings.filter(|building| !building["sourceId"].is_null() && building["apron"].is_null()) {
        building["apron"] = apron.clone();
    }
}

/// Gives the roadways that name no surface that which most others of their rank have. Where none says, a main street
/// is of asphalt, as nearly all are today.
pub fn complete_surfaces(document: &mut Value) {
    let Some(Value::Array(streets)) = town::mapped(document).and_then(|town| town.get_mut("streets")) else { return };
    for rank in [json!(StreetRank::Main), Value::Null, json!(StreetRank::Lane)] {
        let mut roadways: Vec<&mut Value> =
            streets.iter_mut().filter(|it| it["rank"] == rank && it["use"].is_null()).collect();
        let count = |surface: &str| roadways.iter().filter(|street| street["surface"] == surface).count();
        let asphalt = count("asphalt") + usize::from(rank == "main");
        if asphalt > count("cobbles") {
            roadways.iter_mut().filter(|it| it["surface"].is_null()).for_each(|it| it["surface"] = "asphalt".into());
        }
    }
}

fn fit_street(street: &mut Value, built: &PolygonIndex, theme: &Theme) {
    let rank: StreetRank = serde_json::from_value(street["rank"].clone()).unwrap_or(StreetRank::Street);
    let usual = rank.width_in(theme.street.widths);
    let given = street["width"].as_f64();
    let widest = given.unwrap_or(WIDEST.get(rank as usize).map_or(usual, |widest| widest.min(usual)));
    let is_on_ground = street["level"].as_i64().unwrap_or(0) == 0;
    let [near, far] = if is_on_ground { walls_beside(&town::points_of(&street["path"]), built) } else { [SIGHT; 2] };
    let is_on_foot = !street["use"].is_null();

    let (width, pavement) = match rank {
        StreetRank::Main | StreetRank::Street if near < SIGHT => {
            let width = given.unwrap_or(widest.min(2.0 * (near - PAVEMENT[0])).max(NARROWEST));
            let to_wall = [far, near].map(|wall| wall - width / 2.0).into_iter().find(|&room| room <= PAVEMENT[2]);
            let to_wall = to_wall.filter(|room| theme.street.verge == 0.0 || room - PAVEMENT[1] < FRONT_GARDEN);
            (width, to_wall.map_or(PAVEMENT[1], |room| room.max(PAVEMENT[0])))
        }
        StreetRank::Lane if far < ALLEY && !is_on_foot => (given.unwrap_or((near + far - APRON).max(NARROWEST)), 0.0),
        StreetRank::Lane if far < PAVEMENT[2] + widest / 2.0 && (!is_on_foot || widest > NARROWEST) => {
            (widest, (far - widest / 2.0).max(0.0))
        }
        StreetRank::Path if far < ALLEY => {
            street["use"] = "footway".into();
            (widest, (far - widest / 2.0).max(0.0))
        }
        _ => (widest, 0.0),
    };
    let [width, pavement] = [width, pavement].map(|metres| (metres * 10.0).round() / 10.0);
    if given.is_none() && width != usual {
        street["width"] = width.into();
    }
    if pavement > 0.0 {
        street["pavement"] = pavement.into();
    }
}

/// The usual metres from a line to the walls on its nearer side, and on its farther one.
fn walls_beside(line: &[Point], built: &PolygonIndex) -> [f64; 2] {
    let path = Path::new(line.to_vec());
    if path.length() == 0.0 {
        return [SIGHT; 2];
    }
    let count = (path.length() / STEP).ceil().min(MOST_LOOKS);
    let [left, right] = [1.0, -1.0].map(|side| {
        let look = |step: u32| {
            let along = path.length() * (f64::from(step) + 0.5) / count;
            built.reach(path.at(along), path.segment(path.index_at(along)).inward() * side, SIGHT)
        };
        let mut looks: Vec<f64> = (0..count as u32).map(look).collect();
        looks.sort_by(f64::total_cmp);
        // Side streets and gaps between houses would make the middle one too far.
        looks[looks.len() * 2 / 5]
    });
    [left.min(right), left.max(right)]
}
