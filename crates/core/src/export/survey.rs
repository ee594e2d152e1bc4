//! The selected entries of a document, generated, each with its buildings.

use serde_json::Value;

use crate::{
    Error, ErrorCode, Result, Warning,
    block::{Block, BlockInput, generate_block},
    brick::BrickWallInput,
    document::{Document, Entry, Input, Selector, weight_of},
    plan::{
        BuildingInput, BuildingPlan, Detail, Floor, plan_building, plan_to_detail,
        roofing::{Roofing, roof_shell},
        shell::{Shell, plan_any_shell},
        without_rooms,
    },
    row::{Row, fill_row, house_id},
    sidewalk::{Sidewalk, populate_sidewalk},
    town::Town,
};

pub struct Place<'a> {
    pub entry: Entry<'a>,
    /// Of a town's block.
    pub district: Option<&'a str>,
    pub content: Content<'a>,
    pub buildings: Vec<Building<'a>>,
}

pub enum Content<'a> {
    /// With every lot, asked for or not.
    Block(&'a BlockInput, Block),
    Building,
    Row(Row),
    Sidewalk(Sidewalk),
    BrickWall(&'a BrickWallInput),
    Town(&'a Town),
}

pub struct Building<'a> {
    pub entry: Entry<'a>,
    pub district: Option<&'a str>,
    pub lot: Option<String>,
    pub input: BuildingInput,
}

/// In the shell's coordinates.
pub struct Planned {
    pub shell: Shell,
    pub roofing: Roofing,
    /// None as massing.
    pub floors: Vec<Floor>,
}

/// Refuses towns that are sure to have more than `most` buildings, before they are laid out.
pub fn check_towns(document: &Document, only: Option<&[Selector]>, most: usize) -> Result<()> {
    if document.fewest_in_towns(only) > most { Err(too_many(most)) } else { Ok(()) }
}

fn too_many(most: usize) -> Error {
    Error::too_large("only", format!("must select at most {most} buildings for this export"))
}

/// Refuses more than `most` buildings before any is planned.
pub fn survey<'a>(entries: Vec<Entry<'a>>, most: usize, warnings: &mut Vec<Warning>) -> Result<Vec<Place<'a>>> {
    let (mut places, mut count) = (Vec::new(), 0);
    for entry in entries {
        let path = entry.path.clone();
        let place = Place::of(entry, warnings).map_err(|error| error.within(&path))?;
        count += place.buildings.iter().map(|building| weight_of(&building.input)).sum::<usize>();
        if count > most {
            return Err(too_many(most));
        }
        places.push(place);
    }
    Ok(places)
}

impl<'a> Place<'a> {
    fn of(entry: Entry<'a>, warnings: &mut Vec<Warning>) -> Result<Self> {
        let mut lots: Vec<(String, Option<BuildingInput>)> = Vec::new();
        let (mut buildings, mut found) = (Vec::new(), Vec::new());
        let district = district_of(&entry);
        let content = match entry.input {
            Input::Building(input) => {
                buildings.push(Building { entry: entry.clone(), district, lot: None, input: input.clone() });
                Content::Building
            }
            Input::Block(input) => {
                let block = generate_block(input)?;
                lots.extend(block.lots.iter().map(|lot| (lot.id.clone(), lot.building.clone())));
                found.clone_from(&block.warnings);
                Content::Block(input, block)
            }
            Input::Row(input) => {
                let row = fill_row(input)?;
                lots.extend(row.houses.iter().enumerate().map(|(i, house)| (house_id(i), house.building.clone())));
                found.clone_from(&row.warnings);
                Content::Row(row)
            }
            Input::Sidewalk(input) => {
                let sidewalk = populate_sidewalk(input)?;
                found.clone_from(&sidewalk.warnings);
                Content::Sidewalk(sidewalk)
            }
            Input::BrickWall(input) => Content::BrickWall(input),
            Input::Town(town) => {
                found.clone_from(&town.warnings);
                Content::Town(town)
            }
        };
        warnings.extend(found.into_iter().map(|warning| entry.warning(warning)));
        warnings.extend(entry.missing_lots(&lots.iter().map(|lot| &*lot.0).collect::<Vec<_>>()));
        for (id, input) in lots.into_iter().filter(|lot| entry.wants_lot(&lot.0)) {
            let shown = input.filter(|input| !input.hidden);
            buildings.extend(shown.map(|input| Building { entry: entry.clone(), district, lot: Some(id), input }));
        }
        Ok(Self { entry, district, content, buildings })
    }

    /// The caller's own data.
    pub fn extras(&self) -> Value {
        match self.entry.input {
            Input::Block(input) => input.extras.to_value(),
            Input::Building(input) => input.extras.to_value(),
            Input::Row(input) => input.extras.to_value(),
            Input::Sidewalk(input) => input.extras.to_value(),
            Input::BrickWall(input) => input.extras.to_value(),
            Input::Town(town) => town.extras.to_value(),
        }
    }
}

fn district_of<'a>(entry: &Entry<'a>) -> Option<&'a str> {
    let Input::Block(BlockInput { id: Some(id), .. }) = entry.input else { return None };
    Some(&entry.town?.districts.iter().find(|district| district.blocks.contains(id))?.name)
}

impl Building<'_> {
    /// Its entry's id, and its lot's.
    pub fn address(&self) -> String {
        self.lot.as_ref().map_or(self.entry.id.clone(), |lot| format!("{} {lot}", self.entry.id))
    }

    /// Furnished, in the document's coordinates. A building in which no rooms fit has no plan, and a warning.
    pub fn plan(&self, warnings: &mut Vec<Warning>) -> Result<Option<BuildingPlan>> {
        match plan_building(&self.input) {
            Ok(plan) => {
                warnings.extend(plan.warnings.iter().map(|warning| self.placed(warning)));
                Ok(Some(plan))
            }
            Err(error) if error.code == ErrorCode::DoesNotFit => {
                warnings.push(self.placed(&without_rooms(&error)));
                Ok(None)
            }
            Err(error) => Err(error.within(&self.entry.path)),
        }
    }

    /// As far as `detail` needs, and as a scene plans it.
    pub fn planned(&self, detail: Detail, warnings: &mut Vec<Warning>) -> Result<Planned> {
        let shell = plan_any_shell(&self.input).map_err(|error| error.within(&self.entry.path))?;
        let roofing = roof_shell(&shell);
        let mut found = Vec::new();
        let floors = plan_to_detail(&shell, &roofing, detail, &mut found).map_or_else(Vec::new, |plan| plan.floors);
        warnings.extend(found.iter().map(|warning| self.placed(warning)));
        Ok(Planned { shell, roofing, floors })
    }

    fn placed(&self, warning: &Warning) -> Warning {
        let lot = self.lot.as_ref().map(|lot| format!("lot {lot}: ")).unwrap_or_default();
        self.entry.warning(Warning::new(warning.code, format!("{lot}{}", warning.message)))
    }
}
