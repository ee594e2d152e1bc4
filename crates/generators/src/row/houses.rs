//! The houses of a row, whether given or placed.

use super::{
    HouseInput, Neighbour, RowHouse, RowInput,
    catalogue::{self, Catalogue},
    edits::Edited,
    placing,
};
use crate::{
    Error, Result, Warning,
    geometry::{
        Frame, Point, Position, Segment, bounds, cut,
        input::{positions, read_ring},
        ring, snap, snap_value,
    },
    model::{self, Model, TargetBox},
    plan::{BuildingInput, KindChoice, Shape},
    roof::RoofForm,
};

/// Metres, where a given house does not say.
const EAVE: f64 = 6.0;
const RISE: f64 = 3.5;
/// Metres: the longest side of a given house, and across all of them.
const LARGEST: f64 = 500.0;
const WIDEST: f64 = 50_000.0;

pub struct House<'a> {
    pub stand: Neighbour,
    pub model: Option<&'a Model>,
}

pub fn read<'a>(input: &'a RowInput, catalogue: &'a Catalogue, warnings: &mut Vec<Warning>) -> Result<Vec<House<'a>>> {
    model::check(&input.catalogue, &[], "catalogue")?;
    if let Some(index) = input.catalogue.iter().position(|model| model.width().min(model.depth()) < 1.0) {
        return Err(Error::invalid(format!("catalogue[{index}].size"), "must be at least 1 m wide and deep"));
    }
    match (&input.houses, input.street.is_some() || input.plot.is_some()) {
        (Some(houses), false) => {
            let read = |(index, house)| given(house).map_err(|error| error.within(&format!("houses[{index}]")));
            let (low, high) = bounds(houses.iter().flat_map(|house| &house.corners).map(|corner| corner.0));
            match (high - low).max_element() {
                reach if reach > WIDEST => {
                    Err(Error::too_large("houses", format!("reach across {reach:.0} m; the limit is {WIDEST} m")))
                }
                _ => houses.iter().enumerate().map(read).collect(),
            }
        }
        (None, true) => {
            let models = if input.catalogue.is_empty() { &catalogue.models } else { &input.catalogue };
            placing::place(input, &models.iter().collect::<Vec<_>>(), warnings)
        }
        (Some(_), true) => Err(Error::invalid("houses", "stand already, so leave out `street` and `plot`")),
        (None, false) => Err(Error::invalid("houses", "is required, unless a `street` or a `plot` is given")),
    }
}

fn given(house: &HouseInput) -> Result<House<'static>> {
    let refuse = |reason: &str| {
        let order = "front left, front right, rear right and rear left, as seen from the street";
        Error::invalid("corners", format!("{reason}; give {order}"))
    };
    if house.corners.len() < 4 {
        return Err(refuse(&format!("needs 4 points, got {}", house.corners.len())));
    }
    let frame = Frame::at(snap(house.corners[0].0));
    let local = read_ring(&house.corners, frame, "corners")?;
    let corners = <[Point; 4]>::try_from(&local[..]).map_err(|_| refuse("needs 4 different points"))?;
    if ring::signed_area(&local) < 0.0 {
        return Err(refuse("run clockwise"));
    }
    if !cut::is_convex(&local) {
        return Err(refuse("bend inwards"));
    }
    if ring::edges(&local).any(|wall| wall.length() > LARGEST) {
        return Err(Error::too_large("corners", format!("make a wall longer than the limit of {LARGEST} m")));
    }
    let eave = house.eave_height.unwrap_or(house.ridge_height.map_or(EAVE, |ridge| EAVE.min(ridge * 0.7)));
    let ridge = house.ridge_height.unwrap_or(eave + RISE);
    if ridge < eave {
        return Err(Error::invalid("ridgeHeight", format!("must be at least the eaveHeight of {eave} m, got {ridge}")));
    }
    Ok(House {
        stand: Neighbour { corners: corners.map(|corner| frame.to_world(corner)), ground: 0.0, eave, ridge },
        model: None,
    })
}

impl House<'_> {
    /// Metres from corner to corner.
    pub fn size(&self) -> f64 {
        Segment::new(self.stand.corners[0], self.stand.corners[2]).length()
    }

    /// `joined` says whether something stands against its left wall, and its right.
    pub fn finish(
        &self,
        input: &RowInput,
        catalogue: &Catalogue,
        index: usize,
        edited: Edited,
        joined: [bool; 2],
    ) -> RowHouse {
        let Neighbour { corners, ground, eave, ridge } = self.stand;
        let front = ring::edge(&corners, 0);
        let unit = Model::new("", [1.0; 3], 1.0, None);
        let model = self.model.unwrap_or(&unit);
        let target = TargetBox::behind(front, model.height(), model.depth());
        let mut matrix = model.matrix(TargetBox { across: (front.direction() * model.width()).extend(0.0), ..target });
        model::raise(&mut matrix, ground);

        let design = self.model.and_then(|model| catalogue.design_of(model));
        let ends = |wall: Segment| [wall.a, wall.b].map(Position);
        let sides = [3, 1].into_iter().zip(joined).filter(|side| side.1);
        let usual_seed = || (input.seed.key().with("house").nth(index as u64).0 >> 32).into();
        let is_generated = design.is_some() || self.model.is_none();
        let seed = edited.seed.cloned().unwrap_or_else(usual_seed);
        // Without a theme, the planner chooses a kind for a house that was given.
        let area = ring::signed_area(&corners);
        let mixed =
            || input.theme.as_ref().map(|_| catalogue.theme.kind_for(area, seed.key(), &input.library, |_| true));
        let kind = design.map(|design| design.kind.as_str()).or_else(mixed).map(KindChoice::from);
        let themes_style = || catalogue.theme.style_for(kind.as_ref()?, seed.key(), &input.library);
        let style = input.style.clone().or_else(themes_style);
        let building = (is_generated && !edited.cleared).then(|| BuildingInput {
            kind,
            seed: Some(seed),
            name: edited.name.map(str::to_owned),
            style,
            library: input.library.clone(),
            storeys: Some(
                design.map_or((eave / catalogue::STOREY).round().clamp(1.0, 60.0) as u32, |design| design.storeys),
            ),
            roof: Some(if ridge - eave < 0.5 {
                RoofForm::Flat
            } else {
                design.map_or(RoofForm::Gable, |design| design.roof)
            }),
            shape: Some(Shape::Footprint),
            footprint: Some(positions(&corners)),
            front: vec![ends(front)],
            ground: (ground != 0.0).then_some(ground),
            party_walls: joined
                .contains(&true)
                .then(|| sides.map(|(wall, _)| ends(ring::edge(&corners, wall))).collect()),
            ..BuildingInput::default()
        });
        let model = self.model.map(|model| model.name.clone());
        RowHouse {
            model,
            corners,
            matrix,
            elevation: ground,
            eave_height: snap_value(eave),
            ridge_height: snap_value(ridge),
            building,
            cleared: edited.cleared,
        }
    }
}
