//! One house of a row: generated and fitted to its heights, or a stand-in.

use crate::{
    Result, Warning,
    geometry::ring,
    model::Model,
    plan::{
        BuildingInput, Detail,
        roofing::roof_shell,
        shell::{Shell, Top, plan_shell},
    },
    row::{RowHouse, RowInput},
    scene::{
        Part, building,
        construction::{Turn, schedule},
        stage::{Address, Stage},
    },
};

/// Metres: the storeys that doors, windows and stairs are made for.
const STOREY: (f64, f64) = (2.2, 6.0);
/// Degrees.
const PITCH: (f64, f64) = (8.0, 62.0);

pub fn draw(
    house: &RowHouse,
    input: &RowInput,
    detail: Detail,
    address: Address,
    stage: &mut Stage,
    warnings: &mut Vec<Warning>,
) -> Result<()> {
    let Some(building) = &house.building else {
        let model = input.catalogue.iter().find(|model| Some(&model.name) == house.model.as_ref());
        return stage.add_house_model(address, model.expect("a house is of its catalogue"), house.matrix);
    };
    // A footprint without room for a stair takes as many storeys as it can.
    match plan_shell(building).or_else(|_| plan_shell(&BuildingInput { storeys: None, ..building.clone() })) {
        Ok(mut shell) => {
            fit(&mut shell, house);
            let is_habitable = (STOREY.0..=STOREY.1).contains(&shell.levels[1]);
            let mut drawn = building::draw(&shell, if is_habitable { detail } else { Detail::Massing }, warnings);
            schedule(&mut drawn.drawing, building.scaffold.as_ref(), &stage.timing, Turn::among_others(shell.key));
            stage.add_building(address, drawn.drawing, false)
        }
        Err(error) => {
            warnings.push(Warning::new("massingOnly", format!("it is drawn as a stand-in: {error}")));
            let [width, depth] = [0, 1].map(|side| ring::edge(&house.corners, side).length());
            let plain = Model::new("house", [width, house.ridge_height, depth], 1.0, None);
            let model = Model { eave_height: Some(house.eave_height), ..plain };
            stage.add_models(address, Part::Wall.on(0), None, vec![(&model, house.matrix)])
        }
    }
}

/// Brings its eaves and its ridge to the heights that the infill was made for.
fn fit(shell: &mut Shell, house: &RowHouse) {
    let scale = house.eave_height / shell.levels[shell.floors()];
    shell.levels.iter_mut().for_each(|level| *level *= scale);
    let roofing = roof_shell(shell);
    let corners = roofing.roofs.iter().take(1).flat_map(|main| &main.roof.faces).flat_map(|face| &face.ring);
    let rise = corners.map(|corner| corner.z - house.eave_height).fold(0.0, f64::max);
    if let Top::Roof { pitch, .. } = &mut shell.masses[0].top
        && rise > 0.0
    {
        let slope = libm::tan(pitch.to_radians()) * (house.ridge_height - house.eave_height) / rise;
        *pitch = libm::atan(slope).to_degrees().clamp(PITCH.0, PITCH.1);
    }
}
